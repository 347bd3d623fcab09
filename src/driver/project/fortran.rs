//! One Fortran file of a project.

use std::collections::{HashMap, HashSet};

use fastlit_fortran_checks::Checked;
use fastlit_fortran_sema::{Loc, Message, ModuleSearch, ModuleSource, Name, SymbolId, ast, module_key, modules, typos};
use fastlit_fortran_syntax::{Failure, Features, Options, Parsed, Scanned};
use fastlit_source::{Diagnostic, FileId, Severity, Sources};

use itertools::Itertools;

use super::externals::{self, Externals};
use super::findings::Directives;
use super::graph::{Link, Provider};
use super::{File, Findings, Project, pool};
use crate::flang::{locate, unchecked};
use fastlit_fortran_sema::externals::Role;

pub type Modules = HashMap<Name, SymbolId>;

/// A file that waits for its modules.
pub struct Pending {
    pub sources: Sources,
    main: FileId,
    options: Options,
    pub scanned: Scanned,
}

/// Whether an error at this place may have spoilt what users of the unit see.
fn is_in_declarations(unit: &ast::Unit, loc: Loc) -> bool {
    let holds = |extent: Loc| (extent.start..=extent.end).contains(&loc.start);
    let next = unit.subprograms.partition_point(|inner| inner.loc.start <= loc.start);
    match unit.subprograms[..next].last().filter(|inner| holds(inner.extent())) {
        Some(inner) => module_key(unit).is_some() && is_in_declarations(inner, loc),
        None => holds(unit.extent()) && !unit.body.iter().any(|stmt| stmt.is_executable() && holds(stmt.extent())),
    }
}

/// The project's modules, and then module files.
struct Search<'p, 'a> {
    project: &'p Project<'a>,
    linked: HashMap<Name, ModuleSearch>,
}

impl ModuleSource for Search<'_, '_> {
    fn find(&self, key: Name) -> ModuleSearch {
        let found = self.linked.get(&key).cloned();
        match found.unwrap_or_else(|| pool::lock(&self.project.module_files).find(key)) {
            ModuleSearch::NotFound if modules::source(&key).is_none() && self.project.meant_by(&key).is_none() => {
                ModuleSearch::Opaque("was not found".into())
            }
            found => found,
        }
    }
}

/// The kinds of directive that start a line of `bytes`, and that `features` leaves off.
fn unchecked_directives(bytes: &[u8], features: &Features) -> Vec<Directives> {
    let directive = |dollar: usize| {
        let kind = match &bytes[dollar + 1..].first_chunk::<3>()?.map(|byte| byte.to_ascii_lowercase()) {
            b"omp" if features.openmp.is_none() => Directives::OpenMp,
            b"acc" if !features.openacc => Directives::OpenAcc,
            b"cuf" if !features.cuda => Directives::Cuda,
            _ => return None,
        };
        let (mark, before) = bytes[..dollar].split_last()?;
        let starts_line = before.iter().rev().find(|byte| !b" \t".contains(byte)).is_none_or(|&byte| byte == b'\n');
        (b"!cC*".contains(mark) && starts_line).then_some(kind)
    };
    memchr::memchr_iter(b'$', bytes).filter_map(directive).unique().collect()
}

/// Replaces the errors of a file that cannot be parsed by their cause, where the flags or a missing file are that.
fn explain(diagnostics: &mut Vec<Diagnostic>, sources: &mut Sources, main: FileId, options: &Options) {
    let first = diagnostics.iter().find(|it| it.severity.fails()).and_then(|it| it.span);
    let (mut retry, mut said) = (options.clone(), Vec::new());
    retry.features.cuda = true;
    retry.features.warnings.set("missing-include", true);
    let _ = fastlit_fortran_syntax::parse(sources, main, &retry, &mut said);
    if !said.iter().any(|it| it.severity.fails()) {
        let message = "This is CUDA Fortran, which needs -cuda or the suffix .cuf";
        *diagnostics = vec![Diagnostic::new(Severity::Error, first, message)];
    } else if let Some(missing) = said.iter().find(|it| it.flag == Some("missing-include")) {
        let cause = Diagnostic::new(
            Severity::Unchecked,
            missing.span,
            "the file cannot be parsed without this one, which was not found; add -I",
        );
        let notes = diagnostics.iter().filter(|it| it.severity.fails()).take(1);
        *diagnostics = vec![Diagnostic {
            notes: notes.map(|it| Diagnostic::new(Severity::Note, it.span, &it.message)).collect(),
            ..cause
        }];
    }
}

