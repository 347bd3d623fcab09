//! flang's `test_modfile.py`, `test_symbols.py` and `test_folding.py`, natively. Each takes `SOURCE COMPILER [FLAG…]`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use fastlit_expect::printout::{Problems, folding, module_files, symbols};
use fastlit_expect::{Difference, Refusal};
use fastlit_runner::{Check, Rewrite};
use fastlit_shell::{Status, literal};
use fastlit_source::shortage;

use crate::checker::{self, Job, NoAnswer, Output, Site};
use crate::test_errors::Request;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    ModuleFiles,
    Symbols,
    Folding,
}

/// What came of one source file.
pub struct Finding {
    file: PathBuf,
    source: Vec<u8>,
    problems: Problems,
    /// The file with the expectations that the compiler meets.
    updated: Option<Vec<u8>>,
    pub lacks_checker: bool,
    pub has_crashed: bool,
}

impl Script {
    pub const ALL: [Script; 3] = [Script::ModuleFiles, Script::Symbols, Script::Folding];

    /// As a tool, and with `.py` as a script.
    pub fn name(self) -> &'static str {
        match self {
            Script::ModuleFiles => "test_modfile",
            Script::Symbols => "test_symbols",
            Script::Folding => "test_folding",
        }
    }

    pub fn named(name: &str) -> Option<Script> {
        Script::ALL.into_iter().find(|script| script.name() == name)
    }

    pub fn usage(self) -> String {
        format!("usage: {} [--match exact|llvm] FILE COMPILER [FLAG...]", self.name())
    }

    /// Stops at the first file that fails. Only with `updating` does it say how that should change.
    pub fn run(self, request: &Request, updating: bool, site: &mut Site) -> Result<Finding, NoAnswer> {
        let is_pattern = self == Script::ModuleFiles && !request.file.exists();
        let matches = is_pattern.then(|| glob::glob(request.file.to_str()?).ok()).flatten();
        let mut files: Vec<PathBuf> = matches.into_iter().flatten().flatten().collect();
        let last = files.pop().unwrap_or_else(|| request.file.clone());
        let in_memory = self == Script::ModuleFiles
            && files.is_empty()
            && checker::can_keep_modules(&[request.compiler, &[last.clone().into()]].concat());
        let folder =
            (self == Script::ModuleFiles && !in_memory).then(|| shortage::watch(tempfile::tempdir_in(site.scratch)));
        let folder = folder.transpose().map_err(NoAnswer::Failed)?;
        let mut run =
            Run { request, updating, folder: folder.as_ref().map(|it| it.path()), written: Default::default(), site };
        for file in files {
            let finding = run.file(self, file)?;
            if !finding.problems.is_empty() {
                return Ok(finding);
            }
        }
        run.file(self, last)
    }
}

struct Run<'r, 's> {
    request: &'r Request<'r>,
    updating: bool,
    folder: Option<&'r Path>,
    /// The module files so far.
    written: module_files::Files,
    site: &'r mut Site<'s>,
}

impl Run<'_, '_> {
    fn file(&mut self, script: Script, file: PathBuf) -> Result<Finding, NoAnswer> {
        let mut finding = Finding {
            file,
            source: Vec::new(),
            problems: Vec::new(),
            updated: None,
            lacks_checker: false,
            has_crashed: false,
        };
        let before = std::mem::take(&mut self.written);
        let problem = match self.compile(script, &mut finding) {
            Ok(output @ Output { status: Status::SUCCESS, .. }) => {
                return self.judge(script, finding, &output, &before);
            }
            Ok(Output { status, stderr, .. }) => {
                finding.has_crashed = status.is_crash();
                format!(
                    "the compiler {status}{}",
                    stderr.lines().take(40).map(|line| format!("\n  {line}")).collect::<String>()
                )
            }
            Err(NoAnswer::Missing) => {
                finding.lacks_checker = true;
                format!("the compiler '{}' was not found", self.request.compiler[0].display())
            }
            Err(NoAnswer::Failed(error)) => format!("the compiler could not be run: {error}"),
            Err(unsupported) => return Err(unsupported),
        };
        finding.problems.push((None, problem));
        Ok(finding)
    }

