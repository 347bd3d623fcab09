//! The intrinsic operations.

use std::cmp::Ordering;

use fastlit_fortran_syntax::Loc;

use super::{elementwise, math, report};
use crate::constant::{Arithmetic, MAX_ELEMENTS, Real, Scalar, Status, mask, wrap};
use crate::*;

pub(super) fn fold(cx: &Context, expr: &Expr, loc: Loc) -> Option<Expr> {
    let ty = expr.ty.as_ref()?;
    match &expr.kind {
        Kind::Not(operand) => elementwise([operand], ty, |[value]| Some(Scalar::Logical(!value.logical()?))),
        Kind::Negate(operand) => elementwise([operand], ty, |[value]| negate(cx, value, ty, loc)),
        Kind::Binary(operator, left, right) => {
            let folded = elementwise([left, right], ty, |[left, right]| binary(cx, *operator, left, right, ty, loc));
            folded.or_else(|| (*operator == Operator::Multiply).then(|| product(cx, left, right))?)
        }
        Kind::Complex(re, im) => {
            let value = elementwise([re, im], ty, |[re, im]| Some(Scalar::Complex(re.real()?, im.real()?)))?;
            Some(value.marked_rounded(re.is_rounded_literal() || im.is_rounded_literal()))
        }
        _ => None,
    }
}

/// An integer times a constant, which flang writes first. Times 0, 1 or -1, it counts as constant or as the other operand.
fn product(cx: &Context, left: &Expr, right: &Expr) -> Option<Expr> {
    let (factor, other) = if left.constant().is_some() { (left, right) } else { (right, left) };
    let like_other = |kind| Expr::new(kind, other.ty.clone(), other.shape.clone());
    match factor.to_i64().filter(|_| factor.ty == other.ty && other.category() == Some(Category::Integer))? {
        0 if other.rank() == 0 => Some(factor.clone()),
        1 if cx.is_variable(other) => Some(like_other(Kind::Parenthesized(other.clone()))),
        1 => Some(other.clone()),
        -1 => Some(like_other(Kind::Negate(other.clone()))),
        _ if left.constant().is_none() => {
            Some(like_other(Kind::Binary(Operator::Multiply, right.clone(), left.clone())))
        }
        _ => None,
    }
}

fn negate(cx: &Context, value: &Scalar, ty: &Type, loc: Loc) -> Option<Scalar> {
    Some(match *value {
        Scalar::Integer(value) => {
            let result = wrap(value.wrapping_neg() as u128, ty.kind());
            if result == value && value != 0 {
                warn!(cx, "folding-exception", loc, "INTEGER({}) negation overflowed", ty.kind());
            }
            Scalar::Integer(result)
        }
        Scalar::Unsigned(value) => Scalar::from_bits(value.wrapping_neg(), ty),
        Scalar::Real(value) => Scalar::Real(value.negated()),
        Scalar::Complex(re, im) => Scalar::Complex(re.negated(), im.negated()),
        _ => return None,
    })
}

/// The order of two values of one type. Unequal complex values and NaNs have none.
pub fn compare(left: &Scalar, right: &Scalar) -> Option<Ordering> {
    match (left, right) {
        (Scalar::Integer(left), Scalar::Integer(right)) => Some(left.cmp(right)),
        (Scalar::Unsigned(left), Scalar::Unsigned(right)) => Some(left.cmp(right)),
        _ if let Some((left, right)) = left.logical().zip(right.logical()) => Some(left.cmp(&right)),
        (Scalar::Real(left), Scalar::Real(right)) => left.compare(*right),
        (Scalar::Complex(a, b), Scalar::Complex(c, d)) => {
            a.compare(*c).filter(|re| re.is_eq()).and(b.compare(*d).filter(|im| im.is_eq()))
        }
        (Scalar::Character(left), Scalar::Character(right)) => {
            let at = |chars: &[u32], index: usize| chars.get(index).copied().unwrap_or(b' '.into());
            let mut orders = (0..left.len().max(right.len())).map(|index| at(left, index).cmp(&at(right, index)));
            Some(orders.find(|order| order.is_ne()).unwrap_or(Ordering::Equal))
        }
        _ => None,
    }
}

