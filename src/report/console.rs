//! Standard output: buffered, coloured on a terminal, and safe to lose.

use std::io::{self, IsTerminal, Write};

pub struct Console {
    pending: String,
    pub is_terminal: bool,
    pub colour: bool,
    failure: Option<io::Error>,
}

impl Default for Console {
    fn default() -> Self {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let is_terminal = io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
        let colour = !is_set("NO_COLOR") && (is_terminal || is_set("CLICOLOR_FORCE"));
        Console { pending: String::new(), is_terminal, colour, failure: None }
    }
}

impl Console {
    /// Makes `write!` and `writeln!` work, with no result to handle.
    pub fn write_fmt(&mut self, text: std::fmt::Arguments) {
        let _ = std::fmt::Write::write_fmt(&mut self.pending, text);
    }

    /// Keeps a CI job from taking any of what has been written since the last flush for a command.
    pub fn mark_as_text(&mut self) {
        self.pending = crate::github::as_text(std::mem::take(&mut self.pending));
    }

    pub fn flush(&mut self) {
        if self.failure.is_none() && !self.pending.is_empty() {
            let mut stdout = io::stdout();
            self.failure = stdout.write_all(self.pending.as_bytes()).and_then(|()| stdout.flush()).err();
        }
        self.pending.clear();
    }

    /// Whether all was written. A reader that left early, such as `head`, is no error.
    pub fn finish(&mut self) -> Result<(), String> {
        self.flush();
        let failure = self.failure.take().filter(|error| error.kind() != io::ErrorKind::BrokenPipe);
        failure.map_or(Ok(()), |error| Err(format!("standard output: {error}")))
    }
}
