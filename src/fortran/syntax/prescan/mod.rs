//! Turns source lines into normalised statements: source form, continuation, INCLUDE and preprocessing.

mod line;
mod listing;
mod macros;
mod text;

pub use listing::{Glyph, Listing, list};

use std::ops::Range;

use fastlit_preprocess::{Action, Dialect, Preprocessor};
use fastlit_source::{Diagnostic, FileId, Severity, Sources, Span};
use memchr::memmem;

use crate::cooked::Cooked;
use crate::{Liberty, Options, Treatment};
use line::{Line, LineKind, Sentinel};
use text::{Stop, Writer};

struct Prescanner<'a> {
    sources: &'a mut Sources,
    options: &'a Options,
    preprocessor: Preprocessor,
    /// Until this is set, no statement can name a macro.
    may_have_macros: bool,
    fixed_form: bool,
    /// The previous statement ended with a macro that stands for `&`.
    macro_continues: bool,
    /// The previous line of a listing is a conditional one, which is joined to no other.
    follows_condition: bool,
    expands_include_lines: bool,
    writer: Writer,
    /// Where the current statement was written, without comments. An empty span stands for a blank.
    pieces: Vec<Span>,
}

#[derive(Clone, Copy)]
enum Progress {
    BetweenStatements,
    MayContinue,
    MustContinue,
}

/// A file being read, which ends with a newline.
struct Reader {
    file: FileId,
    bytes: Vec<u8>,
    /// The start of the next line.
    pos: usize,
    /// The file whose `#include` this one is, since a statement may go on from one into the other.
    outer: Option<Box<Reader>>,
    /// Whether that file is in fixed form.
    resumes_fixed: bool,
}

/// How the directives start, without blanks and underscores, that OpenMP has and flang lacks.
const NEW_DIRECTIVES: [&str; 13] = [
    "beginmetadirective",
    "endmetadirective",
    "declareinduction",
    "interchange",
    "reverse",
    "split",
    "stripe",
    "taskiteration",
    "scaninitcomplete",
    "parallelsingle",
    "singletask",
    "targetparallelsingle",
    "targettask",
];

fn is_new_directive(text: &[u8]) -> bool {
    let letters: Vec<_> =
        text.iter().filter(|byte| !b" _".contains(byte)).take(32).map(u8::to_ascii_lowercase).collect();
    let starts = |text: &[u8]| NEW_DIRECTIVES.iter().any(|name| text.starts_with(name.as_bytes()));
    starts(&letters) || letters.strip_prefix(b"end").is_some_and(starts)
}

impl Reader {
    /// The start of the line after a C comment that comes next, and that has its lines to itself.
    fn past_c_comment(&self) -> Option<usize> {
        let rest = &self.bytes[self.pos..];
        let start =
            rest.iter().position(|byte| !b" \t".contains(byte)).filter(|&start| rest[start..].starts_with(b"/*"))?;
        let end = start + 2 + memmem::find(&rest[start + 2..], b"*/")? + 2;
        let (line_end, next) = line::line_end(rest, end);
        rest[end..line_end].trim_ascii().is_empty().then_some(self.pos + next)
    }

    fn span(&self, range: Range<usize>) -> Span {
        Span { file: self.file, start: range.start as u32, end: range.end as u32 }
    }
}

pub(crate) fn prescan(sources: &mut Sources, file: FileId, options: &Options) -> (Cooked, Vec<Diagnostic>) {
    let (writer, preprocessor) = run(sources, file, options, None);
    (writer.finish(file), preprocessor.diagnostics)
}

