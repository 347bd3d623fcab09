//! Scripts and the shell.

use crate::sandbox::{FASTLIT, Ran, Sandbox, eventually};

/// Runs each script as a test of the built-in suite, and checks its verdict.
#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let sandbox = Sandbox::new();
    let names: Vec<String> = (0..cases.len()).map(|index| format!("{index}.test")).collect();
    names.iter().zip(cases).for_each(|(name, (_, script))| _ = sandbox.write(name, script));
    let expected: Vec<_> = names.iter().zip(cases).map(|(name, (verdict, _))| (&**name, *verdict)).collect();
    sandbox.fastlit(&["-v", "--timeout=60", "."]).has_verdicts(&expected);
}

#[test]
fn directives_decide_the_verdict() {
    check(&[
        ("PASS", "RUN: true"),
        ("FAIL", "RUN: true\nRUN: false\nRUN: true"),
        ("XFAIL", "XFAIL: nothing, shell && !(a || b)\nRUN: false"),
        ("XPASS", "XFAIL: *\nRUN: true"),
        ("UNSUPPORTED", "REQUIRES: shell, \\\nREQUIRES: absent\nRUN: false"),
        ("UNSUPPORTED", "UNSUPPORTED: target={{.*}}\nRUN: false"),
        ("UNRESOLVED", "no commands"),
        ("UNRESOLVED", "XFAIL: *\nRUN: echo 'open"),
        ("UNRESOLVED", "RUN: true \\"),
        ("UNRESOLVED", "RUN: true\rRUN: false\r"),
        ("PASS", "RUN: true\nEND.\nRUN: false"),
        ("PASS", "\u{feff}RUN: echo a \\\r\nRUN: b | grep -x 'a b'\r\n"),
    ]);
}

#[test]
fn substitutions_expand() {
    check(&[
        ("PASS", "RUN: test %S/%{s:basename} = %s && test %T/%basename_t.tmp = %t && test /%:s = %/s"),
        ("PASS", "\nRUN: test %(line+1) = 3 && printf '%%s' a | grep -x a"),
        ("PASS", "DEFINE: %{a} = 1\nDEFINE: %{b} = test %{a}\nRUN: %{b} = 1\nREDEFINE: %{a} = 2\nRUN: %{b} = 2"),
        ("UNRESOLVED", "REDEFINE: %{a} = 1\nRUN: true"),
        ("PASS", "RUN: %if shell %{ %if absent %{ false %} %else %{ true %} %} %else %{ false %}"),
        ("PASS", "RUN: echo -n 'a b' > %t\nRUN: test %{readfile:%t} = 'a b'"),
    ]);
}

#[test]
fn the_shell_is_lits() {
    check(&[
        ("PASS", "RUN: false || true ; true && not false"),
        ("FAIL", "RUN: sh -c 'exit 3' | cat"),
        ("FAIL", "RUN: no-such-command || true"),
        ("FAIL", "RUN: not no-such-command"),
        ("PASS", "RUN: sh -c 'echo out; echo err >&2' 2>&1 >/dev/null | FileCheck %s\nCHECK: {{^}}err"),
        ("PASS", "RUN: echo a > %t && echo b >> %t && count 2 < %t && sh -c 'echo c >&2' &> %t && grep c %t"),
        ("PASS", "RUN: mkdir -p %t/a && pushd %t/a && touch x.1 x.2 && ls x.* | count 2 && popd && rm -r %t"),
        ("PASS", "RUN: export A=1 && env -u HOME B=2 sh -c 'test $A$B$HOME = 12'"),
        ("PASS", "RUN: umask 077 && ulimit -n 50 && sh -c 'test $(umask)$(ulimit -n) = 007750'"),
        ("PASS", "RUN: echo 'a  b' > %t && echo 'a b' | diff -b - %t && echo 'a b' | not diff -u - %t"),
        ("PASS", "RUN: not --crash sh -c 'kill -KILL $$'"),
        ("FAIL", "RUN: not --crash false"),
        ("PASS", "RUN: seq 100000 > %t && cat %t | sort | cat | sort | count 100000"),
        ("PASS", "RUN: sh -c 'echo x | FileCheck %s'\nCHECK: x"),
    ]);
}

