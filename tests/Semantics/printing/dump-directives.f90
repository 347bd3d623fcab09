! RUN: %flang_fc1 -fdebug-dump-symbols -fopenmp -fopenacc %s | FileCheck %s
! What REQUIRES and ROUTINE directives say of a unit, and a submodule's own procedures.
module m
  !$omp requires unified_address, atomic_default_mem_order(seq_cst)
  interface
    module subroutine t
    end
  end interface
contains
  subroutine s
    !$acc routine gang(dim:2) nohost bind("other")
  end
end
submodule (m) sub
contains
  module procedure t
  end
end
program p
  use m
end

! CHECK: P: MainProgram OmpRequirements:(atomic_default_mem_order(seq_cst),unified_address)
! CHECK: m: Module OmpRequirements:(atomic_default_mem_order(seq_cst),unified_address)
! CHECK: s, PUBLIC (Subroutine): Subprogram () openACCRoutineInfos: nohost gang(2) bindName("other")
! CHECK: t, MODULE, PUBLIC (Subroutine): Subprogram isInterface ()
! CHECK: t, MODULE, PUBLIC (Subroutine): Subprogram () moduleInterface: t, MODULE, PUBLIC (Subroutine): Subprogram isInterface ()
! CHECK: t: HostAssoc => t, MODULE, PUBLIC (Subroutine): Subprogram () moduleInterface: t, MODULE, PUBLIC (Subroutine): Subprogram isInterface ()
