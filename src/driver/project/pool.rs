//! Runs numbered jobs on several threads, each after those that it depends on.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use crate::flang::DEEP_STACK;

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Queue {
    ready: std::collections::VecDeque<usize>,
    /// How many dependencies each job still waits for.
    waits: Vec<usize>,
    unfinished: usize,
}

/// `dependencies` has no cycles, and `job` does not panic.
pub fn run(dependencies: &[Vec<usize>], threads: usize, job: impl Fn(usize) + Sync) {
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
        let spawn = |_| std::thread::Builder::new().stack_size(DEEP_STACK).spawn_scoped(scope, work).ok();
        let started = (0..threads.clamp(1, dependencies.len().max(1))).map_while(spawn).count();
        assert!(started > 0, "there is room for a stack");
    });
}
