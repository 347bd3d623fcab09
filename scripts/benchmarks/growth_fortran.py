"""Fortran with ever more symbols in a scope, specifics in a generic, modules in a chain or diagnostics in a file.

In a source text, `{…}` stands once for each number from 1 to the size, one to a line, and `[…]` likewise, with commas.
Inside them `@` is the number and `~` the one before it. `|` ends a line.
"""

import re

from benchmarks.growth import Shape
from benchmarks.harness import Bench, Command


def expand(text: str, size: int) -> str:
    def repeat(match: re.Match[str]) -> str:
        item, separator = (match[1], "|") if match[1] else (match[2], ", &|")
        return separator.join(item.replace("@", str(n)).replace("~", str(n - 1)) for n in range(1, size + 1))

    return re.sub(r"\{(.*?)\}|\[(.*?)\]", repeat, text).replace("@", str(size)).replace("|", "\n") + "\n"


def valid(name: str, work: str, text: str, *flags: str, size: int = 5000) -> Shape:
    """A file whose only error is in its last subroutine, which shows that the check got that far."""

    def prepare(bench: Bench, size: int) -> Command:
        (bench.scratch / "a.f90").write_text(expand(text + "|subroutine last|implicit none|missing = 1|end", size))
        return Command(
            [bench.fastlit, "check", "--format=flang", "a.f90", *flags],
            lambda status, output: status == 1 and output.count("error:") == 1 and "'missing'" in output,
            bench.scratch,
        )

    return Shape(f"fortran-{name}", work, size, prepare)


def faulty(name: str, work: str, text: str, message: str, *words: str) -> Shape:
    """A file that gets a message once for each number."""

    def prepare(bench: Bench, size: int) -> Command:
        (bench.scratch / "a.f90").write_text(expand(text, size).replace(";\n", ";"))
        return Command(
            [bench.fastlit, *words, "a.f90"],
            lambda status, output: status == 1 and output.count(message) == size,
            bench.scratch,
        )

    return Shape(f"fortran-{name}", work, 5000, prepare)


def generic(name: str, work: str, specification: str, procedure: str, reference: str) -> Shape:
    """A generic with a specific for each of many types, and a reference to each."""
    module = (
        f"module m|{TYPES}|interface {specification}|{{procedure s@}}|end interface|contains|{{{procedure}|end}}|end"
    )
    return valid(name, work, f"{module}|use m|{{type(t@) v@}}|{{{reference}}}|end", size=2000)


def chain_of_files(bench: Bench, size: int) -> Command:
    (bench.scratch / "m0.f90").write_text("module m0\ninteger :: v0\nend\n")
    for n in range(1, size + 1):
        text = f"module m{n}|use m{n - 1}|implicit none|integer(kind(v{n // 2})) :: v{n}|end"
        (bench.scratch / f"m{n}.f90").write_text(expand(text, size))
    return Command(
        [bench.fastlit, "check", "."], lambda _, output: f"{size + 1} files: 0 errors" in output, bench.scratch
    )


TYPES = "{type t@|end type}"
FLANG = ("tool", "flang", "-fc1")
CHECK = ("check", "--max-per-file=0")
MISMATCH = "No intrinsic or user-defined ASSIGNMENT"

SHAPES = [
    generic("specifics", "specifics and calls", "g", "subroutine s@(x)|type(t@) x", "call g(v@)"),
    generic(
        "specifics-mixed",
        "specifics with CLASS, OPTIONAL and keywords",
        "g",
        "subroutine s@(a, x@, o)|class(*) a|class(t@) x@|optional o",
        "call g(1, x@=v@)",
    ),
    generic(
        "operators", "specifics of +", "operator(+)", "function s@(x, y)|type(t@), value :: y|value x", "z = 1. + v@"
    ),
    valid(
        "generic-bindings",
        "specifics of a generic binding",
        f"module m|{TYPES}|type b|contains|{{procedure s@|generic :: g => s@}}|end type|contains"
        "|{subroutine s@(o, x)|class(b) o|type(t@) x|call o%g(x)|end}|end",
        size=2000,
    ),
    valid(
        "generic-merged",
        "modules that add to one generic",
        "{module m@|type t@|end type|generic :: g => s@|contains|subroutine s@(x)|type(t@) x|end|end}"
        "|{use m@}|{type(t@) v@}|{call g(v@)}|end",
        size=2000,
    ),
    valid(
        "module-chain",
        "modules that pass on all names",
        "module m0|end|{module m@|use m~|integer v@|end}|use m@|implicit none|{v@ = 1}|end",
    ),
    Shape("fortran-file-chain", "files that pass on all names", 1000, chain_of_files),
    valid("renames", "renames in a USE", "module m|{integer u@, v@}|end|use m, [w@ => v@]|{w@ = u@}|end"),
    valid("variables", "variables and constants", "{parameter (k@ = @)|real v@(k@)|save v@}|{v@ = x@}|end"),
    valid("arguments", "keyword arguments", "call s([a@=1.])|contains|subroutine s([a@])|end|end"),
    valid("procedures", "procedures and entries", "{subroutine s@(x)|call s~(x)|entry e@(y)|end}"),
    valid(
        "components",
        "components, and variables of the type",
        "type t|{integer c@}|end type|{type(t) v@|data v@%c@ /1/}|{print *, v@}|end",
    ),
    valid("nested-types", "types, each inside the next", "type t0|end type|{type t@|type(t~) c|end type}|end"),
    valid("storage", "COMMON, EQUIVALENCE, NAMELIST", "{common /c@/ v@|equivalence (w~, w@)|namelist /n/ v@}|end"),
    valid("statement-functions", "statement functions", "f0(x) = x|{f@(x) = f~(x) + f~(x)}|end"),
    valid("branches", "labels and cases", "select case (i)|{case (@)|goto @}|end select|{@ continue}|end"),
    valid(
        "guards", "type guards", f"subroutine s(x)|class(*) x|{TYPES}|select type (x)|{{type is (t@)}}|end select|end"
    ),
    valid(
        "openmp",
        "OpenMP list items and constructs",
        "{real a@}|!$omp parallel default(none) &|{!$omp private(a@) shared(b@) &}|!$omp private(i)"
        "|{!$omp do reduction(+:b@)|do i = 1, 2|b@ = b@ + a@|end do}|!$omp end parallel|end",
        "-fopenmp",
    ),
    valid(
        "openacc",
        "OpenACC clauses and statements",
        "!$acc parallel &|{!$acc copy(a@) &}|!$acc default(none)|{a@ = 1}|!$acc end parallel|end",
        "-fopenacc",
    ),
    faulty("errors", "errors", "{i@ = 'a'}|end", MISMATCH, *CHECK),
    faulty("errors-json", "errors, as JSON", "{i@ = 'a'}|end", MISMATCH, *CHECK, "--format=json"),
    faulty("errors-line", "errors on one line", "{i = 'é';}|end", MISMATCH, *FLANG),
    faulty("errors-line-sarif", "errors on one line, as SARIF", "{i = 'é';}|end", MISMATCH, *CHECK, "--format=sarif"),
    faulty("errors-place", "errors at one place", "call s|contains|subroutine s([a@])|end|end", "not OPTIONAL", *FLANG),
    faulty("syntax-errors", "syntax errors", "{x = = @}|end", "expected one of", *FLANG),
]
