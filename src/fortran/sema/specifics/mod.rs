//! Narrows a generic's specific procedures to the few that the rules of resolution or of distinguishability have to
//! look at, by the types, kinds and ranks of their arguments. It decides nothing: where in doubt, it keeps a procedure.

mod sieve;

use std::hash::{BuildHasher, Hash};
use std::rc::Rc;

use rustc_hash::FxBuildHasher;

use self::sieve::{FEW, Label, Sieve};
use crate::characteristics::{Data, Dummy, Procedure};
use crate::*;

/// How an actual argument gets to a dummy argument.
#[derive(Clone, Copy, Hash)]
enum Slot {
    Position(usize),
    Keyword(Name),
}

/// What a dummy argument is like. Types are the digests of `Context::digests`.
#[derive(Clone, Copy, Hash)]
enum Trait {
    AnyType,
    Type(u64),
    Class(u64),
    Extends(u64),
    AnyRank,
    Rank(usize),
}

fn digest(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}

fn labels(slots: &[Slot], traits: &[Trait]) -> Vec<Label> {
    slots.iter().flat_map(|slot| traits.iter().map(move |it| digest((slot, it)))).collect()
}

/// The dummy arguments with their slots. A reference by name leaves the passed object out, and only it has keywords.
fn slotted(procedure: &Procedure, kind: GenericKind) -> impl Iterator<Item = (Vec<Slot>, &Dummy)> {
    let is_named = kind == GenericKind::Name;
    procedure.dummies.iter().filter(move |dummy| !(is_named && dummy.pass)).enumerate().map(move |(index, dummy)| {
        let keyword = dummy.name.filter(|_| is_named).map(Slot::Keyword);
        ([Slot::Position(index)].into_iter().chain(keyword).collect(), dummy)
    })
}

fn fixed_rank(data: &Data) -> Option<usize> {
    (!data.shape.assumed_rank && !data.ignore_tkr.contains(IgnoreTkr::RANK)).then(|| data.rank())
}

/// The traits of the dummy arguments that accept a type, given as its digests.
fn accepting(lineage: &[u64]) -> Vec<Trait> {
    [Trait::AnyType, Trait::Type(lineage[0])].into_iter().chain(lineage.iter().map(|&ty| Trait::Class(ty))).collect()
}

/// What a file has learnt of one generic. While names are resolved its list may grow, and procedures on it change.
#[derive(Default)]
pub(crate) struct Index {
    sieve: Sieve,
    /// How many specifics the generic had when the sieve was made.
    count: usize,
    /// Those of them that were not fully declared.
    unsettled: Vec<usize>,
    /// How many specifics have been handed out unsifted since then. Past the cost of a new sieve, one is made.
    waste: usize,
}

