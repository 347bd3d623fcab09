//! The modules that the checker carries, as Fortran source.

use crate::*;

macro_rules! modules {
    ($($name:literal,)*) => {
        /// The source of a bundled module.
        pub fn source(name: &str) -> Option<&'static str> {
            match name {
                $($name => Some(include_str!(concat!($name, ".f90"))),)*
                _ => None,
            }
        }
    };
}

modules! {
    "__cuda_builtins",
    "__fortran_builtins",
    "cudadevice",
    "ieee_arithmetic",
    "ieee_exceptions",
    "ieee_features",
    "iso_c_binding",
    "iso_fortran_env",
}

impl Context<'_> {
    /// The type `__builtin_NAME` behind the intrinsic modules, once one of them has been used.
    pub fn builtin_type(&self, name: &str) -> Option<Type> {
        let (module, name) = (Name::new("__fortran_builtins"), Name::new(&format!("__builtin_{name}")));
        let module = library::BUNDLED.iter().find_map(|unit| unit.get()?.module(module))?;
        Some(Type::Derived(Derived::new(self[self[module].scope?].get(name)?, Vec::new())))
    }
}
