! RUN: %python %S/../test_folding.py %s %flang_fc1
module m
  logical, parameter :: test_sum = sum([1, 2, 3]) == 6
  logical, parameter :: test_text = trim('ab ') // 'c' == 'abc'
  !WARN: warning: INTEGER(4) addition overflowed [-Wfolding-exception]
  integer, parameter :: wrapped = huge(1) + 1
end
