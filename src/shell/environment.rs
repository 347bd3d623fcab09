//! What a command inherits: directory, variables and limits.

use rustix::fs::Mode;
use rustix::process::{Resource, Rlimit};
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

pub type Variables = BTreeMap<OsString, OsString>;

#[derive(Clone, Debug, Default)]
pub struct Environment {
    pub cwd: PathBuf,
    /// Shared by a suite's tests, so that a test pays only for what it changes.
    inherited: Arc<Variables>,
    changes: BTreeMap<OsString, Option<OsString>>,
    /// After `env -i`: the variables from before, whose PATH still finds programs.
    cleared: Option<Box<Environment>>,
    /// What `ulimit` set; `None` is no limit.
    pub(crate) limits: Vec<(Resource, Option<u64>)>,
    pub(crate) umask: Option<Mode>,
    /// Children are killed once they have computed for this long.
    pub processor_seconds: Option<u64>,
}

impl Environment {
    pub fn new(cwd: PathBuf, inherited: Arc<Variables>) -> Self {
        Environment { cwd, inherited, ..Environment::default() }
    }

    /// This process's own.
    pub fn current() -> std::io::Result<Self> {
        Ok(Self::new(std::env::current_dir()?, Arc::new(std::env::vars_os().collect())))
    }

    pub fn get(&self, name: &str) -> Option<&OsStr> {
        match self.changes.get(OsStr::new(name)) {
            Some(value) => value.as_deref(),
            None => self.inherited.get(OsStr::new(name)).map(OsString::as_os_str),
        }
    }

    pub fn set(&mut self, name: impl Into<OsString>, value: impl Into<OsString>) {
        self.changes.insert(name.into(), Some(value.into()));
    }

    /// Applies `NAME=VALUE`, and tells whether the word has that form.
    pub(crate) fn assign(&mut self, word: &OsStr) -> bool {
        let bytes = word.as_bytes();
        let Some(equals) = bytes.iter().position(|&byte| byte == b'=') else { return false };
        self.set(OsStr::from_bytes(&bytes[..equals]), OsStr::from_bytes(&bytes[equals + 1..]));
        true
    }

    /// Whether the script has changed what children may do.
    pub(crate) fn is_restricted(&self) -> bool {
        !self.limits.is_empty() || self.umask.is_some()
    }

    pub(crate) fn unset(&mut self, name: &OsStr) {
        self.changes.insert(name.into(), None);
    }

    pub(crate) fn clear(&mut self) {
        self.cleared = Some(Box::new(self.clone()));
        (self.inherited, self.changes) = Default::default();
    }

    pub fn is_cleared(&self) -> bool {
        self.cleared.is_some()
    }

    pub fn variables(&self) -> BTreeMap<&OsStr, &OsStr> {
        let mut all: BTreeMap<_, _> = self.inherited.iter().map(|(name, value)| (&**name, &**value)).collect();
        for (name, value) in &self.changes {
            match value {
                Some(value) => all.insert(name, value),
                None => all.remove(&**name),
            };
        }
        all
    }

    /// The program that a command's first word names: a path, or a name on PATH.
    pub fn find(&self, program: &OsStr) -> Option<PathBuf> {
        if program.as_bytes().contains(&b'/') {
            return Some(self.cwd.join(program)).filter(|path| is_executable(path));
        }
        let path = self.get("PATH").or_else(|| self.cleared.as_ref()?.get("PATH"));
        let folders = std::env::split_paths(path.unwrap_or("/usr/bin:/bin".as_ref()));
        folders.map(|folder| self.cwd.join(folder).join(program)).find(|path| is_executable(path))
    }

    /// A child process in this environment, so far without arguments.
    pub fn command(&self, program: &Path, name: &OsStr) -> Command {
        let mut command = Command::new(program);
        command.arg0(name).current_dir(&self.cwd).env_clear().envs(self.variables());
        if self.is_restricted() || self.processor_seconds.is_some() {
            let (mut limits, umask) = (self.limits.clone(), self.umask);
            limits.extend(self.processor_seconds.map(|seconds| (Resource::Cpu, Some(seconds))));
            let restrict = move || {
                umask.map(rustix::process::umask);
                let set =
                    |&(resource, most)| rustix::process::setrlimit(resource, Rlimit { current: most, maximum: most });
                Ok(limits.iter().try_for_each(set)?)
            };
            // SAFETY: the closure makes only system calls, and allocates nothing.
            unsafe { command.pre_exec(restrict) };
        }
        command
    }
}

pub fn is_executable(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}
