//! flang's tests of what a compiler knows: its module files, its symbols and its folded constants.

pub mod folding;
pub mod module_files;
pub mod symbols;

use similar::{Algorithm, DiffTag};

/// What is wrong, each with its line in the test if it has one.
pub type Problems = Vec<(Option<u32>, String)>;

/// A line of a test, with its number and without its ending.
type Line = (u32, String);

fn numbered(source: &[u8]) -> Vec<Line> {
    (1..).zip(String::from_utf8_lossy(fastlit_source::split_mark(source).1).lines().map(String::from)).collect()
}

fn without_blanks(line: &str) -> String {
    line.replace([' ', '\t'], "")
}

/// Each run of lines that differs by more than blanks, at its place in the test. `start` is the line before `expected`.
pub fn line_differences(what: &str, start: u32, expected: &[Line], actual: &[&str]) -> Problems {
    let old: Vec<_> = expected.iter().map(|(_, text)| without_blanks(text)).collect();
    let new: Vec<_> = actual.iter().map(|text| without_blanks(text)).collect();
    let changes = similar::capture_diff_slices(Algorithm::Myers, &old, &new);
    let describe = |(_, old, new): (DiffTag, std::ops::Range<usize>, std::ops::Range<usize>)| {
        let line = expected.get(old.start).or(expected.last()).map_or(start, |(number, _)| *number);
        let missing = expected[old].iter().map(|(_, text)| format!("\n  - {}", text.trim()));
        let unexpected = actual[new].iter().map(|text| format!("\n  + {}", text.trim()));
        (Some(line), format!("{what} (- expected, + actual){}", missing.chain(unexpected).collect::<String>()))
    };
    changes
        .iter()
        .map(|change| change.as_tag_tuple())
        .filter(|(tag, ..)| *tag != DiffTag::Equal)
        .map(describe)
        .collect()
}

/// A test with some lines replaced. `edit` is given each line's number, and then the one past the last. It says what
/// goes before that line, and whether the line stays. No other byte changes.
fn edited(source: &[u8], mut edit: impl FnMut(u32) -> (Vec<String>, bool)) -> Vec<u8> {
    let (mark, text) = fastlit_source::split_mark(source);
    let lines = || text.split_inclusive(|&byte| byte == b'\n');
    let ending = if lines().next().is_some_and(|first| first.ends_with(b"\r\n")) { "\r\n" } else { "\n" };
    let mut out = mark.to_vec();
    for (number, line) in (1..).zip(lines().chain([&[][..]])) {
        let (added, stays) = edit(number);
        if !added.is_empty() && out.len() > mark.len() && !out.ends_with(b"\n") {
            out.extend(ending.bytes());
        }
        added.iter().for_each(|text| out.extend(text.bytes().chain(ending.bytes())));
        out.extend_from_slice(if stays { line } else { &[] });
    }
    out
}
