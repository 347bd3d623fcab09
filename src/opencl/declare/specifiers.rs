//! Declaration specifiers: the storage class, the base type and its qualifiers.

use fastlit_source::Span;

use super::{Attribute, Naming};
use crate::checker::{Checker, Parse};
use crate::cursor::{FOREIGN_TYPE, IMAGE, NAME, Token};
use crate::scope::DeclKind;
use crate::types::{Access, Kind, Scalar, Type};
use crate::typo::TYPE_KEYWORDS;

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Declaration,
    Parameter,
    Field,
    TypeName,
}

pub struct Specifiers<'a> {
    pub span: Span,
    pub place: Place,
    pub ty: Type<'a>,
    pub storage: Option<Token<'a>>,
    /// `inline` or `_Noreturn`.
    pub function_word: Option<Token<'a>>,
    pub thread_word: Option<Token<'a>>,
    /// `pipe` makes a pipe of whatever the declarator makes of `ty`.
    pub is_pipe: bool,
    /// No type was written.
    pub is_implicit: bool,
    pub attributes: Vec<Attribute<'a>>,
}

impl Specifiers<'_> {
    pub fn storage_is(&self, word: &str) -> bool {
        self.storage.is_some_and(|storage| storage.key == word)
    }
}

/// The words of a type, as they are gathered.
#[derive(Default)]
struct Words<'a> {
    /// `int`, `struct`, a typedef's name and so on, and the type if the word alone does not give it.
    base: Option<(Token<'a>, Option<Type<'a>>)>,
    sign: Option<Token<'a>>,
    width: Option<(Token<'a>, &'static str)>,
    flags: u8,
}

impl Words<'_> {
    fn has_type(&self) -> bool {
        self.base.is_some() || self.sign.is_some() || self.width.is_some()
    }
}

fn is_type_word(key: &str) -> bool {
    matches!(
        key,
        "void"
            | "bool"
            | "char"
            | "short"
            | "int"
            | "long"
            | "half"
            | "float"
            | "double"
            | "signed"
            | "unsigned"
            | "struct"
            | "union"
            | "enum"
            | "typeof"
            | FOREIGN_TYPE
            | "const"
            | "volatile"
            | "restrict"
            | "global"
            | "local"
            | "constant"
            | "private"
            | "generic"
            | "read_only"
            | "write_only"
            | "read_write"
            | "attribute"
            | IMAGE
    )
}

impl<'a> Checker<'a> {
    pub fn is_type_start(&self, token: Token) -> bool {
        is_type_word(token.key) || token.key == NAME && self.typedef_named(token.text).is_some()
    }

    pub fn starts_declaration(&self) -> bool {
        let token = self.token();
        self.is_type_start(token)
            || matches!(
                token.key,
                "typedef"
                    | "extern"
                    | "static"
                    | "auto"
                    | "register"
                    | "inline"
                    | "kernel"
                    | "pipe"
                    | "_Noreturn"
                    | "_Alignas"
                    | "_Static_assert"
                    | "_Thread_local"
                    | "__thread"
            )
            || token.key == NAME
                && self.ahead(1).key == NAME
                && self.names.get(token.text).is_none()
                && self.tags.get(token.text).is_some()
    }

