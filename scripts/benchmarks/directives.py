"""The OpenMP and OpenACC checks beside flang."""

from benchmarks.harness import Bench, Command, Row


def kernel(number: int) -> str:
    return f"""\
subroutine smooth_{number}(field, count, total)
  integer :: count, i, j
  real :: field(count, count), total, mean
  !$omp parallel do default(none) shared(field, count) private(mean) &
  !$omp& reduction(+: total) collapse(2)
  do j = 2, count - 1
    do i = 2, count - 1
      mean = (field(i - 1, j) + field(i + 1, j)) / {number + 2}
      total = total + mean
    end do
  end do
  !$acc parallel loop gang copy(field) reduction(max: total)
  do j = 1, count
    total = max(total, field(1, j))
  end do
end
"""


def directives(bench: Bench) -> tuple[Command, Command]:
    source = bench.scratch / "kernels.f90"
    source.write_text("".join(kernel(number) for number in range(bench.scaled(2000))))
    words = ["-fc1", "-fsyntax-only", "-fopenmp", "-fopenacc", str(source)]
    return Command([bench.fastlit, "tool", "flang", *words]), Command([bench.llvm_tool("flang"), *words])


ROWS = [Row("fortran-directives", "2,000 subroutines with OpenMP and OpenACC, beside flang", 30, directives)]
