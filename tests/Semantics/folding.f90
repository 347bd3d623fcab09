! RUN: %python %S/test_errors.py %s %flang_fc1
! Each condition folds to true: a false one, or one that does not fold, is no valid kind.
module folded
  type :: point
    integer :: x, y
  end type
  type(point), parameter :: origin = point(1, 2), path(2) = [origin, point(3, 4)]
  integer, parameter :: grid(2, 3) = reshape([1, 2, 3, 4, 5, 6], [2, 3]), offset(-1:1) = [10, 20, 30]
  character(*), parameter :: word = 'abcd'
  logical(merge(4, -1, 7 / 2 == 3 .and. (-7) / 2 == -3 .and. 2**10 == 1024 .and. 2**(-1) == 0)) :: l1
  logical(merge(4, -1, mod(-7, 3) == -1 .and. modulo(-7, 3) == 2 .and. modulo(7.5, -2.) == -0.5)) :: l2
  logical(merge(4, -1, 0.1 + 0.2 == 0.3 .and. 0.1d0 + 0.2d0 /= 0.3d0 .and. 1._2 + 2._2**(-11) == 1._2)) :: l3
  logical(merge(4, -1, 1._10 + epsilon(1._10) > 1._10 .and. sqrt(2.25_10) == 1.5_10 .and. digits(1._3) == 8)) :: l4
  logical(merge(4, -1, (1., 2.) * (3., 4.) == (-5., 10.) .and. abs((3., 4.)) == 5. .and. conjg((0., 1.))**2 == (-1., 0.))) :: l5
  logical(merge(4, -1, nint(2.5) == 3 .and. floor(-0.5) == -1 .and. ceiling(0.5) == 1 .and. aint(-1.7) == -1.)) :: l6
  logical(merge(4, -1, exponent(8.) == 4 .and. fraction(8.) == 0.5 .and. spacing(1.) == epsilon(1.) .and. scale(1., 3) == 8.)) :: l7
  logical(merge(4, -1, nearest(1., 1.) == 1. + epsilon(1.) .and. huge(1_1) == 127 .and. range(1_16) == 38)) :: l8
  logical(merge(4, -1, abs(sin(1d0) - 0.8414709848078965d0) < 1d-15 .and. abs(gamma(5.) - 24.) < 1e-5)) :: l9
  logical(merge(4, -1, selected_int_kind(10) == 8 .and. selected_real_kind(15, 307) == 8 .and. selected_char_kind('ascii') == 1)) :: l10
  logical(merge(4, -1, ishft(1, 31) < 0 .and. shifta(-8, 1) == -4 .and. ishftc(3, -1, 4) == 9 .and. ibits(14, 1, 3) == 7)) :: l11
  logical(merge(4, -1, popcnt(-1_2) == 16 .and. leadz(1) == 31 .and. maskl(1, 1) == -128 .and. dshiftl(1, -1, 1) == 3)) :: l12
  logical(merge(4, -1, 'ab' // 'c' == 'abc  ' .and. index('banana', 'an', .true.) == 4 .and. verify('aab', 'a') == 3)) :: l13
  logical(merge(4, -1, adjustr('a ') == ' a' .and. len(trim('a  ')) == 1 .and. word(2:3) == 'bc' .and. max('a', 'bb') == 'bb')) :: l14
  logical(merge(4, -1, all(grid(2, :) == [2, 4, 6]) .and. all(lbound(offset) == [-1]) .and. offset(0) == 20)) :: l15
  logical(merge(4, -1, all([(i * i, i = 1, 3)] == [1, 4, 9]) .and. size([((i, i = 1, j), j = 1, 3)]) == 6)) :: l16
  logical(merge(4, -1, all(sum(grid, 1) == [3, 7, 11]) .and. all(maxloc(grid) == [2, 3]) .and. findloc(offset, 30, 1) == 3)) :: l17
  logical(merge(4, -1, all(matmul(grid, [1, 1, 1]) == [9, 12]) .and. all(shape(transpose(grid)) == [3, 2]))) :: l18
  logical(merge(4, -1, all(cshift(offset, 1) == [20, 30, 10]) .and. all(eoshift(offset, -1) == [0, 10, 20]))) :: l19
  logical(merge(4, -1, all(pack(grid, grid > 4) == [5, 6]) .and. count(spread(offset, 2, 2) == 10) == 2)) :: l20
  logical(merge(4, -1, transfer(1., 0) == int(z'3f800000') .and. all(transfer('ab', [0_1]) == [97, 98]))) :: l21
  logical(merge(4, -1, origin%y == 2 .and. all(path%x == [1, 3]) .and. storage_size(origin) == 64)) :: l22
  !ERROR: LOGICAL(KIND=-1) is not a supported type
  logical(merge(4, -1, 1 + 1 == 3)) :: l23
end
