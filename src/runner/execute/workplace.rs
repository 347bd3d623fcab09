//! A test's folders and its clock. Nothing is made on disk until a command needs it.

use super::RunOptions;
use super::turn::Turn;
use crate::pool::Slot;
use crate::script::Paths;
use crate::{NoVerdict, Test, scratch};
use fastlit_shell::{Environment, Launcher, literal};
use rustc_hash::FxHashMap;
use std::ffi::{OsStr, OsString};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

/// How long a bundled checker may take when nothing else limits the test.
const CHECKER_LIMIT: Duration = Duration::from_secs(60);

/// Names a file. A built-in tool that runs as a child process writes there why it has no answer.
const NOTE: &str = "FASTLIT_NOTE";

pub struct Workplace<'a> {
    slot: &'a Slot,
    pub launcher: Launcher,
    pub(crate) paths: Paths,
    pub(crate) cwd: PathBuf,
    pub(crate) timeout: Option<Duration>,
    /// No limit was given, not even zero.
    limits_checker: bool,
    has_private_cwd: bool,
    is_prepared: bool,
    /// No command of the script could see what its first leaves in the working directory.
    pub(crate) leaves_files_unread: bool,
    has_children: bool,
    has_temp_folder: bool,
    turn: Option<Turn>,
    /// What each output folder held when this worker last listed it, sorted, and when that was.
    leftovers: FxHashMap<PathBuf, (Vec<OsString>, SystemTime)>,
}

pub(super) fn paths(test: &Test) -> Paths {
    let (folder, name) = test.path.rsplit_once('/').unwrap_or(("", &test.path));
    let temp = crate::discovery::join(folder, &format!("Output/{name}.tmp"));
    Paths { source: test.source(), temp: test.suite.output_root.join(literal::restore(&temp)) }
}

impl<'a> Workplace<'a> {
    pub(crate) fn new(slot: &'a Slot, launcher: Launcher) -> Self {
        Workplace {
            slot,
            launcher,
            paths: Paths { source: PathBuf::new(), temp: PathBuf::new() },
            cwd: PathBuf::new(),
            timeout: None,
            limits_checker: false,
            has_private_cwd: false,
            is_prepared: false,
            leaves_files_unread: false,
            has_children: false,
            has_temp_folder: false,
            turn: None,
            leftovers: FxHashMap::default(),
        }
    }

    pub(crate) fn enter(&mut self, test: &Test, options: &RunOptions) {
        self.paths = paths(test);
        self.launcher.is_cold = true;
        self.launcher.programs = options.records_programs.then(Default::default);
        self.has_private_cwd = test.suite.exec_root.is_none();
        self.cwd = match (&test.suite.exec_root, test.path.rsplit_once('/')) {
            (Some(root), Some((folder, _))) => root.join(literal::restore(folder)),
            (Some(root), None) => root.clone(),
            (None, _) => self.paths.temp.with_extension("cwd"),
        };
        self.limits_checker = options.timeout.or(test.config.timeout).is_none();
        self.timeout = options.timeout.or(test.config.timeout).filter(|timeout| !timeout.is_zero());
    }

    pub(crate) fn leave(&mut self) {
        self.slot.set_limit(None);
        (self.is_prepared, self.turn) = (false, None);
        if std::mem::take(&mut self.has_children) {
            // This reaps what the test's children left behind.
            while let Ok(Some(_)) = rustix::process::wait(rustix::process::WaitOptions::NOHANG) {}
        }
    }

    /// Has the next command find the test's files as its first did: gone.
    pub(crate) fn start_over(&mut self) {
        if std::mem::take(&mut self.is_prepared) {
            self.paths.temp.parent().and_then(|folder| self.leftovers.remove(folder));
        }
    }

    /// Starts an attempt's time, and gives its deadline.
    pub(crate) fn start_clock(&mut self) -> Option<Instant> {
        self.slot.set_limit(self.timeout);
        self.timeout.and_then(|timeout| Instant::now().checked_add(timeout))
    }

