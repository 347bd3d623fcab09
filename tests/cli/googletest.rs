//! Suites of GoogleTest programs.

use crate::sandbox::{Ran, Sandbox};
use crate::suites::lit_suite;

/// Stands in for a program with these tests. Each does what its name says.
fn program(listing: &str) -> String {
    format!(
        r#"#!/bin/sh
[ $1 = --gtest_list_tests ] && {{ printf '{listing}'; exit; }}
echo start >> starts
for name in $(echo ${{1#*=}} | tr : ' '); do
    echo "[ RUN      ] $name"
    more=
    case $name in
    *.bad) echo "the cause"; more=', "failures": []'; status=1;;
    *.crash) kill -KILL $$;;
    *.quits) exit 0;;
    *.leaks) status=1;;
    *.spoils) spoilt=1;;
    *.suffers) status=${{spoilt:-$status}};;
    esac
    suites="$suites${{suites:+,}}{{\"name\": \"${{name%.*}}\", \"testsuite\":
        [{{\"name\": \"${{name#*.}}\", \"result\": \"COMPLETED\", \"time\": \"0s\"$more}}]}}"
done
echo "{{\"testsuites\": [$suites]}}" > ${{GTEST_OUTPUT#json:}}
exit ${{status:-0}}"#
    )
}

fn suite() -> Sandbox {
    lit_suite("config.test_format = lit.formats.GoogleTest('.', 'Tests')")
}

#[test]
fn programs_are_suites_of_tests() {
    let sandbox = suite();
    let listing = r"Running main() from x\nA.\n  ok\n  bad\n  quits\n  DISABLED_x\nP/B.  # T = int\n  ok/0  # 1\n";
    sandbox.write("u/MyTests", program(listing)).write("BadTests", "#!/bin/sh\necho no libfoo >&2; exit 1");
    sandbox.fastlit(&["."]).says("no libfoo").has_verdicts(&[
        ("u/./MyTests/A/ok", "PASS"),
        ("u/./MyTests/A/bad", "FAIL"),
        ("u/./MyTests/A/quits", "UNRESOLVED"),
        ("u/./MyTests/P/B/ok/0", "PASS"),
        ("./BadTests/failed_to_discover_tests_from_gtest", "FAIL"),
    ]);
    sandbox.fastlit(&["u/MyTests/A/ok"]).has_verdicts(&[("u/./MyTests/A/ok", "PASS")]);
}

#[test]
fn tests_share_a_process_until_one_crashes() {
    let sandbox = suite();
    sandbox.write("MyTests", program(r"A.\n  a1\n  a2\n  a3\n  bad\nB.\n  b1\n  b2\n  b3\n  crash\n"));
    let ran = sandbox.fastlit(&["-v", "-j1", "."]);
    ran.says("Failed Tests (2):\n  s :: ./MyTests/A/bad\n  s :: ./MyTests/B/crash\n")
        .says("Passed: 6")
        .says("the cause");
    assert_eq!(sandbox.read("starts").lines().count(), 2 + 5);
}

#[test]
fn a_failure_that_belongs_to_no_test_is_not_lost() {
    let sandbox = suite();
    sandbox.write("MyTests", program(r"A.\n  bad\n  leaks\n  ok\nB.\n  ok\n  spoils\n  suffers\n"));
    let ran = sandbox.fastlit(&["-j1", "."]);
    ran.says("FAIL: s :: ./MyTests/A/leaks").says("passes alone, but not in one process with B.spoils, B.suffers");
}

#[test]
#[ignore = "needs a C++ compiler and libgtest"]
fn the_real_library_is_understood() {
    let source = r#"#include <gtest/gtest.h>
#include <unistd.h>
TEST(A, fails) { FAIL() << "the cause"; }
struct B : testing::Test { static void TearDownTestSuite() { FAIL(); } };
TEST_F(B, torn) {}
TEST(C, here) { EXPECT_EQ(access("a.cpp", F_OK), 0); }
TEST(C, skips) { GTEST_SKIP(); }
struct P : testing::TestWithParam<int> {};
TEST_P(P, odd) { EXPECT_EQ(GetParam() % 2, 1); }
INSTANTIATE_TEST_SUITE_P(N, P, testing::Values(1, 2));
"#;
    let sandbox = suite();
    sandbox.write("a.cpp", source).write("u/empty", "");
    let build = ["a.cpp", "-o", "u/MyTests", "-lgtest_main", "-lgtest", "-pthread"];
    Ran::from(sandbox.command("c++", &build).output().unwrap()).exits(0);
    sandbox.fastlit(&["-j1", "-v", "."]).says("the cause").has_verdicts(&[
        ("u/./MyTests/A/fails", "FAIL"),
        ("u/./MyTests/B/torn", "FAIL"),
        ("u/./MyTests/C/here", "PASS"),
        ("u/./MyTests/C/skips", "SKIPPED"),
        ("u/./MyTests/N/P/odd/0", "PASS"),
        ("u/./MyTests/N/P/odd/1", "FAIL"),
    ]);
}
