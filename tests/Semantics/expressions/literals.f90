! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Literal constants and kinds.
subroutine test(n)
  integer, parameter :: dp = 8, kinds(2) = 4
  real, parameter :: half = .5
  !PORTABILITY: nonstandard usage: TYPE*KIND syntax
  complex*6 :: c6
  !PORTABILITY: nonstandard usage: TYPE*KIND syntax
  complex*16 :: c16
  !PORTABILITY: nonstandard usage: TYPE*KIND syntax
  real*3 :: r3
  !ERROR: REAL(KIND=5) is not a supported type
  !PORTABILITY: nonstandard usage: TYPE*KIND syntax
  real*5 :: r5
  !ERROR: INTEGER(KIND=3) is not a supported type
  !PORTABILITY: nonstandard usage: TYPE*KIND syntax
  integer*3 :: i3
  !ERROR: LOGICAL(KIND=3) is not a supported type
  logical(3) :: l3
  !ERROR: Must be a constant value
  real(n) :: varying
  !ERROR: Must have INTEGER type, but is REAL(4)
  real(half) :: inexact
  !ERROR: Must be a scalar value, but is a rank-1 array
  real(kinds) :: several
  !ERROR: KIND value (3) not valid for CHARACTER
  character(kind=3) :: text
  !WARNING: Default real literal in REAL(8) context might need a kind suffix, as its rounded value 1.00000001490116119384765625e-1_4 is inexact [-Wreal-constant-widening]
  real(8) :: wide = 0.1
  !WARNING: Default real literal in COMPLEX(8) context might need a kind suffix, as its rounded value (1.00000001490116119384765625e-1_4,5.e-1_4) is inexact [-Wreal-constant-widening]
  complex(8) :: wider = (0.1, 0.5)
  !WARNING: Default real literal in REAL(8) context might need a kind suffix, as its rounded value [REAL(4)::1.00000001490116119384765625e-1_4,2.0000000298023223876953125e-1_4] is inexact [-Wreal-constant-widening]
  real(8), parameter :: exact = 0.5, list(2) = [0.1, 0.2]
  !PORTABILITY: nonstandard usage: initialization of LOGICAL(4) with INTEGER(4) [-Wlogical-integer-assignment]
  logical :: l = 1
  !PORTABILITY: nonstandard usage: initialization of INTEGER(4) with LOGICAL(4) [-Wlogical-integer-assignment]
  integer :: i = .true.
  !ERROR: Unsupported REAL(KIND=7)
  print *, 1._dp, 1._7
  !ERROR: INTEGER(KIND=3) is not a supported type
  !ERROR: unsupported LOGICAL(KIND=3)
  !ERROR: CHARACTER(KIND=3) is not a supported type
  print *, 1_3, .true._3, 3_'a'
  !WARNING: Explicit kind parameter on real constant disagrees with exponent letter 'd' [-Wexponent-matching-kind-param]
  print *, 1d0_4
  !PORTABILITY: Explicit kind parameter together with non-'E' exponent letter is not standard [-Wexponent-matching-kind-param]
  print *, 1d0_8
  !PORTABILITY: nonstandard usage: Q exponent
  print *, 1e0_8, 1q0
  !ERROR: Must be a constant value
  print *, 1_n
  !ERROR: Must have INTEGER type, but is REAL(4)
  print *, 1_half
  !ERROR: Parameter 'missing' not found
  print *, 1_missing
  !ERROR: Must be a scalar value, but is a rank-1 array
  print *, 1_kinds
  !ERROR: must be a constant
  print *, (half, dp), (n, 1.)
  !PORTABILITY: Real part of complex literal constant is not scalar [-Wcomplex-constructor]
  !PORTABILITY: Imaginary part of complex literal constant is not scalar [-Wcomplex-constructor]
  print *, (kinds, 1.), (1., kinds)
  !PORTABILITY: nonstandard usage: generalized COMPLEX constructor [-Wcomplex-constructor]
  !ERROR: operands must be INTEGER, UNSIGNED, REAL, or BOZ
  !PORTABILITY: nonstandard usage: generalized COMPLEX constructor [-Wcomplex-constructor]
  !ERROR: operands must be INTEGER, UNSIGNED, REAL, or BOZ
  print *, ('a', 1.), (.true., 1.)
  !PORTABILITY: nonstandard usage: generalized COMPLEX constructor [-Wcomplex-constructor]
  !ERROR: operands must be INTEGER, UNSIGNED, REAL, or BOZ
  print *, ((1., 2.), 1.)
  !PORTABILITY: nonstandard usage: generalized COMPLEX constructor [-Wcomplex-constructor]
  !ERROR: operands cannot both be BOZ
  !PORTABILITY: nonstandard usage: generalized COMPLEX constructor [-Wcomplex-constructor]
  print *, (z'1', z'2'), (z'1', 1.)
  !ERROR: BOZ literal 'z"100000000000000000000000000000000"' too large
  print *, z'100000000000000000000000000000000'
  !WARNING: Default real literal in REAL(8) context might need a kind suffix, as its rounded value 1.00000001490116119384765625e-1_4 is inexact [-Wreal-constant-widening]
  wide = 0.1
  wide = wide * 0.3
  !WARNING: Default real literal in REAL(8) context might need a kind suffix, as its rounded value 1.00000001490116119384765625e-1_4 is inexact [-Wreal-constant-widening]
  wider = 0.1
  !PORTABILITY: assignment of INTEGER to LOGICAL [-Wlogical-integer-assignment]
  l = 1
  !PORTABILITY: assignment of LOGICAL to INTEGER [-Wlogical-integer-assignment]
  i = .true.
end
