//! FileCheck, count and split-file. Each expected status is the one that LLVM 22's tool gives, unless it says otherwise.

use crate::sandbox::{Ran, Sandbox};

fn filecheck(checks: impl AsRef<[u8]>, input: impl AsRef<[u8]>, flags: &[&str]) -> Ran {
    let sandbox = Sandbox::new();
    sandbox.write("checks", checks).fastlit_with_input(&[&["tool", "FileCheck", "checks"], flags].concat(), input)
}

/// Each case is the directives, with `;` between them and `CHECK` left out; the input; and the status.
#[track_caller]
fn assert_statuses(flags: &[&str], cases: &[(&str, &str, i32)]) {
    for (directives, input, status) in cases {
        let checks: String = directives.split(';').map(|directive| format!("CHECK{directive}\n")).collect();
        let ran = filecheck(checks, input, flags);
        assert_eq!(ran.status, Some(*status), "{directives} on {input:?}\n{}", ran.stderr);
    }
}

#[test]
fn directives_keep_to_their_lines() {
    assert_statuses(
        &[],
        &[
            (": a;-NEXT: b;-SAME: c;-EMPTY:;-NEXT: d", "a\nb c\n\nd\n", 0),
            (": a;-NEXT: b", "a\n\nb\n", 1),
            (": a;-NEXT: b", "a b\nb\n", 1),
            (": a;-SAME: b", "a\nb\n", 1),
            ("-COUNT-3: a;-NOT: a", "a a\na\n", 0),
            ("-COUNT-3: a", "a a\n", 1),
            ("{LITERAL}: [[x]] {{y}}", "[[x]] {{y}}\n", 0),
            ("-LABEL: f;: x;-LABEL: g", "f\ng\nx\n", 1),
        ],
    );
}

#[test]
fn unordered_matches_do_not_overlap() {
    assert_statuses(
        &[],
        &[
            ("-DAG: b;-DAG: a;: c", "a b c", 0),
            ("-DAG: ab;-DAG: b", "ab", 1),
            ("-DAG: ab;-DAG: a;-DAG: a", "a ab a", 0),
            ("-DAG: ab;-DAG: a;-DAG: a", "a ab", 1),
            ("-DAG: [[A:a.]];-DAG: b;-DAG: [[B:a.]];-DAG: [[C:a.]];: [[C]][[B]][[A]]", "a1 a2 b a3 a3a2a1", 0),
            ("-DAG: a{{.}};-DAG: a{{.}};-DAG: a{{.}}", "a1 a2", 1),
            // The third finds the `b` that the second passed over, once the `a` before it is taken.
            ("-DAG: c;-DAG: {{ab.|b}};-DAG: a;-DAG: {{ab.|b}}", "abc b", 0),
            (": [[#N:]];-DAG: x[[#N:N+1]];-DAG: x[[#N:N+1]]", "1 x3 x2", 0),
            ("-DAG: a;-NOT: x;-DAG: b", "a x b", 1),
            ("-DAG: b;-NOT: x;-DAG: a", "a b", 1),
        ],
    );
    assert_statuses(&["-allow-deprecated-dag-overlap"], &[("-DAG: ab;-DAG: b", "ab", 0)]);
}

#[test]
fn captures_are_leftmost_longest() {
    assert_statuses(
        &[],
        &[
            (": [[X:a|ab]][[Y:b*]];-NEXT: <[[X]]>", "abb\n<ab>", 0),
            (": [[X:a|ab]][[Y:b*]];-NEXT: <[[X]]>", "abb\n<a>", 1),
            (": {{a|abc}};-SAME: c", "abc", 1),
            (": [[X:[a-z]+]]=[[X]]{{$}}", "ab=a\nb=b\n", 0),
            (": a{{.*}}b", "a\nb", 1),
            (": a{{[[:space:]]+}}b", "a\nb", 0),
            (": {{(a{2}){2,}b}}", "aaab", 1),
        ],
    );
}

