//! Statements, and whether control can reach them.

use std::collections::BTreeMap;

use fastlit_source::Span;

use crate::checker::{Checker, Failed, Parse};
use crate::cursor::{END, NAME, PRAGMA, Stop, Token};
use crate::expr::{Expr, Purpose, Shape};
use crate::scope::{Decl, DeclKind};
use crate::types::{Kind, Scalar, Space, Type};
use crate::typo::TYPE_KEYWORDS;

/// A function or block literal whose body is being read.
#[derive(Default)]
pub struct Routine<'a> {
    /// Nothing for a block literal.
    pub function: Option<&'a Decl<'a>>,
    /// For a block literal with no written result, nothing until its first `return`.
    pub result: Option<Type<'a>>,
    /// The depth of the scope of its parameters.
    pub scope: usize,
    pub is_reachable: bool,
    is_inferred: bool,
    has_return: bool,
    /// For each label: where it is defined, and where it is first used.
    labels: BTreeMap<&'a str, (Option<Span>, Option<Span>)>,
    enclosing: Vec<Breakable>,
    /// The last statement, if it was an expression: the value of `({ … })`.
    pub last_expression: Option<Expr<'a>>,
    pub value_depth: Option<usize>,
}

/// A loop or a switch.
#[derive(Default)]
struct Breakable {
    is_broken: bool,
    is_continued: bool,
    switch: Option<Switch>,
}

struct Switch {
    /// Nothing if the controlling expression is wrong.
    ty: Option<Scalar>,
    is_reachable: bool,
    cases: BTreeMap<i128, Span>,
    default: Option<Span>,
}

