//! Two runs of one test take turns with its files.

use crate::scratch;
use std::fs::File;
use std::io;
use std::path::Path;
use std::time::{Duration, SystemTime};

/// A lock on a file of the test's own. The file is empty until the first turn, and its time is the end of the last.
pub(super) struct Turn {
    file: File,
    /// When the turn before this one ended. After one that was killed, it lies in the future.
    pub previous_end: Option<SystemTime>,
}

impl Turn {
    /// Waits for the turn of the test whose `%t` this is.
    pub fn take(temp: &Path) -> io::Result<Turn> {
        let path = scratch::root()?.join("turns").join(format!("{:016x}", scratch::hash(temp)));
        let open = || File::options().append(true).create(true).open(&path);
        let file = open().or_else(|_| std::fs::create_dir_all(path.with_file_name("")).and_then(|()| open()))?;
        file.lock()?;
        let metadata = file.metadata()?;
        let previous_end = (metadata.len() > 0).then(|| metadata.modified()).transpose()?;
        if previous_end.is_none() {
            file.set_len(1)?;
        }
        file.set_modified(SystemTime::now() + Duration::from_secs(365 * 24 * 3600))?;
        Ok(Turn { file, previous_end })
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let _ = self.file.set_modified(SystemTime::now());
    }
}
