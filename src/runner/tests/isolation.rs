//! A broken built-in costs one test. The runner forks, so this is the only test of its program.

use fastlit_runner::{
    ConfigOptions, Findings, Interrupt, Purpose, Rewrite, RunOptions, Test, Toolbox, Verdict, Workplace,
};
use fastlit_shell::{Abort, Environment, Program, Status};
use fastlit_tool::Invocation;
use std::ffi::OsString;
use std::hint::black_box;
use std::time::Duration;

struct Broken;

fn recurse(depth: u64) -> u64 {
    let frame = black_box([depth; 1024]);
    if black_box(true) { recurse(depth + 1) + black_box(frame)[0] } else { 0 }
}

impl Toolbox for Broken {
    fn resolve(&mut self, _: &[OsString], _: &Environment) -> Result<Program, Abort> {
        Ok(Program::Tool { id: 0, words: 1 })
    }

    fn run(&mut self, _: usize, call: &mut Invocation, _: (&Environment, &mut Workplace)) -> Result<Status, Abort> {
        match call.program.to_str().unwrap() {
            "panic" => panic!("on purpose"),
            "overflow" => {
                // Rust's report of the overflow would look like a failure of this test.
                rustix::stdio::dup2_stderr(std::fs::File::create("/dev/null").unwrap()).unwrap();
                recurse(0);
            }
            "loop" => while black_box(true) {},
            "unsupported" => return Err(Abort::Unsupported("no".into())),
            _ => {}
        }
        Ok(Status::SUCCESS)
    }

    fn begin(&mut self, _: &Test, _: Purpose) {}

    fn review(&mut self, _: &[OsString], status: Status, _: &[u8]) -> Status {
        status
    }

    fn prepare_child(&mut self, _: &mut Environment) -> std::io::Result<()> {
        Ok(())
    }

    fn respell(&mut self, line: &str) -> String {
        line.into()
    }

    fn audit(&mut self, _: &Test, _: &[u8], _: &[String]) -> Option<fastlit_runner::Check> {
        None
    }

    fn findings(&mut self) -> Findings {
        Findings::default()
    }

    fn rewrite(&mut self) -> Result<Rewrite, fastlit_expect::Refusal> {
        Err(fastlit_expect::Refusal::NoChange)
    }
}

#[test]
fn a_panic_an_overflow_and_a_loop_each_cost_one_test_even_under_not() {
    let cases = [
        ("not --crash panic", Verdict::Unresolved, "on purpose"),
        ("not overflow", Verdict::Unresolved, "stack overflow"),
        ("not loop", Verdict::Timeout, "5 seconds"),
        ("not unsupported || fine", Verdict::Unsupported, "no"),
        ("fine", Verdict::Pass, ""),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (index, (command, ..)) in cases.iter().enumerate() {
        std::fs::write(folder.path().join(format!("{index}.test")), format!("RUN: {command}")).unwrap();
    }
    let config = ConfigOptions { no_config: true, ..ConfigOptions::default() };
    let discovery = fastlit_runner::discover(&[folder.path().into()], &config).unwrap();
    let options = RunOptions { workers: 1, timeout: Some(Duration::from_secs(5)), ..RunOptions::default() };
    let interrupt = Interrupt::catch().unwrap();
    let run =
        fastlit_runner::run(&discovery, &[0, 1, 2, 3, 4], &options, &mut Broken, &interrupt, &mut |_| ()).unwrap();
    for ((command, verdict, reason), outcome) in cases.into_iter().zip(run.outcomes) {
        assert_eq!(outcome.verdict, verdict, "{command}");
        assert!(outcome.reason.as_deref().unwrap_or_default().contains(reason), "{command}");
    }
}
