//! Runs numbered jobs on several threads, each after those that it depends on.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use fastlit_fortran_syntax::MAX_DEPTH;
use rustix::process::{Resource, getrlimit};

use crate::flang::DEEP_STACK;

/// How many threads there are, and the stack of each.
#[derive(Clone, Copy)]
pub struct Pool {
    threads: usize,
    stack: usize,
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Queue {
    ready: std::collections::VecDeque<usize>,
    /// How many dependencies each job still waits for.
    waits: Vec<usize>,
    unfinished: usize,
}

impl Pool {
    /// Under a limit on address space, the stacks take a sixteenth of it at most: the allocator claims much.
    pub fn new(threads: usize) -> Pool {
        let room = getrlimit(Resource::As).current.map_or(usize::MAX, |limit| limit as usize / 16);
        Pool { threads: threads.min(room / DEEP_STACK).max(1), stack: room.min(DEEP_STACK) }
    }

    /// How deep a syntax tree the stacks can hold.
    pub fn max_depth(self) -> usize {
        MAX_DEPTH * self.stack / DEEP_STACK
    }

    /// `dependencies` has no cycles, and `job` does not panic. Fails if no thread can be started.
    pub fn run(self, dependencies: &[Vec<usize>], job: impl Fn(usize) + Sync) -> std::io::Result<()> {
        let mut dependents = vec![Vec::new(); dependencies.len()];
        for (index, needed) in dependencies.iter().enumerate() {
            needed.iter().for_each(|&needed| dependents[needed].push(index));
        }
        let waits: Vec<usize> = dependencies.iter().map(Vec::len).collect();
        let ready = (0..waits.len()).filter(|&index| waits[index] == 0).collect();
        let (queue, changed) = (Mutex::new(Queue { ready, unfinished: waits.len(), waits }), Condvar::new());
        let work = || {
            let mut state = lock(&queue);
            while state.unfinished > 0 {
                let Some(index) = state.ready.pop_front() else {
                    state = changed.wait(state).unwrap_or_else(PoisonError::into_inner);
                    continue;
                };
                if !state.ready.is_empty() {
                    changed.notify_one();
                }
                drop(state);
                job(index);
                state = lock(&queue);
                state.unfinished -= 1;
                for &dependent in &dependents[index] {
                    state.waits[dependent] -= 1;
                    if state.waits[dependent] == 0 {
                        state.ready.push_back(dependent);
                    }
                }
            }
            changed.notify_all();
        };
        std::thread::scope(|scope| {
            let spawn = || std::thread::Builder::new().stack_size(self.stack).spawn_scoped(scope, work);
            spawn()?;
            // Fewer threads will do.
            let _ = (1..self.threads.min(dependencies.len())).try_for_each(|_| spawn().map(drop));
            Ok(())
        })
    }
}
