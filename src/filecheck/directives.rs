//! Finds the directives in a check file.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use bstr::ByteSlice;
use memchr::memmem::Finder;

use crate::Haystack;
use crate::messages::{Parsed, fail};
use crate::options::{Options, is_prefix_byte};
use crate::pattern::{Pattern, Patterns};
use crate::variables::{trim_end, trim_start};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Plain,
    Next,
    Same,
    Not,
    Dag,
    Label,
    Empty,
    /// The end of the input, which trailing `-NOT`s and `-DAG`s come before.
    End,
}

const SUFFIXES: [(&str, Kind); 6] = [
    ("NEXT", Kind::Next),
    ("SAME", Kind::Same),
    ("NOT", Kind::Not),
    ("DAG", Kind::Dag),
    ("LABEL", Kind::Label),
    ("EMPTY", Kind::Empty),
];

#[derive(Clone)]
pub struct Directive<'a> {
    pub kind: Kind,
    pub is_literal: bool,
    pub count: u32,
    pub prefix: &'a [u8],
    /// The pattern as written.
    pub text: &'a [u8],
    /// Nothing for `--implicit-check-not`.
    pub line: Option<usize>,
    pub pattern: Pattern,
}

impl Kind {
    pub fn suffix(self) -> Option<&'static str> {
        SUFFIXES.iter().find(|known| known.1 == self).map(|known| known.0)
    }
}

impl<'a> Directive<'a> {
    pub fn new(kind: Kind, prefix: &'a [u8], text: &'a [u8], line: Option<usize>) -> Self {
        Directive { kind, is_literal: false, count: 1, prefix, text, line, pattern: Pattern::default() }
    }

    /// Its name in messages, such as `CHECK-NEXT`.
    pub fn describe(&self) -> String {
        let suffix = self.kind.suffix().or((self.count > 1).then_some("COUNT")).map(|suffix| format!("-{suffix}"));
        match self.kind {
            Kind::End => "implicit EOF".into(),
            _ => format!(
                "{}{}{}",
                self.prefix.as_bstr(),
                suffix.unwrap_or_default(),
                if self.is_literal { "{LITERAL}" } else { "" }
            ),
        }
    }

    pub fn parse_pattern(&mut self, patterns: &mut Patterns<'a>, options: &Options) -> Parsed<'a, ()> {
        let text = if options.keeps_pattern_blanks() { self.text } else { trim_end(self.text) };
        let prefix = self.prefix.as_bstr();
        self.pattern = match (self.kind == Kind::Empty, text.is_empty()) {
            (true, true) => patterns.empty_line()?,
            (true, false) => {
                return fail(text, format!("found non-empty check string for empty check with prefix '{prefix}:'"));
            }
            (false, true) => return fail(text, format!("found empty check string with prefix '{prefix}:'")),
            (false, false) if self.is_literal => patterns.fixed(text),
            (false, false) => patterns.parse(text, self.line, options.full_lines && self.kind != Kind::Not, options)?,
        };
        Ok(())
    }
}

struct Prefix<'a> {
    text: &'a [u8],
    is_comment: bool,
    finder: Finder<'a>,
    used: bool,
}

pub struct CheckFile<'a> {
    /// The last is always the [`Kind::End`].
    pub directives: Vec<Directive<'a>>,
    pub unused_prefixes: Vec<&'a [u8]>,
}

pub fn read<'a>(text: &'a [u8], patterns: &mut Patterns<'a>, options: &Options<'a>) -> Parsed<'a, CheckFile<'a>> {
    let mut prefixes = longest_first(options);
    let haystack = Haystack::new(text);
    // For each prefix, its first occurrence at or after the place that the reader had reached when it last looked.
    let occurrence =
        |prefix: &Prefix, index, from| Some(Reverse((haystack.find(&prefix.finder, from..text.len())?, index)));
    let mut upcoming: BinaryHeap<_> =
        prefixes.iter().enumerate().filter_map(|(index, prefix)| occurrence(prefix, index, 0)).collect();
    let (mut directives, mut has_positive) = (Vec::new(), false);
    let (mut at, mut line) = (0, 1);
    while let Some(&Reverse((start, index))) = upcoming.peek() {
        let prefix = &mut prefixes[index];
        if start < at {
            upcoming.pop();
            upcoming.extend(occurrence(prefix, index, at));
            continue;
        }
        line += text[at..start].iter().filter(|&&byte| byte == b'\n').count();
        let after = &text[start + prefix.text.len()..];
        let mut directive = Directive::new(Kind::Plain, prefix.text, after, Some(line));
        let rest = match text[..start].last() {
            Some(&before) if is_prefix_byte(before) => None,
            _ if prefix.is_comment => after.strip_prefix(b":"),
            _ => parse_suffix(&text[start..], &mut directive)?,
        };
        let Some(rest) = rest else {
            at = text.len() - after.len() + after.iter().take_while(|&&byte| is_prefix_byte(byte)).count();
            continue;
        };
        let rest = if options.keeps_pattern_blanks() { rest } else { trim_start(rest) };
        directive.text = &rest[..memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())];
        at = text.len() - rest.len() + directive.text.len();
        prefix.used = true;
        if prefix.is_comment {
            continue;
        }
        directive.parse_pattern(patterns, options)?;
        if let Some(problem) = misuse(&directive, prefix.text, patterns, has_positive) {
            return fail(&text[start..], problem);
        }
        has_positive |= !matches!(directive.kind, Kind::Not | Kind::Dag);
        directives.push(directive);
    }
    directives.push(Directive::new(Kind::End, options.check_prefixes[0], &text[at..at], Some(line + 1)));
    Ok(CheckFile {
        directives,
        unused_prefixes: prefixes.iter().filter(|prefix| !prefix.used).map(|prefix| prefix.text).collect(),
    })
}

