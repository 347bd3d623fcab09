//! The commands that change the shell or the file system, and cannot stand in a pipeline.

use super::split_at_dashes;
use crate::{Abort, Dialect, Shell};
use rustix::fs::{Access, Mode};
use rustix::process::Resource;
use std::ffi::OsString;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

impl Shell<'_> {
    /// Gives the command's complaints. With none, it succeeded.
    pub(crate) fn run_shell_command(&mut self, name: &str, args: &[OsString]) -> Result<String, Abort> {
        let misuse = |text: &str| Abort::Refused(format!("'{name}' {text}"));
        match (name, args) {
            (":", _) => {}
            ("cd", [folder]) if self.dialect != Dialect::Lit => return self.change_directory_as_bash(folder.as_ref()),
            ("cd" | "pushd", [word]) => {
                self.host.prepare_directory()?;
                let folder = self.environment.cwd.join(word);
                let real = Path::new(word).is_relative().then(|| folder.canonicalize().ok()).flatten();
                let left = std::mem::replace(&mut self.environment.cwd, real.unwrap_or(folder));
                self.directories.extend((name == "pushd").then_some(left));
            }
            ("popd", []) => {
                self.environment.cwd = self.directories.pop().ok_or_else(|| misuse("has an empty directory stack"))?;
            }
            ("popd", _) => return Err(misuse("does not support arguments")),
            ("export", assignments) if assignments.len() == 1 || self.dialect != Dialect::Lit => {
                assignments.iter().for_each(|assignment| _ = self.environment.assign(assignment));
            }
            ("umask", [mask]) => {
                let mask = rustix::fs::RawMode::from_str_radix(&mask.to_string_lossy(), 8);
                self.environment.umask = Some(Mode::from_raw_mode(mask.map_err(|_| misuse("takes an octal mask"))?));
            }
            ("ulimit", [option, value]) => {
                let (resource, unit) = match option.as_bytes() {
                    b"-v" => (Resource::As, 1024),
                    b"-s" => (Resource::Stack, 1024),
                    b"-n" => (Resource::Nofile, 1),
                    b"-f" => (Resource::Fsize, 1),
                    _ => return Err(misuse("supports only -v, -s, -n and -f")),
                };
                let number = (value != "unlimited").then(|| value.to_string_lossy().parse::<u64>()).transpose();
                let limit = number.map_err(|_| misuse("takes a number"))?.map(|number| number.saturating_mul(unit));
                self.environment.limits.retain(|(other, _)| *other != resource);
                self.environment.limits.push((resource, limit));
            }
            ("ulimit", _) => return Err(misuse("requires two arguments")),
            ("mkdir", _) => return self.for_each_path(name, args, b"p", make_folder),
            ("rm", _) => return self.for_each_path(name, args, b"frR", remove),
            _ => return Err(misuse("supports only one argument")),
        }
        Ok(String::new())
    }

    /// bash keeps the path as it was spelt, links and all.
    fn change_directory_as_bash(&mut self, word: &Path) -> Result<String, Abort> {
        self.host.prepare_directory()?;
        let folder: PathBuf = self.environment.cwd.join(word).components().collect();
        if let Err(error) = rustix::fs::access(folder.join("."), Access::EXEC_OK) {
            return Ok(format!("cd: {}: {error}\n", word.display()));
        }
        let left = std::mem::replace(&mut self.environment.cwd, folder.clone());
        self.environment.set("OLDPWD", left);
        self.environment.set("PWD", folder);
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
        let (args, last_operands) = split_at_dashes(args);
        let is_option = |word: &&OsString| matches!(word.as_bytes(), [b'-', _, ..]);
        let flags: Vec<u8> = args.iter().filter(is_option).flat_map(|word| &word.as_bytes()[1..]).copied().collect();
        // Joined to the working directory, an empty word would name that directory.
        let path = |word: &OsString| if word.is_empty() { PathBuf::new() } else { self.environment.cwd.join(word) };
        let paths: Vec<PathBuf> = args.iter().filter(|word| !is_option(word)).chain(last_operands).map(path).collect();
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
