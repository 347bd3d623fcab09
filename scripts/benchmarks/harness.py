"""What a row is, and how it is measured."""

import contextlib
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median


class Unavailable(Exception):
    """A peer or an input is missing."""


class WrongAnswer(Exception):
    pass


@dataclass(frozen=True)
class Command:
    words: Sequence[str | Path]
    # Given the exit status and the output of both streams.
    is_right: Callable[[int, str], bool] = lambda status, output: status == 0
    cwd: Path | None = None
    stdin: Path | None = None
    # Count a page that several of its processes share only once.
    shares_pages: bool = False


@dataclass(frozen=True)
class Bench:
    """What a row is given."""

    fastlit: Path
    # An empty folder.
    scratch: Path
    scale: float
    # Of llvm-project.
    checkout: Path | None

    def scaled(self, size: int) -> int:
        return max(1, round(size * self.scale))

    def llvm_source(self, path: str) -> Path:
        if not self.checkout:
            raise Unavailable("set LLVM_SOURCE to an llvm-project checkout")
        return (self.checkout / path).resolve()

    def llvm_tool(self, name: str) -> Path:
        return self.program(os.path.join(os.environ.get("LLVM_BIN", "/usr/lib/llvm-22/bin"), name))

    def lit(self) -> Path:
        return self.program(os.environ.get("LIT", "lit"))

    def program(self, name: str) -> Path:
        if not (found := shutil.which(name)):
            raise Unavailable(f"{name} is not installed")
        return Path(found).absolute()


@dataclass(frozen=True)
class Row:
    name: str
    work: str
    # The peer's time over ours. "Within 5%" is 0.95.
    goal: float
    # Makes the inputs, and gives our command and the peer's.
    prepare: Callable[[Bench], tuple[Command, Command]]


@dataclass(frozen=True)
class Figures:
    # The median wall time, from start to exit.
    seconds: float
    # Likewise the time on the processors, its descendants' included.
    cpu_seconds: float
    # The most that the command and its descendants held at once: the sum of their peak resident sizes. Linux only.
    megabytes: float


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def tree_kilobytes(pid: int, shares_pages: bool) -> int:
    total, (file, field) = 0, ("smaps_rollup", "Pss:") if shares_pages else ("status", "VmHWM:")
    with contextlib.suppress(OSError):
        status = Path(f"/proc/{pid}/{file}").read_text().splitlines()
        total += sum(int(line.split()[1]) for line in status if line.startswith(field))
        for thread in Path(f"/proc/{pid}/task").iterdir():
            children = (thread / "children").read_text().split()
            total += sum(tree_kilobytes(int(child), shares_pages) for child in children)
    return total


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(command: Command, watches_memory: bool = False) -> Figures:
    # Both sides get this very interpreter, and not a version manager's wrapper around it.
    path = os.pathsep.join([os.path.dirname(os.path.realpath(sys.executable)), os.environ["PATH"]])
    environment = {**os.environ, "PATH": path}
    peak = 0
    with tempfile.TemporaryFile() as log, open(command.stdin or os.devnull, "rb") as stdin:
        start, cpu_start = time.perf_counter(), children_cpu_seconds()
        child = subprocess.Popen(command.words, cwd=command.cwd, env=environment, stdin=stdin, stdout=log, stderr=log)
        while watches_memory and child.poll() is None:
            peak = max(peak, tree_kilobytes(child.pid, command.shares_pages))
            time.sleep(min((time.perf_counter() - start) / 100, 0.02))
        status = child.wait()
        seconds, cpu_seconds = time.perf_counter() - start, children_cpu_seconds() - cpu_start
        log.seek(0)
        output = log.read().decode(errors="replace")
    if not command.is_right(status, output):
        raise WrongAnswer(f"{command.words[0]} exited with {status}:\n{output[-1500:]}")
    return Figures(seconds, cpu_seconds, peak / 1024)


def measure(commands: tuple[Command, Command], least_runs: int) -> tuple[Figures, Figures]:
    """The two take turns. A first run of each warms the caches and gives the memory; a quick one is run more often."""
    first = [run(command, watches_memory=True) for command in commands]
    timed: list[list[Figures]] = [[], []]
    for _ in range(least_runs):
        for command, warm_up, runs in zip(commands, first, timed):
            runs += [run(command) for _ in range(min(20, max(1, int(0.5 / warm_up.seconds))))]
    ours, peer = (
        Figures(median(it.seconds for it in runs), median(it.cpu_seconds for it in runs), warm_up.megabytes)
        for runs, warm_up in zip(timed, first)
    )
    return ours, peer
