! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Preprocessor directives that are malformed.
#define FINE 1
!ERROR: #define: missing or invalid name
#define
!ERROR: #define: missing or invalid name
#define 1
!ERROR: #define: argument names are not distinct
#define A(x, x) x
!ERROR: #define: malformed argument list
#define B(x y) x
!ERROR: #define: missing or invalid argument name
#define C(1) x
!ERROR: # missing or invalid name
#undef
!PORTABILITY: #undef: excess tokens at end of directive [-Wportability]
#undef FINE more
!ERROR: #ifdef: missing name
#ifdef
#endif
!PORTABILITY: #ifdef: excess tokens at end of directive [-Wportability]
#ifdef FINE more
!PORTABILITY: #else: excess tokens at end of directive [-Wportability]
#else more
#endif
#if 1
#else
#endif
#if 1
#else
#endif
!ERROR: #else: not nested within #if, #ifdef, or #ifndef
#else
!ERROR: #elif: not nested within #if, #ifdef, or #ifndef
#elif 1
!ERROR: #endif: no #if, #ifdef, or #ifndef
#endif
!ERROR: #include: missing name of file to include
#include
!ERROR: #include 1: expected name of file to include
#include 1
!PORTABILITY: #include: extra stuff ignored after file name [-Wportability]
!ERROR: #include: Source file 'absent.h' was not found
#include "absent.h" more
end
