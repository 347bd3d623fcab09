! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! What each operator accepts.
module m
  type t
  end type
  interface operator(.twice.)
    module procedure twice
  end interface
contains
  integer function twice(n)
    intent(in) :: n
    twice = 2 * n
  end
  subroutine s
  end
  subroutine test(ranked, sized)
    real :: ranked(..), sized(*), v(2), w(3), grid(2, 2)
    complex :: z
    logical :: l, ls(2), lss(2, 2)
    character :: c, cs(2), css(2, 2)
    character(kind=4) :: wide
    type(t) :: object, objects(2)
    class(*), allocatable :: any
    real, pointer :: p
    procedure(s), pointer :: sp
    !ERROR: Operand of unary - must be numeric; have untyped
    print *, -z'1'
    !ERROR: Output item must not be a BOZ literal constant
    print *, +z'1'
    !ERROR: Operand of unary - must be numeric; have CHARACTER(KIND=1)
    !ERROR: Operand of unary + must be numeric; have LOGICAL(4)
    print *, -c, +l
    !ERROR: A NULL() pointer is not allowed as an operand here
    print *, -null()
    !ERROR: A NULL() pointer is not allowed as an operand here
    print *, -null(p)
    !ERROR: Operand of unary - must be numeric; have TYPE(t)
    print *, -object
    !ERROR: Subroutine name is not allowed here
    print *, -s
    !ERROR: Subroutine name is not allowed here
    print *, -sp
    !ERROR: Function call must have argument list
    print *, -twice
    !ERROR: Operand of .NOT. must be LOGICAL; have INTEGER(4)
    !ERROR: Operand of .NOT. must be LOGICAL; have untyped
    !ERROR: A NULL() pointer is not allowed as an operand here
    print *, .not. 1, .not. z'1', .not. null()
    !ERROR: Operands of + must be numeric; have untyped and untyped
    print *, z'1' + z'2'
    !ERROR: Operands of + must be numeric; have COMPLEX(4) and untyped
    print *, z'1' + 1, 1. * z'1', z + z'1'
    print *, z'1' == z'1'
    !ERROR: Operands of .EQ. must have comparable types; have CHARACTER(KIND=1) and INTEGER(4)
    !ERROR: Operands of .AND. must be LOGICAL; have LOGICAL(4) and untyped
    print *, z'1' == 1, c == z'1', l .and. z'1'
    !ERROR: Operands of // must be CHARACTER with the same kind; have CHARACTER(KIND=1) and CHARACTER(KIND=4)
    print *, c // wide
    !ERROR: CHARACTER operands do not have same KIND
    print *, c == wide
    !ERROR: Operands of // must be CHARACTER with the same kind; have CHARACTER(KIND=1) and INTEGER(4)
    print *, c // 1
    !ERROR: Operands of .LT. must have comparable types; have COMPLEX(4) and COMPLEX(4)
    print *, z < z
    !ERROR: Operands of .GE. must have comparable types; have COMPLEX(4) and REAL(4)
    print *, z == 1, z >= 1.
    !ERROR: LOGICAL operands must be compared using .EQV. or .NEQV.
    print *, l == l
    !ERROR: Operands of .NE. must have comparable types; have LOGICAL(4) and INTEGER(4)
    print *, l /= 1
    !ERROR: Operands of .EQV. must be LOGICAL; have INTEGER(4) and INTEGER(4)
    print *, 1 .eqv. 1
    !ERROR: Operands of + are not conformable; have rank 1 and rank 2
    print *, v + grid
    !ERROR: Dimension 1 of left operand has extent 2, but right operand has extent 3
    print *, v + w
    !ERROR: Operands of .LT. are not conformable; have rank 1 and rank 2
    print *, v < grid
    !ERROR: Operands of .OR. are not conformable; have rank 1 and rank 2
    print *, ls .or. lss
    !ERROR: Operands of // are not conformable; have rank 1 and rank 2
    print *, cs // css
    !ERROR: Operands of + must be numeric; have TYPE(t) and TYPE(t)
    print *, object + objects
    !ERROR: Operands of .EQ. must have comparable types; have TYPE(t) and TYPE(t)
    print *, objects == objects
    !ERROR: Operands of + must be numeric; have CLASS(*) and INTEGER(4)
    print *, any + 1
    !ERROR: A NULL() pointer is not allowed as an operand here
    print *, null() + 1
    !ERROR: A NULL() pointer is not allowed as a relational operand
    print *, null(p) == null(p)
    !ERROR: An assumed-rank dummy argument is not allowed as an operand here
    print *, ranked + 1
    !ERROR: An assumed-rank dummy argument is not allowed as an operand here
    print *, -ranked
    !ERROR: An assumed-rank dummy argument may not be parenthesized
    print *, (ranked)
    !ERROR: Whole assumed-size array 'sized' may not appear here without subscripts
    print *, sized + 1
    !ERROR: Whole assumed-size array 'sized' may not appear here without subscripts
    print *, (sized)
    !ERROR: NULL() may not be parenthesized
    !ERROR: Output item must not be a procedure
    print *, (null())
    !ERROR: Subroutine name is not allowed here
    print *, s + 1
    !ERROR: Output item must not be a procedure
    print *, (s)
    !ERROR: Operands of + must be numeric; have INTEGER(4) and CHARACTER(KIND=1)
    !ERROR: Operands of .EQ. must have comparable types; have CHARACTER(KIND=1) and INTEGER(4)
    !PORTABILITY: deprecated usage
    !ERROR: Operands of + must be numeric; have CHARACTER(KIND=1) and INTEGER(4)
    print *, 1 + 'a', 'abcd' == 1, 4habcd + 1
    print *, .twice. 1
    !ERROR: No intrinsic or user-defined .TWICE. matches operand type REAL(4)
    print *, .twice. 1.
    !ERROR: No intrinsic or user-defined .TWICE. matches rank 1 array of INTEGER(4)
    print *, .twice. [1]
    !ERROR: No intrinsic or user-defined .TWICE. matches operand types INTEGER(4) and INTEGER(4)
    print *, 1 .twice. 2
    !ERROR: No operator .THRICE. defined for INTEGER(4)
    print *, .thrice. 1
    !ERROR: No operator .THRICE. defined for INTEGER(4) and REAL(4)
    print *, 1 .thrice. v
    !ERROR: No intrinsic or user-defined .TWICE. matches operand type untyped
    print *, .twice. null()
    print *, .twice. z'1'
    !ERROR: No intrinsic or user-defined ASSIGNMENT(=) matches rank 1 array of REAL(4) and rank 2 array of REAL(4)
    v = grid
    !ERROR: No intrinsic or user-defined ASSIGNMENT(=) matches scalar REAL(4) and rank 1 array of REAL(4)
    x = v
    !ERROR: Dimension 1 of left-hand side has extent 2, but right-hand side has extent 3
    v = w
    !ERROR: No intrinsic or user-defined ASSIGNMENT(=) matches scalar TYPE(t) and rank 1 array of TYPE(t)
    object = objects
    !ERROR: No intrinsic or user-defined ASSIGNMENT(=) matches rank 1 array of TYPE(t) and scalar INTEGER(4)
    objects = 1
    !ERROR: No intrinsic or user-defined ASSIGNMENT(=) matches scalar TYPE(t) and rank 1 array of REAL(4)
    object = v
    !ERROR: No intrinsic or user-defined ASSIGNMENT(=) matches operand types LOGICAL(4) and CHARACTER(KIND=1)
    l = c
    c = wide
    !ERROR: Right-hand side of this assignment may not be BOZ
    c = z'1'
    !ERROR: Right-hand side of this assignment may not be BOZ
    object = z'1'
    !ERROR: Right-hand side of this assignment may not be BOZ
    z = z'1'
    !ERROR: Right-hand side of this assignment may not be BOZ
    l = z'1'
    !ERROR: Right-hand side of this assignment may not be BOZ
    any = z'1'
    !ERROR: A NULL() pointer is not allowed in a non-pointer intrinsic assignment statement
    x = null()
    !ERROR: Subroutine name is not allowed here
    x = s
    !ERROR: Function call must have argument list
    x = twice
    !ERROR: No intrinsic or user-defined ASSIGNMENT(=) matches scalar REAL(4) and rank 1 array of REAL(4)
    !ERROR: An assumed-rank dummy argument is not allowed in an assignment statement
    x = ranked
    !ERROR: An assumed-rank dummy argument is not allowed in an assignment statement
    ranked = 1
    !ERROR: Whole assumed-size array 'sized' may not appear here without subscripts
    sized = 1
    !ERROR: Whole assumed-size array 'sized' may not appear here without subscripts
    v = sized
  end
end
