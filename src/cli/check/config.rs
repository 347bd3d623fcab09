//! The `[check]` table of `fastlit.toml`.

use fastlit_driver::project::{self, Error, Flag};
use fastlit_shell::literal;
use globset::{GlobBuilder, GlobMatcher};
use std::collections::BTreeMap;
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
    folders: BTreeMap<String, Vec<String>>,
}

/// A path from the folder of the file, or a glob.
struct Pattern(PathBuf, Option<GlobMatcher>);

impl Pattern {
    fn new(text: &str) -> Pattern {
        let path: PathBuf =
            Path::new(&literal::restore(text)).components().filter(|it| it.as_os_str() != ".").collect();
        let glob = GlobBuilder::new(&path.to_string_lossy()).literal_separator(true).build();
        Pattern(path, glob.ok().map(|glob| glob.compile_matcher()))
    }

    /// Whether it names `path`, or a folder that holds it.
    fn covers(&self, folder: &Path, path: &Path) -> bool {
        let is_match =
            |glob: &GlobMatcher| path.strip_prefix(folder).is_ok_and(|it| it.ancestors().any(|it| glob.is_match(it)));
        path.starts_with(folder.join(&self.0)) || self.1.as_ref().is_some_and(is_match)
    }
}

#[derive(Default)]
pub struct Config {
    folder: PathBuf,
    flags: Vec<Flag>,
    excludes: Vec<Pattern>,
    /// A folder comes before those inside it.
    folders: Vec<(Pattern, Vec<Flag>)>,
}

/// With the links among its folders resolved.
fn absolute(path: &Path) -> PathBuf {
    let resolved = || Some(Path::new(".").join(path.parent()?).canonicalize().ok()?.join(path.file_name()?));
    resolved().or_else(|| path.canonicalize().ok()).unwrap_or_else(|| path.to_owned())
}

impl Config {
    /// The nearest table in a folder that holds all the paths.
    pub fn find<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> Result<Config, Error> {
        let paths: Vec<_> = paths.map(|path| path.canonicalize().unwrap_or_else(|_| absolute(path))).collect();
        let folders = paths.iter().take(1).flat_map(|first| first.ancestors());
        for folder in folders.filter(|folder| paths.iter().all(|path| path.starts_with(folder))) {
            let file = folder.join("fastlit.toml");
            if file.is_file()
                && let Some(config) = read(&file, folder).map_err(Error::at(&file))?
            {
                return Ok(config);
            }
        }
        Ok(Config::default())
    }

    pub fn is_excluded(&self, path: &Path) -> bool {
        let path = std::cell::LazyCell::new(|| absolute(path));
        self.excludes.iter().any(|pattern| pattern.covers(&self.folder, &path))
    }

    pub fn flags_for(&self, path: &Path) -> Vec<Flag> {
        let path = std::cell::LazyCell::new(|| absolute(path));
        let folders = self.folders.iter().filter(|(pattern, _)| pattern.covers(&self.folder, &path));
        self.flags.iter().chain(folders.flat_map(|(_, flags)| flags)).cloned().collect()
    }
}

fn read(file: &Path, folder: &Path) -> Result<Option<Config>, Box<dyn std::error::Error>> {
    let File { check: Some(table) } = fastlit_runner::read_settings(file)? else {
        return Ok(None);
    };
    let flags = |words: &[String]| -> Result<Vec<Flag>, Box<dyn std::error::Error>> {
        let (flags, rest) =
            project::split(words.iter().map(|word| literal::restore(word).to_string_lossy().into_owned()));
        match rest.first() {
            Some(word) => Err(format!("'{word}' is not a compiler flag").into()),
            None => Ok(flags.into_iter().map(|flag| project::anchor(flag, folder)).collect()),
        }
    };
    let folders = table.folders.iter().map(|(pattern, words)| flags(words).map(|flags| (Pattern::new(pattern), flags)));
    Ok(Some(Config {
        folder: folder.to_owned(),
        flags: flags(&table.flags)?,
        excludes: table.excludes.iter().map(|pattern| Pattern::new(pattern)).collect(),
        folders: folders.collect::<Result<_, _>>()?,
    }))
}
