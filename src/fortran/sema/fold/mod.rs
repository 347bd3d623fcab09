//! Constant folding.

mod arrays;
mod bits;
mod bounds;
mod characters;
mod constructors;
mod conversion;
mod designators;
mod inquiries;
mod invocation;
mod math;
mod numeric;
mod operators;
mod reductions;
mod substitution;

use std::fmt;

pub use conversion::{check_widening, convert};
use fastlit_fortran_syntax::Loc;
pub use operators::compare;
pub use substitution::substitute;

use crate::constant::{MAX_ELEMENTS, Scalar, Status};
use crate::*;

/// Folds the top node of an expression whose operands are already folded, if it can be.
pub fn fold(cx: &Context, expr: Expr, loc: Loc) -> Expr {
    let folded = match &expr.kind {
        Kind::Object(_)
        | Kind::Component { .. }
        | Kind::Subscripted { .. }
        | Kind::Substring { .. }
        | Kind::ComplexPart { .. } => designators::fold(cx, &expr, loc),
        Kind::TypeParam { base: Some(base), symbol } => designators::type_param(cx, &expr, base, *symbol),
        Kind::Parenthesized(operand) => {
            operand.constant().map(|_| operand.with_lower_bounds(None).marked_rounded(false))
        }
        Kind::Convert(operand) => expr.ty.as_ref().and_then(|to| conversion::fold(cx, operand, to, loc)),
        Kind::Negate(_) | Kind::Not(_) | Kind::Binary(..) | Kind::Complex(..) => operators::fold(cx, &expr, loc),
        Kind::Array(items) => constructors::array(cx, &expr, items, loc),
        Kind::Structure(components) => constructors::structure(cx, &expr, components),
        Kind::Call(call) => invocation::fold(cx, &expr, call, loc),
        _ => None,
    };
    folded.unwrap_or(expr)
}

/// A constant as the value of an entity with these bounds: a scalar is broadcast.
pub fn initializer(_: &Context, value: &Expr, array: &ArraySpec) -> Expr {
    let shaped = match (value.to_scalar(), &value.ty, array.shape().constant()) {
        (Some(scalar), Some(ty), Some(extents)) => Expr::array(vec![scalar.clone()], ty.clone(), &extents),
        _ => value.clone().marked_rounded(false),
    };
    let lower: Option<Vec<_>> = array.dimensions.iter().map(|dimension| dimension.lower.constant()).collect();
    shaped.with_lower_bounds(lower.as_deref().filter(|lower| lower.len() == shaped.rank()))
}

/// Warns of the exceptions that an operation raised.
pub(crate) fn report(cx: &Context, status: Status, operation: fmt::Arguments, loc: Loc) {
    if status.contains(Status::OVERFLOW) {
        warn!(cx, "folding-exception", loc, "overflow on {operation}");
    }
    if status.contains(Status::DIV_BY_ZERO) {
        match operation.to_string().as_str() {
            "division" => warn!(cx, "folding-exception", loc, "division by zero"),
            operation => warn!(cx, "folding-exception", loc, "division by zero on {operation}"),
        };
    }
    if status.contains(Status::INVALID_OP) {
        warn!(cx, "folding-exception", loc, "invalid argument on {operation}");
    }
    if status.contains(Status::UNDERFLOW) {
        warn!(cx, "folding-exception", loc, "underflow on {operation}");
    }
}

/// Applies a function to the corresponding elements of constants, if they are all constants and conform.
fn elementwise<const N: usize>(
    operands: [&Expr; N],
    ty: &Type,
    mut apply: impl FnMut([&Scalar; N]) -> Option<Scalar>,
) -> Option<Expr> {
    let (mut shape, mut count) = (None, 1);
    for operand in operands {
        let stored = operand.constant()?.stored().len();
        if operand.rank() > 0 {
            if *shape.get_or_insert(&operand.shape) != &operand.shape {
                return None;
            }
            count = if stored == 1 { count } else { stored };
        }
    }
    let mut at = |offset| apply(operands.map(|operand| operand.constant().expect("checked above").at(offset)));
    let Some(shape) = shape else { return Some(Expr::scalar(at(0)?, ty.clone())) };
    if ty.known_length().is_some_and(|length| length.saturating_mul(count as i64) > 16 * MAX_ELEMENTS) {
        return None;
    }
    Some(Expr::array((0..count).map(at).collect::<Option<_>>()?, ty.clone(), &shape.constant()?))
}

/// The number of elements of an array that is small enough to compute.
fn element_count(extents: &[i64]) -> Option<usize> {
    let count = Shape::new(extents.iter().copied().map(Some)).size()?;
    (count <= MAX_ELEMENTS).then_some(count as usize)
}

/// The number of values that `lower, upper, stride` takes, if the stride is not zero.
pub fn trip_count(lower: i64, upper: i64, stride: i64) -> Option<i64> {
    let count = (i128::from(upper) - i128::from(lower) + i128::from(stride)).checked_div(stride.into())?;
    Some(count.clamp(0, i64::MAX.into()) as i64)
}
