//! What may stand in the place of each expression. It follows from the syntax alone, and is recorded before any
//! expression has a meaning.

use ast::{ArgValue, ExprKind, IoKind, Keyword, LoopControl, StmtKind};

use super::*;
use crate::analyze::Allow;

impl Resolver<'_, '_> {
    /// For an implied DO, that is the place of each of its values.
    pub(super) fn set_place(&mut self, expr: &ast::Expr, allow: Allow) {
        match &expr.kind {
            ExprKind::ImpliedDo(implied) => implied.values.iter().for_each(|inner| self.set_place(inner, allow)),
            _ => self.model.places[expr.id.index()] = allow,
        }
    }

    fn set_places<'e>(&mut self, exprs: impl IntoIterator<Item = &'e ast::Expr>, allow: Allow) {
        exprs.into_iter().for_each(|expr| self.set_place(expr, allow));
    }

    /// A subscript looks like an argument, and is held to its own rules once it turns out to be one.
    pub(super) fn place_argument(&mut self, arg: &ast::Arg) {
        if let ArgValue::Expr(value) | ArgValue::PercentVal(value) | ArgValue::PercentRef(value) = &arg.value {
            self.set_place(value, Allow::ARGUMENT);
        }
    }

    /// The places inside an expression, other than its arguments.
    pub(super) fn place_operands(&mut self, expr: &ast::Expr) {
        match &expr.kind {
            ExprKind::Parentheses(operand) | ExprKind::Unary(_, operand) => self.set_place(operand, Allow::NULL),
            ExprKind::Binary(_, left, right) => self.set_places([&**left, right], Allow::NULL),
            ExprKind::DefinedUnary(_, operand) => self.set_place(operand, Allow::ARGUMENT),
            ExprKind::DefinedBinary(_, left, right) => self.set_places([&**left, right], Allow::ARGUMENT),
            ExprKind::PercentLoc(operand) => self.set_place(operand, Allow::OBJECT),
            ExprKind::Array { values, .. } => self.set_places(values, self.model.places[expr.id.index()] & Allow::NULL),
            ExprKind::Complex(real, imaginary)
                if analyze::is_literal_part(real) && analyze::is_literal_part(imaginary) =>
            {
                self.set_places([&**real, imaginary], Allow::MOST_NEGATIVE)
            }
            _ => {}
        }
    }

    /// The places of an executable statement's own expressions.
    pub(super) fn place_statement(&mut self, stmt: &ast::Stmt) {
        const OBJECT: Allow = Allow::UNFOLDED.union(Allow::ASSUMED_TYPE).union(Allow::ALLOCATED);
        match &stmt.kind {
            StmtKind::Assignment(assignment) => {
                self.set_place(&assignment.target, Allow::UNFOLDED);
                self.set_place(&assignment.value, Allow::NULL);
            }
            StmtKind::PointerAssignment(assignment) => {
                let (pointer, bounds) = analyze::pointer_and_bounds(&assignment.target);
                self.set_place(pointer, Allow::UNFOLDED | Allow::ASSUMED_TYPE);
                let remapped = if bounds.is_empty() { Allow::empty() } else { Allow::ASSUMED_SIZE };
                self.set_place(&assignment.value, Allow::NULL | remapped);
            }
            StmtKind::Allocate(allocate) => {
                self.set_places(allocate.allocations.iter().map(|it| &it.object), OBJECT);
                self.place_specifiers(&allocate.specifiers, None);
            }
            StmtKind::Deallocate { objects, specifiers } => {
                self.set_places(objects, OBJECT);
                self.place_specifiers(specifiers, None);
            }
            StmtKind::Nullify(objects) => self.set_places(objects, Allow::OBJECT | Allow::ALLOCATED),
            StmtKind::Assign { variable, .. } | StmtKind::AssignedGoto { variable, .. } => {
                self.set_place(variable, Allow::OBJECT)
            }
            StmtKind::Io(io) => {
                self.place_specifiers(&io.specifiers, Some(io.kind));
                io.items.iter().for_each(|item| self.place_io_item(item, io.kind == IoKind::Read));
            }
            StmtKind::ImageControl(control) => self.place_image_control(control),
            StmtKind::Critical(construct) => self.place_specifiers(&construct.specifiers, None),
            StmtKind::ChangeTeam(construct) => {
                self.place_specifiers(&construct.specifiers, None);
                self.place_specifiers(&construct.end_specifiers, None);
            }
            StmtKind::Do(construct) if let LoopControl::Counted(bounds) = &construct.control => {
                self.set_place(&bounds.variable, Allow::UNFOLDED)
            }
            StmtKind::CufKernel(kernel) => {
                self.set_places(kernel.reductions.iter().flat_map(|it| &it.variables), Allow::UNFOLDED)
            }
            _ => {}
        }
    }

    fn place_image_control(&mut self, control: &ast::ImageControl) {
        use ast::ImageControlKind::*;
        let variable = control.operands.last().filter(|_| !matches!(control.kind, SyncImages | SyncTeam));
        self.set_places(variable, Allow::UNFOLDED);
        self.place_specifiers(&control.specifiers, None);
    }

    fn place_io_item(&mut self, item: &ast::Expr, is_input: bool) {
        if let ExprKind::ImpliedDo(implied) = &item.kind {
            self.set_place(&implied.bounds.variable, Allow::UNFOLDED);
            implied.values.iter().for_each(|inner| self.place_io_item(inner, is_input));
        } else if is_input {
            self.set_place(item, Allow::UNFOLDED);
        }
    }

    fn place_specifiers(&mut self, specifiers: &[ast::Specifier], io: Option<IoKind>) {
        use Keyword::*;
        let is_transfer = matches!(io, Some(IoKind::Read | IoKind::Write | IoKind::Print));
        for specifier in specifiers {
            let allow = match specifier.keyword {
                Unit if is_transfer => Allow::UNFOLDED | Allow::NULL,
                Id if is_transfer => Allow::UNFOLDED,
                Unit | File | Id => continue,
                Iostat | Iomsg | Stat | Errmsg | Newunit | Size | AcquiredLock | Pinned => Allow::UNFOLDED,
                _ if io == Some(IoKind::Inquire) => Allow::UNFOLDED,
                _ => continue,
            };
            self.set_places(specifier.expr(), allow);
        }
    }
}
