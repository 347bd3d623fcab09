! RUN: %python %S/test_errors.py %s %flang_fc1 -fopenacc
! For flang, DEFAULT(NONE) asks for whole variables.
subroutine s(a, b, c)
  real :: a(4), b(4)
  character(4) :: c
  namelist /group/ b
  !$acc parallel default(none) copy(a(1:2), b)
  !ERROR: The DEFAULT(NONE) clause requires that 'a' must be listed in a data-mapping clause
  a(1) = b(1)
  !$acc loop
  do i = 1, 2
    !ERROR: Only array element or subarray are allowed in CACHE directive
    !$acc cache(c)
  end do
  !ERROR: The DEFAULT(NONE) clause requires that 'i' must be listed in a data-mapping clause
  i = 1
  !$acc end parallel
  !ERROR: Only variables are allowed in data clauses on the EXIT DATA directive
  !$acc exit data delete(c(1:2)) copyout(group)
end
