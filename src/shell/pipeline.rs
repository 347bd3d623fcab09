//! Runs one pipeline. Children run side by side on real pipes. A built-in runs to its end, on buffers, when its turn
//! to start comes.

use crate::capture::Capped;
use crate::commands::{self, Filter};
use crate::literal;
use crate::parse::{Command, Redirect, Word};
use crate::pump::{ChildAlarm, Pump, Stream};
use crate::{Abort, Environment, Program, Shell, Status};
use fastlit_source::shortage;
use fastlit_tool::Invocation;
use std::cell::RefCell;
use std::ffi::OsString;
use std::fmt::Write as _;
use std::fs::File;
use std::io::{self, Cursor, PipeReader, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::process::Stdio;

/// A command with its `env` and `not` prefixes taken off.
struct Prepared {
    shown: String,
    words: Vec<OsString>,
    environment: Environment,
    /// For each `not`, outermost first: whether it has `--crash`.
    nots: Vec<bool>,
    has_env: bool,
    program: Program,
}

enum Input {
    Bytes(Cursor<Vec<u8>>),
    Pipe(PipeReader),
    File(File),
}

impl Default for Input {
    fn default() -> Self {
        Input::Bytes(Cursor::default())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Target {
    /// The next command, or the log after the last.
    Stdout,
    Stderr,
    File(usize),
}

struct Redirections {
    input: Option<File>,
    files: Vec<File>,
    /// Where standard output and standard error go.
    targets: [Target; 2],
}

impl Shell<'_> {
    pub(crate) fn run_pipeline(&mut self, commands: &[Command]) -> Result<Status, Abort> {
        let mut pump = Pump { stages: Vec::new(), streams: Vec::new(), deadline: self.deadline };
        let mut started = Vec::new();
        let mut ended = self.start_all(commands, &mut pump, &mut started);
        if let (Ok(()), Some(alarm)) = (&ended, &self.session.alarm) {
            ended = pump.finish(alarm).map_err(Abort::from);
        }
        let mut overall = Status::SUCCESS;
        for (index, Prepared { shown, nots, words, .. }) in started.into_iter().enumerate() {
            let stage = &mut pump.stages[index];
            if let Some(child) = &mut stage.child {
                stage.status = child.kill().and_then(|()| child.wait())?.into();
            }
            let broken_pipe = [Status::Signal(libc::SIGPIPE), Status::Code(128 + libc::SIGPIPE)];
            let forgiven = stage.cut_off && broken_pipe.contains(&stage.status);
            let (mut status, complaint) = if forgiven { Status::SUCCESS } else { stage.status }.under(&nots);
            stage.kept[1].push(complaint.as_bytes());
            let streams = [stage.kept[0].take(), stage.kept[1].take()];
            if nots.is_empty() && ended.is_ok() {
                status = self.host.review(&words, status, &streams[1]);
            }
            log_command(&mut self.log, &shown, streams, status);
            if !self.pipefail || !status.is_success() {
                overall = status;
            }
        }
        shortage::take().map_or(ended.map(|()| overall), |cause| Err(Abort::Unresolved(cause)))
    }

    fn start_all(&mut self, commands: &[Command], pump: &mut Pump, started: &mut Vec<Prepared>) -> Result<(), Abort> {
        let mut input = Input::default();
        for (index, command) in commands.iter().enumerate() {
            let prepared = started.push_mut(self.prepare(command)?);
            let stage = pump.add_stage();
            let (is_alone, is_last) = (commands.len() == 1, index + 1 == commands.len());
            let name = prepared.words[0].to_str().unwrap_or_default();
            if commands::is_shell_command(name) || (name == "echo" && is_alone) {
                let refuse = |text| Err(Abort::Refused(text));
                if prepared.has_env {
                    return refuse(format!("Error: 'env' cannot call '{name}'"));
                } else if prepared.nots.contains(&true) {
                    return refuse(format!("Error: 'not --crash' cannot call '{name}'"));
                } else if !is_alone {
                    return refuse(format!("Unsupported: '{name}' cannot be part of a pipeline"));
                } else if name != "echo" {
                    let complaints = self.run_shell_command(name, &prepared.words[1..])?;
                    pump.stages[stage].status = Status::Code((!complaints.is_empty()).into());
                    pump.stages[stage].kept[1].push(complaints.as_bytes());
                    continue;
                }
            }
            let filter = commands::filter(&prepared.words, &prepared.environment, is_alone);
            let mut redirections = self.redirect(&command.redirects)?;
            if let Some(file) = redirections.input.take() {
                discard(std::mem::replace(&mut input, Input::File(file)), pump, stage);
            }
            let endless = name == "cat" && !matches!(input, Input::Bytes(_));
            let filter = filter.filter(|_| !endless);
            input = if filter.is_some() || prepared.program != Program::External {
                self.run_builtin(prepared, filter, input, redirections, is_last, pump)?
            } else {
                self.spawn(prepared, input, redirections, is_last, pump)?
            };
        }
        Ok(())
    }

    fn prepare(&mut self, command: &Command) -> Result<Prepared, Abort> {
        let mut words = Vec::with_capacity(command.words.len());
        for word in &command.words {
            self.expand(word, &mut words)?;
        }
        let shown = literal::join(&words);
        let (mut environment, mut nots, mut has_env) = (self.environment.clone(), Vec::new(), false);
        let mut rest = &words[..];
        let program = loop {
            let program = match rest[0].as_bytes() {
                b"not" | b"!" => Program::Not { words: 1 },
                b"env" => match commands::apply_env(rest, &mut environment) {
                    used if used == rest.len() => {
                        rest = &rest[..1];
                        Program::External
                    }
                    used => {
                        (rest, has_env) = (&rest[used..], true);
                        continue;
                    }
                },
                _ => self.host.resolve(rest, &environment)?,
            };
            let Program::Not { words: used } = program else { break program };
            let expects_crash = rest.get(used).is_some_and(|word| word == "--crash");
            if expects_crash {
                environment.set("LLVM_DISABLE_CRASH_REPORT", "1");
                environment.set("LLVM_DISABLE_SYMBOLIZATION", "1");
            }
            nots.push(expects_crash);
            rest = &rest[used + usize::from(expects_crash)..];
            if rest.is_empty() {
                return Err(Abort::Refused("Error: 'not' requires a subcommand".into()));
            }
        };
        Ok(Prepared { shown, words: rest.to_vec(), environment, nots, has_env, program })
    }

    /// Expands a glob, or each `%{readfile:PATH}`.
    fn expand(&mut self, word: &Word, words: &mut Vec<OsString>) -> Result<(), Abort> {
        if word.is_glob {
            self.host.prepare_directory()?;
            let matches = commands::glob(&word.text, &self.environment.cwd);
            if !matches.is_empty() {
                words.extend(matches);
                return Ok(());
            }
        }
        let (mut bytes, mut rest) = (Vec::new(), &*word.text);
        while let Some((before, after)) = rest.split_once("%{readfile:")
            && let Some((path, after)) = after.split_once('}')
        {
            let path = self.environment.cwd.join(literal::restore(path));
            let missing = |_| format!("File specified in readfile substitution does not exist: {}", path.display());
            bytes.extend(literal::restore(before).into_vec());
            bytes.extend(shortage::watch(std::fs::read(&path)).map_err(missing).map_err(Abort::Refused)?);
            rest = after;
        }
        bytes.extend(literal::restore(rest).into_vec());
        words.push(OsString::from_vec(bytes));
        Ok(())
    }

    fn redirect(&mut self, redirects: &[Redirect]) -> Result<Redirections, Abort> {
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
                ("<", _) => (0..0, false),
                (">" | ">>", _) => (0..1, operator == ">>"),
                ("2>" | "2>>", _) => (1..2, operator == "2>>"),
                ("&>" | ">&", _) => (0..2, false),
                _ => return Err(Abort::Refused(format!("Unsupported redirect: {operator}"))),
            };
            let mut paths = Vec::new();
            self.expand(target, &mut paths)?;
            let [path] = &paths[..] else {
                return Err(Abort::Refused("Unsupported: glob in redirect expanded to multiple files".into()));
            };
            if !path.as_bytes().starts_with(b"/") {
                self.host.prepare_directory()?;
            }
            let (path, writes) = (self.environment.cwd.join(path), !slots.is_empty());
            let mut options = File::options();
            options.read(!writes).write(writes).create(writes).append(append).truncate(writes && !append);
            let file =
                options.open(&path).map_err(|error| Abort::Unresolved(format!("{}: {error}", path.display())))?;
            if writes {
                all.targets[slots].fill(Target::File(all.files.len()));
                all.files.push(file);
            } else {
                all.input = Some(file);
            }
        }
        Ok(all)
    }

    fn spawn(
        &mut self,
        Prepared { words, environment, .. }: &mut Prepared,
        input: Input,
        Redirections { files, targets, .. }: Redirections,
        is_last: bool,
        pump: &mut Pump,
    ) -> Result<Input, Abort> {
        if self.session.alarm.is_none() {
            self.session.alarm = Some(ChildAlarm::new()?);
        }
        self.host.prepare_directory()?;
        self.host.prepare_child(words, environment)?;
        let name = words[0].display();
        let mut command =
            environment.command(words).ok_or_else(|| Abort::Refused(format!("'{name}': command not found")))?;
        let stage = pump.stages.len() - 1;
        command.stdin(match input {
            Input::Bytes(bytes) if bytes.get_ref().is_empty() => Stdio::null(),
            Input::Bytes(bytes) => pump.feed(bytes.into_inner())?.into(),
            Input::File(file) => file.into(),
            Input::Pipe(pipe) => {
                discard(Input::Pipe(pipe.try_clone()?), pump, stage);
                pipe.into()
            }
        });
        let mut next = Input::default();
        let mut open = |target| -> io::Result<OwnedFd> {
            if let Target::File(index) = target {
                return Ok(files[index].try_clone()?.into());
            }
            let (pipe, writer) = io::pipe()?;
            if target == Target::Stdout && !is_last {
                next = Input::Pipe(pipe);
            } else {
                pump.streams.push(Stream::Keep { pipe, stage, slot: usize::from(target == Target::Stderr) });
            }
            Ok(writer.into())
        };
        let stdout = open(targets[0])?;
        let stderr = if targets[0] == targets[1] { stdout.try_clone()? } else { open(targets[1])? };
        let child = command.stdout(stdout).stderr(stderr).spawn();
        let child = child.map_err(|error| {
            let abort = if shortage::is_shortage(&error) { Abort::Unresolved } else { Abort::Refused };
            abort(format!("Could not create process ({name}) due to {error}"))
        })?;
        pump.stages[stage].child = Some(child);
        Ok(next)
    }

    fn run_builtin(
        &mut self,
        Prepared { words, environment, program, .. }: &Prepared,
        filter: Option<Filter>,
        input: Input,
        Redirections { mut files, targets, .. }: Redirections,
        is_last: bool,
        pump: &mut Pump,
    ) -> Result<Input, Abort> {
        let buffers = [RefCell::default(), RefCell::default()];
        let (id, used) = if let Program::Tool { id, words } = *program { (id, words) } else { (0, 1) };
        let mut stdin = Stdin { input, pump, alarm: self.session.alarm.as_ref(), failure: None };
        let mut call = Invocation {
            program: &words[used - 1],
            args: &words[used..],
            cwd: &environment.cwd,
            env: &|name| environment.get(name).map(OsString::from),
            stdin: &mut stdin,
            stdout: &mut Buffer(&buffers[0]),
            stderr: &mut Buffer(&buffers[usize::from(targets[0] != targets[1])]),
        };
        let status = match filter {
            Some(filter) => Ok(Status::Code(filter(&mut call, environment).unwrap_or_else(|error| {
                shortage::note(&error);
                let _ = writeln!(call.stderr, "{}: {error}", words[0].display());
                1
            }))),
            None => self.host.run(id, &mut call, environment),
        };
        let Stdin { input, failure, .. } = stdin;
        let stage = pump.stages.len() - 1;
        discard(input, pump, stage);
        let mut next = Vec::new();
        for (target, bytes) in targets.into_iter().zip(buffers.map(RefCell::into_inner)) {
            match target {
                _ if bytes.is_empty() => {}
                _ if bytes.len() >= Capped::DATA => {
                    return Err(Abort::Unresolved("a built-in command writes at most 512 MiB".into()));
                }
                Target::File(index) => files[index].write_all(&bytes)?,
                Target::Stdout if !is_last => next = bytes,
                _ => pump.stages[stage].kept[usize::from(target == Target::Stderr)].push(&bytes),
            }
        }
        pump.stages[stage].status = status?;
        failure.map_or(Ok(Input::Bytes(Cursor::new(next))), Err)
    }
}

