//! The questions that several rules ask, answered once. All are methods of `Context`.

mod constancy;
mod contiguity;
mod definable;
mod derived;
mod exprs;
mod rewritten;
mod scopes;
mod spell;
mod subcomponents;
mod symbols;
mod types;

pub use definable::Defining;
pub use spell::Speller;
pub(crate) use subcomponents::ComponentSearch;
pub use subcomponents::{ComponentPath, Components};
