//! The baseline gate.

use crate::reports::{FAILS, PASSES, suite};
use crate::sandbox::Sandbox;

const HEADER: &str = "# fastlit baseline, format 1\n";

#[test]
fn the_gate_fails_only_on_regressions() {
    let tests = [("a", PASSES), ("known", FAILS), ("sub/c", PASSES), ("sub/d", PASSES)];
    for (file, script, status, line) in [
        ("a", Some(FAILS), 1, "s :: a.test (PASS -> FAIL)"),
        ("a", Some("REQUIRES: x\nRUN: true"), 1, "(PASS -> UNSUPPORTED)"),
        ("sub/c", None, 1, "s :: sub/c.test (PASS -> gone)"),
        ("new", Some(FAILS), 1, "(new -> FAIL)"),
        ("known", Some(PASSES), 0, "Newly Passing Tests (1):\n  s :: known.test"),
        ("known", None, 0, "0 regressed"),
        ("new", Some(PASSES), 0, "1 known to fail"),
    ] {
        let (sandbox, path) = (suite(&tests), format!("t/{file}.test"));
        sandbox.fastlit(&["--baseline=base", "--update-baseline", "t"]).exits(0);
        match script {
            Some(script) => _ = sandbox.write(&path, script),
            None => std::fs::remove_file(sandbox.root.join(path)).unwrap(),
        }
        sandbox.fastlit(&["--baseline=base", "t"]).exits(status).says(line);
        sandbox.fastlit(&["--baseline=base", "--filter=sub/d", "t"]).exits(0);
        sandbox.fastlit(&["--baseline=base", "t/sub/d.test"]).exits(0);
    }
}

#[test]
fn a_partial_run_updates_only_its_own_lines() {
    let sandbox = suite(&[("a", PASSES), ("b", PASSES)]);
    let text = |body: &str| format!("{HEADER}# suite s is at ./t\n{body}PASS z :: other.test\n# end\n");
    let saved = text("FAIL s :: a.test\nFAIL s :: b.test\nPASS s :: gone.test\n").replace('\n', " \r\n");
    sandbox.write("base", format!("\u{feff}{saved}"));
    sandbox.fastlit(&["--baseline=base", "--update-baseline", "--num-shards=2", "--run-shard=2", "t"]).exits(0);
    assert_eq!(sandbox.read("base"), text("FAIL s :: a.test\nPASS s :: b.test\nPASS s :: gone.test\n"));
    sandbox.fastlit(&["--baseline=base", "--update-baseline", "--num-shards=2", "--run-shard=1", "t"]).exits(0);
    assert_eq!(sandbox.read("base"), text("PASS s :: a.test\nPASS s :: b.test\n"));
}

#[test]
fn a_missing_or_damaged_baseline_is_an_error() {
    let sandbox = suite(&[("a", PASSES)]);
    sandbox.fastlit(&["--baseline=base", "t"]).exits(2).says("--update-baseline");
    for (text, cause) in [
        ("", "does not start with"),
        ("# fastlit baseline, format 2\n# end\n", "not '2'"),
        ("# fastlit baseline, format 1\nPASS s :: a.te", "cut short"),
        ("# fastlit baseline, format 1\n<<<<<<< HEAD\n# end\n", "line 2"),
    ] {
        sandbox.write("base", text).fastlit(&["--baseline=base", "--update-baseline", "t"]).exits(2).says(cause);
        assert_eq!(sandbox.read("base"), text);
    }
}

#[test]
fn a_suite_that_is_gone_with_its_tests_is_a_regression() {
    let sandbox = suite(&[("a", PASSES), ("in/b", PASSES), ("in/most/c", PASSES), ("other/d", PASSES)]);
    sandbox.write("t/in/fastlit.toml", "").write("t/in/most/fastlit.toml", "");
    sandbox.fastlit(&["--baseline=base", "--update-baseline", "t"]).exits(0);
    assert!(sandbox.read("base").contains("# suite in is in s :: in\n# suite most is in in :: most\n"));
    std::fs::remove_dir_all(sandbox.root.join("t/in")).unwrap();
    let ran = sandbox.fastlit(&["--baseline=base", "t"]);
    ran.exits(1).says("in :: b.test (PASS -> gone)").says("most :: c.test (PASS -> gone)");
    sandbox.fastlit(&["--baseline=base", "t/other"]).exits(0);
    sandbox.fastlit(&["--baseline=base", "--update-baseline", "t"]).exits(0);
    assert_eq!(sandbox.read("base"), format!("{HEADER}PASS s :: a.test\nPASS s :: other/d.test\n# end\n"));
}

#[test]
fn tests_of_one_name_are_refused() {
    let sandbox = Sandbox::new();
    for (folder, script) in [("a", PASSES), ("b", FAILS)] {
        sandbox.write(&format!("{folder}/t/fastlit.toml"), "").write(&format!("{folder}/t/x.test"), script);
    }
    let ran = sandbox.fastlit(&["--baseline=base", "--update-baseline", "."]);
    ran.exits(2).says("two tests are named 't :: x.test'").says("a/t/fastlit.toml and ");
    assert!(!sandbox.root.join("base").exists());
}