#[test]
fn numbers_have_formats_and_any_width() {
    assert_statuses(
        &[],
        &[
            (": [[#%x,N:]];: [[#N+1]] [[#%#.4X,N]] [[#%d,sub(1,N)]]", "ff\n100 0x00FF -254", 0),
            (": [[#N:]];: [[#mul(N,N)]]", "18446744073709551616 340282366920938463463374607431768211456", 0),
            (": [[#@LINE+1]] [[@LINE]]", "2 1", 0),
            (": [[#div(1,0)]]", "0", 1),
            (": [[#1-2]]", "-1", 1),
            (": [[#%x,A:]] [[#%d,B:]];: [[#A+B]]", "1 2 3", 2),
            // Found by scripts/compare-filecheck.
            (": [[#0x+1]]", "1", 0),
        ],
    );
}

/// Also found by scripts/compare-filecheck. LLVM's engine never matches an anchor after a word boundary, so there a
/// `CHECK-NOT` like this one cannot fail.
#[test]
fn a_word_boundary_may_stand_beside_another_anchor() {
    assert_statuses(&[], &[("-NOT: a{{[[:>:]]$}}", "a\n", 1)]);
    // Nor does it match an anchor that is repeated by a count.
    assert_statuses(&[], &[("-NOT: a{{${2}()}}", "a\n", 1)]);
}

#[test]
fn options_change_the_matching() {
    assert_statuses(&["--match-full-lines"], &[(": a", " a \n", 0), (": a", "ab\n", 1)]);
    assert_statuses(&["--strict-whitespace"], &[(": a b", "a\tb", 1)]);
    assert_statuses(&["--ignore-case", "-DX=Ab"], &[(": [[X]]{{[c-d]}}", "aBD", 0)]);
    assert_statuses(&["--implicit-check-not=x"], &[(": a;: x", "a x", 0), (": a", "a x", 1)]);
    let scoped = [(": [[X:a]];-LABEL: f;: [[X]]", "a f a", 1), (": [[$X:a]];-LABEL: f;: [[$X]]", "a f a", 0)];
    assert_statuses(&["--enable-var-scope"], &scoped);
}

#[test]
fn a_malformed_check_file_is_refused() {
    let cases =
        ["_NEXT: a", "-NEXT: a", "-DAG-NOT: a", "-COUNT-0: a", ":", ": {{(}}", ": [[0]]", "-LABEL: [[X:a]]", "S: a"];
    assert_statuses(&[], &cases.map(|directive| (directive, "a", 2)));
    filecheck("CHECK: a", "", &[]).exits(2).says("'<stdin>' is empty");
    filecheck("CHECK: a", "a", &["--check-prefixes=CHECK,B"]).exits(2).says("no check strings found with prefix 'B:'");
}

/// LLVM's prints the error and passes, although the pattern was never looked for.
#[test]
fn a_malformed_implicit_pattern_is_refused() {
    filecheck("CHECK: a", "a", &["--implicit-check-not={{(}}"]).exits(2).says("parentheses not balanced");
}

#[test]
fn files_match_however_they_were_saved() {
    // LLVM's refuses this one, for want of a final newline.
    filecheck("CHECK: a\nCHECK-EMPTY:", "a\n\n", &[]).exits(0);
    filecheck(b"\xEF\xBB\xBFCHECK:\tcaf\xE9  x\r\nCHECK-NEXT: y", b"caf\xE9\tx\r\ny\r\n", &["--match-full-lines"])
        .exits(0);
    filecheck(b"\xFF\xFEC\0", "a", &[]).exits(2).says("UTF-16");
    let split = |text: &[u8]| Sandbox::new().write("all", text).fastlit(&["tool", "split-file", "all", "out"]);
    split(b"\xFF\xFE#\0").exits(1).says("UTF-16");
    split(b"#--- a\rone").exits(1).says("carriage return");
}

