! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! ENTRY (15.6.2.6).
module m
  !ERROR: ENTRY 'in_module' may appear only in a subroutine or function
  entry in_module
  interface
    subroutine body
      !ERROR: An ENTRY statement may not appear in an interface body
      entry in_interface
    end
  end interface
contains
  subroutine s(a)
    entry fine(a, b)
    !ERROR: 'fine' is already declared in this scoping unit
    entry fine
    !ERROR: 's' is already declared in this scoping unit
    entry s
  contains
    subroutine inner
      !ERROR: ENTRY may not appear in an internal subprogram
      entry in_internal
    end
  end
end
!ERROR: Explicit RESULT('r') of function 'f' cannot have the same name as a distinct ENTRY into the same scope
function f() result(r)
  integer :: same_size
  character(2) :: text
  real :: array(2)
  real, pointer :: pointed
  !ERROR: A function result may not also be a named constant
  real, parameter :: constant = 1
  external :: outside
  entry same_size()
  !ERROR: Result of ENTRY is not compatible with result of containing function
  entry text()
  !ERROR: Result of ENTRY is not compatible with result of containing function
  entry array()
  !ERROR: Result of ENTRY is not compatible with result of containing function
  entry pointed()
  !ERROR: ENTRY in a function may not have an alternate return dummy argument
  entry returns(*)
  entry own() result(own)
  !ERROR: ENTRY cannot have RESULT(f) that is not a variable
  entry host_name() result(f)
  !ERROR: Explicit RESULT('same_size') of function 'other_entry' cannot have the same name as a distinct ENTRY into the same scope
  entry other_entry() result(same_size)
  entry not_variable() result(constant)
  !ERROR: 'd' may not appear as a dummy argument name in this ENTRY statement
  entry dummy(d) result(d)
  entry r()
  !ERROR: Explicit RESULT('r') of function 'shared' cannot have the same name as a distinct ENTRY into the same scope
  entry shared() result(r)
end
function g() result(e)
end
character(2) function h()
  character(3) :: longer
  !ERROR: Result of ENTRY is not compatible with result of containing function
  entry longer()
end
subroutine bounds(a)
  real :: a(n)
  entry sized(a, n)
end
block data
  !ERROR: ENTRY 'in_block_data' may appear only in a subroutine or function
  entry in_block_data
end
program main
  !ERROR: ENTRY 'in_main' may appear only in a subroutine or function
  entry in_main
end