    fn compile(&mut self, script: Script, finding: &mut Finding) -> Result<Output, NoAnswer> {
        let unreadable =
            |error| NoAnswer::Failed(std::io::Error::other(format!("its input {}: {error}", finding.file.display())));
        finding.source = shortage::watch(std::fs::read(&finding.file)).map_err(unreadable)?;
        let file = OsString::from(&finding.file);
        let (arguments, input) = match script {
            Script::ModuleFiles => (vec!["-fsyntax-only".into(), file], String::new()),
            Script::Symbols => (vec!["-fdebug-unparse-with-symbols".into()], symbols::input(&finding.source)),
            Script::Folding => (vec!["-fdebug-dump-symbols".into(), file], String::new()),
        };
        let source = Some((&*finding.file, &*finding.source));
        let job =
            Job { input: input.as_bytes(), source, folder: self.folder, keeps_stdout: script != Script::ModuleFiles };
        let words = [self.request.compiler, &arguments].concat();
        if script == Script::ModuleFiles && self.folder.is_none() {
            return checker::run_bundled_flang(&words, job, self.site.environment, Some(&mut self.written));
        }
        checker::run(&words, job, self.site)
    }

    fn judge(
        &mut self,
        script: Script,
        mut finding: Finding,
        output: &Output,
        before: &module_files::Files,
    ) -> Result<Finding, NoAnswer> {
        let (source, Output { stdout, stderr, .. }) = (&finding.source, output);
        if let Some(folder) = self.folder {
            self.written = checker::files_in(folder).map_err(NoAnswer::Failed)?;
        }
        finding.problems = match script {
            Script::ModuleFiles => module_files::problems(source, before, &self.written),
            Script::Symbols => symbols::problems(source, stdout),
            Script::Folding => folding::problems(source, stdout, stderr, self.request.exact),
        };
        finding.updated = match script {
            _ if !self.updating => None,
            Script::ModuleFiles => Some(module_files::updated(source, before, &self.written)),
            Script::Symbols => symbols::updated(source, stdout),
            Script::Folding => Some(folding::updated(source, stderr)),
        };
        Ok(finding)
    }
}

impl Finding {
    pub fn failed_check(self, script: Script, request: &Request) -> Option<Check> {
        let mode = if request.exact { &["--match".into(), "exact".into()][..] } else { &[] };
        (!self.problems.is_empty()).then(|| Check {
            difference: Difference::new(&self.file.to_string_lossy(), b"", Vec::new(), Vec::new()),
            problems: self.problems,
            repeat: literal::join(
                &[&crate::own_tool(script.name()), mode, &[request.file.clone().into()], request.compiler].concat(),
            ),
        })
    }

    pub fn rewrite(self) -> Result<Rewrite, Refusal> {
        let reason = || match self.problems.first() {
            Some((None, problem)) => Refusal::NoAnswer(problem.lines().next().unwrap_or_default().into()),
            _ => Refusal::OtherStatements,
        };
        Ok(Rewrite { bytes: self.updated.ok_or_else(reason)?, file: self.file, before: self.source })
    }
}

/// What a test looks for that the bundled checker's `-fdebug-dump-symbols` leaves out: flang's runtime type tables, its
/// own modules, or the absence of anything but a diagnostic.
pub fn reads_whole_dump(test: &[u8]) -> bool {
    const LEFT_OUT: [&str; 8] =
        ["ReadOnly", ".dt.", ".v.", "__fortran_", "__builtin", "__cuda_", "IntrinsicModules", "implicit-check-not"];
    String::from_utf8_lossy(test).lines().filter_map(|line| Some(line.split_once('!')?.1)).any(|comment| {
        let denies = |(_, text): (&str, &str)| !["error", "warning", "portability"].iter().any(|it| text.contains(it));
        LEFT_OUT.iter().any(|it| comment.contains(it)) || comment.split_once("-NOT:").is_some_and(denies)
    })
}
