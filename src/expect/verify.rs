//! clang's `-verify`: `expected-error {{text}}` and its kin, in comments.

use std::collections::{BTreeMap, HashMap};
use std::fmt;

use fastlit_filecheck::Template;
use fastlit_source::{FileId, Sources, Span};

use crate::Message;
use crate::clang_report::{Report, SEVERITIES};
use crate::unclaimed::Unclaimed;

/// After this many malformed directives no more are read, since each can take a search to the end of its comment.
const MOST_MISTAKES: usize = 100;

/// A file, of which `None` is the test's own, and a line.
type Place = (Option<String>, u32);

enum Location {
    Line(Place),
    AnyLineOf(Option<String>),
    Anywhere,
    Marker(String),
}

struct Directive {
    written_at: Place,
    location: Location,
    /// As it was written, such as `expected-error-re`.
    name: String,
    severity: &'static str,
    text: String,
    /// For a `-re` directive.
    template: Option<Template>,
    counts: (usize, usize),
}

/// What is wrong with a directive, in clang's words.
#[derive(Debug, thiserror::Error)]
enum Mistake {
    #[error("'{0}' directive cannot follow other expected directives")]
    LateNoDiagnostics(String),
    #[error("expected directive cannot follow '{0}' directive")]
    AfterNoDiagnostics(String),
    #[error("missing or invalid line number following '@' in expected {0}")]
    Location(Form),
    #[error("invalid range following '-' in expected {0}")]
    Range(Form),
    #[error("cannot find start ('{{{{') of expected {0}")]
    NoStart(Form),
    #[error("cannot find end ('{1}') of expected {0}")]
    NoEnd(Form, String),
    #[error("cannot find start of regex ('{{{{') in {0}")]
    NoRegex(String),
    #[error("invalid expected regex: {0}")]
    Regex(&'static str),
    #[error("use of undefined marker '#{0}'")]
    UndefinedMarker(String),
    #[error("reference to marker '#{0}' is ambiguous")]
    AmbiguousMarker(String),
}

/// How a directive's text is read.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    Plain,
    Regex,
}

impl fmt::Display for Form {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(if *self == Form::Regex { "regex" } else { "string" })
    }
}

/// What the comments of one compilation expect.
pub struct Expectations<'a> {
    sources: &'a Sources,
    main: FileId,
    prefixes: &'a [String],
    directives: Vec<Directive>,
    /// Each `#name`, with all the places where it stands.
    markers: BTreeMap<String, Vec<Place>>,
    no_diagnostics: Option<String>,
    mistakes: Vec<(Place, Mistake)>,
}

fn is_word_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '-' || character == '_'
}

fn take_while<'t>(text: &mut &'t str, accept: impl Fn(char) -> bool) -> &'t str {
    let (taken, rest) = text.split_at(text.find(|character| !accept(character)).unwrap_or(text.len()));
    *text = rest;
    taken
}

fn eat(text: &mut &str, start: &str) -> bool {
    text.strip_prefix(start).map(|rest| *text = rest).is_some()
}

fn number(text: &mut &str) -> Option<u32> {
    take_while(text, |digit| digit.is_ascii_digit()).parse().ok()
}

impl<'a> Expectations<'a> {
    pub fn read(sources: &'a Sources, main: FileId, comments: &[Span], prefixes: &'a [String]) -> Self {
        let (directives, markers, mistakes) = Default::default();
        let mut this = Expectations { sources, main, prefixes, directives, markers, no_diagnostics: None, mistakes };
        for &span in comments {
            let written = String::from_utf8_lossy(&sources[span.file].bytes[span.start as usize..span.end as usize]);
            if written.contains('#') || prefixes.iter().any(|prefix| written.contains(prefix)) {
                this.read_comment(&written.replace("\\\r\n", "").replace("\\\n", ""), this.place(span));
            }
        }
        this
    }

    /// The file and line of `span`, as a [`Message`] has them.
    pub fn place(&self, span: Span) -> Place {
        let file = &self.sources[span.file];
        ((span.file != self.main).then(|| file.path.display().to_string()), file.position(span.start).0)
    }

