! RUN: %python %S/../test_errors.py %s %flang_fc1
! Which dummy argument each actual argument goes with (15.5.2.1).
subroutine test
  interface
    subroutine s(a, b, c)
      optional :: c
    end
    subroutine returns(a, *)
    end
    function f(a)
    end
  end interface
  intrinsic :: sin
  call s(1., c=2., b=3.)
  !ERROR: Actual argument #2 without a keyword may not follow any actual argument with a keyword
  call s(a=1., 2.)
  !ERROR: Argument keyword 'b=' appears on more than one effective argument in this procedure reference
  call s(1., b=2., b=3.)
  !ERROR: Argument keyword 'd=' is not recognized for this procedure reference
  call s(1., 2., d=3.)
  !ERROR: Keyword argument 'a=' has already been specified positionally (#1) in this procedure reference
  call s(1., 2., a=3.)
  !ERROR: Dummy argument 'b=' (#2) is not OPTIONAL and is not associated with an actual argument in this procedure reference
  call s(1.)
  !ERROR: Dummy argument 'a=' (#1) is not OPTIONAL and is not associated with an actual argument in this procedure reference
  !ERROR: Dummy argument 'b=' (#2) is not OPTIONAL and is not associated with an actual argument in this procedure reference
  call s()
  !ERROR: Too many actual arguments (4) passed to procedure that expects only 3
  call s(1., 2., 3., 4.)
  !ERROR: Alternate return label '9' cannot be associated with dummy argument 'b='
  call s(1., *9)
  !ERROR: Dummy argument #2 is not OPTIONAL and is not associated with an actual argument in this procedure reference
  call returns(1.)
  call returns(1., 2.)
  call returns(1., *9)
  !ERROR: alternate return specifier not acceptable on call to intrinsic 'cpu_time'
  call cpu_time(*9)
  !ERROR: Too many actual arguments (2) passed to procedure that expects only 1
  x = f(1., 2.)
  !ERROR: Dummy argument 'a=' (#1) is not OPTIONAL and is not associated with an actual argument in this procedure reference
  x = f()
  !ERROR: Argument keyword 'b=' is not recognized for this procedure reference
  x = f(b=1.)
  x = sin(x=1., x=2.)
  x = sin(1., x=2.)
  x = sin(y=1.)
  !ERROR: actual argument #2 without a keyword may not follow an actual argument with a keyword
  x = atan2(y=1., 2.)
  !ERROR: missing mandatory 'a1=' and 'a2=' arguments
  x = max()
  !ERROR: missing mandatory 'a2=' argument
  x = max(1.)
  !ERROR: argument keyword 'a1=' was repeated in call to 'max'
  x = max(a1=1., a1=2.)
  !ERROR: argument keyword 'a3=' was repeated in call to 'max'
  x = max(1., 2., a3=1., a3=2.)
  !ERROR: keyword argument 'a2=' to intrinsic 'max' was supplied positionally by an earlier actual argument
  x = max(1., 2., a2=1.)
  !ERROR: actual argument #2 without a keyword may not follow an actual argument with a keyword
  x = max(a1=1., 2.)
  !ERROR: missing mandatory 'a1=' argument
  x = max(a2=1., a3=2.)
  !ERROR: argument keyword 'a0=' is not known in call to 'max'
  x = max(1., 2., a0=1., b=2.)
  !ERROR: argument keyword 'a03=' is not known in call to 'max'
  x = max(1., 2., a03=1.)
  x = max(1., 2., a9=1.)
  !ERROR: Cannot call function 'sin' like a subroutine
  call sin(1.)
  x = system_clock(i)
9 end