fn discard(input: Input, pump: &mut Pump, reader: usize) {
    if let Input::Pipe(pipe) = input {
        pump.streams.push(Stream::Discard { pipe, reader, bytes: 0 });
    }
}

/// A built-in's standard input. Reading a pipe keeps the pipeline's other streams moving.
struct Stdin<'a> {
    input: Input,
    pump: &'a mut Pump,
    alarm: Option<&'a ChildAlarm>,
    /// Why the pipe could not be read, which must not become the status of the command.
    failure: Option<Abort>,
}

impl Read for Stdin<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match &mut self.input {
            Input::Bytes(bytes) => return bytes.read(buffer),
            Input::File(file) => return shortage::watch(file.read(buffer)),
            Input::Pipe(_) => {}
        }
        if let (Input::Pipe(pipe), Some(alarm)) = (std::mem::take(&mut self.input), self.alarm) {
            let bytes = self.pump.read_all(pipe, alarm).map_err(|error| {
                let kind = error.kind();
                self.failure = Some(error.into());
                io::Error::from(kind)
            });
            self.input = Input::Bytes(Cursor::new(bytes?));
        }
        self.read(buffer)
    }
}

/// A built-in's output, which its two streams may share.
struct Buffer<'a>(&'a RefCell<Vec<u8>>);

impl Write for Buffer<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut buffer = self.0.borrow_mut();
        let room = Capped::DATA - buffer.len();
        buffer.write(&bytes[..bytes.len().min(room)])
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn log_command(log: &mut String, shown: &str, streams: [Vec<u8>; 2], status: Status) {
    let _ = writeln!(log, "# executed command: {shown}");
    if streams.iter().all(Vec::is_empty) {
        log.push_str("# note: command had no output on stdout or stderr\n");
    }
    for (name, bytes) in ["stdout", "stderr"].into_iter().zip(streams).filter(|(_, bytes)| !bytes.is_empty()) {
        let _ = writeln!(log, "# .---command {name}------------");
        String::from_utf8_lossy(&bytes).lines().for_each(|line| log.extend(["# | ", line, "\n"]));
        log.push_str("# `-----------------------------\n");
    }
    if !status.is_success() {
        let _ = writeln!(log, "# error: command failed with exit status: {}", status.number());
    }
}
