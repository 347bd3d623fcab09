//! The ATOMIC construct (4.3.1.3, 15.8.4).

use fastlit_fortran_sema::Liberty;
use fastlit_fortran_sema::ast::ClauseId;
use fastlit_fortran_sema::{Attrs, Category, Expr, Kind, Param, Type, Want, error, warn_always};
use fastlit_fortran_syntax::ast::{self, Loc, Stmt, StmtKind};

use super::Checker;
use crate::directives::atomic::{Operation, appears_in, top_operation, unconverted};

pub(super) const MEMORY_ORDERS: [ClauseId; 5] =
    [ClauseId::AcqRel, ClauseId::Acquire, ClauseId::Relaxed, ClauseId::Release, ClauseId::SeqCst];

#[derive(Clone, Copy)]
struct Assignment<'e> {
    loc: Loc,
    source: &'e ast::Assignment,
    lhs: &'e Expr,
    rhs: &'e Expr,
    is_pointer: bool,
}

/// `IF (condition) then [ELSE otherwise]`
struct Conditional<'s> {
    /// Of the IF's own condition, for which an earlier statement may have computed the value.
    loc: Loc,
    condition: &'s ast::Expr,
    then: &'s Stmt,
    otherwise: Option<&'s Stmt>,
}

fn conditional(stmt: &Stmt) -> Option<Conditional<'_>> {
    let StmtKind::If(construct) = &stmt.kind else { return None };
    let (first, otherwise) = match &construct.branches[..] {
        [first] => (first, None),
        [first, last] if last.condition.is_none() && last.body.len() == 1 => (first, last.body.first()),
        _ => return None,
    };
    let [then] = &first.body[..] else { return None };
    let condition = first.condition.as_ref()?;
    Some(Conditional { loc: condition.loc, condition, then, otherwise })
}

fn updates(assignment: Assignment) -> bool {
    appears_in(assignment.lhs, assignment.rhs)
}

fn captures(capture: Assignment, update: Assignment) -> bool {
    unconverted(capture.rhs) == update.lhs
}

fn is_sum(operation: Operation) -> bool {
    matches!(operation, Operation::Operator("+" | "-"))
}

fn is_variable(expr: &Expr) -> bool {
    expr.is_designator()
        || matches!(expr.kind, Kind::Procedure(_))
        || expr.call().is_some_and(|it| it.callee.intrinsic().is_none())
}

