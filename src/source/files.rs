//! The files of one compilation, and positions in them.

use std::ops::Index;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(u32);

/// A range of bytes in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub file: FileId,
    pub start: u32,
    pub end: u32,
}

#[derive(Debug)]
pub struct SourceFile {
    pub path: PathBuf,
    /// The contents after any byte-order mark. They need not be UTF-8.
    pub bytes: Vec<u8>,
    /// The line that first included it.
    included_from: Option<Span>,
    line_starts: OnceLock<Vec<u32>>,
    /// The offsets of the bytes that are not the first of their characters.
    later_bytes: OnceLock<Vec<usize>>,
}

impl SourceFile {
    fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            std::iter::once(0).chain(memchr::memchr_iter(b'\n', &self.bytes).map(|end| end as u32 + 1)).collect()
        })
    }

    /// The line and the column in bytes, both from 1.
    pub fn position(&self, offset: u32) -> (u32, u32) {
        let starts = self.line_starts();
        let line = starts.partition_point(|&start| start <= offset);
        (line as u32, offset - starts[line - 1] + 1)
    }

    /// The column of a `position` in characters. Each run of bytes that decoding would replace counts as one.
    pub fn character_column(&self, (line, column): (u32, u32)) -> usize {
        let later_bytes = self.later_bytes.get_or_init(|| {
            let lengths = self
                .bytes
                .utf8_chunks()
                .flat_map(|chunk| chunk.valid().chars().map(char::len_utf8).chain([chunk.invalid().len()]));
            let mut end = 0;
            lengths
                .flat_map(|length| {
                    end += length;
                    end - length + 1..end
                })
                .collect()
        });
        let start = self.line_starts()[line as usize - 1] as usize;
        let length = self.line(line).len().min(column as usize - 1);
        let before = |offset| later_bytes.partition_point(|&later| later < offset);
        length - (before(start + length) - before(start)) + 1
    }

    /// A line without its line end; empty past the end of the file.
    pub fn line(&self, number: u32) -> &[u8] {
        let starts = self.line_starts();
        let Some(&start) = (number as usize).checked_sub(1).and_then(|index| starts.get(index)) else { return &[] };
        let line = &self.bytes
            [start as usize..starts.get(number as usize).map_or(self.bytes.len(), |&next| next as usize - 1)];
        line.strip_suffix(b"\r").unwrap_or(line)
    }
}

#[derive(Debug, Default)]
pub struct Sources {
    files: Vec<SourceFile>,
    /// What `#line` directives claim, for a front end that reports positions that way.
    pub lines: crate::LineMap,
}

impl Sources {
    pub fn add(&mut self, path: impl Into<PathBuf>, mut bytes: Vec<u8>) -> FileId {
        bytes.drain(..crate::split_mark(&bytes).0.len());
        // Where carriage returns are the only line ends, one comment would otherwise swallow the whole file.
        if !bytes.contains(&b'\n') {
            bytes.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
        }
        self.files.push(SourceFile {
            path: path.into(),
            bytes,
            included_from: None,
            line_starts: OnceLock::new(),
            later_bytes: OnceLock::new(),
        });
        FileId(self.files.len() as u32 - 1)
    }

    /// Makes each carriage return with no line feed after it end a line, as it does in C. Offsets stay as they are.
    pub fn end_lines_at_returns(&mut self, file: FileId) {
        let file = &mut self.files[file.0 as usize];
        let lone = memchr::memchr_iter(b'\r', &file.bytes).filter(|at| file.bytes.get(at + 1) != Some(&b'\n'));
        for at in lone.collect::<Vec<_>>() {
            file.bytes[at] = b'\n';
            file.line_starts.take();
        }
    }

    /// Records the line that includes `file`, unless an earlier one did.
    pub fn note_inclusion(&mut self, file: FileId, at: Span) {
        if at.file < file {
            self.files[file.0 as usize].included_from.get_or_insert(at);
        }
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(|file| file.path.as_path())
    }

    /// A span, then the line that included its file, and so on outwards.
    pub fn include_chain(&self, span: Option<Span>) -> impl Iterator<Item = Span> {
        std::iter::successors(span, |span| self[span.file].included_from)
    }
}

impl Index<FileId> for Sources {
    type Output = SourceFile;

    fn index(&self, id: FileId) -> &SourceFile {
        &self.files[id.0 as usize]
    }
}
