//! Runs one pipeline. Children run side by side on real pipes.

use crate::parse::Command;
use crate::prepare::Prepared;
use crate::pump::{ChildAlarm, Pump, Stream};
use crate::redirect::{Input, NotStarted, Redirections, Target};
use crate::status::Negation;
use crate::{Abort, Dialect, Expected, Failure, Program, Shell, Status, commands, launch};
use fastlit_source::shortage;
use rustix::io::Errno;
use std::fmt::Write;
use std::fs::File;
use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::path::Path;

/// Where a command stands in its pipeline.
#[derive(Clone, Copy)]
struct Position {
    is_alone: bool,
    is_last: bool,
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
        self.failures.clear();
        for (Prepared { shown, negations, words, environment, .. }, stage) in started.into_iter().zip(&mut pump.stages)
        {
            if let Some(child) = stage.child {
                stage.status = launch::kill(child)?;
            }
            let broken_pipe = [Status::Signal(libc::SIGPIPE), Status::Code(128 + libc::SIGPIPE)];
            let own = if stage.cut_off && broken_pipe.contains(&stage.status) { Status::SUCCESS } else { stage.status };
            let (mut status, output) = (own.under(&negations).0, [stage.kept[0].take(), stage.kept[1].take()]);
            if negations.is_empty() && ended.is_ok() {
                status = self.host.review(&words, status, &output[1]);
            }
            log_command(&mut self.log, &shown, &output, status);
            if !self.pipefail || !status.is_success() {
                overall = status;
            }
            if !status.is_success() {
                let (cwd, expected) = (environment.cwd, Expected::under(&negations));
                self.failures.push(Failure { words, cwd, status: own, expected, output });
            }
        }
        shortage::take().map_or(ended.map(|()| overall), |cause| Err(Abort::Unresolved(cause)))
    }

    fn start_all(&mut self, commands: &[Command], pump: &mut Pump, started: &mut Vec<Prepared>) -> Result<(), Abort> {
        let mut input = Input::default();
        for (index, command) in commands.iter().enumerate() {
            let prepared = started.push_mut(self.prepare(command)?);
            let stage = pump.add_stage();
            let position = Position { is_alone: commands.len() == 1, is_last: index + 1 == commands.len() };
            match self.start(command, prepared, &mut input, position, pump) {
                Ok(()) => {}
                Err(NotStarted {
                    abort: Abort::Refused(cause) | Abort::Unresolved(cause),
                    bash_status: Some(code),
                }) if self.dialect != Dialect::Lit => {
                    std::mem::take(&mut input).discard(pump);
                    prepared.negations.retain(|negation| *negation == Negation::Plain);
                    pump.stages[stage].status = Status::Code(code);
                    pump.stages[stage].kept[1].push(format!("{cause}\n").as_bytes());
                }
                Err(NotStarted { abort, .. }) => return Err(abort),
            }
        }
        Ok(())
    }

    /// Starts one command on `input`, and leaves there what the next one is to read.
    fn start(
        &mut self,
        command: &Command,
        prepared: &mut Prepared,
        input: &mut Input,
        Position { is_alone, is_last }: Position,
        pump: &mut Pump,
    ) -> Result<(), NotStarted> {
        if let Some(name) = commands::shell_command(prepared, self.dialect, is_alone)? {
            let complaints = self.run_shell_command(name, &prepared.words[1..])?;
            let stage = pump.stages.last_mut().expect("it was just added");
            stage.status = Status::Code((!complaints.is_empty()).into());
            stage.kept[1].push(complaints.as_bytes());
            return Ok(());
        }
        let mut redirections = self.redirect(&command.redirects)?;
        if let Some(file) = redirections.input.take() {
            std::mem::replace(input, Input::File(file)).discard(pump);
        }
        let is_endless = prepared.words[0] == "cat" && !matches!(input, Input::Bytes(_));
        let filter = commands::filter(prepared, self.dialect, is_alone).filter(|_| !is_endless);
        *input = if filter.is_some() || prepared.program != Program::External {
            self.run_builtin(prepared, filter, std::mem::take(input), redirections, is_last, pump)?
        } else {
            self.spawn(prepared, input, redirections, is_last, pump)?
        };
        Ok(())
    }

    fn spawn(
        &mut self,
        Prepared { words, environment, negations, .. }: &mut Prepared,
        input: &mut Input,
        redirections: Redirections,
        is_last: bool,
        pump: &mut Pump,
    ) -> Result<Input, NotStarted> {
        if self.session.alarm.is_none() {
            self.session.alarm = Some(ChildAlarm::new()?);
        }
        self.host.prepare_directory()?;
        let launcher = self.host.prepare_child(words, environment)?;
        let name = words[0].display();
        let missing =
            || NotStarted { abort: Abort::Refused(format!("'{name}': command not found")), bash_status: Some(127) };
        let program = environment.find(&words[0]).ok_or_else(missing)?;
        let stdin = open_input(std::mem::take(input), pump)?;
        let ([stdout, stderr], next) = open_outputs(redirections, is_last, pump)?;
        let streams = [stdin.as_fd(), stdout.as_fd(), stderr.as_fd()];
        let child = match (launcher.start(&program, words, environment, streams), self.dialect) {
            // bash takes a file with no `#!` line for a script of its own.
            (Err(error), Dialect::Bash(bash)) if Errno::from_io_error(&error) == Some(Errno::NOEXEC) => {
                let words = [&[bash.into(), program.into()], &words[1..]].concat();
                launcher.start(Path::new(bash), &words, environment, streams)
            }
            (started, _) => started,
        };
        let child = shortage::watch(child).map_err(|error| NotStarted {
            abort: Abort::Refused(format!("Could not create process ({name}) due to {error}")),
            bash_status: Some(126),
        })?;
        let stage = pump.stages.last_mut().expect("it was just added");
        stage.child = Some(child);
        stage.negated = (!negations.is_empty()).then(|| (negations.clone(), stderr));
        Ok(next)
    }
}

