//! Prefix and postfix operators, and what may be assigned to.

use fastlit_source::Span;

use super::{Detail, Expr, Shape, Value};
use crate::checker::{Checker, Parse};
use crate::cursor::Token;
use crate::scope::DeclKind;
use crate::types::{Field, Kind, Scalar, Space, Type};

impl<'a> Checker<'a> {
    pub fn unary(&mut self) -> Parse<Expr<'a>> {
        let operator = self.token();
        let first = match operator.key {
            "++" | "--" | "&" | "*" | "+" | "-" | "~" | "!" => {
                self.advance();
                let operand = self.cast_expression()?;
                return Ok(Expr { span: operator.span, ..self.apply_unary(operator, operand) });
            }
            "__extension__" => {
                self.advance();
                self.warnings.push();
                self.warnings.set("no-pedantic".into());
                let operand = self.cast_expression();
                self.warnings.pop();
                return operand;
            }
            "__real__" | "__imag__" => {
                self.advance();
                let operand = self.cast_expression()?;
                return Ok(self.complex_part(operator, operand));
            }
            "sizeof" | "alignof" | "_Alignof" | "vec_step" => return self.measure(),
            "(" => self.group()?,
            _ => self.primary()?,
        };
        self.postfixes(first)
    }

    pub fn postfixes(&mut self, mut expr: Expr<'a>) -> Parse<Expr<'a>> {
        loop {
            expr = match self.key() {
                "[" => self.subscript(expr)?,
                "(" => self.call(expr)?,
                "." | "->" => self.member(expr)?,
                "++" | "--" => {
                    let operator = self.advance();
                    self.apply_unary(operator, expr)
                }
                _ => return Ok(expr),
            };
        }
    }

    /// `( type )` or a unary expression, which is not evaluated. A type is given as an expression of that type.
    pub fn type_or_expression_operand(&mut self) -> Parse<Expr<'a>> {
        self.skipped_if(true, |this| {
            if !this.starts_parenthesised_type() {
                return this.nested(Self::unary);
            }
            let span = this.span();
            let ty = this.in_parentheses("", Self::type_name)?;
            if this.key() == "{" {
                this.compound_literal(ty, span).and_then(|literal| this.postfixes(literal))
            } else {
                Ok(Expr::new(ty, span))
            }
        })
    }

    /// `sizeof`, `alignof` and `vec_step`.
    fn measure(&mut self) -> Parse<Expr<'a>> {
        let word = self.advance();
        if self.is_type_start(self.token()) {
            self.error(self.span(), format!("expected parentheses around type name in {} expression", word.text));
            return self.type_name().map(|_| Expr::error(word.span));
        }
        let operand = self.type_or_expression_operand()?;
        let (ty, name) = (operand.ty, word.text.trim_end_matches('_'));
        let at = if matches!(operand.shape, Shape::Other) && !operand.is_lvalue { word.span } else { operand.at };
        let (size, alignment) = ty.layout(self.target.pointer_bytes);
        let amount = match (word.key, ty.kind()) {
            (_, Kind::Error) => return Ok(operand),
            (_, Kind::Function(_))
                if matches!(operand.shape, Shape::Name(_)) && !self.target.allows("__cl_clang_function_pointers") =>
            {
                return Ok(self.value_of(operand));
            }
            ("vec_step", Kind::Vector { lanes, .. }) => lanes + u64::from(lanes == 3),
            ("vec_step", _) if ty.is_arithmetic() || ty.is_void() => 1,
            ("vec_step", _) => {
                return Ok(
                    self.invalid(at, format!("'vec_step' requires built-in scalar or vector type, {ty} invalid"))
                );
            }
            (_, Kind::Void) => return Ok(self.invalid(at, format!("invalid application of '{name}' to a void type"))),
            _ if matches!(operand.shape, Shape::Part { field: Some(Field { bits: Some(_), .. }), .. }) => {
                return Ok(self.invalid(at, format!("invalid application of '{name}' to bit-field")));
            }
            _ if !self
                .require_complete(ty, at, || format!("invalid application of '{name}' to an incomplete type {ty}")) =>
            {
                return Ok(Expr::error(at));
            }
            ("sizeof", _) => size,
            _ => alignment,
        };
        let result = if word.key == "vec_step" { Type::int() } else { self.size_type(false) };
        let shape = if word.key == "sizeof" { Shape::Size(self.arena.alloc(ty), operand.decl()) } else { Shape::Other };
        self.check_measured(word, operand);
        let detail = if operand.is_parenthesised { Detail::ParenthesisedOperand } else { Detail::None };
        Ok(Expr {
            shape,
            detail,
            from_macro: word.from_macro,
            ..Expr::constant(result, word.span, Value::Integer(amount.into()))
        })
    }

    /// Warns of an operand whose size is not what it seems, or whose effect is lost.
    fn check_measured(&mut self, word: Token<'a>, operand: Expr<'a>) {
        if word.key == "_Alignof" {
            self.warn_of_c11(word);
        }
        let parameter = operand.decl().filter(|_| word.key == "sizeof");
        if let Some((decl, written)) = parameter.and_then(|decl| Some((decl, decl.written_array?))) {
            let message =
                format!("sizeof on array function parameter will return size of {} instead of {written}", operand.ty);
            self.warn("sizeof-array-argument", operand.at, message);
            self.note(decl.span, "declared here");
        }
        if matches!(operand.shape, Shape::Operator(key) if operand.has_effect && key != "?") {
            self.warn(
                "unevaluated-expression",
                operand.at,
                "expression with side effects has no effect in an unevaluated context",
            );
        }
    }

    fn apply_unary(&mut self, operator: Token<'a>, operand: Expr<'a>) -> Expr<'a> {
        let bad = |this: &mut Self, ty: Type| {
            this.invalid(operator.span, format!("invalid argument type {ty} to unary expression"))
        };
        match operator.key {
            _ if operand.ty.is_error() => return operand,
            _ if operand.ty.is_special() || operand.ty.is_atomic() && operator.key != "&" => {
                return bad(self, operand.ty);
            }
            "&" => return self.address_of(operator, operand),
            "++" | "--" => return self.step(operator, operand),
            _ => {}
        }
        let source = self.value_of(operand);
        let (ty, lane) = (source.ty.promoted(), source.ty.lane());
        let value = match (operator.key, source.value) {
            _ if ty.is_error() => return source,
            ("*", _) => return self.dereference(operator, source),
            ("!", _)
                if lane.is_floating() && self.target.version < 120 || !ty.is_scalar() && !ty.is_extended_vector() =>
            {
                return bad(self, ty);
            }
            ("!", value) => {
                self.test_truth(operand);
                let result = self.truth_type(ty);
                return source.operated(
                    operator,
                    result,
                    value.map(|value| Value::of_truth(value.truth().map(|truth| !truth))),
                );
            }
            _ if !lane.is_arithmetic() || operator.key == "~" && lane.is_floating() => return bad(self, ty),
            ("-", Some(Value::Integer(value))) => Some(Value::Integer(value.wrapping_neg())),
            ("-", Some(Value::Floating(value))) => Some(Value::Floating(-value)),
            ("~", Some(Value::Integer(value))) => Some(Value::Integer(!value)),
            (_, value) => value,
        };
        let result = source.operated(operator, ty, value.map(|value| value.to(ty)));
        if matches!(operand.shape, Shape::Literal) && operator.key != "~" {
            Expr { shape: Shape::Literal, ..result }
        } else {
            result
        }
    }

    /// There are no complex types, so the operand is a number.
    fn complex_part(&mut self, operator: Token<'a>, operand: Expr<'a>) -> Expr<'a> {
        if operand.ty.is_arithmetic() || operand.ty.is_error() {
            return Expr { span: operator.span, value: operand.value.map(|_| Value::Other), ..operand };
        }
        self.invalid(
            operand.at,
            format!("invalid type {} to {} operator", operand.ty, operator.key.trim_end_matches('_')),
        )
    }

    fn dereference(&mut self, operator: Token<'a>, source: Expr<'a>) -> Expr<'a> {
        let ty = source.ty.promoted();
        let Some(pointee) = ty.pointee() else {
            return self.invalid(operator.span, format!("indirection requires pointer operand ({ty} invalid)"));
        };
        if pointee.is_void() && self.unevaluated == 0 {
            self.warn(
                "void-ptr-dereference",
                operator.span,
                format!("ISO C does not allow indirection on operand of type {ty}"),
            );
        }
        Expr {
            is_lvalue: !pointee.is_function(),
            is_static: source.value.is_some(),
            ..source.operated(operator, pointee, None)
        }
    }

    /// The type of a test on `ty`: `int`, or for a vector one of signed integers as wide as its elements.
    pub fn truth_type(&mut self, ty: Type<'a>) -> Type<'a> {
        match ty.vector() {
            Some((element, lanes)) => self.make_vector(Type::of(Scalar::integer(self.size_of(element), true)), lanes),
            None => Type::int(),
        }
    }

    fn address_of(&mut self, operator: Token<'a>, operand: Expr<'a>) -> Expr<'a> {
        let problem = match operand.shape {
            _ if operand.ty.is_function() => return self.value_of(operand),
            Shape::Name(decl) if self.is_captured(decl) => {
                return self.invalid(operand.at, "taking address of a capture is not allowed");
            }
            Shape::Swizzle { .. } => "address of vector element requested".into(),
            Shape::Part { field: Some(Field { bits: Some(_), .. }), .. } => "address of bit-field requested".into(),
            _ if !operand.is_lvalue => format!("cannot take the address of an rvalue of type {}", operand.ty),
            _ => {
                let ty = self.make(Kind::Pointer(operand.ty));
                let shape = Shape::AddressOf(operand.decl(), operand.at);
                return Expr { shape, ..operand.operated(operator, ty, operand.is_static.then_some(Value::Other)) };
            }
        };
        self.invalid(operator.span, problem)
    }

    /// `++` and `--`
    fn step(&mut self, operator: Token<'a>, operand: Expr<'a>) -> Expr<'a> {
        let ty = operand.ty;
        if !ty.is_arithmetic() && !ty.is_pointer() && !ty.lane().is_integer() {
            let verb = if operator.key == "++" { "increment" } else { "decrement" };
            return self.invalid(operator.span, format!("cannot {verb} value of type {ty}"));
        }
        self.check_is_set(&operand);
        let is_sound =
            self.check_pointer_arithmetic(ty, operator.span) && self.check_modifiable(operand, operator.span);
        Expr {
            has_effect: true,
            ..operand.operated(operator, if is_sound { ty.unqualified() } else { Type::error() }, None)
        }
    }

    /// Says whether `ty`, if it is a pointer, points to something that has a size.
    pub fn check_pointer_arithmetic(&mut self, ty: Type<'a>, span: Span) -> bool {
        match ty.pointee() {
            Some(pointee) if pointee.is_void() => {
                self.warn("gnu-pointer-arith", span, "arithmetic on a pointer to void is a GNU extension")
            }
            Some(pointee) => {
                return self.require_complete(pointee, span, || {
                    format!("arithmetic on a pointer to an incomplete type {pointee}")
                });
            }
            None => {}
        }
        true
    }

    /// Says whether `target` is a modifiable lvalue (C99 6.3.2.1).
    pub fn check_modifiable(&mut self, target: Expr<'a>, span: Span) -> bool {
        let ty = target.ty;
        let problem = match target.shape {
            Shape::Cast { of_lvalue: true } => "assignment to cast is illegal, lvalue casts are not supported".into(),
            _ if ty.is_function() => format!("non-object type {ty} is not assignable"),
            Shape::Swizzle { has_repeats: true } => "vector is not assignable (contains duplicate components)".into(),
            _ if !target.is_lvalue => "expression is not assignable".into(),
            Shape::Name(decl) if self.is_captured(decl) && !decl.ty.get().is_const() => {
                "variable is not assignable (missing __block type specifier)".into()
            }
            Shape::Part { field: Some(field), .. } if field.ty.is_const() => {
                self.error(
                    span,
                    format!(
                        "cannot assign to non-static data member '{}' with const-qualified type {}",
                        field.name, field.ty
                    ),
                );
                self.note(field.span, format!("non-static data member '{}' declared const here", field.name));
                return false;
            }
            Shape::Name(decl) | Shape::Part { whole: Some(decl), .. }
                if ty.is_const() && decl.ty.get().is_const() && !decl.ty.get().is_array() =>
            {
                self.error(
                    span,
                    format!("cannot assign to variable '{}' with const-qualified type {}", decl.name, decl.ty.get()),
                );
                self.note(
                    decl.span.filter(|_| decl.kind != DeclKind::Function),
                    format!("variable '{}' declared const here", decl.name),
                );
                return false;
            }
            _ if ty.is_const() || ty.space() == Space::Constant => "read-only variable is not assignable".into(),
            shape if let Some(field) = ty.record().and_then(|tag| tag.body.get()?.const_field) => {
                let what =
                    if let Shape::Name(decl) = shape { format!("variable '{}'", decl.name) } else { "lvalue".into() };
                self.error(span, format!("cannot assign to {what} with const-qualified data member '{}'", field.name));
                self.note(field.span, format!("data member '{}' declared const here", field.name));
                return false;
            }
            _ if ty.is_array() => format!("array type {ty} is not assignable"),
            _ => return self.require_complete(ty, span, || format!("incomplete type {ty} is not assignable")),
        };
        self.error(span, problem);
        false
    }
}
