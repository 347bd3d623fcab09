//! How a command ended, and what `not` makes of that.

use std::fmt;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Code(i32),
    Signal(i32),
}

impl Status {
    pub const SUCCESS: Status = Status::Code(0);

    pub fn is_success(self) -> bool {
        self == Status::SUCCESS
    }

    /// As lit shows it: a signal is negative.
    pub fn number(self) -> i32 {
        match self {
            Status::Code(code) => code,
            Status::Signal(signal) => -signal,
        }
    }

    /// The status under a shell's chain of `not`s, and what they say. Each entry tells whether one has `--crash`. With
    /// none of those, a crash fails however many there are.
    pub(crate) fn under(self, nots: &[bool]) -> (Status, String) {
        match self {
            _ if nots.is_empty() => (self, String::new()),
            _ if nots.contains(&true) => nots.iter().rfold((self, String::new()), |(status, said), &expects_crash| {
                let (status, complaint) = status.negated(expects_crash);
                (status, said + &complaint)
            }),
            Status::Signal(_) => self.negated(false),
            Status::Code(code) => (Status::Code(((code == 0) == (nots.len() % 2 == 1)).into()), String::new()),
        }
    }

    /// The status of LLVM's `not`, or of `not --crash`, around a command that ended so, and what it says.
    pub fn negated(self, expects_crash: bool) -> (Status, String) {
        let crash = match self {
            Status::Signal(signal) => Some(describe_signal(signal)),
            // A shell gives these for a command that it could not start.
            Status::Code(126) => Some("Program could not be executed".into()),
            Status::Code(127) => Some("No such file or directory".into()),
            Status::Code(_) => None,
        };
        let holds = if expects_crash { crash.is_some() } else { crash.is_none() && !self.is_success() };
        let complaint = crash.filter(|_| !expects_crash).map(|crash| format!("error: {crash}\n"));
        (Status::Code((!holds).into()), complaint.unwrap_or_default())
    }
}

fn describe_signal(signal: i32) -> String {
    // SAFETY: `strsignal` gives a C string for any number, and it is copied at once.
    unsafe { std::ffi::CStr::from_ptr(libc::strsignal(signal)) }.to_string_lossy().into_owned()
}

impl From<ExitStatus> for Status {
    fn from(status: ExitStatus) -> Self {
        status.code().map_or_else(|| Status::Signal(status.signal().unwrap_or(0)), Status::Code)
    }
}

impl fmt::Display for Status {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Status::Code(code) => write!(out, "exited with status {code}"),
            Status::Signal(signal) => match signal_hook::low_level::signal_name(signal) {
                Some(name) => write!(out, "died of {name} ({})", describe_signal(signal)),
                None => write!(out, "died of signal {signal}"),
            },
        }
    }
}
