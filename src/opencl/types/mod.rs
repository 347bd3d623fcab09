//! Types, as written: a typedef keeps its name, since messages show it.

mod compare;
mod layout;
mod print;
mod scalar;

use std::cell::Cell;

use fastlit_source::Span;

pub use scalar::Scalar;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Space {
    #[default]
    None,
    Private,
    Global,
    Local,
    Constant,
    Generic,
    GlobalDevice,
    GlobalHost,
    Numbered(u32),
}

impl Space {
    /// Whether a pointer into `other` is also a pointer into this space.
    pub fn contains(self, other: Space) -> bool {
        self == other
            || self == Space::Generic && other != Space::Constant
            || self == Space::Global && matches!(other, Space::GlobalDevice | Space::GlobalHost)
    }

    pub fn overlaps(self, other: Space) -> bool {
        self.contains(other) || other.contains(self)
    }
}

pub const CONST: u8 = 1;
pub const VOLATILE: u8 = 2;
pub const RESTRICT: u8 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Qualifiers {
    pub flags: u8,
    pub space: Space,
}

impl Qualifiers {
    fn and(self, other: Qualifiers) -> Qualifiers {
        Qualifiers {
            flags: self.flags | other.flags,
            space: if self.space == Space::None { other.space } else { self.space },
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    ReadOnly,
    WriteOnly,
    ReadWrite,
}

impl Access {
    pub fn name(self) -> &'static str {
        ["read_only", "write_only", "read_write"][self as usize]
    }
}

#[derive(Clone, Copy)]
pub enum Kind<'a> {
    /// The type of what is already reported as wrong. It silences whatever follows from it.
    Error,
    Void,
    Scalar(Scalar),
    /// `event_t`, `sampler_t` and the other handles.
    Opaque(&'a str),
    Image(&'a str, Access),
    Pointer(Type<'a>),
    Block(Type<'a>),
    Array(Type<'a>, Option<u64>),
    /// `is_extended` for OpenCL's vectors, and not for GCC's `vector_size`.
    Vector {
        element: Type<'a>,
        lanes: u64,
        is_extended: bool,
    },
    Function(&'a Signature<'a>),
    Tag(&'a Tag<'a>),
    Pipe(Type<'a>, Access),
    Atomic(Type<'a>),
    Typedef(&'a Typedef<'a>),
}

pub struct Signature<'a> {
    pub result: Type<'a>,
    pub parameters: &'a [Type<'a>],
    pub variadic: bool,
}

pub struct Typedef<'a> {
    pub name: &'a str,
    /// Nothing for one that the compiler provides.
    pub span: Option<Span>,
    pub written: Type<'a>,
    /// `written`, with no typedef at its top.
    pub resolved: Type<'a>,
}

#[derive(Clone, Copy)]
pub struct Field<'a> {
    /// Empty for an anonymous member.
    pub name: &'a str,
    pub span: Span,
    pub ty: Type<'a>,
    pub bits: Option<u64>,
    pub offset: u64,
}

/// A struct, union or enum.
pub struct Tag<'a> {
    pub keyword: &'a str,
    pub name: Option<&'a str>,
    /// How an unnamed one is shown: by where it is, or by the typedef that names it.
    pub label: Cell<&'a str>,
    pub span: Cell<Span>,
    pub is_open: Cell<bool>,
    pub body: Cell<Option<Body<'a>>>,
}

#[derive(Clone, Copy)]
pub struct Body<'a> {
    /// A record's fields, and their indices in order of name.
    pub fields: &'a [Field<'a>],
    pub by_name: &'a [(&'a str, usize)],
    /// The first field that is `const`, which keeps the whole from being assigned.
    pub const_field: Option<&'a Field<'a>>,
    /// An enum's values in ascending order, each with its first name.
    pub enumerators: &'a [(&'a str, i128)],
    /// An enum's integer type.
    pub underlying: Option<Scalar>,
    pub size: u64,
    pub alignment: u64,
    /// How many records deep it is.
    pub depth: usize,
    pub is_invalid: bool,
}

