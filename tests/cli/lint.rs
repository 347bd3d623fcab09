//! `fastlit lint`, and dead checks under `--match exact`.

use crate::reports::suite;
use crate::sandbox::Sandbox;
use crate::suites::lit_suite;

const FILECHECK: &str = "; RUN: tool %s | FileCheck %s --check-prefixes=CHECK,FAST\n; CHECK: a\n";
const VERIFY: &str = "// RUN: %clang_cc1 -verify=expected,both %s\n// expected-error {{a}}\n";
const ERRORS: &str = "! RUN: %python %S/test_errors.py %s %flang_fc1\n!ERROR: a\n";

fn lint(test: &str) -> String {
    Sandbox::new().write("a.x", test).fastlit(&["lint", "--format=short", "."]).stdout
}

#[test]
fn each_kind_of_dead_check_is_found() {
    for (start, line, message) in [
        (
            FILECHECK,
            "; CHECK-NOT foo",
            "3: error: 'CHECK-NOT' is not followed by a colon, so nothing reads this line; write 'CHECK-NOT:'",
        ),
        (FILECHECK, "x = 1 // FAST-NEXT ; b", "10: error: 'FAST-NEXT' is not followed by a colon"),
        (FILECHECK, "; FAST : b", "3: error: 'FAST' is not followed"),
        (FILECHECK, "; CHECK-LABLE: b", "3: error: nothing reads 'CHECK-LABLE'; did you mean 'CHECK-LABEL'?"),
        (FILECHECK, "; CHEKC: b", "3: error: nothing reads 'CHEKC'; did you mean 'CHECK'?"),
        (FILECHECK, "; fast-DAG: b", "3: error: nothing reads 'fast-DAG'; did you mean 'FAST-DAG'?"),
        (
            FILECHECK,
            "; SLOW-NEXT: b\n; SLOW: c",
            "3: error: no RUN line uses the prefix 'SLOW', so 2 line(s) go unchecked; add it to one, or remove them",
        ),
        (
            FILECHECK,
            "; FATS-NEXT: b",
            "3: error: no RUN line uses the prefix 'FATS', so 1 line(s) go unchecked; did you mean 'FAST'?",
        ),
        (FILECHECK, "; XFAIL *", "3: error: 'XFAIL' is not followed"),
        (FILECHECK, "; REQUIRE: asserts", "3: error: nothing reads 'REQUIRE'; did you mean 'REQUIRES'?"),
        (FILECHECK, "; RUN tool -O2 %s", "3: error: 'RUN' is not followed"),
        (
            "; RUN: tool %s\n\n",
            "; CHECK: a",
            "3: error: no RUN line runs FileCheck, so 1 line(s) go unchecked; add it, or remove them",
        ),
        (
            VERIFY,
            "// expected-eror@+1 2 {{b}}",
            "4: error: nothing reads 'expected-eror'; did you mean 'expected-error'?",
        ),
        (VERIFY, "// expceted-note {{b}}", "4: error: nothing reads 'expceted-note'; did you mean 'expected-note'?"),
        (VERIFY, "// other-warning-re {{b}}", "4: error: no RUN line uses the prefix 'other'"),
        ("// RUN: %clang_cc1 %s\n\n", "// expected-error {{a}}", "4: error: no RUN line runs -verify"),
        (ERRORS, "!EROR: b", "2: error: nothing reads '!EROR:'; did you mean '!ERROR: '?"),
        (ERRORS, "!WARNING b", "2: error: 'WARNING' is not followed"),
        ("! RUN: %flang_fc1 %s\n\n", "!ERROR: a", "2: error: no RUN line runs test_errors.py"),
    ] {
        let test = format!("{start}{line}");
        for saved in [test.clone(), format!("\u{feff}{}\r\n", test.replace('\n', "\r\n"))] {
            let printed = lint(&saved);
            assert!(
                printed.starts_with(&format!("a.x:3:{message}")) && printed.lines().count() == 1,
                "{line}: {printed}"
            );
        }
    }
}

#[test]
fn a_script_that_cannot_be_read_is_not_passed_over() {
    assert!(lint("; RUN: true\r; CHEKC: a\r").contains("Not fully checked: line 1 ends in a carriage return alone"));
}

#[test]
fn prose_and_what_was_turned_off_are_left_alone() {
    let quiet = "; NOTE: b\n; CHECK that this is so\n; FAST is the default.\n; CHECK-NOT lines are below\n; COM: SLOW-NEXT: b
; FIXME-CHECK-NEXT: b\n; XCHECK-NEXT: b\n; RUNX: tool | FileCheck %s --check-prefix=LATER\n; LATER-NEXT: b\n; CHECK-COUNT-2: b
; FAST-NEXT{LITERAL}: b\n; UNSUPPORTED: target={{.*}}\n; REQUIRES a word of warning\nlabel:\n; Check: it holds\n";
    assert_eq!(lint(&format!("{FILECHECK}{quiet}")), "");
    assert_eq!(
        lint(&format!("{VERIFY}// both-note {{{{b}}}} no-warning {{{{c}}}}\n// FIXME: expected-eror {{{{d}}}}")),
        ""
    );
    assert_eq!(lint(&format!("{ERRORS}! Error handling follows\n! ERROR STOP ends it")), "");
    assert_eq!(
        lint(
            "; RUN: tool | FileCheck %s %if absent %{ --check-prefix=A %} %else %{ --check-prefix B %}\n; A-NEXT: a\n; B-NEXT: b"
        ),
        ""
    );
    assert_eq!(lint("; RUN: tool | FileCheck %s --check-prefix=-O0\n; -O0-NEXT: a"), "");
    assert_eq!(lint("; RUN: tool | FileCheck %s --check-prefixes=A,%more\n; B-NEXT: a"), "");
    assert_eq!(lint(&format!("{FILECHECK}; CHECX-DAG: a")), "");
    assert_eq!(lint("; RUN: %python %S/drive.py %s\n; ANY-NEXT: a"), "");
}

#[test]
fn prefixes_come_from_substitutions_and_from_other_tests() {
    let sandbox = lit_suite("config.substitutions.append(('%look', 'FileCheck --check-prefix=MINE'))");
    sandbox.write("a.t", "; RUN: false | %look %s\n; MINE-NEXT: a\n; THEIRS-NEXT: b");
    sandbox.fastlit(&["lint", "."]).exits(1).says("a.t:3:3").says("Checked 1 file: 1 error");
    sandbox.fastlit(&["lint", "--format=json", "."]).says("\"line\":3");
    sandbox.write("b.t", "; RUN: false | FileCheck %S/a.t --check-prefix=THEIRS").fastlit(&["lint", "."]).exits(0);
    Sandbox::new().write("a.txt", "words").fastlit(&["lint", "."]).exits(2).says("found no file with a RUN line");
}

#[test]
fn a_dead_check_fails_its_test_under_exact() {
    let sandbox = suite(&[("a", "# RUN: echo a | FileCheck %s\n# CHECK: a\n# OTHER-NOT: b")]);
    sandbox.fastlit(&["t"]).exits(1).says("t/a.test:3: no RUN line uses the prefix 'OTHER'");
    sandbox.fastlit(&["--match=llvm", "t"]).exits(0);
    sandbox.write("t/b.test", "# RUN: echo a | FileCheck %S/a.test --check-prefix=OTHER").fastlit(&["t"]).exits(0);
}
