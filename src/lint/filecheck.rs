//! FileCheck's directives.

use crate::comment::Comment;
use crate::keywords::CONDITIONS;
use crate::usage::{Usage, mentioned_words};
use crate::{Finding, Problem, is_slip, is_turned_off};
use bstr::ByteSlice;
use rustc_hash::FxHashMap;

const SUFFIXES: [&str; 6] = ["NEXT", "SAME", "NOT", "DAG", "LABEL", "EMPTY"];

/// A directive's prefix, and its suffix with the hyphen.
fn split(word: &str) -> (&str, &str) {
    let Some(hyphen) = word.bytes().rposition(|byte| byte == b'-') else { return (word, "") };
    let (before, last) = (&word[..hyphen], &word[hyphen + 1..]);
    let is_count = !last.is_empty() && last.bytes().all(|byte| byte.is_ascii_digit());
    let prefix =
        if SUFFIXES.contains(&last) { Some(before) } else { before.strip_suffix("-COUNT").filter(|_| is_count) };
    word.split_at(prefix.unwrap_or(word).len())
}

/// The lines under a prefix that no command names.
struct Stray {
    first: std::ops::Range<usize>,
    lines: usize,
    /// One of them has a suffix or a pattern, which prose does not.
    is_evident: bool,
}

pub(crate) struct Directives<'a> {
    text: &'a [u8],
    usage: &'a Usage<'a>,
    /// Where the line of the last good directive ends.
    pub last_end: usize,
    strays: FxHashMap<&'a str, Stray>,
}

impl<'a> Directives<'a> {
    pub fn new(text: &'a [u8], usage: &'a Usage) -> Self {
        Directives { text, usage, last_end: 0, strays: FxHashMap::default() }
    }

    fn is_used(&self, prefix: &str) -> bool {
        let prefixes = &self.usage.check_prefixes;
        if prefixes.len() < 32 { prefixes.contains(&prefix) } else { prefixes.binary_search(&prefix).is_ok() }
    }

    fn is_directive(&self, word: &str) -> bool {
        self.is_used(split(word).0) || self.is_used(word)
    }

    /// Whether a comment is a good directive. A prefix may start with a hyphen, as `-O0` does.
    pub fn accepts(&self, comment: &Comment) -> bool {
        let with_hyphen = || str::from_utf8(&self.text[comment.start - 1..comment.place().end]).unwrap_or_default();
        comment.has_colon()
            && (self.is_directive(comment.word) || comment.marks.ends_with(b"-") && self.is_directive(with_hyphen()))
    }

    pub fn read(&mut self, comment: &Comment<'a>) -> Option<Finding> {
        let word = comment.word;
        if !comment.has_colon() {
            return self.lacks_colon(comment).then(|| Finding::new(comment, Problem::NoColon(word.into())));
        } else if matches!(word, "RUN" | "COM" | "DEFINE" | "REDEFINE")
            || CONDITIONS.contains(&word)
            || comment.marks.is_empty() && !word.contains('-')
            || is_turned_off(word)
            || comment.rest.starts_with(b"::")
            || self.holds_directive(comment.rest)
        {
            return None;
        } else if let Some(meant) = self.respelling(comment) {
            return Some(Finding::new(comment, Problem::Misspelt { written: word.into(), meant }));
        }
        let (prefix, suffix) = split(word);
        let is_upper = !word.contains(|letter: char| letter.is_ascii_lowercase());
        if !suffix.is_empty() || is_upper && !comment.marks.is_empty() {
            let has_pattern = comment.rest.contains_str("{{") || comment.rest.contains_str("[[");
            let stray = self.strays.entry(prefix).or_insert_with(|| Stray {
                first: comment.place(),
                lines: 0,
                is_evident: false,
            });
            stray.lines += 1;
            stray.is_evident |=
                !suffix.is_empty() || has_pattern || prefix.starts_with("CHECK") && !comment.goes_on_as_prose();
        }
        None
    }

    /// FileCheck finds a directive anywhere in a line.
    fn holds_directive(&self, rest: &[u8]) -> bool {
        let before_colons = rest.split(|&byte| byte == b':').rev().skip(1);
        let mut words =
            before_colons.filter_map(|part| part.rsplit(|&byte| !crate::comment::is_word_byte(byte)).next());
        words.any(|word| word.to_str().is_ok_and(|word| self.is_directive(word) || word == "RUN"))
    }

