//! C_LOC, C_DEVLOC and C_F_POINTER (18.2.3).

use super::argument;
use crate::Liberty;
use crate::*;

pub(super) fn check_pointer(cx: &Context, call: &Call) -> Option<()> {
    match call.callee.intrinsic()?.name() {
        "__builtin_c_loc" => check_location(cx, "C_LOC", call),
        "__builtin_c_devloc" => check_location(cx, "C_DEVLOC", call),
        "__builtin_c_f_pointer" => check_c_f_pointer(cx, call),
        _ => None,
    }
}

/// Whether C has a type like this intrinsic one, whatever its length.
fn has_c_kind(ty: &Type) -> bool {
    match *ty {
        Type::Logical(kind) | Type::Character(kind, _) => kind == 1,
        _ => true,
    }
}

fn check_location(cx: &Context, name: &str, call: &Call) -> Option<()> {
    let (x, at) = argument(call, "x")?;
    if x.is_coindexed() {
        error!(cx, at, "'x' argument to '{}' may not be a coindexed object", name.to_lowercase());
    }
    if name == "C_LOC" && !(cx.is_data_pointer(x) || (cx.is_variable(x) && cx.is_target(x))) {
        error!(cx, at, "C_LOC() argument must be a data pointer or target")
            .unless_if(cx.is_variable(x), Liberty::LocWithoutTarget);
    }
    let ty = x.data_type()?;
    if x.rank() > 0 && cx.is_contiguous(x) == Some(false) {
        error!(cx, at, "{name}() argument must be contiguous");
    }
    if x.shape.size() == Some(0) {
        error!(cx, at, "{name}() argument may not be a zero-sized array");
    }
    let has_varying_parameter = ty.derived().is_some() && ty.params().any(|param| param.constant().is_none());
    if (ty.is_polymorphic() && *ty != Type::Assumed) || has_varying_parameter {
        error!(
            cx,
            at,
            "{name}() argument must have an intrinsic type, assumed type, or non-polymorphic derived type with no non-constant length parameter"
        );
    } else if ty.known_length() == Some(0) {
        error!(cx, at, "{name}() argument may not be zero-length character");
    } else if !has_c_kind(ty) {
        warn!(cx, "interoperability", at, "{name}() argument has non-interoperable intrinsic type or kind");
    } else if ty.known_length().is_some_and(|length| length != 1) {
        warn!(cx, "character-interoperability", at, "{name}() argument has non-interoperable character length");
    }
    None
}

fn check_c_f_pointer(cx: &Context, call: &Call) -> Option<()> {
    let ((cptr, cptr_at), (fptr, at)) = (argument(call, "cptr")?, argument(call, "fptr")?);
    if !["c_ptr", "c_devptr"].iter().any(|name| cx.is_builtin_type(cptr.data_type(), name)) {
        error!(cx, cptr_at, "CPTR= argument to C_F_POINTER() must be a C_PTR");
    }
    if cptr.rank() > 0 {
        error!(cx, cptr_at, "Rank of dummy argument is 0, but actual argument has rank {}", cptr.rank());
    }
    if is_device_form(cx, call) {
        return None;
    }
    match fptr.data_type() {
        None => drop(error!(cx, at, "FPTR= argument to C_F_POINTER() must have a type")),
        Some(ty) if ty.has_deferred_param() => {
            error!(cx, at, "FPTR= argument to C_F_POINTER() may not have a deferred type parameter")
                .unless_if(ty.derived().is_none(), Liberty::DeferredLengthFromC);
        }
        Some(_) => {}
    }
    if fptr.is_coindexed() {
        error!(cx, at, "FPTR= argument to C_F_POINTER() may not be a coindexed object");
        error!(cx, at, "A coindexed object may not be a pointer target");
    }
    if fptr.nominal_rank() > 0 && argument(call, "shape").is_none() {
        error!(cx, at, "SHAPE= argument to C_F_POINTER() must appear when FPTR= is an array");
    }
    for (keyword, name) in [("shape", "SHAPE"), ("lower", "LOWER")] {
        let Some((value, at)) = argument(call, keyword) else { continue };
        if let Some(ty) = value.data_type().filter(|ty| ty.category() != Category::Integer) {
            let (ty, wanted) = (cx.spell_type(ty), cx.spell_type(&Type::Integer(cx.defaults.integer)));
            error!(cx, at, "Actual argument type '{ty}' is not compatible with dummy argument type '{wanted}'");
        }
        if fptr.shape.is_scalar() {
            error!(cx, at, "{name}= argument to C_F_POINTER() may not appear when FPTR= is scalar");
        } else if value.shape.is_scalar() {
            error!(
                cx,
                at, "Whole scalar actual argument may not be associated with a dummy argument '{keyword}=' array"
            );
        } else if value.rank() != 1 {
            error!(cx, at, "{name}= argument to C_F_POINTER() must be a rank-one array.");
        } else if value.shape.size().is_some_and(|size| size != fptr.rank() as i64) && !fptr.shape.assumed_rank {
            error!(cx, at, "{name}= argument to C_F_POINTER() must have size equal to the rank of FPTR=");
        }
    }
    None
}

/// NVIDIA's C_F_POINTER on a C_DEVPTR, which gives its address to an allocatable device array.
pub(super) fn is_device_form(cx: &Context, call: &Call) -> bool {
    cx.allows(Liberty::DevicePointerAssociation)
        && call.arg(0).is_some_and(|cptr| cx.is_builtin_type(cptr.data_type(), "c_devptr"))
        && call.arg(1).is_some_and(|fptr| cx.is_allocatable(fptr))
}
