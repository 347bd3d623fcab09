//! The values of constant expressions.

mod initial;
mod layout;
mod real;
mod spell;

use std::sync::Arc;

use fastlit_fortran_syntax::Loc;
pub use initial::DataRun;
pub use layout::Layout;
pub use real::{Arithmetic, Format, Real, Status};
pub use spell::{quoted, spell};

use crate::*;

/// No array of more distinct elements than this, and no longer string, is computed.
pub const MAX_ELEMENTS: i64 = 1 << 21;

#[derive(Clone, Debug, PartialEq)]
pub enum Scalar {
    Integer(i128),
    Unsigned(u128),
    Real(Real),
    Complex(Real, Real),
    Logical(bool),
    /// A LOGICAL whose bits are neither 0 nor 1, as TRANSFER may make one. It counts as true.
    OddLogical(i64),
    Character(Arc<[u32]>),
    /// A `Kind::Structure` whose components are constants, `NULL()` or initial targets.
    Derived(Expr),
}

/// A scalar or an array. Its type and shape are those of its `Expr`.
#[derive(Clone, Debug)]
pub struct Constant {
    values: Values,
    /// It is written with default real literals whose decimal values had to be rounded.
    is_rounded: bool,
    /// It is written in parentheses, which flang prints.
    is_parenthesized: bool,
}

impl PartialEq for Constant {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values
    }
}

#[derive(Clone, Debug, PartialEq)]
enum Values {
    Scalar(Scalar),
    /// One element stands for all. No lower bounds stand for ones.
    Array {
        elements: Arc<[Scalar]>,
        lower: Option<Arc<[i64]>>,
    },
}

/// All ones in the width of an integer kind.
pub(crate) fn mask(kind: u8) -> u128 {
    u128::MAX >> (128 - 8 * u32::from(kind))
}

/// The signed value of the low bits that an integer kind holds.
pub(crate) fn wrap(bits: u128, kind: u8) -> i128 {
    let unused = 128 - 8 * u32::from(kind);
    (bits << unused) as i128 >> unused
}

impl Scalar {
    /// The value of an INTEGER, UNSIGNED or LOGICAL type that has these low bits.
    pub fn from_bits(bits: u128, ty: &Type) -> Scalar {
        match *ty {
            Type::Unsigned(kind) => Scalar::Unsigned(bits & mask(kind)),
            Type::Logical(kind) if bits & mask(kind) > 1 => Scalar::OddLogical(wrap(bits, kind) as i64),
            Type::Logical(_) => Scalar::Logical(bits & 1 == 1),
            _ => Scalar::Integer(wrap(bits, ty.kind())),
        }
    }

    /// Zero, false or blanks.
    pub fn zero(ty: &Type) -> Option<Scalar> {
        Some(match ty {
            Type::Integer(_) | Type::Unsigned(_) => Scalar::from_bits(0, ty),
            Type::Real(_) => Scalar::Real(Real::ZERO),
            Type::Complex(_) => Scalar::Complex(Real::ZERO, Real::ZERO),
            Type::Logical(_) => Scalar::Logical(false),
            _ => Scalar::Character(padded(&[], ty.known_length()?)?),
        })
    }

    pub fn integer(&self) -> Option<i128> {
        match *self {
            Scalar::Integer(value) => Some(value),
            Scalar::Unsigned(value) => Some(value as i128),
            _ => None,
        }
    }

    pub fn to_i64(&self) -> Option<i64> {
        self.integer()?.try_into().ok()
    }

    pub fn real(&self) -> Option<Real> {
        if let Scalar::Real(value) = *self { Some(value) } else { None }
    }

    pub fn logical(&self) -> Option<bool> {
        match *self {
            Scalar::Logical(value) => Some(value),
            Scalar::OddLogical(_) => Some(true),
            _ => None,
        }
    }

    pub fn chars(&self) -> Option<&[u32]> {
        if let Scalar::Character(chars) = self { Some(chars) } else { None }
    }
}

/// A string cut, or padded with blanks, to a length.
pub(crate) fn padded(chars: &[u32], length: i64) -> Option<Arc<[u32]>> {
    let blanks = std::iter::repeat(u32::from(b' '));
    (length <= MAX_ELEMENTS).then(|| chars.iter().copied().chain(blanks).take(length.max(0) as usize).collect())
}

impl Constant {
    fn new(values: Values) -> Constant {
        Constant { values, is_rounded: false, is_parenthesized: false }
    }

    /// The values that are stored: in array element order, or one for all.
    pub fn stored(&self) -> &[Scalar] {
        match &self.values {
            Values::Scalar(value) => std::slice::from_ref(value),
            Values::Array { elements, .. } => elements,
        }
    }

    /// The element at an offset in array element order; a scalar's value at any.
    pub fn at(&self, offset: usize) -> &Scalar {
        match self.stored() {
            [only] => only,
            all => &all[offset],
        }
    }

    pub fn lower_bound(&self, dimension: usize) -> i64 {
        match &self.values {
            Values::Array { lower: Some(lower), .. } => lower[dimension],
            _ => 1,
        }
    }
}

/// A character type takes its length from its values.
fn with_length_of(ty: Type, value: Option<&Scalar>) -> Type {
    match value.and_then(Scalar::chars) {
        Some(chars) => Type::character(ty.kind(), chars.len() as i64),
        None => ty,
    }
}