    /// `specifier-qualifier-list [abstract-declarator]`
    pub fn type_name(&mut self) -> Parse<Type<'a>> {
        self.nested(|this| {
            let specifiers = this.specifiers(Place::TypeName, Vec::new());
            Ok(this.declarator(&specifiers, Naming::Abstract)?.ty)
        })
    }

    /// Specifiers that say `void` and nothing else.
    pub fn implied_void(&self) -> Specifiers<'a> {
        let (span, ty, attributes) = (self.span(), Type::void(), Vec::new());
        Specifiers {
            span,
            place: Place::TypeName,
            ty,
            storage: None,
            function_word: None,
            thread_word: None,
            is_pipe: false,
            is_implicit: false,
            attributes,
        }
    }

    pub fn specifiers(&mut self, place: Place, attributes: Vec<Attribute<'a>>) -> Specifiers<'a> {
        let (span, start, mut words) = (self.span(), self.at, Words::default());
        let mut result = Specifiers { place, attributes, ..self.implied_void() };
        while self.qualifier(&mut words.flags, &mut result.attributes) || self.specifier(place, &mut words, &mut result)
        {
        }
        result.is_implicit = !words.has_type();
        result.ty = if result.is_implicit && result.is_pipe {
            self.error(span, "missing actual type specifier for pipe");
            Type::error()
        } else if self.at == start && matches!(place, Place::TypeName | Place::Field) {
            self.error(span, "type name requires a specifier or qualifier");
            Type::error()
        } else {
            self.base_type(&words, &result.attributes)
        };
        result.ty = self.qualify(result.ty, words.flags, &result.attributes, span);
        result
    }

    /// Reads one specifier that is no qualifier, if there is one.
    fn specifier(&mut self, place: Place, words: &mut Words<'a>, result: &mut Specifiers<'a>) -> bool {
        let token = self.token();
        let base_name = |base: Token<'a>| if base.key == NAME { "type-name" } else { base.text };
        match token.key {
            "typedef" | "extern" | "static" | "auto" | "register" => self.storage_class(place, result),
            "inline" | "_Noreturn" if matches!(place, Place::Field | Place::TypeName) => {
                self.error(token.span, "type name does not allow function specifier to be specified")
            }
            "inline" | "_Noreturn" => result.function_word = Some(token),
            "_Thread_local" | "__thread" => result.thread_word = Some(token),
            "kernel" => result.attributes.push(Attribute::keyword("kernel", token)),
            "pipe" if !self.target.pipes => self.unsupported_word(token, "type qualifier"),
            "pipe" => match words.base {
                Some((base, _)) => self.clash(token, base_name(base)),
                None => result.is_pipe = true,
            },
            "signed" | "unsigned" | "short" | "long" => self.sign_or_width(token, words),
            FOREIGN_TYPE => {
                self.lacks(token);
                words.base = Some((token, Some(Type::error())));
                if token.text == "_BitInt" {
                    self.advance();
                    let _ = self.in_parentheses("", Self::conditional);
                    return true;
                }
            }
            "_Alignas" => {
                self.alignment_specifier();
                return true;
            }
            _ => {
                let Some(ty) = self.base_word(place, words, result) else { return false };
                match words.base {
                    Some((_, Some(earlier))) if earlier.is_error() => {}
                    Some((base, _)) => self.clash(token, base_name(base)),
                    None => words.base = Some((token, ty)),
                }
                return true;
            }
        }
        self.advance();
        true
    }

    fn sign_or_width(&mut self, token: Token<'a>, words: &mut Words<'a>) {
        match token.key {
            "signed" | "unsigned" => match words.sign.replace(token) {
                Some(previous) if previous.key == token.key => self.duplicate_specifier(token),
                Some(previous) => self.clash(token, previous.key),
                None => {}
            },
            _ => match (words.width, token.key) {
                (None, _) => words.width = Some((token, if token.key == "long" { "long" } else { "short" })),
                (Some((first, "long")), "long") => words.width = Some((first, "long long")),
                (Some((_, "short")), "short") => self.duplicate_specifier(token),
                (Some((_, previous)), _) => self.clash(token, previous),
            },
        }
    }

    fn clash(&mut self, token: Token<'a>, previous: &str) {
        self.error(token.span, format!("cannot combine with previous '{previous}' declaration specifier"));
    }

    /// `_Alignas ( type | constant )`
    fn alignment_specifier(&mut self) {
        let token = self.advance();
        self.warn_of_c11(token);
        let operand = self.type_or_expression_operand().ok().and_then(|operand| operand.integer());
        if operand.is_some_and(|alignment| alignment.count_ones() > 1) {
            self.error(token.span, "requested alignment is not a power of 2");
        }
    }

    /// Reads a word that gives the base type, if there is one.
    fn base_word(&mut self, place: Place, words: &Words, result: &mut Specifiers<'a>) -> Option<Option<Type<'a>>> {
        let ty = match self.key() {
            "void" | "bool" | "char" | "int" | "half" | "float" | "double" | IMAGE => {
                self.advance();
                return Some(None);
            }
            "struct" | "union" | "enum" => self.nested(|this| this.tag_specifier(place, &mut result.attributes)),
            "typeof" => {
                self.advance();
                self.type_or_expression_operand().map(|operand| operand.ty)
            }

            NAME if !words.has_type() => return self.named_type(place).map(Some),
            _ => return None,
        };
        Some(Some(ty.unwrap_or(Type::error())))
    }

    /// The type that the name at the cursor stands for, unless it is the name being declared.
    fn named_type(&mut self, place: Place) -> Option<Type<'a>> {
        let token = self.token();
        if let Some(decl) = self.typedef_named(token.text) {
            self.advance();
            self.check_deprecated(decl, token.span);
            return Some(if decl.is_invalid.get() { Type::error() } else { decl.ty.get() });
        }
        let is_declared = matches!(self.ahead(1).key, "(" | "[" | ")" | ";" | "," | "=" | ":" | "{" | "asm");
        // Before 2.0, the later keyword `pipe` ends the specifiers.
        if place != Place::TypeName && is_declared || token.text == "pipe" {
            return None;
        }
        let ty = if let Some(tag) = self.tags.get(token.text) {
            self.error(token.span, format!("must use '{}' tag to refer to type '{}'", tag.keyword, token.text));
            self.make(Kind::Tag(tag))
        } else if self.correct("unknown type name", TYPE_KEYWORDS, |decl| decl.kind == DeclKind::Typedef) {
            match self.key() {
                NAME => return self.named_type(place),
                _ => Type::error(),
            }
        } else {
            self.error(token.span, format!("unknown type name '{}'", token.text));
            Type::error()
        };
        self.advance();
        Some(ty)
    }

    fn storage_class(&mut self, place: Place, result: &mut Specifiers<'a>) {
        let token = self.token();
        let is_banned = match token.key {
            "extern" | "static" => self.target.version < 120,
            key => key != "typedef",
        };
        if is_banned && !self.target.allows("cl_clang_storage_class_specifiers") {
            return self.unsupported_word(token, "storage class specifier");
        }
        match (place, result.storage) {
            (Place::Field | Place::TypeName, _) => {
                self.error(token.span, "type name does not allow storage class to be specified")
            }
            (Place::Parameter, _) if token.key != "register" => {
                self.error(token.span, "invalid storage class specifier in function declarator")
            }
            (_, Some(previous)) if previous.key == token.key => self.duplicate_specifier(token),
            (_, Some(previous)) => {
                self.error(token.span, format!("cannot combine with previous '{}' declaration specifier", previous.key))
            }
            (_, None) => result.storage = Some(token),
        }
    }

    pub fn unsupported_word(&mut self, word: Token, role: &str) {
        self.error(word.span, format!("{} does not support the '{}' {role}", self.target.language(), word.text));
    }

    pub fn duplicate_specifier(&mut self, word: Token) {
        self.warn("duplicate-decl-specifier", word.span, format!("duplicate '{}' declaration specifier", word.text));
    }

    fn base_type(&mut self, words: &Words<'a>, attributes: &[Attribute]) -> Type<'a> {
        let (base, given) = words.base.map_or((None, None), |(word, ty)| (Some(word), ty));
        let (key, width) = (base.map_or("int", |word| word.key), words.width.map_or("", |width| width.1));
        let name = base.map_or("int", |word| if word.key == NAME { "type-name" } else { word.text });
        if given.is_some_and(Type::is_error) {
            return Type::error();
        }
        if let (Some(sign), false) = (words.sign, matches!(key, "int" | "char")) {
            self.error(sign.span, format!("'{name}' cannot be signed or unsigned"));
        }
        if let (Some((word, _)), false) = (words.width, key == "int" || (key, width) == ("double", "long")) {
            self.error(word.span, format!("'{width} {name}' is invalid"));
        }
        let signed = words.sign.is_none_or(|sign| sign.key == "signed");
        let ty = given.unwrap_or_else(|| match (key, width) {
            ("void", _) => Type::void(),
            (IMAGE, _) => {
                self.make(Kind::Image(name, attributes.iter().find_map(Attribute::access).unwrap_or(Access::ReadOnly)))
            }
            _ => Type::of(match (key, width) {
                ("bool", _) => Scalar::Bool,
                ("half", _) => Scalar::Half,
                ("float", _) => Scalar::Float,
                ("double", "long") => Scalar::LongDouble,
                ("double", _) => Scalar::Double,
                ("char", _) if signed && words.sign.is_some() => Scalar::SignedChar,
                ("char", _) => Scalar::integer(1, signed),
                (_, "short") => Scalar::integer(2, signed),
                (_, "long") => Scalar::integer(8, signed),
                (_, "long long") => Scalar::integer(16, signed),
                _ => Scalar::integer(4, signed),
            }),
        });
        base.into_iter().for_each(|word| self.check_type_is_supported(ty, word));
        ty
    }

    fn check_type_is_supported(&mut self, ty: Type<'a>, word: Token) {
        let target = &self.target;
        let needed = match ty.kind() {
            _ if word.text == "_Float16" && !target.allows("cl_khr_fp16") => return self.lacks(word),
            _ if word.key == "double" && !target.supports("cl_khr_fp64") => "cl_khr_fp64",
            _ if word.key == "double" && !target.allows("cl_khr_fp64") => {
                let message = "Clang permits use of type 'double' regardless pragma if 'cl_khr_fp64' is supported";
                return self.warn("pedantic", word.span, message);
            }
            Kind::Image(..) | Kind::Opaque("sampler_t")
                if target.version == 300 && !target.supports("__opencl_c_images") =>
            {
                "__opencl_c_images"
            }
            Kind::Image("image3d_t", Access::WriteOnly) if !target.supports("cl_khr_3d_image_writes") => {
                "cl_khr_3d_image_writes"
            }
            _ => return,
        };
        self.error(word.span, format!("use of type {ty} requires {} support", self.target.requirement(needed)));
    }
}
