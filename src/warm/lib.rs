//! Warm starts. A short run of `opt`, `clang` or `flang` spends most of its time before `main`. A server pays that once,
//! and each later start is a copy of it.
//!
//! This is sound only where nothing before `main` depends on the test, so whatever is in doubt starts afresh.

#[cfg(has_preload)]
mod huge_pages;
#[cfg(has_preload)]
mod maps;
mod program;
#[cfg(has_preload)]
#[path = "preload/protocol.rs"]
mod protocol;
#[cfg_attr(not(has_preload), path = "no_server.rs")]
mod server;

use program::Stamp;
use rustc_hash::{FxBuildHasher, FxHashMap};
use rustix::process::Pid;
use server::Server;
use std::ffi::{OsStr, OsString};
use std::hash::BuildHasher;
use std::os::fd::BorrowedFd;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

pub use program::is_llvms_not;

/// A program is started afresh this often before it gets a server.
const COLD_STARTS: u32 = 2;
/// Past this, the one that has been idle longest ends.
const MOST_SERVERS: usize = 8;
/// These differ from test to test, and mean nothing to the loader or to LLVM's constructors.
const PER_TEST_VARIABLES: [&str; 3] = ["LIT_CURRENT_TESTCASE", "OLDPWD", "PWD"];

/// A process to start.
pub struct Request<'a> {
    pub program: &'a Path,
    /// Its name, then its arguments.
    pub words: &'a [OsString],
    pub variables: &'a [(&'a OsStr, &'a OsStr)],
    pub cwd: &'a Path,
    pub streams: [BorrowedFd<'a>; 3],
    /// Nothing will start the program again, so a new server would only cost time.
    pub is_last: bool,
}

fn is_per_test(name: &OsStr) -> bool {
    PER_TEST_VARIABLES.iter().any(|known| name == *known)
}

/// Whether a variable has the loader or a profiler do something for each process.
fn acts_before_main(name: &OsStr, value: &OsStr) -> bool {
    match name.as_bytes() {
        b"LD_LIBRARY_PATH" => !value.is_empty() && std::env::split_paths(value).any(|folder| folder.is_relative()),
        name => name.starts_with(b"LD_") || name == b"LLVM_PROFILE_FILE",
    }
}

/// A server looks up all functions once, and not each child its own. But then a plugin that lacks one would not load.
fn may_bind_at_once(words: &[OsString]) -> bool {
    !words.iter().any(|word| memchr::memmem::find(word.as_bytes(), b".so").is_some())
}

/// A server serves one file, under one name, in one environment.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    program: PathBuf,
    stamp: Stamp,
    name: OsString,
    variables: Vec<u8>,
    binds_at_once: bool,
}

impl Key {
    fn of(request: &Request, stamp: Stamp) -> Key {
        let mut variables = Vec::new();
        for &(name, value) in request.variables {
            let value = if is_per_test(name) { &[] } else { value.as_bytes() };
            [name.as_bytes(), b"=", value, b"\0"].iter().for_each(|part| variables.extend_from_slice(part));
        }
        let (name, binds_at_once) = (request.words[0].clone(), may_bind_at_once(request.words));
        Key { program: request.program.into(), stamp, name, variables, binds_at_once }
    }
}

/// One thread's servers. They end when it drops them or dies.
pub struct Servers {
    /// A program that is newer than this may be the work of a test.
    run_start: SystemTime,
    /// By the hash of a key.
    cold_starts: FxHashMap<u64, u32>,
    is_suitable: FxHashMap<Stamp, bool>,
    /// The last is the latest to be used.
    running: Vec<(Key, Server)>,
}

impl Servers {
    pub fn new(run_start: SystemTime) -> Self {
        Servers { run_start, cold_starts: FxHashMap::default(), is_suitable: FxHashMap::default(), running: Vec::new() }
    }

    /// Starts a child of the calling thread. With `None`, nothing of the program's `main` has run, and the caller is to
    /// start it afresh. `afresh` gives the command for that, without its arguments.
    pub fn start(&mut self, request: &Request, afresh: impl Fn() -> Command) -> Option<Pid> {
        let stamp = Stamp::of(request.program)?;
        if self.is_suitable.get(&stamp) == Some(&false) {
            return None;
        }
        let key = Key::of(request, stamp);
        let mut server = match self.running.iter().position(|(known, _)| *known == key) {
            Some(position) => self.running.remove(position).1,
            None => self.start_server(request, &key, afresh)?,
        };
        let child = server.start(request)?;
        self.running.drain(..(self.running.len() + 1).saturating_sub(MOST_SERVERS));
        self.running.push((key, server));
        Some(child)
    }

    fn start_server(&mut self, request: &Request, key: &Key, afresh: impl Fn() -> Command) -> Option<Server> {
        let starts = self.cold_starts.entry(FxBuildHasher.hash_one(key)).or_default();
        *starts += 1;
        if *starts <= COLD_STARTS
            || request.is_last
            || request.variables.iter().any(|(name, value)| acts_before_main(name, value))
            || program::may_be_a_tests(request.program, self.run_start)
        {
            return None;
        }
        *starts = 0;
        let is_suitable = self.is_suitable.entry(key.stamp).or_insert_with(|| program::is_suitable(request.program));
        let start = |binds_at_once: bool| {
            let mut command = afresh();
            command.envs(binds_at_once.then_some(("LD_BIND_NOW", "1")));
            Server::new(command)
        };
        // One of the program's own libraries may lack a function too.
        let server = is_suitable.then(|| key.binds_at_once.then(|| start(true)).flatten().or_else(|| start(false)));
        let server = server.flatten();
        *is_suitable = server.is_some();
        server
    }

    pub fn has(&self, program: &Path) -> bool {
        self.running.iter().any(|(key, _)| key.program == program)
    }

    pub fn stop(&mut self) {
        self.running.clear();
    }
}
