! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Dummy arguments and results of PURE and ELEMENTAL procedures, and assumed lengths.
module m
  type finalized
  contains
    final :: finish
  end type
  type initialized
    integer :: i = 0
  end type
  type polymorphic
    class(*), allocatable :: any
  end type
  type nested
    type(polymorphic), allocatable :: inner
  end type
contains
  subroutine finish(x)
    type(finalized) :: x
  end
  subroutine sized(a, b, c, d)
    !WARNING: 'a' of derived type 'finalized' does not have a FINAL subroutine for its rank (1) [-Wfinal]
    !ERROR: An INTENT(OUT) assumed-size dummy argument array may not be finalizable
    type(finalized), intent(out) :: a(*)
    !ERROR: An INTENT(OUT) assumed-size dummy argument array may not be polymorphic
    !ERROR: An INTENT(OUT) assumed-size dummy argument array may not have a derived type with any default component initialization
    class(initialized), intent(out) :: b(*)
    !ERROR: An INTENT(OUT) assumed-size dummy argument array may not have a derived type with any default component initialization
    type(initialized), intent(out) :: c(*)
    !ERROR: An INTENT(OUT) assumed-size dummy argument array may not have a derived type with any default component initialization
    type(polymorphic), intent(out) :: d(*)
  end
  !ERROR: An ELEMENTAL subroutine may not have an alternate return dummy argument
  elemental subroutine each(a, b, c, d, e, f, *)
    !ERROR: A dummy argument of an ELEMENTAL procedure may not be ALLOCATABLE
    real, allocatable, intent(in) :: a
    !ERROR: A dummy argument of an ELEMENTAL procedure may not be a POINTER
    real, pointer, intent(in) :: b
    !ERROR: A dummy argument of an ELEMENTAL procedure may not be a coarray
    !ERROR: A dummy argument of an ELEMENTAL procedure must be scalar
    real, intent(in) :: c[*], d(2)
    !ERROR: non-POINTER dummy argument of pure subroutine must have INTENT() or VALUE attribute
    !ERROR: A dummy argument of an ELEMENTAL procedure must have an INTENT() or VALUE attribute
    real :: e
    !ERROR: An ELEMENTAL subprogram may not have a dummy procedure
    !PORTABILITY: A dummy procedure should not have an ELEMENTAL intrinsic as its interface [-Wportability]
    procedure(sin) :: f
  end
  elemental function array()
    !ERROR: The result of an ELEMENTAL function must be scalar
    real :: array(2)
  end
  elemental function held()
    !ERROR: The result of an ELEMENTAL function may not be ALLOCATABLE
    real, allocatable :: held
  end
  elemental function pointed()
    !ERROR: The result of an ELEMENTAL function may not be a POINTER
    real, pointer :: pointed
  end
  !ERROR: A dummy procedure of a pure subprogram must be pure
  pure subroutine pure_subroutine(a, b, c, d, e, f)
    !ERROR: An INTENT(OUT) dummy argument of a pure subroutine may not be polymorphic
    class(*), intent(out) :: a
    !ERROR: An INTENT(OUT) dummy argument of a pure subroutine may not have a polymorphic ultimate component
    type(polymorphic), intent(out) :: b
    !ERROR: An INTENT(OUT) dummy argument of a pure subroutine may not have an impure FINAL subroutine
    type(finalized), intent(out) :: c
    !ERROR: non-POINTER dummy argument of pure subroutine must have INTENT() or VALUE attribute
    real :: d
    external :: e
    !ERROR: A dummy procedure of a pure subprogram must be pure
    procedure(finish) :: f
    !ERROR: 'local' may not be a local variable in a pure subprogram
    !BECAUSE: 'local' has an impure FINAL procedure 'finish'
    type(finalized) :: local
    type(finalized), pointer :: fine
    !ERROR: 'also' may not be a local variable in a pure subprogram
    !BECAUSE: 'also' has polymorphic component '%any' in a pure subprogram
    type(polymorphic) :: also
  contains
    !ERROR: An internal subprogram of a pure subprogram must also be pure
    subroutine not_pure
    end
    !ERROR: An internal subprogram of a pure subprogram must also be pure
    impure elemental subroutine nor_this
    end
  end
  !ERROR: non-POINTER dummy argument of pure function must have INTENT() or VALUE attribute
  pure function pure_function(a, b, c, d, e)
    !WARNING: non-POINTER dummy argument of pure function should be INTENT(IN) or VALUE [-Wrelaxed-pure-dummy]
    real, intent(out) :: a
    !WARNING: non-POINTER dummy argument of pure function should be INTENT(IN) or VALUE [-Wrelaxed-pure-dummy]
    real, intent(inout) :: b
    !ERROR: non-POINTER dummy argument of pure function must have INTENT() or VALUE attribute
    real :: c
    real, pointer :: d
  end
  pure function polymorphic_result()
    !ERROR: Result of pure function may not be both polymorphic and ALLOCATABLE
    class(*), allocatable :: polymorphic_result
  end
  !ERROR: Result of pure function may not have an impure FINAL subroutine
  pure type(finalized) function finalized_result()
  end
  !ERROR: Result of pure function may not have polymorphic ALLOCATABLE potential component '%inner%any'
  pure type(nested) function nested_result()
  end
  function procedure_result() result(r)
  end
  !ERROR: A dummy argument may not also be a named constant
  !ERROR: A function result may not also be a named constant
  function constant_result(a, b) result(r)
    parameter (r = 1, a = 1)
    !ERROR: A dummy argument must not be initialized
    real :: b = 1
  end
  function initialized_result() result(r)
    !ERROR: A function result must not be initialized
    real :: r = 1
  end
  subroutine procedures(a, b, c, d)
    !ERROR: A dummy procedure may not be ELEMENTAL
    procedure(each) :: a
    !PORTABILITY: A dummy procedure should not have an ELEMENTAL intrinsic as its interface [-Wportability]
    procedure(sin), pointer :: b
    !PORTABILITY: A dummy procedure pointer should not have assumed-length CHARACTER(*) result type [-Wportability]
    character(*), external, pointer :: c
    character(*), external :: d
    !ERROR: Procedure pointer 'p' may not be ELEMENTAL
    procedure(each), pointer :: p
  end
  !ERROR: An assumed (*) type parameter may be used only for a (non-statement function) dummy argument, associate name, character named constant, or external function result
  character(*) function in_module()
  end
  !ERROR: 'a' appears more than once as a dummy argument name in this subprogram
  subroutine twice(a, a)
  end
  !ERROR: 'itself' may not appear as a dummy argument name in this subprogram
  subroutine itself(itself)
  end
  !ERROR: 'a' is already declared in this scoping unit
  function same(a) result(a)
  end
  !WARNING: The function name should not appear in RESULT; references to 'own' inside the function will be considered as references to the result only [-Whomonymous-result]
  function own() result(own)
  end
  !ERROR: FUNCTION prefix cannot specify the type more than once
  real integer function typed_twice()
  end
  !ERROR: SUBROUTINE prefix cannot specify a type
  real subroutine typed
  end
  !ERROR: Attributes 'PURE' and 'IMPURE' conflict with each other
  pure impure subroutine both
  end
  !ERROR: Attributes 'RECURSIVE' and 'NON_RECURSIVE' conflict with each other
  recursive non_recursive subroutine either
  end
  !WARNING: Attribute 'PURE' cannot be used more than once [-Wredundant-attribute]
  pure pure subroutine again
  end
  subroutine lengths(n)
    !ERROR: An assumed (*) type parameter may be used only for a (non-statement function) dummy argument, associate name, character named constant, or external function result
    character(*) :: local
    !ERROR: 'deferred' has a type CHARACTER(KIND=1,LEN=:) with a deferred type parameter but is neither an allocatable nor an object pointer
    character(:) :: deferred
    !ERROR: CLASS entity 'any' must be a dummy argument, allocatable, or object pointer
    class(*) :: any
    !ERROR: CLASS entity 'some' must be a dummy argument, allocatable, or object pointer
    class(finalized) :: some
  end
end
!ERROR: An assumed-length CHARACTER(*) function cannot be ELEMENTAL
elemental character(*) function a1()
end
!ERROR: An assumed-length CHARACTER(*) function cannot be PURE
pure character(*) function a2()
end
!ERROR: An assumed-length CHARACTER(*) function cannot be RECURSIVE
recursive character(*) function a3()
end
!ERROR: An assumed-length CHARACTER(*) function cannot return a POINTER
function a4()
  character(*), pointer :: a4
end
!ERROR: An assumed-length CHARACTER(*) function cannot return an array
function a5()
  character(*) :: a5(2)
  interface
    !ERROR: A function interface may not declare an assumed-length CHARACTER(*) result
    character(*) function declared()
    end
  end interface
contains
  !ERROR: An assumed (*) type parameter may be used only for a (non-statement function) dummy argument, associate name, character named constant, or external function result
  character(*) function internal()
  end
end
subroutine too_deep
contains
  subroutine inner
  contains
    !ERROR: An internal subprogram may not contain an internal subprogram
    subroutine innermost
    end
  end
end
