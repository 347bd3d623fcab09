//! What a checker says about a place in the source.

use crate::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    Error,
    /// The checker met one of its limits, or something that it lacks. The source may be right or wrong.
    Unchecked,
    Warning,
    /// Accepted, but not standard.
    Portability,
    /// The reason for the diagnostic that it is attached to.
    Because,
    Note,
    Remark,
}

impl Severity {
    /// Whether a source with such a diagnostic cannot be called correct.
    pub fn fails(self) -> bool {
        matches!(self, Severity::Error | Severity::Unchecked)
    }

    /// That of a failure to read a source.
    pub fn of_reading(error: &std::io::Error) -> Severity {
        if error.kind() == std::io::ErrorKind::FileTooLarge { Severity::Unchecked } else { Severity::Error }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagnostic {
    pub severity: Severity,
    pub span: Option<Span>,
    pub message: String,
    /// The `name` of the `-Wname` flag that controls it.
    pub flag: Option<&'static str>,
    pub notes: Vec<Diagnostic>,
}

impl Diagnostic {
    pub fn new(severity: Severity, span: impl Into<Option<Span>>, message: impl Into<String>) -> Self {
        Diagnostic { severity, span: span.into(), message: message.into(), flag: None, notes: Vec::new() }
    }
}
