//! Runs tests in worker processes, so that a crash or an endless loop in a built-in costs one test.

mod board;
mod processes;
mod worker;

use crate::execute::googletest;
use crate::{Discovery, Outcome, RunOptions, Toolbox, Verdict, scratch};
use board::{Board, now};
use fastlit_shell::Status;
use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::process::Pid;
use std::io;
use std::rc::Rc;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, SystemTime};
use worker::Worker;

pub(crate) use board::Slot;
pub(crate) use processes::kill_children_except;
pub use processes::{Interrupt, withhold_inherited_descriptors};

pub enum Event<'a> {
    /// The test of this index has its verdict.
    Finished(usize, &'a Outcome),
    /// Nothing more has happened for now.
    Pause,
}

/// Why a run ended with tests left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Interrupted,
    MaxTime,
    MaxFailures,
}

pub struct Run {
    /// One for each discovered test. Those that were left out share theirs.
    pub outcomes: Vec<Rc<Outcome>>,
    pub elapsed: Duration,
    pub stop: Option<Stop>,
}

struct Job<'a> {
    discovery: &'a Discovery,
    /// What a worker takes at a time, in order.
    batches: Vec<Vec<usize>>,
    options: &'a RunOptions,
    started: Duration,
    start_date: SystemTime,
}

impl Job<'_> {
    fn has_failed_enough(&self, board: &Board) -> bool {
        self.options.max_failures.is_some_and(|most| board.failures().load(SeqCst) >= most)
    }
}

pub(crate) fn timeout_reason(limit: Duration) -> String {
    format!("Reached timeout of {} seconds", limit.as_secs_f64())
}

/// Runs the tests of these indices, in this order. The calling process must have only one thread.
pub fn run(
    discovery: &Discovery,
    order: &[usize],
    options: &RunOptions,
    toolbox: &mut dyn Toolbox,
    interrupt: &Interrupt,
    listener: &mut dyn FnMut(Event),
) -> io::Result<Run> {
    let count = options.workers.min(order.len());
    let temp_folder = &*scratch::RUN_FOLDER;
    processes::adopt_orphans();
    processes::withhold_inherited_descriptors()?;
    let mut pool = Pool {
        job: Job {
            discovery,
            batches: googletest::batches(&discovery.tests, order, options),
            options,
            started: now(),
            start_date: SystemTime::now(),
        },
        board: Board::new(count, discovery.groups.len())?,
        workers: Vec::new(),
        strangers: if processes::has_children() { processes::children() } else { Vec::new() },
        outcomes: vec![None; discovery.tests.len()],
    };
    let stop = pool.supervise(count, toolbox, interrupt, listener);
    pool.workers.drain(..).for_each(|worker| _ = Pool::bury(worker));
    pool.kill_orphans();
    let _ = scratch::root().and_then(|_| std::fs::remove_dir_all(temp_folder));
    let is_unfinished = order.iter().any(|&index| pool.outcomes[index].is_none());
    let stop = stop?.or((is_unfinished && pool.job.has_failed_enough(&pool.board)).then_some(Stop::MaxFailures));
    for &index in order {
        pool.outcomes[index].get_or_insert_with(|| match stop {
            Some(_) => Outcome::of(Verdict::Skipped).into(),
            None => Outcome::because(Verdict::Unresolved, "its worker was killed before it started").into(),
        });
    }
    let excluded = Rc::new(Outcome::of(Verdict::Excluded));
    let outcomes = pool.outcomes.into_iter().map(|outcome| outcome.unwrap_or_else(|| excluded.clone()));
    Ok(Run { outcomes: outcomes.collect(), elapsed: now() - pool.job.started, stop })
}

struct Pool<'a> {
    job: Job<'a>,
    board: Board,
    workers: Vec<Worker>,
    /// Children that this process had before the run.
    strangers: Vec<Pid>,
    outcomes: Vec<Option<Rc<Outcome>>>,
}

