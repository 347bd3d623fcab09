! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenacc
! The statements of an atomic construct.
subroutine test(a, b, i, j, k)
  integer :: a(2), b(2)
  !$acc atomic update
  i = i + j
  !$acc atomic update
  !ERROR: The updated variable, i, cannot appear more than once in the atomic update operation
  i = i + i
  !$acc atomic update
  !ERROR: Arguments to the atomic update operation cannot reference the updated variable, i, as a subexpression
  i = i + (i * 2)
  !$acc atomic update
  !ERROR: The updated variable, i, cannot appear more than once in the atomic update operation
  i = max(i, j, i)
  !$acc atomic update
  !ERROR: RHS of atomic update statement must be scalar
  !ERROR: LHS of atomic update statement must be scalar
  a = a + 1
  !$acc atomic read
  !ERROR: No intrinsic or user-defined ASSIGNMENT(=) matches scalar INTEGER(4) and rank 1 array of INTEGER(4)
  !ERROR: RHS of atomic capture statement must be scalar
  i = b
  !$acc atomic write
  !ERROR: RHS of atomic write statement must be scalar
  !ERROR: LHS of atomic write statement must be scalar
  a = b
  !$acc atomic read
  i = j + 1
  !$acc atomic write
  !ERROR: The RHS of this atomic write statement cannot reference the atomic variable: i
  i = i + 1
  !ERROR: The variables assigned in this atomic capture construct must be distinct
  !$acc atomic capture
  i = j
  i = k
  !$acc end atomic
  !$acc atomic capture
  !ERROR: The updated variable, i, cannot appear more than once in the atomic update operation
  i = i + i
  j = i
  !$acc end atomic
  !$acc atomic capture
  !ERROR: Invalid atomic update operation, can only use: *, +, -, *, /, and, or, eqv, neqv, max, min, iand, ior, ieor
  i = 1
  j = i
  !$acc end atomic
  !ERROR: The assignments in this atomic capture construct do not update a variable and capture either its initial or final value
  !$acc atomic capture
  i = j
  j = i
  !$acc end atomic
  !ERROR: The assignments in this atomic capture construct do not update a variable and capture either its initial or final value
  !$acc atomic capture
  i = k
  j = k
  !$acc end atomic
end
