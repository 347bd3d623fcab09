//! One pass through a test's commands, in our shell or in bash.

use super::toolbox::Guarded;
use super::{Executor, Purpose, bash};
use crate::script::Commands;
use crate::{FailedCommand, FailedRun, NoVerdict, Outcome, Test, Verdict, failure};
use fastlit_shell::{Abort, CommandList, Dialect, Environment, Failure, Shell, Status, SyntaxError, literal};
use std::fmt::Write;

/// A command as text and parsed, with its line in the test, or 0.
type Step<'a> = (u32, &'a str, CommandList);

/// How a script ended.
pub(super) struct Ending {
    pub outcome: Outcome,
    /// The commands that failed in its last pipeline.
    pub failures: Vec<Failure>,
}

impl From<Outcome> for Ending {
    fn from(outcome: Outcome) -> Self {
        Ending { outcome, failures: Vec::new() }
    }
}

impl Executor<'_> {
    pub(super) fn attempt(&mut self, test: &Test, commands: &Commands, purpose: Purpose) -> Ending {
        self.toolbox.begin(test, purpose);
        let prepared = if commands.uses_temp { self.workplace.prepare_directory() } else { Ok(()) };
        let mut ending = match (prepared, test.config.format.bash.as_deref()) {
            (Err(error), _) => Outcome::because(Verdict::Unresolved, error.to_string()).into(),
            (_, None) => self.run_as_lit(test, &commands.lines),
            (_, Some(bash)) => self.run_as_bash(test, bash, &commands.lines),
        };
        if let Some(cause) = self.workplace.take_report().filter(|_| ending.outcome.verdict != Verdict::Timeout) {
            ending = Outcome::from(cause).into();
        }
        ending.outcome.findings = self.toolbox.findings();
        ending
    }

    pub(super) fn run_as_lit(&mut self, test: &Test, commands: &[(u32, String)]) -> Ending {
        let mut steps = Vec::with_capacity(commands.len());
        for (line, command) in commands {
            match fastlit_shell::parse(command) {
                Ok(list) => steps.push((*line, &**command, list)),
                Err(error) => {
                    // lit parses `&`, and refuses it only when it comes to run it.
                    let verdict = if error == SyntaxError::Background { Verdict::Fail } else { Verdict::Unresolved };
                    let reason = format!("shell parser error on RUN: at line {line}: {error}");
                    return Outcome { line: Some(*line), ..Outcome::because(verdict, reason) }.into();
                }
            }
        }
        self.run_steps(test, Dialect::Lit, &steps)
    }

    /// In our shell if every line means the same there.
    fn run_as_bash(&mut self, test: &Test, bash: &str, commands: &[(u32, String)]) -> Ending {
        let steps = commands.iter().map(|(line, text)| Some((*line, &**text, fastlit_shell::parse_for_bash(text)?)));
        if let Some(steps) = steps.collect::<Option<Vec<_>>>().filter(|_| test.config.format.is_plain_bash) {
            return self.run_steps(test, Dialect::Bash(bash), &steps);
        }
        let environment = self.environment(test);
        if let Some(programs) = &mut self.workplace.launcher.programs {
            let words =
                commands.iter().flat_map(|(_, text)| text.split([' ', '|', ';', '&', '(', ')', '`', '"', '\'']));
            programs.extend(words.filter_map(|word| environment.find(&literal::restore(word))));
        }
        let base = self.workplace.paths.temp.clone();
        let (file, progress) = (base.with_extension("script"), base.with_extension("script-line"));
        let lines: Vec<_> = commands.iter().map(|(line, text)| (*line, self.toolbox.respell(text))).collect();
        let script = bash::script(&lines, !test.config.no_pipefail, &progress);
        if let Err(error) = self
            .workplace
            .prepare_directory()
            .and_then(|()| std::fs::write(&file, script).and(std::fs::write(&progress, "")))
        {
            return Outcome::because(Verdict::Unresolved, error.to_string()).into();
        }
        let mut ending =
            self.run_as_lit(test, &[(0, format!("{} {}", literal::protect(bash), literal::protect(file)))]);
        if let Some((line, text)) =
            ending.outcome.verdict.is_failure().then(|| lines.get(bash::reached(&progress)?)).flatten()
        {
            ending.outcome.line = Some(*line).filter(|&line| line > 0);
            ending.outcome.failed_run = self.failed_run(text, environment, &ending.failures, bash::is_trace);
        }
        ending
    }

    fn environment(&self, test: &Test) -> Environment {
        let mut environment = Environment::new(self.workplace.cwd.clone(), test.config.environment.clone());
        environment.set("LIT_CURRENT_TESTCASE", test.name());
        environment
    }

    fn failed_run(
        &mut self,
        text: &str,
        mut environment: Environment,
        failures: &[Failure],
        noise: fn(&str) -> bool,
    ) -> Option<Box<FailedRun>> {
        let _ = self.toolbox.prepare_child(&mut environment);
        let repeat = failure::repeat(&self.toolbox.respell(text), &environment);
        Some(Box::new(FailedRun { commands: failures.iter().map(|it| FailedCommand::of(it, noise)).collect(), repeat }))
    }

    fn run_steps(&mut self, test: &Test, dialect: Dialect, steps: &[Step]) -> Ending {
        let environment = self.environment(test);
        let (deadline, timeout) = (self.workplace.start_clock(), self.workplace.timeout);
        let slot = self.workplace.slot();
        self.workplace.leaves_files_unread =
            matches!(steps, [(_, text, list)] if list.only_pipes_into("FileCheck") && !text.contains(".mod"));
        let (toolbox, workplace, run_under) = (&mut *self.toolbox, &mut self.workplace, &self.options.run_under[..]);
        let mut host = Guarded { toolbox, workplace, run_under };
        let mut shell = Shell::new(&mut self.session, &mut host, dialect, environment);
        (shell.pipefail, shell.deadline) = (!test.config.no_pipefail, deadline);
        let (mut ended, mut stopped_at) = (Ok(Status::SUCCESS), None);
        for (line, text, list) in steps {
            slot.set_line(*line);
            if *line > 0 {
                let _ = writeln!(shell.log, "# RUN: at line {line}");
            }
            let _ = writeln!(shell.log, "{}", String::from_utf8_lossy(&literal::restore_for_posix(text)));
            let before = shell.environment.clone();
            ended = shell.run(list);
            if ended != Ok(Status::SUCCESS) {
                stopped_at = Some((*line, *text, before));
                break;
            }
        }
        let Shell { mut log, mut failures, .. } = shell;
        if ended.is_err() {
            failures.clear();
        }
        let (verdict, status, reason) = match ended {
            Ok(Status::SUCCESS) => (Verdict::Pass, 0, None),
            Ok(status) => (Verdict::Fail, status.number(), None),
            Err(Abort::Refused(reason)) => (Verdict::Fail, 127, Some(reason)),
            Err(Abort::Unresolved(reason)) => (Verdict::Unresolved, 1, Some(reason)),
            Err(Abort::Unsupported(reason)) => return Outcome::from(NoVerdict::Unsupported(reason)).into(),
            Err(Abort::TimedOut) => (Verdict::Timeout, -9, timeout.map(crate::pool::timeout_reason)),
        };
        log.extend(reason.iter().map(|reason| format!("# error: {reason}\n")));
        let timeout = reason.as_ref().filter(|_| verdict == Verdict::Timeout).map(|it| format!("Timeout: {it}\n"));
        let log =
            format!("Exit Code: {status}\n{}\nCommand Output (stdout):\n--\n{log}\n--\n", timeout.unwrap_or_default());
        let mut outcome = Outcome { verdict, log, reason, ..Outcome::default() };
        if let Some((line, text, environment)) = stopped_at {
            outcome.line = Some(line).filter(|&line| line > 0);
            outcome.failed_run = self.failed_run(text, environment, &failures, |_| false);
        }
        Ending { outcome, failures }
    }
}
