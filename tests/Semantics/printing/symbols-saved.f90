! RUN: %python %S/test_symbols.py %s %flang_fc1
!DEF: /ops Module
module ops
 !DEF: /iso_fortran_env INTRINSIC (ModFile) Module
 !DEF: /iso_fortran_env/int8 PARAMETER, PUBLIC Use INTEGER(4)
 use :: iso_fortran_env, only: int8
 !DEF: /ops/.neg. PRIVATE (Function) Generic
 interface operator(.neg.)
  !DEF: /ops/f PUBLIC (Function) Subprogram REAL(4)
  module procedure :: f
 end interface
 !REF: /ops/.neg.
 private :: operator(.neg.)
contains
 !REF: /ops/f
 !DEF: /ops/f/a INTENT(IN) (Implicit) ObjectEntity REAL(4)
 function f(a)
  !REF: /ops/f/a
  intent(in) :: a
  !DEF: /ops/f/f (Implicit) ObjectEntity REAL(4)
  !REF: /ops/f/a
  f = -a
 end function
end module
!DEF: /start Subprogram
block data start
 !DEF: /start/pool CommonBlockDetails
 !DEF: /start/x SAVE (Implicit, InCommonBlock) ObjectEntity REAL(4)
 common /pool/x
 !REF: /start/pool
 save :: /pool/
end block data
