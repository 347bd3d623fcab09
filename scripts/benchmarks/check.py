"""`fastlit check` beside gfortran -fsyntax-only, which is given fifty files a process."""

import random
from pathlib import Path

from benchmarks.harness import Bench, Command, Row, cores

ROUTINE = """\
      SUBROUTINE {name}( UPLO, M, N, ALPHA, A, LDA, X, INCX, WORK, INFO )
{comments}
      CHARACTER          UPLO
      INTEGER            INCX, INFO, LDA, M, N
      DOUBLE PRECISION   ALPHA, A( LDA, * ), X( * ), WORK( * )
      DOUBLE PRECISION   ONE, ZERO
      PARAMETER          ( ONE = 1.0D+0, ZERO = 0.0D+0 )
      INTEGER            I, J
      DOUBLE PRECISION   TEMP, DLAMCH
      LOGICAL            LSAME
      EXTERNAL           DGEMV, DLAMCH, LSAME, XERBLA
      INTRINSIC          ABS, MAX, MIN, SQRT
      INFO = 0
      IF( LDA.LT.MAX( 1, M ) ) THEN
         CALL XERBLA( '{name}', -INFO )
         RETURN
      END IF
{loops}
      RETURN
      END
"""

LOOP = """\
*
*     Update the trailing columns.
*
      DO {label} J = 1, MIN( M, N )
         TEMP = ALPHA*X( J ) + {factor}.0D+0*DLAMCH( 'Epsilon' )
         IF( LSAME( UPLO, 'U' ) .AND. TEMP.NE.ZERO ) THEN
            DO I = J + 1, M
               A( I, J ) = A( I, J ) - TEMP*SQRT( ABS( WORK( I ) ) )
            END DO
         ELSE
            CALL DGEMV( 'No transpose', M-J, N, -ONE, A( J+1, 1 ), LDA,
     $                  X, INCX, ONE, WORK( J+1 ), 1 )
         END IF
{label:5} CONTINUE"""

MODULE = """\
module m{n}
  use kinds
{uses}
  implicit none
{access}
  type, public :: field{n}
    real(dp), allocatable :: values(:)
    integer :: steps = 0
  contains
    procedure :: norm => norm{n}
  end type
  public :: step{n}_0
contains
  pure real(dp) function norm{n}(self)
    class(field{n}), intent(in) :: self
    norm{n} = sqrt(sum(self%values**2))
  end function
{procedures}
end module
"""

PROCEDURE = """\
  subroutine step{n}_{k}(field, dt)
    type(field{n}), intent(inout) :: field
    real(dp), intent(in) :: dt
    type(field{other}) :: coarse
    real(dp) :: total
    integer :: i

    ! Restrict, smooth and correct.
    total = 0
    allocate(coarse%values(size(field%values) / 2))
    do i = 1, size(coarse%values)
      coarse%values(i) = 0.5_dp * (field%values(2*i - 1) + field%values(2*i))
      total = total + abs(coarse%values(i)) * {k}.5_dp
    end do
    if (total > field%norm() .and. dt > 0) then
      call step{other}_0(coarse, dt / 2)
    else
      field%values = max(field%values - dt * total, 0.0_dp)
    end if
    field%steps = field%steps + 1
  end subroutine
"""


def beside_gfortran(bench: Bench, files: dict[str, str], processes: int) -> tuple[Command, Command]:
    """`processes` is how many gfortrans run at once. Modules need one, since each waits for those before it."""
    sources, modules = bench.scratch / "src", bench.scratch / "mod"
    sources.mkdir()
    modules.mkdir()
    for name, text in files.items():
        (sources / name).write_text(text)
    listing = bench.scratch / "files"
    listing.write_text("\n".join(files))
    gfortran: list[str | Path] = [bench.program("gfortran"), "-fsyntax-only", "-J", modules]
    clean = f"Checked {len(files)} files: 0 errors"
    return (
        Command([bench.fastlit, "check", sources], lambda status, output: status == 0 and clean in output),
        Command(["xargs", "-n50", f"-P{processes}", *gfortran], cwd=sources, stdin=listing),
    )


def fixed_form(bench: Bench) -> tuple[Command, Command]:
    rng = random.Random(0)
    comments = "\n".join(["*>          On entry, the leading dimension of the array A."] * 150)
    files = {}
    for n in range(bench.scaled(500)):
        loops = (LOOP.format(label=10 * k + 10, factor=rng.randrange(99)) for k in range(rng.randrange(5, 30)))
        files[f"d{n}.f"] = ROUTINE.format(name=f"D{n}", comments=comments, loops="\n".join(loops))
    return beside_gfortran(bench, files, cores())


def project(bench: Bench) -> tuple[Command, Command]:
    """Modules of 500 lines. Each uses three of the fifty before it whole, and three in four keep those names private."""
    rng = random.Random(0)
    files = {"kinds.f90": "module kinds\n  integer, parameter :: dp = kind(1.0d0)\nend module\n"}
    for n in range(bench.scaled(200)):
        used = rng.sample(range(max(0, n - 50), n), min(n, 3))
        procedures = (PROCEDURE.format(n=n, k=k, other=rng.choice(used or [n])) for k in range(22))
        text = MODULE.format(
            n=n,
            uses="\n".join(f"  use m{other}" for other in used),
            access="  private" if n % 4 else "",
            procedures="\n".join(procedures),
        )
        files[f"m{n}.f90"] = text if used else text.replace("  subroutine step", "  recursive subroutine step")
    return beside_gfortran(bench, files, 1)


ROWS = [
    Row("check-fixed-form", "500 files in LAPACK's style, beside gfortran -fsyntax-only", 20, fixed_form),
    Row("check-modules", "200 modules, beside gfortran -fsyntax-only", 20, project),
]
