! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp
C     Sentinels, continuation and conditional lines in fixed form.
      SUBROUTINE SUMUP(A, N, TOTAL)
      IMPLICIT NONE
      INTEGER N, I
      REAL A(N), TOTAL
C$OMP PARALLEL DO
C$OMP+REDUCTION(+:TOTAL)
      DO 10 I = 1, N
         TOTAL = TOTAL + A(I)
   10 CONTINUE
*$OMP PARALLELDOPRIVATE(I)
!ERROR: NOGROUP clause is not allowed on the PARALLELDO directive
*$OMP&NOGROUP
      DO 20 I = 1, N
   20 CONTINUE
!ERROR: No explicit type declared for 'other'
C$    TOTAL = OTHER
      END
