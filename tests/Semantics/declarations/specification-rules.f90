! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! What a specification expression may refer to (10.1.11).
module m
  integer :: shared
contains
  pure integer function fine(n)
    intent(in) :: n
    fine = n
  end
  integer function impure()
  end
  pure integer function higher(f)
    procedure(fine) :: f
  end
  pure function itself(n) result(r)
    intent(in) :: n
    !ERROR: Procedure 'r' is referenced before being sufficiently defined in a context where it must be so
    character(len(itself(n))) :: r
  end
  recursive pure integer function again(n) result(r)
    intent(in) :: n
    !ERROR: Procedure 'r' is referenced before being sufficiently defined in a context where it must be so
    real :: a(again(n - 1))
  end
  subroutine test(n, maybe, out, outs, f, held)
    integer, optional :: maybe
    integer, intent(out) :: out, outs(:)
    integer, allocatable, intent(out) :: held(:)
    procedure(fine) :: f
    integer :: local, started = 1, member
    integer, save :: saved
    integer, allocatable :: deferred(:)
    integer, save :: co[*]
    common /c/ member
    real :: a1(n), a2(shared), a3(fine(n)), a4(member), a5(size(outs))
    !ERROR: Invalid specification expression: reference to OPTIONAL dummy argument 'maybe'
    !ERROR: Invalid specification expression: reference to INTENT(OUT) dummy argument 'out'
    !ERROR: Invalid specification expression: reference to local entity 'local'
    !PORTABILITY: specification expression refers to local object 'started' (initialized and saved) [-Wsaved-local-in-spec-expr]
    !ERROR: Invalid specification expression: reference to local entity 'saved'
    !ERROR: Invalid specification expression: reference to impure function 'impure'
    !ERROR: Invalid specification expression: reference to function 'higher' with dummy procedure argument 'f'
    real :: b1(maybe), b2(out), b3(local), b4(started), b5(saved), b6(impure()), b7(higher(fine))
    !ERROR: The internal function 'inner' may not be referenced in a specification expression
    !ERROR: Invalid specification expression: non-constant descriptor inquiry not allowed for local object
    !ERROR: Invalid specification expression: coindexed reference
    !ERROR: Invalid specification expression: reference to local entity 'implicit_local'
    real :: c1(inner()), c2(f(1)), c3(size(deferred)), c4(size(held)), c5(co[1]), c6(implicit_local)
    !ERROR: Invalid specification expression: reference to local entity 'local'
    character(local) :: e1
    !ERROR: Actual argument for 'string=' has bad type 'REAL(4)'
    !ERROR: The type of 'e2' has already been implicitly declared as REAL(4)
    character(len(e2)) :: e2
    !ERROR: 'array=' argument has unacceptable rank 0
    !ERROR: The type of 'later' has already been implicitly declared as INTEGER(4)
    real :: f1(size(later)), later(2)
    !ERROR: Invalid specification expression: reference to local entity 'k'
    real :: g1(fine(k))
    type t
      character(num_images()) :: c
    end type
    statement(i) = i
    block
      !PORTABILITY: specification expression refers to host-associated INTENT(OUT) dummy argument 'out' [-Whost-associated-intent-out-in-spec-expr]
      !ERROR: Invalid specification expression: reference to OPTIONAL dummy argument 'maybe'
      real :: h1(local), h2(out), h3(maybe), h4(inner())
    end block
  contains
    pure integer function inner()
      !PORTABILITY: specification expression refers to host-associated INTENT(OUT) dummy argument 'out' [-Whost-associated-intent-out-in-spec-expr]
      !ERROR: Invalid specification expression: reference to OPTIONAL dummy argument 'maybe'
      real :: i1(out), i2(local), i3(maybe)
    end
  end
  subroutine typed_late(a, n, b, x)
    !WARNING: 'n' was used before being explicitly typed (and its implicit type would differ) [-Wforward-ref-explicit-type-dummy]
    !WARNING: 'x' was used before being explicitly typed (and its implicit type would differ) [-Wforward-ref-explicit-type-dummy]
    real :: a(n), b(x)
    integer(8) :: n
    integer :: x
  end
  !WARNING: 'k' was used without (or before) being explicitly typed [-Wforward-ref-implicit-none]
  !ERROR: No explicit type declared for dummy argument 'k'
  subroutine typed_late_without_implicit(a, n, m, k)
    implicit none
    !WARNING: 'n' was used under IMPLICIT NONE(TYPE) before being explicitly typed [-Wforward-ref-implicit-none]
    !WARNING: 'm' was used under IMPLICIT NONE(TYPE) before being explicitly typed [-Wforward-ref-implicit-none]
    real :: a(n), b(m), c(k)
    integer :: n
    integer(8) :: m
  end
end
