//! `test_errors.py`, `--update` and `compare`, against a compiler that says what its input tells it to.

use crate::sandbox::Sandbox;

/// Prints `say SEVERITY: TEXT` as a diagnostic of its line, and echoes the line. It exits 1 after an error.
pub const COMPILER: &str = r#"#!/bin/sh
for file; do :; done
case "$*" in *-unknown*) echo 'error: unknown argument' >&2; exit 1;; *-quiet*) exit 0;; esac
LC_ALL=C awk '{ sub(/\r$/, "") } /^ *say / { text = $0; sub(/^ *say /, "", text); print FILENAME ":" NR ":1: " text; print "  " $0 }
    /^ *raw / { sub(/^ *raw /, ""); print }' "$file" >&2
grep -q '^crash' "$file" && kill -KILL $$
grep -q '^exit254' "$file" && exit 254
! grep -qE '^ *(say|raw) .*error' "$file"
"#;

pub const RUN: &str = "! RUN: %python %S/test_errors.py %s %flang_fc1\n";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("bin/flang", COMPILER);
    sandbox
}

#[test]
fn the_two_match_modes() {
    let cases = [
        ("PASS", "PASS", "!ERROR: c error: d\nsay error: c error: d", ""),
        ("PASS", "PASS", "x = 'a.f90:1:1: error: echoed'\nsay warning: f(x) cannot be folded on host [-Wx]", ""),
        ("PASS", "FAIL", "!ERROR: a\nsay error: a\nsay warning: 'scaffold_ghost' is unused", ""),
        ("PASS", "FAIL", "!WARNING: a\nsay error: a", ""),
        ("PASS", "FAIL", "say warning: a", ""),
        ("FAIL", "PASS", "!WARNING: a\nsay warning: a", "add -Werror"),
        ("PASS", "FAIL", "!ERROR: a\nraw other.h:3:1: error: a", "other.h:3:"),
        ("PASS", "FAIL", "!error: a\nx", ".f90:2: this is nearly"),
        ("PASS", "FAIL", "x = 1 !ERROR: a", ""),
        ("PASS", "PASS", "x = '!ERROR: a' ! ERROR STOP", ""),
        ("FAIL", "FAIL", "!ERROR: a\n!ERROR: a\nsay error: a", ""),
        ("FAIL", "FAIL", "!ERROR: a\nsay error: a [-Wflag]", ""),
        ("FAIL", "FAIL", "crash", "SIGKILL"),
        ("FAIL", "FAIL", "!ERROR: a\nsay error: a\nexit254", "status 254"),
        ("FAIL", "FAIL", "! RUN: %python %S/test_errors.py %s %flang -unknown", "unknown argument"),
        ("FAIL", "FAIL", "x\n!ERROR: a\n", ".f90:3: this annotation has no line"),
    ];
    for (llvm, exact, body, explanation) in cases {
        let sandbox = sandbox();
        sandbox.write("t.f90", format!("{RUN}{body}"));
        let runs = [("llvm", llvm), ("exact", exact)].map(|(mode, verdict)| {
            let ran = sandbox.fastlit(&["--flang=bin/flang", "--match", mode, "t.f90"]);
            ran.has_verdicts(&[("t.f90", verdict)]);
            ran.stdout
        });
        assert!(runs.concat().contains(explanation), "{runs:?}");
        assert_eq!(runs[0].contains("would fail under --match exact"), (llvm, exact) == ("PASS", "FAIL"));
    }
}

#[test]
fn a_file_passes_however_it_was_saved() {
    let text = [&b"\xEF\xBB\xBF!ERROR: a \r\nsay error: a\r\n! caf\xe9\r\n"[..], RUN.trim_end().as_bytes()].concat();
    sandbox().write("a:12:b c/t.f90", text).fastlit(&["--flang=bin/flang", "-q", "."]).exits(0).says("Checker: /");
}

