//! Suites, discovery, RUN scripts, scheduling and events. The runner knows no language: its caller hands it a
//! [`Toolbox`] of built-in commands.

mod config;
mod discovery;
mod error;
mod execute;
mod failure;
mod outcome;
mod pool;
mod replace;
mod scratch;
mod script;
mod select;
mod suite;
mod timings;

pub use config::{BUILT_IN_SUITE, ConfigOptions, Naming, Override, read_settings};
pub use discovery::{Discovery, discover, normalise};
pub use error::Error;
pub use execute::{Purpose, RunOptions, Toolbox, Workplace, commands_of, possible_commands, used_features};
pub use failure::{FailedCommand, FailedRun};
pub use outcome::{Check, Custom, Findings, Metric, MicroResult, NoVerdict, Outcome, Rewrite, Update, Verdict};
pub use pool::{Event, Interrupt, Run, Stop, run, withhold_inherited_descriptors};
pub use replace::write_atomically;
pub use scratch::private_folder;
pub use script::{Substitution, UsedFeatures, read_any_script};
pub use select::{Order, Selection, select};
pub use suite::{Config, MatchMode, Origin, Suite, Test};
pub use timings::Timings;
