! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=60
! WORKSHARE, WORKDISTRIBUTE and TASKGRAPH regions.
module m
  interface assignment(=)
    module procedure set
  end interface
contains
  subroutine set(x, l)
    real, intent(out) :: x
    logical, intent(in) :: l
  end
  function plain()
  end
  impure elemental function each(x)
    intent(in) :: x
  end
  subroutine test(a, event)
    real :: a(2)
    integer(8) :: event
    !$omp workshare
    a = 1
    !ERROR: Defined assignment statement is not allowed in a WORKSHARE construct
    x = .true.
    !ERROR: User defined non-ELEMENTAL function 'plain' is not allowed in a WORKSHARE construct
    !ERROR: User defined IMPURE function 'each' is not allowed in a WORKSHARE construct
    a = plain() + each(a)
    !$omp end workshare
    !ERROR: The structured block in a WORKDISTRIBUTE construct may consist of only SCALAR or ARRAY assignments
    !$omp teams workdistribute
    a = 1
    !ERROR: Defined assignment statement is not allowed in a WORKDISTRIBUTE construct
    x = .true.
    !ERROR: User defined non-ELEMENTAL function 'plain' is not allowed in a WORKDISTRIBUTE construct
    !ERROR: User defined IMPURE function 'each' is not allowed in a WORKDISTRIBUTE construct
    a = plain() + each(a)
    call s
    !$omp end teams workdistribute
    !$omp parallel
    !ERROR: WORKDISTRIBUTE region can only be strictly nested within TEAMS region
    !$omp workdistribute
    a = 1
    !$omp end workdistribute
    !$omp end parallel
    !$omp teams
    !$omp workdistribute
    a = 1
    !$omp end workdistribute
    !$omp end teams
    !$omp taskgraph
    !$omp task
    !$omp end task
    !ERROR: Detachable replayable tasks are not allowed in a TASKGRAPH region
    !$omp task detach(event)
    !$omp end task
    !ERROR: Transparent replayable tasks are not allowed in a TASKGRAPH region
    !$omp task transparent
    !$omp end task
    !ERROR: Undeferred replayable tasks are not allowed in a TASKGRAPH region
    !$omp task if(.false.)
    !$omp end task
    !$omp task replayable(.false.) if(.false.)
    !$omp end task
    !ERROR: The NOGROUP clause must be specified on every construct in a TASKGRAPH region that could be enclosed in an implicit TASKGROUP
    !$omp taskloop
    do i = 1, 2
    end do
    !ERROR: Only task-generating constructs are allowed inside TASKGRAPH region
    !$omp parallel
    !$omp end parallel
    !ERROR: Only task-generating constructs are allowed inside TASKGRAPH region
    !$omp taskwait
    !$omp end taskgraph
  end
end
