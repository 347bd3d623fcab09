//! `fastlit.toml`, lit's configuration files, and the choice of tools.

use crate::diagnostics::{COMPILER, RUN};
use crate::sandbox::{FASTLIT, Ran, Sandbox};

const CONFIG: &str = "import lit.formats, lit.util
config.name = 's'
config.suffixes = ['.t', '.f90']
config.test_format = lit.formats.ShTest()
";

pub fn lit_suite(more: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("lit.cfg.py", format!("{CONFIG}{more}"));
    sandbox
}

#[test]
fn a_configurations_exit_handlers_run_after_the_tests() {
    let sandbox = lit_suite(
        "import atexit, os
made = os.path.join(os.path.dirname(__file__), 'made')
os.mkdir(made)
atexit.register(os.rmdir, made)",
    );
    sandbox.write("a.t", "RUN: test -d %S/made").fastlit(&["-v", "."]).has_verdicts(&[("a.t", "PASS")]);
    assert!(!sandbox.root.join("made").exists());
}

#[test]
fn a_toml_file_defines_a_suite() {
    let sandbox = Sandbox::new();
    let toml =
        "\u{feff}name = 'n'\r\nsuffixes = ['.t']\r\nexcludes = ['no.t']\nsource-root = '../my src'\nfeatures = ['f']
timeout = 60\n[substitutions]\n'%a' = '%ab 1'\n'%ab' = 'test -d ${SUITE} -a'\n[environment]\nV = '${UNSET:-v}'";
    sandbox
        .write("a b/fastlit.toml", toml)
        .write("my src/no.t", "RUN: false")
        .write("my src/Inputs/no2.t", "RUN: false");
    sandbox.write("my src/x.t", "REQUIRES: f\nRUN: %a && printenv V | grep -x v");
    sandbox.fastlit(&["-v", "a b"]).has_verdicts(&[("x.t", "PASS")]);
    sandbox.fastlit(&["a b/x.t"]).exits(0);
    sandbox.write("a b/fastlit.toml", "sufixes = []").fastlit(&["a b"]).exits(2).says("unknown field `sufixes`");
}

#[test]
fn local_configurations_parameters_and_the_environment() {
    let sandbox =
        lit_suite("config.substitutions.append(('%where', lit_config.params['p'] + ' ' + os.path.dirname(__file__)))");
    sandbox.write("a.t", "RUN: %where && not printenv SECRET && test -f a.t && touch %t && ls %T/a.t.tmp");
    sandbox.write("off/lit.local.cfg", "config.unsupported = True").write("off/deep/b.t", "RUN: false");
    sandbox.write("on/lit.local.cfg.py", "config.suffixes = ['.u']; config.available_features.add('f')");
    sandbox.write("on/c.u", "REQUIRES: f\nRUN: true").write("z.t", "UNSUPPORTED: f\nRUN: true");
    sandbox.write("inner/lit.cfg", format!("{CONFIG}config.name = 'inner'")).write("inner/d.t", "RUN: true");
    let ran = Ran::from(
        sandbox.command(FASTLIT, &["."]).env("SECRET", "1").env("LIT_OPTS", "-v -D 'p=test -d'").output().unwrap(),
    );
    ran.has_verdicts(&[
        ("a.t", "PASS"),
        ("off/deep/b.t", "UNSUPPORTED"),
        ("on/c.u", "PASS"),
        ("z.t", "PASS"),
        ("d.t", "PASS"),
    ]);
    assert!(!sandbox.root.join("Output").exists() && !sandbox.root.join(".lit_test_times.txt").exists());
}

#[test]
fn a_suites_own_folder_stays_one_word() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a b/test/lit.cfg.py",
        format!("{CONFIG}config.substitutions.append(('%tool', __file__[:-16] + '/tool'))"),
    );
    sandbox.write("a b/tool", "#!/bin/sh").write("a b/test/a.t", "RUN: %tool").fastlit(&["-v", "a b/test"]).exits(0);
}

