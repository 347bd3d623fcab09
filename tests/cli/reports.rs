//! Selection, reports and `--watch`.

use crate::diagnostics::{COMPILER, RUN};
use crate::sandbox::{FASTLIT, Ran, Sandbox, eventually};

pub const PASSES: &str = "RUN: true";
pub const FAILS: &str = "RUN: false";

pub fn suite(tests: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("t/fastlit.toml", "name = 's'");
    tests.iter().for_each(|(name, script)| _ = sandbox.write(&format!("t/{name}.test"), script));
    sandbox
}

#[test]
fn failures_run_first_and_shards_ignore_timings() {
    let sandbox = suite(&[("a", PASSES), ("b", "RUN: sleep 1"), ("c", FAILS)]);
    let order = |args: &[&str]| {
        let ran = sandbox.fastlit(&[&["-j1", "t"], args].concat());
        ran.results().iter().map(|(path, _)| &path[..1]).collect::<String>()
    };
    assert_eq!([order(&[]), order(&[]), order(&["--filter-failed"])], ["abc", "cba", "c"]);
    assert_eq!([order(&["--num-shards=2", "--run-shard=1"]), order(&["--num-shards=2", "--run-shard=2"])], ["ca", "b"]);
    assert_eq!([order(&["--max-failures=1"]), order(&["--filter=[AB]\\.", "--filter-out=b"])], ["c", "a"]);
    sandbox.fastlit(&["--filter=nothing", "t"]).exits(2);
    sandbox.fastlit(&["--xfail=c.test", "--unsupported=s :: b.test", "t"]).exits(0);
    let folders = sandbox.temp.read_dir().unwrap().flat_map(|root| root.unwrap().path().read_dir().unwrap());
    let timings = folders.map(|it| it.unwrap().path().join(".lit_test_times.txt")).find(|it| it.exists()).unwrap();
    std::fs::write(&timings, b"\xff junk").unwrap();
    assert_eq!(order(&["--filter-out=b"]), "ac");
    assert!(std::fs::read_to_string(timings).unwrap().contains(" c.test"));
}

#[test]
fn reports_stay_valid_whatever_a_test_prints() {
    let sandbox =
        suite(&[("a<&\"", "RUN: printf ']]> \\001 \\377 \\357\\277\\277'; false"), ("b", "REQUIRES: x\nRUN: true")]);
    sandbox
        .fastlit(&["-o=r.json", "--xunit-xml-output=r.xml", "--time-trace-output=t.json", "--time-tests", "t"])
        .exits(1);
    let reader = "import json, xml.etree.ElementTree as xml
case = xml.parse('r.xml').find('.//testcase')
print(case.get('name'), '# | ]]>' in case[0].text, [it['code'] for it in json.load(open('r.json'))['tests']])
print(len(json.load(open('t.json'))['traceEvents']))";
    Ran::from(sandbox.command("python3", &["-c", reader]).output().unwrap())
        .says("a<&\".test True ['FAIL', 'UNSUPPORTED']\n2");
}

#[test]
#[cfg(target_os = "linux")]
fn lost_output_is_an_error_unless_the_reader_left() {
    let sandbox = suite(&[("a", "RUN: sleep 0.2")]);
    let shell = |script: &str| Ran::from(sandbox.command("sh", &["-c", script, FASTLIT]).output().unwrap());
    shell("\"$0\" t > /dev/full").exits(2).says("No space left");
    shell("\"$0\" t -o /dev/full").exits(2).says("No space left");
    shell("{ \"$0\" t; echo status $? >&2; } | true").says("status 0");
}

#[test]
fn a_write_that_fails_leaves_the_old_file_whole() {
    let (sandbox, test) = (suite(&[("a", PASSES)]), format!("{RUN}say error: a"));
    let baseline = "# fastlit baseline, format 1\n# end\n";
    sandbox.write("flang", COMPILER).write("t/b.f90", &test).write("base", baseline);
    let script = "trap '' XFSZ; ulimit -f 0; \"$0\" --flang=./flang --update --baseline=base --update-baseline t";
    let ran = Ran::from(sandbox.command("sh", &["-c", script, FASTLIT]).output().unwrap());
    ran.exits(2).says("not updated: ").says("baseline base: File too large");
    assert_eq!([sandbox.read("t/b.f90"), sandbox.read("base")], [&test, baseline]);
    assert_eq!([&sandbox.root, &sandbox.root.join("t")].map(|folder| folder.read_dir().unwrap().count()), [3, 3]);
}

#[test]
fn github_gets_annotations_and_a_summary() {
    let sandbox = suite(&[("a", "RUN: true\nRUN: false")]);
    sandbox.write("flang", COMPILER).write("t/b,c.f90", format!("{RUN}\nsay error: 100% <b> ##[error]\n"));
    let mut command = sandbox.command(FASTLIT, &["--flang=./flang", "t"]);
    let ran = Ran::from(command.env("GITHUB_ACTIONS", "true").env("GITHUB_STEP_SUMMARY", "summary").output().unwrap());
    ran.says("::error file=t/a.test,line=2,")
        .says("::error file=t/b%2Cc.f90,line=3,")
        .says("::unexpected error: 100%25 <b>");
    ran.says("::stop-commands::");
    assert!(sandbox.read("summary").contains("| Failed | 2 |") && sandbox.read("summary").contains("&lt;b>"));
}

