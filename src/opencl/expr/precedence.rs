//! Warnings where C's precedence is unlikely to be what was meant.

use fastlit_source::Span;

use super::binary::Level::{self, *};
use super::binary::{is_comparison, precedence};
use super::{Detail, Expr, Shape};
use crate::checker::Checker;
use crate::cursor::Token;
use crate::types::Scalar;

/// Its operator, if that is a binary one of these levels with no parentheses around it.
fn bare<'a>(expr: &Expr<'a>, levels: std::ops::RangeInclusive<Level>) -> Option<&'a str> {
    match expr.shape {
        Shape::Operator(key) if !expr.is_parenthesised && expr.at != expr.span => {
            precedence(key).filter(|level| levels.contains(level)).map(|_| key)
        }
        _ => None,
    }
}

impl<'a> Checker<'a> {
    fn suggest_parentheses(&mut self, span: Span, inner: &str) {
        self.note(span, format!("place parentheses around the '{inner}' expression to silence this warning"));
    }

    /// `a + (b < c) ? d : e`
    pub(super) fn check_condition_precedence(&mut self, operator: Token, test: &Expr<'a>) {
        if let Some(inner) = bare(test, Shift..=Product).filter(|_| test.detail == Detail::TestOnRight) {
            let message =
                format!("operator '?:' has lower precedence than '{inner}'; '{inner}' will be evaluated first");
            self.warn("parentheses", operator.span, message);
            self.suggest_parentheses(operator.span, inner);
            self.note(operator.span, "place parentheses around the '?:' expression to evaluate it first");
        }
    }

    /// `a && b || c` and `a & b | c`
    fn check_mixture(&mut self, operator: Token, operand: &Expr<'a>) {
        let (flag, levels) = match operator.key {
            "||" => ("logical-op-parentheses", And..=And),
            "|" => ("bitwise-op-parentheses", BitXor..=BitAnd),
            "^" => ("bitwise-op-parentheses", BitAnd..=BitAnd),
            _ => return,
        };
        if let Some(inner) = bare(operand, levels).filter(|_| !operator.from_macro && self.severity(flag).is_some()) {
            self.warn(flag, operand.at, format!("'{inner}' within '{}'", operator.key));
            self.suggest_parentheses(operand.at, inner);
        }
    }

    pub(super) fn check_precedence(&mut self, operator: Token<'a>, left: &Expr<'a>, right: &Expr<'a>) {
        [left, right].into_iter().for_each(|operand| self.check_mixture(operator, operand));
        let outer = operator.key;
        let is_relational = |key: &&str| precedence(key) == Some(Relation);
        if let Some(inner) = bare(left, Relation..=Relation).filter(|_| is_relational(&outer) && !left.ty.is_vector()) {
            let message = format!(
                "chained comparison 'X {inner} Y {outer} Z' does not behave the same as a mathematical expression"
            );
            self.warn("chained-comparison", operator.span, message);
        }
        self.check_negated_left(outer, left, right);
        self.check_constant_logical(operator, left, right);
        self.check_looser_operator(operator, left, right);
    }

    /// A shift of a sum, or a bitwise operation on a comparison.
    fn check_looser_operator(&mut self, operator: Token<'a>, left: &Expr<'a>, right: &Expr<'a>) {
        let outer = operator.key;
        let lower = |inner| format!("{outer} has lower precedence than {inner}; {inner} will be evaluated first");
        match (outer, bare(left, Equality..=Relation), bare(right, Equality..=Relation)) {
            ("<<" | ">>", ..) => {
                for (side, inner) in [left, right].into_iter().filter_map(|side| Some((side, bare(side, Sum..=Sum)?))) {
                    let message = format!(
                        "operator '{outer}' has lower precedence than '{inner}'; '{inner}' will be evaluated first"
                    );
                    self.warn("shift-op-parentheses", side.at, message);
                    self.suggest_parentheses(side.at, inner);
                }
            }
            ("&" | "|" | "^", Some(inner), None) | ("&" | "|" | "^", None, Some(inner))
                if bare(left, BitOr..=BitAnd).or(bare(right, BitOr..=BitAnd)).is_none() =>
            {
                self.warn("parentheses", operator.span, lower(inner));
                self.suggest_parentheses(operator.span, inner);
                self.note(
                    operator.span,
                    format!("place parentheses around the {outer} expression to evaluate it first"),
                );
            }
            _ => {}
        }
    }

    /// `!a == b`
    fn check_negated_left(&mut self, outer: &str, left: &Expr<'a>, right: &Expr<'a>) {
        if matches!(left.shape, Shape::Operator("!"))
            && !left.is_parenthesised
            && !right.is_test()
            && self.tokens[..self.at]
                .iter()
                .rev()
                .take(64)
                .take_while(|token| token.span != left.at)
                .last()
                .is_some_and(|next| !matches!(next.key, "!" | "("))
            && (outer == "&" || is_comparison(outer))
        {
            let what = if outer == "&" { "bitwise operator" } else { "comparison" };
            self.warn(
                "logical-not-parentheses",
                left.at,
                format!("logical not is only applied to the left hand side of this {what}"),
            );
            self.note(left.at, format!("add parentheses after the '!' to evaluate the {what} first"));
            self.note(left.at, "add parentheses around left hand side expression to silence this warning");
        }
    }

    /// `a && 4`
    fn check_constant_logical(&mut self, operator: Token<'a>, left: &Expr<'a>, right: &Expr<'a>) {
        let outer = operator.key;
        if matches!(outer, "&&" | "||")
            && !operator.from_macro
            && !right.from_macro
            && left.ty.is_integer()
            && !left.ty.is(Scalar::Bool)
            && right.integer().is_some_and(|value| !(0..=1).contains(&value))
        {
            self.warn(
                "constant-logical-operand",
                operator.span,
                format!("use of logical '{outer}' with constant operand"),
            );
            self.note(operator.span, format!("use '{}' for a bitwise operation", &outer[1..]));
            self.note((outer == "&&").then_some(operator.span), "remove constant to silence this warning");
        }
    }
}