#[test]
fn what_lit_passes_wrongly_fails() {
    check(&[
        ("FAIL", "RUN: env | false"),
        ("FAIL", "RUN: true\nthe BACKEND.\nRUN: false"),
        ("FAIL", "PREREQUIRES: x\nCRUN: false"),
        ("FAIL", "RUN: ! sh -c 'kill -KILL $$'"),
        ("FAIL", "RUN: not not sh -c 'kill -KILL $$'"),
        ("UNSUPPORTED", "RUN: %if absent %{ false %}"),
    ]);
}

#[test]
fn pipes_stream_and_a_reader_may_leave_early() {
    check(&[
        ("PASS", "RUN: yes | head -1"),
        ("PASS", "RUN: yes | cat | head -1"),
        ("PASS", "RUN: cat /dev/zero | true"),
        ("FAIL", "RUN: sh -c 'seq 100000; exit 1' | head -1"),
        ("PASS", "RUN: seq 100000 | head -1"),
    ]);
}

#[test]
fn a_log_keeps_the_head_and_tail_of_long_output() {
    let ran = Sandbox::new().write("a.test", "RUN: seq 2000000; false").fastlit(&["-v", "."]);
    ran.says("# | 1\n").says("bytes left out]").says("# | 2000000\n").never_says("# | 1000000\n");
}

#[test]
fn an_earlier_runs_files_are_gone_but_an_earlier_attempts_stay() {
    let sandbox = Sandbox::new();
    sandbox.write("a.test", "RUN: not ls %t.o && not ls here && touch %t.o here");
    sandbox.write("b.test", "ALLOW_RETRIES: 2\nRUN: echo x >> %t; wc -l < %t | tr 12 AB; count 2 < %t");
    for _ in 0..2 {
        let ran = sandbox.fastlit(&["-a", "."]);
        ran.has_verdicts(&[("a.test", "PASS"), ("b.test", "FLAKYPASS")]).says("A\n# `").says("B\n# `");
    }
    assert_eq!(sandbox.root.read_dir().unwrap().count(), 2);
}

#[test]
fn a_path_stays_one_word() {
    let script =
        "RUN: cp %s %t && diff \"%s\" '%t' && echo %S/*.test | FileCheck %s\nCHECK: {{/it's \\$a %s\\* \\[x]/a.test$}}";
    Sandbox::new().write("it's $a %s* [x]/a.test", script).fastlit(&["-v", "."]).exits(0);
}

#[test]
fn a_misspelt_feature_or_path_gets_a_suggestion() {
    let sandbox = Sandbox::new();
    sandbox.write("first.test", "REQUIRES: shel\nRUN: false");
    sandbox.fastlit(&["."]).exits(0).says("did you mean 'shell'?");
    sandbox.fastlit(&["first.test", "frist.test"]).exits(2).says("did you mean 'first.test'?");
}

fn is_alive(sandbox: &Sandbox, pid_file: &str) -> bool {
    let state = Ran::from(
        sandbox.command("cat", &[&format!("/proc/{}/stat", sandbox.read(pid_file).trim())]).output().unwrap(),
    );
    state.status == Some(0) && !state.stdout.contains(") Z ")
}

#[test]
fn no_child_outlives_a_timeout() {
    let sandbox = Sandbox::new();
    sandbox.write("a.test", "RUN: sh -c 'echo started; sleep 600 & echo $! > %S/a.pid'");
    sandbox.write("b.test", "RUN: sh -c 'setsid sleep 600 & echo $! > %S/b.pid; sleep 600' | FileCheck %s\nCHECK: x");
    sandbox.write("c.test", "RUN: true");
    let ran = sandbox.fastlit(&["-v", "-j2", "--timeout=2", "."]);
    ran.exits(1).has_verdicts(&[("a.test", "TIMEOUT"), ("b.test", "TIMEOUT"), ("c.test", "PASS")]).says("# | started");
    assert!(!is_alive(&sandbox, "a.pid") && !is_alive(&sandbox, "b.pid"));
}

