//! The plain data that semantic analysis produces.

mod expr;
mod scope;
mod symbol;
mod types;

pub use expr::*;
pub use scope::*;
pub use symbol::*;
pub use types::*;
