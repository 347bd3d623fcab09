! RUN: %python %S/../test_errors.py %s %flang_fc1 -Werror
! A Hollerith constant for an unlimited polymorphic dummy argument.
interface
  subroutine s(a)
    class(*) a
  end
end interface
call s('ab')
!PORTABILITY: passing Hollerith to unlimited polymorphic as if it were CHARACTER [-Whollerith-polymorphic]
call s(2hab)
end
