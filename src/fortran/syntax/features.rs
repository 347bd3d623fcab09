//! The dialect that the flags select, and the warnings that they turn on.

use crate::warnings::Warnings;
use crate::{Dialect, Liberty, Treatment};

#[derive(Clone, Debug)]
pub struct Features {
    pub cuda: bool,
    /// See [`Features::treatment`].
    pub dialect: Dialect,
    /// The OpenMP version, such as 52, if OpenMP is on.
    pub openmp: Option<u32>,
    pub openacc: bool,
    /// The text is a module file, which may name what is PRIVATE in another module.
    pub is_module_file: bool,
    /// `-funsigned`.
    pub unsigned: bool,
    /// `-fcoarray`.
    pub coarray: bool,
    /// `-fbackslash`.
    pub backslash: bool,
    /// `-flogical-abbreviations`.
    pub logical_abbreviations: bool,
    /// `-fxor-operator`.
    pub xor_operator: bool,
    /// `-falternative-parameter-statement`.
    pub old_style_parameter: bool,
    /// `-fimplicit-none`.
    pub implicit_none: bool,
    /// `-fimplicit-none-ext`.
    pub implicit_none_external: bool,
    /// `-fno-automatic`.
    pub default_save: bool,
    /// `-fsave-main-program`.
    pub save_main_program: bool,
    /// `-gpu=managed`.
    pub cuda_managed: bool,
    /// `-gpu=unified`.
    pub cuda_unified: bool,
    /// The kinds of default INTEGER (and LOGICAL), default REAL and DOUBLE PRECISION.
    pub integer_kind: u8,
    pub real_kind: u8,
    pub double_kind: u8,
    /// The target triple names Windows.
    pub targets_windows: bool,
    pub pedantic: bool,
    pub warnings_are_errors: bool,
    pub warnings: Warnings,
}

impl Default for Features {
    fn default() -> Features {
        Features {
            cuda: false,
            dialect: Dialect::Flang,
            openmp: None,
            openacc: false,
            is_module_file: false,
            unsigned: false,
            coarray: false,
            backslash: false,
            logical_abbreviations: false,
            xor_operator: false,
            old_style_parameter: false,
            implicit_none: false,
            implicit_none_external: false,
            default_save: false,
            save_main_program: false,
            cuda_managed: false,
            cuda_unified: false,
            integer_kind: 4,
            real_kind: 4,
            double_kind: 8,
            targets_windows: false,
            pedantic: false,
            warnings_are_errors: false,
            warnings: Warnings::default(),
        }
    }
}

impl Features {
    /// What the dialect does with an extension or a quirk. CUDA Fortran is nvfortran's language, unless flang is asked.
    pub fn treatment(&self, liberty: Liberty) -> Treatment {
        liberty.treatment(if self.cuda && self.dialect == Dialect::Portable {
            Dialect::Nvfortran
        } else {
            self.dialect
        })
    }

    pub fn allows(&self, liberty: Liberty) -> bool {
        self.treatment(liberty) != Treatment::Reject
    }

    /// Whether the warning that `-Wname` controls is on.
    pub fn warns(&self, name: &str) -> bool {
        self.warnings.is_on(name)
    }
}
