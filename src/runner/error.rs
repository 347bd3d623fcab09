//! What stops a run before it starts, or leaves one test unresolved.

use crate::script::ScriptError;
use std::io;
use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("'{}' does not exist{}", .path.display(), .nearest.as_ref().map(|name| format!("; did you mean '{name}'?")).unwrap_or_default())]
    NoSuchPath { path: PathBuf, nearest: Option<String> },
    #[error("found no suite '{suite}' with the test {path}; add the suite's folder to the command")]
    UnknownName { suite: String, path: String },
    #[error("'{name}' may be {} or {}; give its path", .paths[0].display(), .paths[1].display())]
    AmbiguousName { name: String, paths: [PathBuf; 2] },
    #[error("two tests are named '{name}'; give {} and {} different suite names", .suites[0].display(), .suites[1].display())]
    SharedName { name: String, suites: [PathBuf; 2] },
    #[error("invalid regular expression '{pattern}': {cause}")]
    BadFilter { pattern: String, cause: Box<fancy_regex::Error> },

    #[error("{}: {}", .file.display(), .cause.trim_end())]
    Settings { file: PathBuf, cause: String },
    #[error("`${{` is not closed in '{0}'")]
    OpenVariable(String),
    #[error("the environment variable {0} is not set")]
    UnsetVariable(String),
    #[error(
        "{} is a source tree whose tests need a build. Choose what to test:\n  \
         --build-dir DIR    your build, through its lit.site.cfg.py\n  \
         --flang EXE        that compiler (or --clang EXE), in the built-in suite\n  \
         --no-config        the bundled checker, in the built-in suite\n\
         Its configuration does not load on its own: {}",
        .folder.display(), .cause.to_string().lines().next().unwrap_or_default()
    )]
    NeedsBuild { folder: PathBuf, cause: Box<Error> },
    #[error("{} has no lit.site.cfg.py for {}", .build.display(), .folder.display())]
    NoSiteConfig { build: PathBuf, folder: PathBuf },
    #[error("{} is not the build of {}", .file.display(), .folder.display())]
    OtherBuild { file: PathBuf, folder: PathBuf },

    #[error("a lit configuration needs {} (or FASTLIT_PYTHON): {cause}", .program.display())]
    NoPython { program: PathBuf, cause: io::Error },
    #[error("the Python process for lit's configuration ended early")]
    PythonEnded,
    #[error("a lit configuration has a value of the wrong type: {0}")]
    WrongType(serde_json::Error),
    /// What the user's Python raised, with its place.
    #[error("{0}")]
    Raised(String),

    #[error("{} is not a regular file", .0.display())]
    NotFile(PathBuf),
    #[error(transparent)]
    Script(#[from] ScriptError),
}
