//! The source files that paths stand for.

use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::io;
use std::os::unix::{ffi::OsStrExt, fs::MetadataExt};
use std::path::{Path, PathBuf};
use std::process::Command;

use fastlit_source::{FileId, Sources};

use super::build::Build;
use super::spellings::Flag;
use super::{Error, Request};

/// In either case.
const FORTRAN_SUFFIXES: [&str; 14] =
    ["f", "for", "ftn", "fpp", "ff", "f77", "f90", "ff90", "f95", "ff95", "f03", "f08", "f18", "cuf"];

pub fn is_fortran(path: &Path) -> bool {
    path.extension().is_some_and(|it| FORTRAN_SUFFIXES.iter().any(|known| it.eq_ignore_ascii_case(known)))
}

pub fn is_opencl(path: &Path) -> bool {
    path.extension().is_some_and(|suffix| suffix.eq_ignore_ascii_case("cl"))
}

/// A device and an inode: the same under every path to a file.
pub type Identity = (u64, u64);

pub fn identity(path: &Path) -> Option<Identity> {
    path.metadata().ok().map(|it| (it.dev(), it.ino()))
}

/// How many folders two absolute paths start with in common.
pub fn nearness(one: &Path, other: &Path) -> usize {
    one.parent().unwrap_or(one).components().zip(other.components()).take_while(|(one, other)| one == other).count()
}

/// From the working directory, if it is under that.
pub fn from_here(path: &Path) -> PathBuf {
    let inside = path.is_absolute().then(std::env::current_dir).and_then(|cwd| path.strip_prefix(cwd.ok()?).ok());
    inside.or(path.strip_prefix(".").ok()).unwrap_or(path).to_owned()
}

/// Why a file takes part, the best reason first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Named,
    Found,
    /// The build compiles it, but it was not asked about. It only gives the others its modules.
    Provider,
}

pub struct Input {
    pub path: PathBuf,
    /// The links to it that were found too.
    pub other_paths: Vec<PathBuf>,
    pub identity: Option<Identity>,
    pub role: Role,
    pub build_flags: Vec<Flag>,
    /// What standard input held.
    piped: Option<Vec<u8>>,
}

impl Input {
    fn new(path: PathBuf, role: Role) -> Input {
        Input { identity: identity(&path), path, other_paths: Vec::new(), role, build_flags: Vec::new(), piped: None }
    }

    /// Whether it is one of these, and was not named itself.
    pub fn is_found_among(&self, files: &HashSet<Identity>) -> bool {
        self.role != Role::Named && self.identity.is_some_and(|identity| files.contains(&identity))
    }

    pub fn read(&self) -> io::Result<(Sources, FileId)> {
        let bytes = self.piped.clone().map_or_else(|| fastlit_source::read_file(&self.path), Ok)?;
        let mut sources = Sources::default();
        let file = sources.add(&self.path, bytes);
        Ok((sources, file))
    }
}

/// Each file once, sorted by path, and how many Fortran files the build leaves out.
pub fn find(request: &Request, build: Option<&Build>) -> Result<(Vec<Input>, usize), Error> {
    let built = build.iter().flat_map(|build| &build.sources).rev();
    let built: HashMap<_, _> =
        built.filter_map(|it| Some((identity(&it.path)?, (it, it.path.canonicalize().ok()?)))).collect();
    let is_built = |input: &Input| input.identity.is_some_and(|identity| built.contains_key(&identity));
    let (mut inputs, mut left_out) = (Vec::new(), 0);
    for path in request.paths {
        if path == "-" || !path.metadata().map_err(Error::at(path))?.is_dir() {
            inputs.push(named(path, request.stdin_name)?);
            continue;
        }
        let (mut found, folder) = (search(path, request)?, path.canonicalize().map_err(Error::at(path))?);
        let inside = built.values().filter(|(source, _)| !source.is_dependency);
        let inside: Vec<_> =
            inside.filter_map(|(_, real)| Some(from_here(&path.join(real.strip_prefix(&folder).ok()?)))).collect();
        if !inside.is_empty() {
            let count = found.len();
            found.retain(|input| is_opencl(&input.path) || is_built(input));
            left_out += count - found.len();
            found.retain(|input| !input.identity.and_then(|it| built.get(&it)).is_some_and(|it| it.0.is_dependency));
        }
        inputs.extend(found);
        let inside = inside.into_iter().filter(|path| !path.ancestors().any(request.is_excluded));
        inputs.extend(inside.map(|path| Input::new(path, Role::Found)));
    }
    if inputs.iter().any(is_built) {
        inputs.extend(built.values().map(|(_, real)| Input::new(from_here(real), Role::Provider)));
    }
    inputs.sort_by_key(|input| (input.piped.is_none(), input.role));
    let mut inputs = without_repeats(inputs);
    inputs.sort_by(|one, other| one.path.as_os_str().cmp(other.path.as_os_str()));
    for input in &mut inputs {
        let source = input.identity.and_then(|identity| built.get(&identity));
        input.build_flags = source.map(|(source, _)| source.flags.clone()).unwrap_or_default();
    }
    Ok((inputs, left_out))
}

