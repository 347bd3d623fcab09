//! The user's repository, which is only read, and a scratch copy in which revisions are built.

use super::Failure;
use fastlit_runner::Interrupt;
use rustix::process::{Pid, Signal};
use std::ffi::OsStr;
use std::fs::File;
use std::io::Write;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

fn output(mut command: Command) -> Result<String, Failure> {
    let output = command.output().map_err(|error| format!("git: {error}"))?;
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8_lossy(&it).trim_end().to_owned());
    if output.status.success() { Ok(stdout) } else { Err(format!("git: {stderr}").into()) }
}

/// Asks git about the repository of the working directory.
pub fn git(args: &[&str]) -> Result<String, Failure> {
    let mut command = Command::new("git");
    command.args(args);
    output(command)
}

pub struct Workshop {
    /// A repository that borrows the user's objects. Unlike `git worktree`, it writes nothing there.
    pub tree: PathBuf,
    /// The variables that would point git back at the user's repository.
    git_variables: Vec<String>,
    log: PathBuf,
}

impl Workshop {
    /// `git clone --shared` will not do: it does not borrow from a shallow repository, forgets where a partial one
    /// fetches from, and asks for a `safe.directory` of its own. The files are those of gitrepository-layout(5).
    pub fn open(scratch: &Path) -> Result<Workshop, Failure> {
        let variables = git(&["rev-parse", "--local-env-vars"])?;
        let is_setting = |name: &&str| matches!(*name, "GIT_CONFIG_COUNT" | "GIT_CONFIG_PARAMETERS");
        let git_variables = variables.lines().filter(|name| !is_setting(name)).map(String::from).collect();
        let workshop = Workshop { tree: scratch.join("tree"), git_variables, log: scratch.join("build.log") };
        std::fs::create_dir(&workshop.tree)?;
        let mut init = workshop.command("git");
        init.args(["init", "--quiet", "--template="]);
        init.env("GIT_DEFAULT_HASH", git(&["rev-parse", "--show-object-format"])?);
        output(init)?;

        let own = workshop.tree.join(".git");
        let theirs = |name| Ok::<_, Failure>(std::path::absolute(git(&["rev-parse", "--git-path", name])?)?);
        std::fs::write(own.join("objects/info/alternates"), theirs("objects")?.as_os_str().as_bytes())?;
        if theirs("shallow")?.exists() {
            std::fs::copy(theirs("shallow")?, own.join("shallow"))?;
        }
        File::options().append(true).open(own.join("config"))?.write_all(super::remotes::settings()?.as_bytes())?;

        // A build may ask `git describe` for its version.
        let tags = git(&["for-each-ref", "--format=create %(refname) %(objectname)", "refs/tags"])?;
        std::fs::write(&workshop.log, tags.lines().flat_map(|line| [line, "\n"]).collect::<String>())?;
        let mut update = workshop.command("git");
        update.args(["update-ref", "--stdin"]).stdin(File::open(&workshop.log)?);
        output(update)?;
        Ok(workshop)
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        self.git_variables.iter().for_each(|name| _ = command.env_remove(name));
        command.current_dir(&self.tree);
        command
    }

    /// Untracked files stay, so the build folder does.
    pub fn check_out(&self, hash: &str) -> Result<(), Failure> {
        let mut checkout = self.command("git");
        checkout.args(["-c", "core.hooksPath=/dev/null", "checkout", "--quiet", "--force", "--detach", hash]);
        output(checkout).map(drop)
    }

    /// Runs a shell command in the tree. If it fails, the error is the end of its output.
    pub fn build(&self, script: &OsStr, interrupt: &Interrupt) -> Result<(), Failure> {
        let run = || {
            let log = File::create(&self.log)?;
            let mut shell = self.command("sh");
            shell.arg("-c").arg(script).stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log).process_group(0);
            let mut child = shell.spawn()?;
            while !interrupt.is_set() && child.try_wait()?.is_none() {
                std::thread::sleep(Duration::from_millis(5));
            }
            if interrupt.is_set() {
                let _ = rustix::process::kill_process_group(Pid::from_child(&child), Signal::KILL);
            }
            child.wait()
        };
        if run()?.success() {
            return Ok(());
        }
        let log = String::from_utf8_lossy(&std::fs::read(&self.log).unwrap_or_default()).into_owned();
        let lines: Vec<&str> = log.lines().collect();
        Err(lines[lines.len().saturating_sub(20)..].join("\n").into())
    }
}
