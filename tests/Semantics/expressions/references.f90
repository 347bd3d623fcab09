! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! What may be called, and how.
module m
  abstract interface
    real function abstract()
    end
  end interface
  interface ambiguous
    module procedure on_real, on_integer
  end interface
  interface functions
    module procedure plain
  end interface
  interface operator(==)
    module procedure same
  end interface
  type t
  contains
    procedure :: same
    generic :: operator(.is.) => same
    generic :: is => same
  end type
contains
  subroutine on_real(p)
    real, pointer :: p
  end
  subroutine on_integer(p)
    integer, pointer :: p
  end
  logical function same(a, b)
    class(t), intent(in) :: a, b
    same = .true.
  end
  function plain(x)
    !ERROR: Recursive call to 'plain' requires a distinct RESULT in its declaration
    plain = plain(x)
  end
  non_recursive subroutine once
  end
  non_recursive function single() result(r)
    !ERROR: NON_RECURSIVE procedure 'single' cannot call itself
    r = single()
  end
  pure real function reads_volatile(x)
    real, intent(in) :: x
    !ERROR: A pure subprogram may not have a variable with the VOLATILE attribute
    real, volatile :: v
    !ERROR: VOLATILE variable 'v' may not be referenced in pure subprogram 'reads_volatile'
    reads_volatile = v
  end
  subroutine test
    procedure(abstract), pointer :: p
    character(*), external :: unsized
    real :: a(2)
    type(t) :: object
    namelist /group/ a
    !ERROR: Statement function 'first' may not reference another statement function 'second' that is defined later
    first(x) = second(x)
    second(x) = x
    !ERROR: Recursive call to statement function 'loop' is not allowed
    loop(x) = loop(x)
    !ERROR: Abstract procedure interface 'abstract' may not be referenced
    x = abstract()
    !ERROR: Abstract procedure interface 'abstract' may not be used as a designator
    p => abstract
    p => functions
    call ambiguous(null())
    call ambiguous(1)
    !ERROR: Cannot call function 'functions' like a subroutine
    call functions(1.)
    x = functions(1)
    !ERROR: Cannot call subroutine 'ambiguous' like a function
    x = ambiguous(1)
    !ERROR: Cannot call subroutine 'once' like a function
    x = once()
    x = once
    x = plain
    x = functions
    !ERROR: Cannot call function 'plain' like a subroutine
    call plain(1.)
    !ERROR: Cannot call function 'a' like a subroutine
    call a(1)
    !ERROR: Use of 'group' as a procedure conflicts with its declaration
    !ERROR: 'group' is not a callable procedure
    call group
    !ERROR: 't' is not a callable procedure
    call t
    !ERROR: 'm' is not a callable procedure
    call m
    !ERROR: Use of 'group' as a procedure conflicts with its declaration
    !ERROR: 'group' is not a callable procedure
    x = group(1)
    !ERROR: 'group' is not an object that can appear in an expression
    x = group
    !ERROR: Use of 'm' as a procedure conflicts with its declaration
    !ERROR: 'm' is not a callable procedure
    x = m(1)
    !ERROR: 'm' is not an object that can appear in an expression
    x = m
    !ERROR: 't' is not an object that can appear in an expression
    x = t
    !ERROR: Assumed-length character function must be defined with a length to be called
    print *, unsized()
    !ERROR: Operands of .EQ. must have comparable types; have TYPE(t) and INTEGER(4)
    print *, object == 1
    !ERROR: No operator .IS. defined for TYPE(t) and INTEGER(4)
    print *, object .is. 1
    !ERROR: No specific function of generic 'is' matches the actual arguments
    print *, object%is(1)
    !ERROR: Output item must not be a procedure
    print *, object%is
    !ERROR: No specific subroutine of generic 'is' matches the actual arguments
    call object%is(object)
    !ERROR: Cannot call function 'same' like a subroutine
    call object%same(object)
    name: block
      !ERROR: Use of 'name' as a procedure conflicts with its declaration
      !ERROR: 'name' is not a callable procedure
      x = name(1)
      !ERROR: 'name' is not an object that can appear in an expression
      x = name
    end block name
  end
end
character(*) function assumed() result(r)
  !ERROR: Assumed-length CHARACTER(*) function 'assumed' cannot call itself
  !ERROR: Assumed-length character function must be defined with a length to be called
  r = assumed()
end
