//! flang's `test_errors.py FILE COMPILER [FLAG…]`, natively.

use crate::checker::{self, Job, NoAnswer, Site};
use fastlit_expect::test_errors::{Compilation, Ending};
use fastlit_runner::Check;
use fastlit_shell::{Status, literal};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub const USAGE: &str = "usage: test_errors [--match exact|llvm] FILE COMPILER [FLAG...]";

pub struct Request<'a> {
    pub exact: bool,
    pub file: PathBuf,
    pub compiler: &'a [OsString],
}

/// Why the bundled checker cannot do what is asked.
pub struct Unsupported(pub String);

/// What came of a request.
pub struct Answer {
    name: String,
    source: Vec<u8>,
    ending: Ending,
    stderr: String,
    is_bundled: bool,
    pub lacks_checker: bool,
    pub has_crashed: bool,
}

impl<'a> Request<'a> {
    pub fn parse(args: &'a [OsString], cwd: &Path, exact: bool) -> Option<Self> {
        match args {
            [option, mode, rest @ ..] if option == "--match" && (mode == "exact" || mode == "llvm") => {
                Self::parse(rest, cwd, mode == "exact")
            }
            [file, compiler @ ..] if !compiler.is_empty() => Some(Request { exact, file: cwd.join(file), compiler }),
            _ => None,
        }
    }

    pub fn answer(&self, site: &mut Site) -> Result<Answer, Unsupported> {
        let words = [self.compiler, &["-fsyntax-only".into(), self.file.clone().into()]].concat();
        let (source, ended) = match fastlit_source::shortage::watch(std::fs::read(&self.file)) {
            Ok(source) => {
                let ended = checker::run(&words, Job { source: Some((&self.file, &source)), ..Job::default() }, site);
                (source, ended.map(|it| (it.status, it.stderr)))
            }
            Err(error) => (Vec::new(), Err(NoAnswer::Failed(std::io::Error::other(format!("its input: {error}"))))),
        };
        let lacks_checker = matches!(ended, Err(NoAnswer::Missing));
        let has_crashed = matches!(ended, Ok((status, _)) if status.is_crash());
        let (ending, stderr) = match ended {
            Ok((Status::Code(0), stderr)) => (Ending::Succeeded, stderr),
            Ok((Status::Code(1), stderr)) => (Ending::Failed, stderr),
            Ok((crash, stderr)) => (Ending::Broke(crash.to_string()), stderr),
            Err(NoAnswer::Missing) => (Ending::Broke(format!("'{}' was not found", words[0].display())), String::new()),
            Err(NoAnswer::Failed(error)) => (Ending::Broke(format!("could not be run: {error}")), String::new()),
            Err(NoAnswer::Unsupported(reason)) => return Err(Unsupported(reason)),
        };
        let is_bundled = matches!(self.compiler, [_, tool, name, ..] if tool == "tool" && name == "flang");
        Ok(Answer {
            name: self.file.display().to_string(),
            source,
            ending,
            stderr,
            is_bundled,
            lacks_checker,
            has_crashed,
        })
    }

    /// The failed check, or whether the test passes only because the match is not exact.
    pub fn judge(&self, answer: &Answer) -> Result<bool, Box<Check>> {
        let judgement = answer.compilation().judge(self.exact);
        if judgement.passes() {
            return Ok(judgement.is_inexact);
        }
        let mode = if self.exact { &["--match".into(), "exact".into()][..] } else { &[] };
        let repeat = [&crate::own_tool("test_errors"), mode, &[self.file.clone().into()], self.compiler].concat();
        Err(Box::new(Check {
            difference: judgement.difference,
            problems: judgement.problems,
            repeat: literal::join(&repeat),
        }))
    }
}

impl Answer {
    pub fn compilation(&self) -> Compilation<'_> {
        let Answer { name: file, source, ending, stderr, is_bundled, .. } = self;
        Compilation { file, source, ending: ending.clone(), stderr, is_bundled: *is_bundled }
    }
}
