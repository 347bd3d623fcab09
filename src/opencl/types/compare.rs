//! Whether two types are compatible (C99 6.2.7).

use super::{Kind, Qualifiers, Space, Type};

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

    /// Appends bytes that are the same for two types if, apart from their outermost qualifiers, the types are.
    pub fn encode(self, out: &mut Vec<u8>) {
        let mut put = |kind: u8, detail: &[u8], inner: Option<Self>| {
            out.push(kind);
            out.extend(detail);
            inner.into_iter().for_each(|inner| inner.encode(out));
            out.push(b')');
        };
        let qualifiers = |ty: Self| ty.qualifiers().encode();
        match self.kind() {
            Kind::Error | Kind::Typedef(_) => put(0, &[], None),
            Kind::Void => put(1, &[], None),
            Kind::Scalar(scalar) => put(2, &[scalar as u8], None),
            Kind::Tag(tag) => put(3, &std::ptr::from_ref(tag).addr().to_le_bytes(), None),
            Kind::Opaque(name) => put(4, name.as_bytes(), None),
            Kind::Pointer(inner) => put(5, &qualifiers(inner), Some(inner)),
            Kind::Atomic(inner) => put(6, &qualifiers(inner), Some(inner)),
            Kind::Block(inner) => put(7, &[], Some(inner)),
            Kind::Array(inner, length) => put(8, &length.unwrap_or(u64::MAX).to_le_bytes(), Some(inner)),
            Kind::Vector { element, lanes, .. } => put(9, &lanes.to_le_bytes(), Some(element)),
            Kind::Image(name, access) => put(10 + access as u8, name.as_bytes(), None),
            Kind::Pipe(inner, access) => put(13 + access as u8, &qualifiers(inner), Some(inner)),
            Kind::Function(signature) => {
                put(16, &[signature.variadic.into()], Some(signature.result));
                signature.parameters.iter().for_each(|parameter| parameter.encode(out));
                out.push(b')');
            }
        }
    }
}

impl Qualifiers {
    fn encode(self) -> [u8; 8] {
        let space = match self.space {
            Space::None => 0,
            Space::Private => 1,
            Space::Global => 2,
            Space::Local => 3,
            Space::Constant => 4,
            Space::Generic => 5,
            Space::GlobalDevice => 6,
            Space::GlobalHost => 7,
            Space::Numbered(number) => 8 + u64::from(number),
        };
        (space << 8 | u64::from(self.flags)).to_le_bytes()
    }
}

impl<'a> super::Signature<'a> {
    pub fn takes_the_same(&self, other: &Self) -> bool {
        self.variadic == other.variadic
            && self.parameters.len() == other.parameters.len()
            && self.parameters.iter().zip(other.parameters).all(|(a, b)| a.matches(*b))
    }
}
