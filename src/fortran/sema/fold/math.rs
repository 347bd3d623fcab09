//! The transcendental functions. They are computed in double precision, whatever the kind.

use crate::limit::{Limit, MAX_BESSEL_ORDER};
use std::f64::consts::PI;

use fastlit_fortran_syntax::Loc;
use num_complex::Complex64;

use super::invocation::Invocation;
use super::report;
use crate::constant::{Arithmetic, Real, Scalar, Status};
use crate::*;

/// Those of `f64` are the C library's, which flang folds with.
fn real_function(name: &str) -> Option<fn(f64) -> f64> {
    Some(match name {
        "acos" => f64::acos,
        "acosd" => |x| libm::acos(x).to_degrees(),
        "acosh" => libm::acosh,
        "acospi" => |x| libm::acos(x) / PI,
        "asin" => f64::asin,
        "asind" => |x| libm::asin(x).to_degrees(),
        "asinh" => libm::asinh,
        "asinpi" => |x| libm::asin(x) / PI,
        "atan" => f64::atan,
        "atand" => |x| libm::atan(x).to_degrees(),
        "atanh" => libm::atanh,
        "atanpi" => |x| libm::atan(x) / PI,
        "bessel_j0" => libm::j0,
        "bessel_j1" => libm::j1,
        "bessel_y0" => libm::y0,
        "bessel_y1" => libm::y1,
        "cos" => f64::cos,
        "cosd" => |x| libm::cos((x % 360.0).to_radians()),
        "cosh" => f64::cosh,
        "cospi" => |x| libm::cos(x % 2.0 * PI),
        "erf" => libm::erf,
        "erfc" => libm::erfc,
        "erfc_scaled" => erfc_scaled,
        "exp" => f64::exp,
        "gamma" => libm::tgamma,
        "log" => f64::ln,
        "log10" => f64::log10,
        "log_gamma" => libm::lgamma,
        "sin" => f64::sin,
        "sind" => |x| libm::sin((x % 360.0).to_radians()),
        "sinh" => f64::sinh,
        "sinpi" => |x| libm::sin(x % 2.0 * PI),
        "tan" => f64::tan,
        "tand" => |x| libm::tan((x % 180.0).to_radians()),
        "tanh" => f64::tanh,
        "tanpi" => |x| libm::tan(x % 1.0 * PI),
        _ => return None,
    })
}

fn complex_function(name: &str) -> Option<fn(Complex64) -> Complex64> {
    Some(match name {
        "acos" => |z| in_quadrant(z.acos(), 1.0, -z.im),
        "acosh" => |z| in_quadrant(z.acosh(), 1.0, z.im),
        "asin" => |z| in_quadrant(z.asin(), z.re, z.im),
        "asinh" => |z| in_quadrant(z.asinh(), z.re, z.im),
        "atan" => |z| in_quadrant(z.atan(), z.re, z.im),
        "atanh" => |z| in_quadrant(z.atanh(), z.re, z.im),
        "cos" => Complex64::cos,
        "cosh" => Complex64::cosh,
        "exp" => Complex64::exp,
        "log" => Complex64::ln,
        "sin" => Complex64::sin,
        "sinh" => Complex64::sinh,
        "sqrt" => Complex64::sqrt,
        "tan" => Complex64::tan,
        "tanh" => Complex64::tanh,
        _ => return None,
    })
}

/// On a branch cut, the sign of the argument's zero chooses the side.
fn in_quadrant(z: Complex64, re: f64, im: f64) -> Complex64 {
    Complex64::new(z.re.copysign(re), z.im.copysign(im))
}

fn erfc_scaled(x: f64) -> f64 {
    if x < 4.0 {
        return libm::exp(x * x) * libm::erfc(x);
    }
    // Laplace's continued fraction, where the factors above would lose digits and then overflow.
    (1..100).rev().fold(x, |tail, term| x + f64::from(term) / 2.0 / tail).recip() / PI.sqrt()
}

fn complex(value: &Scalar) -> Option<Complex64> {
    if let Scalar::Complex(re, im) = value { Some(Complex64::new(re.to_f64(), im.to_f64())) } else { None }
}

