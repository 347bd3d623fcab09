//! `fastlit.toml`: a suite as plain data.

use super::{ConfigOptions, complete, defaults};
use crate::{Error, MatchMode, Origin, Substitution, Suite, scratch};
use fastlit_shell::literal;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct File {
    name: Option<String>,
    suffixes: Option<Vec<String>>,
    #[serde(default)]
    excludes: Vec<String>,
    #[serde(alias = "source_root")]
    source_root: Option<String>,
    #[serde(default)]
    features: Vec<String>,
    #[serde(default)]
    substitutions: BTreeMap<String, String>,
    #[serde(default)]
    environment: BTreeMap<String, String>,
    timeout: Option<f64>,
    #[serde(rename = "match")]
    match_mode: Option<MatchMode>,
    #[serde(rename = "check")]
    _check: Option<IgnoredAny>,
}

/// Parses a `fastlit.toml`. Its strings are script text.
pub fn read_settings<T: DeserializeOwned>(path: &Path) -> Result<T, Box<dyn std::error::Error>> {
    Ok(toml::from_str(&literal::decode(&fastlit_source::read_unmarked(path)?))?)
}

/// A file that holds only the settings of `fastlit check` leaves the suite to other files.
pub fn defines_suite(path: &Path) -> bool {
    path.is_file() && !read_settings::<BTreeMap<String, IgnoredAny>>(path).is_ok_and(|it| it.keys().eq(["check"]))
}

pub fn load(path: &Path, options: &ConfigOptions) -> Result<Suite, Error> {
    read(path, options).map_err(|error| Error::Settings { file: path.into(), cause: error.to_string() })
}

fn read(path: &Path, options: &ConfigOptions) -> Result<Suite, Box<dyn std::error::Error>> {
    let file: File = read_settings(path)?;
    let folder = path.parent().unwrap_or(path);
    let expand = |text: &str| expand(text, folder);
    let source_root = folder.join(literal::restore(&expand(file.source_root.as_deref().unwrap_or(""))?));
    let source_root =
        source_root.canonicalize().map_err(|error| format!("source-root {}: {error}", source_root.display()))?;
    let mut config = defaults::config(options);
    config.suffixes = file.suffixes.unwrap_or(config.suffixes);
    config.excludes.extend(file.excludes);
    config.features.extend(file.features);
    config.match_mode = file.match_mode.unwrap_or(MatchMode::Exact);
    config.timeout = file.timeout.filter(|&seconds| seconds != 0.0).map(Duration::try_from_secs_f64).transpose()?;
    for (name, value) in &file.environment {
        Arc::make_mut(&mut config.environment).insert(name.into(), literal::restore(&expand(value)?));
    }
    for (name, value) in &file.substitutions {
        if name.is_empty() {
            return Err("a substitution needs a name".into());
        }
        config.substitutions.push(Substitution::word(name, &expand(value)?));
    }
    // A table has no order, so a substitution may use any other.
    config.recursion_limit = Some(16).filter(|_| !file.substitutions.is_empty());
    complete(&mut config, options);
    let name = file
        .name
        .filter(|name| !name.trim().is_empty())
        .unwrap_or_else(|| folder.file_name().unwrap_or("suite".as_ref()).display().to_string());
    Ok(Suite {
        output_root: scratch::folder_for(&name, path),
        name,
        origin: Origin::Toml,
        definition: Some(path.into()),
        source_root,
        exec_root: None,
        config: Arc::new(config),
    })
}

/// Replaces `${NAME}` and `${NAME:-default}` from the environment, and `${SUITE}` with the file's folder.
fn expand(mut text: &str, folder: &Path) -> Result<String, Error> {
    let mut expanded = String::new();
    while let Some((before, after)) = text.split_once("${") {
        let (inside, after) = after.split_once('}').ok_or_else(|| Error::OpenVariable(text.into()))?;
        let (name, default) = inside.split_once(":-").map_or((inside, None), |(name, default)| (name, Some(default)));
        let value = if name == "SUITE" { Some(folder.into()) } else { std::env::var_os(name) };
        let value = value.filter(|value| default.is_none() || !value.is_empty());
        let value = value.map(literal::protect).or(default.map(String::from));
        expanded.extend([before, &value.ok_or_else(|| Error::UnsetVariable(name.into()))?]);
        text = after;
    }
    Ok(expanded + text)
}
