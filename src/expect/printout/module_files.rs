//! `test_modfile.py`: each `!Expect: NAME.mod` block is the text of that file.

use std::collections::BTreeMap;

use super::{Line, Problems, edited, line_differences, numbered};

/// The text of each file in a folder, by name.
pub type Files = BTreeMap<String, String>;

struct Block {
    name: String,
    heading: u32,
    /// Less each line's `!`.
    lines: Vec<Line>,
}

fn blocks(source: &[u8]) -> Vec<Block> {
    let (mut all, mut is_open) = (Vec::<Block>::new(), false);
    for (number, text) in numbered(source) {
        if let Some(name) = text.strip_prefix("!Expect: ") {
            all.push(Block { name: name.trim().to_owned(), heading: number, lines: Vec::new() });
            is_open = true;
        } else if let Some(block) = all.last_mut().filter(|_| is_open && !text.is_empty()) {
            block.lines.push((number, text.trim_start().strip_prefix('!').unwrap_or(&text).to_owned()));
        } else {
            is_open = false;
        }
    }
    all
}

/// The lines of a module file, but for those with checksums.
pub fn body(text: &str) -> Vec<&str> {
    text.lines().filter(|line| !line.contains("!mod$") && !line.contains("!need$")).collect()
}

/// `before` and `after` are the folder as it was around the compilation of `source`.
pub fn problems(source: &[u8], before: &Files, after: &Files) -> Problems {
    let (blocks, mut problems) = (blocks(source), Vec::new());
    for Block { name, heading, lines } in &blocks {
        match after.get(name) {
            Some(text) => problems.extend(line_differences(&format!("{name} differs"), *heading, lines, &body(text))),
            None => problems.push((Some(*heading), format!("{name} was not written"))),
        }
    }
    let extra = after.keys().filter(|&name| !before.contains_key(name) && !blocks.iter().any(|it| it.name == *name));
    problems.extend(extra.map(|name| (None, format!("{name} was written, and no `!Expect:` block names it"))));
    problems
}

/// A block that is right keeps its layout, and one for a new file goes at the end.
pub fn updated(source: &[u8], before: &Files, after: &Files) -> Vec<u8> {
    let (blocks, end) = (blocks(source), numbered(source).len() as u32 + 1);
    let is_right =
        |it: &Block| after.get(&it.name).is_some_and(|text| line_differences("", 0, &it.lines, &body(text)).is_empty());
    let wrong: Vec<_> = blocks.iter().filter(|it| !is_right(it)).collect();
    let block = |name: &String| {
        let lines = after.get(name).map(|text| body(text).into_iter().map(|line| format!("!{line}")));
        lines.map(|lines| [format!("!Expect: {name}")].into_iter().chain(lines).collect::<Vec<_>>()).unwrap_or_default()
    };
    edited(source, |number| {
        match wrong.iter().find(|it| (it.heading..=it.heading + it.lines.len() as u32).contains(&number)) {
            Some(old) => (if number == old.heading { block(&old.name) } else { Vec::new() }, false),
            None if number == end => {
                let new = after
                    .keys()
                    .filter(|&name| !before.contains_key(name) && !blocks.iter().any(|it| it.name == *name));
                (new.flat_map(|name| [String::new()].into_iter().chain(block(name))).collect(), true)
            }
            None => (Vec::new(), true),
        }
    })
}
