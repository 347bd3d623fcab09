//! Reads a source, up to the limit on its size.

use std::io::{self, Read};
use std::path::Path;

const MOST_BYTES: u64 = 64 << 20;

pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = std::fs::File::open(path)?;
    let size = file.metadata()?.len().min(MOST_BYTES);
    read_into(Vec::with_capacity(size as usize + 1), file)
}

pub fn read_stream(stream: impl Read) -> io::Result<Vec<u8>> {
    read_into(Vec::new(), stream)
}

fn read_into(mut bytes: Vec<u8>, stream: impl Read) -> io::Result<Vec<u8>> {
    if stream.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES {
        return Err(io::Error::other(format!("the source exceeds the limit of {} MiB", MOST_BYTES >> 20)));
    }
    Ok(bytes)
}
