! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! The procedures of defined operators and assignment (15.4.3.4).
module m
  type t
  contains
    procedure, nopass :: two, set
    !ERROR: OPERATOR(.bound.) procedure 'two' may not have NOPASS attribute
    generic :: operator(.bound.) => two
    !ERROR: Defined assignment procedure 'set' may not have NOPASS attribute
    generic :: assignment(=) => set
  end type
  !WARNING: Generic interface 'operator(+)' has both a function and a subroutine [-Wsubroutine-and-function-specifics]
  interface operator(+)
    !ERROR: OPERATOR(+) function 'none' must have one or two dummy arguments
    !ERROR: OPERATOR(+) function 'three' must have one or two dummy arguments
    !ERROR: OPERATOR(+) procedure 'set' must be a function
    module procedure none, three, two, set
  end interface
  interface operator(*)
    !ERROR: OPERATOR(*) function 'one' must have two dummy arguments
    module procedure one
  end interface
  interface operator(.not.)
  end interface
  interface operator(.mine.)
    !ERROR: In .MINE. function 'out', dummy argument 'a' may not be INTENT(OUT)
    !ERROR: In .MINE. function 'maybe', dummy argument 'i' may not be OPTIONAL
    !ERROR: In .MINE. function 'higher', dummy argument 'f' must be a data object
    !WARNING: In .MINE. function 'loose', dummy argument 'l' should have INTENT(IN) or VALUE attribute [-Wdefined-operator-args]
    !WARNING: In .MINE. function 'changing', dummy argument 'a' should have INTENT(IN) or VALUE attribute [-Wdefined-operator-args]
    module procedure three, none, out, maybe, higher, loose, changing
    !ERROR: A function interface may not declare an assumed-length CHARACTER(*) result
    character(*) function unsized(a, b)
      complex, intent(in) :: a, b
    end
  end interface
  interface operator(<)
    !ERROR: OPERATOR(<) function 'intrinsic_types' conflicts with intrinsic operator
    module procedure intrinsic_types
  end interface
  !ERROR: Logical constant '.true.' may not be used as a defined operator
  interface operator(.true.)
  end interface
  interface operator(.xor.)
  end interface
  !WARNING: Generic interface 'assignment(=)' has both a function and a subroutine [-Wsubroutine-and-function-specifics]
  interface assignment(=)
    !ERROR: Defined assignment procedure 'two' must be a subroutine
    module procedure two
    !ERROR: Defined assignment subroutine 'single' must have two dummy arguments
    subroutine single(a)
      complex, intent(out) :: a
    end
    !ERROR: Defined assignment subroutine 'conflicts' conflicts with intrinsic assignment
    subroutine conflicts(a, b)
      real, intent(out) :: a
      integer, intent(in) :: b
    end
    !ERROR: In defined assignment subroutine 'backwards', first dummy argument 'a' may not have INTENT(IN)
    !ERROR: In defined assignment subroutine 'backwards', second dummy argument 'b' may not have INTENT(OUT)
    subroutine backwards(a, b)
      real, intent(in) :: a
      logical, intent(out) :: b
    end
    !WARNING: In defined assignment subroutine 'no_intents', first dummy argument 'a' should have INTENT(OUT) or INTENT(INOUT) [-Wdefined-operator-args]
    !WARNING: In defined assignment subroutine 'no_intents', second dummy argument 'b' should have INTENT(IN) or VALUE attribute [-Wdefined-operator-args]
    subroutine no_intents(a, b)
      integer :: a
      logical :: b
    end
    !ERROR: In defined assignment subroutine 'optional', dummy argument 'a' may not be OPTIONAL
    !ERROR: In defined assignment subroutine 'optional', second dummy argument 'b' must not be a pointer
    subroutine optional(a, b)
      complex, intent(out), optional :: a
      logical, intent(in), pointer :: b
    end
    !ERROR: In defined assignment subroutine 'held', second dummy argument 'b' must not be an allocatable
    subroutine held(a, b)
      character, intent(out) :: a
      logical, intent(in), allocatable :: b
    end
    !ERROR: In defined assignment subroutine 'procedures', dummy argument 'a' must be a data object
    !ERROR: In defined assignment subroutine 'procedures', dummy argument '' must be a data object
    subroutine procedures(a, *)
      external :: a
    end
    subroutine ranks(a, b)
      real, intent(out) :: a
      real, intent(in) :: b(:)
    end
  end interface
contains
  !WARNING: OPERATOR(.mine.) function 'none' should have 1 or 2 dummy arguments [-Wdefined-operator-args]
  function none()
  end
  function one(a)
    type(t), intent(in) :: a
  end
  function two(a, b)
    type(t), intent(in) :: a, b
  end
  !WARNING: OPERATOR(.mine.) function 'three' should have 1 or 2 dummy arguments [-Wdefined-operator-args]
  function three(a, b, c)
    intent(in) :: a, b, c
  end
  function out(a)
    intent(out) :: a
  end
  function changing(a)
    complex, intent(inout) :: a
  end
  function maybe(i)
    intent(in) :: i
    optional :: i
  end
  function higher(f)
    external :: f
  end
  function loose(l)
    logical :: l
  end
  logical function intrinsic_types(a, i)
    intent(in) :: a, i
  end
  subroutine set(a, b)
    type(t), intent(out) :: a
    real, intent(in) :: b
  end
end