    pub(crate) fn slot(&self) -> &'a Slot {
        self.slot
    }

    /// For a test that has no `%t`.
    pub(crate) fn use_existing_directory(&mut self, cwd: &Path) {
        (self.cwd, self.is_prepared) = (cwd.into(), true);
    }

    /// Limits the time of the built-in that is running, if the test has no limit of its own.
    pub fn start_checker(&mut self) {
        if self.limits_checker {
            self.slot.set_limit(Some(CHECKER_LIMIT));
        }
    }

    pub(crate) fn end_checker(&mut self) {
        if self.limits_checker {
            self.slot.set_limit(None);
        }
    }

    /// Waits until no other run is using the test's files. Where nothing can be locked, the test runs all the same.
    pub(crate) fn take_turn(&mut self) {
        self.turn = self.turn.take().or_else(|| Turn::take(&self.paths.temp).ok());
    }

    /// Whether the working directory would be empty for the running command, and never be read after it.
    pub fn can_go_without_directory(&self) -> bool {
        self.has_private_cwd && !self.is_prepared && self.leaves_files_unread
    }

    /// Makes the working directory and `%T`, and removes what an earlier run of the test left there.
    pub fn prepare_directory(&mut self) -> io::Result<()> {
        if self.is_prepared {
            return Ok(());
        }
        self.take_turn();
        self.is_prepared = true;
        let (Some(folder), Some(name)) = (self.paths.temp.parent(), self.paths.temp.file_name()) else { return Ok(()) };
        // Listing the folder for each test would take quadratic time. Only another run can have added to this test's.
        let previous_end = self.turn.as_ref().and_then(|turn| turn.previous_end);
        if self.leftovers.get(folder).is_none_or(|(_, listed)| previous_end >= Some(*listed)) {
            let (now, names) =
                (SystemTime::now(), sorted_names(folder).map_err(|error| scratch::about(folder, error))?);
            self.leftovers.insert(folder.into(), (names, now));
        }
        let names = &self.leftovers[folder].0;
        let own = names[names.partition_point(|other| &**other < name)..].iter();
        let own = own.take_while(|other| other.as_bytes().starts_with(name.as_bytes()));
        let own = own.filter(|other| !self.is_anothers(other)).map(|other| folder.join(other));
        for path in own.chain([self.paths.temp.clone()]).chain(self.has_private_cwd.then(|| self.cwd.clone())) {
            remove(&path).map_err(|error| scratch::about(&path, error))?;
        }
        if !self.has_private_cwd {
            scratch::make_folder(folder)?;
        }
        scratch::make_folder(&self.cwd)
    }

    /// The run's folder for temporary files, which goes when the run ends.
    pub fn temp_folder(&mut self) -> io::Result<&'static Path> {
        if !self.has_temp_folder {
            scratch::make_folder(&scratch::RUN_FOLDER)?;
            self.has_temp_folder = true;
        }
        Ok(&scratch::RUN_FOLDER)
    }

    pub fn prepare_child(&mut self, environment: &mut Environment) -> io::Result<()> {
        self.temp_folder()?;
        self.has_children = true;
        if !environment.is_cleared() {
            environment.set(NOTE, own_note());
        }
        Ok(())
    }

    /// Tells the run that started this process, if one did, that its test can have no verdict.
    pub fn report(cause: &NoVerdict) {
        let text = serde_json::to_vec(cause).expect("it is plain data");
        // Unreported, this would be an ordinary failure, which `not` turns into a pass.
        if std::env::var_os(NOTE).is_some_and(|note| std::fs::write(note, text).is_err()) {
            // The worker leads the group, and its death leaves the test UNRESOLVED.
            let _ = rustix::process::kill_current_process_group(rustix::process::Signal::KILL);
        }
    }

    pub(crate) fn take_report(&self) -> Option<NoVerdict> {
        let note = self.has_children.then(own_note).filter(|note| note.exists())?;
        let cause = std::fs::read(&note).and_then(|text| Ok(serde_json::from_slice(&text)?));
        let _ = std::fs::remove_file(note);
        Some(cause.unwrap_or_else(|error| NoVerdict::Fault(error.to_string())))
    }

    /// Whether a name in the output folder is that of a file of a test whose own name is longer, as `a.c.tmpl.c.tmp` is.
    fn is_anothers(&self, name: &OsStr) -> bool {
        let (name, own) = (name.as_bytes(), self.paths.temp.file_name().unwrap_or_default().len());
        let ends = (own..name.len())
            .filter(|&end| [".tmp", ".cwd", ".script"].iter().any(|it| name[end..].starts_with(it.as_bytes())));
        ends.into_iter().any(|end| self.paths.source.with_file_name(OsStr::from_bytes(&name[..end])).is_file())
    }
}

fn own_note() -> PathBuf {
    scratch::RUN_FOLDER.join(format!(".note-{}", std::process::id()))
}

fn sorted_names(folder: &Path) -> io::Result<Vec<OsString>> {
    let mut names = match folder.read_dir() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        entries => entries?.map(|entry| Ok(entry?.file_name())).collect::<io::Result<_>>()?,
    };
    names.sort_unstable();
    Ok(names)
}

/// Removes a file or a tree, even one that a test made read-only.
fn remove(path: &Path) -> io::Result<()> {
    let Ok(file) = path.symlink_metadata() else { return Ok(()) };
    if !file.is_dir() {
        return std::fs::remove_file(path);
    }
    std::fs::remove_dir_all(path).or_else(|_| {
        std::fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        path.read_dir()?.try_for_each(|entry| remove(&entry?.path()))?;
        std::fs::remove_dir(path)
    })
}
