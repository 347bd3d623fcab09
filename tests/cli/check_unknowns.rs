//! `fastlit check` on code that uses what the checker cannot see.

use crate::sandbox::{Ran, Sandbox};

fn check(sandbox: &Sandbox) -> Ran {
    sandbox.fastlit(&["check"])
}

const WRAPPER: &str = "module files
use hdf5
use kinds, only: wp, base, operator(.in.)
implicit none
type, extends(base) :: child
end type
type file
  integer(hid_t) :: id
  type(h5o_info_t) :: info
  integer :: count
end type
interface put
  module procedure put_real
end interface
contains
subroutine put_real(x)
  real(wp) :: x
  call h5dwrite_f(x, hdferr=rank(1))
  if (1 .in. [2]) then
    x = 1._wp
  else if (h5_error) then
  end if
  select case (h5_name)
  case ('a')
  case (h5_other)
  end select
end
subroutine plain(n)
  integer :: n
end
end
";

#[test]
fn a_missing_module_is_one_warning_and_the_rest_is_checked() {
    let sandbox = Sandbox::new();
    let user = "use files\nuse hdf5, only: h5f_t\nuse files, only: size_t\nimplicit none\ntype(file) f\ntype(child) c\ninteger(size_t) n\n\
                call put(1d0)\nf%info%type = h5f_t\ncall c%show(n)\n";
    sandbox.write("files.f90", WRAPPER).write("user.f90", format!("{user}end\n"));
    check(&sandbox)
        .exits(0)
        .says("Module 'hdf5' was not found, so names from it are not checked")
        .says("0 errors, 2 warnings");
    sandbox.write("user.f90", format!("{user}call plain(1.)\nf%count = 'a'\nend\n"));
    check(&sandbox).exits(1).says("user.f90:11:").says("user.f90:12:").says("2 errors, 2 warnings");
}

#[test]
fn only_the_listed_names_of_a_missing_module_are_unknown() {
    let sandbox = Sandbox::new();
    sandbox.write("a.f90", "use netcdf, only: nf90_open\nimplicit none\nprint *, nf90_open()\nprint *, other\nend\n");
    check(&sandbox).exits(1).says("No explicit type declared for 'other'").says(": 1 error,");
}

#[test]
fn a_near_miss_is_an_error() {
    let sandbox = Sandbox::new();
    sandbox.write("m.f90", "module constants\nend\n").write("a.f90", "use constant\nend\n").write("params.inc", "\n");
    sandbox
        .write("b.f90", "include 'parmas.inc'\nend\n")
        .write("c.cuf", "use cudafor\nimplicit none\nprint *, cudaSucess\nend\n");
    check(&sandbox)
        .exits(1)
        .says("Module 'constant' was not found; did you mean 'constants'?")
        .says("'cudasucess'")
        .says(": 3 errors,");
}

#[test]
fn a_missing_include_is_done_without_if_the_file_can_be_parsed() {
    let sandbox = Sandbox::new();
    sandbox.write("a.f90", "subroutine a\nimplicit none\ninclude 'fftw3.f'\nprint *, fftw_forward\nend\nsubroutine b\nimplicit none\nprint *, x\nend\n");
    check(&sandbox).exits(1).says("Included file 'fftw3.f' was not found").says("'x'").says("1 error, 1 warning");
    sandbox.write("a.f90", "#include <petsc.h>\nVec x\nend\n");
    check(&sandbox)
        .exits(1)
        .says("a.f90:1:10: error: Not fully checked: the file cannot be parsed without")
        .says(": 1 error,");
}

#[test]
fn a_name_that_a_later_library_may_have_is_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.write("a.cuf", "use cudafor\nuse mpi, only: mpi_from_the_future\nimplicit none\nprint *, cudaFromTheFuture(1)\ncall mpi_from_the_future\nend\n");
    check(&sandbox)
        .exits(0)
        .says("'cudafromthefuture' is not among the names that the checker knows in module 'cudafor'");
}

#[test]
fn both_mpi_modules_check_their_calls() {
    let sandbox = Sandbox::new();
    sandbox.write("a.f90", "use mpi_f08\ntype(MPI_Request) r\ncall MPI_Ibcast(x, 1_8, MPI_REAL, 0, MPI_COMM_WORLD, r)\ncall MPI_Barrier(0)\nend\n");
    sandbox.write(
        "b.f90",
        "use mpi\ncall MPI_Win_fence(MPI_MODE_NOPUT, i, ierr)\ncall MPI_Comm_split(MPI_COMM_SELF, 0, i, ierr)\nend\n",
    );
    check(&sandbox).exits(1).says("a.f90:4:").says("b.f90:3:").says(": 2 errors, 0 warnings");
}

