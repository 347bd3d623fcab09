//! Qualifiers, and the attributes that change a type: address spaces and vectors.

use fastlit_source::Span;

use super::Attribute;
use crate::checker::Checker;
use crate::types::{CONST, Kind, RESTRICT, Scalar, Space, Type, VOLATILE};

const MAX_ADDRESS_SPACE: i128 = 8_388_581;

impl<'a> Checker<'a> {
    /// Reads one qualifier or group of attributes, if there is one.
    pub fn qualifier(&mut self, flags: &mut u8, attributes: &mut Vec<Attribute<'a>>) -> bool {
        let token = self.token();
        let name = match token.key {
            _ if self.starts_attributes() => {
                attributes.extend(self.attributes());
                return true;
            }
            "const" | "volatile" | "restrict" => {
                let flag = [("const", CONST), ("volatile", VOLATILE)]
                    .iter()
                    .find(|known| known.0 == token.key)
                    .map_or(RESTRICT, |known| known.1);
                if *flags & flag != 0 {
                    self.duplicate_specifier(token);
                }
                *flags |= flag;
                ""
            }
            "generic" if !self.target.generic_space => {
                self.unsupported_word(token, "type qualifier");
                ""
            }
            "global" => "opencl_global",
            "local" => "opencl_local",
            "constant" => "opencl_constant",
            "private" => "opencl_private",
            "generic" => "opencl_generic",
            "read_only" | "write_only" | "read_write" => token.key,
            _ => return false,
        };
        attributes.extend((!name.is_empty()).then(|| Attribute::keyword(name, token)));
        self.advance();
        true
    }

    pub fn qualify(&mut self, mut ty: Type<'a>, flags: u8, attributes: &[Attribute<'a>], span: Span) -> Type<'a> {
        for attribute in attributes {
            ty = match attribute.name {
                _ if ty.is_error() => return ty,
                "ext_vector_type" | "vector_size" => self.vector_of(ty, attribute),
                _ => self.address_space(attribute).map_or(ty, |space| self.put_in_space(ty, space, attribute.span)),
            };
        }
        if flags & RESTRICT != 0 && !ty.base_element().is_pointer() && !ty.is_error() {
            self.error(span, format!("restrict requires a pointer or reference ({ty} is invalid)"));
            return ty.with_flags(flags & !RESTRICT);
        }
        ty.with_flags(flags)
    }

    fn address_space(&mut self, attribute: &Attribute<'a>) -> Option<Space> {
        Some(match attribute.name {
            "opencl_global" => Space::Global,
            "opencl_local" => Space::Local,
            "opencl_constant" => Space::Constant,
            "opencl_private" => Space::Private,
            "opencl_generic" => Space::Generic,
            "opencl_global_device" => Space::GlobalDevice,
            "opencl_global_host" => Space::GlobalHost,
            "address_space" => {
                let problem = match self.integer_argument(attribute, 0)? {
                    ..0 => "address space is negative".into(),
                    number @ ..=MAX_ADDRESS_SPACE => return Some(Space::Numbered(number as u32)),
                    _ => format!("address space is larger than the maximum supported ({MAX_ADDRESS_SPACE})"),
                };
                self.error(attribute.span, problem);
                return None;
            }
            _ => return None,
        })
    }

    fn put_in_space(&mut self, ty: Type<'a>, space: Space, span: Span) -> Type<'a> {
        match ty.space() {
            _ if ty.is_function() => self.error(span, "function type may not be qualified with an address space"),
            Space::None => return ty.or_in(space),
            old if old == space => {
                self.warn("duplicate-decl-specifier", span, "multiple identical address spaces specified for type")
            }
            _ => self.error(span, "multiple address spaces specified for type"),
        }
        ty
    }

    fn vector_of(&mut self, ty: Type<'a>, attribute: &Attribute<'a>) -> Type<'a> {
        let (is_extended, element) = (attribute.name == "ext_vector_type", ty.unqualified());
        let Some(scalar) = ty.scalar().filter(|scalar| *scalar != Scalar::Bool) else {
            self.error(attribute.span, format!("invalid vector element type {ty}"));
            return ty;
        };
        let Some(count) = self.integer_argument(attribute, 0) else { return ty };
        let unit = if is_extended { 1 } else { i128::from(scalar.bytes()) };
        let problem = match count {
            0 => "zero vector size",
            _ if !(0..1 << 28).contains(&count) => "vector size too large",
            _ if count % unit != 0 => "vector size not an integral multiple of component size",
            _ => {
                return self
                    .make(Kind::Vector { element, lanes: (count / unit) as u64, is_extended })
                    .qualified(ty.qualifiers());
            }
        };
        self.error(attribute.span, problem);
        ty
    }

    /// An access qualifier needs an image or a pipe, and may not contradict the one in a typedef.
    pub fn check_access_qualifiers(&mut self, ty: Type<'a>, attributes: &[Attribute<'a>]) {
        for (attribute, access) in attributes.iter().filter_map(|attribute| Some((attribute, attribute.access()?))) {
            match (ty.kind(), ty.node) {
                (Kind::Image(_, own) | Kind::Pipe(_, own), Kind::Typedef(typedef)) => {
                    self.repeated_access(attribute, own == access);
                    self.note(typedef.span, format!("previously declared '{}' here", own.name()));
                }
                (Kind::Image(..) | Kind::Pipe(..) | Kind::Error, _) => {}
                _ => self.error(attribute.span, "access qualifier can only be used for pipe and image type"),
            }
        }
    }

    pub fn repeated_access(&mut self, attribute: &Attribute, is_same: bool) {
        if is_same {
            self.warn(
                "duplicate-decl-specifier",
                attribute.span,
                format!("duplicate '{}' declaration specifier", attribute.written),
            );
        } else {
            self.error(attribute.span, "multiple access qualifiers");
        }
    }
}
