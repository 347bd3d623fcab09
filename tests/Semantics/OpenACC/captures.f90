! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenacc
module counters
  integer total
end
subroutine captures(x, v)
  use counters
  !ERROR: At least one clause is required on the DECLARE directive
  !$acc declare
  !$acc atomic capture
  !ERROR: The first assignment in this atomic capture construct doesn't perform a valid update
  x = x
  v = x
  !$acc end atomic
  !$acc atomic capture
  v = x
  x = outside(x)
  !$acc end atomic
  !ERROR: Argument on the ATTACH clause must be a variable or array with the POINTER or ALLOCATABLE attribute
  !$acc parallel default(none) attach(/block/)
  total = 1
  !$acc loop gang(dim: 1)
  do i = 1, 2
    !ERROR: GANG(dim:2) clause is not allowed in the region of a loop with the GANG(dim:1) clause
    !$acc loop gang(dim: 2)
    do j = 1, 2
    end do
  end do
  !$acc end parallel
  !$acc host_data use_device(x)
  if (v > 0) return
  !$acc end host_data
end
