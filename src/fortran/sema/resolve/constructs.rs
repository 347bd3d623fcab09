//! Executable statements, and the constructs that have names of their own.

use ast::{Guard, Locality, LoopControl, SelectKind, StmtKind};

use super::*;

impl<'a> Resolver<'_, 'a> {
    /// Resolves the statements of a body that its specification part left.
    pub(super) fn execution_part(&mut self, body: &'a [ast::Stmt]) {
        let outer = std::mem::take(&mut self.part);
        for stmt in body {
            if self.scope_of(stmt).is_none() {
                self.executable(stmt);
            }
        }
        self.part = outer;
    }

    pub(super) fn block(&mut self, body: &'a [ast::Stmt]) {
        body.iter().for_each(|stmt| self.executable(stmt));
    }

    fn executable(&mut self, stmt: &'a ast::Stmt) {
        self.set_statement(stmt.loc);
        self.model.stmt_scopes[stmt.id.index()] = Some(self.scope());
        self.place_statement(stmt);
        if let Some(name) = stmt.construct_name() {
            self.construct_name(name);
        }
        match &stmt.kind {
            StmtKind::Data(sets) => self.data(sets),
            StmtKind::Namelist(groups) => self.namelist(groups),
            StmtKind::Entry(entry) => self.reach_entry(entry),
            StmtKind::CompilerDirective(directive) => self.compiler_directive(directive),
            StmtKind::Directive(construct) => self.directive_construct(construct),
            StmtKind::Call(call) => self.call_statement(call),
            StmtKind::Io(io) => self.io_statement(stmt, io),
            StmtKind::PointerAssignment(assignment) => self.pointer_assignment(assignment),
            StmtKind::Allocate(allocate) => self.allocate(allocate),
            StmtKind::Do(construct) if let LoopControl::Concurrent(header, localities) = &construct.control => self
                .nested(ScopeKind::Forall, |this| {
                    this.concurrent_header(header);
                    localities.iter().for_each(|locality| this.locality(locality));
                    this.block(&construct.body);
                }),
            StmtKind::Forall(construct) => self.nested(ScopeKind::Forall, |this| {
                this.concurrent_header(&construct.header);
                this.block(&construct.body);
            }),
            StmtKind::Block(construct) => self.nested(ScopeKind::Block, |this| this.block_construct(&construct.body)),
            StmtKind::Associate(construct) => self.associate(construct),
            StmtKind::Select(construct) if construct.kind != SelectKind::Case => self.select(construct),
            StmtKind::ChangeTeam(construct) => self.change_team(construct),
            StmtKind::If(construct) | StmtKind::Where(construct) => {
                for branch in &construct.branches {
                    branch.condition.iter().for_each(|condition| self.resolve(condition));
                    if matches!(stmt.kind, StmtKind::Where(_)) {
                        branch.body.iter().for_each(|masked| self.note_case(stmt.loc, masked.loc));
                    }
                    self.block(&branch.body);
                }
            }
            _ => {
                stmt.for_each_expr(&mut |expr| self.resolve(expr));
                stmt.for_each_block(&mut |body| self.block(body));
            }
        }
    }

    fn allocate(&mut self, allocate: &'a ast::Allocate) {
        allocate.ty.as_ref().map(|spec| self.record_type_spec(spec));
        for allocation in &allocate.allocations {
            self.resolve(&allocation.object);
            allocation
                .dimensions
                .iter()
                .chain(&allocation.codimensions)
                .for_each(|spec| spec.for_each_expr(&mut |bound| self.resolve(bound)));
        }
        allocate.specifiers.iter().filter_map(ast::Specifier::expr).for_each(|value| self.resolve(value));
    }

    fn block_construct(&mut self, body: &'a [ast::Stmt]) {
        let outer = std::mem::take(&mut self.deferred);
        self.specification_part(body, None);
        self.run_deferred();
        self.deferred = outer;
        self.execution_part(body);
        self.settle_scope(self.scope());
    }

    fn construct_name(&mut self, name: &ast::Ident) {
        let scope = self.scoping_unit(self.scope());
        let scope = self.directive_scope.filter(|&inner| self.contains(scope, inner)).unwrap_or(scope);
        let unit = self.inclusive_scope();
        let id = self.within(scope, |this| this.declare(name, Class::ConstructName));
        let earlier = self.construct_names.insert((unit, name.name), id);
        let is_apart = |earlier: SymbolId| {
            self[self[earlier].owner].kind == ScopeKind::Construct && !self.contains(self[earlier].owner, scope)
        };
        if earlier.is_some_and(|earlier| !is_apart(earlier)) && !self.is_poisoned(id) {
            portability!(
                self,
                "benign-name-clash",
                name.loc,
                "The construct name '{name}' should be distinct at the subprogram level"
            );
        }
    }

    fn call_statement(&mut self, call: &'a ast::Call) {
        match call.procedure.as_name() {
            Some(name) => {
                let id = self
                    .procedure_name(name, Flags::SUBROUTINE)
                    .map(|id| self.ultimate(id))
                    .filter(|&id| self.is_local(id) && self[id].owner != self.global_scope());
                if let Some(entity) =
                    id.and_then(|id| self[id].procedure_mut()).filter(|entity| entity.interface.is_none())
                {
                    entity.is_kernel |= call.chevrons.is_some();
                }
            }
            None => self.resolve(&call.procedure),
        }
        if let Some(launch) = &call.chevrons {
            launch
                .grid
                .iter()
                .chain([&launch.block])
                .chain(&launch.bytes)
                .chain(&launch.stream)
                .for_each(|value| self.resolve(value));
        }
        self.resolve_arguments(&call.args);
    }

    fn pointer_assignment(&mut self, assignment: &'a ast::Assignment) {
        self.resolve(&assignment.target);
        let is_procedure = assignment
            .target
            .as_name()
            .and_then(|name| self.symbol_of(name))
            .is_some_and(|id| self.is_procedure_pointer(id));
        let may_be_procedure =
            assignment.target.as_name().and_then(|name| self.symbol_of(name)).is_none_or(|id| self.is_procedure(id));
        match assignment.value.as_name() {
            Some(name)
                if is_procedure
                    && self.find(name.name).is_none()
                    && intrinsics::specific(self, name.name).is_none()
                    && self.implicit_type(name.name, self.scope()).is_some() =>
            {
                let id = self.new_symbol(self.inclusive_scope(), name.name, name.loc, Class::Procedure(Box::default()));
                self[id].attrs |= Attrs::EXTERNAL;
                self.bind(name, id);
            }
            Some(name) if may_be_procedure => _ = self.procedure_designator(name),
            _ => self.resolve(&assignment.value),
        }
    }

    fn concurrent_header(&mut self, header: &'a ast::ConcurrentHeader) {
        let ty = header.ty.as_ref().and_then(|spec| self.record_type_spec(spec));
        for name in header.controls.iter().filter_map(|control| control.variable.as_name()) {
            self.declare_index(name, ty.clone());
        }
        for control in &header.controls {
            [&control.lower, &control.upper].into_iter().chain(&control.step).for_each(|bound| self.resolve(bound));
        }
        header.mask.iter().for_each(|mask| self.resolve(mask));
    }

    fn locality(&mut self, locality: &ast::Locality) {
        let (names, flag) = match locality {
            Locality::Local(names) => (names, Flags::LOCAL),
            Locality::LocalInit(names) => (names, Flags::LOCAL_INIT),
            Locality::Reduce(_, names) => (names, Flags::REDUCE),
            Locality::Shared(names) => (names, Flags::SHARED),
            Locality::DefaultNone => return,
        };
        for name in names {
            if flag == Flags::SHARED && self.find(name.name).is_none() {
                warn!(self, "implicit-shared", name.loc, "Variable '{name}' with SHARED locality implicitly declared");
            }
            let Some(outer) = self.data_name(name) else { continue };
            self.make_object(outer);
            if !self.is_variable_name(outer) && (flag == Flags::SHARED || self.is_procedure_pointer(outer)) {
                error!(self, name.loc, "The name '{name}' must be a variable to appear in a locality-spec")
                    .declared(outer);
            } else if self[outer].owner == self.scope() {
                self.already_declared(name, outer);
            } else if flag == Flags::SHARED || self.can_be_local(name, outer, flag) {
                let id = self.introduce(name, Class::Host(outer));
                self[id].flags |= flag;
            }
        }
    }

    fn can_be_local(&self, name: &ast::Ident, id: SymbolId, flag: Flags) -> bool {
        self.passes(|| {
            if let Some(problem) = self.locality_problem(name, id, flag) {
                error!(self, name.loc, "{problem}").declared(id);
            } else if let Some(why) = self.why_not_definable_symbol(id, Defining::empty(), name.loc) {
                error!(self, name.loc, "'{name}' may not appear in a locality-spec because it is not definable")
                    .because(why);
            }
        })
    }

    /// C1128, C1130, C1131
    fn locality_problem(&self, name: &ast::Ident, id: SymbolId, flag: Flags) -> Option<String> {
        let (is_reduce, ty) = (flag == Flags::REDUCE, self.type_of(id));
        let spec = match flag {
            Flags::REDUCE => "REDUCE",
            Flags::LOCAL => "LOCAL",
            _ => "LOCAL_INIT",
        };
        Some(if self.has(id, Attrs::ALLOCATABLE) && !is_reduce {
            format!("ALLOCATABLE variable '{name}' not allowed in a {spec} locality-spec")
        } else if self.has(id, Attrs::OPTIONAL) {
            format!("OPTIONAL argument '{name}' not allowed in a locality-spec")
        } else if self.has(id, Attrs::INTENT_IN) {
            format!("INTENT IN argument '{name}' not allowed in a locality-spec")
        } else if !is_reduce
            && !self.has(id, Attrs::POINTER)
            && ty.and_then(Type::derived).is_some_and(|ty| self.is_finalizable(ty.symbol))
        {
            format!("Finalizable variable '{name}' not allowed in a {spec} locality-spec")
        } else if self.corank_of(id) > 0 && !is_reduce {
            format!("Coarray '{name}' not allowed in a {spec} locality-spec")
        } else if !is_reduce
            && ty.is_some_and(Type::is_polymorphic)
            && self.is_dummy(id)
            && !self.has(id, Attrs::POINTER)
        {
            format!("Nonpointer polymorphic argument '{name}' not allowed in a {spec} locality-spec")
        } else if let Some(path) = self.allocatable_ultimate_component(ty).filter(|_| !is_reduce) {
            format!(
                "Derived type variable '{name}' with ultimate ALLOCATABLE component '{}' not allowed in a {spec} locality-spec",
                path.designator
            )
        } else if is_reduce && self.has(id, Attrs::ASYNCHRONOUS | Attrs::VOLATILE) {
            format!(
                "{} variable '{name}' not allowed in a REDUCE locality-spec",
                self.attrs(id) & (Attrs::ASYNCHRONOUS | Attrs::VOLATILE)
            )
        } else if is_reduce
            && self.namelists.iter().any(|(_, group)| group.objects.iter().any(|object| object.name == name.name))
        {
            format!("NAMELIST variable '{name}' not allowed in a REDUCE locality-spec")
        } else if self.is_assumed_size(id) {
            format!("Assumed size array '{name}' not allowed in a locality-spec")
        } else {
            return None;
        })
    }

    fn selector_of(&mut self, selector: &'a ast::Expr) -> Option<Expr> {
        self.set_place(selector, analyze::Allow::ASSUMED_SIZE | analyze::Allow::NULL);
        self.resolve(selector);
        let mut may_call = false;
        selector.walk(&mut |part| {
            may_call |= matches!(part.kind, ast::ExprKind::Apply { .. })
                && part.first_name().and_then(|name| self.symbol_of(name)).is_some_and(|id| {
                    self.is_procedure(id) || part.last_name().is_some_and(|last| self.symbol_of(last).is_none())
                })
        });
        if may_call {
            self.skim_execution_parts();
        }
        if let Some(id) = selector.as_name().and_then(|name| self.symbol_of(name)) {
            self.make_object(id);
            self.require_type(self.ultimate(id));
        }
        self.typed(selector).cloned()
    }

    /// Declares an associate name, with the attributes that its selector lends it (11.1.3.3).
    fn associate_name(
        &mut self,
        name: &ast::Ident,
        selector: Option<&Expr>,
        ty: Option<Type>,
        rank: Option<RankCase>,
    ) -> SymbolId {
        let id = self.introduce(name, Class::Associate(Box::new(Associate { selector: selector.cloned(), rank })));
        let Some(selector) = selector else {
            if ty.is_none() || !self.allows(Liberty::FollowOnErrors) {
                return self.leave_untyped(id);
            }
            self.poison(id);
            return id;
        };
        self[id].ty = ty.or_else(|| match selector.data_type()? {
            Type::Character(kind, Param::Deferred) if rank.is_none() => Some(Type::Character(*kind, Param::Unknown)),
            ty => Some(ty.clone()),
        });
        if self.is_variable(selector) {
            let inherited = selector.symbols().fold(Attrs::empty(), |all, part| all | self.attrs(part));
            self[id].attrs |= inherited & (Attrs::ASYNCHRONOUS | Attrs::VOLATILE);
            if rank.is_some() {
                self[id].attrs |= inherited & (Attrs::ALLOCATABLE_OR_POINTER | Attrs::TARGET | Attrs::CONTIGUOUS);
            } else if self.is_target(selector) {
                self[id].attrs |= Attrs::TARGET;
            }
        }
        if self[id].ty.is_none() {
            error!(self, name.loc, "Associate name '{name}' must have a type");
            self.leave_untyped(id);
        }
        id
    }

    fn leave_untyped(&mut self, id: SymbolId) -> SymbolId {
        if self.allows(Liberty::FollowOnErrors) {
            self[id].flags |= Flags::UNKNOWN_KIND
        } else {
            self.poison(id)
        }
        id
    }

    fn associate(&mut self, construct: &'a ast::Associate) {
        let selectors: Vec<_> = construct.associations.iter().map(|(_, selector)| self.selector_of(selector)).collect();
        self.nested(ScopeKind::Construct, |this| {
            for ((name, source), selector) in construct.associations.iter().zip(selectors) {
                if this[this.scope()].get(name.name).is_some() {
                    error!(this, name.loc, "The associate name '{name}' is already used in this associate statement");
                    continue;
                } else if selector.as_ref().is_some_and(Expr::is_coindexed) {
                    error!(this, this.statement(), "Selector must not be a coindexed object");
                } else if selector.as_ref().is_some_and(|selector| selector.shape.assumed_rank) {
                    error!(this, source.loc, "Selector must not be assumed-rank");
                }
                this.associate_name(name, selector.as_ref(), None, None);
            }
            this.block(&construct.body);
        });
    }

    /// SELECT TYPE and SELECT RANK, where each case has an associate name of its own.
    fn select(&mut self, construct: &'a ast::Select) {
        let (source, mut selector) = (&construct.selector, self.selector_of(&construct.selector));
        let mut name = construct.associate.as_ref().or(source.as_name());
        if construct.kind == SelectKind::Type {
            if selector.is_none() && construct.associate.is_none() && self.allows(Liberty::FollowOnErrors) {
                error!(self, source.loc, "Selector is not a named variable: 'associate-name =>' is required");
                name = None;
            }
            selector = selector.and_then(|value| self.type_selector(construct, value));
        }
        let outer = source.as_name().and_then(|name| self.symbol_of(name));
        for case in &construct.cases {
            self.set_statement(case.marker.loc);
            self.note_case(source.loc, case.marker.loc);
            let (ty, rank) = match &case.guard {
                Guard::TypeIs(spec) | Guard::ClassIs(spec) => (self.record_type_spec(spec), None),
                Guard::Rank(rank) => {
                    self.resolve(rank);
                    let value = self.expect(rank, Want::SCALAR_INTEGER | Want::CONSTANT);
                    let rank = value.and_then(|it| {
                        it.to_i64().or_else(|| error!(self, rank.loc, "RANK() expression must be constant").fail())
                    });
                    (None, Some(RankCase::Rank(rank.unwrap_or(0).clamp(0, MAX_RANK as i64 + 1) as usize)))
                }
                Guard::RankStar => (None, Some(RankCase::AssumedSize)),
                _ => (None, (construct.kind == SelectKind::Rank).then_some(RankCase::Default)),
            };
            self.nested(ScopeKind::Construct, |this| {
                if let Some(id) = name.map(|name| this.associate_name(name, selector.as_ref(), ty, rank)) {
                    this.note_mention(case.marker.loc, id, true);
                }
                this.block(&case.body);
            });
        }
        // The selector's own name means the entity outside.
        source.as_name().zip(outer).inspect(|(name, outer)| self.bind(name, *outer));
    }

    /// C1162 to C1164
    fn type_selector(&self, construct: &ast::Select, value: Expr) -> Option<Expr> {
        let (source, is_renamed) = (&construct.selector, construct.associate.is_some());
        let is_procedure = self.is_procedure_expr(&value) || value.kind == Kind::Null(None);
        if is_procedure {
            error!(self, source.loc, "Selector may not be a procedure");
        }
        if is_renamed && value.is_coindexed() {
            error!(self, self.statement(), "Selector must not be a coindexed object");
        }
        if !is_renamed && (source.as_name().is_none() || value.constant().is_some() || is_procedure) {
            return error!(self, source.loc, "Selector is not a named variable: 'associate-name =>' is required")
                .fail();
        } else if !is_renamed && !value.whole_object().is_some_and(|id| self.is_variable_name(id)) {
            return error!(self, source.loc, "Selector is not a variable").fail();
        } else if !is_procedure && value.ty.as_ref().is_some_and(|ty| !ty.is_polymorphic()) {
            error!(
                self,
                source.loc,
                "Selector '{}' in SELECT TYPE statement must be polymorphic",
                self.text(source.loc)
            );
        }
        (!is_procedure).then_some(value)
    }

    fn change_team(&mut self, construct: &'a ast::ChangeTeam) {
        self.resolve(&construct.team);
        construct.specifiers.iter().filter_map(ast::Specifier::expr).for_each(|value| self.resolve(value));
        let selectors: Vec<_> = construct.associations.iter().map(|(_, selector)| self.selector_of(selector)).collect();
        self.nested(ScopeKind::Construct, |this| {
            for ((entity, source), selector) in construct.associations.iter().zip(selectors) {
                let coarray = entity.codimensions.as_ref().map(|spec| this.array_spec(spec)).unwrap_or_default();
                let original = selector.as_ref().and_then(Expr::whole_object).filter(|&id| this.corank_of(id) > 0);
                if selector.is_some() && original.is_none() {
                    error!(this, source.loc, "Selector in coarray association must name a coarray");
                }
                if this[this.scope()].get(entity.name.name).is_some() {
                    error!(this, entity.name.loc, "The codimensions of '{}' have already been declared", entity.name);
                    continue;
                }
                let array =
                    original.and_then(|id| this.object(id)).map(|object| object.array.clone()).unwrap_or_default();
                let id = this
                    .introduce(&entity.name, Class::Object(Box::new(Object { array, coarray, ..Object::default() })));
                this[id].flags |= Flags::GENERATED;
                this[id].ty = original.and_then(|id| this.type_of(id)).cloned();
                if this[id].ty.is_none() {
                    this.poison(id);
                }
            }
            this.block(&construct.body);
        });
        construct.end_specifiers.iter().filter_map(ast::Specifier::expr).for_each(|value| self.resolve(value));
    }
}
