//! One substitution. A lit suite's is a Python regular expression, which is compiled only when a line may match it.

use super::ScriptError;
use fancy_regex::{Captures, Expr, Regex};
use std::sync::OnceLock;

#[derive(Debug)]
pub struct Substitution {
    pub pattern: String,
    pub value: String,
    kind: Kind,
}

#[derive(Debug)]
enum Kind {
    /// Plain text, which does not match where a longer name goes on. With no leading `%`, it must be a whole word.
    Word,
    Regex {
        needle: OnceLock<Needle>,
        compiled: OnceLock<Result<Regex, ScriptError>>,
    },
}

/// Text that every match contains.
#[derive(Debug)]
struct Needle {
    text: String,
    is_whole_pattern: bool,
}

fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

impl Substitution {
    pub(crate) fn word(word: &str, value: &str) -> Self {
        Substitution { pattern: word.into(), value: value.into(), kind: Kind::Word }
    }

    /// As for Python's `re.sub`.
    pub(crate) fn regex(pattern: String, value: String) -> Self {
        Substitution { pattern, value, kind: Kind::Regex { needle: OnceLock::new(), compiled: OnceLock::new() } }
    }

    /// The line with every match replaced, if it has any.
    pub(crate) fn apply(&self, line: &str) -> Result<Option<String>, ScriptError> {
        let Kind::Regex { needle, compiled } = &self.kind else { return Ok(self.replace_word(line)) };
        let needle = needle.get_or_init(|| Needle::of(&self.pattern));
        if !line.contains(&needle.text) {
            return Ok(None);
        } else if needle.is_whole_pattern && !self.value.contains('\\') {
            return Ok(Some(line.replace(&needle.text, &self.value)));
        }
        let failed = |error: &dyn ToString| ScriptError::InSubstitution {
            pattern: self.pattern.clone(),
            cause: error.to_string(),
        };
        let regex = compiled.get_or_init(|| Regex::new(&translate(&self.pattern)).map_err(|error| failed(&error)));
        let (mut replaced, mut copied) = (None::<String>, 0);
        for captures in regex.as_ref().map_err(Clone::clone)?.captures_iter(line) {
            let captures = captures.map_err(|error| failed(&error))?;
            let whole = captures.get(0).expect("a match has group 0");
            let replaced = replaced.get_or_insert_default();
            *replaced += &line[copied..whole.start()];
            fill(&self.value, &captures, replaced).map_err(|error| failed(&error))?;
            copied = whole.end();
        }
        Ok(replaced.map(|replaced| replaced + &line[copied..]))
    }

    fn replace_word(&self, line: &str) -> Option<String> {
        if !line.contains(&self.pattern) {
            return None;
        }
        let (mut replaced, mut copied) = (String::new(), 0);
        for (start, word) in line.match_indices(&self.pattern) {
            let end = start + word.len();
            let stands_alone = if word.starts_with(is_word_character) {
                let is_edge = |next: Option<char>| next.is_none_or(|it| it.is_whitespace() || "|&;<>'\"".contains(it));
                is_edge(line[..start].chars().next_back()) && is_edge(line[end..].chars().next())
            } else {
                !(word.ends_with(is_word_character) && line[end..].starts_with(is_word_character))
            };
            if stands_alone {
                replaced.extend([&line[copied..start], &self.value]);
                copied = end;
            }
        }
        (copied > 0).then(|| replaced + &line[copied..])
    }
}

impl Needle {
    fn of(pattern: &str) -> Needle {
        let parts = match Expr::parse_tree(&translate(pattern)).map(|tree| tree.expr) {
            Ok(Expr::Concat(parts)) => parts,
            Ok(part) => vec![part],
            Err(_) => Vec::new(),
        };
        let mut runs = vec![String::new()];
        for part in parts {
            match (part, runs.last_mut()) {
                (Expr::Literal { val, casei: false }, Some(run)) => *run += &val,
                _ => runs.push(String::new()),
            }
        }
        let is_whole_pattern = runs.len() == 1 && !runs[0].is_empty();
        Needle { text: runs.into_iter().max_by_key(String::len).unwrap_or_default(), is_whole_pattern }
    }
}

