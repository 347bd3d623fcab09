//! The table of built-in commands.

use fastlit_tool::Builtin;

/// Each tool under the name that LLVM gives it, such as `("FileCheck", fastlit_filecheck::filecheck)`.
pub const BUILTINS: &[(&str, Builtin)] = &[
    ("FileCheck", fastlit_filecheck::filecheck),
    ("flang", fastlit_driver::flang),
    ("clang", fastlit_driver::clang),
    ("count", fastlit_filecheck::count),
    ("split-file", fastlit_filecheck::split_file),
];
