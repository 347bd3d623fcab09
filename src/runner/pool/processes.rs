//! Signals, process groups and orphans: how no child outlives its test.

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, WaitOptions};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use std::io;
use std::os::fd::BorrowedFd;
use std::process::ExitStatus;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Whether the user has asked to stop, by Ctrl-C or by SIGTERM or SIGHUP.
#[derive(Clone)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub fn catch() -> io::Result<Self> {
        let flag = Arc::default();
        // SAFETY: with no new action this only reads the old one, and zeroes are a valid `sigaction`.
        let is_under_nohup = unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigaction(SIGHUP, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
        };
        for signal in [SIGINT, SIGTERM].into_iter().chain((!is_under_nohup).then_some(SIGHUP)) {
            signal_hook::flag::register(signal, Arc::clone(&flag))?;
        }
        Ok(Interrupt(flag))
    }

    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::SeqCst)
    }
}

pub(super) fn kill_group(leader: Pid) {
    let _ = rustix::process::kill_process_group(leader, Signal::KILL);
}

pub(super) fn kill_own_group() {
    let _ = rustix::process::kill_current_process_group(Signal::KILL);
}

pub(super) fn wait(child: Pid) -> ExitStatus {
    let ended = rustix::io::retry_on_intr(|| rustix::process::waitpid(Some(child), WaitOptions::empty()));
    std::os::unix::process::ExitStatusExt::from_raw(ended.ok().flatten().map_or(0, |(_, status)| status.as_raw()))
}

/// On Linux, makes this process the parent of its descendants' orphans, even those that left the process group.
pub(super) fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(Pid::INIT));
}

/// On Linux, has this process's group killed when its parent dies. Elsewhere the next write to the parent does that.
pub(super) fn die_with_parent() {
    #[cfg(target_os = "linux")]
    {
        // SAFETY: `kill` is safe to call in a signal handler.
        let _ = unsafe { signal_hook::low_level::register(libc::SIGUSR2, kill_own_group) };
        let _ = rustix::process::set_parent_process_death_signal(Some(Signal::USR2));
    }
}

/// A worker's group is in the terminal's background, where setting its modes or reading it would stop a test for ever.
/// With these signals ignored, the first works and the second fails.
pub(super) fn allow_use_of_terminal() {
    if std::fs::File::open("/dev/tty").is_ok() {
        for signal in [libc::SIGTTOU, libc::SIGTTIN] {
            // SAFETY: no handler is installed.
            unsafe { libc::signal(signal, libc::SIG_IGN) };
        }
    }
}

/// Keeps from children the descriptors that this process was started with, other than the standard three. It must have
/// only one thread.
pub fn withhold_inherited_descriptors() -> io::Result<()> {
    let Ok(mut listing) = std::fs::read_dir("/dev/fd") else { return Ok(()) };
    listing.try_for_each(|entry| {
        if let Some(number @ 3..) = entry?.file_name().to_str().and_then(|name| name.parse().ok()) {
            // SAFETY: it was just listed, and this process has no other thread to close it.
            let _ = rustix::io::fcntl_setfd(unsafe { BorrowedFd::borrow_raw(number) }, rustix::io::FdFlags::CLOEXEC);
        }
        Ok(())
    })
}

/// This process's children, where the system lists them.
pub(super) fn children() -> Vec<Pid> {
    let threads = std::fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    let list: String =
        threads.filter_map(|thread| std::fs::read_to_string(thread.path().join("children")).ok()).collect();
    list.split_whitespace().filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).collect()
}

/// Whether this process has any child, which is quicker to learn than which.
pub(super) fn has_children() -> bool {
    rustix::process::waitid(WaitId::All, WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT).is_ok()
}

/// Kills every child but these, and then the orphans that this leaves.
pub(crate) fn kill_children_except(spared: &[Pid]) {
    while has_children() {
        let kill = |child: &Pid| !spared.contains(child) && rustix::process::kill_process(*child, Signal::KILL).is_ok();
        let killed: Vec<_> = children().into_iter().filter(kill).collect();
        if killed.is_empty() {
            return;
        }
        killed.into_iter().for_each(|child| _ = wait(child));
    }
}
