//! One Fortran file of a project.

use fastlit_fortran_syntax::Dialect;
use std::collections::{HashMap, HashSet};
use std::path::Path;

use fastlit_fortran_checks::Checked;
use fastlit_fortran_sema::{Loc, Message, ModuleSearch, ModuleSource, Name, SymbolId, ast, module_key};
use fastlit_fortran_syntax::{Features, Options, Parsed, Scanned};
use fastlit_source::{FileId, Severity, Sources};

use super::graph::{Link, Provider};
use super::{Findings, Input, Project, ProjectFlags, pool};
use crate::flang::{locate, unchecked};

pub type Modules = HashMap<Name, SymbolId>;

/// A file that waits for its modules.
pub struct Pending {
    pub sources: Sources,
    options: Options,
    pub scanned: Scanned,
}

impl Pending {
    pub fn scan(input: &Input, mut sources: Sources, main: FileId, flags: &ProjectFlags, max_depth: usize) -> Pending {
        let mut options = flags.fortran.options_for(&input.path, Path::new(""));
        options.max_depth = max_depth;
        options.features.dialect = Dialect::Portable;
        // Warnings are promoted afterwards, so that one does not hide what follows it.
        options.features.warnings_are_errors = false;
        let scanned = fastlit_fortran_syntax::scan(&mut sources, main, &options);
        Pending { sources, options, scanned }
    }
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
    linked: Modules,
}

impl ModuleSource for Search<'_, '_> {
    fn find(&self, key: Name) -> ModuleSearch {
        let linked = self.linked.get(&key).map(|&module| ModuleSearch::Found(module));
        linked.unwrap_or_else(|| pool::lock(&self.project.module_files).find(key))
    }
}

impl Project<'_> {
    pub(super) fn check_fortran(&self, index: usize, pending: Pending, links: &[Link]) -> Findings {
        let Pending { sources, options, scanned } = pending;
        let (mut diagnostics, mut is_skipped) = (Vec::new(), false);
        if let Ok(parsed) = &scanned.parse(&options, &mut diagnostics) {
            let messages = match self.linked_modules(links) {
                Ok(linked) => self.analyze(index, parsed, &options.features, linked),
                Err(messages) => {
                    is_skipped = messages.is_empty();
                    messages
                }
            };
            diagnostics.extend(messages.into_iter().map(|message| locate(parsed, message)));
        }
        fastlit_source::sort_like_flang(&mut diagnostics, &sources);
        if self.flags.warnings_are_errors {
            diagnostics
                .iter_mut()
                .filter(|it| !it.severity.fails())
                .for_each(|diagnostic| diagnostic.severity = Severity::Error);
        }
        Findings { is_skipped, ..Findings::new(&self.inputs[index], sources, diagnostics) }
    }

    /// Fails with no message where the fault is in another file.
    fn linked_modules(&self, links: &[Link]) -> Result<Modules, Vec<Message>> {
        let (mut linked, mut messages, mut is_usable) = (Modules::new(), Vec::new(), true);
        for Link { key, loc, provider } in links {
            match provider {
                Provider::File(file) if let Some(modules) = self.files[*file].modules.get() => {
                    linked.extend(modules.get_key_value(key))
                }
                Provider::File(_) | Provider::Cyclic => is_usable = false,
                Provider::Unclear(reason) => {
                    messages.push(Message::new(Severity::Error, *loc, format!("Module '{key}' {reason}")))
                }
            }
        }
        if is_usable && messages.is_empty() { Ok(linked) } else { Err(messages) }
    }

    fn analyze(&self, index: usize, parsed: &Parsed, features: &Features, linked: Modules) -> Vec<Message> {
        let Checked { mut messages, unit, missing_modules, limit } =
            fastlit_fortran_checks::check(parsed, features, self.library, &Search { project: self, linked });
        if !missing_modules.is_empty() {
            // Any other message may follow from the names that are missing.
            let (places, mut said): (HashSet<_>, _) =
                (missing_modules.iter().map(|it| it.loc).collect(), HashSet::new());
            messages.retain(|it| it.is_error() && places.contains(&it.loc) && said.insert(it.text.clone()));
            let absent: HashSet<_> = missing_modules.iter().filter(|it| it.is_absent).map(|it| it.loc).collect();
            for message in messages.iter_mut().filter(|it| absent.contains(&it.loc)) {
                let name = parsed.text(message.loc);
                message.text = format!("Module '{name}' was not found in the files being checked or on the -I path");
            }
            return messages;
        }
        let modules: Vec<_> = parsed.units.iter().filter_map(|unit| Some((module_key(unit)?, unit))).collect();
        let spoils = |message: &Message| {
            let before = &modules[..modules.partition_point(|(_, unit)| unit.loc.start <= message.loc.start)];
            message.is_error() && before.last().is_some_and(|(_, unit)| is_in_declarations(unit, message.loc))
        };
        if let Some(unit) = unit.filter(|_| !modules.is_empty() && !messages.iter().any(spoils)) {
            let unit = self.library.publish(unit);
            let symbols = modules.iter().filter_map(|&(key, _)| Some((key, unit.module(key)?)));
            self.files[index].modules.get_or_init(|| symbols.collect());
        }
        messages.extend(limit.map(unchecked));
        messages
    }
}
