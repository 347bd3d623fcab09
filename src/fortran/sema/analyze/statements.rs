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
            Assignment(source) => self.record_any(stmt, self.analyze_assignment(source).map(Action::Assignment)),
            PointerAssignment(source) => {
                self.record_any(stmt, self.analyze_pointer_assignment(source).map(Action::Assignment))
            }
            Call(call) if call.chevrons.as_ref().is_some_and(|it| !self.passes(|| self.check_chevrons(it))) => {}
            Call(call) => self.record_any(stmt, self.call_statement(call).map(Action::Call)),
            Allocate(allocate) => self.analyze_allocate(allocate),
            Deallocate { objects, specifiers } => {
                objects.iter().for_each(|object| self.allocate_object(object));
                self.specifiers(specifiers, None);
            }
            Nullify(objects) => self.want(objects, Want::empty()),
            Io(io) => {
                self.specifiers(&io.specifiers, Some(io.kind));
                self.io_items(&io.items);
            }
            ImageControl(control) => self.analyze_image_control(control),
            ComputedGoto { selector: value, .. } | Return(Some(value)) => self.want([&**value], Want::SCALAR_INTEGER),
            Assign { variable, .. } | AssignedGoto { variable, .. } => self.check_label_variable(variable),
            ArithmeticIf { value, .. } => _ = self.typed(value),
            Stop { code, specifiers, .. } => {
                self.want(code.as_deref(), Want::SCALAR);
                self.specifiers(specifiers, None);
            }
            Pause(code) => self.want(code.as_deref(), Want::SCALAR),
            Data(sets) => self.want(
                sets.iter().flat_map(|set| &set.values).flat_map(|it| &it.repeat),
                Want::SCALAR_INTEGER | Want::CONSTANT,
            ),
            _ => self.analyze_construct(stmt),
        }
    }

    fn record_any(&self, stmt: &ast::Stmt, action: Option<Action>) {
        if let Some(action) = action {
            self.record(stmt, action);
        }
    }

    fn analyze_construct(&self, stmt: &ast::Stmt) {
        use StmtKind::*;
        match &stmt.kind {
            If(construct) => return self.if_construct(stmt, construct),
            Where(construct) => {
                self.want(construct.branches.iter().flat_map(|branch| &branch.condition), Want::LOGICAL)
            }
            Do(construct) => match &construct.control {
                LoopControl::Forever => {}
                LoopControl::Counted(bounds) => self.do_bounds(bounds),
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
            Directive(construct) => self.analyze_directive(construct),
            _ => {}
        }
        stmt.for_each_block(&mut |body| self.analyze_block(body));
    }

    fn analyze_directive(&self, construct: &ast::DirectiveConstruct) {
        use ast::DirectiveId::{Acc, Omp};
        if matches!(construct.begin.id, Acc(ast::Acc::HostData | ast::Acc::Data) | Omp(ast::Omp::TargetData)) {
            return self.note_mapped_data(construct);
        }
        // The variables of a reduction are taken as scalars, so the dialect of other compilers leaves them alone.
        if self.allows(Liberty::OmpArrayCombiner) {
            return;
        }
        for term in construct.begin.clauses.iter().flat_map(|clause| &clause.args).chain(&construct.begin.args) {
            if let ast::TermKind::Statement(copies) = &term.kind {
                copies.iter().filter(|it| self.scope_of(it).is_some()).for_each(|it| self.analyze_statement(it));
            }
        }
    }

    fn analyze_allocate(&self, allocate: &ast::Allocate) {
        for allocation in &allocate.allocations {
            self.allocate_object(&allocation.object);
            allocation.dimensions.iter().chain(&allocation.codimensions).for_each(|spec| {
                spec.for_each_expr(&mut |bound| self.want([bound], Want::SCALAR_INTEGER | Want::BOUND))
            });
        }
        self.specifiers(&allocate.specifiers, None);
    }

    fn analyze_image_control(&self, control: &ast::ImageControl) {
        use ast::ImageControlKind::*;
        for (position, operand) in control.operands.iter().enumerate() {
            let want = match control.kind {
                SyncImages => Want::INTEGER,
                FormTeam if position == 0 => Want::SCALAR_INTEGER,
                _ => Want::SCALAR,
            };
            self.want([operand], want);
        }
        self.specifiers(&control.specifiers, None);
    }

    /// The variable of ASSIGN and of an assigned GO TO, as Fortran 90 has them.
    fn check_label_variable(&self, variable: &ast::Expr) {
        let is_fit =
            |it: &Expr| it.rank() == 0 && it.ty == Some(Type::Integer(self.defaults.integer)) && self.is_variable(it);
        if self.typed(variable).is_some_and(|it| !is_fit(it)) {
            error!(self, variable.loc, "'{}' must be a default integer scalar variable", self.text(variable.loc));
        }
    }

    fn analyze_kernel_loop(&self, kernel: &ast::CufKernel) {
        self.want(&kernel.depth, Want::SCALAR_INTEGER | Want::CONSTANT);
        let is_dim3 = |extent: &&ast::Expr| {
            self.allows(Liberty::Dim3InKernelLoop)
                && self.typed(extent).is_some_and(|value| self.is_builtin_type(value.ty.as_ref(), "dim3"))
        };
        let extents = kernel.grid.iter().chain(&kernel.block).flatten().filter(|extent| !is_dim3(extent));
        self.want(extents.chain(&kernel.stream), Want::SCALAR_INTEGER);
        self.want(kernel.reductions.iter().flat_map(|reduction| &reduction.variables), Want::SCALAR);
        self.analyze_on_device(kernel.body.as_slice());
    }

    /// One of assumed type is still an object, for the rules of the statement.
    fn allocate_object(&self, object: &ast::Expr) {
        let value = self.typed(object);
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

    /// A DO variable of assumed type is left to the rule that it be an integer.
    fn do_bounds(&self, bounds: &ast::LoopBounds) {
        let symbol = bounds.variable.as_name().and_then(|name| self.symbol_of(name));
        let is_assumed = matches!(symbol.and_then(|it| self.type_of(it)), Some(Type::Assumed));
        let variable = (!is_assumed).then_some(&bounds.variable);
        self.want(variable.into_iter().chain([&bounds.lower, &bounds.upper]).chain(&bounds.step), Want::SCALAR);
    }

    fn loop_bounds(&self, bounds: &ast::LoopBounds) {
        self.want(
            [&bounds.variable, &bounds.lower, &bounds.upper].into_iter().chain(&bounds.step),
            Want::SCALAR_INTEGER,
        );
    }

    fn concurrent_header(&self, header: &ast::ConcurrentHeader) {
        header.controls.iter().for_each(|control| self.loop_bounds(control));
        self.want(header.mask.as_deref(), Want::SCALAR_LOGICAL);
    }

    fn io_items(&self, items: &[ast::Expr]) {
        for item in items {
            match &item.kind {
                ExprKind::ImpliedDo(implied) => {
                    self.loop_bounds(&implied.bounds);
                    self.io_items(&implied.values);
                }
                _ if self.is_namelist(item) => {}
                _ => _ = self.typed(item),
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
            let want = match keyword {
                Nml => continue,
                Fmt if self.is_namelist(value) => continue,
                Unit if is_transfer => Want::empty(),
                Fmt | Source | Mold => Want::empty(),
                Stream if io.is_none() => Want::SCALAR_INTEGER,
                Align | Unit | Id | Iolength | Iostat | NewIndex | Newunit | Nextrec | Number | Pos | Rec | Recl
                | Size | Stat | UntilCount => Want::SCALAR_INTEGER,
                AcquiredLock | Exist | Named | Opened | Pending | Pinned | Quiet => Want::SCALAR_LOGICAL,
                Asynchronous if is_transfer => Want::SCALAR | Want::DEFAULT_CHARACTER | Want::CONSTANT,
                _ => Want::SCALAR | Want::DEFAULT_CHARACTER,
            };

            self.want([value], want);
        }
    }
}
