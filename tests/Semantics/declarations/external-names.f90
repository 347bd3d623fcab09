! RUN: %python %S/../test_errors.py %s %flang_fc1 -pedantic
! External procedures that a file declares, calls and defines.
module first
end
subroutine defined(x)
  real, optional :: x
end
subroutine declares
  interface
    !WARNING: The global subprogram 'defined' is not compatible with its local procedure declaration (incompatible dummy argument #1: incompatible dummy data object types: REAL(4) vs INTEGER(4)) [-Wexternal-interface-mismatch]
    subroutine defined(i)
    end
    subroutine twice(i)
    end
  end interface
  call as_subroutine
  x = as_function()
  x = typed()
  call initial
end
subroutine again
  implicit integer (t)
  interface
    !WARNING: The external interface 'twice' is not compatible with an earlier definition (incompatible dummy argument #1: incompatible dummy data object types: INTEGER(4) vs REAL(4)) [-Wexternal-interface-mismatch]
    subroutine twice(x)
    end
  end interface
  !WARNING: The global subprogram 'defined' should not be referenced via the implicit interface 'defined' [-Wexternal-interface-mismatch]
  !WARNING: The global entity 'first' corresponding to the local procedure 'first' is not a callable subprogram [-Wexternal-name-conflict]
  external :: defined, first
  call first
  !ERROR: Implicit declaration of function 'typed' has a different result type than in previous declaration
  i = typed()
end
!ERROR: 'as_subroutine' was previously called as a subroutine
function as_subroutine()
end
!ERROR: 'as_function' was previously called as a function
subroutine as_function
end
!ERROR: BLOCK DATA 'initial' has been called
block data initial
end
module same
  !PORTABILITY: Name 'same' declared in a module should not have the same name as the module [-Wbenign-name-clash]
  integer :: same
end
!PORTABILITY: Global name 'first' conflicts with a module [-Wbenign-name-clash]
subroutine labelled() bind(c, name='first')
end
subroutine early() bind(c, name='later')
end
end
!PORTABILITY: a_name_that_goes_on_for_longer_than_the_sixty_three_characters_allowed has length 70, which is greater than the maximum name length 63 [-Wlong-names]
subroutine a_name_that_goes_on_for_longer_than_the_sixty_three_characters_allowed
end
!ERROR: BIND(C) procedure assembly name conflicts with non BIND(C) procedure assembly name
subroutine mangled() bind(c, name='defined_')
end
!ERROR: A source file cannot contain more than one main program
program main
end
!ERROR: A source file cannot contain more than one main program
end

!WARNING: The external interface 'labelled' is not compatible with an earlier definition (incompatible procedure attributes: BindC) [-Wexternal-interface-mismatch]
!ERROR: Two entities have the same global name 'plain_too'
subroutine labelled() bind(c, name='plain_too')
end

subroutine plain_too
end

subroutine z_label() bind(c, name='shared')
end

!WARNING: The external interface 'a_label' is not compatible with an earlier definition (distinct numbers of dummy arguments) [-Wexternal-interface-mismatch]
!ERROR: Two entities have the same global name 'shared'
subroutine a_label(x) bind(c, name='shared')
end
subroutine implied_real
  real :: implied
  print *, implied(1)
end
subroutine implied_integer
  integer :: implied
  print *, implied(1)
  block
    interface
      !WARNING: The external interface 'second_name' is not compatible with an earlier definition (incompatible dummy argument #1: incompatible dummy data object types: INTEGER(4) vs REAL(4)) [-Wexternal-interface-mismatch]
      subroutine second_name(x) bind(c, name='one_label')
      end
      subroutine first_name(n) bind(c, name='one_label')
      end
    end interface
  end block
end
