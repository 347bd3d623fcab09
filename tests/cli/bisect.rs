//! `fastlit bisect`, on real repositories.

use crate::diagnostics::{COMPILER, RUN};
use crate::sandbox::{FASTLIT, Ran, Sandbox, eventually};

/// The build pastes the rules together into a compiler.
const BUILD: &str = "test ! -e broken && mkdir -p out && cat rules/* compiler > out/flang && chmod +x out/flang";

struct Repository(Sandbox);

impl Repository {
    fn new() -> Self {
        let repository = Repository(Sandbox::new());
        repository.git(&["init", "-q", "-b", "main"]);
        repository.0.write("compiler", COMPILER).write("rules/0", "#!/bin/sh\n");
        repository.commit("start");
        repository.git(&["tag", "good"]);
        repository
    }

    fn git(&self, args: &[&str]) -> String {
        let identity = ["-c", "user.name=A", "-c", "user.email=a@example.com", "-c", "commit.gpgsign=false"];
        let ran = Ran::from(self.0.command("git", &[&identity, args].concat()).output().unwrap());
        ran.exits(0).stdout.trim().into()
    }

    fn commit(&self, subject: &str) -> String {
        self.git(&["add", "-A"]);
        self.git(&["commit", "-q", "--allow-empty", "-m", subject]);
        format!("{} {subject}", self.git(&["rev-parse", "HEAD"]))
    }

    fn pad(&self, count: usize) {
        (0..count).for_each(|_| _ = self.commit("padding"));
    }

    /// From this commit on, the compiler says nothing about the test of this name.
    fn plant_fault(&self, test: &str) -> String {
        self.0.write(&format!("rules/{test}"), format!("case \"$*\" in *{test}.f90) exit 0;; esac\n"));
        self.commit(&format!("break {test}"))
    }

    fn add_tests(&self, names: &[&str]) {
        for name in names {
            self.0.write(&format!("tests/{name}.f90"), format!("{RUN}!ERROR: in {name}\nsay error: in {name}\n"));
        }
    }

    fn bisect(&self, good: &str) -> Ran {
        let ran = self.0.fastlit(&["bisect", "--good", good, "--build", BUILD, "--flang=out/flang", "tests"]);
        assert_eq!(self.0.temp.read_dir().unwrap().count(), 0);
        ran
    }
}

#[test]
fn two_culprits_a_merge_and_a_broken_build() {
    let repository = Repository::new();
    repository.pad(2);
    repository.git(&["checkout", "-q", "-b", "side"]);
    repository.pad(1);
    let on_side = repository.plant_fault("one");
    repository.pad(2);
    repository.git(&["checkout", "-q", "main"]);
    repository.0.write("broken", "");
    repository.pad(3);
    repository.git(&["rm", "-q", "broken"]);
    repository.pad(1);
    repository.git(&["merge", "-q", "--no-edit", "side"]);
    repository.pad(2);
    let on_main = repository.plant_fault("two");
    repository.pad(2);
    repository.add_tests(&["one", "two", "three"]);
    repository.git(&["bisect", "start"]);
    let state =
        || [&["status", "-s"][..], &["reflog"], &["worktree", "list"], &["bisect", "log"]].map(|it| repository.git(it));
    let before = state();

    let ran = repository.bisect("good");
    ran.exits(0).says("step(s) left").says("before:   error: in one\n      after:    (nothing)").never_says("three");
    for (culprit, test) in [(on_side, "one"), (on_main, "two")] {
        assert!(
            ran.stdout.contains(&format!("First bad commit: {culprit}\n  FAIL: fastlit :: tests/{test}.f90")),
            "{ran:?}"
        );
    }
    assert_eq!(state(), before);
}

#[test]
fn a_broken_build_that_hides_the_culprit_gives_a_range() {
    let repository = Repository::new();
    repository.pad(2);
    repository.0.write("broken", "");
    let hidden = repository.plant_fault("one");
    repository.git(&["rm", "-q", "broken"]);
    let repair = repository.commit("repair");
    repository.pad(2);
    repository.add_tests(&["one"]);
    repository.bisect("good").exits(1).says("skipped").says(&format!("one of:\n  {hidden}\n  {repair}\n  FAIL"));
    repository.bisect("HEAD~1").exits(2).says("does not pass at HEAD~1 either");
    repository.bisect("nothing").exits(2).says("'nothing' names no commit");
}

