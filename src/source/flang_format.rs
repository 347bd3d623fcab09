//! Diagnostics as flang prints them.

use std::io::{Result, Write};

use crate::{Diagnostic, Severity, Sources, Span};

/// Puts diagnostics in the order of the text that the compiler read, and drops repeats.
pub fn sort_like_flang(diagnostics: &mut Vec<Diagnostic>, sources: &Sources) {
    diagnostics.sort_by_cached_key(|diagnostic| {
        let mut offsets: Vec<u32> = sources.include_chain(diagnostic.span).map(|span| span.start).collect();
        offsets.reverse();
        offsets
    });
    let mut kept: Vec<Diagnostic> = Vec::with_capacity(diagnostics.len());
    for diagnostic in diagnostics.drain(..) {
        let start = |it: &Diagnostic| it.span.map(|span| (span.file, span.start));
        let mut same_place = kept.iter().rev().take_while(|earlier| start(earlier) == start(&diagnostic));
        if !same_place.any(|earlier| earlier.message == diagnostic.message && earlier.notes == diagnostic.notes) {
            kept.push(diagnostic);
        }
    }
    *diagnostics = kept;
}

/// Writes `file:line:column: severity: message`, the source line with carets under it, and then each attachment.
pub fn write_like_flang(out: &mut dyn Write, sources: &Sources, diagnostic: &Diagnostic) -> Result<()> {
    let prefix = match diagnostic.severity {
        Severity::Error => "error: ",
        Severity::Warning => "warning: ",
        Severity::Portability => "portability: ",
        Severity::Because => "because: ",
        Severity::Note | Severity::Remark => "",
    };
    let flag = diagnostic.flag.map(|flag| format!(" [-W{flag}]")).unwrap_or_default();
    let mut text = format!("{prefix}{}{flag}", diagnostic.message);
    if diagnostic.span.is_none() {
        writeln!(out, "{text}")?;
    }
    for span in sources.include_chain(diagnostic.span) {
        write_at(out, sources, span, &text)?;
        text = format!("{prefix}included here");
    }
    diagnostic.notes.iter().try_for_each(|note| write_like_flang(out, sources, note))
}

fn write_at(out: &mut dyn Write, sources: &Sources, span: Span, text: &str) -> Result<()> {
    let file = &sources[span.file];
    let (number, column) = file.position(span.start);
    let (path, claimed) = sources.lines.presumed(sources, span);
    writeln!(out, "{}:{claimed}:{column}: {text}", path.display())?;
    let line = file.line(number);
    let indent: Vec<u8> =
        line.iter().take(column as usize - 1).map(|&byte| if byte == b'\t' { byte } else { b' ' }).collect();
    let length = span.end.saturating_sub(span.start) as usize;
    let carets = if indent.len() + length <= line.len() { length.max(1) } else { 1 };
    out.write_all(&[b"  ", line, b"\n  ", &indent, "^".repeat(carets).as_bytes(), b"\n"].concat())
}
