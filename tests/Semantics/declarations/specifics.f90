! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! What a generic interface may hold (15.4.3.2 to 15.4.3.4).
module one
  interface g
    module procedure from_one
  end interface
  interface maybe
    module procedure optional_one
  end interface
contains
  subroutine from_one(x)
  end
  subroutine optional_one(x, y)
    optional :: x, y
  end
end
module two
  interface g
    module procedure from_two
  end interface
  interface maybe
    module procedure optional_two
  end interface
contains
  subroutine from_two(x)
  end
  subroutine optional_two(i)
    optional :: i
  end
end
module merged
  use one
  use two
end
module local
  !WARNING: USE-associated generic 'g' should not have specific procedures 'from_one' and 'from_two' as their interfaces are not distinguishable
  !PORTABILITY: USE-associated generic 'maybe' should not have specific procedures 'optional_one' and 'optional_two' as their interfaces are not distinguishable by the rules in the standard
  use one
  !ERROR: Generic 'g' may not have specific procedures 'from_one' and 'mine' as their interfaces are not distinguishable
  interface g
    !ERROR: Procedure 'from_one' from module 'one' is already specified in generic 'g'
    module procedure from_one
    module procedure mine
  end interface
  !PORTABILITY: Generic 'maybe' should not have specific procedures 'optional_one' and 'also' as their interfaces are not distinguishable by the rules in the standard
  interface maybe
    !ERROR: Procedure 'also' is already specified in generic 'maybe'
    module procedure also, also
  end interface
contains
  subroutine mine(x)
  end
  subroutine also(l)
    logical, optional :: l
  end
end
module m
  abstract interface
    subroutine abstract(x)
    end
    !ERROR: An ABSTRACT interface may not have the same name as an intrinsic type
    subroutine real
    end
    !ERROR: An ABSTRACT interface may not have a BIND attribute with a name
    subroutine named() bind(c, name='n')
    end
  end interface
  !ERROR: Specific procedure 'implicit' of generic interface 'g2' must have an explicit interface
  external :: implicit
  !PORTABILITY: Specific procedure 'cos' of generic interface 'g3' should not be INTRINSIC [-Wintrinsic-as-specific]
  !PORTABILITY: Procedure 'max' of generic interface 'g3' is INTRINSIC but not an unrestricted specific intrinsic function [-Wintrinsic-as-specific]
  intrinsic :: sin, cos, max, cpu_time
  real :: variable
  type t
  end type
  procedure(abstract), pointer :: p
  !ERROR: Generic interface 'g1' must not use abstract interface 'abstract' as a specific procedure
  interface g1
    procedure abstract
  end interface
  interface g2
    !ERROR: 'missing' is not a procedure
    !ERROR: 'variable' is not a procedure
    !ERROR: 't' is not a procedure
    !ERROR: 'g1' is not a procedure
    procedure implicit, missing, variable, t, g1, p
  end interface
  interface g3
    procedure cos, max
    !ERROR: 'p' is not a module procedure
    module procedure p
  end interface
  !ERROR: Generic interface 'sin' with explicit intrinsic function of the same name may not have specific procedure 's' that is a subroutine
  interface sin
    module procedure s
  end interface
  !ERROR: Generic interface 'cpu_time' with explicit intrinsic subroutine of the same name may not have specific procedure 'f' that is a function
  interface cpu_time
    module procedure f
  end interface
  !WARNING: Generic interface 'both' has both a function and a subroutine [-Wsubroutine-and-function-specifics]
  interface both
    module procedure s, f
  end interface
  !WARNING: Generic interface 't' should only contain functions due to derived type with same name [-Wsubroutine-and-function-specifics]
  interface t
    module procedure s
  end interface
  !ERROR: 'variable' is already declared in this scoping unit
  interface variable
  end interface
  interface f
    module procedure s
  end interface
  interface
    !ERROR: A PROCEDURE statement is only allowed in a generic interface block
    procedure s
  end interface
  !ERROR: Procedure 's' is already specified in generic 'g4'
  generic :: g4 => s, s
  generic, private :: g5 => s
  !PORTABILITY: Generic 'unclear' should not have specific procedures 'first' and 'second' as their interfaces are not distinguishable by the rules in the standard
  interface unclear
    subroutine first(a, b)
      optional :: a, b
    end
    subroutine second(i)
      optional :: i
    end
  end interface
contains
  subroutine s(l)
    logical :: l
  end
  !WARNING: 'f' should not be the name of both a generic interface and a procedure unless it is a specific procedure of the generic [-Whomonymous-specific]
  function f(i)
  end
  subroutine statement_function
    interface g6
      procedure sf
    end interface
    !ERROR: Specific procedure 'sf' of generic interface 'g6' may not be a statement function
    sf(x) = x
  end
end
