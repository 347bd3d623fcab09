//! The plain data that semantic analysis produces.

mod expr;
mod file;
mod scope;
mod symbol;
mod types;

pub use expr::*;
pub(crate) use file::{Action, Model};
pub use file::{Instance, MissingModule};
pub use scope::*;
pub use symbol::*;
pub use types::*;
