//! Types, type parameters and shapes.

use std::fmt;
use std::sync::Arc;

use fastlit_fortran_syntax::Name;
use smallvec::SmallVec;

use crate::{Expr, SymbolId};

pub const MAX_RANK: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Category {
    Integer,
    Unsigned,
    Real,
    Complex,
    Character,
    Logical,
    /// Also `CLASS(*)` and `TYPE(*)`.
    Derived,
}

impl Category {
    pub fn is_numeric(self) -> bool {
        self <= Category::Complex
    }

    /// The kinds that the standard's processor may have.
    pub fn kinds(self) -> &'static [u8] {
        match self {
            Category::Integer | Category::Unsigned => &[1, 2, 4, 8, 16],
            Category::Real | Category::Complex => &[2, 3, 4, 8, 10, 16],
            Category::Character => &[1, 2, 4],
            Category::Logical => &[1, 2, 4, 8],
            Category::Derived => &[],
        }
    }

    pub fn has_kind(self, kind: i64) -> bool {
        u8::try_from(kind).is_ok_and(|kind| self.kinds().contains(&kind))
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["INTEGER", "UNSIGNED", "REAL", "COMPLEX", "CHARACTER", "LOGICAL", "DERIVED"][*self as usize])
    }
}

/// The value of a type parameter, such as a character length.
#[derive(Clone, Debug, PartialEq)]
pub enum Param {
    Constant(i64),
    /// Not constant.
    Explicit(Expr),
    /// `*`
    Assumed,
    /// `:`
    Deferred,
    /// Known only at run time, or erroneous.
    Unknown,
}

impl Param {
    pub fn from_expr(expr: Option<Expr>) -> Param {
        match expr {
            Some(expr) => expr.to_i64().map_or(Param::Explicit(expr), Param::Constant),
            None => Param::Unknown,
        }
    }

    pub fn constant(&self) -> Option<i64> {
        if let Param::Constant(value) = self { Some(*value) } else { None }
    }
}

/// `TYPE(t(…))` or `CLASS(t(…))`.
#[derive(Clone, Debug)]
pub struct Derived {
    /// The name that the declaration used for the type, which messages repeat.
    pub alias: Option<SymbolId>,
    /// The definition itself, never a use-associated name for it.
    pub symbol: SymbolId,
    pub polymorphic: bool,
    params: Option<Arc<Vec<TypeParamValue>>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TypeParamValue {
    pub name: Name,
    pub is_kind: bool,
    pub value: Param,
}

impl PartialEq for Derived {
    fn eq(&self, other: &Self) -> bool {
        self.symbol == other.symbol && self.polymorphic == other.polymorphic && self.params == other.params
    }
}

impl Derived {
    pub fn new(symbol: SymbolId, params: Vec<TypeParamValue>) -> Derived {
        Derived { alias: None, symbol, polymorphic: false, params: (!params.is_empty()).then(|| Arc::new(params)) }
    }

    /// Every parameter, the inherited and defaulted ones too, in type parameter order.
    pub fn params(&self) -> &[TypeParamValue] {
        self.params.as_deref().map_or(&[], Vec::as_slice)
    }

    pub fn param(&self, name: Name) -> Option<&Param> {
        self.params().iter().find(|param| param.name == name).map(|param| &param.value)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Integer(u8),
    Unsigned(u8),
    Real(u8),
    Complex(u8),
    Logical(u8),
    /// A constant length is never negative.
    Character(u8, Param),
    Derived(Derived),
    /// `CLASS(*)`
    Unlimited,
    /// `TYPE(*)`
    Assumed,
}

impl Type {
    /// The type of subscripts, bounds and lengths.
    pub const INDEX: Type = Type::Integer(8);

    /// An intrinsic type; a character type gets an unknown length.
    pub fn intrinsic(category: Category, kind: u8) -> Type {
        match category {
            Category::Integer => Type::Integer(kind),
            Category::Unsigned => Type::Unsigned(kind),
            Category::Real => Type::Real(kind),
            Category::Complex => Type::Complex(kind),
            Category::Logical => Type::Logical(kind),
            Category::Character => Type::Character(kind, Param::Unknown),
            Category::Derived => Type::Unlimited,
        }
    }

    pub fn character(kind: u8, length: i64) -> Type {
        Type::Character(kind, Param::Constant(length.max(0)))
    }

    pub fn category(&self) -> Category {
        match self {
            Type::Integer(_) => Category::Integer,
            Type::Unsigned(_) => Category::Unsigned,
            Type::Real(_) => Category::Real,
            Type::Complex(_) => Category::Complex,
            Type::Logical(_) => Category::Logical,
            Type::Character(..) => Category::Character,
            Type::Derived(_) | Type::Unlimited | Type::Assumed => Category::Derived,
        }
    }

    /// The kind of an intrinsic type, else 0.
    pub fn kind(&self) -> u8 {
        match self {
            Type::Integer(kind)
            | Type::Unsigned(kind)
            | Type::Real(kind)
            | Type::Complex(kind)
            | Type::Logical(kind)
            | Type::Character(kind, _) => *kind,
            Type::Derived(_) | Type::Unlimited | Type::Assumed => 0,
        }
    }

    pub fn derived(&self) -> Option<&Derived> {
        if let Type::Derived(derived) = self { Some(derived) } else { None }
    }

    pub fn length(&self) -> Option<&Param> {
        if let Type::Character(_, length) = self { Some(length) } else { None }
    }

    pub fn known_length(&self) -> Option<i64> {
        self.length()?.constant()
    }

