//! Prints what the Fortran front end knows, in flang's forms. Typed expressions are spelt by `sema`, as in messages.

mod declared;
mod module_file;
pub mod preprocessed;
mod symbols;
mod unparse;

pub use module_file::{ModuleFile, checksum, module_files};
pub use symbols::dump_symbols;
pub use unparse::{Detail, unparse};

/// What the output would have to leave out, or get wrong. There is then no output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unprintable(pub &'static str);
