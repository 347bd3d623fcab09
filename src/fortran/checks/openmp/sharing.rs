//! Data-sharing attributes (5.1): how variables get them, and which variables may have them.

use fastlit_fortran_sema::Liberty;
use fastlit_fortran_sema::{Attrs, Category, Class, Flags, ScopeKind, SymbolId, Type, error};
use fastlit_fortran_syntax::ast::*;

use super::{Checker, Region, as_openmp};
use crate::directives::items::{Form, Item, for_each_name, items, variables};
use crate::directives::{as_do, index_of, loop_nest};

/// The clauses that name a variable, as a set.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Sharing(u16);

const CLAUSES: [ClauseId; 12] = [
    ClauseId::Private,
    ClauseId::Firstprivate,
    ClauseId::Lastprivate,
    ClauseId::Reduction,
    ClauseId::Linear,
    ClauseId::InReduction,
    ClauseId::Shared,
    ClauseId::Map,
    ClauseId::IsDevicePtr,
    ClauseId::HasDeviceAddr,
    ClauseId::UseDevicePtr,
    ClauseId::UseDeviceAddr,
];

impl Sharing {
    /// A loop's index, which is private with no clause.
    const INDEX: Sharing = Sharing(1 << CLAUSES.len() | 1);
    /// PRIVATE, FIRSTPRIVATE or LASTPRIVATE.
    const PLAINLY_PRIVATE: Sharing = Sharing(0b111);
    const PRIVATIZED: Sharing = Sharing(0b11_1111);
    /// The attributes that exclude each other.
    const EXCLUSIVE: Sharing = Sharing(0b101_1111);

    fn of(clause: ClauseId) -> Sharing {
        Sharing(CLAUSES.iter().position(|name| *name == clause).map_or(0, |index| 1 << index))
    }

    fn meets(self, other: Sharing) -> bool {
        self.0 & other.0 != 0
    }

    fn has(self, clause: ClauseId) -> bool {
        self.meets(Sharing::of(clause))
    }
}

pub(super) fn is_strict(directive: &Directive) -> bool {
    directive.all(ClauseId::Default).last().and_then(Clause::word) == Some("none")
        || directive.has(ClauseId::Untied)
        || directive.all(ClauseId::Defaultmap).any(|it| it.word() == Some("none"))
}

fn has_threads_or_tasks(id: Omp) -> bool {
    [Omp::Parallel, Omp::Teams, Omp::Task, Omp::Taskloop, Omp::Target].into_iter().any(|leaf| id.has(leaf))
}

