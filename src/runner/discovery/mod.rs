//! From paths to suites and tests.

mod names;

use crate::config::{ConfigOptions, Loader, Python};
use crate::execute::googletest;
use crate::suite::Kind;
use crate::{Config, Error, Origin, Suite, Test};
use fastlit_shell::literal;
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs::Metadata;
use std::io::Read;
use std::os::unix::ffi::OsStrExt;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

#[derive(Default)]
pub struct Discovery {
    /// Sorted by name, each once.
    pub tests: Vec<Test>,
    /// What was searched: each a suite's name, and a path in it that is empty for the whole suite.
    pub scopes: Vec<(String, String)>,
    /// For each suite that was found inside another, that place: `outer :: folder`.
    pub homes: BTreeMap<String, String>,
    /// The absolute paths that were given.
    pub inputs: Vec<PathBuf>,
    /// The paths that held no tests.
    pub empty_inputs: Vec<PathBuf>,
    /// In a built-in or `fastlit.toml` suite, the files with a RUN line that have none of its suffixes.
    pub strays: Vec<PathBuf>,
    /// How many warnings lit configurations gave.
    pub warnings: u32,
    /// How many tests of each parallelism group may run at once.
    pub(crate) groups: Vec<u32>,
    /// It outlives the tests, since a configuration's exit handlers may remove what they need.
    pub(crate) python: Option<Python>,
}

impl Discovery {
    /// For a process that is about to end: freeing a large suite takes time, and so does waiting for Python.
    pub fn abandon(mut self) {
        self.python.take().into_iter().for_each(Python::abandon);
        std::mem::forget(self);
    }

    /// For a caller that knows tests by their names, where one test's verdict would hide another's.
    pub fn require_distinct_names(&self) -> Result<(), Error> {
        let is_alike = |[a, b]: &&[Test; 2]| a.path == b.path && a.suite.name == b.suite.name;
        let Some([a, b]) = self.tests.array_windows().find(is_alike) else { return Ok(()) };
        let suites = [a, b].map(|test| test.suite.definition.as_ref().unwrap_or(&test.suite.source_root).clone());
        Err(Error::SharedName { name: a.name(), suites })
    }
}

pub fn discover(inputs: &[PathBuf], options: &ConfigOptions) -> Result<Discovery, Error> {
    let cwd =
        std::env::current_dir().map_err(|error| crate::scratch::about("the working directory".as_ref(), error))?;
    let (suites, configs, found, open, entered) = Default::default();
    let mut search = Search { loader: Loader::new(options, &cwd), suites, configs, found, open, entered };
    for input in &names::resolve(inputs, &cwd, &mut search.loader)? {
        let before = search.found.tests.len();
        let path = normalise(&cwd.join(input));
        search.add_input(input, &path)?;
        search.found.inputs.push(path);
        if search.found.tests.len() == before {
            search.found.empty_inputs.push(input.clone());
        }
    }
    let Search { loader, mut found, .. } = search;
    found.tests.sort_by(by_name);
    found.tests.dedup_by(|a, b| by_name(a, b).is_eq());
    found.strays.sort_unstable();
    found.strays.dedup();
    if let Some(mut python) = loader.into_python() {
        (found.groups, found.warnings) = python.finish(&mut found.tests)?;
        found.python = Some(python);
    }
    Ok(found)
}

fn by_name(a: &Test, b: &Test) -> Ordering {
    fn key(test: &Test) -> (&str, &str, Option<&OsStr>) {
        (&test.suite.name, &test.path, test.suite.definition.as_deref().map(Path::as_os_str))
    }
    if Arc::ptr_eq(&a.suite, &b.suite) { a.path.cmp(&b.path) } else { key(a).cmp(&key(b)) }
}

/// Drops `.` and `..` without following links, as lit does.
pub fn normalise(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir => drop(normal.pop()),
            _ => normal.push(part),
        }
    }
    normal
}

pub(crate) fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.to_owned() } else { [folder, "/", name].concat() }
}

