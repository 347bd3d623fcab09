//! Dummy data objects, and the variables of pure subprograms.

use fastlit_fortran_sema::*;

pub fn check_dummy(cx: &Context, id: SymbolId, object: &Object) {
    let symbol = &cx[id];
    let loc = symbol.loc;
    if symbol.has(Attrs::PARAMETER) {
        error!(cx, loc, "A dummy argument may not also be a named constant");
    }
    if symbol.has(Attrs::INTENT_OUT) {
        check_output(cx, symbol, object);
    }
    if symbol.has(Attrs::INTENT_OUT) && cx.is_assumed_size(id) {
        check_assumed_size_output(cx, symbol.ty.as_ref(), loc);
    }
    if cx[symbol.owner].symbol.is_some_and(|procedure| cx[procedure].has(Attrs::ELEMENTAL)) {
        check_in_elemental(cx, symbol, object);
    }
}

/// C846, C847
fn check_output(cx: &Context, symbol: &Symbol, object: &Object) {
    let ty = symbol.ty.as_ref();
    let is_notify = |ty: Option<&Type>| cx.is_builtin_type(ty, "notify_type");
    let problems = [
        (
            (symbol.has(Attrs::ALLOCATABLE) && object.coarray.is_array())
                || cx.coarray_component(ty, Components::Ultimate).is_some(),
            "an ALLOCATABLE coarray",
        ),
        (cx.is_event_or_lock(ty) || cx.event_or_lock_component(ty).is_some(), "EVENT_TYPE or LOCK_TYPE"),
        (
            is_notify(ty)
                || cx
                    .recall_component(ty, Components::Potential, "notify", |part| is_notify(cx[part].ty.as_ref()))
                    .is_some(),
            "NOTIFY_TYPE",
        ),
    ];
    for (_, what) in problems.into_iter().filter(|(applies, _)| *applies) {
        error!(cx, symbol.loc, "An INTENT(OUT) dummy argument may not be, or contain, {what}");
    }
}

/// C834
fn check_assumed_size_output(cx: &Context, ty: Option<&Type>, loc: Loc) {
    let derived = ty.and_then(Type::derived).map(|derived| derived.symbol);
    let problems = [
        (ty.is_some_and(Type::is_polymorphic), "be polymorphic"),
        (
            derived.is_some_and(|ty| cx.has_default_initialization(ty))
                || cx.allocatable_ultimate_component(ty).is_some(),
            "have a derived type with any default component initialization",
        ),
        (derived.is_some_and(|ty| cx.is_finalizable(ty)), "be finalizable"),
    ];
    for (_, what) in problems.into_iter().filter(|(applies, _)| *applies) {
        error!(cx, loc, "An INTENT(OUT) assumed-size dummy argument array may not {what}");
    }
}

/// C15100, C15102
fn check_in_elemental(cx: &Context, symbol: &Symbol, object: &Object) {
    let problems = [
        (object.array.is_array(), "must be scalar"),
        (symbol.has(Attrs::ALLOCATABLE), "may not be ALLOCATABLE"),
        (object.coarray.is_array(), "may not be a coarray"),
        (symbol.has(Attrs::POINTER), "may not be a POINTER"),
        (!symbol.has(Attrs::INTENT | Attrs::VALUE), "must have an INTENT() or VALUE attribute"),
    ];
    for (_, what) in problems.into_iter().filter(|(applies, _)| *applies) {
        error!(cx, symbol.loc, "A dummy argument of an ELEMENTAL procedure {what}");
    }
}

pub fn check_ignore_tkr(cx: &Context, id: SymbolId, object: &Object) {
    const FLAG: &str = "ignore-tkr-usage";
    let (symbol, loc) = (&cx[id], cx[id].loc);
    let Some(procedure) = cx[symbol.owner].symbol.filter(|_| symbol.is(Flags::DUMMY)) else {
        error!(cx, loc, "!DIR$ IGNORE_TKR directive may apply only to a dummy data argument");
        return;
    };
    let in_interface = cx.is_interface_body(symbol.owner) && !cx[procedure].has(Attrs::MODULE);
    if !cx.is_interface_body(symbol.owner) && !cx.is_module_procedure(procedure) {
        error!(cx, loc, "!DIR$ IGNORE_TKR may apply only in an interface or a module procedure")
            .unless(Liberty::AnyIgnoreTkr);
    }
    if symbol.has(Attrs::ALLOCATABLE_OR_POINTER) && !object.ignore_tkr.contains(IgnoreTkr::POINTER) {
        if in_interface {
            warn!(cx, FLAG, loc, "!DIR$ IGNORE_TKR should not apply to an allocatable or pointer");
        } else {
            error!(cx, loc, "!DIR$ IGNORE_TKR may not apply to an allocatable or pointer")
                .unless(Liberty::AnyIgnoreTkr);
        }
    }
    if !object.ignore_tkr.contains(IgnoreTkr::RANK) {
        return;
    } else if cx[procedure].has(Attrs::ELEMENTAL) {
        error!(cx, loc, "!DIR$ IGNORE_TKR(R) may not apply in an ELEMENTAL procedure");
    }
    if object.array.assumed_rank {
        if object.ignore_tkr == IgnoreTkr::RANK {
            warn!(cx, FLAG, loc, "!DIR$ IGNORE_TKR(R) is not meaningful for an assumed-rank array");
        }
    } else if cx.is_assumed_shape(id) && !symbol.has(Attrs::ALLOCATABLE_OR_POINTER) {
        if in_interface {
            warn!(cx, FLAG, loc, "!DIR$ IGNORE_TKR(R) should not apply to a dummy argument passed via descriptor");
        } else {
            error!(cx, loc, "!DIR$ IGNORE_TKR(R) may not apply to a dummy argument passed via descriptor")
                .unless(Liberty::AnyIgnoreTkr);
        }
    }
}

