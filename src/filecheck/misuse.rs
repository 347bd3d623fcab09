//! Mistakes in how a tool is called, in LLVM's words.

#[derive(Debug, thiserror::Error)]
pub enum BadValue {
    #[error("'{0}' is invalid value for boolean argument! Try 0 or 1")]
    NotBoolean(String),
    #[error("requires a value!")]
    Missing,
    #[error("'{0}' value invalid for uint argument!")]
    NotNumber(String),
    #[error("Cannot find option named '{0}'!")]
    NotListed(String),
}

/// FileCheck then exits with 2.
#[derive(Debug, thiserror::Error)]
pub enum Misuse {
    #[error("<check-file> not specified")]
    NoCheckFile,
    /// What each lacks, and its text.
    #[error("{}", Vec::from_iter(.0.iter().map(|(what, text)| format!("Missing {what} in command-line definition '-D{text}'"))).join("\n"))]
    BadDefinitions(Vec<(&'static str, String)>),
    #[error("error: supplied {0} prefix must not be the empty string")]
    EmptyPrefix(&'static str),
    #[error("error: supplied {kind} prefix must {rule}: '{prefix}'")]
    BadPrefix { kind: &'static str, rule: &'static str, prefix: String },
    #[error("Could not open {role} file '{name}': {cause}")]
    Unreadable { role: &'static str, name: String, cause: String },
    #[error("error: no check strings found with prefix{} {}", if .0.len() > 1 { "es" } else { "" }, .0.join(", "))]
    UnusedPrefixes(Vec<String>),
    #[error("FileCheck error: '{name}' is empty.\nFileCheck command line: {command}")]
    EmptyInput { name: String, command: String },
}

#[derive(Debug, thiserror::Error)]
pub enum SplitError {
    #[error("split-file: error: {0} is not specified")]
    NoOperand(&'static str),
    #[error("split-file: error: {}: {cause}", .path.display())]
    File { path: std::path::PathBuf, cause: String },
    /// A message for each, with its place.
    #[error("{}", .0.join("\n"))]
    BadHeadings(Vec<String>),
}
