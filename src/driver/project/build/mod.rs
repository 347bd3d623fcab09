//! What a project's build files say of its sources.

mod commands;
mod fpm;

use std::path::{Path, PathBuf};

use super::Error;
use super::spellings::Flag;

/// A file that the build compiles.
pub struct Source {
    pub path: PathBuf,
    pub flags: Vec<Flag>,
    /// It belongs to another project.
    pub is_dependency: bool,
}

pub struct Build {
    /// The file that describes it.
    pub path: PathBuf,
    pub sources: Vec<Source>,
}

/// Which build file to follow.
pub enum BuildChoice {
    None,
    /// One in or above the paths that are being checked.
    Nearest,
    /// This `compile_commands.json`, or the one in this folder.
    Commands(PathBuf),
}

impl Build {
    /// `folders` are tried in order.
    pub fn find(choice: &BuildChoice, folders: &[&Path]) -> Result<Option<Build>, Error> {
        match choice {
            BuildChoice::None => Ok(None),
            BuildChoice::Commands(path) if path.is_dir() => commands::read(path.join(commands::NAME)).map(Some),
            BuildChoice::Commands(path) => commands::read(path.clone()).map(Some),
            BuildChoice::Nearest => folders.iter().find_map(|folder| Build::in_folder(folder).transpose()).transpose(),
        }
    }

    fn in_folder(folder: &Path) -> Result<Option<Build>, Error> {
        // fpm's own list of commands has only what it last built.
        if folder.join(fpm::NAME).is_file() && !folder.join("CMakeLists.txt").is_file() {
            return fpm::read(folder).map(Some);
        }
        let lists = [folder.join(commands::NAME), folder.join("build").join(commands::NAME)];
        match lists.into_iter().find(|path| path.is_file()) {
            Some(path) => commands::read(path).map(Some),
            None => folder.join(fpm::NAME).is_file().then(|| fpm::read(folder)).transpose(),
        }
    }
}
