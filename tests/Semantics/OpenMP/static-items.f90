! RUN: %python %S/test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52
! What THREADPRIVATE, GROUPPRIVATE, DECLARE TARGET and DECLARE SIMD may name.
module m
  integer :: v, own
  !$omp threadprivate(own)
  !WARNING: The usage of TO clause on DECLARE TARGET directive has been deprecated. Use ENTER clause instead. [-Wopen-mp-usage]
  !ERROR: A THREADPRIVATE variable cannot be in TO clause
  !ERROR: A THREADPRIVATE variable cannot appear in a DECLARE TARGET directive
  !$omp declare target to(own)
end
function f() result(r)
  !$omp declare target(f)
  !ERROR: A variable that appears in a THREADPRIVATE directive must be declared in the scope of a module or have the SAVE attribute, either explicitly or implicitly
  !$omp threadprivate(r)
  r = 1
end
subroutine s
  use m
  integer, save :: outer
  !$omp declare simd(s)
  !ERROR: The name 'v' should refer to a procedure
  !$omp declare simd(v)
  !ERROR: The given DECLARE TARGET directive clause has an invalid argument
  !ERROR: An argument to the DECLARE TARGET directive should be an extended-list-item
  !ERROR: COMMON block must be declared in the same scoping unit in which the OpenMP directive or clause appears
  !$omp declare target(/absent/)
  block
    integer, save :: inner
    !$omp threadprivate(inner)
    !ERROR: The THREADPRIVATE directive and the common block or variable in it must appear in the same declaration section of a scoping unit
    !$omp threadprivate(outer)
  end block
end
subroutine t
  external e
  !ERROR: A variable that appears in a DECLARE TARGET directive must be declared in the scope of a module or have the SAVE attribute, either explicitly or implicitly
  !$omp declare target(e)
end
