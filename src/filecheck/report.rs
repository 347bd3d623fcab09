//! Says what each search found: as messages, and as marks for the input dump.

use std::ops::Range;

use bstr::ByteSlice;
use rustc_hash::FxHashMap;

use crate::directives::{Directive, Kind};
use crate::dump;
use crate::messages::{Error, Level, Printer};
use crate::options::{Dump, Options};
use crate::pattern::{Patterns, Piece};
use crate::search::Searcher;

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Found,
    FoundExcluded,
    WrongLine,
    Discarded,
    Absent,
    Missing,
    InvalidPattern,
    NearMiss,
}

pub struct Mark<'a, 'r> {
    pub directive: &'r Directive<'a>,
    pub outcome: Outcome,
    pub range: Range<usize>,
    pub note: Option<String>,
}

pub struct Reporter<'a, 'r> {
    options: &'r Options<'a>,
    /// Its last buffer is the input.
    printer: &'r mut Printer<'a>,
    marks: Vec<Mark<'a, 'r>>,
    /// The least number of bytes that the marks take to print.
    marks_size: usize,
    /// How much more work may go into finding near misses, in cells of the table of distances.
    patience: usize,
}

type Note = (Range<usize>, String);

impl<'a, 'r> Reporter<'a, 'r> {
    pub fn new(options: &'r Options<'a>, printer: &'r mut Printer<'a>) -> Self {
        Reporter { options, printer, marks: Vec::new(), marks_size: 0, patience: 200_000_000 }
    }

    /// Whether the output has passed its limit, or the marks have where they take the place of messages.
    fn is_full(&self) -> bool {
        self.printer.is_cut || self.options.dump != Dump::Never && self.marks_size > self.printer.limit()
    }

    pub fn shows_matches(&self) -> bool {
        self.options.verbosity > 0 && !self.is_full()
    }

    pub fn dump(&mut self, input_name: &str, check_name: &[u8]) {
        if self.printer.make_room(self.marks_size) {
            self.printer.line(&format!("\nInput file: {input_name}\nCheck file: {}\n", check_name.as_bstr()));
            self.printer.line("-dump-input=help explains the following input dump.\n");
            dump::print(self.printer, &self.marks, self.options);
        }
    }

    /// A note at `at` for the value of each variable and expression that the pattern uses, as far as there is room.
    fn substitutions(&self, searcher: &Searcher, directive: &Directive, at: usize) -> Vec<Note> {
        let (patterns, mut size) = (&searcher.patterns, 0);
        let pieces = if self.printer.is_cut { &[] } else { &patterns.pieces[directive.pattern.pieces.clone()] };
        let notes = pieces.iter().filter_map(|piece| substitution(patterns, piece));
        notes
            .take_while(|note| {
                let fits = size <= self.printer.limit();
                size += note.len();
                fits
            })
            .map(|note| (at..at, note))
            .collect()
    }

    fn note(&mut self, range: Range<usize>, message: &str) {
        self.printer.say_at(Level::Note, self.printer.buffers.len() - 1, range, message);
    }

    fn headline(&mut self, level: Level, directive: &Directive, finding: &str, repeat: u32) {
        let wish = if directive.kind == Kind::Not { "excluded" } else { "expected" };
        let count = if directive.count > 1 { format!(" ({repeat} out of {})", directive.count) } else { String::new() };
        let message = format!("{}: {wish} string {finding} in input{count}", directive.describe());
        self.printer.say(level, &directive.text[..0], &message);
    }

    fn mark(&mut self, directive: &'r Directive<'a>, outcome: Outcome, range: Range<usize>, notes: &[Note]) {
        if self.options.dump == Dump::Never || self.is_full() {
            return;
        }
        self.marks_size += 16 + notes.iter().map(|note| 16 + note.1.len()).sum::<usize>();
        self.marks.push(Mark { directive, outcome, range, note: None });
        self.marks.extend(notes.iter().cloned().map(|(range, note)| Mark {
            directive,
            outcome,
            range,
            note: Some(note),
        }));
    }

