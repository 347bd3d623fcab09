! RUN: %python %S/../test_errors.py %s %flang_fc1
! A repeat count has no sign.
!ERROR: expected '/'
data x /-1*2./
end
