//! The bundled CUDA modules: the examples check clean, and a mistake planted in one gives one right error.

use crate::sandbox::Sandbox;

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/cuda");

/// An example, some of its text, what to put in its place, and part of the error that follows.
const MISTAKES: &[(&str, &str, &str, &str)] = &[
    ("saxpy", "prop%multiProcessorCount", "prop%processors", "Component 'processors' not found"),
    ("saxpy", "call saxpy<<<grid, threads>>>(", "call saxpy(", "must be called with kernel launch parameters"),
    ("saxpy", "(n, 2.0, x, y)", "(n, 2d0, x, y)", "type 'REAL(8)' is not compatible"),
    ("transpose", "(milliseconds, started, stopped)", "(milliseconds, started)", "'end=' (#3) is not OPTIONAL"),
    ("transpose", ">>>(b_d, a_d)", ">>>(b_d, a)", "has ATTRIBUTES(DEVICE) but its associated actual argument has no"),
    ("reduction", "atomicAdd(total, partial(threadIdx%x))", "atomicAdd(total, 1)", "generic 'atomicadd'"),
    ("reduction", "(values_d, 0.5d0, n)", "(values_d, 0.5, n)", "generic 'cudamemset'"),
    (
        "streams",
        "integer(cuda_count_kind) :: free, total",
        "integer(8) :: free; integer :: total",
        "'INTEGER(4)' is not",
    ),
    ("streams", "a(offset + 1), chunk, streams(i))", "streams(i))", "is not OPTIONAL"),
    ("halo", "(can_access, here, next)", "(1, here, next)", "INTENT(OUT) dummy argument 'canaccesspeer='"),
    ("halo", "here, slabs(next)%field(1, 1), next, rows)", "here, slabs(next)%field(1, 1), next)", "is not OPTIONAL"),
    ("stencil", "reduce(max:change)", "reduce(iand:change)", "not acceptable for a variable with type REAL(8)"),
    ("gemm", "n, n, n, 1d0, a_d", "n, n, n, 1.0, a_d", "type 'REAL(4)' is not compatible"),
    ("gemm", "cublasCreate(handle)", "cublasCreate(status)", "dummy argument type 'cublashandle'"),
    ("spectrum", "(forward, signal_d, modes_d)", "(forward, signal, modes_d)", "has ATTRIBUTES(DEVICE) but"),
    ("monte_carlo", "(generator, points, 2 * n)", "(points, 2 * n)", "generic 'curandgenerateuniform'"),
];

fn errors(source: &str) -> Vec<String> {
    let sandbox = Sandbox::new();
    let ran = sandbox.write("example.cuf", source).fastlit(&["tool", "flang", "-fc1", "example.cuf"]);
    let errors: Vec<_> = ran.stderr.lines().filter(|line| line.contains(": error: ")).map(str::to_owned).collect();
    assert_eq!(ran.status, Some(i32::from(!errors.is_empty())), "{}", ran.stderr);
    errors
}

#[test]
fn the_examples_have_no_errors() {
    let examples: Vec<_> = std::fs::read_dir(EXAMPLES).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(examples.len() >= 9);
    for path in examples {
        assert_eq!(errors(&std::fs::read_to_string(&path).unwrap()), [""; 0], "{}", path.display());
    }
}

#[test]
fn each_planted_mistake_gives_one_error() {
    for (example, right, wrong, expected) in MISTAKES {
        let source = std::fs::read_to_string(format!("{EXAMPLES}/{example}.cuf")).unwrap();
        assert!(source.contains(right), "{example} lacks {right}");
        let errors = errors(&source.replacen(right, wrong, 1));
        assert!(matches!(&errors[..], [only] if only.contains(expected)), "{example} with {wrong}: {errors:?}");
    }
}

#[test]
fn every_bundled_module_loads() {
    let modules = "cooperative_groups cublas cublas_v2 cudadevice cudafor cufft cufftxt omp_lib curand curand_device nvtx cusolverdn cusparse cutensorex mpi wmma mpi_f08 nccl cutensor_v2 openacc \
        ieee_arithmetic ieee_exceptions ieee_features iso_c_binding iso_fortran_env";
    let source: String = modules.split(' ').map(|name| format!("module uses_{name}\nuse {name}\nend\n")).collect();
    assert_eq!(errors(&source), [""; 0]);
}
