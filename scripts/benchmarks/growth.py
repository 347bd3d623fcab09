"""How fastlit's time and memory grow when an input becomes ten times larger."""

import dataclasses
from collections.abc import Callable
from dataclasses import dataclass

from benchmarks.harness import Bench, Command, Figures, measure

# Sorting, and tables that outgrow the processor's caches, put linear work somewhat past ten. Quadratic work nears 100.
MOST_GROWTH = 15


@dataclass(frozen=True)
class Shape:
    name: str
    # What there is more of.
    work: str
    size: int
    # Makes an input of a given size in the scratch folder, and gives the command that reads it.
    prepare: Callable[[Bench, int], Command]


def measure_growth(shape: Shape, bench: Bench, least_runs: int) -> tuple[Figures, Figures]:
    """The figures at the shape's size, and at ten times that."""

    def command(size: int) -> Command:
        own = dataclasses.replace(bench, scratch=bench.scratch / str(size))
        own.scratch.mkdir()
        return shape.prepare(own, size)

    size = bench.scaled(shape.size)
    return measure((command(size), command(10 * size)), least_runs)
