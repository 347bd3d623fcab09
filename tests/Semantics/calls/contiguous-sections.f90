! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Which sections are simply contiguous (9.5.4), and which are known not to be contiguous.
subroutine s(n)
  type single
    real :: x
  end type
  real, target :: a(5, 9), flat(1, 3, 3)
  type(single), target :: parts(3, 3)
  complex, target :: z(3, 3)
  real, pointer, contiguous :: whole(:, :)
  real, pointer :: row(:)
  whole => a(:, 2:n)
  !WARNING: Target of CONTIGUOUS pointer association is not known to be contiguous [-Wpointer-to-possible-noncontiguous]
  whole => a(2:, :)
  !WARNING: Target of CONTIGUOUS pointer association is not known to be contiguous [-Wpointer-to-possible-noncontiguous]
  whole => a(1:5, :)
  !ERROR: CONTIGUOUS pointer may not be associated with a discontiguous target
  whole => a(:, ::2)
  !WARNING: Target of CONTIGUOUS pointer association is not known to be contiguous [-Wpointer-to-possible-noncontiguous]
  whole => flat(1, :, :)
  whole => parts%x
  !ERROR: CONTIGUOUS pointer may not be associated with a discontiguous target
  whole => z(1:1, 1:1)%im
  row(1:4) => a(:, 2:3)
  !ERROR: Pointer bounds remapping target must have rank 1 or be simply contiguous
  row(1:4) => a(1:5, 2:3)
  !WARNING: is_contiguous() is always true for named constants and subobjects of named constants [-Wconstant-is-contiguous]
  print *, is_contiguous(a), is_contiguous(a(::2, 1))
end subroutine
