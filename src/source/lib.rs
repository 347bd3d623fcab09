//! Source files, spans, and the one diagnostic type with its text forms.

mod diagnostic;
mod files;

pub use diagnostic::{Diagnostic, Severity};
pub use files::{FileId, SourceFile, Sources, Span};
