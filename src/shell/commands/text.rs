//! `echo`, `cat`, and `env` with no command.

use super::read_operand;
use crate::Environment;
use fastlit_tool::Invocation;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

pub fn echo(call: &mut Invocation, is_option: fn(&[u8]) -> bool) -> io::Result<i32> {
    let options = call.args.iter().map_while(|word| word.as_bytes().strip_prefix(b"-"));
    let options: Vec<&[u8]> = options.take_while(|flags| !flags.is_empty() && is_option(flags)).collect();
    let words: Vec<&[u8]> = call.args[options.len()..].iter().map(|word| word.as_bytes()).collect();
    let (flags, mut line) = (options.concat(), words.join(&b' '));
    if flags.iter().rfind(|&&flag| flag != b'n') == Some(&b'e') {
        line = unescape(&line);
    }
    if !flags.contains(&b'n') {
        line.push(b'\n');
    }
    call.stdout.write_all(&line).map(|()| 0)
}

fn unescape(mut text: &[u8]) -> Vec<u8> {
    let number = |digits: &[u8], radix: u32, most: usize| {
        let digits = digits.iter().take(most).map_while(|&digit| char::from(digit).to_digit(radix));
        digits.fold((0u32, 0), |(value, count), digit| (value * radix + digit, count + 1))
    };
    let mut bytes = Vec::new();
    while let [first, rest @ ..] = text {
        let (value, used) = match (first, rest) {
            (b'\\', [b'x', digits @ ..]) if digits.first().is_some_and(u8::is_ascii_hexdigit) => {
                let (value, count) = number(digits, 16, 2);
                (value, count + 1)
            }
            (b'\\', [digit @ b'0'..=b'7', ..]) => number(rest, 8, if *digit == b'0' { 4 } else { 3 }),
            (b'\\', [letter, ..]) if let Some(index) = b"\\abefnrtv".iter().position(|known| known == letter) => {
                (b"\\\x07\x08\x1b\x0c\n\r\t\x0b"[index].into(), 1)
            }
            _ => ((*first).into(), 0),
        };
        bytes.push(value as u8);
        text = &rest[used..];
    }
    bytes
}

pub fn cat(call: &mut Invocation, _: &Environment) -> io::Result<i32> {
    let (mut operands, mut shows_controls) = (Vec::new(), false);
    for word in call.args {
        match word.as_bytes() {
            b"-v" | b"--show-nonprinting" => shows_controls = true,
            [b'-', _, ..] => return Err(io::Error::other(format!("option {} not recognized", word.display()))),
            _ => operands.push(Path::new(word)),
        }
    }
    if operands.is_empty() {
        operands.push(Path::new("-"));
    }
    for operand in operands {
        let bytes = read_operand(call, operand)?;
        call.stdout.write_all(&if shows_controls { caret_notation(&bytes) } else { bytes })?;
    }
    Ok(0)
}

fn caret_notation(bytes: &[u8]) -> Vec<u8> {
    let mut shown = Vec::with_capacity(bytes.len());
    for &byte in bytes {
        if byte >= 0x80 {
            shown.extend_from_slice(b"M-");
        }
        match byte & 0x7f {
            low if low.is_ascii_control() && byte != b'\t' && byte != b'\n' => shown.extend([b'^', low ^ 0x40]),
            low => shown.push(low),
        }
    }
    shown
}

pub fn print_environment(call: &mut Invocation, environment: &Environment) -> io::Result<i32> {
    for (name, value) in environment.variables() {
        call.stdout.write_all(&[name.as_bytes(), b"=", value.as_bytes(), b"\n"].concat())?;
    }
    Ok(0)
}
