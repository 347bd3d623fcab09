//! `--show-suites`, `--show-tests` and `--show-used-features`.

use fastlit_report::Console;
use fastlit_runner::{Test, UsedFeatures, used_features};
use fastlit_shell::literal;
use std::sync::Arc;

pub fn suites(console: &mut Console, tests: &[Test]) {
    writeln!(console, "-- Test Suites --");
    for tests in tests.chunk_by(|a, b| Arc::ptr_eq(&a.suite, &b.suite)) {
        let suite = &tests[0].suite;
        let mut features: Vec<&str> = suite.config.features.iter().map(String::as_str).collect();
        let mut substitutions: Vec<String> = suite
            .config
            .substitutions
            .iter()
            .map(|it| format!("{} => {}", it.pattern, literal::restore(&it.value).display()))
            .collect();
        features.sort_unstable();
        substitutions.sort_unstable();
        writeln!(console, "  {} - {} tests", suite.name, tests.len());
        writeln!(console, "    Source Root: {}", suite.source_root.display());
        writeln!(console, "    Exec Root  : {}", suite.exec_root.as_ref().unwrap_or(&suite.output_root).display());
        writeln!(console, "    Available Features: {}", features.join(" "));
        writeln!(console, "    Available Substitutions: {}", substitutions.join(&format!("\n{:29}", "")));
    }
}

pub fn tests(console: &mut Console, tests: &[Test]) {
    writeln!(console, "-- Available Tests --");
    tests.iter().for_each(|test| writeln!(console, "  {} :: {}", test.suite.name, test.path));
}

pub fn features(console: &mut Console, tests: &[Test]) {
    let used: UsedFeatures = tests.iter().flat_map(used_features).collect();
    writeln!(console, "{}", Vec::from_iter(used).join(" "));
}
