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

use crate::limit::{FOLDING_BUDGET, Limit};
use std::fmt;

pub use conversion::{check_widening, convert};
pub use designators::selected_indices;
use fastlit_fortran_syntax::Loc;
pub use operators::compare;
pub use substitution::{substitute, with_indices};

use crate::constant::{MAX_ELEMENTS, Scalar, Status};
use crate::*;

/// Folds the top node of an expression whose operands are already folded, if it can be.
pub fn fold(cx: &Context, expr: Expr, loc: Loc) -> Expr {
    // A named constant shares its elements with every reference to it.
    let makes_elements = !matches!(expr.kind, Kind::Object(_) | Kind::Parenthesized(_));
    if makes_elements
        && has_spent_budget(cx)
        && expr.shape.size().and_then(|it| weight(&expr, it)).is_none_or(|it| it > SMALL)
    {
        if cx.is_constant(&expr) && expr.constant().is_none() {
            cx.give_up::<()>(Limit::ConstantsTogether, loc);
        }
        return expr;
    }
    let folded = match &expr.kind {
        Kind::Object(_)
        | Kind::Component { .. }
        | Kind::Subscripted { .. }
        | Kind::Substring { .. }
        | Kind::ComplexPart { .. } => designators::fold(cx, &expr, loc),
        Kind::TypeParam { base: Some(base), symbol } => designators::type_param(cx, &expr, base, *symbol),
        Kind::Parenthesized(operand) => operand.in_parentheses(),
        Kind::Convert(operand) => expr.ty.as_ref().and_then(|to| conversion::fold(cx, operand, to, loc)),
        Kind::Negate(_) | Kind::Not(_) | Kind::Binary(..) | Kind::Complex(..) => operators::fold(cx, &expr, loc),
        Kind::Array(items) => constructors::array(cx, &expr, items, loc),
        Kind::Structure(components) => constructors::structure(cx, &expr, components),
        Kind::Call(call) => invocation::fold(cx, &expr, call, loc),
        _ => None,
    };
    if folded.is_none() && makes_elements && is_too_large(cx, &expr) {
        cx.give_up::<()>(Limit::ConstantSize, loc);
    }
    let made =
        folded.as_ref().filter(|_| makes_elements).and_then(|it| weight(it, it.constant()?.stored().len() as i64));
    cx.model.folded_elements.update(|total| total.saturating_add(made.filter(|&made| made > SMALL).unwrap_or(0)));
    folded.unwrap_or(expr)
}

/// Constants of up to this many elements are always folded.
const SMALL: i64 = 1000;

fn has_spent_budget(cx: &Context) -> bool {
    cx.model.folded_elements.get() > FOLDING_BUDGET
}

/// The memory for so many elements of an expression's type, in elements. Twelve characters take as much as one.
fn weight(expr: &Expr, count: i64) -> Option<i64> {
    let length = expr.ty.as_ref().filter(|ty| ty.length().is_some()).map_or(Some(0), Type::known_length)?;
    Some(count.saturating_mul(1 + length / 12))
}

/// Whether an operation on constants has a result or an operand too large to compute with.
fn is_too_large(cx: &Context, expr: &Expr) -> bool {
    let is_large = |value: &Expr| {
        let (count, ty) = (value.shape.size().unwrap_or(1), value.ty.as_ref());
        count.max(ty.and_then(Type::known_length).unwrap_or(0)) > MAX_ELEMENTS
            || ty.and_then(|ty| cx.size_of(ty)).is_some_and(|size| size.saturating_mul(count) > 16 * MAX_ELEMENTS)
    };
    let (mut are_constant, mut has_large_operand) = (true, false);
    expr.for_each_child(&mut |operand| {
        are_constant &= operand.constant().is_some();
        has_large_operand |= are_constant && is_large(operand);
    });
    are_constant && expr.constant().is_none() && (has_large_operand || is_large(expr)) && cx.is_constant(expr)
}

/// A constant as the value of an entity with these bounds: a scalar is broadcast.
pub fn initializer(_: &Context, value: &Expr, array: &ArraySpec) -> Expr {
    let shaped = match (value.to_scalar(), &value.ty, array.shape().constant()) {
        (Some(scalar), Some(ty), Some(extents)) if !extents.is_empty() => {
            Expr::array(vec![scalar.clone()], ty.clone(), &extents)
        }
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
