//! Which form of array or coarray specification an object may have (8.5.6, 8.5.8).

use fastlit_fortran_sema::*;

use super::is_component;

pub fn check(cx: &Context, id: SymbolId, object: &Object) {
    let symbol = &cx[id];
    let (name, loc, rank, corank) = (symbol.name, symbol.loc, object.array.rank(), object.coarray.rank());
    if let Some(problem) = object.array.is_array().then(|| shape_problem(cx, symbol, object)).flatten() {
        let is_bare =
            object.array.can_be_deferred() && !symbol.has(Attrs::ALLOCATABLE_OR_POINTER) && !is_component(cx, symbol);
        error!(cx, loc, "{problem}").unless_if(is_bare, Liberty::LaxDeclarations);
    }
    if rank > MAX_RANK {
        error!(cx, loc, "'{name}' has rank {rank}, which is greater than the maximum supported rank {MAX_RANK}");
    } else if rank + corank > MAX_RANK {
        error!(
            cx,
            loc,
            "'{name}' has rank {rank} and corank {corank}, whose sum is greater than the maximum supported rank {MAX_RANK}"
        );
    }
    if corank > 0 {
        check_coarray(cx, id, object);
    }
}

fn shape_problem(cx: &Context, symbol: &Symbol, object: &Object) -> Option<String> {
    let (array, name, is_dummy) = (&object.array, symbol.name, symbol.is(Flags::DUMMY));
    let is_shared = object.cuda == Some(CudaData::Shared);
    let indirect = if symbol.has(Attrs::ALLOCATABLE) { "Allocatable array" } else { "Array pointer" };
    Some(if symbol.is(Flags::CRAY_POINTEE) {
        (!array.is_explicit() && !array.can_be_assumed_size())
            .then(|| format!("Cray pointee '{name}' must have explicit shape or assumed size"))?
    } else if symbol.has(Attrs::ALLOCATABLE_OR_POINTER) && !array.can_be_deferred() && !array.assumed_rank {
        if is_component(cx, symbol) {
            format!("{indirect} component '{name}' must have deferred shape")
        } else {
            format!("{indirect} '{name}' must have deferred shape or assumed rank")
        }
    } else if is_dummy {
        (array.can_be_implied() && !array.can_be_assumed_size())
            .then(|| format!("Dummy array argument '{name}' may not have implied shape"))?
    } else if array.can_be_assumed_shape() && !array.can_be_deferred() {
        format!("Assumed-shape array '{name}' must be a dummy argument")
    } else if array.assumed_rank {
        format!("Assumed-rank array '{name}' must be a dummy argument")
    } else if array.can_be_assumed_size() && !array.can_be_implied() && !is_shared {
        format!("Assumed-size array '{name}' must be a dummy argument")
    } else if array.can_be_implied() {
        (!symbol.has(Attrs::PARAMETER) && !is_shared)
            .then(|| format!("Implied-shape array '{name}' must be a named constant or a dummy argument"))?
    } else if symbol.has(Attrs::PARAMETER) {
        (!array.is_explicit()).then(|| format!("Named constant '{name}' array must have constant or implied shape"))?
    } else if !(array.is_explicit()
        || symbol.has(Attrs::ALLOCATABLE_OR_POINTER)
        || (is_shared && array.can_be_assumed_size()))
    {
        format!(
            "{} '{name}' without ALLOCATABLE or POINTER attribute must have explicit shape",
            if is_component(cx, symbol) { "Component array" } else { "Array" }
        )
    } else {
        return None;
    })
}

fn check_coarray(cx: &Context, id: SymbolId, object: &Object) {
    let symbol = &cx[id];
    let (name, loc, is_deferred, ty) = (symbol.name, symbol.loc, object.coarray.can_be_deferred(), symbol.ty.as_ref());
    if symbol.has(Attrs::ALLOCATABLE) {
        if !is_deferred {
            error!(cx, loc, "'{name}' is an ALLOCATABLE coarray and must have a deferred coshape");
        }
    } else if is_component(cx, symbol) {
        error!(
            cx,
            loc,
            "Component '{name}' is a coarray and must have the ALLOCATABLE attribute{}",
            if is_deferred { "" } else { " and have a deferred coshape" }
        );
    } else if !object.coarray.can_be_assumed_size() {
        error!(cx, loc, "'{name}' is a non-ALLOCATABLE coarray and must have an explicit coshape");
    }
    if cx.is_c_pointer(ty) || cx.is_builtin_type(ty, "team_type") {
        error!(cx, loc, "Coarray '{name}' may not have type TEAM_TYPE, C_PTR, or C_FUNPTR");
    }
    if object.array.assumed_rank {
        error!(cx, loc, "Coarray '{name}' may not be an assumed-rank array");
    }
    if symbol.has(Attrs::PARAMETER) {
        error!(cx, loc, "Coarray '{name}' may not be a named constant");
    }
    if symbol.is(Flags::RESULT) {
        error!(cx, loc, "Function result may not be a coarray");
    } else if let Some(common) = object.common {
        error!(cx, loc, "Coarray '{name}' may not be in COMMON block '/{}/'", cx[common].name);
    } else if !symbol.is(Flags::DUMMY)
        && !symbol.has(Attrs::ALLOCATABLE_OR_POINTER)
        && !is_component(cx, symbol)
        && !cx.is_saved(id)
    {
        error!(cx, loc, "Local coarray must have the SAVE or ALLOCATABLE attribute");
    }
    for (number, dimension) in (1..).zip(&object.coarray.dimensions) {
        if let Some((lower, upper)) =
            dimension.lower.constant().zip(dimension.upper.constant()).filter(|(lower, upper)| upper < lower)
        {
            error!(cx, loc, "Cobounds {lower}:{upper} of codimension {number} produce an empty coarray");
        }
    }
}
