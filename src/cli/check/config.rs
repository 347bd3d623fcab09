//! The `[check]` table of `fastlit.toml`.

use fastlit_shell::literal;
use std::path::{Path, PathBuf};

#[derive(serde::Deserialize)]
struct File {
    check: Option<Table>,
}

#[derive(Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Table {
    flags: Vec<String>,
    excludes: Vec<String>,
}

#[derive(Default)]
pub struct Config {
    pub flags: Vec<Vec<String>>,
    pub excludes: Vec<PathBuf>,
}

/// The nearest table in a folder that holds all the paths.
pub fn find<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> Result<Config, String> {
    let paths: Vec<_> =
        paths.filter_map(|path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok()).collect();
    let folders = paths.iter().take(1).flat_map(|first| first.ancestors());
    for folder in folders.filter(|folder| paths.iter().all(|path| path.starts_with(folder))) {
        let file = folder.join("fastlit.toml");
        let about = |error: Box<dyn std::error::Error>| format!("{}: {}", file.display(), error.to_string().trim_end());
        if file.is_file()
            && let Some(config) = read(&file, folder).map_err(about)?
        {
            return Ok(config);
        }
    }
    Ok(Config::default())
}

fn read(file: &Path, folder: &Path) -> Result<Option<Config>, Box<dyn std::error::Error>> {
    let File { check: Some(table) } = fastlit_runner::read_settings(file)? else {
        return Ok(None);
    };
    let (flags, rest) = super::split_flags(table.flags.iter().map(|word| literal::restore(word)));
    if let Some(word) = rest.first() {
        return Err(format!("'{}' in `flags` is not a compiler flag", word.display()).into());
    }
    let flags = flags.into_iter().map(|words| anchor(words, folder)).collect();
    Ok(Some(Config {
        flags,
        excludes: table.excludes.iter().map(|path| folder.join(literal::restore(path))).collect(),
    }))
}

/// Makes a flag's path start from `folder`.
fn anchor(words: Vec<String>, folder: &Path) -> Vec<String> {
    let joined = words.concat();
    let anchored = ["-I", "-J", "-module-dir", "-include"].into_iter().find_map(|name| {
        Some(vec![name.to_owned(), folder.join(joined.strip_prefix(name)?.trim_start()).to_string_lossy().into_owned()])
    });
    anchored.unwrap_or(words)
}
