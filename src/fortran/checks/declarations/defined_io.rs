//! The procedures of defined input/output (12.6.4.8.2).

use fastlit_fortran_sema::*;

pub fn check_procedure(cx: &Context, specific: SymbolId, write: bool, formatted: bool, loc: Loc) {
    let (Some(subprogram), declared) = (cx.find_subprogram(specific), &cx[cx.interface_of(specific)]) else {
        return;
    };
    if cx[specific].has(Attrs::NOPASS) {
        error!(cx, loc, "Defined input/output procedure '{}' may not have NOPASS attribute", cx[specific].name);
        return;
    }
    let roles: &[&str] = if formatted {
        &["dtv", "unit", "iotype", "v_list", "iostat", "iomsg"]
    } else {
        &["dtv", "unit", "iostat", "iomsg"]
    };
    if !cx.is_local(cx.interface_of(specific)) {
        return;
    } else if subprogram.dummies.len() != roles.len() {
        error!(
            cx,
            loc,
            "Defined input/output procedure '{}' must have {} dummy arguments rather than {}",
            declared.name,
            roles.len(),
            subprogram.dummies.len()
        );
    }
    for (number, (dummy, &role)) in (0..).zip(subprogram.dummies.iter().zip(roles)) {
        match dummy.map(|dummy| (dummy, &cx[dummy])) {
            None => {
                _ = error!(cx, declared.loc, "Dummy argument {number} of '{}' must be a data object", declared.name)
            }
            Some((_, symbol)) if symbol.object().is_none() => {
                _ = error!(cx, symbol.loc, "Dummy argument '{}' must be a data object", symbol.name)
            }
            Some((dummy, _)) => check_dummy(cx, dummy, role, write, declared.name),
        }
    }
}

fn check_dummy(cx: &Context, id: SymbolId, role: &str, write: bool, procedure: Name) {
    let symbol = &cx[id];
    let (name, loc, Some(ty)) = (symbol.name, symbol.loc, &symbol.ty) else { return };
    let complain =
        |text: &str| _ = error!(cx, loc, "Dummy argument '{name}' of a defined input/output procedure {text}");
    if cx.is_assumed_rank(id) {
        error!(cx, loc, "Dummy argument '{name}' may not be assumed-rank");
        return;
    } else if cx.corank_of(id) > 0 {
        error!(cx, loc, "Dummy argument '{name}' of defined input/output procedure '{procedure}' may not be a coarray");
    }
    match (role, ty.derived()) {
        ("dtv", None) => complain("must have a derived type"),
        ("dtv", Some(derived)) if derived.polymorphic != cx.is_extensible(derived.symbol) => {
            complain(if derived.polymorphic {
                "must be TYPE() when the derived type is not extensible"
            } else {
                "must be CLASS() when the derived type is extensible"
            });
        }
        ("iotype" | "iomsg", _) if !matches!(ty, Type::Character(1, Param::Assumed)) => {
            complain("must be assumed-length CHARACTER of default kind")
        }
        ("unit" | "v_list" | "iostat", _) if *ty != Type::Integer(cx.defaults.integer) => {
            complain("must be an INTEGER of default KIND")
        }
        _ => {}
    }
    let intent = match role {
        "iostat" => Attrs::INTENT_OUT,
        "iomsg" => Attrs::INTENT_INOUT,
        "dtv" if !write => Attrs::INTENT_INOUT,
        _ => Attrs::INTENT_IN,
    };
    if !symbol.has(intent) {
        complain(&format!("must have intent '{intent}'"));
    }
    if !(symbol.attrs - Attrs::INTENT).is_empty() {
        complain("may not have any attributes");
    }
    if role == "v_list" && !(cx.is_assumed_shape(id) && cx.rank_of(id) == 1) {
        complain("must be assumed shape vector");
    } else if role != "v_list" && cx.rank_of(id) > 0 {
        complain("must be a scalar");
    }
}

/// A type that binds a procedure for some input or output may get no other from an interface.
pub fn check_conflicts(cx: &Context) {
    for &id in
        cx.scopes().filter(|&scope| cx[scope].kind != ScopeKind::DerivedType).flat_map(|scope| &cx[scope].symbols)
    {
        let Some(generic) = cx[id].generic().filter(|generic| matches!(generic.kind, GenericKind::Io { .. })) else {
            continue;
        };
        for &(specific, _) in generic.specifics.iter().filter(|&&(specific, _)| cx.is_local(cx.ultimate(specific))) {
            let Some(ty) = cx.final_dummy(specific).and_then(|dtv| cx[dtv].ty.as_ref()) else {
                continue;
            };
            let Some(derived) = ty.derived() else { continue };
            let own = cx[derived.symbol]
                .scope
                .and_then(|scope| cx[scope].get(cx[id].name))
                .filter(|&own| cx.inaccessible_from(own, cx[id].owner).is_none())
                .and_then(|own| cx[own].generic());
            let conflicts = |&&(binding, _): &&(SymbolId, Loc)| {
                cx[binding].binding().is_some_and(|details| cx.ultimate(details.target) != cx.ultimate(specific))
                    && cx
                        .final_dummy(binding)
                        .and_then(|dtv| cx[dtv].ty.as_ref())
                        .is_some_and(|other| cx.same_type_and_kind(ty, other))
            };
            if let Some(&(binding, _)) = own.and_then(|own| own.specifics.iter().find(conflicts)) {
                let (name, spec) = (cx[derived.symbol].name, cx.spell_generic_name(cx[id].name));
                error!(
                    cx,
                    cx.declaration(specific).loc,
                    "Derived type '{name}' has conflicting type-bound input/output procedure '{spec}'"
                )
                .declared(binding);
            }
        }
    }
}
