//! The settings with which a scratch copy reaches what the user's repository does.

use super::Failure;
use super::workshop::git;
use std::path::Path;

/// The sections of git-config(1) that say where a remote is, and how to talk to it.
const TRANSPORT: &str = r"^(remote|url|http|credential|protocol)\.|^core\.sshcommand$";

/// Text for the copy's configuration file. A partial clone fetches what it lacks from its promisor remotes. A relative
/// submodule URL starts at `origin` when HEAD is detached, so that name goes to the user's default remote.
pub fn settings() -> Result<String, Failure> {
    let top = git(&["rev-parse", "--show-toplevel"]).or_else(|_| git(&["rev-parse", "--absolute-git-dir"]))?;
    // git-fetch(1): a URL is a local path if it has no colon before its first slash.
    let from_top = |url: &str| match url.split('/').next() {
        Some(start) if start.contains(':') => url.to_owned(),
        _ => Path::new(&top).join(url).display().to_string(),
    };
    let mut text = String::new();
    let listing = git(&["config", "--local", "--includes", "--null", "--get-regexp", TRANSPORT]).unwrap_or_default();
    for entry in listing.split_terminator('\0') {
        let (key, value) = entry.split_once('\n').unwrap_or((entry, "true"));
        text += &match key.strip_prefix("remote.") {
            Some(rest) if rest.ends_with(".url") => setting(&format!("remote.their-{rest}"), &from_top(value)),
            Some(rest) => setting(&format!("remote.their-{rest}"), value),
            None => setting(key, value),
        };
    }
    if let Ok(promisor) = git(&["config", "extensions.partialClone"]) {
        text += &setting(&format!("remote.their-{promisor}.promisor"), "true");
    }
    let branch = git(&["symbolic-ref", "--short", "HEAD"]);
    let remote = branch.and_then(|branch| git(&["config", &format!("branch.{branch}.remote")]));
    let url = git(&["config", &format!("remote.{}.url", remote.as_deref().unwrap_or("origin"))]);
    Ok(text + &setting("remote.origin.url", &url.map_or_else(|_| top.clone(), |url| from_top(&url))))
}

/// Written to the file, since a value may be a password, which a command line would show to every user.
fn setting(key: &str, value: &str) -> String {
    let quoted = |text: &str| format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n"));
    let (section, name) = key.rsplit_once('.').unwrap_or_default();
    let header = section.split_once('.').map_or(section.into(), |(outer, inner)| format!("{outer} {}", quoted(inner)));
    format!("[{header}]\n\t{name} = {}\n", quoted(value))
}
