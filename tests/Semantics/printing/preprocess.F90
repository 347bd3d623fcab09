! RUN: %flang_fc1 -E %s | FileCheck %s --strict-whitespace
! RUN: %flang_fc1 -E -fno-reformat %s | FileCheck %s --check-prefix=PLAIN
! RUN: %flang_fc1 -E -dM %s | FileCheck %s --check-prefix=MACROS
! MACROS: #define ADD(a, b) (a + b)
#define ADD(a, b) (a + b)
! CHECK: #line "{{.*}}preprocess.F90" 9
! CHECK-NEXT: {{^}}  10  Total = (x + 1) * 'A  b'
! PLAIN: {{^}}10 total = (x + 1) * 'A b'
  10 Total = ADD(x,1) * &
    'A  b' ! gone
#define JOINED 7/**/8
! CHECK: n = 78
n = JOINED
! CHECK: {{^}}!$OMP barrier
!$OMP barrier
end
