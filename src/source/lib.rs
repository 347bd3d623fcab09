//! Source files, spans, and the one diagnostic type with its text forms.

mod diagnostic;
mod files;
mod flang_format;
mod lines;
mod reading;
pub mod shortage;

pub use diagnostic::{Diagnostic, Severity};
pub use files::{FileId, SourceFile, Sources, Span};
pub use flang_format::{sort_like_flang, write_like_flang};
pub use lines::LineMap;
pub use reading::{admit, read_file, read_stream, read_unmarked, refuse_utf16, split_mark};
