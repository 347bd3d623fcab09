//! The symbols that a declaration names, and so those that a subprogram's interface needs.

use fastlit_fortran_sema::*;
use rustc_hash::FxHashSet;

fn in_type(cx: &Context, ty: &Type, visit: &mut dyn FnMut(SymbolId)) {
    for param in ty.params() {
        if let Param::Explicit(value) = param {
            in_specification(cx, value, visit);
        }
    }
    ty.derived().into_iter().for_each(|derived| visit(derived.alias.unwrap_or(derived.symbol)));
}

fn in_value_type(cx: &Context, ty: &Type, visit: &mut dyn FnMut(SymbolId)) {
    match ty.derived() {
        Some(derived) if cx.is_bundled(derived.symbol) => visit(derived.symbol),
        Some(_) => in_type(cx, ty, visit),
        None => {}
    }
}

/// The names in a bound or a type parameter, as flang makes them: dummy arguments, then by USE, then as they come.
fn in_specification(cx: &Context, expr: &Expr, visit: &mut dyn FnMut(SymbolId)) {
    let mut named = Vec::new();
    in_expr(cx, expr, &mut |id| named.push(id));
    named.sort_by_key(|&id| {
        let used = matches!(cx[id].class, Class::Use { .. }).then_some((cx[id].loc, cx[id].name));
        (!cx[id].is(Flags::DUMMY), used.is_none(), used, id)
    });
    named.into_iter().for_each(visit);
}

fn in_expr(cx: &Context, expr: &Expr, visit: &mut dyn FnMut(SymbolId)) {
    expr.walk(&mut |part| match &part.kind {
        // A nested value's type is seen through the module that declares its component.
        Kind::Structure(components) => {
            part.ty.iter().for_each(|ty| in_value_type(cx, ty, visit));
            let nested = components
                .iter()
                .filter(|(_, value)| !matches!(value.kind, Kind::Null(_)))
                .filter_map(|&(id, _)| cx[id].ty.as_ref());
            nested.for_each(|ty| in_value_type(cx, ty, visit));
        }
        Kind::Object(id)
        | Kind::Procedure(Callee::Symbol(id))
        | Kind::Call(Call { callee: Callee::Symbol(id), .. }) => visit(*id),
        Kind::Array(_) => part.ty.iter().for_each(|ty| in_value_type(cx, ty, visit)),
        Kind::Constant(values) if let Some(ty @ Type::Derived(_)) = &part.ty => {
            in_value_type(cx, ty, visit);
            for value in values.stored() {
                if let constant::Scalar::Derived(structure) = value {
                    in_expr(cx, structure, visit);
                }
            }
        }
        _ => {}
    });
}

/// Visits the calls that the statements of a unit make.
pub(super) fn in_calls(cx: &Context, unit: &ast::Unit, visit: &mut dyn FnMut(&Call)) {
    fn block(cx: &Context, body: &[ast::Stmt], visit: &mut dyn FnMut(&Call)) {
        for stmt in body {
            let defined = cx
                .assignment(stmt)
                .and_then(|it| if let AssignmentKind::Defined(call) = &it.kind { Some(call) } else { None });
            cx.call(stmt).or(defined).into_iter().for_each(&mut *visit);
            stmt.for_each_expr(&mut |source| {
                cx.each_analyzed(source, &mut |value| {
                    value.walk(&mut |part| part.call().into_iter().for_each(&mut *visit))
                })
            });
            stmt.for_each_block(&mut |inner| block(cx, inner, visit));
        }
    }
    block(cx, &unit.body, visit);
}

/// Likewise, with its subprograms.
pub(super) fn in_all_calls(cx: &Context, unit: &ast::Unit, visit: &mut dyn FnMut(&Call)) {
    in_calls(cx, unit, visit);
    unit.subprograms.iter().for_each(|inner| in_all_calls(cx, inner, visit));
}

