! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Procedures as actual arguments (15.5.2.10).
module m
  type t
    procedure(f), pointer, nopass :: component
  contains
    procedure, nopass :: f
  end type
  interface generic
    module procedure f
  end interface
  abstract interface
    subroutine abstract
    end
  end interface
  procedure(f), pointer, protected :: guarded
contains
  real function f(x)
    intent(in) :: x
    f = x
  end
  integer function g(x)
    intent(in) :: x
    g = x
  end
  function array()
    real :: array(2)
    array = 0
  end
  function maker()
    procedure(f), pointer :: maker
    maker => f
  end
  elemental real function each(x)
    intent(in) :: x
    each = x
  end
  subroutine s
  end
  subroutine takes(explicit, typed, untyped, sub, p, pin, pout)
    procedure(f), optional :: explicit
    real, external, optional :: typed
    external :: untyped
    optional :: untyped
    procedure(s), optional :: sub
    procedure(f), pointer, optional :: p, pin, pout
    intent(in) :: pin
    intent(out) :: pout
  end
  subroutine needs(p)
    procedure(f) :: p
  end
  subroutine calls(p)
    call p
  end
  pure subroutine is_pure(p)
    interface
      pure real function p(x)
        intent(in) :: x
      end
    end interface
  end
  subroutine data(x)
  end
  subroutine test(fixed)
    procedure(f), pointer, intent(in) :: fixed
    procedure(f), pointer :: p
    real, external :: real_function
    integer, external :: integer_function
    external :: unknown, called
    intrinsic :: sin, max, iabs, cpu_time
    type(t) :: object
    statement(x) = x
    call called
    call takes(f, f, f, s, p, f, p)
    !ERROR: Actual procedure argument has interface incompatible with dummy argument 'explicit=': function results have distinct types: REAL(4) vs INTEGER(4)
    call takes(g)
    !ERROR: Actual procedure argument has interface incompatible with dummy argument 'explicit=': incompatible procedures: one is a function, the other a subroutine
    call takes(s)
    !ERROR: Non-intrinsic ELEMENTAL procedure 'each' may not be passed as an actual argument
    call takes(each)
    call takes(sin)
    !ERROR: Actual procedure argument has interface incompatible with dummy argument 'explicit=': function results have distinct types: REAL(4) vs INTEGER(4)
    call takes(iabs)
    !ERROR: 'max' is not an unrestricted specific intrinsic procedure
    call takes(max)
    !ERROR: 'cpu_time' is not an unrestricted specific intrinsic procedure
    call takes(cpu_time)
    !WARNING: Actual procedure argument has an implicit interface which is not known to be compatible with dummy argument 'explicit=' which has an explicit interface [-Wimplicit-interface-actual]
    call takes(real_function)
    !WARNING: Actual procedure argument has an implicit interface which is not known to be compatible with dummy argument 'explicit=' which has an explicit interface [-Wimplicit-interface-actual]
    call takes(integer_function)
    !WARNING: Actual procedure argument has an implicit interface which is not known to be compatible with dummy argument 'explicit=' which has an explicit interface [-Wimplicit-interface-actual]
    call takes(unknown)
    !WARNING: Actual procedure argument has an implicit interface which is not known to be compatible with dummy argument 'explicit=' which has an explicit interface [-Wimplicit-interface-actual]
    call takes(called)
    !ERROR: Statement function 'statement' may not be passed as an actual argument
    call takes(statement)
    !ERROR: 'generic' is not a specific procedure
    call takes(generic)
    !PORTABILITY: Procedure binding 'f' passed as an actual argument [-Wbinding-as-procedure]
    call takes(object%f)
    call takes(object%component)
    call takes(maker())
    !ERROR: Actual argument associated with procedure dummy argument 'explicit=' is not a procedure
    call takes(1.)
    !ERROR: Actual argument associated with procedure dummy argument 'explicit=' is typeless
    call takes(z'1')
    !ERROR: Actual argument associated with procedure dummy argument 'explicit=' is not a procedure
    call takes(x)
    !ERROR: Actual argument function associated with procedure dummy argument 'typed=' is not compatible: function results have distinct types: REAL(4) vs INTEGER(4)
    call takes(typed=g)
    !ERROR: Actual argument associated with procedure dummy argument 'typed=' is a subroutine but must be a function
    call takes(typed=s)
    !ERROR: Actual argument function associated with procedure dummy argument 'typed=' is not compatible: function results have distinct ranks
    call takes(typed=array)
    !ERROR: Actual argument function associated with procedure dummy argument 'typed=' is not compatible: function results have distinct types: REAL(4) vs INTEGER(4)
    call takes(typed=integer_function)
    !ERROR: Actual argument associated with procedure dummy argument 'typed=' is a subroutine but must be a function
    call takes(typed=called)
    call takes(untyped=array)
    !ERROR: Non-intrinsic ELEMENTAL procedure 'each' may not be passed as an actual argument
    call takes(untyped=each)
    !ERROR: Actual procedure argument has interface incompatible with dummy argument 'sub=': incompatible procedures: one is a function, the other a subroutine
    call takes(sub=f)
    !WARNING: Actual procedure argument has an implicit interface which is not known to be compatible with dummy argument 'sub=' which has an explicit interface [-Wimplicit-interface-actual]
    call takes(sub=real_function)
    !WARNING: Actual procedure argument has an implicit interface which is not known to be compatible with dummy argument 'sub=' which has an explicit interface [-Wimplicit-interface-actual]
    call takes(sub=unknown)
    !ERROR: Abstract procedure interface 'abstract' may not be used as a designator
    call takes(sub=abstract)
    !ERROR: Actual argument associated with procedure pointer dummy argument 'p=' is not a procedure pointer
    call takes(p=f)
    call takes(p=null())
    call takes(p=maker())
    call takes(p=fixed)
    !ERROR: Actual argument associated with procedure dummy argument 'p=' is not a procedure
    !ERROR: Actual argument associated with procedure pointer dummy argument 'p=' is not a procedure pointer
    call takes(p=x)
    call takes(pin=maker())
    call takes(pin=null())
    !ERROR: Actual argument associated with INTENT(OUT) procedure pointer dummy argument 'pout=' is not definable
    !BECAUSE: 'fixed' is an INTENT(IN) dummy argument
    call takes(pout=fixed)
    !ERROR: Actual argument associated with INTENT(OUT) procedure pointer dummy argument 'pout=' is not definable
    !BECAUSE: 'NULL()' is a null pointer
    call takes(pout=null())
    !ERROR: Actual argument associated with INTENT(OUT) procedure pointer dummy argument 'pout=' is not definable
    !BECAUSE: 'maker()' is not a definable pointer
    call takes(pout=maker())
    !ERROR: Actual argument associated with procedure dummy argument 'p=' is a null pointer
    call needs(null())
    call needs(null(p))
    !ERROR: Actual argument associated with procedure dummy argument 'p=' is a function but must be a subroutine
    call calls(f)
    !ERROR: Actual argument associated with procedure dummy argument 'p=' is a function but must be a subroutine
    call calls(real_function)
    !ERROR: Actual procedure argument has interface incompatible with dummy argument 'p=': incompatible procedure attributes: Pure
    call is_pure(f)
    !ERROR: Actual procedure argument for dummy argument 'p=' of a PURE procedure must have an explicit interface
    call is_pure(real_function)
    call is_pure(sin)
    !ERROR: Actual argument 'f' associated with dummy argument 'x=' is not a variable or typed expression
    call data(f)
    !ERROR: Actual argument 'p' associated with dummy argument 'x=' is not a variable or typed expression
    call data(p)
    !ERROR: Actual argument 'maker()' associated with dummy argument 'x=' is not a variable or typed expression
    call data(maker())
    !ERROR: Non-intrinsic ELEMENTAL procedure 'each' may not be passed as an actual argument
    call implicit1(each)
    !ERROR: Statement function 'statement' may not be passed as an actual argument
    call implicit2(statement)
    !ERROR: 'generic' is not a specific procedure
    call implicit3(generic)
    !ERROR: 'max' is not an unrestricted specific intrinsic procedure
    call implicit5(max)
    !ERROR: A function reference that returns a procedure pointer may not be parenthesized
    call implicit6((maker()))
    call implicit7((f))
  end
end
