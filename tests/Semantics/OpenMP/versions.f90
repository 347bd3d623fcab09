! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=45
! What came after OpenMP 4.5.
subroutine test(a, object)
  real :: a(2)
  integer(8) :: object
  !ERROR: WORKDISTRIBUTE construct is not allowed in OpenMP v4.5, try -fopenmp-version=60
  !$omp teams workdistribute
  a = 1
  !$omp end teams workdistribute
  !WARNING: MUTEXINOUTSET task dependence type is not supported in OpenMP v4.5, try -fopenmp-version=50
  !WARNING: INOUTSET task dependence type is not supported in OpenMP v4.5, try -fopenmp-version=52
  !WARNING: DEPOBJ task dependence type is not supported in OpenMP v4.5, try -fopenmp-version=50
  !$omp task depend(mutexinoutset: a) depend(inoutset: x) depend(depobj: object)
  !$omp end task
  !WARNING: PRESENT is not allowed in OpenMP v4.5, try -fopenmp-version=50
  !$omp target defaultmap(present: scalar) map(present, to: a)
  !$omp end target
  !WARNING: AGGREGATE is not allowed in OpenMP v4.5, try -fopenmp-version=50
  !$omp target defaultmap(tofrom: aggregate)
  !$omp end target
  !WARNING: ALL is not allowed in OpenMP v4.5, try -fopenmp-version=52
  !$omp target defaultmap(tofrom: all)
  !$omp end target
  !ERROR: 'variable-category' modifier is required
  !$omp target defaultmap(tofrom)
  !$omp end target
  !WARNING: Directive spelling 'TARGET_DATA' is introduced in a later OpenMP version, try -fopenmp-version=60
  !$omp target_data map(a)
  !WARNING: Directive spelling 'TARGET_DATA' is introduced in a later OpenMP version, try -fopenmp-version=60
  !$omp end target_data
  !ERROR: DESTROY clause is not allowed on directive DEPOBJ in OpenMP v4.5, try -fopenmp-version=50
  !WARNING: The object parameter in DESTROY clause on DEPOPJ construct is not allowed in OpenMP v4.5, try -fopenmp-version=52
  !$omp depobj(object) destroy(object)
  !ERROR: UPDATE clause is not allowed on directive DEPOBJ in OpenMP v4.5, try -fopenmp-version=50
  !WARNING: INOUTSET task dependence type is not supported in OpenMP v4.5, try -fopenmp-version=52
  !$omp depobj(object) update(inoutset)
  !ERROR: ORDER clause is not allowed on directive DO in OpenMP v4.5, try -fopenmp-version=50
  !WARNING: 'lastprivate-modifier' modifier is not supported in OpenMP v4.5, try -fopenmp-version=50
  !$omp do order(reproducible: concurrent) lastprivate(conditional: x)
  do i = 1, 2
  end do
  !ERROR: TARGET is not a constituent of the PARALLEL directive
  !$omp parallel if(target: .true.) default(firstprivate) proc_bind(primary)
  !$omp end parallel
  !ERROR: DO is not allowed as 'directive-name-modifier' in OpenMP v4.5
  !ERROR: At most one IF clause can appear on the PARALLEL DO directive
  !ERROR: SIMD is not a constituent of the PARALLEL DO directive
  !$omp parallel do if(do: .true.) if(simd: .true.)
  do i = 1, 2
  end do
  !WARNING: SIMD is not allowed as 'directive-name-modifier' in OpenMP v4.5, try -fopenmp-version=50
  !$omp taskloop simd if(simd: .true.) grainsize(strict: 1)
  do i = 1, 2
  end do
  !WARNING: Use of non-C_PTR type 'a' in USE_DEVICE_PTR is deprecated, use USE_DEVICE_ADDR instead [-Wopen-mp-usage]
  !$omp target data map(a) use_device_ptr(a)
  !$omp end target data
  !ERROR: Variable 'x' in IS_DEVICE_PTR clause must be of type C_PTR
  !$omp target is_device_ptr(x)
  !$omp end target
end
module m
  !WARNING: An argument to REVERSE_OFFLOAD is an OpenMP v6.0 feature, try -fopenmp-version=60
  !ERROR: REQUIRES directive with 'REVERSE_OFFLOAD' clause found lexically after device construct
  !$omp requires reverse_offload(.true.) atomic_default_mem_order(acquire)
end

subroutine moved(a, more)
  real :: a(*)
  logical :: more
  !ERROR: Whole assumed-size array 'a' may not appear here without subscripts
  !$omp target update to(a)
  !ERROR: PARALLEL DO is not allowed as 'directive-name-modifier' in OpenMP v4.5
  !$omp parallel do if(parallel do: more)
  do i = 1, 2
  end do
  !WARNING: 'iterator' modifier is not supported in OpenMP v4.5, try -fopenmp-version=50
  !WARNING: 'iterator' modifier is not supported in OpenMP v4.5, try -fopenmp-version=50
  !ERROR: 'iterator' modifier cannot occur multiple times
  !ERROR: The type of 'k' has already been declared as INTEGER(4)
  !$omp task depend(iterator(k = 1:2), iterator(k = 1:2), in: a(k))
  !$omp end task
end
