//! The commands that change the shell or the file system, and cannot stand in a pipeline.

use crate::{Abort, Shell};
use std::ffi::OsString;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

pub fn is_shell_command(name: &str) -> bool {
    matches!(name, ":" | "cd" | "pushd" | "popd" | "export" | "mkdir" | "rm" | "umask" | "ulimit")
}

impl Shell<'_> {
    /// Gives the command's complaints. With none, it succeeded.
    pub(crate) fn run_shell_command(&mut self, name: &str, args: &[OsString]) -> Result<String, Abort> {
        let misuse = |text: &str| Abort::Refused(format!("'{name}' {text}"));
        match (name, args) {
            (":", _) => {}
            ("cd" | "pushd", [folder]) => {
                self.host.prepare_directory()?;
                let folder = self.environment.cwd.join(folder);
                let left = std::mem::replace(&mut self.environment.cwd, folder.canonicalize().unwrap_or(folder));
                self.directories.extend((name == "pushd").then_some(left));
            }
            ("popd", []) => {
                self.environment.cwd = self.directories.pop().ok_or_else(|| misuse("has an empty directory stack"))?;
            }
            ("popd", _) => return Err(misuse("does not support arguments")),
            ("export", [assignment]) => drop(self.environment.assign(assignment)),
            ("umask", [mask]) => {
                let mask = libc::mode_t::from_str_radix(&mask.to_string_lossy(), 8);
                // SAFETY: `umask` cannot fail.
                let before = unsafe { libc::umask(mask.map_err(|_| misuse("takes an octal mask"))?) };
                self.outer_umask.get_or_insert(before);
            }
            ("ulimit", [option, value]) => {
                let (resource, unit) = match option.as_bytes() {
                    b"-v" => (libc::RLIMIT_AS, 1024),
                    b"-s" => (libc::RLIMIT_STACK, 1024),
                    b"-n" => (libc::RLIMIT_NOFILE, 1),
                    b"-f" => (libc::RLIMIT_FSIZE, 1),
                    _ => return Err(misuse("supports only -v, -s, -n and -f")),
                };
                let limit = match &*value.to_string_lossy() {
                    "unlimited" => libc::RLIM_INFINITY,
                    number => {
                        number.parse::<libc::rlim_t>().map_err(|_| misuse("takes a number"))?.saturating_mul(unit)
                    }
                };
                self.environment.limits.retain(|(other, _)| *other != resource as i32);
                self.environment.limits.push((resource as i32, limit));
            }
            ("ulimit", _) => return Err(misuse("requires two arguments")),
            ("mkdir", _) => return self.for_each_path(name, args, b"p", make_folder),
            ("rm", _) => return self.for_each_path(name, args, b"frR", remove),
            _ => return Err(misuse("supports only one argument")),
        }
        Ok(String::new())
    }

    fn for_each_path(
        &mut self,
        name: &str,
        args: &[OsString],
        known_flags: &[u8],
        action: fn(&Path, &[u8]) -> io::Result<()>,
    ) -> Result<String, Abort> {
        self.host.prepare_directory()?;
        let (mut flags, mut paths, mut options_ended) = (Vec::new(), Vec::<PathBuf>::new(), false);
        for word in args {
            match word.as_bytes() {
                b"--" if !options_ended => options_ended = true,
                [b'-', letters @ ..] if !options_ended && !letters.is_empty() => flags.extend(letters),
                // Joined to the working directory, an empty word would name that directory.
                [] => paths.push(PathBuf::new()),
                _ => paths.push(self.environment.cwd.join(word)),
            }
        }
        if let Some(&flag) = flags.iter().find(|flag| !known_flags.contains(flag)) {
            return Err(Abort::Refused(format!("Unsupported: '{name}': option -{} not recognized", char::from(flag))));
        } else if paths.is_empty() {
            return Err(Abort::Refused(format!("Error: '{name}' is missing an operand")));
        }
        let failures = paths
            .iter()
            .filter_map(|path| Some((path.display(), fastlit_source::shortage::watch(action(path, &flags)).err()?)));
        Ok(failures.map(|(path, error)| format!("Error: '{name}' command failed, {path}: {error}\n")).collect())
    }
}

fn make_folder(path: &Path, flags: &[u8]) -> io::Result<()> {
    let made = if flags.is_empty() { std::fs::create_dir(path) } else { std::fs::create_dir_all(path) };
    // lit's `mkdir` accepts a folder that exists, even without `-p`.
    made.or_else(|error| if path.is_dir() { Ok(()) } else { Err(error) })
}

fn remove(path: &Path, flags: &[u8]) -> io::Result<()> {
    match path.symlink_metadata() {
        Err(_) if flags.contains(&b'f') => Ok(()),
        Ok(file) if file.is_dir() && flags.iter().any(|flag| b"rR".contains(flag)) => std::fs::remove_dir_all(path),
        _ => std::fs::remove_file(path),
    }
}