pub(super) fn relation(operator: Operator, order: Option<Ordering>) -> bool {
    order.map_or(
        operator == Operator::Ne,
        match operator {
            Operator::Lt => Ordering::is_lt,
            Operator::Le => Ordering::is_le,
            Operator::Eq => Ordering::is_eq,
            Operator::Ge => Ordering::is_ge,
            Operator::Gt => Ordering::is_gt,
            _ => Ordering::is_ne,
        },
    )
}

pub(super) fn binary(
    cx: &Context,
    operator: Operator,
    left: &Scalar,
    right: &Scalar,
    ty: &Type,
    loc: Loc,
) -> Option<Scalar> {
    if operator.is_relational() {
        return Some(Scalar::Logical(relation(operator, compare(left, right))));
    }
    let kind = ty.kind();
    let is_zero = |value: &Scalar| Scalar::zero(ty).is_some_and(|zero| compare(value, &zero) == Some(Ordering::Equal));
    match (operator, left, right) {
        (Operator::Concat, ..) => {
            let (left, right) = (left.chars()?, right.chars()?);
            return (left.len() + right.len() <= MAX_ELEMENTS as usize)
                .then(|| Scalar::Character([left, right].concat().into()));
        }
        (Operator::Divide, _, Scalar::Integer(0) | Scalar::Unsigned(0)) => {
            cx.memo.has_division_by_zero.set(true);
            warn!(cx, "folding-exception", loc, "{}({kind}) division by zero", ty.category());
            return None;
        }
        (Operator::Power, Scalar::Integer(0), Scalar::Integer(..0)) => {
            warn!(cx, "folding-exception", loc, "INTEGER({kind}) zero to negative power");
            return Some(Scalar::Integer((mask(kind) >> 1) as i128));
        }
        (Operator::Power, Scalar::Integer(0), Scalar::Integer(0)) => {
            warn!(cx, "folding-exception", loc, "INTEGER({kind}) 0**0 is not defined");
        }
        (Operator::Power, _, Scalar::Integer(_)) => {}
        (Operator::Power, Scalar::Real(_) | Scalar::Complex(..), _) => {
            if is_zero(left) && is_zero(right) {
                warn!(cx, "folding-exception", loc, "REAL/COMPLEX 0**0 is not defined");
                return None;
            }
            return math::power(cx, left, right, kind, loc);
        }
        _ => {}
    }
    let mut arithmetic = Arithmetic::new(kind);
    let result = apply(&mut arithmetic, operator, left, right)?;
    if !arithmetic.status.is_empty() {
        report_operation(cx, arithmetic.status, operator, ty, loc);
    }
    Some(result)
}

/// Warns of what an operation that `apply` computes has raised.
fn report_operation(cx: &Context, status: Status, operator: Operator, ty: &Type, loc: Loc) {
    let name = ["power", "multiplication", "division", "addition", "subtraction"][operator as usize];
    match ty {
        Type::Integer(kind) => drop(warn!(cx, "folding-exception", loc, "INTEGER({kind}) {name} overflowed")),
        _ if operator == Operator::Power => report(cx, status, format_args!("power with INTEGER exponent"), loc),
        _ => report(cx, status, format_args!("{name}"), loc),
    }
}

