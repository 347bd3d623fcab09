//! Finds `RUN:` and the other directives in a test file.

use super::{Commands, ScriptError};
use fastlit_shell::literal;
use memchr::memmem::Finder;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Keyword {
    Run,
    Define,
    Redefine,
    XFail,
    Requires,
    Unsupported,
    AllowRetries,
    End,
}

const KEYWORDS: [(Keyword, &str); 8] = [
    (Keyword::Run, "RUN:"),
    (Keyword::Define, "DEFINE:"),
    (Keyword::Redefine, "REDEFINE:"),
    (Keyword::XFail, "XFAIL:"),
    (Keyword::Requires, "REQUIRES:"),
    (Keyword::Unsupported, "UNSUPPORTED:"),
    (Keyword::AllowRetries, "ALLOW_RETRIES:"),
    (Keyword::End, "END."),
];

impl Keyword {
    pub fn spelling(self) -> &'static str {
        KEYWORDS[self as usize].1
    }
}

/// A `RUN:`, `DEFINE:` or `REDEFINE:`, with the lines that continue it.
#[derive(Debug, PartialEq)]
pub(crate) struct Step {
    pub keyword: Keyword,
    pub line: u32,
    pub text: String,
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Script {
    pub steps: Vec<Step>,
    pub xfails: Vec<String>,
    pub requires: Vec<String>,
    pub unsupported: Vec<String>,
    pub retries: Option<u32>,
}

impl Script {
    pub fn parse(source: &[u8]) -> Result<Script, ScriptError> {
        let mut script = Script::default();
        for (keyword, line, text) in directives(source) {
            let text = literal::decode(text);
            let text = text.trim_end();
            if text.contains('\r') {
                return Err(ScriptError::LoneCarriageReturn(line));
            }
            match keyword {
                Keyword::End if text.is_empty() => break,
                Keyword::End => {}
                Keyword::Run | Keyword::Define | Keyword::Redefine => script.add_step(keyword, line, text)?,
                Keyword::XFail => add_expressions(&mut script.xfails, text),
                Keyword::Requires => add_expressions(&mut script.requires, text),
                Keyword::Unsupported => add_expressions(&mut script.unsupported, text),
                Keyword::AllowRetries => {
                    let count = text.trim().parse().map_err(|_| ScriptError::RetriesNotNumber(line))?;
                    if script.retries.replace(count).is_some() {
                        return Err(ScriptError::RetriesTwice);
                    }
                }
            }
        }
        script.steps.last().map_or(Ok(()), Step::check_ended)?;
        let lists =
            [("XFAIL:", &script.xfails), ("REQUIRES:", &script.requires), ("UNSUPPORTED:", &script.unsupported)];
        match lists.iter().find(|(_, list)| list.last().is_some_and(|last| last.ends_with('\\'))) {
            Some((keyword, _)) => Err(ScriptError::UnterminatedList(keyword)),
            None => Ok(script),
        }
    }

    pub fn has_commands(&self) -> bool {
        self.steps.iter().any(|step| step.keyword == Keyword::Run)
    }

    /// The commands as plain text, with every step whose `%if` may have hidden a part.
    pub fn possible_commands(&self, expanded: Option<&Commands>) -> Vec<String> {
        let written =
            self.steps.iter().map(|step| &step.text).filter(|text| expanded.is_none() || text.contains("%if "));
        let lines = expanded.iter().flat_map(|commands| &commands.lines).map(|(_, line)| line);
        lines.chain(written).map(|line| literal::restore(line).display().to_string()).collect()
    }

    fn add_step(&mut self, keyword: Keyword, line: u32, text: &str) -> Result<(), ScriptError> {
        let text = with_line_numbers(text, line);
        match self.steps.last_mut().filter(|last| last.text.ends_with('\\')) {
            Some(last) if last.keyword != keyword => return last.check_ended(),
            Some(last) => {
                last.text.pop();
                if keyword == Keyword::Run {
                    last.text += &text;
                } else if text.is_empty() {
                    return Err(ScriptError::EmptyContinuation(line));
                } else {
                    last.text = format!("{} {}", last.text.trim_end(), text.trim_start());
                }
            }
            None => self.steps.push(Step { keyword, line, text }),
        }
        Ok(())
    }
}

impl Step {
    fn check_ended(&self) -> Result<(), ScriptError> {
        if !self.text.ends_with('\\') {
            return Ok(());
        }
        Err(ScriptError::UnterminatedStep { keyword: self.keyword.spelling(), line: self.line })
    }
}

/// The first keyword of each line that has one, with the line's number and the rest of its text.
fn directives(source: &[u8]) -> impl Iterator<Item = (Keyword, u32, &[u8])> {
    static FINDERS: LazyLock<[Finder; 8]> = LazyLock::new(|| KEYWORDS.map(|(_, spelling)| Finder::new(spelling)));
    let mut found = Vec::new();
    for (finder, (keyword, _)) in FINDERS.iter().zip(KEYWORDS) {
        // `RUN:` counts anywhere, as in fixed form's `CRUN:`. These others must not be the end of a longer word.
        let is_word = matches!(keyword, Keyword::End | Keyword::Requires | Keyword::Unsupported | Keyword::XFail);
        let in_word = |start: usize| source[..start].last().is_some_and(|&it| it.is_ascii_alphanumeric() || it == b'_');
        found.extend(finder.find_iter(source).filter(|&start| !(is_word && in_word(start))).map(|at| (at, keyword)));
    }
    found.sort_unstable();
    let (mut line, mut read) = (1, 0);
    found.into_iter().filter_map(move |(start, keyword)| {
        line += memchr::memchr_iter(b'\n', source.get(read..start)?).count() as u32;
        let text = start + keyword.spelling().len();
        read = memchr::memchr(b'\n', &source[text..]).map_or(source.len(), |length| text + length);
        Some((keyword, line, &source[text..read]))
    })
}

fn add_expressions(list: &mut Vec<String>, text: &str) {
    let mut parts = text.split(',').map(str::trim).filter(|part| !part.is_empty()).map(String::from);
    if let Some(last) = list.last_mut().filter(|last| last.ends_with('\\')) {
        last.pop();
        last.extend(parts.next());
    }
    list.extend(parts);
}

/// Replaces `%(line)`, `%(line+N)` and `%(line-N)`.
fn with_line_numbers(mut text: &str, line: u32) -> String {
    let mut replaced = String::new();
    while let Some((before, after)) = text.split_once("%(line") {
        let end = after.find(|character| !matches!(character, ' ' | '+' | '-' | '0'..='9')).unwrap_or(after.len());
        let offset = match after[..end].replace(' ', "") {
            offset if offset.starts_with(['+', '-']) => offset.parse::<i32>().ok(),
            _ => (end == 0).then_some(0),
        };
        replaced += before;
        match offset.zip(after[end..].strip_prefix(')')) {
            Some((offset, rest)) => {
                replaced += &(i64::from(line) + i64::from(offset)).to_string();
                text = rest;
            }
            None => {
                replaced += "%(line";
                text = after;
            }
        }
    }
    replaced + text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keywords_start_words_and_lines_continue() {
        let source = b"CRUN: a %(line + 2) \\\r\nthe BACKEND.\nPREREQUIRES: x\n! RUN: b RUN:\n! END.\nRUN: c";
        let steps = vec![Step { keyword: Keyword::Run, line: 1, text: " a 3  b RUN:".into() }];
        assert_eq!(Script::parse(source), Ok(Script { steps, ..Script::default() }));
    }
}
