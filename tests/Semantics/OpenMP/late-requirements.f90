! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52
! DECLARE TARGET counts as a device construct once it lists something.
subroutine bare
  !$omp declare target
  !$omp requires unified_address
end

subroutine listed
  !$omp declare target(listed)
  !ERROR: REQUIRES directive with 'REVERSE_OFFLOAD' clause found lexically after device construct
  !$omp requires reverse_offload
end
