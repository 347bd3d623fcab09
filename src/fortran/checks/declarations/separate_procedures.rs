//! A separate module procedure agrees with its interface body (15.6.2.5).

use fastlit_fortran_sema::characteristics::Procedure;
use fastlit_fortran_sema::characteristics::{Dummy, DummyKind};
use fastlit_fortran_sema::*;
use rustc_hash::FxHashMap;

const OTHER: &str = "the corresponding argument in the interface body";

pub fn check(cx: &Context, id: SymbolId, subprogram: &Subprogram) {
    let Some((interface, model)) =
        subprogram.module_interface.and_then(|interface| Some((interface, cx[interface].subprogram()?)))
    else {
        return;
    };
    let (ours, theirs) = (&cx[id], &cx[interface]);
    let (name, loc) = (ours.name, ours.loc);
    let complain = |text: &str| _ = error!(cx, loc, "Module subprogram '{name}' {text}").declared(interface);
    if subprogram.result.is_some() != model.result.is_some() {
        let (is, was) = if model.result.is_some() { ("subroutine", "function") } else { ("function", "subroutine") };
        error!(cx, loc, "Module {is} '{name}' was declared as a {was} in the corresponding interface body")
            .declared(interface);
        return;
    } else if subprogram.dummies.len() != model.dummies.len() {
        return complain(&format!(
            "has {} args but the corresponding interface body has {}",
            subprogram.dummies.len(),
            model.dummies.len()
        ));
    }
    check_recursion(ours, theirs, &complain);
    check_binding_label(ours, theirs, &complain);
    let Some((procedure, expected)) = cx.characterize(id).zip(cx.characterize(interface)) else { return };
    for attr in (procedure.attrs ^ expected.attrs).iter() {
        complain(&format!("and its corresponding interface body are not both {attr}"));
    }
    check_result(cx, ours, interface, &procedure, &expected);
    check_dummies(cx, ours, (subprogram, &procedure), (model, &expected));
}

/// 15.6.2.5
fn check_recursion(ours: &Symbol, theirs: &Symbol, complain: &dyn Fn(&str)) {
    match (ours.has(Attrs::NON_RECURSIVE), theirs.has(Attrs::NON_RECURSIVE)) {
        (true, false) => complain("has NON_RECURSIVE prefix but the corresponding interface body does not"),
        (false, true) => complain("does not have NON_RECURSIVE prefix but the corresponding interface body does"),
        _ => {}
    }
}

/// 15.6.2.5
fn check_binding_label(ours: &Symbol, theirs: &Symbol, complain: &dyn Fn(&str)) {
    match (&ours.bind_name, &theirs.bind_name) {
        (Some(_), None) => complain("has a binding label but the corresponding interface body does not"),
        (None, Some(_)) => complain("does not have a binding label but the corresponding interface body does"),
        (Some(own), Some(other)) if own != other => {
            complain(&format!("has binding label '{own}' but the corresponding interface body has '{other}'"))
        }
        _ => {}
    }
}

fn check_result(
    cx: &Context,
    &Symbol { name, loc, .. }: &Symbol,
    interface: SymbolId,
    procedure: &Procedure,
    expected: &Procedure,
) {
    if let Some(why) = procedure
        .result
        .as_ref()
        .zip(expected.result.as_ref())
        .and_then(|(own, other)| cx.why_results_differ(own, other))
    {
        error!(
            cx,
            loc,
            "Result of function '{name}' is not compatible with the result of the corresponding interface body: {why}"
        )
        .declared(interface);
    }
}

fn check_dummies(
    cx: &Context,
    &Symbol { name, loc, .. }: &Symbol,
    (subprogram, procedure): (&Subprogram, &Procedure),
    (model, expected): (&Subprogram, &Procedure),
) {
    for (index, (dummy, other)) in subprogram.dummies.iter().zip(&model.dummies).enumerate() {
        let number = index + 1;
        match (*dummy, *other) {
            (Some(_), None) => {
                _ = error!(
                    cx,
                    loc,
                    "Dummy argument {number} of '{name}' is not an alternate return indicator but the corresponding argument in the interface body is"
                )
            }
            (None, Some(_)) => {
                _ = error!(
                    cx,
                    loc,
                    "Dummy argument {number} of '{name}' is an alternate return indicator but the corresponding argument in the interface body is not"
                )
            }
            (Some(dummy), Some(other)) if cx[dummy].name != cx[other].name => {
                error!(
                    cx,
                    cx[dummy].loc,
                    "Dummy argument name '{}' does not match corresponding name '{}' in interface body",
                    cx[dummy].name,
                    cx[other].name
                )
                .declared(other);
            }
            (Some(dummy), Some(_)) => check_dummy(cx, &cx[dummy], &procedure.dummies[index], &expected.dummies[index]),
            (None, None) => {}
        }
    }
}

