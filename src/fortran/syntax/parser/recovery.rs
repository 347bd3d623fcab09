//! What is said of a statement that does not parse.
//!
//! flang tries every kind of statement, and reports all that any of them expected at the furthest point reached. Where
//! the dialect asks for that, the alternatives that this parser never tries are worked out after the failure.

use super::Parser;
use super::block::Part;
use super::cursor::{Expected, is_name_byte, starts_name};
use crate::{Liberty, Loc};

/// What can start an operand.
const OPERAND: [&str; 7] = ["one of '(+-'", "'%LOC'", "'['", "'(/'", "'.FALSE.'", "'.TRUE.'", "'('"];

/// The keywords of the action statements, in the order of flang's messages.
const ACTIONS: [&str; 30] = [
    "PAUSE",
    "GO TO",
    "ASSIGN",
    "IF",
    "FORALL",
    "WRITE",
    "WHERE",
    "WAIT",
    "UNLOCK (",
    "STOP",
    "REWIND",
    "RETURN",
    "READ",
    "PRINT",
    "OPEN (",
    "NULLIFY",
    "NOTIFY WAIT",
    "LOCK (",
    "INQUIRE",
    "FORM TEAM",
    "FLUSH",
    "FAIL IMAGE",
    "EXIT",
    "DEALLOCATE (",
    "CYCLE",
    "CONTINUE",
    "CLOSE",
    "CALL",
    "BACKSPACE",
    "ALLOCATE (",
];

/// What flang calls a statement, by its start, when it says where an error lies.
const CONTEXTS: [(&str, &str); 9] = [
    ("call", "CALL statement"),
    ("do", "loop control"),
    ("if", "IF construct"),
    ("else", "IF construct"),
    ("print", "PRINT statement"),
    ("allocate", "ALLOCATE statement"),
    ("!$acc", "OpenACC construct"),
    ("!$omp", "OpenMP construct"),
    ("use", "USE statement"),
];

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
        let mut found = (pos, self.spell_expected(expected));
        if let Expected::Statement { start, part, is_action } = expected
            && self.reports_as_flang()
            && let Some(instead) = self.as_assignment(start, part, is_action)
        {
            found = instead;
        }
        let context = self.context();
        for text in found.1 {
            self.error_in(context, found.0, text);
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
        let context = context.filter(|_| self.reports_as_flang()).map(|(start, what)| (at(start), what));
        self.messages.last_mut().into_iter().for_each(|message| message.context = context);
    }

    fn context(&self) -> Option<(usize, &'static str)> {
        let start = self.past(self.statement_start, |byte| byte.is_ascii_digit() || byte == b' ');
        let known =
            CONTEXTS.iter().find(|(keyword, _)| self.text.get(start..).is_some_and(|rest| rest.starts_with(keyword)));
        known.map(|&(_, what)| (start, what))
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
            Expected::Statement { part: Part::Execution, .. } => one("expected an executable statement"),
            Expected::Statement { .. } if self.reports_as_flang() => one("expected declaration construct"),
            Expected::Statement { .. } => one("expected a statement"),
        }
    }

    /// Where a statement that starts with no keyword stops being an assignment or a statement function.
    fn as_assignment(&self, start: usize, part: Part, is_action: bool) -> Option<(usize, Vec<String>)> {
        let name_end = Some(self.past(start, is_name_byte)).filter(|_| starts_name(self.byte(start)))?;
        let after_name = self.past_blanks(name_end);
        let end =
            if self.byte(after_name) == b'(' { self.past_blanks(self.past_brackets(after_name)?) } else { after_name };
        let (name, is_bare) = (self.text[start..name_end].to_ascii_uppercase(), end == after_name);
        let tokens: Vec<&str> = if part < Part::Execution {
            vec![if is_bare { "(" } else { "=" }]
        } else {
            let keywords = ACTIONS.into_iter().filter(|keyword| is_bare && keyword.starts_with(&name));
            keywords.chain(["=>", "(", "="]).chain((is_bare && !is_action).then_some(":")).collect()
        };
        Some((end, tokens.into_iter().map(|token| format!("expected '{token}'")).collect()))
    }
}
