//! Reads the diagnostics that a compiler printed as `FILE:LINE:COLUMN: SEVERITY: MESSAGE`.

use super::annotations::SEVERITIES;
use crate::Message;
use std::path::Path;

/// Whether folding fails depends on the host's mathematical library, so tests do not expect flang's warnings about it.
pub(super) fn is_host_dependent(message: &Message) -> bool {
    let text = || message.text.rsplit_once(" [-W").map_or(&*message.text, |(text, _)| text);
    message.severity == "warning"
        && (text().ends_with(" cannot be folded on host")
            || message.text.contains(" when folding constants with host runtime;"))
}

/// LLVM's script drops every warning that matches `fold.*host`, even one about a variable named `scaffold_ghost`.
pub(super) fn is_seen_by_llvm(message: &Message) -> bool {
    message.severity != "warning" || !message.text.split_once("fold").is_some_and(|(_, rest)| rest.contains("host"))
}

/// Leaves out echoed source and its carets, which are indented.
pub(crate) fn own_lines(stderr: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\n', stderr.as_bytes()).chain([stderr.len()]);
    let lines = ends.map(move |end| &stderr[std::mem::replace(&mut start, end + 1)..end]);
    lines.filter(|line| !line.is_empty() && !line.starts_with([' ', '\t'])).map(|line| line.trim_end_matches('\r'))
}

/// The diagnostics in a compiler's standard error. `file` is the one that it compiled.
pub fn diagnostics(stderr: &str, file: &str) -> Vec<Message> {
    every_diagnostic(stderr, file).filter(|message| !is_host_dependent(message)).collect()
}

pub(super) fn every_diagnostic(stderr: &str, file: &str) -> impl Iterator<Item = Message> {
    own_lines(stderr).filter_map(move |line| diagnostic(line, file))
}

fn diagnostic(line: &str, own: &str) -> Option<Message> {
    let skipped = if line.starts_with(own) { own.len() } else { 0 };
    let (file, (number, rest)) = line[skipped..]
        .match_indices(is_colon)
        .find_map(|(colon, _)| Some((&line[..skipped + colon], position(&line[skipped + colon..])?)))?;
    let (severity, text) = rest.split_once(is_colon)?;
    let severity = severity.strip_prefix("fatal ").unwrap_or(severity);
    SEVERITIES.iter().find(|(_, known)| *known == severity)?;
    let real = |path: &str| Path::new(path).canonicalize().ok();
    let is_own = file == own || real(file).is_some_and(|file| Some(file) == real(own));
    let text = text.strip_prefix(' ').unwrap_or(text).trim_ascii_end().into();
    Some(Message { file: (!is_own).then(|| file.into()), line: number, severity: severity.into(), text })
}

/// The next colon is always near, and a search for a `char` takes long to set up.
fn is_colon(character: char) -> bool {
    character == ':'
}

/// Reads `:LINE:COLUMN: ` or `:LINE: `.
fn position(text: &str) -> Option<(u32, &str)> {
    let (line, rest) = text[1..].split_once(is_colon)?;
    let after_column =
        || rest.split_once(is_colon).filter(|(column, _)| column.parse::<u32>().is_ok())?.1.strip_prefix(' ');
    Some((line.parse().ok()?, rest.strip_prefix(' ').or_else(after_column)?))
}
