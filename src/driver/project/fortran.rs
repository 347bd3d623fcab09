//! One Fortran file of a project.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use fastlit_fortran_checks::Checked;
use fastlit_fortran_sema::{Loc, Message, ModuleSearch, ModuleSource, Name, SymbolId, ast, module_key, parent_key};
use fastlit_fortran_syntax::{Features, MAX_DEPTH, Parsed};
use fastlit_source::{Diagnostic, FileId, Severity, Sources};

use super::graph::{Link, Provider};
use super::{Findings, Input, Project, ProjectFlags, pool};
use crate::flang::locate;

pub type Modules = HashMap<Name, SymbolId>;

/// The keys of the modules that a file defines, and of the others that it names.
#[derive(Default)]
pub struct Outline {
    pub provides: Vec<Name>,
    pub needs: Vec<Name>,
}

pub struct Tree {
    pub sources: Sources,
    main: FileId,
    features: Features,
    parsed: Option<Parsed>,
    diagnostics: Vec<Diagnostic>,
}

impl Tree {
    pub fn parse(input: &Input, mut sources: Sources, main: FileId, flags: &ProjectFlags) -> Tree {
        let mut options = flags.fortran.options_for(&input.path, Path::new(""));
        options.max_depth = MAX_DEPTH;
        options.features.cuda_guide = true;
        // The caller promotes warnings, so that one does not hide what follows it.
        options.features.warnings_are_errors = false;
        let mut diagnostics = Vec::new();
        let parsed = fastlit_fortran_syntax::parse(&mut sources, main, &options, &mut diagnostics).ok();
        Tree { sources, main, features: options.features, parsed, diagnostics }
    }

    pub fn outline(&self) -> Outline {
        let Some(parsed) = &self.parsed else {
            return Outline { provides: apparent_modules(&self.sources[self.main].bytes), needs: Vec::new() };
        };
        let mut known = HashSet::new();
        let provides = parsed.units.iter().filter_map(module_key).filter(|&key| known.insert(key)).collect();
        let mut needs = Vec::new();
        each_need(&parsed.units, &mut |key, _| needs.extend(known.insert(key).then_some(key)));
        Outline { provides, needs }
    }
}

/// The modules that a file which does not parse seems to define, so that their users are not told they are missing.
fn apparent_modules(bytes: &[u8]) -> Vec<Name> {
    let text = String::from_utf8_lossy(bytes);
    let keys = text.lines().filter_map(|line| {
        let statement = line.split(['!', ';']).next()?.to_ascii_lowercase();
        let words: Vec<_> = statement.split([' ', '\t', '(', ':', ')']).filter(|word| !word.is_empty()).collect();
        match words[..] {
            ["module", name] => Some(Name::new(name)),
            ["submodule", ancestor, .., name] => Some(Name::new(&format!("{ancestor}:{name}"))),
            _ => None,
        }
    });
    keys.collect::<HashSet<_>>().into_iter().collect()
}

/// Visits each mention of a module that may be the project's.
fn each_need(units: &[ast::Unit], visit: &mut dyn FnMut(Name, Loc)) {
    for unit in units {
        if let Some((ancestor, parent)) = unit.ancestor.zip(parent_key(unit)) {
            visit(ancestor.name, ancestor.loc);
            visit(parent, unit.parent.unwrap_or(ancestor).loc);
        }
        for stmt in unit.body.iter() {
            stmt.walk(&mut |stmt| match &stmt.kind {
                ast::StmtKind::Use(it) if it.intrinsic != Some(true) => visit(it.module.name, it.module.loc),
                ast::StmtKind::InterfaceBody(body) => each_need(std::slice::from_ref(body), visit),
                _ => {}
            });
        }
        each_need(&unit.subprograms, visit);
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
    pub(super) fn check_fortran(&self, index: usize, tree: Tree, links: &[Link]) -> Findings {
        let Tree { sources, features, parsed, mut diagnostics, .. } = tree;
        let mut is_skipped = false;
        if let Some(parsed) = &parsed {
            let messages = match self.linked_modules(parsed, links) {
                Ok(linked) => self.analyze(index, parsed, &features, linked),
                Err(messages) => {
                    is_skipped = messages.is_empty();
                    messages
                }
            };
            diagnostics.extend(messages.into_iter().map(|message| locate(parsed, message)));
        }
        fastlit_source::sort_like_flang(&mut diagnostics, &sources);
        if self.flags.warnings_are_errors {
            diagnostics.iter_mut().for_each(|diagnostic| diagnostic.severity = Severity::Error);
        }
        Findings { is_skipped, ..Findings::new(&self.inputs[index], sources, diagnostics) }
    }

    /// Fails with no message where the fault is in another file.
    fn linked_modules(&self, parsed: &Parsed, links: &[Link]) -> Result<Modules, Vec<Message>> {
        let (mut linked, mut unclear) = (Modules::new(), HashMap::new());
        for Link { key, provider } in links {
            match provider {
                Provider::File(file) => {
                    linked.extend(self.files[*file].modules.get().and_then(|it| it.get_key_value(key)))
                }
                Provider::Unclear(reason) => drop(unclear.insert(*key, reason)),
                Provider::Cyclic => {}
            }
        }
        if linked.len() == links.len() {
            return Ok(linked);
        }
        let mut messages = Vec::new();
        each_need(&parsed.units, &mut |key, loc| {
            let error = |reason| Message::new(Severity::Error, loc, format!("Module '{key}' {reason}"));
            messages.extend(unclear.remove(&key).map(error));
        });
        Err(messages)
    }

    fn analyze(&self, index: usize, parsed: &Parsed, features: &Features, linked: Modules) -> Vec<Message> {
        let Checked { mut messages, unit, missing_modules } =
            fastlit_fortran_checks::check(parsed, features, self.library, &Search { project: self, linked });
        if !missing_modules.is_empty() {
            // Any other message may follow from the names that are missing.
            let (places, mut said): (HashSet<_>, _) = (missing_modules.into_iter().collect(), HashSet::new());
            messages.retain(|it| it.is_error() && places.contains(&it.loc) && said.insert(it.text.clone()));
            for message in messages.iter_mut().filter(|it| it.text.ends_with(".mod' was not found")) {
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
        messages
    }
}
