! RUN: %python %S/test_errors.py %s %flang_fc1
! Storage that is initialized twice.
subroutine twice
  !ERROR: DATA statement initializations affect 'b(3_8)' more than once
  integer :: a(4), b(4)
  !ERROR: DATA statement initializations affect 'word(2_8:3_8)' more than once
  character(4) :: word
  data a(1:2) / 1, 2 /, a(3:4) / 3, 4 /
  data b(1:3) / 3 * 0 /, b(3) / 1 /
  data word(1:2) / 'ab' /, word(2:3) / 'bc' /
end
