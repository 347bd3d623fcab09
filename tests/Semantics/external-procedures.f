! RUN: %python %S/test_errors.py %s %flang_fc1
C     Fixed form, and what the file knows of procedures with implicit interfaces.
      SUBROUTINE DSCALE(N, A, X)
      DOUBLE PRECISION A, X(*)
      DO 10 I = 1, N
   10 X(I) = A * X(I)
      END
      SUBROUTINE SMOOTH(X)
      REAL X(:)
      END
      PROGRAM DRIVER
      DOUBLE PRECISION V(10)
      REAL W(10)
      SQUARE(T) = T * T
      CALL D SCALE(5, 2D0,
     &             V(6))
      !WARNING: If the procedure's interface were explicit, this reference would be in error [-Wknown-bad-implicit-interface]
      !BECAUSE: Actual argument type 'REAL(4)' is not compatible with dummy argument type 'REAL(8)'
      CALL DSCALE(5, SQUARE(2.), V)
      !ERROR: References to the procedure 'smooth' require an explicit interface
      !BECAUSE: a dummy argument is assumed-shape, assumed-rank, or a coarray
      CALL SMOOTH(W)
      CALL ELSE WHERE(1)
      !WARNING: Reference to the procedure 'elsewhere' has an implicit interface that is distinct from another reference: distinct numbers of dummy arguments [-Wincompatible-implicit-interfaces]
      CALL ELSEWHERE(1, 2)
      !ERROR: Keyword 'n=' may not appear in a reference to a procedure with an implicit interface
      CALL ELSEWHERE(N = 1)
      END
