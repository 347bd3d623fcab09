! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=60
! The bodies of ATOMIC, with and without CAPTURE and COMPARE.
subroutine test(x, v, e, d, flag, p, q, t, a)
  integer :: x, v, e, d, a(2)
  integer, pointer :: p, q
  integer, target :: t
  logical :: flag
  integer, allocatable :: held
  class(*), pointer :: any
  character(:), pointer :: text
  character(2) :: c
  type plain
  end type
  type(plain) :: object
  integer, external :: f
  !$omp atomic read
  v = x
  !ERROR: ATOMIC READ cannot have COMPARE or CAPTURE clauses
  !$omp atomic read compare
  v = x
  !ERROR: ATOMIC WRITE cannot have COMPARE or CAPTURE clauses
  !$omp atomic write capture
  x = v
  !ERROR: ATOMIC READ operation should be an assignment
  !$omp atomic read
  call s
  !ERROR: ATOMIC WRITE operation should be an assignment
  !$omp atomic write
  call s
  !ERROR: ATOMIC UPDATE operation should be an assignment
  !$omp atomic update
  call s
  !ERROR: ATOMIC READ operation should have a single statement
  !$omp atomic read
  v = x
  v = x
  !$omp end atomic
  !ERROR: ATOMIC WRITE operation should have a single statement
  !$omp atomic write
  x = v
  x = v
  !$omp end atomic
  !ERROR: ATOMIC UPDATE operation should have a single statement
  !$omp atomic update
  x = x + 1
  x = x + 1
  !$omp end atomic
  !$omp atomic read
  !ERROR: Atomic expression x+1_4 should be a variable
  v = x + 1
  !$omp atomic read
  !WARNING: Within atomic operation a and a access the same storage
  !ERROR: Atomic variable a should be a scalar
  a = a
  !$omp atomic write
  !ERROR: Atomic variable held cannot be ALLOCATABLE
  held = 1
  !$omp atomic write
  !ERROR: Atomic variable any cannot be a pointer to a polymorphic type
  any => t
  !$omp atomic write
  !ERROR: Atomic variable object should have an intrinsic type
  object = plain()
  !$omp atomic write
  !ERROR: Atomic variable c cannot have CHARACTER type
  c = 'a'
  !$omp atomic write
  !ERROR: Atomic variable c(1_8:1_8) cannot have CHARACTER type
  c(1:1) = 'a'
  !$omp atomic write
  !WARNING: Within atomic operation x and x+1_4 access the same storage
  x = x + 1
  !$omp atomic
  !ERROR: A call to this function is not a valid ATOMIC UPDATE operation
  x = f(x)
  !$omp atomic
  !ERROR: This intrinsic function is not a valid ATOMIC UPDATE operation
  x = mod(x, 2)
  !$omp atomic
  x = int(x, 8)
  !$omp atomic
  !ERROR: The atomic variable x should appear as an argument of the top-level + operator
  x = v + 1
  !$omp atomic
  !ERROR: This is not a valid ATOMIC UPDATE operation
  x = 1
  !$omp atomic
  x = x
  !$omp atomic
  !ERROR: The atomic variable x should appear as an argument in the update operation
  x = v
  !$omp atomic
  !ERROR: The atomic variable x should be exactly one of the arguments of the top-level + operator
  x = x + x
  !$omp atomic
  !ERROR: The ** operator is not a valid ATOMIC UPDATE operation
  x = x ** 2
  !$omp atomic
  !ERROR: The atomic variable x cannot be a proper subexpression of an argument (here: (x+1_4)) in the update operation
  !ERROR: The atomic variable x should appear as an argument of the top-level * operator
  x = (x + 1) * 2
  !$omp atomic
  !ERROR: This is not a valid ATOMIC UPDATE operation
  x = -x
  !$omp atomic
  !ERROR: This is not a valid ATOMIC UPDATE operation
  flag = .not. flag
  !$omp atomic
  !ERROR: The atomic variable p should appear as an argument in the update operation
  p => q
  !ERROR: ATOMIC UPDATE operation with CAPTURE should contain two statements
  !$omp atomic capture
  v = x
  !$omp end atomic
  !ERROR: ATOMIC UPDATE operation with CAPTURE should contain two assignments
  !$omp atomic capture
  v = x
  call s
  !$omp end atomic
  !$omp atomic capture
  !WARNING: In ATOMIC UPDATE operation with CAPTURE either statement could be the update and the capture, assuming the first one is the capture statement
  v = x
  x = v
  !$omp end atomic
  !ERROR: In ATOMIC UPDATE operation with CAPTURE neither statement could be the capture
  !$omp atomic capture
  x = x + 1
  v = v + 1
  !$omp end atomic
  !ERROR: In ATOMIC UPDATE operation with CAPTURE neither statement could be the update or the capture
  !$omp atomic capture
  v = x
  e = d
  !$omp end atomic
  !ERROR: In ATOMIC UPDATE operation with CAPTURE neither statement could be the update or the capture
  !$omp atomic capture
  v = 1
  e = 2
  !$omp end atomic
  !$omp atomic capture
  !ERROR: In ATOMIC UPDATE operation with CAPTURE the right-hand side of the capture assignment should read d
  v = x
  d = d + 1
  !$omp end atomic
  !$omp atomic capture
  !ERROR: The update and capture assignments should both be pointer-assignments or both be non-pointer-assignments
  q => p
  p = p + 1
  !$omp end atomic
  !$omp atomic compare
  if (x == e) x = d
  !ERROR: In ATOMIC UPDATE COMPARE the update statement should be a conditional statement
  !$omp atomic compare
  x = d
  !$omp atomic compare
  !ERROR: An argument of the == operator should be the target of the assignment
  if (v == e) x = d
  !$omp atomic compare
  !ERROR: The /= operator is not a valid condition for ATOMIC operation
  if (x /= e) x = d
  !$omp atomic compare
  if (x < e) x = d
  !ERROR: The assignment cannot be a pointer-assignment except when the condition is ASSOCIATED
  !$omp atomic compare
  !ERROR: An argument of the == operator should be the target of the assignment
  if (x == e) p => t
  !ERROR: The assignment should be a pointer-assignment when the condition is ASSOCIATED
  !$omp atomic compare
  if (associated(p, t)) p = 1
  !$omp atomic compare
  !ERROR: The pointer argument to ASSOCIATED must be same as the target of the assignment
  if (associated(q, t)) p => t
  !$omp atomic compare
  if (x == e) then
    x = d
  else
    !ERROR: In ATOMIC UPDATE COMPARE the update statement should not have an ELSE branch
    v = x
  end if
  !$omp atomic compare
  flag = x == e
  if (flag) x = d
  !$omp end atomic
  !$omp atomic compare
  flag = x == e
  !ERROR: In ATOMIC UPDATE COMPARE the conditional statement must use flag as the condition
  if (x == e) x = d
  !$omp end atomic
  !$omp atomic compare
  !ERROR: In ATOMIC UPDATE COMPARE with two statements the first statement should compute the condition
  call s
  if (flag) x = d
  !$omp end atomic
  !ERROR: In ATOMIC UPDATE COMPARE the update statement should be a conditional statement
  !$omp atomic compare
  flag = x == e
  x = d
  !$omp end atomic
  !ERROR: ATOMIC UPDATE COMPARE operation should contain one or two statements
  !$omp atomic compare
  call s
  call s
  call s
  !$omp end atomic
  !$omp atomic compare capture
  v = x
  if (x == e) x = d
  !$omp end atomic
  !ERROR: ATOMIC UPDATE COMPARE CAPTURE operation should contain one or two statements
  !$omp atomic compare capture
  call s
  call s
  call s
  !$omp end atomic
  !$omp atomic compare capture
  v = x
  !ERROR: In ATOMIC UPDATE COMPARE CAPTURE the update statement should be an assignment
  if (x == e) call s
  !$omp end atomic
  v = x
  x = d
  !ERROR: Misplaced OpenMP end-directive
  !$omp end atomic
  !$omp atomic compare capture
  if (x == e) then
    x = d
  else
    !ERROR: In ATOMIC UPDATE COMPARE CAPTURE the capture statement should be an assignment
    call s
  end if
  !$omp end atomic
  !$omp atomic compare capture
  if (x == e) then
    !ERROR: In ATOMIC UPDATE COMPARE CAPTURE the update statement should be an assignment
    call s
  else
    v = x
  end if
  !$omp end atomic
  !ERROR: Invalid body of ATOMIC UPDATE COMPARE CAPTURE operation
  !$omp atomic compare capture
  x = d
  !$omp end atomic
  !ERROR: At most one clause from the 'atomic' group is allowed on ATOMIC construct
  !ERROR: Synchronization hint must be non-negative
  !ERROR: At most one clause from the 'memory-order' group is allowed on ATOMIC construct
  !$omp atomic read write hint(-1) seq_cst relaxed
  v = x
  !ERROR: Synchronization hint must be a constant integer value
  !ERROR: Must be a constant value
  !$omp atomic hint(v) fail(acq_rel)
  x = x + 1
end

subroutine arguments(x, v, flag)
  integer :: x, v
  integer, external :: f
  logical :: flag
  !$omp atomic
  !WARNING: Within atomic operation x and f(x) access the same storage
  x = f(x) + x
  !$omp atomic
  !ERROR: The atomic variable x should appear as an argument of the top-level + operator
  x = abs(x) / v + 1
  !$omp atomic compare
  !WARNING: Within atomic operation x and f(x) access the same storage
  if (x == v) x = f(x)
  !$omp atomic compare
  flag = x >= v
  !ERROR: The >= operator is not a valid condition for ATOMIC operation
  if (flag) x = 1
  !$omp end atomic
  !$omp atomic capture
  x = x
  !ERROR: In ATOMIC UPDATE operation with CAPTURE the right-hand side of the capture assignment should read x
  v = n
  !$omp end atomic
end
