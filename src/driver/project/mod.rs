//! Checks the files of a project together, in parallel along their module graph. Nothing is written.

mod allow;
mod build;
mod externals;
mod findings;
mod fortran;
mod graph;
mod headers;
mod inputs;
mod outline;
mod pool;
mod settings;
mod spellings;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

use fastlit_fortran_sema::{Library, Name};
use fastlit_fortran_syntax::Dialect;
use fastlit_source::{Severity, Sources};

pub use build::BuildChoice;
pub use findings::{Findings, Note, Report};
pub use inputs::from_here;
pub use spellings::{Flag, anchor, split, takes_value};

use crate::Refusal;
use crate::flang::ModuleFiles;
use build::Build;
use fortran::{Modules, Pending};
use graph::Graph;
use headers::Tree;
use inputs::{Identity, Input, Role};
use outline::Outline;
use pool::Pool;
use settings::Settings;

pub struct Request<'a> {
    /// Files and folders. `-` is standard input, which stands in for the file `stdin_name`.
    pub paths: &'a [PathBuf],
    pub stdin_name: &'a Path,
    pub build: BuildChoice,
    /// Whether the search of a folder leaves out this file or folder.
    pub is_excluded: &'a dyn Fn(&Path) -> bool,
    /// The user's flags for a file, which follow the build's.
    pub flags_for: &'a dyn Fn(&Path) -> Vec<Flag>,
    pub threads: usize,
}

/// Why nothing was checked.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}: {}", .0.display(), .1.to_string().trim_end())]
    File(PathBuf, Box<dyn std::error::Error>),
    #[error(transparent)]
    Flag(#[from] Refusal),
    #[error("these paths hold no Fortran or OpenCL C files")]
    NoSources,
    #[error("cannot start a thread: {0}")]
    NoThread(std::io::Error),
}

impl Error {
    pub fn at<E: Into<Box<dyn std::error::Error>>>(path: &Path) -> impl Fn(E) -> Error {
        move |error| Error::File(path.to_owned(), error.into())
    }
}

/// A file on its way through the two passes.
struct File {
    input: Input,
    settings: Arc<Settings>,
    outline: OnceLock<Outline>,
    included: OnceLock<Vec<PathBuf>>,
    pending: Mutex<Option<Pending>>,
    findings: OnceLock<Findings>,
    /// Set if others may use them.
    modules: OnceLock<Modules>,
}

struct Project<'a> {
    files: Vec<File>,
    headers: Arc<Tree>,
    max_depth: usize,
    library: &'a Library,
    module_files: Mutex<ModuleFiles<'a>>,
    /// The modules that the files define, once all are outlined.
    module_names: Vec<Name>,
}

/// A file that another includes is checked there only, unless it was named.
pub fn check(request: &Request) -> Result<Report, Error> {
    let folders = request.paths.iter().map(PathBuf::as_path).filter(|path| path.is_dir());
    let folders: Vec<_> = folders.chain([Path::new(".")]).collect();
    let build = Build::find(&request.build, &folders)?;
    let (inputs, left_out) = inputs::find(request, build.as_ref())?;
    if inputs.is_empty() {
        return Err(Error::NoSources);
    }
    let pool = Pool::new(request.threads);
    let mut project = Project::new(request, inputs, pool.max_depth())?;
    project.check(pool).map_err(Error::NoThread)?;
    let mut report = project.into_report();
    if let Some(Build { path, sources }) = build {
        let absent = sources.iter().filter(|source| !source.path.exists()).count();
        report.notes.extend((left_out > 0).then(|| Note::NotBuilt(left_out, from_here(&path))));
        report.notes.extend((absent > 0).then(|| Note::Absent(absent, from_here(&path))));
    }
    Ok(report)
}

