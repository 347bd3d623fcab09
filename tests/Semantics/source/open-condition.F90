! RUN: %python %S/../test_errors.py %s %flang_fc1
! Conditions that cannot be read.
#define NOTHING
!ERROR: empty expression
#if NOTHING
#endif
!ERROR: Uninterpretable numeric constant '1.5'
#if 1.5
#endif
!ERROR: #ifdef: missing #endif
#ifdef UNCLOSED
end
