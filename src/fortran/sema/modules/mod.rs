//! The modules that the checker carries, as Fortran source.

mod template;

pub(crate) use template::expand;

macro_rules! modules {
    ($($name:literal,)*) => {
        /// The source of a bundled module, with its `!each` parts still to be expanded.
        pub fn source(name: &str) -> Option<&'static str> {
            match name {
                $($name => Some(include_str!(concat!($name, ".f90"))),)*
                _ => None,
            }
        }
    };
}

modules! {
    "__cublas_handles",
    "__cuda_builtins",
    "__fortran_builtins",
    "cooperative_groups",
    "cublas",
    "cublas_v2",
    "cudadevice",
    "cudafor",
    "cufft",
    "curand",
    "curand_device",
    "ieee_arithmetic",
    "ieee_exceptions",
    "ieee_features",
    "iso_c_binding",
    "iso_fortran_env",
    "nvtx",
}
