C RUN: %flang_fc1 -E -fopenmp %s | FileCheck %s
C The blanks that a fixed-form listing keeps around macros, and the names that a continuation splits.
#define SHOW print *,
#define SAME(x) x
#define PLUS(x) ((x)+1)
#define K 7
#define THREADED !$
      SHOW x
      call SAME(work)(1)
      y = PLUS(
     +  2)
      y = K
     +_8
      y
     + = other + 12
      y = 1.0 + K
      THREADED y = 2
      end

C CHECK: #line "{{.*}}listed-blanks.F" 8
C CHECK: print *,x
C CHECK: call work      (1)
C CHECK: y = (( 2)+1)
C CHECK: y = 7_8
C CHECK: y= other+ 12
C CHECK: y = 1.0 + 7
