! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenacc
! Which clauses a directive allows, and their arguments.
subroutine clauses(field, n, fast)
  real :: field(n), total
  real, pointer :: view(:)
  logical :: fast
  !$acc parallel copyin(readonly: field) async(1) device_type(nvidia) async(2) num_gangs(4, 2)
  !$acc end parallel
  !$acc enter data copyin(field) attach(view) if(fast)
  !ERROR: At least one of ATTACH, COPYIN, CREATE clause must appear on the ENTER DATA directive
  !$acc enter data
  !ERROR: Argument `field` on the ATTACH clause must be a variable or array with the POINTER or ALLOCATABLE attribute
  !$acc enter data attach(field)
  !ERROR: Modifier is not allowed for the COPYOUT clause on the EXIT DATA directive
  !$acc exit data copyout(zero: field)
  !ERROR: PRIVATE clause is not allowed on the KERNELS directive
  !$acc kernels private(total)
  !$acc end kernels
  !ERROR: At most one IF clause can appear on the PARALLEL directive
  !$acc parallel if(fast) if(fast)
  !$acc end parallel
  !ERROR: At most one ASYNC clause can appear on the PARALLEL directive or in group separated by the DEVICE_TYPE clause
  !$acc parallel async async
  !$acc end parallel
  !ERROR: Clause COPY is not allowed after clause DEVICE_TYPE on the PARALLEL directive
  !$acc parallel device_type(*) copy(field)
  !$acc end parallel
  !ERROR: 'total' appears in more than one data-sharing clause on the same OpenACC directive
  !ERROR: reduction operator not supported for logical type
  !$acc parallel private(total) firstprivate(total) reduction(max: fast)
  !$acc end parallel
  !$acc data copy(field)
  !ERROR: Unmatched KERNELS directive
  !$acc end kernels
  !$acc parallel default(none) copy(field)
  !ERROR: The DEFAULT(NONE) clause requires that 'total' must be listed in a data-mapping clause
  field(1) = total
  !$acc end parallel
end

module resident
  real :: table(10), spare(10)
  !$acc declare create(table)
  !ERROR: 'table' in the COPYIN clause is already present in another CREATE clause in this module
  !$acc declare copyin(table)
  !ERROR: COPY clause is not allowed on the DECLARE directive in module declaration section
  !$acc declare copy(spare)
  !ERROR: ROUTINE directive without name must appear within the specification part of a subroutine or function definition, or within an interface body for a subroutine or function in an interface block
  !$acc routine seq
end