/// A numeric or logical operation. Integer overflow raises the overflow exception too.
pub(super) fn apply(arithmetic: &mut Arithmetic, operator: Operator, left: &Scalar, right: &Scalar) -> Option<Scalar> {
    use Operator::*;
    let kind = arithmetic.kind;
    Some(match (left, right) {
        _ if let Some((left, right)) = left.logical().zip(right.logical()) => Scalar::Logical(match operator {
            And | Multiply => left && right,
            Or | Add => left || right,
            Eqv => left == right,
            _ => left != right,
        }),
        (&Scalar::Integer(left), &Scalar::Integer(right)) => on_integers(arithmetic, operator, left, right)?,
        (&Scalar::Unsigned(left), &Scalar::Unsigned(right)) => {
            let result = match operator {
                Add => left.wrapping_add(right),
                Subtract => left.wrapping_sub(right),
                Multiply => left.wrapping_mul(right),
                Divide => left.checked_div(right)?,
                _ => left.wrapping_pow(right.try_into().ok()?),
            };
            Scalar::Unsigned(result & mask(kind))
        }
        (&Scalar::Real(left), &Scalar::Real(right)) => Scalar::Real(match operator {
            Add => arithmetic.add(left, right),
            Subtract => arithmetic.subtract(left, right),
            Multiply => arithmetic.multiply(left, right),
            Divide => arithmetic.divide(left, right),
            _ => return None,
        }),
        (&Scalar::Complex(a, b), &Scalar::Complex(c, d)) => match operator {
            Add => Scalar::Complex(arithmetic.add(a, c), arithmetic.add(b, d)),
            Subtract => Scalar::Complex(arithmetic.subtract(a, c), arithmetic.subtract(b, d)),
            Multiply => {
                let (re, im) = complex_product(arithmetic, (a, b), (c, d));
                Scalar::Complex(re, im)
            }
            Divide => {
                let mut wide = Arithmetic::new(16);
                let (re, im) = complex_product(&mut wide, (a, b), (c, d.negated()));
                let (square, _) = complex_product(&mut wide, (c, d), (c, d.negated()));
                Scalar::Complex(arithmetic.divide(re, square), arithmetic.divide(im, square))
            }
            _ => return None,
        },
        (_, &Scalar::Integer(exponent)) if operator == Power => integer_power(arithmetic, left, exponent)?,
        _ => return None,
    })
}

fn on_integers(arithmetic: &mut Arithmetic, operator: Operator, left: i128, right: i128) -> Option<Scalar> {
    use Operator::*;
    let (exact, overflowed) = match operator {
        Add => left.overflowing_add(right),
        Subtract => left.overflowing_sub(right),
        Multiply => left.overflowing_mul(right),
        Divide if right != 0 => left.overflowing_div(right),
        Power if right < 0 => (if left.unsigned_abs() == 1 { left.pow((right & 1) as u32) } else { 0 }, false),
        Power => left.overflowing_pow(u32::try_from(right).unwrap_or(u32::MAX - 1 + (right & 1) as u32)),
        _ => return None,
    };
    let result = wrap(exact as u128, arithmetic.kind);
    if overflowed || result != exact {
        arithmetic.status |= Status::OVERFLOW;
    }
    Some(Scalar::Integer(result))
}

fn complex_product(arithmetic: &mut Arithmetic, (a, b): (Real, Real), (c, d): (Real, Real)) -> (Real, Real) {
    let [ac, bd, ad, bc] = [(a, c), (b, d), (a, d), (b, c)].map(|(x, y)| arithmetic.multiply(x, y));
    (arithmetic.subtract(ac, bd), arithmetic.add(ad, bc))
}

fn integer_power(arithmetic: &mut Arithmetic, base: &Scalar, exponent: i128) -> Option<Scalar> {
    let (mut result, is_invalid) = match *base {
        Scalar::Real(value) => (Scalar::Real(Real::ONE), value.is_zero() || !value.is_finite()),
        Scalar::Complex(re, im) => (Scalar::Complex(Real::ONE, Real::ZERO), re.is_zero() && im.is_zero()),
        _ => return None,
    };
    if base.real().is_some_and(Real::is_nan) {
        arithmetic.status |= Status::INVALID_OP;
        return Some(base.clone());
    } else if exponent == 0 && is_invalid {
        arithmetic.status |= Status::INVALID_OP;
    }
    let operator = if exponent < 0 { Operator::Divide } else { Operator::Multiply };
    let (mut square, mut remaining) = (base.clone(), exponent.unsigned_abs());
    while remaining != 0 {
        if remaining & 1 == 1 {
            result = apply(arithmetic, operator, &result, &square)?;
        }
        remaining >>= 1;
        if remaining != 0 {
            square = apply(arithmetic, Operator::Multiply, &square, &square)?;
        }
    }
    Some(result)
}