impl<'c> Checker<'c, '_> {
    pub(super) fn check_atomic(&self) {
        let (cx, construct) = (self.cx, self.here().construct);
        let (directive, loc) = (&construct.begin, construct.begin.loc);
        for (group, names) in
            [("atomic", &[ClauseId::Read, ClauseId::Update, ClauseId::Write][..]), ("memory-order", &MEMORY_ORDERS)]
        {
            let mut members = directive.clauses.iter().filter(|clause| names.contains(&clause.name));
            if let Some((first, other)) =
                members.next().and_then(|first| Some((first, members.find(|it| it.name != first.name)?)))
            {
                error!(cx, other.loc, "At most one clause from the '{group}' group is allowed on ATOMIC construct")
                    .note(first.loc, "Previous clause from this group provided here");
            }
        }
        let body = match &construct.body[..] {
            [Stmt { kind: StmtKind::Block(block), .. }] => &block.body,
            body => body,
        };
        let (captures, compares) = (directive.has(ClauseId::Capture), directive.has(ClauseId::Compare));
        let kind = directive
            .clauses
            .iter()
            .map(|it| it.name)
            .find(|it| matches!(it, ClauseId::Read | ClauseId::Update | ClauseId::Write));
        match (kind.unwrap_or(ClauseId::Update), body) {
            (ClauseId::Update, _) if compares && captures => self.check_compare_capture(body),
            (ClauseId::Update, _) if compares => self.check_compare(body),
            (ClauseId::Update, [one, other]) if captures => self.check_capture(one, other),
            (ClauseId::Update, _) if captures => {
                _ = error!(cx, loc, "ATOMIC UPDATE operation with CAPTURE should contain two statements")
            }
            (kind, _) if compares || captures => {
                _ = error!(cx, loc, "ATOMIC {kind} cannot have COMPARE or CAPTURE clauses")
            }
            (kind, [stmt]) => {
                match self.assignment(stmt, loc, &format!("ATOMIC {kind} operation should be an assignment")) {
                    Some(read) if kind == ClauseId::Read => self.check_read(read, unconverted(read.rhs)),
                    Some(write) if kind == ClauseId::Write => self.check_write(write),
                    Some(update) => self.check_update(update),
                    None => {}
                }
            }
            (kind, _) => _ = error!(cx, loc, "ATOMIC {kind} operation should have a single statement"),
        }
    }

    /// A statement as an assignment. If it is some other statement, `complaint` is given at `loc`.
    fn assignment<'s>(&self, stmt: &'s Stmt, loc: Loc, complaint: &str) -> Option<Assignment<'s>>
    where
        'c: 's,
    {
        let (StmtKind::Assignment(source) | StmtKind::PointerAssignment(source)) = &stmt.kind else {
            error!(self.cx, loc, "{complaint}");
            return None;
        };
        let (lhs, rhs) = match self.cx.assignment(stmt) {
            Some(analyzed) => (&analyzed.lhs, &analyzed.rhs),
            None => (self.cx.typed(&source.target)?, self.cx.typed(&source.value)?),
        };
        let is_pointer = matches!(stmt.kind, StmtKind::PointerAssignment(_));
        Some(Assignment { loc: stmt.loc, source, lhs, rhs, is_pointer })
    }

    fn check_atomic_variable(&self, atom: &Expr, loc: Loc, is_pointer_assignment: bool) {
        let (cx, name) = (self.cx, self.cx.spell(atom));
        if atom.rank() != 0 {
            error!(cx, loc, "Atomic variable {name} should be a scalar");
        }
        let Some((symbol, ty)) = atom.last_symbol().and_then(|symbol| Some((symbol, cx.type_of(symbol)?))) else {
            return;
        };
        if !cx.has(symbol, Attrs::POINTER) {
            match ty.category() {
                Category::Character => _ = error!(cx, loc, "Atomic variable {name} cannot have CHARACTER type"),
                Category::Derived => _ = error!(cx, loc, "Atomic variable {name} should have an intrinsic type"),
                _ => {}
            }
        } else if ty.is_polymorphic() {
            error!(cx, loc, "Atomic variable {name} cannot be a pointer to a polymorphic type");
        } else if let (Type::Derived(derived), false) = (ty, is_pointer_assignment) {
            error!(
                cx,
                loc,
                "ATOMIC operation requires an intrinsic scalar variable; '{}' has the POINTER attribute and derived type '{}'",
                cx[symbol].name,
                cx[derived.symbol].name
            );
        } else if ty.derived().is_some() && ty.params().any(|param| !matches!(param, Param::Constant(_))) {
            error!(cx, loc, "Atomic variable {name} is a pointer to a type with non-constant length parameter");
        }
        if cx.has(symbol, Attrs::ALLOCATABLE) && !cx.is_array_element(atom) {
            error!(cx, loc, "Atomic variable {name} cannot be ALLOCATABLE")
                .unless_if(atom.first_symbol() != Some(symbol), Liberty::UnenforcedRestrictions);
        }
    }

    fn check_overlap<'e>(&self, atom: &Expr, others: impl IntoIterator<Item = &'e Expr>, loc: Loc) {
        if let Some(other) = others.into_iter().find(|other| appears_in(atom, other)) {
            self.warn_of_overlap(atom, &self.cx.spell(other), loc);
        }
    }

    fn warn_of_overlap(&self, atom: &Expr, other: &str, loc: Loc) {
        warn_always!(
            self.cx,
            loc,
            "Within atomic operation {} and {other} access the same storage",
            self.cx.spell(atom)
        );
    }

    fn check_read(&self, read: Assignment, atom: &Expr) {
        if is_variable(atom) {
            self.check_atomic_variable(atom, read.source.value.loc, read.is_pointer);
            self.check_overlap(atom, [read.lhs].into_iter().filter(|target| *target == atom), read.loc);
        } else {
            let shown = if atom.constant().is_some() {
                self.cx.speller().assigned(atom, read.lhs)
            } else {
                self.cx.spell(atom)
            };
            error!(self.cx, read.source.value.loc, "Atomic expression {shown} should be a variable");
        }
    }

    fn check_write(&self, write: Assignment) {
        self.check_atomic_variable(write.lhs, write.source.target.loc, write.is_pointer);
        if appears_in(write.lhs, write.rhs) {
            self.warn_of_overlap(write.lhs, &self.cx.speller().assigned(write.rhs, write.lhs), write.loc);
        }
    }

    /// The operands of a chain of one associative operator.
    fn flattened<'e>(&self, operation: Operation, expr: &'e Expr) -> Vec<&'e Expr> {
        match top_operation(self.cx, expr) {
            (inner, operands)
                if (inner == operation
                    || is_sum(inner) && is_sum(operation) && self.cx.allows(Liberty::OmpAtomicReassociation))
                    && matches!(expr.kind, Kind::Binary(..) | Kind::Convert(_) | Kind::Parenthesized(_)) =>
            {
                operands.into_iter().flat_map(|operand| self.flattened(operation, operand)).collect()
            }
            _ => vec![expr],
        }
    }

    fn check_update(&self, update: Assignment) {
        let cx = self.cx;
        self.check_atomic_variable(update.lhs, update.source.target.loc, update.is_pointer);
        let (operation, operands) = top_operation(cx, update.rhs);
        // A product with 0 or -1 has been folded to something else.
        let is_product = matches!(update.source.value.kind, ast::ExprKind::Binary(ast::BinaryOp::Multiply, ..));
        if is_product && operation != Operation::Operator("*") && cx.allows(Liberty::OmpAtomicReassociation) {
            return;
        }
        let what = match operation {
            Operation::Call => "A call to this function".into(),
            Operation::Intrinsic => "This intrinsic function".into(),
            Operation::Other => "This".into(),
            Operation::Identity if unconverted(update.rhs).constant().is_some() => match update.rhs.to_bool() {
                Some(truth) => format!("The .{}. operator", truth.to_string().to_ascii_uppercase()),
                None => "This".into(),
            },
            Operation::Operator(name) if !operation.can_update() => format!("The {name} operator"),
            _ => String::new(),
        };
        if what.is_empty() {
            self.check_update_operands(update, operation, operands);
        } else {
            error!(cx, update.loc, "{what} is not a valid ATOMIC UPDATE operation");
        }
    }

    /// Whether the atomic variable appears in an expression, other than in a function's arguments.
    fn is_operand_of(&self, atom: &Expr, expr: &Expr) -> bool {
        match top_operation(self.cx, expr) {
            (Operation::Operator(_), operands) => operands.iter().any(|it| self.is_operand_of(atom, it)),
            (Operation::Call | Operation::Intrinsic, _) => false,
            _ => appears_in(atom, expr),
        }
    }

    /// The atomic variable is just one of the operands, and no part of another.
    fn check_update_operands(&self, update: Assignment, operation: Operation, operands: Vec<&Expr>) {
        let (cx, atom, loc) = (self.cx, update.lhs, update.source.value.loc);
        let is_atom = |operand: &&Expr| unconverted(operand) == atom;
        // `x + a + b` is taken as `x + (a + b)`.
        let is_exact = |it: &Expr| !matches!(it.category(), Some(Category::Real | Category::Complex));
        let is_exact =
            is_exact(atom) && is_exact(unconverted(update.rhs)) || self.cx.allows(Liberty::OmpAtomicReassociation);
        if is_exact
            && matches!(operation, Operation::Operator("+" | "-" | "*" | "AND" | "OR" | "EQV" | "NEQV/EOR"))
            && (operation != Operation::Operator("-") || cx.allows(Liberty::OmpAtomicReassociation))
        {
            let (atoms, others): (Vec<_>, Vec<_>) =
                self.flattened(operation, unconverted(update.rhs)).into_iter().partition(is_atom);
            if atoms.len() == 1 && !others.iter().any(|other| appears_in(atom, other)) {
                return;
            }
        }
        let (name, (atoms, others)): (_, (Vec<_>, Vec<_>)) = (cx.spell(atom), operands.into_iter().partition(is_atom));
        if let Some(other) = others.iter().find(|other| self.is_operand_of(atom, other)) {
            error!(
                cx,
                loc,
                "The atomic variable {name} cannot be a proper subexpression of an argument (here: {}) in the update operation",
                cx.spell(other)
            );
        } else if atoms.len() == 1 {
            self.check_overlap(atom, others, loc);
        }
        match (operation, atoms.len()) {
            (_, 1) => {}
            (Operation::Operator(operator), 0) => {
                _ = error!(
                    cx,
                    loc, "The atomic variable {name} should appear as an argument of the top-level {operator} operator"
                )
            }
            (Operation::Operator(operator), _) => {
                _ = error!(
                    cx,
                    loc,
                    "The atomic variable {name} should be exactly one of the arguments of the top-level {operator} operator"
                )
            }
            _ => _ = error!(cx, loc, "The atomic variable {name} should appear as an argument in the update operation"),
        }
    }

    /// Which of two assignments is the update, and which the capture.
    fn update_and_capture<'e>(
        &self,
        one: Assignment<'e>,
        other: Assignment<'e>,
    ) -> Option<(Assignment<'e>, Assignment<'e>)> {
        let (cx, loc) = (self.cx, self.here().directive().loc);
        let reads = |it: Assignment| is_variable(unconverted(it.rhs)) || unconverted(it.rhs).call().is_some();
        let fits = [updates(one) && reads(other), updates(other) && reads(one)];
        // Failing that, any assignment may be an update that only writes.
        let fits = if fits[0] == fits[1] || reads(one) && reads(other) { [reads(other), reads(one)] } else { fits };
        Some(match fits {
            [true, false] => (one, other),
            [false, true] => (other, one),
            [true, true] if captures(one, other) => {
                if captures(other, one) {
                    warn_always!(
                        cx,
                        one.loc,
                        "In ATOMIC UPDATE operation with CAPTURE either statement could be the update and the capture, assuming the first one is the capture statement"
                    );
                }
                (other, one)
            }
            [true, true] if captures(other, one) => (one, other),
            [true, true] if captures(one, one) != captures(other, other) => {
                if captures(one, one) {
                    (one, other)
                } else {
                    (other, one)
                }
            }
            [false, false] if updates(one) || updates(other) => {
                error!(cx, loc, "In ATOMIC UPDATE operation with CAPTURE neither statement could be the capture");
                return None;
            }
            _ => {
                error!(
                    cx,
                    loc, "In ATOMIC UPDATE operation with CAPTURE neither statement could be the update or the capture"
                );
                return None;
            }
        })
    }

    /// With COMPARE, the update only writes.
    fn check_capture(&self, one: &Stmt, other: &Stmt) {
        let (cx, loc) = (self.cx, self.here().directive().loc);
        let complaint = "ATOMIC UPDATE operation with CAPTURE should contain two assignments";
        let both = self.assignment(one, loc, complaint).zip(self.assignment(other, loc, complaint));
        let Some((update, capture)) = both.and_then(|(one, other)| self.update_and_capture(one, other)) else { return };
        if !captures(capture, update) {
            error!(
                cx,
                capture.loc,
                "In ATOMIC UPDATE operation with CAPTURE the right-hand side of the capture assignment should read {}",
                cx.spell(update.lhs)
            );
            return;
        }
        if updates(update) && !self.here().directive().has(ClauseId::Compare) {
            self.check_update(update)
        } else {
            self.check_write(update)
        }
        self.check_captured(capture, update);
    }

    fn check_captured(&self, capture: Assignment, update: Assignment) {
        self.check_read(capture, update.lhs);
        if update.is_pointer != capture.is_pointer {
            error!(
                self.cx,
                capture.loc,
                "The update and capture assignments should both be pointer-assignments or both be non-pointer-assignments"
            );
        }
    }

    fn check_compare(&self, body: &[Stmt]) {
        let (cx, loc) = (self.cx, self.here().directive().loc);
        let (first, last) = match body {
            [only] => (None, only),
            [first, last] => (Some(first), last),
            _ => {
                error!(cx, loc, "ATOMIC UPDATE COMPARE operation should contain one or two statements");
                return;
            }
        };
        let Some(mut update) = conditional(last).filter(|it| cx.expect(it.condition, Want::SCALAR).is_some()) else {
            error!(cx, loc, "In ATOMIC UPDATE COMPARE the update statement should be a conditional statement");
            return;
        };
        if let Some(first) = first {
            let complaint =
                "In ATOMIC UPDATE COMPARE with two statements the first statement should compute the condition";
            let Some(computed) = self.assignment(first, first.loc, complaint) else { return };
            if cx.typed(update.condition).is_some_and(|condition| condition != computed.lhs) {
                error!(
                    cx,
                    update.condition.loc,
                    "In ATOMIC UPDATE COMPARE the conditional statement must use {} as the condition",
                    cx.spell(computed.lhs)
                );
            }
            update.condition = &computed.source.value;
        }
        if let Some(otherwise) = update.otherwise {
            error!(cx, otherwise.loc, "In ATOMIC UPDATE COMPARE the update statement should not have an ELSE branch");
        }
        let complaint = "In ATOMIC UPDATE COMPARE the update statement should be an assignment";
        if let Some(write) = self.assignment(update.then, update.then.loc, complaint) {
            self.check_write(write);
            self.check_condition(&update, write);
        }
    }

    fn check_compare_capture(&self, body: &[Stmt]) {
        let (cx, loc) = (self.cx, self.here().directive().loc);
        if !matches!(body.len(), 1 | 2) {
            error!(cx, loc, "ATOMIC UPDATE COMPARE CAPTURE operation should contain one or two statements");
            return;
        }
        let update = body.iter().find_map(conditional).filter(|it| cx.expect(it.condition, Want::SCALAR).is_some());
        let mut update = match (update, body) {
            (Some(update), _) => update,
            (None, [one, other]) => return self.check_capture(one, other),
            (None, _) => {
                error!(cx, loc, "Invalid body of ATOMIC UPDATE COMPARE CAPTURE operation");
                return;
            }
        };
        let mut other = body.iter().find(|stmt| conditional(stmt).is_none());
        if let Some(Stmt { kind: StmtKind::Assignment(computed), .. }) = other
            && cx.typed(&computed.target) == cx.typed(update.condition)
        {
            (update.condition, other) = (&computed.value, None);
        }
        let complaint = "In ATOMIC UPDATE COMPARE CAPTURE the update statement should be an assignment";
        let Some(write) = self.assignment(update.then, update.then.loc, complaint) else { return };
        self.check_write(write);
        self.overlooking(true, || _ = self.check_condition(&update, write));
        let Some(stmt) = other.or(update.otherwise) else {
            error!(cx, loc, "Invalid body of ATOMIC UPDATE COMPARE CAPTURE operation")
                .unless(Liberty::OmpOverlookedRestrictions);
            return;
        };
        let complaint = "In ATOMIC UPDATE COMPARE CAPTURE the capture statement should be an assignment";
        let mut capture = None;
        self.overlooking(other.is_some(), || capture = self.assignment(stmt, stmt.loc, complaint));
        capture.inspect(|&capture| self.check_captured(capture, write));
    }

    fn check_condition(&self, update: &Conditional, assignment: Assignment) -> Option<()> {
        let (cx, loc, atom) = (self.cx, update.loc, assignment.lhs);
        let (operation, operands) = top_operation(cx, cx.typed(update.condition)?);
        let is_associated = operation == Operation::Operator("ASSOCIATED");
        if is_associated && !assignment.is_pointer {
            error!(
                cx,
                self.here().directive().loc,
                "The assignment should be a pointer-assignment when the condition is ASSOCIATED"
            );
        } else if assignment.is_pointer && !is_associated {
            error!(
                cx,
                self.here().directive().loc,
                "The assignment cannot be a pointer-assignment except when the condition is ASSOCIATED"
            );
        }
        match operation {
            _ if is_associated && operands.first() != Some(&atom) => {
                _ = error!(
                    cx,
                    assignment.loc, "The pointer argument to ASSOCIATED must be same as the target of the assignment"
                )
            }
            Operation::Operator(operator @ ("==" | "EQV" | "<" | ">")) => {
                match operands.iter().position(|it| unconverted(it) == atom) {
                    Some(index) => self.check_overlap(atom, [operands[1 - index]], loc),
                    None => {
                        _ = error!(
                            cx,
                            assignment.loc,
                            "An argument of the {operator} operator should be the target of the assignment"
                        )
                    }
                }
            }
            Operation::Operator(operator) if !is_associated => {
                _ = error!(cx, loc, "The {operator} operator is not a valid condition for ATOMIC operation")
            }
            _ => {}
        }
        Some(())
    }
}
