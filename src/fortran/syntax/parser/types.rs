//! Type specifiers, array bounds and attributes.

use super::Parser;
use super::cursor::{is_name_byte, starts_name};
use crate::Liberty;
use crate::ast::*;

impl Parser<'_> {
    /// An intrinsic type, if one comes next; the outer `None` is a failure.
    pub(super) fn intrinsic_type(&mut self) -> Option<Option<TypeKind>> {
        let start = self.start();
        let ty = match self.byte(start) {
            b'i' if self.token("integer") => IntrinsicType::Integer,
            b'r' if self.token("real") => IntrinsicType::Real,
            b'l' if self.token("logical") => IntrinsicType::Logical,
            b'c' if self.token("complex") => IntrinsicType::Complex,
            b'u' if self.token("unsigned") => IntrinsicType::Unsigned,
            b'c' if self.token("character") => return self.character_selector().map(Some),
            b'd' if self.token("double precision") => return Some(Some(TypeKind::DoublePrecision)),
            b'd' if self.token("double complex") => {
                self.extension(start, "double-complex", "nonstandard usage: DOUBLE COMPLEX");
                return Some(Some(TypeKind::DoubleComplex));
            }
            b'b' if self.token("byte") => {
                self.extension(start, "byte", "nonstandard usage: BYTE");
                return Some(Some(TypeKind::Intrinsic(IntrinsicType::Integer, Some(KindSelector::Star(1)))));
            }
            _ => return Some(None),
        };
        let start = self.start();
        let kind = if self.eat(b'*') {
            let size = self.checked_digits()?;
            self.extension(start, "star-kind", "nonstandard usage: TYPE*KIND syntax");
            Some(KindSelector::Star(size))
        } else if self.peek() == b'(' && !self.at_implicit_letters() {
            Some(KindSelector::Kind(self.parenthesized(|p| {
                p.key("kind");
                p.boxed_expr()
            })?))
        } else {
            None
        };
        Some(Some(TypeKind::Intrinsic(ty, kind)))
    }

    /// In `IMPLICIT REAL (a-h)`, the last parentheses hold letters and not a kind.
    fn at_implicit_letters(&self) -> bool {
        self.in_implicit && self.past_brackets(self.pos).is_some_and(|end| self.byte(self.past_blanks(end)) != b'(')
    }

    /// [* length] | ( [LEN =] length [, [KIND =] kind] ) | ( KIND = kind [, LEN = length] )
    fn character_selector(&mut self) -> Option<TypeKind> {
        let (mut length, mut kind) = (None, None);
        let mut form = LengthForm::Selector;
        if self.eat(b'*') {
            form = self.star_length_form();
            length = Some(self.star_length()?);
        } else if self.peek() == b'(' && !self.at_implicit_letters() {
            self.pos += 1;
            if self.key("kind") {
                kind = Some(self.boxed_expr()?);
                length = self.after(", len =", Self::param_value)?;
            } else {
                self.key("len");
                length = Some(self.param_value()?);
                if self.eat(b',') {
                    self.key("kind");
                    kind = Some(self.boxed_expr()?);
                }
            }
            self.expect(b')')?;
        }
        Some(TypeKind::Character { length, form, kind })
    }

    /// What follows the `*` of a character length.
    pub(super) fn star_length_form(&mut self) -> LengthForm {
        if self.peek() == b'(' { LengthForm::Starred } else { LengthForm::Digits }
    }

    pub(super) fn star_length(&mut self) -> Option<ParamValue> {
        if self.peek() == b'(' {
            self.parenthesized(Self::param_value)
        } else {
            Some(ParamValue::Expr(Box::new(self.integer()?)))
        }
    }

    fn param_value(&mut self) -> Option<ParamValue> {
        Some(if self.eat(b'*') {
            ParamValue::Star
        } else if self.eat(b':') {
            ParamValue::Colon
        } else {
            ParamValue::Expr(self.boxed_expr()?)
        })
    }

    /// name [( [keyword =] value, ... )]
    pub(super) fn derived_spec(&mut self) -> Option<DerivedSpec> {
        let name = self.name()?;
        let has_params = self.peek() == b'(';
        let params =
            self.when(has_params, |p| p.parenthesized(|p| p.list(|p| Some((p.keyword_name(), p.param_value()?)))))?;
        Some(DerivedSpec { name, params: params.unwrap_or_default() })
    }

    /// An intrinsic type, or a derived type by its bare name.
    pub(super) fn type_spec(&mut self) -> Option<TypeSpec> {
        let start = self.start();
        let intrinsic = self.attempt(|p| p.intrinsic_type()?.filter(|_| !is_name_byte(p.peek())));
        let kind = match intrinsic {
            Some(kind) => kind,
            None => TypeKind::Type(self.derived_spec()?),
        };
        Some(TypeSpec { loc: self.loc(start), kind })
    }

    /// [type-spec ::]
    pub(super) fn type_before_colons(&mut self) -> Option<TypeSpec> {
        if !starts_name(self.peek()) {
            return None;
        }
        let mut pos = self.past(self.pos, |byte| is_name_byte(byte) || matches!(byte, b' ' | b'*'));
        if self.byte(pos) == b'(' {
            pos = self.past_blanks(self.past_brackets(pos)?);
        }
        if (self.byte(pos), self.byte(pos + 1)) != (b':', b':') {
            return None;
        }
        self.attempt(|p| p.type_spec().filter(|_| p.token("::")))
    }

    /// A declaration-type-spec, if one comes next; the outer `None` is a failure.
    pub(super) fn declaration_type(&mut self) -> Option<Option<TypeSpec>> {
        let start = self.start();
        let kind = match self.byte(start) {
            b't' | b'c' if self.unchecked_token("typeof (") || self.unchecked_token("classof (") => {
                self.variable()?;
                self.expect(b')')?;
                TypeKind::ClassStar
            }
            b't' if self.token("type (") => {
                let kind = if self.eat(b'*') { TypeKind::TypeStar } else { self.type_spec()?.kind };
                self.expect(b')')?;
                kind
            }
            b'c' if self.token("class (") => {
                let kind = if self.eat(b'*') { TypeKind::ClassStar } else { TypeKind::Class(self.derived_spec()?) };
                self.expect(b')')?;
                kind
            }
            b'r' if self.token("record /") => {
                let name = self.name()?;
                self.expect(b'/')?;
                self.extension(start, "dec-structures", "nonstandard usage: STRUCTURE");
                TypeKind::Record(name)
            }
            b'v' if self.token("vector (") => {
                let element = self.type_spec()?;
                self.expect(b')')?;
                self.extension(start, "ppc-vector", "nonstandard usage: Vector type");
                TypeKind::Vector(Some(Box::new(element)))
            }
            b'_' if self.token("__vector_pair") || self.token("__vector_quad") => TypeKind::Vector(None),
            _ => match self.intrinsic_type()? {
                Some(kind) => kind,
                None => return Some(None),
            },
        };
        Some(Some(TypeSpec { loc: self.loc(start), kind }))
    }

    /// [lower :] upper | [lower] : | [lower :] *
    fn dimension(&mut self) -> Option<Dimension> {
        Some(match self.param_value()? {
            ParamValue::Expr(lower) if self.eat(b':') => {
                let upper =
                    if matches!(self.peek(), b',' | b')' | b']') { ParamValue::Colon } else { self.param_value()? };
                Dimension { lower: Some(lower), upper }
            }
            upper => Dimension { lower: None, upper },
        })
    }

    fn bounds_in(&mut self, open: u8, close: u8) -> Option<ArraySpec> {
        let start = self.start();
        self.expect(open)?;
        let dims = if open == b'(' && self.token("..") { Vec::new() } else { self.list(Self::dimension)? };
        // The bounds are all explicit, all end with a colon, or are explicit or stars and end with a star.
        let count = |form: fn(&ParamValue) -> bool| dims.iter().filter(|dim| form(&dim.upper)).count();
        let (colons, stars) = (count(|v| matches!(v, ParamValue::Colon)), count(|v| matches!(v, ParamValue::Star)));
        let ends_with_star = dims.last().is_some_and(|dim| matches!(dim.upper, ParamValue::Star));
        if colons > 0 && colons < dims.len() || stars > 0 && stars < dims.len() && (stars > 1 || !ends_with_star) {
            return self.fail("expected ':'");
        }
        if open == b'[' && colons == 0 && (stars != 1 || !ends_with_star) {
            return self.fail("expected ','");
        }
        self.expect(close)?;
        Some(ArraySpec { loc: self.loc(start), dims })
    }

    pub(super) fn optional_dimensions(&mut self) -> Option<Option<ArraySpec>> {
        let present = self.peek() == b'(';
        self.when(present, |p| p.bounds_in(b'(', b')'))
    }

    pub(super) fn optional_codimensions(&mut self) -> Option<Option<ArraySpec>> {
        let present = self.peek() == b'[';
        self.when(present, |p| p.bounds_in(b'[', b']'))
    }

    /// What follows BIND: ( C [, NAME = name] [, CDEFINED] )
    pub(super) fn bind(&mut self) -> Option<Bind> {
        self.require("( c")?;
        let name = self.after(", name =", Self::boxed_expr)?;
        let cdefined = self.token(", cdefined");
        self.expect(b')')?;
        Some(Bind { name, cdefined })
    }

    /// What follows INTENT.
    pub(super) fn intent(&mut self) -> Option<Intent> {
        self.parenthesized(|p| {
            if p.token("in out") {
                Some(Intent::InOut)
            } else if p.token("in") {
                Some(Intent::In)
            } else {
                p.require("out").map(|()| Intent::Out)
            }
        })
    }

    pub(super) fn cuda_data_attr(&mut self) -> Option<Attr> {
        let attr = if self.features.cuda { self.one_of(CudaDataAttr::ALL, CudaDataAttr::text) } else { None };
        attr.map(Attr::Cuda)
    }

    /// Consumes a keyword of DEC's, if the dialect has those.
    pub(super) fn dec_word(&mut self, word: &'static str) -> bool {
        let start = self.start();
        self.features.allows(Liberty::DecSyntax)
            && self.token(word)
            && self.tolerates_at(self.loc(start), Liberty::DecSyntax, "This is an extension of DEC's")
    }

    /// An attribute that is one keyword, and that a type declaration may have.
    pub(super) fn plain_attr(&mut self) -> Option<Attr> {
        Some(match self.peek() {
            b'a' if self.token("allocatable") => Attr::Allocatable,
            b'a' if self.token("asynchronous") => Attr::Asynchronous,
            b'c' if self.token("contiguous") => Attr::Contiguous,
            b'e' if self.token("external") => Attr::External,
            b'i' if self.token("intrinsic") => Attr::Intrinsic,
            b'o' if self.token("optional") => Attr::Optional,
            b'p' if self.token("parameter") => Attr::Parameter,
            b'p' if self.token("pointer") => Attr::Pointer,
            b'p' if self.token("private") => Attr::Private,
            b'p' if self.token("protected") => Attr::Protected,
            b'p' if self.token("public") => Attr::Public,
            b's' if self.token("save") => Attr::Save,
            b's' if self.dec_word("static") => Attr::Save,
            b'a' if self.dec_word("automatic") => Attr::Automatic,
            b't' if self.token("target") => Attr::Target,
            b'v' if self.token("value") => Attr::Value,
            b'v' if self.token("volatile") => Attr::Volatile,
            _ => return None,
        })
    }

    fn attr(&mut self) -> Option<Attr> {
        Some(match self.peek() {
            b'i' if self.token("intent") => Attr::Intent(self.intent()?),
            b'd' if self.token("dimension") => Attr::Dimension(self.bounds_in(b'(', b')')?),
            b'c' if self.token("codimension") => Attr::Codimension(self.bounds_in(b'[', b']')?),
            b'r' if self.unchecked_token("rank") => self.parenthesized(Self::expr).map(|_| Attr::Contiguous)?,
            b'b' if self.token("bind") => Attr::Bind(self.bind()?),
            b'a' if self.token("abstract") => Attr::Abstract,
            b'd' if self.token("deferred") => Attr::Deferred,
            b'e' if self.token("extends") => Attr::Extends(self.parenthesized(Self::name)?),
            b'k' if self.token("kind") => Attr::Kind,
            b'l' if self.token("len") => Attr::Len,
            b'n' if self.token("non_overridable") => Attr::NonOverridable,
            b'n' if self.token("nopass") => Attr::NoPass,
            b'p' if self.token("pass") => {
                let named = self.peek() == b'(';
                Attr::Pass(self.when(named, |p| p.parenthesized(Self::name))?)
            }
            _ => return self.plain_attr().or_else(|| self.cuda_data_attr()),
        })
    }

    /// [, attribute]..., as far as they are ones that `allowed` accepts.
    pub(super) fn attributes(&mut self, allowed: fn(&Attr) -> bool) -> Vec<Attribute> {
        let mut attrs = Vec::new();
        while self.peek() == b','
            && let Some(attribute) = self.attempt(|p| {
                p.pos += 1;
                let start = p.start();
                let attr = p.attr().filter(|attr| allowed(attr) && matches!(p.peek(), b',' | b':'))?;
                Some(Attribute { loc: p.loc(start), attr })
            })
        {
            attrs.push(attribute);
        }
        attrs
    }
}
