! RUN: %python %S/../test_errors.py %s %flang_fc1 -fopenmp -fopenmp-version=52
! DEPEND, DEPOBJ, INTEROP, DETACH, FLUSH and iterators.
subroutine test(a, object, other, n)
  real :: a(4)
  integer(8) :: object, other
  integer(8), pointer :: pointed
  real, save :: co[*]
  character(4) :: c
  type t
    integer(8) :: event
    real :: v(2)
  end type
  type(t) :: s
  common /c/ member
  !$omp task depend(in: a(1:2), s%v)
  !$omp end task
  !ERROR: 'a' in DEPEND clause is a zero size array section
  !ERROR: 'a' in DEPEND clause must have a positive stride
  !ERROR: Coarrays are not supported in DEPEND clause
  !ERROR: Common block name ('c') cannot appear in a DEPEND clause
  !PORTABILITY: The use of substrings in OpenMP argument lists has been disallowed since OpenMP 5.2.
  !$omp task depend(in: a(2:1), a(1:4:-1), a(1:4:2), co[1], /c/, c(1:2), c%len)
  !$omp end task
  !WARNING: SOURCE dependence type is deprecated in OpenMP v5.2
  !ERROR: The SINK and SOURCE dependence types can only be used with the ORDERED directive, used here in the TASK construct
  !$omp task depend(source)
  !$omp end task
  !$omp task depend(iterator(real :: r = 1:2), in: a)
  !$omp end task
  !$omp task depend(iterator(i = 1:, j = 2:1, k = 1:2:-1, l = 1:2:0), in: a(i))
  !$omp end task
  !$omp task affinity(a(2:1), c(1:2:1))
  !$omp end task
  !$omp depobj(object) depend(in: a)
  !ERROR: A DEPEND clause on a DEPOBJ construct must only specify one locator
  !$omp depobj(object) depend(in: a, n)
  !WARNING: SOURCE dependence type is deprecated in OpenMP v5.2
  !ERROR: A DEPEND clause on a DEPOBJ construct must not have SINK or SOURCE as dependence type
  !$omp depobj(object) depend(source)
  !$omp depobj(object) depend(depobj: other)
  !WARNING: An iterator-modifier may specify multiple locators, a DEPEND clause on a DEPOBJ construct must only specify one locator
  !$omp depobj(object) depend(iterator(i = 1:2), in: a(i))
  !WARNING: SINK dependence type is deprecated in OpenMP v5.2
  !ERROR: An UPDATE clause on a DEPOBJ construct must not have SINK, SOURCE or DEPOBJ as dependence type
  !$omp depobj(object) update(sink)
  !ERROR: An UPDATE clause on a DEPOBJ construct must not have SINK, SOURCE or DEPOBJ as dependence type
  !$omp depobj(object) update(depobj)
  !WARNING: The DESTROY clause without argument on DEPOBJ construct is deprecated in OpenMP v5.2
  !$omp depobj(object) destroy
  !ERROR: The DESTROY clause must refer to the same object as the DEPOBJ construct
  !$omp depobj(object) destroy(other)
  !ERROR: The DEPOBJ construct requires a single clause
  !$omp depobj(object) destroy(object) update(in)
  !ERROR: The DEPOBJ directive requires a single argument
  !$omp depobj(object, other) update(in)
  !ERROR: The DEPOBJ construct requires a single clause
  !$omp depobj(object)
  !ERROR: The DEPOBJ directive requires a single argument
  !$omp depobj update(in)
  !$omp interop init(targetsync: object) depend(in: a)
  !ERROR: A DEPEND clause can only appear on the directive if the interop-type includes TARGETSYNC
  !$omp interop init(target: object) depend(in: a)
  !ERROR: Each interop-var may be specified for at most one action-clause of each INTEROP construct.
  !ERROR: Each interop-type may be specified at most once.
  !$omp interop init(target, target: object) use(object)
  !ERROR: Each interop-var may be specified for at most one action-clause of each INTEROP construct.
  !$omp interop use(other) destroy(other)
  !ERROR: If a DETACH clause appears on a directive, then the encountering task must not be a FINAL task
  !ERROR: A variable: `object` that appears in a DETACH clause cannot appear on SHARED clause on the same construct
  !$omp task detach(object) final(.true.) shared(object) mergeable
  !$omp end task
  !$omp task detach(n)
  !$omp end task
  !ERROR: The event-handle: `pointed` must not have the POINTER attribute
  !$omp task detach(pointed)
  !$omp end task
  !ERROR: A variable that is part of another variable (as an array or structure element) cannot appear in a DETACH clause
  !$omp task detach(s%event)
  !$omp end task
  !$omp flush(a, /c/)
  !WARNING: The syntax "FLUSH clause (object, ...)" has been deprecated, use "FLUSH(object, ...) clause" instead
  !ERROR: If memory-order-clause is RELEASE, ACQUIRE, or ACQ_REL, list items must not be specified on the FLUSH directive
  !$omp flush acquire (a)
  !ERROR: FLUSH argument must be a variable list item
  !$omp flush(test)
end