#[derive(Clone, Copy)]
pub struct Type<'a> {
    pub node: &'a Kind<'a>,
    /// Those written here; a typedef or an array's element may have more.
    pub own: Qualifiers,
    /// How many nodes it takes to write out, which bounds the time to print or compare it.
    pub weight: u32,
}

impl<'a> Type<'a> {
    pub fn new(node: &'a Kind<'a>) -> Self {
        let inside = match *node {
            Kind::Pointer(inner)
            | Kind::Block(inner)
            | Kind::Array(inner, _)
            | Kind::Pipe(inner, _)
            | Kind::Atomic(inner) => inner.weight,
            Kind::Typedef(typedef) => typedef.written.weight,
            Kind::Function(signature) => signature
                .parameters
                .iter()
                .fold(signature.result.weight, |sum, parameter| sum.saturating_add(parameter.weight)),
            _ => 0,
        };
        Type { node, own: Qualifiers::default(), weight: inside.saturating_add(1) }
    }

    pub fn error() -> Self {
        Type::new(&Kind::Error)
    }

    pub fn void() -> Self {
        Type::new(&Kind::Void)
    }

    pub fn int() -> Self {
        Type::of(Scalar::Int)
    }

    pub fn of(scalar: Scalar) -> Self {
        macro_rules! nodes {
            ($($name:ident)*) => { match scalar { $(Scalar::$name => &Kind::Scalar(Scalar::$name),)* } };
        }
        Type::new(
            nodes!(Bool Char SignedChar UnsignedChar Short UnsignedShort Int UnsignedInt Long UnsignedLong LongLong
            UnsignedLongLong Half Float Double LongDouble),
        )
    }

    /// The same type, with no typedef at its top.
    pub fn resolved(self) -> Self {
        match self.node {
            Kind::Typedef(typedef) => typedef.resolved.qualified(self.own),
            _ => self,
        }
    }

