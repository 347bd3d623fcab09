//! `echo`, `cat`, and `env` with no command.

use super::{is_long_option, read_operand, split_at_dashes};
use crate::Environment;
use fastlit_tool::Invocation;
use std::ffi::OsString;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

/// The flags of an `echo`, and its line.
fn echo_parts(args: &[OsString], is_option: fn(&[u8]) -> bool) -> (Vec<u8>, Vec<u8>) {
    let options = args.iter().map_while(|word| word.as_bytes().strip_prefix(b"-"));
    let options: Vec<&[u8]> = options.take_while(|flags| !flags.is_empty() && is_option(flags)).collect();
    let words: Vec<&[u8]> = args[options.len()..].iter().map(|word| word.as_bytes()).collect();
    (options.concat(), words.join(&b' '))
}

fn is_system_option(flags: &[u8]) -> bool {
    flags.iter().all(|flag| b"neE".contains(flag))
}

/// Whether bash's `echo`, the system's and [`system_echo`] print the same for these arguments.
pub fn all_echoes_agree(args: &[OsString]) -> bool {
    let (flags, line) = echo_parts(args, is_system_option);
    let is_common = |after: &[u8]| matches!(after, [b'n' | b't' | b'r', ..]);
    let has_common_escapes = || line.is_ascii() && line.split(|&byte| byte == b'\\').skip(1).all(is_common);
    !matches!(&*line, b"--help" | b"--version") && (!flags.contains(&b'e') || has_common_escapes())
}

pub fn system_echo(call: &mut Invocation, _: &Environment) -> io::Result<i32> {
    echo(call, is_system_option)
}

pub fn lit_echo(call: &mut Invocation, _: &Environment) -> io::Result<i32> {
    echo(call, |flags| flags == b"n" || flags == b"e")
}

fn echo(call: &mut Invocation, is_option: fn(&[u8]) -> bool) -> io::Result<i32> {
    let (flags, mut line) = echo_parts(call.args, is_option);
    if flags.iter().rfind(|&&flag| flag != b'n') == Some(&b'e') {
        line = unescape(&line).ok_or_else(|| io::Error::other("an escape is incomplete"))?.into_bytes();
    }
    if !flags.contains(&b'n') {
        line.push(b'\n');
    }
    call.stdout.write_all(&line).map(|()| 0)
}

/// Python's `unicode_escape` codec, in which each byte is a character of Latin-1.
fn unescape(mut text: &[u8]) -> Option<String> {
    let number = |digits: &[u8], radix| char::from_u32(u32::from_str_radix(str::from_utf8(digits).ok()?, radix).ok()?);
    let mut decoded = String::new();
    while let [first, rest @ ..] = text {
        let (character, used) = match (first, rest) {
            (b'\\', []) => return None,
            (b'\\', [b'x', digits @ ..]) => (number(digits.get(..2)?, 16)?, 3),
            (b'\\', [b'u', digits @ ..]) => (number(digits.get(..4)?, 16)?, 5),
            (b'\\', [b'U', digits @ ..]) => (number(digits.get(..8)?, 16)?, 9),
            (b'\\', [b'0'..=b'7', ..]) => {
                let count = rest.iter().take(3).take_while(|digit| matches!(digit, b'0'..=b'7')).count();
                (number(&rest[..count], 8)?, count)
            }
            (b'\\', [letter, ..]) if let Some(index) = b"\\'\"abfnrtv".iter().position(|known| known == letter) => {
                (b"\\'\"\x07\x08\x0c\n\r\t\x0b"[index].into(), 1)
            }
            _ => ((*first).into(), 0),
        };
        decoded.push(character);
        text = &rest[used..];
    }
    Some(decoded)
}

pub fn cat(call: &mut Invocation, _: &Environment) -> io::Result<i32> {
    let (mut operands, mut shows_controls) = (Vec::new(), false);
    let (args, last_operands) = split_at_dashes(call.args);
    for word in args {
        match word.as_bytes() {
            option if option == b"-v" || is_long_option(option, "--show-nonprinting") => shows_controls = true,
            [b'-', _, ..] => return Err(io::Error::other(format!("option {} not recognized", word.display()))),
            _ => operands.push(Path::new(word)),
        }
    }
    operands.extend(last_operands.iter().map(Path::new));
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
