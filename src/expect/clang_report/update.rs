//! Rewrites `expected-…` directives from a report. A new one goes at the end of its line, so that no line moves and
//! every `@+1` stays true.

use super::{Report, SEVERITIES};
use crate::{Message, Refusal, is_continued};
use bstr::ByteSlice;
use std::collections::BTreeMap;
use std::ops::Range;

/// Where the parts of `expected-error@+1 2 {{text}}` are in a line.
struct Directive {
    whole: Range<usize>,
    /// The count, if it is a plain number.
    count: Option<(Range<usize>, u32)>,
    /// From the opening braces to the closing ones.
    body: Range<usize>,
    is_regex: bool,
}

impl Report {
    /// The test with directives that agree with the compiler, or why there is none. `prefixes` are `-verify`'s.
    pub fn updated(&self, source: &[u8], prefixes: &[&str]) -> Result<Vec<u8>, Refusal> {
        let mut lines: Vec<Vec<u8>> = source.lines_with_terminator().map(<[u8]>::to_vec).collect();
        let before = lines.clone();
        let prefix = prefixes.iter().find(|prefix| **prefix == "expected").or(prefixes.first()).unwrap_or(&"expected");
        let mut waiting = self.unexpected_by_line(lines.len())?;
        for (message, directive) in &self.missing {
            let lost = || Refusal::SplitDirective(message.text.clone());
            let line = directive.and_then(|line| lines.get_mut((line as usize).wrapping_sub(1))).ok_or_else(lost)?;
            let found = find(line, prefixes, message).ok_or_else(lost)?;
            let successors = waiting.get_mut(&(message.line, &*message.severity)).filter(|it| !it.is_empty());
            match (found.count, successors.filter(|_| !found.is_regex && message.file.is_none())) {
                (Some((digits, count @ 2..)), _) => drop(line.splice(digits, (count - 1).to_string().into_bytes())),
                (_, Some(successors)) => drop(line.splice(found.body, braced(&successors.remove(0).text).into_bytes())),
                _ => remove(line, found.whole),
            }
        }
        let none_expected: Vec<String> = prefixes.iter().map(|prefix| format!("{prefix}-no-diagnostics")).collect();
        for line in lines.iter_mut().filter(|_| !self.unexpected.is_empty()) {
            if let Some((start, word)) = none_expected.iter().find_map(|word| Some((line.find(word)?, word))) {
                remove(line, start..start + word.len());
            }
        }
        for message in waiting.into_values().flatten() {
            let line = &mut lines[message.line as usize - 1];
            let end = text_end(line);
            if is_continued(line) {
                return Err(Refusal::AfterBackslash(message.line as usize));
            }
            let directive = format!(" // {prefix}-{} {}", message.severity, braced(&message.text));
            line.splice(end..end, directive.into_bytes());
        }
        let mut out = without_emptied_lines(&lines, &before);
        let words = prefixes.iter().flat_map(|prefix| SEVERITIES.map(|severity| format!("{prefix}-{severity}")));
        if !words.chain(none_expected).any(|word| out.contains_str(word)) {
            let end = if source.contains_str("\r\n") { "\r\n" } else { "\n" };
            let start = if out.is_empty() || out.ends_with(b"\n") { "" } else { end };
            let gap = if is_continued(&out) { end } else { "" };
            out.extend(format!("{start}{gap}// {prefix}-no-diagnostics{end}").bytes());
        }
        Ok(out)
    }

    fn unexpected_by_line(&self, line_count: usize) -> Result<BTreeMap<(u32, &str), Vec<&Message>>, Refusal> {
        let mut waiting: BTreeMap<(u32, &str), Vec<&Message>> = BTreeMap::new();
        for message in &self.unexpected {
            if message.file.is_some() || !(1..=line_count).contains(&(message.line as usize)) {
                return Err(Refusal::OffTheTest(message.text.clone()));
            } else if message.text.starts_with("cannot find ") && message.text.contains("of expected ") {
                return Err(Refusal::MalformedDirective(message.line));
            }
            waiting.entry((message.line, &message.severity)).or_default().push(message);
        }
        Ok(waiting)
    }
}

/// The text between more braces than it holds in a row.
fn braced(text: &str) -> String {
    let is_free = |count: &usize| !text.contains(&"}".repeat(*count)) && !text.contains(&"{".repeat(*count));
    let count = (2..=text.len() + 2).find(is_free).unwrap_or(2);
    // A brace at either end would be read as one of the marks. Part of a message matches as well as the whole.
    format!("{}{}{}", "{".repeat(count), text.trim_start_matches('{').trim_end_matches('}'), "}".repeat(count))
}

