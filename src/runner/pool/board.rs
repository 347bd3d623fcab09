//! Memory that the workers share with their supervisor. Workers take tests from it without asking, and say there what
//! they are doing, so that a test costs no round trip.

use rustix::mm::{MapFlags, ProtFlags};
use std::io;
use std::ops::Deref;
use std::ptr::NonNull;
use std::sync::LazyLock;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize};
use std::time::{Duration, Instant};

/// # Safety
///
/// Zeroed memory must be a value of the type, and every change to one must go through an atomic.
pub(super) unsafe trait Zeroed: Sync {}
// SAFETY: it is an atomic integer.
unsafe impl Zeroed for AtomicUsize {}
// SAFETY: it is made of atomic integers.
unsafe impl Zeroed for Slot {}

/// A slice that stays shared across `fork`.
pub(super) struct Shared<T>(NonNull<[T]>);

// SAFETY: it gives only shared references, to `Sync` values.
unsafe impl<T: Zeroed> Sync for Shared<T> {}

impl<T: Zeroed> Shared<T> {
    pub fn new(count: usize) -> io::Result<Self> {
        let (length, access) = (count * size_of::<T>(), ProtFlags::READ | ProtFlags::WRITE);
        // SAFETY: a new anonymous mapping overlaps nothing.
        let start = unsafe { rustix::mm::mmap_anonymous(std::ptr::null_mut(), length, access, MapFlags::SHARED) }?;
        let start = NonNull::new(start.cast()).ok_or(io::ErrorKind::OutOfMemory)?;
        Ok(Shared(NonNull::slice_from_raw_parts(start, count)))
    }
}

impl<T> Deref for Shared<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        // SAFETY: the mapping is aligned, starts as zeroes and lives as long as `self`.
        unsafe { self.0.as_ref() }
    }
}

impl<T> Drop for Shared<T> {
    fn drop(&mut self) {
        // SAFETY: this is the whole mapping, and no reference outlives `self`.
        let _ = unsafe { rustix::mm::munmap(self.0.as_ptr().cast(), size_of_val(&**self)) };
    }
}

/// Time on a clock that every worker shares. It is first read before they start.
pub(super) fn now() -> Duration {
    static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
    EPOCH.elapsed()
}

/// A worker that overruns by this much is stuck in a built-in, and cannot report the timeout itself.
const GRACE: Duration = Duration::from_millis(250);
const CONDEMNED: u64 = u64::MAX;

/// What one worker is doing.
#[repr(align(64))]
pub(crate) struct Slot {
    /// The test's index plus one; zero between tests.
    test: AtomicUsize,
    started_us: AtomicU64,
    line: AtomicU32,
    limit_ms: AtomicU64,
    /// Zero for none.
    deadline_ms: AtomicU64,
    /// The parallelism group that it holds a place in, plus one.
    pub(super) group: AtomicUsize,
}

impl Slot {
    pub(super) fn start(&self, test: usize, started: Duration) {
        self.started_us.store(started.as_micros() as u64, SeqCst);
        self.line.store(0, SeqCst);
        self.test.store(test + 1, SeqCst);
    }

    /// Ends the test, and gives its index, its start and the RUN line that it reached.
    pub(super) fn take(&self) -> Option<(usize, Duration, Option<u32>)> {
        let test = self.test.swap(0, SeqCst).checked_sub(1)?;
        let line = Some(self.line.load(SeqCst)).filter(|&line| line > 0);
        Some((test, Duration::from_micros(self.started_us.load(SeqCst)), line))
    }

    pub fn set_line(&self, line: u32) {
        self.line.store(line, SeqCst);
    }

    /// Has the supervisor kill this worker if the limit is not lifted in time.
    pub fn set_limit(&self, limit: Option<Duration>) {
        let limit = limit.map(|limit| limit.min(Duration::from_secs(u32::MAX.into())));
        let deadline = limit.map_or(0, |limit| (now() + limit + GRACE).as_millis() as u64);
        if self.deadline_ms.try_update(SeqCst, SeqCst, |old| (old != CONDEMNED).then_some(deadline)).is_err() {
            loop {
                std::thread::park();
            }
        }
        self.limit_ms.store(limit.unwrap_or_default().as_millis() as u64, SeqCst);
    }

    /// Whether the deadline has just been found to have passed. If so, the worker goes no further.
    pub(super) fn condemn_if_late(&self) -> bool {
        let now = now().as_millis() as u64;
        self.deadline_ms.try_update(SeqCst, SeqCst, |old| (1..now).contains(&old).then_some(CONDEMNED)).is_ok()
    }

    /// Once the worker is dead: the limit that it overran, if that is why.
    pub(super) fn take_overrun(&self) -> Option<Duration> {
        (self.deadline_ms.swap(0, SeqCst) == CONDEMNED).then(|| Duration::from_millis(self.limit_ms.load(SeqCst)))
    }
}

pub(super) struct Board {
    pub slots: Shared<Slot>,
    /// The tests taken, the tests failed, then the tests running in each parallelism group.
    counters: Shared<AtomicUsize>,
}

impl Board {
    pub fn new(workers: usize, groups: usize) -> io::Result<Self> {
        Ok(Board { slots: Shared::new(workers.max(1))?, counters: Shared::new(2 + groups)? })
    }

    pub fn taken(&self) -> &AtomicUsize {
        &self.counters[0]
    }

    pub fn failures(&self) -> &AtomicUsize {
        &self.counters[1]
    }

    /// Waits for one of a group's places.
    pub fn join_group(&self, slot: &Slot, group: usize, places: usize) {
        let enter = |running| (running < places.max(1)).then_some(running + 1);
        while self.counters[2 + group].try_update(SeqCst, SeqCst, enter).is_err() {
            std::thread::sleep(Duration::from_millis(1));
        }
        slot.group.store(group + 1, SeqCst);
    }

    pub fn leave_group(&self, slot: &Slot) {
        if let Some(group) = slot.group.swap(0, SeqCst).checked_sub(1) {
            self.counters[2 + group].fetch_sub(1, SeqCst);
        }
    }
}
