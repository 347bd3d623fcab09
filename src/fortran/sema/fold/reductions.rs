//! The reduction, location and multiplication functions of arrays.

use std::cmp::Ordering;

use super::arrays::Lanes;
use super::inquiries::largest;
use super::invocation::Invocation;
use super::operators::{apply, compare};
use super::{bits, conversion, convert, element_count};
use crate::constant::{Arithmetic, Format, MAX_ELEMENTS, Real, Scalar, Status, mask};
use crate::*;

pub(super) fn fold(it: &Invocation) -> Option<Expr> {
    let (name, ty) = (it.name, it.ty);
    let mut arithmetic = Arithmetic::new(ty.kind());
    let mut accumulate = |operator: Operator, start: Scalar| {
        reduce(it, |values| {
            values.iter().try_fold(start.clone(), |total, (_, value)| apply(&mut arithmetic, operator, &total, value))
        })
    };
    let result = match name {
        "all" => accumulate(Operator::And, Scalar::Logical(true)),
        "any" => accumulate(Operator::Or, Scalar::Logical(false)),
        "parity" => accumulate(Operator::Neqv, Scalar::Logical(false)),
        "product" => accumulate(Operator::Multiply, conversion::scalar(it.cx, &Scalar::Integer(1), 4, ty, it.loc)?),
        "sum" => reduce(it, |values| sum(&mut arithmetic, ty, values.iter().map(|(_, value)| Some((*value).clone())))),
        "count" => reduce(it, |values| {
            let count = values.iter().filter(|(_, value)| value.logical() == Some(true)).count() as u128;
            if count > largest(ty) {
                warn!(
                    it.cx,
                    "folding-exception", it.loc, "Result of intrinsic function COUNT overflows its result type"
                );
            }
            Some(Scalar::from_bits(count, ty))
        }),
        "iall" | "iany" | "iparity" => reduce(it, |values| {
            let start = if name == "iall" { u128::MAX } else { 0 };
            let bits = values
                .iter()
                .try_fold(start, |total, (_, value)| Some(bits::combine(name, total, value.integer()? as u128)));
            Some(Scalar::from_bits(bits?, ty))
        }),
        "norm2" => reduce(it, |values| norm(&mut arithmetic, ty, values)),
        "maxval" | "minval" => reduce(it, |values| {
            extreme(name, values, false).map_or_else(|| limit(name, ty), |(_, value)| Some(value.clone()))
        }),
        "maxloc" | "minloc" | "findloc" => locate(it),
        "dot_product" | "matmul" => multiply(it, &mut arithmetic),
        _ => None,
    };
    if arithmetic.status.contains(Status::OVERFLOW) {
        let (name, ty) = (name.to_uppercase(), it.cx.spell_type(ty));
        match it.name {
            "dot_product" | "matmul" => {
                warn!(it.cx, "folding-exception", it.loc, "{name} of {ty} data overflowed during computation")
            }
            _ => warn!(it.cx, "folding-exception", it.loc, "{name}() of {ty} data overflowed"),
        };
    }
    result
}

/// Elements that MASK= selects, each with its position in the array or along DIM=.
type Selected<'v> = [(usize, &'v Scalar)];

/// Combines the whole array, or each of its vectors along DIM=.
fn reduce(it: &Invocation, mut combine: impl FnMut(&Selected) -> Option<Scalar>) -> Option<Expr> {
    let (array, selector) = (it.arg(0)?, it.flag("mask", true));
    let is_own_mask = matches!(it.name, "all" | "any" | "count" | "parity");
    let (values, selects) =
        (array.constant()?, selector.constant().filter(|_| selector.rank() == 0 || selector.shape == array.shape)?);
    let extents = array.shape.constant()?;
    let count = element_count(&extents)?;
    let lanes = match it.named("dim").map(Expr::to_i64) {
        None => Lanes::new(&[count as i64], 0)?,
        Some(dim) if (1..=extents.len() as i64).contains(&dim?) => Lanes::new(&extents, dim? as usize - 1)?,
        Some(dim) => {
            error!(it.cx, it.loc, "DIM={} is not valid for an array of rank {}", dim?, extents.len());
            return None;
        }
    };
    let lane = |lane: usize| {
        let offsets = (0..lanes.extent).map(|index| (index, lanes.offset(lane, index)));
        let selected = offsets.filter(|&(_, offset)| is_own_mask || selects.at(offset).logical() == Some(true));
        combine(&selected.map(|(index, offset)| (index, values.at(offset))).collect::<Vec<_>>())
    };
    Some(Expr::array(
        (0..element_count(&lanes.others)?).map(lane).collect::<Option<_>>()?,
        it.ty.clone(),
        &lanes.others,
    ))
}

/// By Kahan's method, which carries each rounding error on to the next term.
fn sum(arithmetic: &mut Arithmetic, ty: &Type, terms: impl Iterator<Item = Option<Scalar>>) -> Option<Scalar> {
    let (mut total, mut error) = (Scalar::zero(ty)?, Scalar::zero(ty)?);
    let (is_inexact, mut unreported) = (matches!(ty, Type::Real(_) | Type::Complex(_)), Arithmetic::new(ty.kind()));
    for term in terms {
        let term = if is_inexact { apply(&mut unreported, Operator::Subtract, &term?, &error)? } else { term? };
        let next = apply(arithmetic, Operator::Add, &total, &term)?;
        if is_inexact && next.real().is_none_or(Real::is_finite) {
            let added = apply(&mut unreported, Operator::Subtract, &next, &total)?;
            error = apply(&mut unreported, Operator::Subtract, &added, &term)?;
        }
        total = next;
    }
    Some(total)
}

