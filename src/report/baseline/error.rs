//! Why a baseline cannot judge a run.

use std::io;
use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum BaselineError {
    #[error("baseline {}: {cause}", .path.display())]
    Unusable { path: PathBuf, cause: Damage },
    /// The cause names the file.
    #[error("baseline {0}")]
    NotWritten(io::Error),
    #[error("the baseline's suite '{suite}' is no longer in {}; if that is meant, use --update-baseline", .place.display())]
    LostSuite { suite: String, place: PathBuf },
    #[error(
        "the baseline records suite '{recorded}', but this run met '{met}' instead; a suite is named by its \
         configuration, or else after its folder. Give it its old name, or record again with --update-baseline"
    )]
    RenamedSuite { recorded: String, met: String },
}

/// What is wrong with the file.
#[derive(Debug, thiserror::Error)]
pub enum Damage {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("no such file; record one with --update-baseline")]
    Missing,
    #[error("it does not start with `{0}`")]
    NoHeader(String),
    #[error("this fastlit reads format {known}, not '{found}'")]
    OtherFormat { known: &'static str, found: String },
    #[error("line {0} is not UTF-8")]
    NotText(usize),
    #[error("line {0} is not `VERDICT suite :: path`")]
    NotEntry(usize),
    #[error("line {line} gives {name} a second verdict")]
    SecondVerdict { line: usize, name: String },
    #[error("it is cut short: `{0}` is missing")]
    CutShort(&'static str),
}
