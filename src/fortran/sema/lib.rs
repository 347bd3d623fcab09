//! Fortran scopes, symbols, types, shapes and constants.

#[macro_use]
mod message;

mod analyze;
mod calls;
pub mod characteristics;
pub mod constant;
mod context;
mod exports;
pub mod externals;
pub mod fold;
pub mod intrinsics;
mod library;
pub mod limit;
mod memo;
mod model;
pub mod modules;
mod query;
mod resolve;
mod specifics;
pub mod typos;
mod unknown;

pub use analyze::Want;
pub use calls::{Leniency, Pointer};
pub use context::{Context, Defaults};
pub use fastlit_fortran_syntax::{Dialect, Liberty, Loc, Name, Treatment, ast};
pub use library::{Library, ModuleSearch, ModuleSource, NoModules};
pub use limit::Limit;
pub use message::{Message, Said, Severity};
pub use model::*;
pub use query::{ComponentPath, Components, Defining, Speller};
pub use resolve::{generic_key, module_key, parent_key};
