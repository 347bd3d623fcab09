//! The ATOMIC construct (2.12).

use fastlit_fortran_sema::ast::ClauseId;
use fastlit_fortran_sema::{Expr, error};
use fastlit_fortran_syntax::ast::{Directive, DirectiveConstruct, Loc, Stmt, StmtKind};

use super::Checker;
use crate::directives::atomic::{Operation, appears_in, top_operation, unconverted};
use crate::directives::upper;

#[derive(Clone, Copy)]
struct Assignment<'e> {
    /// Of the right-hand side.
    loc: Loc,
    lhs: &'e Expr,
    /// `None` if it is erroneous.
    rhs: Option<&'e Expr>,
}

impl Assignment<'_> {
    fn reads(&self, variable: &Expr) -> bool {
        self.rhs.is_some_and(|rhs| unconverted(rhs) == variable)
    }
}

impl<'c> Checker<'c, '_> {
    pub(super) fn check_atomic_clause(&self, directive: &Directive, index: usize) {
        let (cx, clause) = (self.cx, &directive.clauses[index]);
        let (name, whole) = (clause.name, upper(cx.text(directive.loc)));
        if clause.name == ClauseId::If && directive.clauses[..index].iter().any(|earlier| earlier.name == ClauseId::If)
        {
            error!(cx, clause.loc, "At most one IF clause can appear on the {whole}\n directive");
        } else if clause.name != ClauseId::If
            && (index > 0
                || !matches!(clause.name, ClauseId::Capture | ClauseId::Read | ClauseId::Update | ClauseId::Write))
        {
            error!(cx, clause.loc, "{name} clause is not allowed on the {whole}\n directive");
        }
    }

    fn assignment(&self, stmt: &Stmt) -> Option<Assignment<'c>> {
        let StmtKind::Assignment(source) = &stmt.kind else { return None };
        Some(Assignment {
            loc: source.value.loc,
            lhs: self.cx.typed(&source.target)?,
            rhs: self.cx.typed(&source.value),
        })
    }

    pub(super) fn check_atomic(&self, construct: &DirectiveConstruct) {
        let assignments: Vec<_> = construct.body.iter().filter_map(|stmt| self.assignment(stmt)).collect();
        let is_whole = construct.end.is_some() && construct.body.len() == 2;
        if let Some(capture) = construct.begin.clause(ClauseId::Capture).filter(|_| !is_whole) {
            // flang reads it as an update.
            let whole = upper(self.cx.text(construct.begin.loc));
            error!(self.cx, capture.loc, "CAPTURE clause is not allowed on the {whole}\n directive");
            return assignments.first().into_iter().for_each(|&update| self.check_update(update));
        }
        match assignments[..] {
            [one, other] => self.check_capture(one, other),
            _ if construct.begin.has(ClauseId::Capture) => {}
            [read] if construct.begin.has(ClauseId::Read) => self.require_scalars(read, "capture"),
            [write] if construct.begin.has(ClauseId::Write) => self.check_write(write),
            [update] => self.check_update(update),
            _ => {}
        }
    }

    fn require_scalars(&self, assignment: Assignment, kind: &str) {
        for (side, _) in [("RHS", assignment.rhs), ("LHS", Some(assignment.lhs))]
            .into_iter()
            .filter(|(_, it)| it.is_some_and(|it| it.rank() > 0))
        {
            error!(self.cx, assignment.loc, "{side} of atomic {kind} statement must be scalar");
        }
    }

    /// What a function does with its arguments is no part of the atomic operation.
    fn refers_to_itself(&self, assignment: Assignment) -> bool {
        let is_operation =
            |rhs: &&Expr| !matches!(top_operation(self.cx, rhs).0, Operation::Call | Operation::Identity);
        assignment.rhs.filter(is_operation).is_some_and(|rhs| appears_in(assignment.lhs, rhs))
    }

    fn check_write(&self, write: Assignment) {
        self.require_scalars(write, "write");
        if self.refers_to_itself(write) || write.reads(write.lhs) {
            error!(
                self.cx,
                write.loc,
                "The RHS of this atomic write statement cannot reference the atomic variable: {}",
                self.cx.spell(write.lhs)
            );
        }
    }

    fn check_update(&self, update: Assignment) {
        let (cx, loc, name) = (self.cx, update.loc, self.cx.spell(update.lhs));
        self.require_scalars(update, "update");
        let Some(rhs) = update.rhs else { return };
        let (operation, operands) = top_operation(cx, rhs);
        if !operation.can_update() {
            error!(
                cx,
                loc,
                "Invalid atomic update operation, can only use: *, +, -, *, /, and, or, eqv, neqv, max, min, iand, ior, ieor"
            );
            return;
        }
        let (uses, others): (Vec<_>, Vec<_>) = operands.into_iter().partition(|it| unconverted(it) == update.lhs);
        if uses.len() > 1 {
            error!(
                cx,
                loc, "The updated variable, {name}, cannot appear more than once in the atomic update operation"
            );
        }
        if others.iter().any(|other| appears_in(update.lhs, other)) {
            error!(
                cx,
                loc,
                "Arguments to the atomic update operation cannot reference the updated variable, {name}, as a subexpression"
            );
        }
        if uses.is_empty() {
            error!(cx, loc, "The RHS of this atomic update statement must reference the updated variable: {name}");
        }
    }

    fn check_capture(&self, one: Assignment, other: Assignment) {
        let (cx, loc) = (self.cx, self.here().construct.begin.loc);
        let captures = |capture: Assignment, update: Assignment| capture.reads(update.lhs);
        if one.lhs == other.lhs {
            error!(cx, loc, "The variables assigned in this atomic capture construct must be distinct");
        } else if one.rhs.is_none() || other.rhs.is_none() {
        } else if captures(one, other) && !captures(other, one) {
            self.require_scalars(one, "capture");
            if self.refers_to_itself(other) { self.check_update(other) } else { self.require_scalars(other, "write") }
        } else if captures(other, one) && one.reads(one.lhs) {
            error!(cx, one.loc, "The first assignment in this atomic capture construct doesn't perform a valid update");
        } else if captures(other, one) && !captures(one, other) {
            self.check_update(one);
            self.require_scalars(other, "capture");
        } else {
            error!(
                cx,
                loc,
                "The assignments in this atomic capture construct do not update a variable and capture either its initial or final value"
            );
        }
    }
}