fn parent(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// A suite, and the folder that paths in it start from.
type Rooted = (Arc<Suite>, PathBuf);

struct Search<'a> {
    loader: Loader<'a>,
    /// For each folder seen, the nearest suite that a file defines.
    suites: FxHashMap<PathBuf, Option<Rooted>>,
    configs: FxHashMap<(*const Suite, String), Arc<Config>>,
    found: Discovery,
    /// The real paths of the links that are being followed, against cycles.
    open: FxHashSet<PathBuf>,
    /// The suites that were found inside others.
    entered: FxHashSet<*const Suite>,
}

impl Search<'_> {
    fn add_input(&mut self, input: &Path, path: &Path) -> Result<(), Error> {
        let given = path.metadata();
        let is_folder = given.as_ref().is_ok_and(Metadata::is_dir);
        let folder = if is_folder { path } else { path.parent().unwrap_or(path) };
        let (suite, root) = match self.suite_above(folder)? {
            Some(found) => found,
            None => self.loader.built_in_suite(folder),
        };
        // Under a source root that lies below the configuration, a path may be spelt from either.
        let below = path.strip_prefix(&suite.source_root).ok().filter(|_| suite.source_root.starts_with(&root));
        let relative = below.or(path.strip_prefix(&root).ok()).unwrap_or(Path::new(""));
        let source = suite.source_root.join(relative);
        let relative = literal::decode(relative.as_os_str().as_bytes());
        self.found.scopes.push((suite.name.clone(), relative.clone()));
        let file = if source == path { given } else { source.metadata() };
        if file.as_ref().is_ok_and(Metadata::is_dir) {
            return self.walk(&suite, &relative);
        }
        let config = self.config_of(&suite, parent(&relative))?;
        let tests = if config.format.lists_in_python {
            self.loader.python()?.list(&suite, &config, &relative, true)?
        } else if config.format.googletest.is_some() {
            googletest::list_path(&suite, &config, &relative)?
        } else {
            file.is_ok().then(|| Test::new(&suite, &config, relative, Kind::File)).into_iter().collect()
        };
        if tests.is_empty() && file.is_err() {
            return Err(Error::NoSuchPath { path: input.into(), nearest: nearest_name(&source) });
        }
        self.found.tests.extend(tests);
        Ok(())
    }

    fn suite_above(&mut self, folder: &Path) -> Result<Option<Rooted>, Error> {
        if let Some(known) = self.suites.get(folder) {
            return Ok(known.clone());
        }
        let found = match (self.loader.suite_in(folder)?, folder.parent()) {
            (Some(suite), _) => Some((suite, folder.to_owned())),
            (None, Some(parent)) => self.suite_above(parent)?,
            (None, None) => None,
        };
        self.suites.insert(folder.to_owned(), found.clone());
        Ok(found)
    }

    /// The suite's configuration, under the local ones down to this folder.
    fn config_of(&mut self, suite: &Arc<Suite>, folder: &str) -> Result<Arc<Config>, Error> {
        if suite.origin != Origin::Lit {
            return Ok(suite.config.clone());
        }
        let key = (Arc::as_ptr(suite), folder.to_owned());
        if let Some(known) = self.configs.get(&key) {
            return Ok(known.clone());
        }
        let outer = if folder.is_empty() { suite.config.clone() } else { self.config_of(suite, parent(folder))? };
        let config = self.loader.local_config(suite, outer, &suite.source_root.join(literal::restore(folder)))?;
        self.configs.insert(key, config.clone());
        Ok(config)
    }

    fn walk(&mut self, suite: &Arc<Suite>, folder: &str) -> Result<(), Error> {
        let config = self.config_of(suite, folder)?;
        if config.standalone {
            return Ok(());
        } else if config.format.lists_in_python {
            self.found.tests.extend(self.loader.python()?.list(suite, &config, folder, false)?);
        } else if config.format.googletest.is_some() {
            self.found.tests.extend(googletest::list_folder(suite, &config, folder)?);
        }
        let lists_files = !config.format.lists_in_python && config.format.googletest.is_none();
        let source = suite.source_root.join(literal::restore(folder));
        let unreadable = |error| crate::scratch::about(&source, error);
        let (mut folders, first) = (Vec::new(), self.found.tests.len());
        for entry in source.read_dir().map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            let (name, kind) = (literal::decode(entry.file_name().as_bytes()), entry.file_type().map_err(unreadable)?);
            if config.excludes.contains(&name) {
                continue;
            } else if kind.is_dir() || (kind.is_symlink() && entry.path().is_dir()) {
                folders.push((name, kind.is_symlink()));
            } else if !lists_files || name.starts_with('.') {
                continue;
            } else if config.suffixes.iter().any(|end| name.ends_with(end)) {
                self.found.tests.push(Test::new(suite, &config, join(folder, &name), Kind::File));
            } else if suite.origin != Origin::Lit && looks_like_test(&entry.path()) {
                self.found.strays.push(entry.path());
            }
        }
        // This leaves little for the last sort to do.
        self.found.tests[first..].sort_unstable_by(by_name);
        folders.sort_unstable();
        for (name, is_link) in folders.iter().filter(|(name, _)| !matches!(&**name, "Output" | ".git" | ".svn")) {
            let real = is_link.then(|| source.join(literal::restore(name)).canonicalize().ok()).flatten();
            let leads_back = |real: &PathBuf| source.canonicalize().is_ok_and(|here| here.starts_with(real));
            if real.as_ref().is_none_or(|real| !leads_back(real) && self.open.insert(real.clone())) {
                self.enter(suite, &join(folder, name))?;
                real.inspect(|real| _ = self.open.remove(real));
            }
        }
        Ok(())
    }

    /// Walks a subfolder, which may hold a suite of its own, in the build tree or in the source.
    fn enter(&mut self, suite: &Arc<Suite>, folder: &str) -> Result<(), Error> {
        let built = suite.exec_root.as_ref().filter(|root| **root != suite.source_root);
        for root in built.into_iter().chain([&suite.source_root]) {
            if let Some(inner) = self.loader.suite_in(&root.join(literal::restore(folder)))? {
                // A suite's build folder may lie in its own source tree.
                if Arc::ptr_eq(&inner, suite) || !self.entered.insert(Arc::as_ptr(&inner)) {
                    return Ok(());
                }
                self.found.scopes.push((inner.name.clone(), String::new()));
                self.found.homes.insert(inner.name.clone(), format!("{} :: {folder}", suite.name));
                return self.walk(&inner, "");
            }
        }
        self.walk(suite, folder)
    }
}

