//! Data objects: their types, their initialization, and what the unit that holds them allows.

use fastlit_fortran_sema::*;

use super::dummy_objects::{check_dummy, check_ignore_tkr, check_in_pure};
use super::is_component;

pub const MISPLACED_ASSUMED_PARAM: &str = "An assumed (*) type parameter may be used only for a (non-statement function) dummy argument, associate name, character named constant, or external function result";

pub fn check(cx: &Context, id: SymbolId, object: &Object) {
    let symbol = &cx[id];
    if let Some(ty) = &symbol.ty {
        check_type(cx, id, object, ty);
    }
    if symbol.has(Attrs::EXTERNAL) {
        error!(cx, symbol.loc, "'{}' is a data object and may not be EXTERNAL", symbol.name);
    }
    if symbol.is(Flags::DUMMY) {
        check_dummy(cx, id, object);
    }
    if symbol.is(Flags::RESULT) && symbol.has(Attrs::PARAMETER) {
        error!(cx, symbol.loc, "A function result may not also be a named constant");
    }
    if symbol.is(Flags::INITIALIZED | Flags::IN_DATA) {
        check_initialized(cx, id, object);
    }
    if symbol.is(Flags::CRAY_POINTEE) {
        check_cray_pointee(cx, symbol);
    }
    if !object.ignore_tkr.is_empty() {
        check_ignore_tkr(cx, id, object);
    }
    check_place(cx, id, object);
    if !is_component(cx, symbol)
        && let Some(pure) = cx.pure_subprogram(symbol.owner).filter(|_| !cx.is_statement_function(symbol.owner))
    {
        check_in_pure(cx, id, pure);
    }
}

fn check_type(cx: &Context, id: SymbolId, object: &Object, ty: &Type) {
    let symbol = &cx[id];
    let (name, loc, is_indirect) = (symbol.name, symbol.loc, symbol.has(Attrs::ALLOCATABLE_OR_POINTER));
    let in_function = cx[symbol.owner].symbol.filter(|_| symbol.is(Flags::RESULT));
    let may_be_assumed = (symbol.is(Flags::DUMMY) && !cx.is_statement_function(symbol.owner))
        || (symbol.has(Attrs::PARAMETER) && ty.length().is_some())
        || (ty.length().is_some()
            && in_function.is_some_and(|function| {
                cx.is_external(function) || (cx.is_interface_body(symbol.owner) && !cx[function].has(Attrs::ABSTRACT))
            }))
        || symbol.is(Flags::PARENT_COMPONENT);
    if ty.has_assumed_param() && !may_be_assumed {
        for place in in_function
            .map(|function| cx[function].loc)
            .into_iter()
            .chain((in_function.is_none() || ty.length().is_none()).then_some(loc))
        {
            error!(cx, place, "{MISPLACED_ASSUMED_PARAM}");
        }
    }
    if ty.has_deferred_param() && !is_indirect {
        error!(
            cx,
            loc,
            "'{name}' has a type {} with a deferred type parameter but is neither an allocatable nor an object pointer",
            cx.spell_type(ty)
        );
    }
    match ty {
        Type::Assumed => check_assumed_type(cx, id, object),
        _ if ty.is_polymorphic() && !is_indirect && !symbol.is(Flags::DUMMY) => {
            error!(cx, loc, "CLASS entity '{name}' must be a dummy argument, allocatable, or object pointer");
        }
        _ => {}
    }
    if ty.derived().is_some() {
        check_event_holder(cx, id, object, ty);
        check_coarray_holder(cx, id, object, ty);
    }
}

/// C714
fn check_assumed_type(cx: &Context, id: SymbolId, object: &Object) {
    let symbol = &cx[id];
    let (name, loc) = (symbol.name, symbol.loc);
    if !symbol.is(Flags::DUMMY) {
        error!(cx, loc, "Assumed-type entity '{name}' must be a dummy argument");
        return;
    }
    for attr in (symbol.attrs & (Attrs::ALLOCATABLE_OR_POINTER | Attrs::VALUE)).iter() {
        error!(cx, loc, "Assumed-type argument '{name}' cannot have the {attr} attribute");
    }
    if symbol.has(Attrs::INTENT_OUT) {
        error!(cx, loc, "Assumed-type argument '{name}' cannot be INTENT(OUT)");
    }
    if object.coarray.is_array() {
        error!(cx, loc, "Assumed-type argument '{name}' cannot be a coarray");
    }
    if object.array.is_explicit() {
        error!(cx, loc, "Assumed-type array argument '{name}' must be assumed shape, assumed size, or assumed rank");
    }
}

