//! The normalised text of a file, and its map back to the sources.

use fastlit_source::Span;

use crate::ast::Loc;

/// One statement a line, with no comments or continuations, in lower case outside literals. Free form keeps one blank
/// for each run of them; fixed form keeps none.
#[derive(Debug, Default)]
pub struct Cooked {
    pub(crate) text: String,
    /// From each offset on, the text comes byte for byte from that span. Text past the span's length, as from a macro,
    /// maps to the span's end.
    pub(crate) origins: Vec<(u32, Span)>,
    /// Where the text of an included file is missing.
    pub(crate) gaps: Vec<u32>,
    /// The statements that follow directives which were left out.
    pub(crate) unchecked: Vec<u32>,
}

impl Cooked {
    pub fn text(&self, loc: Loc) -> &str {
        &self.text[loc.start as usize..loc.end as usize]
    }

    pub fn span(&self, loc: Loc) -> Span {
        span(&self.origins, loc)
    }
}

fn origin(origins: &[(u32, Span)], offset: u32) -> Span {
    let (start, span) = origins[origins.partition_point(|&(start, _)| start <= offset).max(1) - 1];
    let start = (span.start + offset.saturating_sub(start)).min(span.end);
    Span { file: span.file, start, end: start + 1 }
}

pub(crate) fn span(origins: &[(u32, Span)], loc: Loc) -> Span {
    let first = origin(origins, loc.start);
    let last = origin(origins, loc.end.saturating_sub(1).max(loc.start));
    if last.file == first.file && last.end > first.start { Span { end: last.end, ..first } } else { first }
}
