//! What a check of a project gives.

use std::collections::HashSet;
use std::fmt;
use std::path::PathBuf;

use fastlit_source::{Diagnostic, Severity, Sources};

use super::externals::Externals;
use super::{File, allow};

pub struct Report {
    /// In order of path.
    pub files: Vec<Findings>,
    pub notes: Vec<Note>,
}

/// What was found in one file.
#[derive(Default)]
pub struct Findings {
    pub path: PathBuf,
    /// The file and those that it includes, if there may be diagnostics.
    pub sources: Sources,
    pub diagnostics: Vec<Diagnostic>,
    /// Its names were not resolved, because a module that it needs has errors.
    pub is_skipped: bool,
    /// Those that it has, and that its flags make comments of.
    pub(super) unchecked_directives: Vec<Directives>,
    pub(super) externals: Externals,
    warnings_are_errors: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Directives {
    OpenMp,
    OpenAcc,
    Cuda,
}

/// Something that went unchecked, though no file is at fault. Each has a number of files.
pub enum Note {
    Directives(usize, Directives),
    /// This build file does not list them.
    NotBuilt(usize, PathBuf),
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let files = |count: usize| format!("{count} file{}", if count == 1 { "" } else { "s" });
        match self {
            Note::Directives(count, directives) => {
                let (name, flag) = match directives {
                    Directives::OpenMp => ("OpenMP", "-fopenmp"),
                    Directives::OpenAcc => ("OpenACC", "-fopenacc"),
                    Directives::Cuda => ("CUDA Fortran", "-cuda"),
                };
                write!(f, "The {name} directives in {} were not checked; add {flag}", files(*count))
            }
            Note::NotBuilt(count, build) => {
                write!(f, "Left out {} that {} does not build; --no-build checks all", files(*count), build.display())
            }
        }
    }
}

impl Findings {
    /// Nothing so far.
    pub fn empty(path: PathBuf) -> Findings {
        Findings { path, ..Findings::default() }
    }

    pub(super) fn new(
        file: &File,
        sources: Sources,
        mut diagnostics: Vec<Diagnostic>,
        externals: Externals,
    ) -> Findings {
        diagnostics.retain(|it| !allow::is_allowed(&sources, it));
        Findings {
            path: file.input.path.clone(),
            sources: if diagnostics.is_empty() && externals.is_empty() { Sources::default() } else { sources },
            diagnostics,
            is_skipped: false,
            externals,
            unchecked_directives: Vec::new(),
            warnings_are_errors: file.settings.warnings_are_errors && !super::inputs::is_opencl(&file.input.path),
        }
    }

    pub(super) fn failure(file: &File, severity: Severity, message: String) -> Findings {
        Findings::new(file, Sources::default(), vec![Diagnostic::new(severity, None, message)], Vec::new())
    }

    /// Whether checking stopped at a limit, or passed over something.
    pub fn is_incomplete(&self) -> bool {
        self.diagnostics.iter().any(|it| it.severity == Severity::Unchecked)
    }
}

impl Report {
    pub(super) fn new(mut files: Vec<Findings>) -> Report {
        // What the project lacks is said once, not in each file that needs it.
        let mut said = HashSet::new();
        for file in &mut files {
            let is_lack = |it: &Diagnostic| matches!(it.flag, Some("missing-module" | "missing-include"));
            file.diagnostics.retain(|it| !is_lack(it) || said.insert(it.message.clone()));
            let promoted = file.diagnostics.iter_mut().filter(|it| file.warnings_are_errors && !it.severity.fails());
            promoted.for_each(|it| it.severity = Severity::Error);
        }
        let notes = [Directives::OpenMp, Directives::OpenAcc, Directives::Cuda].into_iter().filter_map(|directives| {
            let count = files.iter().filter(|file| file.unchecked_directives.contains(&directives)).count();
            (count > 0).then_some(Note::Directives(count, directives))
        });
        Report { notes: notes.collect(), files }
    }
}
