//! Blocks, and the action statements in them.

use fastlit_fortran_sema::{self as sema, Actual, AssignmentKind, Kind};

use super::declarations::bare_type;
use super::expressions::{designator, size_conversion, written};
use super::*;

impl Printer<'_, '_> {
    pub(super) fn block(&mut self, block: &[Stmt]) {
        block.iter().for_each(|stmt| self.statement(stmt));
    }

    pub(super) fn statement(&mut self, stmt: &Stmt) {
        use StmtKind::*;
        self.cx.inspect(|cx| cx.enter(stmt));
        if !matches!(stmt.kind, InterfaceBody(_)) {
            self.label(stmt.label);
        }
        match &stmt.kind {
            DerivedType(it) => self.derived_type(it),
            Structure(it) => self.structure(it),
            Union(maps) => self.union(maps),
            Enum { body, end } => {
                put!(self, "ENUM, BIND(C)");
                self.body(body);
                self.end(end, "END ENUM");
            }
            Interface(it) => self.interface(it),
            InterfaceBody(unit) => self.unit(unit),
            CompilerDirective(it) => self.compiler_directive(it, stmt.loc),
            Directive(it) => self.directive_construct(it),
            CufKernel(it) => self.kernel_loop(it),
            If(it) | Where(it) if it.end.is_some() => self.conditional(it, matches!(stmt.kind, If(_))),
            Forall(it) if it.end.is_some() => self.forall(it),
            Do(it) => self.do_construct(it),
            Select(it) => self.select(it),
            Associate(it) => self.associate(it),
            Block(it) => self.block_construct(it),
            Critical(it) => self.critical(it),
            ChangeTeam(it) => self.change_team(it),
            _ => {
                self.action(stmt);
                self.end_line();
            }
        }
    }

    /// Prints a statement that takes one line, without ending it.
    pub(super) fn action(&mut self, stmt: &Stmt) {
        use StmtKind::*;
        self.cx.inspect(|cx| cx.enter(stmt));
        match &stmt.kind {
            Assignment(_) | PointerAssignment(_) | Call(_) if let Some(text) = self.analyzed(stmt) => {
                put!(self, " ", with(|printer| printer.value(&text)))
            }
            Assignment(it) if self.cx.is_some_and(|cx| cx.statement_function(stmt).is_some()) => {
                self.statement_function(it)
            }
            Assignment(it) => put!(self, it.target, " = ", it.value),
            PointerAssignment(it) => match &it.target.kind {
                ExprKind::Apply { base, args } => put!(self, designator(base), "(", list(args), ") => ", it.value),
                _ => put!(self, designator(&it.target), " => ", it.value),
            },
            Call(it) => {
                put!(self, "CALL ");
                self.callee(&it.procedure, self.cx.and_then(|cx| cx.call(stmt)));
                put!(
                    self,
                    it.chevrons,
                    (!it.args.is_empty() || it.procedure.as_name().is_none()).then(|| ("(", list(&it.args), ")"))
                );
            }
            Allocate(it) => self.allocate(it),
            Deallocate { objects, specifiers } => {
                put!(self, "DEALLOCATE(", list(objects.iter().map(object)), after(", ", specifiers), ")")
            }
            Nullify(objects) => put!(self, "NULLIFY(", list(objects.iter().map(object)), ")"),
            Io(it) => self.io(it),
            Format(loc) => self.format(*loc),
            ImageControl(it) => self.image_control(it),
            If(it) | Where(it) => {
                put!(self, if matches!(stmt.kind, If(_)) { "IF (" } else { "WHERE (" }, it.branches[0].condition, ") ");
                it.branches[0].body.iter().for_each(|inner| self.action(inner));
            }
            Forall(it) => {
                put!(self, "FORALL", it.header);
                it.body.iter().for_each(|inner| self.action(inner));
            }
            other => self.branch(other),
        }
    }

    fn allocate(&mut self, it: &Allocate) {
        put!(
            self,
            "ALLOCATE(",
            it.ty.as_ref().map(|ty| (bare_type(ty), "::")),
            list(&it.allocations),
            after(", ", &it.specifiers),
            ")"
        );
    }

