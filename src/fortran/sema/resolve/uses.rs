//! USE statements (14.2.2).

use super::*;
use crate::limit::LONGEST_CHAIN;
use crate::unknown::Unseen;

impl<'a> Resolver<'_, 'a> {
    /// The module or submodule of this key, with an error at `ident` if there is none.
    pub(super) fn find_module(&mut self, ident: &ast::Ident, key: Name, intrinsic: Option<bool>) -> Option<SymbolId> {
        if intrinsic != Some(true) {
            if self.open_modules.contains(&key) {
                if self.open_modules.last() == Some(&key) {
                    error!(self, ident.loc, "Module '{ident}' cannot USE itself");
                } else {
                    let first = self[self.global_scope()].get(key).map_or(ident.loc, |id| self[id].loc);
                    error!(self, first, "Some modules in this compilation unit form one or more cycles of dependence");
                }
                return None;
            }
            if let Some(unit) = self.later_modules.get(&key).copied() {
                if self.open_modules.len() >= LONGEST_CHAIN {
                    return self.give_up(Limit::LaterModules, ident.loc);
                }
                portability!(
                    self,
                    "misc-use-extensions",
                    unit.name.as_ref()?.loc,
                    "A USE statement referencing module '{ident}' appears earlier in this compilation unit"
                )
                .unnamed();
                self.top_level_unit(unit);
            }
            if let Some(id) = self[self.global_scope()].get(key) {
                if self[id].module().is_some() {
                    return Some(id);
                }
                if intrinsic.is_some() || modules::source(&key).is_none() {
                    return error!(self, ident.loc, "'{ident}' is not a module").fail();
                }
            }
        }
        self.load_module(ident, key, intrinsic)
    }

    /// A module of another file, or a bundled one.
    fn load_module(&mut self, ident: &ast::Ident, key: Name, intrinsic: Option<bool>) -> Option<SymbolId> {
        let search = if intrinsic == Some(true) { ModuleSearch::NotFound } else { self.modules.find(key) };
        let is_absent = matches!(search, ModuleSearch::NotFound);
        let reason = match search {
            ModuleSearch::Found(id) => return Some(id),
            ModuleSearch::Unusable(reason) => reason,
            ModuleSearch::Opaque(why) => {
                warn!(self, "missing-module", ident.loc, "Module '{ident}' {why}, so names from it are not checked");
                self.opaque_modules.insert(ident.name);
                return None;
            }
            ModuleSearch::NotFound => match self.bundled_module(key).filter(|_| intrinsic != Some(false)) {
                Some(id) => {
                    self.check_storage_unit(id, ident);
                    return Some(id);
                }
                None => format!("Source file '{}.mod' was not found", key.replace(':', "-")),
            },
        };
        let what = key
            .split_once(':')
            .map_or(format!("module '{key}'"), |(root, name)| format!("submodule '{name}' of module '{root}'"));
        error!(self, ident.loc, "Cannot parse module file for {what}: {reason}");
        self.model.missing_modules.push(MissingModule { loc: ident.loc, is_absent });
        None
    }

    pub(super) fn use_statements(&mut self, header: &'a [ast::Stmt]) {
        let mut used: Vec<(&ast::Use, SymbolId)> = Vec::new();
        let mut by_name = FxHashMap::default();
        for stmt in header {
            let ast::StmtKind::Use(statement) = &stmt.kind else { continue };
            self.set_statement(stmt.loc);
            let name = &statement.module;
            let Some(module) = self.find_module(name, name.name, statement.intrinsic) else {
                if self.opaque_modules.contains(&name.name) {
                    self.use_opaque(statement);
                }
                continue;
            };
            self.bind(name, module);
            self.take_doubts(module, !statement.only);
            self.check_storage_unit(module, name);
            self.inherit_requirements(module);
            if self.is_own_ancestor(module, name) {
                continue;
            }
            let (first, is_mixed) = by_name.entry(name.name).or_insert((module, false));
            *is_mixed |= *first != module;
            if *is_mixed {
                let (this, other) = if self.is_bundled(module) {
                    ("intrinsic", "non-intrinsic")
                } else {
                    ("non-intrinsic", "intrinsic")
                };
                portability!(
                    self,
                    "misc-use-extensions",
                    name.loc,
                    "Should not USE the {this} module '{name}' in the same scope as a USE of the {other} module"
                );
            }
            used.push((statement, module));
            for item in &statement.items {
                self.use_item(module, item);
            }
        }
        self.use_whole_modules(&used);
    }

    /// 14.2.2: a submodule does not reference its ancestor module by use association.
    fn is_own_ancestor(&self, module: SymbolId, name: &ast::Ident) -> bool {
        let descends = |&inner: &ScopeId| self[inner].symbol.and_then(|id| self[id].module()?.ancestor) == Some(module);
        let Some(inner) = self.module_of(self.scope()).filter(descends) else { return false };
        error!(self, name.loc, "Module '{name}' cannot USE itself from its own submodule '{}'", self.scope_name(inner))
            .unless(Liberty::UseOfAncestor);
        true
    }

    fn use_whole_modules(&mut self, used: &[(&ast::Use, SymbolId)]) {
        let scope = self.scope();
        let mut renamed: FxHashMap<SymbolId, FxHashSet<Name>> = FxHashMap::default();
        for &(statement, module) in used {
            let renames = statement.items.iter().filter(|item| item.local.is_some());
            renamed.entry(module).or_default().extend(renames.map(|item| interfaces::kind_and_key(&item.remote).1));
        }
        for &(statement, module) in used.iter().filter(|(statement, _)| !statement.only) {
            let whole = renamed.remove(&module).map(|renamed| WholeUse { module, loc: statement.module.loc, renamed });
            self[scope].uses.extend(whole);
        }
        if !self[scope].uses.is_empty() {
            self.fetch_eager_names();
        }
    }

    /// 16.10.2.23: default INTEGER and REAL each take one numeric storage unit.
    fn check_storage_unit(&self, module: SymbolId, name: &ast::Ident) {
        if self.defaults.integer != self.defaults.real && name.name == "iso_fortran_env" && self.is_bundled(module) {
            warn!(self, "folding-value-checks", name.loc, "NUMERIC_STORAGE_SIZE from ISO_FORTRAN_ENV is not well-defined when default INTEGER and REAL are not consistent due to compiler options").unless(Liberty::NoAdvice);
        }
    }

    fn bundled_module(&self, name: Name) -> Option<SymbolId> {
        let key = match &*name {
            "__fortran_ieee_exceptions" if self.features.is_module_file => {
                return self.bundled_module(Name::new("ieee_exceptions"));
            }
            "iso_fortran_env" if self.allows(Liberty::QuadPrecision) => Name::new("__quad_fortran_env"),
            "iso_fortran_env" if self.defaults.integer.min(self.defaults.real) == 8 => Name::new("__wide_fortran_env"),
            _ => name,
        };
        bundled::variant(key, name)
    }

    pub(super) fn unseen_here(&mut self) -> &mut Unseen {
        let scope = self.scope();
        self[scope].unseen.get_or_insert_default()
    }

    fn use_opaque(&mut self, statement: &ast::Use) {
        self.begin_doubting();
        let unseen = self.unseen_here();
        unseen.any |= !statement.only;
        let locals = statement.items.iter().map(|item| item.local.as_ref().unwrap_or(&item.remote));
        unseen.names.extend(locals.map(|local| interfaces::kind_and_key(local).1));
    }

    fn may_export_unseen(&self, module: ScopeId, name: Name) -> bool {
        self.allows(Liberty::UnseenNames)
            && (!self[module].default_private || self[module].has_gap)
            && self.doubts_name(module, name)
    }

    /// A module's users share its doubts, and get its unseen names if they use it whole.
    pub(super) fn take_doubts(&mut self, module: SymbolId, is_whole: bool) {
        if !self.is_local(module) && self.library.unit(module.unit).has_doubts {
            self.begin_doubting();
        }
        let inside = self[module].scope.filter(|_| is_whole && self.allows(Liberty::UnseenNames));
        let inside = inside.map(|inside| &self[inside]).filter(|inside| !inside.default_private || inside.has_gap);
        if let Some(theirs) = inside.and_then(|inside| inside.unseen.clone()) {
            let ours = self.unseen_here();
            ours.any |= theirs.any;
            ours.names.extend(theirs.names);
            ours.libraries.extend(theirs.libraries);
            ours.libraries.sort();
            ours.libraries.dedup();
        }
    }

    fn use_item(&mut self, module: SymbolId, item: &ast::UseItem) {
        let (remote, local) = (&item.remote, item.local.as_ref().unwrap_or(&item.remote));
        let key = interfaces::kind_and_key(remote).1;
        if item.local.is_some() && self.is_logical_constant(local.ident.name) {
            error!(self, local.ident.loc, "Logical constant '{}' may not be used as a defined operator", local.ident);
        } else if item.local.is_some() && matches!(local.kind, ast::GenericKind::Operator(_) | ast::GenericKind::Not) {
            error!(
                self,
                local.ident.loc,
                "Intrinsic operator '{}' may not be used as a defined operator",
                local.ident.name.trim_start_matches("operator(").trim_end_matches(')')
            );
        }
        // flang has these among its other built-in names.
        let is_ieee = self.features.is_module_file && key.starts_with("__builtin_ieee_");
        let module = is_ieee.then(|| self.bundled_module(Name::new("__ieee_builtins"))).flatten().unwrap_or(module);
        let Some(inside) = self[module].scope else { return };
        let mut exports = self.exports_of(module, key);
        if self.features.is_module_file && exports.is_empty() {
            exports.extend(self[inside].get(key));
        } else if exports.is_empty() && local.ident.name.contains('$') && self[self.scope()].kind == ScopeKind::Module {
            // Module files reach private names under local ones that have a `$`.
            exports.extend(self[inside].get(key));
            exports.first().inspect(|_| {
                _ = warn_always!(self, remote.ident.loc, "'{}' is PRIVATE in '{}'", remote.ident, self[module].name)
            });
        }
        if exports.is_empty() && self.use_reduction(module, key, &local.ident) {
            return;
        }
        if exports.is_empty() && self[inside].get(key).is_none() && self.may_export_unseen(inside, key) {
            self.unseen_here().names.insert(interfaces::kind_and_key(local).1);
        } else if exports.is_empty() {
            let name = self.generic_spelling(&remote.ident);
            if self[inside].get(key).is_some() || !self.used_exports(inside, key).is_empty() {
                error!(self, remote.ident.loc, "'{name}' is PRIVATE in '{}'", self[module].name);
            } else {
                error!(self, remote.ident.loc, "'{name}' not found in module '{}'", self[module].name);
            }
        }
        for symbol in exports {
            let id = self.add_use(self.scope(), interfaces::kind_and_key(local).1, local.ident.loc, symbol, module);
            self.bind(&local.ident, id);
        }
    }
}
