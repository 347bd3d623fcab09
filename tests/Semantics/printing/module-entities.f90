! RUN: %python %S/../test_modfile.py %s %flang_fc1
module shapes
  implicit none
  private :: area
  integer, parameter :: wide = selected_real_kind(12), sides(*) = [3, 4]
  character(*), parameter :: title = 'say "hi"'
  character*3 :: code
  real(wide), parameter :: tenth = 0.1_wide
  real, allocatable, target :: grid(:, :)
  real :: a(0:2), b
  equivalence (a, b)
  common /counts/ n
  integer :: n
  namelist /settings/ code
  type, abstract :: shape(k)
    integer, kind :: k = 4
    real(k) :: scale
  end type
  type :: square
    real :: side = 1
  contains
    procedure :: area
    generic :: size => area
  end type
  interface operator(.twice.)
    module procedure area
  end interface
contains
  pure real function area(this)
    class(square), intent(in) :: this
    area = this%side ** 2
  end
  subroutine fill(values, copy, text, action)
    real, intent(in) :: values(:)
    real, intent(out) :: copy(size(values))
    character(*), optional :: text
    interface
      subroutine action(s)
        import square
        type(square) s
      end
    end interface
  end
end

!Expect: shapes.mod
!module shapes
!integer(4),parameter::wide=8_4
!intrinsic::selected_real_kind
!integer(4),parameter::sides(1_8:*)=[INTEGER(4)::3_4,4_4]
!character(*,1),parameter::title="say ""hi"""
!character(3_8,1)::code
!real(8),parameter::tenth=1.000000000000000055511151231257827021181583404541015625e-1_8
!real(4),allocatable,target::grid(:,:)
!real(4)::a(0_8:2_8)
!real(4)::b
!integer(4)::n
!type,abstract::shape(k)
!integer(4),kind::k=4_4
!real(int(int(k,kind=4),kind=8))::scale
!end type
!type::square
!real(4)::side=1._4
!contains
!procedure::area
!generic::size=>area
!end type
!private::area
!interface operator(.twice.)
!procedure::area
!end interface
!namelist/settings/code
!common/counts/n
!equivalence(a(0),b)
!contains
!pure function area(this)
!class(square),intent(in)::this
!real(4)::area
!end
!subroutine fill(values,copy,text,action)
!real(4),intent(in)::values(:)
!real(4),intent(out)::copy(1_8:size(values,dim=1,kind=8))
!character(*,1),optional::text
!interface
!subroutine action(s)
!import::square
!type(square)::s
!end
!end interface
!end
!end
