! RUN: %python %S/../test_modfile.py %s %flang_fc1 -fopenmp
! The order of generics, and the accessibility of one that hides a type.
module a
  type t
    integer :: i = 0
  end type
  interface t
    module procedure make
  end interface
  interface g
    module procedure make
  end interface
contains
  type(t) function make(x)
    make%i = x
  end
end
module b
  use a, u => t
  type v
  end type
  interface v
    module procedure own
  end interface
  interface v
    function outside(l)
      logical :: l
    end
  end interface
  private :: u, v
contains
  type(v) function own(z)
    complex :: z
    own = v()
  end
end

!Expect: a.mod
!module a
!type::t
!integer(4)::i=0_4
!end type
!interface t
!procedure::make
!end interface
!interface g
!procedure::make
!end interface
!contains
!function make(x)
!real(4)::x
!type(t)::make
!end
!end

!Expect: b.mod
!module b
!use a,only:g
!use a,only:make
!use a,only:u=>t
!use a,only:u=>t
!type::v
!end type
!interface
!function outside(l)
!logical(4)::l
!real(4)::outside
!end
!end interface
!interface u
!end interface
!private::u
!interface v
!procedure::own
!procedure::outside
!end interface
!private::v
!contains
!function own(z)
!complex(4)::z
!type(v)::own
!end
!end
