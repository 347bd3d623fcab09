C RUN: %flang_fc1 -E -fopenmp %s | FileCheck --implicit-check-not=parallel %s
C A conditional line that names a macro keeps its label and its continuation mark.
#define N 4
c$ 10 x = N
c$   & + N
c$acc parallel
      end

C CHECK: !$ 10 x = 4
C CHECK: !$   &+ 4
