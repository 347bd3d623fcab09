! RUN: %python %S/test_errors.py %s %flang_fc1
! DO, DO CONCURRENT, FORALL, CYCLE and EXIT.
module helpers
  type :: noisy
  contains
    final :: announce
  end type
contains
  subroutine announce(x)
    type(noisy) :: x
  end
  subroutine set(n)
    integer, intent(out) :: n
    n = 0
  end
  subroutine bump(n)
    integer, intent(inout) :: n
  end
  integer function next()
    next = 1
  end
end

subroutine counted(limit, letter)
  use helpers
  integer, intent(in) :: limit
  character :: letter
  outer: do i = 1, limit
    do j = i, 1, -1
      if (j == 2) cycle outer
      if (j == 3) exit
    end do
    !ERROR: Cannot redefine DO variable 'i'
    i = 2
    !ERROR: Cannot redefine DO variable 'i'
    call set(i)
    !WARNING: Possible redefinition of DO variable 'i' [-Windex-var-redefinition]
    call bump(i)
    !ERROR: Cannot redefine DO variable 'i'
    call system_clock(i)
    !ERROR: Cannot redefine DO variable 'i'
    read *, i
    !ERROR: Cannot redefine DO variable 'i'
    print *, (j, i = 1, 2)
    !ERROR: Cannot redefine DO variable 'i'
    open(newunit=i, file='f')
    !ERROR: Cannot redefine DO variable 'i'
    do i = 1, 2
    end do
  end do outer
  !ERROR: 'limit' may not be used as a DO variable
  !BECAUSE: 'limit' is an INTENT(IN) dummy argument
  do limit = 1, 2
  end do
  !ERROR: DO controls should be INTEGER
  do letter = 1, 2
  end do
  !WARNING: DO step expression should not be zero [-Wzero-do-step]
  do i = 1, 2, 0
  end do
  scope: block
    exit scope
    !ERROR: No matching DO construct for CYCLE statement
    cycle scope
  end block scope
  !ERROR: No matching construct for EXIT statement
  exit
end

subroutine concurrent(a, n, done)
  use helpers
  real :: a(10), total
  logical :: done
  class(*), allocatable :: anything
  type(noisy) :: loud
  do concurrent (i = 1:n, a(i) > 0) local(t) reduce(+:total)
    t = sqrt(a(i))
    total = total + t
    if (t > 1) cycle
  end do
  !ERROR: DO CONCURRENT limit expression may not reference index variable 'i'
  do concurrent (i = 1:n, j = 1:i)
  end do
  !ERROR: DO CONCURRENT step expression may not be zero
  !ERROR: DO CONCURRENT mask expression may not reference impure procedure 'next'
  do concurrent (i = 1:n:0, next() > 0)
  end do
  !WARNING: Impure procedure 'next' should not be referenced in a DO CONCURRENT header
  do concurrent (i = 1:next())
    !ERROR: Impure procedure 'next' may not be referenced in a DO CONCURRENT
    do concurrent (j = 1:next())
    end do
    !ERROR: Impure procedure 'next' may not be referenced in a DO CONCURRENT
    forall (j = 1:next()) a(j) = 0
  end do
  !ERROR: DO CONCURRENT expression references variable 'n' in LOCAL locality-spec
  do concurrent (i = 1:n) local(n)
  end do
  !ERROR: Reduction variable 'done' ('LOGICAL(4)') does not have a suitable type ('COMPLEX', 'INTEGER', or 'REAL').
  !ERROR: Reduction variable 'total' ('REAL(4)') does not have a suitable type ('INTEGER').
  do concurrent (i = 1:n) reduce(+:done) reduce(iand:total)
  end do
  do concurrent (i = 1:n) default(none) shared(a)
    !ERROR: Variable 'n' from an enclosing scope referenced in DO CONCURRENT with DEFAULT(NONE) must appear in a locality-spec
    a(i) = n
  end do
  do concurrent (i = 1:n)
    !ERROR: Cannot redefine DO variable 'i'
    i = 1
    !ERROR: Impure procedure 'next' may not be referenced in DO CONCURRENT
    a(i) = next()
    !ERROR: Impure procedure 'next' may not be referenced in DO CONCURRENT
    if (next() > 0) a(i) = 0
    !ERROR: Impure procedure 'random_number' may not be referenced in DO CONCURRENT
    call random_number(a(i))
    !ERROR: ADVANCE specifier is not allowed in DO CONCURRENT
    write (*, '(i3)', advance='no') i
    !ERROR: Deallocation of a polymorphic entity caused by a DEALLOCATE statement not allowed in DO CONCURRENT
    deallocate(anything)
    !ERROR: Deallocation of an entity with an IMPURE FINAL procedure 'announce' caused by assignment not allowed in DO CONCURRENT
    loud = noisy()
    !ERROR: EXIT must not leave a DO CONCURRENT statement
    if (a(i) > 0) exit
    !ERROR: Control flow escapes from DO CONCURRENT
    if (a(i) > 1) go to 10
    !ERROR: RETURN is not allowed in DO CONCURRENT
    if (a(i) > 2) return
    !ERROR: An image control statement is not allowed in DO CONCURRENT
    if (a(i) > 3) stop
    if (a(i) > 4) error stop
  end do
10 continue
  forall (i = 1:n, j = 1:2)
    a(i + j) = 0
    !WARNING: FORALL index variable 'j' not used on left-hand side of assignment [-Wunused-forall-index]
    a(i) = 0
    !ERROR: Impure procedure 'next' may not be referenced in a FORALL
    a(i + j) = next()
    !ERROR: Impure procedure 'next' may not be referenced in a FORALL
    forall (k = 1:next()) a(i + j + k) = 0
  end forall
  !WARNING: Impure procedure 'next' should not be referenced in a FORALL header
  forall (i = 1:next()) a(i) = 0
end
