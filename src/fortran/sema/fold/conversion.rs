//! Conversions between types, kinds and character lengths.

use fastlit_fortran_syntax::Loc;

use super::{elementwise, report};
use crate::constant::{Arithmetic, Real, Scalar, Status, mask, padded, wrap};
use crate::*;

/// The value converted to a type, and to its length if that is a constant.
pub fn convert(cx: &Context, expr: Expr, to: &Type, loc: Loc) -> Expr {
    let same = |from: &Type| {
        from.category() == to.category()
            && from.kind() == to.kind()
            && to.known_length().is_none_or(|length| from.known_length() == Some(length))
    };
    if expr.ty.as_ref().is_some_and(same) {
        return expr;
    }
    let shape = expr.shape.clone();
    fold(cx, &expr, to, loc).unwrap_or_else(|| Expr::new(Kind::Convert(expr), to.clone(), shape))
}

/// Warns where a default real literal lost digits that the wider type it goes to could have kept.
pub fn check_widening(cx: &Context, expr: &Expr, to: &Type, loc: Loc) {
    if let (Some(from), Type::Real(kind) | Type::Complex(kind)) = (&expr.ty, to)
        && expr.is_rounded_literal()
        && *kind > from.kind()
    {
        warn!(
            cx,
            "real-constant-widening",
            loc,
            "Default real literal in {}({kind}) context might need a kind suffix, as its rounded value {} is inexact",
            from.category(),
            cx.spell(expr)
        );
    }
}

pub(super) fn fold(cx: &Context, operand: &Expr, to: &Type, loc: Loc) -> Option<Expr> {
    if let Kind::Boz(bits) = operand.kind {
        let value = match *to {
            Type::Integer(_) | Type::Unsigned(_) => Scalar::from_bits(bits, to),
            Type::Real(kind) => Scalar::Real(Real::from_bits(bits, kind)),
            Type::Complex(kind) => Scalar::Complex(Real::from_bits(bits, kind), Real::ZERO),
            Type::Logical(_) => Scalar::Logical(bits != 0),
            _ => return None,
        };
        return Some(Expr::scalar(value, to.clone()));
    }
    operand.constant()?;
    let from = operand.ty.as_ref()?;
    let to = match (to.length(), from.known_length()) {
        (Some(length), Some(own)) => &Type::character(to.kind(), length.constant().unwrap_or(own)),
        _ => to,
    };
    elementwise([operand], to, |[value]| scalar(cx, value, from.kind(), to, loc))
}

/// Converts one value, whose own kind is `from`.
pub(super) fn scalar(cx: &Context, value: &Scalar, from: u8, to: &Type, loc: Loc) -> Option<Scalar> {
    let kind = to.kind();
    let to_real = |value: &Scalar| to_real(cx, value, from, kind, loc);
    Some(match (value, to) {
        (Scalar::Integer(_) | Scalar::Unsigned(_), Type::Integer(_)) => to_integer(cx, value, from, kind, loc)?,
        (Scalar::Integer(_) | Scalar::Unsigned(_), Type::Unsigned(_)) => {
            Scalar::from_bits(value.integer()? as u128, to)
        }
        (&(Scalar::Real(value) | Scalar::Complex(value, _)), Type::Unsigned(_)) => {
            Scalar::Unsigned(value.to_unsigned(8 * usize::from(kind)).unwrap_or(mask(kind)))
        }
        (&(Scalar::Real(value) | Scalar::Complex(value, _)), Type::Integer(_)) => {
            Scalar::Integer(value.to_integer(8 * usize::from(kind)).unwrap_or_else(|| {
                let problem = if value.is_nan() { ": invalid argument" } else { " overflowed" };
                warn!(cx, "folding-exception", loc, "REAL({from}) to INTEGER({kind}) conversion{problem}");
                saturated(value, kind)
            }))
        }
        (_, Type::Real(_)) => Scalar::Real(to_real(value)?),
        (&Scalar::Complex(_, im), Type::Complex(_)) => Scalar::Complex(to_real(value)?, to_real(&Scalar::Real(im))?),
        (_, Type::Complex(_)) => Scalar::Complex(to_real(value)?, Real::ZERO),
        (Scalar::Logical(_) | Scalar::OddLogical(_), Type::Logical(_)) => Scalar::Logical(value.logical()?),
        (&Scalar::OddLogical(bits), Type::Integer(_)) => Scalar::from_bits(bits as u128, to),
        (&Scalar::Logical(value), Type::Integer(_)) => Scalar::Integer(value.into()),
        (&Scalar::Integer(value), Type::Logical(_)) => Scalar::from_bits(value as u128, to),
        (Scalar::Character(chars), Type::Character(_, length)) => {
            Scalar::Character(padded(chars, length.constant().unwrap_or(chars.len() as i64))?)
        }
        _ => return None,
    })
}

fn to_integer(cx: &Context, value: &Scalar, from: u8, kind: u8, loc: Loc) -> Option<Scalar> {
    let (bits, is_unsigned) = (value.integer()?, matches!(value, Scalar::Unsigned(_)));
    let result = wrap(bits as u128, kind);
    if result != bits || is_unsigned && result < 0 {
        let value = if is_unsigned { format!("{}_U{from}", bits as u128) } else { format!("{bits}_{from}") };
        warn!(cx, "folding-exception", loc, "conversion of {value} to INTEGER({kind}) overflowed; result is {result}");
    }
    Some(Scalar::Integer(result))
}

fn to_real(cx: &Context, value: &Scalar, from: u8, kind: u8, loc: Loc) -> Option<Real> {
    let mut arithmetic = Arithmetic::new(kind);
    let (result, category) = match *value {
        Scalar::Integer(value) => (arithmetic.integer(value), "INTEGER"),
        Scalar::Unsigned(value) => (arithmetic.unsigned(value), "INTEGER"),
        Scalar::Real(value) | Scalar::Complex(value, _) => (arithmetic.round(value), "REAL"),
        _ => return None,
    };
    if result.is_nan() && from != kind {
        arithmetic.status |= Status::INVALID_OP;
    }
    report(cx, arithmetic.status, format_args!("{category}({from}) to REAL({kind}) conversion"), loc);
    Some(result)
}

/// The integer of a kind that is nearest to a value outside its range.
pub(super) fn saturated(value: Real, kind: u8) -> i128 {
    let huge = (mask(kind) >> 1) as i128;
    if value.is_negative() && !value.is_nan() { -huge - 1 } else { huge }
}
