//! Why a test has its verdict, in a few lines.

use fastlit_runner::{FailedCommand, Metric, Outcome, Rewrite, Update, Verdict};
use fastlit_shell::Expected;
use std::fmt::Write;

/// Empty where there is nothing to say.
pub fn explain(outcome: &Outcome, colour: bool) -> String {
    let mut text = String::new();
    let (checks, is_failure) = (&outcome.findings.checks, outcome.verdict.is_failure());
    text.extend(checks.iter().filter(|_| is_failure).map(|check| check.render(colour)));
    let place = outcome.line.map(|line| format!("RUN at line {line}: ")).unwrap_or_default();
    if let Some(reason) = outcome.reason.as_ref().filter(|_| is_failure || outcome.verdict == Verdict::Unsupported) {
        let _ = writeln!(text, "{place}{}", reason.trim_end());
    }
    if let Some(run) = outcome.failed_run.as_ref().filter(|_| is_failure && checks.is_empty()) {
        // The first to fail is the cause, unless its complaints went down the pipe to a FileCheck.
        let is_shown = |(index, command): &(usize, &FailedCommand)| {
            *index == 0 || command.mismatch.is_some() || command.status.is_crash()
        };
        for (_, command) in run.commands.iter().enumerate().filter(is_shown).take(2) {
            text += &explain_command(command, &place, colour);
        }
        let _ = writeln!(text, "to repeat: {}", run.repeat);
    }
    if outcome.verdict == Verdict::XPass {
        text += "it is expected to fail, and passed\n";
    }
    text
}

fn explain_command(command: &FailedCommand, place: &str, colour: bool) -> String {
    let wish = match command.expected {
        Expected::Success => "",
        Expected::Failure => ", and should have failed cleanly",
        Expected::Crash => ", and should have crashed",
    };
    let mut text = format!("{place}{} {}{wish}\n", command.program, command.status);
    match (&command.mismatch, &command.output) {
        (Some(mismatch), _) => text += &mismatch.render(colour),
        (None, (lines, more)) => {
            text.extend(lines.iter().flat_map(|line| ["| ", line, "\n"]));
            text.extend((*more > 0).then(|| format!("| ({more} more line(s); -v shows them)\n")));
        }
    }
    text
}

/// What `--update` did or would do.
pub fn explain_update(outcome: &Outcome) -> String {
    match outcome.update.as_deref() {
        None => String::new(),
        Some(Update::Refused(reason)) => format!("not updated: {reason}\n"),
        Some(Update::Made(changes)) => {
            let last = outcome.verdict.is_failure().then_some("updated, but it still fails");
            changes.iter().map(|change| change.trim_end()).chain(last).flat_map(|line| [line, "\n"]).collect()
        }
        Some(Update::Proposed(Rewrite { file, before, bytes })) => {
            let ([old, new], name) =
                ([before, bytes].map(|bytes| String::from_utf8_lossy(bytes)), file.to_string_lossy());
            let diff = similar::TextDiff::configure().timeout(std::time::Duration::from_secs(1)).diff_lines(&old, &new);
            diff.unified_diff().header(&name, &name).to_string()
        }
    }
}

/// A test's metrics and micro-results, as lit prints them.
pub fn measures(name: &str, outcome: &Outcome) -> String {
    let Some(custom) = outcome.custom.as_ref() else { return String::new() };
    let (mut text, stars) = (String::new(), "**********");
    if !custom.metrics.is_empty() {
        let _ = writeln!(text, "{stars} TEST '{name}' RESULTS {stars}");
        text.extend(custom.metrics.iter().map(|Metric { name, shown, .. }| format!("{name}: {shown} \n")));
        let _ = writeln!(text, "{stars}");
    }
    for micro in &custom.micro_results {
        let _ = writeln!(text, "*** MICRO-TEST: {}", micro.name);
        text.extend(micro.metrics.iter().map(|Metric { name, shown, .. }| format!("    {name}:  {shown} \n")));
    }
    text
}
