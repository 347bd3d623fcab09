! RUN: %python %S/test_modfile.py %s %flang_fc1
! An inquiry is rewritten only where its value cannot change.
module inquiries
  type box
    character(:), pointer :: text
  end type
contains
  subroutine lengths(b, free, fixed, n, sized, x, y)
    type(box), intent(in) :: b
    character(*) :: free
    character(*), intent(in) :: fixed
    integer, intent(in) :: n
    character(n) :: sized
    real :: x(len(b%text), len(free(2:)), len(free // 'a'))
    real :: y(len(fixed), len(sized))
  end
  subroutine extents(any, plain, x, y)
    real :: any(..), plain(:)
    real :: x(rank(any)), y(size(x), ubound(plain, 1))
  end
end
module leftovers
  character(4) :: a, b
  equivalence (a(:3), b(1:2))
  procedure(sin), pointer :: p
  intrinsic sin
  type t
  contains
    procedure, nopass :: again
    generic, private :: g => again
  end type
contains
  pure recursive subroutine again
    entry once
  end
end

!Expect: inquiries.mod
!module inquiries
!type::box
!character(:,1),pointer::text
!end type
!contains
!subroutine lengths(b,free,fixed,n,sized,x,y)
!type(box),intent(in)::b
!character(*,1)::free
!character(*,1),intent(in)::fixed
!integer(4),intent(in)::n
!character(n,1)::sized
!real(4)::x(1_8:int(len(b%text),kind=8),1_8:int(len(free(2_8:int(free%len,kind=8))),kind=8),1_8:int(len(free//"a"),kind=8))
!real(4)::y(1_8:int(fixed%len,kind=8),1_8:int(int(max(0_8,int(n,kind=8)),kind=4),kind=8))
!end
!subroutine extents(any,plain,x,y)
!real(4)::any(..)
!real(4)::plain(:)
!real(4)::x(1_8:int(rank(any),kind=8))
!real(4)::y(1_8:size(x,dim=1,kind=8),1_8:int(int(size(plain,dim=1,kind=8)+lbound(plain,dim=1,kind=8)-1_8,kind=4),kind=8))
!end
!end

!Expect: leftovers.mod
!module leftovers
!character(4_4,1)::a
!character(4_4,1)::b
!intrinsic::sin
!procedure(sin),pointer::p
!type::t
!contains
!procedure,nopass::again
!generic::g=>again
!end type
!equivalence(a(1:),b)
!contains
!pure recursive subroutine again()
!end
!subroutine once()
!end
!end
