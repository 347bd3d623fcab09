! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Conditions that cannot be evaluated.
#if (1 + 2) * 3 == 9
#endif
!ERROR: ')' missing from expression
#if (1
#endif
!ERROR: ':' required in selection expression
#if 1 ? 2
#endif
!ERROR: #endif: no #if, #ifdef, or #ifndef
#endif
!ERROR: excess characters after expression
#if 1x
#endif
#if 1 << 64
#endif
!ERROR: #endif: no #if, #ifdef, or #ifndef
#endif
!ERROR: excess characters after expression
#if 1 2
#endif
!ERROR: incomplete expression
#if 1 +
#endif
!ERROR: modulus by zero
#if 1 % 0
#endif
!ERROR: division by zero
#if 1 / 0
#endif
!ERROR: #endif: no #if, #ifdef, or #ifndef
#endif
!ERROR: #endif: no #if, #ifdef, or #ifndef
#endif
#if 9223372036854775807 * 2
#endif
#if 2 ** 64
#endif
!ERROR: #endif: no #if, #ifdef, or #ifndef
#endif
!ERROR: operand expected in expression
#if ()
#endif
end
