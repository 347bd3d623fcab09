! RUN: %python %S/../test_modfile.py %s %flang_fc1 -fopenmp
! The order of what a bound names and of a generic's specifics, one procedure from two modules, and a negative length.
module a
  save :: aim
  integer :: late, early
  target :: aim
  interface
    subroutine outside
    end
  end interface
end
module b
  character(-1) :: empty
  interface
    subroutine outside
    end
  end interface
end
module c
  use a, only: outside
  use b, only: outside
  interface g
    procedure s
    subroutine body
    end
  end interface
contains
  subroutine s(x, n, m)
    use a
    integer :: m, n
    real :: x(late + m * n + early)
  end
end

!Expect: a.mod
!module a
!integer(4)::late
!integer(4)::early
!real(4),save,target::aim
!interface
!subroutine outside()
!end
!end interface
!end

!Expect: b.mod
!module b
!character(-1_4,1)::empty
!interface
!subroutine outside()
!end
!end interface
!end

!Expect: c.mod
!module c
!use a,only:outside
!interface
!subroutine body()
!end
!end interface
!interface g
!procedure::body
!procedure::s
!end interface
!contains
!subroutine s(x,n,m)
!use a,only:early
!use a,only:late
!integer(4)::n
!integer(4)::m
!real(4)::x(1_8:int(late+m*n+early,kind=8))
!end
!end
