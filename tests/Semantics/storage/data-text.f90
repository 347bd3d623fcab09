! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Values that fit their objects badly.
subroutine s
  type t
    character(2) :: c
  end type
  character(2) :: a, b(2)
  real, pointer :: p
  procedure(), pointer :: q
  common x
  external :: f
  !WARNING: DATA statement value '"abc"' for 'a' has the wrong length [-Wdata-length]
  data a(1:2) /'abc'/
  !ERROR: Substring must end at 2 or earlier, not 5
  data b(1)(2:5) /'abc'/
  !PORTABILITY: Blank COMMON object 'x' in a DATA statement is not standard [-Wdata-stmt-extensions]
  data x /1./
  !PORTABILITY: Procedure pointer 'q' in a DATA statement is not standard [-Wdata-stmt-extensions]
  data q /f/
  !ERROR: 'null' must be an array or structure constructor if used with non-empty parentheses as a DATA statement constant
  data p /null(p)/
end
