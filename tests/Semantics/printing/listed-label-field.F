C RUN: %flang_fc1 -E %s 2>&1 | FileCheck %s
C CHECK: warning: Character in fixed-form label field should be a digit
C CHECK: print *, 1
#define SHOW print *, 1
SHOW
 x = 1
      end
