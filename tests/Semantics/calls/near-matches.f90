! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Arguments that may or may not suit their dummies.
module m
contains
  subroutine anything(x)
    class(*), intent(in) :: x
  end
  subroutine sequence(x)
    real :: x(*)
  end
  subroutine letters(x)
    character :: x(*)
  end
  subroutine sized(n, x)
    real :: x(n)
  end
  subroutine doubled(n, x)
    real :: x(n + 1)
  end
  subroutine takes(p)
    procedure(sized) :: p
  end
  subroutine solid(x)
    real, volatile :: x(2)
  end
  subroutine background(x)
    real, asynchronous :: x(2)
  end
  subroutine test(any_rank, any_text, v)
    real :: any_rank(..)
    character :: any_text(..)
    real, volatile :: v(:)
    procedure(sized), pointer :: p
    call anything('ab')
    call sequence(any_rank)
    !ERROR: Assumed-rank character array may not be associated with a dummy argument that is not assumed-rank
    call letters(any_text)
    call takes(sized)
    !ERROR: Actual procedure argument has interface incompatible with dummy argument 'p=': incompatible dummy argument #2: incompatible dummy data object shapes
    call takes(doubled)
    !ERROR: Procedure pointer 'p' associated with incompatible procedure designator 'doubled': incompatible dummy argument #2: incompatible dummy data object shapes
    p => doubled
    !ERROR: ASYNCHRONOUS or VOLATILE actual argument that is not simply contiguous may not be associated with a contiguous ASYNCHRONOUS or VOLATILE dummy argument 'x='
    call solid(v)
    !ERROR: ASYNCHRONOUS or VOLATILE actual argument that is not simply contiguous may not be associated with a contiguous ASYNCHRONOUS or VOLATILE dummy argument 'x='
    call background(v(::2))
    !ERROR: too many actual arguments for intrinsic 'free'
    call free(1, 2)
    !ERROR: missing mandatory 'ptr=' argument
    call free()
    call sin(1.)
  end
  subroutine wrong_way
    intrinsic :: cos, cpu_time
    !ERROR: Cannot call function 'cos' like a subroutine
    call cos(1.)
    !ERROR: Cannot call subroutine 'cpu_time' like a function
    x = cpu_time(y)
  end
end
