//! `compile_commands.json`, as clang's "JSON Compilation Database Format Specification" has it.

use std::path::{Path, PathBuf};

use super::{Build, Source};
use crate::project::spellings::{self, Vendor};
use crate::project::{Error, inputs};

pub const NAME: &str = "compile_commands.json";

#[derive(serde::Deserialize)]
struct Entry {
    directory: PathBuf,
    file: PathBuf,
    arguments: Option<Vec<String>>,
    command: Option<String>,
}

pub fn read(path: PathBuf) -> Result<Build, Error> {
    let bytes = fastlit_source::read_unmarked(&path).map_err(Error::at(&path))?;
    let entries: Vec<Entry> = serde_json::from_str(&String::from_utf8_lossy(&bytes)).map_err(Error::at(&path))?;
    let fortran = entries.into_iter().filter(|entry| inputs::is_fortran(&entry.file));
    let sources = fortran.map(|entry| entry.source(path.parent().unwrap_or(&path)).map_err(Error::at(&path)));
    Ok(Build { sources: sources.collect::<Result<_, _>>()?, path })
}

impl Entry {
    fn source(self, home: &Path) -> std::io::Result<Source> {
        let folder = home.join(&self.directory);
        let mut words = Vec::new();
        let lacking = || std::io::Error::other(format!("{} has neither a command nor arguments", self.file.display()));
        for word in self.arguments.map_or_else(|| split(&self.command.ok_or_else(lacking)?), Ok)? {
            match word.strip_prefix('@') {
                Some(file) => words.extend(split(&std::fs::read_to_string(folder.join(file))?)?),
                None => words.push(word),
            }
        }
        // A launcher such as ccache may come before the compiler.
        let programs = words.iter().take_while(|word| !word.starts_with('-')).take(2);
        let mut names = programs.filter_map(|word| Path::new(word).file_name()?.to_str());
        let compiler = names.find(|name| !inputs::is_fortran(Path::new(name)) && Vendor::of_program(name).is_some());
        let mut flags = Vec::from_iter(compiler.map(|name| vec![format!("--compiler={name}")]));
        flags.extend(
            spellings::split(words)
                .0
                .into_iter()
                .filter(|flag| flag[0] != "-o" && !flag[0].starts_with("-MF") && flag[0] != "-MT" && flag[0] != "-MQ"),
        );
        let flags = flags.into_iter().map(|flag| spellings::anchor(flag, &folder)).collect();
        Ok(Source { path: folder.join(self.file), flags, is_dependency: false })
    }
}

fn split(command: &str) -> std::io::Result<Vec<String>> {
    shlex::split(command).ok_or_else(|| std::io::Error::other(format!("a quotation is not closed in: {command}")))
}
