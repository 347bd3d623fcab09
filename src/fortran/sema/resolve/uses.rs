//! USE statements (14.2.2).
//!
//! A USE without ONLY only notes its module. Each name is then fetched when something first asks for it, so that using
//! a large module costs nothing for the names that go unmentioned.

use super::*;

/// A public name of a module: its symbol there, and that module.
type Export = (SymbolId, SymbolId);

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
        let search = if intrinsic == Some(true) { ModuleSearch::NotFound } else { self.modules.find(key) };
        let reason = match search {
            ModuleSearch::Found(id) => return Some(id),
            ModuleSearch::Unusable(reason) => reason,
            ModuleSearch::NotFound => match bundled::module(key).filter(|_| intrinsic != Some(false)) {
                Some(id) => return Some(id),
                None => format!("Source file '{}.mod' was not found", key.replace(':', "-")),
            },
        };
        let what = key
            .split_once(':')
            .map_or(format!("module '{key}'"), |(root, name)| format!("submodule '{name}' of module '{root}'"));
        error!(self, ident.loc, "Cannot parse module file for {what}: {reason}");
        self.missing_modules.push(ident.loc);
        None
    }

    pub(super) fn use_statements(&mut self, header: &'a [ast::Stmt]) {
        let scope = self.scope();
        let mut used: Vec<(&ast::Use, SymbolId)> = Vec::new();
        for stmt in header {
            let ast::StmtKind::Use(statement) = &stmt.kind else { continue };
            self.set_statement(stmt.loc);
            let name = &statement.module;
            let Some(module) = self.find_module(name, name.name, statement.intrinsic) else { continue };
            self.bind(name, module);
            if let Some(inner) = self
                .module_of(scope)
                .filter(|&inner| self[inner].symbol.and_then(|id| self[id].module()?.ancestor) == Some(module))
            {
                error!(
                    self,
                    name.loc,
                    "Module '{name}' cannot USE itself from its own submodule '{}'",
                    self.scope_name(inner)
                );
                continue;
            }
            if used.iter().any(|&(other, id)| other.module.name == name.name && id != module) {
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
        for &(statement, module) in used.iter().filter(|(statement, _)| !statement.only) {
            if self[scope].uses.iter().any(|earlier| earlier.module == module) {
                continue;
            }
            let items = || used.iter().filter(|(_, id)| *id == module).flat_map(|(statement, _)| &statement.items);
            let renamed = items()
                .filter(|item| item.local.is_some())
                .map(|item| interfaces::kind_and_key(&item.remote).1)
                .collect();
            self[scope].uses.push(WholeUse { module, loc: statement.module.loc, renamed });
        }
        if !self[scope].uses.is_empty() {
            self.fetch_eager_names();
        }
    }

    fn use_item(&mut self, module: SymbolId, item: &ast::UseItem) {
        let (remote, local) = (&item.remote, item.local.as_ref().unwrap_or(&item.remote));
        let (key, name) = (interfaces::kind_and_key(remote).1, self.generic_spelling(&remote.ident));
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
        let Some(inside) = self[module].scope else { return };
        let mut exports = Vec::new();
        self.collect_exports(module, key, &mut exports, &mut FxHashSet::default());
        if exports.is_empty() {
            let mut hidden = Vec::new();
            self.collect_used(inside, key, &mut hidden, &mut FxHashSet::default());
            if self[inside].get(key).is_some() || !hidden.is_empty() {
                error!(self, remote.ident.loc, "'{name}' is PRIVATE in '{}'", self[module].name);
            } else {
                error!(self, remote.ident.loc, "'{name}' not found in module '{}'", self[module].name);
            }
        }
        for (symbol, _) in exports {
            let id = self.add_use(self.scope(), interfaces::kind_and_key(local).1, local.ident.loc, (symbol, module));
            self.bind(&local.ident, id);
        }
    }

    /// Fetches the names that cannot wait to be asked for: those that the scope already has, which may clash, and the
    /// generics, which expressions use without naming them and which may merge.
    fn fetch_eager_names(&mut self) {
        let scope = self.scope();
        let mut names: Vec<Name> = self[scope].symbols.iter().map(|&id| self[id].name).collect();
        let may_merge = self[scope].uses.len() > 1;
        for whole in &self[scope].uses {
            let generics = self[whole.module].scope.map_or(&[][..], |inside| &self[inside].generics);
            let is_eager = |name: &&Name| name.ends_with([')', '.']) || (may_merge && self.is_local(whole.module));
            names.extend(generics.iter().filter(is_eager));
        }
        let mut seen = FxHashSet::default();
        for name in names.into_iter().filter(|&name| seen.insert(name)) {
            self.find_through_uses(scope, name);
        }
    }

    /// Fetches a name from the modules that a scope uses whole.
    pub(super) fn find_through_uses(&mut self, scope: ScopeId, name: Name) -> Option<SymbolId> {
        let (mut found, mut searched, mut exports) = (None, FxHashSet::default(), Vec::new());
        for index in 0..self[scope].uses.len() {
            let whole = &self[scope].uses[index];
            let (module, loc) = (whole.module, whole.loc);
            if !whole.renamed.contains(&name) {
                self.collect_exports(module, name, &mut exports, &mut searched);
            }
            for (symbol, _) in exports.drain(..) {
                let (holder, loc) =
                    if self.is_local_scope(scope) { (scope, loc) } else { (self.shadow_of(scope), self.statement()) };
                found = Some(self.add_use(holder, name, loc, (symbol, module)));
            }
        }
        found
    }

    fn shadow_of(&mut self, scope: ScopeId) -> ScopeId {
        let shadow = self
            .shadows
            .get(&scope)
            .copied()
            .unwrap_or_else(|| self.new_scope(ScopeKind::Construct, scope, Loc::default()));
        self.shadows.insert(scope, shadow);
        shadow
    }

    pub(super) fn collect_exports(
        &self,
        module: SymbolId,
        name: Name,
        exports: &mut Vec<Export>,
        searched: &mut FxHashSet<SymbolId>,
    ) {
        let Some(inside) = self[module].scope else { return };
        let scope = &self[inside];
        match scope.get(name) {
            // An intrinsic that the module merely calls is none of its entities.
            Some(id) if self[id].is(Flags::GENERATED) => {}
            Some(id) if self[id].has(Attrs::PUBLIC) || !(scope.default_private || self[id].has(Attrs::PRIVATE)) => {
                exports.push((id, module))
            }
            None if !scope.default_private
                && !scope.uses.is_empty()
                && self.library.may_export(module, name)
                && searched.insert(module) =>
            {
                self.collect_used(inside, name, exports, searched)
            }
            _ => {}
        }
    }

    fn collect_used(&self, scope: ScopeId, name: Name, exports: &mut Vec<Export>, searched: &mut FxHashSet<SymbolId>) {
        for whole in self[scope].uses.iter().filter(|whole| !whole.renamed.contains(&name)) {
            self.collect_exports(whole.module, name, exports, searched);
        }
    }

    /// Makes a module's symbol accessible by a name, beside whatever that name already means.
    pub(super) fn add_use(&mut self, scope: ScopeId, name: Name, loc: Loc, (symbol, module): Export) -> SymbolId {
        let (class, theirs) = (Class::Use { symbol, module }, self.ultimate(symbol));
        let Some(local) = self[scope].get(name) else {
            if self[theirs].generic().is_some() {
                self[scope].generics.push(name);
            }
            return self.new_symbol(scope, name, loc, class);
        };
        let ours = self.ultimate(local);
        if ours == theirs || self.merge_generics(scope, local, symbol, loc) {
            return self[scope].names[&name];
        }
        match self[local].class {
            Class::Ambiguous(_) => {
                if let Class::Ambiguous(uses) = &mut self[local].class {
                    uses.push((symbol, module, loc));
                }
            }
            Class::Use { .. } if self.are_interchangeable(ours, theirs) => {}
            Class::Use { symbol: first, module: from } => {
                self[local].class = Class::Ambiguous(vec![(first, from, self[local].loc), (symbol, module, loc)])
            }
            Class::Host(own) if Some(own) == self[scope].symbol => {
                portability!(
                    self,
                    "use-association-into-same-name-subprogram",
                    loc,
                    "'{name}' is use-associated into a subprogram of the same name"
                );
                self[local].class = Class::Ambiguous(vec![(symbol, module, loc)]);
            }
            _ => {
                _ = error!(self, loc, "Cannot use-associate '{name}'; it is already declared in this scope")
                    .declared(local)
            }
        }
        local
    }

    /// Two modules' declarations of one intrinsic, one external procedure, or one SEQUENCE type.
    fn are_interchangeable(&self, one: SymbolId, other: SymbolId) -> bool {
        let (a, b) = (&self[one], &self[other]);
        if one == other || a.derived_type().and(b.derived_type()).is_some() {
            return self.same_definition(one, other);
        }
        a.name == b.name
            && ((a.has(Attrs::INTRINSIC) && b.has(Attrs::INTRINSIC))
                || (self.is_external(one) && self.is_external(other) && a.bind_name == b.bind_name && {
                    let characteristics = self.characterize(one).zip(self.characterize(other));
                    characteristics.is_some_and(|(a, b)| {
                        a.implicit_interface == b.implicit_interface && self.why_incompatible(&a, &b).is_none()
                    })
                }))
    }

    /// A name's meaning as the parts of a generic, if it can share the name with one.
    pub(super) fn as_generic(&self, id: SymbolId, kind: GenericKind) -> Option<Generic> {
        let ultimate = self.ultimate(id);
        let empty = Generic { kind, specifics: Vec::new(), specific: None, derived_type: None, uses: Vec::new() };
        match &self[ultimate].class {
            Class::Generic(generic) if ultimate == id && self.is_local(id) && self[id].owner == self.scope() => {
                Some((**generic).clone())
            }
            Class::Generic(generic) => Some(Generic { uses: vec![ultimate], ..(**generic).clone() }),
            Class::DerivedType(_) => Some(Generic { derived_type: Some(ultimate), ..empty }),
            Class::Subprogram(_) | Class::Forward { .. } | Class::Procedure(_) => {
                Some(Generic { specific: Some(ultimate), ..empty })
            }
            _ => None,
        }
    }

    /// Gives a scope one generic for what a local name and a module's symbol each mean, if either is a generic.
    fn merge_generics(&mut self, scope: ScopeId, local: SymbolId, symbol: SymbolId, loc: Loc) -> bool {
        let Some(kind) =
            self.declaration(local).generic().or(self.declaration(symbol).generic()).map(|generic| generic.kind)
        else {
            return false;
        };
        let Some((mut merged, other)) = self.as_generic(local, kind).zip(self.as_generic(symbol, kind)) else {
            return false;
        };
        let clash = |ours: Option<SymbolId>, theirs: Option<SymbolId>| {
            ours.zip(theirs).is_some_and(|(a, b)| !self.are_interchangeable(a, b))
        };
        if clash(merged.derived_type, other.derived_type) {
            return false;
        }
        // Two procedures behind one generic name are hidden by it; only a reference to them as such is ambiguous.
        merged.specific = if clash(merged.specific, other.specific) {
            if self.declaration(local).generic().and(self.declaration(symbol).generic()).is_none()
                && matches!(self[local].class, Class::Use { .. })
            {
                return false;
            }
            merged.specific.filter(|&ours| self[ours].owner == scope)
        } else {
            merged.specific.or(other.specific)
        };
        merged.derived_type = merged.derived_type.or(other.derived_type);
        let known: FxHashSet<_> = merged.specifics.iter().map(|&(id, _)| self.ultimate(id)).collect();
        merged.specifics.extend(other.specifics.into_iter().filter(|&(id, _)| !known.contains(&self.ultimate(id))));
        merged.uses.extend(other.uses);
        self.replace_with_generic(scope, local, merged, loc);
        true
    }

    /// Makes a name mean a generic, in place of `local`.
    pub(super) fn replace_with_generic(
        &mut self,
        scope: ScopeId,
        local: SymbolId,
        generic: Generic,
        loc: Loc,
    ) -> SymbolId {
        let (name, access, class) =
            (self[local].name, self[local].attrs & Attrs::ACCESS, Class::Generic(Box::new(generic)));
        if self.declaration(local).generic().is_none() {
            self[scope].generics.push(name);
        }
        if self[local].generic().is_some() {
            self[local].class = class;
            return local;
        }
        let id = self.new_symbol(scope, name, loc, class);
        self[id].attrs |= access;
        id
    }
}