/// Respells what Python's syntax and ours read differently.
fn translate(pattern: &str) -> String {
    let (mut ours, mut in_class) = (String::new(), false);
    let mut characters = pattern.char_indices().peekable();
    while let Some((index, character)) = characters.next() {
        match character {
            '\\' => match characters.next().map(|(_, escaped)| escaped) {
                Some('Z') => ours += r"\z",
                Some(letter) if letter.is_ascii_alphanumeric() => ours.extend(['\\', letter]),
                Some(other) => ours += &format!(r"\x{{{:x}}}", u32::from(other)),
                None => ours.push('\\'),
            },
            '[' | '&' | '~' if in_class => ours.extend(['\\', character]),
            '[' => {
                in_class = true;
                ours.push('[');
                ours.extend(characters.next_if(|&(_, next)| next == '^').map(|(_, caret)| caret));
                ours.extend(characters.next_if(|&(_, next)| next == ']').map(|_| r"\]"));
            }
            // A brace that starts no count is an ordinary character, as in `%{name}`.
            '{' if !in_class => match pattern[index + 1..].split_once('}') {
                Some((count, _)) if !count.is_empty() && count.chars().all(|it| it.is_ascii_digit() || it == ',') => {
                    ours += if count.starts_with(',') { "{0" } else { "{" };
                }
                _ => ours += r"\{",
            },
            _ => {
                in_class &= character != ']';
                ours.push(character);
            }
        }
    }
    ours
}

/// Appends a replacement, with Python's escapes and group references.
fn fill(mut template: &str, captures: &Captures, out: &mut String) -> Result<(), ScriptError> {
    while let Some((before, after)) = template.split_once('\\') {
        *out += before;
        let digits = after.bytes().take(2).take_while(u8::is_ascii_digit).count();
        let named = after.strip_prefix("g<").and_then(|rest| rest.split_once('>'));
        if let Some((name, rest)) = named.or((digits > 0).then(|| after.split_at(digits))) {
            let group = match name.parse::<usize>() {
                Ok(number) if number >= captures.len() => return Err(ScriptError::NoSuchGroup(number)),
                Ok(number) => captures.get(number),
                Err(_) => captures.name(name),
            };
            out.extend(group.map(|group| group.as_str()));
            template = rest;
            continue;
        }
        let escaped = after.chars().next().ok_or(ScriptError::BadEscape(None))?;
        match "\\abfnrtv".find(escaped) {
            Some(index) => out.push(b"\\\x07\x08\x0c\n\r\t\x0b"[index].into()),
            None if escaped.is_ascii_alphabetic() => return Err(ScriptError::BadEscape(Some(escaped))),
            None => out.extend(['\\', escaped]),
        }
        template = &after[escaped.len_utf8()..];
    }
    *out += template;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_mean_what_they_do_in_python() {
        for (pattern, value, line, result) in [
            (r"(?<!(\.|-|\^|/|\<))\bopt\b(?!(-|\.))", "/b/opt", "opt llvm-opt <opt opt.", "/b/opt llvm-opt <opt opt."),
            (r"%\{a\}", r"x\\y\.", "%{a}", r"x\y\."),
            ("%{cc:(?P<n>[^}[]*)}", r"<\g<n>\1>", "%{cc:a} %{cc:b}", "<aa> <bb>"),
            ("a{2}b{,1}", "c", "aab a{2}", "c a{2}"),
            ("%x?y", "z", "%y", "z"),
            ("%a|%b", "z", "%b", "z"),
        ] {
            let substitution = Substitution::regex(pattern.into(), value.into());
            assert_eq!(substitution.apply(line), Ok(Some(result.into())), "{pattern}");
        }
    }
}
