! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenacc
! What a data clause may list, and what IF takes.
subroutine items(flags)
  logical :: flags(2)
  real :: a(4), b(4)
  !$acc declare copy(b)
  !ERROR: 'b' in the PRESENT clause is already present in another COPY clause in this module
  !$acc declare present(b)
  !ERROR: 'b' in the CREATE clause is already present in another COPY clause in this module
  !$acc declare create(b)
  !$acc update self(a) if(flags(1))
  !ERROR: Must have LOGICAL or INTEGER type
  !ERROR: Must be a scalar value, but is a rank-1 array
  !$acc update self(a) if(flags)
  !ERROR: Only variables are allowed in data clauses on the UPDATE directive
  !$acc update self(a%kind)
end
