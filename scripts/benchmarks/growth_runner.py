"""The rows of the main table, and the runner's own work, at two sizes."""

import dataclasses
import shutil
from collections.abc import Callable
from pathlib import Path

from benchmarks import check, runner
from benchmarks.growth import Shape
from benchmarks.harness import Bench, Command

RUN = "! RUN: %python %S/test_errors.py %s %flang_fc1\n"


def of_row(name: str, size: int) -> Shape:
    """A row whose generated input has this size."""
    (row,) = (row for row in [*runner.ROWS, *check.ROWS] if row.name == name)
    work = row.work.partition(", beside")[0]
    return Shape(name, work, size, lambda bench, count: row.prepare(dataclasses.replace(bench, scale=count / size))[0])


def of_copies(name: str, work: str, folder: str, prepare: Callable[[Bench], tuple[Command, Command]]) -> Shape:
    """A row that runs a folder of LLVM's tests, on so many copies of it."""

    def on_copies(bench: Bench, count: int) -> Command:
        checkout = bench.scratch / "llvm-project"
        for copy in range(count):
            shutil.copytree(bench.llvm_source(folder), checkout / folder / str(copy))
        return prepare(dataclasses.replace(bench, checkout=checkout))[0]

    return Shape(name, work, 1, on_copies)


def write_tests(bench: Bench, count: int, path: str, text: str) -> list[Path]:
    tests = [bench.scratch / path.format(n=n) for n in range(count)]
    for test in tests:
        test.parent.mkdir(parents=True, exist_ok=True)
        test.write_text(text)
    return tests


def one_folder(bench: Bench, count: int) -> Command:
    write_tests(bench, count, "{n}.test", "RUN: echo x > %t.out\n")
    return Command([bench.fastlit, "-s", bench.scratch], runner.passes(count))


def many_suites(bench: Bench, count: int) -> Command:
    write_tests(bench, count, "s{n}/a.test", "RUN: true\n")
    write_tests(bench, count, "s{n}/fastlit.toml", "")
    return Command([bench.fastlit, "-s", bench.scratch], runner.passes(count))


def gate(bench: Bench, count: int) -> Command:
    """Failing tests that are named one by one, with both reports and a baseline that holds as many others."""
    tests = write_tests(bench, count, "t/{n}.test", "RUN: false\n")
    (bench.scratch / "t/fastlit.toml").touch()
    (bench.scratch / "names").write_text("\n".join(map(str, tests)))
    lines = "".join(f"FAIL t :: {n}.test\nPASS t :: other/{n}.test\n" for n in range(count))
    (bench.scratch / "base").write_text(f"# fastlit baseline, format 1\n{lines}# end\n")
    words = ["--baseline=base", "--output=json", "--xunit-xml-output=xml", "@names"]
    return Command([bench.fastlit, *words], lambda _, output: f" {count} known to fail" in output, cwd=bench.scratch)


def run_lines(bench: Bench, count: int) -> Command:
    lines = (f"DEFINE: %{{a{n}}} = %s\nRUN: echo %{{a{n}}} %(line) | count 1\n" for n in range(count))
    (bench.scratch / "a.test").write_text("".join(lines))
    return Command([bench.fastlit, "--tools=builtin", bench.scratch], runner.passes(1))


def wrong_annotations(count: int) -> str:
    lines = (f"!ERROR: Nothing is wrong with 'v{n}'\nv{n} = 1\n" for n in range(count))
    return f"{RUN}implicit none\n{''.join(lines)}end\n"


def mismatches(bench: Bench, count: int) -> Command:
    (bench.scratch / "a.f90").write_text(wrong_annotations(count))
    return Command([bench.fastlit, bench.scratch], lambda _, output: output.count("actual: ") == count)


def update(bench: Bench, count: int) -> Command:
    (bench.scratch / "stale").write_text(wrong_annotations(count))
    words: list[str | Path] = ["sh", "-c", 'cp stale a.f90 && exec "$0" --flang=bundled --update a.f90', bench.fastlit]
    return Command(words, lambda _, output: "FIXED" in output, cwd=bench.scratch)


SEMANTICS = "flang/test/Semantics"
SHAPES = [
    of_copies("test-errors", "Copies of LLVM's test_errors.py tests", SEMANTICS, runner.test_errors),
    of_copies("real-flang", "The same, with flang", SEMANTICS, runner.real_flang),
    of_copies("instsimplify", "Copies of InstSimplify", "llvm/test/Transforms/InstSimplify", runner.instsimplify),
    of_row("small-tests", 2000),
    of_row("discovery", 100_000),
    of_row("check-fixed-form", 500),
    of_row("check-modules", 200),
    Shape("tests-in-a-folder", "Tests that write to %t, in one folder", 1000, one_folder),
    Shape("suites", "Suites in one run", 500, many_suites),
    Shape("gate", "Failures in a baseline and in the reports", 2000, gate),
    Shape("run-lines", "RUN and DEFINE lines in a test", 5000, run_lines),
    Shape("mismatches", "Wrong annotations in a test", 5000, mismatches),
    Shape("update", "Annotations that --update rewrites", 5000, update),
]
