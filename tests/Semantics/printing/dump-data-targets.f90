! RUN: %flang_fc1 -fdebug-dump-symbols %s | FileCheck %s
! CHECK: both, PUBLIC (InDataStmt) {{.*}} init:link(n=1_4,to=goal,act=deed)
! CHECK: none, PUBLIC (InDataStmt) {{.*}} type: TYPE(link){{$}}
! CHECK: row, PUBLIC (InDataStmt) {{.*}} init:[link::link(n=0_4,to=NULL()),link(n=0_4,to=goal)]
module links
  type link
    integer :: n
    real, pointer :: to
    procedure(), pointer, nopass :: act
  end type
  real, target :: goal
  type(link) :: both, none, row(2)
  external deed
  data both%to/goal/, both%n/1/, both%act/deed/
  data none%to/null()/, row(2)%to/goal/
end
! CHECK: whole, SAVE size=12
program joined
  integer whole(3), part
  equivalence (whole(2), part)
  data part/3/
end
