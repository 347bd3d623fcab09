! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! An intrinsic may change a deferred length. An optional DIM= of COUNT or LBOUND draws no warning.
subroutine s(k)
  optional k
  character(:), allocatable :: c
  !WARNING: Value of uninitialized local variable 'l' is used but never defined [-Wused-undefined-variable]
  logical l(2, 2)
  !PORTABILITY: The deferred length allocatable character scalar variable 'c' may be reallocated to a different length under the new Fortran 202X standard semantics for dummy argument 'command='
  call get_command(c)
  print *, count(l, k), lbound(l, k)
end
