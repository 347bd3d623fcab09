//! The rules of REDUCE and CO_REDUCE (16.9.173, 16.9.57).

use super::argument;
use crate::characteristics::{Data, Procedure};
use crate::*;

pub(super) fn check(cx: &Context, call: &Call, is_collective: bool, loc: Loc) -> Option<()> {
    let array = call.arg(0)?;
    let operation = cx.characterize_expr(call.arg(1)?);
    match result_problem(cx, operation.as_deref(), array.ty.as_ref()?, is_collective) {
        Some(problem) => _ = error!(cx, loc, "{problem}"),
        None => check_operands(cx, operation.as_deref()?, array.ty.as_ref()?, is_collective, loc),
    }
    call.arg(1)
        .filter(|operation| operation.base().is_none())
        .inspect(|operation| _ = cx.check_passable(operation, loc));
    if is_collective || argument(call, "identity").is_some() {
        return None;
    }
    let empty = array.shape.extents.iter().filter(|&&extent| extent == Some(0)).count();
    match argument(call, "dim").filter(|_| array.rank() > 1).map(|(dim, _)| dim.to_i64()) {
        Some(Some(dim)) if empty == 1 && array.shape.extents.get((dim as usize).wrapping_sub(1)) == Some(&Some(0)) => {
            error!(cx, loc, "IDENTITY= must be present when DIM={dim} and the array has zero extent on that dimension");
        }
        None if empty > 0 => {
            error!(cx, loc, "IDENTITY= must be present when the array is empty and the result is scalar");
        }
        _ => {}
    }
    let mask = argument(call, "mask")?.0.constant()?;
    if mask.stored().iter().all(|selects| selects.logical() == Some(false)) {
        error!(cx, loc, "MASK= has no .TRUE. element, so IDENTITY= must be present");
    }
    None
}

fn names(is_collective: bool) -> (&'static str, &'static str) {
    if is_collective { ("CO_REDUCE()", "A=") } else { ("REDUCE()", "ARRAY=") }
}

fn is_plain(data: &Data) -> bool {
    !data.has(Attrs::ALLOCATABLE_OR_POINTER | Attrs::OPTIONAL) && !data.ty.is_polymorphic()
}

fn check_operands(cx: &Context, operation: &Procedure, ty: &Type, is_collective: bool, loc: Loc) {
    let (name, array) = names(is_collective);
    let Some((x, y)) = operation.dummies[0].data().zip(operation.dummies[1].data()) else {
        error!(cx, loc, "OPERATION= argument of {name} may not have dummy procedure arguments");
        return;
    };
    let has_type = |data: &Data| {
        if is_collective { cx.is_type_compatible(&data.ty, ty) } else { cx.is_type_and_length_compatible(&data.ty, ty) }
    };
    if ![x, y].iter().all(|data| data.shape.is_scalar() && is_plain(data) && has_type(data)) {
        error!(
            cx,
            loc,
            "Arguments of OPERATION= procedure of {name} must be both scalar of the same type as {array}, and neither allocatable, pointer, polymorphic, nor optional"
        );
    }
    if (x.attrs ^ y.attrs).intersects(Attrs::ASYNCHRONOUS | Attrs::TARGET | Attrs::VALUE) {
        error!(
            cx,
            loc,
            "If either argument of the OPERATION= procedure of {name} has the ASYNCHRONOUS, TARGET, or VALUE attribute, both must have that attribute"
        );
    }
}

fn result_problem(cx: &Context, operation: Option<&Procedure>, ty: &Type, is_collective: bool) -> Option<String> {
    let (name, array) = names(is_collective);
    let Some(operation) =
        operation.filter(|operation| operation.is_pure() && operation.dummies.len() == 2 && operation.is_function())
    else {
        return Some(format!("OPERATION= argument of {name} must be a pure function of two data arguments"));
    };
    Some(match operation.result_data().filter(|result| result.rank() == 0) {
        _ if operation.is_bind_c() => format!("A BIND(C) OPERATION= argument of {name} is not supported"),
        None => format!("OPERATION= argument of {name} must be a scalar function"),
        Some(result)
            if !cx.is_type_and_length_compatible(&result.ty, ty) || (!is_collective && result.ty.is_polymorphic()) =>
        {
            format!("OPERATION= argument of {name} must have the same type as {array}")
        }
        Some(result) if is_collective && !is_plain(result) => {
            format!(
                "Result of OPERATION= procedure of {name} must be scalar and neither allocatable, pointer, nor polymorphic"
            )
        }
        Some(_) => return None,
    })
}