#[test]
fn a_suites_substitutions_leave_the_bundled_checker_alone() {
    let sandbox = lit_suite("config.substitutions.append((' flang ', ' forbidden '))");
    sandbox.write("a.f90", "! RUN: %flang_fc1 %s\nend").fastlit(&["-v", "--flang=bundled", "."]).exits(0);
}

#[test]
fn what_needs_a_real_compiler_is_unsupported_wherever_it_runs() {
    let sandbox = Sandbox::new();
    sandbox.write("a.f90", "! RUN: not %flang_fc1 -emit-llvm %s\nend");
    sandbox.write("b.f90", "! RUN: sh -c '! %flang_fc1 -emit-llvm %s'\nend");
    sandbox.write("d.f90", "! RUN: not flang -emit-llvm -S %s\nend");
    sandbox.write("c.f90", "! RUN: %python %S/test_modfile.py %s %flang_fc1 -emit-llvm\nend");
    let ran = sandbox.fastlit(&["."]);
    ran.has_verdicts(&["a.f90", "b.f90", "c.f90", "d.f90"].map(|test| (test, "UNSUPPORTED"))).says("--flang");
}

#[test]
fn the_bundled_checker_updates_only_when_named() {
    let (sandbox, text) = (Sandbox::new(), format!("{RUN}!ERROR: stale\nend\n"));
    sandbox.write("a.f90", &text).fastlit(&["--update", "."]).exits(1).says("--flang bundled");
    assert_eq!(sandbox.read("a.f90"), text);
    sandbox.fastlit(&["--update", "--flang=bundled", "."]).exits(0);
    assert_eq!(sandbox.read("a.f90"), format!("{RUN}end\n"));
}

#[test]
fn an_exception_names_its_file_and_line() {
    lit_suite("1 / 0").write("a.t", "RUN: true").fastlit(&["."]).exits(2).says("lit.cfg.py:5: ZeroDivisionError");
    lit_suite("if").write("a.t", "RUN: true").fastlit(&["."]).exits(2).says("lit.cfg.py:5: SyntaxError");
    lit_suite("lit_config.fatal('no')").fastlit(&["."]).exits(2).says("lit.cfg.py:5: fatal: no");
}

#[test]
fn a_source_tree_needs_a_choice() {
    let sandbox = Sandbox::new();
    sandbox.write("src/flang/test/lit.site.cfg.py.in", "").write("src/flang/test/a.f90", "RUN: touch %t");
    sandbox.write(
        "src/flang/test/lit.cfg.py",
        format!("{CONFIG}config.name = config.built_name\nconfig.test_source_root = os.path.dirname(__file__)"),
    );
    let site = format!(
        "config.built_name = 'built'\nlit_config.load_config(config, {:?})",
        sandbox.root.join("src/flang/test/lit.cfg.py")
    );
    sandbox.write("build/tools/flang/test/lit.site.cfg.py", site);
    sandbox.fastlit(&["src/flang/test"]).exits(2).says("--build-dir").says("--no-config");
    sandbox.fastlit(&["--flang=bundled", "src/flang/test"]).exits(0).says("fastlit :: ");
    sandbox.fastlit(&["--build-dir=build", "src/flang/test/a.f90"]).exits(0).says("PASS: built :: a.f90");
    sandbox.fastlit(&["build/tools/flang/test/a.f90"]).exits(0).says("PASS: built :: a.f90");
    assert!(sandbox.root.join("build/tools/flang/test/Output/a.f90.tmp").exists());
}

#[test]
fn bash_runs_scripts_with_the_built_in_tools() {
    let sandbox = lit_suite("config.test_format = lit.formats.ShTest(True)\nlit_config.maxIndividualTestTime = 2");
    sandbox.write("a b/a.t", "RUN: for x in 1 2; do echo $x; done > %t\nRUN: FileCheck %s < \"%t\"\nCHECK: 2");
    sandbox.write("b.t", "RUN: false | true").write("c.t", "RUN: sleep 600").write("flang", COMPILER);
    sandbox
        .write("d.f90", format!("{RUN}! RUN: true | true\n!ERROR: a\nsay error: a"))
        .write("e.f90", format!("{RUN}say error: a"));
    let ran = sandbox.fastlit(&["--flang=./flang", "."]);
    ran.has_verdicts(&[("a b/a.t", "PASS"), ("b.t", "FAIL"), ("c.t", "TIMEOUT"), ("d.f90", "PASS"), ("e.f90", "FAIL")]);
}

