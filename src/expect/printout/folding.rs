//! `test_folding.py`: no constant named `test…` is false, and the messages are the `!WARN:` lines.

use super::{Line, Problems, edited, line_differences, numbered};
use crate::test_errors::printed::own_lines;

/// Each with its own line, and the line that it belongs to.
fn annotations(source: &[u8]) -> Vec<(Line, u32)> {
    let (mut all, mut waiting) = (Vec::new(), Vec::new());
    for (number, text) in numbered(source) {
        match text.split_once("!WARN:") {
            Some((_, message)) => waiting.push((number, message.trim().to_owned())),
            None => all.extend(waiting.drain(..).map(|line| (line, number))),
        }
    }
    all.extend(waiting.into_iter().map(|line| (line, u32::MAX)));
    all
}

/// The line and the text of each message, notes too.
fn messages(stderr: &str) -> Vec<Line> {
    let at = |rest: &str| {
        let (line, rest) = rest.split_once(':')?;
        let (column, text) = rest.split_once(": ")?;
        column.parse::<u32>().ok().and(Some((line.parse().ok()?, text.trim().to_owned())))
    };
    own_lines(stderr).filter_map(|line| line.match_indices(':').find_map(|(colon, _)| at(&line[colon + 1..]))).collect()
}

/// Unless `exact`, a constant that did not fold passes, and so does a test with nothing to check.
pub fn problems(source: &[u8], symbols: &str, stderr: &str, exact: bool) -> Problems {
    let expected: Vec<_> =
        annotations(source).into_iter().map(|((own, text), line)| (own, format!("line {line}: {text}"))).collect();
    let actual: Vec<_> = messages(stderr).into_iter().map(|(line, text)| format!("line {line}: {text}")).collect();
    let mut problems =
        line_differences("the messages differ", 1, &expected, &actual.iter().map(String::as_str).collect::<Vec<_>>());
    let tests = symbols.lines().filter_map(|line| {
        let (name, rest) = line.trim_start().split_once(", PARAMETER").filter(|(name, _)| name.starts_with("test"))?;
        Some((name, rest.contains("type: LOGICAL"), rest.split_once("init:").map_or("", |(_, value)| value)))
    });
    let mut count = 0;
    for (name, is_logical, value) in tests {
        count += 1;
        let is_false = if exact {
            value.contains(".false._")
        } else {
            value.strip_suffix(|_| true).is_some_and(|it| it.ends_with(".false._"))
        };
        let is_folded = value.starts_with(".true._") || value.contains("::.true._");
        if is_false || (exact && is_logical && !is_folded) {
            let line = numbered(source).into_iter().find(|(_, text)| {
                text.to_lowercase().split(|it: char| !it.is_alphanumeric() && it != '_').any(|word| word == name)
            });
            problems.push((
                line.map(|(number, _)| number),
                format!("'{name}' {}", if is_false { "is false" } else { "did not fold" }),
            ));
        }
    }
    if exact && count == 0 && expected.is_empty() {
        problems.push((None, "there is nothing to check: no constant named `test…`, and no `!WARN:` line".into()));
    }
    problems
}

/// Only the `!WARN:` lines change. A false constant stays a failure.
pub fn updated(source: &[u8], stderr: &str) -> Vec<u8> {
    let (old, new, lines) = (annotations(source), messages(stderr), numbered(source));
    let is_right = |line| {
        old.iter().filter(|it| it.1 == line).map(|it| &it.0.1).eq(new.iter().filter(|it| it.0 == line).map(|it| &it.1))
    };
    edited(source, |number| match old.iter().find(|((own, _), _)| *own == number) {
        Some((_, line)) => (Vec::new(), is_right(*line)),
        None => {
            let text = lines.get(number as usize - 1).map_or("", |(_, text)| text);
            let indent = &text[..text.len() - text.trim_start().len()];
            let added = new.iter().filter(|(line, _)| *line == number && !is_right(number));
            (added.map(|(_, message)| format!("{indent}!WARN: {message}")).collect(), true)
        }
    })
}
