! RUN: %python %S/../test_errors.py %s %flang_fc1
subroutine strides(word, other)
  character(8) :: word, other
  type :: label
    character(4) :: text
  end type
  type(label) :: tag
  print *, word(1:5), tag%text(2:3)
  !ERROR: 'other' is not an array
  print *, other(1:5:2)
  !ERROR: 'text' is not an array
  tag%text(1:2:1) = 'ab'
end

subroutine starts(fixed, sized, n, last)
  character(8) :: fixed
  character(n) :: sized
  print *, sized(0:last)
  !ERROR: Substring must begin at 1 or later, not 0
  print *, sized(0:)
  !ERROR: Substring must begin at 1 or later, not 0
  print *, fixed(0:last)
end
