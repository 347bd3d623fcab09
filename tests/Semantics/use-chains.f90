! RUN: %python %S/test_errors.py %s %flang_fc1
! Names that come through a chain of modules, and through very many USE statements.
module root
  integer :: passed, hidden, renamed, twice, shaky
end
module stranger
  integer :: unrelated, passed
end
module rival
  integer :: twice
end
module first
  use root, alias => renamed
  private :: hidden
  volatile :: shaky
end
module second
  use first
  use rival
end
module third
  use second
end
module closed
  use stranger
  private
end
module e0; end
module e1; end
module e2; end
module e3; end
module e4; end
module e5; end
module e6; end
module e7; end
module e8; end
module e9; end
module e10; end
module e11; end
module e12; end
module e13; end
module e14; end
module e15; end
module e16; end
module e17; end
module e18; end
module e19; end
module e20; end
module e21; end
module e22; end
module e23; end
module e24; end
module e25; end
module e26; end
module e27; end
module e28; end
module e29; end
module e30; end
module e31; end
subroutine few
  use closed
  use third
  implicit none
  passed = alias
  !ERROR: No explicit type declared for 'unrelated'
  unrelated = 1
  !ERROR: Reference to 'twice' is ambiguous
  twice = 1
  !ERROR: No explicit type declared for 'hidden'
  hidden = 1
  !ERROR: No explicit type declared for 'renamed'
  renamed = 1
end
subroutine many
  use e0; use e1; use e2; use e3; use e4; use e5; use e6; use e7
  use e8; use e9; use e10; use e11; use e12; use e13; use e14; use e15
  use e16; use e17; use e18; use e19; use e20; use e21; use e22; use e23
  use e24; use e25; use e26; use e27; use e28; use e29; use e30; use e31
  use closed
  use third, moved => shaky
  use root, only: hidden
  use first, also => shaky
  implicit none
  passed = alias
  !ERROR: No explicit type declared for 'unrelated'
  unrelated = 1
  !ERROR: Reference to 'twice' is ambiguous
  twice = 1
  hidden = moved + also
  !ERROR: No explicit type declared for 'shaky'
  shaky = 1
end
