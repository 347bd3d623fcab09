! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! A statement function that hides a name of its host should declare its type.
f = 1.
print *, f
contains
  subroutine s
    !PORTABILITY: An implicitly typed statement function should not appear when the same symbol is available in its host scope [-Wstatement-function-extensions]
    f(x) = 2. * x
  end
end

subroutine used_before
  !ERROR: Invalid specification expression: reference to impure function 'k'
  real x(k())
  !PORTABILITY: Name 'k' from host scope should have a type declaration before its local statement function definition [-Wstatement-function-extensions]
  !ERROR: 'k' is already declared in this scoping unit
  k() = 0
end
