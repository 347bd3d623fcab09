//! `fastlit tool NAME ARGS…`: one built-in command, as a process of its own.

use super::Failure;
use fastlit_builtins::{NAMES, OWN_PATH};
use fastlit_report::Console;
use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

pub fn main(args: &[OsString]) -> Result<i32, Failure> {
    let usage = format!(
        "usage: fastlit tool NAME [ARG...], or fastlit tool --install DIR\nNAME is one of {}",
        NAMES.join(", ")
    );
    match args {
        [option, folder] if option == "--install" => install(folder.as_ref()).map(|()| 0),
        [option] if option == "--help" || option == "-h" => {
            let _ = writeln!(io::stdout(), "{usage}");
            Ok(0)
        }
        [name, args @ ..] if NAMES.iter().any(|known| name == known) => run(name, name, args),
        _ => Err(usage.into()),
    }
}

/// Runs the tool `name`, which was started as `program`.
pub fn run(name: &OsStr, program: &OsStr, args: &[OsString]) -> Result<i32, Failure> {
    Ok(fastlit_builtins::run_alone(name, program, args, Console::default().colour)?)
}

/// CMake starts `LLVM_EXTERNAL_LIT` through Python, so this one name is a script.
const LAUNCHER: &str = "#!/usr/bin/env python3
# Written by `fastlit tool --install`.
import os
import sys

os.environ.setdefault(\"FASTLIT_PYTHON\", sys.executable)
os.execv(os.path.join(os.path.dirname(os.path.realpath(__file__)), \"lit\"), sys.argv)
";

/// Links every tool's name to this binary. It replaces only what an earlier call made.
fn install(folder: &Path) -> Result<(), Failure> {
    let links: Vec<_> = NAMES.iter().chain(&["lit"]).map(|name| folder.join(name)).collect();
    let launcher = folder.join("llvm-lit");
    let is_ours = |path: &Path| match path.read_link() {
        Ok(target) => target == *OWN_PATH || target.ends_with("fastlit"),
        Err(_) => std::fs::read_to_string(path).is_ok_and(|text| text.lines().nth(1) == LAUNCHER.lines().nth(1)),
    };
    let existing: Vec<_> = links.iter().chain([&launcher]).filter(|path| path.symlink_metadata().is_ok()).collect();
    if let Some(foreign) = existing.iter().find(|path| !is_ours(path)) {
        return Err(format!("{} exists and is not fastlit's; choose another folder", foreign.display()).into());
    }
    let write = || {
        std::fs::create_dir_all(folder)?;
        existing.iter().try_for_each(std::fs::remove_file)?;
        links.iter().try_for_each(|link| std::os::unix::fs::symlink(&*OWN_PATH, link))?;
        std::fs::write(&launcher, LAUNCHER)?;
        std::fs::set_permissions(&launcher, PermissionsExt::from_mode(0o755))
    };
    write().map_err(|error| format!("{}: {error}", folder.display()).into())
}
