//! Statements, and whether control can reach them.

mod branch;
mod jump;
mod switch;

use std::collections::BTreeMap;

use fastlit_source::Span;

use crate::checker::{Checker, Failed, Parse};
use crate::cursor::{END, NAME, PRAGMA, Stop};
use crate::expr::Expr;
use crate::scope::{Decl, DeclKind};
use crate::types::Type;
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
    enclosing: Vec<Breakable<'a>>,
    /// The `else` of the last `if` statement, and the index of the token after that statement.
    last_else: Option<(Span, usize)>,
    /// The last statement, if it was an expression: the value of `({ … })`.
    pub last_expression: Option<Expr<'a>>,
    pub value_depth: Option<usize>,
}

/// A loop or a switch.
#[derive(Default)]
struct Breakable<'a> {
    is_broken: bool,
    is_continued: bool,
    switch: Option<switch::Switch<'a>>,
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
        if self.token().text == "__label__" {
            self.skip_statement();
            return Ok(());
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
            value = self.case().inspect_err(|_| self.skip_until(&[":", "}"], Stop::Before))?;
        }
        if self.expect(":", &format!("after '{}'", word.text)).is_err() {
            self.eat(";");
        }
        if word.key != NAME {
            self.switch_label(word, value);
            return Ok(());
        }
        self.flow.jumps += 1;
        self.routine().is_reachable = true;
        if let Some(previous) = self.routine().labels.entry(word.text).or_default().0.replace(word.span) {
            self.error(word.span, format!("redefinition of label '{}'", word.text));
            self.note(previous, "previous definition is here");
        }
        Ok(())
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
            "while" | "for" => return self.in_loop(Self::loop_statement),
            "do" => self.in_loop(Self::do_statement).map(|()| "do/while"),
            "goto" | "break" | "continue" => self.jump().map(|()| word.key),
            "return" => self.return_statement().map(|()| word.key),
            "asm" => {
                let start = self.at;
                self.skip_until(&[";"], Stop::Before);
                // Its operands are not checked, and may be read or written.
                for decl in self.tokens[start..self.at].iter().filter_map(|token| self.names.get(token.text)) {
                    decl.is_read.set(true);
                    decl.contents.take();
                }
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
}
