//! Warnings on operators that are valid, but unlikely to do what was meant.

use std::cmp::Ordering;

use super::binary::Level::{And, Equality, Or, Relation};
use super::binary::precedence;
use super::{Detail, Expr, Shape};
use crate::checker::Checker;
use crate::cursor::Token;
use crate::scope::DeclKind;
use crate::types::{Field, Kind, Scalar, Type};

impl<'a> Expr<'a> {
    /// Whether it can only be 0 or 1.
    pub fn is_test(&self) -> bool {
        self.ty.is(Scalar::Bool)
            || self.ty.is_integer()
                && matches!(self.shape, Shape::Operator(key) if key == "!" || matches!(precedence(key), Some(Or | And | Equality | Relation)))
    }
}

/// Both types without their qualifiers, if they are different enums and each has a name.
fn different_enums<'a>(a: Type<'a>, b: Type<'a>) -> Option<(Type<'a>, Type<'a>)> {
    let is_named =
        |ty: Type| matches!(ty.kind(), Kind::Tag(tag) if tag.keyword == "enum" && !tag.label.get().starts_with('('));
    (is_named(a) && is_named(b)).then(|| (a.unqualified(), b.unqualified())).filter(|(a, b)| !a.matches(*b))
}

/// What a comparison gives when its left operand is in this order to its right.
fn outcome(key: &str, order: Ordering) -> bool {
    super::fold::holds(key, Some(order))
}

impl<'a> Checker<'a> {
    /// The operands are as written, and have been found sound.
    pub(super) fn check_suspicious(&mut self, operator: Token<'a>, left: &Expr<'a>, right: &Expr<'a>) {
        match operator.key {
            "==" | "!=" | "<" | ">" | "<=" | ">=" => self.check_comparison(operator, left, right),
            "&&" | "||" => [left, right].into_iter().for_each(|operand| self.test_truth(*operand)),
            "+" => [(left, right), (right, left)].into_iter().for_each(|(a, b)| self.check_string_sum(operator, a, b)),
            "^" => self.check_power(operator, left, right),
            "/" => self.check_size_quotient(operator, left, right),
            _ => {}
        }
    }

    fn check_comparison(&mut self, operator: Token<'a>, left: &Expr<'a>, right: &Expr<'a>) {
        let (key, span) = (operator.key, operator.span);
        if let Some((a, b)) = different_enums(left.ty, right.ty) {
            self.warn("enum-compare", span, format!("comparison of different enumeration types ({a} and {b})"));
        }
        let is_written_out = !operator.from_macro && !operator.in_expansion && !left.from_macro && !right.from_macro;
        match left.decl().zip(right.decl()).filter(|_| is_written_out && !left.ty.lane().is_floating()) {
            Some((a, b)) if std::ptr::eq(a, b) => {
                let message = format!("self-comparison always evaluates to {}", outcome(key, Ordering::Equal));
                return self.warn_at_run_time("tautological-compare", span, message);
            }
            Some(_) if left.ty.is_array() && right.ty.is_array() => {
                let result =
                    if precedence(key) == Some(Relation) { "a constant".into() } else { (key == "!=").to_string() };
                let message = format!("array comparison always evaluates to {result}");
                return self.warn_at_run_time("tautological-compare", span, message);
            }
            _ => {}
        }
        for (operand, other, is_left) in [(left, right, true), (right, left, false)] {
            let what = match operand.shape {
                Shape::String(_) if !self.is_null(other) => {
                    let advice = "is unspecified (use an explicit string comparison function instead)";
                    let message = format!("result of comparison against a string literal {advice}");
                    return self.warn_at_run_time("string-compare", span, message);
                }
                _ if operand.from_macro || precedence(key) == Some(Relation) || !self.is_null(other) => None,
                Shape::AddressOf(Some(decl), _) => Some(format!("address of '{}'", decl.name)),
                Shape::Name(decl) if operand.ty.is_array() => Some(format!("array '{}'", decl.name)),
                _ => None,
            };
            if let Some(what) = what {
                let (relation, result) = if key == "==" { ("equal", false) } else { ("not equal", true) };
                let message = format!("comparison of {what} {relation} to a null pointer is always {result}");
                self.warn("tautological-pointer-compare", operand.at, message);
            }
            if operand.value.is_none() && operand.ty.is_integer() && other.ty.is_integer() {
                self.check_integer_comparison(operator, operand, other, is_left);
            }
        }
    }

