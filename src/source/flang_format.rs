//! Diagnostics as flang prints them.

use std::collections::HashSet;

use crate::{Diagnostic, Severity, Sources, Span};

/// Of a longer line, only so much is shown, from a little before where the diagnostic starts.
const LONGEST_EXCERPT: usize = 1000;

/// Puts diagnostics in the order of the text that the compiler read, and drops repeats.
pub fn sort_like_flang(diagnostics: &mut Vec<Diagnostic>, sources: &Sources) {
    diagnostics.sort_by_cached_key(|diagnostic| {
        let mut offsets: Vec<u32> = sources.include_chain(diagnostic.span).map(|span| span.start).collect();
        offsets.reverse();
        offsets
    });
    let start = |it: &Diagnostic| it.span.map(|span| (span.file, span.start));
    let mut is_new = Vec::with_capacity(diagnostics.len());
    for same_place in diagnostics.chunk_by(|one, other| start(one) == start(other)) {
        let mut said = HashSet::new();
        is_new.extend(same_place.iter().map(|it| same_place.len() == 1 || said.insert((&it.message, &it.notes))));
    }
    let mut is_new = is_new.into_iter();
    diagnostics.retain(|_| is_new.next() == Some(true));
}

impl Severity {
    /// flang prints none before a note.
    pub fn flang_name(self) -> Option<&'static str> {
        match self {
            Severity::Error | Severity::Unchecked => Some("error"),
            Severity::Warning => Some("warning"),
            Severity::Portability => Some("portability"),
            Severity::Because => Some("because"),
            Severity::Note | Severity::Remark => None,
        }
    }
}

impl Diagnostic {
    /// The message, with the flag that controls it.
    pub fn text(&self) -> String {
        self.text_parts().concat()
    }

    fn text_parts(&self) -> [&str; 4] {
        self.flag.map_or([&self.message, "", "", ""], |flag| [&self.message, " [-W", flag, "]"])
    }
}

/// Writes `file:line:column: severity: message`, the source line with carets under it, and then each attachment.
pub fn write_like_flang(out: &mut Vec<u8>, sources: &Sources, diagnostic: &Diagnostic) {
    let prefix = diagnostic.severity.flang_name().map_or([""; 2], |name| [name, ": "]);
    let [message, open, flag, close] = diagnostic.text_parts();
    let mut text: &[&str] = &[prefix[0], prefix[1], message, open, flag, close, "\n"];
    let included = [prefix[0], prefix[1], "included here\n"];
    if diagnostic.span.is_none() {
        push_all(out, text);
    }
    for span in sources.include_chain(diagnostic.span) {
        write_at(out, sources, span, std::mem::replace(&mut text, &included));
    }
    diagnostic.notes.iter().for_each(|note| write_like_flang(out, sources, note));
}

fn push_all(out: &mut Vec<u8>, parts: &[&str]) {
    parts.iter().for_each(|part| out.extend_from_slice(part.as_bytes()));
}

fn write_at(out: &mut Vec<u8>, sources: &Sources, span: Span, text: &[&str]) {
    let file = &sources[span.file];
    let (number, column) = file.position(span.start);
    let (path, claimed) = sources.lines.presumed(sources, span);
    let (mut one, mut other) = (itoa::Buffer::new(), itoa::Buffer::new());
    out.extend_from_slice(path.as_os_str().as_encoded_bytes());
    push_all(out, &[":", one.format(claimed), ":", other.format(column), ": "]);
    push_all(out, text);
    let (mut line, mut before) = (file.line(number), column as usize - 1);
    if line.len() > LONGEST_EXCERPT {
        let is_boundary = |&at: &usize| line.get(at).is_none_or(|byte| byte & 0xc0 != 0x80);
        let boundary = |from: usize| (from..from + 4).find(is_boundary).unwrap_or(from).min(line.len());
        let first = boundary(before.saturating_sub(LONGEST_EXCERPT / 10));
        (line, before) = (&line[first..boundary(first + LONGEST_EXCERPT)], before.saturating_sub(first));
    }
    let (indent, length) = (&line[..before.min(line.len())], span.end.saturating_sub(span.start) as usize);
    let carets = if indent.len() + length <= line.len() { length.max(1) } else { 1 };
    [b"  ", line, b"\n  "].into_iter().for_each(|part| out.extend_from_slice(part));
    out.extend(indent.iter().map(|&byte| if byte == b'\t' { byte } else { b' ' }));
    out.resize(out.len() + carets, b'^');
    out.push(b'\n');
}
