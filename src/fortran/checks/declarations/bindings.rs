//! Type-bound procedures (7.5.5), overriding (7.5.7.3) and the passed-object dummy argument (7.5.4.5).

use fastlit_fortran_sema::*;

pub fn check(cx: &Context, id: SymbolId, binding: &Binding) {
    let symbol = &cx[id];
    let (name, loc, Some(ty)) = (symbol.name, symbol.loc, cx[symbol.owner].symbol) else {
        return;
    };
    if symbol.has(Attrs::DEFERRED) && !cx[ty].has(Attrs::ABSTRACT) {
        error!(cx, loc, "Procedure bound to non-ABSTRACT derived type '{}' may not be DEFERRED", cx[ty].name)
            .declared(ty);
    }
    if symbol.attrs.contains(Attrs::DEFERRED | Attrs::NON_OVERRIDABLE) {
        error!(cx, loc, "Type-bound procedure '{name}' may not be both DEFERRED and NON_OVERRIDABLE");
    }
    let target = cx.declaration(binding.target);
    if target.has(Attrs::INTRINSIC) && intrinsics::specific(cx, target.name).is_none() {
        error!(
            cx,
            loc,
            "Intrinsic procedure '{}' is not a specific intrinsic permitted for use in the definition of binding '{name}'",
            target.name
        );
    }
    if let Some(overridden) = cx.overridden_binding(id) {
        if cx.inaccessible_from(overridden, symbol.owner).is_none() {
            check_override(cx, id, overridden);
        } else if cx[overridden].has(Attrs::DEFERRED) {
            warn!(
                cx,
                "inaccessible-deferred-override",
                loc,
                "Override of PRIVATE DEFERRED '{name}' should appear in its module"
            );
            check_override(cx, id, overridden);
        }
    }
    check_passed_object(cx, id, Some(binding.target), binding.pass);
}

fn check_override(cx: &Context, id: SymbolId, overridden: SymbolId) {
    let (ours, theirs) = (&cx[id], &cx[overridden]);
    let complain = |text: &str| _ = error!(cx, ours.loc, "{text}").declared(overridden);
    if theirs.has(Attrs::NON_OVERRIDABLE) {
        complain(&format!("Override of NON_OVERRIDABLE '{}' is not permitted", ours.name));
    }
    if theirs.binding().is_none() {
        return complain("A type-bound procedure binding may not have the same name as a parent component");
    } else if cx.is_pure(overridden) && !cx.is_pure(id) {
        return complain("An overridden pure type-bound procedure binding must also be pure");
    } else if cx.is_elemental(overridden) && !cx.is_elemental(id) {
        return complain("A type-bound procedure and its override must both, or neither, be ELEMENTAL");
    }
    if ours.has(Attrs::DEFERRED) && !theirs.has(Attrs::DEFERRED) {
        complain(&format!("Override of non-DEFERRED '{}' must not be DEFERRED", ours.name));
    }
    let Some((procedure, model)) =
        cx.characterize(id).zip(cx.characterize(overridden)).filter(|_| !cx.is_poisoned(overridden))
    else {
        return;
    };
    let passed = |procedure: &characteristics::Procedure| procedure.dummies.iter().position(|dummy| dummy.pass);
    let agrees = || cx.is_elemental(id) == cx.is_elemental(overridden) && interfaces_agree(cx, &procedure, &model);
    match (ours.has(Attrs::NOPASS), theirs.has(Attrs::NOPASS)) {
        (true, false) => complain("A NOPASS type-bound procedure may not override a passed-argument procedure"),
        (false, true) => complain("A passed-argument type-bound procedure may not override a NOPASS procedure"),
        (true, true) if !agrees() => {
            complain("A NOPASS type-bound procedure and its override must have identical interfaces")
        }
        (false, false) if passed(&procedure).and(passed(&model)).is_none() => {}
        (false, false) if passed(&procedure) != passed(&model) => {
            complain("A type-bound procedure and its override must use the same PASS argument")
        }
        (false, false) if !agrees() => {
            error!(cx, ours.loc, "A type-bound procedure and its override must have compatible interfaces")
                .unless(Liberty::LaxInterfaces)
                .declared(overridden);
        }
        _ => {}
    }
    if ours.has(Attrs::PRIVATE) && !theirs.has(Attrs::PRIVATE) {
        let is_near = cx.module_of(ours.owner) == cx.module_of(theirs.owner);
        complain(if is_near {
            "A PRIVATE procedure may not override a PUBLIC procedure"
        } else {
            "A PRIVATE procedure may not override an accessible procedure"
        });
    }
}

