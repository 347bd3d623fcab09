//! The modules that the checker carries, as Fortran source.

mod mpi;
mod template;

use std::sync::LazyLock;

pub(crate) use template::expand;

/// A text that is made on first use.
macro_rules! made {
    ($text:expr) => {{
        static TEXT: LazyLock<String> = LazyLock::new(|| $text);
        Some(TEXT.as_str())
    }};
}

/// The text of a bundled include file, which suits either source form.
pub fn include(name: &str) -> Option<&'static str> {
    fn free(parts: &[&str]) -> String {
        format!("!dir$ free\n{}", expand(&parts.concat()))
    }
    match name {
        "omp_lib.h" => made!(free(&[include_str!("omp_kinds.inc"), include_str!("omp_routines.inc")])),
        "mpif.h" => made!(free(&[include_str!("mpi_constants.inc"), &mpi::integer_handles()])),
        "openacc_lib.h" => made!(free(&[include_str!("openacc_constants.inc"), include_str!("openacc_functions.inc")])),
        "cuf_macros.CUF" => Some(include_str!("cuf_macros.inc")),
        _ => None,
    }
}

fn with_gnu_kinds(source: &str) -> String {
    source
        .replace("atomic_int_kind = 8, atomic_logical_kind = 8", "atomic_int_kind = 4, atomic_logical_kind = 4")
        .replace("real128 = -1", "real128 = 16")
        .replace("real_kinds(5) = [2, 3, 4, 8, 10]", "real_kinds(4) = [4, 8, 10, 16]")
}

macro_rules! modules {
    ($($name:literal,)*) => {
        pub const NAMES: &[&str] = &[$($name,)* "mpi", "mpi_f08", "openacc", "omp_lib", "omp_lib_kinds"];

        /// The source of a bundled module, with its `!each` parts still to be expanded.
        pub fn source(name: &str) -> Option<&'static str> {
            match name {
                $($name => Some(include_str!(concat!($name, ".f90"))),)*
                "__mpi_constants" => Some(concat!("module __mpi_constants\n", include_str!("mpi_constants.inc"), "end")),
                "__quad_fortran_env" => made!(with_gnu_kinds(include_str!("iso_fortran_env.f90"))),
                "__wide_fortran_env" => made!(include_str!("iso_fortran_env.f90").replace("numeric_storage_size = 32", "numeric_storage_size = 64")),
                "mpi" => made!(mpi::classic()),
                "mpi_f08" => made!(mpi::modern()),
                "openacc" => Some(concat!("module openacc\n", include_str!("openacc_constants.inc"), include_str!("openacc_routines.inc"), "end")),
                "omp_lib_kinds" => Some(concat!("module omp_lib_kinds\n", include_str!("omp_kinds.inc"), "end")),
                "omp_lib" => Some(concat!("module omp_lib\nuse omp_lib_kinds\n", include_str!("omp_routines.inc"), include_str!("omp_newer_routines.inc"), "end")),
                _ => None,
            }
        }
    };
}

modules! {
    "__cublas_handles",
    "__cuda_atomics",
    "__cuda_builtins",
    "__cuda_guide",
    "__cuda_math",
    "__cuda_threads",
    "__fortran_builtins",
    "__ieee_builtins",
    "cooperative_groups",
    "cublas",
    "cublas_v2",
    "cudadevice",
    "cudafor",
    "cufft",
    "cufftxt",
    "curand",
    "curand_device",
    "cusolverdn",
    "cusparse",
    "cutensor_v2",
    "cutensorex",
    "ieee_arithmetic",
    "ieee_exceptions",
    "ieee_features",
    "iso_c_binding",
    "iso_fortran_env",
    "nccl",
    "nvtx",
    "wmma",
}

/// How the names of a library start, if its releases differ in the names that they have.
pub(crate) fn prefixes(module: &str) -> impl Iterator<Item = &'static str> {
    let prefixes = match module {
        "cudafor" => "cuda",
        "cublas" | "cublas_v2" => "cublas cuda",
        "cufft" => "cufft",
        "cufftxt" => "cufft cuda",
        "curand" | "curand_device" => "curand",
        "cusolverdn" => "cusolver cublas cuda",
        "cusparse" => "cusparse cuda",
        "cutensor_v2" | "cutensorex" => "cutensor",
        "mpi" | "mpi_f08" => "mpi_ mpix_ pmpi_ ompi_",
        "nccl" => "nccl",
        "nvtx" => "nvtx",
        "omp_lib" => "omp_ ompx_ kmp_",
        "openacc" => "acc_",
        _ => "",
    };
    prefixes.split_whitespace()
}

/// The part of `cudadevice` that has this name, if any has.
pub(crate) fn device_part(name: &str) -> &'static str {
    match name {
        _ if name.starts_with("atomic") => "__cuda_atomics",
        _ if name.starts_with("__") => "__cuda_math",
        _ => "__cuda_threads",
    }
}

/// The name that users know a module by.
pub fn public_name(module: &str) -> &str {
    match module {
        "__cuda_atomics" | "__cuda_guide" | "__cuda_math" | "__cuda_threads" => "cudadevice",
        "__ieee_builtins" => "__fortran_builtins",
        "__mpi_constants" => "mpi",
        _ => module,
    }
}
