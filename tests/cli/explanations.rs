//! Every failure says why.

use crate::reports::suite;
use crate::sandbox::{FASTLIT, Ran};

const MISMATCH: &str = "RUN: printf 'start\\nret i32 1\\n' | FileCheck %s\nCHECK: start\nCHECK-NEXT: ret i32 0\n";

#[test]
fn a_mismatch_shows_the_directive_and_the_nearest_input() {
    let ran = suite(&[("a", MISMATCH)]).fastlit(&["t"]);
    ran.says("  RUN at line 1: FileCheck exited with status 1\n").says(
        "a.test:3: CHECK-NEXT: expected string not found in input
    pattern:    ret i32 0
                        ^
    input 2:    ret i32 1
                        ^
    input 1:    start  (scanning from here)
  to repeat: (",
    );
    let excluded = suite(&[("a", "RUN: echo a b | FileCheck %s\nCHECK-NOT: b")]).fastlit(&["t"]);
    excluded.says("CHECK-NOT: excluded string found in input").says("input 1:    a b  (found here)");
}

#[test]
fn a_command_shows_its_status_and_the_start_of_its_output() {
    let sandbox = suite(&[
        ("crash", "RUN: true\nRUN: sh -c 'echo why >&2; kill -SEGV $$' | FileCheck %s\nCHECK: x"),
        ("long", "RUN: sh -c 'seq 7; exit 3'"),
        ("not", "RUN: not true"),
        ("not-crash", "RUN: not --crash false"),
        ("missing", "RUN: no-such"),
        ("xpass", "XFAIL: *\nRUN: true"),
    ]);
    sandbox
        .fastlit(&["t"])
        .says("RUN at line 2: sh died of SIGSEGV (Segmentation fault)\n  | why\n  to repeat")
        .says("sh exited with status 3\n  | 1\n")
        .says("| 5\n  | (2 more line(s); -v shows them)")
        .says("true exited with status 0, and should have failed cleanly")
        .says("false exited with status 1, and should have crashed")
        .says("RUN at line 1: 'no-such': command not found")
        .says("it is expected to fail, and passed");
    sandbox.fastlit(&["-q", "t"]).never_says("RUN at");
}

#[test]
fn the_command_to_repeat_repeats_the_failure() {
    let sandbox = suite(&[(
        "it's a",
        "RUN: mkdir %t && cd %t && export A='1 $2' && touch here\nRUN: mine %s | FileCheck %s\nCHECK: x",
    )]);
    sandbox.write("my bin/mine", "#!/bin/sh\nls; echo \"$A\"; test -f \"$1\" && echo found");
    let ran = sandbox.fastlit(&["--path=my bin", "t"]);
    let command = ran.stdout.lines().find_map(|line| line.strip_prefix("  to repeat: ")).unwrap();
    Ran::from(sandbox.command("sh", &["-c", command]).output().unwrap())
        .exits(1)
        .says("here")
        .says("1 $2")
        .says("found");
}

#[test]
fn the_reason_reaches_junit_and_github() {
    let sandbox = suite(&[("a", MISMATCH)]);
    let mut command = sandbox.command(FASTLIT, &["--xunit-xml-output=r.xml", "t"]);
    let ran = Ran::from(command.env("GITHUB_ACTIONS", "true").output().unwrap());
    ran.says("::error file=t/a.test,line=3,").says("::RUN at line 1: FileCheck exited with status 1%0A");
    assert!(sandbox.read("r.xml").contains("<failure message=\"RUN at line 1: FileCheck exited with status 1&#10;"));
}

#[test]
fn repeating_shows_mixed_verdicts() {
    let sandbox =
        suite(&[("flaky", "RUN: echo >> %S/runs && not count 2 < %S/runs"), ("steady", "RUN: not ls %t && touch %t")]);
    let ran = sandbox.fastlit(&["--repeat=5", "t"]);
    ran.has_verdicts(&[("flaky.test", "FAIL"), ("steady.test", "PASS")])
        .says("Mixed Verdicts (1):\n  s :: flaky.test (4 PASS, 1 FAIL)");
}

#[test]
fn the_gate_counts_known_failures_and_sees_them_get_worse() {
    let crash = "RUN: sh -c 'kill -SEGV $$'";
    let sandbox = suite(&[("a", "RUN: false"), ("b", "RUN: false"), ("c", crash)]);
    sandbox.fastlit(&["--baseline=base", "--update-baseline", "t"]).exits(0);
    sandbox.fastlit(&["--baseline=base", "t"]).exits(0).says("3 known to fail").never_says("a.test");
    sandbox.write("t/a.test", crash).write("t/b.test", "RUN: sleep 600");
    let ran = sandbox.fastlit(&["--baseline=base", "--timeout=2", "t"]);
    ran.exits(1)
        .says("a.test (FAIL -> FAIL, by a crash)")
        .says("b.test (FAIL -> TIMEOUT)")
        .says("died of SIGSEGV")
        .never_says("c.test");
}
