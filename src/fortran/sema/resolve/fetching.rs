//! The names that a USE statement without ONLY makes accessible.
//!
//! Such a statement only notes its module. Each name is then fetched when something first asks for it, so that using a
//! large module costs nothing for the names that go unmentioned.

use super::*;
use crate::exports::Origin;

/// With more USE statements than this, a scope asks only the one that leads to a name.
const MANY_USES: usize = 32;

impl Resolver<'_, '_> {
    /// Fetches the names that cannot wait to be asked for: those that the scope already has, which may clash, the
    /// generics that expressions use without naming them, and those of this file that merge.
    pub(super) fn fetch_eager_names(&mut self) {
        let scope = self.scope();
        if self[scope].uses.len() > MANY_USES {
            self.map_routes(scope);
        }
        let mut names: Vec<Name> = self[scope].symbols.iter().map(|&id| self[id].name).collect();
        let mut seen = FxHashSet::default();
        names.retain(|&name| seen.insert(name));
        let may_merge = self[scope].uses.len() > 1;
        let merges = |name| {
            let exports = self.used_exports(scope, name);
            exports.iter().any(|&(symbol, _)| self.ultimate(symbol) != self.ultimate(exports[0].0))
        };
        for whole in &self[scope].uses {
            let Some(inside) = self[whole.module].scope else { continue };
            names.extend(self[inside].operators.iter().filter(|&&name| seen.insert(name)));
            if may_merge && self.is_local(whole.module) {
                names.extend(self[inside].generics.iter().filter(|&&name| seen.insert(name) && merges(name)));
            }
        }
        for name in names {
            self.find_through_uses(scope, name);
        }
    }

    fn map_routes(&mut self, scope: ScopeId) {
        let mut routes = FxHashMap::default();
        for (index, whole) in self[scope].uses.iter().enumerate() {
            self.index_exports(whole.module);
            let mut pending = vec![whole.module];
            while let Some(module) = pending.pop() {
                if let Some(inside) = self[module].scope.filter(|_| !routes.contains_key(&module)) {
                    routes.insert(module, index);
                    pending.extend(self[inside].passed_on().iter().map(|whole| whole.module));
                }
            }
        }
        self.routes.insert(scope, routes);
    }

    /// Ends a top-level program unit.
    pub(super) fn finish_uses(&mut self, unit: &ast::Unit) {
        self.generic_members = FxHashMap::default();
        let passes_on = |&scope: &ScopeId| self.is_module(scope) && !self[scope].passed_on().is_empty();
        if let Some(module) = self.unit_scope(unit).filter(passes_on).and_then(|scope| self[scope].symbol) {
            self.index_exports(module);
        }
    }

    /// Fetches a name from the modules that a scope uses whole.
    pub(super) fn find_through_uses(&mut self, scope: ScopeId, name: Name) -> Option<SymbolId> {
        let is_listed = |&id: &SymbolId| self[id].is_plain_use() && self.homonyms(id).is_none();
        if let Some(id) = self[scope].get(name).filter(is_listed).filter(|_| self.allows(Liberty::RenameHides)) {
            return Some(id);
        }
        let mut found = None;
        for (symbol, index) in self.used_exports(scope, name) {
            let WholeUse { module, loc, .. } = self[scope].uses[index];
            let (holder, loc) =
                if self.is_local_scope(scope) { (scope, loc) } else { (self.shadow_of(scope), self.statement()) };
            found = Some(self.add_use(holder, name, loc, symbol, module));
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

    /// What the modules that a scope uses whole have by a name, each with the position of the USE that gives it.
    pub(super) fn used_exports(&self, scope: ScopeId, name: Name) -> Vec<(SymbolId, usize)> {
        let uses = &self[scope].uses;
        let mut asked = 0..uses.len();
        if let Some(routes) = self.routes.get(&scope) {
            match self.origin_among(|module| routes.contains_key(&module), name) {
                Origin::Nowhere => asked = 0..0,
                Origin::Module(origin) => {
                    let first = routes[&origin];
                    asked = first..if uses[first].renamed.contains(&name) { uses.len() } else { first + 1 };
                }
                Origin::Unclear => {}
            }
        }
        let (mut exports, mut searched) = (Vec::new(), FxHashSet::default());
        for index in asked.filter(|&index| !uses[index].renamed.contains(&name)) {
            self.each_export(uses[index].module, name, &mut searched, |symbol| exports.push((symbol, index)));
        }
        exports
    }

    /// What a module has by a public name.
    pub(super) fn exports_of(&self, module: SymbolId, name: Name) -> Vec<SymbolId> {
        let mut exports = Vec::new();
        self.each_export(module, name, &mut FxHashSet::default(), |symbol| exports.push(symbol));
        exports
    }

    fn each_export(
        &self,
        module: SymbolId,
        name: Name,
        searched: &mut FxHashSet<SymbolId>,
        mut found: impl FnMut(SymbolId),
    ) {
        let (mut next, mut pending) = (Some(module), Vec::new());
        while let Some(at) = next.take().or_else(|| pending.pop()) {
            let Some(scope) = self[at].scope.map(|inside| &self[inside]) else { continue };
            match scope.get(name) {
                Some(id) if scope.exports(&self[id]) => found(id),
                None if !scope.passed_on().is_empty() => {
                    match if at == module { self.origin_behind(at, name) } else { Origin::Unclear } {
                        Origin::Module(origin) => next = Some(origin),
                        Origin::Unclear if searched.insert(at) => {
                            let open = scope.passed_on().iter().filter(|whole| !whole.renamed.contains(&name));
                            pending.extend(open.rev().map(|whole| whole.module));
                        }
                        _ => {}
                    }
                }
                _ => {}
            }
        }
    }
}
