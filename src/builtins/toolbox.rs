//! The built-in commands as the runner sees them: which words name one, and what each learns about a test.

use crate::checker::NoAnswer;
use crate::checker::Site;
use crate::own::{BUILTINS, OWN_PATH, as_script, called_tool, needs_real_compiler, own_tool};
use crate::printouts::{Script, reads_whole_dump};
use crate::test_errors::{Request, USAGE, Unsupported};
use crate::verify::Verification;
use fastlit_expect::Refusal;
use fastlit_runner::{Findings, MatchMode, Origin, Purpose, Rewrite, Test, Workplace};
use fastlit_shell::{Abort, Environment, Program, Status, literal};
use fastlit_tool::{Exit, Invocation, THROWAWAY_DIRECTORY};
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ToolChoice {
    /// The suite's own where it has them, but always the native test_errors.py
    #[default]
    Auto,
    /// The built-in ones, under any path or spelling
    Builtin,
    /// Never the built-in ones
    External,
}

/// The tools that stand in for programs of the same names. The checkers never do.
const STAND_INS: [&str; 4] = ["FileCheck", "not", "count", "split-file"];

/// The other tools are numbered by their places in [`BUILTINS`].
const TEST_ERRORS: usize = usize::MAX;
/// The first of [`Script::ALL`].
const SCRIPTS: usize = TEST_ERRORS - Script::ALL.len();

#[derive(Default)]
pub struct Toolbox {
    choice: ToolChoice,
    /// The checkers that the command line asked for as `bundled`.
    named_bundled: Vec<&'static str>,
    /// Where a tool's name was found on a PATH.
    lookups: Vec<(OsString, OsString, Option<PathBuf>)>,
    /// For each program named `not`, whether it is LLVM's.
    nots: FxHashMap<PathBuf, bool>,
    links: Option<PathBuf>,
    test: PathBuf,
    exact: bool,
    updating: bool,
    /// The suite's annotations are written for the bundled checker.
    is_own_suite: bool,
    findings: Findings,
    proposals: Vec<Result<Rewrite, Refusal>>,
}

fn base_name(word: &OsStr) -> &str {
    Path::new(word).file_name().and_then(OsStr::to_str).unwrap_or_default()
}

/// The tool that `filecheck`, `FileCheck-18` or `/bin/not` spells.
fn stand_in(word: &OsStr) -> Option<&'static str> {
    let name = base_name(word);
    let versioned = name.rsplit_once('-').filter(|(_, end)| end.bytes().all(|it| it.is_ascii_digit() || it == b'.'));
    let name = versioned.map_or(name, |(name, _)| name);
    STAND_INS.into_iter().find(|known| known.eq_ignore_ascii_case(name))
}

/// The name of the Python script that a command runs, and the number of words up to its arguments.
fn python_script(words: &[OsString]) -> Option<(&str, usize)> {
    let is_python = ["python", "Python", "pypy"].iter().any(|name| base_name(&words[0]).starts_with(name));
    let flags = words[1..].iter().take_while(|word| ["-u", "-B", "-E", "-I", "-s", "-S"].iter().any(|it| word == it));
    let index = if is_python { 1 + flags.count() } else { 0 };
    Some((base_name(words.get(index)?), index + 1)).filter(|(name, _)| name.ends_with(".py"))
}

/// The tool that stands in for one of flang's Python scripts.
fn native_script(script: &str) -> Option<&str> {
    script.strip_suffix(".py").filter(|&name| name == "test_errors" || Script::named(name).is_some())
}

fn program(name: &str, words: usize) -> Option<Program> {
    match name {
        "not" => Some(Program::Not { words }),
        "test_errors" => Some(Program::Tool { id: TEST_ERRORS, words }),
        _ if let Some(script) = Script::named(name) => Some(Program::Tool { id: SCRIPTS + script as usize, words }),
        _ => BUILTINS.iter().position(|(known, _)| *known == name).map(|id| Program::Tool { id, words }),
    }
}

