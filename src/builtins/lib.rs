//! The built-in commands, as a run of tests uses them and as processes of their own.

pub mod checker;
mod dead_checks;
mod front_end;
mod own;
mod printouts;
mod standalone;
mod test_errors;
mod toolbox;
mod verify;

pub use own::{NAMES, OWN_PATH, as_script, called_tool, own_tool};
pub use standalone::run_alone;
pub use toolbox::{ToolChoice, Toolbox};
