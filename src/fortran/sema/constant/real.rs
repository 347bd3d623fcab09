//! Real numbers of every kind, with IEEE rounding and exceptions.

use std::cmp::Ordering;

pub use rustc_apfloat::Status;
use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert, Round, StatusAnd};

/// A value of any kind, held in the widest, which contains all the others. Equality is of the bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Real(u128);

/// The model numbers of a real kind (16.4).
#[derive(Clone, Copy)]
pub struct Format {
    pub digits: i32,
    pub max_exponent: i32,
    pub precision: i32,
    pub range: i32,
}

impl Format {
    pub fn of(kind: u8) -> Format {
        let (digits, max_exponent, precision, range) = match kind {
            2 => (11, 16, 3, 4),
            3 => (8, 128, 2, 37),
            4 => (24, 128, 6, 37),
            8 => (53, 1024, 15, 307),
            10 => (64, 16384, 18, 4931),
            _ => (113, 16384, 33, 4931),
        };
        Format { digits, max_exponent, precision, range }
    }

    pub fn min_exponent(self) -> i32 {
        3 - self.max_exponent
    }

    pub fn epsilon(self) -> Real {
        Real::ONE.scaled(1 - self.digits)
    }

    pub fn tiny(self) -> Real {
        Real::ONE.scaled(self.min_exponent() - 1)
    }

    pub fn huge(self) -> Real {
        Real::of((Real::ONE.scaled(1).quad() - self.epsilon().quad()).value).scaled(self.max_exponent - 1)
    }
}

/// Evaluates `$body` with `$float` as the type of a kind.
macro_rules! with_format {
    ($kind:expr, $float:ident => $body:expr) => {
        with_format!($kind, $float => $body; 2 Half, 3 BFloat, 4 Single, 8 Double, 10 X87DoubleExtended, _ Quad)
    };
    ($kind:expr, $float:ident => $body:expr; $($case:tt $format:ident),*) => {
        match $kind {
            $($case => {
                type $float = $format;
                $body
            })*
        }
    };
}

fn widen(value: impl FloatConvert<Quad>) -> Real {
    Real::of(value.convert(&mut false).value)
}

impl Real {
    pub const ZERO: Real = Real(0);
    pub const ONE: Real = Real(0x3fff << 112);
    pub const INFINITY: Real = Real(0x7fff << 112);
    pub const NAN: Real = Real(0xffff << 111);
    const SIGN: u128 = 1 << 127;

    fn of(value: Quad) -> Real {
        Real(value.to_bits())
    }

    fn quad(self) -> Quad {
        Quad::from_bits(self.0)
    }

    fn narrow<F: Float>(self) -> StatusAnd<F>
    where
        Quad: FloatConvert<F>,
    {
        self.quad().convert(&mut false)
    }

    pub fn from_f64(value: f64) -> Real {
        widen(Double::from_bits(value.to_bits().into()))
    }

    pub fn to_f64(self) -> f64 {
        f64::from_bits(self.to_bits(8) as u64)
    }

    pub fn from_bits(bits: u128, kind: u8) -> Real {
        with_format!(kind, F => widen(F::from_bits(bits & (u128::MAX >> (128 - F::BITS)))))
    }

    pub fn to_bits(self, kind: u8) -> u128 {
        with_format!(kind, F => self.narrow::<F>().value.to_bits())
    }

    /// The neighbouring value of a kind.
    pub fn next(self, upward: bool, kind: u8) -> Real {
        if upward {
            with_format!(kind, F => widen(self.narrow::<F>().value.next_up().value))
        } else {
            self.negated().next(true, kind).negated()
        }
    }

    pub fn is_zero(self) -> bool {
        self.abs() == Real::ZERO
    }

    pub fn is_nan(self) -> bool {
        self.abs().0 > Real::INFINITY.0
    }

    pub fn is_finite(self) -> bool {
        self.abs().0 < Real::INFINITY.0
    }

    /// Whether the sign bit is set.
    pub fn is_negative(self) -> bool {
        self.0 & Real::SIGN != 0
    }

    pub fn abs(self) -> Real {
        Real(self.0 & !Real::SIGN)
    }

    pub fn negated(self) -> Real {
        Real(self.0 ^ Real::SIGN)
    }

    pub fn with_sign_of(self, other: Real) -> Real {
        Real(self.abs().0 | other.0 & Real::SIGN)
    }

    pub fn compare(self, other: Real) -> Option<Ordering> {
        self.quad().partial_cmp(&other.quad())
    }

    /// Times a power of two, not yet rounded to a kind.
    pub fn scaled(self, power: i32) -> Real {
        Real::of(self.quad().scalbn(power))
    }

