//! Where flang places a scope's variables: in order of declaration, after those that EQUIVALENCE joins.

use fastlit_fortran_sema::constant::Layout;
use fastlit_fortran_sema::*;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::declared::Declarations;

#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub size: i64,
    pub offset: i64,
    pub alignment: i64,
}

pub(super) struct Storage {
    pub places: FxHashMap<SymbolId, Placement>,
    pub size: i64,
    pub alignment: i64,
}

/// Whether an object's type or size is not known from its declaration alone.
fn needs_descriptor(cx: &Context, id: SymbolId) -> bool {
    let (Some(ty), shape) = (&cx[id].ty, cx.shape_of(id)) else { return false };
    let is_automatic = shape.constant().is_none() && !cx.is_assumed_size(id);
    let has_open_length = cx[id].is(Flags::IMPLIED_LENGTH) || ty.params().any(|it| it.constant().is_none());
    !cx.is_allocatable_or_pointer(id)
        && cx[cx[id].owner].kind != ScopeKind::DerivedType
        && (is_automatic || has_open_length || shape.assumed_rank || cx.is_assumed_shape(id) || ty.is_polymorphic())
}

fn layout(cx: &Context, id: SymbolId) -> Option<Layout> {
    let symbol = &cx[id];
    match &symbol.class {
        Class::Procedure(_) if symbol.has(Attrs::POINTER) => cx.storage_of(id),
        Class::Object(_) | Class::Entity if needs_descriptor(cx, id) || cx.shape_of(id).assumed_rank => {
            let rank = if cx.shape_of(id).assumed_rank { 1 } else { cx.rank_of(id) };
            Some(Layout::descriptor(symbol.ty.as_ref()?, rank))
        }
        Class::Object(_) | Class::Entity => cx.storage_of(id),
        _ => None,
    }
}

/// Where a directive first names each variable. That declares an implicitly typed one before the construct's body does.
fn first_in_directives(body: &[ast::Stmt]) -> FxHashMap<Name, Loc> {
    let mut first = FxHashMap::default();
    let mut note =
        |part: &ast::Expr| part.as_name().into_iter().for_each(|it| _ = first.entry(it.name).or_insert(it.loc));
    for stmt in body {
        stmt.walk(&mut |stmt| {
            if let ast::StmtKind::Directive(it) = &stmt.kind {
                it.begin.for_each_expr(&mut |expr| expr.walk(&mut note));
            }
        });
    }
    first
}

/// The first ENTRY statement that names an implicitly typed dummy argument counts as its declaration.
fn in_order(declarations: &Declarations, scope: ScopeId) -> Vec<SymbolId> {
    let cx = declarations.cx;
    let body = declarations.units.get(&scope).into_iter().flat_map(|unit| &unit.body);
    let entries = body.filter_map(|it| if let ast::StmtKind::Entry(it) = &it.kind { Some(it) } else { None });
    let mention = |it: &ast::Dummy| if let ast::Dummy::Name(it) = it { Some((it.name, it.loc)) } else { None };
    let named: FxHashMap<_, _> = entries.flat_map(|it| &it.dummies).filter_map(mention).unique_by(|it| it.0).collect();
    let in_clauses = declarations.units.get(&scope).map(|unit| first_in_directives(&unit.body)).unwrap_or_default();
    let place = |&id: &SymbolId| {
        let (name, loc, is_implicit) = (cx[id].name, cx[id].loc, cx[id].is(Flags::IMPLICITLY_TYPED));
        let loc = in_clauses.get(&name).filter(|_| is_implicit).map_or(loc, |&it| it.min(loc));
        (named.get(&name).filter(|_| is_implicit).map_or(loc, |&it| it.max(loc)), id)
    };
    cx[scope].names.values().copied().chain(declarations.statement_result(scope)).sorted_by_key(place).collect()
}

/// flang leaves local room, too, for the base of an EQUIVALENCE set that is in a common block only through that set.
fn is_base_beside_common(cx: &Context, id: SymbolId) -> bool {
    cx.common_of(id).is_some() && cx[id].common().is_none() && cx.equivalence_base(id).is_some_and(|it| it.0 == id)
}

impl Storage {
    pub fn of(declarations: &Declarations, scope: ScopeId) -> Storage {
        let cx = declarations.cx;
        let mut storage = Storage { places: FxHashMap::default(), size: 0, alignment: 1 };
        let symbols: Vec<_> = in_order(declarations, scope);
        let (joined, apart): (Vec<_>, Vec<_>) = symbols
            .iter()
            .filter(|&&id| cx.common_of(id).is_none())
            .partition(|&&id| cx.equivalence_base(id).is_some());
        let bases = joined.iter().filter_map(|&id| Some(cx.equivalence_base(id)?.0)).unique();
        for &id in symbols.iter().filter(|&&id| is_base_beside_common(cx, id)) {
            storage.append(cx, id, &symbols);
        }
        bases.chain(apart).for_each(|id| storage.append(cx, id, &symbols));
        for &common in &cx[scope].commons {
            let mut block = Storage { places: FxHashMap::default(), size: 0, alignment: 1 };
            if let Class::Common(members) = &cx[common].class {
                members.iter().for_each(|&id| block.append(cx, id, &symbols));
            }
            let size = block.places.values().map(|it| it.offset.saturating_add(it.size)).max().unwrap_or(0);
            storage.places.insert(common, Placement { size, offset: 0, alignment: block.alignment });
            storage.places.extend(block.places);
        }
        storage.size = Layout { size: 0, alignment: storage.alignment }.align(storage.size);
        storage
    }

    /// Places an object, and with it those of `peers` that share its storage.
    fn append(&mut self, cx: &Context, id: SymbolId, peers: &[SymbolId]) {
        let Some(own) = layout(cx, id).filter(|it| it.size > 0) else { return };
        let offset = own.align(self.size);
        self.places.insert(id, Placement { size: own.size, offset, alignment: own.alignment });
        (self.size, self.alignment) = (offset.saturating_add(own.size), self.alignment.max(own.alignment));
        let Some((base, start)) = cx.equivalence_base(id) else { return };
        for &peer in peers {
            let Some(((_, at), Layout { size, alignment })) =
                cx.equivalence_base(peer).filter(|it| it.0 == base).zip(layout(cx, peer))
            else {
                continue;
            };
            let offset = offset.saturating_add(at).saturating_sub(start);
            self.places.insert(peer, Placement { size, offset, alignment });
            if cx[id].common().is_none() {
                self.size = self.size.max(offset.saturating_add(size));
            }
        }
    }
}
