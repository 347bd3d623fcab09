//! From a script's steps to its commands.

use super::directives::{Keyword, Script, Step};
use super::{ScriptError, Substitution, conditional};
use crate::Config;
use fastlit_shell::literal::{protect, restore, stand_in};
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// A command that grows past this many bytes is refused.
const LONGEST_COMMAND: usize = 16 << 20;
/// Likewise all of a test's commands together.
const LONGEST_SCRIPT: usize = 64 << 20;

/// The places that a test's `%s` and `%t` name.
pub(crate) struct Paths {
    pub source: PathBuf,
    /// `%t`, in the folder `%T`.
    pub temp: PathBuf,
}

pub(crate) struct Commands {
    /// Each with its line in the test; 0 for one from the suite's preamble.
    pub lines: Vec<(u32, String)>,
    pub uses_temp: bool,
}

impl Commands {
    /// The words of each simple command.
    pub fn words(&self) -> Vec<Vec<OsString>> {
        let lists = self.lines.iter().filter_map(|(_, line)| fastlit_shell::parse(line).ok());
        lists.flat_map(|list| list.into_commands()).collect()
    }

    /// Gives each line a coverage profile of its own, named as lit names it.
    pub fn name_profiles(&mut self, test_path: &str) {
        let name = protect(restore(&test_path.replace('/', "_")));
        for (index, (_, command)) in self.lines.iter_mut().enumerate() {
            *command = format!("export LLVM_PROFILE_FILE={name}-%p-%m{index}.profraw; {command}");
        }
    }
}

pub(crate) fn expand(script: &Script, config: &Config, paths: &Paths) -> Result<Commands, ScriptError> {
    let mut expander =
        Expander { config, paths, defined: FxHashMap::default(), redefined: Vec::new(), uses_temp: false };
    let (mut lines, mut length) = (Vec::new(), 0);
    for command in &config.format.preamble {
        lines.push((0, expander.expand(command)?));
    }
    for step in &script.steps {
        let at_line =
            |cause| ScriptError::InStep { cause: Box::new(cause), keyword: step.keyword.spelling(), line: step.line };
        match step.keyword {
            Keyword::Run => {
                length += lines.push_mut((step.line, expander.expand(&step.text).map_err(at_line)?)).1.len()
            }
            _ => expander.define(step).map_err(at_line)?,
        }
        if length > LONGEST_SCRIPT {
            return Err(at_line(ScriptError::LongScript));
        }
    }
    lines.retain(|(_, command)| !command.is_empty());
    Ok(Commands { lines, uses_temp: expander.uses_temp })
}

struct Expander<'a> {
    config: &'a Config,
    paths: &'a Paths,
    /// The test's own substitutions by name, each with its number. The latest applies first.
    defined: FxHashMap<String, (usize, Substitution)>,
    /// Those that take the place of one of the suite's.
    redefined: Vec<Substitution>,
    uses_temp: bool,
}

fn hide_percents(line: String) -> String {
    if line.contains("%%") { line.replace("%%", stand_in(b'%').encode_utf8(&mut [0; 4])) } else { line }
}

fn apply(substitution: &Substitution, line: String) -> Result<String, ScriptError> {
    if line.len().saturating_mul(substitution.value.len()) > LONGEST_COMMAND
        && line.len() + line.matches(&substitution.pattern).count() * substitution.value.len() > LONGEST_COMMAND
    {
        return Err(ScriptError::LongCommand);
    }
    Ok(substitution.apply(&line)?.map_or(line, hide_percents))
}

