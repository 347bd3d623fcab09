//! Whether two types are compatible (C99 6.2.7).

use super::{Kind, Type};

impl<'a> Type<'a> {
    /// Compatible, with the same qualifiers.
    pub fn equals(self, other: Self) -> bool {
        self.qualifiers() == other.qualifiers() && self.matches(other)
    }

    /// Compatible, apart from the outermost qualifiers.
    pub fn matches(self, other: Self) -> bool {
        match (self.kind(), other.kind()) {
            (Kind::Void, Kind::Void) => true,
            (Kind::Scalar(a), Kind::Scalar(b)) => a == b,
            (Kind::Tag(a), Kind::Tag(b)) => std::ptr::eq(a, b),
            (Kind::Tag(_), Kind::Scalar(_)) | (Kind::Scalar(_), Kind::Tag(_)) => self.scalar() == other.scalar(),
            (Kind::Opaque(a), Kind::Opaque(b)) => a == b,
            (Kind::Image(a, first), Kind::Image(b, second)) => a == b && first == second,
            (Kind::Pointer(a), Kind::Pointer(b)) | (Kind::Atomic(a), Kind::Atomic(b)) => a.equals(b),
            (Kind::Block(a), Kind::Block(b)) => a.matches(b),
            (Kind::Pipe(a, first), Kind::Pipe(b, second)) => first == second && a.equals(b),
            (Kind::Array(a, first), Kind::Array(b, second)) => {
                first.zip(second).is_none_or(|(m, n)| m == n) && a.matches(b)
            }
            (Kind::Vector { element: a, lanes: m, .. }, Kind::Vector { element: b, lanes: n, .. }) => {
                m == n && a.matches(b)
            }
            (Kind::Function(a), Kind::Function(b)) => a.result.matches(b.result) && a.takes_the_same(b),
            _ => false,
        }
    }
}

impl<'a> super::Signature<'a> {
    pub fn takes_the_same(&self, other: &Self) -> bool {
        self.variadic == other.variadic
            && self.parameters.len() == other.parameters.len()
            && self.parameters.iter().zip(other.parameters).all(|(a, b)| a.matches(*b))
    }
}