    /// Changes the outcome of the last directive's marks.
    fn revise(&mut self, outcome: Outcome) {
        let Some(last) = self.marks.last().map(|mark| mark.directive) else { return };
        let marks = self.marks.iter_mut().rev().take_while(|mark| std::ptr::eq(mark.directive, last));
        marks.for_each(|mark| mark.outcome = outcome);
    }

    #[inline]
    pub fn found(&mut self, searcher: &Searcher, directive: &'r Directive<'a>, range: Range<usize>, repeat: u32) {
        let is_error = directive.kind == Kind::Not;
        if !is_error && (self.options.verbosity <= u8::from(directive.kind == Kind::End) || self.is_full()) {
            return;
        }
        let mut notes = self.substitutions(searcher, directive, range.start);
        let last_captures: FxHashMap<_, _> = searcher.captures.iter().map(|capture| capture.0).zip(0..).collect();
        for (index, (name, place)) in searcher.captures.iter().enumerate() {
            if last_captures[name] == index {
                notes.push((place.clone(), format!("captured var \"{}\"", name.as_bstr())));
            }
        }
        self.mark(directive, if is_error { Outcome::FoundExcluded } else { Outcome::Found }, range.clone(), &notes);
        // What is only of interest goes in the dump, if there may be one.
        if is_error || self.options.dump == Dump::Never {
            self.headline(if is_error { Level::Error } else { Level::Remark }, directive, "found", repeat);
            self.note(range, "found here");
            notes.into_iter().for_each(|(place, note)| self.note(place, &note));
        }
    }

    #[inline]
    pub fn not_found(
        &mut self,
        searcher: &Searcher,
        directive: &'r Directive<'a>,
        within: Range<usize>,
        repeat: u32,
        errors: &[Error],
    ) {
        let outcome = match directive.kind {
            _ if !errors.is_empty() => Outcome::InvalidPattern,
            Kind::Not if self.options.verbosity < 2 || self.is_full() => return,
            Kind::Not => Outcome::Absent,
            _ => Outcome::Missing,
        };
        let start = within.start..within.start;
        let values = self.substitutions(searcher, directive, within.start);
        let notes: Vec<_> =
            errors.iter().map(|error| (start.clone(), error.message.clone())).chain(values.clone()).collect();
        self.mark(directive, outcome, within.clone(), &notes);
        if outcome == Outcome::Absent && self.options.dump != Dump::Never {
            return;
        }
        errors.iter().for_each(|error| self.printer.error(error));
        if errors.is_empty() {
            self.headline(
                if outcome == Outcome::Missing { Level::Error } else { Level::Remark },
                directive,
                "not found",
                repeat,
            );
            self.note(start, "scanning from here");
        }
        values.into_iter().for_each(|(place, note)| self.note(place, &note));
        if directive.kind != Kind::Not
            && let Some(offset) = near_miss(
                &searcher.patterns.spell(&directive.pattern),
                &searcher.input[within.clone()],
                &mut self.patience,
            )
        {
            let place = within.start + offset..within.start + offset;
            self.mark(directive, Outcome::NearMiss, place.clone(), &[]);
            self.note(place, "possible intended match here");
        }
    }

    /// `second_line` is the start of the line after the previous match, if the new match is not on the same line.
    pub fn wrong_line(
        &mut self,
        directive: &'r Directive<'a>,
        previous_end: usize,
        second_line: Option<usize>,
        found: Range<usize>,
    ) {
        let problem = match (directive.kind, second_line) {
            (Kind::Same, _) => "is not on the same line as the previous match",
            (_, None) => "is on the same line as previous match",
            (_, Some(_)) => "is not on the line after the previous match",
        };
        let message =
            format!("{}-{}: {problem}", directive.prefix.as_bstr(), directive.kind.suffix().unwrap_or_default());
        self.printer.say(Level::Error, &directive.text[..0], &message);
        self.note(found.start..found.start, "'next' match was here");
        self.note(previous_end..previous_end, "previous match ended here");
        if let Some(start) = second_line.filter(|_| directive.kind != Kind::Same) {
            self.note(start..start, "non-matching line after previous match is here");
        }
        match self.options.verbosity {
            0 => self.mark(directive, Outcome::WrongLine, found, &[]),
            _ => self.revise(Outcome::WrongLine),
        }
    }

