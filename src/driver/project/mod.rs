//! Checks the files of a project together, in parallel along their module graph. Nothing is written.

mod flags;
mod fortran;
mod graph;
mod inputs;
mod outline;
mod pool;

use fastlit_fortran_syntax::Dialect;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};

use fastlit_fortran_sema::Library;
use fastlit_source::{Diagnostic, Severity, Sources};

pub use flags::ProjectFlags;
pub use inputs::{Input, find_inputs};

use crate::flang::ModuleFiles;
use fortran::{Modules, Pending};
use graph::Graph;
use inputs::Identity;
use outline::Outline;
use pool::Pool;

/// What was found in one file.
#[derive(Default)]
pub struct Findings {
    pub path: PathBuf,
    /// The file and those that it includes, if there are diagnostics.
    pub sources: Sources,
    pub diagnostics: Vec<Diagnostic>,
    /// Its names were not resolved, because a module that it needs has errors.
    pub is_skipped: bool,
}

impl Findings {
    /// Whether checking stopped at a limit, or passed over something.
    pub fn is_incomplete(&self) -> bool {
        self.diagnostics.iter().any(|it| it.severity == Severity::Unchecked)
    }

    fn new(input: &Input, sources: Sources, diagnostics: Vec<Diagnostic>) -> Findings {
        let sources = if diagnostics.is_empty() { Sources::default() } else { sources };
        Findings { path: input.path.clone(), sources, diagnostics, is_skipped: false }
    }

    fn failure(input: &Input, severity: Severity, message: String) -> Findings {
        Findings::new(input, Sources::default(), vec![Diagnostic::new(severity, None, message)])
    }
}

/// A file on its way through the two passes.
#[derive(Default)]
struct File {
    outline: OnceLock<Outline>,
    included: OnceLock<Vec<PathBuf>>,
    pending: Mutex<Option<Pending>>,
    findings: OnceLock<Findings>,
    /// Set if others may use them.
    modules: OnceLock<Modules>,
}

struct Project<'a> {
    inputs: &'a [Input],
    flags: &'a ProjectFlags,
    files: Vec<File>,
    max_depth: usize,
    library: &'a Library,
    module_files: Mutex<ModuleFiles<'a>>,
}

/// The findings of each input, in order. A file that another includes is checked there only, unless it was named.
pub fn check(inputs: &[Input], flags: &ProjectFlags, threads: usize) -> std::io::Result<Vec<Findings>> {
    // Freeing a project's symbols would take a good part of the time that making them did.
    let library = Box::leak(Box::<Library>::default());
    let pool = Pool::new(threads);
    let project = Project {
        max_depth: pool.max_depth(),
        inputs,
        flags,
        files: inputs.iter().map(|_| File::default()).collect(),
        library,
        module_files: Mutex::new(ModuleFiles::new(
            library,
            flags.fortran.named_module_folders().cloned().collect(),
            Dialect::Portable,
        )),
    };
    pool.run(&vec![Vec::new(); inputs.len()], |index| project.guarded(index, || project.read(index)))?;

    // Files that only include one another are no parts: nothing would check them.
    let included = project.included_by(|_| true);
    let parts = project.included_by(|input| !input.is_found_among(&included));
    let is_part = |input: &Input| input.is_found_among(&parts);
    let outlines =
        inputs.iter().zip(&project.files).map(|(input, file)| file.outline.get().filter(|_| !is_part(input)));
    let outlines: Vec<_> = outlines.collect();
    let graph = Graph::new(inputs, &outlines);
    pool.run(&graph.dependencies(), |index| {
        let pending = pool::lock(&project.files[index].pending).take();
        if let Some(pending) = pending.filter(|_| outlines[index].is_some()) {
            project.guarded(index, || Some(project.check_fortran(index, pending, &graph.links[index])));
        }
    })?;
    let files = inputs.iter().zip(project.files).filter(|(input, _)| !is_part(input));
    Ok(files.filter_map(|(_, file)| file.findings.into_inner()).collect())
}

impl Project<'_> {
    /// The files that the chosen inputs include, at any depth.
    fn included_by(&self, is_chosen: impl Fn(&Input) -> bool) -> HashSet<Identity> {
        let chosen = self.inputs.iter().zip(&self.files).filter(|(input, _)| is_chosen(input));
        let paths: HashSet<_> = chosen.filter_map(|(_, file)| file.included.get()).flatten().collect();
        paths.into_iter().filter_map(|path| inputs::identity(path)).collect()
    }

    /// Records a step's findings, if it has any yet. A panic in the checker costs one file.
    fn guarded(&self, index: usize, step: impl FnOnce() -> Option<Findings>) {
        let findings = std::panic::catch_unwind(std::panic::AssertUnwindSafe(step)).unwrap_or_else(|_| {
            Some(Findings::failure(&self.inputs[index], Severity::Unchecked, "fastlit crashed on this file".into()))
        });
        if let Some(findings) = findings {
            self.files[index].findings.get_or_init(|| findings);
        }
    }

    /// The first pass: checks a file that stands alone, and outlines one that needs others.
    fn read(&self, index: usize) -> Option<Findings> {
        let (input, file) = (&self.inputs[index], &self.files[index]);
        let (mut sources, main) = match input.read() {
            Ok(read) => read,
            Err(error) => {
                return Some(Findings::failure(
                    input,
                    Severity::of_reading(&error),
                    format!("The file cannot be read: {error}"),
                ));
            }
        };
        let note_included = |sources: &Sources| {
            file.included
                .get_or_init(|| sources.paths().filter(|&path| path != input.path).map(Path::to_owned).collect());
        };
        if input.is_opencl() {
            let report = fastlit_opencl::check(&mut sources, main, &self.flags.opencl.options);
            note_included(&sources);
            return Some(Findings::new(input, sources, report.diagnostics));
        }
        let pending = Pending::scan(input, sources, main, self.flags, self.max_depth);
        note_included(&pending.sources);
        if file.outline.get_or_init(|| Outline::of(pending.scanned.text())).needs.is_empty() {
            return Some(self.check_fortran(index, pending, &[]));
        }
        *pool::lock(&file.pending) = Some(pending);
        None
    }
}
