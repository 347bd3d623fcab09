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
