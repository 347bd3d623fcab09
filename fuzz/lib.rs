//! What the fuzz targets share.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use fastlit_tool::{Builtin, Invocation, THROWAWAY_DIRECTORY};

/// Runs a built-in command on `stdin`, and throws away what it prints.
pub fn run(builtin: Builtin, args: &[&str], mut stdin: &[u8]) {
    builtin(&mut Invocation {
        program: "tool".as_ref(),
        args: &args.iter().map(OsString::from).collect::<Vec<_>>(),
        cwd: Path::new(THROWAWAY_DIRECTORY),
        env: &|_| None,
        stdin: &mut stdin,
        stdout: &mut std::io::sink(),
        stderr: &mut std::io::sink(),
    });
}

/// One of `choices`, picked by the input's length so that a plain source file is a valid seed.
pub fn pick<'a>(data: &[u8], choices: &[&'a str]) -> Vec<&'a str> {
    choices[data.len() % choices.len()].split_whitespace().collect()
}

/// Writes `data` to a file in this process's own folder.
pub fn file(name: &str, data: &[u8]) -> PathBuf {
    static FOLDER: LazyLock<tempfile::TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());
    let path = FOLDER.path().join(name);
    std::fs::write(&path, data).unwrap();
    path
}
