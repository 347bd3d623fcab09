! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! DATA values that do not fit their objects.
subroutine test
  real :: a(2)
  character(2) :: c(2), d
  character(2), pointer :: p
  character(3), target, save :: three
  !ERROR: DATA statement designator 'a(3_8)' is out of range
  data a(3)/1./
  !ERROR: Substring must end at 2 or earlier, not 3
  data c(1)(2:3)/'ab'/
  data d/'abc'/
  !ERROR: Target type CHARACTER(KIND=1,LEN=3_8) is not compatible with pointer type CHARACTER(KIND=1,LEN=2_8)
  data p/three/
  namelist /group/ a
  !PORTABILITY: nonstandard: namelist in PRINT statement [-Wprint-namelist]
  print group
  !PORTABILITY: If NML appears, SIZE should not appear
  read (1, nml=group, size=n)
end
