//! Analyses every expression of every statement, asking of each what the grammar asks (scalar-int-expr and the like).

use crate::Liberty;
use ast::{Keyword, LoopControl, StmtKind};

use super::*;

pub(crate) fn analyze_units(cx: &Context, units: &[ast::Unit]) {
    for unit in units.iter().filter(|unit| cx.unit_scope(unit).is_some()) {
        cx.analyze_block(&unit.body);
        analyze_units(cx, &unit.subprograms);
    }
}

impl Context<'_> {
    fn analyze_block(&self, body: &[ast::Stmt]) {
        body.iter().for_each(|stmt| self.analyze_statement(stmt));
    }

    fn want<'e>(&self, exprs: impl IntoIterator<Item = &'e ast::Expr>, want: Want) {
        exprs.into_iter().for_each(|expr| _ = self.expect(expr, want));
    }

    fn analyze_statement(&self, stmt: &ast::Stmt) {
        use StmtKind::*;
        self.enter(stmt);
        match &stmt.kind {
            Assignment(_) if self.statement_function(stmt).is_some() || self.is_misparsed(stmt) => {}
            Assignment(source) => self
                .analyze_assignment(source)
                .into_iter()
                .for_each(|found| self.record(stmt, Action::Assignment(found))),
            PointerAssignment(source) => self
                .analyze_pointer_assignment(source)
                .into_iter()
                .for_each(|found| self.record(stmt, Action::Assignment(found))),
            Call(call) if call.chevrons.as_ref().is_some_and(|it| !self.passes(|| self.check_chevrons(it))) => {}
            Call(call) => {
                self.call_statement(call).into_iter().for_each(|found| self.record(stmt, Action::Call(found)))
            }
            Allocate(allocate) => {
                for allocation in &allocate.allocations {
                    self.allocate_object(&allocation.object);
                    allocation.dimensions.iter().chain(&allocation.codimensions).for_each(|spec| {
                        spec.for_each_expr(&mut |bound| self.want([bound], Want::SCALAR_INTEGER | Want::BOUND))
                    });
                }
                self.specifiers(&allocate.specifiers, None);
            }
            Deallocate { objects, specifiers } => {
                objects.iter().for_each(|object| self.allocate_object(object));
                self.specifiers(specifiers, None);
            }
            Nullify(objects) => objects.iter().for_each(|object| _ = self.typed_object(object)),
            Io(io) => {
                self.specifiers(&io.specifiers, Some(io.kind));
                self.io_items(&io.items, io.kind == ast::IoKind::Read);
            }
            ImageControl(control) => {
                use ast::ImageControlKind::*;
                for (position, operand) in control.operands.iter().enumerate() {
                    let want = match control.kind {
                        SyncImages => Want::INTEGER,
                        FormTeam if position == 0 => Want::SCALAR_INTEGER,
                        SyncTeam => Want::SCALAR,
                        _ => Want::SCALAR | Want::VARIABLE,
                    };
                    self.want([operand], want);
                }
                self.specifiers(&control.specifiers, None);
            }
            ComputedGoto { selector: value, .. } | Return(Some(value)) => self.want([&**value], Want::SCALAR_INTEGER),
            Assign { variable: value, .. } | AssignedGoto { variable: value, .. } => {
                let is_fit = |it: &&Expr| {
                    it.rank() == 0 && it.ty == Some(Type::Integer(self.defaults.integer)) && self.is_variable(it)
                };
                if self.typed_object(value).is_some_and(|it| !is_fit(&it)) {
                    error!(self, value.loc, "'{}' must be a default integer scalar variable", self.text(value.loc));
                }
            }
            ArithmeticIf { value, .. } => _ = self.typed(value),
            Stop { code, specifiers, .. } => {
                self.want(code.as_deref(), Want::SCALAR);
                self.specifiers(specifiers, None);
            }
            Pause(code) => self.want(code.as_deref(), Want::SCALAR),
            If(construct) => return self.if_construct(stmt, construct),
            Where(construct) => {
                self.want(construct.branches.iter().flat_map(|branch| &branch.condition), Want::LOGICAL)
            }
            Do(construct) => match &construct.control {
                LoopControl::Forever => {}
                LoopControl::Counted(bounds) => self.loop_bounds(bounds, Want::SCALAR),
                LoopControl::While(condition) => self.want([condition], Want::SCALAR_LOGICAL),
                LoopControl::Concurrent(header, _) => self.concurrent_header(header),
            },
            Forall(construct) => self.concurrent_header(&construct.header),
            Select(construct) if construct.kind == ast::SelectKind::Case => {
                self.want([&construct.selector], Want::SCALAR);
                construct.cases.iter().for_each(|case| {
                    case.guard.for_each_expr(&mut |value| self.want([value], Want::SCALAR | Want::CONSTANT))
                });
            }
            Critical(construct) => self.specifiers(&construct.specifiers, None),
            ChangeTeam(construct) => {
                self.want([&construct.team], Want::SCALAR);
                self.specifiers(&construct.specifiers, None);
                self.specifiers(&construct.end_specifiers, None);
            }
            CufKernel(kernel) => return self.analyze_kernel_loop(kernel),
            Directive(construct) if construct.begin.id.is_device_region() => {
                return self.analyze_on_device(&construct.body);
            }
            Directive(construct)
                if matches!(
                    construct.begin.id,
                    ast::DirectiveId::Acc(ast::Acc::HostData | ast::Acc::Data)
                        | ast::DirectiveId::Omp(ast::Omp::TargetData)
                ) =>
            {
                self.note_mapped_data(construct)
            }
            // The variables of a reduction are taken as scalars, so the dialect of other compilers leaves them alone.
            Directive(construct) if !self.allows(Liberty::OmpArrayCombiner) => {
                let terms = construct.begin.clauses.iter().flat_map(|clause| &clause.args).chain(&construct.begin.args);
                for term in terms {
                    if let ast::TermKind::Statement(inner) = &term.kind
                        && self.scope_of(inner).is_some()
                    {
                        self.analyze_statement(inner);
                    }
                }
            }
            Data(sets) => sets
                .iter()
                .flat_map(|set| &set.values)
                .for_each(|value| self.want(&value.repeat, Want::SCALAR_INTEGER | Want::CONSTANT)),
            _ => {}
        }
        stmt.for_each_block(&mut |body| self.analyze_block(body));
    }

    fn analyze_kernel_loop(&self, kernel: &ast::CufKernel) {
        self.want(&kernel.depth, Want::SCALAR_INTEGER | Want::CONSTANT);
        let is_dim3 = |extent: &&ast::Expr| {
            self.allows(Liberty::Dim3InKernelLoop)
                && self.typed(extent).is_some_and(|value| self.is_builtin_type(value.ty.as_ref(), "dim3"))
        };
        let extents = kernel.grid.iter().chain(&kernel.block).flatten().filter(|extent| !is_dim3(extent));
        self.want(extents.chain(&kernel.stream), Want::SCALAR_INTEGER);
        self.want(kernel.reductions.iter().flat_map(|reduction| &reduction.variables), Want::SCALAR | Want::VARIABLE);
        self.analyze_on_device(kernel.body.as_slice());
    }

    /// One of assumed type is still an object, for the rules of the statement.
    fn allocate_object(&self, object: &ast::Expr) {
        let value = self.typed_allowing(object, Allow::UNFOLDED | Allow::ASSUMED_TYPE);
        if value.is_some_and(|it| it.ty == Some(Type::Assumed)) {
            error!(self, object.loc, "TYPE(*) dummy argument may only be used as an actual argument");
        }
    }

    fn note_mapped_data(&self, construct: &ast::DirectiveConstruct) {
        self.model.data_constructs.add(&construct.body);
        let terms = construct.begin.all(ast::ClauseId::UseDevice).flat_map(|clause| &clause.args);
        for name in terms.filter_map(|term| term.expr()?.first_name()) {
            self.model.device_addresses.borrow_mut().entry(name.name).or_default().add(&construct.body);
        }
    }

    fn analyze_on_device(&self, body: &[ast::Stmt]) {
        self.model.compute_constructs.add(body);
        self.analyze_block(body);
    }

    /// What could be neither a statement function nor an assignment has no names resolved.
    fn is_misparsed(&self, stmt: &ast::Stmt) -> bool {
        matches!(&stmt.kind, StmtKind::Assignment(source) if source.target.first_name().is_some_and(|name| self.symbol_of(name).is_none()) && matches!(source.target.kind, ExprKind::Apply { .. }))
    }

    /// A block of an IF construct that a constant condition rules out is dead code.
    fn if_construct(&self, stmt: &ast::Stmt, construct: &ast::Conditional) {
        let mut is_decided = false;
        for branch in &construct.branches {
            self.enter(stmt);
            let truth =
                branch.condition.as_ref().and_then(|condition| self.expect(condition, Want::SCALAR_LOGICAL)?.to_bool());
            if construct.end.is_some() && (is_decided || truth == Some(false)) {
                self.model.dead_code.add(&branch.body);
            }
            self.analyze_block(&branch.body);
            is_decided |= truth == Some(true);
        }
    }

    fn loop_bounds(&self, bounds: &ast::LoopBounds, want: Want) {
        self.want([&bounds.variable], want | Want::VARIABLE);
        self.want([&bounds.lower, &bounds.upper].into_iter().chain(&bounds.step), want);
    }

    fn concurrent_header(&self, header: &ast::ConcurrentHeader) {
        header.controls.iter().for_each(|control| self.loop_bounds(control, Want::SCALAR_INTEGER));
        self.want(header.mask.as_deref(), Want::SCALAR_LOGICAL);
    }

    fn io_items(&self, items: &[ast::Expr], is_input: bool) {
        for item in items {
            match &item.kind {
                ExprKind::ImpliedDo(implied) => {
                    self.loop_bounds(&implied.bounds, Want::SCALAR_INTEGER);
                    self.io_items(&implied.values, is_input);
                }
                _ if self.is_namelist(item) => {}
                _ => self.want([item], if is_input { Want::VARIABLE } else { Want::empty() }),
            }
        }
    }

    /// Whether an expression is just the name of a namelist group.
    pub fn is_namelist(&self, expr: &ast::Expr) -> bool {
        expr.as_name()
            .and_then(|name| self.symbol_of(name))
            .is_some_and(|id| matches!(self.declaration(id).class, Class::Namelist(_)))
    }

    fn specifiers(&self, specifiers: &[ast::Specifier], io: Option<ast::IoKind>) {
        use Keyword::*;
        use ast::IoKind;
        let is_transfer = matches!(io, Some(IoKind::Read | IoKind::Write | IoKind::Print));
        for (keyword, value) in specifiers.iter().filter_map(|specifier| Some((specifier.keyword, specifier.expr()?))) {
            let mut want = match keyword {
                Nml => continue,
                Fmt if self.is_namelist(value) => continue,
                Unit if is_transfer => {
                    self.designate(value);
                    continue;
                }
                Fmt | Source | Mold => Want::empty(),
                Stream if io.is_none() => Want::SCALAR_INTEGER,
                Align | Unit | Id | Iolength | Iostat | NewIndex | Newunit | Nextrec | Number | Pos | Rec | Recl
                | Size | Stat | UntilCount => Want::SCALAR_INTEGER,
                AcquiredLock | Exist | Named | Opened | Pending | Pinned | Quiet => Want::SCALAR_LOGICAL,
                Asynchronous if is_transfer => Want::SCALAR | Want::DEFAULT_CHARACTER | Want::CONSTANT,
                _ => Want::SCALAR | Want::DEFAULT_CHARACTER,
            };
            let is_inquired = io == Some(IoKind::Inquire) && !matches!(keyword, Unit | File | Id);
            if is_inquired
                || matches!(keyword, Iostat | Iomsg | Stat | Errmsg | Newunit | Size | AcquiredLock | Pinned)
                || (keyword == Id && is_transfer)
            {
                want |= Want::VARIABLE;
            }
            self.want([value], want);
        }
    }
}
