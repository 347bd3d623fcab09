//! What a test expects a compiler to say, and how that differs from what it said.

pub mod clang_report;
mod difference;
mod display;
mod mismatch;
pub mod printout;
mod refusal;
pub mod test_errors;
mod unclaimed;
pub mod verify;

pub use difference::{Difference, Message};
pub use mismatch::Mismatch;
pub use refusal::Refusal;

/// Whether the preprocessor joins the last line of this text to the next. It allows blanks after the backslash.
fn is_continued(text: &[u8]) -> bool {
    let line = text.strip_suffix(b"\n").unwrap_or(text);
    line.iter().rev().find(|byte| !b" \t\r".contains(byte)) == Some(&b'\\')
}
