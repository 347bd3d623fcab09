! RUN: rm -rf %t && mkdir %t && %flang_fc1 -fsyntax-only -module-dir %t %s && FileCheck %s < %t/user.mod
! CHECK-COUNT-2: use maker,only:crate=>box
! CHECK: real(4),bind(c),asynchronous::shared
module maker
  type box
  end type
  interface box
    procedure from_integer
  end interface
contains
  type(box) function from_integer(i)
    from_integer = box()
  end
end
module user
  use maker, crate => box
  real, asynchronous, bind(c) :: shared
  interface crate
    procedure from_real
  end interface
contains
  type(crate) function from_real(x)
    from_real = crate()
  end
end
