//! From an LLVM source tree to a build of it.

use crate::Error;
use std::path::{Path, PathBuf};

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
        .ok_or_else(|| Error::NoSiteConfig { build: build.into(), folder: folder.into() })
}
