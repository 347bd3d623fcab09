//! How a command ended, and what `not` makes of that.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Negation {
    /// `!`, or the `not` of lit's shell.
    Plain,
    /// LLVM's `not` program.
    Not,
    /// `not --crash`
    Crash,
}

/// How a script wants a command to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Expected {
    Success,
    Failure,
    Crash,
}

impl Expected {
    pub(crate) fn under(negations: &[Negation]) -> Expected {
        match negations {
            [Negation::Crash] => Expected::Crash,
            _ if negations.len() % 2 == 1 => Expected::Failure,
            _ => Expected::Success,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    Code(i32),
    Signal(i32),
}

impl Status {
    pub const SUCCESS: Status = Status::Code(0);

    pub fn is_success(self) -> bool {
        self == Status::SUCCESS
    }

    /// Whether a signal ended it, or a program under it: a shell then gives 128 and the signal's number, and flang's
    /// driver 254. SIGPIPE only follows from another command's end.
    pub fn is_crash(self) -> bool {
        match self {
            Status::Signal(signal) => signal != libc::SIGPIPE,
            Status::Code(code) => code == 254 || (129..160).contains(&code) && code != 128 + libc::SIGPIPE,
        }
    }

    /// As lit shows it: a signal is negative.
    pub fn number(self) -> i32 {
        match self {
            Status::Code(code) => code,
            Status::Signal(signal) => -signal,
        }
    }

    /// The status under a chain of negations, outermost first, and what they say. With no `--crash` among them, a crash
    /// fails however many there are.
    pub(crate) fn under(self, negations: &[Negation]) -> (Status, String) {
        if matches!(self, Status::Signal(_)) && !negations.is_empty() && !negations.contains(&Negation::Crash) {
            return self.negated(false);
        }
        negations.iter().rfold((self, String::new()), |(status, said), negation| {
            let (status, complaint) = match negation {
                Negation::Plain => (Status::Code(status.is_success().into()), String::new()),
                Negation::Not | Negation::Crash => status.negated(*negation == Negation::Crash),
            };
            (status, said + &complaint)
        })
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
        let complaint = crash.map(|crash| format!("error: {crash}\n"));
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

impl From<rustix::process::WaitStatus> for Status {
    fn from(status: rustix::process::WaitStatus) -> Self {
        ExitStatus::from_raw(status.as_raw()).into()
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
