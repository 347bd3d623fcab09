//! `fpm.toml`, as the manifest reference of the Fortran Package Manager has it.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use super::{Build, Source};
use crate::project::spellings::Flag;
use crate::project::{Error, inputs};

pub const NAME: &str = "fpm.toml";

#[derive(Default, serde::Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Manifest {
    version: String,
    library: Target,
    executable: Vec<Target>,
    test: Vec<Target>,
    example: Vec<Target>,
    fortran: Language,
    preprocess: BTreeMap<String, Preprocessing>,
    dependencies: Dependencies,
    dev_dependencies: Dependencies,
}

type Dependencies = BTreeMap<String, toml::Value>;

#[derive(Default, serde::Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Target {
    source_dir: Option<PathBuf>,
    /// One folder or several.
    include_dir: Option<toml::Value>,
    dependencies: Dependencies,
}

#[derive(Default, serde::Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Language {
    implicit_typing: Option<bool>,
    source_form: String,
}

#[derive(Default, serde::Deserialize)]
#[serde(default)]
struct Preprocessing {
    macros: Vec<String>,
}

/// The package in `root`, and those of its dependencies that are on disk.
pub fn read(root: &Path) -> Result<Build, Error> {
    let (mut sources, mut shared, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    let mut packages = vec![root.to_owned()];
    while let Some(folder) = packages.pop() {
        let path = folder.join(NAME);
        if !inputs::identity(&path).is_some_and(|identity| seen.insert(identity)) {
            continue;
        }
        let text = fastlit_source::read_unmarked(&path).map_err(Error::at(&path))?;
        let manifest: Manifest = toml::from_str(&String::from_utf8_lossy(&text)).map_err(Error::at(&path))?;
        let (flags, is_dependency) = (manifest.flags(&folder), seen.len() > 1);
        for files in manifest.folders(is_dependency).map(|it| folder.join(it)).filter(|it| it.is_dir()) {
            let files = inputs::files_under(&files, &|_| false)?.into_iter().filter(|it| inputs::is_fortran(it));
            sources.extend(files.map(|path| Source { path, flags: flags.clone(), is_dependency }));
        }
        shared.extend(manifest.include_folders().map(|it| vec!["-I".into(), folder.join(it).to_string_lossy().into()]));
        for (name, place) in manifest.dependencies() {
            shared.extend((name == "openmp").then(|| vec!["-fopenmp".into()]));
            let local = place.get("path").and_then(toml::Value::as_str).map(|path| folder.join(path));
            packages.push(local.unwrap_or_else(|| root.join("build/dependencies").join(name)));
        }
    }
    sources.iter_mut().for_each(|source| source.flags.extend_from_slice(&shared));
    Ok(Build { path: root.join(NAME), sources })
}

impl Manifest {
    fn programs(&self) -> impl Iterator<Item = &Target> {
        self.executable.iter().chain(&self.test).chain(&self.example)
    }

    fn folders(&self, is_dependency: bool) -> impl Iterator<Item = &Path> {
        let named = self.programs().filter_map(|target| target.source_dir.as_deref());
        let programs = ["app", "test", "example"].map(Path::new).into_iter().chain(named);
        let library = self.library.source_dir.as_deref().unwrap_or(Path::new("src"));
        [library].into_iter().chain(programs.filter(move |_| !is_dependency))
    }

    fn include_folders(&self) -> impl Iterator<Item = &str> {
        let named = self.library.include_dir.iter();
        let named = named.flat_map(|it| it.as_array().map_or(std::slice::from_ref(it), Vec::as_slice));
        named.filter_map(toml::Value::as_str).chain(self.library.include_dir.is_none().then_some("include"))
    }

    fn dependencies(&self) -> impl Iterator<Item = (&String, &toml::Value)> {
        self.dependencies.iter().chain(&self.dev_dependencies).chain(self.programs().flat_map(|it| &it.dependencies))
    }

    /// Only what it states: the defaults have changed between fpm's releases.
    fn flags(&self, folder: &Path) -> Vec<Flag> {
        let mut words = Vec::from_iter((self.fortran.implicit_typing == Some(false)).then(|| "-fimplicit-none".into()));
        if matches!(&*self.fortran.source_form, "free" | "fixed") {
            words.push(format!("-f{}-form", self.fortran.source_form));
        }
        if let Some(cpp) = self.preprocess.get("cpp") {
            // The version may be the name of a file that holds it.
            let version = std::fs::read_to_string(folder.join(&self.version)).unwrap_or_else(|_| self.version.clone());
            words.push("-cpp".into());
            words.extend(cpp.macros.iter().map(|it| format!("-D{}", it.replace("{version}", version.trim()))));
        }
        words.into_iter().map(|word| vec![word]).collect()
    }
}
