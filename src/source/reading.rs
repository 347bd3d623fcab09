//! Reads users' files, however an editor saved them.

use crate::shortage::watch;
use std::io::{self, Read};
use std::path::Path;

const MOST_BYTES: u64 = 64 << 20;

/// A source, up to the limit on its size.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = watch(std::fs::File::open(path))?;
    let size = file.metadata()?.len().min(MOST_BYTES);
    read_into(Vec::with_capacity(size as usize + 1), file)
}

pub fn read_stream(stream: impl Read) -> io::Result<Vec<u8>> {
    read_into(Vec::new(), stream)
}

fn read_into(mut bytes: Vec<u8>, stream: impl Read) -> io::Result<Vec<u8>> {
    watch(stream.take(MOST_BYTES + 1).read_to_end(&mut bytes))?;
    admit(bytes)
}

/// A source that has been read, unless it is too large or in UTF-16.
pub fn admit(bytes: Vec<u8>) -> io::Result<Vec<u8>> {
    if bytes.len() as u64 > MOST_BYTES {
        let message = format!("the source exceeds the limit of {} MiB", MOST_BYTES >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    refuse_utf16(&bytes).map(|()| bytes)
}

/// A file of settings or names, without its byte-order mark.
pub fn read_unmarked(path: &Path) -> io::Result<Vec<u8>> {
    let bytes = watch(std::fs::read(path))?;
    refuse_utf16(&bytes).map(|()| split_mark(&bytes).1.into())
}

pub fn refuse_utf16(bytes: &[u8]) -> io::Result<()> {
    match bytes {
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => Err(io::Error::other("it is in UTF-16; save it as UTF-8")),
        _ => Ok(()),
    }
}

/// A file's UTF-8 byte-order mark, which may be empty, and what follows it.
pub fn split_mark(bytes: &[u8]) -> (&[u8], &[u8]) {
    bytes.split_at(if bytes.starts_with(b"\xEF\xBB\xBF") { 3 } else { 0 })
}