/// Scaled by the greatest element, as the standard suggests, so that no square overflows.
fn norm(arithmetic: &mut Arithmetic, ty: &Type, values: &Selected) -> Option<Scalar> {
    let sizes = || values.iter().filter_map(|(_, value)| Some(value.real()?.abs()));
    let greatest = sizes().reduce(|most, size| if size.compare(most) == Some(Ordering::Greater) { size } else { most });
    let Some(scale) = greatest.filter(|scale| !scale.is_zero()) else { return Scalar::zero(ty) };
    let mut terms = Arithmetic::new(ty.kind());
    let squares = sizes().map(|size| {
        let ratio = terms.divide(size, scale);
        Some(Scalar::Real(terms.multiply(ratio, ratio)))
    });
    let total = sum(arithmetic, ty, squares)?.real()?;
    let root = arithmetic.sqrt(total);
    Some(Scalar::Real(arithmetic.multiply(scale, root)))
}

/// The first or last greatest or least element. A NaN is that only among NaNs.
fn extreme<'v>(name: &str, values: &Selected<'v>, back: bool) -> Option<(usize, &'v Scalar)> {
    let wanted = if name.starts_with("max") { Ordering::Greater } else { Ordering::Less };
    let is_nan = |value: &Scalar| value.real().is_some_and(Real::is_nan);
    values.iter().copied().reduce(|best, next| match compare(next.1, best.1) {
        Some(order) if order == wanted || (back && order.is_eq()) => next,
        None if is_nan(best.1) && (back || !is_nan(next.1)) => next,
        _ => best,
    })
}

/// MAXVAL or MINVAL of no elements.
fn limit(name: &str, ty: &Type) -> Option<Scalar> {
    let (is_least, huge) = (name == "maxval", Format::of(ty.kind()).huge());
    Some(match ty {
        Type::Real(_) => Scalar::Real(if is_least { huge.negated() } else { huge }),
        Type::Character(kind, length) => {
            let code = if is_least { 0 } else { mask(*kind) as u32 };
            Scalar::Character(vec![code; element_count(&[length.constant()?])?].into())
        }
        _ => Scalar::from_bits(if is_least { !largest(ty) } else { largest(ty) }, ty),
    })
}

fn locate(it: &Invocation) -> Option<Expr> {
    let (array, back) = (it.arg(0)?, it.flag("back", false).to_bool()?);
    let position = |values: &Selected| {
        let found = match it.named("value") {
            None => extreme(it.name, values, back),
            Some(wanted) => {
                let (own, other) = (array.ty.as_ref()?, wanted.ty.as_ref()?);
                let common = intrinsics::promoted(own, other).filter(|ty| ty.category().is_numeric());
                let widened = |value: &Scalar, from: &Type| match &common {
                    Some(common) => conversion::scalar(it.cx, value, from.kind(), common, it.loc),
                    None => Some(value.clone()),
                };
                let wanted = widened(wanted.to_scalar()?, other)?;
                let mut equal = values.iter().copied().filter(|(_, value)| {
                    widened(value, own).and_then(|value| compare(&value, &wanted)) == Some(Ordering::Equal)
                });
                if back { equal.next_back() } else { equal.next() }
            }
        };
        Some(Scalar::Integer(found.map_or(0, |(index, _)| index as i128 + 1)))
    };
    let found = reduce(it, position)?;
    if it.named("dim").is_some() {
        return Some(found);
    }
    let mut rest = Some(found.to_i64()? - 1).filter(|&offset| offset >= 0);
    let subscript = |extent: i64| {
        let subscript = rest.map_or(0, |rest| rest % extent + 1);
        rest = rest.map(|rest| rest / extent);
        Scalar::from_bits(subscript as u128, it.ty)
    };
    Some(Expr::vector(array.shape.constant()?.into_iter().map(subscript).collect(), it.ty.clone()))
}

fn multiply(it: &Invocation, arithmetic: &mut Arithmetic) -> Option<Expr> {
    let [left, right] = [it.arg(0)?, it.arg(1)?].map(|operand| convert(it.cx, operand.clone(), it.ty, it.loc));
    let (inner, other) = ((*left.shape.extents.last()?)?, (*right.shape.extents.first()?)?);
    if inner != other {
        match it.name {
            "matmul" => error!(
                it.cx,
                it.loc,
                "Arguments to MATMUL have distinct extents {inner} and {other} on their last and first dimensions"
            ),
            _ => error!(it.cx, it.loc, "Vector arguments to DOT_PRODUCT have distinct extents {inner} and {other}"),
        };
        return None;
    }
    let rows = if left.rank() == 2 { left.shape.extents[0]? as usize } else { 1 };
    let (extents, inner) = (it.shape.constant()?, inner as usize);
    let (left, right, count) = (left.constant()?, right.constant()?, element_count(&extents)?);
    if count.saturating_mul(inner) > 4 * MAX_ELEMENTS as usize {
        return it.cx.give_up(Limit::ConstantSize, it.loc);
    }
    let mut products = Arithmetic::new(it.ty.kind());
    let element = |offset: usize| {
        let term = |index: usize| {
            let factor = match left.at(offset % rows + index * rows) {
                Scalar::Complex(re, im) if it.name == "dot_product" => &Scalar::Complex(*re, im.negated()),
                factor => factor,
            };
            let other = right.at(index + offset / rows * inner);
            if it.name == "dot_product" && it.ty.category().is_numeric() {
                super::operators::binary(it.cx, Operator::Multiply, factor, other, it.ty, it.loc)
            } else {
                apply(&mut products, Operator::Multiply, factor, other)
            }
        };
        sum(arithmetic, it.ty, (0..inner).map(term))
    };
    let elements = (0..count).map(element).collect::<Option<_>>()?;
    arithmetic.status |= products.status;
    Some(Expr::array(elements, it.ty.clone(), &extents))
}