#[test]
fn a_parallelism_group_limits_its_tests() {
    let sandbox = lit_suite("lit_config.parallelism_groups['g'] = 1\nconfig.parallelism_group = lambda test: 'g'");
    for name in ["a.t", "b.t", "c.t"] {
        sandbox.write(name, "RUN: sh -c 'mkdir busy && sleep 0.1 && rmdir busy'");
    }
    sandbox.fastlit(&["-j3", "."]).exits(0);
}

#[test]
fn a_format_written_in_python_runs() {
    let sandbox = lit_suite(
        "import lit.Test, time
class Words(lit.formats.FileBasedTest):
    def execute(self, test, lit_config):
        word = open(test.getSourcePath()).read()
        time.sleep(600 if word == 'hang' else 0)
        result = lit.Test.Result(getattr(lit.Test, word), 'log of ' + word)
        result.addMetric('size', lit.Test.toMetricValue(7))
        return result
config.test_format = Words()",
    );
    sandbox.write("a.t", "PASS").write("b.t", "hang").write("c.t", "FAIL").write("d.t", "nonsense");
    let ran = sandbox.fastlit(&["-v", "--timeout=2", "-o=r.json", "."]);
    ran.has_verdicts(&[("a.t", "PASS"), ("b.t", "TIMEOUT"), ("c.t", "FAIL"), ("d.t", "UNRESOLVED")])
        .says("log of FAIL");
    assert!(sandbox.read("r.json").contains("\"size\": 7"));
}

#[test]
fn a_suites_own_tool_wins_unless_the_built_in_one_is_asked_for() {
    let sandbox = Sandbox::new();
    sandbox.write("bin/FileCheck", "#!/bin/sh\nexit 1").write("a.test", "RUN: echo x | FileCheck %s\nCHECK: x");
    sandbox.write("b.test", "RUN: echo x | /no/such/filecheck-18 %s\nCHECK: x");
    sandbox.fastlit(&["--path=bin", "."]).has_verdicts(&[("a.test", "FAIL"), ("b.test", "FAIL")]);
    sandbox.fastlit(&["--path=bin", "--tools=builtin", "."]).exits(0);
    sandbox
        .write("flang", COMPILER)
        .write("c.f90", RUN)
        .fastlit(&["--flang=./flang", "--tools=external", "c.f90"])
        .exits(1);
}

#[test]
fn installed_links_are_the_tools() {
    let sandbox = Sandbox::new();
    sandbox.write("a.test", "RUN: true").write("other/clang", "precious");
    sandbox.fastlit(&["tool", "--install", "other"]).exits(2);
    assert_eq!(sandbox.read("other/clang"), "precious");
    (0..2).for_each(|_| _ = sandbox.fastlit(&["tool", "--install", "bin"]).exits(0));
    let run = |script| Ran::from(sandbox.command("sh", &["-c", script]).output().unwrap());
    run("python3 bin/llvm-lit -sv a.test && bin/lit a.test").exits(0).says("PASS: ");
    run("bin/not false && bin/not --crash sh -c 'kill -KILL $$' && ! bin/not true && ! bin/not --crash false").exits(0);
    run("bin/not sh -c 'kill -KILL $$'").exits(1).says("error: Killed");
    run("bin/not no-such").exits(1).says("error: unable to find `no-such' in PATH: No such file or directory");
    for shell in ["bash", "zsh", "fish"] {
        sandbox.fastlit(&["completions", shell]).exits(0).says("update-baseline").says("good");
    }
}
