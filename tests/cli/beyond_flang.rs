//! What `check` accepts because NVIDIA's guide or a specification allows it, though flang rejects it.

use crate::sandbox::Sandbox;

/// A specification part and an execution part for a host subprogram, which can launch `kernel`.
const HOST: &[(&str, &str)] = &[
    ("", "call kernel<<<1, 1, stream=0>>>(a)"),
    ("", "call kernel<<<1, 1, 64, stream=0>>>(a)"),
    ("type(dim3) :: grid", "!$cuf kernel do <<<grid, grid>>>\ndo i = 1, 4\na(i) = 0\nend do"),
    ("", "!$cuf kernel do <<<*, *, 0, stream=0>>>\ndo i = 1, 4\na(i) = 0\nend do"),
    ("", "!$cuf kernel do\ndo i = 1, 4\nblock\nreal :: own(2)\nown = 0\nend block\nend do"),
    ("", "i = iargc()"),
    ("real, device, pointer :: p(:)", "if (allocated(p)) stop"),
    ("real, volatile :: v", "call elsewhere(v)"),
    ("interface\nsubroutine any(x)\n!pgi$ ignore_tkr x\nend\nend interface", "call any(a)"),
];

/// The same for the kernel.
const DEVICE: &[(&str, &str)] = &[
    ("", "call syncwarp()"),
    ("", "a(1) = fma(a(1), a(2), a(3)) + cbrt(a(4))"),
    ("", "a(clusterIdx%x) = clusterDim%x"),
    ("integer :: clock", "clock = 1"),
];

/// Programs for which flang has no modules, so that both commands accept them.
const LIBRARIES: &[&str] = &[
    "use cudafor\ncall cudaProfilerStart()\ni = cudaProfilerStop()",
    "module m\nuse cudafor\ncontains\nattributes(global) subroutine k(a)\n\
     integer(cuda_stream_kind) :: s\na = __ldg(a)\ni = cudaStreamCreateWithFlags(s, cudaStreamNonBlocking)\nend",
    "use nccl\ntype(ncclComm) :: c\nreal, device :: a(4)\n\
     if (ncclAllReduce(a, a, 4, ncclFloat, ncclSum, c, 0) /= ncclSuccess) stop",
    "use mpi_f08\nimplicit none\ntype(MPI_Status) :: s\nreal, device :: a(4)\n\
     call MPI_Recv(a, 4, MPI_REAL, 0, 0, MPI_COMM_WORLD, status=s)\nprint *, s%MPI_SOURCE, MPI_COMM_SELF%MPI_VAL",
    "use cutensor_v2\ntype(cutensorHandle) :: h\nif (cutensorCreate(h) /= CUTENSOR_STATUS_SUCCESS) stop",
    "use cusparse\nimplicit none\nreal, device :: a(4)\nprint *, cusparseSgtsv2(a)",
    "implicit none\ninclude 'openacc_lib.h'\nif (acc_on_device(acc_device_host)) stop",
];

fn program(device: (&str, &str), host: (&str, &str)) -> String {
    format!(
        "module kernels\nimplicit none\ncontains\nattributes(global) subroutine kernel(a)\nreal :: a(4)\n{}\n{}\nend\nend\n\
         subroutine host\nuse kernels\nuse cudafor\nimplicit none\nreal, device :: a(4)\ninteger :: i, j\n{}\n{}\nend\n",
        device.0, device.1, host.0, host.1
    )
}

fn only_check_accepts(name: &str, source: &str) {
    let sandbox = Sandbox::new();
    sandbox.write(name, source);
    let checked = sandbox.fastlit(&["check", "-fopenmp", "-fopenmp-version=52", name]);
    assert_eq!(checked.status, Some(0), "{source}{}", checked.stdout);
    let as_flang = sandbox.fastlit(&["tool", "flang", "-fc1", "-fopenmp", "-fopenmp-version=52", name]);
    assert_eq!(as_flang.status, Some(1), "{source}");
}

#[test]
fn check_accepts_what_flang_rejects() {
    let hosts = HOST.iter().map(|&host| program(("", ""), host));
    for source in hosts.chain(DEVICE.iter().map(|&device| program(device, ("", "")))) {
        only_check_accepts("a.cuf", &source);
    }
}

#[test]
fn the_rarer_libraries_check_without_a_message() {
    for source in LIBRARIES {
        let sandbox = Sandbox::new();
        let ran = sandbox.write("a.cuf", format!("{source}\nend\n")).fastlit(&["tool", "flang", "-fc1", "a.cuf"]);
        assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""), "{source}");
    }
}

#[test]
fn openmp_that_only_flang_refuses_is_accepted() {
    let a_loop = "\ndo i = 1, 4\nend do";
    for code in [
        format!("!$omp parallel loop collapse(1){a_loop}"),
        format!("!$omp parallel do reduction(-: x){a_loop}"),
        format!("!$omp parallel do private(x) allocate(x){a_loop}"),
        format!("!$omp do schedule(nonmonotonic: static){a_loop}"),
        format!("!$omp simd aligned(a: 16){a_loop}"),
        format!("!$omp simd linear(k){a_loop}"),
        format!("!$omp target teams loop bind(thread){a_loop}"),
        "!$omp declare simd linear(ref(x): 2)".into(),
        "!$omp do collapse(2)\ndo i = 1, 4\nx = 0\ndo j = 1, i\nend do\nend do".into(),
        "!$omp target is_device_ptr(a)\n!$omp end target".into(),
        "!$omp target defaultmap(to: scalar) defaultmap(from: aggregate)\n!$omp end target nowait".into(),
        "!$omp scope\n!$omp barrier\n!$omp end scope".into(),
        "!$omp critical\n!$omp parallel sections\n!$omp end parallel sections\n!$omp end critical".into(),
        "external f\n!$omp declare reduction(f: real: omp_out = omp_in)\ncall f".into(),
        "!$omp atomic\nx = x + 1 + a(1)".into(),
    ] {
        only_check_accepts("a.f90", &format!("subroutine s(a, x)\nreal a(4)\ncommon k\n{code}\nend\n"));
    }
}
