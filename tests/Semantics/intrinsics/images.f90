! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Atomic subroutines, collectives, events and coarray inquiries.
subroutine test(maybe)
  use iso_fortran_env
  integer(atomic_int_kind), save :: atom[*], atoms(2)[*]
  logical(atomic_logical_kind), save :: flag[*]
  integer(atomic_int_kind) :: old
  integer, save :: narrow[*], far[2, *]
  logical(1), save :: small[*]
  character(9), save :: text[*]
  type(event_type), save :: event[*], events(2)[*]
  type(team_type) :: team
  integer(1) :: tiny
  integer, optional :: maybe
  real, allocatable, save :: one[:], two[:, :], plain
  call atomic_add(atom[2], 1, stat=n)
  !ERROR: 'atom=' argument must be a scalar coarray or coindexed object for intrinsic 'atomic_add'
  call atomic_add(old, 1)
  !ERROR: 'atom=' argument must be a scalar coarray or coindexed object for intrinsic 'atomic_add'
  call atomic_add(atoms, 1)
  !ERROR: Actual argument for 'atom=' must have kind=atomic_int_kind, but is 'INTEGER(4)'
  call atomic_add(narrow, 1)
  !ERROR: 'stat' argument to 'atomic_add' may not be a coindexed object
  call atomic_add(atom, 1, narrow[2])
  !ERROR: Actual argument associated with INTENT(OUT) dummy argument 'stat=' is not definable
  !BECAUSE: '1_4' is not a variable or pointer
  call atomic_add(atom, 1, 1)
  call atomic_add(atom, 1, tiny)
  !ERROR: 'value=' argument to 'atomic_define' must have same type as 'atom=', but is 'LOGICAL(4)'
  call atomic_define(atom, .true.)
  !ERROR: 'value=' argument to 'atomic_define' must have same type as 'atom=', but is 'INTEGER(4)'
  call atomic_define(flag, 1)
  !ERROR: Actual argument for 'atom=' must have kind=atomic_logical_kind, but is 'LOGICAL(1)'
  call atomic_define(small, .true.)
  !ERROR: Actual argument for 'value=' has bad type 'REAL(4)'
  call atomic_ref(x, atom)
  !ERROR: Actual argument associated with INTENT(OUT) dummy argument 'value=' is not definable
  !BECAUSE: '1_4' is not a variable or pointer
  call atomic_ref(1, atom)
  !ERROR: 'value=' argument to 'atomic_ref' must have same type as 'atom=', but is 'INTEGER(4)'
  call atomic_ref(n, flag)
  !ERROR: Actual argument for 'old=' must have kind=atomic_int_kind, but is 'INTEGER(4)'
  call atomic_fetch_or(atom, 1, n)
  call atomic_fetch_xor(atom, 1, old)
  !ERROR: Actual argument for 'old=' must have same type and kind as 'atom=', but is 'INTEGER(4)'
  call atomic_cas(atom, n, old, 1)
  !ERROR: Actual argument for 'compare=' must have same type and kind as 'atom=', but is 'INTEGER(4)'
  call atomic_cas(atom, old, 1, 1)
  !ERROR: Actual argument for 'new=' must have same type and kind as 'atom=', but is 'LOGICAL(4)'
  call atomic_cas(atom, old, old, .true.)
  !ERROR: Actual argument for 'old=' must have same type and kind as 'atom=', but is 'INTEGER(8)'
  call atomic_cas(flag, old, old, old)
  !ERROR: 'a' argument to 'co_sum' may not be a coindexed object
  call co_sum(narrow[2])
  !ERROR: 'stat' argument to 'co_sum' may not be a coindexed object
  call co_sum(n, stat=narrow[2])
  !ERROR: 'errmsg' argument to 'co_max' may not be a coindexed object
  call co_max(n, errmsg=text[2])
  !ERROR: Actual argument for 'a=' has bad type 'LOGICAL(8)'
  call co_min(flag)
  !ERROR: missing mandatory 'source_image=' argument
  call co_broadcast(n)
  !ERROR: Actual argument associated with INTENT(IN OUT) dummy argument 'a=' is not definable
  !BECAUSE: '1_4' is not a variable or pointer
  call co_broadcast(1, 1)
  !ERROR: 'source_image=' argument has unacceptable rank 1
  call co_broadcast(n, [1])
  call event_query(event, n)
  !ERROR: EVENT= argument to EVENT_QUERY must not be coindexed
  call event_query(event[2], n)
  !ERROR: 'event=' argument has unacceptable rank 1
  call event_query(events, n)
  !ERROR: COUNT= argument to EVENT_QUERY must be an integer with kind >= 4
  call event_query(event, tiny)
  !ERROR: STAT= argument to EVENT_QUERY must be an integer with kind >= 2 when present
  call event_query(event, n, tiny)
  !ERROR: 'stat' argument to 'event_query' may not be a coindexed object
  call event_query(event, n, narrow[1])
  !ERROR: Actual argument for 'event=' has bad type 'INTEGER(4)'
  call event_query(n, n)
  !ERROR: The size of 'SUB=' (1) for intrinsic 'image_index' must be equal to the corank of 'COARRAY=' (2)
  print *, image_index(far, [1, 2]), image_index(far, [1])
  !ERROR: 'coarray=' argument must have corank > 0 for intrinsic 'image_index'
  print *, image_index(n, [1])
  print *, image_index(far, [1, 2], team), image_index(far, [1, 2], team_number=1)
  !ERROR: 'coarray=' argument must have corank > 0 for intrinsic 'lcobound'
  print *, lcobound(n)
  !ERROR: DIM=3 dimension is out of range for corank-2 coarray
  print *, lcobound(far, 3)
  !ERROR: DIM=0 dimension must be positive
  print *, ucobound(far, 0)
  print *, this_image(far, 3)
  !ERROR: 'coarray=' argument must have corank > 0 for intrinsic 'this_image'
  print *, this_image(n)
  !ERROR: 'coarray=' argument must have corank > 0 for intrinsic 'this_image'
  print *, this_image(far[1, 1])
  !ERROR: 'coarray=' argument must have corank > 0 for intrinsic 'coshape'
  print *, coshape(far), coshape(n)
  !ERROR: 'image=' argument for intrinsic 'image_status' must be a positive value, but is 0
  print *, image_status(0)
  !ERROR: 'image=' argument for intrinsic 'image_status' must be a positive value, but is -1
  print *, image_status(-1, team)
  !ERROR: 'image=' argument for intrinsic 'image_status' must contain all positive values
  print *, image_status([1, -2])
  !ERROR: too many actual arguments for intrinsic 'num_images'
  print *, num_images(team, 1)
  !ERROR: 'kind=' argument must be a constant scalar integer whose value is a supported kind for the intrinsic result type
  !ERROR: Actual argument for 'team=' has bad type 'INTEGER(4)'
  print *, failed_images(kind=3), stopped_images(n)
  !ERROR: Actual argument for 'team=' has bad type 'INTEGER(4)'
  print *, team_number(n)
  !ERROR: Actual argument for 'level=' has bad type 'REAL(4)'
  team = get_team(1.)
  !ERROR: FROM= argument to MOVE_ALLOC has corank 1, but TO= argument has corank 2
  call move_alloc(one, two)
  !ERROR: FROM= argument to MOVE_ALLOC has corank 1, but TO= argument has corank 0
  call move_alloc(one, plain)
  !ERROR: 'from' argument to 'move_alloc' may not be a coindexed object
  !ERROR: FROM= argument to MOVE_ALLOC has corank 0, but TO= argument has corank 1
  !ERROR: Argument #1 to MOVE_ALLOC must be allocatable
  call move_alloc(one[1], one)
  !ERROR: 'stat' argument to 'move_alloc' may not be a coindexed object
  !ERROR: 'errmsg' argument to 'move_alloc' may not be a coindexed object
  call move_alloc(one, one, narrow[1], text[1])
end
