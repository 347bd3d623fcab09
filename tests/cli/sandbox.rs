//! A folder of files, and the binary run in it.

use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use std::collections::BTreeMap;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::time::{Duration, Instant};

pub const FASTLIT: &str = env!("CARGO_BIN_EXE_fastlit");

pub struct Sandbox {
    /// The working directory. It starts empty.
    pub root: PathBuf,
    /// TMPDIR, which is beside it.
    pub temp: PathBuf,
    _folder: tempfile::TempDir,
}

impl Sandbox {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let [root, temp] = ["work", "tmp"].map(|name| folder.path().canonicalize().unwrap().join(name));
        [&root, &temp].iter().for_each(|folder| std::fs::create_dir(folder).unwrap());
        Sandbox { root, temp, _folder: folder }
    }

    /// Writes a file and its folders. One that starts with `#!` is made executable.
    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.root.join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        if contents.as_ref().starts_with(b"#!") {
            // Another test's child could inherit a descriptor of ours, and the file would be too busy to run.
            let mut cat = Command::new("sh");
            cat.args(["-c", "cat > \"$0\""]).arg(&path);
            Ran::with_input(cat, contents.as_ref()).exits(0);
            std::fs::set_permissions(&path, PermissionsExt::from_mode(0o755)).unwrap();
        } else {
            std::fs::write(&path, contents).unwrap();
        }
        self
    }

    pub fn read(&self, path: &str) -> String {
        std::fs::read_to_string(self.root.join(path)).unwrap()
    }

    /// Any program, with nothing of the outer environment but what finds programs.
    pub fn command(&self, program: impl AsRef<Path>, args: &[&str]) -> Command {
        let mut command = Command::new(program.as_ref());
        let kept = ["PATH", "HOME"].into_iter().filter_map(|name| Some((name, std::env::var_os(name)?)));
        command.args(args).current_dir(&self.root).env_clear().envs(kept).env("TMPDIR", &self.temp);
        if let Some(folder) = std::env::var_os("FASTLIT_TEST_PATH") {
            command.env("PATH", [folder, std::env::var_os("PATH").unwrap()].join(":".as_ref()));
        }
        command
    }

    /// Does what Ctrl-C would.
    pub fn interrupt(&self, child: &std::process::Child) {
        assert!(self.command("sh", &["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success());
    }

    pub fn fastlit(&self, args: &[&str]) -> Ran {
        self.fastlit_with_input(args, "")
    }

    pub fn fastlit_with_input(&self, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
        Ran::with_input(self.command(FASTLIT, args), input.as_ref())
    }
}

/// A finished command.
#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Ran { status: output.status.code(), stdout, stderr }
    }
}

impl Ran {
    fn with_input(mut command: Command, input: &[u8]) -> Ran {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        std::thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap().into()
        })
    }

    #[track_caller]
    pub fn exits(&self, status: i32) -> &Self {
        assert_eq!(self.status, Some(status), "{}{}", self.stdout, self.stderr);
        self
    }

    /// On standard output or standard error.
    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(
            self.stdout.contains(text) || self.stderr.contains(text),
            "no {text:?} in\n{}{}",
            self.stdout,
            self.stderr
        );
        self
    }

    #[track_caller]
    pub fn never_says(&self, text: &str) -> &Self {
        assert!(
            !self.stdout.contains(text) && !self.stderr.contains(text),
            "{text:?} in\n{}{}",
            self.stdout,
            self.stderr
        );
        self
    }

    /// Each test's path and result code, in the order in which they were printed.
    pub fn results(&self) -> Vec<(&str, &str)> {
        let results = self.stdout.lines().filter_map(|line| {
            let (code, name) =
                line.split_once(": ").filter(|(code, _)| code.bytes().all(|it| it.is_ascii_uppercase()))?;
            Some((name.split_once(" :: ")?.1.rsplit_once(" (")?.0, code))
        });
        results.collect()
    }

    /// Exactly these tests ran, with these result codes.
    #[track_caller]
    pub fn has_verdicts(&self, expected: &[(&str, &str)]) -> &Self {
        let (actual, expected) = (BTreeMap::from_iter(self.results()), BTreeMap::from_iter(expected.iter().copied()));
        assert_eq!(actual, expected, "{}{}", self.stdout, self.stderr);
        self
    }
}

/// Runs a property on the same cases every time.
pub fn seeded(cases: u32) -> TestRunner {
    let config = Config { cases, failure_persistence: None, max_shrink_iters: 100, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

/// Waits for something that another process is to do.
#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(60), "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}