/// C1583 to C1591
pub fn check_in_pure(cx: &Context, id: SymbolId, pure: ScopeId) {
    let symbol = &cx[id];
    if !cx.is_interface_body(pure) || symbol.is(Flags::DUMMY | Flags::RESULT) {
        check_pure_storage(cx, id);
    }
    if symbol.is(Flags::RESULT) {
        check_pure_result(cx, id);
    } else if symbol.has(Attrs::POINTER) || (symbol.has(Attrs::PARAMETER) && !symbol.is(Flags::DUMMY)) {
    } else if symbol.is(Flags::DUMMY) {
        check_pure_dummy(cx, id, cx.subprogram_of(pure).is_some_and(|subprogram| subprogram.result.is_some()));
    } else if !cx.is_interface_body(pure) {
        check_pure_local(cx, id);
    }
}

/// C1589, C1590
fn check_pure_storage(cx: &Context, id: SymbolId) {
    let symbol @ &Symbol { loc, .. } = &cx[id];
    if symbol.has(Attrs::VOLATILE) {
        error!(cx, loc, "A pure subprogram may not have a variable with the VOLATILE attribute");
    }
    let is_saved = if symbol.is(Flags::DUMMY) {
        symbol.is(Flags::EXPLICIT_SAVE) && !cx.is_interface_body(symbol.owner) && cx.allows(Liberty::FollowOnErrors)
    } else {
        cx.is_saved(id)
    };
    if is_saved {
        let has_allocatable = !symbol.has(Attrs::ALLOCATABLE_OR_POINTER)
            && cx.allocatable_ultimate_component(symbol.ty.as_ref()).is_some();
        let how = if cx.is_initialized(id) || has_allocatable {
            "initialize a variable"
        } else {
            "have a variable with the SAVE attribute"
        };
        error!(cx, loc, "A pure subprogram may not {how}");
    }
}

/// C1584, C1585
fn check_pure_result(cx: &Context, id: SymbolId) {
    let (symbol, loc, ty) = (&cx[id], cx[id].loc, cx[id].ty.as_ref());
    if cx.impure_final(id, None).is_some() {
        error!(cx, loc, "Result of pure function may not have an impure FINAL subroutine")
            .unless(Liberty::ImpureFinalInPure);
    }
    if ty.is_some_and(Type::is_polymorphic) && symbol.has(Attrs::ALLOCATABLE) {
        error!(cx, loc, "Result of pure function may not be both polymorphic and ALLOCATABLE");
    }
    let counts = !symbol.has(Attrs::POINTER) || cx.allows(Liberty::PureResultTarget);
    if let Some(path) = cx.polymorphic_allocatable_component(ty, Components::Potential).filter(|_| counts) {
        error!(
            cx,
            loc,
            "Result of pure function may not have polymorphic ALLOCATABLE potential component '{}'",
            path.designator
        );
    }
}

/// C1583, C1586 to C1588
fn check_pure_dummy(cx: &Context, id: SymbolId, in_function: bool) {
    let (symbol, loc, ty) = (&cx[id], cx[id].loc, cx[id].ty.as_ref());
    let what = if in_function { "function" } else { "subroutine" };
    if symbol.has(Attrs::INTENT_OUT) {
        let problems = [
            (ty.is_some_and(Type::is_polymorphic), "be polymorphic"),
            (
                cx.polymorphic_allocatable_component(ty, Components::Ultimate).is_some(),
                "have a polymorphic ultimate component",
            ),
            (
                !ty.is_some_and(Type::is_polymorphic) && cx.impure_final(id, None).is_some(),
                "have an impure FINAL subroutine",
            ),
        ];
        for (_, problem) in problems.into_iter().filter(|(applies, _)| *applies) {
            error!(cx, loc, "An INTENT(OUT) dummy argument of a pure {what} may not {problem}");
        }
    }
    if !symbol.has(Attrs::INTENT | Attrs::VALUE) {
        error!(cx, loc, "non-POINTER dummy argument of pure {what} must have INTENT() or VALUE attribute");
    } else if in_function && !symbol.has(Attrs::INTENT_IN | Attrs::VALUE) {
        warn!(
            cx,
            "relaxed-pure-dummy", loc, "non-POINTER dummy argument of pure function should be INTENT(IN) or VALUE"
        );
    }
}

/// C1595, C1596: its deallocation at the end calls nothing impure.
fn check_pure_local(cx: &Context, id: SymbolId) {
    let symbol @ &Symbol { name, loc, .. } = &cx[id];
    let is_sound =
        |ty: &&Type| ty.category() == Category::Derived && (!ty.is_polymorphic() || symbol.has(Attrs::ALLOCATABLE));
    if symbol.ty.as_ref().filter(is_sound).is_none() || cx.is_saved(id) || symbol.common().is_some() {
    } else if let Some(why) = cx.why_not_definable_symbol(id, Defining::HYPOTHETICAL, loc) {
        error!(cx, loc, "'{name}' may not be a local variable in a pure subprogram").because(why);
    } else if cx.allows(Liberty::ImpureFinalInPure) && cx.impure_final(id, None).is_some() {
        error!(cx, loc, "'{name}' has an impure FINAL procedure, and is local to a pure subprogram")
            .unless(Liberty::ImpureFinalInPure);
    }
}
