//! `if` and the loops.

use super::Breakable;
use super::switch::Switch;
use crate::checker::{Checker, Failed, Parse};
use crate::cursor::{END, PRAGMA, Stop, Token};
use crate::expr::{Detail, Expr, Shape};

impl<'a> Checker<'a> {
    /// The statement under an `if` or a loop, which is a scope of its own.
    fn substatement(&mut self) {
        let _ = self.in_scope(Self::block_item);
    }

    /// `( expression )`; the expression is an error if it could not be read.
    pub(super) fn controlling_expression(&mut self, word: &str) -> Parse<Expr<'a>> {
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
        if matches!(expr.shape, Shape::Operator("=="))
            && expr.is_parenthesised
            && !expr.from_macro
            && expr.detail == Detail::AssignableLeft
        {
            self.warn("parentheses-equality", expr.at, "equality comparison with extraneous parentheses");
            self.note(expr.at, "remove extraneous parentheses around the comparison to silence this warning");
            self.note(expr.at, "use '=' to turn this equality comparison into an assignment");
        }
        let value = self.value_of(expr);
        if !value.ty.is_scalar() && !value.ty.is_error() {
            self.error(expr.at, format!("statement requires expression of scalar type ({} invalid)", value.ty));
        }
        self.test_truth(expr);
        value.truth()
    }

    /// Whether the body at the cursor is a semicolon written straight after the closing parenthesis.
    fn is_at_stray_semicolon(&self) -> bool {
        self.key() == ";"
            && !self.starts_line()
            && !self.tokens[self.at - 1].from_macro
            && self.after_previous().start + 1 >= self.span().start
    }

    fn warn_of_empty_body(&mut self, statement: &str) {
        self.warn("empty-body", self.span(), format!("{statement} has empty body"));
        self.note(self.span(), "put the semicolon on a separate line to silence this warning");
    }

    pub(super) fn if_statement(&mut self) -> Parse<()> {
        let (mut leaves, mut first_else) = (false, None);
        // A chain of `else if` is read in a loop, so that its length is not its depth.
        loop {
            self.advance();
            let read = |this: &mut Self| this.controlling_expression("if").map(|test| this.condition(test));
            let (truth, entered) =
                (if first_else.is_some() { self.in_branch(read) } else { read(self) }?, self.routine().is_reachable);
            if self.is_at_stray_semicolon() && self.ahead(1).key != "else" {
                self.warn_of_empty_body("if statement");
            }
            self.routine().is_reachable = entered && truth != Some(false);
            self.routine().last_else = None;
            self.in_branch(Self::substatement);
            let inner_else = self.routine().last_else.filter(|&(_, end)| end == self.at);
            leaves |= std::mem::replace(&mut self.routine().is_reachable, entered && truth != Some(true));
            let (span, has_else) = (self.span(), self.eat("else"));
            first_else = first_else.or(has_else.then_some(span));
            if let Some((span, _)) = inner_else.filter(|_| !has_else) {
                self.warn("dangling-else", span, "add explicit braces to avoid dangling else");
            }
            if has_else && self.key() == "if" {
                continue;
            } else if has_else {
                self.in_branch(Self::substatement);
            }
            self.routine().last_else = first_else.map(|span| (span, self.at));
            self.routine().is_reachable |= leaves;
            return Ok(());
        }
    }

    pub(super) fn breakable_body(&mut self, switch: Option<Switch<'a>>) -> Breakable<'a> {
        self.routine().enclosing.push(Breakable { switch, ..Breakable::default() });
        self.substatement();
        self.routine().enclosing.pop().unwrap_or_default()
    }

    /// With the cursor at a loop's body, warns of a lone semicolon before what looks like the body.
    fn check_empty_loop(&mut self, word: Token) {
        if !self.is_at_stray_semicolon() {
            return;
        }
        let (next, column) = (self.ahead(1), |token: Token| self.sources[token.span.file].position(token.span.start).1);
        if next.key == "{" || !matches!(next.key, "}" | "else" | "while" | END | PRAGMA) && column(next) > column(word)
        {
            self.warn_of_empty_body(&format!("{} loop", word.key));
        }
    }

    pub(super) fn loop_statement(&mut self) -> Parse<()> {
        let is_in_block = matches!(self.tokens[self.at - 1].key, ";" | "{" | "}");
        let word = self.advance();
        let truth = match word.key {
            "while" => self.controlling_expression("while").map(|test| self.condition(test))?,
            _ => self.for_clauses()?,
        };
        let entered = self.routine().is_reachable;
        if is_in_block {
            self.check_empty_loop(word);
        }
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
        self.in_branch(|this| {
            clause(this, ")").into_iter().for_each(|step| this.discard(step, "expression result unused"))
        });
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