    fn image_control(&mut self, it: &ImageControl) {
        let is_all = it.kind == ImageControlKind::SyncImages && it.operands.is_empty();
        let separator = if it.operands.is_empty() && !is_all { "" } else { ", " };
        put!(
            self,
            it.kind.text(),
            " (",
            is_all.then_some("*"),
            joined(&it.operands, ","),
            after(separator, &it.specifiers),
            ")"
        );
    }

    /// Each dummy argument stands for the variable whose type it takes.
    fn statement_function(&mut self, it: &Assignment) {
        let ExprKind::Apply { base, args } = &it.target.kind else { return };
        let own = self.cx.and_then(|cx| cx[cx.symbol_of(base.as_name()?)?].scope);
        let host = self.cx.and_then(|cx| cx[own?].parent);
        let dummies = args.iter().filter_map(|arg| arg.expr()?.as_name());
        put!(
            self,
            written(base),
            "(",
            list(dummies.map(|name| with(move |printer| printer.name_in(name, host)))),
            ") = "
        );
        self.cx.zip(own).inspect(|(cx, own)| cx.set_scope(*own));
        put!(self, it.value);
    }

    fn branch(&mut self, kind: &StmtKind) {
        use StmtKind::*;
        match kind {
            Continue => put!(self, "CONTINUE"),
            Cycle(name) => put!(self, "CYCLE", after(" ", name)),
            Exit(name) => put!(self, "EXIT", after(" ", name)),
            Goto(label) => put!(self, "GO TO ", label),
            ComputedGoto { labels, selector } => put!(self, "GO TO (", list(labels), "), ", selector),
            Assign { label, variable } => put!(self, "ASSIGN ", label, " TO ", written(variable)),
            AssignedGoto { variable, labels } => {
                put!(self, "GO TO ", written(variable), enclosed(", (", labels, ", ", ")"))
            }
            ArithmeticIf { value, labels } => put!(self, "IF (", value, ") ", list(labels)),
            Return(value) => put!(self, "RETURN", after(" ", value)),
            Stop { error, code, specifiers } => {
                put!(self, error.then_some("ERROR "), "STOP", after(" ", code), after(", ", specifiers))
            }
            Pause(code) => put!(self, "PAUSE", after(" ", code)),
            FailImage => put!(self, "FAIL IMAGE"),
            other => self.specification(other),
        }
    }

    /// An assignment or a call, as analysis found it.
    fn analyzed(&self, stmt: &Stmt) -> Option<String> {
        let cx = self.cx.filter(|_| self.shows_values)?;
        if let StmtKind::Call(source) = &stmt.kind {
            let launch = source.chevrons.as_ref().map(|it| {
                let values = [it.grid.as_ref(), Some(&it.block), it.bytes.as_ref(), it.stream.as_ref()];
                let mut values: Vec<_> =
                    values.into_iter().flatten().filter_map(|it| Some(cx.spell(cx.typed(it)?))).collect();
                values.splice(..0, it.grid.is_none().then(|| "-1_4".to_owned()));
                format!("<<<{}>>>", values.join(","))
            });
            return Some(format!("CALL {}", cx.speller().call(cx.call(stmt)?, launch.as_deref().unwrap_or(""))));
        }
        let assignment = cx.assignment(stmt)?;
        let (lhs, rhs) = (cx.spell(&assignment.lhs), &assignment.rhs);
        Some(match &assignment.kind {
            AssignmentKind::Intrinsic if cx.is_allocatable(&assignment.lhs) && assignment.lhs.rank() > 0 => {
                format!("{lhs}={}", cx.spell(rhs))
            }
            AssignmentKind::Intrinsic
                if let StmtKind::Assignment(source) = &stmt.kind
                    && assignment.lhs.ty == rhs.ty
                    && let Some(size) = size_conversion(cx, &source.value) =>
            {
                format!("{lhs}={size}")
            }
            AssignmentKind::Intrinsic => format!("{lhs}={}", cx.speller().assigned(rhs, &assignment.lhs)),
            AssignmentKind::Defined(call) => defined_assignment(cx, call, rhs),
            AssignmentKind::Pointer(bounds) if bounds.is_empty() => format!("{lhs} => {}", cx.spell(rhs)),
            AssignmentKind::Pointer(bounds) => {
                let range = |(lower, upper): &(_, Option<_>)| {
                    format!(
                        "{}:{}",
                        cx.spell_as(lower, 8),
                        upper.as_ref().map(|it| cx.spell_as(it, 8)).unwrap_or_default()
                    )
                };
                format!("{lhs}({}) => {}", bounds.iter().map(range).collect::<Vec<_>>().join(","), cx.spell(rhs))
            }
        })
    }