fn open_input(input: Input, pump: &mut Pump) -> io::Result<OwnedFd> {
    Ok(match input {
        Input::Bytes(bytes) if bytes.get_ref().is_empty() => File::open("/dev/null")?.into(),
        Input::Bytes(bytes) => {
            let (reader, writer) = io::pipe()?;
            pump.feed(writer, bytes.into_inner())?;
            reader.into()
        }
        Input::File(file) => file.into(),
        Input::Pipe(pipe) => {
            Input::Pipe(pipe.try_clone()?).discard(pump);
            pipe.into()
        }
    })
}

/// A child's standard output and standard error, and the input of the next command.
fn open_outputs(
    Redirections { files, targets, .. }: Redirections,
    is_last: bool,
    pump: &mut Pump,
) -> io::Result<([OwnedFd; 2], Input)> {
    let (mut next, stage) = (Input::default(), pump.stages.len() - 1);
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
    Ok(([stdout, stderr], next))
}

fn log_command(log: &mut String, shown: &str, streams: &[Vec<u8>; 2], status: Status) {
    let _ = writeln!(log, "# executed command: {shown}");
    if streams.iter().all(Vec::is_empty) {
        log.push_str("# note: command had no output on stdout or stderr\n");
    }
    for (name, bytes) in ["stdout", "stderr"].into_iter().zip(streams).filter(|(_, bytes)| !bytes.is_empty()) {
        let _ = writeln!(log, "# .---command {name}------------");
        String::from_utf8_lossy(bytes).lines().for_each(|line| log.extend(["# | ", line, "\n"]));
        log.push_str("# `-----------------------------\n");
    }
    if !status.is_success() {
        let _ = writeln!(log, "# error: command failed with exit status: {}", status.number());
    }
}
