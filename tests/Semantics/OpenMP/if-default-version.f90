! RUN: %flang_fc1 -fsyntax-only -fopenmp -Werror %s
! The names that IF has taken since 4.5 need no version flag.
subroutine s(l)
  logical :: l
  !$omp parallel if(parallel: l)
  !$omp task if(task: l)
  !$omp end task
  !$omp end parallel
end
