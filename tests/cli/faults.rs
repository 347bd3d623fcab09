//! A fault of the machine's, or of ours, is never a command's result.
#![cfg(target_os = "linux")]

use crate::sandbox::{FASTLIT, Ran, Sandbox, seeded};
use proptest::prop_assert;

/// Each command succeeds on a sound machine.
const COMMANDS: [&str; 13] = [
    "%flang_fc1 %s 2> %t",
    "FileCheck %s < %s",
    "FileCheck %s --input-file %s",
    "split-file %s %t",
    "cat %s > %t",
    "diff %s %s",
    "diff -r %S %S > %t",
    "mkdir -p %t/a/b",
    "ls %S/*.f90",
    "/bin/true",
    "/bin/cat %s | /bin/cat | FileCheck %s",
    "%python %S/test_errors.py %s %flang_fc1",
    "%python %S/test_errors.py %s /bin/true",
];

/// A suite in which every test fails: each command under `not`, and each under XFAIL.
fn failing_suite() -> Sandbox {
    let sandbox = Sandbox::new();
    for (index, command) in COMMANDS.iter().enumerate() {
        let body = "!--- part\n! CHECK: end\nend\n";
        sandbox.write(&format!("t/not{index}.f90"), format!("! RUN: not {command}\n{body}"));
        sandbox.write(&format!("t/xfail{index}.f90"), format!("! XFAIL: *\n! RUN: {command}\n{body}"));
    }
    sandbox
}

fn has_green(ran: &Ran) -> bool {
    ran.status == Some(0) || ran.results().iter().any(|(_, code)| ["PASS", "XFAIL", "UNSUPPORTED"].contains(code))
}

fn under_limit(sandbox: &Sandbox, limit: &str, args: &str) -> Ran {
    let script = format!("trap '' XFSZ; ulimit {limit}; exec \"$0\" {args}");
    sandbox.command("sh", &["-c", &script, FASTLIT]).output().unwrap().into()
}

#[test]
fn random_failures_never_improve_a_verdict() {
    let sandbox = failing_suite();
    sandbox.write("faults.c", include_str!("faults.c"));
    let build = ["-shared", "-fPIC", "-fno-builtin", "-w", "-o", "faults.so", "faults.c", "-ldl"];
    Ran::from(sandbox.command("cc", &build).output().unwrap()).exits(0);
    let run = |seed: u64, odds: u32| {
        let mut command = sandbox.command(FASTLIT, &["-j1", "--order=lexical", "--timeout=60", "t"]);
        command.env("LD_PRELOAD", sandbox.root.join("faults.so"));
        Ran::from(command.env("FAULT_SEED", seed.to_string()).env("FAULT_ODDS", odds.to_string()).output().unwrap())
    };
    run(0, 0).says("Failed             : 13").says("Unexpectedly Passed: 13");
    let unresolved = std::cell::Cell::new(0);
    let property = |(seed, odds)| {
        let ran = run(seed, odds);
        unresolved.set(unresolved.get() + ran.stdout.matches("UNRESOLVED: ").count());
        prop_assert!(!has_green(&ran), "{}{}", ran.stdout, ran.stderr);
        Ok(())
    };
    seeded(40).run(&(0..u64::MAX, 5..60u32), property).unwrap();
    assert!(unresolved.get() > 50, "the faults were not injected");
}

#[test]
fn no_limit_improves_a_verdict() {
    let sandbox = failing_suite();
    for limit in (5..18).map(|count| format!("-n {count}")).chain(["-f 0".into()]) {
        let ran = under_limit(&sandbox, &limit, "-j1 t");
        assert!(!has_green(&ran), "{limit}: {}{}", ran.stdout, ran.stderr);
    }
}

#[test]
fn a_built_in_that_runs_short_in_a_child_leaves_no_verdict() {
    let sandbox = Sandbox::new();
    sandbox.write("a.test", "RUN: not sh -c 'FileCheck --version > /dev/full'");
    sandbox.fastlit(&["a.test"]).has_verdicts(&[("a.test", "UNRESOLVED")]).says("No space left");
}

#[test]
fn many_workers_share_few_descriptors_and_tests_inherit_none() {
    let sandbox = Sandbox::new();
    for index in 0..70 {
        sandbox.write(&format!("{index}.test"), "RUN: sh -c 'ls /proc/$$/fd' | count 3");
    }
    under_limit(&sandbox, "-n 64", "-j56 . 7</dev/null").exits(0).says("Passed: 70");
    under_limit(&sandbox, "-n 32", "-j70 .").exits(0).says("Passed: 70");
}
