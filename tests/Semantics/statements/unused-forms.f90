! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Which statements count as using or defining a local variable.
subroutine statements
  use iso_c_binding
  use iso_fortran_env
  type cell
    integer :: k
  end type
  type seeded
    integer :: k = 1
  end type
  type bag
    integer, allocatable :: k
  end type
  !WARNING: Value of uninitialized local variable 'blank' is used but never defined [-Wused-undefined-variable]
  class(cell), allocatable :: blank
  type(seeded), allocatable :: ready
  !WARNING: Value of uninitialized local variable 'empty' is used but never defined [-Wused-undefined-variable]
  type(bag) :: empty
  !WARNING: Value of local variable 'door' is never used [-Wunused-variable]
  type(lock_type), save :: door[*]
  !WARNING: Value of uninitialized local variable 'spot' is used but never defined [-Wused-undefined-variable]
  real, target :: spot
  type(c_ptr) :: address
  !WARNING: Value of uninitialized local variable 'layout' is used but never defined [-Wused-undefined-variable]
  character(8) :: layout, given = '(a)'
  !WARNING: Value of uninitialized local variable 'sign' is used but never defined [-Wused-undefined-variable]
  !WARNING: Value of uninitialized local variable 'loaded' is used but never defined [-Wused-undefined-variable]
  !WARNING: Value of uninitialized local variable 'block' is used but never defined [-Wused-undefined-variable]
  !WARNING: Value of uninitialized local variable 'pointee' is used but never defined [-Wused-undefined-variable]
  real :: sign, loaded, block(2), pointee
  !PORTABILITY: nonstandard usage: based POINTER
  !WARNING: Value of uninitialized local variable 'cray' is used but never defined [-Wused-undefined-variable]
  pointer (cray, pointee)
  !WARNING: Value of local variable 'length' is never used [-Wunused-variable]
  integer :: length
  !WARNING: Value of local variable 'idle' is never used [-Wunused-variable]
  !WARNING: Value of uninitialized local variable 'called' is used but never defined [-Wused-undefined-variable]
  !WARNING: Value of local variable 'aimed' is never used [-Wunused-variable]
  procedure(), pointer :: idle, called, aimed => null()
  data loaded /1.0/
  allocate (blank, ready)
  print *, empty%k, pointee
  print layout
  print given
  address = c_loc(spot)
  inquire (iolength=length) block
  lock (door)
  call called
  !PORTABILITY: deprecated usage
  if (sign) 1, 1, 1
  1 continue
end subroutine
!WARNING: Function result is never defined [-Wundefined-function-result]
function unset()
  type bag
    sequence
    integer, allocatable :: k
  end type
  type(bag) :: unset
end function
subroutine addresses(q)
  type link
    real, pointer :: p
  end type
  real, pointer :: q(:)
  !WARNING: Value of uninitialized local variable 'part' is used but never defined [-Wused-undefined-variable]
  real :: whole, part(2)
  !WARNING: Value of uninitialized local variable 'bound' is used but never defined [-Wused-undefined-variable]
  integer :: bound
  !WARNING: Value of uninitialized local variable 'chain' is used but never defined [-Wused-undefined-variable]
  type(link) :: chain
  !PORTABILITY: nonstandard usage: %LOC
  print *, %loc(whole), loc(part(1))
  q(1:bound) => q
  chain%p = 1
end