impl Project<'_> {
    fn new(request: &Request, inputs: Vec<Input>, max_depth: usize) -> Result<Self, Error> {
        let (mut known, mut files, mut folders) = (HashMap::<_, Arc<Settings>>::new(), Vec::new(), Vec::new());
        for mut input in inputs {
            let flags = (std::mem::take(&mut input.build_flags), (request.flags_for)(&input.path));
            let settings = match known.get(&flags) {
                Some(settings) => settings.clone(),
                None => {
                    let settings = Arc::new(Settings::parse(&flags.0, &flags.1)?);
                    folders.extend(settings.fortran.named_module_folders().cloned());
                    known.entry(flags).or_insert(settings).clone()
                }
            };
            let (outline, included, pending, findings, modules) = Default::default();
            files.push(File { input, settings, outline, included, pending, findings, modules });
        }
        let mut seen = HashSet::new();
        folders.retain(|folder| seen.insert(folder.clone()));
        // Freeing a project's symbols would take a good part of the time that making them did.
        let library = Box::leak(Box::<Library>::default());
        let module_files = Mutex::new(ModuleFiles::new(library, folders, Dialect::Portable));
        let places = request.paths.iter().map(|path| if path == "-" { request.stdin_name } else { path });
        Ok(Project {
            files,
            headers: Arc::new(Tree::around(places)),
            max_depth,
            library,
            module_files,
            module_names: Vec::new(),
        })
    }

    fn check(&mut self, pool: Pool) -> std::io::Result<()> {
        pool.run(&vec![Vec::new(); self.files.len()], |index| self.guarded(index, || self.read(index)))?;

        // Files that only include one another are no parts: nothing would check them.
        let included = self.included_by(|_| true);
        let parts = self.included_by(|input| !input.is_found_among(&included));
        self.files.retain(|file| !file.input.is_found_among(&parts));
        let outlines = self.files.iter().filter_map(|file| file.outline.get());
        self.module_names = outlines.flat_map(|outline| outline.provides.iter().copied()).collect();
        let graph = Graph::new(&self.files);
        let is_needed = graph.needed_by(|index| self.files[index].input.role != Role::Provider);
        pool.run(&graph.dependencies(), |index| {
            let pending = pool::lock(&self.files[index].pending).take();
            if let Some(pending) = pending.filter(|_| is_needed[index]) {
                self.guarded(index, || Some(self.check_fortran(&self.files[index], pending, &graph.links[index])));
            }
        })
    }

    /// What is wrong in a file that was not asked about is shown only if it keeps others from being checked.
    fn into_report(self) -> Report {
        let is_shown = |file: &File| file.input.role != Role::Provider || file.modules.get().is_none();
        let all = self.files.into_iter().filter_map(|file| Some((is_shown(&file), file.findings.into_inner()?)));
        let (are_shown, mut files): (Vec<_>, Vec<_>) = all.unzip();
        externals::compare(&mut files);
        let shown = files.into_iter().zip(are_shown).filter_map(|(file, is_shown)| is_shown.then_some(file));
        Report::new(shown.collect(), &pool::lock(&self.headers.guessed))
    }

    /// The files that the chosen inputs include, at any depth.
    fn included_by(&self, is_chosen: impl Fn(&Input) -> bool) -> HashSet<Identity> {
        let chosen = self.files.iter().filter(|file| is_chosen(&file.input));
        let paths: HashSet<_> = chosen.filter_map(|file| file.included.get()).flatten().collect();
        paths.into_iter().filter_map(|path| inputs::identity(path)).collect()
    }

    /// Records a step's findings, if it has any yet. A panic in the checker costs one file.
    fn guarded(&self, index: usize, step: impl FnOnce() -> Option<Findings>) {
        let file = &self.files[index];
        let crashed = || Findings::failure(file, Severity::Unchecked, "fastlit crashed on this file".into());
        if let Some(findings) =
            std::panic::catch_unwind(std::panic::AssertUnwindSafe(step)).unwrap_or_else(|_| Some(crashed()))
        {
            file.findings.get_or_init(|| findings);
        }
    }

    /// The first pass: checks a file that stands alone, and outlines one that needs others.
    fn read(&self, index: usize) -> Option<Findings> {
        let file = &self.files[index];
        let is_asked = file.input.role != Role::Provider;
        let (mut sources, main) = match file.input.read() {
            Ok(read) => read,
            Err(error) => {
                let message = format!("The file cannot be read: {error}");
                return is_asked.then(|| Findings::failure(file, Severity::of_reading(&error), message));
            }
        };
        let note_included = |sources: &Sources| {
            let others = sources.paths().filter(|&path| path != file.input.path);
            file.included.get_or_init(|| others.map(Path::to_owned).collect());
        };
        if inputs::is_opencl(&file.input.path) {
            let options =
                fastlit_opencl::Options { headers: Some(self.headers.clone()), ..file.settings.opencl.options.clone() };
            let mut report = fastlit_opencl::check(&mut sources, main, &options);
            report.note_expansions();
            note_included(&sources);
            let is_like_macro = |name: &String| name.len() > 1 && !name.contains(char::is_lowercase);
            let mut findings = Findings::new(file, sources, report.diagnostics, Vec::new());
            findings.undefined_macros = report.undeclared.into_iter().filter(is_like_macro).collect();
            return Some(findings);
        }
        let pending = self.scan(file, sources, main);
        note_included(&pending.sources);
        if file.outline.get_or_init(|| Outline::of(pending.scanned.text())).needs.is_empty() && is_asked {
            return Some(self.check_fortran(file, pending, &[]));
        }
        *pool::lock(&file.pending) = Some(pending);
        None
    }
}
