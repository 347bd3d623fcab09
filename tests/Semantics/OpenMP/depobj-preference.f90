! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=60
subroutine s(x, handle)
  integer(8) :: handle
  !ERROR: DEPOBJ syntax with no argument is not handled yet
  !ERROR: The 'prefer-type' modifier is not allowed on a DEPOBJ construct
  !$omp depobj init(in(x), prefer_type("cuda"): handle)
end
