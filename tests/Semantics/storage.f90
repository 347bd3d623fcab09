! RUN: %python %S/test_errors.py %s %flang_fc1 -pedantic
! EQUIVALENCE and COMMON.
subroutine sets(dummy)
  type :: loose
    integer :: n
  end type
  type(loose) :: record
  integer :: dummy, a(4), b(4), c(4), i, j, k, l, m, n
  integer, pointer :: p
  integer, target :: t
  integer, parameter :: two = 2
  integer(2) :: half
  character(4) :: word, other
  !ERROR: 'a(2_8)' and 'a(1_8)' cannot have the same first storage unit
  equivalence (a(two), b), (word(2:), other)
  !ERROR: Dummy argument 'dummy' is not allowed in an equivalence set
  equivalence (dummy, i)
  !ERROR: Pointer 'p' is not allowed in an equivalence set
  !ERROR: Variable 't' with TARGET attribute is not allowed in an equivalence set
  !ERROR: Named constant 'two' is not allowed in an equivalence set
  equivalence (p, j), (t, k), (two, l)
  !ERROR: Nonsequence derived type object 'record' is not allowed in an equivalence set
  equivalence (record, m)
  !ERROR: Derived type component 'record%n' is not allowed in an equivalence set
  equivalence (record%n, m)
  !ERROR: Array with nonconstant subscript 'n' is not allowed in an equivalence set
  !ERROR: Array section 'c(1:2)' is not allowed in an equivalence set
  equivalence (c(n), x), (c(1:2), y)
  equivalence (a(1), b(1))
  !PORTABILITY: nonstandard: Equivalence set contains 'z' that is a default numeric sequence type and 'half' that is numeric with non-default kind [-Wequivalence-non-default-numeric]
  equivalence (half, z)
  !PORTABILITY: nonstandard: Equivalence set contains 'w' that is numeric sequence type and 'other' that is character [-Wequivalence-numeric-with-character]
  equivalence (other, w)
  !ERROR: Substring with zero length is not allowed in an equivalence set
  equivalence (word(3:2), other)
end

subroutine blocks
  integer :: a, b, c, d, e, long(3), fits(2)
  integer(1) :: byte
  common /first/ a, b
  !ERROR: 'c' cannot backward-extend COMMON block /second/ via EQUIVALENCE with 'long'
  common /second/ c
  !ERROR: 'd' in COMMON block /third/ must not be storage associated with 'h' in COMMON block /fifth/ by EQUIVALENCE
  common /third/ d
  !PORTABILITY: COMMON block /padded/ requires 3 bytes of padding before 'e' for alignment [-Wcommon-block-padding]
  common /padded/ byte, e
  equivalence (a, fits(1)), (b, fits(2))
  equivalence (c, long(2))
  !ERROR: 'f' is storage associated with 'g' by EQUIVALENCE elsewhere in COMMON block /fourth/
  common /fourth/ f, g
  equivalence (f, g)
  common /fifth/ h
  equivalence (d, h)
  data a / 1 /
end

subroutine again
  !ERROR: Multiple initialization of COMMON block /first/
  integer :: a, b, c
  !PORTABILITY: A named COMMON block should have the same size everywhere it appears (12 bytes here) [-Wdistinct-common-sizes]
  common /first/ a, b, c
  data b / 2 /
end
