//! What a command line asks flang to print.

use fastlit_fortran_print::{Detail, Unprintable};
use fastlit_fortran_sema::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Check,
    Preprocess,
    UnparseSyntax,
    Unparse,
    UnparseWithSymbols,
    DumpSymbols,
}

impl Action {
    pub(super) fn of_flag(flag: &str) -> Option<Action> {
        Some(match flag {
            "-fsyntax-only" => Action::Check,
            "-E" => Action::Preprocess,
            "-fdebug-unparse-no-sema" => Action::UnparseSyntax,
            "-fdebug-unparse" => Action::Unparse,
            "-fdebug-unparse-with-symbols" => Action::UnparseWithSymbols,
            "-fdebug-dump-symbols" => Action::DumpSymbols,
            _ => return None,
        })
    }

    /// What it prints of a file that has no errors.
    pub(super) fn print(self, cx: &Context, style: Style) -> Result<String, Unprintable> {
        let detail = match self {
            Action::Unparse if style.as_written => Detail::Names(cx),
            Action::Unparse => Detail::Values(cx),
            Action::UnparseWithSymbols => Detail::Symbols(cx),
            Action::DumpSymbols => return Ok(fastlit_fortran_print::dump_symbols(cx)),
            Action::Check | Action::Preprocess | Action::UnparseSyntax => return Ok(String::new()),
        };
        fastlit_fortran_print::unparse(cx.parsed, detail, cx.features)
    }
}

/// The flags that change how something is printed.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Style {
    /// `-P`
    pub no_line_marks: bool,
    /// `-dM`
    pub macros_only: bool,
    /// `-fno-reformat`
    pub no_reformat: bool,
    /// `-fpreprocess-include-lines`
    pub expands_include_lines: bool,
    /// `-fno-analyzed-objects-for-unparse`
    pub as_written: bool,
    /// `-fhermetic-module-files`
    pub hermetic: bool,
}

impl Style {
    /// Takes a flag, and says whether it is one of these.
    pub(super) fn set(&mut self, flag: &str) -> bool {
        match flag {
            "-P" => self.no_line_marks = true,
            "-dM" => self.macros_only = true,
            "-fno-reformat" | "-freformat" => self.no_reformat = flag.starts_with("-fno-"),
            "-fpreprocess-include-lines" => self.expands_include_lines = true,
            "-fno-analyzed-objects-for-unparse" | "-fanalyzed-objects-for-unparse" => {
                self.as_written = flag.starts_with("-fno-")
            }
            "-fhermetic-module-files" => self.hermetic = true,
            _ => return false,
        }
        true
    }
}
