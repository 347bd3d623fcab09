//! Moves bytes for a pipeline's child processes and waits for them, on one thread.

use crate::Status;
use crate::capture::Capped;
use crate::status::Negation;
use fastlit_source::shortage;
use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::process::{Pid, WaitOptions};
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::time::Instant;

/// How much of a writer's output is discarded after its reader has left, before the pipe is closed on it.
const MOST_DISCARDED: usize = 16 << 20;

/// Becomes readable when a child ends, so that one `poll` waits for children, pipes and the deadline.
pub(crate) struct ChildAlarm(UnixStream, signal_hook::SigId);

impl ChildAlarm {
    pub fn new() -> io::Result<Self> {
        let (reader, writer) = UnixStream::pair()?;
        Ok(ChildAlarm(reader, signal_hook::low_level::pipe::register(libc::SIGCHLD, writer)?))
    }
}

impl Drop for ChildAlarm {
    fn drop(&mut self) {
        signal_hook::low_level::unregister(self.1);
    }
}

/// One command of a pipeline.
pub(crate) struct Stage {
    pub child: Option<Pid>,
    /// The `not`s before the child, and the standard error on which they name its crash.
    pub negated: Option<(Vec<Negation>, OwnedFd)>,
    pub status: Status,
    /// Its standard output and standard error, where they go to the log, then what it reads if it is a built-in.
    pub kept: [Capped; 3],
    /// Its pipe was closed on it, so SIGPIPE is no failure.
    pub cut_off: bool,
}

pub(crate) const INPUT: usize = 2;

pub(crate) enum Stream {
    Keep {
        pipe: PipeReader,
        stage: usize,
        slot: usize,
    },
    Feed {
        pipe: PipeWriter,
        bytes: Vec<u8>,
        sent: usize,
    },
    /// The input of `reader`, thrown away once that stage has ended.
    Discard {
        pipe: PipeReader,
        reader: usize,
        bytes: usize,
    },
}

pub(crate) struct Pump {
    pub stages: Vec<Stage>,
    pub streams: Vec<Stream>,
    pub deadline: Option<Instant>,
}

impl Pump {
    pub fn add_stage(&mut self) -> usize {
        let kept = [Capped::LOG, Capped::LOG, Capped::DATA].map(Capped::new);
        self.stages.push(Stage { child: None, negated: None, status: Status::SUCCESS, kept, cut_off: false });
        self.stages.len() - 1
    }

    /// Writes `bytes` to a pipe as its reader takes them.
    pub fn feed(&mut self, pipe: PipeWriter, bytes: Vec<u8>) -> io::Result<()> {
        rustix::io::ioctl_fionbio(&pipe, true)?;
        self.streams.push(Stream::Feed { pipe, bytes, sent: 0 });
        Ok(())
    }

    /// Reads all of a pipe for the built-in of the last stage.
    pub fn read_all(&mut self, pipe: PipeReader, alarm: &ChildAlarm) -> io::Result<Vec<u8>> {
        let stage = self.stages.len() - 1;
        self.streams.push(Stream::Keep { pipe, stage, slot: INPUT });
        while let Some(index) = self.streams.iter().position(|it| matches!(it, Stream::Keep { slot: INPUT, .. })) {
            if self.stages[stage].kept[INPUT].is_full() {
                self.streams.swap_remove(index);
                return Err(io::Error::other("a built-in command reads at most 512 MiB from a pipe"));
            }
            self.turn(alarm)?;
        }
        Ok(self.stages[stage].kept[INPUT].take())
    }

    /// Waits until every child has ended and every pipe is closed.
    pub fn finish(&mut self, alarm: &ChildAlarm) -> io::Result<()> {
        while !self.streams.is_empty() || self.stages.iter().any(|stage| stage.child.is_some()) {
            self.turn(alarm)?;
        }
        Ok(())
    }

    fn turn(&mut self, alarm: &ChildAlarm) -> io::Result<()> {
        let wait = match self.deadline.map(|deadline| deadline.checked_duration_since(Instant::now())) {
            Some(None) => return Err(io::ErrorKind::TimedOut.into()),
            left => left.flatten().and_then(|left| Timespec::try_from(left).ok()),
        };
        let watched = self.streams.iter().map(|stream| match stream {
            Stream::Discard { reader, .. } if self.stages[*reader].child.is_some() => {
                PollFd::new(&alarm.0, PollFlags::empty())
            }
            Stream::Keep { pipe, .. } | Stream::Discard { pipe, .. } => PollFd::new(pipe, PollFlags::IN),
            Stream::Feed { pipe, .. } => PollFd::new(pipe, PollFlags::OUT),
        });
        let mut polled: Vec<_> = watched.chain([PollFd::new(&alarm.0, PollFlags::IN)]).collect();
        rustix::io::retry_on_intr(|| rustix::event::poll(&mut polled, wait.as_ref()))?;

        let mut ready = polled.iter().map(|polled| !polled.revents().is_empty()).collect::<Vec<_>>().into_iter();
        let mut buffer = [0; 32 << 10];
        let stages = &mut self.stages;
        self.streams.retain_mut(|stream| ready.next() != Some(true) || stream.advance(stages, &mut buffer));
        if ready.next() == Some(true) {
            let _ = (&alarm.0).read(&mut buffer)?;
            (0..self.stages.len()).try_for_each(|stage| self.reap(stage))?;
        }
        Ok(())
    }

    fn reap(&mut self, stage: usize) -> io::Result<()> {
        let stage = &mut self.stages[stage];
        let ended = stage.child.map(|child| rustix::process::waitpid(Some(child), WaitOptions::NOHANG)).transpose()?;
        let Some((_, status)) = ended.flatten() else { return Ok(()) };
        (stage.child, stage.status) = (None, status.into());
        match stage.negated.take().map(|(negations, stderr)| (stage.status.under(&negations).1, stderr)) {
            Some((complaint, stderr)) if !complaint.is_empty() => self.feed(stderr.into(), complaint.into_bytes()),
            _ => Ok(()),
        }
    }
}

impl Stream {
    /// Moves what is ready, and tells whether the stream is still open.
    fn advance(&mut self, stages: &mut [Stage], buffer: &mut [u8]) -> bool {
        let open = match self {
            Stream::Keep { pipe, stage, slot } => pipe.read(buffer).map(|count| {
                stages[*stage].kept[*slot].push(&buffer[..count]);
                count > 0
            }),
            Stream::Feed { pipe, bytes, sent } => pipe.write(&bytes[*sent..]).map(|count| {
                *sent += count;
                *sent < bytes.len()
            }),
            Stream::Discard { pipe, reader, bytes } => pipe.read(buffer).map(|count| {
                *bytes += count;
                stages[*reader - 1].cut_off = *bytes > MOST_DISCARDED;
                count > 0 && *bytes <= MOST_DISCARDED
            }),
        };
        open.unwrap_or_else(|error| {
            let is_passing = matches!(error.kind(), io::ErrorKind::Interrupted | io::ErrorKind::WouldBlock);
            if !is_passing {
                shortage::note(&error);
            }
            is_passing
        })
    }
}
