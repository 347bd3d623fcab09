//! One list of flags, shared out between the two languages.

use std::ffi::OsString;

use crate::Refusal;
use crate::clang::ClangFlags;
use crate::flang::Flags;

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
    pub fn parse(flags: &[Vec<String>], has_opencl: bool) -> Result<ProjectFlags, Refusal> {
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
        let (fortran, opencl) = (Flags::parse(&fortran, false)?, ClangFlags::parse(&opencl)?);
        match fortran.inputs.first() {
            Some(word) => Err(Refusal::Unknown(word.display().to_string())),
            None => Ok(ProjectFlags { fortran, opencl, warnings_are_errors }),
        }
    }
}