#[test]
fn a_built_in_that_hangs_or_a_killed_worker_costs_one_test() {
    let sandbox = Sandbox::new();
    sandbox.write("a.test", "RUN: mkfifo %t && FileCheck %s --input-file %t\nCHECK: x");
    sandbox.write("b.test", "RUN: sh -c 'kill -KILL $PPID'").write("c.test", "RUN: true");
    let ran = sandbox.fastlit(&["-j1", "--timeout=2", "."]);
    ran.has_verdicts(&[("a.test", "TIMEOUT"), ("b.test", "UNRESOLVED"), ("c.test", "PASS")]).says("SIGKILL");
}

#[test]
fn an_interrupted_run_reports_and_records_nothing() {
    let sandbox = Sandbox::new();
    sandbox
        .write("a.test", "RUN: sh -c 'echo $$ > %S/a.pid; touch %S/ready; exec sleep 600'")
        .write("b.test", "RUN: true");
    let args = ["-j1", "-o", "report.json", "--baseline=base", "--update-baseline", "."];
    let child = sandbox.command(FASTLIT, &args).stdout(std::process::Stdio::piped()).spawn().unwrap();
    eventually(|| sandbox.root.join("ready").exists());
    sandbox.interrupt(&child);
    Ran::from(child.wait_with_output().unwrap()).exits(130).says("Skipped: 2");
    assert_eq!(sandbox.read("report.json").matches("SKIPPED").count(), 2);
    assert!(!is_alive(&sandbox, "a.pid") && !sandbox.root.join("base").exists());
    sandbox.fastlit(&["-j1", "--max-time=0.2", "."]).exits(1).says("Skipped: 2");
}

#[test]
fn two_runs_of_one_test_take_turns() {
    let sandbox = Sandbox::new();
    sandbox.write("a.test", "RUN: echo x >> %t && sleep 0.3 && count 1 < %t");
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| _ = sandbox.fastlit(&["-v", "."]).exits(0));
        }
    });
}

#[test]
fn what_another_run_left_meanwhile_is_gone() {
    let sandbox = Sandbox::new();
    let other_run = format!("RUN: env TMPDIR='{}' '{FASTLIT}' -q %S/b.test", sandbox.temp.display());
    sandbox.write("fastlit.toml", "").write("a.test", other_run);
    sandbox.write("b.test", "RUN: test ! -e %t.o && touch %t.o");
    sandbox.fastlit(&["-v", "-j1", "--order=lexical", "."]).has_verdicts(&[("a.test", "PASS"), ("b.test", "PASS")]);
}

#[test]
fn a_script_that_never_ends_or_is_too_long_is_refused() {
    let sandbox = Sandbox::new();
    let define = |name: usize, value: String| format!("DEFINE: %{{a{name}}} = {value}\n");
    let thousandfold = define(0, "x".repeat(8000)) + &define(1, "%{a0}".repeat(1000));
    sandbox.write("long.test", thousandfold.clone() + &"RUN: : %{a1}\n".repeat(1000));
    sandbox.write("wide.test", thousandfold + "RUN: : %{a1} %{a1} %{a1}");
    assert!(sandbox.command("mkfifo", &["pipe.test"]).status().unwrap().success());
    let ran = sandbox.fastlit(&["."]);
    ran.has_verdicts(&["long.test", "wide.test", "pipe.test"].map(|name| (name, "UNRESOLVED")));
    ran.says("longer than 64 MiB").says("longer than 16 MiB").says("pipe.test is not a regular file");
}