    pub fn kind(self) -> Kind<'a> {
        *self.resolved().node
    }

    pub fn qualifiers(self) -> Qualifiers {
        let resolved = self.resolved();
        match resolved.node {
            Kind::Array(element, _) => resolved.own.and(element.qualifiers()),
            _ => resolved.own,
        }
    }

    pub fn space(self) -> Space {
        self.qualifiers().space
    }

    pub fn is_const(self) -> bool {
        self.qualifiers().flags & CONST != 0
    }

    pub fn qualified(self, more: Qualifiers) -> Self {
        Type { own: self.own.and(more), ..self }
    }

    pub fn with_flags(self, flags: u8) -> Self {
        self.qualified(Qualifiers { flags, space: Space::None })
    }

    /// Puts it in `space`, unless it is in one.
    pub fn or_in(self, space: Space) -> Self {
        if self.space() == Space::None { self.qualified(Qualifiers { flags: 0, space }) } else { self }
    }

    /// Keeps the outermost typedef that adds no qualifier.
    pub fn unqualified(mut self) -> Self {
        while let Kind::Typedef(typedef) = self.node
            && typedef.resolved.own != Qualifiers::default()
        {
            self = typedef.written;
        }
        Type { own: Qualifiers::default(), ..self }
    }

    pub fn pointee(self) -> Option<Self> {
        if let Kind::Pointer(pointee) = self.kind() { Some(pointee) } else { None }
    }

    /// An array's element, with the array's qualifiers.
    pub fn element(self) -> Option<Self> {
        if let Kind::Array(element, _) = self.kind() { Some(element.qualified(self.resolved().own)) } else { None }
    }

    /// What is left when all array dimensions are taken off.
    pub fn base_element(self) -> Self {
        std::iter::successors(Some(self), |ty| ty.element()).last().unwrap_or(self)
    }

    pub fn vector(self) -> Option<(Self, u64)> {
        if let Kind::Vector { element, lanes, .. } = self.kind() { Some((element, lanes)) } else { None }
    }

    /// A vector's element, or else the type itself.
    pub fn lane(self) -> Self {
        self.vector().map_or(self, |(element, _)| element)
    }

    /// For an enum, its integer type.
    pub fn scalar(self) -> Option<Scalar> {
        match self.kind() {
            Kind::Scalar(scalar) => Some(scalar),
            Kind::Tag(tag) => tag.body.get()?.underlying,
            _ => None,
        }
    }

    pub fn record(self) -> Option<&'a Tag<'a>> {
        if let Kind::Tag(tag) = self.kind() { Some(tag).filter(|tag| tag.keyword != "enum") } else { None }
    }

    /// The signature of a function, or of the one that a pointer or block calls.
    pub fn signature(self) -> Option<&'a Signature<'a>> {
        match self.kind() {
            Kind::Function(signature) => Some(signature),
            Kind::Pointer(inner) | Kind::Block(inner) if inner.is_function() => inner.signature(),
            _ => None,
        }
    }

    pub fn is_error(self) -> bool {
        matches!(self.kind(), Kind::Error)
    }

    pub fn is_void(self) -> bool {
        matches!(self.kind(), Kind::Void)
    }

    pub fn is(self, scalar: Scalar) -> bool {
        matches!(self.kind(), Kind::Scalar(own) if own == scalar)
    }

    pub fn is_opaque(self, name: &str) -> bool {
        matches!(self.kind(), Kind::Opaque(own) if own == name)
    }

    pub fn is_arithmetic(self) -> bool {
        self.scalar().is_some()
    }

    pub fn is_integer(self) -> bool {
        self.scalar().is_some_and(|scalar| !scalar.is_floating())
    }

    pub fn is_floating(self) -> bool {
        self.scalar().is_some_and(Scalar::is_floating)
    }

    pub fn is_scalar(self) -> bool {
        self.is_arithmetic() || matches!(self.kind(), Kind::Pointer(_) | Kind::Block(_))
    }

    pub fn is_pointer(self) -> bool {
        self.pointee().is_some()
    }

    pub fn is_array(self) -> bool {
        matches!(self.kind(), Kind::Array(..))
    }

    pub fn is_vector(self) -> bool {
        self.vector().is_some()
    }

    pub fn is_extended_vector(self) -> bool {
        matches!(self.kind(), Kind::Vector { is_extended: true, .. })
    }

    pub fn is_function(self) -> bool {
        matches!(self.kind(), Kind::Function(_))
    }

    pub fn is_block(self) -> bool {
        matches!(self.kind(), Kind::Block(_))
    }

    pub fn is_atomic(self) -> bool {
        matches!(self.kind(), Kind::Atomic(_))
    }

    /// Images, samplers, pipes and blocks: nothing points to them, holds several of them or operates on them.
    pub fn is_special(self) -> bool {
        matches!(self.kind(), Kind::Image(..) | Kind::Pipe(..) | Kind::Block(_) | Kind::Opaque("sampler_t"))
    }

    pub fn is_complete(self) -> bool {
        match self.kind() {
            Kind::Void | Kind::Array(_, None) => false,
            Kind::Tag(tag) => tag.body.get().is_some(),
            _ => true,
        }
    }

    /// The integer promotions (C99 6.3.1.1).
    pub fn promoted(self) -> Self {
        match (self.kind(), self.scalar()) {
            (_, Some(scalar)) if scalar < Scalar::Int => Type::int(),
            (Kind::Tag(_), Some(scalar)) => Type::of(scalar),
            _ => self.unqualified(),
        }
    }

    /// The usual arithmetic conversions (C99 6.3.1.8), without promoting first.
    pub fn wider(self, other: Self) -> Self {
        let order = |ty: Self| ty.scalar().map(|scalar| (scalar.rank(), !scalar.is_signed()));
        if order(other) > order(self) { other } else { self }
    }
}
