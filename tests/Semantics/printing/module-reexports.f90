! RUN: %python %S/../test_modfile.py %s %flang_fc1 -fopenmp -fopenmp-version=52
! What a module passes on from another: its requirements and its reductions.
module base
  !$omp requires unified_address
  type :: pair
    integer :: a
  end type
  !$omp declare reduction(add:pair:omp_out%a=omp_out%a+omp_in%a)
end
module user
  use base
  real, allocatable :: grid(:, :)
contains
  subroutine fill(a)
    real :: a(0:, :)
  end
end
module last
  use user
end

!Expect: base.mod
!module base
!type::pair
!integer(4)::a
!end type
!!$OMP DECLARE REDUCTION(add:pair: omp_out%a=omp_out%a+omp_in%a)
!!$omp requires unified_address
!end

!Expect: last.mod
!module last
!use user,only:pair
!use user,only:add
!use user,only:grid
!use user,only:fill
!!$omp requires unified_address
!end

!Expect: user.mod
!module user
!use base,only:pair
!use base,only:add
!real(4),allocatable::grid(:,:)
!!$omp requires unified_address
!contains
!subroutine fill(a)
!real(4)::a(0_8:,1_8:)
!end
!end
