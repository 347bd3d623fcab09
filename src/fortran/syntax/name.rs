//! Names that are cheap to copy, compare and hash, and that mean the same in every file and thread.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashSet;

const INLINE: usize = 15;
const INTERNED: u8 = u8::MAX;

/// A lower-case name. A defined operator keeps its dots.
///
/// Up to 15 bytes are held inline, with the length in the last byte. A longer text is interned for the life of the
/// process, and the name holds its address and length.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
#[repr(align(8))]
pub struct Name([u8; 16]);

impl Name {
    pub const EMPTY: Name = Name([0; 16]);

    /// The name with this text, in either case.
    pub fn new(text: &str) -> Name {
        if text.len() > INLINE {
            return Name::intern(&text.to_ascii_lowercase());
        }
        let mut bytes = [0; 16];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        bytes.make_ascii_lowercase();
        bytes[INLINE] = text.len() as u8;
        Name(bytes)
    }

    /// The name at `range` in a text that is in lower case there. Reading past the name makes it one load and a mask.
    #[inline]
    pub(crate) fn from_lower_case(text: &str, range: std::ops::Range<usize>) -> Name {
        let name = &text[range.clone()];
        match text.as_bytes()[range.start..].first_chunk() {
            Some(&chunk) if name.len() <= INLINE => {
                let bits = u128::from_le_bytes(chunk) & ((1 << (8 * name.len())) - 1);
                Name((bits | (name.len() as u128) << (8 * INLINE)).to_le_bytes())
            }
            _ => Name::new(name),
        }
    }

    fn intern(text: &str) -> Name {
        static TEXTS: LazyLock<Mutex<FxHashSet<&'static str>>> = LazyLock::new(Mutex::default);
        let mut texts = TEXTS.lock().unwrap_or_else(PoisonError::into_inner);
        let text = texts.get(text).copied().unwrap_or_else(|| {
            let leaked: &'static str = String::leak(text.to_owned());
            texts.insert(leaked);
            leaked
        });
        let mut bytes = [0; 16];
        bytes[..8].copy_from_slice(&(text.as_ptr().expose_provenance() as u64).to_le_bytes());
        bytes[8..12].copy_from_slice(&(text.len() as u32).to_le_bytes());
        bytes[INLINE] = INTERNED;
        Name(bytes)
    }

    pub fn as_str(&self) -> &str {
        let bytes = if self.0[INLINE] == INTERNED {
            let bits = u128::from_le_bytes(self.0);
            let start = std::ptr::with_exposed_provenance(bits as u64 as usize);
            // SAFETY: `intern` stored the address and length of a string that is never freed.
            unsafe { std::slice::from_raw_parts(start, (bits >> 64) as u32 as usize) }
        } else {
            &self.0[..self.0[INLINE] as usize]
        };
        // SAFETY: the bytes are those of a whole `str`, with only ASCII letters changed.
        unsafe { std::str::from_utf8_unchecked(bytes) }
    }
}

impl std::ops::Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl From<&str> for Name {
    fn from(text: &str) -> Name {
        Name::new(text)
    }
}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u128(u128::from_le_bytes(self.0));
    }
}

impl Ord for Name {
    fn cmp(&self, other: &Name) -> Ordering {
        self.as_str().cmp(other.as_str())
    }
}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Name) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq<&str> for Name {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}

#[cfg(test)]
mod tests {
    use super::Name;

    #[test]
    fn equal_texts_give_equal_names_at_every_length() {
        for length in 0..70 {
            let text = "Ab".repeat(35)[..length].to_owned();
            assert_eq!(Name::new(&text), Name::new(&text.to_uppercase()));
            assert_eq!(Name::new(&text).as_str(), text.to_lowercase());
            assert_ne!(Name::new(&text), Name::new(&format!("{text}x")));
        }
    }
}
