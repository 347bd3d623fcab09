! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! The dummy arguments of defined input/output procedures, one fault each.
module a
  type t
  contains
    procedure, nopass :: r
    !ERROR: Defined input/output procedure 'r' may not have NOPASS attribute
    generic :: read(unformatted) => r
  end type
contains
  subroutine r(x, unit, stat, text)
    class(t), intent(inout) :: x
    integer, intent(in) :: unit
    integer, intent(out) :: stat
    character(*), intent(inout) :: text
  end
end
module b
  type t
  end type
  !ERROR: Defined input/output procedure 'short' must have 4 dummy arguments rather than 2
  interface read(unformatted)
    module procedure short
  end interface
  interface write(unformatted)
    module procedure spread_out
  end interface
  interface write(formatted)
    module procedure with_procedure
  end interface
  interface read(formatted)
    module procedure with_label
  end interface
contains
  subroutine short(x, unit)
    class(t), intent(inout) :: x
    integer, intent(in) :: unit
  end
  subroutine spread_out(x, unit, stat, text)
    class(t), intent(in) :: x
    !ERROR: Dummy argument 'unit' of defined input/output procedure 'spread_out' may not be a coarray
    integer, intent(in) :: unit[*]
    integer, intent(out) :: stat
    character(*), intent(inout) :: text
  end
  !ERROR: Dummy argument 'unit' must be a data object
  subroutine with_procedure(x, unit, how, list, stat, text)
    class(t), intent(in) :: x
    external :: unit
    character(*), intent(in) :: how
    integer, intent(in) :: list(:)
    integer, intent(out) :: stat
    character(*), intent(inout) :: text
  end
  !ERROR: Dummy argument 1 of 'with_label' must be a data object
  subroutine with_label(x, *, how, list, stat, text)
    class(t), intent(inout) :: x
    character(*), intent(in) :: how
    integer, intent(in) :: list(:)
    integer, intent(out) :: stat
    character(*), intent(inout) :: text
  end
end
