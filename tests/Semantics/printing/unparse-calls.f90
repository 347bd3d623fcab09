! RUN: %flang_fc1 -fdebug-unparse -fopenmp %s | FileCheck %s
! How calls show their passed objects and converted arguments, and what other statements analyse.
module calls
  type :: holder
    procedure(act), pointer :: action
    real, pointer :: values(:)
  contains
    procedure, pass(self) :: second
  end type
  type :: sized(k)
    integer, kind :: k
    real(k) :: value
  end type
  type(sized(8)) :: wide
  interface assignment(=)
    procedure :: from_text
  end interface
contains
  subroutine act(self)
    class(holder) :: self
  end
  subroutine second(n, self)
    class(holder) :: self
  end
  subroutine from_text(flag, text)
    logical, intent(out) :: flag
    character(*), intent(in) :: text
  end
  subroutine padded(long, text)
    integer(8) :: long
    character(5) :: text
  end
  subroutine run(any, all, flag, text)
    class(holder) :: any
    type(holder) :: all(2)
    logical :: flag
    character(2) :: text
    integer, parameter :: values(2) = [3, 4]
    data k/values(2)/
    call any%second(1)
    call all(1)%second(1)
    call any%action
    flag = text
    call padded(1, 'ab')
    allocate (all(1)%values(2))
    nullify (all(2)%values)
    k = 1; !$omp barrier
  end
end

! CHECK: REAL(KIND=8_4) :: value
! CHECK: DATA k/4_4/
! CHECK: CALL self=any%second(1_4)
! CHECK: CALL second(1_4,self=all(1_8))
! CHECK: CALL any%action()
! CHECK: CALL from_text(flag,(text))
! CHECK: CALL padded(int(1_4,kind=8),%SET_LENGTH("ab",5_8))
! CHECK: ALLOCATE(all(1_8)%values(2_4))
! CHECK: NULLIFY(all(2_8)%values)
! CHECK: k=1_4
! CHECK: !$OMP BARRIER
