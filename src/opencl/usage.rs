//! What is declared and never used, and what is used and never defined or given a value.

use fastlit_source::Span;
use rustc_hash::FxHashMap;

use crate::checker::Checker;
use crate::cursor::Token;
use crate::expr::{Expr, is_assignment};
use crate::scope::{Decl, DeclKind};
use crate::types::Space;

/// How many loops and branches are open, and how many labels and jumps to them have been passed.
#[derive(Clone, Copy, Default)]
pub struct Flow {
    pub loops: u16,
    pub branches: u16,
    pub jumps: u32,
}

/// What is known of a local variable's value, going by the order of the text.
#[derive(Clone, Copy, Default)]
pub enum Contents {
    /// With the flow at its declaration.
    Unset(Flow),
    /// It has been named once, which gives it a value unless that turns out to be a read.
    Named(Flow),
    #[default]
    Unknown,
}

/// The static functions.
#[derive(Default)]
pub struct Statics<'a> {
    /// For each name that is used, its first use that is evaluated.
    used: FxHashMap<&'a str, Option<(&'a Decl<'a>, Span)>>,
    /// The definitions that are expected to be used.
    defined: Vec<(&'a str, Span)>,
}

impl<'a> Checker<'a> {
    /// Records a use of `decl`, whose name is just before the cursor.
    pub fn note_use(&mut self, decl: &'a Decl<'a>, name: Token) {
        let (before, after) = (self.tokens[self.at.saturating_sub(2)].key, self.key());
        decl.is_used.set(true);
        if decl.kind == DeclKind::Function && decl.storage == "static" {
            let call = self.statics.used.entry(decl.name).or_default();
            *call = call.or((self.unevaluated == 0).then_some((decl, name.span)));
        }
        if !matches!(before, ";" | "{" | "}") || self.open[0] > 0 || !is_assignment(after) {
            decl.is_read.set(true);
        }
        decl.contents.set(match decl.contents.get() {
            contents if self.unevaluated > 0 || after == "=" => contents,
            Contents::Unset(flow) if decl.level == self.routines.len() => Contents::Named(flow),
            _ => Contents::Unknown,
        });
    }

    /// Starts to follow a variable that has no initializer.
    pub fn note_unset(&mut self, decl: &Decl<'a>) {
        let ty = decl.ty.get();
        if decl.level > 0
            && ty.space() == Space::Private
            && (ty.is_scalar() || ty.is_vector())
            && self.severity("uninitialized").is_some()
        {
            decl.contents.set(Contents::Unset(self.flow));
        }
    }

    /// Warns if `expr` is a variable that nothing before here has set. In a branch inside a loop, something after may have.
    #[inline]
    pub fn check_is_set(&mut self, expr: &Expr<'a>) {
        if let Some(decl) = expr.decl()
            && let Contents::Named(then) = decl.contents.get()
        {
            decl.contents.set(Contents::Unknown);
            let now = self.flow;
            if now.jumps == then.jumps && (now.loops <= then.loops || now.branches <= then.branches) && !self.has_errors
            {
                let message = format!("variable '{}' is uninitialized when used here", decl.name);
                self.warn_at_run_time("uninitialized", expr.at, message);
                self.note(decl.span, format!("initialize the variable '{}' to silence this warning", decl.name));
            }
        }
    }

    /// Parses what may not run.
    pub fn in_branch<T>(&mut self, parse: impl FnOnce(&mut Self) -> T) -> T {
        self.flow.branches += 1;
        let result = parse(self);
        self.flow.branches -= 1;
        result
    }

    /// Parses what may run again, in a scope of its own.
    pub fn in_loop<T>(&mut self, parse: impl FnOnce(&mut Self) -> T) -> T {
        self.flow.loops += 1;
        let result = self.in_scope(parse);
        self.flow.loops -= 1;
        result
    }

    /// Checks a declaration whose scope has ended.
    pub fn check_used(&mut self, decl: &Decl<'a>) {
        if decl.kind != DeclKind::Variable || decl.is_read.get() || self.has_errors {
            return;
        }
        let is_exempt = decl.storage == "extern" || decl.attribute("unused").is_some();
        let (name, Some(span)) = (decl.name, decl.span.filter(|_| !is_exempt)) else { return };
        if !decl.is_used.get() {
            self.warn("unused-variable", span, format!("unused variable '{name}'"));
        } else {
            self.warn("unused-but-set-variable", span, format!("variable '{name}' set but not used"));
        }
    }

    /// Records a function's definition, with its `inline` if it has one. A header may have inline functions to spare.
    pub fn note_definition(&mut self, decl: &Decl<'a>, inline: Option<Token>) {
        let main = self.tokens[self.tokens.len() - 1].span.file;
        let is_spare = inline.is_some_and(|word| word.from_macro || word.span.file != main)
            || decl.attribute("unused").or(decl.attribute("used")).is_some();
        if decl.storage == "static" && !is_spare && self.severity("unused-function").is_some() {
            self.statics.defined.extend(decl.span.map(|span| (decl.name, span)));
        }
    }

    /// At the end of the file, checks that the static functions that are used are those that are defined.
    pub fn check_statics(&mut self) {
        let Statics { used, defined } = std::mem::take(&mut self.statics);
        if self.has_errors {
            return;
        }
        let mut calls: Vec<_> = used.values().flatten().collect();
        calls.sort_by_key(|(_, span)| *span);
        for &(decl, call) in calls {
            let is_undefined =
                |last: &&Decl| !last.is_defined.get() && !last.is_overloaded && last.attributes.is_empty();
            if let Some(span) = decl.span.filter(|_| self.externals.get(decl.name).is_some_and(is_undefined)) {
                self.warn(
                    "undefined-internal",
                    span,
                    format!("function '{}' has internal linkage but is not defined", decl.name),
                );
                self.note(call, "used here");
            }
        }
        for (name, span) in defined.into_iter().filter(|(name, _)| !used.contains_key(name)) {
            self.warn("unused-function", span, format!("unused function '{name}'"));
        }
    }
}