    fn io(&mut self, it: &Io) {
        let cx = self.cx;
        let is_namelist = |it: &Specifier| cx.zip(it.expr()).is_some_and(|(cx, value)| cx.is_namelist(value));
        if let (false, [group]) = (it.has_control_list, &it.specifiers[..])
            && is_namelist(group)
        {
            return put!(self, if it.kind == IoKind::Read { "READ" } else { "WRITE" }, " (*, NML=", group.value, ")");
        }
        put!(self, it.kind.text(), " ");
        let is_transfer = matches!(it.kind, IoKind::Read | IoKind::Write | IoKind::Print);
        if is_transfer && !it.has_control_list {
            return put!(self, list(it.specifiers.iter().map(|it| &it.value)), after(", ", &it.items));
        }
        let specifiers: Vec<_> = it
            .specifiers
            .iter()
            .map(|it| {
                let keyword = if is_namelist(it) {
                    Some(Keyword::Nml)
                } else {
                    (it.has_keyword || !is_transfer).then_some(it.keyword)
                };
                (keyword.map(|keyword| (keyword.text(), "=")), &it.value)
            })
            .collect();
        put!(self, "(", list(&specifiers), ")", after(" ", &it.items));
    }
}

/// The right side is a value, and so in parentheses where it could be changed meanwhile.
fn defined_assignment(cx: &Context, call: &sema::Call, rhs: &sema::Expr) -> String {
    let interface = call.callee.symbol().and_then(|id| cx.subprogram_of(cx[cx.interface_of(id)].scope?));
    let is_copied = interface.and_then(|it| *it.dummies.get(1)?).is_some_and(|it| cx.has(it, sema::Attrs::VALUE));
    let mut call = call.clone();
    if let Some(Some(source)) = call.args.get_mut(1).filter(|_| cx.is_variable(rhs) && !is_copied) {
        source.value =
            Actual::Expr(sema::Expr::new(Kind::Parenthesized(rhs.clone()), rhs.ty.clone(), rhs.shape.clone()));
    }
    format!("CALL {}", cx.speller().call(&call, ""))
}

/// What a statement allocates, deallocates or nullifies.
fn object(object: &Expr) -> impl Print {
    with(move |printer| if printer.shows_values { put!(printer, object) } else { put!(printer, designator(object)) })
}

impl Print for Specifier {
    fn print(&self, printer: &mut Printer) {
        put!(printer, self.keyword.text(), "=", self.value);
    }
}

impl Print for SpecifierValue {
    fn print(&self, printer: &mut Printer) {
        match self {
            SpecifierValue::Expr(value) => put!(printer, value),
            SpecifierValue::Label(label) => put!(printer, label),
            SpecifierValue::Star => put!(printer, "*"),
        }
    }
}

impl Print for Allocation {
    fn print(&self, printer: &mut Printer) {
        put!(
            printer,
            object(&self.object),
            enclosed("(", &self.dimensions, "", ")"),
            enclosed("[", &self.codimensions, "", "]")
        );
    }
}

impl Print for Chevrons {
    fn print(&self, printer: &mut Printer) {
        put!(printer, "<<<", self.grid.is_none().then_some("*"), self.grid, ",", self.block);
        put!(printer, after(",", &self.bytes), after(",", &self.stream), ">>>");
    }
}