impl Toolbox {
    pub fn new(choice: ToolChoice, named_bundled: Vec<&'static str>) -> Self {
        Toolbox { choice, named_bundled, ..Toolbox::default() }
    }

    fn find(&mut self, name: &OsStr, environment: &Environment) -> Option<PathBuf> {
        let path = environment.get("PATH").unwrap_or_default();
        if let Some((.., found)) = self.lookups.iter().find(|known| known.0 == name && known.1 == path) {
            return found.clone();
        }
        self.lookups.push_mut((name.into(), path.into(), environment.find(name))).2.clone()
    }

    /// Whether the built-in tool runs for a word that spells it, when the user has not chosen.
    fn stands_in(&mut self, tool: &str, word: &OsStr, environment: &Environment) -> bool {
        match (word == tool || tool == "not" && Path::new(word).is_absolute()).then(|| self.find(word, environment)) {
            Some(None) => word == tool,
            // Ours does the same as LLVM's, and lets the program under it start warm.
            Some(Some(program)) if tool == "not" => {
                *self.nots.entry(program).or_insert_with_key(|program| fastlit_warm::is_llvms_not(program))
            }
            _ => false,
        }
    }

    fn note_checker(&mut self, words: &[OsString]) {
        let name =
            called_tool(words).map_or_else(|| words[0].display().to_string(), |it| format!("bundled {}", it.display()));
        if !self.findings.checkers.contains(&name) {
            self.findings.checkers.push(name);
        }
    }

    /// Notes what one comparison wants the test to be.
    fn propose(&mut self, compiler: &[OsString], rewrite: Result<Rewrite, Refusal>) {
        let unasked =
            called_tool(compiler).filter(|name| !self.is_own_suite && !self.named_bundled.iter().any(|it| name == it));
        self.proposals.push(match unasked {
            Some(name) => Err(Refusal::UnaskedChecker(name.display().to_string())),
            None => rewrite,
        });
    }

    fn printout(
        &mut self,
        script: Script,
        call: &mut Invocation,
        at: (&Environment, &mut Workplace),
    ) -> Result<Status, Abort> {
        let (mut environment, workplace) = (Cow::Borrowed(at.0), at.1);
        let request = Request::parse(call.args, call.cwd, self.exact).ok_or_else(|| Abort::Refused(script.usage()))?;
        self.note_checker(request.compiler);
        let is_bundled = called_tool(request.compiler).is_some();
        if is_bundled {
            workplace.start_checker();
        } else {
            workplace.prepare_child(environment.to_mut())?;
        }
        let scratch =
            if is_bundled && script != Script::ModuleFiles { Path::new("") } else { workplace.temp_folder()? };
        let finding = match script.run(
            &request,
            self.updating,
            &mut Site { environment: &environment, scratch, launcher: &mut workplace.launcher },
        ) {
            Ok(finding) => finding,
            Err(NoAnswer::Unsupported(reason)) => return Err(Abort::Unsupported(needs_real_compiler(&reason))),
            Err(NoAnswer::Failed(error)) => return Err(error.into()),
            Err(NoAnswer::Missing) => return Err(io::Error::from(io::ErrorKind::NotFound).into()),
        };
        self.findings.lacks_checker |= finding.lacks_checker;
        self.findings.has_crashed |= finding.has_crashed;
        if self.updating {
            self.propose(request.compiler, finding.rewrite());
            return Ok(Status::SUCCESS);
        }
        let check = finding.failed_check(script, &request);
        call.stdout
            .write_all(check.as_ref().map_or_else(|| "PASS\n".into(), |check| check.render(false)).as_bytes())?;
        let status = Status::Code(check.is_some().into());
        self.findings.checks.extend(check);
        Ok(status)
    }

