//! One pass through a test's commands, in our shell or in bash.

use super::toolbox::Guarded;
use super::{Executor, Purpose};
use crate::{NoVerdict, Outcome, Test, Verdict};
use fastlit_shell::{Abort, Environment, Shell, Status, literal};
use std::fmt::Write;
use std::path::Path;

impl Executor<'_> {
    pub(super) fn attempt(&mut self, test: &Test, commands: &[(u32, String)], purpose: Purpose) -> Outcome {
        self.toolbox.begin(test, purpose);
        let bash = test.config.format.bash.as_deref();
        let mut outcome = match bash.filter(|_| !commands.iter().all(|(_, line)| self.is_one_program(line))) {
            None => self.run_commands(test, commands),
            Some(bash) => match self.write_bash_script(test, commands) {
                Ok(script) => self.run_commands(test, &[(0, format!("{} {script}", literal::protect(bash)))]),
                Err(error) => Outcome::because(Verdict::Unresolved, error.to_string()),
            },
        };
        if let Some(cause) = self.workplace.take_report().filter(|_| outcome.verdict != Verdict::Timeout) {
            outcome = cause.into();
        }
        outcome.findings = self.toolbox.findings();
        outcome
    }

    /// Whether a line is a single call of a program by its path, with nothing for a shell to do, so that any shell will serve.
    fn is_one_program(&mut self, line: &str) -> bool {
        let is_plain = |character: char| !character.is_ascii_punctuation() || "/._-+,=@:".contains(character);
        line.chars().all(is_plain) && self.toolbox.respell(line).starts_with('/')
    }

    fn write_bash_script(&mut self, test: &Test, commands: &[(u32, String)]) -> std::io::Result<String> {
        let mut script = if test.config.no_pipefail { b"set -x\n".to_vec() } else { b"set -o pipefail -x\n".to_vec() };
        for (line, command) in commands {
            script.extend(format!("{{ : 'RUN: at line {line}'; ").bytes());
            script.extend(literal::restore_for_posix(&self.toolbox.respell(command)));
            script.extend(b"\n} &&\n");
        }
        script.extend(b":\n");
        self.workplace.prepare_directory()?;
        let path = self.workplace.paths.temp.with_extension("script");
        std::fs::write(&path, script).map(|()| literal::protect(path))
    }

    pub(super) fn run_commands(&mut self, test: &Test, commands: &[(u32, String)]) -> Outcome {
        let mut lists = Vec::with_capacity(commands.len());
        for (line, command) in commands {
            match fastlit_shell::parse(command) {
                Ok(list) => lists.push(list),
                Err(error) => {
                    let reason = format!("shell parser error on RUN: at line {line}: {error}");
                    return Outcome { line: Some(*line), ..Outcome::because(Verdict::Unresolved, reason) };
                }
            }
        }
        let mut environment = Environment::new(self.workplace.cwd.clone(), test.config.environment.clone());
        environment.set("LIT_CURRENT_TESTCASE", test.name());
        let covers = self.options.per_test_coverage || test.config.per_test_coverage;
        let (deadline, timeout) = (self.workplace.start_clock(), self.workplace.timeout);
        let slot = self.workplace.slot();
        let (toolbox, workplace, run_under) = (&mut *self.toolbox, &mut self.workplace, &self.options.run_under[..]);
        let mut host = Guarded { toolbox, workplace, run_under };
        let mut shell = Shell::new(&mut self.session, &mut host, environment);
        (shell.pipefail, shell.deadline) = (!test.config.no_pipefail, deadline);
        let (mut ended, mut last_line) = (Ok(Status::SUCCESS), 0);
        for (index, ((line, command), list)) in commands.iter().zip(&lists).enumerate() {
            if covers {
                let stem = Path::new(&test.path).file_stem().unwrap_or_default().display();
                shell.environment.set("LLVM_PROFILE_FILE", format!("{stem}-%p-%m{index}.profraw"));
            }
            last_line = *line;
            slot.set_line(*line);
            if *line > 0 {
                let _ = writeln!(shell.log, "# RUN: at line {line}");
            }
            let _ = writeln!(shell.log, "{}", literal::restore(command).display());
            ended = shell.run(list);
            if ended != Ok(Status::SUCCESS) {
                break;
            }
        }
        let mut log = std::mem::take(&mut shell.log);
        drop(shell);
        let (verdict, status, reason) = match ended {
            Ok(Status::SUCCESS) => (Verdict::Pass, 0, None),
            Ok(status) => (Verdict::Fail, status.number(), None),
            Err(Abort::Refused(reason)) => (Verdict::Fail, 127, Some(reason)),
            Err(Abort::Unresolved(reason)) => (Verdict::Unresolved, 1, Some(reason)),
            Err(Abort::Unsupported(reason)) => return NoVerdict::Unsupported(reason).into(),
            Err(Abort::TimedOut) => (Verdict::Timeout, -9, timeout.map(crate::pool::timeout_reason)),
        };
        log.extend(reason.iter().map(|reason| format!("# error: {reason}\n")));
        let timeout = reason.as_ref().filter(|_| verdict == Verdict::Timeout).map(|it| format!("Timeout: {it}\n"));
        let log =
            format!("Exit Code: {status}\n{}\nCommand Output (stdout):\n--\n{log}\n--\n", timeout.unwrap_or_default());
        let line = Some(last_line).filter(|&line| line > 0 && verdict.is_failure());
        Outcome { verdict, log, reason, line, ..Outcome::default() }
    }
}
