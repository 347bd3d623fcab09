//! A test's directives, their substitution and their shell syntax. Nothing is run.
#![no_main]

use fastlit_runner::{ConfigOptions, commands_of, discover, used_features};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let options = ConfigOptions { no_config: true, ..ConfigOptions::default() };
    let discovery = discover(&[fastlit_fuzz::file("test.f90", data)], &options).unwrap();
    used_features(&discovery.tests[0]);
    let _ = commands_of(&discovery.tests[0]);
});