    /// EXPONENT of a finite value.
    pub fn exponent(self) -> i32 {
        if self.is_zero() { 0 } else { self.quad().ilogb().saturating_add(1) }
    }

    pub fn whole(self, round: Round) -> Real {
        Real::of(self.quad().round_to_integral(round).value)
    }

    /// The truncated value, if an integer of this many bits holds it.
    pub fn to_integer(self, bits: usize) -> Option<i128> {
        let result = self.quad().to_i128(bits);
        (!result.status.contains(Status::INVALID_OP)).then_some(result.value)
    }

    pub fn to_unsigned(self, bits: usize) -> Option<u128> {
        let result = self.quad().to_u128(bits);
        (!result.status.contains(Status::INVALID_OP)).then_some(result.value)
    }

    /// MOD, which is exact.
    pub fn remainder(self, divisor: Real) -> Real {
        Real::of(self.quad().c_fmod(divisor.quad()).value)
    }
}

/// Operations in one kind, and the exceptions that they have raised.
pub struct Arithmetic {
    pub kind: u8,
    pub status: Status,
}

impl Arithmetic {
    pub fn new(kind: u8) -> Arithmetic {
        Arithmetic { kind, status: Status::OK }
    }

    pub fn round(&mut self, value: Real) -> Real {
        if value.is_nan() {
            return value;
        }
        with_format!(self.kind, F => {
            let narrowed = value.narrow::<F>();
            self.status |= narrowed.status;
            widen(narrowed.value)
        })
    }

    fn finish(&mut self, result: StatusAnd<Quad>) -> Real {
        self.status |= result.status;
        self.round(Real::of(result.value))
    }

    pub fn parse(&mut self, text: &str) -> Real {
        let respelled;
        let mut text = text;
        if text.contains(['d', 'D', 'q', 'Q', ' ']) {
            respelled = text.replace(['d', 'D', 'q', 'Q'], "e").replace(' ', "");
            text = &respelled;
        }
        // The standard library reads the two common kinds far faster.
        match (self.kind, text.parse::<f64>()) {
            (8, Ok(double)) if double.is_normal() => return Real::from_f64(double),
            (4, Ok(double)) => {
                if let Some(single) = text.parse::<f32>().ok().filter(|single| single.is_normal()) {
                    self.status.set(Status::INEXACT, f64::from(single) != double);
                    return Real::from_f64(single.into());
                }
            }
            _ => {}
        }
        with_format!(self.kind, F => F::from_str_r(text, Round::NearestTiesToEven).map_or(Real::ZERO, |read| {
            self.status |= read.status;
            widen(read.value)
        }))
    }

    pub fn integer(&mut self, value: i128) -> Real {
        self.finish(Quad::from_i128(value))
    }

    pub fn unsigned(&mut self, value: u128) -> Real {
        self.finish(Quad::from_u128(value))
    }

    pub fn add(&mut self, left: Real, right: Real) -> Real {
        self.finish(left.quad() + right.quad())
    }

    pub fn subtract(&mut self, left: Real, right: Real) -> Real {
        self.finish(left.quad() - right.quad())
    }

    pub fn multiply(&mut self, left: Real, right: Real) -> Real {
        self.finish(left.quad() * right.quad())
    }

    pub fn divide(&mut self, left: Real, right: Real) -> Real {
        self.finish(left.quad() / right.quad())
    }

    pub fn sqrt(&mut self, value: Real) -> Real {
        if value.is_zero() || value.is_nan() || value == Real::INFINITY {
            return value;
        } else if value.is_negative() {
            return Real::NAN;
        }
        let half_exponent = value.exponent() / 2;
        let square = value.scaled(-2 * half_exponent);
        let mut wide = Arithmetic::new(16);
        let mut root = Real::from_f64(square.to_f64().sqrt());
        for _ in 0..2 {
            let quotient = wide.divide(square, root);
            root = wide.add(root, quotient).scaled(-1);
        }
        self.round(root.scaled(half_exponent))
    }

    /// Scaled by the greater, so that there is no needless overflow.
    pub fn hypot(&mut self, x: Real, y: Real) -> Real {
        let (x, y) = (x.abs(), y.abs());
        let (greater, less) = if x.compare(y) == Some(Ordering::Less) { (y, x) } else { (x, y) };
        if less.is_zero() || greater == Real::INFINITY && !less.is_nan() {
            return greater;
        }
        let mut inner = Arithmetic::new(self.kind);
        let ratio = inner.divide(less, greater);
        let square = inner.multiply(ratio, ratio);
        let sum = inner.add(square, Real::ONE);
        self.multiply(greater, inner.sqrt(sum))
    }
}