impl Context<'_> {
    /// A digest of a type with its kinds, then of each that it extends; `None` if types of any digest may match it.
    fn digests(&self, ty: &Type) -> Option<Vec<u64>> {
        let Type::Derived(derived) = ty else {
            return (ty.category() != Category::Derived).then(|| vec![digest((ty.category(), ty.kind()))]);
        };
        let of_ancestor = |ancestor: SymbolId| {
            let details = self[ancestor].derived_type().filter(|details| !details.is_forward)?;
            let kinds = derived.params().get(..details.params.len())?.iter().filter(|param| param.is_kind);
            let kinds: Vec<i64> = kinds.map(|param| param.value.constant()).collect::<Option<_>>()?;
            Some(digest((self[ancestor].name, self.is_extensible(ancestor).then_some(ancestor), kinds)))
        };
        self.lineage(derived.symbol).map(of_ancestor).collect()
    }

    fn dummy_digests(&self, data: &Data) -> Option<Vec<u64>> {
        self.digests(&data.ty).filter(|_| !data.ignore_tkr.intersects(IgnoreTkr::TYPE | IgnoreTkr::KIND))
    }

    fn labels_of(&self, procedure: &Procedure, kind: GenericKind) -> Vec<Label> {
        let of_dummy = |(slots, dummy): (Vec<Slot>, &Dummy)| {
            let rank = dummy.data().and_then(fixed_rank).filter(|_| !procedure.is_elemental());
            let mut traits = vec![rank.map_or(Trait::AnyRank, Trait::Rank)];
            match dummy.data().and_then(|data| Some((data.ty.is_polymorphic(), self.dummy_digests(data)?))) {
                Some((is_class, lineage)) => {
                    traits.push(if is_class { Trait::Class(lineage[0]) } else { Trait::Type(lineage[0]) });
                    traits.extend(lineage[1..].iter().map(|&ancestor| Trait::Extends(ancestor)));
                }
                None => traits.push(Trait::AnyType),
            }
            labels(&slots, &traits)
        };
        slotted(procedure, kind).flat_map(of_dummy).collect()
    }

    /// Whether no declaration still to come can change a procedure's arguments.
    fn is_settled(&self, procedure: SymbolId) -> bool {
        let body = &self[self.interface_of(procedure)];
        let is_plain = body.subprogram().is_some_and(|subprogram| subprogram.entry_of.is_none());
        self.model.is_resolved || (is_plain && body.scope.is_some_and(|scope| self[scope].is_specified))
    }

    /// Those of `count` specifics that may accept these arguments, in order. `owner` and `key` name the list.
    pub(crate) fn sift_specifics(
        &self,
        (owner, key): (SymbolId, Name),
        kind: GenericKind,
        count: usize,
        specific: impl Fn(usize) -> SymbolId,
        args: &[Argument],
    ) -> Vec<SymbolId> {
        if count <= 2 * FEW {
            return (0..count).map(specific).collect();
        }
        let mut indexes = self.memo.generic_indexes.borrow_mut();
        let index = indexes.entry((owner, key)).or_default();
        index.waste += index.unsettled.len() + count - index.count;
        if index.waste > 4 * count {
            let of_specific = |id: SymbolId| {
                self.is_settled(id).then(|| self.characterize(id))?.map(|procedure| self.labels_of(&procedure, kind))
            };
            let all: Vec<_> = (0..count).map(|position| of_specific(specific(position))).collect();
            let unsettled = (0..count).filter(|&position| all[position].is_none() && !self.model.is_resolved).collect();
            *index = Index { sieve: Sieve::new(all), count, unsettled, waste: 0 };
        }
        let groups = args.iter().enumerate().filter_map(|(position, arg)| {
            let actual = arg.expr().filter(|actual| !self.is_procedure_expr(actual))?;
            let (ty, slot) = (actual.data_type()?, [arg.keyword.map_or(Slot::Position(position), Slot::Keyword)]);
            let types = self.digests(ty).map(|lineage| labels(&slot, &accepting(&lineage)));
            Some(types.into_iter().chain([labels(&slot, &[Trait::AnyRank, Trait::Rank(actual.rank())])]))
        });
        let mut positions = index.sieve.select(groups.flatten());
        positions.extend(index.unsettled.iter().copied().chain(index.count..count));
        positions.sort_unstable();
        positions.into_iter().map(specific).collect()
    }

    /// The specifics of a generic interface that may accept these arguments.
    pub(crate) fn plausible_specifics(&self, generic: SymbolId, args: &[Argument]) -> Vec<SymbolId> {
        let id = self.ultimate(generic);
        self[id].generic().map_or_else(Vec::new, |Generic { kind, specifics, .. }| {
            self.sift_specifics((id, Name::EMPTY), *kind, specifics.len(), |position| specifics[position].0, args)
        })
    }

    /// Those that may accept a scalar of a derived type, of whatever kind, as their first argument.
    pub fn specifics_for_type(&self, generic: SymbolId, ty: SymbolId) -> Vec<SymbolId> {
        let scalar = Expr::new(Kind::Array(Vec::new()), Type::Derived(Derived::new(ty, Vec::new())), Shape::scalar());
        self.plausible_specifics(generic, &[Argument::new(scalar, Loc::default())])
    }

    /// For each procedure in turn, the earlier ones that it may be indistinguishable from. A required argument tells
    /// it from any other whose arguments in that position and of that name both differ (15.4.3.4.5).
    pub fn similar_specifics(
        &self,
        kind: GenericKind,
        procedures: &[Rc<Procedure>],
    ) -> impl Iterator<Item = Vec<usize>> {
        let mut sieve = (procedures.len() > 4 * FEW)
            .then(|| Sieve::new(procedures.iter().map(|procedure| Some(self.labels_of(procedure, kind))).collect()));
        let telling = if matches!(kind, GenericKind::Io { .. }) { 1 } else { usize::MAX };
        procedures.iter().enumerate().map(move |(position, procedure)| {
            let Some(sieve) = &mut sieve else { return (0..position).collect() };
            let groups = slotted(procedure, kind).take(telling).filter_map(|(slots, dummy)| {
                let data = dummy.data().filter(|_| !dummy.is_optional())?;
                let types = self.dummy_digests(data).map(|lineage| {
                    let mut traits = accepting(&lineage);
                    traits.extend(data.ty.is_polymorphic().then_some(Trait::Extends(lineage[0])));
                    labels(&slots, &traits)
                });
                let ranks = fixed_rank(data).map(|rank| labels(&slots, &[Trait::AnyRank, Trait::Rank(rank)]));
                Some(types.into_iter().chain(ranks))
            });
            let mut similar = sieve.select(groups.flatten());
            similar.retain(|&other| other < position);
            similar
        })
    }
}
