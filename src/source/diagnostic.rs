//! What a checker says about a place in the source.

use crate::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    Error,
    Warning,
    /// Accepted, but not standard.
    Portability,
    /// The reason for the diagnostic that it is attached to.
    Because,
    Note,
    Remark,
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