#[test]
fn comments_in_any_encoding_outlast_an_update() {
    let sandbox = suite(&[("a", PASSES), ("b", PASSES)]);
    let text = |middle: &str| [HEADER.as_bytes(), middle.as_bytes(), b"# on caf\xe9\n# last\n# end\n"].concat();
    let old = [HEADER.as_bytes(), b"# on b\nFAIL s :: b.test\n# on caf\xe9\nFAIL s :: c.test\n# last\n# end\n"];
    sandbox.write("base", old.concat()).fastlit(&["--baseline=base", "--update-baseline", "t"]).exits(0);
    let new = std::fs::read(sandbox.root.join("base")).unwrap();
    assert_eq!(new, text("PASS s :: a.test\n# on b\nPASS s :: b.test\n"));
}

#[test]
fn a_file_in_utf16_is_named_as_such() {
    let wide = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    for (file, args) in [
        ("base", &["--baseline=base", "t"][..]),
        ("t/fastlit.toml", &["t"]),
        ("t/fastlit.toml", &["check", "t"]),
        ("t/a.test", &["t"]),
        ("args", &["@args"]),
        ("a.f90", &["check", "a.f90"]),
        ("a.f90", &["tool", "flang", "-fc1", "a.f90"]),
    ] {
        let sandbox = suite(&[("a", PASSES)]);
        let ran = sandbox.write(file, wide("RUN: true")).fastlit(args);
        assert_ne!(ran.says("it is in UTF-16; save it as UTF-8").status, Some(0));
    }
}

#[test]
fn a_suite_that_changed_its_name_is_an_error() {
    let sandbox = Sandbox::new();
    let rename = |from, to| std::fs::rename(sandbox.root.join(from), sandbox.root.join(to)).unwrap();
    sandbox.write("one/fastlit.toml", "").write("one/a.test", PASSES);
    sandbox.fastlit(&["--baseline=base", "--update-baseline", "one"]).exits(0);
    rename("one", "new");
    sandbox.fastlit(&["--baseline=base", "new"]).exits(2).says("records suite 'one', but this run met 'new'");
    rename("new", "one");
    sandbox.write("two/fastlit.toml", "").write("two/b.test", PASSES);
    sandbox.fastlit(&["--baseline=base", "--update-baseline", "one", "two"]).exits(0);
    sandbox.fastlit(&["--baseline=base", "two"]).exits(0);
    rename("one", "new");
    sandbox.fastlit(&["--baseline=base", "new", "two"]).exits(2).says("records suite 'one'");
    std::fs::remove_dir_all(sandbox.root.join("new")).unwrap();
    sandbox.fastlit(&["--baseline=base", "."]).exits(2).says("suite 'one' is no longer in");
    sandbox.fastlit(&["--baseline=base", "--update-baseline", "."]).exits(0);
    assert!(!sandbox.read("base").contains("one"));
}

#[test]
fn names_outlast_another_working_folder_and_a_lost_repository() {
    let sandbox = Sandbox::new();
    sandbox.write("p/.git/HEAD", "").write("p/t/a.test", PASSES).write("p/t/b.test", PASSES);
    sandbox.fastlit(&["--baseline=p/t/base", "--update-baseline", "p/t"]).exits(0);
    std::fs::remove_dir_all(sandbox.root.join("p/.git")).unwrap();
    sandbox.fastlit(&["--baseline=p/base", "--update-baseline", "p/t"]).exits(0);
    assert_eq!(sandbox.read("p/base"), sandbox.read("p/t/base"));
    std::fs::remove_file(sandbox.root.join("p/t/a.test")).unwrap();
    sandbox.fastlit(&["--baseline=p/t/base", "p/t"]).exits(1).says("fastlit :: t/a.test (PASS -> gone)");
    std::fs::rename(sandbox.root.join("p/t"), sandbox.root.join("p/u")).unwrap();
    sandbox.fastlit(&["--baseline=p/base", "p/u"]).exits(1).says("fastlit :: t/b.test (PASS -> gone)");
}

#[test]
fn no_option_excuses_a_test_that_passed() {
    let sandbox = suite(&[("a", PASSES), ("b", PASSES)]);
    sandbox.fastlit(&["--baseline=base", "--update-baseline", "t"]).exits(0);
    sandbox.fastlit(&["--baseline=base", "--max-tests=1", "t"]).exits(1).says("(PASS -> EXCLUDED)");
    sandbox.fastlit(&["--baseline=base", "--no-execute", "t"]).exits(2);
    sandbox.write("t/a.test", "XFAIL: *\nRUN: false");
    sandbox.fastlit(&["--baseline=base", "--exclude-xfail", "t"]).exits(1).says("a.test (PASS -> EXCLUDED)");
}
