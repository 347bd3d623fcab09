//! lit's JUnit XML report.

use crate::Entry;
use fastlit_runner::{Outcome, Verdict};
use std::time::Duration;

pub fn junit_report(entries: &[Entry], elapsed: Duration) -> String {
    let mut xml =
        format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites time=\"{:.2}\">\n", elapsed.as_secs_f64());
    for suite in entries.chunk_by(|a, b| a.0.suite.name == b.0.suite.name) {
        let name = attribute(&suite[0].0.suite.name.replace('.', "-"));
        let outcomes = || suite.iter().map(|(_, outcome)| outcome);
        xml += &format!(
            "<testsuite name=\"{name}\" tests=\"{}\" failures=\"{}\" skipped=\"{}\" time=\"{:.2}\">\n",
            suite.len(),
            outcomes().filter(|outcome| outcome.verdict.is_failure()).count(),
            outcomes().filter_map(|outcome| why_skipped(outcome)).count(),
            outcomes().map(|outcome| outcome.elapsed).sum::<Duration>().as_secs_f64()
        );
        for (test, outcome) in suite {
            let (folder, file) = test.path.rsplit_once('/').unwrap_or(("", &test.path));
            let class = if folder.is_empty() { name.clone() } else { attribute(&folder.replace('.', "_")) };
            let (file, seconds) = (attribute(file), outcome.elapsed.as_secs_f64());
            xml += &format!("<testcase classname=\"{name}.{class}\" name=\"{file}\" time=\"{seconds:.2}\"");
            xml += &if outcome.verdict.is_failure() {
                let log = legal(&outcome.log).replace("]]>", "]]]]><![CDATA[>");
                let message = attribute(crate::explain(outcome, false).trim_end());
                format!(">\n  <failure message=\"{message}\"><![CDATA[{log}]]></failure>\n</testcase>\n")
            } else if let Some(why) = why_skipped(outcome) {
                format!(">\n  <skipped message=\"{}\"/>\n</testcase>\n", attribute(&why))
            } else {
                "/>\n".into()
            };
        }
        xml += "</testsuite>\n";
    }
    xml + "</testsuites>\n"
}

fn why_skipped(outcome: &Outcome) -> Option<String> {
    let missing = outcome.log.strip_prefix("Test requires the following unavailable features: ");
    Some(match (outcome.verdict, missing) {
        (Verdict::Excluded, _) => "Test not selected (--filter, --max-tests)".into(),
        (Verdict::Skipped, _) => "User interrupt".into(),
        (Verdict::Unsupported, Some(features)) => format!("Missing required feature(s): {features}"),
        (Verdict::Unsupported, None) => outcome.reason.clone().unwrap_or("Unsupported configuration".into()),
        _ => return None,
    })
}

/// XML 1.0 cannot hold these characters in any spelling.
fn legal(text: &str) -> String {
    text.replace(
        |it| matches!(it, '\0'..='\x08' | '\x0b' | '\x0c' | '\x0e'..='\x1f' | '\u{fffe}' | '\u{ffff}'),
        "\u{fffd}",
    )
}

fn attribute(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\n', "&#10;")];
    entities.iter().fold(legal(text), |text, (character, entity)| text.replace(*character, entity))
}
