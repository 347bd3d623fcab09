//! `split-file FILE DIRECTORY`: writes each part of a file, headed `#--- NAME`, to a file of its own.

use std::fs;
use std::path::{Component, Path};

use bstr::ByteSlice;
use fastlit_tool::{Exit, Invocation};
use rustc_hash::FxHashSet;

use crate::arguments::{self, Flag, Tool};
use crate::describe;
use crate::misuse::SplitError;

const TOOL: Tool = Tool {
    usage: "[options] filename directory",
    operands: 2,
    flags: &[
        Flag::switch("leading-lines", "Pad each part with blank lines, so that its line numbers are the file's"),
        Flag::switch("no-leading-lines", "Do not pad the parts (the default)"),
    ],
};

struct Part<'a> {
    name: &'a Path,
    /// The number of its heading's line.
    line: usize,
    text: Vec<u8>,
}

pub fn split_file(call: &mut Invocation) -> Exit {
    let arguments = match arguments::parse(&TOOL, call, Vec::new()) {
        Ok(arguments) => arguments,
        Err(exit) => return exit,
    };
    let outcome = match &arguments.operands[..] {
        [] => Err(SplitError::NoOperand("input filename")),
        [_] => Err(SplitError::NoOperand("output directory")),
        [input, output, ..] => split(call, input, &output.to_path_lossy(), arguments.is_on("leading-lines")),
    };
    Exit::Status(outcome.map_or_else(|message| writeln!(call.stderr, "{message}").map_or(1, |()| 1), |()| 0))
}

fn split(call: &mut Invocation, input: &[u8], output: &Path, pad: bool) -> Result<(), SplitError> {
    let failure = |path: &Path, cause: &str| SplitError::File { path: path.into(), cause: cause.into() };
    let (mut text, name) = (Vec::new(), input.to_path_lossy());
    let read = arguments::open(call, input).and_then(|mut file| file.read_to_end(&mut text));
    read.and_then(|_| fastlit_source::refuse_utf16(&text)).map_err(|error| failure(&name, &describe(&error)))?;
    let parts = parts(&text, &name)?;
    if parts.is_empty() {
        return Err(failure(&name, "no part separator was found"));
    }
    let directory = call.cwd.join(output);
    match directory.metadata() {
        Ok(found) if found.is_file() => {
            fs::remove_file(&directory).map_err(|error| failure(output, &describe(&error)))?
        }
        Ok(found) if !found.is_dir() => return Err(failure(output, "output cannot be a special file")),
        _ => {}
    }
    let line_end =
        if text.lines_with_terminator().next().is_some_and(|line| line.ends_with(b"\r\n")) { "\r\n" } else { "\n" };
    for part in parts {
        let path = directory
            .join(part.name.components().filter(|step| *step != Component::RootDir).collect::<std::path::PathBuf>());
        let contents = [line_end.repeat(if pad { part.line } else { 0 }).as_bytes(), &part.text].concat();
        let written = fs::create_dir_all(path.parent().unwrap_or(&directory)).and_then(|()| fs::write(&path, contents));
        written.map_err(|error| failure(&name, &describe(&error)))?;
    }
    Ok(())
}

fn parts<'a>(text: &'a [u8], file: &Path) -> Result<Vec<Part<'a>>, SplitError> {
    let (mut parts, mut errors, mut seen) = (Vec::<Part>::new(), Vec::new(), FxHashSet::default());
    for (whole, number) in fastlit_source::split_mark(text).1.lines_with_terminator().zip(1..) {
        let line = whole.lines().next().unwrap_or_default();
        let Some(name) = line.strip_prefix(b"//").or(line.get(1..)).and_then(|rest| rest.strip_prefix(b"--- ")) else {
            parts.last_mut().into_iter().for_each(|part| part.text.extend(whole));
            continue;
        };
        let problem = match name.to_path() {
            _ if name.is_empty() => "empty part name".to_owned(),
            _ if name.contains(&b'\r') => "part name has a carriage return; end lines with LF or CRLF".to_owned(),
            _ if name.trim_ascii() != name => "part name cannot have leading or trailing space".to_owned(),
            _ if !seen.insert(name) => format!("'{}' occurs more than once", line.as_bstr()),
            Err(error) => error.to_string(),
            Ok(name) => {
                parts.push(Part { name, line: number, text: Vec::new() });
                continue;
            }
        };
        errors.push(format!("{}:{number}: error: {problem}", file.display()));
    }
    if errors.is_empty() { Ok(parts) } else { Err(SplitError::BadHeadings(errors)) }
}
