! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! POINTER and ALLOCATABLE dummy arguments, and NULL() as an actual argument (15.5.2.6 to 15.5.2.8).
module m
  type t
  end type
  type, extends(t) :: u
  end type
  type sized(n)
    integer, len :: n
  end type
contains
  subroutine mono(p, a, pin, ain)
    type(t), pointer, optional :: p
    type(t), allocatable, optional :: a
    type(t), pointer, optional, intent(in) :: pin
    type(t), allocatable, optional, intent(in) :: ain
  end
  subroutine poly(p, a, pin, ain)
    class(t), pointer, optional :: p
    class(t), allocatable, optional :: a
    class(t), pointer, optional, intent(in) :: pin
    class(t), allocatable, optional, intent(in) :: ain
  end
  subroutine unlimited(p, a, pin, ain)
    class(*), pointer, optional :: p
    class(*), allocatable, optional :: a
    class(*), pointer, optional, intent(in) :: pin
    class(*), allocatable, optional, intent(in) :: ain
  end
  subroutine lengths(deferred, assumed, plain, pdt, open)
    character(:), pointer, optional :: deferred
    character(*), pointer, optional :: assumed
    character(*), optional :: plain
    type(sized(*)), pointer, optional :: pdt
    type(sized(:)), pointer, optional :: open
  end
  subroutine reals(plain, a, ain, aout, p, pout, packed, ranked, maybe)
    real :: plain
    real, allocatable :: a, ain, aout
    real, pointer :: p, pout, packed(:), ranked(..)
    real :: maybe(..)
    intent(in) :: ain
    intent(out) :: aout, pout
    contiguous :: packed
    optional :: plain, a, ain, aout, p, pout, packed, ranked, maybe
  end
  subroutine needs(x)
    real :: x
  end
  subroutine needs_any(x)
    real :: x(..)
  end
  subroutine test
    type(t), pointer :: tp
    type(t), allocatable :: ta
    class(t), pointer :: cp
    class(t), allocatable :: ca
    class(u), pointer :: up
    class(u), allocatable :: ua
    class(*), pointer :: anyp
    class(*), allocatable :: anya
    character(3), pointer :: three
    character(:), pointer :: some
    type(sized(2)), pointer :: two
    real, pointer :: rp, loose(:)
    real, allocatable :: ra
    real, target :: rt
    call mono(tp, ta, tp, ta)
    !PORTABILITY: If a POINTER or ALLOCATABLE actual argument is polymorphic, the corresponding dummy argument should also be so [-Wpolymorphic-actual-allocatable-or-pointer-to-monomorphic-dummy]
    !PORTABILITY: If a POINTER or ALLOCATABLE actual argument is polymorphic, the corresponding dummy argument should also be so [-Wpolymorphic-actual-allocatable-or-pointer-to-monomorphic-dummy]
    call mono(cp, ca)
    !PORTABILITY: If a POINTER or ALLOCATABLE actual argument is polymorphic, the corresponding dummy argument should also be so [-Wpolymorphic-actual-allocatable-or-pointer-to-monomorphic-dummy]
    !PORTABILITY: If a POINTER or ALLOCATABLE actual argument is polymorphic, the corresponding dummy argument should also be so [-Wpolymorphic-actual-allocatable-or-pointer-to-monomorphic-dummy]
    call mono(pin=cp, ain=ca)
    !ERROR: If a POINTER or ALLOCATABLE dummy or actual argument is polymorphic, both must be so
    !ERROR: If a POINTER or ALLOCATABLE dummy or actual argument is polymorphic, both must be so
    call poly(tp, ta)
    !PORTABILITY: If a POINTER or ALLOCATABLE dummy or actual argument is polymorphic, both should be so [-Wrelaxed-intent-in-checking]
    !PORTABILITY: If a POINTER or ALLOCATABLE dummy or actual argument is polymorphic, both should be so [-Wrelaxed-intent-in-checking]
    call poly(pin=tp, ain=ta)
    !ERROR: POINTER or ALLOCATABLE dummy and actual arguments must have the same declared type and kind
    !ERROR: POINTER or ALLOCATABLE dummy and actual arguments must have the same declared type and kind
    call poly(up, ua)
    !PORTABILITY: POINTER or ALLOCATABLE dummy and actual arguments should have the same declared type and kind [-Wrelaxed-intent-in-checking]
    !PORTABILITY: POINTER or ALLOCATABLE dummy and actual arguments should have the same declared type and kind [-Wrelaxed-intent-in-checking]
    call poly(pin=up, ain=ua)
    !ERROR: Actual argument type 'CLASS(*)' is not compatible with dummy argument type 'CLASS(t)'
    !ERROR: Pointer type must be unlimited polymorphic or non-extensible derived type when target is unlimited polymorphic
    !ERROR: Actual argument type 'CLASS(*)' is not compatible with dummy argument type 'CLASS(t)'
    call poly(anyp, anya)
    !ERROR: If a POINTER or ALLOCATABLE dummy or actual argument is unlimited polymorphic, both must be so
    !ERROR: If a POINTER or ALLOCATABLE dummy or actual argument is unlimited polymorphic, both must be so
    call unlimited(cp, ca)
    !PORTABILITY: If a POINTER or ALLOCATABLE dummy or actual argument is unlimited polymorphic, both should be so [-Wrelaxed-intent-in-checking]
    !PORTABILITY: If a POINTER or ALLOCATABLE dummy or actual argument is unlimited polymorphic, both should be so [-Wrelaxed-intent-in-checking]
    call unlimited(pin=cp, ain=ca)
    !ERROR: If a POINTER or ALLOCATABLE dummy or actual argument is unlimited polymorphic, both must be so
    !ERROR: If a POINTER or ALLOCATABLE dummy or actual argument is unlimited polymorphic, both must be so
    !PORTABILITY: If a POINTER or ALLOCATABLE dummy or actual argument is unlimited polymorphic, both should be so [-Wrelaxed-intent-in-checking]
    !PORTABILITY: If a POINTER or ALLOCATABLE dummy or actual argument is unlimited polymorphic, both should be so [-Wrelaxed-intent-in-checking]
    call unlimited(tp, ta, tp, ta)
    call unlimited(anyp, anya)
    !ERROR: Actual argument associated with POINTER dummy argument 'p=' must also be POINTER unless INTENT(IN)
    !ERROR: ALLOCATABLE dummy argument 'a=' must be associated with an ALLOCATABLE actual argument
    call mono(ta, tp)
    !ERROR: Dummy and actual arguments must defer the same type parameters when POINTER or ALLOCATABLE
    call lengths(three)
    call lengths(some, three)
    !ERROR: Dummy and actual arguments must defer the same type parameters when POINTER or ALLOCATABLE
    call lengths(assumed=some)
    !ERROR: Actual argument associated with dummy argument 'assumed=' is a NULL() pointer without a MOLD= to provide a character length
    call lengths(assumed=null())
    call lengths(assumed=null(three))
    !ERROR: Actual argument associated with dummy argument 'plain=' is a NULL() pointer without a MOLD= to provide a character length
    call lengths(plain=null())
    !ERROR: Actual argument associated with dummy argument 'pdt=' is a NULL() pointer without a MOLD= to provide a value for the assumed type parameter 'n'
    call lengths(pdt=null())
    !ERROR: Dummy and actual arguments must defer the same type parameters when POINTER or ALLOCATABLE
    call lengths(open=two)
    call lengths(null(), open=null())
    call reals(null())
    call reals(null(rp))
    call reals(a=null())
    call reals(a=null(ra))
    !ERROR: ALLOCATABLE dummy argument 'a=' must be associated with an ALLOCATABLE actual argument
    call reals(a=null(rp))
    call reals(ain=null())
    call reals(ain=null(ra))
    !ERROR: ALLOCATABLE dummy argument 'ain=' must be associated with an ALLOCATABLE actual argument
    call reals(ain=null(rp))
    call reals(aout=null())
    !ERROR: Actual argument associated with INTENT(OUT) dummy argument 'aout=' is not definable
    !BECAUSE: 'null(ra)' is a null pointer
    call reals(aout=null(ra))
    call reals(p=null())
    !ERROR: Actual argument associated with POINTER dummy argument 'p=' must also be POINTER unless INTENT(IN)
    call reals(p=null(ra))
    call reals(pout=null())
    !ERROR: Actual argument associated with INTENT(OUT) dummy argument 'pout=' is not definable
    !BECAUSE: 'null(rp)' is a null pointer
    call reals(pout=null(rp))
    !ERROR: Actual argument associated with POINTER dummy argument 'p=' must also be POINTER unless INTENT(IN)
    call reals(p=rt)
    !ERROR: Actual argument associated with POINTER dummy argument 'p=' must also be POINTER unless INTENT(IN)
    call reals(p=1.)
    !ERROR: ALLOCATABLE dummy argument 'a=' must be associated with an ALLOCATABLE actual argument
    call reals(a=1.)
    !ERROR: ALLOCATABLE dummy argument 'a=' must be associated with an ALLOCATABLE actual argument
    call reals(a=(ra))
    !ERROR: CONTIGUOUS pointer dummy argument may not be associated with non-CONTIGUOUS pointer actual argument
    call reals(packed=loose)
    !ERROR: NULL() without MOLD= must not be associated with an assumed-rank dummy argument that is ALLOCATABLE, POINTER, or non-OPTIONAL
    call reals(ranked=null())
    call reals(ranked=null(rp))
    call reals(maybe=null())
    !ERROR: Actual argument 'NULL()' associated with dummy argument 'x=' is not a variable or typed expression
    call needs(null())
    !ERROR: Actual argument associated with dummy argument 'x=' may not be null pointer null(rp)
    call needs(null(rp))
    call needs(null(ra))
    !ERROR: NULL() without MOLD= must not be associated with an assumed-rank dummy argument that is ALLOCATABLE, POINTER, or non-OPTIONAL
    call needs_any(null())
    !ERROR: Actual argument associated with dummy argument 'x=' may not be null pointer null(rp)
    call needs_any(null(rp))
    !ERROR: Null pointer argument 'NULL()' requires an explicit interface
    call implicit(null())
  end
end