    fn test_errors(&mut self, call: &mut Invocation, at: (&Environment, &mut Workplace)) -> Result<Status, Abort> {
        let (environment, workplace) = at;
        let request = Request::parse(call.args, call.cwd, self.exact).ok_or_else(|| Abort::Refused(USAGE.into()))?;
        self.note_checker(request.compiler);
        let answer = if called_tool(request.compiler).is_some() {
            workplace.start_checker();
            request.answer(&mut Site { environment, scratch: Path::new(""), launcher: &mut workplace.launcher })
        } else {
            let mut environment = environment.clone();
            workplace.prepare_child(&mut environment)?;
            let scratch = workplace.temp_folder()?;
            request.answer(&mut Site { environment: &environment, scratch, launcher: &mut workplace.launcher })
        };
        let answer = answer.map_err(|Unsupported(reason)| Abort::Unsupported(needs_real_compiler(&reason)))?;
        self.findings.lacks_checker |= answer.lacks_checker;
        self.findings.has_crashed |= answer.has_crashed;
        if self.updating {
            let compilation = answer.compilation();
            let (file, before) = (request.file.clone(), compilation.source.to_vec());
            let bytes = compilation.updated(request.exact);
            self.propose(request.compiler, bytes.map(|bytes| Rewrite { file, before, bytes }));
            return Ok(Status::SUCCESS);
        }
        match request.judge(&answer) {
            Ok(is_inexact) => {
                self.findings.inexact |= is_inexact;
                call.stdout.write_all(b"PASS\n")?;
                Ok(Status::SUCCESS)
            }
            Err(check) => {
                call.stdout.write_all(check.render(false).as_bytes())?;
                self.findings.checks.push(*check);
                Ok(Status::Code(1))
            }
        }
    }
}

impl fastlit_runner::Toolbox for Toolbox {
    fn begin(&mut self, test: &Test, purpose: Purpose) {
        self.test = test.source();
        self.exact = test.config.match_mode == MatchMode::Exact;
        self.updating = purpose == Purpose::Update;
        self.is_own_suite = test.suite.origin == Origin::Toml;
        self.proposals.clear();
    }

    fn resolve(&mut self, words: &[OsString], environment: &Environment) -> Result<Program, Abort> {
        let (own, choice) = (called_tool(words).and_then(OsStr::to_str), self.choice);
        let name = own.unwrap_or(base_name(&words[0]));
        let is_compiler = |family| {
            name.strip_prefix(family).is_some_and(|end: &str| !end.contains(char::is_alphabetic) || end == "-new")
        };
        if is_compiler("flang") || is_compiler("clang") {
            self.note_checker(words);
            self.findings.lacks_checker |= own.is_none() && environment.find(&words[0]).is_none();
        }
        let found = match (own, python_script(words), stand_in(&words[0])) {
            (Some(name), ..) => program(name, 3),
            (_, Some((script, used)), _)
                if choice != ToolChoice::External
                    && let Some(name) = native_script(script) =>
            {
                program(name, used)
            }
            (_, _, Some(tool)) => match choice {
                ToolChoice::Builtin => program(tool, 1),
                ToolChoice::Auto if self.stands_in(tool, &words[0], environment) => program(tool, 1),
                _ => None,
            },
            _ => None,
        };
        Ok(found.unwrap_or(Program::External))
    }

    fn run(&mut self, id: usize, call: &mut Invocation, at: (&Environment, &mut Workplace)) -> Result<Status, Abort> {
        if let Some(&script) = id.checked_sub(SCRIPTS).and_then(|index| Script::ALL.get(index)) {
            return self.printout(script, call, at);
        }
        let Some(&(name, builtin)) = BUILTINS.get(id) else { return self.test_errors(call, at) };
        if name == "flang"
            && call.args.iter().any(|it| it == "-fdebug-dump-symbols")
            && reads_whole_dump(&std::fs::read(&self.test)?)
        {
            return Err(Abort::Unsupported(needs_real_compiler(
                "the test reads parts of -fdebug-dump-symbols that the bundled checker leaves out",
            )));
        }
        if name == "flang" && at.1.can_go_without_directory() && fastlit_driver::flang::needs_no_folder(call.args) {
            call.cwd = THROWAWAY_DIRECTORY.as_ref();
        } else if matches!(name, "flang" | "split-file") {
            at.1.prepare_directory()?;
        }
        if matches!(name, "flang" | "clang") {
            at.1.start_checker();
        }
        match builtin(call) {
            Exit::Status(code) => Ok(Status::Code(code)),
            Exit::Unsupported(reason) => Err(Abort::Unsupported(needs_real_compiler(&reason))),
        }
    }

