//! `switch` and its labels.

use std::collections::BTreeMap;

use fastlit_source::Span;

use crate::checker::{Checker, Parse};
use crate::cursor::Token;
use crate::expr::Expr;
use crate::scope::DeclKind;
use crate::types::{Kind, Scalar, Type};

pub(super) struct Switch<'a> {
    /// The controlling expression's type, and that after promotion. Nothing if the expression is wrong.
    types: Option<(Scalar, Scalar)>,
    is_reachable: bool,
    /// By their first values.
    cases: BTreeMap<i128, Case<'a>>,
    default: Option<Span>,
}

#[derive(Clone, Copy)]
pub(super) struct Case<'a> {
    first: i128,
    last: i128,
    span: Span,
    /// The enumerator that it is written as.
    name: Option<&'a str>,
}

impl<'a> Switch<'a> {
    /// The last case that has a value from `first` to `last`.
    fn overlap(&self, first: i128, last: i128) -> Option<Case<'a>> {
        self.cases.range(..=last).next_back().map(|(_, case)| *case).filter(|case| case.last >= first)
    }
}

impl<'a> Checker<'a> {
    pub(super) fn switch_statement(&mut self) -> Parse<()> {
        let word = self.advance();
        let test = self.controlling_expression("switch")?;
        let ty = self.value_of(test).ty;
        if !ty.is_integer() && !ty.is_error() {
            self.error(word.span, format!("statement requires expression of integer type ({ty} invalid)"));
        } else if test.is_test() {
            self.warn("switch-bool", word.span, "switch condition has boolean value");
        }
        let is_reachable = std::mem::take(&mut self.routine().is_reachable);
        let types = ty.scalar().zip(ty.promoted().scalar()).filter(|_| ty.is_integer());
        let switch = Switch { types, is_reachable, cases: BTreeMap::new(), default: None };
        let body = self.in_branch(|this| this.breakable_body(Some(switch)));
        let is_exhaustive = body.switch.is_some_and(|switch| self.check_coverage(&switch, ty, test));
        self.routine().is_reachable |= body.is_broken || is_reachable && !is_exhaustive && test.value.is_none();
        Ok(())
    }

    /// What follows `case`, up to the colon. Gives nothing if it has no values.
    pub(super) fn case(&mut self) -> Parse<Option<Case<'a>>> {
        let start = self.conditional()?;
        let first = self.integer_constant(start);
        let mut last = first;
        if self.key() == "..." {
            self.warn("gnu-case-range", self.span(), "case ranges are a C2y extension");
            self.advance();
            last = self.conditional().map(|end| self.integer_constant(end))?;
        }
        let name = start.decl().filter(|decl| decl.kind == DeclKind::Enumerator).map(|decl| decl.name);
        Ok(first.zip(last).map(|(first, last)| Case { first, last, span: start.span, name }))
    }

    pub(super) fn switch_label(&mut self, word: Token, case: Option<Case<'a>>) {
        let routine = self.routine();
        let Some(switch) = routine.enclosing.iter_mut().rev().find_map(|enclosing| enclosing.switch.as_mut()) else {
            return self.error(word.span, format!("'{}' statement not in switch statement", word.key));
        };
        routine.is_reachable |= switch.is_reachable;
        if word.key == "default"
            && let Some(previous) = switch.default.replace(word.span)
        {
            self.error(word.span, "multiple default labels in one switch");
            return self.note(previous, "previous case defined here");
        }
        let Some((case, (own, promoted))) = case.zip(switch.types) else { return };
        let (first, last, span) = (promoted.wrap(case.first), promoted.wrap(case.last), case.span);
        if first > last {
            return self.warn("", span, "empty case range specified");
        }
        let previous = switch.overlap(first, last);
        switch.cases.insert(first, Case { first, last, ..case });
        if own < Scalar::Int && own.wrap(first) != first {
            let narrowed = if own == Scalar::Bool { first & 1 } else { own.wrap(first) };
            self.warn(
                "switch",
                span,
                format!("overflow converting case value to switch condition type ({first} to {narrowed})"),
            );
        }
        let Some(previous) = previous else { return };
        let value = first.max(previous.first).to_string();
        // A range takes the blame from a single value.
        let (previous, case) =
            if first == last && previous.first < previous.last { (case, previous) } else { (previous, case) };
        let message = match [previous.name, case.name].map(|name| name.unwrap_or(&value)) {
            [old, new] if old == new => format!("duplicate case value '{new}'"),
            [old, new] => format!("duplicate case value: '{old}' and '{new}' both equal '{value}'"),
        };
        self.error(case.span, message);
        self.note(previous.span, "previous case defined here");
    }

    /// Whether every value of `ty` has a label. Warns of an enum's values that have none, and of labels for no value.
    fn check_coverage(&mut self, switch: &Switch, ty: Type<'a>, test: Expr<'a>) -> bool {
        let has_case = |value| switch.overlap(value, value).is_some();
        if let Some(value) = test.integer().filter(|_| !test.reads_variable) {
            if !has_case(value) && switch.default.is_none() && !switch.cases.is_empty() {
                self.warn("", test.at, format!("no case matching constant switch condition '{value}'"));
            }
            return true;
        }
        let (Kind::Tag(tag), None) = (ty.kind(), test.value) else { return switch.default.is_some() };
        let values = tag.body.get().map_or(&[][..], |body| body.enumerators);
        let below = |bound| values.partition_point(|&(_, value)| value < bound);
        let mut handled = 0;
        for case in switch.cases.values() {
            let count = below(case.last.saturating_add(1)) - below(case.first);
            handled += count;
            if count == 0 && !values.is_empty() {
                self.warn("switch", case.span, format!("case value not in enumerated type {}", ty.unqualified()));
            }
        }
        if switch.default.is_some() {
            return true;
        }
        let missing: Vec<_> =
            values.iter().filter(|(_, value)| !has_case(*value)).map(|(name, _)| name).take(4).collect();
        let message = match missing[..] {
            [] => return true,
            [a] => format!("enumeration value '{a}' not handled in switch"),
            [a, b] => format!("enumeration values '{a}' and '{b}' not handled in switch"),
            [a, b, c] => format!("enumeration values '{a}', '{b}', and '{c}' not handled in switch"),
            [a, b, c, ..] => {
                format!(
                    "{} enumeration values not handled in switch: '{a}', '{b}', '{c}'...",
                    values.len().saturating_sub(handled)
                )
            }
        };
        self.warn("switch", test.at, message);
        false
    }
}
