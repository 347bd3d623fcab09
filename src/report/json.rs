//! lit's JSON report, and its trace for Chrome's profile viewer.

use crate::Entry;
use fastlit_runner::{Metric, Verdict};
use serde_json::{Value, json};
use std::time::Duration;

pub fn json_report(entries: &[Entry], elapsed: Duration) -> String {
    let mut tests = Vec::new();
    for (test, outcome) in entries.iter().filter(|(_, outcome)| outcome.verdict != Verdict::Excluded) {
        for micro in outcome.custom.iter().flat_map(|custom| &custom.micro_results) {
            let name = format!("{}:{}", test.name(), micro.name);
            tests.push(entry(name, &micro.code, micro.elapsed, &micro.output, &micro.metrics));
        }
        let metrics = outcome.custom.as_ref().map_or(&[][..], |custom| &custom.metrics);
        tests.push(entry(test.name(), outcome.code(), Some(outcome.elapsed.as_secs_f64()), &outcome.log, metrics));
    }
    // The version is that of the lit whose format this is.
    format!("{:#}\n", json!({ "__version__": [23, 0, 0], "elapsed": elapsed.as_secs_f64(), "tests": tests }))
}

fn entry(name: String, code: &str, elapsed: Option<f64>, output: &str, metrics: &[Metric]) -> Value {
    let mut entry = json!({ "code": code, "elapsed": elapsed, "name": name, "output": output });
    for Metric { name, json, .. } in metrics {
        // Python writes NaN, which JSON lacks.
        entry["metrics"][name] = serde_json::from_str(json).unwrap_or_default();
    }
    entry
}

pub fn time_trace(entries: &[Entry]) -> String {
    let events = entries.iter().filter(|(_, outcome)| outcome.verdict > Verdict::Skipped).map(|(test, outcome)| {
        let (start, length) = (outcome.started.as_micros() as u64, outcome.elapsed.as_micros() as u64);
        json!({ "dur": length, "name": test.name(), "ph": "X", "pid": outcome.worker + 1, "tid": 1, "ts": start })
    });
    format!("{:#}\n", json!({ "traceEvents": Value::from_iter(events) }))
}
