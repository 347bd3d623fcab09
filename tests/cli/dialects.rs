//! The rows of the dialect table: `check` takes each program, with the warning that its row names, and flang does not.

use crate::sandbox::Sandbox;

const GNU: &str = "gnu-extension";
const NVIDIA: &str = "nvfortran-extension";

/// Each program lacks its last END, and comes with its warning, if it has one.
const FORTRAN: &[(&str, &str)] = &[
    ("", "x = (x < 0 ? 0. : x > 1 ? 1. : x)\ncall s((x > 0 ? x : .nil.))"),
    ("", "enumeration type :: suit\nenumerator :: clubs, hearts\nend enumeration type\ntype(suit) s\ns = next(clubs)"),
    ("", "enum, bind(c) :: colour\nenumerator red\nend enum\ntype(colour) c\nc = colour(red)"),
    ("", "real(8) a\ntypeof(a) :: b\nclassof(b), pointer :: c\nb = a"),
    ("", "real, rank(2), allocatable :: a\nallocate(a([2, 3]))\nprint *, a(@[1, 2]), a(1, 1)"),
    ("", "subroutine s(a)\nreal a(:, :), b(lbound(a):ubound(a))\nb(1, 1) = 0"),
    ("", "write (*, '(at, lzp, f5.2)', leading_zero='print') 'a', 0.5"),
    ("", "module m\nreal, private :: x\nnamelist /group/ x"),
    ("", "implicit none\nintrinsic iargc, getarg\ncharacter a\ncall getarg(iargc(), a)"),
    ("", "simple function f(x)\nintent(in) x\nf = x"),
    (
        "",
        "implicit none\ninteger i\ncall split('a b', ' ', pos=i)\nprint *, dgamma(1d0), complex(1, 2), i > 0 .xor. i < 0",
    ),
    ("", "use iso_fortran_env\nreal(real128) a\nreal(selected_real_kind(33)) b"),
    ("", "interface\nsubroutine s(a)\n!GCC$ ATTRIBUTES NO_ARG_CHECK :: a\nend\nend interface\ncall s([1])"),
    ("", "call s(1, &\n/* a\ncomment */\n#include \"more.inc\"\n3)"),
    ("", "use omp_lib\ninteger omp_get_level"),
    ("", "implicit none\nreal x\n!$omp task depend(out: x, omp_all_memory)\n!$omp end task"),
    (
        "",
        "!$omp do ordered(2)\ndo i = 1, 2\ndo j = 1, 2\n!$omp ordered doacross(sink: omp_cur_iteration - 1)\nend do\nend do",
    ),
    ("", "!$omp do collapse(2)\ndo i = 1, 2\n!$omp tile sizes(2)\ndo j = 1, 2\nend do\nend do"),
    ("", "!$omp tile sizes(2, 2)\n!$omp tile sizes(2)\ndo i = 1, 2\nend do"),
    ("", "!$omp atomic compare capture\nif (i == 1) i = 2\nj = i\n!$omp atomic capture\ni = i + 1\nj = i"),
    ("", "!$omp atomic\ni = i + j - 5\n!$omp atomic\ni = i * (-1)"),
    ("", "!$omp target device(-1)\n!$omp end target\n!$omp dispatch\ncall s\n!$omp end dispatch nowait"),
    ("", "!$omp assume holds(i > 1) holds(i < 3)\n!$omp end assume\n!$omp interop use(i, j)"),
    ("open-mp-usage", "subroutine s\n!$omp declare target to(s) indirect"),
    ("", "!$acc parallel reduction(-: x)\n!$acc end parallel"),
    ("", "real a(4)\n!$acc parallel default(none) copy(a(1:2))\na(1) = 0\n!$acc end parallel"),
    (GNU, "!$omp simd safelen(0) order(concurrent)\ndo i = 1, 2\nend do"),
    (GNU, "n = 2\n!$omp simd safelen(n + 1)\ndo i = 1, 2\nend do"),
    (GNU, "!$omp do schedule(monotonic, monotonic: static)\ndo i = 1, 2\nend do"),
    (GNU, "!$omp loop bind(teams) reduction(+: x)\ndo i = 1, 2\nend do"),
    (GNU, "!$omp target simd map(x) private(x)\ndo i = 1, 2\nend do"),
    (GNU, "!$acc exit data async"),
    ("", "!$omp taskloop\ndo i = 1, 2\nif (i > 1) cycle\nend do"),
    ("", "save k\n!$omp threadprivate(k)\n!$omp parallel\ndo k = 1, 2\nend do\n!$omp end parallel"),
    ("", "subroutine s(a)\nreal a(:)\n!$omp single\na = 0\n!$omp end single copyprivate(a)"),
    ("", "!$omp simd\ndo i = 1, 2\n!$omp nothing\nend do"),
    ("", "!$omp target parallel do thread_limit(2)\ndo i = 1, 2\nend do"),
    (GNU, "n = 2\n!$omp simd simdlen(n)\ndo i = 1, 2\n!$omp flush\nend do"),
    (GNU, "integer, pointer :: p\n!$omp do simd linear(p)\ndo i = 1, 2\nend do"),
    (GNU, "type t\ninteger, allocatable :: n\nend type\ntype(t) d\n!$omp atomic read\ni = d%n"),
    (GNU, "common /c/ x\n!$omp declare target(x)"),
    ("", "use omp_lib\ninteger(8) :: n = 4\ncall omp_set_num_threads(n)"),
    ("", "!$omp simd linear(j: val, step(2))\ndo i = 1, 2\nj = j + 2\nend do"),
    ("", "real c\n!$acc declare create(c)\n!$acc parallel default(none)\nc = 1\n!$acc end parallel"),
    ("", "save t\n!$omp threadprivate(t)\n!$omp teams distribute parallel do simd copyin(t)\ndo i = 1, 2\nend do"),
    (GNU, "!$omp parallel do default(none)\ndo i = 1, n\nend do"),
    (GNU, "real a(2)\n!$acc enter data copyin(readonly: a)\ndo i = 1, 2\n!$acc cache(a(:))\nend do"),
    (
        "",
        "use iso_fortran_env\ninteger(atomic_int_kind) a[*]\ncall atomic_cas(a, i, 0, 1)\ncall atomic_fetch_add(a, 1, i)",
    ),
    ("", "integer a[*]\nlogical b[*]\ncall atomic_add(a, 1)\ncall atomic_define(b, .true.)"),
    ("", "integer(8) i\ncall unlink('a', i)\ncall exit(i)"),
    ("", "module m\ninterface\nmodule subroutine s\nend\nend interface\nend\nsubmodule (m) sm\nuse m"),
    (
        GNU,
        "module m\ntype t\ncontains\nfinal :: f\nend type\ncontains\nsubroutine f(a)\ntype(t) a\nend\npure subroutine s\ntype(t) b\nend",
    ),
    (GNU, "use iso_c_binding\ncharacter(:), pointer :: p\ntype(c_ptr) c\ncall c_f_pointer(c, p)"),
    ("", "type t\ntype(t), pointer :: p\nend type\ntype(t) a\ninteger handle(2)\nhandle = transfer(a, handle)"),
    (GNU, "common a(1), b\na(2) = 0"),
    (GNU, "real a(2)\na(1.5) = 0"),
    (GNU, "real a(2)\ndata a /2*0./, a(1) /1./"),
    (GNU, "module m\ninterface g\nprocedure s\nend interface\ncontains\nmodule subroutine s\nend"),
    (GNU, "integer, static :: i\nautomatic j\ntype *, i, j"),
    (GNU, "open (1, file='a', readonly, share='denyrw')"),
    (GNU, "print '(*(i5):)', 1"),
    (GNU, "parameter (n = 2)\ncontains\nsubroutine s\ncharacter(n) a\ninteger, parameter :: n = 3\nend"),
    (GNU, "i = 4habcd\nif (i == 4habcd) stop"),
    (GNU, "open (1, file='a', access='direct', carriagecontrol='fortran')"),
    (GNU, "subroutine s(a)\nclass(*) a\ncall t(a)"),
    ("", "parameter n = 2\nreal a(n)\na = 0"),
    (GNU, "subroutine s\ncommon /c/ a, b\ndata a /1./\nend\nsubroutine t\ncommon /c/ a, b\ndata b /1./"),
    (GNU, "logical p\np = and(p, p)"),
    (GNU, "print '(a10 3i3)'"),
    (NVIDIA, "use iso_c_binding\ntype(c_ptr) p\np = c_loc(x)"),
    ("", "!$acc parallel loop collapse(2)\ndo concurrent (i = 1:2, j = 1:2)\nend do"),
    ("", "!$omp begin metadirective when(device={kind(host)}: parallel)\ni = 1\n!$omp end metadirective"),
    ("", "!$omp parallel do induction(step(1), +: k) nowait(.true.)\n!$omp reverse\ndo i = 1, 2\nend do"),
    ("", "subroutine s\n!$omp target\n!$omp end target\nend\n!$omp requires dynamic_allocators"),
    (
        "",
        "module m\n!$omp requires reverse_offload\ncontains\nsubroutine s\n!$omp target\n!$omp end target\nend\nend\n!$omp requires reverse_offload",
    ),
    ("", "subroutine s\n!$omp declare target device_type(host)"),
    ("nonstandard", "!$omp declare reduction(r: real: omp_out = omp_in(2))"),
    ("", "!$omp parallel private(x)\n!$omp do reduction(+: x)\ndo i = 1, 2\nend do\n!$omp end parallel"),
    (
        "",
        "module m\ntype t\nend type\n!$omp declare reduction(+: t: omp_out = omp_in)\nend\nuse m\ntype(t) a\n!$omp parallel reduction(+: a)\n!$omp end parallel",
    ),
];