    fn review(&mut self, words: &[OsString], status: Status, stderr: &[u8]) -> Status {
        let test = self.test.clone();
        match (self.updating || !status.is_success()).then(|| Verification::of(words, &test, status, stderr)).flatten()
        {
            Some(verification) if self.updating => {
                self.propose(words, verification.rewrite());
                return Status::SUCCESS;
            }
            Some(verification) => self.findings.checks.extend(verification.failed_check()),
            None => {}
        }
        status
    }

    /// Puts links to the built-in tools on PATH: first if they are to win, and otherwise last.
    fn prepare_child(&mut self, environment: &mut Environment) -> io::Result<()> {
        if self.choice == ToolChoice::External {
            return Ok(());
        }
        let Some(path) = environment.get("PATH").map(OsString::from) else { return Ok(()) };
        if self.choice == ToolChoice::Auto && STAND_INS.iter().all(|it| self.find(it.as_ref(), environment).is_some()) {
            return Ok(());
        }
        let links = match &self.links {
            Some(links) => links,
            None => {
                let folder = fastlit_runner::private_folder("tools", &*OWN_PATH)?;
                for name in STAND_INS {
                    let made = std::os::unix::fs::symlink(&*OWN_PATH, folder.join(name));
                    made.or_else(
                        |error| if error.kind() == io::ErrorKind::AlreadyExists { Ok(()) } else { Err(error) },
                    )?;
                }
                self.links.insert(folder)
            }
        };
        let order =
            if self.choice == ToolChoice::Builtin { [links.as_os_str(), &path] } else { [&path, links.as_os_str()] };
        environment.set("PATH", order.join(":".as_ref()));
        Ok(())
    }

    fn respell(&mut self, line: &str) -> String {
        let mut words: Vec<String> = line.split(' ').map(String::from).collect();
        let unquoted = |word: &str| literal::restore(word.trim_matches(['"', '\'']));
        let mut starts_command = true;
        for index in 0..words.len() {
            let pair: Vec<OsString> = words[index..].iter().take(2).map(|word| unquoted(word)).collect();
            let next_starts_command = match &*words[index] {
                "" | "--crash" => starts_command,
                word => word.ends_with(['|', '&', ';', '(', '!']) || stand_in(&pair[0]) == Some("not"),
            };
            if let Some((script, used)) = python_script(&pair).filter(|_| starts_command)
                && let Some(name) = native_script(script)
                && self.choice != ToolChoice::External
            {
                let mode = if self.exact { "exact" } else { "llvm" };
                words[index + used - 1].clear();
                words[index] = format!("{} --match {mode}", as_script(&own_tool(name)));
            } else if let Some(tool) =
                stand_in(&pair[0]).filter(|_| starts_command && self.choice == ToolChoice::Builtin)
            {
                words[index] = as_script(&own_tool(tool));
            }
            starts_command = next_starts_command;
        }
        words.join(" ")
    }

    fn audit(&mut self, test: &Test, source: &[u8], commands: &[String]) -> Option<fastlit_runner::Check> {
        crate::dead_checks::find(&test.source(), source, commands)
    }

    fn findings(&mut self) -> Findings {
        std::mem::take(&mut self.findings)
    }

    fn rewrite(&mut self) -> Result<Rewrite, Refusal> {
        let mut proposals = self.proposals.drain(..).collect::<Result<Vec<Rewrite>, Refusal>>()?;
        proposals.dedup_by(|a, b| a.file == b.file && a.bytes == b.bytes);
        let is_change = |rewrite: &Rewrite| rewrite.before != rewrite.bytes;
        match proposals.iter().position(is_change) {
            None => Err(Refusal::NoChange),
            Some(index) if proposals.iter().filter(|it| it.file == proposals[index].file).count() > 1 => {
                Err(Refusal::Disagreement)
            }
            Some(index) => Ok(proposals.swap_remove(index)),
        }
    }
}
