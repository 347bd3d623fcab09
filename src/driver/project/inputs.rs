//! The source files that paths stand for.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::io;
use std::os::unix::{ffi::OsStrExt, fs::MetadataExt};
use std::path::{Path, PathBuf};
use std::process::Command;

use fastlit_source::{FileId, Sources};

/// In either case.
const SUFFIXES: [&str; 14] =
    ["f", "for", "fpp", "ff", "f77", "f90", "ff90", "f95", "ff95", "f03", "f08", "f18", "cuf", "cl"];

/// A device and an inode: the same under every path to a file.
pub(super) type Identity = (u64, u64);

pub(super) fn identity(path: &Path) -> Option<Identity> {
    path.metadata().ok().map(|it| (it.dev(), it.ino()))
}

pub struct Input {
    pub(super) path: PathBuf,
    pub(super) identity: Option<Identity>,
    pub(super) folder: Option<Identity>,
    /// It was named itself, and not only found in a folder.
    pub(super) is_named: bool,
    /// What standard input held.
    piped: Option<Vec<u8>>,
}

impl Input {
    fn named(path: &Path, piped: Option<Vec<u8>>) -> Input {
        let folder = identity(&Path::new(".").join(path.parent().unwrap_or(path)));
        Input { path: path.to_owned(), identity: identity(path), folder, is_named: true, piped }
    }

    pub fn is_opencl(&self) -> bool {
        self.path.extension().is_some_and(|suffix| suffix.eq_ignore_ascii_case("cl"))
    }

    /// Whether it is one of these, and was not named itself.
    pub(super) fn is_found_among(&self, files: &HashSet<Identity>) -> bool {
        !self.is_named && self.identity.is_some_and(|identity| files.contains(&identity))
    }

    pub(super) fn read(&self) -> io::Result<(Sources, FileId)> {
        let bytes = self.piped.clone().map_or_else(|| fastlit_source::read_file(&self.path), Ok)?;
        let mut sources = Sources::default();
        let file = sources.add(&self.path, bytes);
        Ok((sources, file))
    }
}

/// Each file once, sorted by path. `-` is standard input, which stands in for the file `piped_name`. The search of a
/// folder leaves out the files and folders in `excludes`, hidden ones, and those that git ignores.
pub fn find_inputs(paths: &[PathBuf], piped_name: &Path, excludes: &[PathBuf]) -> Result<Vec<Input>, String> {
    let mut inputs = Vec::new();
    if paths.iter().any(|path| path == "-") {
        let bytes = fastlit_source::read_stream(io::stdin()).map_err(|error| format!("standard input: {error}"))?;
        inputs.push(Input::named(piped_name, Some(bytes)));
    }
    for path in paths.iter().filter(|path| *path != "-") {
        let metadata = path.metadata().map_err(|error| about(path, error))?;
        if metadata.is_dir() {
            let ignored = git_ignored(path);
            search(path, &ignored.iter().chain(excludes).filter_map(|path| identity(path)).collect(), &mut inputs)?;
        } else {
            // A pipe cannot be read twice.
            let piped = (!metadata.is_file()).then(|| fastlit_source::read_file(path)).transpose();
            inputs.push(Input::named(path, piped.map_err(|error| about(path, error))?));
        }
    }
    let mut seen = HashSet::new();
    inputs.sort_by_key(|input| !input.is_named);
    inputs.retain(|input| input.identity.is_none_or(|identity| seen.insert(identity)));
    inputs.sort_by(|one, other| one.path.as_os_str().cmp(other.path.as_os_str()));
    Ok(inputs)
}

fn about(path: &Path, error: io::Error) -> String {
    format!("{}: {error}", path.display())
}

/// Links to files are followed, and links to folders are not.
fn search(path: &Path, left_out: &HashSet<Identity>, inputs: &mut Vec<Input>) -> Result<(), String> {
    let folder = identity(path);
    let entries = path.read_dir().and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let mut entries = entries.map_err(|error| about(path, error))?;
    entries.sort_by_cached_key(|entry| entry.file_name());
    for entry in entries.iter().filter(|entry| !entry.file_name().as_bytes().starts_with(b".")) {
        let path = entry.path();
        let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
        let is_source = path.extension().is_some_and(|it| SUFFIXES.iter().any(|known| it.eq_ignore_ascii_case(known)));
        if !is_folder && !is_source {
            continue;
        }
        let metadata = path.metadata().ok();
        let identity = metadata.as_ref().map(|it| (it.dev(), it.ino()));
        if identity.is_some_and(|identity| left_out.contains(&identity)) {
            continue;
        }
        if is_folder {
            search(&path, left_out, inputs)?;
        } else if metadata.is_none_or(|it| it.is_file()) {
            let path = path.strip_prefix(".").unwrap_or(&path).to_owned();
            inputs.push(Input { path, identity, folder, is_named: false, piped: None });
        }
    }
    Ok(())
}

/// Nothing outside a repository, without git, or where the folder that was asked for is itself ignored.
fn git_ignored(folder: &Path) -> Vec<PathBuf> {
    if !folder.canonicalize().is_ok_and(|folder| folder.ancestors().any(|it| it.join(".git").exists())) {
        return Vec::new();
    }
    let mut git = Command::new("git");
    git.args(["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]).current_dir(folder);
    // A hook is given these relative to the top of the working tree.
    git.env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE").env_remove("GIT_WORK_TREE");
    let listing = git.output().map(|output| output.stdout).unwrap_or_default();
    let names = listing.split(|&byte| byte == 0).filter(|name| !name.is_empty());
    if names.clone().any(|name| name == b"./") {
        return Vec::new();
    }
    // An ignored link shares its identity with a file that may not be ignored.
    names.map(|name| folder.join(OsStr::from_bytes(name))).filter(|path| !path.is_symlink()).collect()
}
