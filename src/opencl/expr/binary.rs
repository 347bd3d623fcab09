//! Binary and assignment operators, on scalars, pointers and vectors (OpenCL C 3.0, 6.5).

use fastlit_source::Span;

use self::Level::*;
use super::{Detail, Expr, Purpose, Value, fold};
use crate::checker::{Checker, Parse};
use crate::cursor::Token;
use crate::types::{Kind, Scalar, Space, Type};
use crate::usage::Contents;

pub fn is_assignment(key: &str) -> bool {
    matches!(key, "=" | "+=" | "-=" | "*=" | "/=" | "%=" | "&=" | "|=" | "^=" | "<<=" | ">>=")
}

/// How tightly a binary operator binds, loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Level {
    Or,
    And,
    BitOr,
    BitXor,
    BitAnd,
    Equality,
    Relation,
    Shift,
    Sum,
    Product,
}

pub(super) fn is_comparison(key: &str) -> bool {
    matches!(precedence(key), Some(Equality | Relation))
}

pub(super) fn precedence(key: &str) -> Option<Level> {
    Some(match key {
        "||" => Or,
        "&&" => And,
        "|" => BitOr,
        "^" => BitXor,
        "&" => BitAnd,
        "==" | "!=" => Equality,
        "<" | ">" | "<=" | ">=" => Relation,
        "<<" | ">>" => Shift,
        "+" | "-" => Sum,
        "*" | "/" | "%" => Product,
        _ => return None,
    })
}

/// Two operands' values, and their operator without any `=` that makes it an assignment.
#[derive(Clone, Copy)]
struct Operation<'a> {
    key: &'a str,
    span: Span,
    left: Expr<'a>,
    right: Expr<'a>,
}

