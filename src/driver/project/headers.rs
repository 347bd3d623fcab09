//! Finds in the project's tree the included files that the `-I` path lacks.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, OnceLock};

use fastlit_preprocess::HeaderSearch;

use super::{inputs, pool};

#[derive(Debug)]
pub struct Tree {
    roots: Vec<PathBuf>,
    /// By their last part. They are listed when the first one is missed.
    files: OnceLock<HashMap<OsString, Vec<PathBuf>>>,
    /// Those that have been chosen.
    pub guessed: Mutex<HashSet<PathBuf>>,
}

impl Tree {
    /// For each path, its git working tree; or else the working directory if that holds it; or else its own folder.
    pub fn around<'a>(paths: impl Iterator<Item = &'a Path>) -> Tree {
        let here = std::env::current_dir().unwrap_or_default();
        let root = |path: PathBuf| {
            let own = if path.is_dir() { &path } else { path.parent().unwrap_or(&path) };
            let is_below = own.starts_with(&here) && here.parent().is_some();
            inputs::repository(own).unwrap_or(if is_below { &here } else { own }).to_owned()
        };
        let mut roots: Vec<_> =
            paths.filter_map(|path| path.canonicalize().or(std::path::absolute(path)).ok()).map(root).collect();
        roots.sort();
        roots.dedup_by(|later, earlier| later.starts_with(earlier));
        Tree { roots, files: OnceLock::new(), guessed: Mutex::default() }
    }

    fn files(&self) -> &HashMap<OsString, Vec<PathBuf>> {
        self.files.get_or_init(|| {
            let mut files: HashMap<_, Vec<_>> = HashMap::new();
            for path in self.roots.iter().flat_map(|root| inputs::readable_files_under(root)) {
                files.entry(path.file_name().unwrap_or_default().to_owned()).or_default().push(path);
            }
            files
        })
    }
}

impl HeaderSearch for Tree {
    fn find(&self, from: &Path, name: &str) -> Option<PathBuf> {
        let tail: PathBuf = Path::new(name).components().filter(|it| matches!(it, Component::Normal(_))).collect();
        let candidates = self.files().get(tail.file_name()?)?.iter().filter(|path| path.ends_with(&tail));
        let from = from.canonicalize().or(std::path::absolute(from)).ok()?;
        let distance = |path: &&PathBuf| (std::cmp::Reverse(inputs::nearness(&from, path)), path.components().count());
        let chosen = inputs::from_here(candidates.min_by_key(distance)?);
        pool::lock(&self.guessed).insert(chosen.clone());
        Some(chosen)
    }

    fn may_be_elsewhere(&self, name: &str) -> bool {
        let name = Path::new(name).file_name().unwrap_or_default().to_string_lossy();
        !self.files().keys().any(|other| fastlit_fortran_sema::typos::is_misspelling(&name, &other.to_string_lossy()))
    }
}
