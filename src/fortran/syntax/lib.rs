//! Fortran source forms, the parser and the syntax tree.

pub mod ast;
mod cooked;
mod features;
mod name;
mod warnings;

use fastlit_source::Span;

pub use ast::{Loc, Name};
pub use features::Features;
pub use warnings::Warnings;

/// A file with all that it includes.
#[derive(Debug)]
pub struct Parsed {
    pub units: Vec<ast::Unit>,
    /// Directives that stand outside every unit, or between subprograms.
    pub directives: ast::Block,
    pub counts: ast::Counts,
    cooked: cooked::Cooked,
}

impl Parsed {
    /// The normalised text, as messages quote it.
    pub fn text(&self, loc: Loc) -> &str {
        self.cooked.text(loc)
    }

    pub fn span(&self, loc: Loc) -> Span {
        self.cooked.span(loc)
    }
}
