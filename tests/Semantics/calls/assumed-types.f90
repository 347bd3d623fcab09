! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! TYPE(*), and arguments that need an explicit interface.
module m
  type parameterized(k)
    integer, kind :: k
  end type
  type finalized
  contains
    final :: finish
  end type
  type bound
  contains
    procedure, nopass :: anything
  end type
contains
  subroutine finish(x)
    type(finalized) :: x
  end
  subroutine anything(x)
    type(*) :: x
  end
  subroutine any_rank(x)
    type(*) :: x(..)
  end
  subroutine any_class(x)
    class(*) :: x
  end
  subroutine by_value(x)
    real, value :: x
    !dir$ ignore_tkr(r) x
  end
  subroutine calls(f)
    external :: f
  end
  subroutine shaped(x)
    real :: x(:)
  end
  subroutine small(i)
    integer(2), intent(in) :: i
  end
  subroutine test(untyped, sized, ranked, any)
    type(*) :: untyped, sized(*)
    real :: ranked(..), a(2)
    class(*) :: any
    type(parameterized(1)) :: p
    type(finalized) :: f
    type(bound) :: b
    integer :: i
    call anything(untyped)
    !ERROR: Actual argument associated with TYPE(*) dummy argument 'x=' may not have a parameterized derived type
    call anything(p)
    !ERROR: Actual argument associated with TYPE(*) dummy argument 'x=' may not have derived type 'finalized' with FINAL subroutine 'finish'
    call anything(f)
    !ERROR: Actual argument associated with TYPE(*) dummy argument 'x=' may not have type-bound procedure 'anything'
    call anything(b)
    !ERROR: Actual argument 'z'1'' associated with dummy argument 'x=' is not a variable or typed expression
    call anything(z'1')
    !ERROR: Assumed-type 'untyped' must be either assumed shape or assumed rank to be associated with assumed rank dummy argument 'x='
    call any_rank(untyped)
    !ERROR: Assumed-type 'sized' must be either assumed shape or assumed rank to be associated with assumed rank dummy argument 'x='
    call any_rank(sized)
    !ERROR: Assumed-type 'untyped' may be associated only with an assumed-type dummy argument 'x='
    call any_class(untyped)
    !ERROR: Actual argument 'z'1'' associated with dummy argument 'x=' is not a variable or typed expression
    call any_class(z'1')
    !ERROR: Assumed-type argument may not be forwarded as procedure dummy argument 'f='
    call calls(untyped)
    !ERROR: Array actual argument may not be associated with IGNORE_TKR(R) scalar dummy argument 'x=' with VALUE attribute
    call by_value(a)
    call by_value(a(1))
    !PORTABILITY: Actual argument scalar expression of type INTEGER(4) was converted to smaller dummy argument type INTEGER(2) [-Wactual-integer-converted-to-smaller-kind]
    call small(1)
    !PORTABILITY: Actual argument scalar expression of type INTEGER(4) was converted to smaller dummy argument type INTEGER(2) [-Wactual-integer-converted-to-smaller-kind]
    call small(100000)
    !ERROR: Actual argument type 'INTEGER(4)' is not compatible with dummy argument type 'INTEGER(2)'
    call small(i)
    !PORTABILITY: Actual argument scalar expression of type INTEGER(4) was converted to smaller dummy argument type INTEGER(2) [-Wactual-integer-converted-to-smaller-kind]
    call small(i + 1)
    !PORTABILITY: passing Hollerith or character literal as if it were BOZ [-Whollerith-or-character-as-boz]
    call small('ab')
    call small(z'1')
    !PORTABILITY: nonstandard usage: %REF
    !ERROR: %VAL or %REF are not allowed for dummy argument 'x=' that must be passed by means of a descriptor
    call shaped(%ref(a))
    !PORTABILITY: nonstandard usage: %VAL
    !ERROR: %VAL or %REF are not allowed for dummy argument 'x=' that must be passed by means of a descriptor
    !ERROR: %VAL argument must be a scalar numeric or logical expression
    call shaped(%val(a))
    !PORTABILITY: nonstandard usage: %VAL
    !ERROR: %VAL argument must be a scalar numeric or logical expression
    call implicit1(%val(a))
    !PORTABILITY: nonstandard usage: %VAL
    !ERROR: %VAL argument must be a scalar numeric or logical expression
    call implicit2(%val('a'))
    !PORTABILITY: nonstandard usage: %VAL
    !PORTABILITY: nonstandard usage: %REF
    call implicit3(%val(i), %ref(a))
    !ERROR: Assumed type actual argument requires an explicit interface
    call implicit4(untyped)
    !ERROR: Assumed rank argument 'ranked' requires an explicit interface
    call implicit5(ranked)
    !ERROR: Unlimited polymorphic actual argument requires an explicit interface
    call implicit6(any)
    !ERROR: BOZ argument z'1' requires an explicit interface
    call implicit7(z'1')
    !ERROR: Parameterized derived type actual argument requires an explicit interface
    call implicit8(p)
    !ERROR: Keyword 'x=' may not appear in a reference to a procedure with an implicit interface
    call implicit9(x=1)
    !ERROR: TYPE(*) dummy argument may only be used as an actual argument
    print *, untyped
    !ERROR: TYPE(*) dummy argument may only be used as an actual argument
    i = untyped
    !ERROR: TYPE(*) dummy argument may only be used as an actual argument
    associate(x => untyped)
    end associate
    !ERROR: TYPE(*) dummy argument may only be used as an actual argument
    call anything((untyped))
    call anything(sized(1))
  end
end