/// Rounds to a kind. A result that is not finite gets a warning, if it `warns`.
fn finish(cx: &Context, value: f64, warns: bool, kind: u8, loc: Loc) -> Real {
    let result = Arithmetic::new(kind).round(Real::from_f64(value));
    if warns && !result.is_finite() {
        let status = if result.is_nan() { Status::INVALID_OP } else { Status::OVERFLOW };
        report(cx, status, format_args!("evaluation of intrinsic function or operation"), loc);
    }
    result
}

fn finish_complex(cx: &Context, value: Complex64, was_finite: bool, kind: u8, loc: Loc) -> Scalar {
    Scalar::Complex(finish(cx, value.re, was_finite, kind, loc), finish(cx, value.im, was_finite, kind, loc))
}

pub(super) fn power(cx: &Context, base: &Scalar, exponent: &Scalar, kind: u8, loc: Loc) -> Option<Scalar> {
    if let (Some(base), Some(exponent)) = (base.real(), exponent.real()) {
        let was_finite = base.is_finite() && exponent.is_finite();
        return Some(Scalar::Real(finish(cx, base.to_f64().powf(exponent.to_f64()), was_finite, kind, loc)));
    }
    Some(finish_complex(cx, complex(base)?.powc(complex(exponent)?), true, kind, loc))
}

fn domain_error(name: &str, x: f64) -> Option<&'static str> {
    match name {
        "acos" | "asin" if x.abs() > 1.0 || x.is_nan() => Some("argument is out of range [-1., 1.]"),
        "log" | "log10" | "bessel_y0" | "bessel_y1" | "bessel_yn" if x <= 0.0 || x.is_nan() => {
            Some("argument 'x' must be strictly positive")
        }
        "gamma" | "log_gamma" if x <= 0.0 && x.fract() == 0.0 => {
            Some("argument must not be a negative integer or zero")
        }
        _ => None,
    }
}

pub(super) fn fold(it: &Invocation) -> Option<Expr> {
    let (cx, loc, kind, name) = (it.cx, it.loc, it.ty.kind(), it.name);
    let real = |result: f64, problem: Option<&str>| {
        if let Some(problem) = problem {
            warn_always!(cx, loc, "{problem}");
        }
        Some(Scalar::Real(finish(cx, result, problem.is_none(), kind, loc)))
    };
    let bessel = |order: i64, x: &Scalar| {
        if order.unsigned_abs() > MAX_BESSEL_ORDER {
            return cx.give_up(Limit::BesselOrder, loc);
        }
        let (order, x) = (order as i32, x.real()?.to_f64());
        real(if name == "bessel_jn" { libm::jn(order, x) } else { libm::yn(order, x) }, domain_error(name, x))
    };
    match name {
        "bessel_jn" | "bessel_yn" => match it.arg(2) {
            Some(x) => {
                let orders = it.arg(0)?.to_i64()?..=it.arg(1)?.to_i64()?;
                Some(Expr::vector(
                    orders.map(|order| bessel(order, x.to_scalar()?)).collect::<Option<_>>()?,
                    it.ty.clone(),
                ))
            }
            None => it.map(|[order, x]| bessel(order.to_i64()?, x)),
        },
        "atan" | "atan2" | "atand" | "atan2d" | "atanpi" | "atan2pi" if it.arg(1).is_some() => it.map(|[y, x]| {
            let (y, x) = (y.real()?.to_f64(), x.real()?.to_f64());
            let unit = if name.ends_with("pi") { PI } else { [1.0, PI / 180.0][usize::from(name.ends_with('d'))] };
            real(y.atan2(x) / unit, (x == 0.0 && y == 0.0).then_some("'x' and 'y' arguments must not be both zero"))
        }),
        _ if it.ty.category() == Category::Complex => fold_complex(it),
        _ => {
            let function = real_function(name)?;
            it.map(|[x]| {
                let x = x.real()?.to_f64();
                real(function(x), domain_error(name, x))
            })
        }
    }
}

fn fold_complex(it: &Invocation) -> Option<Expr> {
    let (cx, loc, kind, name) = (it.cx, it.loc, it.ty.kind(), it.name);
    let function = complex_function(name)?;
    it.map(|[z]| {
        let z = complex(z)?;
        let is_pole = name == "log" && z == Complex64::ZERO;
        if is_pole {
            warn_always!(cx, loc, "complex argument must be different from zero");
        }
        Some(finish_complex(cx, function(z), z.is_finite() && !is_pole, kind, loc))
    })
}
