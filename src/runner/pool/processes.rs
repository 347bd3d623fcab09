//! Signals, process groups and orphans: how no child outlives its test.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Whether the user has asked to stop, by Ctrl-C or by SIGTERM or SIGHUP.
#[derive(Clone)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub fn catch() -> io::Result<Self> {
        let flag = Arc::default();
        for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
            // SAFETY: with no new action this only reads the old one, and zeroes are a valid `sigaction`.
            let is_ignored = unsafe {
                let mut action: libc::sigaction = std::mem::zeroed();
                libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
            };
            // `nohup` must keep its meaning.
            if !(is_ignored && signal == libc::SIGHUP) {
                signal_hook::flag::register(signal, Arc::clone(&flag))?;
            }
        }
        Ok(Interrupt(flag))
    }

    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::SeqCst)
    }
}

/// Kills a process group; 0 is the caller's own.
pub(super) fn kill_group(leader: libc::pid_t) {
    // SAFETY: it takes no pointer.
    unsafe { libc::kill(-leader, libc::SIGKILL) };
}

pub(super) fn wait(child: libc::pid_t) -> std::process::ExitStatus {
    let mut status = 0;
    // SAFETY: the pointer is that of a live integer.
    unsafe { libc::waitpid(child, &mut status, 0) };
    std::os::unix::process::ExitStatusExt::from_raw(status)
}

/// On Linux, makes this process the parent of its descendants' orphans, even those that left the process group.
pub(super) fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    // SAFETY: it takes no pointer.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1);
    }
}

/// On Linux, has this process's group killed when its parent dies. Elsewhere the next write to the parent does that.
pub(super) fn die_with_parent() {
    #[cfg(target_os = "linux")]
    // SAFETY: `kill` is safe to call in a signal handler.
    unsafe {
        let _ = signal_hook::low_level::register(libc::SIGUSR2, || kill_group(0));
        libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGUSR2);
    }
}

/// This thread's children, where the system lists them.
pub(super) fn children() -> Vec<libc::pid_t> {
    let list = std::fs::read_to_string("/proc/thread-self/children").unwrap_or_default();
    list.split_whitespace().filter_map(|pid| pid.parse().ok()).collect()
}

/// Whether this process has any child, which is quicker to learn than which.
pub(super) fn has_children() -> bool {
    // SAFETY: zeroes are a valid `siginfo_t`, and nothing is reaped.
    unsafe { libc::waitid(libc::P_ALL, 0, &mut std::mem::zeroed(), libc::WEXITED | libc::WNOHANG | libc::WNOWAIT) == 0 }
}

/// Kills every child but these, and then the orphans that this leaves.
pub(super) fn kill_children_except(spared: &[libc::pid_t]) {
    loop {
        // SAFETY: it takes no pointer.
        let kill = |child: &libc::pid_t| !spared.contains(child) && unsafe { libc::kill(*child, libc::SIGKILL) } == 0;
        let killed: Vec<_> = children().into_iter().filter(kill).collect();
        if killed.is_empty() {
            return;
        }
        killed.into_iter().for_each(|child| _ = wait(child));
    }
}
