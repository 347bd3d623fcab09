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
