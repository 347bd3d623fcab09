! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=51
! ATOMIC in all its forms.
subroutine atomics(count, seen, step, word)
  integer :: count, seen, step
  character(4) :: word
  !$omp atomic
  count = step + count + 1
  !$omp atomic update
  count = max(count, step)
  !$omp atomic read
  seen = count
  !$omp atomic capture
  seen = count
  count = 0
  !$omp end atomic
  !$omp atomic compare
  if (count < step) count = step
  !$omp atomic
  !ERROR: The atomic variable count should appear as an argument of the top-level + operator
  count = step + 1
  !$omp atomic
  !ERROR: The atomic variable count should be exactly one of the arguments of the top-level * operator
  count = count * count
  !$omp atomic
  !ERROR: The ** operator is not a valid ATOMIC UPDATE operation
  count = count ** 2
  !$omp atomic read
  !ERROR: Atomic expression count+1_4 should be a variable
  seen = count + 1
  !$omp atomic write
  !ERROR: Atomic variable word cannot have CHARACTER type
  word = 'done'
  !$omp atomic capture
  count = count + 1
  !ERROR: In ATOMIC UPDATE operation with CAPTURE the right-hand side of the capture assignment should read count
  seen = step
  !$omp end atomic
  !$omp atomic compare
  !ERROR: The /= operator is not a valid condition for ATOMIC operation
  if (count /= step) count = step
  !ERROR: At most one clause from the 'atomic' group is allowed on ATOMIC construct
  !$omp atomic read write
  seen = count
  !ERROR: The synchronization hint is not valid
  !$omp atomic hint(3)
  count = count - 1
end
