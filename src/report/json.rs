//! lit's JSON report, and its trace for Chrome's profile viewer.

use crate::Entry;
use fastlit_runner::Verdict;
use serde_json::{Value, json};
use std::time::Duration;

pub fn json_report(entries: &[Entry], elapsed: Duration) -> String {
    let tests = entries.iter().filter(|(_, outcome)| outcome.verdict != Verdict::Excluded).map(|(test, outcome)| {
        let (code, elapsed) = (outcome.verdict.code(), outcome.elapsed.as_secs_f64());
        let mut entry = json!({ "code": code, "elapsed": elapsed, "name": test.name(), "output": outcome.log });
        if let Some(metrics) = outcome.metrics.as_ref().and_then(|metrics| serde_json::from_str(metrics).ok()) {
            entry["metrics"] = metrics;
        }
        entry
    });
    // The version is that of the lit whose format this is.
    format!(
        "{:#}\n",
        json!({ "__version__": [23, 0, 0], "elapsed": elapsed.as_secs_f64(), "tests": Value::from_iter(tests) })
    )
}

pub fn time_trace(entries: &[Entry]) -> String {
    let events = entries.iter().filter(|(_, outcome)| outcome.verdict > Verdict::Skipped).map(|(test, outcome)| {
        let (start, length) = (outcome.started.as_micros() as u64, outcome.elapsed.as_micros() as u64);
        json!({ "dur": length, "name": test.name(), "ph": "X", "pid": outcome.worker + 1, "tid": 1, "ts": start })
    });
    format!("{:#}\n", json!({ "traceEvents": Value::from_iter(events) }))
}