/// With a `listing`, this keeps what `-E` shows. That says whether INCLUDE lines are replaced.
fn run(sources: &mut Sources, file: FileId, options: &Options, listing: Option<bool>) -> (Writer, Preprocessor) {
    let mut preprocessor = Preprocessor::new(Dialect::Fortran);
    preprocessor.cwd.clone_from(&options.cwd);
    preprocessor.include_dirs.clone_from(&options.include_dirs);
    preprocessor.headers.clone_from(&options.headers);
    preprocessor.builtin_header = options.bundled_include;
    preprocessor.is_spare = !options.features.allows(Liberty::WholePreprocessor);
    for (name, body) in &options.predefined {
        preprocessor.predefine(file, name, body);
    }
    for definition in &options.macros {
        match definition {
            crate::Macro::Define(text) => preprocessor.define(sources, text),
            crate::Macro::Undefine(name) => preprocessor.undefine(name),
        }
    }
    let mut prescanner = Prescanner {
        writer: Writer::new(sources[file].bytes.len(), options.features.backslash),
        sources,
        options,
        preprocessor,
        may_have_macros: !options.macros.is_empty(),
        fixed_form: options.fixed_form,
        macro_continues: false,
        follows_condition: false,
        pieces: Vec::new(),
        expands_include_lines: listing != Some(false),
    };
    prescanner.writer.layout = listing.map(|_| Default::default());
    prescanner.writer.takes_conditionals = options.features.allows(Liberty::Fortran2023);
    prescanner.file(file);
    prescanner.preprocessor.end_file();
    let Prescanner { writer, mut preprocessor, .. } = prescanner;
    sources.lines = std::mem::take(&mut preprocessor.lines);
    preprocessor.diagnostics.retain(|diagnostic| diagnostic.flag.is_none_or(|flag| options.features.warns(flag)));
    (writer, preprocessor)
}

