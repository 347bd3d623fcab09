! RUN: %python %S/test_errors.py %s %flang_fc1
! A generic with so many specific procedures that they are sifted before they are compared or tried.
module shapes
  type base; end type
  type, extends(base) :: child; end type
  type, extends(child) :: grandchild; end type
  type other; end type
  type grid(k); integer, kind :: k; end type
  type pair; sequence; integer :: i; end type
  interface take
    module procedure i10, i11, i12, i20, i21, i22, i40, i41, i42, i80, i81, i82
    module procedure any_rank, of_child, of_base, grid1, grid2, of_pair, second, spare, elementwise
  end interface
  !ERROR: Generic 'clash' may not have specific procedures 'any_rank' and 'complex_list' as their interfaces are not distinguishable
  !ERROR: Generic 'clash' may not have specific procedures 'of_child' and 'of_grandchild' as their interfaces are not distinguishable
  !ERROR: Generic 'clash' may not have specific procedures 'of_child' and 'of_any_base' as their interfaces are not distinguishable
  !ERROR: Generic 'clash' may not have specific procedures 'of_base' and 'of_any_base' as their interfaces are not distinguishable
  !ERROR: Generic 'clash' may not have specific procedures 'second' and 'swapped' as their interfaces are not distinguishable
  !ERROR: Generic 'clash' may not have specific procedures 'of_grandchild' and 'of_any_base' as their interfaces are not distinguishable
  interface clash
    module procedure i10, i11, i12, i20, i21, i22, i40, i41, i42, i80, i81, i82
    module procedure any_rank, of_child, of_base, grid1, grid2, of_pair, second, spare, elementwise, of_grandchild, of_any_base, complex_list
    module procedure swapped
  end interface
contains
  subroutine i10(x); integer(1) :: x; end
  subroutine i11(x); integer(1) :: x(:); end
  subroutine i12(x); integer(1) :: x(:,:); end
  subroutine i20(x); integer(2) :: x; end
  subroutine i21(x); integer(2) :: x(:); end
  subroutine i22(x); integer(2) :: x(:,:); end
  subroutine i40(x); integer(4) :: x; end
  subroutine i41(x); integer(4) :: x(:); end
  subroutine i42(x); integer(4) :: x(:,:); end
  subroutine i80(x); integer(8) :: x; end
  subroutine i81(x); integer(8) :: x(:); end
  subroutine i82(x); integer(8) :: x(:,:); end
  subroutine any_rank(x); complex :: x(..); end
  subroutine of_child(x); class(child) :: x; end
  subroutine of_base(x); type(base) :: x; end
  subroutine grid1(x); type(grid(1)) :: x; end
  subroutine grid2(x); type(grid(2)) :: x; end
  subroutine of_pair(x); type(pair) :: x; end
  subroutine second(a, y); class(*) :: a; type(other) :: y; end
  subroutine spare(z, o); logical :: z; real, optional :: o; end
  elemental subroutine elementwise(x); real, intent(in) :: x; end
  subroutine of_grandchild(x); type(grandchild) :: x; end
  subroutine of_any_base(x); class(base) :: x; end
  subroutine complex_list(x); complex :: x(:); end
  subroutine swapped(y, a); type(other) :: y; real :: a; end
  subroutine references(c, b, g, o, g1, g2, g3)
    class(child) :: c
    class(base) :: b
    type(grandchild) :: g
    type(other) :: o
    type(grid(1)) :: g1
    type(grid(2)) :: g2
    type(grid(3)) :: g3
    type pair; sequence; integer :: i; end type
    integer(2) :: cube(2, 2, 2)
    call take(1_1); call take([1_2]); call take(1_4); call take([1_8]); call take(cube(:, :, 1))
    call take(c); call take(g); call take(b); call take(g1); call take(g2); call take(pair(1))
    call take((1., 2.)); call take([(1., 2.)]); call take(1.); call take([1.])
    call take("any", o); call take(y=o, a=1); call take(.true.); call take(o=1., z=.true.)
    !ERROR: No specific subroutine of generic 'take' matches the actual arguments
    call take(cube)
    !ERROR: No specific subroutine of generic 'take' matches the actual arguments
    call take(g3)
    !ERROR: No specific subroutine of generic 'take' matches the actual arguments
    call take(o)
    !ERROR: No specific subroutine of generic 'take' matches the actual arguments
    call take(x=.true.)
    !ERROR: No specific subroutine of generic 'take' matches the actual arguments
    call take(1, c)
  end
end