#[test]
fn a_passing_tests_daemon_ends_with_the_run() {
    let sandbox = Sandbox::new();
    sandbox.write("a.test", "RUN: sh -c 'setsid sleep 600 >/dev/null 2>&1 & echo $! > %S/a.pid; sleep 0.2'");
    sandbox.fastlit(&["."]).exits(0);
    assert!(!is_alive(&sandbox, "a.pid"));
}

#[test]
fn a_test_may_set_the_terminals_modes() {
    let sandbox = Sandbox::new();
    sandbox.write("a.test", "RUN: stty -echo < /dev/tty");
    let on_terminal = "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))";
    Ran::from(sandbox.command("python3", &["-c", on_terminal, FASTLIT, "--timeout=20", "."]).output().unwrap())
        .exits(0);
}

#[test]
fn a_test_leaves_alone_the_files_of_one_with_a_longer_name() {
    let sandbox = Sandbox::new();
    sandbox.write("a.c.tmpl.c", "RUN: touch %t %t.o").write("a.c", "RUN: touch %t && ls %tl.c.tmp %tl.c.tmp.o");
    sandbox.fastlit(&["a.c.tmpl.c"]).exits(0);
    sandbox.fastlit(&["-v", "a.c"]).exits(0);
}

#[test]
fn a_cleared_environment_has_nothing_of_ours_and_keeps_the_suites_path() {
    let sandbox = Sandbox::new();
    sandbox.write("bin/mine", "#!/bin/sh").write("a.test", "RUN: env -i A=1 printenv | count 1\nRUN: env -i mine");
    sandbox.fastlit(&["-v", "--path=bin", "."]).exits(0);
}

#[test]
fn what_did_not_run_is_counted() {
    let sandbox = Sandbox::new();
    sandbox.write("a.f90", "! RUN: %flang_fc1 -emit-llvm %s\nend");
    sandbox.fastlit(&["-q", "."]).exits(1).says("the bundled checker refused 1 test(s)").says("no test ran");
    sandbox.write("b.test", "RUN: true").write("c.CL", "// RUN: false").write("notes.txt", "Use a RUN: line.");
    let ran = sandbox.fastlit(&["-q", "."]);
    ran.exits(0)
        .says("refused 1 test(s)")
        .says("1 file(s) have a RUN line but none of the suite's suffixes")
        .says("c.CL");
    sandbox.write("more/d.CL", "// RUN: false").fastlit(&["more"]).exits(2).says("d.CL has a RUN line");
}

#[test]
fn the_corners_of_the_shell_are_lits() {
    check(&[
        ("PASS", "RUN: echo %{s:stem} | grep -x 0 && test %/et = %t"),
        ("PASS", "RUN: echo x > -v && cat --show -- -v | grep -x x && diff --strip -- -v -v && rm -- -v"),
        ("PASS", "RUN: mkdir -p .hid/a [ && touch .hid/f [/f && ls .h*/* | grep hid/f && ls -d */ | count 1 && ls [/*"),
        ("PASS", r"RUN: echo -e '\xe9\u00e9\101\0101\e' > %t && od -An -tx1 %t | grep 'c3 a9 c3 a9 41 08 31 5c 65 0a'"),
        ("PASS", r"RUN: echo -e 'a\0101\cb' | od -An -c | grep -x '   a   A'"),
        ("FAIL", r"RUN: echo -e '\x4'"),
        (
            "PASS",
            "RUN: umask 777 && touch %t.child && echo > %t && ls -l %t.child | grep -e ------ && ls -l %t | grep -e -rw",
        ),
        ("PASS", "RUN: not --crash sh -c 'kill -ABRT $$' 2>&1 | grep 'error: Aborted'"),
        ("FAIL", "RUN: true & true"),
    ]);
}

#[test]
fn each_line_has_its_own_coverage_profile() {
    let sandbox = Sandbox::new();
    sandbox.write("d/a.test", "RUN: true\nRUN: printenv LLVM_PROFILE_FILE");
    sandbox.fastlit(&["-a", "--per-test-coverage", "."]).says("# | d_a.test-%p-%m1.profraw");
}
