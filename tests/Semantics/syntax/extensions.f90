! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic -fxor-operator -flogical-abbreviations -falternative-parameter-statement
! Extensions of the syntax, each noted under -pedantic.
!PORTABILITY: nonstandard usage: parentheses in PROGRAM statement
program p()
  !PORTABILITY: nonstandard usage: BYTE
  !WARNING: Value of local variable 'b' is never used [-Wunused-variable]
  byte :: b
  !PORTABILITY: nonstandard usage: DOUBLE COMPLEX
  double complex :: z
  !PORTABILITY: nonstandard usage: TYPE*KIND syntax
  real*8 x
  !PORTABILITY: nonstandard usage: /initialization/
  integer i/1/
  !PORTABILITY: nonstandard usage: ',' in place of '::'
  !WARNING: Value of local variable 'j' is never used [-Wunused-variable]
  integer, j
  !PORTABILITY: nonstandard usage: PARAMETER without parentheses
  parameter k = 1
  !PORTABILITY: nonstandard usage: STRUCTURE
  structure /s/
    integer :: m
    !PORTABILITY: nonstandard usage: TYPE*KIND syntax
    !PORTABILITY: nonstandard usage: %FILL
    integer*2 %fill
  end structure
  !PORTABILITY: nonstandard usage: STRUCTURE
  !WARNING: Value of uninitialized local variable 'r' is used but never defined [-Wused-undefined-variable]
  record /s/ r
  logical :: l
  !WARNING: Value of local variable 'with$sign' is never used [-Wunused-variable]
  !PORTABILITY: nonstandard usage: punctuation in name
  integer :: with$sign
  !PORTABILITY: nonstandard usage: ',' in place of '::'
  character*2, c
  !PORTABILITY: nonstandard usage: Q exponent
  x = 1q0
  z = -(1., 2.)
  !PORTABILITY: nonstandard usage: signed COMPLEX literal
  data z/-(1., 2.)/
  !PORTABILITY: nonstandard usage: component access with '.' in place of '%'
  i = r.m
  !PORTABILITY: nonstandard usage: %LOC
  i = %loc(x)
  !PORTABILITY: nonstandard usage: <> for /= or .NE.
  l = i <> 1
  !PORTABILITY: nonstandard usage: .XOR./.X. spelling of .NEQV.
  l = l .xor. l
  !PORTABILITY: nonstandard usage: abbreviated LOGICAL operator
  !PORTABILITY: nonstandard usage: .XOR./.X. spelling of .NEQV.
  l = l .x. l
  !PORTABILITY: nonstandard usage: abbreviated LOGICAL operator
  !PORTABILITY: nonstandard usage: abbreviated LOGICAL operator
  !PORTABILITY: nonstandard usage: abbreviated LOGICAL operator
  !PORTABILITY: nonstandard usage: .T. spelling of .TRUE.
  !PORTABILITY: nonstandard usage: .F. spelling of .FALSE.
  l = l .a. .n. l .o. .t. .or. .f.
  !PORTABILITY: nonstandard usage: signed mult-operand
  x = x * -x
  !PORTABILITY: nonstandard usage: signed mult-operand
  x = x ** -x
  !PORTABILITY: nonstandard usage: %VAL
  !PORTABILITY: nonstandard usage: %REF
  call outside(%val(i), %ref(x))
  !PORTABILITY: nonstandard BOZ literal
  i = '1'z
  !PORTABILITY: nonstandard BOZ literal
  i = x'1'
  !PORTABILITY: nonstandard usage: NAMELIST in execution part
  namelist /late/ i
  i = 1;; i = 2
  !PORTABILITY: nonstandard usage: C-style comment [-Wclassic-c-comments]
  i = 1 /* a comment */
  !PORTABILITY: missing space
  if (l) goto1
!PORTABILITY: deprecated usage
1 pause
  c = 'a&
  !PORTABILITY: Character literal continuation line should have been preceded by '&' [-Wmisc-source-extensions]
  b'
contains
  !WARNING: Function result is never defined [-Wundefined-function-result]
  !PORTABILITY: nonstandard usage: FUNCTION statement without dummy argument list
  function f
  end
end
