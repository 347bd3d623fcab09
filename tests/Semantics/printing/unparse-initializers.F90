! RUN: %flang_fc1 -fdebug-unparse %s | FileCheck %s
! An initializer is folded further than other expressions, and `#` quotes no blank before a first argument.
#define STR(x) #x
real :: a(2)
integer, parameter :: n = size(a)
print *, size(a), STR( b )
end

! CHECK: INTEGER, PARAMETER :: n = 2_4
! CHECK: PRINT *, int(2_8,kind=4), "b"
