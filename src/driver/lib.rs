//! flang's and clang's command lines, mapped onto the bundled checkers.

pub mod flang;

pub use flang::flang;
mod clang;

pub use clang::{ClangFlags, FlagError, clang};
