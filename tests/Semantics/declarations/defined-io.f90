! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! The procedures of defined input and output (12.6.4.8).
module m
  type t
  end type
  type u
  contains
    procedure, nopass :: short
  end type
  type v
  contains
    procedure :: bound
    generic :: read(unformatted) => bound
  end type
  type ordered
    sequence
    integer :: i
  end type
  type sized(n)
    integer, len :: n
  end type
  !WARNING: Generic interface 'read(unformatted)' has both a function and a subroutine [-Wsubroutine-and-function-specifics]
  interface read(unformatted)
    !ERROR: Derived type 'v' has conflicting type-bound input/output procedure 'read(unformatted)'
    subroutine conflicts(dtv, unit, iostat, iomsg)
      import
      class(v), intent(inout) :: dtv
      integer, intent(in) :: unit
      integer, intent(out) :: iostat
      character(*), intent(inout) :: iomsg
    end
    subroutine monomorphic(dtv, unit, iostat, iomsg)
      import
      !ERROR: Dummy argument 'dtv' of a defined input/output procedure must be CLASS() when the derived type is extensible
      !ERROR: Dummy argument 'dtv' of a defined input/output procedure must have intent 'INTENT(INOUT)'
      type(t), intent(in) :: dtv
      !ERROR: Dummy argument 'unit' of a defined input/output procedure must be an INTEGER of default KIND
      real, intent(in) :: unit
      !ERROR: Dummy argument 'iostat' of a defined input/output procedure must be an INTEGER of default KIND
      !ERROR: Dummy argument 'iostat' of a defined input/output procedure must have intent 'INTENT(OUT)'
      integer(8), intent(inout) :: iostat
      !ERROR: Dummy argument 'iomsg' of a defined input/output procedure must be assumed-length CHARACTER of default kind
      character(9), intent(inout) :: iomsg
    end
    subroutine intrinsic_type(dtv, unit, iostat, iomsg)
      !ERROR: Dummy argument 'dtv' of a defined input/output procedure must have a derived type
      real, intent(inout) :: dtv
      !ERROR: Dummy argument 'unit' of a defined input/output procedure must be a scalar
      integer, intent(in) :: unit(2)
      !ERROR: Dummy argument 'iostat' of a defined input/output procedure may not have any attributes
      integer, intent(out), optional :: iostat
      !ERROR: Dummy argument 'iomsg' of a defined input/output procedure must be assumed-length CHARACTER of default kind
      character(*, 4), intent(inout) :: iomsg
    end
    function not_subroutine(dtv, unit, iostat, iomsg)
      import
      !ERROR: Dummy argument 'dtv' of a defined input/output procedure must be a scalar
      type(ordered), intent(inout) :: dtv(:)
      !ERROR: Dummy argument 'unit' of a defined input/output procedure must have intent 'INTENT(IN)'
      !ERROR: Dummy argument 'unit' of a defined input/output procedure may not have any attributes
      integer, value :: unit
      integer, intent(out) :: iostat
      !ERROR: Dummy argument 'iomsg' may not be assumed-rank
      character(*), intent(inout) :: iomsg(..)
    end
  end interface
  interface write(formatted)
    subroutine list(dtv, unit, iotype, vlist, iostat, iomsg)
      import
      !ERROR: Dummy argument 'dtv' of a defined input/output procedure must have intent 'INTENT(IN)'
      class(t), intent(inout) :: dtv
      !ERROR: Dummy argument 'vlist' of a defined input/output procedure must be assumed shape vector
      integer, intent(in) :: unit, vlist(2)
      !ERROR: Dummy argument 'iotype' of a defined input/output procedure must have intent 'INTENT(IN)'
      character(*) :: iotype
      integer, intent(out) :: iostat
      character(*), intent(inout) :: iomsg
    end
  end interface
contains
  subroutine short(dtv)
    class(u), intent(in) :: dtv
  end
  subroutine bound(dtv, unit, iostat, iomsg)
    class(v), intent(inout) :: dtv
    integer, intent(in) :: unit
    integer, intent(out) :: iostat
    character(*), intent(inout) :: iomsg
  end
end
