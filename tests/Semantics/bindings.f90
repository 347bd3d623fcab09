! RUN: %python %S/test_errors.py %s %flang_fc1
! Type-bound procedures, overriding and final subroutines.
module animals
  type, abstract :: animal
  contains
    procedure(speaks), deferred :: speak
    procedure, non_overridable :: sleep
    generic :: act => speak
  end type
  abstract interface
    subroutine speaks(self, volume)
      import
      class(animal), intent(in) :: self
      integer, intent(in) :: volume
    end
  end interface
  type, extends(animal) :: dog
  contains
    procedure :: speak => bark
    final :: bury
  end type
  !ERROR: Non-ABSTRACT extension of ABSTRACT derived type 'animal' lacks a binding for DEFERRED procedure 'speak'
  type, extends(animal) :: fish
  contains
    !ERROR: Override of NON_OVERRIDABLE 'sleep' is not permitted
    procedure :: sleep => drift
    !ERROR: Passed-object dummy argument 'self' of procedure 'swim' must be of type 'fish' but is 'CLASS(dog)'
    procedure :: swim => bark
    !ERROR: FINAL subroutine 'drift' of derived type 'fish' must not have a polymorphic dummy argument
    final :: drift
  end type
  type, extends(animal) :: cat
  contains
    !ERROR: A type-bound procedure and its override must have compatible interfaces
    procedure :: speak => purr
    !ERROR: 'hunt' must be either an accessible module procedure or an external procedure with an explicit interface
    procedure :: hunt
  end type
contains
  subroutine sleep(self)
    class(animal) :: self
  end
  subroutine drift(self)
    class(fish) :: self
  end
  subroutine bark(self, volume)
    class(dog), intent(in) :: self
    integer, intent(in) :: volume
    call self%act(volume - 1)
    !ERROR: No specific subroutine of generic 'act' matches the actual arguments
    call self%act(0.5)
  end
  subroutine purr(self, volume)
    class(cat), intent(in) :: self
    real, intent(in) :: volume
  end
  impure elemental subroutine bury(self)
    type(dog), intent(inout) :: self
  end
end
