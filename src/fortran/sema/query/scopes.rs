//! Where a scope stands, and what is visible from it.

use crate::*;

impl Context<'_> {
    /// Orders files as flang reads them: this one is 0.
    pub fn file_rank(&self, symbol: SymbolId) -> u32 {
        if self.is_local(symbol) { 0 } else { symbol.unit + 1 }
    }

    /// A scope and those around it, out to the global one.
    pub fn ancestors(&self, scope: ScopeId) -> impl Iterator<Item = ScopeId> {
        std::iter::successors(Some(scope), |&scope| self[scope].parent)
    }

    /// Whether `inner` is `outer` or lies in it.
    pub fn contains(&self, outer: ScopeId, inner: ScopeId) -> bool {
        self.ancestors(inner).any(|scope| scope == outer)
    }

    /// The innermost module, main program, subprogram or BLOCK DATA; the global scope if there is none.
    pub fn program_unit(&self, scope: ScopeId) -> ScopeId {
        self.ancestors(scope).find(|&scope| self[scope].is_program_unit()).unwrap_or(scope)
    }

    /// The innermost program unit or BLOCK construct.
    pub fn scoping_unit(&self, scope: ScopeId) -> ScopeId {
        let is_unit = |scope: &Scope| scope.is_program_unit() || scope.kind == ScopeKind::Block;
        self.ancestors(scope).find(|&scope| is_unit(&self[scope])).unwrap_or(scope)
    }

    /// The innermost module or submodule.
    pub fn module_of(&self, scope: ScopeId) -> Option<ScopeId> {
        self.ancestors(scope).find(|&scope| self[scope].kind == ScopeKind::Module)
    }

    pub fn scope_name(&self, scope: ScopeId) -> Name {
        self[scope].symbol.map_or(Name::new(""), |symbol| self[symbol].name)
    }

    pub fn is_submodule(&self, scope: ScopeId) -> bool {
        self[scope].symbol.and_then(|symbol| self[symbol].module()).is_some_and(|module| module.ancestor.is_some())
    }

    /// A module that is not a submodule.
    pub fn is_module(&self, scope: ScopeId) -> bool {
        self[scope].kind == ScopeKind::Module && !self.is_submodule(scope)
    }

    pub fn subprogram_of(&self, scope: ScopeId) -> Option<&Subprogram> {
        self[self[scope].symbol?].subprogram()
    }

    pub fn is_interface_body(&self, scope: ScopeId) -> bool {
        self.subprogram_of(scope).is_some_and(|subprogram| subprogram.is_interface)
    }

    pub fn is_statement_function(&self, scope: ScopeId) -> bool {
        self[scope].symbol.is_some_and(|symbol| self[symbol].is(Flags::STATEMENT_FUNCTION))
    }

    /// The pure subprogram that a scope belongs to.
    pub fn pure_subprogram(&self, scope: ScopeId) -> Option<ScopeId> {
        let unit = self.program_unit(scope);
        if self.is_statement_function(unit) {
            return self.pure_subprogram(self[unit].parent?);
        }
        self.is_pure(self[unit].symbol?).then_some(unit)
    }

    /// The CUDA subprogram, not for the host alone, that a scope lies in.
    pub fn device_subprogram(&self, scope: ScopeId) -> Option<ScopeId> {
        self.ancestors(scope).find(|&scope| {
            self.subprogram_of(scope)
                .and_then(|subprogram| subprogram.cuda)
                .is_some_and(|cuda| cuda != CudaProcedure::Host)
        })
    }

    /// Whether a scope sees its host's entity of this name.
    pub fn can_import(&self, scope: ScopeId, name: Name) -> bool {
        let inner = &self[scope];
        if inner.parent.is_none_or(|parent| self[parent].kind == ScopeKind::Global) {
            return false;
        }
        match inner.import {
            Some(Import::None) => false,
            Some(Import::All) => true,
            Some(Import::Only) => inner.imported.contains(&name),
            Some(Import::Default) | None => {
                let closed =
                    self.is_interface_body(scope) && !inner.symbol.is_some_and(|id| self[id].has(Attrs::MODULE));
                !closed || inner.imported.contains(&name) || inner.imports_all
            }
        }
    }

    /// What a name means in a scope, of the names that the file has mentioned and of the operators.
    pub fn lookup(&self, mut scope: ScopeId, name: Name) -> Option<SymbolId> {
        loop {
            if let Some(symbol) = self[scope].get(name) {
                return Some(symbol);
            }
            scope = self[scope].parent.filter(|_| self.can_import(scope, name))?;
        }
    }

    /// Whether a scope gets a symbol from its host.
    pub fn is_host_associated(&self, symbol: SymbolId, scope: ScopeId) -> bool {
        let (unit, owner) = (self.program_unit(scope), self.program_unit(self[self.past_hosts(symbol)].owner));
        owner != unit && self[owner].kind != ScopeKind::Global && self.contains(owner, unit)
    }

    /// Whether a symbol belongs to another top-level program unit than the scope does.
    pub fn is_use_associated(&self, symbol: SymbolId, scope: ScopeId) -> bool {
        let top = |scope| self.ancestors(scope).take_while(|&scope| self[scope].kind != ScopeKind::Global).last();
        let owner = top(self[self.ultimate(symbol)].owner);
        owner.is_some_and(|owner| self[owner].kind == ScopeKind::Module) && owner != top(scope)
    }

    /// The module that a PRIVATE component or binding is confined to, if the scope lies outside it.
    pub fn inaccessible_from(&self, symbol: SymbolId, scope: ScopeId) -> Option<ScopeId> {
        if self.features.is_module_file {
            return None;
        }
        let module = self.module_of(self[symbol].owner).filter(|_| self[symbol].has(Attrs::PRIVATE))?;
        (!self.contains(module, scope)).then_some(module)
    }
}
