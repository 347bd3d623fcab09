//! The first word of each comment, which is where people write directives.

/// A comment that starts with a word.
pub(crate) struct Comment<'a> {
    /// The offset of the word.
    pub start: usize,
    /// The marks before it, such as `//`.
    pub marks: &'a [u8],
    pub word: &'a str,
    /// The rest of the line.
    pub rest: &'a [u8],
}

pub(crate) fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_'
}

impl<'a> Comment<'a> {
    /// The one that starts a line, or else one that follows code and a `//`. `line` starts at this offset.
    pub fn in_line(line: &'a [u8], offset: usize) -> Option<Self> {
        let first = Comment::at_start(line, offset);
        if first.as_ref().is_some_and(|first| first.has_colon() || !first.marks.is_empty()) {
            return first;
        }
        let trailing = memchr::memchr_iter(b'/', line).find(|&at| line[at + 1..].starts_with(b"/ "))?;
        Comment::at_start(&line[trailing..], offset + trailing)
    }

    fn at_start(line: &'a [u8], offset: usize) -> Option<Self> {
        let skipped = line
            .iter()
            .take_while(|byte| matches!(byte, b' ' | b'\t' | b'/' | b';' | b'#' | b'!' | b'*' | b'@' | b'%' | b'-'))
            .count();
        let length = line[skipped..].iter().take_while(|&&byte| is_word_byte(byte)).count();
        let (word, rest) = line[skipped..].split_at(length);
        let word = str::from_utf8(word).ok().filter(|word| word.starts_with(char::is_alphabetic))?;
        Some(Comment {
            start: offset + skipped,
            marks: line[..skipped].trim_ascii(),
            word,
            rest: rest.trim_ascii_end(),
        })
    }

    pub fn place(&self) -> std::ops::Range<usize> {
        self.start..self.start + self.word.len()
    }

    pub fn has_colon(&self) -> bool {
        self.rest.starts_with(b":") || self.rest.starts_with(b"{LITERAL}:")
    }

    /// Whether what follows the word reads as the rest of a sentence.
    pub fn goes_on_as_prose(&self) -> bool {
        const WORDS: &str = "a about above also an are as because below but can cannot case cases check checks comment \
            comments directive directives do does doesn't don't ensure has have here how however is it its line lines makes must \
            needs no not of on only pattern patterns prefix prefixes should since so statement statements test tests than that \
            the their there these they this those to uses version was we were when whether which will with would";
        let mut words = self.rest.split(|byte| b" \t".contains(byte)).filter(|word| !word.is_empty());
        let is_common = |word: &[u8]| {
            let word = word.strip_suffix(b".").or(word.strip_suffix(b",")).unwrap_or(word);
            WORDS.split(' ').any(|common| word.eq_ignore_ascii_case(common.as_bytes()))
        };
        let has_pattern =
            memchr::memmem::find(self.rest, b"{{").is_some() || memchr::memmem::find(self.rest, b"[[").is_some();
        let is_aside = self.rest.trim_ascii_start().starts_with(b"(") && self.rest.contains(&b',');
        !has_pattern
            && (is_aside || words.next().is_some_and(is_common) || words.filter(|word| is_common(word)).count() > 1)
    }
}
