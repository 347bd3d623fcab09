//! Finds and loads what defines a suite.

mod build_tree;
mod defaults;
mod lit;
mod toml_file;

use crate::{Config, Error, MatchMode, Origin, Substitution, Suite, scratch};
use rustc_hash::FxHashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use lit::{Python, PythonWorker};
pub use toml_file::read_settings;

/// A word such as `%flang`, and the script text that it stands for.
pub type Override = (&'static str, String);

#[derive(Clone, Debug, Default)]
pub struct ConfigOptions {
    /// Read no configuration file.
    pub no_config: bool,
    /// The `lit` of `lit.cfg.py`, if it is something else.
    pub prefix: Option<String>,
    pub params: Vec<(String, String)>,
    /// Folders to put first on PATH.
    pub path: Vec<PathBuf>,
    pub build_dir: Option<PathBuf>,
    /// That build is of another copy of the source tree, whose tests are not the ones to run.
    pub builds_a_copy: bool,
    /// The tests will not run, so a source tree needs no build, and the built-in suite takes every file.
    pub only_reads: bool,
    /// These win over every suite's own.
    pub overrides: Vec<Override>,
    /// These hold where a suite says nothing.
    pub defaults: Vec<Override>,
    /// These apply first, and only in the built-in suite.
    pub aliases: Vec<Override>,
    pub match_mode: Option<MatchMode>,
    /// Arguments for `LitConfig`, by name.
    pub lit_settings: serde_json::Map<String, serde_json::Value>,
    pub naming: Naming,
}

pub const BUILT_IN_SUITE: &str = "fastlit";

/// What keeps the names in the built-in suite as a baseline has them, wherever a run starts.
#[derive(Clone, Debug, Default)]
pub struct Naming {
    /// Outside a repository, names start at the nearest folder that holds this one. The default is the working one.
    pub anchor: Option<PathBuf>,
    /// If these paths lead nowhere from the usual root, as in a copy without `.git`, names start where they do.
    pub recorded: Vec<PathBuf>,
}

pub(crate) struct Loader<'a> {
    options: &'a ConfigOptions,
    cwd: &'a Path,
    python: Option<Python>,
    /// By the file that defines each, or the root of a built-in one.
    suites: FxHashMap<PathBuf, Arc<Suite>>,
    built_in_roots: FxHashMap<PathBuf, PathBuf>,
}

impl<'a> Loader<'a> {
    pub fn new(options: &'a ConfigOptions, cwd: &'a Path) -> Self {
        Loader { options, cwd, python: None, suites: FxHashMap::default(), built_in_roots: FxHashMap::default() }
    }

    pub fn python(&mut self) -> Result<&mut Python, Error> {
        Ok(match &mut self.python {
            Some(python) => python,
            unstarted => unstarted.insert(Python::start(self.options)?),
        })
    }

    pub fn into_python(self) -> Option<Python> {
        self.python
    }

    fn lit_file(&self, folder: &Path, kind: &str) -> Option<PathBuf> {
        let prefix = self.options.prefix.as_deref().unwrap_or("lit");
        [".py", ""].iter().map(|end| folder.join(format!("{prefix}.{kind}{end}"))).find(|file| file.is_file())
    }

    /// Whether a folder may define the suite of a test with this path.
    pub fn may_hold(&self, folder: &Path, test: &Path) -> bool {
        let has_own_tests =
            || self.lit_file(folder, "cfg").is_some() && test.ancestors().any(|it| folder.join(it).is_file());
        folder.join("fastlit.toml").is_file() || self.lit_file(folder, "site.cfg").is_some() || has_own_tests()
    }

