"""LLVM's suites under their own configurations, with real tools, beside that checkout's lit."""

import contextlib
import os
import re
import subprocess
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from benchmarks.harness import Bench, Command, Row, Unavailable, WrongAnswer

Pair = tuple[Command, Command]


def configured(path: str) -> Path:
    """A folder of tests, such as `clang/test/Sema`, in the build tree."""
    project, _, rest = path.partition("/test/")
    if build := os.environ.get("LLVM_BUILD"):
        for folder in (project, f"tools/{project}", "" if project == "llvm" else project):
            if Path(build, folder, "test/lit.site.cfg.py").exists():
                return Path(build, folder, "test", rest).absolute()
    raise Unavailable(f"set LLVM_BUILD to a build of LLVM_SOURCE that has {project}'s lit.site.cfg.py")


def totals(output: str) -> list[tuple[str, str]]:
    return re.findall(r"^  (\w[\w ]*?) *: +(\d+) \(", output.partition("Total Discovered Tests")[2], re.MULTILINE)


def as_when_cold(words: list[str | Path]) -> Callable[[int, str], bool]:
    """Whether a run counts the verdicts that these words do without warm starts."""
    cold = subprocess.run([*words, "--cold"], capture_output=True, text=True, errors="replace", check=False)
    if "Passed" not in dict(totals(cold.stdout)):
        raise WrongAnswer(f"no test passes:\n{cold.stderr[-1500:]}")
    expected = (cold.returncode, totals(cold.stdout))
    return lambda status, output: (status, totals(output)) == expected and "Warm and Cold" not in output


def beside_lit(bench: Bench, paths: list[Path]) -> Pair:
    """lit is held to a run with the suite's own scripts, since those pass a compiler that fails in silence."""
    ours: list[str | Path] = [bench.fastlit, *paths]
    lit: list[str | Path] = [sys.executable, bench.llvm_source("llvm/utils/lit/lit.py"), *paths]
    return Command(ours, as_when_cold(ours)), Command(lit, as_when_cold([*ours, "--tools", "external"]))


def suite(path: str, step: int = 1) -> Callable[[Bench], Pair]:
    """All of a folder's tests, or one in every `step` of those directly in it."""

    def prepare(bench: Bench) -> Pair:
        folder = configured(path)
        if step == 1:
            return beside_lit(bench, [folder])
        names = sorted(test.name for test in bench.llvm_source(path).iterdir() if test.suffix in (".ll", ".c", ".cpp"))
        return beside_lit(bench, [folder / name for name in names[::step]])

    return prepare


def one_test(bench: Bench) -> Pair:
    """The test of middling size, or the next larger one that these tools pass."""
    path = "llvm/test/Transforms/InstCombine"
    folder = configured(path)
    tests = sorted(bench.llvm_source(path).glob("*.ll"), key=lambda test: (test.stat().st_size, test.name))
    for test in tests[len(tests) // 2 :]:
        with contextlib.suppress(WrongAnswer):
            return beside_lit(bench, [folder / test.name])
    raise WrongAnswer("no test passes")


def warm_beside_cold(bench: Bench) -> Pair:
    warm = replace(suite("llvm/test/Transforms/InstCombine", 4)(bench)[0], shares_pages=True)
    return warm, replace(warm, words=[*warm.words, "--cold"])


ROWS = [
    Row("flang-semantics", "flang/test/Semantics with flang, beside lit", 5, suite("flang/test/Semantics")),
    Row("instcombine", "InstCombine with opt, beside lit", 2.5, suite("llvm/test/Transforms/InstCombine")),
    Row("clang-sema", "clang/test/Sema with clang, beside lit", 2, suite("clang/test/Sema")),
    Row("codegen-x86", "A tenth of CodeGen/X86 with llc, beside lit", 1, suite("llvm/test/CodeGen/X86", 10)),
    Row("clang-driver", "A tenth of clang/test/Driver, beside lit", 1, suite("clang/test/Driver", 10)),
    Row("tablegen", "TableGen, whose tool links LLVM statically, beside lit", 1, suite("llvm/test/TableGen")),
    Row("one-instcombine", "One InstCombine test, start to exit, beside lit", 2, one_test),
    Row("warm", "A quarter of InstCombine, beside --cold", 1, warm_beside_cold),
]
