//! The syntax tree: plain, immutable data. What later passes learn goes in side tables, indexed by the dense ids here.

/// Declares an enum of keywords, with `ALL`, `text` (lower case), `from_text` and an upper-case `Display`.
macro_rules! keywords {
    ($(#[$meta:meta])* $name:ident { $($(#[$variant_meta:meta])* $variant:ident = $text:literal),* $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name { $($(#[$variant_meta])* $variant),* }

        impl $name {
            pub const ALL: &'static [$name] = &[$($name::$variant),*];

            /// The spelling in lower case.
            pub const fn text(self) -> &'static str {
                match self { $($name::$variant => $text),* }
            }

            pub fn from_text(text: &str) -> Option<$name> {
                match text { $($text => Some($name::$variant),)* _ => None }
            }
        }

        /// The spelling in upper case, as messages have it.
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str(&self.text().to_ascii_uppercase())
            }
        }
    };
}

mod clause;
mod construct;
mod declaration;
mod directive;
mod expression;
mod specifier;
mod statement;
mod unit;
mod walk;

pub use clause::*;
pub use construct::*;
pub use declaration::*;
pub use directive::*;
pub use expression::*;
pub use specifier::*;
pub use statement::*;
pub use unit::*;
pub use walk::LabelUse;

pub use crate::name::Name;

/// A range in the normalised text of a [`crate::Parsed`] file. Its order is source order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Loc {
    pub start: u32,
    pub end: u32,
}

impl Loc {
    /// From the start of this to the end of `last`.
    pub fn to(self, last: Loc) -> Loc {
        Loc { start: self.start, end: last.end }
    }

    pub fn contains(self, inner: Loc) -> bool {
        self.start <= inner.start && inner.end <= self.end
    }
}

macro_rules! node_ids {
    ($($name:ident),*) => {$(
        /// An index for side tables: unique in its file, and less than the total in [`Counts`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u32);

        impl $name {
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

node_ids!(IdentId, ExprId, StmtId, UnitId);

/// The sizes that side tables need.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    /// The `!DIR$` directives that advise on a loop or a call.
    pub hints: u32,
    pub idents: u32,
    pub exprs: u32,
    pub stmts: u32,
    pub units: u32,
}

/// One appearance of a name.
#[derive(Clone, Copy, Debug)]
pub struct Ident {
    pub name: Name,
    pub loc: Loc,
    pub id: IdentId,
}

impl std::fmt::Display for Ident {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.name.fmt(f)
    }
}

/// A statement label, where it is defined or referenced. The parser does not check its range.
#[derive(Clone, Copy, Debug)]
pub struct Label {
    pub value: u32,
    pub loc: Loc,
}

/// A statement that divides or ends a construct or a unit: ELSE, CASE, CONTAINS, END DO and the like.
#[derive(Clone, Copy, Debug)]
pub struct Marker {
    /// The whole statement, with its label.
    pub loc: Loc,
    pub label: Option<Label>,
    /// The name of the construct or unit, where the statement repeats it.
    pub name: Option<Ident>,
}
