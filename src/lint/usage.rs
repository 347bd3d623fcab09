//! What a test's commands check, and under which prefixes.

use crate::comment::is_word_byte;
use bstr::ByteSlice;
use rustc_hash::FxHashSet;

#[derive(Default)]
pub(crate) struct Usage<'a> {
    /// FileCheck's, sorted.
    pub check_prefixes: Vec<&'a str>,
    pub verify_prefixes: Vec<&'a str>,
    pub runs_filecheck: bool,
    pub runs_test_errors: bool,
    /// It runs a script, or a substitution that is not known here, and that may check anything.
    pub is_opaque: bool,
}

fn file_name(word: &str) -> &str {
    word.rsplit('/').next().unwrap_or(word)
}

impl<'a> Usage<'a> {
    pub fn of(commands: &'a [String]) -> Self {
        let mut usage = Usage::default();
        commands
            .iter()
            .flat_map(|line| line.split(['|', ';']))
            .flat_map(|part| part.split("&&"))
            .for_each(|it| usage.add(it));
        for prefixes in [&mut usage.check_prefixes, &mut usage.verify_prefixes] {
            prefixes.retain(|prefix| !prefix.is_empty());
            prefixes.sort_unstable();
            prefixes.dedup();
        }
        usage
    }

    fn add(&mut self, command: &'a str) {
        let mut words = command.split([' ', '\t', '"', '\'']).filter(|word| !word.is_empty());
        let (mut is_filecheck, before) = (false, self.check_prefixes.len());
        let names = |list: &'a str| {
            list.split(',').map(|name| name.trim_matches(|it: char| !it.is_ascii() || !is_word_byte(it as u8)))
        };
        while let Some(word) = words.next() {
            let (option, value) = word.split_once('=').map_or((word, None), |(option, value)| (option, Some(value)));
            match (option.trim_start_matches('-'), word.starts_with('-')) {
                ("check-prefix" | "check-prefixes", true) => {
                    let list = value.filter(|value| !value.is_empty()).or_else(|| words.next());
                    self.is_opaque |= list.is_some_and(|list| list.contains(['%', '$']));
                    self.check_prefixes.extend(list.into_iter().flat_map(names));
                }
                ("verify" | "verify-diagnostics", true) => {
                    self.verify_prefixes
                        .extend(names(value.filter(|_| option.ends_with("verify")).unwrap_or("expected")));
                }
                (_, true) => {}
                _ if file_name(word) == "test_errors.py" || word == "test_errors" => self.runs_test_errors = true,
                _ => {
                    let name = file_name(word).to_ascii_lowercase();
                    is_filecheck |= name.trim_start_matches('%').starts_with("filecheck");
                    let is_unknown =
                        word.starts_with('%') && ["check", "test", "run", "verify"].iter().any(|it| name.contains(it));
                    self.is_opaque |= is_unknown
                        || name.ends_with(".py")
                        || name.ends_with(".sh")
                        || ["sh", "bash"].contains(&&*name);
                }
            }
        }
        self.runs_filecheck |= is_filecheck || self.check_prefixes.len() > before;
        if is_filecheck && self.check_prefixes.len() == before {
            self.check_prefixes.push("CHECK");
        }
    }
}

/// The words of the lines that look like commands, whether or not they run. A prefix there was turned off on purpose, or
/// reaches a tool in a way that is not known here.
pub(crate) fn mentioned_words(text: &[u8]) -> FxHashSet<&[u8]> {
    let marks = ["RUN", "-prefix", "-verify", "FileCheck"];
    let lines = marks.iter().flat_map(|mark| text.find_iter(mark)).map(|at| {
        let start = text[..at].rfind_byte(b'\n').map_or(0, |end| end + 1);
        start..text[at..].find_byte(b'\n').map_or(text.len(), |length| at + length)
    });
    let lines: FxHashSet<_> = lines.collect();
    let mut words = FxHashSet::default();
    for line in lines.into_iter().map(|line| &text[line]) {
        words.extend(line.split(|&byte| !is_word_byte(byte)));
        if !line.contains_str("RUN:") || line.contains_str("FIXME") {
            words.extend(line.contains_str("FileCheck").then_some(&b"CHECK"[..]));
            words.extend(line.contains_str("-verify").then_some(&b"expected"[..]));
        }
    }
    words
}