    /// The suite that a file in this very folder defines.
    pub fn suite_in(&mut self, folder: &Path) -> Result<Option<Arc<Suite>>, Error> {
        if self.options.no_config {
            return Ok(None);
        }
        let toml = Some(folder.join("fastlit.toml")).filter(|file| toml_file::defines_suite(file));
        let is_toml = toml.is_some();
        let Some(mut file) =
            toml.or_else(|| self.lit_file(folder, "site.cfg")).or_else(|| self.lit_file(folder, "cfg"))
        else {
            return Ok(None);
        };
        let is_unbuilt = !is_toml
            && self.lit_file(folder, "site.cfg").is_none()
            && ["lit.site.cfg.py.in", "lit.site.cfg.in"].iter().any(|template| folder.join(template).is_file());
        let build = self.options.build_dir.as_ref().filter(|_| is_unbuilt);
        if let Some(build) = build {
            file = build_tree::site_config(&self.cwd.join(build), &file)?;
        }
        let real = file.canonicalize().map_err(|error| crate::scratch::about(&file, error))?;
        if let Some(known) = self.suites.get(&real) {
            return Ok(Some(known.clone()));
        }
        let options = self.options;
        let loaded = if is_toml {
            toml_file::load(&file, options)
        } else {
            self.python().and_then(|it| it.load_suite(&file, options))
        };
        let mut suite = match loaded {
            // A configuration beside a template seldom loads without what a build fills in.
            Err(_) if is_unbuilt && build.is_none() && (options.only_reads || !options.overrides.is_empty()) => {
                return Ok(None);
            }
            Err(error) if is_unbuilt && build.is_none() => {
                return Err(Error::NeedsBuild { folder: folder.into(), cause: Box::new(error) });
            }
            loaded => loaded?,
        };
        if let Some(real) = build.and_then(|_| folder.canonicalize().ok()).filter(|real| *real != suite.source_root) {
            if !options.builds_a_copy {
                return Err(Error::OtherBuild { file, folder: folder.into() });
            }
            suite.source_root = real;
        }
        Ok(Some(self.suites.entry(real).or_insert(Arc::new(suite)).clone()))
    }

    /// `outer`, under the folder's `lit.local.cfg` if it has one.
    pub fn local_config(&mut self, suite: &Suite, outer: Arc<Config>, folder: &Path) -> Result<Arc<Config>, Error> {
        let Some(file) = self.lit_file(folder, "local.cfg") else { return Ok(outer) };
        let options = self.options;
        self.python()?.load_local(&file, suite, &outer, options).map(Arc::new)
    }

    /// The suite for a folder that has none, and its root. Tests are named from the top of their repository, so that
    /// their names do not depend on the command line.
    pub fn built_in_suite(&mut self, folder: &Path) -> (Arc<Suite>, PathBuf) {
        let root = self.built_in_roots.entry(folder.to_owned()).or_insert_with(|| {
            let repository = folder.ancestors().find(|folder| folder.join(".git").exists());
            let Naming { anchor, recorded } = &self.options.naming;
            let anchor = anchor.as_deref().unwrap_or(self.cwd);
            let usual = repository.or_else(|| folder.ancestors().find(|folder| anchor.starts_with(folder)));
            let holds_recorded = |root: &&Path| recorded.iter().any(|path| root.join(path).is_file());
            usual.into_iter().chain(folder.ancestors()).find(holds_recorded).or(usual).unwrap_or(folder).into()
        });
        let suite = self.suites.entry(root.clone()).or_insert_with(|| {
            let mut config = defaults::config(self.options);
            complete(&mut config, self.options);
            config.substitutions.splice(..0, words(&self.options.aliases));
            if self.options.only_reads {
                config.suffixes = vec![String::new()];
            }
            Arc::new(Suite {
                name: BUILT_IN_SUITE.into(),
                origin: Origin::BuiltIn,
                definition: None,
                source_root: root.clone(),
                exec_root: None,
                output_root: scratch::folder_for("fastlit", &*root),
                config: Arc::new(config),
            })
        });
        (suite.clone(), root.clone())
    }
}

fn words(list: &[Override]) -> Vec<Substitution> {
    list.iter().map(|(word, text)| Substitution::word(word, text)).collect()
}

/// Applies what the command line says about every suite.
fn complete(config: &mut Config, options: &ConfigOptions) {
    config.substitutions.splice(..0, words(&options.overrides));
    let mut defaults = words(&options.defaults);
    defaults.retain(|default| config.substitutions.iter().all(|own| own.pattern != default.pattern));
    config.substitutions.extend(defaults);
    config.match_mode = options.match_mode.unwrap_or(config.match_mode);
    Arc::make_mut(&mut config.environment).extend(temp_variables());
}

/// The variables that send tests' temporary files to a folder that goes with the run.
fn temp_variables() -> impl Iterator<Item = (OsString, OsString)> {
    let names = std::env::var_os("LIT_PRESERVES_TMP").is_none().then_some(["TMPDIR", "TMP", "TEMP", "TEMPDIR"]);
    names.into_iter().flatten().map(|name| (name.into(), (&*scratch::RUN_FOLDER).into()))
}
