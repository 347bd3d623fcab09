! RUN: %python %S/test_errors.py %s %flang_fc1
C     Blanks mean nothing in fixed form, except in literals.
      SUB ROUTINE OLD(N, *)
      IMPLICIT NONE
      INTEGER N, I, WORD, DO10I
      CHARACTER*2 H
      DOUBLEPRECISIONSCALE
      DATA WORD /4H!A)'/
      DO 10 I = 1, N                                                    SEQ00010
      DO 10 I = 1. 5
      SCA
C     A comment may stand between the lines of a statement.
     1LE = 1 . 5 D 0
	H = 'A'
	1 // 'B'
   10 CONTINUE
      IF (N) 20, 30, 30
   20 RETURN 1
      !ERROR: No explicit type declared for 'do30k'
      DO 30 K = 1. 5
   30 END
