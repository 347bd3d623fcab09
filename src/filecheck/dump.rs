//! Prints the input with each search's outcome marked under it, for `--dump-input`.

use std::io::Write;

use bstr::ByteSlice;
use rustc_hash::FxHashMap;

use crate::directives::Kind;
use crate::messages::{BOLD, GREEN, GREY, Printer, RED, RESET};
use crate::options::{Filter, Options};
use crate::report::{Mark, Outcome};

const UNMATCHED: &str = "\x1b[0;1;46m";

pub const HELP: &str = "\
The following description was requested by -dump-input=help to
explain the input dump printed by FileCheck.

-dump-input says when the input is printed, -dump-input-filter and
-dump-input-context say how much of it, and -v and -vv add more marks.
FILECHECK_OPTS can hold any of them.

Input dump annotation format:

  - L:     line L of the input, with a space for its line end
  - T:L    a result of the directive of type T on line L of the check file;
           L is impN for the Nth -implicit-check-not
  - T:L'N  one of several results of that directive
  - ^~~    a match that was wanted (with -v)
  - !~~    a match that is excluded, on the wrong line, or discarded
  - X~~    the range that was searched without a match
  - ?      the text nearest to a pattern that was not found
  - ...    lines left out
  - colors success, error, fuzzy match, discarded match, unmatched input
";

/// The part of a mark that lies on one line.
struct Stroke<'m> {
    line: usize,
    /// From 1; the end is past the last.
    columns: (usize, usize),
    is_first: bool,
    label: &'m str,
    lead: char,
    note: &'m str,
    outcome: Outcome,
}

impl Stroke<'_> {
    /// About how many bytes it takes under a line of this length.
    fn size(&self, line: usize) -> usize {
        if self.note.is_empty() { self.columns.1.min(line) } else { line + self.note.len() }
    }
}

/// The first character of a mark, its colour, and its note.
fn look(outcome: Outcome) -> (char, &'static str, &'static str) {
    match outcome {
        Outcome::Found => ('^', GREEN, ""),
        Outcome::FoundExcluded => ('!', RED, "error: no match expected"),
        Outcome::WrongLine => ('!', RED, "error: match on wrong line"),
        Outcome::Discarded => ('!', "\x1b[0;1;36m", "discard: overlaps earlier match"),
        Outcome::Absent => ('X', GREEN, ""),
        Outcome::Missing => ('X', RED, "error: no match found"),
        Outcome::InvalidPattern => ('X', RED, "error: match failed for invalid pattern"),
        Outcome::NearMiss => ('?', "\x1b[0;1;35m", "possible intended match"),
    }
}

/// Labels such as `next:12'1`. The check file is the printer's first buffer, and the implicit patterns follow it.
fn labels(printer: &Printer, marks: &[Mark]) -> Vec<String> {
    let mut counts = FxHashMap::<_, (usize, usize)>::default();
    marks.iter().for_each(|mark| counts.entry(std::ptr::from_ref(mark.directive).addr()).or_default().0 += 1);
    let label = |Mark { directive, .. }: &Mark| {
        let kind = match directive.kind {
            Kind::End => "eof",
            kind => kind.suffix().unwrap_or(if directive.count > 1 { "count" } else { "check" }),
        };
        let line = match printer.locate(directive.text) {
            (0, offset) => printer.buffers[0].position(offset).0.to_string(),
            (index, _) => format!("imp{index}"),
        };
        let (total, seen) = counts.entry(std::ptr::from_ref(*directive).addr()).or_default();
        *seen += 1;
        format!(
            "{}:{line}{}",
            kind.to_ascii_lowercase(),
            if *total > 1 { format!("'{}", *seen - 1) } else { String::new() }
        )
    };
    marks.iter().map(label).collect()
}

/// One for each line that each mark covers, in the order of the lines.
fn strokes<'m>(input: &crate::messages::Buffer, marks: &'m [Mark], labels: &'m [String]) -> Vec<Stroke<'m>> {
    let mut strokes = Vec::new();
    for (mark, label) in marks.iter().zip(labels) {
        let (start, end) = (input.position(mark.range.start), input.position(mark.range.end));
        let (lead, _, note) = look(mark.outcome);
        let lead = if mark.note.is_some() && mark.range.is_empty() { ' ' } else { lead };
        let last = if end.0 > start.0 && end.1 == 1 { end.0 - 1 } else { end.0 };
        strokes.extend((start.0..=last).map(|line| {
            let is_first = line == start.0;
            let from = if is_first { start.1 } else { 1 };
            let columns = (from, if line == end.0 { end.1.max(from + 1) } else { usize::MAX });
            let (lead, note) = if is_first { (lead, mark.note.as_deref().unwrap_or(note)) } else { ('~', "") };
            Stroke { line, columns, is_first, label, lead, note, outcome: mark.outcome }
        }));
    }
    strokes.sort_by_key(|stroke| stroke.line);
    strokes
}

