//! What a test expects a compiler to say, and how that differs from what it said.

pub mod clang_report;
mod difference;
mod display;
pub mod test_errors;
mod unclaimed;
pub mod verify;

pub use difference::{Difference, Message};