#[test]
fn a_failure_shows_the_line_and_a_command_that_repeats_it() {
    let sandbox = sandbox();
    sandbox.write("t.f90", format!("{RUN}!ERROR: bad kind 4\nsay error: bad kind 8\n"));
    sandbox.write("u.f90", format!("{RUN}!ERROR: bad kind 4\nx\n"));
    let ran = sandbox.fastlit(&["--flang=bin/flang", "."]);
    ran.exits(1).says("t.f90:3: say error: bad kind 8\n    expected: error: bad kind 4\n");
    ran.says("Most often missing:\n     2 in   2 test(s): bad kind 4");
    let repeat = ran.stdout.lines().find_map(|line| line.strip_prefix("  to repeat: ")).unwrap();
    crate::sandbox::Ran::from(sandbox.command("sh", &["-c", repeat]).output().unwrap()).exits(1).says("bad kind 4");
}

#[test]
fn update_changes_only_annotations_and_settles() {
    let sandbox = sandbox();
    let file = |body: &[u8]| [b"\xEF\xBB\xBF", RUN.as_bytes(), body].concat();
    let before =
        b"  ! ERROR: old\r\n  say error: new\r\n!ERROR: gone\r\n! caf\xe9\r\n     say error: x\r\n!ERROR: last";
    sandbox.write("t.f90", file(before));
    let update = || sandbox.fastlit(&["--flang=bin/flang", "--update", "t.f90"]);
    update().exits(0).has_verdicts(&[("t.f90", "FIXED")]);
    update().has_verdicts(&[("t.f90", "PASS")]);
    let after = b"  ! ERROR: new\r\n  say error: new\r\n! caf\xe9\r\n!ERROR: x\r\n     say error: x\r\n";
    assert_eq!(std::fs::read(sandbox.root.join("t.f90")).unwrap(), file(after));
}

#[test]
fn update_refuses_with_the_reason() {
    for (body, reason) in [
        ("say error: a\ncrash", "SIGKILL"),
        ("! RUN: %python %S/test_errors.py %s %flang -quiet\nsay error: a", "RUN lines disagree"),
        ("!WARNING: a\nsay warning: a", "add -Werror"),
    ] {
        let (sandbox, text) = (sandbox(), format!("{RUN}{body}"));
        sandbox
            .write("t.f90", &text)
            .fastlit(&["--flang=bin/flang", "--update", "t.f90"])
            .exits(1)
            .says("not updated: ")
            .says(reason);
        assert_eq!(sandbox.read("t.f90"), text);
    }
}

#[test]
fn a_verify_failure_is_shown_and_updated() {
    let clang = r#"#!/bin/sh
for file; do :; done
grep -qs 'expected-error {{new}}' "$file" && exit
printf "error: 'expected-error' diagnostics seen but not expected: \n  File $file Line 3: new\n" >&2; exit 1
"#;
    let sandbox = Sandbox::new();
    sandbox.write("clang", clang).write("t.cl", "// RUN: %clang_cc1 -verify %s\n// expected-no-diagnostics\nx;\n");
    sandbox.fastlit(&["--clang=./clang", "t.cl"]).exits(1).says("t.cl:3: x;").says("actual:   error: new");
    sandbox.fastlit(&["--clang=./clang", "--update", "t.cl"]).exits(0);
    assert_eq!(sandbox.read("t.cl"), "// RUN: %clang_cc1 -verify %s\nx; // expected-error {{new}}\n");
}

#[test]
fn the_bundled_clang_is_shown_and_updated_alike() {
    let sandbox = Sandbox::new();
    let text = |said: &str| {
        format!("// RUN: %clang_cc1 -verify %s\n// expected-error@+1 {{{{{said}}}}}\nconstant int a = x;\n")
    };
    sandbox.write("t.cl", text("stale")).fastlit(&["t.cl"]).exits(1).says("t.cl:3: constant int a = x;");
    sandbox.fastlit(&["--clang=bundled", "--update", "t.cl"]).exits(0);
    assert_eq!(sandbox.read("t.cl"), text("use of undeclared identifier 'x'"));
}