impl Region<'_> {
    fn sharing_of(&self, symbol: SymbolId) -> Sharing {
        self.sharing.get(&symbol).copied().unwrap_or_default()
    }

    fn default(&self) -> Option<&str> {
        self.directive().all(ClauseId::Default).last()?.word()
    }

    fn has_own_threads(&self) -> bool {
        self.id.has(Omp::Parallel) || self.id.has(Omp::Teams)
    }
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn is_threadprivate(&self, symbol: SymbolId) -> bool {
        let is_marked = |symbol: SymbolId| self.cx[symbol].is(Flags::THREADPRIVATE);
        is_marked(symbol) || self.cx[symbol].common().is_some_and(is_marked)
    }

    fn share(&mut self, symbol: SymbolId, sharing: Sharing) {
        self.regions.last_mut().into_iter().for_each(|here| here.sharing.entry(symbol).or_default().0 |= sharing.0);
    }

    /// Gives the variables of the construct at hand their explicit and predetermined attributes.
    pub(super) fn assign_sharing(&mut self) {
        let (cx, construct) = (self.cx, self.here().construct);
        // Parts of one variable may have several attributes.
        let mut parts = Vec::new();
        for clause in self.here().clauses() {
            let sharing = Sharing::of(clause.name);
            for item in items(cx, &clause.args).filter(|item| sharing.0 != 0 && item.form != Form::Part) {
                self.check_one_attribute(item, sharing);
            }
            for item in variables(cx, &clause.args).into_iter().filter(|_| sharing.0 != 0) {
                if item.form == Form::Part {
                    parts.push((item.base(cx), sharing));
                } else {
                    self.share(item.symbol, sharing);
                }
                if sharing.meets(Sharing::PLAINLY_PRIVATE) && item.form == Form::Whole {
                    self.check_privatizable(item, clause.name);
                }
            }
        }
        parts.into_iter().for_each(|(base, sharing)| self.share(base, sharing));
        self.here().clauses().for_each(|clause| self.check_copying(clause));
        for index in self.associated_indices() {
            self.privatize_index(index, true);
        }
        if has_threads_or_tasks(self.here().id) {
            self.privatize_sequential_indices(&construct.body);
        }
    }

    fn privatize_index(&mut self, index: &Ident, is_associated: bool) {
        let Some(symbol) = self.cx.symbol_of(index).map(|symbol| self.cx.ultimate(symbol)) else { return };
        if self.is_threadprivate(symbol) {
            let is_plain = matches!(self.here().id, Omp::Parallel | Omp::Task)
                && !self.enclosing().any(|it| it.id.applies_to_loop());
            if is_associated || is_plain && !self.cx.allows(Liberty::OmpUsesOfTheSpecification) {
                error!(self.cx, index.loc, "Loop iteration variable {index} is not allowed in THREADPRIVATE.");
            }
        } else if self.here().sharing_of(symbol).0 == 0 {
            self.share(symbol, Sharing::INDEX);
        }
    }

    /// 5.1.1: the index of a sequential loop is private in the innermost construct that has threads or tasks.
    fn privatize_sequential_indices(&mut self, block: &'a [Stmt]) {
        for stmt in block {
            as_do(stmt).and_then(index_of).inspect(|index| self.privatize_index(index, false));
            match as_openmp(stmt) {
                Some((id, _)) if has_threads_or_tasks(id) => {}
                // The index of an associated loop is private in that construct instead.
                Some((id, construct)) if id.applies_to_loop() => {
                    construct
                        .body
                        .iter()
                        .for_each(|it| it.for_each_block(&mut |inner| self.privatize_sequential_indices(inner)));
                }
                _ => stmt.for_each_block(&mut |inner| self.privatize_sequential_indices(inner)),
            }
        }
    }

    fn check_one_attribute(&mut self, item: Item, sharing: Sharing) {
        use ClauseId::*;
        let (cx, id, name) = (self.cx, self.here().id, item.name);
        let earlier = self.here().sharing_of(item.symbol);
        let all = Sharing(earlier.0 | sharing.0);
        let is_first_and_last = sharing.meets(Sharing(0b110)) && earlier.meets(Sharing(0b110 & !sharing.0));
        if sharing.meets(Sharing::EXCLUSIVE) && earlier.meets(Sharing::EXCLUSIVE) && !is_first_and_last {
            error!(cx, item.loc, "'{name}' appears in more than one data-sharing clause on the same OpenMP directive");
        }
        let is_device_only = matches!(id, Omp::Target | Omp::TargetSimd);
        let on_target = [IsDevicePtr, HasDeviceAddr, Map]
            .into_iter()
            .flat_map(|one| [Private, Firstprivate, Lastprivate].map(|other| (one, other, is_device_only)));
        let others = [
            (IsDevicePtr, HasDeviceAddr, id.has(Omp::Target)),
            (Map, Shared, is_device_only),
            (UseDevicePtr, UseDeviceAddr, id == Omp::TargetData),
            (Firstprivate, Lastprivate, id.has(Omp::Distribute)),
        ];
        for (one, other, applies) in on_target.chain(others) {
            if applies && all.has(one) && all.has(other) && (sharing.has(one) || sharing.has(other)) {
                error!(
                    cx,
                    item.loc,
                    "Variable '{name}' may not appear on both {one} and {other} clauses on a {} construct",
                    self.title(id)
                )
                .unless_if(
                    id == Omp::TargetSimd && one == Map && other != Firstprivate,
                    Liberty::UnenforcedRestrictions,
                );
            }
        }
        self.share(item.symbol, sharing);
    }

    /// 5.3
    fn check_privatizable(&self, item: Item, clause: ClauseId) {
        let cx = self.cx;
        let places = [
            ("NAMELIST", self.is_in_namelist(item.symbol)),
            ("ASSOCIATE", cx[item.symbol].associate().is_some()),
            ("statement function expression", self.is_in_statement_function(item.symbol)),
        ];
        for (place, _) in places.into_iter().filter(|(_, applies)| *applies) {
            error!(cx, item.loc, "Variable '{}' in {place} cannot be in a {} clause", item.name, clause);
        }
    }

    /// 5.7
    fn check_copying(&self, clause: &Clause) {
        let cx = self.cx;
        if clause.name != ClauseId::Copyin && (clause.name != ClauseId::Copyprivate || self.here().id != Omp::Single) {
            return;
        }
        for Item { name, loc, symbol, .. } in variables(cx, &clause.args).into_iter().filter(|it| it.form != Form::Part)
        {
            let sharing = self.here().sharing_of(symbol);
            if self.is_threadprivate(symbol) {
            } else if clause.name == ClauseId::Copyin {
                error!(cx, loc, "Non-THREADPRIVATE object '{name}' in COPYIN clause");
            } else if sharing.has(ClauseId::Private) || sharing.has(ClauseId::Firstprivate) {
                error!(
                    cx,
                    loc,
                    "COPYPRIVATE variable '{name}' may not appear on a PRIVATE or FIRSTPRIVATE clause on a SINGLE construct"
                );
            } else if !self.is_private_outside(symbol, loc) {
                error!(cx, loc, "COPYPRIVATE variable '{name}' is not PRIVATE or THREADPRIVATE in outer context");
            }
        }
    }

    fn is_local_to(&self, symbol: SymbolId, region: &Region) -> bool {
        let owner = self.cx[symbol].owner;
        owner != region.scope && self.cx.contains(region.scope, owner)
    }

    fn is_private_outside(&self, symbol: SymbolId, loc: Loc) -> bool {
        let cx = self.cx;
        for region in self.enclosing().take_while(|region| !self.is_local_to(symbol, region)) {
            let sharing = region.sharing_of(symbol);
            if sharing.meets(Sharing::EXCLUSIVE) {
                return sharing.meets(Sharing::PRIVATIZED);
            } else if (region.default().is_some() || region.has_own_threads()) && self.is_used_in(symbol, region, loc) {
                return matches!(region.default(), Some("private" | "firstprivate"));
            }
        }
        let is_static = cx[symbol].has(Attrs::SAVE | Attrs::PARAMETER) || cx[symbol].common().is_some();
        match cx[cx[symbol].owner].kind {
            ScopeKind::MainProgram | ScopeKind::Subprogram | ScopeKind::Block => {
                !is_static && (!cx.is_assumed_shape(symbol) || cx.allows(Liberty::OmpUsesOfTheSpecification))
            }
            kind => matches!(kind, ScopeKind::Construct | ScopeKind::Forall),
        }
    }

    /// The variables that a statement in a construct uses.
    pub(super) fn check_references(&mut self, stmt: &'a Stmt) {
        if stmt.is_executable() && self.regions.iter().any(|region| region.is_strict) {
            let (cx, here) = (self.cx, self.here());
            let is_associated = as_do(stmt).is_some()
                && loop_nest(here.construct.body.last())
                    .take(self.associated_indices().len())
                    .any(|(it, _)| it.id == stmt.id);
            let mut check = || for_each_name(stmt, &mut |name| self.check_reference(name));
            if is_associated { cx.excusing(Liberty::UnenforcedRestrictions, check) } else { check() }
        }
    }

    fn check_reference(&mut self, name: &Ident) {
        let cx = self.cx;
        // A locality of DO CONCURRENT makes a variable of that construct.
        let has_locality = |it: SymbolId| cx[it].is(Flags::LOCAL | Flags::LOCAL_INIT | Flags::REDUCE | Flags::SHARED);
        let Some(symbol) = cx.symbol_of(name).filter(|&it| !has_locality(it)).map(|it| cx.ultimate(it)) else { return };
        if self.is_threadprivate(symbol) {
            if self.regions.iter().any(|region| region.id == Omp::Task && region.directive().has(ClauseId::Untied)) {
                error!(cx, name.loc, "A THREADPRIVATE variable `{name}` cannot appear in an UNTIED TASK region");
            }
            return;
        }
        let is_data = matches!(cx[symbol].class, Class::Object(_));
        let pointer = cx[symbol].object().and_then(|object| object.cray_pointer);
        let is_predetermined = cx.is_named_constant(symbol)
            || cx.is_assumed_size(symbol) && pointer.is_none()
            || cx[symbol].is(Flags::IMPLIED_INDEX);
        if !is_data || is_predetermined {
            return;
        }
        let (used, symbol) = (symbol, pointer.unwrap_or(symbol));
        // As for flang, only the innermost construct or section counts, and a clause of any construct around it will do.
        let region = self.here();
        if self.is_local_to(symbol, region) || region.id.innermost() == Omp::Sections {
            return;
        }
        let sharing = region.sharing_of(symbol);
        let is_unlisted = sharing.0 == 0
            || sharing == Sharing::INDEX
                && !self.cx.allows(Liberty::OmpIndexUnderDefaultmap)
                && region.id == Omp::Target;
        if is_unlisted && self.is_unmapped(symbol, region) {
            error!(
                cx,
                name.loc,
                "The DEFAULTMAP(NONE) clause requires that '{name}' must be listed in a data-sharing attribute, data-mapping attribute, or is_device_ptr clause"
            );
        }
        if self.regions.iter().all(|it| it.sharing_of(symbol).0 == 0) {
            self.check_default_none(name, used, pointer);
        }
    }

    /// 5.4.1. A Cray pointee has the attribute of its `pointer`.
    fn check_default_none(&mut self, name: &Ident, symbol: SymbolId, pointer: Option<SymbolId>) {
        let cx = self.cx;
        let text = match (self.here().default(), pointer) {
            (Some("none"), Some(pointer)) => format!(
                "The DEFAULT(NONE) clause requires that the Cray Pointer '{}' must be listed in a data-sharing attribute clause",
                cx[pointer].name
            ),
            (Some("none"), None) => format!(
                "The DEFAULT(NONE) clause requires that '{name}' must be listed in a data-sharing attribute clause"
            ),
            _ => return,
        };
        if self.regions.last_mut().is_some_and(|here| here.reported.insert(symbol)) {
            error!(cx, name.loc, "{text}");
        }
    }

    /// Whether a DEFAULTMAP(NONE) covers the variable's category.
    fn is_unmapped(&self, symbol: SymbolId, region: &Region) -> bool {
        let cx = self.cx;
        let is_aggregate = cx.rank_of(symbol) > 0
            || matches!(cx.type_of(symbol).map(Type::category), Some(Category::Derived | Category::Character));
        let category = match () {
            () if cx.has(symbol, Attrs::POINTER) => "pointer",
            () if cx.has(symbol, Attrs::ALLOCATABLE) => "allocatable",
            () if is_aggregate => "aggregate",
            () => "scalar",
        };
        let covers = |clause: &Clause| {
            clause.modifiers.is_empty() || clause.modifier("all").or(clause.modifier(category)).is_some()
        };
        !cx[symbol].is(Flags::DECLARE_TARGET)
            && region.directive().all(ClauseId::Defaultmap).any(|it| it.word() == Some("none") && covers(it))
    }
}
