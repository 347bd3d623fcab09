//! How fastlit replaces its user's files.

use crate::scratch::about;
use std::fs::{File, Metadata};
use std::io::{self, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
use std::path::Path;
use tempfile::NamedTempFile;

/// Replaces a file whole or not at all. Its links, owner and permissions stay, and one that is read-only is refused.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let written = match path.metadata() {
        Ok(before) if before.is_file() => path.canonicalize().and_then(|real| replace(&real, &before, bytes)),
        Err(_) if !path.is_symlink() => draft(path, 0o666, bytes).and_then(|draft| rename(draft, path)),
        _ => std::fs::write(path, bytes),
    };
    written.map_err(|error| about(path, error))
}

/// A whole copy beside the file.
fn draft(path: &Path, mode: u32, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    let mut file = tempfile::Builder::new().permissions(PermissionsExt::from_mode(mode)).tempfile_in(folder)?;
    file.write_all(bytes)?;
    // A network file system, or a full disk, may report its failure only now.
    file.as_file().sync_data().map(|()| file)
}

fn rename(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}

fn replace(path: &Path, before: &Metadata, bytes: &[u8]) -> io::Result<()> {
    // Neither a rename nor the superuser is stopped by a file's permissions.
    if before.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let mut original = File::options().write(true).open(path)?;
    let draft = draft(path, 0o600, bytes)?;
    if before.nlink() == 1 && fchown(draft.as_file(), Some(before.uid()), Some(before.gid())).is_ok() {
        draft.as_file().set_permissions(before.permissions())?;
        return rename(draft, path);
    }
    // A rename would split the file's names, or take it from its owner. The draft stands by while it is overwritten.
    let overwritten = original.write_all(bytes).and_then(|()| original.set_len(bytes.len() as u64));
    overwritten
        .and_then(|()| original.sync_data())
        .or_else(|error| Err(io::Error::other(format!("{error}; its new text is in {}", draft.keep()?.1.display()))))
}
