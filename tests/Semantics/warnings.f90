! RUN: %python %S/test_errors.py %s %flang_fc1 -pedantic -Werror -Wno-unused-variable -Wno-redundant-attribute
! -pedantic turns warnings on, and -Wno-name turns one off.
!WARNING: Function result is never defined [-Wundefined-function-result]
function never_set(text)
  real, save, save :: kept
  !PORTABILITY: CONTIGUOUS entity 'scalar' should be an array pointer, assumed-shape, or assumed-rank [-Wredundant-contiguous]
  real, contiguous :: scalar
  character(2) :: text
  !PORTABILITY: Integer literal is too large for default INTEGER(KIND=4); assuming INTEGER(KIND=8) [-Wbig-int-literals]
  kept = 3000000000
  !WARNING: Actual argument variable length '2' is less than expected length '3' [-Wshort-character-actual]
  call takes_three(text)
contains
  subroutine takes_three(word)
    character(3) :: word
  end
end
