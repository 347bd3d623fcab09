//! A specification part: its statements in order, and what can be settled only at its end.

use ast::StmtKind;

use super::*;

/// The state of the specification part at hand.
#[derive(Default)]
pub(super) struct Part<'a> {
    pub is_open: bool,
    pub statements: &'a [ast::Stmt],
    pub outline: std::cell::OnceCell<outline::Outline<'a>>,
    pub result: Option<SymbolId>,
    /// The type in the FUNCTION statement, until it has been resolved.
    pub result_type: Option<&'a ast::TypeSpec>,
    pub implicit_none: Option<Loc>,
    pub has_parameter_statement: bool,
    pub default_access: Option<Loc>,
    pub save_all: Option<Loc>,
    pub in_data: bool,
    /// Names of the host that it has read, and so may no longer declare.
    pub host_references: FxHashMap<Name, Loc>,
    /// The host's types that it has named, which are as if imported.
    pub host_types: FxHashMap<Name, Loc>,
    /// Names in DATA statements that had no type there.
    pub typed_late: Vec<SymbolId>,
    /// Dummy arguments that were taken for integers under IMPLICIT NONE.
    pub presumed_integers: Vec<SymbolId>,
    pub saved_commons: Vec<&'a ast::Ident>,
    /// Types that components named before their definitions.
    pub forward_components: Vec<SymbolId>,
    pub saved: Vec<(SymbolId, Loc)>,
    pub imports: Vec<&'a ast::Ident>,
    /// What looked like a statement function was an assignment, so the execution part has begun.
    pub has_ended: bool,
}

/// How many statements of a body can belong to its specification part.
pub(super) fn specification_length(body: &[ast::Stmt]) -> usize {
    use StmtKind::*;
    let is_executable = |stmt: &ast::Stmt| match &stmt.kind {
        Assignment(assignment) => statement_functions::shape(assignment).is_none(),
        Directive(construct) => !construct.is_declarative(),
        PointerAssignment(_)
        | Call(_)
        | Allocate(_)
        | Deallocate { .. }
        | Nullify(_)
        | Io(_)
        | ImageControl(_)
        | Continue
        | Cycle(_)
        | Exit(_)
        | Goto(_)
        | ComputedGoto { .. }
        | Assign { .. }
        | AssignedGoto { .. }
        | ArithmeticIf { .. }
        | Return(_)
        | Stop { .. }
        | Pause(_)
        | FailImage
        | If(_)
        | Where(_)
        | Do(_)
        | Forall(_)
        | Select(_)
        | Associate(_)
        | Block(_)
        | Critical(_)
        | ChangeTeam(_)
        | CufKernel(_) => true,
        _ => false,
    };
    body.iter().position(is_executable).unwrap_or(body.len())
}

