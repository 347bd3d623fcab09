//! Which attributes go together, and what may have each (8.5).

use fastlit_fortran_sema::*;

use super::is_component;

const CONFLICTS: [(Attrs, Attrs); 7] = [
    (Attrs::POINTER, Attrs::TARGET.union(Attrs::ALLOCATABLE).union(Attrs::INTRINSIC).union(Attrs::PARAMETER)),
    (Attrs::BIND_C, Attrs::INTRINSIC),
    (Attrs::ALLOCATABLE.union(Attrs::ASYNCHRONOUS).union(Attrs::BIND_C), Attrs::PARAMETER),
    (Attrs::SAVE.union(Attrs::TARGET).union(Attrs::VOLATILE), Attrs::PARAMETER),
    (Attrs::BIND_C, Attrs::ELEMENTAL),
    (Attrs::INTENT_IN, Attrs::INTENT_OUT.union(Attrs::INTENT_INOUT)),
    (Attrs::INTENT_INOUT, Attrs::INTENT_OUT),
];

/// C601
fn check_name_length(cx: &Context, symbol: &Symbol) {
    let (name, loc) = (symbol.name, symbol.loc);
    if name.len() > 63 && !name.contains(['(', ':']) {
        portability!(
            cx,
            "long-names",
            loc,
            "{} has length {}, which is greater than the maximum name length 63",
            if symbol.scope.is_some_and(|scope| cx[scope].kind == ScopeKind::MainProgram) {
                name.to_uppercase()
            } else {
                name.to_string()
            },
            name.len()
        );
    }
}

pub fn check(cx: &Context, id: SymbolId) {
    let symbol = &cx[id];
    let (name, loc) = (symbol.name, symbol.loc);
    check_name_length(cx, symbol);
    let ultimate = cx.declaration(id);
    let is_own = cx.ultimate(id) == id;
    let is_repeated = || {
        (symbol.is(Flags::LOCAL | Flags::LOCAL_INIT | Flags::SHARED | Flags::REDUCE)
            || (matches!(symbol.class, Class::Use { .. }) && cx[symbol.owner].uses.iter().all(|it| it.loc != loc)))
            && cx.allows(Liberty::FollowOnErrors)
    };
    if ultimate.has(Attrs::INTENT | Attrs::OPTIONAL | Attrs::VALUE)
        && !ultimate.is(Flags::DUMMY)
        && (is_own || is_repeated())
    {
        warn!(
            cx,
            "ignore-irrelevant-attributes",
            loc,
            "Only a dummy argument should have an INTENT, VALUE, or OPTIONAL attribute"
        );
    }
    if symbol.attrs.is_empty() {
        return;
    }
    for (firsts, seconds) in
        CONFLICTS.into_iter().filter(|&(firsts, seconds)| symbol.has(firsts) && symbol.has(seconds))
    {
        for (first, second) in (symbol.attrs & firsts)
            .iter()
            .flat_map(|first| (symbol.attrs & seconds).iter().map(move |second| (first, second)))
        {
            error!(cx, loc, "'{name}' may not have both the {first} and {second} attributes");
        }
    }
    if symbol.has(Attrs::VOLATILE) {
        check_volatile(cx, id);
    }
    if symbol.is(Flags::EXPLICIT_SAVE) {
        check_save(cx, id);
    }
    if symbol.has(Attrs::ASYNCHRONOUS) && !cx.is_variable_name(id) && !matches!(symbol.class, Class::Use { .. }) {
        error!(cx, loc, "An entity may not have the ASYNCHRONOUS attribute unless it is a variable");
    }
    if !matches!(symbol.class, Class::Use { .. } | Class::Host(_) | Class::Associate(_)) {
        check_own(cx, id);
    }
}

fn check_own(cx: &Context, id: SymbolId) {
    let symbol = &cx[id];
    let (name, loc) = (symbol.name, symbol.loc);
    if symbol.has(Attrs::PROTECTED) {
        if cx[symbol.owner].kind != ScopeKind::Module {
            error!(cx, loc, "A PROTECTED entity must be in the specification part of a module");
        }
        if !cx.is_variable_name(id) && !cx.is_procedure_pointer(id) {
            error!(cx, loc, "A PROTECTED entity must be a variable or pointer");
        }
        if symbol.common().is_some() {
            error!(cx, loc, "A PROTECTED entity may not be in a common block");
        }
    }
    let may_have_gaps =
        || (symbol.has(Attrs::POINTER) && cx.rank_of(id) > 0) || cx.is_assumed_shape(id) || cx.is_assumed_rank(id);
    if symbol.has(Attrs::CONTIGUOUS) && !may_have_gaps() {
        if is_component(cx, symbol) {
            portability!(
                cx,
                "redundant-contiguous",
                loc,
                "CONTIGUOUS component '{name}' should be an array with the POINTER attribute"
            );
        } else {
            portability!(
                cx,
                "redundant-contiguous",
                loc,
                "CONTIGUOUS entity '{name}' should be an array pointer, assumed-shape, or assumed-rank"
            );
        }
    }
    if symbol.has(Attrs::POINTER) && cx.corank_of(id) > 0 {
        error!(cx, loc, "'{name}' may not have the POINTER attribute because it is a coarray");
    }
    if symbol.has(Attrs::VALUE) && symbol.is(Flags::DUMMY) {
        check_value(cx, id);
    }
}