    fn read_comment(&mut self, mut text: &str, mut place: Place) {
        while !text.is_empty() && self.mistakes.len() < MOST_MISTAKES {
            let gap = take_while(&mut text, |character| !is_word_character(character));
            let word = take_while(&mut text, is_word_character);
            place.1 += gap.matches('\n').count() as u32;
            let (before, is_marker) = gap.strip_suffix('#').map_or((gap, false), |before| (before, true));
            if !before.ends_with(|last: char| last.is_whitespace() || last == '/' || last == '*') {
                continue;
            } else if is_marker {
                self.markers.entry(word.to_owned()).or_default().push(place.clone());
                continue;
            }
            let start = text;
            if let Err(mistake) = self.read_directive(word, &mut text, &place) {
                self.mistakes.push((place.clone(), mistake));
            }
            place.1 += start[..start.len() - text.len()].matches('\n').count() as u32;
        }
    }

    /// `PREFIX-SEVERITY[-re][@LOCATION] [COUNT] {{TEXT}}`, if `word` starts one.
    fn read_directive(&mut self, word: &str, rest: &mut &str, place: &Place) -> Result<(), Mistake> {
        let is_ours = |prefix: &str| self.prefixes.iter().any(|known| known == prefix);
        if word.strip_suffix("-no-diagnostics").is_some_and(is_ours) {
            self.no_diagnostics = Some(word.to_owned());
            return self.directives.is_empty().then_some(()).ok_or_else(|| Mistake::LateNoDiagnostics(word.into()));
        }
        let (name, form) = word.strip_suffix("-re").map_or((word, Form::Plain), |name| (name, Form::Regex));
        let kind = name.rsplit_once('-').filter(|(prefix, _)| is_ours(prefix)).map(|(_, kind)| kind);
        let Some(severity) = SEVERITIES.into_iter().find(|&severity| kind == Some(severity)) else { return Ok(()) };
        if let Some(earlier) = &self.no_diagnostics {
            return Err(Mistake::AfterNoDiagnostics(earlier.clone()));
        }
        let location = match eat(rest, "@") {
            true => self.read_location(rest, place).ok_or(Mistake::Location(form))?,
            false => Location::Line(place.clone()),
        };
        let counts = read_counts(rest).ok_or(Mistake::Range(form))?;
        let text = read_text(rest, form)?.replace("\\n", "\n");
        let template = match form {
            Form::Plain => None,
            Form::Regex if !text.contains("{{") => return Err(Mistake::NoRegex(text)),
            Form::Regex => Some(Template::parse(&text).map_err(Mistake::Regex)?),
        };
        self.directives.push(Directive {
            written_at: place.clone(),
            location,
            name: word.into(),
            severity,
            text,
            template,
            counts,
        });
        Ok(())
    }

    /// `+N`, `-N`, `N`, `*`, `#marker`, `FILE:N`, `FILE:*` or `*:*`
    fn read_location(&self, rest: &mut &str, (file, line): &Place) -> Option<Location> {
        let line = match rest.chars().next()? {
            _ if eat(rest, "*:*") => return Some(Location::Anywhere),
            _ if eat(rest, "*") => return Some(Location::AnyLineOf(file.clone())),
            _ if eat(rest, "#") => return Some(Location::Marker(take_while(rest, is_word_character).to_owned())),
            _ if eat(rest, "+") => line.checked_add(number(rest)?)?,
            _ if eat(rest, "-") => line.checked_sub(number(rest)?)?,
            '0'..='9' => number(rest)?,
            _ => {
                let name = take_while(rest, |character| character != ':' && !character.is_whitespace());
                let other = (!self.sources[self.main].path.ends_with(name)).then(|| name.to_owned());
                return if eat(rest, ":*") {
                    Some(Location::AnyLineOf(other))
                } else {
                    eat(rest, ":").then(|| number(rest)).flatten().map(|line| Location::Line((other, line)))
                };
            }
        };
        (line > 0).then(|| Location::Line((file.clone(), line)))
    }

