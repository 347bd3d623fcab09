//! Finds and loads included files.

use std::path::{Path, PathBuf};

use fastlit_source::{Diagnostic, FileId, Severity, Sources, Span};

use crate::{Action, Dialect, Kind, MAX_INCLUDE_DEPTH, MAX_INCLUDED_BYTES, Preprocessor, Token};

struct Header<'t> {
    name: String,
    quoted: bool,
    rest: &'t [Token],
}

/// Finds included files beyond the include path.
pub trait HeaderSearch: std::fmt::Debug + Send + Sync {
    /// The file that `from` most likely means by `name`.
    fn find(&self, from: &Path, name: &str) -> Option<PathBuf>;
    /// Whether a file that was not found may well belong to a library, or be made by the build.
    fn may_be_elsewhere(&self, name: &str) -> bool;
}

impl Preprocessor {
    /// Warns of a missing file, if the source is to be checked without it.
    pub fn does_without(&mut self, at: Span, name: &str) -> bool {
        let does = self.headers.as_ref().is_some_and(|headers| headers.may_be_elsewhere(name));
        if does {
            let message = format!("Included file '{name}' was not found, so names from it are not checked");
            self.report(Diagnostic {
                flag: Some("missing-include"),
                ..Diagnostic::new(Severity::Warning, at, message)
            });
        }
        does
    }

    /// Opens `name` for an include at `at`, looking beside that file if `quoted`, then in `include_dirs`. The caller
    /// reads the file and then calls [`Preprocessor::end_file`]. Gives `Ok(None)` if there is nothing to read: the
    /// file has `#pragma once`, or a passed limit has been reported.
    pub fn include(
        &mut self,
        sources: &mut Sources,
        at: Span,
        name: &str,
        quoted: bool,
    ) -> std::io::Result<Option<FileId>> {
        if self.open_includes.len() >= MAX_INCLUDE_DEPTH {
            self.fatal(
                at,
                self.wording("#include nested too deeply", "too many nested INCLUDE/#include files, possibly circular"),
            );
            return Ok(None);
        }
        let path = self.resolve(sources, at.file, name, quoted).ok_or(std::io::ErrorKind::NotFound)?;
        let on_disk = self.cwd.join(&path);
        if !self.included_once.is_empty() && self.included_once.contains(&on_disk.canonicalize()?) {
            return Ok(None);
        }
        let known = self.files.get(&path).copied();
        let size = match known {
            Some(file) => sources[file].bytes.len(),
            None => on_disk.metadata()?.len() as usize,
        };
        self.included_bytes += size.max(1024);
        if self.included_bytes > MAX_INCLUDED_BYTES {
            self.give_up(at, format!("included files exceed the limit of {} MiB", MAX_INCLUDED_BYTES >> 20));
            return Ok(None);
        }
        let file = match known {
            Some(file) => file,
            None => sources.add(&path, fastlit_source::read_file(&on_disk)?),
        };
        self.files.insert(path, file);
        self.open_includes.push(self.conditionals.len());
        Ok(Some(file))
    }

    fn resolve(&self, sources: &Sources, from: FileId, name: &str, quoted: bool) -> Option<PathBuf> {
        let beside = sources[from].path.parent().filter(|_| quoted || Path::new(name).is_absolute());
        let folders = beside.into_iter().chain(self.include_dirs.iter().map(PathBuf::as_path));
        folders
            .map(|folder| folder.join(name))
            .find(|path| self.files.contains_key(path) || self.cwd.join(path).is_file())
            .or_else(|| {
                self.headers.as_ref().filter(|_| (self.builtin_header)(name).is_none())?.find(&sources[from].path, name)
            })
    }

    pub(crate) fn include_only_once(&mut self, path: &Path) {
        self.included_once.extend(self.cwd.join(path).canonicalize());
    }

    /// `"NAME"` or `<NAME>`
    fn header<'t>(&self, tokens: &'t [Token]) -> Option<Header<'t>> {
        let (first, rest) = tokens.split_first()?;
        if !first.is(b'<') {
            return Some(Header { name: self.unquoted(first)?, quoted: true, rest });
        }
        let close = rest.iter().position(|token| token.is(b'>'))?;
        let name = String::from_utf8_lossy(&self.spell(&rest[..close])).into_owned();
        Some(Header { name, quoted: false, rest: &rest[close + 1..] })
    }

    pub(crate) fn has_include(&self, sources: &Sources, from: FileId, operand: &[Token]) -> bool {
        self.header(operand).is_some_and(|Header { name, quoted, .. }| {
            (self.builtin_header)(&name).is_some() || self.resolve(sources, from, &name, quoted).is_some()
        })
    }

    pub(crate) fn include_directive(&mut self, sources: &mut Sources, word: &Token, rest: &[Token]) -> Action {
        let is_computed = rest.first().is_some_and(|first| first.kind == Kind::Identifier);
        let tokens = if is_computed { self.expand(sources, rest) } else { rest.to_vec() };
        let at = tokens.first().unwrap_or(word).span;
        let Some(Header { name, quoted, rest }) = self.header(&tokens) else {
            let fortran = match tokens.first() {
                None => "#include: missing name of file to include".to_owned(),
                Some(first) if first.is(b'<') => "#include: expected '>' at end of included file".to_owned(),
                Some(first) => format!("#include {}: expected name of file to include", self.show(first)),
            };
            self.error(at, self.wording("expected \"FILENAME\" or <FILENAME>", &fortran));
            return Action::None;
        };
        self.expect_end_after("include", Some(at), rest);
        if name.is_empty() && self.dialect == crate::Dialect::Fortran {
            self.error(at, format!("#include {}: empty include file name", self.show(&tokens[0])));
            return Action::None;
        }
        match self.include(sources, at, &name, quoted) {
            Ok(file) => return file.map_or(Action::None, Action::Include),
            Err(_) if self.included_builtin_headers.contains(&name) => {}
            Err(_) if let Some(text) = (self.builtin_header)(&name) => {
                let file = sources.add(format!("<{name}>"), text.into());
                self.included_builtin_headers.push(name);
                self.open_includes.push(self.conditionals.len());
                return Action::Include(file);
            }
            Err(error) if error.kind() != std::io::ErrorKind::NotFound => {
                self.fatal(at, format!("cannot open file '{name}': {error}"))
            }
            Err(_) if self.dialect == Dialect::C => self.fatal(at, format!("'{name}' file not found")),
            Err(_) if self.does_without(at, &name) => return Action::Missing,
            Err(_) => self.error(at, format!("#include: Source file '{name}' was not found")),
        }
        Action::None
    }
}
