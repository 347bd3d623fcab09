//! flang's and clang's command lines, mapped onto the bundled checkers.

pub mod clang;
pub mod flang;
pub mod project;
mod real_flags;
mod refusal;

pub use clang::clang;
pub use flang::flang;
pub use refusal::Refusal;
