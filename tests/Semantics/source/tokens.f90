! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Characters and tokens that cannot be scanned.
!ERROR: Unmatched '('
x = (1
!ERROR: Unmatched ')'
x = 1)
!ERROR: bad character ('?') in Fortran token
x = 1 ? 2
!ERROR: Incomplete character literal
c = 'a
!WARNING: missing ! before comment after & [-Wcruft-after-ampersand]
x = 1 + & no mark
  2
end
