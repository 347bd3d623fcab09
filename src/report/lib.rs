//! Everything that consumes the runner's events and results.

mod baseline;
mod changes;
mod console;
mod explain;
mod github;
mod json;
mod junit;
mod progress;
mod summary;
mod times;

pub use baseline::{Baseline, Comparison, Coverage};
pub use changes::Changes;
pub use console::{Console, say};
pub use explain::explain;
pub use github::{annotate_github, data as github_data, property as github_property};
pub use json::{json_report, time_trace};
pub use junit::junit_report;
pub use progress::{Level, Progress, ProgressOptions};
pub use summary::{SummaryOptions, summarise};
pub use times::time_table;

use fastlit_runner::{Outcome, Test};

/// A test, and what became of it.
pub type Entry<'a> = (&'a Test, &'a Outcome);