const CUDA: &[(&str, &str)] = &[
    ("", "#define ROUTINE attributes(device) subroutine\nROUTINE&\n  &s(x)"),
    ("", "#define ROUTINE attributes(device) function\nreal(4) ROUTINE&\n  &f(x)\nf = x"),
    ("library-arguments", "use cudafor\ni = cudaSetDevice(1.)"),
    ("", "use cudafor\ni = cudaSetDevice(device=1)"),
    ("", "use iso_c_binding, only: c_devloc\ntype(c_devptr) p"),
    (NVIDIA, "if (i) stop"),
    (NVIDIA, "call s(x)\ncontains\nsubroutine s(a)\nreal, managed :: a\nend"),
    (NVIDIA, "implicit none\nattributes(device) :: forgotten"),
    (NVIDIA, "logical p\np = p == .true."),
    (NVIDIA, "logical p\np = not(p)"),
    (NVIDIA, "select case (i)\ncase (.true.)\nend select"),
    (NVIDIA, "print *, [(i, i = 1, x)]"),
    (NVIDIA, "real a(3)\na = [0.5, 1d0, 2]"),
    (NVIDIA, "x = merge(1d0, 0., x > 0)"),
    (NVIDIA, "use cudafor\ni = cudaDeviceSynchronize"),
    ("", "type t\ninteger i\nend type\ni = sizeof(t)"),
    (NVIDIA, "real, pointer :: p\np => x"),
    ("", "call p()\ncall p<<<1, 1>>>()\nend\nsubroutine s\ncall p<<<1, 1>>>()"),
    ("branch-into-construct", "goto 1\nassociate (a => x)\n1 continue\nend associate"),
    (NVIDIA, "call s([1.])\ncontains\nsubroutine s(a)\nreal a(2)\nend"),
    (NVIDIA, "module m\nreal, device :: d\ncontains\npure subroutine s\nd = 0\nend"),
    (NVIDIA, "integer i\ninteger i"),
    (NVIDIA, "real a(:)"),
    (NVIDIA, "attributes(global) subroutine k(a)\nimplicit none\nreal a(n)\ninteger n"),
    (NVIDIA, "interface\nsubroutine s\nend\nend interface s"),
    (NVIDIA, "module m\ninterface\nmodule subroutine s\nend\nend interface\ncontains\nsubroutine s\nend"),
    ("", "use cufft\ninterface g\nmodule procedure cufftCreate\nend interface\ni = g(j)"),
    ("", "module m\nreal a, b\nend\nuse m, a => b\nprint *, a"),
    (NVIDIA, "print '(*** a)'"),
    (
        "",
        "real a(2)\n!$acc declare device_resident(a)\ncall s(a)\ncontains\nsubroutine s(d)\nreal, device :: d(2)\nend",
    ),
    (NVIDIA, "implicit none\ninteger i\ni = 1\nsave i\ninteger j\nj = i"),
    (NVIDIA, "interface g\nsubroutine s(a)\nreal a(*)\nend\nend interface\nreal b(2, 2)\ncall g(b)"),
    (
        NVIDIA,
        "module m\ntype t\nreal, allocatable :: a(:)\nend type\ncontains\nsubroutine s(x)\ntype(t), intent(in) :: x\nx%a(1) = 0\nend",
    ),
    (NVIDIA, "real, target :: a(2, 2)\nreal, pointer :: p(:)\np(1:4) => a(:, ::1 + i)"),
    (NVIDIA, "subroutine s(a) bind(c)\ncharacter(2) a"),
    (NVIDIA, "!$omp do\ndo i = 1, 2\n!$omp barrier\nend do"),
    ("", "real a(2)\n!$acc parallel loop\na = 0"),
    (NVIDIA, "!$acc parallel loop reduction(-: x)\ndo i = 1, 2\nend do\n!$acc end parallel do"),
    (
        "",
        "interface g\nsubroutine h(a)\nend\nsubroutine d(a)\nreal, device :: a\nend\nend interface\n!$acc host_data use_device(x)\ncall g(x)\n!$acc end host_data\nblock\nreal, pointer :: p\nprint *, allocated(p)\nend block",
    ),
    ("", "real, allocatable :: a(:)\nallocate(a(2), align=64)"),
    (NVIDIA, "real a(2)\n!$acc parallel\n!$acc cache(a(1:2))\n!$acc end parallel"),
    (NVIDIA, "real, allocatable :: a(:)\ndeallocate(a(1:2))"),
    ("", "subroutine s(a)\n!dir$ ignore_tkr (r) a\nclass(*) a"),
    (
        "",
        "attributes(global) launch_bounds(64) pure subroutine k(n, m)\nattributes(value) :: n\nintent(inout) m\nn = atomicadd(m, 1)",
    ),
    ("", "real, device :: a(2)\nprint *, minval(a, stream=0)"),
    (
        "",
        "real, device :: a(2, 2)\n!$cuf kernel do(2)\nx = 1\ndo j = 1, 2\nk = j\ndo i = 1, 2\na(i, k) = x\nend do\nend do",
    ),
    ("", "module m\ncontains\nsubroutine h\nend\nattributes(host, device) subroutine b\ncall h\nend"),
    ("", "attributes(global) subroutine k(a)\nf(t) = t\na = f(a)"),
    (
        "",
        "real a(2)\n!$acc data copy(a)\ncall s(a)\n!$acc end data\ncontains\nsubroutine s(d)\nreal, device :: d(2)\nend",
    ),
    (NVIDIA, "!$acc data copy(x)\n!$acc parallel loop\ndo i = 1, 2\nend do\n!$acc end loop\n!$acc end data"),
    (NVIDIA, "integer i = 1"),
    (NVIDIA, "!$acc parallel reduction(x)\n!$acc end parallel"),
    ("", "!$acc parallel default(none)\nx = 1\n!$acc end parallel"),
    (
        "",
        "use openacc\nuse cudafor\ntype(c_devptr) p\np = acc_malloc(8_8)\ncall acc_map_data(x, p, 4_8)\ncall acc_free(p)",
    ),
    (NVIDIA, "logical p\ninquire (directory='a', exist=p)\nopen (1, file='a', buffered='yes')"),
    (NVIDIA, "subroutine s(a)\nintent(in) a\nreal, device :: d\na = d"),
    ("", "attributes(global) subroutine k(p)\nuse iso_c_binding\ntype(c_ptr), value :: p\nif (c_associated(p)) stop"),
    ("", "real, device :: a, b\n!$omp target\nx = a + b\n!$omp end target"),
    (
        "",
        "type t\nreal a\nend type\ntype(t), device :: d\ncall s(d%a)\ncontains\nsubroutine s(a)\nreal, device :: a\nend",
    ),
    (
        "",
        "module m\ninterface g\nprocedure d\nend interface\ncontains\nattributes(device) subroutine d(a)\nend\nattributes(global) subroutine k\ncall g(1.)\nend",
    ),
];

