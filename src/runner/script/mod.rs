//! A test's script: its directives, their conditions, and the substitutions that turn RUN lines into commands.

mod conditional;
mod directives;
mod expand;
mod features;
mod substitution;

pub(crate) use directives::Script;
pub(crate) use expand::{Paths, expand};
pub use features::UsedFeatures;
pub(crate) use features::{evaluate, misspelling, names};
pub use substitution::Substitution;