    pub fn discarded(&mut self, earlier: Range<usize>) {
        match self.options.dump {
            Dump::Never => self.note(earlier, "match discarded, overlaps earlier DAG match here"),
            _ if self.is_full() => {}
            _ => self.revise(Outcome::Discarded),
        }
    }
}

fn substitution(patterns: &Patterns, piece: &Piece) -> Option<String> {
    let (written, value) = match *piece {
        Piece::StringUse(id, name) => (name, quote(patterns.variables.all[id as usize].text?)),
        Piece::NumericUse(value) | Piece::NumericCapture { value, .. } => {
            let numeric = &patterns.numeric_uses[value as usize];
            (numeric.text, quote(numeric.value(&patterns.variables).ok()?.as_bytes()))
        }
        _ => return None,
    };
    Some(format!("with \"{}\" equal to {value}", escape(written)))
}

fn quote(value: &[u8]) -> String {
    if value.iter().all(|&byte| (b' '..=b'~').contains(&byte) && byte != b'"') {
        format!("\"{}\"", value.as_bstr())
    } else {
        format!("\"{}\" (escaped value)", escape(value))
    }
}

fn escape(text: &[u8]) -> String {
    let escape_byte = |&byte: &u8| match byte {
        b'\\' | b'"' | b'\t' | b'\n' => byte.escape_ascii().to_string(),
        b' '..=b'~' => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    text.iter().map(escape_byte).collect()
}

/// The place in the first 4 KiB of `text` that is fewest edits from `pattern`, unless that is the very start.
fn near_miss(pattern: &[u8], text: &[u8], patience: &mut usize) -> Option<usize> {
    const WORST: usize = 50;
    const REACH: usize = 4096;
    if pattern.len() > REACH {
        return None;
    }
    let (mut best, mut best_cost, mut lines) = (0, WORST * 100, 0);
    for (at, &byte) in text.iter().enumerate().take(REACH) {
        if *patience == 0 {
            return None;
        }
        lines += usize::from(byte == b'\n');
        if byte != b' ' && byte != b'\t' && lines < best_cost {
            let candidate = &text[at..text.len().min(at + pattern.len())];
            let candidate = &candidate[..candidate.find_byte(b'\n').unwrap_or(candidate.len())];
            // An edit weighs as much as a hundred lines.
            let cost = edit_distance(pattern, candidate, (best_cost - lines) / 100, patience)
                .saturating_mul(100)
                .saturating_add(lines);
            if cost < best_cost {
                (best, best_cost) = (at, cost);
            }
        }
    }
    (best != 0).then_some(best)
}

/// Levenshtein's distance, or something above `limit` as soon as it is sure to be.
fn edit_distance(a: &[u8], b: &[u8], limit: usize, patience: &mut usize) -> usize {
    if a.len().abs_diff(b.len()) > limit {
        return usize::MAX;
    }
    let mut row: Vec<usize> = (0..=b.len()).collect();
    for (index, &byte) in a.iter().enumerate() {
        let band = index.saturating_sub(limit)..b.len().min(index + limit + 1);
        *patience = patience.saturating_sub(band.len());
        let mut diagonal = std::mem::replace(&mut row[band.start], index + 1);
        for column in band.clone() {
            let cost = (diagonal + usize::from(byte != b[column])).min(row[column].min(row[column + 1]) + 1);
            diagonal = std::mem::replace(&mut row[column + 1], cost);
        }
        if row[band.start..=band.end].iter().all(|&cost| cost > limit) {
            return usize::MAX;
        }
    }
    row[b.len()]
}
