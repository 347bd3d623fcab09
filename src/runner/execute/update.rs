//! `--update`: makes a failing test expect what it got, and runs it again.

use super::attempt::Ending;
use super::{Executor, Purpose, expected_file};
use crate::script::Commands;
use crate::{Outcome, Rewrite, Test, Update, Verdict};
use fastlit_expect::Refusal;

/// Each round mends one failure, and may bare the next.
const MOST_ROUNDS: usize = 100;

enum Mending {
    Rewrite(Rewrite),
    /// One of the suite's updaters has done it, and said this.
    Done(String),
}

impl Executor<'_> {
    /// `source` is the test as it was when its commands were read.
    pub(super) fn update(
        &mut self,
        test: &Test,
        mut source: Vec<u8>,
        commands: &Commands,
        mut ending: Ending,
    ) -> Outcome {
        let mut made = Vec::new();
        let refusal = loop {
            let change = match self.mend(test, commands, &ending) {
                Ok(Mending::Rewrite(rewrite)) if self.options.dry_run => {
                    return Outcome { update: Some(Box::new(Update::Proposed(rewrite))), ..ending.outcome };
                }
                Ok(Mending::Rewrite(rewrite)) => {
                    write(test, &source, &rewrite).map(|()| format!("rewrote {}", rewrite.file.display()))
                }
                Ok(Mending::Done(message)) => Ok(message),
                Err(refusal) => Err(refusal),
            };
            match change.and_then(|change| Ok((change, std::fs::read(test.source())?))) {
                Ok((change, now)) => (_, source) = (made.push(change), now),
                Err(refusal) => break refusal.to_string(),
            }
            let line = ending.outcome.line;
            self.workplace.start_over();
            ending = self.attempt(test, commands, Purpose::Judge);
            let is_stuck = ending.outcome.line == line && matches!(&made[..], [.., before, last] if before == last);
            if ending.outcome.verdict != Verdict::Fail || is_stuck || made.len() == MOST_ROUNDS {
                break String::new();
            }
        };
        made.dedup();
        let verdict = if ending.outcome.verdict == Verdict::Pass { Verdict::Fixed } else { ending.outcome.verdict };
        let update = if made.is_empty() { Update::Refused(refusal) } else { Update::Made(made) };
        Outcome { verdict, update: Some(Box::new(update)), ..ending.outcome }
    }

    fn mend(
        &mut self,
        test: &Test,
        commands: &Commands,
        Ending { outcome, failures }: &Ending,
    ) -> Result<Mending, Refusal> {
        if let Some(rewrite) = expected_file::rewrite(failures, &test.source(), commands) {
            return rewrite.map(Mending::Rewrite);
        }
        if outcome.findings.checks.is_empty() && test.config.has_updaters {
            if self.options.dry_run {
                return Err(Refusal::DryRun);
            } else if let Some(message) = self
                .with_python(|python| python.update(test, failures, commands))
                .map_err(|it| Refusal::Updater(it.to_string()))?
            {
                return Ok(Mending::Done(message));
            }
        }
        // Every comparison of diagnostics now succeeds, so that each RUN line can say what it wants the file to be.
        self.workplace.start_over();
        self.attempt(test, commands, Purpose::Update);
        self.toolbox.rewrite().map(Mending::Rewrite)
    }
}

fn write(test: &Test, source: &[u8], rewrite: &Rewrite) -> Result<(), Refusal> {
    if std::fs::read(test.source())? != source || !std::fs::read(&rewrite.file).is_ok_and(|now| now == rewrite.before) {
        return Err(Refusal::ChangedMeanwhile);
    }
    Ok(crate::write_atomically(&rewrite.file, &rewrite.bytes)?)
}