#[test]
fn a_failure_is_shown_in_the_input() {
    let shown = "\
checks:2:13: error: CHECK-NEXT: expected string not found in input
CHECK-NEXT: seconds
            ^
<stdin>:1:6: note: scanning from here
first
     ^
<stdin>:2:1: note: possible intended match here
second
^

Input file: <stdin>
Check file: checks

-dump-input=help explains the following input dump.

Input was:
<<<<<<
          1: first\x20
next:2'0          X error: no match found
          2: second\x20
next:2'0     ~~~~~~~
next:2'1     ?       possible intended match
>>>>>>
";
    assert_eq!(filecheck("CHECK: first\nCHECK-NEXT: seconds\n", "first\nsecond\n", &[]).exits(1).stderr, shown);
}

#[test]
fn hard_patterns_end_with_an_answer() {
    let line = "a".repeat(20_000);
    filecheck(format!("CHECK: {}", "{{a+}}b".repeat(20_000)), "ab".repeat(20_000), &[]).exits(0);
    filecheck("CHECK-COUNT-2000000000: [[X:b*]]", "a", &[]).exits(0);
    filecheck("CHECK: {{.*a.*a.*a.*a[bc]}}", &line, &["--dump-input=never"]).exits(1);
    filecheck("CHECK: {{(a|aa)*[bc]}}", &line, &["--dump-input=never"]).exits(1);
    filecheck("CHECK: [[X:a*]]{{a*a*a*a*}}[[X]]{{[bc]}}", &line, &["--dump-input=never"]).exits(1).says("too complex");
    filecheck(format!("CHECK: {{{{{}}}}}", "(".repeat(200_000)), "a", &[]).exits(2).says("too deeply nested");
    filecheck(format!("CHECK: [[#{}]]", "(".repeat(200_000)), "a", &[]).exits(2).says("nested more than 256 deep");
}

#[test]
fn thousands_of_searches_of_one_range_find_their_lines() {
    let input: String = (0..2000).map(|n| format!("%{n} = item {n};\n")).collect();
    let checks = |form: &str| -> String { (0..2000).rev().map(|n| form.replace('N', &n.to_string())).collect() };
    filecheck(
        checks("X-DAG: [[VN:%.*]] = item N;\n") + "X: end [[V7]]",
        input.clone() + "end %7",
        &["-check-prefix=X"],
    )
    .exits(0);
    filecheck(checks("X-DAG: item N;\n") + "X-DAG: item 7;", &input, &["-check-prefix=X"]).exits(1);
    let absent: String = (0..2000).map(|n| format!("CHECK-NOT: item {n}!\n")).collect();
    filecheck(&absent, &input, &[]).exits(0);
    filecheck(&absent, input + "item 1999!", &[]).exits(1).says("checks:2000:12: error");
}

#[test]
fn output_past_its_limit_keeps_the_errors() {
    let checks: String = (0..400).map(|n| format!("CHECK-LABEL: f{n}:\nCHECK: none\n")).collect();
    let input: String = (0..400).map(|n| format!("f{n}:{}", "-".repeat(250))).collect();
    let ran = filecheck(checks, input, &[]);
    ran.exits(1).says("output is too large").says("checks:800:8: error: CHECK: expected string not found");
    assert!(ran.stderr.len() < 40 << 20);
}

#[test]
fn count_counts_line_ends() {
    let sandbox = Sandbox::new();
    sandbox.fastlit_with_input(&["tool", "count", "2"], "a\nb\nc").exits(0);
    sandbox.fastlit_with_input(&["tool", "count", "1"], "a\nb\n").exits(1).says("Expected 1 lines, got 2.");
    sandbox.fastlit(&["tool", "count"]).exits(2);
}

#[test]
fn split_file_writes_each_part() {
    let sandbox = Sandbox::new();
    sandbox.write("all", "intro\n#--- a\none\n//--- deep/b\ntwo\n").write("twice", ";--- a\n;--- a\n");
    sandbox.fastlit(&["tool", "split-file", "--leading-lines", "all", "out"]).exits(0);
    assert_eq!([sandbox.read("out/a"), sandbox.read("out/deep/b")], ["\n\none\n", "\n\n\n\ntwo\n"]);
    sandbox
        .fastlit(&["tool", "split-file", "twice", "out"])
        .exits(1)
        .says("twice:2: error: ';--- a' occurs more than once");
}
