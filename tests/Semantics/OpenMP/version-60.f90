! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=61
! What OpenMP 6 adds.
module m
  real :: fine, started = 1, co[*], member, elsewhere
  common /c/ member
  !$omp groupprivate(fine, /c/)
  !ERROR: GROUPPRIVATE argument cannot be declared with an initializer
  !ERROR: GROUPPRIVATE argument cannot be a coarray
  !ERROR: GROUPPRIVATE argument cannot be a member of a common block
  !$omp groupprivate(started, co, member)
  !ERROR: GROUPPRIVATE argument should be a variable or a named common block
  !$omp groupprivate(test)
  !ERROR: Must have LOGICAL type, but is INTEGER(4)
  !$omp requires self_maps device_safesync(1)
contains
  subroutine test(a, p, object, n)
    real :: a(2), local
    real, pointer :: p(:)
    integer(8) :: object
    !ERROR: GROUPPRIVATE argument variable must be declared in the module scope or have SAVE attribute
    !ERROR: GROUPPRIVATE argument variable must be declared in the same scope as the construct on which it appears
    !$omp groupprivate(local, elsewhere)
    associate(alias => fine)
      block
        !ERROR: GROUPPRIVATE argument cannot be an ASSOCIATE name
        !$omp groupprivate(alias)
      end block
    end associate
    !ERROR: The INIT clause is not allowed when the DEPOBJ directive has an argument
    !$omp depobj(object) init(in(a): object)
    !ERROR: DEPOBJ syntax with no argument is not handled yet
    !$omp depobj init(in(a): object)
    !ERROR: A list-item that appears in a map clause with the ATTACH modifier must have a base-pointer
    !$omp target map(attach(always), to: p) map(attach(never): a)
    !$omp end target
    !ERROR: The 'attach-modifier' modifier can only appear on a map-entering construct or on a DECLARE_MAPPER directive
    !$omp target exit data map(attach(auto), from: p)
    !ERROR: Misplaced OpenMP end-directive
    !$omp end target
    !ERROR: Misplaced OpenMP end-directive
    !$omp end target
    !ERROR: At most one NUM_THREADS clause can appear on the PARALLEL directive
    !$omp parallel num_threads(dims(2): 1) num_threads(0)
    !$omp end parallel
    !ERROR: Misplaced OpenMP end-directive
    !$omp end teams
    !$omp target teams num_teams(2: 1)
    !$omp end target teams
    !ERROR: The minus reduction operator is deprecated since OpenMP 5.2 and is not supported in the REDUCTION clause.
    !$omp parallel reduction(-: n)
    !$omp end parallel
    !ERROR: The parameter of the PRIORITY clause must be a positive integer expression
    !$omp task threadset(omp_pool) priority(-1)
    !$omp end task
    !ERROR: OMPX_BARE clause is only allowed on combined TARGET TEAMS
    !$omp target ompx_bare
    !$omp end target
    !ERROR: At most one FILTER clause can appear on the MASKED directive
    !$omp masked filter(1) filter(2)
    !$omp end masked
    !$omp scope nowait private(n)
    !$omp end scope
  end
end
