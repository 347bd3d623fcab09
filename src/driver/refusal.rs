//! Why a command gives no diagnostics on its sources.

use std::io::{self, Write};

use fastlit_source::{Diagnostic, Severity};
use fastlit_tool::Exit;

use crate::real_flags::Compiler;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("unknown argument: '{0}'")]
    Unknown(String),
    #[error("argument to '{0}' is missing (expected 1 value)")]
    MissingValue(String),
    /// The real compiler refuses it too, in these words.
    #[error("{0}")]
    Invalid(String),
    /// Only a real compiler does this.
    #[error("the bundled checker does not do {0}")]
    Unsupported(String),
    /// Why the checker stopped early.
    #[error("the bundled checker gave up: {0}")]
    Incomplete(String),
}

impl Refusal {
    /// For a flag that the bundled checker neither applies nor knows to be without effect.
    pub fn of(flag: &str, compiler: Compiler) -> Refusal {
        if flag.starts_with('@') || compiler.knows(flag) {
            Refusal::Unsupported(format!("'{flag}'"))
        } else {
            Refusal::Unknown(flag.into())
        }
    }

    /// `message` tells of the `error`, if the real compiler would have met it too.
    pub fn of_reading(error: &io::Error, message: String) -> Refusal {
        match Severity::of_reading(error) {
            Severity::Unchecked => Refusal::Incomplete(error.to_string()),
            _ => Refusal::Invalid(message),
        }
    }

    /// A check that stopped early has no verdict.
    pub fn unless_complete(diagnostics: &[Diagnostic]) -> Result<(), Refusal> {
        let stop = diagnostics.iter().find(|it| it.severity == Severity::Unchecked);
        stop.map_or(Ok(()), |stop| Err(Refusal::Incomplete(stop.message.clone())))
    }

    /// Ends the command. `prefix` starts a line of the compiler's own.
    pub fn exit(self, stderr: &mut dyn Write, prefix: &str) -> Exit {
        if matches!(self, Refusal::Unsupported(_) | Refusal::Incomplete(_)) {
            return Exit::Unsupported(self.to_string());
        }
        let _ = writeln!(stderr, "{prefix}error: {self}");
        Exit::Status(1)
    }
}
