//! What starts with a parenthesis: casts, compound literals, vector literals and plain grouping.

use fastlit_source::Span;

use super::{Detail, Expr, Shape, Value};
use crate::checker::{Checker, Parse};
use crate::cursor::Stop;
use crate::declare::Initializer;
use crate::types::{Kind, Scalar, Space, Type};

impl<'a> Checker<'a> {
    pub fn starts_parenthesised_type(&self) -> bool {
        self.key() == "(" && self.is_type_start(self.ahead(1))
    }

    /// `( type ) cast`, `( type ) { … }`, `( vector ) ( … )`, or a unary expression.
    pub fn cast_expression(&mut self) -> Parse<Expr<'a>> {
        self.nested(|this| {
            if !this.starts_parenthesised_type() {
                return this.unary();
            }
            let opener = this.token();
            let ty = this.in_parentheses("", Self::type_name)?;
            let literal = match this.key() {
                "{" => this.compound_literal(ty, opener.span)?,
                "(" if ty.is_vector() && !this.starts_parenthesised_type() && this.ahead(1).key != "{" => {
                    this.vector_literal(ty, opener.span)?
                }
                _ => {
                    let operand = this.cast_expression()?;
                    return Ok(Expr { from_macro: opener.from_macro, ..this.cast(operand, ty, opener.span) });
                }
            };
            this.postfixes(Expr { from_macro: opener.from_macro, ..literal })
        })
    }

    /// `( expression )`
    pub fn group(&mut self) -> Parse<Expr<'a>> {
        let opener = self.advance();
        let inner = if self.key() == "{" { self.statement_expression(opener) } else { self.expression() };
        let inner = inner.inspect_err(|_| self.skip_until(&[")"], Stop::After))?;
        if inner.ty.is_error() {
            self.skip_until(&[")"], Stop::After);
        } else {
            self.close(opener)?;
        }
        Ok(Expr {
            span: opener.span,
            is_parenthesised: true,
            from_macro: inner.from_macro || opener.from_macro,
            // Parentheses that a macro was passed are not taken for a slip.
            detail: if opener.in_expansion && inner.detail == Detail::AssignableLeft {
                Detail::None
            } else {
                inner.detail
            },
            ..inner
        })
    }

    pub fn compound_literal(&mut self, ty: Type<'a>, span: Span) -> Parse<Expr<'a>> {
        let initializer = self.initializer()?;
        let is_static = self.routines.is_empty();
        if !ty.is_array() && !self.require_complete(ty, span, || format!("variable has incomplete type {ty}")) {
            return Ok(Expr::error(span));
        } else if !is_static && !matches!(ty.space(), Space::None | Space::Private) {
            return Ok(
                self.invalid(span, "compound literal in function scope may not be qualified with an address space")
            );
        }
        let result = self.initialize(ty, &initializer);
        Ok(Expr { value: result.value, is_lvalue: true, is_static, reads_variable: true, ..Expr::new(result.ty, span) })
    }

    fn vector_literal(&mut self, ty: Type<'a>, span: Span) -> Parse<Expr<'a>> {
        let opener = self.span();
        let parts = self.in_parentheses("", |this| {
            let mut parts = vec![this.assignment()?];
            while this.eat(",") {
                parts.push(this.assignment()?);
            }
            Ok(parts)
        })?;
        if parts.iter().any(|part| part.ty.is_error()) {
            return Ok(Expr::error(span));
        } else if let [only] = parts[..] {
            return Ok(self.cast(only, ty, span));
        }
        let said = self.report.diagnostics.len();
        let value = self.initialize(ty, &Initializer::list(opener, parts)).value;
        let is_sound = self.report.diagnostics[said..].iter().all(|said| said.flag.is_some());
        Ok(Expr { value, is_lvalue: true, ..Expr::new(if is_sound { ty } else { Type::error() }, span) })
    }

    pub fn cast(&mut self, operand: Expr<'a>, ty: Type<'a>, span: Span) -> Expr<'a> {
        let source = self.skipped_if(ty.is_void(), |this| this.value_of(operand));
        if source.ty.is_error()
            || ty.is_error()
            || !ty.is_void() && !self.require_complete(ty, span, || format!("cast to incomplete type {ty}"))
        {
            return Expr::error(span);
        }
        if let Some((at, problem)) = self.cast_problem(&source, ty.unqualified(), span) {
            return self.invalid(at, problem);
        }
        let value = source.value.map(|value| if ty.is_void() { Value::Other } else { value.to(ty) });
        let shape = Shape::Cast { of_lvalue: operand.is_lvalue };
        // Only an integer cast to a pointer can be a null pointer constant.
        let reads_variable = source.reads_variable || source.ty.is_pointer();
        Expr { value, shape, reads_variable, ..Expr::new(ty.unqualified(), span) }
    }

    fn cast_problem(&mut self, source: &Expr<'a>, to: Type<'a>, span: Span) -> Option<(Span, String)> {
        let from = source.ty;
        let problem = match (to.kind(), from.kind()) {
            (Kind::Void, _) => return None,
            (Kind::Tag(tag), _) if to.matches(from) && tag.keyword != "enum" => {
                self.warn("pedantic", span, format!("C99 forbids casting nonscalar type {to} to the same type"));
                return None;
            }
            (Kind::Image(..) | Kind::Opaque(_), _) if to.matches(from) => {
                format!("used type {to} where arithmetic or pointer type is required")
            }
            _ if to.matches(from) && !to.is(Scalar::Half) => return None,
            (Kind::Atomic(value), _) => return self.cast_problem(source, value, span),
            (Kind::Opaque("event_t"), _) if let Some(value) = source.integer() => {
                return (value != 0).then(|| (span, format!("cannot cast non-zero value '{value}' to 'event_t'")));
            }
            (Kind::Tag(tag), _) if tag.keyword == "union" => {
                let has_field = tag.body.get()?.fields.iter().any(|field| field.ty.matches(from));
                return (!has_field)
                    .then(|| (span, format!("cast to union type from type {from} not present in union")));
            }
            _ if !to.is_scalar() && !to.is_vector() => {
                format!("used type {to} where arithmetic or pointer type is required")
            }
            _ if !from.is_scalar() && !from.is_vector() => {
                return Some((
                    source.at,
                    format!("operand of type {from} where arithmetic or pointer type is required"),
                ));
            }
            _ if to.is_vector() || from.is_vector() => self.vector_cast_problem(from, to)?,
            (Kind::Pointer(_), _) if from.is_floating() => {
                return Some((source.at, format!("operand of type {from} cannot be cast to a pointer type")));
            }
            (_, Kind::Pointer(_)) if to.is_floating() => {
                return Some((source.span, format!("pointer cannot be cast to type {to}")));
            }
            (Kind::Scalar(Scalar::Half), _) if !self.target.allows("cl_khr_fp16") => {
                return Some((source.span, format!("casting to type {to} is not allowed")));
            }
            (Kind::Pointer(a), Kind::Pointer(b)) if !a.space().overlaps(b.space()) => {
                format!("casting {from} to type {to} changes address space of pointer")
            }
            _ => {
                self.check_pointer_cast(source, to, span);
                return None;
            }
        };
        Some((span, problem))
    }

    /// One of the types is a vector, and the other is too or is a scalar.
    fn vector_cast_problem(&self, from: Type<'a>, to: Type<'a>) -> Option<String> {
        let (vector, other) = if to.is_vector() { (to, from) } else { (from, to) };
        Some(match other.kind() {
            Kind::Vector { .. } if to.is_extended_vector() => {
                format!("invalid conversion between ext-vector type {to} and {from}")
            }
            _ if to.is_extended_vector() && from.is_arithmetic() => return None,
            _ if !other.is_vector() && !other.is_integer() => {
                format!("invalid conversion between vector type {vector} and scalar type {other}")
            }
            _ if self.size_of(vector) == self.size_of(other)
                && !(vector.is_extended_vector() && other.is_integer()) =>
            {
                return None;
            }
            Kind::Vector { .. } => format!("invalid conversion between vector type {to} and {from} of different size"),
            _ => format!("invalid conversion between vector type {vector} and integer type {other} of different size"),
        })
    }

    fn check_pointer_cast(&mut self, source: &Expr<'a>, to: Type<'a>, span: Span) {
        let from = source.ty;
        let nested = |ty: Type<'a>| std::iter::successors(ty.pointee(), |ty| ty.pointee()).skip(1);
        let is_narrow =
            |ty: Type| ty.is_integer() && !ty.is(Scalar::Bool) && self.size_of(ty) < self.target.pointer_bytes;
        let is_void = |ty: Type| ty.pointee().is_some_and(Type::is_void);
        if nested(from).zip(nested(to)).any(|(a, b)| a.space() != b.space()) {
            let message = format!("casting {from} to type {to} discards qualifiers in nested pointer types");
            self.warn("incompatible-pointer-types-discards-qualifiers", span, message);
        } else if from.is_pointer() && is_narrow(to) {
            let flag = if is_void(from) { "void-pointer-to-int-cast" } else { "pointer-to-int-cast" };
            self.warn(flag, span, format!("cast to smaller integer type {to} from {from}"));
        } else if to.is_pointer() && is_narrow(from) && source.value.is_none() {
            let flag = if is_void(to) { "int-to-void-pointer-cast" } else { "int-to-pointer-cast" };
            self.warn(flag, span, format!("cast to {to} from smaller integer type {from}"));
        }
    }
}