#[test]
fn a_tests_name_is_no_workflow_command() {
    let sandbox = suite(&[("a\n::warning::x", FAILS)]);
    sandbox.write("base", "# fastlit baseline, format 1\n# end\n");
    let mut command = sandbox.command(FASTLIT, &["--baseline=base", "--time-tests", "-v", "t"]);
    let ran = Ran::from(command.env("GITHUB_ACTIONS", "true").output().unwrap());
    let (mut fence, mut fenced) = (None, 0);
    for line in ran.stdout.lines() {
        if line.starts_with("::warning") {
            assert!(fence.is_some(), "{}", ran.stdout);
            fenced += 1;
        } else if fence.take_if(|token| line == format!("::{token}::")).is_none() {
            fence = fence.or(line.strip_prefix("::stop-commands::"));
        }
    }
    assert_eq!((fence, fenced), (None, 5));
}

#[test]
fn watch_runs_what_a_change_affects() {
    let sandbox = suite(&[("a", PASSES), ("b", "RUN: tool && grep x %S/Inputs/data")]);
    sandbox.write("bin/tool", "#!/bin/sh").write("flang", COMPILER).write("t/Inputs/data", "x");
    let log = std::fs::File::create(sandbox.root.join("log")).unwrap();
    let mut child = sandbox
        .command(FASTLIT, &["--watch", "--path=bin", "-j1", "--flang=./flang", "t"])
        .stdout(log)
        .spawn()
        .unwrap();
    let round = |number: usize| {
        eventually(|| sandbox.read("log").matches("Watching").count() >= number);
        let ran = Ran {
            status: None,
            stdout: sandbox.read("log").split("Watching").nth(number - 1).unwrap().into(),
            stderr: String::new(),
        };
        ran.results().iter().map(|(path, code)| format!("{code} {path};")).collect::<String>()
    };
    let mut rounds = vec![round(1)];
    for (path, text) in
        [("t/a.test", "RUN: :"), ("bin/tool", "#!/bin/sh\n:"), ("t/Inputs/data", "y"), ("flang", "#!/bin/sh")]
    {
        sandbox.write(path, text);
        rounds.push(round(rounds.len() + 1));
    }
    sandbox.interrupt(&child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(
        rounds,
        ["PASS a.test;PASS b.test;", "PASS a.test;", "PASS b.test;", "FAIL b.test;", "FAIL b.test;PASS a.test;"]
    );
}

#[test]
fn a_module_file_that_cannot_be_replaced_is_an_error() {
    let sandbox = Sandbox::new();
    sandbox.write("m.f90", "module m\nend\n");
    let script = "trap '' XFSZ; ulimit -f 0; \"$0\" tool flang -fc1 m.f90";
    let ran = Ran::from(sandbox.command("sh", &["-c", script, FASTLIT]).output().unwrap());
    ran.exits(1).says("Error writing a module file");
}

#[test]
fn a_printed_name_selects_its_test() {
    let sandbox = suite(&[("a", PASSES), ("d/b", FAILS)]);
    for args in [&["s :: d/b.test"][..], &["s", "::", "d/b.test"], &["t", "s :: d/b.test"]] {
        sandbox.fastlit(args).has_verdicts(&[("d/b.test", "FAIL")]);
    }
    sandbox.write("u/c.test", PASSES).fastlit(&["fastlit :: u/c.test"]).has_verdicts(&[("u/c.test", "PASS")]);
    sandbox.fastlit(&["other :: a.test"]).exits(2).says("found no suite 'other' with the test a.test");
    sandbox
        .write("v/fastlit.toml", "name = 's'")
        .write("v/a.test", PASSES)
        .fastlit(&["s :: a.test"])
        .exits(2)
        .says("may be ");
}

#[test]
fn colour_can_be_asked_for() {
    let sandbox = suite(&[("a", PASSES)]);
    sandbox.fastlit(&["--color=always", "t"]).says("\x1b[32mPASS\x1b[0m: ");
    Ran::from(sandbox.command(FASTLIT, &["--color=never", "t"]).env("CLICOLOR_FORCE", "1").output().unwrap())
        .never_says("\x1b");
}

#[test]
fn bazels_variables_choose_the_shard_and_the_places() {
    let sandbox = suite(&[("a", PASSES), ("b", "RUN: echo %t | grep /own/"), ("c", PASSES), ("d", FAILS)]);
    let mut command = sandbox.command(FASTLIT, &["t"]);
    command.envs([("TEST_TOTAL_SHARDS", "2"), ("TEST_SHARD_INDEX", "1"), ("TEST_SHARD_STATUS_FILE", "status")]);
    command.envs([("XML_OUTPUT_FILE", "r.xml"), ("TEST_TMPDIR", "own"), ("TESTBRIDGE_TEST_ONLY", "[a-c].test")]);
    Ran::from(command.output().unwrap()).has_verdicts(&[("b.test", "PASS")]);
    assert!(
        sandbox.read("status").is_empty()
            && sandbox.read("r.xml").contains("b.test")
            && !sandbox.read("r.xml").contains("a.test")
    );
    Ran::from(command.env("TEST_SHARD_INDEX", "x").output().unwrap()).exits(2).says("TEST_SHARD_INDEX is not a number");
}
