! RUN: %python %S/../test_modfile.py %s %flang_fc1
! A default value takes the kind and the shape that its component has in each instance.
module m
  type t(k,n)
    integer, kind :: k=4
    integer(k), len :: n=2
    real(k) :: r=1.1_8
    integer(k) :: i(k)=k*2
    character(3) :: c='a'
    logical(k) :: l=k>4
    complex(k) :: z=cmplx(k,1,k)
    integer :: j=kind(real(1,k))+huge(int(1,k))/huge(int(1,k))
  end type
  type w(q)
    integer, kind :: q
    type(t(q,1)) :: in=t(q,1)()
  end type
  type(t(8,1)), parameter :: a=t(8,1)(), b=t(8,1)(r=2,i=3)
  type(t), parameter :: c=t()
  type(w(8)), parameter :: d=w(8)()
  integer, parameter :: k1=kind(a%r), k2=size(a%i), k3=a%j, k4=kind(a%n), k5=d%in%k, k6=kind(d%in%z)
  real(8), parameter :: r=a%r
end

!Expect: m.mod
!module m
!type::t(k,n)
!integer(4),kind::k=4_4
!integer(int(int(k,kind=4),kind=8)),len::n=2_4
!real(int(int(k,kind=4),kind=8))::r=1.1_8
!integer(int(int(k,kind=4),kind=8))::i(1_8:k)=k*2
!character(3_4,1)::c="a"
!logical(int(int(k,kind=4),kind=8))::l=k>4
!complex(int(int(k,kind=4),kind=8))::z=cmplx(k, 1, k)
!integer(4)::j=kind(real(1, k))+huge(int(1, k))/huge(int(1, k))
!end type
!intrinsic::cmplx
!intrinsic::kind
!intrinsic::real
!intrinsic::huge
!intrinsic::int
!type::w(q)
!integer(4),kind::q
!type(t(k=int(q,kind=4),n=1_4))::in=t(q,1)()
!end type
!type(t(k=8_4,n=1_8)),parameter::a=t(k=8_4,n=1_8)(r=1.100000000000000088817841970012523233890533447265625_8,i=[INTEGER(8)::16_8,16_8,16_8,16_8,16_8,16_8,16_8,16_8],c="a  ",l=.true._8,z=(8._8,1._8),j=9_4)
!type(t(k=8_4,n=1_8)),parameter::b=t(k=8_4,n=1_8)(r=2._8,i=[INTEGER(8)::3_8,3_8,3_8,3_8,3_8,3_8,3_8,3_8],c="a  ",l=.true._8,z=(8._8,1._8),j=9_4)
!type(t(k=4_4,n=2_4)),parameter::c=t(k=4_4,n=2_4)(r=1.10000002384185791015625_4,i=[INTEGER(4)::8_4,8_4,8_4,8_4],c="a  ",l=.false._4,z=(4._4,1._4),j=5_4)
!type(w(q=8_4)),parameter::d=w(q=8_4)(in=t(k=8_4,n=1_8)(r=1.100000000000000088817841970012523233890533447265625_8,i=[INTEGER(8)::16_8,16_8,16_8,16_8,16_8,16_8,16_8,16_8],c="a  ",l=.true._8,z=(8._8,1._8),j=9_4))
!integer(4),parameter::k1=8_4
!integer(4),parameter::k2=8_4
!intrinsic::size
!integer(4),parameter::k3=9_4
!integer(4),parameter::k4=8_4
!integer(4),parameter::k5=8_4
!integer(4),parameter::k6=8_4
!real(8),parameter::r=1.100000000000000088817841970012523233890533447265625_8
!end
