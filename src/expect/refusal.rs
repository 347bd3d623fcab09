//! Why `--update` leaves a test as it is.

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// What went wrong with the compiler, as the test's failure says it.
    #[error("{0}")]
    NoAnswer(String),
    #[error("outside a fastlit.toml suite, ask for it by name: --{0} bundled")]
    UnaskedChecker(String),
    #[error("no change of annotations would make it pass")]
    NoChange,
    #[error("its RUN lines disagree about the diagnostics")]
    Disagreement,
    #[error("the file changed while it was being checked")]
    ChangedMeanwhile,

    #[error("a diagnostic is in another file, {0}")]
    InOtherFile(String),
    #[error("'{text}' was printed, but not so that an annotation can match it{}", if *.needs_werror { "; add -Werror" } else { "" })]
    Unmatchable { text: String, needs_werror: bool },
    #[error("line {0} ends in a backslash, so no annotation can follow it")]
    AfterBackslash(usize),
    #[error("a diagnostic is on a line that no annotation can name")]
    Unnameable,
    #[error("the compiler prints other statements than the test has; write one a line")]
    OtherStatements,

    #[error("'{0}' is not on a line of the test")]
    OffTheTest(String),
    #[error("the directive on line {0} is malformed")]
    MalformedDirective(u32),
    #[error("the directive for '{0}' is not on one line of the test")]
    SplitDirective(String),

    #[error("neither of the files that diff compares is plainly the expected one")]
    NoExpectedFile,
    #[error("the test itself makes the file that diff expects")]
    MadeByTest,
    #[error("a part of a split file must end in a newline, and the output does not")]
    NoFinalNewline,
    #[error("the suite's updaters write files themselves, so a dry run cannot call them")]
    DryRun,
    /// What one of the suite's updaters raised.
    #[error("{0}")]
    Updater(String),
}
