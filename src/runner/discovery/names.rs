//! From a printed name, `suite :: path`, back to the test.

use super::normalise;
use crate::Error;
use crate::config::{BUILT_IN_SUITE, Loader};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// How far below a folder its suites are looked for.
const DEPTH: usize = 6;

fn as_name(input: &Path) -> Option<(&str, &str)> {
    input.to_str()?.split_once(" :: ").filter(|_| !input.exists())
}

/// The inputs as paths. If some are names, the others only say where to look for their suites.
pub(super) fn resolve(inputs: &[PathBuf], cwd: &Path, loader: &mut Loader) -> Result<Vec<PathBuf>, Error> {
    let names: Vec<_> = inputs.iter().filter_map(|input| as_name(input)).collect();
    if names.is_empty() {
        return Ok(inputs.into());
    }
    let places = inputs.iter().filter(|input| as_name(input).is_none()).map(|input| normalise(&cwd.join(input)));
    let places = if names.len() == inputs.len() { vec![cwd.to_owned()] } else { places.collect() };
    let mut folders: BTreeSet<PathBuf> = places.iter().flat_map(|place| place.ancestors()).map(PathBuf::from).collect();
    places.iter().for_each(|place| add_folders(place, DEPTH, &mut folders));
    let find = |(name, path): (&str, &str)| {
        let mut found = BTreeSet::new();
        for folder in &folders {
            if loader.may_hold(folder, path.as_ref())
                && let Ok(Some(suite)) = loader.suite_in(folder)
                && suite.name == name
            {
                found.insert(suite.definition.as_deref().and_then(Path::parent).unwrap_or(folder).join(path));
            }
        }
        if found.is_empty() && name == BUILT_IN_SUITE {
            found.extend(places.iter().map(|place| loader.built_in_suite(place).1.join(path)).filter(|it| it.exists()));
        }
        match Vec::from_iter(found).as_slice() {
            [] => Err(Error::UnknownName { suite: name.into(), path: path.into() }),
            [only] => Ok(only.clone()),
            [one, other, ..] => {
                Err(Error::AmbiguousName { name: format!("{name} :: {path}"), paths: [one.clone(), other.clone()] })
            }
        }
    };
    names.into_iter().map(find).collect()
}

fn add_folders(folder: &Path, depth: usize, all: &mut BTreeSet<PathBuf>) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name();
        let is_passed_over = name.as_encoded_bytes().starts_with(b".") || name == "Output" || name == "Inputs";
        if depth > 0 && !is_passed_over && entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            add_folders(&entry.path(), depth - 1, all);
            all.insert(entry.path());
        }
    }
}
