! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenacc
! The items of data clauses, and DEFAULT.
subroutine items(field, scale)
  real :: field(4), scale, work
  external :: solver
  !$acc declare copy(work)
  !ERROR: 'work' in the PRESENT clause is already present in another COPY clause in this module
  !$acc declare present(work)
  !ERROR: 'work' in the CREATE clause is already present in another COPY clause in this module
  !$acc declare create(work)
  !ERROR: Only variables are allowed in data clauses on the DATA directive
  !ERROR: subscript 5 is greater than upper bound 4 for dimension 1 of array
  !ERROR: 'scale' is not an array
  !$acc data copy(solver, field(5), scale(1), field(4))
  !$acc end data
  !$acc data default(none) copy(field)
    !$acc parallel default(present)
      field(1) = scale
    !$acc end parallel
    !$acc parallel
      !ERROR: The DEFAULT(NONE) clause requires that 'scale' must be listed in a data-mapping clause
      field(1) = scale
    !$acc end parallel
  !$acc end data
end

subroutine host(n, z, c)
  complex :: z
  character(*) :: c
  !ERROR: At least one clause is required on the DECLARE directive
  !ERROR: ATTACH clause is not allowed on the DECLARE directive
  !ERROR: Argument `n` on the ATTACH clause must be a variable or array with the POINTER or ALLOCATABLE attribute
  !$acc declare attach(n)
  !ERROR: Only variables are allowed in data clauses on the UPDATE directive
  !ERROR: Only variables are allowed in data clauses on the UPDATE directive
  !ERROR: Only variables are allowed in data clauses on the UPDATE directive
  !$acc update self(z%re, n%kind, c%len)
  !$acc loop
  !WARNING: Unrecognized compiler directive was ignored [-Wignored-directive]
  !dir$ unheard
  do i = 1, n
  end do
contains
  subroutine inner
    !$acc parallel default(none)
    !ERROR: The DEFAULT(NONE) clause requires that 'own' must be listed in a data-mapping clause
    own = n
    !$acc end parallel
  end
end
