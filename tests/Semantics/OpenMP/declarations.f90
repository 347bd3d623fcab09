! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52
! THREADPRIVATE, DECLARE TARGET and the other declarative directives.
module m
  real :: fine, paired, twin, member, inside, other, a(2)
  real, parameter :: constant = 1
  character :: c
  equivalence (paired, twin), (inside, other)
  common /c/ member /d/ inside
  procedure(), pointer :: proc
  type t
    real :: x
  end type
  interface generic
    module procedure s
  end interface
  !$omp threadprivate(fine)
  !ERROR: A type parameter inquiry cannot appear on the THREADPRIVATE directive
  !ERROR: A variable that is part of another variable (as an array or structure element) cannot appear on the THREADPRIVATE directive
  !ERROR: A variable in a THREADPRIVATE directive cannot appear in an EQUIVALENCE statement
  !ERROR: A variable in a THREADPRIVATE directive cannot be an element of a common block
  !ERROR: A variable in a THREADPRIVATE directive cannot appear in an EQUIVALENCE statement (variable 'inside' from common block '/d/')
  !ERROR: The entity with PARAMETER attribute cannot be in a THREADPRIVATE directive
  !ERROR: The procedure name cannot be in a THREADPRIVATE directive
  !ERROR: The module name cannot be in a THREADPRIVATE directive
  !$omp threadprivate(paired, member, /d/, constant, c%len, s, a(1), m)
  !ERROR: The procedure 'generic' in DECLARE TARGET construct cannot be a generic name.
  !ERROR: The procedure 'proc' in DECLARE TARGET construct cannot be a procedure pointer.
  !ERROR: The procedure 'entered' in DECLARE TARGET construct cannot be an entry name.
  !$omp declare target(generic, proc, entered)
  !ERROR: DECLARE TARGET directive can have argument or clauses, but not both
  !ERROR: A THREADPRIVATE variable cannot appear in a DECLARE TARGET directive
  !ERROR: A THREADPRIVATE variable cannot be in LINK clause
  !ERROR: A THREADPRIVATE variable cannot appear in a DECLARE TARGET directive
  !$omp declare target(a) link(a)
  !ERROR: If the DECLARE TARGET directive has a clause, it must contain at least one ENTER clause or LINK clause
  !$omp declare target device_type(any)
  !ERROR: A THREADPRIVATE variable cannot be in ENTER clause
  !ERROR: A THREADPRIVATE variable cannot appear in a DECLARE TARGET directive
  !ERROR: A THREADPRIVATE variable cannot be in LINK clause
  !ERROR: A THREADPRIVATE variable cannot appear in a DECLARE TARGET directive
  !ERROR: At most one DEVICE_TYPE clause can appear on the DECLARE TARGET directive
  !$omp declare target enter(a) link(a) device_type(host) device_type(any)
  !$omp declare reduction(mine: t: omp_out%x = omp_out%x + omp_in%x) initializer(omp_priv = t(0))
  !$omp declare reduction(mine: t: omp_out%x = omp_in%x)
  !ERROR: Unsupported operator in DECLARE REDUCTION
  !$omp declare reduction(/: t: omp_out = omp_in)
  !ERROR: The ERROR directive with AT(EXECUTION) cannot appear in the specification part
  !$omp error at(execution) message('a')
  !$omp error at(compilation) severity(warning) message(1)
contains
  subroutine s
    !ERROR: The THREADPRIVATE directive and the common block or variable in it must appear in the same declaration section of a scoping unit
    !$omp threadprivate(a)
    !$omp declare variant(s: variant) match(construct={parallel})
    !ERROR: The name 'missing' should refer to a procedure
    !$omp declare variant(missing)
    entry entered
  end
  subroutine variant
    real :: local
    f(x) = x
    !ERROR: The procedure 'f' in DECLARE TARGET construct cannot be a statement function.
    !ERROR: A THREADPRIVATE variable cannot appear in a DECLARE TARGET directive
    !$omp declare target(f, local)
    !ERROR: A variable that appears in a THREADPRIVATE directive must be declared in the scope of a module or have the SAVE attribute, either explicitly or implicitly
    !$omp threadprivate(local)
    !ERROR: REQUIRES directive with 'UNIFIED_ADDRESS' clause found lexically after device construct
    !$omp requires unified_address
  end
end

module sums
  !$omp declare reduction(total: integer: omp_out = omp_out + omp_in)
  interface
    subroutine outside
      !ERROR: The ERROR directive with AT(EXECUTION) cannot appear in the specification part
      !$omp error at(execution)
    end
  end interface
  !ERROR: 'outside' must be a variable
  !$omp declare target link(outside)
end

subroutine renamed
  use sums, only: whole => total
  integer, allocatable, save :: kept(:)
  n = 1
  !WARNING: The executable form of the OpenMP ALLOCATE directive has been deprecated, please use ALLOCATORS instead [-Wopen-mp-usage]
  !ERROR: If a list item is a named common block or has SAVE attribute, an ALLOCATOR clause must be present with a predefined allocator
  !$omp allocate(kept)
  allocate (kept(n))
end
