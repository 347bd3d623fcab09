//! Patterns of paths, as Python's `glob` reads them.

use crate::literal;
use fastlit_source::shortage;
use glob::Pattern;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// The absolute paths that match, sorted.
pub(crate) fn glob(word: &str, cwd: &Path) -> Vec<OsString> {
    let mut paths = vec![if word.starts_with('/') { PathBuf::from("/") } else { cwd.into() }];
    for part in word.trim_start_matches('/').split('/') {
        paths = match pattern(part) {
            Some(pattern) => paths.iter().flat_map(|folder| matches_in(folder, &pattern)).collect(),
            None => paths.iter().map(|folder| folder.join(literal::restore(part))).collect(),
        };
    }
    let mut found: Vec<OsString> =
        paths.into_iter().filter(|path| path.symlink_metadata().is_ok()).map(Into::into).collect();
    found.sort_unstable();
    found
}

/// For one part of a path, if it has a wildcard.
fn pattern(part: &str) -> Option<Pattern> {
    if !part.contains(['*', '?', '[']) {
        return None;
    }
    let mut text = String::new();
    for (index, character) in part.char_indices() {
        let restored = literal::restore(character.encode_utf8(&mut [0; 4])).display().to_string();
        match character {
            '*' if text.ends_with('*') => {}
            '[' if !part[index..].contains(']') => text += "[[]",
            _ if restored.starts_with(character) => text.push(character),
            _ => text += &Pattern::escape(&restored),
        }
    }
    Pattern::new(&text).ok()
}

/// A hidden name matches only a pattern that starts with a dot.
fn matches_in(folder: &Path, pattern: &Pattern) -> Vec<PathBuf> {
    let entries = shortage::watch(folder.read_dir()).into_iter().flatten().flatten();
    let is_match = |name: &str| pattern.matches(name) && (!name.starts_with('.') || pattern.as_str().starts_with('.'));
    entries.filter(|entry| is_match(&entry.file_name().to_string_lossy())).map(|entry| entry.path()).collect()
}
