! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=51
! Loop association and COLLAPSE.
subroutine loops(n, more)
  logical :: more
  !$omp do collapse(2)
  do 10 i = 1, n
    do 10 j = 1, n
      if (more) cycle
10 continue
  !ERROR: The value of the parameter in the COLLAPSE or ORDERED clause must not be larger than the number of nested loops following the construct.
  !$omp do collapse(3)
  do i = 1, n
    do j = 1, n
    end do
  end do
  !$omp do collapse(2)
  rows: do i = 1, n
    do j = 1, n
      !ERROR: CYCLE statement to non-innermost associated loop of an OpenMP DO construct
      if (more) cycle rows
    end do
  end do rows
  !ERROR: Canonical loop nest must be perfectly nested.
  !$omp do collapse(2)
  do i = 1, n
    do j = 1, n
    end do
    more = .false.
  end do
  !$omp do
  !ERROR: The associated loop of a loop-associated directive cannot be a DO WHILE.
  do while (more)
  end do
  !ERROR: DO iteration variable i is not allowed in FIRSTPRIVATE clause.
  !$omp do firstprivate(i)
  do i = 1, n
  end do
  !ERROR: The SIZES clause has more entries than there are nested canonical loops.
  !$omp tile sizes(4, 4)
  do i = 1, n
  end do
  !$omp do ordered(2)
  do i = 1, n
    do j = 1, n
      !$omp ordered depend(sink: i - 1, j)
      !ERROR: The number of variables in the SINK iteration vector does not match the parameter specified in ORDERED clause
      !$omp ordered depend(sink: i - 1)
      !$omp ordered depend(source)
    end do
  end do
  !ERROR: This construct should contain a DO-loop or a loop-nest-generating OpenMP construct
  !$omp do
  more = .true.
end

subroutine inner_forms(n, more)
  logical :: more
  !ERROR: The value of the parameter in the COLLAPSE or ORDERED clause must not be larger than the number of nested loops following the construct.
  !$omp do collapse(2)
  do i = 1, n
    if (more) then
      !ERROR: The associated loop of a loop-associated directive cannot be a DO WHILE.
      do while (more)
      end do
    end if
  end do
  !$omp parallel do collapse(2)
  !ERROR: DO CONCURRENT loops cannot form part of a loop nest.
  do concurrent (i = 1:n)
  end do
  !ERROR: Trip count must be computable and invariant
  !$omp do collapse(3)
  do i = 1, n
    do j = 1, i
      do k = 1, i
      end do
    end do
  end do
  !$omp do
  !$omp unroll partial(2)
  !ERROR: Loop control is not present in the DO LOOP
  !ERROR: Loop control is not present in the DO LOOP
  !ERROR: The associated loop of a loop-associated directive cannot be a DO without control.
  do
  end do
end