impl<'a> Checker<'a> {
    pub fn assignment(&mut self) -> Parse<Expr<'a>> {
        let left = self.conditional()?;
        if !is_assignment(self.key()) {
            return Ok(left);
        }
        let operator = self.advance();
        self.check_reversed_assignment(operator);
        let right = self.nested(Self::assignment)?;
        let ty = if self.assign(operator, left, right) { left.ty.unqualified() } else { Type::error() };
        left.decl().into_iter().for_each(|decl| decl.contents.set(Contents::Unknown));
        Ok(Expr { has_effect: true, ..left.operated(operator, ty, None) })
    }

    /// Operators that bind more tightly than `outer`.
    pub(super) fn binary(&mut self, outer: Option<Level>) -> Parse<Expr<'a>> {
        let mut left = self.cast_expression()?;
        while let Some(level) = precedence(self.key()).filter(|&level| Some(level) > outer) {
            let operator = self.advance();
            if operator.key == "^" && self.key() == "^" {
                self.error(operator.span, "^^ is a reserved operator in OpenCL");
            }
            let is_decided = level <= And && left.truth() == Some(operator.key == "||");
            let right = match level {
                Or | And => self.in_branch(|this| this.skipped_if(is_decided, |this| this.binary(Some(level)))),
                _ => self.binary(Some(level)),
            }?;
            self.check_precedence(operator, &left, &right);
            let (ty, value) = self.operate(operator.key, operator.span, left, right);
            if !ty.is_error() {
                self.check_suspicious(operator, &left, &right);
            }
            let detail = match level {
                Equality
                    if left.is_lvalue
                        && !left.ty.is_array()
                        && !left.ty.is_const()
                        && left.ty.space() != Space::Constant =>
                {
                    Detail::AssignableLeft
                }
                Shift | Sum | Product if right.is_test() => Detail::TestOnRight,
                _ => Detail::None,
            };
            let value = if is_decided && !ty.is_vector() { Some(Value::of_truth(left.truth())) } else { value };
            let (reads_variable, has_effect) =
                (left.reads_variable || right.reads_variable, level <= And && right.has_effect);
            left = Expr { reads_variable, has_effect, detail, ..left.operated(operator, ty, value) };
        }
        Ok(left)
    }

    /// Says whether the assignment is sound.
    fn assign(&mut self, operator: Token<'a>, target: Expr<'a>, source: Expr<'a>) -> bool {
        let (key, span) = (operator.key.trim_end_matches('='), operator.span);
        let source = match key {
            _ if target.ty.is_error() || source.ty.is_error() => return false,
            "" if target.ty.is_function() && !self.target.allows("__cl_clang_function_pointers") => {
                self.value_of(target)
            }
            "" if target.ty.is_atomic() || source.ty.is_atomic() => {
                self.invalid(span, "atomic variable can be assigned to a variable only in global address space")
            }
            "" if target.ty.is_special() || source.ty.is_special() => {
                Expr::new(self.invalid_operands(span, target.ty, source.ty), span)
            }
            "" => source,
            "<<" | ">>" if target.ty.is_vector() => {
                let count = self.value_of(source).ty;
                Expr::new(self.vector_shift(target.ty, count, span).unqualified(), span)
            }
            _ => Expr::new(self.operate(key, span, Expr { is_lvalue: false, ..target }, source).0, span),
        };
        if source.ty.is_error() || !self.check_modifiable(target, span) {
            return false;
        } else if target.ty.is(Scalar::Half) && !self.target.allows("cl_khr_fp16") {
            let advice = "requires cl_khr_fp16. Use vector data store builtin functions instead";
            self.error(span, format!("assigning directly to pointer to type {} {advice}", target.ty.unqualified()));
            return false;
        }
        let is_plain_update = !key.is_empty() && source.ty.is_arithmetic() && target.ty.is_arithmetic();
        is_plain_update || !self.convert(source, target.ty, Purpose::Assignment(span)).ty.is_error()
    }

    pub fn invalid_operands(&mut self, span: Span, left: Type, right: Type) -> Type<'a> {
        // What a name stands for is given once.
        let right =
            if left.to_string() == right.to_string() { format!("'{}'", right.spell()) } else { right.to_string() };
        self.invalid(span, format!("invalid operands to binary expression ({left} and {right})")).ty
    }

    /// The type and value of `left key right`.
    fn operate(&mut self, key: &'a str, span: Span, left: Expr<'a>, right: Expr<'a>) -> (Type<'a>, Option<Value>) {
        let written = [left.ty, right.ty];
        if written.iter().any(|ty| ty.is_error()) {
            return (Type::error(), None);
        } else if written.iter().any(|ty| ty.is_special() || ty.is_atomic()) {
            return (self.invalid_operands(span, left.ty, right.ty), None);
        } else if matches!(key, "<<" | ">>") && right.ty.is_vector() && !left.ty.is_vector() {
            let message = format!(
                "requested shift is a vector of type {} but the first operand is not a vector ({})",
                right.ty, left.ty
            );
            return (self.invalid(span, message).ty, None);
        }
        let operation = Operation { key, span, left: self.value_of(left), right: self.value_of(right) };
        let Operation { left, right, .. } = operation;
        let both = left.value.zip(right.value);
        let result = match key {
            _ if left.ty.is_error() || right.ty.is_error() => Some(Type::error()),
            _ if left.ty.is_vector() || right.ty.is_vector() => self.vector_operation(operation),
            "&&" | "||" => {
                let is_allowed = |ty: Type| ty.is_scalar() && (self.target.version >= 120 || !ty.is_floating());
                if !is_allowed(left.ty) || !is_allowed(right.ty) {
                    return (self.invalid_operands(span, written[0], written[1]), None);
                }
                let truth = left.truth().zip(right.truth()).map(|(a, b)| if key == "&&" { a && b } else { a || b });
                return (Type::int(), both.map(|_| Value::of_truth(truth)));
            }
            _ if left.ty.is_arithmetic() && right.ty.is_arithmetic() => match self.arithmetic(operation) {
                Some(result) => return result,
                None => None,
            },
            "+" | "-" => self.pointer_arithmetic(operation),
            _ if is_comparison(key) => self.compare_pointers(operation),
            _ => None,
        };
        (result.unwrap_or_else(|| self.invalid_operands(span, written[0], written[1])), both.map(|_| Value::Other))
    }

    /// Gives nothing if the operator does not take these types; so do the functions below.
    fn arithmetic(&mut self, Operation { key, span, left, right }: Operation<'a>) -> Option<(Type<'a>, Option<Value>)> {
        let is_shift = matches!(key, "<<" | ">>");
        let common = if is_shift { left.ty.promoted() } else { left.ty.promoted().wider(right.ty.promoted()) };
        if (left.ty.is_floating() || right.ty.is_floating()) && (is_shift || matches!(key, "%" | "&" | "|" | "^")) {
            return None;
        } else if matches!(key, "/" | "%") && right.integer() == Some(0) && common.is_integer() {
            self.warn_at_run_time(
                "division-by-zero",
                span,
                format!("{} by zero is undefined", if key == "/" { "division" } else { "remainder" }),
            );
        }
        let ty = if is_comparison(key) { Type::int() } else { common };
        let changes_sign = !is_shift && !is_comparison(key) && left.value.is_none() && right.value.is_none();
        if common.is_floating() || changes_sign {
            [left, right].into_iter().for_each(|operand| self.check_value_change(operand, common));
        }
        let exact = left.value.zip(right.value).and_then(|(a, b)| fold::binary(key, a, b, common));
        let value = exact.map(|value| value.to(ty));
        if let (Some(Value::Integer(wrapped)), true) = (value, exact != value && !is_shift && ty.scalar()?.is_signed())
        {
            self.warn_at_run_time(
                "integer-overflow",
                span,
                format!("overflow in expression; result is {} with type {ty}", grouped(wrapped)),
            );
        }
        Some((ty, value))
    }

    fn pointer_arithmetic(&mut self, Operation { key, span, left, right }: Operation<'a>) -> Option<Type<'a>> {
        let (a, b) = (left.ty, right.ty);
        let ty = match (a.pointee(), b.pointee()) {
            (Some(_), None) if b.is_integer() => a,
            (None, Some(_)) if a.is_integer() && key == "+" => b,
            (Some(first), Some(second)) if key == "-" && !first.matches(second) => {
                return Some(self.invalid(span, format!("{a} and {b} are not pointers to compatible types")).ty);
            }
            (Some(first), Some(second)) if key == "-" && !first.space().overlaps(second.space()) => {
                return Some(self.disjoint_spaces("arithmetic operation with operands of type", a, b, span));
            }
            (Some(_), Some(_)) if key == "-" => self.size_type(true),
            _ => return None,
        };
        Some(if self.check_pointer_arithmetic(if a.is_pointer() { a } else { b }, span) { ty } else { Type::error() })
    }

    pub fn disjoint_spaces(&mut self, what: &str, a: Type, b: Type, span: Span) -> Type<'a> {
        self.invalid(span, format!("{what}  ({a} and {b}) which are pointers to non-overlapping address spaces")).ty
    }

    /// Comparisons in which an operand is a pointer or a handle.
    fn compare_pointers(&mut self, Operation { key, span, left, right }: Operation<'a>) -> Option<Type<'a>> {
        let (a, b, is_equality) = (left.ty, right.ty, matches!(key, "==" | "!="));
        let has_null = self.is_null(&left) || self.is_null(&right);
        match (a.kind(), b.kind()) {
            (Kind::Pointer(first), Kind::Pointer(second)) => {
                if !first.matches(second) && !(is_equality && (first.is_void() || second.is_void())) {
                    self.warn(
                        "compare-distinct-pointer-types",
                        span,
                        format!("comparison of distinct pointer types ({a} and {b})"),
                    );
                }
                if !has_null && !first.space().overlaps(second.space()) {
                    self.disjoint_spaces("comparison between", a, b, span);
                }
            }
            (Kind::Pointer(_), _) | (_, Kind::Pointer(_)) if a.is_integer() || b.is_integer() => {
                match (is_equality, self.is_null(if a.is_integer() { &left } else { &right })) {
                    (true, true) => {}
                    (true, false) => self.warn(
                        "pointer-integer-compare",
                        span,
                        format!("comparison between pointer and integer ({a} and {b})"),
                    ),
                    (false, true) => self.warn(
                        "pedantic",
                        span,
                        format!("ordered comparison between pointer and zero ({a} and {b}) is an extension"),
                    ),
                    (false, false) => {
                        self.warn("", span, format!("ordered comparison between pointer and integer ({a} and {b})"))
                    }
                }
            }
            (Kind::Opaque("queue_t" | "clk_event_t"), _) if a.matches(b) => {}
            (Kind::Opaque("queue_t"), _) | (_, Kind::Opaque("queue_t")) if has_null => {}
            _ => return None,
        }
        Some(Type::int())
    }

    fn vector_operation(&mut self, Operation { key, span, left, right }: Operation<'a>) -> Option<Type<'a>> {
        let (a, b) = (left.ty, right.ty);
        if matches!(key, "<<" | ">>") {
            return Some(self.vector_shift(a, b, span));
        }
        let (is_logical, is_integral) = (matches!(key, "&&" | "||"), matches!(key, "%" | "&" | "|" | "^"));
        if is_integral && !(a.lane().is_integer() && b.lane().is_integer()) {
            return None;
        }
        let common = self.common_vector(a, b, span);
        if !common.is_error() && !is_logical && common.lane().is_floating() {
            [left, right].into_iter().for_each(|operand| self.check_value_change(operand, common));
        }
        match common.lane() {
            lane if is_logical && (lane.is_error() || lane.is_floating() && self.target.version < 120) => None,
            lane if !lane.is_error() && (is_logical || is_comparison(key)) => Some(self.truth_type(common)),
            _ => Some(common),
        }
    }

    fn vector_shift(&mut self, a: Type<'a>, b: Type<'a>, span: Span) -> Type<'a> {
        match [a, b].into_iter().find(|ty| !ty.lane().is_integer()) {
            _ if b.is_error() => b,
            Some(wrong) => self.invalid(span, format!("used type {wrong} where integer is required")).ty,
            None if b.vector().is_some_and(|count| Some(count.1) != a.vector().map(|vector| vector.1)) => {
                self.invalid(span, format!("vector operands do not have the same number of elements ({a} and {b})")).ty
            }
            None => a,
        }
    }

    /// The usual arithmetic conversions where at least one side is a vector (OpenCL C 3.0, 6.4.6).
    pub fn common_vector(&mut self, a: Type<'a>, b: Type<'a>, span: Span) -> Type<'a> {
        let (vector, other) =
            if a.is_extended_vector() || a.is_vector() && !b.is_extended_vector() { (a, b) } else { (b, a) };
        let problem = match other.kind() {
            _ if a.matches(b) => return vector,
            Kind::Vector { is_extended: true, .. } => {
                format!("implicit conversions between vector types ({a} and {b}) are not permitted")
            }
            Kind::Vector { .. } => {
                format!(
                    "cannot convert between vector type {b} and vector type {a} as implicit conversion would cause truncation"
                )
            }
            _ if !other.is_arithmetic() => format!("cannot convert between vector and non-scalar values ({a} and {b})"),
            _ if vector.lane().wider(other).matches(vector.lane()) || !vector.is_extended_vector() => return vector,
            _ => format!("scalar operand type has greater rank than the type of the vector element. ({a} and {b})"),
        };
        self.invalid(span, problem).ty
    }
}

/// A number with its digits in threes, as `-2'147'483'648`.
fn grouped(value: i128) -> String {
    let digits = value.unsigned_abs().to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{}{}", if value < 0 { "-" } else { "" }, groups.join("'"))
}