#[test]
fn a_separate_procedure_may_name_any_part_of_a_type_with_an_unknown_parent() {
    let module = "module m\nuse lib, only: base\ntype, extends(base) :: t\nend type\n\
                  interface\nmodule subroutine s(a)\ntype(t) a\nend\nend interface\nend\n";
    let sandbox = Sandbox::new();
    sandbox
        .write("m.f90", module)
        .write("s.f90", "submodule (m) sm\ncontains\nmodule procedure s\na%part = 1\nend\nend\n");
    sandbox.fastlit(&["check"]).exits(0).says("Module 'lib' was not found");
}

#[test]
fn an_unknown_mask_has_any_rank() {
    let source = "use lib, only: is_bad\nreal a(2)\nwhere (is_bad(a))\na = 0\nelsewhere\na = 1\nend where\nend\n";
    Sandbox::new().write("a.f90", source).fastlit(&["check"]).exits(0);
}

#[test]
fn a_guard_of_an_unknown_type_may_have_any_component() {
    let source = "use lib, only: other\ntype t\nend type\nclass(t), pointer :: a\nselect type (a)\n\
                  type is (other)\na%part = 1\nclass default\na%wrong = 1\nend select\nend\n";
    Sandbox::new().write("a.f90", source).fastlit(&["check"]).exits(1).says("'wrong' not found").says(" 1 error,");
}

#[test]
fn an_unknown_kind_in_an_implicit_statement_reaches_the_names_that_it_types() {
    let source = "use lib, only: wp\nimplicit real(wp) (a-h, o-z)\nx = 1\ny = dexp(x)\nend\n";
    Sandbox::new().write("a.f90", source).fastlit(&["check"]).exits(0);
}

#[test]
fn an_unknown_array_may_have_the_name_of_an_intrinsic() {
    for list in ["", ", only: scale"] {
        let source = format!("module m\nuse lib{list}\ncontains\nsubroutine s\nscale(1) = 0\nscale(2) = 0\nend\nend\n");
        Sandbox::new().write("a.f90", source).fastlit(&["check"]).exits(0);
    }
}

#[test]
fn a_missing_header_explains_a_syntax_error_even_with_warnings_off() {
    let sandbox = Sandbox::new();
    sandbox.write("a.F90", "#include \"lib.h\"\nLIB_HANDLE :: a\nend\n");
    sandbox.fastlit(&["check", "-w"]).exits(1).says("cannot be parsed without this one");
}

#[test]
fn a_missing_header_may_have_a_macro_with_the_name_of_what_it_initializes() {
    let source = "module m\ninteger, parameter :: nx = NX, wp = 2 * WP\ninteger nz\nparameter (nz = NZ)\ninteger :: k = K\n\
                  real(wp) a(nx, nz)\ninteger :: n, b(n)\nend\n";
    let sandbox = Sandbox::new();
    sandbox.write("a.F90", format!("#include \"config.h\"\n{source}"));
    let errors = sandbox.fastlit(&["check", "-w", "--format=flang"]).exits(1).stdout.clone();
    assert!(errors.lines().all(|line| line.starts_with("a.F90:8:")), "{errors}");
    sandbox.write("a.F90", source);
    check(&sandbox).exits(1).says("Value of named constant 'nx'");
}

#[test]
fn a_linked_file_does_not_bring_one_variant_into_another() {
    let sandbox = Sandbox::new();
    sandbox
        .write("a/state.f90", "module state\nreal c(2)\nend\n")
        .write("b/state.f90", "module state\nreal c(3)\nend\n")
        .write("a/rates.f90", "module rates\nuse state\nend\n")
        .write("b/user.f90", "use rates\nuse state\nc(3) = 1\nend\n");
    std::os::unix::fs::symlink("../a/rates.f90", sandbox.root.join("b/rates.f90")).unwrap();
    check(&sandbox).exits(0).says("Checked 4 files: 0 errors, 1 warning");
    sandbox.fastlit(&["check", "b"]).exits(0).says("Checked 3 files: 0 errors, 0 warnings");
}
