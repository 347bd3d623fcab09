//! The positions that `#line` claims.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::{FileId, Sources, Span};

#[derive(Debug, Default)]
pub struct LineMap {
    /// From a file's real line onward: the path and the number that it claims.
    claims: BTreeMap<(FileId, u32), (PathBuf, u32)>,
}

impl LineMap {
    /// Records a `#line` that ends at `end`.
    pub fn claim(&mut self, sources: &Sources, end: Span, path: Option<PathBuf>, line: u32) {
        let path = path.unwrap_or_else(|| self.presumed(sources, end).0.to_owned());
        self.claims.insert((end.file, sources[end.file].position(end.start).0 + 1), (path, line));
    }

    /// The path and line of `span`, after `#line` directives.
    pub fn presumed<'a>(&'a self, sources: &'a Sources, span: Span) -> (&'a Path, u32) {
        let line = sources[span.file].position(span.start).0;
        match self.claims.range((span.file, 0)..=(span.file, line)).next_back() {
            Some(((_, from), (path, claimed))) => (path, claimed.saturating_add(line - from)),
            None => (&sources[span.file].path, line),
        }
    }
}
