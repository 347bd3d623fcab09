! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52
! The LINEAR, ALIGNED and other clauses of SIMD loops.
subroutine test(n, copied, dummy, held)
  integer, value :: copied
  integer :: a(2), dummy
  integer, allocatable :: held
  integer, pointer :: p
  pointer (address, pointee)
  common /c/ member
  !$omp simd linear(n) aligned(p: 8)
  do i = 1, 2
  end do
  !ERROR: 'member' is a common block name and must not appear in an LINEAR clause
  !ERROR: List item 'a' in LINEAR clause must be a scalar variable
  !ERROR: The list item `p` in a LINEAR clause must not be Cray Pointer or a variable with POINTER attribute
  !ERROR: The list item `address` in a LINEAR clause must not be Cray Pointer or a variable with POINTER attribute
  !ERROR: The list item 'x' specified without the REF 'linear-modifier' must be of INTEGER type
  !$omp simd linear(/c/, a, p, address, x)
  do i = 1, 2
  end do
  !ERROR: A modifier may not be specified in a LINEAR clause on the DO directive
  !$omp do linear(val(n))
  do i = 1, 2
  end do
  !ERROR: A modifier may not be specified in a LINEAR clause on the SIMD directive
  !$omp simd linear(n: ref, step(2))
  do i = 1, 2
  end do
  !ERROR: 'c' in ALIGNED clause must be of type C_PTR, POINTER or ALLOCATABLE
  !ERROR: 'a' in ALIGNED clause must be of type C_PTR, POINTER or ALLOCATABLE
  !ERROR: List item 'p' present at multiple ALIGNED clauses
  !WARNING: Alignment is not a power of 2, Aligned clause will be ignored [-Wopen-mp-usage]
  !$omp simd aligned(/c/, a, p, p: 3)
  do i = 1, 2
  end do
  !ERROR: The alignment value should be a constant positive integer
  !ERROR: The `SAFELEN` clause cannot appear in the `SIMD` directive with `ORDER(CONCURRENT)` clause
  !ERROR: The parameter of the SIMDLEN clause must be less than or equal to the parameter of the SAFELEN clause
  !$omp simd aligned(p: n) safelen(2) simdlen(4) order(concurrent)
  do i = 1, 2
  end do
  !ERROR: The alignment value should be a constant positive integer
  !ERROR: The parameter of the SAFELEN clause must be a constant positive integer expression
  !ERROR: Must be a constant value
  !ERROR: List item 'n' present at multiple NONTEMPORAL clauses
  !$omp simd aligned(p: -8) safelen(0) simdlen(n) nontemporal(n, n)
  do i = 1, 2
  end do
  !WARNING: `DISTRIBUTE` must be dynamically enclosed in a `TEAMS` region.
  !ERROR: Variable 'n' not allowed in LINEAR clause, only loop iterator can be specified in LINEAR clause of a construct combined with DISTRIBUTE
  !$omp distribute simd linear(n)
  do i = 1, 2
  end do
  !$omp do
  !ERROR: The DO loop iteration variable must be of the type integer.
  do x = 1, 2
  end do
  !$omp do
  !ERROR: Loop control is not present in the DO LOOP
  !ERROR: The associated loop of a loop-associated directive cannot be a DO without control.
  do
  end do
  !$omp do
  !ERROR: The associated loop of a loop-associated directive cannot be a DO WHILE.
  do while (n > 0)
  end do
  !$omp do
  !ERROR: DO CONCURRENT loops cannot form part of a loop nest.
  do concurrent (i = 1:2)
  end do
  !$omp do collapse(2)
  !ERROR: DO CONCURRENT loops cannot form part of a loop nest.
  do concurrent (i = 1:2, j = 1:2)
  end do
  !ERROR: DO CONCURRENT loops cannot be used with the COLLAPSE clause.
  !$omp loop collapse(2)
  do concurrent (i = 1:2, j = 1:2)
  end do
  !$omp do collapse(2)
  do i = 1, 2
    !ERROR: DO CONCURRENT loops cannot form part of a loop nest.
    do concurrent (j = 1:2)
    end do
  end do
  !$omp do
  do i = 1, 2
    !ERROR: EXIT to construct outside of DO construct is not allowed
    !ERROR: EXIT statement terminates associated loop of an OpenMP DO construct
    exit
  end do
  do 1 j = 1, 2
    !$omp do
    do 1 i = 1, 2
1 continue
  !ERROR: END DO directive is not allowed when the construct does not contain all loops that share a loop-terminating statement
  !$omp end do
end
subroutine declared(copied, dummy, held, shaped)
  integer, value :: copied
  integer :: dummy, local, shaped(:)
  integer, allocatable :: held
  !$omp declare simd linear(held: ref) uniform(dummy)
  !ERROR: If the `linear-modifier` is REF or UVAL, the list item 'copied' must be a dummy argument without the VALUE attribute
  !$omp declare simd linear(copied: uval)
  !ERROR: The list item `dummy` specified with the REF 'linear-modifier' must be polymorphic variable, assumed-shape array, or a variable with the `ALLOCATABLE` attribute
  !$omp declare simd linear(dummy: ref)
  !ERROR: The list item `local` must be a dummy argument
  !$omp declare simd linear(local) uniform(local)
  !WARNING: The 'modifier(<list>)' syntax is deprecated in OpenMP v5.2, use '<list> : modifier' instead
  !ERROR: NOTINBRANCH and INBRANCH clauses are mutually exclusive and may not appear on the same DECLARE SIMD directive
  !$omp declare simd linear(ref(shaped)) inbranch notinbranch
  !ERROR: DECLARE_SIMD directive should have at most one argument
  !$omp declare simd(declared, local)
  !$omp declare simd(local)
end