#[test]
fn an_interrupted_build_leaves_nothing() {
    let repository = Repository::new();
    repository.pad(1);
    repository.add_tests(&["one"]);
    let (sandbox, ready) = (&repository.0, repository.0.root.join("ready"));
    let build = format!("touch '{}'; sleep 600", ready.display());
    let mut command = sandbox.command(FASTLIT, &["bisect", "--good=good", "--build", &build, "--flang=x", "tests"]);
    let mut child = command.stderr(std::process::Stdio::null()).spawn().unwrap();
    eventually(|| ready.exists());
    sandbox.interrupt(&child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(sandbox.temp.read_dir().unwrap().count(), 0);
}

#[test]
fn statuses_for_git_bisect_run() {
    let sandbox = Sandbox::new();
    sandbox.write("flang", COMPILER).write("bad.f90", format!("{RUN}say error: a")).write("good.f90", RUN);
    for (flang, test, status) in [
        ("./flang", "good.f90", 0),
        ("./flang", "bad.f90", 1),
        ("./gone", "good.f90", 125),
        ("./flang", "gone.f90", 128),
    ] {
        sandbox.fastlit(&["--bisect-run", "--flang", flang, test]).exits(status);
    }
    sandbox
        .write("fastlit.toml", "[substitutions]\n'%flang' = '${SUITE}/gone'")
        .fastlit(&["--bisect-run", "."])
        .exits(125);
}

#[test]
fn partial_and_shallow_clones() {
    let origin = Repository::new();
    origin.git(&["config", "uploadpack.allowFilter", "true"]);
    origin.0.write("rules/1", "# Only old revisions have this.\n");
    origin.pad(4);
    origin.git(&["rm", "-q", "rules/1"]);
    origin.git(&["branch", "old"]);
    let culprit = origin.plant_fault("one");
    origin.pad(1);
    for option in ["--filter=blob:none", "--filter=tree:0", "--depth=3"] {
        let clone = Repository(Sandbox::new());
        let url = format!("file://{}", origin.0.root.display());
        clone.git(&["clone", "-q", "-o", "upstream", "--no-single-branch", option, &url, "."]);
        clone.git(&["checkout", "-q", "old"]);
        clone.git(&["branch", "-D", "main"]);
        clone.add_tests(&["one"]);
        let args = ["bisect", "--good=old~", "--bad=upstream/main", "--build", BUILD, "--flang=out/flang", "tests"];
        clone.0.fastlit(&args).exits(0).says(&culprit);
        assert_eq!(clone.bisect("HEAD~9").exits(2).stderr.contains("--unshallow"), option == "--depth=3");
    }
}

#[test]
fn tags_and_relative_submodules_in_a_repository_of_another_owner() {
    let (repository, library) = (Repository::new(), Repository::new());
    let folder = library.0.root.parent().and_then(|it| it.file_name()).unwrap().display().to_string();
    repository.git(&["-c", "protocol.file.allow=always", "submodule", "add", &format!("../../{folder}/work"), "lib"]);
    repository.commit("library");
    let culprit = repository.plant_fault("one");
    repository.add_tests(&["one"]);
    let root = repository.0.root.display().to_string();
    // Only the superuser can give a folder away.
    ["", ".git"].iter().for_each(|it| _ = std::os::unix::fs::chown(repository.0.root.join(it), Some(1234), None));
    repository.0.write("settings", format!("[safe]\ndirectory = {root}\n[protocol \"file\"]\nallow = always\n"));
    let build = format!("git describe --tags && git submodule update --init && test -e lib/compiler && {BUILD}");
    let mut command =
        repository.0.command(FASTLIT, &["bisect", "--good=@~", "--build", &build, "--flang=out/flang", "tests"]);
    Ran::from(command.env("GIT_CONFIG_GLOBAL", format!("{root}/settings")).output().unwrap()).exits(0).says(&culprit);
}

#[test]
fn any_tool_is_bisected_through_the_path_or_a_build_folder() {
    let repository = Repository::new();
    let config = "import lit.formats\nconfig.test_format = lit.formats.ShTest()\nconfig.suffixes = ['.test']
config.test_source_root = os.path.dirname(__file__)\nconfig.environment['PATH'] += ':' + config.tools";
    let site = "config.tools = '@/out'\nlit_config.load_config(config, '@/tests/lit.cfg.py')";
    repository
        .0
        .write("tool", "#!/bin/sh\necho right")
        .write("tests/lit.cfg.py", config)
        .write("tests/lit.site.cfg.py.in", site);
    repository.commit("add the tool");
    repository.git(&["tag", "-f", "good"]);
    repository.pad(2);
    repository.0.write("tool", "#!/bin/sh\necho wrong");
    let culprit = repository.commit("break the tool");
    repository.pad(2);
    repository.0.write("tests/a.test", "RUN: tool | FileCheck %s\nCHECK: right");
    let build =
        "mkdir -p out/tests && cp tool out && sed \"s|@|$PWD|\" tests/lit.site.cfg.py.in > out/tests/lit.site.cfg.py";
    for options in [&["--path=out", "--no-config"][..], &["--build-dir=out"]] {
        let ran = repository.0.fastlit(&[&["bisect", "--good=good", "--build", build, "tests"], options].concat());
        ran.exits(0).says(&format!("First bad commit: {culprit}")).says("input 1:    wrong");
    }
    repository.0.fastlit(&["bisect", "--good=good", "--path=none", "tests"]).exits(2).says("it has no folder");
}
