//! Diagnostics as analysis makes them, at places in the normalised text.

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashSet;

use crate::{Liberty, Limit, Treatment, ast};
use fastlit_fortran_syntax::Loc;
pub use fastlit_source::Severity;

use crate::{Context, SymbolId};

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub severity: Severity,
    pub loc: Loc,
    pub text: String,
    pub flag: Option<&'static str>,
    pub notes: Vec<Message>,
}

impl Message {
    pub fn new(severity: Severity, loc: Loc, text: String) -> Message {
        Message { severity, loc, text, flag: None, notes: Vec::new() }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// What has been reported of a file, and what is to be passed over because of it.
#[derive(Default)]
pub(crate) struct Sink {
    pub messages: RefCell<Vec<Message>>,
    errors: Cell<usize>,
    pub external_calls: RefCell<Vec<crate::externals::External>>,
    limit: Cell<Option<(Limit, Loc)>>,
    poisoned: RefCell<FxHashSet<SymbolId>>,
    /// Expressions that are well formed, but not of the type or rank that their place needs.
    pub misfits: RefCell<FxHashSet<ast::ExprId>>,
}

/// A message that was just given, unless its warning is off, for notes to be attached to.
#[derive(Clone, Copy)]
pub struct Said<'c, 'a> {
    cx: &'c Context<'a>,
    index: Option<usize>,
    /// Where it stood, if `unless` has made it no error.
    excused_at: Option<Loc>,
}

impl Said<'_, '_> {
    pub fn was_said(self) -> bool {
        self.index.is_some()
    }

    pub fn attach(self, note: Message) -> Self {
        if let Some(index) = self.index {
            self.cx.sink.messages.borrow_mut()[index].notes.push(note);
        }
        self
    }

    pub fn note(self, loc: Loc, text: impl Into<String>) -> Self {
        self.attach(Message::new(Severity::Note, loc, text.into()))
    }

    pub fn because(self, reason: Message) -> Self {
        self.attach(Message { severity: Severity::Because, ..reason })
    }

    /// Points at a symbol's declaration, if that is in this file.
    pub fn declared(self, symbol: SymbolId) -> Self {
        match self.cx.declaration_note(symbol) {
            Some(note) => self.attach(note),
            None => self,
        }
    }

    /// Leaves `[-Wname]` off a warning that the flag controls all the same, as flang does for some.
    pub fn unnamed(self) -> Self {
        if let Some(index) = self.index {
            self.cx.sink.messages.borrow_mut()[index].flag = None;
        }
        self
    }

    /// Takes the message back if the dialect accepts what it is about, or makes it the warning that comes with that.
    pub fn unless(self, liberty: Liberty) -> Self {
        let (sink, treatment) = (&self.cx.sink, self.cx.features.treatment(liberty));
        if self.index.is_none() || treatment == Treatment::Reject {
            return self;
        }
        let message = sink.messages.borrow_mut().pop().expect("it was just said");
        sink.errors.set(sink.errors.get() - usize::from(message.is_error()));
        let index = match treatment {
            Treatment::Warn(flag) => self.cx.say_if(Severity::Warning, flag, message.loc, || message.text).index,
            _ => None,
        };
        Said { index, excused_at: Some(message.loc), ..self }
    }

    pub fn unless_if(self, applies: bool, liberty: Liberty) -> Self {
        if applies { self.unless(liberty) } else { self }
    }

    /// For `return error!(…).fail()`.
    pub fn fail<T>(self) -> Option<T> {
        None
    }

    /// Marks a symbol as erroneous, which silences later messages about it.
    pub fn poison(self, symbol: SymbolId) -> Self {
        self.cx.poison(symbol);
        self.excused_at.inspect(|&loc| self.cx.doubt_symbol(symbol, loc));
        self
    }
}

impl<'a> Context<'a> {
    pub fn say(&self, message: Message) -> Said<'_, 'a> {
        let mut messages = self.sink.messages.borrow_mut();
        self.sink.errors.set(self.sink.errors.get() + usize::from(message.is_error()));
        messages.push(message);
        Said { cx: self, index: Some(messages.len() - 1), excused_at: None }
    }

    /// Gives a message if `-Wflag` is on. The `warn!` and `portability!` macros call it.
    pub fn say_if(
        &self,
        severity: Severity,
        flag: &'static str,
        loc: Loc,
        text: impl FnOnce() -> String,
    ) -> Said<'_, 'a> {
        if self.features.warns(flag) {
            self.say(Message { flag: Some(flag), ..Message::new(severity, loc, text()) })
        } else {
            Said { cx: self, index: None, excused_at: None }
        }
    }

    /// Whether the dialect accepts an extension that the code uses at `loc`. Where it comes with a warning, that is given.
    pub fn tolerates(&self, liberty: Liberty, loc: Loc) -> bool {
        if let Treatment::Warn(flag) = self.features.treatment(liberty) {
            self.say_if(Severity::Warning, flag, loc, || {
                format!("Not standard: {}", liberty.description().replace('`', ""))
            });
        }
        self.allows(liberty)
    }

    /// Notes that the file cannot be fully checked. `capture` does not take this back.
    pub fn give_up<T>(&self, limit: Limit, loc: Loc) -> Option<T> {
        if self.sink.limit.get().is_none_or(|(earlier, _)| limit.spoils_analysis() && !earlier.spoils_analysis()) {
            self.sink.limit.set(Some((limit, loc)));
        }
        None
    }

    /// The limit at which checking stopped short, if any.
    pub fn limit_reached(&self) -> Option<(Limit, Loc)> {
        self.sink.limit.get()
    }

    /// Whether any error has been given so far.
    pub fn has_errors(&self) -> bool {
        self.sink.errors.get() > 0
    }

    /// Runs `action`, and takes back the messages that it gave.
    pub fn capture<T>(&self, action: impl FnOnce() -> T) -> (T, Vec<Message>) {
        let (count, errors) = (self.sink.messages.borrow().len(), self.sink.errors.get());
        let result = action();
        self.sink.errors.set(errors);
        (result, self.sink.messages.borrow_mut().split_off(count))
    }

    /// Runs `action` for its result alone.
    pub fn quietly<T>(&self, action: impl FnOnce() -> T) -> T {
        self.capture(action).0
    }

    /// Runs `action`, and tells whether it gave no error.
    pub fn passes(&self, action: impl FnOnce()) -> bool {
        let errors = self.sink.errors.get();
        action();
        self.sink.errors.get() == errors
    }

    /// Runs `action`, whose errors the dialect may excuse.
    pub fn excusing<T>(&self, liberty: Liberty, action: impl FnOnce() -> T) -> T {
        if !self.allows(liberty) {
            return action();
        }
        let (result, messages) = self.capture(action);
        for message in messages {
            let is_error = message.is_error();
            self.say(message).unless_if(is_error, liberty);
        }
        result
    }

    pub fn say_all(&self, messages: Vec<Message>) {
        for message in messages {
            self.say(message);
        }
    }

    pub fn declaration_note(&self, symbol: SymbolId) -> Option<Message> {
        let declared = &self[symbol];
        let text = format!("Declaration of '{}'", declared.name);
        self.is_local(symbol).then(|| Message::new(Severity::Note, declared.loc, text))
    }

    pub fn poison(&self, symbol: SymbolId) {
        self.sink.poisoned.borrow_mut().insert(symbol);
    }

    pub fn is_poisoned(&self, symbol: SymbolId) -> bool {
        let poisoned = self.sink.poisoned.borrow();
        !poisoned.is_empty() && poisoned.contains(&symbol)
    }
}

/// `error!(cx, loc, "format…")`
#[macro_export]
macro_rules! error {
    ($cx:expr, $loc:expr, $($format:tt)+) => {
        $cx.say($crate::Message::new($crate::Severity::Error, $loc, format!($($format)+)))
    };
}

/// `warn!(cx, "flag-name", loc, "format…")`
#[macro_export]
macro_rules! warn {
    ($cx:expr, $flag:expr, $loc:expr, $($format:tt)+) => {
        $cx.say_if($crate::Severity::Warning, $flag, $loc, || format!($($format)+))
    };
}

/// `portability!(cx, "flag-name", loc, "format…")`
#[macro_export]
macro_rules! portability {
    ($cx:expr, $flag:expr, $loc:expr, $($format:tt)+) => {
        $cx.say_if($crate::Severity::Portability, $flag, $loc, || format!($($format)+))
    };
}

/// `warn_always!(cx, loc, "format…")`, for the warnings that no flag names.
#[macro_export]
macro_rules! warn_always {
    ($cx:expr, $loc:expr, $($format:tt)+) => {
        $cx.say($crate::Message::new($crate::Severity::Warning, $loc, format!($($format)+)))
    };
}
