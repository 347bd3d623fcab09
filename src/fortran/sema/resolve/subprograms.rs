//! The FUNCTION, SUBROUTINE, MODULE PROCEDURE and ENTRY statements.

use ast::{StmtKind, UnitKind};

use super::*;

pub(super) fn has_module_prefix(unit: &ast::Unit) -> bool {
    unit.prefixes.iter().any(|prefix| matches!(prefix.attr, ast::Attr::Module))
}

pub(super) fn entries(unit: &ast::Unit) -> impl Iterator<Item = (&ast::Stmt, &ast::Signature)> {
    unit.body
        .iter()
        .filter_map(|stmt| if let StmtKind::Entry(entry) = &stmt.kind { Some((stmt, &**entry)) } else { None })
}

impl<'a> Resolver<'_, 'a> {
    /// Opens the scope of a subprogram, or of an interface body if there is an `interface` block.
    pub(super) fn begin_subprogram(
        &mut self,
        unit: &'a ast::Unit,
        announced: Option<SymbolId>,
        interface: Option<&ast::Interface>,
    ) -> ScopeId {
        let (host, name) = (self.scope(), unit.name.as_ref().expect("a subprogram has a name"));
        let flag = if unit.kind == UnitKind::Function { Flags::FUNCTION } else { Flags::SUBROUTINE };
        let mut attrs = self.gather(&unit.prefixes).attrs;
        let mut details = Subprogram { is_interface: interface.is_some(), ..Subprogram::default() };
        let is_separate = attrs.contains(Attrs::MODULE);
        if is_separate && self[host].kind != ScopeKind::Module {
            error!(
                self,
                name.loc, "'{name}' is a MODULE procedure which must be declared within a MODULE or SUBMODULE"
            );
        }
        let class = Class::Subprogram(Box::default());
        let id = match (announced, interface) {
            (Some(id), _) => id,
            (_, Some(interface)) => {
                if interface.is_abstract {
                    attrs |= Attrs::ABSTRACT;
                } else if !is_separate {
                    attrs |= Attrs::EXTERNAL;
                }
                self.declare_interface_body(name, class)
            }
            _ if self[host].kind == ScopeKind::Global => {
                self.declare_global(name, class, flag, unit.bind.as_ref().is_some_and(|bind| bind.name.is_some()))
            }
            _ => {
                details.module_interface = self.separate_interface(name);
                self.declare_separate(name, details.module_interface, class)
            }
        };
        self.bind(name, id);
        self[id].loc = name.loc;
        self[id].attrs |= attrs;
        self[id].flags |= flag;
        if self[id].is(Flags::DUMMY) {
            self[id].ty = None;
        }
        if unit.bind.is_some() {
            self[id].attrs |= Attrs::BIND_C;
        }
        details.cuda = self.cuda_prefixes(unit);
        self[id].class = Class::Subprogram(Box::new(details));
        self.open_subprogram(unit, id, name, interface)
    }

    /// Opens a subprogram's scope, with its dummy arguments, its result and its entries.
    fn open_subprogram(
        &mut self,
        unit: &'a ast::Unit,
        id: SymbolId,
        name: &ast::Ident,
        interface: Option<&ast::Interface>,
    ) -> ScopeId {
        let (scope, is_separate) =
            (self.open_scope(ScopeKind::Subprogram, self.scope(), id, unit.loc), has_module_prefix(unit));
        self[scope].implicit_none &= interface.is_none();
        if interface.is_some() && !is_separate {
            // An extension: the interface of a final subroutine sees its type without IMPORT.
            let is_final = |work: &initializers::Deferred| matches!(work, initializers::Deferred::Final(_, own) if own.name == name.name);
            self[scope].imports_all = self.deferred.iter().any(|(_, _, work)| is_final(work));
        }
        self.within(scope, |this| {
            this.declare_signature(id, name, &unit.dummies, unit.result.as_ref(), false);
            this.check_type_prefixes(unit);
            if interface.is_none() {
                for (stmt, entry) in entries(unit) {
                    this.set_statement(stmt.loc);
                    this.declare_entry(id, entry);
                }
            }
        });
        scope
    }

    /// C1543, C1545
    fn check_type_prefixes(&self, unit: &ast::Unit) {
        match unit.types.len() {
            1.. if unit.kind == UnitKind::Subroutine => {
                _ = error!(self, unit.loc, "SUBROUTINE prefix cannot specify a type")
            }
            2.. => _ = error!(self, unit.loc, "FUNCTION prefix cannot specify the type more than once"),
            _ => {}
        }
    }

    fn declare_interface_body(&mut self, name: &ast::Ident, class: Class) -> SymbolId {
        // EXTERNAL before an interface body is redundant, not a conflict.
        if let Some(id) = self.find_here(name.name)
            && self[id].is(Flags::DUMMY)
            && self[id].ty.is_none()
            && self[id].procedure().is_some_and(|entity| entity.interface.is_none())
        {
            warn!(self, "redundant-attribute", name.loc, "Dummy argument '{name}' was declared earlier as EXTERNAL")
                .declared(id);
            return id;
        }
        if let Some(id) = self.find_here(name.name).filter(|&id| {
            self[id].has(Attrs::EXTERNAL)
                && self[id].procedure().is_some_and(|entity| entity.interface.is_none())
                && !self[id].has(Attrs::POINTER)
        }) {
            warn!(self, "redundant-attribute", name.loc, "EXTERNAL attribute was already specified on '{name}'")
                .declared(id);
            return id;
        }
        let is_declared = |&id: &SymbolId| {
            self[id].procedure().is_some_and(|it| it.interface.is_some()) && !self[id].has(Attrs::POINTER)
        };
        let replaced = self[self.scope()]
            .get(name.name)
            .filter(is_declared)
            .filter(|_| self.allows(Liberty::InterfaceAfterProcedure));
        replaced.unwrap_or_else(|| self.declare(name, class))
    }

    /// The interface body that declares a separate module procedure.
    fn separate_interface(&mut self, name: &ast::Ident) -> Option<SymbolId> {
        let found = self
            .find(name.name)
            .map(|id| self.ultimate(id))
            .and_then(|id| self[id].generic().map_or(Some(id), |generic| generic.specific));
        let found = found.map(|id| self[id].subprogram().and_then(|defined| defined.module_interface).unwrap_or(id));
        let interface = found
            .filter(|&id| self[id].has(Attrs::MODULE) && self[id].subprogram().is_some_and(|body| body.is_interface));
        if interface.is_none() && self[self.scope()].kind == ScopeKind::Module {
            error!(self, name.loc, "'{name}' was not declared a separate module procedure");
            match self[self.scope()].get(name.name) {
                Some(id) if self[id].object().is_some() => {
                    _ = error!(self, self[id].loc, "Declaration of '{name}' conflicts with its use as module procedure")
                }
                Some(id) if self[id].generic().is_none() => self.already_declared(name, id),
                _ => {}
            }
        }
        interface
    }

    /// The definition of a separate module procedure. References go on meaning its interface.
    fn declare_separate(&mut self, name: &ast::Ident, interface: Option<SymbolId>, class: Class) -> SymbolId {
        let scope = self.scope();
        let id = self.new_hidden(scope, name.name, name.loc, class);
        if let Some(twin) = interface.and_then(|interface| self.separate_definitions.insert((scope, interface), id)) {
            self.already_declared(name, twin);
        }
        id
    }

    /// `MODULE PROCEDURE name` takes its dummy arguments and result from the interface.
    pub(super) fn begin_module_procedure(&mut self, unit: &ast::Unit) -> Option<ScopeId> {
        let name = unit.name.as_ref()?;
        let interface = self.separate_interface(name)?;
        let id = self.declare_separate(name, Some(interface), Class::Unknown);
        self.bind(name, id);
        let scope = self.open_scope(ScopeKind::Subprogram, self.scope(), id, unit.loc);
        let model = self[interface].clone();
        let mut details = model.subprogram()?.clone();
        (details.is_interface, details.module_interface) = (false, Some(interface));
        for local in details.dummies.iter_mut().flatten().chain(&mut details.result) {
            let original = self[*local].clone();
            *local = self.new_symbol(scope, original.name, name.loc, Class::Unknown);
            self[*local] = Symbol {
                owner: scope,
                loc: name.loc,
                flags: (original.flags - Flags::IMPLICITLY_TYPED) | Flags::GENERATED,
                ..original
            };
        }
        (self[id].attrs, self[id].flags, self[id].bind_name) =
            (model.attrs - Attrs::ACCESS, model.flags, model.bind_name);
        self[id].class = Class::Subprogram(Box::new(details));
        Some(scope)
    }

    /// Declares the dummy arguments and the result of a subprogram or an entry, in the subprogram's scope.
    fn declare_signature(
        &mut self,
        id: SymbolId,
        name: &ast::Ident,
        dummies: &[ast::Dummy],
        result: Option<&ast::Ident>,
        is_entry: bool,
    ) {
        let (scope, is_function) = (self.scope(), self[id].is(Flags::FUNCTION));

        let distinct_result = result.filter(|result| result.name != name.name);
        if let Some(result) = result.filter(|_| is_function && !is_entry && distinct_result.is_none()) {
            warn!(
                self,
                "homonymous-result",
                result.loc,
                "The function name should not appear in RESULT; references to '{name}' inside the function will be considered as references to the result only"
            );
        }
        if let Some(result) = result.filter(|_| is_function && is_entry && distinct_result.is_none()) {
            error!(self, result.loc, "The RESULT of an ENTRY may not have the ENTRY's name")
                .unless(Liberty::EntryAsOwnResult);
        }
        if is_entry && !is_function {
            self.refuse_as_dummy(name.name);
        }
        if (!is_function || distinct_result.is_some()) && self[scope].get(name.name).is_none() {
            self.new_symbol(scope, name.name, name.loc, Class::Host(id));
        }
        let list = self.declare_dummies(name, dummies, is_function, is_entry);
        let result = is_function
            .then(|| self.declare_result(distinct_result.unwrap_or(name), is_entry, distinct_result.map(|_| name)));
        let details = self[id].subprogram_mut().expect("made as a subprogram");
        (details.dummies, details.result) = (list, result);
    }

    /// 19.3.1: no dummy argument has the name of an entry or an internal subprogram. Tells whether one has.
    pub(super) fn refuse_as_dummy(&mut self, name: Name) -> bool {
        let scope = self.scope();
        let Some(dummy) = self[scope].get(name).filter(|&id| self[id].is(Flags::DUMMY)) else { return false };
        let place = if self[dummy].is(Flags::ENTRY_DUMMY) { "ENTRY statement" } else { "subprogram" };
        error!(self, self[dummy].loc, "'{name}' may not appear as a dummy argument name in this {place}").poison(dummy);
        true
    }

    /// C1573, C1576: `None` is an alternate return.
    fn declare_dummies(
        &mut self,
        name: &ast::Ident,
        dummies: &[ast::Dummy],
        is_function: bool,
        is_entry: bool,
    ) -> Vec<Option<SymbolId>> {
        let mut list = Vec::with_capacity(dummies.len());
        for dummy in dummies {
            match dummy {
                ast::Dummy::Name(ident) => {
                    let id = self.declare_dummy(ident, is_entry, &list);
                    list.extend(id.map(Some));
                }
                ast::Dummy::Star(_) if is_function => {
                    error!(self, name.loc, "ENTRY in a function may not have an alternate return dummy argument");
                }
                ast::Dummy::Star(_) => list.push(None),
            }
        }
        list
    }

    /// C1576. An entry may share a dummy argument with its subprogram, but no statement names one twice.
    fn declare_dummy(&mut self, ident: &ast::Ident, is_entry: bool, earlier: &[Option<SymbolId>]) -> Option<SymbolId> {
        let place = if is_entry { "ENTRY statement" } else { "subprogram" };
        let dummy = match self[self.scope()].get(ident.name) {
            Some(other) if !self[other].is(Flags::DUMMY) => {
                return error!(self, ident.loc, "'{ident}' may not appear as a dummy argument name in this {place}")
                    .declared(other)
                    .fail();
            }
            Some(other) if !is_entry || earlier.contains(&Some(other)) => {
                return error!(
                    self,
                    ident.loc, "'{ident}' appears more than once as a dummy argument name in this {place}"
                )
                .declared(other)
                .fail();
            }
            Some(other) => other,
            None => {
                let dummy = self.introduce(ident, Class::Entity);
                self[dummy].flags |= Flags::DUMMY;
                if is_entry {
                    self[dummy].flags |= Flags::ENTRY_DUMMY;
                    self.unreached_dummies.insert(dummy);
                }
                dummy
            }
        };
        self.bind(ident, dummy);
        Some(dummy)
    }

    fn declare_result(&mut self, ident: &ast::Ident, is_entry: bool, function: Option<&ast::Ident>) -> SymbolId {
        let scope = self.scope();
        let id = match self[scope].get(ident.name) {
            Some(other) if is_entry && self[other].is(Flags::RESULT) && function.is_some() => {
                let is_named_so = |id: SymbolId| self[id].name == ident.name && self.function_result(id) == Some(other);
                if self[scope].symbol.is_some_and(is_named_so) {
                    error!(self, ident.loc, "ENTRY cannot have RESULT({ident}) that is not a variable");
                } else if self[self[scope].parent.unwrap_or(scope)].get(ident.name).is_some_and(is_named_so) {
                    let function = function.unwrap_or(ident);
                    error!(
                        self,
                        ident.loc,
                        "Explicit RESULT('{ident}') of function '{function}' cannot have the same name as a distinct ENTRY into the same scope"
                    );
                }
                other
            }
            Some(other) if is_entry && self[other].is(Flags::RESULT) => {
                let host = self.result_owners.get(&other).copied().unwrap_or(self.scope_name(scope));
                error!(
                    self,
                    self[other].loc,
                    "Explicit RESULT('{ident}') of function '{host}' cannot have the same name as a distinct ENTRY into the same scope"
                );
                if host != self.scope_name(scope) {
                    error!(self, ident.loc, "'{ident}' is already declared in this scoping unit");
                    self.report_insufficient(other, self[other].loc);
                }
                other
            }
            Some(other) => {
                self.report_result_clash(ident, other, is_entry, function.is_some());
                let id = self.new_hidden(scope, ident.name, ident.loc, Class::Entity);
                self.poison(id);
                id
            }
            None => self.new_symbol(scope, ident.name, ident.loc, Class::Entity),
        };
        self[id].flags |= Flags::RESULT;
        if let Some(function) = function {
            self.result_owners.entry(id).or_insert(function.name);
            self.bind(ident, id);
        }
        id
    }

    /// C1574: the name of a result is already that of something else.
    fn report_result_clash(&self, ident: &ast::Ident, other: SymbolId, is_entry: bool, is_explicit: bool) {
        if is_entry && is_explicit && self[other].is(Flags::ENTRY_DUMMY) {
            error!(self, ident.loc, "'{ident}' may not appear as a dummy argument name in this ENTRY statement");
        } else if is_entry && is_explicit {
            error!(self, ident.loc, "ENTRY cannot have RESULT({ident}) that is not a variable").declared(other);
        } else if !is_explicit && self[other].is(Flags::DUMMY) {
            error!(self, self[other].loc, "'{ident}' may not appear as a dummy argument name in this subprogram");
        } else {
            self.already_declared(ident, other);
        }
    }

    fn declare_entry(&mut self, host: SymbolId, entry: &'a ast::Signature) {
        let (name, outer) = (&entry.name, self[host].owner);
        let flag = self[host].flags & (Flags::FUNCTION | Flags::SUBROUTINE);
        let class = Class::Subprogram(Box::new(Subprogram { entry_of: Some(self.scope()), ..Subprogram::default() }));
        let id = if self[outer].kind == ScopeKind::Global {
            let has_label = entry.bind.as_ref().is_some_and(|bind| bind.name.is_some());
            if !has_label && self[outer].get(name.name).is_some_and(|other| self[other].procedure().is_none()) {
                error!(self, name.loc, "'{name}' is already defined as a global identifier");
                let stand_in = self.new_hidden(outer, name.name, name.loc, class);
                self.poison(stand_in);
                return self.bind(name, stand_in);
            }
            self.declare_global(name, class, flag, has_label)
        } else {
            let id =
                self.symbol_of(name).unwrap_or_else(|| self.new_hidden(outer, name.name, name.loc, Class::Unknown));
            self[id].class = class;
            id
        };
        self.bind(name, id);
        let inherited = self[host].attrs
            & (Attrs::PURE | Attrs::IMPURE | Attrs::ELEMENTAL | Attrs::RECURSIVE | Attrs::NON_RECURSIVE);
        self[id].attrs |= inherited | if entry.bind.is_some() { Attrs::BIND_C } else { Attrs::empty() };
        self[id].flags |= flag;
        if let Some(result) = entry.result.as_ref().filter(|_| flag == Flags::SUBROUTINE) {
            error!(self, result.loc, "RESULT({result}) may appear only in a function");
        }
        self.declare_signature(id, name, &entry.dummies, entry.result.as_ref(), true);
    }

    /// An ENTRY statement, where it stands.
    pub(super) fn reach_entry(&mut self, entry: &'a ast::Signature) {
        let (name, unit) = (&entry.name, self.program_unit(self.scope()));
        let Some(id) = self.symbol_of(name).filter(|&id| self[id].subprogram().is_some()) else {
            match self[unit].symbol.and_then(|id| self[id].subprogram()) {
                None => _ = error!(self, name.loc, "ENTRY '{name}' may appear only in a subroutine or function"),
                Some(host) if host.is_interface => {
                    _ = error!(self, name.loc, "An ENTRY statement may not appear in an interface body")
                }
                Some(host) if host.module_interface.is_some() => {
                    _ = error!(self, name.loc, "ENTRY '{name}' may not appear in a separate module procedure")
                }
                Some(_) => _ = error!(self, self.statement(), "ENTRY may not appear in an executable construct"),
            }
            return;
        };
        if self.subprogram_of(unit).is_some_and(|host| host.module_interface.is_some()) {
            error!(self, name.loc, "ENTRY '{name}' may not appear in a separate module procedure");
        }
        for dummy in self[id].subprogram().map(|entry| entry.dummies.clone()).into_iter().flatten().flatten() {
            self.unreached_dummies.remove(&dummy);
        }
        self.apply_bind(id, entry.bind.as_ref());
    }

    /// Gives a function's result the type in its prefix, which may name what the specification part declares.
    pub(super) fn type_result(&mut self) {
        let (Some(result), Some(spec)) = (self.part.result, self.part.result_type.take()) else {
            return;
        };
        let (scope, function) = (self[result].owner, self[self[result].owner].loc);
        let ty = self.within(scope, |this| {
            this.set_statement(function);
            this.declaration_type(spec, true)
        });
        match ty {
            Some(_) if self[result].ty.is_some() && self.is_poisoned(result) => {}
            Some(_) if self[result].ty.is_some() => {
                error!(self, self[result].loc, "Function cannot have both an explicit type prefix and a RESULT suffix")
                    .unless(Liberty::LaxDeclarations)
                    .poison(result);
            }
            Some(ty) => {
                self[result].ty = Some(ty);
                self.note_unknown_kind(result, spec);
            }
            None => {}
        }
    }

    /// 15.6.2.2: a result that is a procedure is a pointer. flang finds fault with what made it a procedure.
    pub(super) fn check_procedure_result(&mut self) {
        let is_faulty =
            |&id: &SymbolId| self.is_procedure(id) && !self[id].has(Attrs::POINTER) && !self.is_poisoned(id);
        let Some(id) = self.part.result.filter(is_faulty).filter(|_| self.allows(Liberty::FollowOnErrors)) else {
            return;
        };
        let name = self[id].name;
        if self[id].subprogram().is_some() {
            error!(self, self[id].loc, "'{name}' is already declared in this scoping unit").poison(id);
            return;
        }
        for stmt in self.part.statements {
            match &stmt.kind {
                StmtKind::Procedure(it) if it.entities.iter().any(|it| it.name.name == name) => return,
                StmtKind::Attribute(it)
                    if matches!(it.attr.attr, ast::Attr::External)
                        && it.entities.iter().any(|it| it.name.name == name) =>
                {
                    error!(self, stmt.loc, "EXTERNAL attribute not allowed on '{name}'");
                }
                _ => {}
            }
        }
        self.report_insufficient(id, self[self.scope()].loc).poison(id);
    }

    /// Finds the dummy arguments that execution parts not yet resolved use as procedures, for a reference that needs
    /// their subprograms' characteristics now.
    pub(super) fn skim_execution_parts(&mut self) {
        for unit in std::mem::take(&mut self.unskimmed) {
            let Some(scope) = self.unit_scope(unit) else { continue };
            let mut calls = Vec::new();
            for stmt in &unit.body {
                stmt.walk(&mut |stmt| {
                    if let StmtKind::Call(call) = &stmt.kind {
                        calls.extend(call.procedure.as_name().map(|name| (name.name, Flags::SUBROUTINE)));
                    }
                    stmt.for_each_expr(&mut |expr| {
                        expr.walk(&mut |expr| {
                            if let ast::ExprKind::Apply { base, args } = &expr.kind
                                && !references::has_triplet(args)
                            {
                                calls.extend(base.as_name().map(|name| (name.name, Flags::FUNCTION)));
                            }
                        });
                    });
                });
            }
            for (name, flag) in calls {
                let is_undecided =
                    |&id: &SymbolId| self[id].is(Flags::DUMMY) && matches!(self[id].class, Class::Entity);
                // It may be the host's, unless a USE hides that.
                if let Some(id) = self.lookup(scope, name).filter(is_undecided)
                    && self.find_from(scope, name) == Some(id)
                {
                    self.make_procedure(id);
                    if !self[id].is(Flags::FUNCTION) {
                        self.set_procedure_flag(id, flag);
                    }
                }
            }
        }
    }
}
