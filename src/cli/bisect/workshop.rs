//! The user's repository, which is only read, and a scratch copy in which revisions are built.

use fastlit_runner::Interrupt;
use std::ffi::OsStr;
use std::fs::File;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

fn output(mut command: Command) -> Result<String, String> {
    let output = command.stdin(Stdio::null()).output().map_err(|error| format!("git: {error}"))?;
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8_lossy(&it).trim_end().to_owned());
    if output.status.success() { Ok(stdout) } else { Err(format!("git: {stderr}")) }
}

/// Asks git about the repository of the working directory.
pub fn git(args: &[&str]) -> Result<String, String> {
    let mut command = Command::new("git");
    command.args(args);
    output(command)
}

pub struct Workshop {
    /// A clone that borrows the repository's objects. Unlike `git worktree`, it writes nothing there.
    pub tree: PathBuf,
    /// The variables that would point git back at the user's repository.
    git_variables: String,
    log: PathBuf,
}

impl Workshop {
    pub fn open(scratch: &Path) -> Result<Workshop, String> {
        let git_variables = git(&["rev-parse", "--local-env-vars"])?;
        let workshop = Workshop { tree: scratch.join("tree"), git_variables, log: scratch.join("build.log") };
        let repository = std::path::absolute(git(&["rev-parse", "--git-common-dir"])?);
        let repository = repository.and_then(|it| std::fs::create_dir(&workshop.tree).map(|()| it));
        let mut clone = workshop.command("git");
        clone.args(["clone", "--quiet", "--shared", "--no-checkout"]);
        clone.args([repository.map_err(|error| error.to_string())?, workshop.tree.clone()]);
        output(clone).map(|_| workshop)
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        self.git_variables.lines().for_each(|name| _ = command.env_remove(name));
        command.current_dir(&self.tree);
        command
    }

    /// Untracked files stay, so the build folder does.
    pub fn check_out(&self, hash: &str) -> Result<(), String> {
        let mut checkout = self.command("git");
        checkout.args(["-c", "core.hooksPath=/dev/null", "checkout", "--quiet", "--force", "--detach", hash]);
        output(checkout).map(drop)
    }

    /// Runs a shell command in the tree. If it fails, the error is the end of its output.
    pub fn build(&self, script: &OsStr, interrupt: &Interrupt) -> Result<(), String> {
        let run = || {
            let log = File::create(&self.log)?;
            let mut shell = self.command("sh");
            shell.arg("-c").arg(script).stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log).process_group(0);
            let mut child = shell.spawn()?;
            while !interrupt.is_set() && child.try_wait()?.is_none() {
                std::thread::sleep(Duration::from_millis(5));
            }
            if interrupt.is_set() {
                // SAFETY: it takes no pointer.
                unsafe { libc::kill(-(child.id() as libc::pid_t), libc::SIGKILL) };
            }
            child.wait()
        };
        if run().map_err(|error| error.to_string())?.success() {
            return Ok(());
        }
        let log = String::from_utf8_lossy(&std::fs::read(&self.log).unwrap_or_default()).into_owned();
        let lines: Vec<&str> = log.lines().collect();
        Err(lines[lines.len().saturating_sub(20)..].join("\n"))
    }
}