/// flang takes these with no word.
const DOUBTFUL: &[(&str, &str)] = &[
    ("!$omp atomic compare capture\nif (i /= 1) i = 2\nj = i\n!$omp end atomic", "is not a valid condition"),
    ("!$omp task detach(i) detach(j)\n!$omp end task", "At most one DETACH"),
    ("a = 2\n& * 3", "This '&' continues a line that does not end with one"),
    ("function f()\nf = 1\nentry g() result(g)\ng = 1", "The RESULT of an ENTRY may not have the ENTRY's name"),
    ("!$acc parallel loop collapse(2)\ndo i = 1, 2\nend do", "COLLAPSE(2) needs 2 nested loops"),
    (
        "!$acc parallel loop worker\ndo i = 1, 2\ncall s\nend do\ncontains\nsubroutine s\n!$acc routine worker\nend",
        "The WORKER routine 's' may not be called in a WORKER loop",
    ),
];

const FLAGS: [&str; 3] = ["-fopenmp", "-fopenmp-version=60", "-fopenacc"];

fn compare(name: &str, cases: &[(&str, &str)]) {
    let (sandbox, mut wrong) = (Sandbox::new(), Vec::new());
    for (warning, source) in cases {
        sandbox.write("more.inc", "2, &\n").write(name, format!("{source}\nend\n"));
        let ours = sandbox.fastlit(&[&["check", "--format=flang", name][..], &FLAGS].concat());
        let is_right =
            if warning.is_empty() { ours.stdout.is_empty() } else { ours.stdout.contains(&format!("[-W{warning}]")) };
        let flang = sandbox.fastlit(&[&["tool", "flang", "-fc1", name][..], &FLAGS].concat());
        if ours.status != Some(0) || !is_right || flang.status != Some(1) {
            wrong.push(format!("{source}\n{}{}flang: {:?}\n", ours.stdout, ours.stderr, flang.status));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn check_takes_what_gfortran_or_a_specification_does() {
    compare("a.f90", FORTRAN);
}

#[test]
fn check_takes_what_nvfortran_does_only_where_that_is_the_compiler() {
    compare("a.cuf", CUDA);
    let sandbox = Sandbox::new();
    sandbox.write("a.f90", "if (i) stop\nend\n").fastlit(&["check"]).exits(1).says("Must have LOGICAL type");
    for compiler in ["--compiler=nvfortran", "--compiler=ifx", "-fdec"] {
        sandbox.fastlit(&["check", compiler, "-pgf90libs", "-target=gpu"]).exits(0).says("Must have LOGICAL type");
    }
}

#[test]
fn check_reports_what_flang_misses() {
    let sandbox = Sandbox::new();
    for (source, message) in DOUBTFUL {
        sandbox.write("a.f90", format!("{source}\nend\n"));
        sandbox.fastlit(&[&["check"][..], &FLAGS].concat()).says(message);
        sandbox.fastlit(&[&["tool", "flang", "-fc1", "a.f90"][..], &FLAGS].concat()).exits(0);
    }
}

#[test]
fn a_kind_may_stand_between_a_point_and_an_operator() {
    let sandbox = Sandbox::new();
    sandbox.write("a.f90", "integer, parameter :: wp = 8\nprint *, x > 0._wp.and.x < 1\nend\n");
    sandbox.fastlit(&["tool", "flang", "-fc1", "a.f90"]).exits(0);
}

#[test]
fn what_a_file_keeps_for_gfortrans_preprocessor_is_done_without() {
    let sandbox = Sandbox::new();
    let source = "#ifdef __GFORTRAN__\n#define OPEN \"&\n#define CLOSE(x) &x\"\n#else\n#define OPEN &\n#define CLOSE(x) #x\n#endif\n";
    sandbox.write("a.F90", format!("{source}print *, OPEN\nCLOSE(1)\nend\n")).fastlit(&["check"]).exits(0);
}

#[test]
fn the_timers_take_gfortrans_kind_whatever_the_default() {
    let sandbox = Sandbox::new();
    sandbox.write("a.f90", "real(4) a(2), t\ncall etime(a, t)\ncall second(t)\nprint *, secnds(t)\nend\n");
    sandbox.write("b.f90", "real(4) a(2)\nreal b(2)\nprint *, etime(a), etime(b)\nend\n");
    sandbox.fastlit(&["check", "-fdefault-real-8"]).exits(0);
    sandbox.write("a.f90", "real(8) a(2), t\ncall etime(a, t)\nend\n");
    sandbox.fastlit(&["check"]).exits(1).says("'values=' has bad type or kind 'REAL(8)'");
}

#[test]
fn an_atom_needs_some_compilers_kind() {
    let sandbox = Sandbox::new();
    sandbox
        .write("a.f90", "integer(2) a[*]\ninteger b[*]\ncall atomic_add(a, 1)\ncall atomic_cas(b, i, 0_2, 1)\nend\n");
    sandbox.fastlit(&["check"]).exits(1).says("must have kind=atomic_int_kind").says("same type and kind as 'atom='");
}

#[test]
fn a_transfer_of_known_size_must_conform() {
    let source = "type t\ntype(t), pointer :: p\nend type\ntype(t) a\ninteger h(2)\nh = transfer(a, h, 3)\nh = transfer(x, h)\nend\n";
    Sandbox::new().write("a.f90", source).fastlit(&["check"]).exits(1).says(": 2 errors,");
}