    /// Pairs the directives off with `actual`, in order. Severities in `ignored` may be left over.
    /// A mistake in a directive counts as an unexpected error.
    pub fn compare(mut self, actual: Vec<Message>, ignored: &[String]) -> Report {
        let (actual, text) = Unclaimed::arrange(actual);
        let mut unclaimed = Unclaimed::new(actual, &text);
        // Equal directives carry on from where the last of them stopped.
        let mut progress = HashMap::new();
        let (mut missing, mut names) = (Vec::new(), Vec::new());
        for directive in &self.directives {
            let (file, line) = match &directive.location {
                Location::Line((file, line)) => (Some(file), Some(*line)),
                Location::AnyLineOf(file) => (Some(file), None),
                Location::Anywhere => (None, None),
                Location::Marker(name) => match marked(&self.markers, name) {
                    Ok((file, line)) => (Some(file), Some(*line)),
                    Err(mistake) => {
                        self.mistakes.push((directive.written_at.clone(), mistake));
                        continue;
                    }
                },
            };
            let is_in_file = |message: &Message| match (file, &message.file) {
                (Some(Some(name)), Some(path)) => std::path::Path::new(path.trim_matches(['<', '>'])).ends_with(name),
                (file, own) => file.is_none_or(|file| file == own),
            };
            let kind = (file, line, directive.severity, &directive.text, directive.template.is_some());
            let candidates = progress.entry(kind).or_insert_with(|| unclaimed.on_line(line));
            let literal = match &directive.template {
                Some(template) => unclaimed.rarest(template.literals()),
                None => directive.text.as_bytes(),
            };
            let accepts = |message: &Message| is_in_file(message) && directive.accepts(message);
            let shortfall =
                directive.counts.0.saturating_sub(unclaimed.claim(candidates, literal, directive.counts.1, accepts));
            let (file, line) =
                (file.unwrap_or(&directive.written_at.0).clone(), line.unwrap_or(directive.written_at.1));
            let message = Message { file, line, severity: directive.severity.into(), text: directive.text.clone() };
            let written_on = directive.written_at.0.is_none().then_some(directive.written_at.1);
            missing.extend(std::iter::repeat_n((message, written_on), shortfall.min(100)));
            names.resize(missing.len(), directive.name.clone());
        }
        let lacks_directives = self.directives.is_empty() && self.no_diagnostics.is_none();
        let mistakes = self.mistakes.into_iter().map(|((file, line), mistake)| Message {
            file,
            line,
            severity: "error".into(),
            text: mistake.to_string(),
        });
        let unexpected = unclaimed.into_messages().filter(|message| !ignored.contains(&message.severity));
        Report { missing, names, unexpected: mistakes.chain(unexpected).collect(), lacks_directives }
    }
}

impl Directive {
    fn accepts(&self, message: &Message) -> bool {
        message.severity == self.severity
            && self
                .template
                .as_ref()
                .map_or_else(|| message.text.contains(&self.text), |template| template.is_found_in(&message.text))
    }
}

/// The one place where `#name` stands.
fn marked<'m>(markers: &'m BTreeMap<String, Vec<Place>>, name: &str) -> Result<&'m Place, Mistake> {
    match markers.get(name).map(Vec::as_slice) {
        Some([place]) => Ok(place),
        Some(_) => Err(Mistake::AmbiguousMarker(name.into())),
        None => Err(Mistake::UndefinedMarker(name.into())),
    }
}

/// Nothing, `N`, `N+`, `N-M` or `+`: the least and the most.
fn read_counts(rest: &mut &str) -> Option<(usize, usize)> {
    *rest = rest.trim_start();
    let least = number(rest).unwrap_or(1) as usize;
    let most = if eat(rest, "+") {
        usize::MAX
    } else if eat(rest, "-") {
        number(rest)? as usize
    } else {
        least
    };
    (least <= most).then_some((least, most))
}

/// The text between double braces, which may nest. Plain text may have more braces around it.
fn read_text<'t>(rest: &mut &'t str, form: Form) -> Result<&'t str, Mistake> {
    let text = rest.trim_start();
    let width =
        text.bytes().take_while(|&byte| byte == b'{').count().min(if form == Form::Regex { 2 } else { usize::MAX });
    if width < 2 {
        return Err(Mistake::NoStart(form));
    }
    let (opener, closer) = ("{".repeat(width), "}".repeat(width));
    let (mut at, mut depth) = (width, 1);
    while depth > 0 {
        at += match &text.as_bytes()[at..] {
            [] => return Err(Mistake::NoEnd(form, closer)),
            next if next.starts_with(opener.as_bytes()) || next.starts_with(closer.as_bytes()) => {
                depth += if next[0] == b'{' { 1 } else { -1 };
                width
            }
            _ => 1,
        };
    }
    *rest = &text[at..];
    Ok(&text[width..at - width])
}
