! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenacc
! Levels of parallelism, COLLAPSE, and branches out of constructs.
subroutine loops(field, n)
  real :: field(n, n)
  !$acc parallel loop gang
  do j = 1, n
    !$acc loop vector
    do i = 1, n
      !$acc cache(field(i, j))
      !ERROR: WORKER clause is not allowed in the region of a loop with the VECTOR clause
      !$acc loop worker
      do k = 1, n
      end do
    end do
  end do
  !ERROR: INDEPENDENT and SEQ clauses are mutually exclusive and may not appear on the same LOOP directive
  !$acc loop seq independent
  do j = 1, n
  end do
  !ERROR: Trip count must be computable and invariant
  !$acc loop collapse(2)
  do j = 1, n
    do i = 1, j
    end do
  end do
  do j = 1, n
    !$acc kernels
    !ERROR: Directive INIT may not be called within a compute region
    !$acc init
    !ERROR: EXIT to construct outside of KERNELS construct is not allowed
    if (j > 2) exit
    !$acc end kernels
  end do
  !ERROR: The CACHE directive must be inside a loop
  !$acc cache(field(1, 1))
end