/// C1603, C1608, C1611: events, locks and notifications are held in coarrays.
fn check_event_holder(cx: &Context, id: SymbolId, object: &Object, ty: &Type) {
    let symbol = &cx[id];
    let (name, loc, ty, is_coarray) = (symbol.name, symbol.loc, Some(ty), object.coarray.is_array());
    if !is_coarray && !is_component(cx, symbol) {
        let is_notify = |ty: Option<&Type>| cx.is_builtin_type(ty, "notify_type");
        if (cx.is_event_or_lock(ty) || is_notify(ty)) && !symbol.has(Attrs::POINTER) {
            error!(
                cx,
                loc,
                "Variable '{name}' with {} must be a coarray",
                if is_notify(ty) { "NOTIFY_TYPE" } else { "EVENT_TYPE or LOCK_TYPE" }
            );
        } else if let Some(path) =
            cx.recall_component(ty, Components::Potential, "coarray, event, lock or notify", |part| {
                cx.corank_of(part) > 0 || cx.is_event_or_lock(cx[part].ty.as_ref()) || is_notify(cx[part].ty.as_ref())
            })
            && cx.corank_of(path.symbol) == 0
            && !symbol.has(Attrs::POINTER)
        {
            let what = if is_notify(cx[path.symbol].ty.as_ref()) { "NOTIFY_TYPE" } else { "EVENT_TYPE or LOCK_TYPE" };
            error!(
                cx,
                loc, "Variable '{name}' with {what} potential component '{}' must be a coarray", path.designator
            );
        }
    }
}

/// C825, C826
fn check_coarray_holder(cx: &Context, id: SymbolId, object: &Object, ty: &Type) {
    let symbol = &cx[id];
    let (name, loc, ty, is_coarray) = (symbol.name, symbol.loc, Some(ty), object.coarray.is_array());
    let Some(path) = cx.coarray_component(ty, Components::Potential).map(|path| path.designator) else {
        return;
    };
    if symbol.is(Flags::RESULT) {
        error!(cx, loc, "Function result '{name}' may not have a coarray potential component '{path}'");
    } else if symbol.has(Attrs::POINTER) {
        error!(cx, loc, "Pointer '{name}' may not have a coarray potential component '{path}'");
    } else if is_coarray {
        error!(cx, loc, "Coarray '{name}' may not have a coarray potential component '{path}'");
    } else if is_component(cx, symbol) {
        if let Some(path) = cx
            .coarray_component(ty, Components::Ultimate)
            .filter(|_| symbol.has(Attrs::ALLOCATABLE) || object.array.is_array())
        {
            error!(
                cx,
                loc,
                "Allocatable or array component '{name}' may not have a coarray ultimate component '{}'",
                path.designator
            );
        }
    } else if !symbol.is(Flags::DUMMY) && !symbol.has(Attrs::ALLOCATABLE) && !cx.is_saved(id) {
        error!(
            cx,
            loc,
            "Local variable '{name}' without the SAVE or ALLOCATABLE attribute may not have a coarray potential subobject component '{path}'"
        );
    }
}

fn check_initialized(cx: &Context, id: SymbolId, object: &Object) {
    let symbol = &cx[id];
    let loc = symbol.loc;
    if symbol.has(Attrs::PARAMETER) {
        return;
    }
    if symbol.is(Flags::INITIALIZED) {
        if cx.is_automatic(id) && !is_component(cx, symbol) {
            error!(cx, loc, "An automatic variable or component must not be initialized");
        } else if symbol.is(Flags::DUMMY) {
            error!(cx, loc, "A dummy argument must not be initialized");
        } else if symbol.is(Flags::RESULT) {
            error!(cx, loc, "A function result must not be initialized");
        } else if object.common.is_some_and(|common| cx[common].name.is_empty()) {
            portability!(cx, "init-blank-common", loc, "A variable in blank COMMON should not be initialized");
        }
    }
    if symbol.is(Flags::CDEFINED) {
        error!(cx, loc, "CDEFINED variable cannot be initialized");
    }
    let has_instances =
        cx[symbol.owner].symbol.and_then(|ty| cx[ty].derived_type()).is_some_and(|ty| !ty.params.is_empty());
    let is_left = has_instances && cx.allows(Liberty::InitializersByInstance);
    if let Some(target) = object.init.as_ref().filter(|_| symbol.has(Attrs::POINTER) && !is_left) {
        cx.check_initial_target(id, target);
    }
}

