//! Where a command's streams come from and go to.

use crate::parse::Redirect;
use crate::pump::{Pump, Stream};
use crate::{Abort, Shell};
use fastlit_source::shortage;
use std::fs::File;
use std::io::{Cursor, PipeReader};
use std::os::unix::ffi::OsStrExt;

pub(crate) enum Input {
    Bytes(Cursor<Vec<u8>>),
    Pipe(PipeReader),
    File(File),
}

impl Default for Input {
    fn default() -> Self {
        Input::Bytes(Cursor::default())
    }
}

impl Input {
    /// Lets the writer go on once the last stage so far has no more use for this.
    pub fn discard(self, pump: &mut Pump) {
        if let Input::Pipe(pipe) = self {
            pump.streams.push(Stream::Discard { pipe, reader: pump.stages.len() - 1, bytes: 0 });
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Target {
    /// The next command, or the log after the last.
    Stdout,
    Stderr,
    File(usize),
}

pub(crate) struct Redirections {
    pub input: Option<File>,
    pub files: Vec<File>,
    /// Where standard output and standard error go.
    pub targets: [Target; 2],
}

/// Why a command did not start. In lit's shell that ends the script, while bash gives it a status and goes on.
pub(crate) struct NotStarted {
    pub abort: Abort,
    pub bash_status: Option<i32>,
}

impl<T: Into<Abort>> From<T> for NotStarted {
    fn from(cause: T) -> Self {
        NotStarted { abort: cause.into(), bash_status: None }
    }
}

impl Shell<'_> {
    pub(crate) fn redirect(&mut self, redirects: &[Redirect]) -> Result<Redirections, NotStarted> {
        let mut all = Redirections { input: None, files: Vec::new(), targets: [Target::Stdout, Target::Stderr] };
        for Redirect { operator, target } in redirects {
            let (slots, append) = match (&**operator, &*target.text) {
                ("2>&", "1") => {
                    all.targets[1] = all.targets[0];
                    continue;
                }
                (">&" | "1>&", "2") => {
                    all.targets[0] = all.targets[1];
                    continue;
                }
                ("2>&", "2") => continue,
                ("<", _) => (0..0, false),
                (">" | ">>" | "1>", _) => (0..1, operator == ">>"),
                ("2>" | "2>>", _) => (1..2, operator == "2>>"),
                ("&>" | ">&", _) => (0..2, false),
                _ => return Err(Abort::Refused(format!("Unsupported redirect: {operator}")).into()),
            };
            let mut paths = Vec::new();
            self.expand(target, &mut paths)?;
            let [path] = &paths[..] else {
                return Err(Abort::Refused("Unsupported: glob in redirect expanded to multiple files".into()).into());
            };
            if !path.as_bytes().starts_with(b"/") {
                self.host.prepare_directory()?;
            }
            let (path, writes) = (self.environment.cwd.join(path), !slots.is_empty());
            let mut options = File::options();
            options.read(!writes).write(writes).create(writes).append(append).truncate(writes && !append);
            let file = shortage::watch(options.open(&path)).map_err(|error| NotStarted {
                abort: Abort::Unresolved(format!("{}: {error}", path.display())),
                bash_status: Some(1),
            })?;
            if writes {
                all.targets[slots].fill(Target::File(all.files.len()));
                all.files.push(file);
            } else {
                all.input = Some(file);
            }
        }
        Ok(all)
    }
}
