! RUN: %python %S/../test_symbols.py %s %flang_fc1 -fopenmp
!DEF: /again RECURSIVE (Subroutine) Subprogram
!DEF: /again/x (Implicit) ObjectEntity REAL(4)
recursive subroutine again (x)
 !DEF: /again/pair DerivedType
 type :: pair
  !DEF: /again/pair/a ObjectEntity REAL(4)
  real :: a
 end type
 !REF: /again/pair
 !DEF: /again/p ObjectEntity TYPE(pair)
 type(pair) :: p
!$omp teams
 !REF: /again/x
 x = 1
!$omp end teams
!$omp target map(p%a)
 !REF: /again/p
 !REF: /again/pair/a
 p%a = 1
!$omp end target
 !REF: /again
 !REF: /again/x
 call again(x)
end subroutine
