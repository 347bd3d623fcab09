//! Reads text as FileCheck sees it: CRLF as LF and, unless whitespace is strict, each run of blanks as one space.

use std::io::{self, Read};

const BLOCK: usize = 64;
const MOST_BYTES: usize = 1 << 30;

pub fn read(mut reader: impl Read, expected_size: usize, strict: bool) -> io::Result<Vec<u8>> {
    let (mut text, mut chunk, mut after_blank) = (Vec::new(), Vec::new(), false);
    text.try_reserve(expected_size.min(MOST_BYTES) + BLOCK)?;
    // Small files stay within a page or two; large ones are worked on in pieces that stay in the cache.
    let (mut size, mut total) = (4096, 0);
    loop {
        chunk.clear();
        chunk.reserve(size + 2 * BLOCK);
        let length = reader.by_ref().take(size as u64).read_to_end(&mut chunk)?;
        total += length;
        if total.max(expected_size) > MOST_BYTES {
            return Err(io::Error::other(format!("it exceeds the limit of {} GiB", MOST_BYTES >> 30)));
        }
        text.try_reserve(length + BLOCK)?;
        if chunk.first() == Some(&b'\n') {
            text.pop_if(|last| *last == b'\r');
        }
        chunk.resize(length + 2 * BLOCK, 0);
        append(&mut text, &mut chunk, length, strict, &mut after_blank);
        if length < size {
            return Ok(text);
        }
        size = (size * 4).min(1 << 17);
    }
}

/// A bit for each byte of `block` that equals `wanted`. Written so that it compiles to vector instructions.
#[inline]
fn mask(block: &[u8; BLOCK], wanted: u8) -> u64 {
    let (mut flags, mut mask) = ([0; BLOCK], 0);
    for index in 0..BLOCK {
        flags[index] = u8::from(block[index] == wanted);
    }
    for (index, word) in flags.as_chunks::<8>().0.iter().enumerate() {
        mask |= (u64::from_le_bytes(*word).wrapping_mul(0x0102_0408_1020_4080) >> 56) << (8 * index);
    }
    mask
}

/// `chunk` has two blocks of padding after `length`, so that every copy can be a whole block.
fn append(text: &mut Vec<u8>, chunk: &mut [u8], length: usize, strict: bool, after_blank: &mut bool) {
    let has_returns = memchr::memchr(b'\r', chunk).is_some();
    if strict && !has_returns {
        return text.extend_from_slice(&chunk[..length]);
    }
    if !strict && memchr::memchr(b'\t', chunk).is_some() {
        chunk.iter_mut().for_each(|byte| *byte = if *byte == b'\t' { b' ' } else { *byte });
    }
    let block_at = |at: usize| -> &[u8; BLOCK] { chunk[at..].first_chunk().expect("the chunk is padded") };
    for start in (0..length).step_by(BLOCK) {
        let block = block_at(start);
        let blanks = if strict { 0 } else { mask(block, b' ') };
        let mut dropped = blanks & (blanks << 1 | u64::from(*after_blank));
        *after_blank = blanks >> (BLOCK - 1) != 0;
        if has_returns {
            dropped |= mask(block, b'\r') & mask(block_at(start + 1), b'\n');
        }
        let mut kept = !dropped & u64::MAX >> BLOCK.saturating_sub(length - start);
        while kept != 0 {
            let first = kept.trailing_zeros();
            let run = (kept >> first).trailing_ones();
            let end = text.len() + run as usize;
            text.extend_from_slice(block_at(start + first as usize));
            text.truncate(end);
            kept &= u64::MAX.unbounded_shl(first + run);
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn runs_and_line_ends_that_straddle_chunks_are_joined() {
        for offset in 0..9 {
            let text = "x".repeat(offset) + &"a \t b\r\n\r.".repeat(3000);
            let loose = super::read(text.as_bytes(), 0, false).unwrap();
            assert!(loose == text.replace(" \t ", " ").replace("\r\n", "\n").as_bytes());
            assert!(super::read(text.as_bytes(), 0, true).unwrap() == text.replace("\r\n", "\n").as_bytes());
        }
    }
}
