! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Statements given something other than the data they need.
subroutine s(n, text, q)
  type t
    real, pointer :: p
  end type
  character(*) :: text
  real, pointer :: q
  real :: a(2)
  real, save :: c[*], d[*]
  procedure(real), pointer :: pp
  external :: e
  select case (n)
  case ([1, 2])
  case (n)
  end select
  select type (it => e)
  end select
  q => "abc"(1:2)
  q => e()
  q => f(1)
  print *, a(*1)
  print *, g(*1)
  print *, text(1.:2)
  print *, text([1]:2)
  print *, -z'1', -'a', -.true., -null(), -e
  print *, (1., 2.) < (2., 1.)
  print *, 1u
  text%len = 1
1 continue
end
subroutine teams(team)
  use iso_fortran_env
  type(team_type) :: team
  real, save :: c[*], d[*]
  change team (team, x[*] => c, y[*] => c)
  end team
  change team (team, x[*] => c, y[*] => d)
  end team
end
subroutine labels
  do 1 i = 1, 2
!ERROR: expected end of statement
2 end do
end
