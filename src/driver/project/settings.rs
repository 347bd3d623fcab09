//! One file's flags, shared out between the two languages.

use std::ffi::OsString;
use std::path::Path;

use fastlit_fortran_syntax::{Dialect, Options};

use super::spellings::{self, Flag, Vendor};
use crate::Refusal;
use crate::clang::ClangFlags;
use crate::flang::Flags;
use crate::real_flags::is_among;

/// What `check` assumes where the flags are silent. A project's owner would seldom act on these warnings.
const DEFAULTS: &str = "-fopenmp-version=60 -fxor-operator -falternative-parameter-statement \
    -Wno-real-constant-widening -Wno-ignored-directive -Wno-non-sequence-cray-pointee \
    -Wno-redundant-attribute";

/// It is an error only since clang 22, and devices' compilers are older.
const OPENCL_DEFAULT: &str = "-Wno-error=incompatible-pointer-types";

pub struct Settings {
    pub fortran: Flags,
    pub opencl: ClangFlags,
    pub warnings_are_errors: bool,
    vendor: Option<Vendor>,
    /// gfortran's `-fdec`.
    has_dec_extensions: bool,
}

impl Settings {
    /// Those of a build come first. They are for another compiler, so an unknown one is no fault, and its warnings are
    /// not ours.
    pub fn parse(of_build: &[Flag], given: &[Flag]) -> Result<Settings, Refusal> {
        let mut fortran: Vec<String> = DEFAULTS.split(' ').map(String::from).collect();
        let (mut opencl, mut vendor) = (vec![OPENCL_DEFAULT.to_owned()], None);
        for (index, flag) in of_build.iter().chain(given).enumerate() {
            let (name, is_given) = (flag[0].as_str(), index >= of_build.len());
            vendor = Vendor::of_flag(name).or(vendor);
            if name.starts_with("--compiler=") && Vendor::of_flag(name).is_none() {
                return Err(Refusal::Invalid(format!("{name} is not gfortran, nvfortran, flang or ifx")));
            }
            let mut words = spellings::in_flangs_words(flag).unwrap_or_else(|| flag.clone());
            words.retain(|word| is_given || word.starts_with("-Wno-") || !is_among(word, "-W* -w -pedantic -std=*"));
            match Flags::parse(&Vec::from_iter(words.iter().map(OsString::from)), false) {
                // These depend on others, so only the whole list can be judged.
                _ if name == "-fdefault-double-8" => fortran.extend(words),
                Ok(_) => fortran.extend(words),
                Err(Refusal::MissingValue(name)) if is_given => return Err(Refusal::MissingValue(name)),
                Err(refusal) if is_given && !spellings::is_ignored(name) => return Err(refusal),
                Err(_) => {}
            }
            if is_given
                && is_among(name, "-I* -D* -U* -W* -w -pedantic* -cl-* -include* -isystem -iquote -target --target=*")
            {
                opencl.extend_from_slice(flag);
            }
        }
        if !fortran.iter().any(|word| word == "-fdefault-real-8") {
            fortran.retain(|word| word != "-fdefault-double-8");
        }
        Ok(Settings {
            warnings_are_errors: fortran.iter().any(|flag| flag == "-Werror"),
            fortran: Flags::parse(&Vec::from_iter(fortran.iter().map(OsString::from)), false)?,
            opencl: ClangFlags::parse(&opencl)?,
            vendor,
            has_dec_extensions: of_build.iter().chain(given).any(|flag| flag[0] == "-fdec"),
        })
    }

    /// How to read a Fortran file that holds `bytes`.
    pub fn fortran_options(&self, path: &Path, bytes: &[u8]) -> Options {
        let has_conditions = bytes.starts_with(b"#if") || memchr::memmem::find(bytes, b"\n#if").is_some();
        let mut options = self.fortran.options_with_macros(path, Path::new(""), has_conditions);
        let vendor = self.vendor.unwrap_or(if options.features.cuda { Vendor::Nvidia } else { Vendor::Gnu });
        if let Some(macros) = vendor.macros().filter(|_| !options.predefined.is_empty()) {
            options.predefined.retain(|(name, _)| !name.starts_with("__flang"));
            options.predefined.extend(macros);
        }
        // Intel's compilers descend from DEC's, whose extensions are the most of nvfortran's.
        let is_lax =
            matches!(vendor, Vendor::Nvidia | Vendor::Intel) || self.has_dec_extensions || options.features.cuda;
        options.features.dialect = if is_lax { Dialect::Nvfortran } else { Dialect::Portable };
        // Warnings are promoted afterwards, so that one does not hide what follows it.
        options.features.warnings_are_errors = false;
        options
    }
}
