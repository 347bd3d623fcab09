//! Standard output: buffered, coloured on a terminal, and safe to lose.

use crate::github;
use std::io::{self, IsTerminal, Write};

pub struct Console {
    pending: String,
    pub is_terminal: bool,
    pub colour: bool,
    /// What is written is meant for a program. Otherwise a CI job is kept from taking any of it for a command.
    pub is_verbatim: bool,
    failure: Option<io::Error>,
}

impl Default for Console {
    fn default() -> Self {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let is_terminal = io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
        let colour = !is_set("NO_COLOR") && (is_terminal || is_set("CLICOLOR_FORCE"));
        Console { pending: String::new(), is_terminal, colour, is_verbatim: false, failure: None }
    }
}

impl Console {
    /// Makes `write!` and `writeln!` work, with no result to handle.
    pub fn write_fmt(&mut self, text: std::fmt::Arguments) {
        let _ = std::fmt::Write::write_fmt(&mut self.pending, text);
    }

    pub fn flush(&mut self) {
        let text = std::mem::take(&mut self.pending);
        if self.failure.is_none() && !text.is_empty() {
            let (mut stdout, text) = (io::stdout(), if self.is_verbatim { text } else { github::as_text(text) });
            self.failure = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).err();
        }
    }

    /// Writes lines that a CI job is to obey.
    pub(crate) fn command(&mut self, lines: String) {
        self.flush();
        let was_verbatim = std::mem::replace(&mut self.is_verbatim, true);
        self.pending = lines;
        self.flush();
        self.is_verbatim = was_verbatim;
    }

    /// Whether all was written. A reader that left early, such as `head`, is no error.
    pub fn finish(&mut self) -> io::Result<()> {
        self.flush();
        let failure = self.failure.take().filter(|error| error.kind() != io::ErrorKind::BrokenPipe);
        failure.map_or(Ok(()), |error| Err(io::Error::other(format!("standard output: {error}"))))
    }
}

/// Writes a line to standard error, which may be closed.
pub fn say(message: &str) {
    let _ = io::stderr().write_all(github::as_text(format!("fastlit: {message}\n")).as_bytes());
}
