//! Warm starts, and the conditions under which a program starts afresh.
#![cfg(all(target_os = "linux", target_env = "gnu"))]

use crate::sandbox::{FASTLIT, Ran, Sandbox, eventually};

const FOUR_STARTS: &str = "RUN: tool\nRUN: tool\nRUN: tool\nRUN: tool\n";

fn build(sandbox: &Sandbox, name: &str, flags: &[&str]) {
    Ran::from(
        sandbox
            .command("cc", &[&["-w", "-pthread", "-rdynamic", "warm.c", "-o", name], flags].concat())
            .output()
            .unwrap(),
    )
    .exits(0);
}

fn suite(flags: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("warm.c", include_str!("warm.c")).write("bin/log", "");
    sandbox.write("t/fastlit.toml", "[environment]\nLOG = '${SUITE}/../bin/log'\nPATH = '${SUITE}/../bin:${PATH}'");
    build(&sandbox, "bin/tool", flags);
    sandbox
}

/// Runs a script, and gives a letter for each start of the tool: `w` for warm, `c` for cold, then `f` if it is a front end.
#[track_caller]
fn starts(sandbox: &Sandbox, script: &str, options: &[&str]) -> String {
    sandbox.write("bin/log", "").write("t/a.test", script).fastlit(&[&["-v", "-j1", "t"], options].concat()).exits(0);
    letters(sandbox)
}

fn letters(sandbox: &Sandbox) -> String {
    sandbox.read("bin/log").lines().map(|line| &line[..1]).collect()
}

#[test]
fn a_program_starts_warm_from_its_third_start_however_it_is_called() {
    let sandbox = suite(&[]);
    assert_eq!(starts(&sandbox, FOUR_STARTS, &[]), "ccww");
    assert_eq!(starts(&sandbox, FOUR_STARTS, &["--cold"]), "cccc");
    assert_eq!(starts(&sandbox, &"RUN: not tool fail | tool\n".repeat(2), &[]).matches('w').count(), 2);
    assert_eq!(starts(&sandbox, &"RUN: not --crash tool abort\n".repeat(4), &[]), "ccww");
    assert_eq!(starts(&sandbox, &"RUN: %python test_errors.py %s tool\n".repeat(4), &[]), "ccww");
}

#[test]
fn no_server_is_made_for_a_programs_last_start() {
    let (sandbox, three_starts) = (suite(&[]), "RUN: tool\n".repeat(3));
    assert_eq!(starts(&sandbox, &three_starts, &[]), "ccc");
    sandbox.write("t/b.test", "RUN: tool");
    assert_eq!(starts(&sandbox, &three_starts, &["--order=lexical"]), "ccww");
}

#[test]
#[ignore = "needs LLVM's not"]
fn a_program_starts_warm_under_llvms_not_and_afresh_under_any_other() {
    let sandbox = suite(&[]);
    let script = |folder: &str| format!("RUN: {folder}/not tool fail\n").repeat(4);
    sandbox.write("bin/not", "#!/bin/sh\n! \"$@\"");
    assert_eq!(starts(&sandbox, &script("%S/../bin"), &[]), "cccc");
    assert_eq!(starts(&sandbox, &script(&std::env::var("LLVM_BIN").expect("it names LLVM's tools")), &[]), "ccww");
}

#[test]
fn a_warm_drivers_front_end_starts_warm_too_unless_the_driver_complains() {
    let sandbox = suite(&[]);
    build(&sandbox, "bin/flang", &[]);
    let script = |flags| format!("RUN: %python test_errors.py %s %S/../bin/flang {flags}\n").repeat(4);
    assert_eq!(starts(&sandbox, &script(""), &[]), "ccwwwf");
    assert_eq!(starts(&sandbox, &script("-unused"), &[]), "ccwww");
}

#[test]
fn compare_starts_its_checkers_warm() {
    let sandbox = suite(&[]);
    sandbox.write("t/a.f90", "end").write("t/b.f90", "end");
    let mut command = sandbox.command(FASTLIT, &["compare", "-j1", "--old=bin/tool", "--new=bin/tool", "t"]);
    Ran::from(command.env("LOG", sandbox.root.join("bin/log")).output().unwrap()).exits(0);
    assert_eq!(letters(&sandbox), "cfcfwfwf");
}

#[test]
fn a_warm_child_is_as_a_fresh_one() {
    let sandbox = suite(&[]);
    sandbox.write("t/0.test", FOUR_STARTS);
    let script = "RUN: cd %S && echo text | tool describe 'a b' '' > %S/../seen";
    assert_eq!(starts(&sandbox, script, &["--order=lexical"]), "ccwww");
    let warm = sandbox.read("seen");
    starts(&sandbox, script, &["--cold"]);
    assert_eq!(warm, sandbox.read("seen"));
    for part in
        ["word a b\nword \n", "TESTCASE=t :: a.test", "input text", "group 1", "unreadable 0", "\n1110000", "preload\n"]
    {
        assert!(warm.contains(part), "no {part:?} in {warm}");
    }
}

#[test]
fn a_warm_childs_heap_grows_in_huge_pages_and_beyond_them() {
    let sandbox = suite(&[]);
    assert_eq!(starts(&sandbox, &"RUN: tool allocate >> %S/../flags\n".repeat(4), &[]), "ccww");
    let are_huge = Vec::from_iter(sandbox.read("flags").lines().map(|flags| flags.contains(" hg")));
    let can_be = std::path::Path::new("/sys/kernel/mm/transparent_hugepage").exists();
    assert_eq!(are_huge, [false, false, can_be, can_be]);
}

