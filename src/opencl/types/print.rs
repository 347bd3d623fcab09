//! Types as clang's messages show them.

use std::fmt;

use super::{CONST, Kind, Qualifiers, RESTRICT, Space, Type, VOLATILE};

impl Qualifiers {
    fn spell(self) -> String {
        let flags = [(CONST, "const"), (VOLATILE, "volatile"), (RESTRICT, "restrict")];
        let mut words: Vec<_> =
            flags.iter().filter(|flag| self.flags & flag.0 != 0).map(|flag| flag.1.to_owned()).collect();
        words.extend((self.space != Space::None).then(|| self.space.to_string()));
        words.join(" ")
    }
}

impl fmt::Display for Space {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Space::None => "",
            Space::Private => "__private",
            Space::Global => "__global",
            Space::Local => "__local",
            Space::Constant => "__constant",
            Space::Generic => "__generic",
            Space::GlobalDevice => "__global_device",
            Space::GlobalHost => "__global_host",
            Space::Numbered(number) => return write!(out, "__attribute__((address_space({number})))"),
        })
    }
}

/// Joins two parts of a declaration with a space, unless one is missing or the second is an array bound.
fn join(left: &str, right: &str) -> String {
    let space = if left.is_empty() || right.is_empty() || right.starts_with('[') { "" } else { " " };
    format!("{left}{space}{right}")
}

impl Type<'_> {
    /// Without quotes or explanation.
    pub fn spell(self) -> String {
        self.around("", false)
    }

    /// The declaration of `inner` with this type. With `expand`, typedefs are replaced by what they name, except for
    /// the ones that give a vector or an unnamed tag its name.
    fn around(self, inner: &str, expand: bool) -> String {
        let qualifiers = self.own.spell();
        let name = match *self.node {
            Kind::Typedef(typedef) => {
                let is_the_name = match typedef.written.node {
                    Kind::Vector { .. } => true,
                    Kind::Tag(tag) => tag.name.is_none() && tag.label.get() == typedef.name,
                    _ => false,
                };
                if expand && !is_the_name {
                    return typedef.written.qualified(self.own).around(inner, expand);
                }
                typedef.name.to_owned()
            }
            Kind::Pointer(target) | Kind::Block(target) => {
                let sign = if self.is_block() { '^' } else { '*' };
                let inner = format!("{sign}{}", join(&qualifiers, inner));
                return if expand { target.resolved() } else { target }.around_pointer(&inner, expand);
            }
            Kind::Array(element, length) => {
                let length = length.map(|length| length.to_string()).unwrap_or_default();
                return element.qualified(self.own).around(&format!("{inner}[{length}]"), expand);
            }
            Kind::Function(signature) => {
                return signature.result.around(&format!("{inner}({})", parameter_list(signature, expand)), expand);
            }
            Kind::Error => "int".into(),
            Kind::Void => "void".into(),
            Kind::Scalar(scalar) => scalar.name().into(),
            Kind::Opaque(name) => name.into(),
            Kind::Image(name, access) => format!("__{} {name}", access.name()),
            Kind::Vector { element, lanes, is_extended: true } => {
                return join(
                    &format!("{} __attribute__((ext_vector_type({lanes})))", join(&element.spell(), &qualifiers)),
                    inner,
                );
            }
            Kind::Vector { element, lanes, .. } => {
                format!("__attribute__((__vector_size__({lanes} * sizeof({0})))) {0}", element.spell())
            }
            Kind::Tag(tag) if tag.name.is_none() && !tag.label.get().starts_with('(') => tag.label.get().into(),
            Kind::Tag(tag) => format!("{} {}", tag.keyword, tag.label.get()),
            Kind::Pipe(element, access) => format!("{} pipe {}", access.name(), element.around("", expand)),
            Kind::Atomic(value) => format!("_Atomic({})", value.around("", expand)),
        };
        join(&join(&qualifiers, &name), inner)
    }

    /// Likewise, where `inner` starts with a `*` or a `^`, which binds less tightly than `()` and `[]`.
    fn around_pointer(self, inner: &str, expand: bool) -> String {
        match self.node {
            Kind::Function(_) => self.unqualified().around(&format!("({})", join(&self.own.spell(), inner)), expand),
            Kind::Array(..) => self.around(&format!("({inner})"), expand),
            _ => self.around(inner, expand),
        }
    }
}

/// In quotes, followed by what its typedefs stand for or by a vector's shape.
impl fmt::Display for Type<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (written, expanded) = (self.spell(), self.around("", true));
        match self.vector() {
            _ if written != expanded => write!(out, "'{written}' (aka '{expanded}')"),
            Some((element, lanes)) => {
                write!(
                    out,
                    "'{written}' (vector of {lanes} '{}' value{})",
                    element.spell(),
                    if lanes == 1 { "" } else { "s" }
                )
            }
            None => write!(out, "'{written}'"),
        }
    }
}

fn parameter_list(signature: &super::Signature, expand: bool) -> String {
    let mut parameters: Vec<_> = signature.parameters.iter().map(|parameter| parameter.around("", expand)).collect();
    parameters.extend(
        (signature.variadic || parameters.is_empty())
            .then(|| if signature.variadic { "..." } else { "void" }.to_owned()),
    );
    parameters.join(", ")
}
