//! The plain data that semantic analysis produces.

mod expr;
mod file;
mod instances;
mod scope;
mod symbol;
mod types;

pub use expr::*;
pub use file::MissingModule;
pub(crate) use file::{Action, Model};
pub use instances::{Instance, InstanceSet};
pub use scope::*;
pub use symbol::*;
pub use types::*;