/// Whether a line near the top of a file starts with `RUN:`, after the marks of a comment. Editors' backups and
/// documents, which only repeat such lines, do not count.
fn looks_like_test(path: &Path) -> bool {
    let name = path.as_os_str().as_bytes();
    if ["~", "#", ".orig", ".rej", ".bak", ".md", ".rst"].iter().any(|end| name.ends_with(end.as_bytes()))
        || !path.is_file()
    {
        return false;
    }
    let mut top = Vec::new();
    let _ = std::fs::File::open(path).and_then(|file| file.take(64 << 10).read_to_end(&mut top));
    memchr::memmem::find_iter(&top, b"RUN:").any(|at| {
        let before = top[..at].rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        !before.strip_prefix(b"C").or(before.strip_prefix(b"c")).unwrap_or(before).iter().any(u8::is_ascii_alphanumeric)
    })
}

/// The existing name that is most like the first missing part of a path.
fn nearest_name(path: &Path) -> Option<String> {
    let missing = path.ancestors().take_while(|part| !part.exists()).last()?;
    let wanted = missing.file_name()?.to_string_lossy();
    let names = missing.parent()?.read_dir().ok()?.flatten().map(|entry| entry.file_name().display().to_string());
    let (distance, name) = names.map(|name| (strsim::damerau_levenshtein(&name, &wanted), name)).min()?;
    (distance <= wanted.len().div_ceil(2)).then_some(name)
}
