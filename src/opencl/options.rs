//! What a compilation is asked for: the language version, the target, and the flags.

use std::path::PathBuf;

/// A version of OpenCL C, as `__OPENCL_C_VERSION__` gives it.
pub type Version = u32;

/// The version that `-cl-std=NAME` names.
pub fn parse_version(name: &str) -> Option<Version> {
    match name.strip_prefix("CL").or(name.strip_prefix("cl"))? {
        "" | "1.0" => Some(100),
        "1.1" => Some(110),
        "1.2" => Some(120),
        "2.0" => Some(200),
        "3.0" => Some(300),
        _ => None,
    }
}

#[derive(Clone, Debug)]
pub enum MacroOption {
    /// The text after `-D`.
    Define(String),
    Undefine(String),
}

#[derive(Clone, Debug)]
pub struct Options {
    pub version: Version,
    /// Only its architecture matters.
    pub triple: String,
    /// The items of `-cl-ext`, such as `-all` and `+cl_khr_fp64`.
    pub extensions: Vec<String>,
    pub macros: Vec<MacroOption>,
    pub include_dirs: Vec<PathBuf>,
    /// Those of `-isystem`, which are searched last.
    pub system_dirs: Vec<PathBuf>,
    pub headers: Option<std::sync::Arc<dyn fastlit_preprocess::HeaderSearch>>,
    /// The files of `-include`.
    pub includes: Vec<String>,
    /// What relative paths start from.
    pub cwd: PathBuf,
    /// Declare the standard types, macros and functions.
    pub default_header: bool,
    /// Declare the standard functions, even without the header.
    pub declare_builtins: bool,
    pub blocks: bool,
    /// An unknown name gets no suggestion.
    pub no_spell_checking: bool,
    pub single_precision_constants: bool,
    /// The text after each `-W`, in order. `-pedantic` is `pedantic`.
    pub warnings: Vec<String>,
    pub pedantic_errors: bool,
    /// `-w`
    pub no_warnings: bool,
}

/// As the `clang` driver has it: OpenCL C 1.2 with the standard library.
impl Default for Options {
    fn default() -> Self {
        Options {
            version: 120,
            triple: "x86_64".into(),
            extensions: Vec::new(),
            macros: Vec::new(),
            include_dirs: Vec::new(),
            system_dirs: Vec::new(),
            headers: None,
            includes: Vec::new(),
            cwd: PathBuf::new(),
            default_header: true,
            declare_builtins: false,
            blocks: false,
            no_spell_checking: false,
            single_precision_constants: false,
            warnings: Vec::new(),
            pedantic_errors: false,
            no_warnings: false,
        }
    }
}
