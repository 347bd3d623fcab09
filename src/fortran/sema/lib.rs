//! Fortran scopes, symbols, types, shapes and constants.

#[macro_use]
mod message;

pub mod characteristics;
pub mod constant;
mod context;
pub mod fold;
pub mod intrinsics;
mod library;
mod model;
pub mod modules;
mod query;

pub use context::{Context, Defaults};
pub use fastlit_fortran_syntax::{Loc, Name, ast};
pub use library::{Library, ModuleSearch, ModuleSource, NoModules};
pub use message::{Message, Said, Severity};
pub use model::*;
pub use query::{ComponentPath, Components, Defining};
