"""FileCheck beside LLVM's, and the OpenCL checker beside clang."""

import random
import re
from pathlib import Path

from benchmarks.harness import Bench, Command, Row
from benchmarks.runner import lit_suite, passes

OPERATIONS = ["add", "sub", "mul", "and", "xor", "shl"]


def beside_llvm(bench: Bench, checks: str, text: str, *flags: str) -> tuple[Command, Command]:
    (bench.scratch / "checks").write_text(checks)
    (bench.scratch / "input").write_text(text)
    words: list[str | Path] = [bench.scratch / "checks", "--input-file", bench.scratch / "input", *flags]
    return Command([bench.fastlit, "tool", "FileCheck", *words]), Command([bench.llvm_tool("FileCheck"), *words])


def instructions(count: int) -> list[str]:
    """Lines of IR, each of which uses the value of the one before."""
    rng = random.Random(0)
    return [f"  %v{n + 1} = {rng.choice(OPERATIONS)} i32 %v{n}, {rng.randrange(1000)}\n" for n in range(count)]


def captures(bench: Bench, count: int) -> tuple[Command, Command]:
    """Checks as update_test_checks.py writes them."""
    lines = instructions(count)
    checks = (re.sub(r"%v(\d+) = (.*)%v(\d+)", r"; CHECK-NEXT: [[V\1:%.*]] = \2[[V\3]]", line) for line in lines)
    return beside_llvm(bench, "; CHECK: @f(i32 [[V0:%.*]])\n" + "".join(checks), "@f(i32 %v0)\n" + "".join(lines))


def literals(bench: Bench) -> tuple[Command, Command]:
    lines = instructions(bench.scaled(2_800_000))
    return beside_llvm(bench, "".join(f"CHECK: {line}" for line in lines[::2800]), "".join(lines))


def unordered(bench: Bench) -> tuple[Command, Command]:
    lines = instructions(bench.scaled(20_000))
    chosen = random.Random(1).sample(lines, bench.scaled(2000))
    return beside_llvm(bench, "".join(f"CHECK-DAG: {line}" for line in chosen), "".join(lines))


def implicit_not(bench: Bench) -> tuple[Command, Command]:
    lines = instructions(bench.scaled(200_000))
    flags = ["--implicit-check-not=poison", "--implicit-check-not={{(load|store) i[0-9]+}}"]
    return beside_llvm(bench, "".join(f"CHECK: {line}" for line in lines[::10]), "".join(lines), *flags)


def opencl_tests(bench: Bench) -> tuple[Command, Command]:
    """The tests that ask only for OpenCL C to be checked."""
    folder, clang = bench.llvm_source("clang/test/SemaOpenCL"), bench.llvm_tool("clang")
    beyond = re.compile(r"RUN:.*(\+\+|-emit-|-ast-| -[SE] |-fmodules|-fixit)|REQUIRES:")
    tests = [test for test in sorted(folder.glob("*.cl")) if not beyond.search(test.read_text())]
    suite = lit_suite(bench, folder)
    (headers,) = (clang.parent.parent / "lib/clang").glob("??/include")
    with (suite / "lit.cfg.py").open("a") as config:
        config.write("config.suffixes = ['.cl']\n")
        config.write(f"config.substitutions.append(('%clang_cc1', '{clang} -cc1 -internal-isystem {headers}'))\n")
    return (
        Command([bench.fastlit, "--no-config", *tests], passes(len(tests))),
        Command([bench.lit(), *(suite / test.name for test in tests)], passes(len(tests))),
    )


def kernels(bench: Bench) -> tuple[Command, Command]:
    sample = (Path(__file__).parents[2] / "tests/SemaOpenCL/kernels-linear-algebra.cl").read_text()
    names = re.compile(r"\b(multiply|reduce|scan_step|scan|complex_t|times|butterfly)\b")
    source = bench.scratch / "kernels.cl"
    source.write_text("".join(names.sub(rf"\1_{copy}", sample) for copy in range(bench.scaled(500))))
    words: list[str | Path] = ["-fsyntax-only", source]
    return Command([bench.fastlit, "tool", "clang", *words]), Command([bench.llvm_tool("clang"), *words])


ROWS = [
    Row("filecheck-next", "100,000 CHECK-NEXT lines with captures", 5, lambda it: captures(it, it.scaled(100_000))),
    Row("filecheck-literal", "1,000 literal checks over 100 MB", 2, literals),
    Row("filecheck-dag", "2,000 CHECK-DAGs in one group", 2, unordered),
    Row("filecheck-not", "Two --implicit-check-not patterns around 20,000 checks", 2, implicit_not),
    Row("filecheck-small", "A ten-line check file", 1, lambda it: captures(it, 9)),
    Row("opencl-tests", "LLVM's OpenCL C tests, bundled checker, beside lit + clang", 30, opencl_tests),
    Row("opencl-kernels", "Checking 37,000 lines of kernels, beside clang -fsyntax-only", 10, kernels),
]
