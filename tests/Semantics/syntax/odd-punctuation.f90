! RUN: %python %S/test_errors.py %s %flang_fc1 -pedantic
subroutine s(x, y)
  x = 1;; y = 2
  !PORTABILITY: empty statement
  ; x = 2
  !ERROR: No operator .A$. defined for REAL(4)
  !PORTABILITY: nonstandard usage: non-alphabetic character in defined operator
  x = .a$. y
end