impl<'a> Checker<'a> {
    pub fn routine(&mut self) -> &mut Routine<'a> {
        self.routines.last_mut().expect("statements are only read inside a function or block")
    }

    /// Reads the body of a function or block, whose parameters are in the present scope. Gives its result type.
    pub fn body(&mut self, function: Option<&'a Decl<'a>>, result: Option<Type<'a>>) -> Type<'a> {
        self.routines.push(Routine {
            function,
            result,
            scope: self.names.depth(),
            is_reachable: true,
            is_inferred: result.is_none(),
            ..Routine::default()
        });
        let end = self.braced_items();
        let routine = self.routines.pop().unwrap_or_default();
        for (name, places) in routine.labels {
            match places {
                (None, Some(used)) => self.error(used, format!("use of undeclared label '{name}'")),
                (Some(defined), None) if !self.has_errors => {
                    self.warn("unused-label", defined, format!("unused label '{name}'"))
                }
                _ => {}
            }
        }
        let result = routine.result.unwrap_or(Type::void());
        if routine.is_reachable && !result.is_void() && !result.is_error() && !self.has_errors {
            let paths = if routine.has_return { " in all control paths" } else { "" };
            match function {
                Some(_) => self.warn("return-type", end, format!("non-void function does not return a value{paths}")),
                None => self.error(end, format!("non-void block does not return a value{paths}")),
            }
        }
        result
    }

    /// `{ block-item… }`, in the present scope. Gives the place of the closing brace.
    pub fn braced_items(&mut self) -> Span {
        let opener = self.advance();
        while !matches!(self.key(), "}" | END) {
            let start = self.at;
            self.routine().last_expression = None;
            let _ = self.block_item();
            if self.at == start {
                self.advance();
            }
        }
        let end = self.span();
        let _ = self.close(opener);
        end
    }

    pub fn block_item(&mut self) -> Parse<()> {
        self.nested(Self::labelled_item)
    }

    fn labelled_item(&mut self) -> Parse<()> {
        let mut is_labelled = false;
        while matches!(self.key(), "case" | "default") || self.key() == NAME && self.ahead(1).key == ":" {
            self.label()?;
            is_labelled = true;
        }
        while self.key() == "__extension__" && self.ahead(1).key != "(" {
            self.advance();
        }
        let attributes = self.attributes();
        if self.key() == NAME && self.resolve(self.token()).is_none() && !self.is_parsed_builtin(self.token().text) {
            self.correct_statement_start();
        }
        if is_labelled && (self.key() == "}" || self.starts_declaration()) {
            let what = if self.key() == "}" { "at end of compound statement" } else { "followed by a declaration" };
            self.warn("c23-labels", self.span(), format!("label {what} is a C23 extension"));
        }
        if self.starts_declaration() {
            return self.declaration(attributes);
        }
        self.statement_attributes(&attributes);
        if is_labelled && self.key() == "}" { Ok(()) } else { self.statement() }
    }

    fn correct_statement_start(&mut self) {
        let (next, problem) = (self.ahead(1).key, "use of undeclared identifier");
        let keywords = match next {
            "=" | "." | "->" | "[" => Vec::new(),
            "(" => vec!["for", "if", "return", "switch", "while"],
            _ => [&["else", "goto", "return"], TYPE_KEYWORDS].concat(),
        };
        let is_type = |decl: &Decl| decl.kind == DeclKind::Typedef;
        self.correct(problem, &keywords, |decl| match next {
            NAME => is_type(decl),
            "(" => false,
            "=" | "." | "->" | "[" => !is_type(decl),
            _ => true,
        });
    }

    fn label(&mut self) -> Parse<()> {
        let word = self.advance();
        let mut value = None;
        if word.key == "case" {
            let first = self.conditional().inspect_err(|_| self.skip_until(&[":", "}"], Stop::Before))?;
            value = self.integer_constant(first).map(|value| (value, first.span));
            if self.key() == "..." {
                self.warn("gnu-case-range", self.span(), "case ranges are a C2y extension");
                self.advance();
                self.conditional().map(|last| self.integer_constant(last))?;
            }
        }
        if self.expect(":", &format!("after '{}'", word.text)).is_err() {
            self.eat(";");
        }
        if word.key != NAME {
            self.switch_label(word, value);
            return Ok(());
        }
        self.routine().is_reachable = true;
        if let Some(previous) = self.routine().labels.entry(word.text).or_default().0.replace(word.span) {
            self.error(word.span, format!("redefinition of label '{}'", word.text));
            self.note(previous, "previous definition is here");
        }
        Ok(())
    }

    fn switch_label(&mut self, word: Token, value: Option<(i128, Span)>) {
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

    fn statement(&mut self) -> Parse<()> {
        let word = self.token();
        let ending = match word.key {
            "{" => {
                self.in_scope(Self::braced_items);
                return Ok(());
            }
            ";" => return self.expect(";", ""),
            "}" => return self.fail(word.span, "expected statement"),
            PRAGMA => return self.loop_hint(),
            "if" => return self.in_scope(Self::if_statement),
            "switch" => return self.in_scope(Self::switch_statement),
            "while" | "for" => return self.in_scope(Self::loop_statement),
            "do" => self.in_scope(Self::do_statement).map(|()| "do/while"),
            "goto" | "break" | "continue" => self.jump().map(|()| word.key),
            "return" => self.return_statement().map(|()| word.key),
            "asm" => {
                self.skip_until(&[";"], Stop::Before);
                Ok("asm")
            }
            _ => return self.expression_statement(),
        };
        let ended = ending.and_then(|name| self.expect(";", &format!("after {name} statement")));
        ended.inspect_err(|_| self.skip_statement())
    }

    fn expression_statement(&mut self) -> Parse<()> {
        let expr = self.expression().inspect_err(|_| self.skip_statement())?;
        if expr.ty.is_error() && self.key() != ";" {
            self.skip_statement();
            return Err(Failed);
        }
        let _ = self.expect(";", "after expression");
        if self.key() == "}" && Some(self.names.depth()) == self.routine().value_depth {
            self.routine().last_expression = Some(expr);
        } else {
            self.discard(expr, "expression result unused");
        }
        Ok(())
    }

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

    fn if_statement(&mut self) -> Parse<()> {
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

    fn switch_statement(&mut self) -> Parse<()> {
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

    /// Whether `ty` is an enum with a case for each value. Warns of those that have none.
    fn covers_enum(&mut self, switch: &Switch, ty: Type<'a>, test: Expr<'a>) -> bool {
        let Kind::Tag(tag) = ty.kind() else { return false };
        let values = tag.body.get().map_or(&[][..], |body| body.enumerators);
        let missing: Vec<_> =
            values.iter().filter(|(_, value)| !switch.cases.contains_key(value)).map(|(name, _)| name).collect();
        let message = match missing[..] {
            [] => return true,
            _ if test.value.is_some() => return true,
            [a] => format!("enumeration value '{a}' not handled in switch"),
            [a, b] => format!("enumeration values '{a}' and '{b}' not handled in switch"),
            [a, b, c] => format!("enumeration values '{a}', '{b}', and '{c}' not handled in switch"),
            [a, b, c, ..] => {
                format!("{} enumeration values not handled in switch: '{a}', '{b}', '{c}'...", missing.len())
            }
        };
        self.warn("switch", test.at, message);
        false
    }

    fn loop_statement(&mut self) -> Parse<()> {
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

    fn do_statement(&mut self) -> Parse<()> {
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

    fn jump(&mut self) -> Parse<()> {
        let word = self.advance();
        if word.key == "goto" {
            let label = self.expect_name()?;
            self.routine().labels.entry(label.text).or_default().1.get_or_insert(label.span);
        }
        let routine = self.routine();
        let was_reachable = std::mem::take(&mut routine.is_reachable);
        match (
            word.key,
            routine.enclosing.iter_mut().rfind(|enclosing| word.key == "break" || enclosing.switch.is_none()),
        ) {
            ("break", Some(target)) => target.is_broken |= was_reachable,
            ("continue", Some(target)) => target.is_continued |= was_reachable,
            ("break", None) => self.error(word.span, "'break' statement not in loop or switch statement"),
            ("continue", None) => self.error(word.span, "'continue' statement not in loop statement"),
            _ => {}
        }
        Ok(())
    }

    fn return_statement(&mut self) -> Parse<()> {
        let word = self.advance();
        let value = if self.key() == ";" { None } else { Some(self.expression()?) };
        let inferred = value.map_or(Type::void(), |value| self.decayed(value.ty).unqualified());
        let routine = self.routine();
        let (result, function) = (*routine.result.get_or_insert(inferred), routine.function);
        let is_inferred = routine.is_inferred;
        routine.has_return |= routine.is_reachable;
        match (value, function.map(|decl| decl.name)) {
            _ if result.is_error() || inferred.is_error() => {}
            (None, _) if result.is_void() => {}
            (None, Some(name)) => {
                self.warn("return-mismatch", word.span, format!("non-void function '{name}' should return a value"))
            }
            (None, None) => self.error(word.span, "non-void block should return a value"),
            (Some(_), Some(name)) if result.is_void() && inferred.is_void() => {
                self.warn("pedantic", word.span, format!("void function '{name}' should not return void expression"));
            }
            (Some(_), Some(name)) if result.is_void() => {
                self.warn("return-mismatch", word.span, format!("void function '{name}' should not return a value"));
            }
            (Some(_), None) if result.is_void() && !inferred.is_void() => {
                self.error(word.span, "void block should not return a value")
            }
            (Some(_), None) if is_inferred && !result.matches(inferred) => {
                let reason = "when block literal has unspecified explicit return type";
                self.error(
                    word.span,
                    format!("return type {inferred} must match previous return type {result} {reason}"),
                );
            }
            (Some(value), _) => {
                self.convert(value, result.unqualified(), Purpose::Return);
                self.check_returned_address(value, result);
            }
        }
        self.routine().is_reachable = false;
        Ok(())
    }

    fn check_returned_address(&mut self, value: Expr<'a>, result: Type<'a>) {
        let (decl, span) = match value.shape {
            Shape::AddressOf(Some(decl), span) => (decl, span),
            Shape::Name(decl) if value.ty.is_array() => (decl, value.at),
            _ => return,
        };
        if result.is_pointer() && !decl.has_static_storage() && decl.ty.get().space() == Space::Private {
            let what = if decl.kind == DeclKind::Parameter { "parameter" } else { "local variable" };
            self.warn(
                "return-stack-address",
                span,
                format!("address of stack memory associated with {what} '{}' returned", decl.name),
            );
        }
    }
}
