! RUN: %python %S/../test_modfile.py %s %flang_fc1 -fopenmp
module base
  private :: twice
  type inner
    integer :: i = 1
  end type
  type outer
    type(inner) :: part = inner()
  end type
  integer :: counter
  !$omp threadprivate(counter)
  interface double
    module procedure twice
  end interface
  interface
    module subroutine later()
    end
  end interface
contains
  pure integer function twice(n)
    integer, intent(in) :: n
    twice = 2 * n
  end
end
module whole
  use base, total => counter
  private :: inner
end
module partial
  use base, only: outer, double
  use iso_c_binding, only: c_ptr, c_null_ptr
  type(outer), parameter :: first = outer()
  type(c_ptr), parameter :: nowhere = c_null_ptr
contains
  subroutine s(a)
    real a(double(2))
  end
end
submodule (base) body
contains
  module subroutine later()
  end
end

!Expect: base-body.mod
!submodule(base) body
!contains
!module subroutine later()
!end
!end

!Expect: base.mod
!module base
!type::inner
!integer(4)::i=1_4
!end type
!type::outer
!type(inner)::part=inner(i=1_4)
!end type
!integer(4)::counter
!!$omp threadprivate(counter)
!interface
!module subroutine later()
!end
!end interface
!private::twice
!interface double
!procedure::twice
!end interface
!contains
!pure function twice(n)
!integer(4),intent(in)::n
!integer(4)::twice
!end
!end

!Expect: partial.mod
!module partial
!use base,only:inner
!use,intrinsic::__fortran_builtins,only:__builtin_c_ptr
!use base,only:outer
!use base,only:double
!use,intrinsic::iso_c_binding,only:c_ptr
!use,intrinsic::iso_c_binding,only:c_null_ptr
!use base,only:base$base$twice=>twice
!private::inner
!private::__builtin_c_ptr
!private::base$base$twice
!type(outer),parameter::first=outer(part=inner(i=1_4))
!type(c_ptr),parameter::nowhere=__builtin_c_ptr(__address=0_8)
!contains
!subroutine s(a)
!real(4)::a(1_8:int(base$base$twice(2_4),kind=8))
!end
!end

!Expect: whole.mod
!module whole
!use base,only:inner
!use base,only:outer
!use base,only:double
!use base,only:later
!use base,only:total=>counter
!private::inner
!end
