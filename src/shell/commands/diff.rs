//! `diff`, with the options that lit's has.

use super::{is_long_option, read_operand, split_at_dashes};
use crate::Environment;
use fancy_regex::Regex;
use fastlit_tool::Invocation;
use similar::{Algorithm, DiffOp, DiffTag};
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::ops::Range;
use std::path::Path;
use std::time::{Duration, Instant};

#[derive(Default)]
struct Options {
    unified: bool,
    context: usize,
    recursive: bool,
    strip_trailing_cr: bool,
    /// What a run of blanks counts as, under `-b` or `-w`.
    blanks: Option<&'static [u8]>,
    ignored_lines: Option<Regex>,
}

pub fn diff(call: &mut Invocation, _: &Environment) -> io::Result<i32> {
    let (mut options, mut operands) = (Options { context: 3, ..Options::default() }, Vec::new());
    let (args, last_operands) = split_at_dashes(call.args);
    let mut args = args.iter();
    while let Some(word) = args.next() {
        match word.to_str().and_then(|word| word.strip_prefix('-')).filter(|flags| !flags.is_empty()) {
            None => operands.push(Path::new(word)),
            Some(_) if is_long_option(word.as_encoded_bytes(), "--strip-trailing-cr") => {
                options.strip_trailing_cr = true
            }
            Some(flags) => {
                let (letters, valued) = flags.split_at(flags.find(['U', 'I']).unwrap_or(flags.len()));
                for letter in letters.chars() {
                    match letter {
                        'u' => options.unified = true,
                        'r' => options.recursive = true,
                        'w' => options.blanks = Some(b""),
                        'b' => options.blanks = options.blanks.or(Some(b" ")),
                        _ => return Err(io::Error::other(format!("option -{flags} not recognized"))),
                    }
                }
                let Some((letter, value)) = valued.split_at_checked(1) else { continue };
                let value = if value.is_empty() { args.next().and_then(|word| word.to_str()) } else { Some(value) };
                let value = value.ok_or_else(|| io::Error::other(format!("option -{letter} requires an argument")))?;
                if letter == "U" {
                    (options.unified, options.context) = (true, value.parse().map_err(io::Error::other)?);
                } else {
                    options.ignored_lines = Some(Regex::new(&format!("^(?:{value})")).map_err(io::Error::other)?);
                }
            }
        }
    }
    operands.extend(last_operands.iter().map(Path::new));
    let [old, new] = operands[..] else { return Err(io::Error::other("missing or extra operand")) };
    compare(call, old, new, &options).map(|same| (!same).into())
}

fn compare(call: &mut Invocation, old: &Path, new: &Path, options: &Options) -> io::Result<bool> {
    let folders = [old, new].map(|path| call.cwd.join(path));
    if options.recursive && folders.iter().all(|folder| folder.is_dir()) {
        let names = |folder: &Path| -> io::Result<BTreeSet<_>> {
            folder.read_dir()?.map(|entry| Ok(entry?.file_name())).collect()
        };
        let (old_names, new_names, mut same) = (names(&folders[0])?, names(&folders[1])?, true);
        for name in old_names.union(&new_names) {
            if old_names.contains(name) && new_names.contains(name) {
                same &= compare(call, &old.join(name), &new.join(name), options)?;
            } else {
                let folder = if old_names.contains(name) { old } else { new };
                writeln!(call.stdout, "Only in {}: {}", folder.display(), name.display())?;
                same = false;
            }
        }
        return Ok(same);
    }
    let old_bytes = read_operand(call, old)?;
    let new_bytes = if old == new { old_bytes.clone() } else { read_operand(call, new)? };
    let sides = [lines(&old_bytes, options), lines(&new_bytes, options)];
    if sides[0] == sides[1] {
        return Ok(true);
    }
    // Past the deadline the diff is still right, only longer than it need be.
    let deadline = Some(Instant::now() + Duration::from_secs(1));
    let changes = similar::capture_diff_slices_deadline(Algorithm::Myers, &sides[0], &sides[1], deadline);
    let marks = if options.unified { ["---", "+++"] } else { ["***", "---"] };
    writeln!(call.stdout, "{} {}\n{} {}", marks[0], old.display(), marks[1], new.display())?;
    for hunk in similar::group_diff_ops(changes, options.context) {
        (if options.unified { write_unified } else { write_context })(call.stdout, &hunk, &sides)?;
    }
    Ok(false)
}

type Lines = Vec<Vec<u8>>;

fn lines(bytes: &[u8], options: &Options) -> Lines {
    let is_ignored = |line: &[u8]| {
        options.ignored_lines.as_ref().is_some_and(|it| it.is_match(&String::from_utf8_lossy(line)).unwrap_or(false))
    };
    let normalise = |line: &[u8]| match (options.blanks, line.strip_suffix(b"\r\n")) {
        (Some(blank), _) => {
            let words: Vec<&[u8]> = line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).collect();
            [&words.join(blank)[..], b"\n"].concat()
        }
        (None, Some(text)) if options.strip_trailing_cr => [text, b"\n"].concat(),
        _ => line.to_vec(),
    };
    bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !is_ignored(line)).map(normalise).collect()
}

fn range(change: &DiffOp, side: usize) -> Range<usize> {
    if side == 0 { change.old_range() } else { change.new_range() }
}

fn extent(hunk: &[DiffOp], side: usize) -> Range<usize> {
    range(&hunk[0], side).start..range(&hunk[hunk.len() - 1], side).end
}

fn write_lines(out: &mut dyn Write, mark: &str, lines: &[Vec<u8>]) -> io::Result<()> {
    lines.iter().try_for_each(|line| {
        let end = if line.ends_with(b"\n") { "" } else { "\n\\ No newline at end of file\n" };
        out.write_all(&[mark.as_bytes(), line, end.as_bytes()].concat())
    })
}

fn write_unified(out: &mut dyn Write, hunk: &[DiffOp], sides: &[Lines; 2]) -> io::Result<()> {
    let [old, new] = [0, 1].map(|side| match extent(hunk, side) {
        lines if lines.len() == 1 => lines.end.to_string(),
        lines => format!("{},{}", lines.start + lines.len().min(1), lines.len()),
    });
    writeln!(out, "@@ -{old} +{new} @@")?;
    for change in hunk {
        let is_equal = change.tag() == DiffTag::Equal;
        write_lines(out, if is_equal { " " } else { "-" }, &sides[0][change.old_range()])?;
        if !is_equal {
            write_lines(out, "+", &sides[1][change.new_range()])?;
        }
    }
    Ok(())
}

fn write_context(out: &mut dyn Write, hunk: &[DiffOp], sides: &[Lines; 2]) -> io::Result<()> {
    writeln!(out, "***************")?;
    for (side, (rule, own_mark)) in [("***", "- "), ("---", "+ ")].into_iter().enumerate() {
        let lines = extent(hunk, side);
        let first = if lines.len() > 1 { format!("{},", lines.start + 1) } else { String::new() };
        writeln!(out, "{rule} {first}{} {rule}{}", lines.end, &rule[..1])?;
        if hunk.iter().any(|change| change.tag() != DiffTag::Equal && !range(change, side).is_empty()) {
            for change in hunk {
                let mark = match change.tag() {
                    DiffTag::Equal => "  ",
                    DiffTag::Replace => "! ",
                    DiffTag::Delete | DiffTag::Insert => own_mark,
                };
                write_lines(out, mark, &sides[side][range(change, side)])?;
            }
        }
    }
    Ok(())
}
