//! `count N`: checks that standard input has N lines.

use std::io::{BufRead, BufReader};

use fastlit_tool::{Exit, Invocation};

pub fn count(call: &mut Invocation) -> Exit {
    let (status, message) = match run(call) {
        Ok(()) => return Exit::Status(0),
        Err(failure) => failure,
    };
    let _ = writeln!(call.stderr, "{message}");
    Exit::Status(status)
}

fn run(call: &mut Invocation) -> Result<(), (i32, String)> {
    let program = call.program.to_string_lossy();
    let expected = match call.args {
        [number] => number.to_str().and_then(|number| number.parse::<usize>().ok()),
        _ => None,
    };
    let expected = expected.ok_or_else(|| (2, format!("usage: {program} <expected line count>")))?;
    let (mut input, mut lines) = (BufReader::new(&mut call.stdin), 0);
    loop {
        let chunk = input.fill_buf().map_err(|_| (3, format!("{program}: error reading stdin")))?;
        let length = chunk.len();
        if length == 0 {
            break;
        }
        lines += memchr::memchr_iter(b'\n', chunk).count();
        input.consume(length);
    }
    if lines == expected { Ok(()) } else { Err((1, format!("Expected {expected} lines, got {lines}."))) }
}
