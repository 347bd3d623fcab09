//! Runs a built-in as one stage of a pipeline: to its end, on buffers, when its turn to start comes.

use crate::capture::Capped;
use crate::commands::Filter;
use crate::prepare::Prepared;
use crate::pump::{ChildAlarm, Pump};
use crate::redirect::{Input, Redirections, Target};
use crate::{Abort, Program, Shell, Status};
use fastlit_source::shortage;
use fastlit_tool::Invocation;
use std::cell::RefCell;
use std::ffi::OsString;
use std::io::{self, Cursor, Read, Write};

impl Shell<'_> {
    pub(crate) fn run_builtin(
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
        input.discard(pump);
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