/// The input is the printer's last buffer.
pub fn print(printer: &mut Printer, marks: &[Mark], options: &Options) {
    let (labels, input) = (labels(printer, marks), printer.buffers.len() - 1);
    let line_of = |offset| printer.buffers[input].position(offset).0;
    if !printer.make_room(marks.iter().map(|mark| line_of(mark.range.end) - line_of(mark.range.start)).sum()) {
        return;
    }
    let input = &printer.buffers[input];
    let text = input.text;
    let strokes = strokes(input, marks, &labels);
    let is_chosen = |stroke: &&Stroke| match options.filter {
        Filter::Error => {
            stroke.is_first && !matches!(stroke.outcome, Outcome::Found | Outcome::Discarded | Outcome::Absent)
        }
        Filter::Annotation => stroke.is_first,
        _ => true,
    };
    let mut chosen = strokes.iter().filter(is_chosen).map(|stroke| stroke.line).peekable();
    let line_count = text.lines().count();
    let width = labels.iter().map(String::len).chain([line_count.to_string().len()]).max().unwrap_or(0) + 3;
    let all_lines = text.lines_with_terminator().chain(std::iter::repeat(&[][..]));
    let mut rest = &strokes[..];
    let mut elided = Vec::new();
    printer.line("Input was:\n<<<<<<");
    printer.style(BOLD);
    printer.style(RESET);
    for (line, number) in all_lines.zip(1..=line_count.max(strokes.last().map_or(0, |stroke| stroke.line))) {
        let own = rest.split_off(..rest.iter().take_while(|stroke| stroke.line == number).count()).unwrap_or_default();
        while chosen.next_if(|&line| line + options.context < number).is_some() {}
        if options.filter == Filter::All || chosen.peek().is_some_and(|&line| line <= number + options.context) {
            print_elided(printer, &std::mem::take(&mut elided), width, options);
            print_line(printer, (number, line, own), width, options);
        } else if elided.len() <= ELLIPSIS {
            elided.push((number, line, own));
        }
    }
    print_elided(printer, &elided, width, options);
    printer.line(">>>>>>");
}

type Line<'l> = (usize, &'l [u8], &'l [Stroke<'l>]);

/// The height of an ellipsis. Fewer lines than that are not worth leaving out.
const ELLIPSIS: usize = 3;

fn print_elided(printer: &mut Printer, lines: &[Line], width: usize, options: &Options) {
    if lines.iter().map(|line| 1 + line.2.len()).sum::<usize>() <= ELLIPSIS {
        return lines.iter().for_each(|&line| print_line(printer, line, width, options));
    }
    for _ in 0..ELLIPSIS {
        printer.styled(GREY, &format!("{:>width$}", "."));
        printer.line("");
    }
}

fn print_line(printer: &mut Printer, (number, text, strokes): Line, width: usize, options: &Options) {
    if !printer.make_room(text.len() + strokes.iter().map(|stroke| stroke.size(text.len())).sum::<usize>()) {
        return;
    }
    printer.styled(GREY, &format!("{number:>width$}: "));
    printer.style(BOLD);
    let shows_matches = printer.color && options.verbosity > 0;
    let mut was_matched = false;
    printer.style(if shows_matches { UNMATCHED } else { "" });
    for (&byte, column) in text.iter().zip(1..) {
        if shows_matches {
            let covers = |stroke: &Stroke| {
                stroke.outcome == Outcome::Found && (stroke.columns.0..stroke.columns.1).contains(&column)
            };
            let is_matched = strokes.iter().any(covers);
            if std::mem::replace(&mut was_matched, is_matched) != is_matched {
                printer.style(if is_matched { RESET } else { UNMATCHED });
            }
        }
        printer.out.push(if byte == b'\n' { b' ' } else { byte });
    }
    printer.style(RESET);
    printer.line("");
    for stroke in strokes {
        let (from, to) = stroke.columns;
        let mut marks = format!(
            "{}{}{}",
            " ".repeat(from - 1),
            stroke.lead,
            "~".repeat(to.min(text.len() + 1).saturating_sub(from + 1))
        );
        if !stroke.note.is_empty() {
            marks = [&marks, &" ".repeat(text.len().saturating_sub(marks.len()) + 1), stroke.note].concat();
        }
        printer.style(look(stroke.outcome).1);
        let _ = writeln!(printer.out, "{:width$}  {marks}", stroke.label);
        printer.style(RESET);
    }
}