impl Expr {
    pub fn scalar(value: Scalar, ty: Type) -> Expr {
        let ty = with_length_of(ty, Some(&value));
        Expr::new(Kind::Constant(Constant::new(Values::Scalar(value))), ty, Shape::scalar())
    }

    /// A constant of any rank, from all its elements or from one that stands for all.
    pub fn array(mut elements: Vec<Scalar>, ty: Type, extents: &[i64]) -> Expr {
        if extents.is_empty() {
            return Expr::scalar(elements.swap_remove(0), ty);
        }
        let ty = with_length_of(ty, elements.first());
        if extents.contains(&0) {
            elements.clear();
        }
        let constant = Constant::new(Values::Array { elements: elements.into(), lower: None });
        Expr::new(Kind::Constant(constant), ty, Shape::new(extents.iter().copied().map(Some)))
    }

    pub fn vector(elements: Vec<Scalar>, ty: Type) -> Expr {
        let extent = elements.len() as i64;
        Expr::array(elements, ty, &[extent])
    }

    /// The same constant array with other lower bounds; `None` is all ones.
    pub(crate) fn with_lower_bounds(&self, bounds: Option<&[i64]>) -> Expr {
        let bounds = bounds.filter(|bounds| bounds.iter().any(|&bound| bound != 1));
        match self.constant() {
            Some(Constant { values: Values::Array { elements, lower }, .. }) if lower.as_deref() != bounds => {
                let values = Values::Array { elements: elements.clone(), lower: bounds.map(Arc::from) };
                Expr::new(Kind::Constant(Constant::new(values)), self.ty.clone(), self.shape.clone())
            }
            _ => self.clone(),
        }
    }

    /// A constant as the value of an expression in parentheses.
    pub(crate) fn in_parentheses(&self) -> Option<Expr> {
        let value = self.with_lower_bounds(None);
        let constant = Constant { is_rounded: false, is_parenthesized: true, ..value.constant()?.clone() };
        Some(Expr::new(Kind::Constant(constant), self.ty.clone(), self.shape.clone()))
    }

    /// A constant as the value of its name.
    pub(crate) fn without_parentheses(&self) -> Option<Expr> {
        let constant = self.constant()?;
        let bare = || Kind::Constant(Constant { is_parenthesized: false, ..constant.clone() });
        Some(if constant.is_parenthesized {
            Expr::new(bare(), self.ty.clone(), self.shape.clone())
        } else {
            self.clone()
        })
    }

    pub(crate) fn is_rounded_literal(&self) -> bool {
        self.constant().is_some_and(|constant| constant.is_rounded)
    }

    pub(crate) fn marked_rounded(self, is_rounded: bool) -> Expr {
        match self.constant().filter(|constant| constant.is_rounded != is_rounded) {
            Some(constant) => Expr::new(
                Kind::Constant(Constant { is_rounded, ..constant.clone() }),
                self.ty.clone(),
                self.shape.clone(),
            ),
            None => self,
        }
    }

    pub fn integer(value: i128, kind: u8) -> Expr {
        Expr::scalar(Scalar::Integer(wrap(value as u128, kind)), Type::Integer(kind))
    }

    pub fn unsigned(value: u128, kind: u8) -> Expr {
        Expr::scalar(Scalar::Unsigned(value & mask(kind)), Type::Unsigned(kind))
    }

    pub fn logical(value: bool, kind: u8) -> Expr {
        Expr::scalar(Scalar::Logical(value), Type::Logical(kind))
    }

    pub fn character(chars: Vec<u32>, kind: u8) -> Expr {
        Expr::scalar(Scalar::Character(chars.into()), Type::character(kind, 0))
    }

    /// The value of a scalar constant.
    pub fn to_scalar(&self) -> Option<&Scalar> {
        self.constant().filter(|_| self.rank() == 0).map(|constant| constant.at(0))
    }

    /// The elements of a constant of any rank, in array element order.
    pub fn elements(&self) -> Option<impl ExactSizeIterator<Item = &Scalar> + Clone> {
        let (constant, size) = (self.constant()?, self.shape.size().filter(|&size| size <= MAX_ELEMENTS)?);
        Some((0..size as usize).map(|offset| constant.at(offset)))
    }

    pub fn to_i64(&self) -> Option<i64> {
        self.to_scalar()?.to_i64()
    }

    pub fn to_i64s(&self) -> Option<Vec<i64>> {
        self.elements()?.map(Scalar::to_i64).collect()
    }

    pub fn to_bool(&self) -> Option<bool> {
        self.to_scalar()?.logical()
    }

    pub fn to_text(&self) -> Option<String> {
        let chars = self.to_scalar()?.chars()?;
        Some(chars.iter().map(|&code| char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
    }
}

/// A real literal: digits, point and exponent, without its kind suffix. One that has neither that nor a D or Q exponent
/// `is_default`, and remembers whether it was rounded.
pub fn real_literal(cx: &Context, text: &str, kind: u8, is_default: bool, loc: Loc) -> Expr {
    let mut arithmetic = Arithmetic::new(kind);
    let value = arithmetic.parse(text);
    let rounded = arithmetic.status.contains(Status::INEXACT);
    if !value.is_zero() || cx.allows(Liberty::SilentUnderflow) {
        arithmetic.status.remove(Status::UNDERFLOW);
    }
    fold::report(cx, arithmetic.status, format_args!("conversion of REAL literal"), loc);
    Expr::scalar(Scalar::Real(value), Type::Real(kind)).marked_rounded(is_default && rounded && !value.is_zero())
}