/// C868 to C870
fn check_volatile(cx: &Context, id: SymbolId) {
    let (ultimate, is_associated) = (cx.ultimate(id), cx.ultimate(id) != id);
    let is_used_here =
        matches!(cx[id].class, Class::Use { .. }) && cx.is_local(ultimate) && cx[ultimate].name == cx[id].name;
    let loc = cx[if is_used_here { ultimate } else { id }].loc;
    if cx.has(id, Attrs::INTENT_IN) {
        error!(cx, loc, "VOLATILE attribute may not apply to an INTENT(IN) argument");
    }
    if cx.is_procedure(id) {
        error!(cx, loc, "VOLATILE attribute may apply only to a variable");
    }
    if is_associated && cx.corank_of(id) > 0 {
        error!(cx, loc, "VOLATILE attribute may not apply to a coarray accessed by USE or host association");
    }
    if is_associated && cx.coarray_component(cx.type_of(id), Components::Ultimate).is_some() {
        error!(
            cx,
            loc,
            "VOLATILE attribute may not apply to a type with a coarray ultimate component accessed by USE or host association"
        );
    }
}

/// C861, C862
fn check_save(cx: &Context, id: SymbolId) {
    let symbol = &cx[id];
    let (name, loc) = (symbol.name, symbol.loc);
    if matches!(symbol.class, Class::Use { .. }) {
        error!(cx, loc, "The USE-associated name '{name}' may not have an explicit SAVE attribute");
    } else if symbol.is(Flags::DUMMY) {
        error!(cx, loc, "The dummy argument '{name}' may not have an explicit SAVE attribute");
    } else if symbol.is(Flags::RESULT) {
        error!(cx, loc, "The function result variable '{name}' may not have an explicit SAVE attribute");
    } else if let Some(common) = symbol.common() {
        error!(
            cx,
            loc, "The entity '{name}' in COMMON block /{}/ may not have an explicit SAVE attribute", cx[common].name
        );
    } else if cx.is_automatic(id) {
        error!(cx, loc, "The automatic object '{name}' may not have an explicit SAVE attribute");
    } else if !cx.is_variable_name(id) && !cx.is_procedure_pointer(id) {
        error!(
            cx,
            loc,
            "The entity '{name}' with an explicit SAVE attribute must be a variable, procedure pointer, or COMMON block"
        );
    }
}

/// C865 to C867
fn check_value(cx: &Context, id: SymbolId) {
    let symbol = &cx[id];
    if cx.is_procedure(id) {
        error!(cx, symbol.loc, "VALUE attribute may apply only to a dummy data object");
        return;
    }
    let in_bind_c = cx[symbol.owner].symbol.is_some_and(|procedure| cx[procedure].has(Attrs::BIND_C));
    let forbidden = [
        (cx.is_assumed_size(id), "an assumed-size array"),
        (cx.corank_of(id) > 0, "a coarray"),
        (symbol.has(Attrs::ALLOCATABLE), "an ALLOCATABLE"),
        (symbol.has(Attrs::POINTER), "a POINTER"),
        (symbol.has(Attrs::INTENT_INOUT), "an INTENT(IN OUT) argument"),
        (symbol.has(Attrs::INTENT_OUT), "an INTENT(OUT) argument"),
        (symbol.has(Attrs::VOLATILE), "a VOLATILE"),
        (in_bind_c && symbol.has(Attrs::OPTIONAL), "an OPTIONAL in a BIND(C) procedure"),
        (
            in_bind_c && !cx.shape_of(id).is_scalar() && !cx.allows(Liberty::LaxInteroperability),
            "an array in a BIND(C) procedure",
        ),
        (
            cx.coarray_component(symbol.ty.as_ref(), Components::Ultimate).is_some(),
            "a type with a coarray ultimate component",
        ),
        (cx.is_assumed_rank(id), "an assumed-rank array"),
    ];
    for (_, what) in forbidden.into_iter().filter(|(applies, _)| *applies) {
        error!(cx, symbol.loc, "VALUE attribute may not apply to {what}");
    }
    if symbol.ty.as_ref().is_some_and(Type::is_assumed_length) {
        portability!(cx, "portability", symbol.loc, "VALUE attribute on assumed-length CHARACTER may not be portable");
    }
}