/// Visits the derived types of the values in the initializers that a symbol's declaration shows.
pub(super) fn in_values(cx: &Context, id: SymbolId, visit: &mut dyn FnMut(SymbolId)) {
    let symbol = &cx[id];
    let members = symbol.derived_type().and(symbol.scope).map_or(&[][..], |scope| &cx[scope].symbols);
    for &shown in members.iter().chain(Some(&id).filter(|_| symbol.has(Attrs::PARAMETER))) {
        let values = cx[shown].object().and_then(|it| it.init.as_ref()).filter(|it| it.constant().is_some());
        values.into_iter().for_each(|value| in_expr(cx, value, &mut |id| visit(cx.ultimate(id))));
    }
}

pub(super) fn pointees(cx: &Context, pointer: SymbolId) -> impl Iterator<Item = SymbolId> {
    cx[cx[pointer].owner]
        .symbols
        .iter()
        .copied()
        .filter(move |&id| cx[id].object().is_some_and(|it| it.cray_pointer == Some(pointer)))
}

/// Visits what the text of a symbol's declaration names.
pub(super) fn in_declaration(cx: &Context, id: SymbolId, visit: &mut dyn FnMut(SymbolId)) {
    let symbol = &cx[id];
    match &symbol.class {
        Class::Object(object) => {
            for bound in object.array.bounds().chain(object.coarray.bounds()) {
                if let Bound::Explicit(value) = bound {
                    in_specification(cx, value, visit);
                }
            }
            let is_shown = symbol.has(Attrs::PARAMETER) || cx[symbol.owner].kind == ScopeKind::DerivedType;
            object.init.iter().filter(|_| is_shown).for_each(|init| in_expr(cx, init, visit));
            object.common.into_iter().chain(object.cray_pointer).for_each(&mut *visit);
        }
        Class::Procedure(entity) => entity.interface.into_iter().chain(entity.init.flatten()).for_each(&mut *visit),
        Class::Binding(binding) => visit(binding.target),
        Class::Common(members) => members.iter().copied().for_each(&mut *visit),
        Class::DerivedType(_) => symbol
            .scope
            .iter()
            .flat_map(|&scope| &cx[scope].symbols)
            .for_each(|&member| in_declaration(cx, member, visit)),
        Class::Subprogram(_) => {
            symbol.scope.iter().flat_map(|&scope| Needs::of(cx, id, scope).outer).for_each(&mut *visit)
        }
        _ => {}
    }
    symbol.ty.iter().for_each(|ty| in_type(cx, ty, visit));
}

#[derive(Default)]
pub(super) struct Needs {
    /// The subprogram's own symbols, each after those that it names.
    pub own: Vec<SymbolId>,
    /// Its hosts', and other modules'.
    pub outer: Vec<SymbolId>,
    seen: FxHashSet<SymbolId>,
}

impl Needs {
    pub fn of(cx: &Context, subprogram: SymbolId, scope: ScopeId) -> Needs {
        let mut needs = Needs::default();
        needs.seen.insert(subprogram);
        for details in cx[subprogram].subprogram().iter() {
            details.dummies.iter().flatten().chain(&details.result).for_each(|&id| needs.add(cx, id, scope));
        }
        needs
    }

    fn add(&mut self, cx: &Context, id: SymbolId, scope: ScopeId) {
        // A specific procedure or a type may be known here under a generic's name, or another of its own.
        let id = cx[scope]
            .get(cx[id].name)
            .filter(|&local| cx[id].owner != scope && cx.ultimate(local) == cx.ultimate(id))
            .unwrap_or(id);
        if !self.seen.insert(id) {
        } else if let Class::Host(outer) = cx[id].class {
            self.add(cx, outer, scope);
        } else if cx[id].owner == scope {
            in_declaration(cx, id, &mut |named| self.add(cx, named, scope));
            self.own.push(id);
            if cx[id].is(Flags::CRAY_POINTER) {
                pointees(cx, id).for_each(|pointee| self.add(cx, pointee, scope));
            }
        } else if !cx.contains(scope, cx[id].owner) {
            self.outer.push(id);
        }
    }
}
