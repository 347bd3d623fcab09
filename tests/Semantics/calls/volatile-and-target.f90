! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! ASYNCHRONOUS, VOLATILE and TARGET dummy arguments, which a copy would defeat (C1548 to C1550).
module m
contains
  subroutine async(explicit, shaped, packed, sized, copied, p)
    real, asynchronous, optional :: explicit(2), shaped(:), packed(:), sized(*), copied(2), p(:)
    contiguous :: packed
    value :: copied
    pointer :: p
  end
  subroutine changing(explicit, shaped, scalar)
    real, volatile, optional :: explicit(2), shaped(:), scalar
  end
  subroutine aimed(scalar, shaped, explicit)
    real, target, optional :: scalar, shaped(:), explicit(2)
  end
  subroutine modifies(x)
    real, intent(inout) :: x
  end
  subroutine test(shaped, fixed, plain)
    real, asynchronous :: a(4), shaped(:)
    real, volatile :: v(4)
    real, volatile, pointer :: vp(:)
    real, intent(in) :: fixed(2)
    real :: plain(:), local(4)
    real, target :: t(4)
    call async(a, a(::2), a, a)
    !ERROR: ASYNCHRONOUS or VOLATILE actual argument that is not simply contiguous may not be associated with a contiguous ASYNCHRONOUS or VOLATILE dummy argument 'explicit='
    call async(a(::2))
    !ERROR: ASYNCHRONOUS or VOLATILE actual argument that is not simply contiguous may not be associated with a contiguous ASYNCHRONOUS or VOLATILE dummy argument 'explicit='
    call async(shaped)
    !ERROR: ASYNCHRONOUS or VOLATILE actual argument that is not simply contiguous may not be associated with a contiguous ASYNCHRONOUS or VOLATILE dummy argument 'packed='
    call async(packed=shaped)
    !ERROR: ASYNCHRONOUS or VOLATILE actual argument that is not simply contiguous may not be associated with a contiguous ASYNCHRONOUS or VOLATILE dummy argument 'sized='
    call async(sized=vp)
    call async(copied=a(::2))
    !WARNING: VOLATILE target associated with non-VOLATILE pointer [-Wnon-volatile-pointer-to-volatile]
    call async(p=vp)
    !WARNING: The array section 'local(::2_8)' should not be associated with dummy argument 'explicit=' with ASYNCHRONOUS attribute, unless the dummy is assumed-shape or assumed-rank [-Wvolatile-or-asynchronous-temporary]
    call async(local(::2))
    !PORTABILITY: The actual argument 'plain' should not be associated with dummy argument 'explicit=' with ASYNCHRONOUS attribute, because a temporary copy is required during the call [-Wportability]
    call async(plain)
    !WARNING: Actual argument associated with ASYNCHRONOUS dummy argument 'shaped=' is not definable [-Wundefinable-asynchronous-or-volatile-actual]
    !BECAUSE: Variable 'a([INTEGER(8)::1_8,2_8])' has a vector subscript
    call async(shaped=a([1, 2]))
    !WARNING: Actual argument associated with ASYNCHRONOUS dummy argument 'shaped=' is not definable [-Wundefinable-asynchronous-or-volatile-actual]
    !BECAUSE: '[REAL(4)::1._4,2._4]' is not a variable or pointer
    call async(shaped=[1., 2.])
    !WARNING: Actual argument associated with ASYNCHRONOUS dummy argument 'explicit=' is not definable [-Wundefinable-asynchronous-or-volatile-actual]
    !BECAUSE: 'fixed' is an INTENT(IN) dummy argument
    call async(fixed)
    !ERROR: ASYNCHRONOUS or VOLATILE actual argument that is not simply contiguous may not be associated with a contiguous ASYNCHRONOUS or VOLATILE dummy argument 'explicit='
    call changing(v(::2))
    !ERROR: ASYNCHRONOUS or VOLATILE actual argument that is not simply contiguous may not be associated with a contiguous ASYNCHRONOUS or VOLATILE dummy argument 'explicit='
    call changing(a(1:4:3))
    !WARNING: The array section 'local(::2_8)' should not be associated with dummy argument 'explicit=' with VOLATILE attribute, unless the dummy is assumed-shape or assumed-rank [-Wvolatile-or-asynchronous-temporary]
    call changing(local(::2))
    !WARNING: Actual argument associated with VOLATILE dummy argument 'shaped=' is not definable [-Wundefinable-asynchronous-or-volatile-actual]
    !BECAUSE: Variable 'v([INTEGER(8)::1_8,2_8])' has a vector subscript
    call changing(shaped=v([1, 2]))
    !WARNING: Actual argument associated with VOLATILE dummy argument 'explicit=' is not definable [-Wundefinable-asynchronous-or-volatile-actual]
    !BECAUSE: 'fixed' is an INTENT(IN) dummy argument
    call changing(fixed)
    !WARNING: Actual argument associated with VOLATILE dummy argument 'scalar=' is not definable [-Wundefinable-asynchronous-or-volatile-actual]
    !BECAUSE: '1._4' is not a variable or pointer
    call changing(scalar=1.)
    call aimed(t(1), t, t)
    !WARNING: Any pointer associated with TARGET dummy argument 'scalar=' during this call must not be used afterwards, as 'local(1_8)' is not a target [-Wnon-target-passed-to-target]
    call aimed(local(1))
    !WARNING: Any pointer associated with TARGET dummy argument 'scalar=' during this call will not be associated with the value of '1._4' afterwards [-Wnon-target-passed-to-target]
    call aimed(1.)
    !WARNING: Any pointer associated with TARGET dummy argument 'shaped=' during this call will not be associated with the value of 't([INTEGER(8)::1_8,2_8])' afterwards [-Wnon-target-passed-to-target]
    call aimed(shaped=t([1, 2]))
    call aimed(explicit=t(::2))
    !ERROR: Actual argument associated with INTENT(IN OUT) dummy argument 'x=' is not definable
    !BECAUSE: 'fixed' is an INTENT(IN) dummy argument
    call modifies(fixed(1))
    !ERROR: Actual argument associated with INTENT(IN OUT) dummy argument 'x=' is not definable
    !BECAUSE: '1._4' is not a variable or pointer
    call modifies(1.)
    !ERROR: Actual argument associated with INTENT(IN OUT) dummy argument 'x=' is not definable
    !BECAUSE: '(local(1_8))' is not a variable or pointer
    call modifies((local(1)))
    !ERROR: ASYNCHRONOUS argument 'a' requires an explicit interface
    !ERROR: VOLATILE argument 'v' requires an explicit interface
    call implicit(a, v)
  end
end
