! RUN: %python %S/test_errors.py %s %flang_fc1
! Operands, subscripts and intrinsic assignment.
subroutine compute(text)
  character(8) :: text
  integer :: row(3), grid(3, 3)
  logical :: flag
  complex :: z
  row = grid(:, 1) * 2 + row(3:1:-1)
  flag = text(2:3) < 'mm' .and. z%re > 0 .and. z /= 1
  row = [(i * i, i = 1, 3)]
  !ERROR: Operands of + are not conformable; have rank 1 and rank 2
  row = row + grid
  !ERROR: Dimension 1 of left operand has extent 2, but right operand has extent 3
  row = row(1:2) + row
  !ERROR: Dimension 1 of left-hand side has extent 3, but right-hand side has extent 2
  row = [1, 2]
  !ERROR: Dimension 1 of left-hand side has extent 3, but right-hand side has extent 2
  !ERROR: Values in array constructor must have the same declared type when no explicit type appears
  row = [1, 2., 3]
  !ERROR: LOGICAL operands must be compared using .EQV. or .NEQV.
  flag = flag == .true.
  !ERROR: Operands of .LT. must have comparable types; have COMPLEX(4) and INTEGER(4)
  flag = z < 1
  !ERROR: Operands of // must be CHARACTER with the same kind; have CHARACTER(KIND=1) and INTEGER(4)
  text = text // 1
  !ERROR: Substring must begin at 1 or later, not 0
  text = text(0:2)
  !ERROR: Reference to rank-2 object 'grid' has 1 subscripts
  i = grid(1)
  !ERROR: subscript 4 is greater than upper bound 3 for dimension 1 of array
  i = row(4)
  !ERROR: Must have INTEGER type, but is REAL(4)
  i = row(1.5)
  !ERROR: Operand of unary - must be numeric; have LOGICAL(4)
  i = -flag
  !ERROR: No intrinsic or user-defined ASSIGNMENT(=) matches operand types INTEGER(4) and CHARACTER(KIND=1)
  i = text
  !ERROR: Integer literal is too large for INTEGER(KIND=1)
  i = 300_1
end
