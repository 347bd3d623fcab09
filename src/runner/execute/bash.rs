//! A test's commands as a script for bash itself.

use fastlit_shell::literal;
use std::path::Path;

const HEADING: &str = "# RUN: at line";

/// Each command is shown whole before it runs, and its index is left in the file `progress`.
pub(super) fn script(commands: &[(u32, String)], pipefail: bool, progress: &Path) -> Vec<u8> {
    let mut script = if pipefail { b"set -o pipefail\n".to_vec() } else { Vec::new() };
    let progress = literal::protect(progress);
    for (index, (line, command)) in commands.iter().enumerate() {
        let command = with_files_read(command);
        let shown = format!("{} {HEADING} {line}", String::from_utf8_lossy(&literal::restore_for_posix(&command)));
        script.extend(
            format!("{{ set +x; }} 2>/dev/null && printf '%s\\n' {} >&2", literal::quote(shown.as_ref())).bytes(),
        );
        script.extend(literal::restore_for_posix(&format!(" && echo {index} >| {progress} && set -x && {{ {command}")));
        script.extend(b"\n} &&\n");
    }
    script.extend(b"{ :; } 2>/dev/null\n");
    script
}

/// As in lit, `%{readfile:PATH}` becomes a command substitution, and the line fails if there is no such file.
fn with_files_read(mut command: &str) -> String {
    let (mut replaced, mut checks) = (String::new(), String::new());
    while let Some((before, after)) = command.split_once("%{readfile:")
        && let Some((path, after)) = after.split_once('}')
    {
        let path = literal::protect(literal::restore(path));
        replaced += &format!("{before}$(cat {path})");
        checks += &format!(" && test -e {path}");
        command = after;
    }
    replaced + command + &checks
}

/// The index of the last command that the script started.
pub(super) fn reached(progress: &Path) -> Option<usize> {
    std::fs::read_to_string(progress).ok()?.trim().parse().ok()
}

/// Whether a line of the script's standard error only tells what it was running.
pub(super) fn is_trace(line: &str) -> bool {
    line.starts_with('+') || line.contains(HEADING)
}
