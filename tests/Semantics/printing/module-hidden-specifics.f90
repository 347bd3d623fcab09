! RUN: %python %S/../test_modfile.py %s %flang_fc1
! Specific procedures that only a generic, perhaps renamed, gives a module.
module a
  private
  public same, operator(.twice.), late
  interface same
    module procedure same
  end interface
  interface operator(.twice.)
    module procedure twice
  end interface
  interface late
    procedure outside, twice
  end interface
  interface
    pure integer function outside(x)
      real, intent(in) :: x
    end
    subroutine early(x)
      import
      real x(.twice. 2)
    end
  end interface
  interface unseen
    module procedure unseen
  end interface
contains
  pure integer function same(n)
    integer, intent(in) :: n
    same = n
  end
  pure integer function twice(n)
    integer, intent(in) :: n
    twice = 2 * n
  end
  subroutine unseen
  end
end
module b
  use a, only: renamed => same
contains
  subroutine s(x)
    real x(renamed(1))
  end
end

!Expect: a.mod
!module a
!private::outside
!interface
!pure function outside(x)
!real(4),intent(in)::x
!integer(4)::outside
!end
!end interface
!private::early
!interface
!subroutine early(x)
!import::twice
!real(4)::x(1_8:int(twice(2_4),kind=8))
!end
!end interface
!private::twice
!interface same
!procedure::same
!end interface
!interface operator(.twice.)
!procedure::twice
!end interface
!interface late
!procedure::twice
!procedure::outside
!end interface
!interface unseen
!procedure::unseen
!end interface
!private::unseen
!contains
!pure function same(n)
!integer(4),intent(in)::n
!integer(4)::same
!end
!pure function twice(n)
!integer(4),intent(in)::n
!integer(4)::twice
!end
!subroutine unseen()
!end
!end

!Expect: b.mod
!module b
!use a,only:renamed=>same
!use a,only:a$a$same=>same
!contains
!subroutine s(x)
!real(4)::x(1_8:int(a$a$same(1_4),kind=8))
!end
!end
