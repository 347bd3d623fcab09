! RUN: %flang_fc1 -fdebug-dump-symbols -fopenmp -fopenmp-version=52 %s | FileCheck %s
! The name of a CRITICAL construct is global, and a mapper named DEFAULT is its type's own.
subroutine s
  type t
    integer :: i
  end type
  !$omp declare mapper(default: t :: v) map(v%i)
  !$omp critical (lock)
  x = 1
  !$omp end critical (lock)
end

! CHECK: lock (OmpCriticalLock): Unknown
! CHECK: t_omp_default_mapper: MapperDetails