fn text_end(line: &[u8]) -> usize {
    line.len() - line.iter().rev().take_while(|byte| b"\r\n".contains(byte)).count()
}

fn find(line: &[u8], prefixes: &[&str], message: &Message) -> Option<Directive> {
    let read = |start: usize| {
        let open = start + line[start..].find("{{")?;
        let braces = line[open..].iter().take_while(|&&byte| byte == b'{').count();
        let rest =
            line[open + braces..].strip_prefix(message.text.as_bytes())?.strip_prefix("}".repeat(braces).as_bytes())?;
        let (head, end) = (line[start..open].trim_ascii_end(), line.len() - rest.len());
        let last = head.rfind_byteset(" \t").map(|blank| start + blank + 1..start + head.len());
        let count = last.and_then(|digits| Some((digits.clone(), line[digits].to_str().ok()?.parse().ok()?)));
        let is_regex = head.split(|byte| b"@ \t".contains(byte)).next()?.ends_with(b"-re");
        Some(Directive { whole: start..end, count, body: open..end, is_regex })
    };
    prefixes.iter().find_map(|prefix| line.find_iter(&format!("{prefix}-{}", message.severity)).find_map(read))
}

/// Takes a directive out of its line, and the comment too if nothing else is in it.
fn remove(line: &mut Vec<u8>, directive: Range<usize>) {
    let (before, after) = (line[..directive.start].trim_ascii_end(), &line[directive.end..text_end(line)]);
    let (code, skipped) = match (after.trim_ascii_start(), before.len().checked_sub(2).map(|it| before.split_at(it))) {
        ([] | [b'/', b'/', ..], Some((code, b"//"))) => (code.trim_ascii_end(), 0),
        (rest @ [b'*', b'/', ..], Some((code, b"/*"))) => (code.trim_ascii_end(), after.len() - rest.len() + 2),
        _ => (before, 0),
    };
    let start = code.len();
    line.drain(start..directive.end + skipped);
}

/// A line that held only a directive goes too, unless another directive counts lines.
fn without_emptied_lines(lines: &[Vec<u8>], before: &[Vec<u8>]) -> Vec<u8> {
    let counts_lines = |line: &Vec<u8>| {
        let is_located = |(at, _): &(usize, &u8)| line.get(at + 1).is_some_and(|next| !b"#*".contains(next));
        line.contains_str("{{") && line.iter().enumerate().filter(|(_, byte)| **byte == b'@').any(|it| is_located(&it))
    };
    let keeps_lines = lines.iter().any(counts_lines);
    let mut out = Vec::new();
    for (new, old) in lines.iter().zip(before) {
        if keeps_lines || new == old || !new.trim_ascii().is_empty() || is_continued(&out) {
            out.extend(new);
        }
    }
    out
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn directives_are_reworded_counted_removed_and_added() {
        let source =
            "a; // expected-error {{old}}\r\n// expected-note@+1 3 {{n}}\r\nb; /* expected-warning {{w}} */\r\nc;";
        let stderr = "\
error: 'expected-error' diagnostics expected but not seen: 
  File t.cl Line 1: old
error: 'expected-error' diagnostics seen but not expected: 
  File t.cl Line 1: new
  File t.cl Line 4: a }} b
error: 'expected-warning' diagnostics expected but not seen: 
  File t.cl Line 3: w
error: 'expected-note' diagnostics expected but not seen: 
  File t.cl Line 3 (directive at t.cl:2): n
5 errors generated.";
        let updated = Report::read(stderr, "t.cl").unwrap().updated(source.as_bytes(), &["expected"]).unwrap();
        let wanted =
            "a; // expected-error {{new}}\r\n// expected-note@+1 2 {{n}}\r\nb;\r\nc; // expected-error {{{a }} b}}}";
        assert_eq!(updated.as_bstr(), wanted);
    }

    #[test]
    fn a_backslash_joins_the_same_lines_afterwards() {
        let update =
            |source: &str, stderr| Report::read(stderr, "t.cl").unwrap().updated(source.as_bytes(), &["expected"]);
        let gone =
            "error: 'expected-error' diagnostics expected but not seen: \n  File t.cl Line 2: a\n1 error generated.";
        let updated = update("#define A \\\n// expected-error {{a}}\n#define B \\\n", gone).unwrap();
        assert_eq!(updated.as_bstr(), "#define A \\\n\n#define B \\\n\n// expected-no-diagnostics\n");
        let new =
            "error: 'expected-error' diagnostics seen but not expected: \n  File t.cl Line 1: a\n1 error generated.";
        assert!(update("a \\ \nb\n", new).unwrap_err().to_string().contains("ends in a backslash"));
    }
}
