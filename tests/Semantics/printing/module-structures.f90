! RUN: %python %S/../test_modfile.py %s %flang_fc1
module records
  structure /point/
    integer n /1/
    structure /inner/ near, far(2)
      real x
    end structure
  end structure
  record /point/ origin
  type :: maker
  contains
    procedure, nopass :: length
  end type
  type handle
  end type
  interface handle
  end interface
  private
  public :: handle
contains
  pure integer function length()
    length = 1
  end
  subroutine s(m, a)
    class(maker), intent(in) :: m
    real a(m%length())
  end
end

!Expect: records.mod
!module records
!structure /point/
!integer(4)::n=1_4
!structure /inner/near,far(1_8:2_8)
!real(4)::x
!end structure
!end structure
!record/point/,private::origin
!type,private::maker
!contains
!procedure,nopass::length
!end type
!type::handle
!end type
!private::length
!private::s
!interface handle
!end interface
!contains
!pure function length()
!integer(4)::length
!end
!subroutine s(m,a)
!class(maker),intent(in)::m
!real(4)::a(1_8:int(m%length(),kind=8))
!end
!end
