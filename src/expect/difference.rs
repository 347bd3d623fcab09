//! The comparison of expected and actual diagnostics, line by line.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A diagnostic that was expected or printed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    /// `None` is the test's own file.
    pub file: Option<String>,
    /// From 1. A message with no position has 0.
    pub line: u32,
    /// As the compiler prints it: `error`, `warning`, `note`…
    pub severity: String,
    pub text: String,
}

impl Message {
    /// The text with what it quotes left out, under which like messages are counted together.
    pub fn shape(&self) -> String {
        let (mut shape, mut rest) = (String::new(), &*self.text);
        while let Some((before, after)) = rest.split_once('\'') {
            let quoted = after.split_once('\'').filter(|_| !before.ends_with(char::is_alphanumeric));
            shape.extend([before, if quoted.is_some() { "'…'" } else { "'" }]);
            rest = quoted.map_or(after, |(_, after)| after);
        }
        shape + rest
    }

    pub(crate) fn place(&self) -> (Option<&str>, u32) {
        (self.file.as_deref(), self.line)
    }
}

/// What is left of a test's expected and actual diagnostics once those that agree are paired off.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difference {
    /// The test's file.
    pub file: String,
    /// Expected, and not printed.
    pub missing: Vec<Message>,
    /// Printed, and not expected.
    pub unexpected: Vec<Message>,
    /// The text of the test's lines that those two mention.
    quoted: BTreeMap<u32, String>,
}

impl Difference {
    /// The difference for a caller that has paired off the messages by rules of its own. `source` is the test's text.
    pub fn new(file: &str, source: &[u8], missing: Vec<Message>, unexpected: Vec<Message>) -> Self {
        let mut quoted = BTreeMap::new();
        if !missing.is_empty() || !unexpected.is_empty() {
            let lines: Vec<&[u8]> = fastlit_source::split_mark(source).1.split(|&byte| byte == b'\n').collect();
            for message in missing.iter().chain(&unexpected).filter(|message| message.file.is_none()) {
                if let Some(text) = lines.get((message.line as usize).wrapping_sub(1)) {
                    let quote = || String::from_utf8_lossy(text).trim().chars().take(QUOTED_CHARACTERS).collect();
                    quoted.entry(message.line).or_insert_with(quote);
                }
            }
        }
        Difference { file: file.to_owned(), missing, unexpected, quoted }
    }

    /// Compares each line's messages as multisets. Equal messages pair off first, then those for which
    /// `agree(expected, actual)` holds.
    pub fn between(
        file: &str,
        source: &[u8],
        expected: &[Message],
        actual: &[Message],
        agree: impl Fn(&Message, &Message) -> bool,
    ) -> Self {
        let pairs = pair_off(expected, actual, agree);
        let mut seen = vec![false; actual.len()];
        pairs.iter().flatten().for_each(|&index| seen[index] = true);
        let missing = expected.iter().zip(&pairs).filter(|(_, pair)| pair.is_none());
        let unexpected = actual.iter().zip(seen).filter(|(_, seen)| !seen);
        Self::new(
            file,
            source,
            missing.map(|(message, _)| message.clone()).collect(),
            unexpected.map(|(message, _)| message.clone()).collect(),
        )
    }

    pub fn is_empty(&self) -> bool {
        self.missing.is_empty() && self.unexpected.is_empty()
    }

    pub(crate) fn quote(&self, line: u32) -> Option<&str> {
        self.quoted.get(&line).map(String::as_str)
    }
}

const QUOTED_CHARACTERS: usize = 240;

/// For each expected message, the index of the actual one that answers it.
pub(crate) fn pair_off(
    expected: &[Message],
    actual: &[Message],
    agree: impl Fn(&Message, &Message) -> bool,
) -> Vec<Option<usize>> {
    let mut waiting: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (index, message) in actual.iter().enumerate() {
        waiting.entry(message.place()).or_default().push(index);
    }
    let mut pairs = vec![None; expected.len()];
    let same_text = |expected: &Message, actual: &Message| expected.text == actual.text && agree(expected, actual);
    for rule in [&Message::eq as &dyn Fn(&Message, &Message) -> bool, &same_text, &agree] {
        for (message, pair) in expected.iter().zip(&mut pairs).filter(|(_, pair)| pair.is_none()) {
            if let Some(candidates) = waiting.get_mut(&message.place())
                && let Some(found) = candidates.iter().position(|&index| rule(message, &actual[index]))
            {
                *pair = Some(candidates.remove(found));
            }
        }
    }
    pairs
}