/// 7.5.7.3 (2): the passed objects differ in type, and nothing else differs.
fn interfaces_agree(cx: &Context, procedure: &characteristics::Procedure, model: &characteristics::Procedure) -> bool {
    let same_dummies = |(own, other): (&characteristics::Dummy, &characteristics::Dummy)| {
        let mut own = own.clone();
        if let (characteristics::DummyKind::Data(own), Some(model), true) = (&mut own.kind, other.data(), own.pass)
            && own.ty.is_polymorphic() == model.ty.is_polymorphic()
            && own.ty.derived().zip(model.ty.derived()).is_none_or(|(own, model)| cx.extends(own.symbol, model.symbol))
        {
            own.ty = model.ty.clone();
        }
        let is_same_sort = match (&own.kind, &other.kind) {
            (characteristics::DummyKind::Data(a), characteristics::DummyKind::Data(b)) => {
                (a.ty == Type::Assumed) == (b.ty == Type::Assumed)
            }
            (characteristics::DummyKind::Procedure(a, _), characteristics::DummyKind::Procedure(b, _)) => {
                a.is_function() == b.is_function()
            }
            _ => true,
        };
        is_same_sort && cx.compare_dummies(&own, other).is_ok() && cx.compare_dummies(other, &own).is_ok()
    };
    let same_result = match (&procedure.result, &model.result) {
        (Some(own), Some(other)) => {
            let length = |result: &'_ characteristics::FunctionResult| result.data()?.ty.length().cloned();
            let may_differ = length(own).zip(length(other)).is_some_and(|(a, b)| !cx.are_equivalent(&a, &b));
            cx.why_results_differ(other, own).or_else(|| cx.why_results_differ(own, other)).is_none()
                && !(may_differ && cx.allows(Liberty::UnprovenMismatch))
        }
        (own, other) => own.is_none() && other.is_none(),
    };
    same_result
        && procedure.is_bind_c() == model.is_bind_c()
        && procedure.dummies.len() == model.dummies.len()
        && procedure.dummies.iter().zip(&model.dummies).all(same_dummies)
}

/// 7.5.4.5: the dummy argument that PASS names, or else the first.
fn passed_dummy(cx: &Context, id: SymbolId, interface: Option<SymbolId>, pass: Option<Name>) -> Option<SymbolId> {
    let symbol @ &Symbol { name, loc, .. } = &cx[id];
    let Some(interface) = interface.filter(|&interface| {
        cx.is_procedure(interface) && cx.has_explicit_interface(interface) && !cx.has(interface, Attrs::INTRINSIC)
    }) else {
        if symbol.binding().is_none() || symbol.has(Attrs::DEFERRED) {
            error!(cx, loc, "Procedure component '{name}' must have NOPASS attribute or explicit interface");
        }
        return None;
    };
    let Some(subprogram) = cx.find_subprogram(interface) else {
        error!(cx, loc, "Procedure component '{name}' has invalid interface '{}'", cx[interface].name);
        return None;
    };
    let dummy = match (pass, subprogram.dummies.first()) {
        (None, None) => {
            error!(
                cx,
                loc,
                "Procedure {} '{name}' with no dummy arguments must have NOPASS attribute",
                if symbol.binding().is_some() { "binding" } else { "component" }
            )
            .poison(id);
            return None;
        }
        (None, Some(None)) => {
            error!(
                cx,
                cx[cx.interface_of(interface)].loc,
                "Cannot use an alternate return as the passed-object dummy argument"
            );
            return None;
        }
        (None, Some(Some(first))) => *first,
        (Some(pass), _) => match subprogram.dummies.iter().flatten().find(|&&dummy| cx[dummy].name == pass) {
            Some(named) => *named,
            None => {
                error!(
                    cx,
                    loc,
                    "'{pass}' is not a dummy argument of procedure interface '{}'",
                    cx[cx.interface_of(interface)].name
                );
                return None;
            }
        },
    };
    Some(dummy)
}

/// C763 to C765, for a binding or a procedure pointer component.
pub fn check_passed_object(cx: &Context, id: SymbolId, interface: Option<SymbolId>, pass: Option<Name>) {
    let symbol @ &Symbol { name, loc, .. } = &cx[id];
    let Some(ty) = cx[symbol.owner].symbol.filter(|_| !symbol.has(Attrs::NOPASS)) else { return };
    let Some(dummy) = passed_dummy(cx, id, interface, pass) else { return };
    let passed = &cx[dummy];
    let subject = || format!("Passed-object dummy argument '{}' of procedure '{name}'", passed.name);
    let derived = passed.ty.as_ref().and_then(Type::derived).filter(|derived| derived.symbol == ty);
    let type_name = cx[ty].name;
    let problem = if passed.object().is_none() {
        "must be a data object".to_owned()
    } else if passed.has(Attrs::POINTER) && !passed.has(Attrs::INTENT_IN) {
        "may not have the POINTER attribute unless INTENT(IN)".to_owned()
    } else if passed.has(Attrs::POINTER) && symbol.binding().is_none() {
        "used as procedure pointer component interface may not have the POINTER attribute".to_owned()
    } else if passed.has(Attrs::ALLOCATABLE | Attrs::VALUE) {
        format!("may not have the {} attribute", passed.attrs & (Attrs::ALLOCATABLE | Attrs::VALUE))
    } else if passed.object().is_some_and(|object| object.array.is_array()) {
        "must be scalar".to_owned()
    } else if let Some(derived) = derived {
        if passed.has(Attrs::POINTER) {
            portability!(cx, "pointer-pass-object", loc, "{} that is an INTENT(IN) POINTER is not standard", subject());
        }
        match derived.params().iter().find(|param| !param.is_kind && param.value != Param::Assumed) {
            _ if derived.polymorphic && !cx.is_extensible(ty) => {
                format!("may not be polymorphic because '{type_name}' is not extensible")
            }
            _ if !derived.polymorphic && cx.is_extensible(ty) => {
                format!("must be polymorphic because '{type_name}' is extensible")
            }
            Some(param) => format!("has non-assumed length parameter '{}'", param.name),
            None => return,
        }
    } else if let Some(other) = &passed.ty {
        format!("must be of type '{type_name}' but is '{}'", cx.spell_declared_type(other))
    } else {
        return;
    };
    error!(cx, loc, "{} {problem}", subject());
}
