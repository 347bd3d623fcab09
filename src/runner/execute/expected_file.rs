//! Updates the file that a failing `diff` expected, by lit's rules for telling it from the test's output.

use crate::script::Commands;
use crate::{Rewrite, scratch};
use fastlit_expect::Refusal;
use fastlit_shell::{Expected, Failure, Status};
use std::ops::Range;
use std::path::{Path, PathBuf};

/// Nothing, unless all that failed is a `diff` that found two files to differ.
pub(super) fn rewrite(failures: &[Failure], test: &Path, commands: &Commands) -> Option<Result<Rewrite, Refusal>> {
    let [Failure { words, cwd, status: Status::Code(1), expected: Expected::Success, .. }] = failures else {
        return None;
    };
    let operands = words[1..].iter().filter(|word| !word.as_encoded_bytes().starts_with(b"-"));
    let files: [PathBuf; 2] = operands.map(|word| cwd.join(word)).collect::<Vec<_>>().try_into().ok()?;
    Path::new(&words[0]).ends_with("diff").then(|| propose(&files, test, commands))
}

fn propose(files: &[PathBuf; 2], test: &Path, commands: &Commands) -> Result<Rewrite, Refusal> {
    let read = |file: &Path| std::fs::read(file).map_err(|error| scratch::about(file, error));
    let (source, folders) = (read(test)?, split_folders(test, commands));
    let part_of = |file: &PathBuf| folders.iter().find_map(|folder| part(&source, file.strip_prefix(folder).ok()?));
    let parts = files.each_ref().map(part_of);
    let is_temporary = |file: &PathBuf| {
        file.iter().skip_while(|part| *part != "Output").any(|part| part.to_string_lossy().contains(".tmp"))
    };
    let signs = [
        parts.each_ref().map(Option::is_some),
        files.each_ref().map(|file| file.extension().is_some_and(|it| it == "expected")),
        files.each_ref().map(|file| !is_temporary(file)),
    ];
    let sign = signs.iter().find(|[first, second]| first != second);
    let expected = usize::from(sign.ok_or(Refusal::NoExpectedFile)?[1]);
    let output = read(&files[1 - expected])?;
    match &parts[expected] {
        Some(part) if output.last().is_some_and(|&last| last != b'\n') && part.end < source.len() => {
            Err(Refusal::NoFinalNewline)
        }
        Some(part) => {
            let bytes = [&source[..part.start], &output, &source[part.end..]].concat();
            Ok(Rewrite { file: test.into(), before: source, bytes })
        }
        None if is_temporary(&files[expected]) => Err(Refusal::MadeByTest),
        None => Ok(Rewrite { file: files[expected].clone(), before: read(&files[expected])?, bytes: output }),
    }
}

/// The folders into which the test splits itself.
fn split_folders(test: &Path, commands: &Commands) -> Vec<PathBuf> {
    let is_split =
        |words: &[std::ffi::OsString]| words.iter().take(3).any(|word| Path::new(word).ends_with("split-file"));
    let splits = commands.words().into_iter().filter(|words| is_split(words));
    splits.filter_map(|words| words.into_iter().skip_while(|word| word != test).nth(1)).map(PathBuf::from).collect()
}

/// The lines after `#--- NAME`, up to the next such line.
fn part(source: &[u8], name: &Path) -> Option<Range<usize>> {
    let (mut start, mut at) = (None, 0);
    for line in source.split_inclusive(|&byte| byte == b'\n') {
        let marked = line.strip_prefix(b"//").or(line.get(1..)).and_then(|rest| rest.strip_prefix(b"--- "));
        match (start, marked) {
            (Some(start), Some(_)) => return Some(start..at),
            (None, Some(own)) if own.trim_ascii() == name.as_os_str().as_encoded_bytes() => {
                start = Some(at + line.len())
            }
            _ => {}
        }
        at += line.len();
    }
    start.map(|start| start..at)
}