#[test]
fn a_server_serves_one_file_one_name_and_one_environment() {
    let sandbox = suite(&[]);
    build(&sandbox, "bin/next", &["-DVERSION=\"second\""]);
    let others = "RUN: env A=1 tool\nRUN: %S/../bin/tool\nRUN: mv %S/../bin/next %S/../bin/tool\nRUN: tool version | grep second";
    assert_eq!(starts(&sandbox, &format!("{FOUR_STARTS}{others}"), &[]), "ccwwccc");
}

#[test]
fn a_rebuilt_library_is_noticed() {
    let sandbox = suite(&[]);
    build(&sandbox, "bin/libpart.so", &["-shared", "-fPIC", "-Dmain=unused"]);
    let library = sandbox.root.join("bin/libpart.so");
    build(&sandbox, "bin/tool", &["-Wl,--no-as-needed", library.to_str().unwrap()]);
    assert_eq!(starts(&sandbox, &format!("{FOUR_STARTS}RUN: touch %S/../bin/libpart.so\nRUN: tool"), &[]), "ccwwc");
}

#[test]
fn a_library_that_lacks_a_function_loads_as_it_does_afresh() {
    let sandbox = suite(&[]);
    build(&sandbox, "bin/libpart.so", &["-shared", "-fPIC", "-Wl,-z,lazy", "-Dmain=unused", "-DINCOMPLETE"]);
    let script = FOUR_STARTS.to_owned() + &"RUN: tool load %S/../bin/libpart.so\n".repeat(4);
    assert_eq!(starts(&sandbox, &script, &[]), "ccwwccww");
    let library = sandbox.root.join("bin/libpart.so");
    build(&sandbox, "bin/tool", &["-Wl,--no-as-needed,--allow-shlib-undefined", library.to_str().unwrap()]);
    assert_eq!(starts(&sandbox, FOUR_STARTS, &[]), "ccww");
}

#[test]
fn a_program_that_could_tell_starts_afresh() {
    for flag in [
        "-DFOREIGN",
        "-DPROFILED",
        "-DSANITIZED",
        "-pg",
        "-static",
        "-DBEFORE_MAIN=puts(\"hello\")",
        "-DBEFORE_MAIN=pthread_create(&thread, 0, idle, 0)",
        "-DBEFORE_MAIN=open(\"/dev/zero\", O_RDONLY)",
        "-DBEFORE_MAIN=getchar()",
    ] {
        assert_eq!(starts(&suite(&[flag]), FOUR_STARTS, &[]), "cccc", "{flag}");
    }
}

#[test]
fn a_start_that_the_test_has_shaped_is_afresh() {
    let sandbox = suite(&[]);
    for first in [
        "ulimit -s 4096",
        "umask 077",
        "export LD_PRELOAD=libm.so.6",
        "export LD_LIBRARY_PATH=here",
        "export LLVM_PROFILE_FILE=x",
        "mkdir %t && cp %S/../bin/tool %t && export PATH=%t",
        "rm -rf %S/made && mkdir %S/made && ln -s ../../bin/tool %S/made && export PATH=%S/made",
    ] {
        assert_eq!(starts(&sandbox, &format!("RUN: sleep 0.05 && {first}\n{FOUR_STARTS}"), &[]), "cccc", "{first}");
    }
}

#[test]
fn the_death_of_a_server_is_no_commands_status() {
    let sandbox = suite(&[]);
    assert_eq!(starts(&sandbox, &format!("{FOUR_STARTS}RUN: tool end-server\nRUN: tool"), &[]), "ccwwwc");
    sandbox.write("t/a.test", format!("{FOUR_STARTS}RUN: tool end-server\nRUN: not tool"));
    sandbox.fastlit(&["t"]).has_verdicts(&[("a.test", "FAIL")]).never_says("Differ");
}

#[test]
fn a_test_that_fails_warm_runs_again_cold() {
    let sandbox = suite(&[]);
    sandbox.write("t/a.test", format!("RUN: not ls %t && touch %t\n{FOUR_STARTS}RUN: tool fail-warm"));
    sandbox.fastlit(&["t"]).exits(0).says("Warm and Cold (1):\n  t :: a.test (FAIL warm, PASS cold)");
    assert_eq!(letters(&sandbox), "ccwwwccccc");
    assert_eq!(starts(&sandbox, &format!("XFAIL: *\n{FOUR_STARTS}RUN: tool fail"), &[]), "ccccc");
    sandbox.write("t/a.test", "RUN: false").fastlit(&["t"]).exits(1);
    assert_eq!(starts(&sandbox, FOUR_STARTS, &[]), "cccc", "it failed last time");
}

#[test]
fn no_server_or_child_outlives_a_timeout_or_an_interrupt() {
    let sandbox = suite(&[]);
    let are_gone =
        || sandbox.read("pids").split_whitespace().all(|pid| !std::path::Path::new("/proc").join(pid).exists());
    sandbox.write("t/a.test", format!("{FOUR_STARTS}RUN: tool hang >> %S/../pids")).write("pids", "");
    let child = sandbox
        .command(FASTLIT, &["t"])
        .stdout(std::process::Stdio::null())
        .stderr(std::process::Stdio::null())
        .spawn()
        .unwrap();
    eventually(|| sandbox.read("pids").ends_with('\n'));
    sandbox.interrupt(&child);
    Ran::from(child.wait_with_output().unwrap()).exits(130);
    assert!(are_gone() && letters(&sandbox) == "ccwww");
    sandbox.fastlit(&["--timeout=2", "t"]).has_verdicts(&[("a.test", "TIMEOUT")]);
    assert!(are_gone() && sandbox.read("pids").lines().count() == 3);
}
