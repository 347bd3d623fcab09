! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Targets and definitions in a pure subprogram, and the bounds of associate names.
module m
  type node
    integer, pointer :: p
    class(*), allocatable :: any
  end type
  type outer
    type(node), pointer :: inner
  end type
  type links
    integer, pointer :: p
  end type
  type holder
    type(links) :: part
  end type
  integer, target :: shared
contains
  pure subroutine look(x)
    integer, pointer, intent(in) :: x
  end subroutine
  subroutine take(x)
    type(links) :: x
  end subroutine
  pure subroutine s(given, own, far)
    type(node), intent(in) :: given
    type(node), intent(inout), target :: own
    type(outer), intent(inout) :: far[*]
    integer, target :: local
    type(node), pointer :: q
    call look(local)
    !ERROR: A pure subprogram may not use 'shared' as the target of pointer assignment because it is host-associated
    call look(shared)
    !WARNING: Pointer target is not a definable variable [-Wpointer-to-undefinable]
    !BECAUSE: 'own' has polymorphic component '%any' in a pure subprogram
    q => own
    associate (alias => given)
      !ERROR: Left-hand side of assignment is not definable
      !BECAUSE: 'given' may not be defined in pure subprogram 's' because it is an INTENT(IN) dummy argument
      alias%p = 1
    end associate
    !ERROR: Name in ALLOCATE statement is not definable
    !BECAUSE: A pure subprogram may not define the coindexed object 'far[1_8]%inner'
    allocate (far[1]%inner)
  end subroutine
  subroutine t(far, text, n)
    type(holder) :: far[*]
    character(*) :: text
    real :: a(0:2)
    integer, parameter :: k = 1
    character(3) :: head
    real :: fits(len(head // text))
    type sized
      !ERROR: Invalid specification expression: non-constant reference to inquiry intrinsic 'len' not allowed for derived type components or type parameter values
      real :: c(len(text))
    end type
    !ERROR: Coindexed object 'far' with POINTER ultimate component '%part%p' cannot be associated with dummy argument 'x='
    call take(far[1]%part)
    !ERROR: Actual argument for 'array=' has bad type 'CHARACTER(1)'
    print *, sum([text])
    associate (whole => a, part => a(1:), value => k)
      print *, whole(0), part(2)
      !ERROR: subscript 3 is greater than upper bound 2 for dimension 1 of array
      print *, whole(3)
      !ERROR: subscript 0 is less than lower bound 1 for dimension 1 of array
      print *, part(0)
      block
        !ERROR: Must be a constant value
        integer, parameter :: again = value
      end block
    end associate
  end subroutine
end module