    /// `operand` is not a constant.
    fn check_integer_comparison(
        &mut self,
        operator: Token,
        operand: &Expr<'a>,
        other: &Expr<'a>,
        is_left: bool,
    ) -> Option<()> {
        let Kind::Scalar(own) = operand.ty.kind() else { return None };
        let own = if operand.is_test() { Scalar::Bool } else { own };
        let common = operand.ty.promoted().wider(other.ty.promoted()).scalar()?;
        let is_plain = matches!(operand.shape, Shape::Name(_) | Shape::Part { .. } | Shape::Call(_));
        let changes_sign = own.is_signed() && !common.is_signed();
        let is_mixed = match other.integer() {
            Some(..0) => !common.is_signed(),
            constant => changes_sign && is_plain && (constant.is_none() || precedence(operator.key) == Some(Relation)),
        };
        if is_mixed && self.severity("sign-compare").is_some() {
            let (a, b) = if is_left { (operand.ty, other.ty) } else { (other.ty, operand.ty) };
            let message = format!("comparison of integers of different signs: {a} and {b}");
            self.warn_at_run_time("sign-compare", operator.span, message);
        }
        let constant = common.wrap(other.integer()?);
        let is_bit_field = matches!(operand.shape, Shape::Part { field: Some(Field { bits: Some(_), .. }), .. });
        if own.wrap(constant) == constant || is_bit_field || changes_sign {
            return None;
        }
        let result = outcome(operator.key, if is_left == (constant > 0) { Ordering::Less } else { Ordering::Greater });
        let shown = match other.decl().filter(|decl| decl.kind == DeclKind::Enumerator) {
            Some(decl) => format!("'{}' ({constant})", decl.name),
            None => constant.to_string(),
        };
        let what =
            if operand.ty.is(own) { format!("expression of type {}", operand.ty) } else { "boolean expression".into() };
        let message = format!("result of comparison of constant {shown} with {what} is always {result}");
        self.warn_at_run_time("tautological-constant-out-of-range-compare", operator.span, message);
        None
    }

    fn check_string_sum(&mut self, operator: Token, text: &Expr<'a>, number: &Expr<'a>) {
        if text.string().is_some() && number.ty.is_integer() {
            let message = format!("adding {} to a string does not append to the string", number.ty);
            self.warn("string-plus-int", operator.span, message);
            self.note(operator.span, "use array indexing to silence this warning");
        }
    }

    /// `2 ^ 8` and `10 ^ 3`, in decimal.
    fn check_power(&mut self, operator: Token, left: &Expr<'a>, right: &Expr<'a>) {
        let (Shape::Literal, Shape::Literal, Some(base @ (2 | 10)), Some(power @ 1..31)) =
            (left.shape, right.shape, left.integer(), right.integer())
        else {
            return;
        };
        let words = &self.tokens[self.at.saturating_sub(3)..self.at];
        if words.iter().any(|word| word.from_macro)
            || !words.iter().map(|word| word.text).eq([&base.to_string(), "^", &power.to_string()])
        {
            return;
        }
        let meant = if base == 2 { format!("'1 << {power}' ({})", 1 << power) } else { format!("'1e{power}'") };
        let source = &self.sources[left.span.file].bytes;
        let written = source.get(left.span.start as usize..right.span.end as usize).unwrap_or_default();
        let message =
            format!("result of '{}' is {}; did you mean {meant}?", String::from_utf8_lossy(written), base ^ power);
        self.warn("xor-used-as-pow", operator.span, message);
        self.note(operator.span, format!("replace expression with '0x{base:X} ^ {power}' to silence this warning"));
    }

    /// `sizeof p / sizeof *p`, where `p` is a pointer.
    fn check_size_quotient(&mut self, operator: Token, left: &Expr<'a>, right: &Expr<'a>) {
        if let (Shape::Size(_, Some(decl)), Shape::Size(unit, _)) = (left.shape, right.shape)
            && !left.is_parenthesised
            && !right.is_parenthesised
            && !unit.is_pointer()
            && decl.ty.get().pointee().is_some_and(|pointee| pointee.matches(*unit))
        {
            let operand =
                if left.detail == Detail::ParenthesisedOperand { format!("({})", decl.name) } else { decl.name.into() };
            let message = format!("'sizeof {operand}' will return the size of the pointer, not the array itself");
            self.warn("sizeof-pointer-div", operator.span, message);
            self.note(decl.span, format!("pointer '{}' declared here", decl.name));
        }
    }

    /// `x =+ 1`, with the cursor after the `=`.
    pub(super) fn check_reversed_assignment(&mut self, operator: Token) {
        let (sign, operand) = (self.token(), self.ahead(1));
        if matches!((operator.key, sign.key), ("=", "+" | "-"))
            && !(operator.from_macro || sign.from_macro || operand.from_macro)
            && operator.span.end == sign.span.start
            && sign.span.end != operand.span.start
            && matches!(self.ahead(2).key, ";" | ")" | ",")
        {
            let message = format!("use of unary operator that may be intended as compound assignment ({}=)", sign.key);
            self.warn("", sign.span, message);
        }
    }

    /// A value of one named enum, where another is wanted.
    pub(super) fn check_enum_change(&mut self, source: &Expr<'a>, to: Type<'a>) {
        if let Some((a, b)) = different_enums(source.ty, to) {
            let message = format!("implicit conversion from enumeration type {a} to different enumeration type {b}");
            self.warn("implicit-enum-enum-cast", source.at, message);
        }
    }
}
