"""The runner beside lit."""

import json
import re
import shlex
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from benchmarks.harness import Bench, Command, Row, WrongAnswer, cores

FORTRAN = (".f", ".F", ".f90", ".F90", ".f95", ".cuf", ".CUF")


def passes(count: int) -> Callable[[int, str], bool]:
    return lambda status, output: status == 0 and re.search(rf"Passed *: +{count} \(", output) is not None


def lit_suite(bench: Bench, source: Path) -> Path:
    """A lit configuration for the tests under a folder, with LLVM's tools."""
    flang, suite = bench.llvm_tool("flang"), bench.scratch / "suite"
    substitutions = {
        "%python": sys.executable,
        "%flang_fc1": f"{flang} -fc1",
        "%flang": flang,
        "%openmp_flags": "-fopenmp",
    }
    suite.mkdir(exist_ok=True)
    (suite / "lit.cfg.py").write_text(
        f"""import lit.formats
config.name = "bench"
config.test_format = lit.formats.ShTest()
config.suffixes = {[".ll", ".test", *FORTRAN]!r}
config.test_source_root = {str(source)!r}
config.test_exec_root = {str(bench.scratch / "output")!r}
config.environment["PATH"] = {f"{flang.parent}:"!r} + config.environment["PATH"]
config.available_features.update(["shell", "system-linux", "openmp_runtime", "x86-registered-target"])
config.available_features.add("target=x86_64-pc-linux-gnu")
config.substitutions += {[(name, str(value)) for name, value in substitutions.items()]!r}
"""
    )
    return suite


def uses_test_errors(test: Path) -> bool:
    return re.search(rb"RUN:.*test_errors\.py", test.read_bytes()) is not None


def semantics(bench: Bench, pattern: str) -> tuple[Path, list[Path]]:
    folder = bench.llvm_source("flang/test/Semantics")
    return folder, sorted(it for it in folder.glob(pattern) if it.suffix in FORTRAN and "Inputs" not in it.parts)


def beside_lit(bench: Bench, folder: Path, tests: list[Path]) -> tuple[Command, Command]:
    """A wrong answer is not timed: tests that the bundled checker does not pass are left out on both sides."""
    report = bench.scratch / "report.json"
    subprocess.run([bench.fastlit, "--no-config", "-o", report, *tests], stdout=subprocess.DEVNULL, check=False)
    passed = tuple(
        it["name"].partition(" :: ")[2] for it in json.loads(report.read_text())["tests"] if it["code"] == "PASS"
    )
    offered, tests = len(tests), [test for test in tests if str(test).endswith(passed)]
    if not tests:
        raise WrongAnswer("the bundled checker passes none of the tests")
    if len(tests) < offered:
        print(f"The next row times only the {len(tests)} of {offered} tests that the bundled checker passes.")
    suite = lit_suite(bench, folder)
    is_right = passes(len(tests))
    return (
        Command([bench.fastlit, "--no-config", *tests], is_right),
        Command([bench.lit(), *(suite / test.relative_to(folder) for test in tests)], is_right),
    )


def cuda(bench: Bench) -> tuple[Command, Command]:
    return beside_lit(bench, *semantics(bench, "*.cuf"))


def test_errors(bench: Bench) -> tuple[Command, Command]:
    folder, tests = semantics(bench, "**/*")
    return beside_lit(bench, folder, [test for test in tests if uses_test_errors(test)])


def printing(bench: Bench) -> tuple[Command, Command]:
    folder = bench.llvm_source("flang/test")
    prints = re.compile(rb"RUN:.*(test_(modfile|symbols|folding)\.py|-fdebug-(unparse|dump-symbols)| -E\b)")
    names = ("Evaluate", "Parser", "Preprocessing", "Semantics")
    tests = sorted(it for name in names for it in (folder / name).rglob("*") if it.suffix in FORTRAN)
    return beside_lit(bench, folder, [it for it in tests if "Inputs" not in it.parts and prints.search(it.read_bytes())])


