//! How to read a file.

use std::path::PathBuf;

use crate::Features;

/// How deeply constructs, parentheses and chained operations may nest, all counted together. A tree this deep needs a
/// far larger stack than a thread has by default.
pub const MAX_DEPTH: usize = 20_000;

/// A `-D` or `-U` flag.
#[derive(Clone, Debug)]
pub enum Macro {
    /// `NAME`, `NAME=BODY` or `NAME(A,B)=BODY`.
    Define(String),
    Undefine(String),
}

#[derive(Clone, Debug)]
pub struct Options {
    pub features: Features,
    pub fixed_form: bool,
    /// The last column of a fixed-form line, at least 7; `None` for no limit.
    pub fixed_line_length: Option<usize>,
    /// Whether a fixed-form line that starts with D is code.
    pub d_lines_are_code: bool,
    /// What relative paths start from.
    pub cwd: PathBuf,
    pub include_dirs: Vec<PathBuf>,
    pub headers: Option<std::sync::Arc<dyn fastlit_preprocess::HeaderSearch>>,
    /// Names and bodies. Each name starts with `__`, `_OPEN` or `_CUDA`.
    pub predefined: Vec<(&'static str, &'static str)>,
    pub macros: Vec<Macro>,
    /// The text of an included file that is not on disk.
    pub bundled_include: fn(&str) -> Option<&'static str>,
    /// The default suits a thread's default stack.
    pub max_depth: usize,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            features: Features::default(),
            fixed_form: false,
            fixed_line_length: Some(72),
            d_lines_are_code: false,
            cwd: PathBuf::new(),
            include_dirs: Vec::new(),
            headers: None,
            predefined: Vec::new(),
            macros: Vec::new(),
            bundled_include: |_| None,
            max_depth: 100,
        }
    }
}
