//! What a check of a project gives.

use std::collections::{BTreeSet, HashSet};
use std::fmt;
use std::path::PathBuf;

use fastlit_source::{Diagnostic, Severity, Sources};
use itertools::Itertools;

use super::externals::Externals;
use super::{File, allow};

/// How many undefined macros a note names.
const MOST_MACROS: usize = 8;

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
    pub(super) undefined_macros: Vec<String>,
    warnings_are_errors: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Directives {
    OpenMp,
    OpenAcc,
    Cuda,
}

/// Something that went unchecked or may explain errors, though no file is at fault. A number is one of files.
pub enum Note {
    Directives(usize, Directives),
    /// This build file does not list them.
    NotBuilt(usize, PathBuf),
    /// This build file lists them, and they do not exist.
    Absent(usize, PathBuf),
    /// Files with errors include them from elsewhere in the tree. This is the first.
    Guessed(usize, PathBuf),
    /// These names in OpenCL C are undeclared, and are spelt like macros.
    UndefinedMacros(Vec<String>),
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
            Note::Absent(count, build) => {
                write!(
                    f,
                    "Could not find {} that {} builds; the build has yet to make them, or is out of date",
                    files(*count),
                    build.display()
                )
            }
            Note::Guessed(count, first) => write!(
                f,
                "Errors may come from {} found by name alone, such as {}; -I chooses the folder",
                files(*count),
                first.display()
            ),
            Note::UndefinedMacros(names) => {
                let more = if names.len() > MOST_MACROS { ", …" } else { "" };
                let shown = names[..names.len().min(MOST_MACROS)].join(", ");
                write!(f, "If the host program defines {shown}{more} when it builds the kernels, add -D for each")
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
            undefined_macros: Vec::new(),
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
    /// `guessed` holds the included files that were found by searching the tree.
    pub(super) fn new(mut files: Vec<Findings>, guessed: &HashSet<PathBuf>) -> Report {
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
        let failed = files.iter().filter(|file| file.diagnostics.iter().any(|it| it.severity == Severity::Error));
        let suspects: BTreeSet<_> =
            failed.flat_map(|file| file.sources.paths()).filter(|it| guessed.contains(*it)).collect();
        let macros: Vec<_> = files.iter().flat_map(|file| &file.undefined_macros).unique().cloned().collect();
        let notes = notes
            .chain(suspects.first().map(|first| Note::Guessed(suspects.len(), first.into())))
            .chain((!macros.is_empty()).then_some(Note::UndefinedMacros(macros)));
        Report { notes: notes.collect(), files }
    }
}