impl Project<'_> {
    pub(super) fn scan(&self, file: &File, mut sources: Sources, main: FileId) -> Pending {
        let options = file.settings.fortran_options(&file.input.path, &sources[main].bytes);
        let mut options = Options { max_depth: self.max_depth, headers: Some(self.headers.clone()), ..options };
        let mut scanned = fastlit_fortran_syntax::scan(&mut sources, main, &options);
        if scanned.has_failed() && options.predefined.iter().any(|(name, _)| *name == "__GFORTRAN__") {
            // What a file keeps for gfortran may need its preprocessor, which replaces parameters inside quotes.
            options.predefined.retain(|(name, _)| !matches!(*name, "__GFORTRAN__" | "__GNUC__"));
            scanned = Some(fastlit_fortran_syntax::scan(&mut sources, main, &options))
                .filter(|it| !it.has_failed())
                .unwrap_or(scanned);
        }
        Pending { sources, main, options, scanned }
    }

    pub(super) fn check_fortran(&self, file: &File, pending: Pending, links: &[Link]) -> Findings {
        let Pending { mut sources, main, options, scanned } = pending;
        let (mut diagnostics, mut is_skipped, mut externals) = (Vec::new(), false, Vec::new());
        match &scanned.parse(&options, &mut diagnostics) {
            Ok(parsed) => {
                let messages = match self.linked_modules(links) {
                    Ok(linked) => {
                        self.analyze(file, parsed, &options.features, &Search { project: self, linked }, &mut externals)
                    }
                    Err(messages) => {
                        is_skipped = messages.is_empty();
                        messages
                    }
                };
                diagnostics.extend(messages.into_iter().map(|message| locate(parsed, message)));
            }
            Err(Failure::TooDeep) => {}
            Err(_) => explain(&mut diagnostics, &mut sources, main, &options),
        }
        fastlit_source::sort_like_flang(&mut diagnostics, &sources);
        let unchecked_directives = unchecked_directives(&sources[main].bytes, &options.features);
        let mut findings = Findings::new(file, sources, diagnostics, externals);
        (findings.is_skipped, findings.unchecked_directives) = (is_skipped, unchecked_directives);
        findings
    }

    /// Fails with no message where the fault is in another file.
    fn linked_modules(&self, links: &[Link]) -> Result<HashMap<Name, ModuleSearch>, Vec<Message>> {
        let (mut linked, mut messages, mut is_usable) = (HashMap::new(), Vec::new(), true);
        for Link { key, loc, provider } in links {
            match provider {
                Provider::File(file) if let Some(modules) = self.files[*file].modules.get() => {
                    linked.extend(modules.get(key).map(|&module| (*key, ModuleSearch::Found(module))))
                }
                Provider::File(_) | Provider::Cyclic => is_usable = false,
                Provider::Ambiguous(files) => {
                    linked.insert(*key, ModuleSearch::Opaque(format!("is defined in several files ({files})")));
                }
                Provider::Cycle(files) => {
                    let text = format!("Module '{key}' is part of a cycle of dependence: {files}");
                    messages.push(Message::new(Severity::Error, *loc, text))
                }
            }
        }
        if is_usable && messages.is_empty() { Ok(linked) } else { Err(messages) }
    }

    /// The module, of the project or bundled, that a name is a misspelling of.
    fn meant_by(&self, name: &str) -> Option<&str> {
        let mut known = self.module_names.iter().map(Name::as_str).chain(modules::NAMES.iter().copied());
        known.find(|known| typos::is_misspelling(name, known))
    }

    fn analyze(
        &self,
        file: &File,
        parsed: &Parsed,
        features: &Features,
        search: &Search,
        spanned: &mut Externals,
    ) -> Vec<Message> {
        let Checked { mut messages, unit, missing_modules, limit, externals } =
            fastlit_fortran_checks::check(parsed, features, self.library, search);
        if !missing_modules.is_empty() {
            // Any other message may follow from the names that are missing.
            let (places, mut said): (HashSet<_>, _) =
                (missing_modules.iter().map(|it| it.loc).collect(), HashSet::new());
            messages.retain(|it| it.is_error() && places.contains(&it.loc) && said.insert(it.text.clone()));
            let absent: HashSet<_> = missing_modules.iter().filter(|it| it.is_absent).map(|it| it.loc).collect();
            for message in messages.iter_mut().filter(|it| absent.contains(&it.loc)) {
                let name = parsed.text(message.loc);
                let hint = self.meant_by(name).map(|meant| format!("; did you mean '{meant}'?")).unwrap_or_default();
                message.text = format!("Module '{name}' was not found{hint}");
            }
            return messages;
        }
        let compared =
            externals.into_iter().filter(|it| it.role == Role::Definition || features.warns(externals::FLAG));
        spanned.extend(compared.map(|it| (parsed.span(it.loc), it)).map(|(span, it)| (it, span)));
        let modules: Vec<_> = parsed.units.iter().filter_map(|unit| Some((module_key(unit)?, unit))).collect();
        let spoils = |message: &Message| {
            let before = &modules[..modules.partition_point(|(_, unit)| unit.loc.start <= message.loc.start)];
            message.is_error() && before.last().is_some_and(|(_, unit)| is_in_declarations(unit, message.loc))
        };
        if let Some(unit) = unit.filter(|_| !modules.is_empty() && !messages.iter().any(spoils)) {
            let unit = self.library.publish(unit);
            let symbols = modules.iter().filter_map(|&(key, _)| Some((key, unit.module(key)?)));
            file.modules.get_or_init(|| symbols.collect());
        }
        messages.extend(limit.map(unchecked));
        messages
    }
}
