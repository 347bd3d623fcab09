//! Where fastlit keeps files of its own.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, RandomState};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, OnceLock};

fn user() -> u32 {
    rustix::process::geteuid().as_raw()
}

static ROOT: LazyLock<PathBuf> = LazyLock::new(|| {
    // Bazel names the one folder that a test may write.
    let root = std::env::var_os("TEST_TMPDIR")
        .map_or_else(std::env::temp_dir, PathBuf::from)
        .join(format!("fastlit-{}", user()));
    std::path::absolute(&root).unwrap_or(root)
});

/// The temporary folder of this run's tests. It is first named before any worker starts.
pub(crate) static RUN_FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    // Containers that share a temporary folder may share process ids too.
    ROOT.join(format!("run-{:012x}", RandomState::new().hash_one(0) >> 16))
});

pub(crate) fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// A place for what belongs to `owner`, the same from run to run. It is not made.
pub(crate) fn folder_for(label: &str, owner: impl Hash) -> PathBuf {
    let label: String = label.chars().filter(char::is_ascii_alphanumeric).take(32).collect();
    ROOT.join(format!("{label}-{:016x}", hash(owner)))
}

/// The folder that holds all the others. Nobody else may write in it, since programs are run from there.
pub(crate) fn root() -> io::Result<&'static Path> {
    static CHECKED: OnceLock<()> = OnceLock::new();
    if CHECKED.get().is_none() {
        let found = ROOT.symlink_metadata().or_else(|_| {
            std::fs::DirBuilder::new().mode(0o700).recursive(true).create(&*ROOT)?;
            ROOT.symlink_metadata()
        });
        let folder = found.map_err(|error| about(&ROOT, error))?;
        if !folder.is_dir() || folder.uid() != user() || folder.mode() & 0o022 != 0 {
            return Err(about(&ROOT, io::Error::other("not a private folder; remove it, or set TMPDIR")));
        }
        CHECKED.get_or_init(|| ());
    }
    Ok(&ROOT)
}

/// Makes a folder that belongs to `owner`, the same from run to run.
pub fn private_folder(label: &str, owner: impl Hash) -> io::Result<PathBuf> {
    let folder = folder_for(label, owner);
    make_folder(&folder).map(|()| folder)
}

pub(crate) fn make_folder(folder: &Path) -> io::Result<()> {
    if folder.starts_with(&*ROOT) {
        root()?;
    }
    std::fs::create_dir_all(folder).map_err(|error| about(folder, error))
}

pub(crate) fn about(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}
