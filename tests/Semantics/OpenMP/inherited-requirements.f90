! RUN: %python %S/test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52
! What a module requires, so do its users.
module strict
  !$omp requires atomic_default_mem_order(seq_cst)
end
module lax
  !$omp requires atomic_default_mem_order(relaxed)
end
module between
  use strict, only:
end
subroutine agrees
  use between
  !$omp requires atomic_default_mem_order(seq_cst)
end
!ERROR: Conflicting 'ATOMIC_DEFAULT_MEM_ORDER' REQUIRES clauses found in compilation unit
subroutine both
  use between
  use lax
end
