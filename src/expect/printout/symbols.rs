//! `test_symbols.py`: a test with its `!DEF:` and `!REF:` lines is what the compiler prints back.

use std::collections::HashMap;

use super::{Line, Problems, edited, line_differences, numbered, without_blanks};

fn is_note(line: &str) -> bool {
    ["!DEF:", "!REF:"].iter().any(|start| line.trim_start().starts_with(start))
}

/// The lines that are not empty once plain comments are taken out.
fn program(source: &[u8]) -> Vec<Line> {
    let is_kept = |rest: &str| {
        ["!def:", "!ref:", "!$omp", "!$acc"]
            .iter()
            .any(|it| rest.get(..5).is_some_and(|start| start.eq_ignore_ascii_case(it)))
    };
    let mut lines = numbered(source);
    for (_, text) in &mut lines {
        text.truncate(
            text.match_indices('!').map(|(at, _)| at).find(|&at| !is_kept(&text[at..])).unwrap_or(text.len()),
        );
    }
    lines.retain(|(_, text)| !text.trim().is_empty());
    lines
}

/// What the compiler is given on its standard input.
pub fn input(source: &[u8]) -> String {
    program(source).into_iter().map(|(_, text)| text + "\n").collect()
}

pub fn problems(source: &[u8], printed: &str) -> Problems {
    line_differences("the symbols differ", 1, &program(source), &printed.lines().collect::<Vec<_>>())
}

/// Puts the compiler's notes before each statement, and its spelling in place of one that differs. `None` if it prints
/// another number of statements, as it does for continuation lines.
pub fn updated(source: &[u8], printed: &str) -> Option<Vec<u8>> {
    let (lines, printed) = (program(source), printed.lines().collect::<Vec<_>>());
    let old: Vec<_> = lines.split_inclusive(|(_, text)| !is_note(text)).collect();
    let new: Vec<_> = printed.split_inclusive(|text| !is_note(text)).collect();
    let statements = old.iter().filter(|group| !is_note(&group[group.len() - 1].1)).count();
    (statements == new.len()).then_some(())?;
    let mut edits = HashMap::new();
    for (index, old) in old.into_iter().enumerate() {
        let new = new.get(index).copied().unwrap_or_default();
        if !old.iter().map(|(_, text)| without_blanks(text)).eq(new.iter().map(|text| without_blanks(text))) {
            edits.extend(old.iter().map(|(number, _)| (*number, (Vec::new(), false))));
            let (number, statement) = &old[old.len() - 1];
            let stays = new.last().is_some_and(|last| without_blanks(last) == without_blanks(statement));
            let indent = &statement[..statement.len() - statement.trim_start().len()];
            let added =
                new[..new.len() - usize::from(stays)].iter().map(|text| format!("{indent}{}", text.trim_start()));
            edits.insert(*number, (added.collect(), stays));
        }
    }
    Some(edited(source, |number| edits.remove(&number).unwrap_or((Vec::new(), true))))
}
