! RUN: %python %S/../test_errors.py %s %flang_fc1 -Werror -pedantic
! A string too long to fold.
print *, repeat('a', 20)
!PORTABILITY: Result of REPEAT() is too large to compute at compilation time (1.1e+06 characters) [-Wfolding-limit]
print *, repeat('a', 1100000)
end
