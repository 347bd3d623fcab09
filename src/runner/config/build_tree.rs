//! From an LLVM source tree to a build of it.

use crate::Error;
use std::path::{Path, PathBuf};

/// Why a source tree cannot run as it stands.
pub fn choices(folder: &Path, cause: &str) -> Error {
    format!(
        "{} is a source tree whose tests need a build. Choose what to test:\n  \
         --build-dir DIR    your build, through its lit.site.cfg.py\n  \
         --flang EXE        that compiler (or --clang EXE), in the built-in suite\n  \
         --no-config        the bundled checker, in the built-in suite\n\
         Its configuration does not load on its own: {}",
        folder.display(),
        cause.lines().next().unwrap_or_default()
    )
}

/// The site configuration that a build made for a source tree's `lit.cfg.py`.
pub fn site_config(build: &Path, config: &Path) -> Result<PathBuf, Error> {
    // The build's `llvm-lit` lists the pairs, each as two quoted paths from its own folder.
    let bin = build.join("bin");
    let script = std::fs::read_to_string(bin.join("llvm-lit")).unwrap_or_default();
    let real = config.canonicalize().ok();
    let listed = script.lines().filter(|line| line.starts_with("map_config(")).find_map(|line| {
        let mut paths = line.split(['"', '\'']).skip(1).step_by(2).map(|path| bin.join(path).canonicalize().ok());
        (paths.next()? == real).then(|| paths.next()?)?
    });
    // Otherwise it is where CMake mirrors the source folder.
    let folder = config.parent().unwrap_or(config);
    let tails: Vec<&Path> = folder.ancestors().filter_map(|above| folder.strip_prefix(above).ok()).collect();
    let mirrors = tails.iter().rev().flat_map(|tail| ["tools", "projects", ""].map(|top| build.join(top).join(tail)));
    let mut files = mirrors.flat_map(|mirror| ["lit.site.cfg.py", "lit.site.cfg"].map(|name| mirror.join(name)));
    listed
        .or_else(|| files.find(|file| file.is_file()))
        .ok_or_else(|| format!("{} has no lit.site.cfg.py for {}", build.display(), folder.display()))
}
