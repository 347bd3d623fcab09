//! Derived types as a whole (7.5.2), and their final subroutines (7.5.6).

use fastlit_fortran_sema::*;

pub fn check(cx: &Context, id: SymbolId, details: &DerivedType) {
    let (name, loc) = (cx[id].name, cx[id].loc);
    if details.is_forward {
        return;
    }
    if matches!(&*name, "integer" | "real" | "complex" | "logical" | "character" | "doubleprecision" | "doublecomplex")
    {
        error!(cx, loc, "A derived type name cannot be the name of an intrinsic type");
    }
    if cx[id].has(Attrs::ABSTRACT) && !cx.is_extensible(id) {
        error!(cx, loc, "An ABSTRACT derived type must be extensible");
    }
    if let Some(parent) = cx.parent_type(id) {
        check_extension(cx, id, parent);
    }
    if details.sequence && !details.is_structure && cx.parent_type(id).is_none() {
        check_sequence_components(cx, details);
    }
    check_finals(cx, id, details);
}

/// C740
fn check_sequence_components(cx: &Context, details: &DerivedType) {
    for &component in &details.components {
        let component = &cx[component];
        let is_foreign = |ty: &Type| {
            ty.category() == Category::Derived && !ty.derived().is_some_and(|derived| cx.is_sequence(derived.symbol))
        };
        if component.object().is_none() || !component.ty.as_ref().is_some_and(is_foreign) {
        } else if component.has(Attrs::POINTER) {
            portability!(
                cx,
                "pointer-in-seq-type",
                component.loc,
                "A sequence type data component that is a pointer to a non-sequence type is not standard"
            );
        } else {
            error!(
                cx,
                component.loc,
                "A sequence type data component must either be of an intrinsic type or a derived sequence type"
            );
        }
    }
}

/// C793
fn check_finals(cx: &Context, id: SymbolId, details: &DerivedType) {
    let name = cx[id].name;
    let sound: Vec<_> =
        details.finals.iter().filter(|&&(subroutine, at)| cx.passes(|| check_final(cx, id, subroutine, at))).collect();
    for (index, &&(subroutine, at)) in sound.iter().enumerate() {
        let interface = |id: SymbolId| cx.characterize_data(cx.final_dummy(id)?);
        let is_twin = |other: SymbolId| {
            interface(subroutine).zip(interface(other)).is_some_and(|(a, b)| {
                cx.same_type_and_kind(&a.ty, &b.ty)
                    && (a.rank() == b.rank() || a.shape.assumed_rank || b.shape.assumed_rank)
            })
        };
        if let Some(&&(other, other_at)) = sound[..index].iter().find(|earlier| is_twin(earlier.0)) {
            let mut names = [cx[subroutine].name, cx[other].name];
            names.sort();
            let at = if names[1] == cx[subroutine].name { at } else { other_at };
            error!(
                cx,
                at,
                "FINAL subroutines '{}' and '{}' of derived type '{name}' cannot be distinguished by rank or KIND type parameter value",
                names[1],
                names[0]
            );
        }
    }
}

fn check_extension(cx: &Context, id: SymbolId, parent: SymbolId) {
    let (name, loc) = (cx[id].name, cx[id].loc);
    if !cx.is_extensible(parent) {
        error!(cx, loc, "The parent type is not extensible");
    }
    if !cx[id].has(Attrs::ABSTRACT) && cx[parent].has(Attrs::ABSTRACT) {
        let inherited = cx.lineage(parent).filter_map(|ty| cx[ty].scope).flat_map(|scope| &cx[scope].symbols);
        for &binding in inherited
            .filter(|&&member| cx[member].has(Attrs::DEFERRED) && cx.find_member(id, cx[member].name) == Some(member))
        {
            error!(
                cx,
                loc,
                "Non-ABSTRACT extension of ABSTRACT derived type '{}' lacks a binding for DEFERRED procedure '{}'",
                cx[parent].name,
                cx[binding].name
            )
            .declared(binding);
        }
    }
    let root = cx.lineage(parent).last().unwrap_or(parent);
    let [own, base] = [id, root].map(|ty| Type::Derived(Derived::new(ty, Vec::new())));
    let (own, base, root) = (Some(&own), Some(&base), cx[root].name);
    if cx.coarray_component(own, Components::Ultimate).is_some()
        && cx.coarray_component(base, Components::Ultimate).is_none()
    {
        error!(
            cx,
            loc,
            "Type '{name}' has a coarray ultimate component so the type at the base of its type extension chain ('{root}') must be a type that has a coarray ultimate component"
        );
    }
    if cx.event_or_lock_component(own).is_some()
        && !cx.is_event_or_lock(base)
        && cx.event_or_lock_component(base).is_none()
    {
        error!(
            cx,
            loc,
            "Type '{name}' has an EVENT_TYPE or LOCK_TYPE component, so the type at the base of its type extension chain ('{root}') must either have an EVENT_TYPE or LOCK_TYPE component, or be EVENT_TYPE or LOCK_TYPE"
        );
    }
}

/// C791
fn check_final(cx: &Context, ty: SymbolId, subroutine: SymbolId, loc: Loc) {
    let type_name = cx[ty].name;
    let complain = |text: &str| {
        _ = error!(cx, loc, "FINAL subroutine '{}' of derived type '{type_name}' must {text}", cx[subroutine].name)
            .declared(subroutine)
    };
    let Some(procedure) = (cx[subroutine].subprogram().is_some() && cx[cx[subroutine].owner].kind == ScopeKind::Module)
        .then(|| cx.characterize(subroutine))
    else {
        return complain("be a module procedure");
    };
    let Some(procedure) = procedure else { return };
    let dummy = match procedure.dummies.as_slice() {
        _ if procedure.is_function() => return complain("be a subroutine"),
        [only] => only.data(),
        _ => return complain("have a single dummy argument"),
    };
    let Some(dummy) = dummy else {
        return complain("have a single dummy argument that is a data object");
    };
    let problems = [
        (dummy.has(Attrs::OPTIONAL), "an OPTIONAL dummy argument"),
        (dummy.has(Attrs::ALLOCATABLE), "an ALLOCATABLE dummy argument"),
        (dummy.has(Attrs::POINTER), "a POINTER dummy argument"),
        (dummy.has(Attrs::INTENT_OUT), "a dummy argument with INTENT(OUT)"),
        (dummy.has(Attrs::VALUE), "a dummy argument with the VALUE attribute"),
        (dummy.corank > 0, "a coarray dummy argument"),
        (dummy.ty.is_polymorphic(), "a polymorphic dummy argument"),
    ];
    problems.into_iter().filter(|(applies, _)| *applies).for_each(|(_, what)| complain(&format!("not have {what}")));
    match dummy.ty.derived().filter(|derived| derived.symbol == ty) {
        _ if dummy.ty.is_polymorphic() => {}
        None => complain(&format!("have a TYPE({type_name}) dummy argument")),
        Some(derived) => {
            for param in derived.params().iter().filter(|param| !param.is_kind && param.value != Param::Assumed) {
                complain(&format!("have a dummy argument with an assumed LEN type parameter '{}=*'", param.name));
            }
        }
    }
}
