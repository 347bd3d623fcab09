//! A difference as a person reads it.

use crate::{Difference, Message};
use anstyle::{AnsiColor, Style};
use similar::{Algorithm, DiffOp};
use std::collections::BTreeMap;
use std::fmt::Write;

const RED: Style = AnsiColor::Red.on_default().bold();
const GREEN: Style = AnsiColor::Green.on_default().bold();

/// The style of a heading.
pub(crate) fn bold(colour: bool) -> Style {
    if colour { Style::new().bold() } else { Style::new() }
}

/// Longer messages are shown without marks, since comparing them takes quadratic time.
const MOST_WORDS: usize = 400;

type Place<'a> = (Option<&'a str>, u32);

impl Difference {
    /// For each line that differs: its place and text, then what was expected and what was printed. The words that
    /// differ are coloured, or else underlined with carets.
    pub fn render(&self, colour: bool) -> String {
        self.render_as(["expected", "actual"], colour)
    }

    /// The same, under other names for the two sides.
    pub fn render_as(&self, sides: [&str; 2], colour: bool) -> String {
        let labels = sides.map(|side| format!("  {:10}", format!("{side}:")));
        let mut places: BTreeMap<Place, (Vec<&Message>, Vec<&Message>)> = BTreeMap::new();
        self.missing.iter().for_each(|message| places.entry(message.place()).or_default().0.push(message));
        self.unexpected.iter().for_each(|message| places.entry(message.place()).or_default().1.push(message));
        let (expected_on, printed_on) = (lines_by_text(&self.missing), lines_by_text(&self.unexpected));
        let bold = bold(colour);
        let mut out = String::new();
        for ((file, line), (missing, mut unexpected)) in places {
            let quote = self.quote(line).filter(|_| file.is_none()).unwrap_or("");
            let heading = format!("{bold}{}:{line}:{bold:#} {quote}", file.unwrap_or(&self.file));
            let _ = writeln!(out, "{}", heading.trim_end());
            for expected in missing {
                let moved_to = nearest(&printed_on, expected);
                let actual = moved_to.is_none().then(|| take_most_alike(expected, &mut unexpected)).flatten();
                write_pair(&mut out, &labels, Some(expected), actual, colour);
                if let Some(other) = moved_to {
                    let _ = writeln!(out, "  hint: this message moved to line {other}");
                }
            }
            for actual in unexpected {
                write_pair(&mut out, &labels, None, Some(actual), colour);
                if let Some(other) = nearest(&expected_on, actual) {
                    let _ = writeln!(out, "  hint: this message is expected on line {other}");
                }
            }
        }
        out
    }
}

fn lines_by_text(messages: &[Message]) -> BTreeMap<(Option<&str>, &str), Vec<u32>> {
    let mut lines: BTreeMap<_, Vec<u32>> = BTreeMap::new();
    for message in messages {
        lines.entry((message.file.as_deref(), &*message.text)).or_default().push(message.line);
    }
    lines.values_mut().for_each(|lines| lines.sort_unstable());
    lines
}

/// The closest other line that has this message's text.
fn nearest(lines: &BTreeMap<(Option<&str>, &str), Vec<u32>>, message: &Message) -> Option<u32> {
    let lines = lines.get(&(message.file.as_deref(), &*message.text))?;
    let next = lines.partition_point(|&line| line < message.line);
    let around = lines[next.saturating_sub(1)..].iter().take(2).copied();
    around.min_by_key(|line| line.abs_diff(message.line)).filter(|&line| line != message.line)
}

fn take_most_alike<'a>(expected: &Message, candidates: &mut Vec<&'a Message>) -> Option<&'a Message> {
    let wanted: Vec<&str> = expected.text.split(' ').take(MOST_WORDS).collect();
    let shared = |message: &Message| message.text.split(' ').filter(|word| wanted.contains(word)).count();
    let best = (0..candidates.len().min(16)).rev().max_by_key(|&index| shared(candidates[index]))?;
    Some(candidates.remove(best))
}

fn write_pair(
    out: &mut String,
    labels: &[String; 2],
    expected: Option<&Message>,
    actual: Option<&Message>,
    colour: bool,
) {
    let spell = |message: Option<&Message>| {
        message.map_or("(nothing)".to_owned(), |message| format!("{}: {}", message.severity, message.text))
    };
    let texts = [spell(expected), spell(actual)];
    let words = texts.each_ref().map(|text| text.split(' ').collect::<Vec<_>>());
    write_compared(out, labels, &words, expected.is_some() && actual.is_some(), colour);
}

/// Two labelled lines of words. If they `are_related`, those that differ are marked.
pub(crate) fn write_compared(
    out: &mut String,
    labels: &[String; 2],
    [old, new]: &[Vec<&str>; 2],
    are_related: bool,
    colour: bool,
) {
    let (mut old_marks, mut new_marks) = (vec![false; old.len()], vec![false; new.len()]);
    if are_related && old.len() + new.len() <= MOST_WORDS {
        for change in similar::capture_diff_slices(Algorithm::Myers, old, new) {
            if !matches!(change, DiffOp::Equal { .. }) {
                old_marks[change.old_range()].fill(true);
                new_marks[change.new_range()].fill(true);
            }
        }
    }
    write_words(out, &labels[0], old, &old_marks, colour.then_some(RED));
    write_words(out, &labels[1], new, &new_marks, colour.then_some(GREEN));
}

fn write_words(out: &mut String, label: &str, words: &[&str], marks: &[bool], colour: Option<Style>) {
    let shown = words.iter().zip(marks).map(|(word, marked)| match colour {
        Some(colour) if *marked => format!("{colour}{word}{colour:#}"),
        _ => (*word).to_owned(),
    });
    let _ = writeln!(out, "{label}{}", shown.collect::<Vec<_>>().join(" "));
    if colour.is_none() && marks.contains(&true) {
        let carets = words.iter().zip(marks).map(|(word, &marked)| {
            let mark = if marked { "^" } else { " " };
            mark.repeat(word.chars().count())
        });
        let _ = writeln!(out, "{}{}", " ".repeat(label.len()), carets.collect::<Vec<_>>().join(" ").trim_end());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error(line: u32, text: &str) -> Message {
        Message { file: None, line, severity: "error".into(), text: text.into() }
    }

    #[test]
    fn marks_the_words_that_differ_and_notes_a_move() {
        let expected = [error(1, "bad kind 4"), error(2, "gone"), error(1, "same")];
        let actual = [error(1, "same"), error(1, "bad kind 8"), error(3, "gone")];
        let difference = Difference::between("t.f90", b"  a = 1\r\nb\nc", &expected, &actual, Message::eq);
        let shown = "\
t.f90:1: a = 1
  expected: error: bad kind 4
                            ^
  actual:   error: bad kind 8
                            ^
t.f90:2: b
  expected: error: gone
  actual:   (nothing)
  hint: this message moved to line 3
t.f90:3: c
  expected: (nothing)
  actual:   error: gone
  hint: this message is expected on line 2
";
        assert_eq!(difference.render(false), shown);
    }
}
