! RUN: %flang_fc1 -fdebug-dump-symbols -fopenmp -fopenmp-version=52 %s | FileCheck %s
! What the symbol dump tells of generics, bindings, dummy procedures, directives and the names that USE gives.
module shapes
  type :: box
    integer :: side
  contains
    procedure, pass(self) :: grow
  end type
  interface box
    module procedure make
  end interface
  interface operator(.op.)
    module procedure make
  end interface
  interface operator(<)
    module procedure less
  end interface
  !$omp declare reduction(+: box: omp_out = omp_in) initializer(omp_priv = omp_orig)
  !$omp declare mapper(box :: whole) map(whole)
contains
  type(box) function make(x)
    real, intent(in) :: x
    make%side = x
  end
  logical function less(one, other)
    type(box), intent(in) :: one, other
    less = .true.
  end
  subroutine grow(n, self, values, any, action)
    class(box) :: self
    real :: values(n), any
    !dir$ ignore_tkr(tr) any
    interface
      subroutine action
      end
    end interface
  end
end

! CHECK: .op., PUBLIC (Function): Generic DefinedOp procs: make
! CHECK: box, PUBLIC (Function): Generic Name (derivedType) procs: make
! CHECK: box: DerivedType components: side
! CHECK: box_omp_default_mapper, PUBLIC: MapperDetails
! CHECK: grow, PUBLIC (Subroutine): Subprogram (INTEGER(4) n,CLASS(box) self,REAL(4) values,REAL(4) any,action)
! CHECK: less, PUBLIC (Function): Subprogram result:LOGICAL(4) less (TYPE(box) one,TYPE(box) other)
! CHECK: make, PUBLIC (Function): Subprogram result:TYPE(box) make (REAL(4) x)
! CHECK: op.+, PUBLIC: UserReductionDetails TYPE(box)
! CHECK: operator(<), PUBLIC (Function): Generic LT procs: less
! CHECK: grow, PASS: ProcBinding => grow passName:self
! CHECK: side size=4 offset=0: ObjectEntity type: INTEGER(4)
! CHECK: omp_in size=4 offset=0: ObjectEntity type: TYPE(box)
! CHECK: omp_out size=4 offset=4: ObjectEntity type: TYPE(box)
! CHECK: omp_orig size=4 offset=0: ObjectEntity type: TYPE(box)
! CHECK: omp_priv size=4 offset=4: ObjectEntity type: TYPE(box)
! CHECK: whole (OmpMapToFrom) size=4 offset=0: ObjectEntity type: TYPE(box)
! CHECK: make size=4 offset=0: ObjectEntity funcResult type: TYPE(box)
! CHECK: x, INTENT(IN) size=4 offset=4: ObjectEntity dummy type: REAL(4)
! CHECK: less size=4 offset=0: ObjectEntity funcResult type: LOGICAL(4)
! CHECK: one, INTENT(IN) size=4 offset=4: ObjectEntity dummy type: TYPE(box)
! CHECK: other, INTENT(IN) size=4 offset=8: ObjectEntity dummy type: TYPE(box)
! CHECK: action, EXTERNAL (Subroutine): Subprogram isInterface dummy ()
! CHECK: any size=4 offset=96: ObjectEntity dummy type: REAL(4) {Type,Rank}
! CHECK: grow (Subroutine): HostAssoc => grow, PUBLIC (Subroutine): Subprogram (INTEGER(4) n,CLASS(box) self,REAL(4) values,REAL(4) any,action)
! CHECK: n (Implicit) size=4 offset=0: ObjectEntity dummy type: INTEGER(4)
! CHECK: self size=40 offset=8: ObjectEntity dummy type: CLASS(box)
! CHECK: values size=48 offset=48: ObjectEntity dummy type: REAL(4) shape: 1_8:int(n,kind=8)
! CHECK: action (Subroutine): HostAssoc => action, EXTERNAL (Subroutine): Subprogram isInterface dummy ()
