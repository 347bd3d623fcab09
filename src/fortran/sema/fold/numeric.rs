//! The numeric, conversion and floating-point manipulation functions.

use std::cmp::Ordering;

use rustc_apfloat::Round;

use super::invocation::Invocation;
use super::operators::{apply, compare};
use super::{conversion, convert, elementwise, report};
use crate::constant::{Arithmetic, Format, Real, Scalar, Status, mask, padded, wrap};
use crate::*;

/// The checks of constant arguments that hold whatever the others are. It folds nothing.
pub(super) fn check(it: &Invocation) -> Option<Expr> {
    let (cx, second) = (it.cx, it.arg(1)?.to_scalar()?);
    let is_zero = second.integer() == Some(0) || second.real().is_some_and(Real::is_zero);
    match it.name {
        "mod" | "modulo" if is_zero => {
            warn!(cx, "folding-avoids-runtime-crash", it.loc, "{}: P argument is zero", it.name.to_uppercase());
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
    let (cx, loc, kind) = (it.cx, it.loc, it.ty.kind());
    let mut arithmetic = Arithmetic::new(kind);
    let overflow = |what: &str| {
        warn!(cx, "folding-exception", loc, "{what} intrinsic folding overflow");
    };
    let (result, what) = match it.name {
        "int" | "int2" | "int8" | "uint" | "logical" | "dble" | "real" => {
            if let (Kind::Boz(bits), Type::Real(_)) = (&it.arg(0)?.kind, it.ty)
                && bits & !mask(if kind == 3 { 2 } else { kind }) != 0
            {
                warn!(
                    cx,
                    "folding-value-checks", loc, "Nonzero bits truncated from BOZ literal constant in REAL intrinsic"
                );
            }
            let value = it.converted(0)?;
            return elementwise([&value], it.ty, |[value]| Some(value.clone()));
        }
        "cmplx" | "dcmplx" => {
            let Some(im) = it.named("y") else {
                return elementwise([&it.converted(0)?], it.ty, |[value]| Some(value.clone()));
            };
            let [re, im] = [it.arg(0)?, im].map(|part| convert(cx, part.clone(), &Type::Real(kind), loc));
            return elementwise([&re, &im], it.ty, |[re, im]| Some(Scalar::Complex(re.real()?, im.real()?)));
        }
        "aimag" | "conjg" => {
            return it.map(|[value]| match *value {
                Scalar::Complex(_, im) if it.name == "aimag" => Some(Scalar::Real(im)),
                Scalar::Complex(re, im) => Some(Scalar::Complex(re, im.negated())),
                _ => None,
            });
        }
        "abs" => {
            let result = it.map(|[value]| match *value {
                Scalar::Integer(value) => Some(with_sign(it, value, false)),
                Scalar::Real(value) => Some(Scalar::Real(value.abs())),
                Scalar::Complex(re, im) => Some(Scalar::Real(arithmetic.norm(&[re, im]))),
                _ => Some(value.clone()),
            });
            (result, "complex ABS")
        }
        "sign" => {
            return it.map(|[value, sign]| match *value {
                Scalar::Integer(value) => Some(with_sign(it, value, sign.integer()? < 0)),
                _ => Some(Scalar::Real(value.real()?.with_sign_of(sign.real()?))),
            });
        }
        "aint" => return it.map_real(|value| arithmetic.round(value.whole(Round::TowardZero))),
        "anint" => return it.map_real(|value| arithmetic.round(value.whole(Round::NearestTiesToAway))),
        "ceiling" | "floor" | "nint" => {
            let round = match it.name {
                "ceiling" => Round::TowardPositive,
                "floor" => Round::TowardNegative,
                _ => Round::NearestTiesToAway,
            };
            return it.map(|[value]| {
                let whole = value.real()?.whole(round);
                Some(Scalar::Integer(whole.to_integer(8 * usize::from(kind)).unwrap_or_else(|| {
                    overflow(it.name);
                    conversion::saturated(whole, kind)
                })))
            });
        }
        "dim" => {
            let result = elementwise([&it.converted(0)?, &it.converted(1)?], it.ty, |[x, y]| match compare(x, y) {
                Some(Ordering::Less | Ordering::Equal) => Scalar::zero(it.ty),
                _ => apply(&mut arithmetic, Operator::Subtract, x, y),
            });
            (result, "DIM")
        }
        "dprod" => {
            let result = it.map(|[x, y]| apply(&mut arithmetic, Operator::Multiply, x, y));
            report(cx, arithmetic.status, format_args!("multiplication"), loc);
            return result;
        }
        "hypot" => (it.map(|[x, y]| Some(Scalar::Real(arithmetic.norm(&[x.real()?, y.real()?])))), "HYPOT"),
        "sqrt" if it.ty.category() == Category::Real => {
            return it.map_real(|value| {
                if value.compare(Real::ZERO) == Some(Ordering::Less) {
                    warn!(cx, "folding-value-checks", loc, "Invalid argument to SQRT()");
                }
                arithmetic.sqrt(value)
            });
        }
        "max" | "min" => return extremum(it),
        "merge" => return it.map(|[yes, no, mask]| Some(if mask.logical()? { yes } else { no }.clone())),
        "mod" | "modulo" => {
            return elementwise([&it.converted(0)?, &it.converted(1)?], it.ty, |[a, p]| remainder(it, a, p));
        }
        "exponent" => {
            let huge = conversion::saturated(Real::ONE, kind);
            return it
                .map(|[x]| x.real().map(|x| Scalar::Integer(if x.is_finite() { x.exponent().into() } else { huge })));
        }
        "fraction" => return it.map_real(fraction),
        "rrspacing" => return it.map_real(|x| fraction(x).abs().scaled(Format::of(kind).digits)),
        "spacing" => {
            let format = Format::of(kind);
            return it.map_real(|x| match x {
                _ if !x.is_finite() => Real::NAN,
                _ if x.is_zero() => format.tiny(),
                _ => Real::ONE.scaled((x.exponent() - format.digits).max(format.min_exponent() - 1)),
            });
        }
        "scale" | "set_exponent" => {
            let result = it.map(|[x, power]| {
                let x = if it.name == "scale" { x.real()? } else { fraction(x.real()?) };
                let scaled = x.scaled(power.integer()?.clamp(-100_000, 100_000) as i32);
                if x.is_finite() && !scaled.is_finite() {
                    arithmetic.status |= Status::OVERFLOW;
                }
                Some(Scalar::Real(arithmetic.round(scaled)))
            });
            (result, "SCALE/IEEE_SCALB")
        }
        "nearest" => {
            return it.map(|[x, direction]| {
                if x.real()?.is_nan() {
                    warn!(cx, "folding-exception", loc, "NEAREST intrinsic folding: bad argument");
                }
                Some(Scalar::Real(x.real()?.next(!direction.real()?.is_negative() || direction.real()?.is_nan(), kind)))
            });
        }
        "ieee_next_up" | "ieee_next_down" => {
            return it.map_real(|x| {
                if x.is_nan() {
                    warn!(
                        cx,
                        "folding-exception",
                        loc,
                        "{} intrinsic folding: argument is NaN",
                        it.name.to_uppercase()
                    );
                }
                x.next(it.name == "ieee_next_up", kind)
            });
        }
        "ieee_next_after" => {
            return it.map(|[x, y]| {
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
            });
        }
        "isnan" | "ieee_is_nan" => return test_real(it, Real::is_nan),
        "ieee_is_negative" => return test_real(it, |x| x.is_negative() && !x.is_nan()),
        "ieee_is_normal" => {
            let tiny = Format::of(it.kind_of(0)?).tiny();
            return test_real(it, |x| x.is_zero() || (x.is_finite() && x.abs().compare(tiny) != Some(Ordering::Less)));
        }
        "is_iostat_end" => return it.map(|[status]| Some(Scalar::Logical(status.integer()? == -1))),
        "is_iostat_eor" => return it.map(|[status]| Some(Scalar::Logical(status.integer()? == -2))),
        _ => return None,
    };
    if arithmetic.status.contains(Status::OVERFLOW) {
        overflow(what);
    }
    result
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
    let wanted = if it.name == "max" { Ordering::Greater } else { Ordering::Less };
    let mut values = it.call.exprs().map(|value| convert(it.cx, value.clone(), it.ty, it.loc));
    let first = values.next()?;
    values.try_fold(first, |best, next| {
        elementwise([&best, &next], it.ty, |[best, next]| {
            let replaces = compare(next, best) == Some(wanted);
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
