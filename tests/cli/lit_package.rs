//! Which lit loads a configuration, and what a format written in Python can do.

use crate::sandbox::{FASTLIT, Ran, Sandbox};
use crate::suites::lit_suite;

/// A package that only says which it is.
fn plant(sandbox: &Sandbox, folder: &str) {
    sandbox
        .write(&format!("{folder}/lit/LitConfig.py"), "")
        .write(&format!("{folder}/lit/__init__.py"), format!("raise Exception('from {folder}')"));
}

#[test]
fn the_users_choice_of_lit_comes_before_any_guess() {
    let sandbox = Sandbox::new();
    sandbox.write("build/test/lit.site.cfg.py", "tools = '../../tools/bin'\nsource = \"../../src/llvm\"");
    sandbox.write("python", "#!/bin/sh\nexec python3 -c \"import sys; sys.path.append('$PWD/installed')\n$2\"");
    ["tools/utils/lit", "src/llvm/utils/lit", "installed", "chosen"].iter().for_each(|folder| plant(&sandbox, folder));
    let run = |variables: &[(&str, &str)]| {
        Ran::from(sandbox.command(FASTLIT, &["build/test"]).envs(variables.iter().copied()).output().unwrap())
    };
    run(&[]).exits(2).says("from src/llvm/utils/lit");
    run(&[("PYTHONPATH", "chosen"), ("FASTLIT_PYTHON", "./python")]).says("from chosen");
    run(&[("FASTLIT_PYTHON", "./python")]).never_says("from src").never_says("from tools");
}

#[test]
fn debugging_names_the_lit() {
    lit_suite("").write("a.t", "RUN: true").fastlit(&["--debug", "."]).exits(0).says("fastlit: note: using ");
}

#[test]
fn a_local_configuration_sees_sets() {
    let sandbox = lit_suite("config.excludes = ['x']");
    sandbox.write("d/lit.local.cfg", "config.suffixes.add('.u'); config.excludes.add('no.u')");
    sandbox
        .write("d/a.u", "RUN: true")
        .write("d/no.u", "RUN: false")
        .fastlit(&["."])
        .has_verdicts(&[("d/a.u", "PASS")]);
}

#[test]
fn an_error_in_a_configuration_stops_the_run() {
    lit_suite("lit_config.error('no')")
        .write("a.t", "RUN: true")
        .fastlit(&["."])
        .exits(2)
        .says("1 error(s)")
        .never_says("PASS");
}

#[test]
fn a_configuration_beside_a_template_runs_if_it_loads() {
    lit_suite("")
        .write("lit.site.cfg.py.in", "")
        .write("a.t", "RUN: true")
        .fastlit(&["."])
        .has_verdicts(&[("a.t", "PASS")]);
}

#[test]
fn a_format_chooses_its_own_files() {
    let sandbox = lit_suite(
        "import lit.Test
class Every(lit.formats.ShTest):
    def getTestsForPath(self, suite, path, lit_config, local):
        if path[-1].endswith('.pass.cpp'):
            yield lit.Test.Test(suite, path, local)
config.test_format = Every()",
    );
    sandbox
        .write("d/a.pass.cpp", "RUN: false")
        .write("b.t", "RUN: true")
        .fastlit(&["."])
        .has_verdicts(&[("d/a.pass.cpp", "FAIL")]);
}

#[test]
fn a_format_may_generate_a_test_outside_the_suite() {
    let sandbox = lit_suite(
        "import os, lit.Test
class Generating(lit.formats.FileBasedTest):
    def getTestsForPath(self, suite, path, lit_config, local):
        if path[-1] == 'a.t':
            yield lit.Test.Test(suite, (suite.getExecPath(path) + '.made',), local)
    def execute(self, test, lit_config):
        return lit.Test.Result(lit.Test.PASS if os.path.exists(test.getSourcePath()) else lit.Test.FAIL)
config.test_exec_root = os.path.join(os.path.dirname(__file__), 'out')
config.test_format = Generating()",
    );
    sandbox.write("a.t", "").write("out/a.t.made", "").fastlit(&["."]).exits(0).says("Passed: 1");
}

#[test]
fn metrics_micro_results_and_custom_codes_are_reported() {
    let sandbox = lit_suite(
        "import lit.Test
CODES = {'a.t': lit.Test.ResultCode('NOEXE', 'Executable Missing', True), 'b.t': lit.Test.ResultCode('SAME', 'Unchanged', False)}
class Timed(lit.formats.FileBasedTest):
    def execute(self, test, lit_config):
        result, micro = lit.Test.Result(CODES[test.path_in_suite[-1]]), lit.Test.Result(lit.Test.PASS)
        result.addMetric('time', lit.Test.toMetricValue(0.5))
        micro.addMetric('laps', lit.Test.toMetricValue(3))
        result.addMicroResult('inner', micro)
        return result
config.test_format = Timed()",
    );
    let ran = sandbox.write("a.t", "").write("b.t", "").fastlit(&["-o=r.json", "."]);
    ran.exits(1)
        .has_verdicts(&[("a.t", "NOEXE"), ("b.t", "SAME")])
        .says("Executable Missing Tests (1):")
        .says("Unchanged         : 1");
    ran.says("TEST 's :: a.t' RESULTS **********\ntime: 0.5000 \n").says("*** MICRO-TEST: inner\n    laps:  3 \n");
    let report: serde_json::Value = serde_json::from_str(&sandbox.read("r.json")).unwrap();
    let (micro, test) = (&report["tests"][0], &report["tests"][1]);
    assert_eq!((&micro["name"], &micro["metrics"]["laps"]), (&"s :: a.t:inner".into(), &3.into()));
    assert_eq!((&test["code"], &test["metrics"]["time"]), (&"NOEXE".into(), &0.5.into()));
}
