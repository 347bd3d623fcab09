//! flang's and clang's command lines, mapped onto the bundled checkers.

pub mod clang;
pub mod flang;
pub mod project;

pub use clang::clang;
pub use flang::flang;