/// Why a directive cannot stand where it does. `has_positive` says that an earlier one matches something in order.
fn misuse(directive: &Directive, prefix: &[u8], patterns: &Patterns, has_positive: bool) -> Option<String> {
    let name = prefix.as_bstr();
    match directive.kind {
        Kind::Label if patterns.has_variables(&directive.pattern) => {
            Some(format!("found '{name}-LABEL:' with variable definition or use"))
        }
        Kind::Next | Kind::Same | Kind::Empty if !has_positive => {
            Some(format!("found '{name}-{}' without previous '{name}: line", directive.kind.suffix()?))
        }
        _ => None,
    }
}

fn longest_first<'a>(options: &Options<'a>) -> Vec<Prefix<'a>> {
    let prefix = |is_comment| {
        move |&name: &&'a [u8]| Prefix { text: name, is_comment, finder: Finder::new(name), used: is_comment }
    };
    let checks = options.check_prefixes.iter().map(prefix(false));
    let mut prefixes: Vec<_> = checks.chain(options.comment_prefixes.iter().map(prefix(true))).collect();
    prefixes.sort_by_key(|prefix| Reverse(prefix.text.len()));
    prefixes
}

/// Reads what follows the prefix that `text` starts with, up to the colon. Gives what follows that, if it is a directive.
fn parse_suffix<'a>(text: &'a [u8], directive: &mut Directive<'a>) -> Parsed<'a, Option<&'a [u8]>> {
    let after = &text[directive.prefix.len()..];
    let outcome = match after {
        [b'-' | b'_', suffix @ ..] => parse_named_suffix(suffix, directive),
        _ => Ok(parse_modifiers(after, directive)),
    };
    let end = match &outcome {
        Ok(Some(rest)) => rest,
        Err(error) => error.place,
        Ok(None) => return outcome,
    };
    if after.starts_with(b"_") {
        return fail(text, format!("misspelled directive '{}'", text[..text.len() - end.len()].as_bstr()));
    }
    outcome
}

fn parse_named_suffix<'a>(suffix: &'a [u8], directive: &mut Directive<'a>) -> Parsed<'a, Option<&'a [u8]>> {
    let prefix = directive.prefix.as_bstr();
    if let Some(digits) = suffix.strip_prefix(b"COUNT-") {
        let sign = usize::from(digits.starts_with(b"-"));
        let (number, rest) =
            digits.split_at(sign + digits[sign..].iter().take_while(|byte| byte.is_ascii_digit()).count());
        match number.to_str_lossy().parse::<i64>() {
            Ok(count @ 1..=0x7fff_ffff) if matches!(rest, [b':' | b'{', ..]) => directive.count = count as u32,
            parsed => {
                let place = if parsed.is_ok() { rest } else { digits };
                return fail(place, format!("invalid count in -COUNT specification on prefix '{prefix}'"));
            }
        }
        return Ok(parse_modifiers(rest, directive));
    }
    let named =
        |text: &'a [u8]| SUFFIXES.iter().find_map(|(name, kind)| Some((*kind, text.strip_prefix(name.as_bytes())?)));
    let Some((kind, rest)) = named(suffix) else { return Ok(None) };
    if let Some((second, [b':', ..])) = rest.strip_prefix(b"-").and_then(named)
        && (kind == Kind::Not) != (second == Kind::Not)
        && ![kind, second].contains(&Kind::Label)
    {
        return fail(suffix, format!("unsupported -NOT combo on prefix '{prefix}'"));
    }
    directive.kind = kind;
    Ok(parse_modifiers(rest, directive))
}

/// `:` or `{LITERAL, …}:`
fn parse_modifiers<'a>(text: &'a [u8], directive: &mut Directive) -> Option<&'a [u8]> {
    let Some(mut rest) = text.strip_prefix(b"{") else { return text.strip_prefix(b":") };
    directive.is_literal = true;
    loop {
        rest = trim_start(trim_start(rest).strip_prefix(b"LITERAL")?);
        match rest.strip_prefix(b",") {
            Some(more) => rest = more,
            None => return rest.strip_prefix(b"}:"),
        }
    }
}
