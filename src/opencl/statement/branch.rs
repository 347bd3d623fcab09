//! `if`, `switch` and the loops.

use std::collections::BTreeMap;

use fastlit_source::Span;

use super::{Breakable, Switch};
use crate::checker::{Checker, Failed, Parse};
use crate::cursor::{Stop, Token};
use crate::expr::{Expr, Shape};
use crate::types::{Kind, Type};

impl<'a> Checker<'a> {
    /// The statement under an `if` or a loop, which is a scope of its own.
    fn substatement(&mut self) {
        let _ = self.in_scope(Self::block_item);
    }

    /// `( expression )`; the expression is an error if it could not be read.
    fn controlling_expression(&mut self, word: &str) -> Parse<Expr<'a>> {
        let opener = self.token();
        if !self.eat("(") {
            self.error(opener.span, format!("expected '(' after '{word}'"));
            self.skip_until(&[";"], Stop::Only);
            return Err(Failed);
        }
        let expr = self.expression().unwrap_or_else(|Failed| Expr::error(opener.span));
        if expr.ty.is_error() {
            self.skip_until(&[")"], Stop::After);
        } else {
            let _ = self.close(opener);
        }
        while self.key() == ")" {
            let span = self.advance().span;
            self.error(span, "extraneous ')' after condition, expected a statement");
        }
        Ok(expr)
    }

    /// Gives its truth, if that is constant.
    fn condition(&mut self, expr: Expr<'a>) -> Option<bool> {
        if let (Shape::Operator("="), false) = (expr.shape, expr.is_parenthesised) {
            self.warn("parentheses", expr.at, "using the result of an assignment as a condition without parentheses");
            self.note(expr.at, "place parentheses around the assignment to silence this warning");
            self.note(expr.at, "use '==' to turn this assignment into an equality comparison");
        }
        let value = self.value_of(expr);
        if !value.ty.is_scalar() && !value.ty.is_error() {
            self.error(expr.at, format!("statement requires expression of scalar type ({} invalid)", value.ty));
        }
        self.test_truth(expr);
        value.truth()
    }

    pub(super) fn if_statement(&mut self) -> Parse<()> {
        let mut leaves = false;
        // A chain of `else if` is read in a loop, so that its length is not its depth.
        loop {
            self.advance();
            let test = self.controlling_expression("if")?;
            let (truth, entered) = (self.condition(test), self.routine().is_reachable);
            if self.key() == ";"
                && self.ahead(1).key != "else"
                && !self.starts_line()
                && !self.tokens[self.at - 1].from_macro
                && self.after_previous().start + 1 >= self.span().start
            {
                self.warn("empty-body", self.span(), "if statement has empty body");
                self.note(self.span(), "put the semicolon on a separate line to silence this warning");
            }
            self.routine().is_reachable = entered && truth != Some(false);
            self.substatement();
            leaves |= std::mem::replace(&mut self.routine().is_reachable, entered && truth != Some(true));
            let has_else = self.eat("else");
            if has_else && self.key() == "if" {
                continue;
            } else if has_else {
                self.substatement();
            }
            self.routine().is_reachable |= leaves;
            return Ok(());
        }
    }

    fn breakable_body(&mut self, switch: Option<Switch>) -> Breakable {
        self.routine().enclosing.push(Breakable { switch, ..Breakable::default() });
        self.substatement();
        self.routine().enclosing.pop().unwrap_or_default()
    }

    pub(super) fn switch_statement(&mut self) -> Parse<()> {
        let word = self.advance();
        let test = self.controlling_expression("switch")?;
        let ty = self.value_of(test).ty;
        if !ty.is_integer() && !ty.is_error() {
            self.error(word.span, format!("statement requires expression of integer type ({ty} invalid)"));
        }
        let is_reachable = std::mem::take(&mut self.routine().is_reachable);
        let scalar = ty.promoted().scalar().filter(|_| ty.is_integer());
        let body =
            self.breakable_body(Some(Switch { ty: scalar, is_reachable, cases: BTreeMap::new(), default: None }));
        let is_exhaustive =
            body.switch.is_some_and(|switch| switch.default.is_some() || self.covers_enum(&switch, ty, test));
        self.routine().is_reachable |= body.is_broken || is_reachable && !is_exhaustive && test.value.is_none();
        Ok(())
    }

    pub(super) fn switch_label(&mut self, word: Token, value: Option<(i128, Span)>) {
        let routine = self.routine();
        let Some(switch) = routine.enclosing.iter_mut().rev().find_map(|enclosing| enclosing.switch.as_mut()) else {
            return self.error(word.span, format!("'{}' statement not in switch statement", word.key));
        };
        routine.is_reachable |= switch.is_reachable;
        let (span, message, previous) = match value.zip(switch.ty) {
            Some(((value, span), ty)) => {
                (span, format!("duplicate case value '{}'", ty.wrap(value)), switch.cases.insert(ty.wrap(value), span))
            }
            None if word.key == "default" => {
                (word.span, "multiple default labels in one switch".into(), switch.default.replace(word.span))
            }
            None => return,
        };
        if previous.is_some() {
            self.error(span, message);
            self.note(previous, "previous case defined here");
        }
    }

    /// Whether `ty` is an enum with a case for each value. Warns of those that have none.
    fn covers_enum(&mut self, switch: &Switch, ty: Type<'a>, test: Expr<'a>) -> bool {
        let Kind::Tag(tag) = ty.kind() else { return false };
        let values = tag.body.get().map_or(&[][..], |body| body.enumerators);
        let missing: Vec<_> = values
            .iter()
            .filter(|(_, value)| !switch.cases.contains_key(value))
            .map(|(name, _)| name)
            .take(4)
            .collect();
        let message = match missing[..] {
            [] => return true,
            _ if test.value.is_some() => return true,
            [a] => format!("enumeration value '{a}' not handled in switch"),
            [a, b] => format!("enumeration values '{a}' and '{b}' not handled in switch"),
            [a, b, c] => format!("enumeration values '{a}', '{b}', and '{c}' not handled in switch"),
            [a, b, c, ..] => {
                let handled = switch.cases.keys().filter(|&case| values.binary_search_by_key(case, |it| it.1).is_ok());
                format!(
                    "{} enumeration values not handled in switch: '{a}', '{b}', '{c}'...",
                    values.len() - handled.count()
                )
            }
        };
        self.warn("switch", test.at, message);
        false
    }

    pub(super) fn loop_statement(&mut self) -> Parse<()> {
        let truth = match self.advance().key {
            "while" => self.controlling_expression("while").map(|test| self.condition(test))?,
            _ => self.for_clauses()?,
        };
        let entered = self.routine().is_reachable;
        self.routine().is_reachable &= truth != Some(false);
        let body = self.breakable_body(None);
        self.routine().is_reachable = body.is_broken || entered && truth != Some(true);
        Ok(())
    }

    /// `( [init] ; [condition] ; [step] )`
    fn for_clauses(&mut self) -> Parse<Option<bool>> {
        let opener = self.token();
        if !self.eat("(") {
            self.error(opener.span, "expected '(' after 'for'");
            self.skip_until(&[";"], Stop::Only);
            return Err(Failed);
        }
        let clause = |this: &mut Self, end: &str| {
            (this.key() != end).then(|| this.expression().unwrap_or(Expr::error(opener.span)))
        };
        let separator = |this: &mut Self, before: Option<Expr>| {
            if this.key() != ";" && before.is_some_and(|expr| expr.ty.is_error()) {
                this.skip_until(&[")"], Stop::Before);
            } else if this.key() != ";" {
                this.error(this.span(), "expected ';' in 'for' statement specifier");
            }
            this.eat(";");
        };
        if self.starts_declaration() {
            let _ = self.declaration_without_semicolon();
            separator(self, None);
        } else {
            let first = clause(self, ";");
            first.into_iter().for_each(|expr| self.discard(expr, "expression result unused"));
            separator(self, first);
        }
        let test = if self.key() == ")" { None } else { clause(self, ";") };
        let truth = test.map_or(Some(true), |test| self.condition(test));
        separator(self, test);
        clause(self, ")").into_iter().for_each(|step| self.discard(step, "expression result unused"));
        let _ = self.close(opener);
        Ok(truth)
    }

    pub(super) fn do_statement(&mut self) -> Parse<()> {
        let word = self.advance();
        let body = self.breakable_body(None);
        if !self.eat("while") {
            self.error(self.span(), "expected 'while' in do/while loop");
            self.note(word.span, "to match this 'do'");
            return Err(Failed);
        }
        let truth = self.controlling_expression("do/while").map(|test| self.condition(test))?;
        let routine = self.routine();
        routine.is_reachable = body.is_broken || (routine.is_reachable || body.is_continued) && truth != Some(true);
        Ok(())
    }
}
