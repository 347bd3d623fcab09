//! `--update` on tests that have no annotations.

use crate::diagnostics::{COMPILER, RUN};
use crate::reports::suite;
use crate::suites::lit_suite;

#[test]
fn the_files_that_diff_expects_are_rewritten() {
    let script = "RUN: echo new >> %t && diff -u %S/one %t\nRUN: echo newer > %t.b && diff %t.b %S/two";
    let sandbox = suite(&[("a", script)]);
    sandbox
        .write("t/one", "old\n")
        .write("t/two", "older\n")
        .fastlit(&["--update", "t"])
        .has_verdicts(&[("a.test", "FIXED")])
        .says("t/two");
    assert_eq!([sandbox.read("t/one"), sandbox.read("t/two")], ["new\n", "newer\n"]);
}

#[test]
fn a_part_of_a_split_test_is_rewritten() {
    let test = |part| {
        format!("RUN: split-file %s %t && sort %t/in > %t/got && diff %t/want %t/got\n#--- want\n{part}#--- in\nb\na\n")
    };
    let sandbox = suite(&[("a", &test("stale\n"))]);
    sandbox.fastlit(&["--update", "t"]).has_verdicts(&[("a.test", "FIXED")]);
    assert_eq!(sandbox.read("t/a.test"), test("a\nb\n"));
}

#[test]
fn a_refusal_leaves_the_files_and_the_original_reason() {
    let sandbox = suite(&[
        ("a", "RUN: diff %S/one %S/two"),
        ("b", "RUN: echo 1 > %t.expected && echo 2 > %t && diff %t.expected %t"),
        ("c", "RUN: no-such"),
        ("d", "RUN: split-file %s %t && printf x > %t/got && diff %t/want %t/got\n#--- want\n#--- more\n"),
    ]);
    let ran = sandbox.write("t/one", "1\n").write("t/two", "2\n").fastlit(&["--update", "t"]);
    ran.says("not updated: neither of the files")
        .says("not updated: the test itself makes")
        .says("'no-such': command not found");
    ran.says("not updated: a part of a split file must end in a newline");
    assert_eq!([sandbox.read("t/one"), sandbox.read("t/two")], ["1\n", "2\n"]);
}

#[test]
fn a_dry_run_prints_the_diff_and_writes_nothing() {
    let (sandbox, test) = (suite(&[("a", "RUN: echo new > %t && diff %S/one %t")]), format!("{RUN}say error: b\n"));
    sandbox.write("flang", COMPILER).write("t/one", "old\n").write("t/b.f90", &test);
    let ran = sandbox.fastlit(&["--flang=./flang", "--update", "--dry-run", "t"]);
    ran.exits(1).says("/t/one\n@@ -1 +1 @@\n-old\n+new\n").says("\n+!ERROR: b\n say error: b\n");
    assert_eq!([sandbox.read("t/one"), sandbox.read("t/b.f90")], ["old\n", &test]);
}

#[test]
fn a_suites_updaters_are_called() {
    let sandbox = lit_suite(
        "def updater(result, test, commands):
    if result.command.args[0] == 'FileCheck' and result.exitCode == 1 and 'CHECK' in result.stderr:
        text = open(test.getFilePath()).read().replace('CHECK: old', 'CHECK: ' + commands[0].split()[1])
        open(test.getFilePath(), 'w').write(text)
        return 'updated by the suite'
if lit_config.update_tests:
    lit_config.test_updaters.append(updater)",
    );
    sandbox.write("a.t", "RUN: echo new | FileCheck %s\nCHECK: old\n").write("b.t", "RUN: false");
    sandbox.fastlit(&["--update", "--dry-run", "a.t"]).exits(1).says("a dry run cannot call them");
    sandbox.fastlit(&["--update", "."]).has_verdicts(&[("a.t", "FIXED"), ("b.t", "FAIL")]).says("updated by the suite");
    assert!(sandbox.read("a.t").ends_with("CHECK: new\n"));
}
