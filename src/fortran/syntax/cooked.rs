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
}

impl Cooked {
    pub fn text(&self, loc: Loc) -> &str {
        &self.text[loc.start as usize..loc.end as usize]
    }

    fn origin(&self, offset: u32) -> Span {
        let (start, span) = self.origins[self.origins.partition_point(|&(start, _)| start <= offset).max(1) - 1];
        let start = (span.start + offset.saturating_sub(start)).min(span.end.saturating_sub(1).max(span.start));
        Span { file: span.file, start, end: start + 1 }
    }

    pub fn span(&self, loc: Loc) -> Span {
        let first = self.origin(loc.start);
        let last = self.origin(loc.end.saturating_sub(1).max(loc.start));
        if last.file == first.file && last.end > first.start { Span { end: last.end, ..first } } else { first }
    }
}
