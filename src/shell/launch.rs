//! Starts child processes, warm where that is sound.

use crate::{Environment, Status};
use fastlit_warm::{Request, Servers};
use rustix::process::{Pid, Signal, WaitOptions};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsFd, BorrowedFd};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// By default every program starts afresh.
#[derive(Default)]
pub struct Launcher {
    servers: Option<Servers>,
    /// Leave the servers idle for now.
    pub is_cold: bool,
    /// Whether a program has started warm since this was last cleared.
    pub has_started_warm: bool,
    /// The words of all the commands that it has yet to start, if those are known.
    pub words_to_come: Option<Vec<OsString>>,
    /// If this is set, each program that starts is added.
    pub programs: Option<BTreeSet<PathBuf>>,
}

/// How a child ended, and what it printed.
pub struct Captured {
    pub status: Status,
    pub stderr: Vec<u8>,
}

pub(crate) fn wait(child: Pid) -> io::Result<Status> {
    let ended = rustix::io::retry_on_intr(|| rustix::process::waitpid(Some(child), WaitOptions::empty()))?;
    Ok(ended.expect("it waits").1.into())
}

pub(crate) fn kill(child: Pid) -> io::Result<Status> {
    rustix::process::kill_process(child, Signal::KILL)?;
    wait(child)
}

impl Launcher {
    /// For one thread of a run that began at this time.
    pub fn warm(run_start: SystemTime) -> Self {
        Launcher { servers: Some(Servers::new(run_start)), ..Launcher::default() }
    }

    /// Whether a program has been starting warm, and may now.
    pub fn is_serving(&self, program: &Path) -> bool {
        !self.is_cold && self.servers.as_ref().is_some_and(|servers| servers.has(program))
    }

    pub fn stop_servers(&mut self) {
        self.servers.iter_mut().for_each(Servers::stop);
    }

    pub(crate) fn start(
        &mut self,
        program: &Path,
        words: &[OsString],
        environment: &Environment,
        streams: [BorrowedFd; 3],
    ) -> io::Result<Pid> {
        self.programs.iter_mut().for_each(|programs| _ = programs.insert(program.into()));
        let is_last = self.words_to_come.as_mut().is_some_and(|to_come| {
            if let Some(index) = to_come.iter().position(|word| *word == words[0]) {
                to_come.swap_remove(index);
            }
            !to_come.contains(&words[0])
        });
        let afresh = || environment.command(program, &words[0]);
        if let Some(servers) = self.servers.as_mut().filter(|_| !self.is_cold && !environment.is_restricted())
            && let variables = Vec::from_iter(environment.variables())
            && let request =
                (Request { program, words, variables: &variables, cwd: &environment.cwd, streams, is_last })
            && let Some(child) = servers.start(&request, afresh)
        {
            self.has_started_warm = true;
            return Ok(child);
        }
        let [stdin, stdout, stderr] = streams.map(|stream| stream.try_clone_to_owned());
        Ok(Pid::from_child(&afresh().args(&words[1..]).stdin(stdin?).stdout(stdout?).stderr(stderr?).spawn()?))
    }

    /// Runs a compiler to its end. One that prints more than 256 MiB is stopped, and that is an error.
    pub fn capture(&mut self, program: &Path, words: &[OsString], environment: &Environment) -> io::Result<Captured> {
        let null = File::options().read(true).write(true).open("/dev/null")?;
        self.capture_with(program, words, environment, [null.as_fd(); 2])
    }

    /// The same, with this standard input and standard output.
    pub fn capture_with(
        &mut self,
        program: &Path,
        words: &[OsString],
        environment: &Environment,
        [stdin, stdout]: [BorrowedFd; 2],
    ) -> io::Result<Captured> {
        const MOST_BYTES: u64 = 256 << 20;
        let ((pipe, writer), mut stderr) = (io::pipe()?, Vec::new());
        let child = self.start(program, words, environment, [stdin, stdout, writer.as_fd()])?;
        drop(writer);
        match pipe.take(MOST_BYTES).read_to_end(&mut stderr) {
            Ok(count) if (count as u64) < MOST_BYTES => Ok(Captured { status: wait(child)?, stderr }),
            cut_short => kill(child).and(cut_short).and(Err(io::Error::other("it printed more than 256 MiB"))),
        }
    }
}
