//! The numeric, conversion and floating-point manipulation functions.

use std::cmp::Ordering;

use rustc_apfloat::Round;

use super::invocation::Invocation;
use super::operators::{apply, binary, compare};
use super::{conversion, convert, elementwise};
use crate::constant::{Arithmetic, Format, Real, Scalar, Status, mask, padded, wrap};
use crate::*;

/// The checks of constant arguments that hold whatever the others are. It folds nothing.
pub(super) fn check(it: &Invocation) -> Option<Expr> {
    let (cx, second) = (it.cx, it.arg(1)?.to_scalar()?);
    let is_zero = second.integer() == Some(0) || second.real().is_some_and(Real::is_zero);
    match it.name {
        "mod" | "modulo" if is_zero => {
            let name = if matches!(it.ty, Type::Unsigned(_)) { it.name.to_owned() } else { it.name.to_uppercase() };
            warn!(cx, "folding-avoids-runtime-crash", it.loc, "{name}: P argument is zero");
        }
        "nearest" if is_zero || second.real()?.is_nan() => {
            warn!(
                cx,
                "folding-value-checks",
                it.loc,
                "NEAREST: S argument is {}",
                if is_zero { "zero" } else { "NaN" }
            );
        }
        _ => {}
    }
    None
}

pub(super) fn fold(it: &Invocation) -> Option<Expr> {
    check(it);
    [converted, rounded, computed, decomposed, neighbour, classified].iter().find_map(|family| family(it))
}

fn warn_of_overflow(it: &Invocation, what: &str) {
    warn!(it.cx, "folding-exception", it.loc, "{what} intrinsic folding overflow");
}

fn converted(it: &Invocation) -> Option<Expr> {
    let kind = it.ty.kind();
    if !matches!(it.name, "int" | "int2" | "int8" | "uint" | "logical" | "dble" | "real" | "cmplx" | "dcmplx") {
        return None;
    } else if let (Kind::Boz(bits), Type::Real(_) | Type::Complex(_)) = (&it.arg(0)?.kind, it.ty)
        && bits & !mask(if kind == 3 { 2 } else { kind }) != 0
    {
        warn!(
            it.cx,
            "folding-value-checks", it.loc, "Nonzero bits truncated from BOZ literal constant in REAL intrinsic"
        );
    }
    let Some(im) = it.named("y") else {
        return elementwise([&it.converted(0)?], it.ty, |[value]| Some(value.clone()));
    };
    let [re, im] = [it.arg(0)?, im].map(|part| convert(it.cx, part.clone(), &Type::Real(kind), it.loc));
    elementwise([&re, &im], it.ty, |[re, im]| Some(Scalar::Complex(re.real()?, im.real()?)))
}

/// To a whole number.
fn rounded(it: &Invocation) -> Option<Expr> {
    let kind = it.ty.kind();
    let round = match it.name {
        "aint" => Round::TowardZero,
        "anint" | "nint" => Round::NearestTiesToAway,
        "ceiling" => Round::TowardPositive,
        "floor" => Round::TowardNegative,
        _ => return None,
    };
    let argument = if it.ty.category() == Category::Real { it.converted(0)? } else { it.arg(0)?.clone() };
    elementwise([&argument], it.ty, |[value]| {
        let whole = value.real()?.whole(round);
        let integer = (it.ty.category() == Category::Integer).then(|| whole.to_integer(8 * usize::from(kind)));
        if !whole.is_nan() && (!whole.is_finite() || integer == Some(None)) {
            warn_of_overflow(it, it.name);
        }
        Some(
            integer.map_or(Scalar::Real(whole), |it| Scalar::Integer(it.unwrap_or(conversion::saturated(whole, kind)))),
        )
    })
}

