//! What is said of a statement that does not parse.
//!
//! Where the dialect asks for all that flang would have expected, `expectations` works that out after the failure.

use super::Parser;
use super::block::Part;
use super::cursor::Expected;
use super::expectations::Matcher;
use crate::ast::UnitKind;
use crate::{Liberty, Loc};

/// What can start an operand.
const OPERAND: [&str; 7] = ["one of '(+-'", "'%LOC'", "'['", "'(/'", "'.FALSE.'", "'.TRUE.'", "'('"];

/// What flang calls a statement, by its start, when it says where an error lies.
const CONTEXTS: [(&str, &str); 5] = [
    ("do", "DO construct"),
    ("if", "IF construct"),
    ("else", "IF construct"),
    ("!$acc", "OpenACC construct"),
    ("!$omp", "OpenMP construct"),
];

/// Each construct around a message doubles it, so this bounds the total.
const MOST_REPEATED: usize = 256;

impl Parser<'_> {
    pub(super) fn reports_as_flang(&self) -> bool {
        self.features.allows(Liberty::EveryExpectation)
    }

    /// Parses what follows a comma or an operator. If that fails, flang goes back and complains of the separator.
    #[inline]
    pub(super) fn continuation<T>(&mut self, inner: impl FnOnce(&mut Self) -> Option<T>) -> Option<Option<T>> {
        let (checkpoint, failure) = (self.checkpoint(), self.failure);
        let Some(value) = inner(self) else {
            if !self.reports_as_flang() || self.too_deep.is_some() {
                return None;
            }
            self.restore(checkpoint);
            self.failure = failure;
            return Some(None);
        };
        Some(Some(value))
    }

    /// Reports the furthest failure in this statement, and moves to the end of its line.
    #[cold]
    pub(super) fn recover(&mut self) {
        let (pos, expected) = self.failure.take().unwrap_or((self.pos, Expected::Message("expected end of statement")));
        let context = self.name_of_construct(self.statement_start).map(|what| (self.statement_start, what));
        for text in self.spell_expected(expected) {
            self.error_in(context, pos, text);
        }
        self.skip_line(pos);
    }

    pub(super) fn skip_line(&mut self, from: usize) {
        // A NUL in the source reads like the end of the text, so the line's end is found by length.
        let from = from.max(self.pos).min(self.text.len());
        self.pos = (from..self.text.len()).find(|&at| self.byte(at) == b'\n').unwrap_or(self.text.len());
    }

    /// An error at `pos`, with a note on what it lies in and where that starts.
    pub(super) fn error_in(&mut self, context: Option<(usize, &'static str)>, pos: usize, text: impl Into<String>) {
        let at = |pos: usize| Loc { start: pos as u32, end: pos as u32 + 1 };
        self.error(at(pos), text);
        if let Some(context) = context.filter(|_| self.reports_as_flang()) {
            let both = [context].into_iter().chain(self.around(context.0)).map(|(start, what)| (at(start), what));
            self.messages.last_mut().expect("it was just added").context = both.collect();
        }
    }

    /// The innermost construct or part that starts before `pos`.
    fn around(&self, pos: usize) -> Option<(usize, &'static str)> {
        let header = self.header_ends.iter().map(|header| header.start as usize).rfind(|&start| start < pos);
        let construct = header.and_then(|start| Some((start, self.name_of_construct(start)?)));
        let unit = match self.unit_start {
            (start, UnitKind::Subroutine) => Some((start, "SUBROUTINE subprogram")),
            (start, UnitKind::Function) => Some((start, "FUNCTION subprogram")),
            (start, UnitKind::Program) => Some((start, "main program")),
            _ => None,
        };
        let outer = [Some((self.execution_start, "execution part")), unit].into_iter().flatten();
        construct.into_iter().chain(outer).find(|&(start, _)| start < pos)
    }

    pub(super) fn name_of_construct(&self, start: usize) -> Option<&'static str> {
        let rest = self.text.get(self.past(start, |byte| byte.is_ascii_digit() || byte == b' ')..)?;
        CONTEXTS.iter().find(|(keyword, _)| rest.starts_with(keyword)).map(|&(_, what)| what)
    }

    fn spell_expected(&self, expected: Expected) -> Vec<String> {
        let one = |text: &str| vec![text.to_owned()];
        match expected {
            Expected::Byte(byte) => vec![format!("expected '{}'", byte as char)],
            Expected::Token(token) => vec![format!("expected '{}'", token.to_ascii_uppercase())],
            Expected::Message(message) => one(message),
            Expected::Name if self.reports_as_flang() => one("expected one of '$@ABCDEFGHIJKLMNOPQRSTUVWXYZ_'"),
            Expected::Name => one("expected a name"),
            Expected::Operand if self.reports_as_flang() => OPERAND.map(|it| format!("expected {it}")).into(),
            Expected::Operand => one("expected an expression"),
            Expected::Statement(Part::Execution) => one("expected an executable statement"),
            Expected::Statement(_) if self.reports_as_flang() => one("expected declaration construct"),
            Expected::Statement(_) => one("expected a statement"),
        }
    }

    /// flang reads a construct that has no END twice, and repeats what it said of the statements after `start`.
    #[cold]
    pub(super) fn repeat_errors(&mut self, start: u32) {
        let inside = self.messages.iter().rev().take_while(|it| it.loc.start > start).take(MOST_REPEATED + 1).count();
        if self.reports_as_flang() && inside <= MOST_REPEATED {
            let (first, header) = (self.messages.len(), self.header_ends.last().copied().unwrap_or_default());
            self.messages.extend_from_within(first - inside..);
            let context = (Loc { end: header.start + 1, ..header }, "execution part construct");
            self.messages[first..].iter_mut().for_each(|repeat| repeat.context.push(context));
        }
    }

    fn matcher(&self, start: usize) -> Matcher<'_> {
        Matcher::new(self.text, start, self.features.cuda, &self.budget)
    }

    pub(super) fn accepts(&self, start: usize, rule: &str) -> bool {
        self.matcher(start).accepts(rule)
    }

    /// Whether flang ends a specification part at a statement, though the statement is bad.
    pub(super) fn starts_execution(&self, start: usize) -> bool {
        self.reports_as_flang() && self.accepts(start, "starts_execution")
    }

    /// Reports all that the grammar's `rule` expects of a statement, and says whether there was anything.
    #[cold]
    pub(super) fn report_expectations(&mut self, start: usize, rule: &str) -> bool {
        if !self.reports_as_flang() || self.byte(start) == b'!' {
            return false;
        }
        let complaints = self.matcher(start).complaints(rule);
        let is_any = !complaints.is_empty();
        complaints.into_iter().for_each(|it| self.error_in(it.context, it.pos.min(self.text.len() - 1), it.text));
        is_any
    }
}
