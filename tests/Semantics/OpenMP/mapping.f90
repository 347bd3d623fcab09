! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52
! The clauses of device constructs.
subroutine test(sized, dummy, copied, p)
  use iso_c_binding
  real :: sized(*), a(4), dummy
  type(c_ptr), value :: copied
  type(c_ptr) :: local
  real, pointer :: p
  character(4) :: c
  type t
    real :: x, v(2)
  end type
  type(t) :: s, many(2)
  real, save :: mine
  !$omp threadprivate(mine)
  !$omp declare mapper(named: t :: it) map(it%x)
  !ERROR: Type is not a derived type
  !$omp declare mapper(real :: it) map(it)
  !$omp target map(mapper(named), to: s)
  !$omp end target
  !ERROR: Name 'a' should be a mapper name
  !ERROR: Whole assumed-size arrays are not allowed on MAP clause
  !ERROR: Substrings are not allowed on OpenMP directives or clauses
  !ERROR: A THREADPRIVATE variable cannot be in MAP clause
  !$omp target map(mapper(a), to: s) map(sized, a(1:4:2), c(1:2), mine, c%len)
  !$omp end target
  !WARNING: Duplicate map-type-modifier entry 'ALWAYS' will be ignored
  !PORTABILITY: The specification of modifiers without comma separators for the 'MAP' clause has been deprecated in OpenMP 5.2
  !ERROR: 'map-type' should be the last modifier
  !$omp target map(always, always, to: a) map(always close to: s) map(to, always: x)
  !$omp end target
  !ERROR: Only the ALLOC, FROM, TO, TOFROM map types are permitted for MAP clauses on the TARGET directive
  !$omp target map(delete: a) map(many%x)
  !$omp end target
  !ERROR: Variable 'dummy' in IS_DEVICE_PTR clause must be of type C_PTR
  !WARNING: Variable 'copied' in IS_DEVICE_PTR clause must be a dummy argument that does not have the ALLOCATABLE, POINTER or VALUE attribute. This semantic check is deprecated from OpenMP 5.2 and later. [-Wopen-mp-usage]
  !WARNING: Variable 'local' in IS_DEVICE_PTR clause must be a dummy argument. This semantic check is deprecated from OpenMP 5.2 and later. [-Wopen-mp-usage]
  !ERROR: Variable 'local' may not appear on both IS_DEVICE_PTR and HAS_DEVICE_ADDR clauses on a TARGET construct
  !$omp target is_device_ptr(dummy, copied, local) has_device_addr(local, s%x)
  !$omp end target
  !WARNING: Use of non-C_PTR type 'p' in USE_DEVICE_PTR is deprecated, use USE_DEVICE_ADDR instead [-Wopen-mp-usage]
  !ERROR: A variable that is part of another variable cannot appear on the USE_DEVICE_PTR clause
  !ERROR: Variable 'local' may not appear on both USE_DEVICE_PTR and USE_DEVICE_ADDR clauses on a TARGET DATA construct
  !$omp target data use_device_ptr(p, s%x, local) use_device_addr(local, a(1:2), sized)
  !$omp end target data
  !ERROR: At least one motion-clause (TO/FROM) must be specified on TARGET UPDATE construct.
  !ERROR: The ANCESTOR device-modifier must not appear on the DEVICE clause on any directive other than the TARGET construct. Found on TARGET UPDATE construct.
  !$omp target update device(ancestor: 1)
  !ERROR: A list item ('a') can only appear in a TO or FROM clause, but not in both.
  !BECAUSE: 'a' appears in the TO clause.
  !BECAUSE: 'a' appears in the FROM clause.
  !ERROR: The device expression of the DEVICE clause must be a positive integer expression
  !$omp target update to(a) from(a) device(-1)
  !ERROR: Only the ALLOC, TO, TOFROM map types are permitted for MAP clauses on the TARGET ENTER DATA directive
  !$omp target enter data map(from: a)
  !$omp target enter data map(a)
  !ERROR: Only the DELETE, FROM, RELEASE, TOFROM map types are permitted for MAP clauses on the TARGET EXIT DATA directive
  !$omp target exit data map(to: a)
  !ERROR: At least one of MAP, USE_DEVICE_ADDR, USE_DEVICE_PTR clause must appear on the TARGET DATA directive
  !$omp target data
  !$omp end target data
  !$omp target
  !PORTABILITY: If TARGET UPDATE directive is nested inside TARGET region, the behaviour is unspecified [-Wopen-mp-usage]
  !$omp target update to(a)
  !$omp end target
end
