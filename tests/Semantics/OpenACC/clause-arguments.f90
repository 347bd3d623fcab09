! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenacc -pedantic
! The arguments and modifiers of clauses.
module m
  real :: a(4)
  !WARNING: 'a' in the CREATE clause is already present in the same clause in this module [-Wopen-acc-usage]
  !$acc declare create(a, a)
end
subroutine test(n, sized, flag)
  real :: a(4), b(4, 4), sized(*), r
  complex :: z
  logical :: flag
  character(4) :: c
  type t
    real :: x
  end type
  type(t) :: object
  common /shared/ member
  !ERROR: Assumed-size dummy arrays may not appear on the DECLARE directive
  !$acc declare copy(sized)
  !$acc parallel num_gangs(1, 2, 3)
  !$acc end parallel
  !ERROR: NUM_GANGS clause accepts a maximum of 3 arguments
  !$acc parallel num_gangs(1, 2, 3, 4)
  !$acc end parallel
  !$acc kernels num_gangs(1, 2)
  !$acc end kernels
  !ERROR: Only the READONLY modifier is allowed for the COPYIN clause on the DATA directive
  !ERROR: Only the ZERO modifier is allowed for the COPYOUT clause on the DATA directive
  !ERROR: Only the ZERO modifier is allowed for the CREATE clause on the DATA directive
  !$acc data copyin(zero: a) copyout(readonly: b) create(readonly: r)
  !$acc end data
  !$acc data copyin(readonly: a) copyout(zero: b) create(zero: r)
  !$acc end data
  !ERROR: Modifier is not allowed for the COPYOUT clause on the EXIT DATA directive
  !$acc exit data copyout(zero: a)
  !ERROR: Substrings are not allowed on OpenACC directives or clauses
  !ERROR: Could not find COMMON block 'missing' used in OpenACC directive
  !$acc enter data create(zero: a) copyin(c(1:2), /shared/, /missing/)
  !ERROR: Argument `a` on the ATTACH clause must be a variable or array with the POINTER or ALLOCATABLE attribute
  !$acc enter data attach(a)
  !ERROR: Argument `r` on the DETACH clause must be a variable or array with the POINTER or ALLOCATABLE attribute
  !$acc exit data detach(r)
  !ERROR: SELF clause on the UPDATE directive must have a var-list
  !$acc update self(flag .and. flag)
  !ERROR: SELF clause on the UPDATE directive must have a var-list
  !$acc update self
  !ERROR: At least one of DEVICE, HOST, SELF clause must appear on the UPDATE directive
  !$acc update
  !ERROR: SELF clause on the PARALLEL directive only accepts optional scalar logical expression
  !$acc parallel self(a, b)
  !$acc end parallel
  !$acc parallel self(n)
  !$acc end parallel
  !ERROR: reduction operator not supported for real type
  !ERROR: reduction operator not supported for complex type
  !ERROR: reduction operator not supported for integer type
  !ERROR: reduction operator not supported for logical type
  !$acc parallel reduction(iand: r) reduction(max: z) reduction(.and.: n) reduction(+: flag) reduction(+: c, object)
  !$acc end parallel
  !$acc parallel reduction(+: a(1), object%x, /shared/)
  !$acc end parallel
  !ERROR: At least one of USE_DEVICE clause must appear on the HOST_DATA directive
  !$acc host_data
  !$acc end host_data
  !PORTABILITY: At least one of ATTACH, COPY, COPYIN, COPYOUT, CREATE, DEFAULT, DEVICEPTR, NO_CREATE, PRESENT clause should appear on the DATA directive [-Wportability]
  !$acc data
  !$acc end data
  !PORTABILITY: NUM_GANGS clause is not allowed on the SERIAL directive and will be ignored [-Wportability]
  !PORTABILITY: NUM_WORKERS clause is not allowed on the SERIAL directive and will be ignored [-Wportability]
  !PORTABILITY: VECTOR_LENGTH clause is not allowed on the SERIAL directive and will be ignored [-Wportability]
  !$acc serial num_gangs(1) num_workers(1) vector_length(1)
  !$acc end serial
  !ERROR: At most one DEFAULT_ASYNC clause can appear on the SET directive
  !$acc set default_async(1) default_async(2)
  !ERROR: The DEVICE_TYPE clause on the SET directive accepts only one value
  !$acc set device_type(host, nvidia)
  !ERROR: At most one DEVICE_NUM clause can appear on the INIT directive
  !$acc init device_num(1) device_num(2)
  !ERROR: At most one ASYNC clause can appear on the WAIT directive
  !$acc wait(1) async(1) async(2)
  do i = 1, n
    !$acc cache(a(1:2), b(i, 1))
    !ERROR: The CACHE directive does not support strided array sections
    !$acc cache(a(1:4:2))
    !ERROR: The CACHE directive requires at least one of the bounds in the array section subscript triplet to be specified
    !$acc cache(a(:))
    !ERROR: Only array element or subarray are allowed in CACHE directive
    !$acc cache(r, object%x, /shared/)
  end do
  !WARNING: Misplaced OpenACC end directive [-Wopen-acc-usage]
  !$acc end loop
end
subroutine routines
  !ERROR: Only the dim argument is allowed on the GANG clause on the ROUTINE directive
  !$acc routine gang(num: 1)
end
subroutine dimensions
  !$acc routine gang(dim: 1) bind(other) nohost
end