impl Prescanner<'_> {
    fn open(&mut self, file: FileId) -> Reader {
        let source = &self.sources[file].bytes;
        let mut bytes = Vec::with_capacity(source.len() + 1);
        bytes.extend_from_slice(source);
        bytes.push(b'\n');
        // These start the names of all predefined macros.
        self.may_have_macros |=
            ["__", "_OPEN", "_CUDA"].iter().any(|start| memmem::find(&bytes, start.as_bytes()).is_some());
        Reader { file, bytes, pos: 0, outer: None, resumes_fixed: self.fixed_form }
    }

    fn file(&mut self, file: FileId) {
        let mut reader = self.open(file);
        let fixed_form = self.fixed_form;
        while let Some(line) = self.next_line(&mut reader, Progress::BetweenStatements) {
            reader.pos = line.next;
            match self.include_line(&reader, &line).filter(|_| self.expands_include_lines) {
                Some(line::Inclusion::Unclosed) => self.error(reader.span(line.text), "malformed path name string"),
                Some(line::Inclusion::File { name, has_excess }) => {
                    let at = reader.span(line.text);
                    if has_excess {
                        self.warn(Severity::Warning, at, "scanning", "excess characters after path name");
                    }
                    self.include(at, &name);
                }
                None => self.statement(&mut reader, line),
            }
        }
        self.fixed_form = fixed_form;
    }

    /// Moves past comments and preprocessor directives, up to a line with a statement or a directive. A statement that
    /// may be complete ends at a directive that changes the text.
    fn next_line(&mut self, reader: &mut Reader, progress: Progress) -> Option<Line> {
        let is_lax = self.options.features.allows(Liberty::PreprocessedContinuation);
        while !self.preprocessor.has_stopped() {
            if reader.pos >= reader.bytes.len() {
                let outer = reader.outer.take()?;
                if std::mem::replace(reader, *outer).resumes_fixed != self.fixed_form {
                    self.fixed_form = !self.fixed_form;
                    self.preprocessor.end_file();
                    matches!(progress, Progress::BetweenStatements).then_some(())?;
                    continue;
                }
                self.preprocessor.end_file();
                continue;
            } else if let Some(next) = is_lax.then(|| reader.past_c_comment()).flatten() {
                reader.pos = next;
                continue;
            }
            let mut line = self.classify(&reader.bytes, reader.pos);
            if line.kind == LineKind::Comment && matches!(progress, Progress::MustContinue) {
                self.classify_continuation(&reader.bytes, &mut line);
            }
            match line.kind {
                LineKind::Preprocessor => {
                    self.interrupt(&reader.bytes[line.text.start + 1..], progress)?;
                    self.preprocessor_line(reader, &line);
                }
                LineKind::Comment => reader.pos = line.next,
                _ if self.preprocessor.is_skipping() => reader.pos = line.next,
                LineKind::Source if self.may_have_macros && self.starts_with_comment_macro(reader, &line) => {
                    reader.pos = line.next
                }
                LineKind::Source
                    if self.may_have_macros
                        && let Some(rest) = self.past_empty_macro(reader, &line) =>
                {
                    reader.pos = rest
                }
                _ => return Some(line),
            }
        }
        None
    }

    /// Readies the statement at hand for a preprocessor directive among its lines, unless it ends there.
    fn interrupt(&mut self, directive: &[u8], progress: Progress) -> Option<()> {
        let is = |word: &[u8]| line::starts_with(directive.trim_ascii_start(), word);
        let is_include = is(b"include");
        match progress {
            _ if !(is_include || is(b"define") || is(b"undef")) || self.preprocessor.is_skipping() => {}
            Progress::MayContinue => {
                let goes_on = is_include || self.options.features.allows(Liberty::PreprocessedContinuation);
                (goes_on && self.writer.in_parentheses()).then_some(())?
            }
            Progress::MustContinue if !self.writer.in_literal() => {
                // The lines so far see the macros as they are now.
                let ends_with_blank = self.writer.wants_blank();
                self.expand_macros();
                self.writer.settle(ends_with_blank);
                self.pieces.clear();
            }
            _ => {}
        }
        Some(())
    }

    fn preprocessor_line(&mut self, reader: &mut Reader, line: &Line) {
        let (next, action) = self.preprocessor.directive(self.sources, reader.file, line.text.start);
        reader.pos = next.max(line.next);
        self.may_have_macros = true;
        // Each scoping unit may include a bundled file anew.
        self.preprocessor.included_builtin_headers.clear();
        match action {
            Action::Include(file) => {
                self.sources.note_inclusion(file, reader.span(line.text.clone()));
                let outer = std::mem::replace(reader, self.open(file));
                reader.outer = Some(Box::new(outer));
            }
            Action::Missing => self.writer.note_gap(),
            _ => {}
        }
    }

    fn include(&mut self, at: Span, name: &str) {
        match self.preprocessor.include(self.sources, at, name, true) {
            Ok(Some(file)) => {
                self.sources.note_inclusion(file, at);
                // Unlike `#include`, an INCLUDE line is followed after preprocessing.
                let hidden = (!self.options.features.allows(Liberty::MacrosInIncludeLines))
                    .then(|| self.preprocessor.hide_macros());
                self.file(file);
                hidden.into_iter().for_each(|hidden| self.preprocessor.restore_macros(hidden));
                self.preprocessor.end_file();
            }
            Ok(None) => {}
            Err(_) if let Some(text) = (self.options.bundled_include)(name) => {
                let file = self.sources.add(name, text.into());
                self.file(file);
            }
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => {
                match self.preprocessor.does_without(at, name) {
                    true => self.writer.note_gap(),
                    false => self.error(at, format!("INCLUDE: Source file '{name}' was not found")),
                }
            }
            Err(error) => self.error(at, format!("INCLUDE: Could not open '{name}': {error}")),
        }
    }

    fn error(&mut self, span: Span, message: impl Into<String>) {
        self.preprocessor.diagnostics.push(Diagnostic::new(Severity::Error, span, message));
    }

    fn warn(&mut self, severity: Severity, span: Span, flag: &'static str, message: impl Into<String>) {
        self.preprocessor.diagnostics.push(Diagnostic { flag: Some(flag), ..Diagnostic::new(severity, span, message) });
    }

    /// No flag silences it in a listing.
    fn warn_of_scanning(&mut self, span: Span, message: &str) {
        let flag = self.writer.layout.is_none().then_some("scanning");
        self.preprocessor.diagnostics.push(Diagnostic { flag, ..Diagnostic::new(Severity::Warning, span, message) });
    }

    /// 6.3.3.5: a program unit's END statement is not continued, and no other statement starts like one.
    fn check_continued_end(&mut self, start: Span, starts_like_end: bool) {
        if is_unit_end(self.writer.statement()) {
            self.error(start, "Program unit END statement may not be continued in fixed form source");
        } else if starts_like_end {
            self.error(
                start,
                "Initial line of continued statement must not appear to be a program unit END in fixed form source",
            );
        }
    }

    /// Writes the statement or directive that starts on `line`, with its continuation lines.
    fn statement(&mut self, reader: &mut Reader, mut line: Line) {
        let sentinel = line.sentinel();
        if sentinel == Some(Sentinel::Compiler) {
            let text = reader.bytes[line.text.clone()].trim_ascii();
            if text.eq_ignore_ascii_case(b"fixed") || text.eq_ignore_ascii_case(b"free") {
                self.fixed_form = text.eq_ignore_ascii_case(b"fixed");
                return;
            }
        }
        self.writer.begin(self.fixed_form);
        self.pieces.clear();
        let is_listed = self.writer.layout.is_some();
        let is_conditional = is_listed && line.condition.is_some();
        self.start_statement(reader, &mut line);
        let (mut continuations, start) = (0, reader.span(line.text.start..line.text.start + 1));
        let mut starts_like_end = false;
        loop {
            let ampersand = self.line_text(reader, &mut line);
            if is_listed && sentinel.is_none() && (is_conditional || self.next_is_conditional(reader)) {
                ampersand.then(|| self.listed_ampersand(reader.span(line.text.end - 1..line.text.end)));
                break;
            }
            let file = reader.file;
            let Some(next) = self.continuation(reader, sentinel, ampersand) else { break };
            let is_spaced = self.fixed_form && sentinel.is_some() && reader.bytes[next.text.start] == b' ';
            if is_spaced || file != reader.file && (self.fixed_form || self.writer.wants_blank()) {
                self.writer.keep_blank();
            }
            if self.fixed_form {
                starts_like_end |= continuations == 0 && is_unit_end(self.writer.statement());
                self.pad_literal(file, &line);
            }
            line = next;
            continuations += 1;
        }
        if continuations > 255 {
            let message = format!("{continuations} continuation lines is more than the Fortran standard allows");
            self.warn(Severity::Portability, start, "misc-source-extensions", message);
        }
        self.follows_condition = is_conditional;
        if self.fixed_form {
            self.writer.pad_hollerith(line.padding);
            if sentinel.is_none() {
                self.check_fixed_statement(start, continuations > 0, starts_like_end);
            }
        }
        self.end_statement(sentinel, start);
    }

    /// A literal that goes on past a short fixed-form line has the blanks that the line lacks.
    fn pad_literal(&mut self, file: FileId, line: &Line) {
        let length = self.writer.statement().len();
        self.writer.pad_literal(line.padding);
        if self.may_have_macros {
            let blank = Span { file, start: line.text.end as u32, end: line.text.end as u32 };
            self.pieces.extend(std::iter::repeat_n(blank, self.writer.statement().len() - length));
        }
    }

    fn check_fixed_statement(&mut self, start: Span, is_continued: bool, starts_like_end: bool) {
        if is_continued {
            self.check_continued_end(start, starts_like_end);
        }
        if has_inner_label(self.writer.statement()) {
            self.warn(Severity::Portability, start, "misc-source-extensions", "Label should be in the label field");
        }
    }

    fn end_statement(&mut self, sentinel: Option<Sentinel>, start: Span) {
        let is_listed = self.writer.layout.is_some();
        if self.may_have_macros {
            self.expand_macros();
        }
        if is_listed && self.writer.is_directive() && std::mem::take(&mut self.macro_continues) {
            self.writer.ampersand(start);
        }
        if sentinel == Some(Sentinel::OpenMp)
            && self.options.features.allows(Liberty::OmpNewSyntax)
            && is_new_directive(self.writer.statement())
        {
            self.writer.discard();
        }
        let is_free_text = sentinel
            .is_some_and(|it| it == Sentinel::Compiler || !self.options.features.allows(Liberty::EveryExpectation));
        if let Some((span, message)) = self.writer.end(is_free_text) {
            self.error(span, message);
        }
    }

    /// Writes what stands before the text of a first line, or joins that line to the previous statement.
    fn start_statement(&mut self, reader: &Reader, line: &mut Line) {
        let (is_listed, sentinel) = (self.writer.layout.is_some(), line.sentinel());
        let condition = line.condition.clone().filter(|_| is_listed);
        if let Some(written) = condition.or(sentinel.filter(|_| is_listed).map(|_| line.label.clone())) {
            self.listed_sentinel(reader, line, written);
        } else if is_listed && line.continues && self.follows_condition {
            self.writer.mark_as_continued(reader.span(line.label.clone()));
        } else if std::mem::take(&mut self.macro_continues) {
            self.writer.reopen();
        } else if let Some(sentinel) = sentinel {
            self.writer.sentinel(sentinel.text(), reader.span(line.label.clone()));
        } else if self.fixed_form {
            self.label_field(reader, line);
        } else if line.continues {
            if let Treatment::Warn(flag) = self.options.features.treatment(Liberty::LeadingAmpersand) {
                let span = reader.span(line.text.start - 1..line.text.start);
                self.warn(Severity::Warning, span, flag, "This '&' continues a line that does not end with one");
            }
            self.writer.reopen();
        }
    }

    fn label_field(&mut self, reader: &Reader, line: &mut Line) {
        let field = &reader.bytes[line.label.clone()];
        let at = |index: usize| reader.span(line.label.start + index..line.label.start + index + 1);
        if let Some(index) = field.iter().position(|byte| !matches!(byte, b' ' | b'0'..=b'9')) {
            match self.writer.layout {
                _ if self.preprocessor.may_expand(&reader.bytes[line.label.start..line.text.end]) => {}
                Some(_) => self.warn_of_scanning(at(index), "Character in fixed-form label field should be a digit"),
                None => self.error(at(index), "Character in fixed-form label field must be a digit"),
            }
            line.text.start = line.label.start;
        } else if line.continues {
            let span = reader.span(line.text.start - 1..line.text.start);
            self.warn_of_scanning(span, "Statement should not begin with a continuation line");
        } else if field.iter().any(u8::is_ascii_digit) {
            self.writer.label(field, reader.span(line.label.clone()));
        } else if reader.bytes[line.text.clone()].first().is_some_and(u8::is_ascii_digit) {
            let message = "Label digit is not in fixed-form label field";
            self.warn(Severity::Portability, reader.span(line.text.clone()), "misc-source-extensions", message);
        }
    }

    /// Writes the text of a line, and says whether it ends with `&`.
    fn line_text(&mut self, reader: &mut Reader, line: &mut Line) -> bool {
        let mut start = line.text.start;
        let splices = !self.fixed_form && !self.options.predefined.is_empty();
        loop {
            let spliced =
                splices && line.next < reader.bytes.len() && reader.bytes[start..line.text.end].ends_with(b"\\");
            line.text.end -= usize::from(spliced);
            let (end, stop) = self.writer.write(&reader.bytes[start..line.text.end], reader.span(start..line.text.end));
            if self.may_have_macros && end > 0 {
                self.pieces.push(reader.span(start..start + end));
            }
            let rest = || reader.bytes[(start + end + 1).min(line.text.end)..line.text.end].trim_ascii();
            if stop == Stop::Ampersand && rest().first().is_some_and(|&next| next != b'!') {
                if self.may_have_macros && self.preprocessor.may_expand(&reader.bytes[line.text.clone()]) {
                    // The macros decide what this `&` means.
                    self.pieces.push(reader.span(start + end..start + end + 1));
                    start += end + 1;
                    continue;
                }
                let span = reader.span(start + end..line.text.end);
                self.warn(Severity::Warning, span, "cruft-after-ampersand", "missing ! before comment after &");
            }
            if spliced && stop == Stop::End {
                start = line.next;
                (line.text.end, line.next) = line::line_end(&reader.bytes, start);
                reader.pos = line.next;
                continue;
            }
            if stop == Stop::Comment
                && !self.fixed_form
                && self.writer.statement().ends_with(b";")
                && Sentinel::starting(&reader.bytes[start + end + 1..], &self.options.features).is_some()
            {
                // A directive may follow a semicolon.
                reader.pos = start + end;
            }
            if stop != Stop::SlashStar {
                return stop == Stop::Ampersand;
            }
            start = self.slash_star(reader, line, start + end);
        }
    }

    /// Passes a C comment, which may end on a later line, or else writes its slash. Gives where the text goes on.
    fn slash_star(&mut self, reader: &mut Reader, line: &mut Line, slash: usize) -> usize {
        let span = reader.span(slash..slash + 1);
        let Some(length) = memmem::find(&reader.bytes[slash + 2..], b"*/") else {
            self.writer.write(b"/", span);
            self.pieces.push(span);
            return slash + 1;
        };
        let end = slash + length + 4;
        if end > line.text.end {
            (line.text.end, line.next) = line::line_end(&reader.bytes, end);
            reader.pos = line.next;
        }
        self.warn(Severity::Portability, span, "classic-c-comments", "nonstandard usage: C-style comment");
        end
    }

    /// The next line of the current statement, if there is one.
    fn continuation(&mut self, reader: &mut Reader, sentinel: Option<Sentinel>, ampersand: bool) -> Option<Line> {
        let is_open = if self.fixed_form { self.in_macro_call() } else { ampersand || self.in_macro_call() };
        if !is_open && !self.fixed_form && sentinel.is_none() {
            return None;
        }
        loop {
            let mut line =
                self.next_line(reader, if is_open { Progress::MustContinue } else { Progress::MayContinue })?;
            if line.sentinel() != sentinel {
                // A directive among a statement's lines is a comment.
                let next = self.classify(&reader.bytes, line.next.min(reader.bytes.len() - 1));
                let is_stray = self.fixed_form && line.continues && line.sentinel().is_some();
                let is_between = sentinel.is_none() && (is_open || next.continues && next.sentinel().is_none());
                (is_stray || is_between).then_some(())?;
                reader.pos = line.next;
                continue;
            }
            (is_open || line.continues && self.include_line(reader, &line).is_none()).then_some(())?;
            reader.pos = line.next;
            // The blanks after the sentinel of an OpenMP or OpenACC directive part nothing.
            let is_indented = sentinel.is_none_or(|it| it == Sentinel::Compiler)
                && matches!(reader.bytes[..line.text.start].last(), Some(b' ' | b'\t'));
            let splits_quote = self.writer.splits_doubled_quote(reader.bytes[line.text.start]);
            if !self.fixed_form && !line.continues && (splits_quote || self.writer.in_literal()) {
                let message = "Character literal continuation line should have been preceded by '&'";
                self.warn(Severity::Portability, reader.span(line.text.clone()), "misc-source-extensions", message);
            }
            if self.fixed_form && !line.continues {
                line.text.start = line.label.start;
            } else if !line.continues && is_indented && !splits_quote && !self.writer.in_literal() {
                self.writer.blank();
                self.pieces.push(reader.span(line.text.start..line.text.start));
            }
            return Some(line);
        }
    }
}

fn is_unit_end(statement: &[u8]) -> bool {
    let text = statement.iter().filter(|byte| **byte != b' ').skip_while(|byte| byte.is_ascii_digit());
    let text: Vec<u8> = text.map(u8::to_ascii_lowercase).collect();
    let Some(rest) = text.strip_prefix(b"end") else { return false };
    let is_name = |name: &[u8]| name.iter().all(|byte| byte.is_ascii_alphanumeric() || b"_$".contains(byte));
    rest.is_empty()
        || ["program", "subroutine", "function", "blockdata", "module", "submodule"]
            .iter()
            .any(|unit| rest.strip_prefix(unit.as_bytes()).is_some_and(is_name))
}

/// Whether a label follows a semicolon, outside the literals of a fixed-form line.
fn has_inner_label(text: &[u8]) -> bool {
    let code = text.split(|byte| matches!(byte, b'\'' | b'"')).step_by(2);
    text.contains(&b';')
        && code.flat_map(|part| part.windows(2)).any(|pair| pair[0] == b';' && pair[1].is_ascii_digit())
}
