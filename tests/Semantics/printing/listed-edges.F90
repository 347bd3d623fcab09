! RUN: %flang_fc1 -E %s | FileCheck %s
! RUN: not %flang_fc1 -E -DFAULTS %s 2>&1 | FileCheck %s --check-prefix=FAULTS
#define CALL_WITH(first, ...) call s(first __VA_OPT__(,) __VA_ARGS__)
#define SAME(x) x
! CHECK: call s(1 )
CALL_WITH(1)
! CHECK: call t(3Ha,b)
call t(SAME(3Ha,b))
#if 1 ! a comment
! CHECK: x = 1{{$}}
x = 1
&
! CHECK: y = 2
y = 2
#endif
#ifdef FAULTS
! FAULTS: error: #pragma: unknown or unimplemented directive
#pragma once
! FAULTS: error: bad character ('?') in Fortran token
x = ?
! FAULTS: error: Incomplete character literal
print *, 'open
#define QUOTE(...) #__VA_ARGS__
! FAULTS: error: bad character ('#') in Fortran token
print *, QUOTE(a)
#endif
end