fn check_cray_pointee(cx: &Context, symbol: &Symbol) {
    let (name, loc) = (symbol.name, symbol.loc);

    if symbol.is(Flags::INITIALIZED) {
        error!(cx, loc, "Cray pointee '{name}' may not be initialized");
    } else if symbol.has(Attrs::SAVE) {
        error!(cx, loc, "Cray pointee '{name}' may not have the SAVE attribute");
    }
    if let Some(common) = symbol.common() {
        error!(cx, loc, "Cray pointee '{name}' may not be a member of COMMON block /{}/", cx[common].name);
    }
    if symbol.is(Flags::IN_EQUIVALENCE) {
        error!(cx, loc, "Cray pointee '{name}' may not be a member of an EQUIVALENCE group");
    }
}

/// What a module, a main program and a BLOCK DATA cannot hold.
fn check_place(cx: &Context, id: SymbolId, object: &Object) {
    let symbol = &cx[id];
    let (name, loc, kind) = (symbol.name, symbol.loc, cx[symbol.owner].kind);
    if kind == ScopeKind::BlockData
        && !symbol.has(Attrs::PARAMETER)
        && cx.is_initialized(id)
        && cx.common_of(id).is_none()
    {
        error!(cx, loc, "An initialized variable in BLOCK DATA must be in a COMMON block").unless_if(
            symbol.is(Flags::IN_EQUIVALENCE) || !symbol.is(Flags::INITIALIZED | Flags::IN_DATA),
            Liberty::BlockDataLocals,
        );
    }
    if kind == ScopeKind::BlockData && symbol.has(Attrs::ALLOCATABLE) {
        error!(cx, loc, "An ALLOCATABLE variable may not appear in a BLOCK DATA subprogram");
    }
    if cx.is_automatic(id) {
        match (symbol.common(), kind) {
            (Some(common), _) => {
                _ = error!(
                    cx,
                    loc, "Automatic data object '{name}' may not appear in COMMON block /{}/", cx[common].name
                )
            }
            (_, ScopeKind::Module) => _ = error!(cx, loc, "Automatic data object '{name}' may not appear in a module"),
            (_, ScopeKind::BlockData) => {
                _ = error!(cx, loc, "Automatic data object '{name}' may not appear in a BLOCK DATA subprogram")
            }
            (_, ScopeKind::MainProgram) => {
                portability!(
                    cx,
                    "automatic-in-main-program",
                    loc,
                    "Automatic data object '{name}' should not appear in the specification part of a main program"
                );
            }
            _ => {}
        }
    }
    check_final_rank(cx, id, object);
}

/// 7.5.6.2: an object whose rank no final subroutine takes is silently not finalized.
fn check_final_rank(cx: &Context, id: SymbolId, object: &Object) {
    let symbol @ &Symbol { name, loc, .. } = &cx[id];
    let kind = cx[symbol.owner].kind;
    let needs_finalizing = !symbol.has(Attrs::POINTER)
        && (kind == ScopeKind::MainProgram || !cx.is_saved(id))
        && (kind != ScopeKind::MainProgram || symbol.has(Attrs::ALLOCATABLE))
        && (!symbol.is(Flags::DUMMY) || symbol.has(Attrs::INTENT_OUT))
        && !object.array.assumed_rank;
    let Some(ty) = symbol
        .ty
        .as_ref()
        .and_then(Type::derived)
        .filter(|_| needs_finalizing && (!symbol.is(Flags::PARENT_COMPONENT) || !cx.allows(Liberty::NoAdvice)))
    else {
        return;
    };
    let rank = cx.rank_of(id);
    if let Some(lacking) =
        cx.lineage(ty.symbol).find(|&ty| !cx.finals(ty).is_empty() && cx.final_for_rank(ty, rank).is_none())
    {
        let origin =
            if lacking == ty.symbol { String::new() } else { format!(" extended from '{}'", cx[lacking].name) };
        warn!(
            cx,
            "final",
            loc,
            "'{name}' of derived type '{}'{origin} does not have a FINAL subroutine for its rank ({rank})",
            cx[ty.symbol].name
        );
    }
}
