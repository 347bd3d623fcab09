! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! The selectors of ASSOCIATE, SELECT TYPE, SELECT RANK and CHANGE TEAM, and image control.
subroutine test(ranked, any, any_rank)
  use iso_fortran_env
  real :: ranked(..), v(3)
  class(*) :: any, any_rank(..)
  class(*), allocatable :: far[:], list(:)
  real, save :: co[*], other[*]
  integer, save :: status[*]
  type(team_type) :: team
  type(event_type), save :: event[*]
  !ERROR: Variable 'note' with NOTIFY_TYPE must be a coarray
  type(notify_type) :: note
  character(9) :: text
  procedure(), pointer :: proc
  !ERROR: The associate name 'a' is already used in this associate statement
  associate(a => v, a => co)
  end associate
  associate(a => v([1, 2]), b => v + 1, c => v(1))
    !ERROR: Left-hand side of assignment is not definable
    !BECAUSE: Construct association 'a' has a vector subscript
    a = 1
    !ERROR: Left-hand side of assignment is not definable
    !BECAUSE: 'b' is construct associated with an expression
    b = 1
    c = 1
    !ERROR: Input variable 'a' is not definable
    !BECAUSE: Construct association 'a' has a vector subscript
    read *, a
    !ERROR: Cannot call function 'c' like a subroutine
    call c
    !ERROR: Entity in ALLOCATE statement must have the ALLOCATABLE or POINTER attribute
    allocate(c)
  end associate
  !ERROR: Selector 'v' in SELECT TYPE statement must be polymorphic
  select type (v)
  end select
  !ERROR: Selector 'v + 1' in SELECT TYPE statement must be polymorphic
  select type (a => v + 1)
  end select
  !ERROR: Selector is not a named variable: 'associate-name =>' is required
  select type (list(1))
  end select
  !ERROR: Selector must not be a coindexed object
  select type (a => far[2])
  end select
  !ERROR: Assumed-rank variable may only be used as actual argument
  select type (any_rank)
  end select
  select type (a => list([1, 2]))
  type is (real)
    !ERROR: Left-hand side of assignment is not definable
    !BECAUSE: Construct association 'a' has a vector subscript
    a = 1
  end select
  !ERROR: Selector 'unheard' in SELECT TYPE statement must be polymorphic
  select type (unheard)
  end select
  !ERROR: Selector 'v' is not an assumed-rank array variable
  select rank (v)
  end select
  !ERROR: Selector 'v(1)' is not an assumed-rank array variable
  select rank (v(1))
  end select
  select rank (ranked)
  !ERROR: Must be a constant value
  rank (n)
  !ERROR: Must have INTEGER type, but is REAL(4)
  rank (1.)
  !ERROR: The value of the selector must be between zero and 15
  rank (-1)
  !ERROR: The value of the selector must be between zero and 15
  rank (16)
  rank (*)
    !ERROR: Whole assumed-size array 'ranked' may not appear here without subscripts
    print *, ranked
  rank default
    print *, ranked
  end select
  select case (n)
  !ERROR: Must be a constant value
  !ERROR: Must be a scalar value, but is a rank-1 array
  !ERROR: Must be a constant value
  case (m, [1], 1:m)
  end select
  !ERROR: Selector in coarray association must name a coarray
  !ERROR: Selector in coarray association must name a coarray
  !ERROR: Selector in coarray association must name a coarray
  change team (team, a[*] => v, b[*] => co[1], c[*] => co + 1, co[*] => other)
  !ERROR: The stat-variable in a sync-stat-list may not be repeated
  end team (stat=n, stat=n)
  !ERROR: Team value must be of type TEAM_TYPE from module ISO_FORTRAN_ENV
  change team (n)
  end team
  !ERROR: Team must be a variable in this context
  form team (1, get_team())
  !ERROR: Team value must be of type TEAM_TYPE from module ISO_FORTRAN_ENV
  form team (1, n)
  form team (1, team, new_index=1, new_index=2)
  !ERROR: The errmsg-variable in a sync-stat-list may not be repeated
  sync all (errmsg=text, errmsg=text)
  !ERROR: The stat-variable or errmsg-variable in a sync-stat-list may not be a coindexed object
  sync all (stat=status[2])
  !ERROR: A errmsg-variable in a event-wait-spec-list may not be repeated
  event wait (event, errmsg=text, errmsg=text)
  !ERROR: Until-spec in a event-wait-spec-list may not be repeated
  !ERROR: A stat-variable in a event-wait-spec-list may not be repeated
  event wait (event, until_count=1, until_count=2, stat=n, stat=n)
  !ERROR: The notify-variable must be a coarray
  notify wait (note)
  !ERROR: The notify-variable must be of type NOTIFY_TYPE from module ISO_FORTRAN_ENV
  notify wait (event)
  !ERROR: Image selector STAT variable must not be a coindexed object
  co[2, stat=status[2]] = 1
end
program main
  !PORTABILITY: RETURN should not appear in a main program [-Wprogram-return]
  return
end