impl Pool<'_> {
    fn supervise(
        &mut self,
        count: usize,
        toolbox: &mut dyn Toolbox,
        interrupt: &Interrupt,
        listener: &mut dyn FnMut(Event),
    ) -> io::Result<Option<Stop>> {
        for slot in 0..count {
            self.start_worker(slot, toolbox)?;
        }
        let (mut buffer, mut is_busy) = (vec![0; 64 << 10], true);
        while !self.workers.is_empty() {
            listener(Event::Pause);
            // While small results stream in, waking for each would cost more than its test. A worker's end still wakes.
            if is_busy && cfg!(target_os = "linux") {
                self.poll(PollFlags::empty(), 4);
            }
            let mut received = 0;
            for (position, is_ready) in self.poll(PollFlags::IN, 50).into_iter().enumerate().rev() {
                let count = is_ready.then(|| {
                    self.workers[position].receive(&mut buffer, |index, outcome| {
                        listener(Event::Finished(index, self.outcomes[index].insert(outcome.into())));
                    })
                });
                received += count.unwrap_or(0);
                if count == Some(0) {
                    let worker = self.workers.swap_remove(position);
                    self.replace(worker, toolbox, listener)?;
                }
            }
            is_busy = (1..buffer.len() / 2).contains(&received);
            if interrupt.is_set() {
                return Ok(Some(Stop::Interrupted));
            } else if self.job.options.max_time.is_some_and(|most| now() - self.job.started > most) {
                return Ok(Some(Stop::MaxTime).filter(|_| !self.workers.is_empty()));
            }
            let late = self.workers.iter().filter(|worker| self.board.slots[worker.slot].condemn_if_late());
            late.for_each(|worker| processes::kill_group(worker.pid));
        }
        Ok(None)
    }

    /// Where the machine has no room for another worker, those that it has do the work.
    fn start_worker(&mut self, slot: usize, toolbox: &mut dyn Toolbox) -> io::Result<()> {
        match Worker::start(&mut self.workers, (&self.job, &self.board), slot, toolbox) {
            Err(error) if self.workers.is_empty() => Err(io::Error::other(format!("no worker could start: {error}"))),
            _ => Ok(()),
        }
    }

    /// Waits for these events or a worker's end, and tells which workers have any.
    fn poll(&self, events: PollFlags, milliseconds: i32) -> Vec<bool> {
        let mut polled: Vec<_> = self.workers.iter().map(|worker| PollFd::new(&worker.pipe, events)).collect();
        // After a signal nothing is marked as ready.
        let _ =
            rustix::event::poll(&mut polled, Some(&Timespec { tv_sec: 0, tv_nsec: (milliseconds * 1_000_000).into() }));
        polled.iter().map(|polled| !polled.revents().is_empty()).collect()
    }

    /// Ends a worker's process group.
    fn bury(Worker { pid, .. }: Worker) -> Status {
        processes::kill_group(pid);
        Status::from(processes::wait(pid))
    }

    fn kill_orphans(&self) {
        let living = self.workers.iter().map(|worker| worker.pid);
        processes::kill_children_except(&living.chain(self.strangers.iter().copied()).collect::<Vec<_>>());
    }

    /// Gives a verdict to the test that a worker died in, and starts another worker if tests are left.
    fn replace(
        &mut self,
        worker: Worker,
        toolbox: &mut dyn Toolbox,
        listener: &mut dyn FnMut(Event),
    ) -> io::Result<()> {
        let (number, status) = (worker.slot, Self::bury(worker));
        if !status.is_success() {
            self.kill_orphans();
        }
        let slot = &self.board.slots[number];
        self.board.leave_group(slot);
        let overrun = slot.take_overrun();
        match slot.take().filter(|&(index, ..)| self.outcomes[index].is_none()) {
            Some((index, started, line)) => {
                let outcome = match (overrun, status) {
                    (Some(limit), _) => Outcome::because(Verdict::Timeout, timeout_reason(limit)),
                    (None, Status::Signal(libc::SIGABRT | libc::SIGSEGV | libc::SIGBUS)) => Outcome::because(
                        Verdict::Unresolved,
                        format!("a built-in command {status}: a stack overflow, or no memory left"),
                    ),
                    (None, _) => {
                        Outcome::because(Verdict::Unresolved, format!("the worker that ran this test {status}"))
                    }
                };
                let (elapsed, started, worker) = (now() - started, started - self.job.started, number as u32);
                self.board.failures().fetch_add(1, SeqCst);
                let outcome = self.outcomes[index].insert(Outcome { started, elapsed, worker, line, ..outcome }.into());
                listener(Event::Finished(index, outcome));
            }
            None if matches!(status, Status::Code(1..)) && !self.workers.is_empty() => return Ok(()),
            None if matches!(status, Status::Code(1..)) => return Err(io::Error::other("a worker could not start")),
            None => {}
        }
        if self.board.taken().load(SeqCst) < self.job.batches.len() && !self.job.has_failed_enough(&self.board) {
            self.start_worker(number, toolbox)?;
        }
        Ok(())
    }
}
