//! Bytes that pass through substitution and the shell untouched.
//!
//! A script is a `String`. A byte that must stay literal in it (a space or `%` in a path, or a byte that is not UTF-8)
//! is written as a private-use character, and turned back when a command's words are made.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::{OsStrExt, OsStringExt};

const BASE: u32 = 0x10_FE00;

/// The stand-in for one byte.
pub fn stand_in(byte: u8) -> char {
    char::from_u32(BASE + u32::from(byte)).expect("the private-use plane holds characters")
}

fn byte_of(character: char) -> Option<u8> {
    u8::try_from(u32::from(character).checked_sub(BASE)?).ok()
}

fn is_plain(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '/' | '.' | '_' | '-' | '+' | ',' | '=' | '@' | ':')
}

/// Script text from a file in any encoding.
pub fn decode(bytes: &[u8]) -> String {
    encode(bytes, |_| true)
}

/// Script text that is exactly `word` to the shell, inside or outside quotes.
pub fn protect(word: impl AsRef<OsStr>) -> String {
    encode(word.as_ref().as_bytes(), is_plain)
}

fn encode(bytes: &[u8], keep: impl Fn(char) -> bool) -> String {
    if let Ok(text) = str::from_utf8(bytes)
        && bytes.iter().all(|&byte| byte.is_ascii() && keep(byte.into()))
    {
        return text.into();
    }
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            if keep(character) && byte_of(character).is_none() {
                text.push(character);
            } else {
                text.extend(character.encode_utf8(&mut [0; 4]).bytes().map(stand_in));
            }
        }
        text.extend(chunk.invalid().iter().copied().map(stand_in));
    }
    text
}

#[inline]
fn push(bytes: &mut Vec<u8>, character: char) {
    match byte_of(character).or(character.is_ascii().then_some(character as u8)) {
        Some(byte) => bytes.push(byte),
        None => bytes.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes()),
    }
}

/// The bytes that script text stands for.
pub fn restore(text: &str) -> OsString {
    if text.is_ascii() {
        return text.into();
    }
    let mut bytes = Vec::with_capacity(text.len());
    text.chars().for_each(|character| push(&mut bytes, character));
    OsString::from_vec(bytes)
}

/// Script text for a POSIX shell, with each literal byte escaped as the quotes around it require.
pub fn restore_for_posix(text: &str) -> Vec<u8> {
    if text.is_ascii() {
        return text.into();
    }
    let mut bytes = Vec::with_capacity(text.len());
    let (mut quote, mut escaped) = (None, false);
    for character in text.chars() {
        if character.is_ascii_alphanumeric() {
            bytes.push(character as u8);
            escaped = false;
            continue;
        }
        match (byte_of(character), quote) {
            (Some(b'%' | 0x80..), _) => {}
            (Some(byte), _) if is_plain(byte.into()) => {}
            (Some(b'\''), Some('\'')) => bytes.extend_from_slice(b"'\\'"),
            (Some(b'$' | b'`' | b'"' | b'\\'), Some('"')) | (Some(_), None) => bytes.push(b'\\'),
            (None, None) if !escaped && matches!(character, '\'' | '"') => quote = Some(character),
            (None, Some(open)) if !escaped && character == open => quote = None,
            _ => {}
        }
        push(&mut bytes, character);
        escaped = !escaped && character == '\\' && quote != Some('\'');
    }
    bytes
}

/// A word as a person would type it to a POSIX shell.
pub fn quote(word: &OsStr) -> Cow<'_, str> {
    let text = word.to_string_lossy();
    if !text.is_empty() && text.chars().all(|character| is_plain(character) || character == '%') {
        text
    } else {
        format!("'{}'", text.replace('\'', r"'\''")).into()
    }
}

/// A command as a person would type it to a POSIX shell.
pub fn join(words: &[impl AsRef<OsStr>]) -> String {
    words.iter().map(|word| quote(word.as_ref())).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_protected_path_is_one_word_to_sh_in_any_quotes() {
        let path = "/a b/it's $HOME \"`x`\" \\ 100%s*;é";
        for quotes in ["", "'", "\""] {
            let script = restore_for_posix(&format!("printf '[%s]' {quotes}{}{quotes}", protect(path)));
            let run = std::process::Command::new("sh").arg("-c").arg(OsString::from_vec(script)).output().unwrap();
            assert_eq!(String::from_utf8_lossy(&run.stdout), format!("[{path}]"));
        }
    }

    #[test]
    fn any_bytes_come_back() {
        let bytes = b"caf\xe9 \xf4\x8f\xb8\xa0";
        assert_eq!(restore(&decode(bytes)).as_bytes(), bytes);
    }
}