impl Expander<'_> {
    fn define(&mut self, step: &Step) -> Result<(), ScriptError> {
        let (name, value) = step.text.split_once('=').ok_or(ScriptError::NoEquals)?;
        let name = name.trim();
        let is_valid = name.strip_prefix("%{").and_then(|name| name.strip_suffix('}')).is_some_and(|inner| {
            inner.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
                && inner.chars().all(|character| character.is_ascii_alphanumeric() || "-_:".contains(character))
        });
        if !is_valid {
            return Err(ScriptError::MalformedName(name.into()));
        }
        let all = self.defined.get(name).map(|(_, it)| it).into_iter().chain(&self.config.substitutions);
        let existing: Vec<&str> = all.map(|it| &*it.pattern).filter(|pattern| pattern.contains(name)).collect();
        let substitution = Substitution::word(name, value.trim());
        if step.keyword == Keyword::Define {
            if !existing.is_empty() || self.builtin(&name[1..]).is_some() {
                return Err(ScriptError::AlreadyDefined(name.into()));
            }
            self.defined.insert(name.into(), (self.defined.len(), substitution));
        } else if existing != [name] {
            return Err(ScriptError::NotDefinedOnce(name.into()));
        } else if let Some((_, old)) = self.defined.get_mut(name) {
            *old = substitution;
        } else if let Some(old) = self.redefined.iter_mut().find(|old| old.pattern == name) {
            *old = substitution;
        } else {
            self.redefined.push(substitution);
        }
        Ok(())
    }

    fn expand(&mut self, text: &str) -> Result<String, ScriptError> {
        let mut line = self.expand_once(text)?;
        let Some(limit) = self.config.recursion_limit else { return Ok(line) };
        for _ in 0..limit {
            match self.expand_once(&line)? {
                same if same == line => return Ok(line),
                next => line = next,
            }
        }
        if line == text.trim() {
            return Ok(line);
        }
        Err(ScriptError::EndlessRecursion { text: text.trim().into(), limit })
    }

    /// Of the test's own substitutions that the line names, the latest before the one of this number.
    fn next_defined(&self, line: &str, before: usize) -> Option<&(usize, Substitution)> {
        let names = line.match_indices("%{").filter_map(|(start, _)| {
            let end = start + 2 + line[start + 2..].find(['}', '%'])?;
            self.defined.get(&line[start..=end])
        });
        names.filter(|(number, _)| *number < before).max_by_key(|(number, _)| number)
    }

    fn expand_once(&mut self, line: &str) -> Result<String, ScriptError> {
        // lit puts a blank before each command, and suites' patterns such as ` clang ` count on it.
        let mut line = hide_percents([" ", line].concat());
        if line.contains("%if ") {
            line = conditional::choose(&line, &self.config.features)?;
        }
        let mut before = self.defined.len();
        while before > 0
            && let Some((number, substitution)) = self.next_defined(&line, before)
        {
            (before, line) = (*number, apply(substitution, line)?);
        }
        for own in &self.config.substitutions {
            line = apply(self.redefined.iter().find(|new| new.pattern == own.pattern).unwrap_or(own), line)?;
        }
        let (mut expanded, mut rest) = (String::with_capacity(2 * line.len()), line.trim());
        while let Some((before, after)) = rest.split_once('%') {
            let (length, value) = self.builtin(after).unwrap_or((0, "%".into()));
            expanded.extend([before, &value]);
            rest = &after[length..];
        }
        Ok(expanded + rest)
    }

    /// The value of the built-in substitution that `text` starts with, after its `%`, and the length of its name.
    fn builtin(&mut self, text: &str) -> Option<(usize, Cow<'static, str>)> {
        let name = |path: &Path| protect(path.file_name().unwrap_or_default());
        for (fixed, value) in [("{pathsep}", ":"), ("{fs-sep}", "/"), ("{fs-src-root}", "/"), ("{fs-tmp-root}", "/")] {
            if text.starts_with(fixed) {
                return Some((fixed.len(), value.into()));
            }
        }
        if let Some(found) = ["basename_t", "{t:stem}", "{s:basename}"].iter().find(|it| text.starts_with(**it)) {
            return Some((found.len(), name(&self.paths.source).into()));
        }
        if text.starts_with("{s:stem}") {
            return Some(("{s:stem}".len(), protect(self.paths.source.file_stem().unwrap_or_default()).into()));
        } else if text.starts_with("/et") {
            return self.builtin("t").map(|(_, path)| ("/et".len(), path));
        }
        let prefix = ["{/", "{", "/", ":", ""].into_iter().find(|prefix| text.starts_with(prefix))?;
        let (letter, after) = text[prefix.len()..].split_at_checked(1)?;
        let suffix = match prefix {
            "{/" if after.starts_with(":regex_replacement}") => ":regex_replacement}",
            "{/" | "{" => after.starts_with(":real}").then_some(":real}")?,
            _ => "",
        };
        let path = match letter {
            "s" => &self.paths.source,
            "S" | "p" => self.paths.source.parent()?,
            "t" => &self.paths.temp,
            "T" => self.paths.temp.parent()?,
            _ => return None,
        };
        self.uses_temp |= matches!(letter, "t" | "T");
        let value = match (prefix, suffix) {
            (":", _) => protect(path).trim_start_matches('/').to_owned(),
            (_, ":real}") => protect(real(path)),
            (_, "") => protect(path),
            _ => protect(path.to_string_lossy().replace('&', r"\&").replace('@', r"\@")),
        };
        Some((prefix.len() + 1 + suffix.len(), value.into()))
    }
}

/// A path without links, whose last parts need not exist yet.
fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) => real(folder).join(name),
        _ => path.into(),
    })
}
