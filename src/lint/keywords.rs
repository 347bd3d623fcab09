//! lit's keywords.

use crate::comment::Comment;
use crate::{Finding, Problem, is_slip};
use bstr::ByteSlice;

pub(crate) const CONDITIONS: [&str; 4] = ["XFAIL", "REQUIRES", "UNSUPPORTED", "ALLOW_RETRIES"];

/// Whether text could be a list of features, as prose with its several words in a row could not.
fn is_condition(text: &[u8]) -> bool {
    let operands = text.split(|byte| b",|&()!".contains(byte)).map(<[u8]>::trim_ascii);
    !text.trim_ascii().is_empty() && operands.into_iter().all(|name| !name.contains(&b' ') && !name.ends_with(b"."))
}

pub(crate) fn lint(comment: &Comment) -> Option<Finding> {
    let (word, rest) = (comment.word, comment.rest);
    if comment.marks.is_empty() || !(3..=14).contains(&word.len()) || !word.starts_with(['R', 'X', 'U', 'A', 'r']) {
        return None;
    }
    let value = rest.trim_start_with(|it| matches!(it, ' ' | '\t' | ':' | ';'));
    let is_command = || (value.contains_str("%s") || value.starts_with(b"%")) && !rest.contains_str("RUN:");
    let meant = match word {
        "RUN" | "RNU" | "URN" | "RUn" | "Run" | "run" if is_command() && (word == "RUN" || comment.has_colon()) => {
            "RUN"
        }
        _ => CONDITIONS.into_iter().find(|meant| {
            // A letter in front or behind turns a line off, but a plural is a slip.
            let is_extended = word.contains(meant) && !word.ends_with('S');
            (word == *meant || comment.has_colon() && is_slip(word, meant) && !is_extended) && is_condition(value)
        })?,
    };
    match (word == meant, comment.has_colon()) {
        (true, true) => None,
        (true, false) => {
            matches!(rest, [b' ' | b'\t' | b';', ..]).then(|| Finding::new(comment, Problem::NoColon(word.into())))
        }
        _ => Some(Finding::new(comment, Problem::Misspelt { written: word.into(), meant: meant.into() })),
    }
}