fn check_dummy(cx: &Context, symbol: &Symbol, dummy: &Dummy, expected: &Dummy) {
    let (name, loc) = (symbol.name, symbol.loc);
    let differing = dummy.attrs() ^ expected.attrs();
    match (&dummy.kind, &expected.kind) {
        (DummyKind::Data(_), DummyKind::Procedure(..)) => {
            _ = error!(cx, loc, "Dummy argument '{name}' is a data object; {OTHER} is not")
        }
        (DummyKind::Procedure(..), DummyKind::Data(_)) => {
            _ = error!(cx, loc, "Dummy argument '{name}' is a procedure; {OTHER} is not")
        }
        _ if differing.intersects(Attrs::INTENT) => {
            _ = error!(cx, loc, "The intent of dummy argument '{name}' does not match the intent of {OTHER}")
        }
        _ if !differing.is_empty() => {
            for attr in differing.iter() {
                let (has, does) =
                    if dummy.attrs().contains(attr) { ("has", "does not") } else { ("does not have", "does") };
                error!(cx, loc, "Dummy argument '{name}' {has} the {attr} attribute; {OTHER} {does}");
            }
        }
        (DummyKind::Data(own), DummyKind::Data(other)) => check_dummy_data(cx, symbol, own, other),
        (DummyKind::Procedure(own, _), DummyKind::Procedure(other, _)) => check_dummy_procedure(cx, symbol, own, other),
        _ => {}
    }
}

/// 15.3.2.2
fn check_dummy_data(
    cx: &Context,
    &Symbol { name, loc, .. }: &Symbol,
    own: &characteristics::Data,
    other: &characteristics::Data,
) {
    let is_same = cx.same_type_and_kind(&own.ty, &other.ty)
        && own.ty.is_polymorphic() == other.ty.is_polymorphic()
        && own.ty.known_length() == other.ty.known_length()
        && own
            .ty
            .length()
            .zip(other.ty.length())
            .is_none_or(|(own, other)| cx.are_equivalent(own, other) || !cx.allows(Liberty::UnprovenMismatch));
    if !is_same || !cx.is_type_and_length_compatible(&own.ty, &other.ty) {
        error!(
            cx,
            loc,
            "Dummy argument '{name}' has type {}; {OTHER} has distinct type {}",
            cx.spell_type(&own.ty),
            cx.spell_type(&other.ty)
        );
    } else if own.rank() != other.rank() || own.form != other.form || cx.have_same_extents(own, other) == Some(false) {
        error!(cx, loc, "The shape of dummy argument '{name}' does not match the shape of {OTHER}");
    }
}

/// 15.3.2.3
fn check_dummy_procedure(cx: &Context, &Symbol { name, loc, owner, .. }: &Symbol, own: &Procedure, other: &Procedure) {
    if let Some(why) = cx.why_incompatible(other, own) {
        error!(
            cx,
            loc,
            "Dummy procedure '{name}' is not compatible with {OTHER}: incompatible dummy procedure interfaces: {why}"
        );
    } else if own.attrs != other.attrs
        || own.is_subroutine != other.is_subroutine
        || cx.why_incompatible(own, other).is_some()
    {
        warn!(
            cx,
            "mismatching-dummy-procedure", cx[owner].loc, "Dummy procedure '{name}' does not exactly match {OTHER}"
        );
    }
}

/// C1550: no two submodules define one procedure.
pub fn check_single_definitions(cx: &Context) {
    let mut seen = FxHashMap::default();
    for id in cx.scopes().filter_map(|scope| cx[scope].symbol) {
        let Some(interface) = cx[id].subprogram().and_then(|subprogram| subprogram.module_interface) else {
            continue;
        };
        if let Some(first) = seen.insert(interface, id).filter(|&first| cx[first].owner != cx[id].owner) {
            let (owner, name) = (cx[interface].owner, cx.scope_name(cx[interface].owner));
            let module = cx[owner]
                .symbol
                .and_then(|id| cx[id].module()?.ancestor)
                .map_or(name.to_string(), |root| format!("{}:{name}", cx[root].name));
            error!(cx, cx[id].loc, "Module procedure '{}' in '{module}' has multiple definitions", cx[id].name)
                .note(cx[first].loc, format!("Previous definition of '{}'", cx[id].name));
        }
    }
}