#[test]
fn compare_groups_what_changed() {
    let sandbox = sandbox();
    let edits = "/gone/d; s/is bad/is wrong/; s/:3:1: error: shifty/:9:1: error: shifty/";
    sandbox.write("bin/new", format!("#!/bin/sh\nfor f; do :; done; echo \"$f:1:1: warning: got $2\" >&2; \"${{0%/*}}/flang\" \"$@\" 2>&1 | sed '{edits}' >&2"));
    sandbox.write("src/a.f90", "say error: 'a' is bad\nsay error: 'b' is bad\nsay error: shifty\nsay error: gone\n");
    sandbox.write("src/b.f90", "! RUN: %flang_fc1 -emit-llvm -own -o - %s | FileCheck %s\n");
    let ran = sandbox.fastlit(&["compare", "--old=bin/flang", "--new=bin/new", "src", "--", "-extra"]);
    ran.exits(1).says("Appeared (2)").says("got -own").says("got -extra").says("Vanished (1):\n     1  error: gone");
    ran.says("src/a.f90:3 -> 9").says("     2  error: '…' is bad\n     -> error: '…' is wrong");
    sandbox.fastlit(&["compare", "--old=bin/flang", "--new=bin/flang", "src"]).exits(0).says("agree on 2 of 2");
}

#[test]
fn update_leaves_a_file_that_was_saved_meanwhile() {
    let sandbox = Sandbox::new();
    let saves_then_compiles = COMPILER.replacen("done\n", "done\necho '! typed' >> \"$file\"\n", 1);
    sandbox.write("flang", saves_then_compiles).write("a.f90", format!("{RUN}say error: a\n"));
    sandbox.fastlit(&["--flang=./flang", "--update", "a.f90"]).exits(1).says("changed while it was being checked");
    assert_eq!(sandbox.read("a.f90"), format!("{RUN}say error: a\n! typed\n! typed\n"));
}

#[test]
fn two_updates_at_once_write_the_annotations_once() {
    let sandbox = Sandbox::new();
    sandbox.write("flang", COMPILER.replacen("done\n", "done\nsleep 0.2\n", 1));
    sandbox.write("a.f90", format!("{RUN}say error: a\nsay error: b\n"));
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| _ = sandbox.fastlit(&["--flang=./flang", "--update", "a.f90"]).exits(0));
        }
    });
    assert_eq!(sandbox.read("a.f90"), format!("{RUN}!ERROR: a\nsay error: a\n!ERROR: b\nsay error: b\n"));
}

#[test]
fn update_keeps_links_and_owners_and_spares_what_it_must() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
    let sandbox = sandbox();
    let (path, source) = (|name| sandbox.root.join(name), format!("{RUN}say error: a\n"));
    ["linked.f90", "owned.f90", "locked.f90"].iter().for_each(|name| _ = sandbox.write(name, &source));
    sandbox.write("joined.f90", format!("{RUN}#if 1 \\ \nsay error: a\n"));
    std::fs::hard_link(path("linked.f90"), path("twin")).unwrap();
    std::fs::set_permissions(path("locked.f90"), PermissionsExt::from_mode(0o444)).unwrap();
    // Only the superuser can give a file away.
    _ = chown(path("owned.f90"), Some(1234), Some(1234));
    let owner = || path("owned.f90").metadata().map(|it| (it.uid(), it.gid(), it.mode())).unwrap();
    let before = owner();
    let ran = sandbox.fastlit(&["--flang=bin/flang", "--update", "."]);
    ran.has_verdicts(&[
        ("linked.f90", "FIXED"),
        ("owned.f90", "FIXED"),
        ("locked.f90", "FAIL"),
        ("joined.f90", "FAIL"),
    ]);
    ran.says("it is read-only").says("line 2 ends in a backslash");
    assert_eq!((sandbox.read("twin"), owner()), (sandbox.read("linked.f90"), before));
}

#[test]
fn update_leaves_another_file_that_was_saved_meanwhile() {
    let sandbox = Sandbox::new();
    sandbox.write("flang", COMPILER.replace("grep -q '^crash'", "echo '! edit' >>\"$file\"; grep -q '^crash'"));
    sandbox.write("t.test", RUN.replace("%s", "%S/Inputs/a.f90")).write("Inputs/a.f90", "say error: a\n");
    sandbox.fastlit(&["--flang=./flang", "--update", "t.test"]).exits(1).says("changed while it was being checked");
    assert_eq!(sandbox.read("Inputs/a.f90"), "say error: a\n! edit\n! edit\n");
}
