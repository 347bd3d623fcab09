//! Rewrites `!ERROR:` annotations to match what a compiler printed.

use super::annotations::{lines, parse};
use super::printed::{is_seen_by_llvm, own_lines};
use super::{Compilation, Ending, diagnostics};
use crate::difference::pair_off;
use crate::{Message, Refusal, is_continued};
use std::collections::{BTreeMap, BTreeSet};

impl Compilation<'_> {
    /// The test with annotations that agree with the compiler and no other byte changed, or why there is none.
    pub fn updated(&self, exact: bool) -> Result<Vec<u8>, Refusal> {
        let printed = self.answer(exact)?;
        let texts: BTreeSet<&str> = printed.iter().map(|message| &*message.text).collect();
        let mut wanted: BTreeMap<u32, Vec<Message>> = BTreeMap::new();
        if exact || self.ending == Ending::Failed {
            for message in &printed {
                wanted.entry(message.line).or_default().push(Message { file: None, ..message.clone() });
            }
        }
        let said: BTreeSet<&str> = own_lines(self.stderr)
            .flat_map(|line| line.match_indices(": ").map(|(colon, _)| &line[colon + 2..]))
            .collect();
        let is_annotated = |text: &str| !wanted.is_empty() && starts_one_of(&texts, text);
        let kept_anyway = |text: &str| !text.is_empty() && starts_one_of(&said, text) && !is_annotated(text);

        let (mark, lines) = lines(self.source);
        let uses_crlf = self.source.split(|&byte| byte == b'\n').next().is_some_and(|first| first.ends_with(b"\r"));
        let (mut out, mut block, mut placed) = (mark.to_vec(), Vec::new(), 0);
        for (line, number) in lines.map(Some).chain([None]).zip(1..) {
            if let Some((line, (lead, severity, text))) = line.and_then(|line| Some((line, parse(line)?))) {
                let text = String::from_utf8_lossy(text).into_owned();
                block.push((line, lead, Message { file: None, line: 0, severity: severity.into(), text }));
                continue;
            }
            let actual = line.and(wanted.get(&number)).map_or(&[][..], |messages| messages);
            let expected: Vec<_> = block.iter().map(|(.., it)| Message { line: number, ..it.clone() }).collect();
            let pairs = pair_off(&expected, actual, |expected, actual| self.agree(expected, actual, exact));
            if let Some((lost, _)) =
                expected.iter().zip(&pairs).find(|(it, pair)| pair.is_none() && kept_anyway(&it.text))
            {
                let needs_werror = self.ending == Ending::Succeeded && !exact;
                return Err(Refusal::Unmatchable { text: lost.text.clone(), needs_werror });
            }
            let line = line.unwrap_or_default();
            if pairs.len() == actual.len() && pairs.iter().all(Option::is_some) {
                block.iter().for_each(|(old, ..)| out.extend_from_slice(old));
            } else if is_continued(&out) {
                let above = number as usize - block.len() - 1;
                return Err(Refusal::AfterBackslash(above));
            } else {
                write_block(&mut out, &block, actual, &pairs, line, uses_crlf);
            }
            placed += usize::from(!actual.is_empty());
            out.extend_from_slice(line);
            block.clear();
        }
        if placed < wanted.len() { Err(Refusal::Unnameable) } else { Ok(out) }
    }

    /// What the compiler said, if annotations can say it all.
    fn answer(&self, exact: bool) -> Result<Vec<Message>, Refusal> {
        let mut printed = diagnostics(self.stderr, self.file);
        printed.retain(|message| exact || is_seen_by_llvm(message));
        if let Some(problem) = self.breakdown() {
            return Err(Refusal::NoAnswer(problem.lines().next().unwrap_or_default().into()));
        } else if let Some(file) = printed.iter().find_map(|message| message.file.as_ref()).filter(|_| exact) {
            return Err(Refusal::InOtherFile(file.clone()));
        }
        Ok(printed)
    }
}

fn starts_one_of<'a>(texts: &BTreeSet<&'a str>, start: &'a str) -> bool {
    texts.range(start..).next().is_some_and(|text| text.starts_with(start))
}

/// The start of a new annotation above this line. In fixed form, a `!` in column 6 would continue a statement.
fn lead_for(line: &[u8]) -> Vec<u8> {
    let indent = &line[..line.iter().take_while(|byte| b" \t".contains(byte)).count()];
    [if indent == b"     " { &[] } else { indent }, b"!"].concat()
}

/// An annotation's line, what stands before its severity there, and what it expects.
type Annotation<'a> = (&'a [u8], &'a [u8], Message);

/// Annotates `line` with the `actual` messages. An old annotation stays as it is if `pairs` has a message for it.
fn write_block(
    out: &mut Vec<u8>,
    old: &[Annotation],
    actual: &[Message],
    pairs: &[Option<usize>],
    line: &[u8],
    uses_crlf: bool,
) {
    let lead = old.first().map_or_else(|| lead_for(line), |(_, lead, _)| lead.to_vec());
    let end = if line.ends_with(b"\r\n") || !line.ends_with(b"\n") && uses_crlf { "\r\n" } else { "\n" };
    for (index, message) in actual.iter().enumerate() {
        let new = format!("{}: {}{end}", message.severity.to_uppercase(), message.text);
        match pairs.iter().position(|&pair| pair == Some(index)) {
            Some(kept) => out.extend_from_slice(old[kept].0),
            None => out.extend(lead.iter().copied().chain(new.bytes())),
        }
    }
}