fn computed(it: &Invocation) -> Option<Expr> {
    let mut arithmetic = Arithmetic::new(it.ty.kind());
    let both = || Some([it.converted(0)?, it.converted(1)?]);
    let result = match it.name {
        "aimag" | "conjg" => it.map(|[value]| match *value {
            Scalar::Complex(_, im) if it.name == "aimag" => Some(Scalar::Real(im)),
            Scalar::Complex(re, im) => Some(Scalar::Complex(re, im.negated())),
            _ => None,
        }),
        "abs" => it.map(|[value]| match *value {
            Scalar::Integer(value) => Some(with_sign(it, value, false)),
            Scalar::Real(value) => Some(Scalar::Real(value.abs())),
            Scalar::Complex(re, im) => Some(Scalar::Real(arithmetic.hypot(re, im))),
            _ => Some(value.clone()),
        }),
        "sign" => it.map(|[value, sign]| match *value {
            Scalar::Integer(value) => Some(with_sign(it, value, sign.integer()? < 0)),
            _ => Some(Scalar::Real(value.real()?.with_sign_of(sign.real()?))),
        }),
        "dim" => elementwise(both()?.each_ref(), it.ty, |[x, y]| match compare(x, y) {
            Some(Ordering::Less | Ordering::Equal) => Scalar::zero(it.ty),
            _ => apply(&mut arithmetic, Operator::Subtract, x, y),
        }),
        "dprod" => {
            elementwise(both()?.each_ref(), it.ty, |[x, y]| binary(it.cx, Operator::Multiply, x, y, it.ty, it.loc))
        }
        "hypot" => it.map(|[x, y]| Some(Scalar::Real(arithmetic.hypot(x.real()?, y.real()?)))),
        "sqrt" if it.ty.category() == Category::Real => it.map_real(|value| {
            if value.compare(Real::ZERO) == Some(Ordering::Less) {
                warn!(it.cx, "folding-value-checks", it.loc, "Invalid argument to SQRT()");
            }
            arithmetic.sqrt(value)
        }),
        "max" | "min" => extremum(it),
        "merge" => it.map(|[yes, no, mask]| Some(if mask.logical()? { yes } else { no }.clone())),
        "mod" | "modulo" => elementwise(both()?.each_ref(), it.ty, |[a, p]| remainder(it, a, p)),
        _ => None,
    };
    if arithmetic.status.contains(Status::OVERFLOW) {
        warn_of_overflow(it, &if it.name == "abs" { "complex ABS".into() } else { it.name.to_uppercase() });
    }
    result
}

/// By the model of 16.4, into a fraction and an exponent.
fn decomposed(it: &Invocation) -> Option<Expr> {
    let kind = it.ty.kind();
    match it.name {
        "exponent" => {
            let huge = conversion::saturated(Real::ONE, kind);
            it.map(|[x]| x.real().map(|x| Scalar::Integer(if x.is_finite() { x.exponent().into() } else { huge })))
        }
        "fraction" => it.map_real(fraction),
        "rrspacing" => it.map_real(|x| fraction(x).abs().scaled(Format::of(kind).digits)),
        "spacing" => {
            let format = Format::of(kind);
            it.map_real(|x| match x {
                _ if !x.is_finite() => Real::NAN,
                _ if x.is_zero() => format.tiny(),
                _ => Real::ONE.scaled((x.exponent() - format.digits).max(format.min_exponent() - 1)),
            })
        }
        "scale" | "set_exponent" => it.map(|[x, power]| {
            let x = if it.name == "scale" { x.real()? } else { fraction(x.real()?) };
            let scaled = Arithmetic::new(kind).round(x.scaled(power.integer()?.clamp(-100_000, 100_000) as i32));
            if it.name == "scale" && x.is_finite() && !scaled.is_finite() {
                warn_of_overflow(it, "SCALE/IEEE_SCALB");
            }
            Some(Scalar::Real(scaled))
        }),
        _ => None,
    }
}

/// The next value in a direction.
fn neighbour(it: &Invocation) -> Option<Expr> {
    let (cx, loc, kind) = (it.cx, it.loc, it.ty.kind());
    match it.name {
        "nearest" => it.map(|[x, direction]| {
            if x.real()?.is_nan() {
                warn!(cx, "folding-exception", loc, "NEAREST intrinsic folding: bad argument");
            }
            Some(Scalar::Real(x.real()?.next(!direction.real()?.is_negative() || direction.real()?.is_nan(), kind)))
        }),
        "ieee_next_up" | "ieee_next_down" => it.map_real(|x| {
            if x.is_nan() {
                warn!(cx, "folding-exception", loc, "{} intrinsic folding: argument is NaN", it.name.to_uppercase());
            }
            x.next(it.name == "ieee_next_up", kind)
        }),
        "ieee_next_after" => it.map(|[x, y]| {
            Some(Scalar::Real(match compare(x, y) {
                Some(Ordering::Equal) => x.real()?,
                Some(order) => x.real()?.next(order.is_lt(), kind),
                None => {
                    warn!(
                        cx,
                        "folding-value-checks", loc, "IEEE_NEXT_AFTER intrinsic folding: arguments are unordered"
                    );
                    Real::NAN
                }
            }))
        }),
        _ => None,
    }
}

