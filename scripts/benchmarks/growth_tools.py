"""Inputs on which the OpenCL checker, -verify, the preprocessor and FileCheck must take linear time and memory."""

from collections.abc import Callable

from benchmarks.growth import Shape
from benchmarks.harness import Bench, Command

OVERLOADABLE = "__attribute__((overloadable))"


def text(parts: tuple[str, ...], size: int) -> str:
    """A part with `@N` in it is repeated with the numbers up to `size` there; one with `@R`, with them in reverse."""

    def copies(part: str) -> str:
        return "".join(part.replace("@N", str(n)).replace("@R", str(size - 1 - n)) for n in range(size))

    return "".join(copies(part) if "@N" in part or "@R" in part else part for part in parts)


def verified(*parts: str) -> Callable[[Bench, int], Command]:
    """Checks OpenCL C, whose diagnostics must be those that its comments expect."""

    def prepare(bench: Bench, size: int) -> Command:
        source = text(parts, size)
        file = bench.scratch / "source.cl"
        file.write_text(source if "expected-" in source else f"// expected-no-diagnostics\n{source}")
        return Command([bench.fastlit, "tool", "clang", "-cc1", "-verify", file])

    return prepare


def checked(checks: tuple[str, ...], lines: str, *flags: str, status: int = 0) -> Callable[[Bench, int], Command]:
    def prepare(bench: Bench, size: int) -> Command:
        (bench.scratch / "checks").write_text(text(checks, size))
        (bench.scratch / "input").write_text(text((lines,), size))
        words = ["tool", "FileCheck", "checks", "--input-file=input", *flags]
        return Command([bench.fastlit, *words], lambda given, _: given == status, bench.scratch)

    return prepare


def headers(bench: Bench, size: int) -> Command:
    for number in range(size):
        (bench.scratch / f"{number}.h").write_text(f"#pragma once\nenum {{ E{number} }};\n")
    return verified('#include "@N.h"\n', '#include "@R.h"\n')(bench, size)


OVERLOADS = verified(
    f"struct s@N {{ int a; }}; {OVERLOADABLE} void f(global struct s@N *, float);\n",
    f"{OVERLOADABLE} void f(global struct s@N *p, float x) {{ f(p, x); f(p, 1); }}\n",
)
NAMES = verified("struct s {", "int m@N;\n", "};\nvoid f(struct s v) {", "l@N: ; int a@N = v.m@R; goto l@R;\n", "}")
SWITCHES = verified(
    "enum e {",
    "E@N,\n",
    "};\nvoid f(enum e v) {\n",
    "switch (v) { case E@N: break; } // expected-warning {{not handled}}\n",
    "}",
)
PRAGMAS = verified('#pragma clang diagnostic push\n#pragma clang diagnostic ignored "-Wunused"\nvoid f@N() { 1; }\n')
ANYWHERE = verified("void f() {", "name@N;\n", "}\n", "// expected-error@* {{'name@R'}}\n")
ONE_LINE = verified("void f() {", "name@N;", "}", "/* expected-error-re {{use of {{.*}} 'name@R'}} */")
MACROS = verified('#define M@N @N\n#pragma push_macro("M@N")\n', '#pragma pop_macro("M@N")\n')
ARGUMENTS = verified("#define ALL(...) __VA_ARGS__\nconstant int a[] = {ALL(\n", "#if 1\n@N,\n#endif\n", ")};")
CAPTURES = checked(("CHECK:", " [[V@N:([0-9]+)]]"), "@N ", "-v")
UNORDERED = checked(("CHECK-DAG: [[V@N:%[0-9]+]] = item @R;\n",), "%@N = item @N;\n")
ALIKE = checked(("CHECK-DAG: [[V@N:%[0-9]+]] = load\nCHECK-DAG: store\n",), "%@N = load\nstore\n")
EXCLUDED = checked(("CHECK-NOT: item @N!\n",), "item @N;\n")
LABELS = checked(("CHECK-LABEL: f@N:\nCHECK: [[V@N:%.*]] = sub\n",), "f@N:\n%1 = add\n", "--enable-var-scope", status=1)
REPEATS = checked(("CHECK: {{(([0-9]*)*x|[0-9])*(.*y)?z}}",), "@N", status=1)

SHAPES = [
    Shape("opencl-overloads", "Overloads of one name, each declared, defined and called", 2000, OVERLOADS),
    Shape("opencl-names", "Fields of a struct, and variables and labels in a function", 5000, NAMES),
    Shape("opencl-switches", "Enumerators, and switches that miss them", 5000, SWITCHES),
    Shape("opencl-pragmas", "Diagnostic pragmas in force", 5000, PRAGMAS),
    Shape("verify-anywhere", "Diagnostics, each expected by an @* directive", 10_000, ANYWHERE),
    Shape("verify-one-line", "Diagnostics and -re directives on one line", 10_000, ONE_LINE),
    Shape("preprocess-macros", "Macros, each pushed and popped", 10_000, MACROS),
    Shape("preprocess-arguments", "Directives among the arguments of one macro call", 20_000, ARGUMENTS),
    Shape("preprocess-headers", "Headers with #pragma once, each included twice", 2000, headers),
    Shape("filecheck-captures", "Captures in one pattern", 5000, CAPTURES),
    Shape("filecheck-dag-distinct", "Different CHECK-DAGs in one group", 10_000, UNORDERED),
    Shape("filecheck-dag-alike", "CHECK-DAGs that match the same lines", 10_000, ALIKE),
    Shape("filecheck-not-run", "CHECK-NOTs over one range", 10_000, EXCLUDED),
    Shape("filecheck-failures", "Labelled blocks that fail, with a dump of the input", 5000, LABELS),
    Shape("filecheck-repeats", "Length of a line that nested repeats fail on", 2000, REPEATS),
]
