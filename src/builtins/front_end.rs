//! flang's driver starts its front end as a process of its own, and that start cannot be warm. Asking the driver for the
//! command, and starting it ourselves, makes two warm starts of it.

use fastlit_shell::{Environment, Launcher};
use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::Path;

/// The one command that a warm driver would run to check a file, if it has nothing to say itself.
pub fn command(
    driver: &Path,
    words: &[OsString],
    environment: &Environment,
    launcher: &mut Launcher,
) -> Option<Vec<OsString>> {
    let has = |flag: &str| words.iter().any(|word| word == flag);
    let is_flang = driver.file_name()?.as_encoded_bytes().starts_with(b"flang");
    if !is_flang || !has("-fsyntax-only") || has("-fc1") || has("-###") || has("-v") || !launcher.is_serving(driver) {
        return None;
    }
    let listing = launcher.capture(driver, &[words, &["-###".into()]].concat(), environment).ok()?;
    let lines = || listing.stderr.split(|&byte| byte == b'\n');
    let is_diagnostic = |line: &[u8]| line.windows(9).any(|part| part == b": warning" || part == b": error: ");
    let [job] = lines().filter(|line| line.starts_with(b" \"")).collect::<Vec<_>>()[..] else { return None };
    let job: Vec<OsString> = shlex::bytes::split(job)?.into_iter().map(OsString::from_vec).collect();
    (listing.status.is_success() && !lines().any(is_diagnostic) && job.get(1)? == "-fc1").then_some(job)
}
