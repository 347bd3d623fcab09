//! Why a test's script cannot be run.

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ScriptError {
    #[error("Test has no 'RUN:' line{}", .cause.as_ref().map(|cause| format!(": {cause}")).unwrap_or_default())]
    NoCommands { cause: Option<String> },
    #[error("line {0} ends in a carriage return alone; save the file with LF or CRLF")]
    LoneCarriageReturn(u32),
    #[error("ALLOW_RETRIES: on line {0} needs a number")]
    RetriesNotNumber(u32),
    #[error("Test has more than one ALLOW_RETRIES lines")]
    RetriesTwice,
    #[error("Test has unterminated '{0}' lines (with '\\')")]
    UnterminatedList(&'static str),
    #[error("Test has unterminated '{keyword}' directive (with '\\') at line {line}")]
    UnterminatedStep { keyword: &'static str, line: u32 },
    #[error("Substitution's continuation is empty on line {0}")]
    EmptyContinuation(u32),
    #[error("{cause}\nin {keyword} directive on test line {line}")]
    InStep { cause: Box<ScriptError>, keyword: &'static str, line: u32 },

    #[error("Substitution's definition does not contain '='")]
    NoEquals,
    #[error("Substitution name '{0}' is malformed")]
    MalformedName(String),
    #[error("Substitution whose pattern contains '{0}' is already defined")]
    AlreadyDefined(String),
    #[error("Exactly one substitution for '{0}' must be defined before it is redefined")]
    NotDefinedOnce(String),
    #[error("Recursive substitution of '{text}' did not complete in the provided recursion limit ({limit})")]
    EndlessRecursion { text: String, limit: u32 },
    #[error("substitution '{pattern}': {cause}")]
    InSubstitution { pattern: String, cause: String },
    #[error("invalid group reference {0}")]
    NoSuchGroup(usize),
    #[error("bad escape {}", .0.map_or("(end of pattern)".into(), |letter| format!("\\{letter}")))]
    BadEscape(Option<char>),
    #[error("the command is longer than 16 MiB")]
    LongCommand,
    #[error("the commands together are longer than 64 MiB")]
    LongScript,
    #[error("'{mark}' is missing for {keyword} substitution")]
    MissingMark { mark: &'static str, keyword: &'static str },
    #[error("%if is nested more than {0} deep")]
    DeepIf(usize),

    #[error("couldn't parse text: '{0}'")]
    NotToken(String),
    #[error("expected: {expected}\nhave: {found}")]
    Unexpected { expected: &'static str, found: String },
    #[error("nested more than {0} deep")]
    DeepExpression(usize),
    #[error("{0}")]
    BadRegex(String),
    #[error("{cause}\nin expression: '{expression}'")]
    InExpression { cause: Box<ScriptError>, expression: String },
}
