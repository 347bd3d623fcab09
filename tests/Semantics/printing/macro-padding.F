! RUN: %flang_fc1 -E %s | FileCheck %s --strict-whitespace
! A statement that names a macro keeps the blanks of its constants.
#define N 10
#define SQUARE(x) x*x
! CHECK: call s(5ha   b, 10)
      call s(5ha   b, N)
! CHECK: call s(8hab      c, 10)
      call s(8hab
     +c, N)
! CHECK: print *, 'abc{{ +}}&
! CHECK-NEXT: &def', 10
      print *, 'abc
     +def', N
! CHECK: y = a*a
      y = SQUARE(a)
! CHECK: {{^}}1 0   continue
1 0   continue
      end
