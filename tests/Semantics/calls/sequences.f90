! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! Storage sequence association, lengths and assumed ranks (15.5.2.5, 15.5.2.12).
module m
  type t
    integer :: i
  end type
  type with_default
    integer :: i = 1
  end type
contains
  subroutine three(x)
    real :: x(3)
  end
  subroutine six_characters(x)
    character(2) :: x(3)
  end
  subroutine four_characters(x)
    character(4) :: x
  end
  subroutine shaped(x)
    real :: x(:)
  end
  subroutine shaped_text(x)
    character(4) :: x(:)
  end
  subroutine deferred(x)
    character(4), allocatable :: x
  end
  subroutine objects(x)
    type(t) :: x(*)
  end
  subroutine any_rank_out(x)
    type(with_default), intent(out) :: x(..)
  end
  subroutine any_real_out(x)
    real, intent(out) :: x(..)
  end
  elemental subroutine each(x)
    real, intent(in) :: x
  end
  subroutine test(ranked, text, sized, assumed, packed, poly, polys, d, ds)
    real :: ranked(..), sized(*), assumed(:), two(2), grid(2, 2), none(0), scalar
    real, contiguous :: packed(:)
    real, pointer :: p(:)
    real, pointer, contiguous :: cp(:)
    real, allocatable :: a(:)
    character(2) :: text(..), pair(2), word
    character(3), allocatable :: short
    character(5) :: long(2)
    class(t) :: poly, polys(*)
    type(with_default) :: d(..), ds(*)
    !ERROR: Actual argument array has fewer elements (2) than dummy argument 'x=' array (3)
    call three(two)
    !ERROR: Actual argument array has fewer elements (2) than dummy argument 'x=' array (3)
    call three([1., 2.])
    !ERROR: Actual argument array has fewer elements (0) than dummy argument 'x=' array (3)
    call three(none)
    call three(grid)
    call three(grid(2, 1))
    !ERROR: Actual argument has fewer elements remaining in storage sequence (2) than dummy argument 'x=' array (3)
    call three(grid(1, 2))
    !ERROR: Actual argument array has fewer elements (2) than dummy argument 'x=' array (3)
    call three(grid(:, 1))
    !ERROR: Whole scalar actual argument may not be associated with a dummy argument 'x=' array
    call three(scalar)
    !ERROR: Whole scalar actual argument may not be associated with a dummy argument 'x=' array
    call three(1.)
    !ERROR: Element of assumed-shape array may not be associated with a dummy argument 'x=' array
    call three(assumed(1))
    !PORTABILITY: Element of contiguous assumed-shape array is accepted for storage sequence association [-Wcontiguous-ok-for-seq-association]
    call three(packed(1))
    !ERROR: Element of pointer array may not be associated with a dummy argument 'x=' array
    call three(p(1))
    !PORTABILITY: Element of contiguous pointer array is accepted for storage sequence association [-Wcontiguous-ok-for-seq-association]
    call three(cp(1))
    call three(a(1))
    call three(sized(9))
    !ERROR: Assumed-rank array may not be associated with a dummy argument that is not assumed-rank
    call three(ranked)
    !ERROR: Assumed-rank actual argument may not be associated with assumed-shape dummy argument 'x='
    call shaped(ranked)
    !ERROR: Assumed-size array may not be associated with assumed-shape dummy argument 'x='
    call shaped(sized)
    call shaped(sized(:2))
    !ERROR: Rank of dummy argument is 1, but actual argument has rank 2
    call shaped(grid)
    !ERROR: Scalar actual argument may not be associated with assumed-shape dummy argument 'x='
    call shaped(scalar)
    !ERROR: Assumed-rank array 'ranked' may not be used as an argument to an elemental procedure
    call each(ranked)
    !ERROR: Whole assumed-size array 'sized' may not be used as an argument to an elemental procedure
    call each(sized)
    !ERROR: Actual argument array has fewer characters (4) than dummy argument 'x=' array (6)
    call six_characters(pair)
    !ERROR: Actual argument has fewer characters remaining in storage sequence (2) than dummy argument 'x=' (6)
    call six_characters(pair(2))
    !ERROR: Actual argument has fewer characters remaining in storage sequence (2) than dummy argument 'x=' (6)
    call six_characters(word)
    call six_characters('abcde')
    call six_characters(long)
    !ERROR: Actual argument has fewer characters remaining in storage sequence (5) than dummy argument 'x=' (6)
    call six_characters(long(2))
    call six_characters(long(1)(5:))
    !ERROR: Actual argument has fewer characters remaining in storage sequence (4) than dummy argument 'x=' (6)
    call six_characters(long(2)(2:3))
    !ERROR: Actual argument array has fewer characters (4) than dummy argument 'x=' array (6)
    call six_characters(['ab', 'cd'])
    !ERROR: Assumed-rank character array may not be associated with a dummy argument that is not assumed-rank
    call six_characters(text)
    !WARNING: Actual argument variable length '2' is less than expected length '4' [-Wshort-character-actual]
    call four_characters(word)
    !WARNING: Actual argument expression length '2' is less than expected length '4' [-Wshort-character-actual]
    call four_characters('ab')
    !WARNING: Actual argument expression length '3' is less than expected length '4' [-Wshort-character-actual]
    call four_characters(word // 'a')
    call four_characters(long(1))
    !ERROR: Actual argument variable length '2' does not match the expected length '4'
    call shaped_text(pair)
    !ERROR: Actual argument variable length '5' does not match the expected length '4'
    call shaped_text(long)
    !ERROR: Actual argument variable length '3' does not match the expected length '4'
    call deferred(short)
    !ERROR: Whole scalar actual argument may not be associated with a dummy argument 'x=' array
    !ERROR: Polymorphic scalar may not be associated with a dummy argument 'x=' array
    call objects(poly)
    !ERROR: Assumed-size polymorphic array may not be associated with a monomorphic dummy argument 'x='
    call objects(polys)
    !ERROR: Polymorphic scalar may not be associated with a dummy argument 'x=' array
    call objects(polys(1))
    !ERROR: Assumed-rank actual argument may not be associated with INTENT(OUT) assumed-rank dummy argument requiring finalization, destruction, or initialization
    call any_rank_out(d)
    !ERROR: Assumed-size actual argument may not be associated with INTENT(OUT) assumed-rank dummy argument requiring finalization, destruction, or initialization
    call any_rank_out(ds)
    !PORTABILITY: Assumed-rank actual argument should not be associated with INTENT(OUT) assumed-rank dummy argument [-Wportability]
    call any_real_out(ranked)
    !PORTABILITY: Assumed-size actual argument should not be associated with INTENT(OUT) assumed-rank dummy argument [-Wportability]
    call any_real_out(sized)
  end
end