    fn lacks_colon(&self, comment: &Comment) -> bool {
        let Comment { word, rest, marks, start } = *comment;
        if marks.is_empty() || !self.is_directive(word) || self.holds_directive(rest) {
            return false;
        }
        let has_suffix = !self.is_used(word);
        let follows_directive =
            self.last_end > 0 && self.text[self.last_end..start].iter().filter(|&&it| it == b'\n').count() <= 1;
        match rest {
            [] => word.ends_with("-EMPTY"),
            [b';', ..] => true,
            [b' ' | b'\t', ..] if rest.trim_ascii_start().starts_with(b":") => true,
            [b' ' | b'\t', ..] => {
                let is_plain = has_suffix || word.starts_with("CHECK") || follows_directive || rest.contains_str("{{");
                let is_preprocessor = marks == b"#" && self.text[start - 1] == b'#';
                is_plain && !is_preprocessor && !comment.goes_on_as_prose() && !rest.ends_with(b".")
            }
            _ => false,
        }
    }

    /// The directive that a word is a slip for.
    fn respelling(&self, comment: &Comment) -> Option<String> {
        let (word, prefixes) = (comment.word, &self.usage.check_prefixes);
        let with_suffix = prefixes.iter().rev().find_map(|prefix| {
            let suffix = word.strip_prefix(prefix)?;
            let bare = suffix.trim_start_matches(['-', '_']).to_ascii_uppercase();
            // Short suffixes are too much like the names of targets.
            let is_near = |meant: &&&str| {
                bare == **meant || (meant.len() > 3 && suffix.starts_with('-') && is_slip(&bare, meant))
            };
            let meant = match &*bare {
                "COUNT" => &"COUNT-N",
                "NO" if suffix.starts_with('-') => &"NOT",
                _ => SUFFIXES.iter().find(is_near)?,
            };
            Some(format!("{prefix}-{meant}"))
        });
        with_suffix.or_else(|| {
            let (written, suffix) = split(word);
            let is_near = |prefix: &&&str| {
                let differs_in_case =
                    written.eq_ignore_ascii_case(prefix) && (!suffix.is_empty() || written.starts_with("CH"));
                // A letter in front, as in `XCHECK`, turns a line off.
                differs_in_case
                    || **prefix == "CHECK"
                        && is_slip(written, prefix)
                        && !written.ends_with("CHECK")
                        && !written.starts_with("CHECK")
            };
            Some(format!("{}{suffix}", prefixes.iter().find(is_near)?))
        })
    }

    pub fn finish(mut self) -> Vec<Finding> {
        let (usage, text) = (self.usage, self.text);
        let is_marked = |prefix: &str| {
            let unmarked =
                [prefix.strip_prefix(['X', 'x', '_']), prefix.strip_prefix("NO"), prefix.strip_suffix(['X', 'x'])];
            unmarked.into_iter().flatten().any(|rest| usage.check_prefixes.contains(&rest.trim_matches(['-', '_'])))
        };
        self.strays.retain(|prefix, stray| stray.is_evident && !usage.is_opaque && !is_marked(prefix));
        let mentioned = if self.strays.is_empty() { Default::default() } else { mentioned_words(text) };
        let mut strays: Vec<_> =
            self.strays.into_iter().filter(|(prefix, _)| !mentioned.contains(prefix.as_bytes())).collect();
        strays.sort_by_key(|(_, stray)| stray.first.start);
        if let Some((prefix, stray)) = strays.first().filter(|_| !usage.runs_filecheck) {
            let lines = strays.iter().map(|(_, stray)| stray.lines).sum();
            let problem = Problem::NoTool { tool: "FileCheck", prefix: prefix.to_string(), lines };
            return vec![Finding { place: stray.first.clone(), problem }];
        }
        let finding = |(prefix, Stray { first, lines, .. }): (&str, Stray)| {
            let nearest = usage.check_prefixes.iter().find(|used| is_slip(prefix, used)).map(|used| used.to_string());
            Finding { place: first, problem: Problem::UnusedPrefix { prefix: prefix.into(), lines, nearest } }
        };
        strays.into_iter().map(finding).collect()
    }
}
