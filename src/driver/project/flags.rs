//! One list of flags, shared out between the two languages.

use std::ffi::OsString;

use crate::clang::{ClangFlags, FlagError};
use crate::flang::{Flags, Refusal};

pub struct ProjectFlags {
    pub(super) fortran: Flags,
    pub(super) opencl: ClangFlags,
    pub(super) warnings_are_errors: bool,
}

impl ProjectFlags {
    /// Whether the next word is this flag's value.
    pub fn takes_value(flag: &str) -> bool {
        matches!(flag, "-I" | "-D" | "-U" | "-J" | "-x" | "-module-dir" | "-include" | "-target" | "-triple")
    }

    /// Each flag comes with its value, if that is a word of its own. A `-W` flag that flang lacks is taken for clang's if
    /// there are OpenCL files.
    pub fn parse(flags: &[Vec<String>], has_opencl: bool) -> Result<ProjectFlags, String> {
        let (mut fortran, mut opencl) = (Vec::new(), Vec::new());
        for words in flags {
            let flag = words[0].as_str();
            let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| flag.starts_with(prefix));
            let is_shared = starts(&["-I", "-D", "-U", "-W"]) || matches!(flag, "-w" | "-pedantic");
            let is_opencl_only = starts(&["-cl-", "-include"])
                || has_opencl && starts(&["-W"]) && Flags::parse(&[flag.into()], false).is_err();
            if is_shared || is_opencl_only {
                opencl.extend_from_slice(words);
            }
            match flag {
                "-cuda" => fortran.push("-xcuda".into()),
                _ if !is_opencl_only => fortran.extend(words.iter().map(OsString::from)),
                _ => {}
            }
        }
        let warnings_are_errors = fortran.iter().any(|flag| flag == "-Werror");
        let fortran = Flags::parse(&fortran, false).map_err(|refusal| match refusal {
            Refusal::Error(message) => message,
            Refusal::NeedsCompiler(flag) => format!("{flag} needs a real compiler"),
        })?;
        let opencl = ClangFlags::parse(&opencl).map_err(|(FlagError::Invalid(it) | FlagError::Unsupported(it))| it)?;
        match fortran.inputs.first() {
            Some(word) => Err(format!("'{}' is not a flag", word.display())),
            None => Ok(ProjectFlags { fortran, opencl, warnings_are_errors }),
        }
    }
}
