! RUN: %python %S/test_errors.py %s %flang_fc1
! Image control: synchronization, events, locks, teams and CRITICAL.
subroutine control(fixed)
  use iso_fortran_env
  type(lock_type), intent(in) :: fixed[*]
  type(event_type), save :: ready[*]
  type(notify_type), save :: arrived[*]
  type(lock_type), save :: guard[*]
  type(team_type) :: team
  integer, save :: status[*], other[*]
  real, allocatable :: shared[:]
  character(80) :: message
  logical :: got

  sync all (stat=status, errmsg=message)
  !ERROR: The stat-variable in a sync-stat-list may not be repeated
  sync all (stat=status, stat=other)
  !ERROR: The stat-variable or errmsg-variable in a sync-stat-list may not be a coindexed object
  sync memory (stat=status[1])
  sync images ([1, 2])
  !ERROR: Image number 0 in the image-set is not valid
  sync images (0)
  !ERROR: An image-set that is an int-expr must be a scalar or a rank-one array
  sync images (reshape([1], [1, 1]))
  sync team (team)
  !ERROR: Team value must be of type TEAM_TYPE from module ISO_FORTRAN_ENV
  sync team (status)
  form team (1, team)
  !ERROR: Team value must be of type TEAM_TYPE from module ISO_FORTRAN_ENV
  form team (1, status)
  event post (ready[2])
  !ERROR: The event-variable must be of type EVENT_TYPE from module ISO_FORTRAN_ENV
  event post (guard)
  event wait (ready, until_count=2)
  !ERROR: A event-variable in a EVENT WAIT statement may not be a coindexed object
  event wait (ready[2])
  !ERROR: Until-spec in a event-wait-spec-list may not be repeated
  !ERROR: A stat-variable in a event-wait-spec-list may not be repeated
  event wait (ready, until_count=2, until_count=3, stat=status, stat=other)
  notify wait (arrived)
  !ERROR: A notify-variable in a NOTIFY WAIT statement may not be a coindexed object
  notify wait (arrived[1])
  !ERROR: The notify-variable must be of type NOTIFY_TYPE from module ISO_FORTRAN_ENV
  notify wait (ready)
  lock (guard[1], acquired_lock=got)
  !ERROR: Multiple ACQUIRED_LOCK specifiers
  lock (guard, acquired_lock=got, acquired_lock=got)
  !ERROR: Lock variable must have type LOCK_TYPE from ISO_FORTRAN_ENV
  unlock (ready)
  !ERROR: Lock variable is not definable
  !BECAUSE: 'fixed' is an INTENT(IN) dummy argument
  unlock (fixed)
  !ERROR: Selector 'status' was already used as a selector or coarray in this statement
  change team (team, a[*] => status, b[*] => status)
    !ERROR: RETURN statement is not allowed in a CHANGE TEAM construct
    return
  end team
  !ERROR: Team value must be of type TEAM_TYPE from module ISO_FORTRAN_ENV
  change team (status)
  !ERROR: The stat-variable in a sync-stat-list may not be repeated
  end team (stat=status, stat=other)
  do
    critical
      status = status + 1
      !ERROR: An image control statement is not allowed in a CRITICAL construct
      sync all
      !ERROR: An image control statement is not allowed in a CRITICAL construct
      allocate(shared[*])
      !ERROR: Control flow escapes from CRITICAL
      if (got) go to 1
      if (got) go to 2
      !ERROR: EXIT must not leave a CRITICAL statement
      if (got) exit
      !ERROR: RETURN statement is not allowed in a CRITICAL construct
      if (got) return
2   end critical
  end do
1 continue
end

pure subroutine quiet
  !ERROR: An image control statement may not appear in a pure subprogram
  sync all
  !ERROR: An image control statement may not appear in a pure subprogram
  critical
  end critical
  error stop
  !ERROR: An image control statement may not appear in a pure subprogram
  stop
end