def one_test(bench: Bench) -> tuple[Command, Command]:
    """The CUDA test of middling size."""
    folder, tests = semantics(bench, "*.cuf")
    tests = sorted(filter(uses_test_errors, tests), key=lambda test: test.stat().st_size)
    return beside_lit(bench, folder, [tests[len(tests) // 2]])


def alone(bench: Bench, commands: list[list[str]], allowed: tuple[int, ...]) -> Command:
    """Runs commands on every core, with nothing but xargs around them."""
    listing = bench.scratch / "commands"
    listing.write_text("".join(f"{shlex.join(command)}\n" for command in commands))
    quiet = f"exec xargs -L1 -P{cores()} env >/dev/null 2>&1"
    return Command(["sh", "-c", quiet], lambda status, _: status in allowed, cwd=bench.scratch, stdin=listing)


def real_flang(bench: Bench) -> tuple[Command, Command]:
    flang = str(bench.llvm_tool("flang"))
    tests = [test for test in semantics(bench, "**/*")[1] if uses_test_errors(test)]
    commands = []
    for test in tests:
        for line in re.findall(r"RUN:(.*)", test.read_text(errors="replace")):
            line = line.replace("%flang_fc1", "%flang -fc1").replace("%openmp_flags", "-fopenmp").split("|")[0]
            flags = shlex.split(line.partition("%flang")[2].replace("%S", str(test.parent)))
            commands.append([flang, *(it for it in flags if not re.search("[%>]", it)), "-fsyntax-only", str(test)])
    # xargs exits with 123 when a command fails, as flang does on most of these.
    return Command([bench.fastlit, "--no-config", "--flang", flang, *tests]), alone(bench, commands, (0, 123))


def instsimplify(bench: Bench) -> tuple[Command, Command]:
    folder, opt = bench.llvm_source("llvm/test/Transforms/InstSimplify"), str(bench.llvm_tool("opt"))
    tests = sorted(folder.glob("**/*.ll"))
    commands = []
    for test in tests:
        for line in re.findall(r"RUN: *opt ([^|\n]*)", test.read_text(errors="replace")):
            words = [word for word in shlex.split(line.replace("<%s", "%s").rstrip("\\")) if word not in ("<", "2>&1")]
            commands.append([opt, *(word.replace("%s", str(test)) for word in words)])
    ours = Command([bench.fastlit, "--tools", "builtin", lit_suite(bench, folder)], passes(len(tests)))
    return ours, alone(bench, commands, (0,))


def generate(bench: Bench, count: int) -> Path:
    suite = lit_suite(bench, bench.scratch / "suite")
    for number in range(count):
        test = suite / f"group{number // 500}" / f"case{number}.test"
        test.parent.mkdir(exist_ok=True)
        test.write_text(f"; RUN: echo value {number} | FileCheck %s\n; CHECK: value {number}\n")
    return suite


def small_tests(bench: Bench) -> tuple[Command, Command]:
    count = bench.scaled(2000)
    suite = generate(bench, count)
    return Command([bench.fastlit, "--tools", "builtin", suite], passes(count)), Command(
        [bench.lit(), suite], passes(count)
    )


def discovery(bench: Bench) -> tuple[Command, Command]:
    words: list[str | Path] = ["--filter", r"case7\.test", generate(bench, bench.scaled(100_000))]
    return Command([bench.fastlit, *words], passes(1)), Command([bench.lit(), *words], passes(1))


ROWS = [
    Row("cuda", "LLVM's CUDA Fortran tests, bundled checker, beside lit + test_errors.py + flang", 100, cuda),
    Row("test-errors", "LLVM's test_errors.py tests, bundled checker, beside the same", 600, test_errors),
    Row("printing", "LLVM's tests of module files, symbols, folding and -E, beside lit + flang", 200, printing),
    Row("one-test", "One such test, start to exit, beside the same", 30, one_test),
    Row("real-flang", "Those tests with flang, beside flang alone", 0.95, real_flang),
    Row("instsimplify", "InstSimplify with opt and the built-in FileCheck, beside opt alone", 0.95, instsimplify),
    Row("small-tests", "2,000 small FileCheck tests, beside lit", 20, small_tests),
    Row("discovery", "Discovering and filtering 100,000 tests, beside lit", 10, discovery),
]