fn without_repeats(inputs: Vec<Input>) -> Vec<Input> {
    let (mut distinct, mut indices) = (Vec::<Input>::new(), HashMap::new());
    for input in inputs {
        match input.identity.map(|identity| *indices.entry(identity).or_insert(distinct.len())) {
            Some(first) if first < distinct.len() => {
                distinct[first].other_paths.extend((input.role == Role::Found).then_some(input.path))
            }
            _ => distinct.push(input),
        }
    }
    distinct
}

/// `-` is standard input, which stands in for the file `stdin_name`.
fn named(path: &Path, stdin_name: &Path) -> Result<Input, Error> {
    let (path, piped) = match path == "-" {
        true => (stdin_name, Some(fastlit_source::read_stream(io::stdin()))),
        // A pipe cannot be read twice.
        false => (path, (!path.is_file()).then(|| fastlit_source::read_file(path))),
    };
    Ok(Input { piped: piped.transpose().map_err(Error::at(path))?, ..Input::new(path.to_owned(), Role::Named) })
}

/// Leaves out what is excluded, and what git ignores.
fn search(folder: &Path, request: &Request) -> Result<Vec<Input>, Error> {
    let ignored = git_ignored(folder);
    let is_left_out = |path: &Path| ignored.contains(path) || (request.is_excluded)(path);
    let sources = files_under(folder, &is_left_out)?.into_iter().filter(|it| is_fortran(it) || is_opencl(it));
    // A broken link is reported when it is read.
    let sources = sources.filter(|path| path.metadata().ok().is_none_or(|it| it.is_file()));
    Ok(sources.map(|path| Input::new(path.strip_prefix(".").unwrap_or(&path).to_owned(), Role::Found)).collect())
}

/// Hidden names are left out, and links to folders are not followed.
fn walk(folder: &Path, is_left_out: &dyn Fn(&Path) -> bool) -> impl Iterator<Item = walkdir::Result<PathBuf>> {
    let is_wanted =
        move |entry: &walkdir::DirEntry| !entry.file_name().as_bytes().starts_with(b".") && !is_left_out(entry.path());
    let entries = walkdir::WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter().filter_entry(is_wanted);
    entries.filter(|entry| !entry.as_ref().is_ok_and(|it| it.file_type().is_dir())).map(|entry| Ok(entry?.into_path()))
}

pub fn files_under(folder: &Path, is_left_out: &dyn Fn(&Path) -> bool) -> Result<Vec<PathBuf>, Error> {
    walk(folder, is_left_out).collect::<Result<_, _>>().map_err(Error::at(folder))
}

pub fn readable_files_under(folder: &Path) -> impl Iterator<Item = PathBuf> {
    walk(folder, &|_| false).flatten()
}

/// The top of the git working tree that holds an absolute path.
pub fn repository(path: &Path) -> Option<&Path> {
    path.ancestors().find(|it| it.join(".git").exists())
}

/// Nothing outside a repository, without git, or where the folder that was asked for is itself ignored.
fn git_ignored(folder: &Path) -> HashSet<PathBuf> {
    if !folder.canonicalize().is_ok_and(|folder| repository(&folder).is_some()) {
        return HashSet::new();
    }
    let mut git = Command::new("git");
    git.args(["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]).current_dir(folder);
    // A hook is given these relative to the top of the working tree.
    git.env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE").env_remove("GIT_WORK_TREE");
    let listing = git.output().map(|output| output.stdout).unwrap_or_default();
    let names = listing.split(|&byte| byte == 0).filter(|name| !name.is_empty());
    if names.clone().any(|name| name == b"./") {
        return HashSet::new();
    }
    names.map(|name| folder.join(OsStr::from_bytes(name))).collect()
}
