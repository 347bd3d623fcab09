! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenacc
subroutine atomics(count, seen, step)
  integer :: count, seen, step
  !$acc atomic update
  count = count + step
  !$acc atomic capture
  seen = count
  count = 0
  !$acc end atomic
  !$acc atomic
  !ERROR: Invalid atomic update operation, can only use: *, +, -, *, /, and, or, eqv, neqv, max, min, iand, ior, ieor
  count = count ** 2
  !$acc atomic
  !ERROR: The RHS of this atomic update statement must reference the updated variable: count
  count = step + 1
  !$acc atomic write
  !ERROR: The RHS of this atomic write statement cannot reference the atomic variable: count
  count = count + 1
  !ERROR: The assignments in this atomic capture construct do not update a variable and capture either its initial or final value
  !$acc atomic capture
  count = count + 1
  seen = step
  !$acc end atomic
end
