//! A worker: a forked copy of the supervisor that runs one test after another.

use super::board::{Board, now};
use super::{Job, processes};
use crate::execute::{Executor, keep_panic_messages};
use crate::{Outcome, Toolbox, Verdict, Workplace};
use fastlit_shell::Launcher;
use rustix::process::Pid;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::sync::atomic::Ordering::SeqCst;

/// A worker as its supervisor sees it.
pub(super) struct Worker {
    pub pid: Pid,
    pub slot: usize,
    pub pipe: PipeReader,
    unread: Vec<u8>,
}

impl Worker {
    /// Adds a worker to the others. The calling process must have only one thread.
    pub fn start(
        others: &mut Vec<Worker>,
        (job, board): (&Job, &Board),
        slot: usize,
        toolbox: &mut dyn Toolbox,
    ) -> io::Result<()> {
        let (pipe, results) = io::pipe()?;
        // SAFETY: with one thread, the child can go on as its parent could. It never returns from here.
        let forked = unsafe { libc::fork() };
        if forked < 0 {
            return Err(io::Error::last_os_error());
        }
        let pid = Pid::from_raw(forked);
        // Both sides make the group, so that it exists whichever runs first.
        let _ = rustix::process::setpgid(pid, pid);
        if let Some(pid) = pid {
            others.push(Worker { pid, slot, pipe, unread: Vec::new() });
            return Ok(());
        }
        drop((pipe, std::mem::take(others)));
        processes::adopt_orphans();
        processes::die_with_parent();
        processes::allow_use_of_terminal();
        // SAFETY: the buffers and the exit handlers are the supervisor's to finish.
        let exit = |status| -> ! { unsafe { libc::_exit(status) } };
        std::thread::scope(|scope| {
            let thread = std::thread::Builder::new().stack_size(fastlit_tool::STACK_BYTES);
            let work = || {
                work(job, board, slot, toolbox, &results);
                exit(0)
            };
            let _ = thread.spawn_scoped::<_, ()>(scope, work).map(|thread| thread.join());
        });
        exit(101)
    }

    /// Reads once, and passes on the whole results. Gives the number of bytes, which is zero once the worker is gone.
    pub fn receive(&mut self, buffer: &mut [u8], mut deliver: impl FnMut(usize, Outcome)) -> usize {
        let count = self.pipe.read(buffer).unwrap_or(0);
        self.unread.extend_from_slice(&buffer[..count]);
        let mut rest = &self.unread[..];
        while let Some((length, after)) = rest.split_first_chunk()
            && let Some((message, after)) = after.split_at_checked(usize::from_ne_bytes(*length))
        {
            if let Ok((index, outcome)) = postcard::from_bytes(message) {
                deliver(index, outcome);
            }
            rest = after;
        }
        self.unread.drain(..self.unread.len() - rest.len());
        count
    }
}

fn work(job: &Job, board: &Board, number: usize, toolbox: &mut dyn Toolbox, mut results: &PipeWriter) {
    keep_panic_messages();
    let slot = &board.slots[number];
    let python = job.discovery.python.as_ref().map(|python| &*python.socket);
    let launcher = if job.options.cold { Launcher::default() } else { Launcher::warm(job.start_date) };
    let mut executor = Executor::new(job.options, toolbox, Workplace::new(slot, launcher), python);
    let mut batch: &[usize] = &[];
    while !job.has_failed_enough(board) {
        if batch.is_empty() {
            let taken = board.taken().fetch_add(1, SeqCst);
            let Some(next) = job.batches.get(taken) else { break };
            executor.is_on_last_test = taken + board.slots.len() >= job.batches.len() && job.options.more_runs == 0;
            batch = next;
            if batch.len() > 1 {
                executor.run_ahead(&batch.iter().map(|&index| &job.discovery.tests[index]).collect::<Vec<_>>());
            }
        }
        let Some(&index) = batch.split_off_first() else { break };
        let test = &job.discovery.tests[index];
        if let Some(group) = test.group {
            board.join_group(slot, group, job.discovery.groups[group] as usize);
        }
        let started = now();
        slot.start(index, started);
        let mut outcome = executor.execute(test, job.options.failed_before.contains(&index));
        (outcome.started, outcome.worker) = (started - job.started, number as u32);
        outcome.elapsed += now() - started;
        board.leave_group(slot);
        board.failures().fetch_add(outcome.verdict.is_failure().into(), SeqCst);
        if matches!(outcome.verdict, Verdict::Pass | Verdict::XFail) && !job.options.keep_logs {
            (outcome.log, outcome.failed_run) = Default::default();
        }
        let header = size_of::<usize>();
        let mut message = postcard::to_extend(&(index, &outcome), vec![0; header]).expect("an outcome is plain data");
        let length = message.len() - header;
        message[..header].copy_from_slice(&length.to_ne_bytes());
        let is_sent = results.write_all(&message).is_ok();
        slot.take();
        // What a test that timed out left running goes with this worker.
        if !is_sent || outcome.verdict == Verdict::Timeout {
            processes::kill_own_group();
        }
    }
}