fn classified(it: &Invocation) -> Option<Expr> {
    match it.name {
        "isnan" | "ieee_is_nan" => test_real(it, Real::is_nan),
        "ieee_is_negative" => test_real(it, |x| x.is_negative() && !x.is_nan()),
        "ieee_is_normal" => {
            let tiny = Format::of(it.kind_of(0)?).tiny();
            test_real(it, |x| x.is_zero() || (x.is_finite() && x.abs().compare(tiny) != Some(Ordering::Less)))
        }
        "is_iostat_end" => it.map(|[status]| Some(Scalar::Logical(status.integer()? == -1))),
        "is_iostat_eor" => it.map(|[status]| Some(Scalar::Logical(status.integer()? == -2))),
        _ => None,
    }
}

fn test_real(it: &Invocation, test: impl Fn(Real) -> bool) -> Option<Expr> {
    it.map(|[x]| Some(Scalar::Logical(test(x.real()?))))
}

fn fraction(x: Real) -> Real {
    if x.is_finite() { x.scaled(-x.exponent()) } else { Real::NAN }
}

fn with_sign(it: &Invocation, value: i128, negative: bool) -> Scalar {
    let kind = it.ty.kind();
    let result = wrap(if (value < 0) == negative { value } else { value.wrapping_neg() } as u128, kind);
    if result < 0 && !negative {
        warn!(it.cx, "folding-exception", it.loc, "{}(integer(kind={kind})) folding overflowed", it.name);
    }
    Scalar::Integer(result)
}

fn extremum(it: &Invocation) -> Option<Expr> {
    let mut values = it.call.exprs().map(|value| convert(it.cx, value.clone(), it.ty, it.loc));
    let first = values.next()?;
    values.try_fold(first, |best, next| {
        elementwise([&best, &next], it.ty, |[best, next]| {
            // MAX keeps the first unless it is less, and MIN only if it is less or a NaN.
            let is_less = compare(best, next) == Some(Ordering::Less);
            let replaces = is_less == (it.name == "max") && !best.real().is_some_and(Real::is_nan);
            match (if replaces { next } else { best }, best.chars().zip(next.chars())) {
                (Scalar::Character(chars), Some((best, next))) => {
                    Some(Scalar::Character(padded(chars, best.len().max(next.len()) as i64)?))
                }
                (value, _) => Some(value.clone()),
            }
        })
    })
}

fn remainder(it: &Invocation, a: &Scalar, p: &Scalar) -> Option<Scalar> {
    let is_modulo = it.name == "modulo";
    if it.arg(1)?.rank() > 0 && compare(p, &Scalar::zero(it.ty)?) == Some(Ordering::Equal) {
        let message = match (it.ty, is_modulo) {
            (Type::Real(_), false) => "second argument to MOD must not be zero",
            (Type::Real(_), true) => "second argument to MODULO must not be zero",
            _ => "mod() by zero",
        };
        if !is_modulo || matches!(it.ty, Type::Real(_)) {
            warn!(it.cx, "folding-avoids-runtime-crash", it.loc, "{message}");
        }
    }
    Some(match (a, p) {
        (&Scalar::Integer(a), &Scalar::Integer(p)) => {
            if p == -1 && a == conversion::saturated(Real::ONE.negated(), it.ty.kind()) {
                let flag = if is_modulo { "folding-exception" } else { "folding-avoids-runtime-crash" };
                warn!(it.cx, flag, it.loc, "{}() folding overflowed", it.name);
            }
            let rest = a.checked_rem(p).unwrap_or(0);
            Scalar::Integer(if is_modulo && rest != 0 && (rest < 0) != (p < 0) { rest + p } else { rest })
        }
        (&Scalar::Unsigned(a), &Scalar::Unsigned(p)) => Scalar::Unsigned(a.checked_rem(p).unwrap_or(0)),
        (&Scalar::Real(a), &Scalar::Real(p)) => Scalar::Real(match a.remainder(p) {
            rest if is_modulo && rest.is_zero() => rest.with_sign_of(p),
            rest if is_modulo && rest.is_negative() != p.is_negative() => Arithmetic::new(it.ty.kind()).add(rest, p),
            rest => rest,
        }),
        _ => return None,
    })
}