impl<'a> Resolver<'_, 'a> {
    /// Resolves the specification part of a unit, or of a BLOCK construct, in the scope at hand.
    pub(super) fn specification_part(&mut self, body: &'a [ast::Stmt], unit: Option<&'a ast::Unit>) {
        let statements = &body[..specification_length(body)];
        let result = unit.and_then(|_| self.subprogram_of(self.scope())?.result);
        let result_type = unit.and_then(|unit| unit.types.first());
        let outer = std::mem::replace(
            &mut self.part,
            Part { is_open: true, statements, result, result_type, ..Part::default() },
        );
        let header = statements.iter().take_while(|stmt| {
            matches!(
                stmt.kind,
                StmtKind::Use(_) | StmtKind::Import(..) | StmtKind::CompilerDirective(_) | StmtKind::Directive(_)
            )
        });
        let (header, declarations) = statements.split_at(header.count());
        self.use_statements(header);
        header.iter().for_each(|stmt| self.specification_statement(stmt));
        for stmt in declarations {
            self.set_statement(stmt.loc);
            match &stmt.kind {
                StmtKind::Interface(interface) => interface.spec.iter().for_each(|spec| _ = self.declare_generic(spec)),
                StmtKind::Generic(generic) => _ = self.declare_generic(&generic.spec),
                StmtKind::Common(blocks) => self.announce_common_objects(blocks),
                _ => {}
            }
        }
        declarations.iter().for_each(|stmt| self.specification_statement(stmt));
        if let Some(unit) = unit {
            self.set_statement(unit.loc);
            self.type_result();
            if let Some(id) = self[self.scope()].symbol.filter(|&id| self[id].subprogram().is_some()) {
                self.apply_bind(id, unit.bind.as_ref());
                self.launch_prefixes(id, unit);
            }
        }
        self.finish_part();
        self.part = outer;
        let scope = self.scope();
        self[scope].is_specified = true;
    }

    pub(super) fn specification_statement(&mut self, stmt: &'a ast::Stmt) {
        use StmtKind::*;
        let scope = self.scope();
        self.set_statement(stmt.loc);
        if self[scope].kind == ScopeKind::Block
            && !self.passes(|| self.check_allowed_in_block(stmt))
            && matches!(stmt.kind, Attribute(_) | Implicit(_) | ImplicitNone(_))
        {
            self.model.stmt_scopes[stmt.id.index()] = Some(scope);
            return;
        }
        match &stmt.kind {
            Import(kind, names) => self.import(*kind, names),
            Implicit(specs) => self.implicit_statement(specs),
            ImplicitNone(specs) => self.implicit_none(specs),
            Parameter { old_style, constants } => {
                self.part.has_parameter_statement = true;
                constants.iter().for_each(|(name, value)| self.parameter(name, value, *old_style));
            }
            Declaration(declaration) => self.type_declaration(declaration),
            Procedure(declaration) => self.procedure_declaration(declaration),
            Attribute(statement) => self.attribute_statement(statement),
            Access { public, specs } => self.access_statement(*public, specs),
            Common(blocks) => self.common(blocks),

            Namelist(groups) => self.namelist(groups),
            CrayPointer(pairs) => pairs.iter().for_each(|pair| self.cray_pointer(pair)),
            Generic(generic) => self.generic_statement(generic),
            DerivedType(definition) => self.derived_type(definition),
            Structure(structure) => self.structure(structure),
            Enum { body, .. } => self.enumeration(body),
            Interface(interface) => self.interface_block(interface),
            Data(sets) => self.data(sets),
            Entry(entry) => self.reach_entry(entry),
            CompilerDirective(directive) => self.compiler_directive(directive),
            // An assignment that is no statement function, and a directive, wait for the execution part.
            Assignment(assignment) if !self.statement_function(stmt, assignment) => return,
            Directive(construct) => return self.announce_reduction(&construct.begin),
            _ => {}
        }
        self.model.stmt_scopes[stmt.id.index()] = Some(scope);
    }

    /// C1107
    fn check_allowed_in_block(&self, stmt: &ast::Stmt) {
        let name = match &stmt.kind {
            StmtKind::Common(_) => "COMMON",
            StmtKind::Equivalence(_) => "EQUIVALENCE",
            StmtKind::Namelist(_) => "NAMELIST",
            StmtKind::Implicit(_) | StmtKind::ImplicitNone(_) => "IMPLICIT",
            StmtKind::Attribute(statement) => match statement.attr.attr {
                ast::Attr::Intent(_) => "INTENT",
                ast::Attr::Optional => "OPTIONAL",
                ast::Attr::Value => "VALUE",
                _ => return,
            },
            _ => return,
        };
        error!(self, stmt.loc, "{name} statement is not allowed in a BLOCK construct");
    }

    fn finish_part(&mut self) {
        self.check_imports();
        self.resolve_specifics();
        self.finish_commons();
        for stmt in self.part.statements {
            if let StmtKind::Equivalence(sets) = &stmt.kind {
                self.equivalence(sets);
            }
        }
        self.check_late_types();
        self.check_procedure_result();
        self.settle_symbols();
        self.default_device_attributes();
        self.analyze_statement_functions();
    }

    /// Names that were used before their types were declared, under IMPLICIT NONE.
    fn check_late_types(&mut self) {
        for id in std::mem::take(&mut self.part.typed_late) {
            if self[id].ty.is_some() {
                portability!(
                    self,
                    "forward-ref-implicit-none-data",
                    self[id].loc,
                    "'{}' appeared in a DATA statement before its type was declared under IMPLICIT NONE(TYPE)",
                    self[id].name
                );
            }
        }
        for id in std::mem::take(&mut self.part.presumed_integers) {
            if self[id].is(Flags::IMPLICITLY_TYPED) && !self.is_poisoned(id) {
                let what = if self[id].is(Flags::DUMMY) { "dummy argument " } else { "" };
                error!(self, self[id].loc, "No explicit type declared for {what}'{}'", self[id].name).poison(id);
            }
        }
    }

    /// Decides the class and the type of each name that no later statement can change.
    fn settle_symbols(&mut self) {
        let scope = self.scope();
        let is_complete = self[scope].kind == ScopeKind::Module || self.is_interface_body(scope);
        for index in 0..self[scope].symbols.len() {
            let id = self[scope].symbols[index];
            match &self[id].class {
                Class::Unknown | Class::Entity if is_complete => _ = self.make_object(id),
                Class::Entity if self[id].has(Attrs::SAVE) && self[id].ty.is_some() => _ = self.make_object(id),
                Class::Entity if self[id].is(Flags::RESULT) => _ = self.make_object(id),
                Class::Generic(_) => self.check_generic_homonyms(id),
                Class::DerivedType(details) if details.is_forward && !self.is_poisoned(id) => {
                    let fate = if self.part.forward_components.contains(&id) {
                        "has not been defined"
                    } else {
                        "was forward-referenced but not defined"
                    };
                    error!(self, self[id].loc, "The derived type '{}' {fate}", self[id].name);
                }
                _ => {}
            }
            // An undecided entity may yet turn out to be a subroutine or an intrinsic, which need no type.
            if matches!(self[id].class, Class::Object(_)) || self[id].is(Flags::RESULT) {
                self.require_type(id);
            } else if self[id].is(Flags::DUMMY) {
                self.try_implicit_type(id);
            }
        }
    }

    fn import(&mut self, kind: ast::ImportKind, names: &'a [ast::Ident]) {
        let (scope, loc) = (self.scope(), self.statement());
        let kind = match kind {
            ast::ImportKind::Default => Import::Default,
            ast::ImportKind::Only => Import::Only,
            ast::ImportKind::None => Import::None,
            ast::ImportKind::All => Import::All,
        };
        let is_top = self[scope].parent.is_some_and(|parent| self[parent].kind == ScopeKind::Global);
        let forbidden = match self[scope].kind {
            ScopeKind::Module if self.is_module(scope) => Some("IMPORT is not allowed in a module scoping unit"),
            ScopeKind::Module if kind == Import::None => Some("IMPORT,NONE is not allowed in a submodule scoping unit"),
            ScopeKind::MainProgram => Some("IMPORT is not allowed in a main program scoping unit"),
            ScopeKind::Subprogram if is_top => Some("IMPORT is not allowed in an external subprogram scoping unit"),
            ScopeKind::BlockData => Some("IMPORT is not allowed in a BLOCK DATA subprogram"),
            _ => None,
        };
        if let Some(message) = forbidden {
            error!(self, loc, "{message}");
            return;
        }
        match self[scope].import {
            None => self[scope].import = Some(kind),
            Some(earlier) if kind == Import::None || earlier == Import::None => {
                _ = error!(self, loc, "IMPORT,NONE must be the only IMPORT statement in a scope")
            }
            Some(earlier) if kind == Import::All || earlier == Import::All => {
                _ = error!(self, loc, "IMPORT,ALL must be the only IMPORT statement in a scope")
            }
            Some(_) => {}
        }
        // flang opens all of the host, whichever names are given.
        if kind == Import::Default {
            self[scope].imports_all = true;
        }
        names.iter().for_each(|name| self.import_name(name));
    }

    /// C8101, C8102
    fn import_name(&mut self, name: &'a ast::Ident) {
        let scope = self.scope();
        let Some(outer) = self[scope].parent.and_then(|host| self.find_from(host, name.name)) else {
            error!(self, name.loc, "'{name}' not found in host scope");
            if self.allows(Liberty::UnseenNames) {
                // The host may have it unseen.
                self[scope].imported.insert(name.name);
            }
            return;
        };
        self.bind(name, outer);
        self[scope].imported.insert(name.name);
        match self.find_here(name.name) {
            Some(local) if self.ultimate(local) == self.ultimate(outer) => {
                portability!(self, "benign-name-clash", name.loc, "The same '{name}' is already present in this scope");
            }
            Some(local) => {
                error!(self, name.loc, "A distinct '{name}' is already present in this scope").declared(local);
                if self.ultimate(local) == local {
                    self.part.imports.push(name);
                }
            }
            None if self.part.imports.iter().any(|earlier| earlier.name == name.name) => {}
            None => self.part.imports.push(name),
        }
    }

    /// C8102: nothing local may hide what IMPORT names.
    fn check_imports(&mut self) {
        let scope = self.scope();
        let mut imported: Vec<_> = self.part.imports.iter().map(|name| (name.name, name.loc)).collect();
        let mut host_types: Vec<_> = self
            .part
            .host_types
            .iter()
            .map(|(&name, &loc)| (name, loc))
            .filter(|&(name, _)| self[scope].get(name).is_some() && !self[scope].imported.contains(&name))
            .collect();
        host_types.sort_by_key(|&(_, loc)| loc);
        imported.extend(host_types);
        if let (Some(Import::All), Some(host)) = (self[scope].import, self[scope].parent) {
            let statement = self.part.statements.iter().find(|stmt| matches!(stmt.kind, StmtKind::Import(..)));
            let names = self[scope]
                .symbols
                .iter()
                .map(|&id| self[id].name)
                .filter(|&name| self[host].get(name).is_some() && name != self.scope_name(scope));
            imported.extend(names.zip(statement.map(|stmt| stmt.loc).into_iter().cycle()));
        }
        for (name, loc) in imported {
            if let Some(local) = self[scope]
                .get(name)
                .filter(|&id| !matches!(self[id].class, Class::Host(_)) && self[id].generic().is_none())
            {
                error!(self, loc, "'{name}' from host is not accessible").because(Message::new(
                    Severity::Because,
                    self[local].loc,
                    format!("'{name}' is hidden by this entity"),
                ));
            }
        }
    }

    fn access_statement(&mut self, public: bool, specs: &[ast::GenericSpec]) {
        let (scope, loc) = (self.scope(), self.statement());
        let access = if public { Attrs::PUBLIC } else { Attrs::PRIVATE };
        if !self.is_module(scope) {
            error!(self, loc, "{access} statement may only appear in the specification part of a module");
        } else if specs.is_empty() {
            if let Some(previous) = self.part.default_access.replace(loc) {
                error!(self, loc, "The default accessibility of this module has already been declared")
                    .note(previous, "Previous declaration");
            }
            self[scope].default_private = !public;
        } else {
            for spec in specs {
                let (kind, key) = interfaces::kind_and_key(spec);
                let id = match self.find_here(key) {
                    Some(id) => id,
                    None if kind == GenericKind::Name => self.new_symbol(scope, key, spec.ident.loc, Class::Unknown),
                    None => self.declare_generic(spec),
                };
                self.set_access(id, access, &spec.ident);
            }
        }
    }

    pub(super) fn set_access(&mut self, id: SymbolId, access: Attrs, ident: &ast::Ident) {
        let earlier = self[id].attrs & Attrs::ACCESS;
        if earlier.is_empty() {
            self[id].attrs |= access;
            return;
        }
        let message =
            format!("The accessibility of '{}' has already been specified as {earlier}", self.generic_spelling(ident));
        if earlier == access {
            warn!(self, "redundant-attribute", ident.loc, "{message}");
        } else {
            error!(self, ident.loc, "{message}");
        }
    }
}
