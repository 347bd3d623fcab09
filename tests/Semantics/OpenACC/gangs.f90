! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenacc -pedantic
! Levels of parallelism inside one another.
subroutine s(a, x, y)
  real :: a(4)
  !$acc kernels
  !$acc loop gang
  do i = 1, 4
    !ERROR: Nested GANG loops are not allowed in the region of a KERNELS construct
    !$acc loop gang
    do j = 1, 4
    end do
  end do
  !$acc end kernels
  !$acc parallel
  !$acc loop gang(dim:1)
  do i = 1, 4
    !ERROR: GANG(dim:2) clause is not allowed in the region of a loop with the GANG(dim:1) clause
    !$acc loop gang(dim:2)
    do j = 1, 4
    end do
  end do
  !$acc loop gang(dim:2)
  do i = 1, 4
    !$acc loop gang(dim:1)
    do j = 1, 4
    end do
  end do
  !ERROR: The num argument is not allowed when dim is specified
  !$acc loop gang(num:2, dim:1)
  do i = 1, 4
  end do
  !WARNING: Non-standard shortloop clause ignored [-Wopen-acc-usage]
  !$acc loop shortloop
  do i = 1, 4
  end do
  !$acc loop collapse(2)
  do i = 1, 4
    !ERROR: LOOP directive not expected in COLLAPSE loop nest
    !$acc loop
    do j = 1, 4
    end do
  end do
  !$acc end parallel
  !ERROR: Argument `a` on the ATTACH clause must be a variable or array with the POINTER or ALLOCATABLE attribute
  !$acc enter data attach(a)
  !ERROR: Modifier is not allowed for the COPYOUT clause on the EXIT DATA directive
  !$acc exit data copyout(zero: a)
  !$acc atomic capture
  !ERROR: The RHS of this atomic update statement must reference the updated variable: x
  x = y + 1
  y = x
  !$acc end atomic
end
subroutine d(a)
  !ERROR: The ZERO modifier is not allowed for the COPYOUT clause on the DECLARE directive
  !$acc declare copyout(zero: a)
end
