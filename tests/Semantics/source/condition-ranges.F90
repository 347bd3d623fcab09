! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Conditions, line numbers and file names that the preprocessor refuses.
!ERROR: 0 ** negative power
#if 0 ** (-1)
#endif
!ERROR: bad left shift count
#if 1 << 99
#endif
!ERROR: bad right shift count
#if 1 >> 99
#endif
!ERROR: overflow in addition
#if 9223372036854775807 + 1
#endif
!ERROR: overflow in subtraction
#if -9223372036854775807 - 2
#endif
#if 1 << 2
!PORTABILITY: #endif: excess tokens at end of directive [-Wportability]
#endif more
#if 0
#else
!ERROR: #elif: #else previously appeared within this #if, #ifdef, or #ifndef
#elif 1
#endif
#if 0
#else
!ERROR: #else: already appeared within this #if, #ifdef, or #ifndef
#else
#endif
!ERROR: #foo: unknown or unimplemented directive
#foo
!ERROR: #include "": empty include file name
#include ""
!ERROR: bad line number '99999999999999999999' in #line directive
#line 99999999999999999999
!ERROR: bad token 'x' in #line directive
#line x
!ERROR: malformed path name string
include 'unclosed
!ERROR: INCLUDE: Source file 'absent' was not found
!WARNING: excess characters after path name [-Wscanning]
include 'absent' more
end