    /// `CLASS(…)`; `TYPE(*)` counts, as the standard makes it unlimited polymorphic (7.3.2.2).
    pub fn is_polymorphic(&self) -> bool {
        matches!(self, Type::Derived(Derived { polymorphic: true, .. }) | Type::Unlimited | Type::Assumed)
    }

    pub fn is_unlimited_polymorphic(&self) -> bool {
        matches!(self, Type::Unlimited | Type::Assumed)
    }

    /// The declared type alone: `TYPE(t)` for `CLASS(t)`.
    pub fn monomorphic(&self) -> Type {
        match self {
            Type::Derived(derived) => Type::Derived(Derived { polymorphic: false, ..derived.clone() }),
            other => other.clone(),
        }
    }

    /// The character length, or a derived type's parameters.
    pub fn params(&self) -> impl Iterator<Item = &Param> {
        let derived = self.derived().map_or(&[][..], Derived::params);
        self.length().into_iter().chain(derived.iter().map(|param| &param.value))
    }

    pub fn has_deferred_param(&self) -> bool {
        self.params().any(|param| matches!(param, Param::Deferred))
    }

    pub fn has_assumed_param(&self) -> bool {
        self.params().any(|param| matches!(param, Param::Assumed))
    }

    pub fn is_assumed_length(&self) -> bool {
        matches!(self, Type::Character(_, Param::Assumed))
    }
}

/// The size of one dimension, where it is a constant. It is never negative.
pub type Extent = Option<i64>;

/// The extents of a value. A scalar has none, and so has an assumed-rank array.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shape {
    pub extents: SmallVec<[Extent; 2]>,
    pub assumed_rank: bool,
}

impl Shape {
    pub fn scalar() -> Shape {
        Shape::default()
    }

    pub fn new(extents: impl IntoIterator<Item = Extent>) -> Shape {
        Shape { extents: extents.into_iter().collect(), assumed_rank: false }
    }

    pub fn of_rank(rank: usize) -> Shape {
        Shape::new(std::iter::repeat_n(None, rank))
    }

    pub fn assumed_rank() -> Shape {
        Shape { assumed_rank: true, ..Shape::default() }
    }

    pub fn rank(&self) -> usize {
        self.extents.len()
    }

    pub fn is_scalar(&self) -> bool {
        self.extents.is_empty() && !self.assumed_rank
    }

    pub fn constant(&self) -> Option<Vec<i64>> {
        if self.assumed_rank { None } else { self.extents.iter().copied().collect() }
    }

    /// The number of elements, where every extent is known and the product fits.
    pub fn size(&self) -> Option<i64> {
        if self.assumed_rank {
            return None;
        }
        self.extents.iter().try_fold(1i64, |size, extent| size.checked_mul((*extent)?))
    }

    /// The shape of an elemental operation on both: whatever is known of either.
    pub fn merge(&self, other: &Shape) -> Shape {
        if self.rank() == 0 {
            other.clone()
        } else if self.rank() != other.rank() {
            self.clone()
        } else {
            Shape::new(self.extents.iter().zip(&other.extents).map(|(mine, theirs)| mine.or(*theirs)))
        }
    }
}

/// A declared bound. A missing lower bound of an explicit or assumed-size dimension is the constant 1.
pub type Bound = Param;

#[derive(Clone, Debug, PartialEq)]
pub struct Dimension {
    pub lower: Bound,
    pub upper: Bound,
}

impl Dimension {
    pub fn extent(&self) -> Extent {
        Some(self.upper.constant()?.checked_sub(self.lower.constant()?)?.checked_add(1)?.max(0))
    }
}

/// The dimensions or codimensions of a declaration: `(:)` has both bounds deferred, `(2:)` the upper one, and `(*)` an
/// assumed upper bound.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ArraySpec {
    pub dimensions: Vec<Dimension>,
    pub assumed_rank: bool,
}

impl ArraySpec {
    pub fn rank(&self) -> usize {
        self.dimensions.len()
    }

    pub fn is_array(&self) -> bool {
        self.assumed_rank || !self.dimensions.is_empty()
    }

    fn all(&self, test: impl Fn(&Dimension) -> bool) -> bool {
        !self.dimensions.is_empty() && self.dimensions.iter().all(test)
    }

    pub fn is_explicit(&self) -> bool {
        self.all(|dimension| !matches!(dimension.upper, Bound::Assumed | Bound::Deferred))
    }

    /// `(:,:)`
    pub fn can_be_deferred(&self) -> bool {
        self.all(|dimension| matches!(dimension.lower, Bound::Deferred))
    }

    /// `(:,2:)`
    pub fn can_be_assumed_shape(&self) -> bool {
        self.all(|dimension| matches!(dimension.upper, Bound::Deferred))
    }

    /// `(*,2:*)`
    pub fn can_be_implied(&self) -> bool {
        self.all(|dimension| matches!(dimension.upper, Bound::Assumed))
    }

    /// `(3,*)`
    pub fn can_be_assumed_size(&self) -> bool {
        self.dimensions.split_last().is_some_and(|(last, others)| {
            matches!(last.upper, Bound::Assumed)
                && others.iter().all(|dimension| !matches!(dimension.upper, Bound::Assumed | Bound::Deferred))
        })
    }

    pub fn bounds(&self) -> impl Iterator<Item = &Bound> {
        self.dimensions.iter().flat_map(|dimension| [&dimension.lower, &dimension.upper])
    }

    pub fn shape(&self) -> Shape {
        Shape { extents: self.dimensions.iter().map(Dimension::extent).collect(), assumed_rank: self.assumed_rank }
    }
}
