//! What WORKSHARE (11.4), WORKDISTRIBUTE and TASKGRAPH constructs may contain.

use fastlit_fortran_sema::{AssignmentKind, Callee, Category, Liberty, error};
use fastlit_fortran_syntax::ast::*;

use super::{Checker, as_openmp};

impl Checker<'_, '_> {
    pub(super) fn check_workshare(&self, block: &[Stmt]) {
        let loc = self.here().directive().loc;
        for stmt in block {
            match (as_openmp(stmt), &stmt.kind) {
                (Some((Omp::Critical, critical)), _) => self.check_workshare(&critical.body),
                (Some((Omp::Atomic, _)), _)
                | (_, StmtKind::Assignment(_) | StmtKind::Forall(_) | StmtKind::Where(_)) => {
                    self.check_work_units(stmt, Omp::Workshare);
                }
                (Some((id, _)), _) if id.outermost() == Omp::Parallel => {}
                (Some((id, _)), _) if id != Omp::Unknown => {
                    _ = error!(
                        self.cx,
                        loc,
                        "OpenMP constructs enclosed in WORKSHARE construct may consist of ATOMIC, CRITICAL or PARALLEL constructs only"
                    )
                }
                (_, StmtKind::Block(inner)) if block.len() == 1 => self.check_workshare(&inner.body),
                _ => {
                    _ = error!(
                        self.cx,
                        loc,
                        "The structured block in a WORKSHARE construct may consist of only SCALAR or ARRAY assignments, FORALL or WHERE statements, FORALL, WHERE, ATOMIC, CRITICAL or PARALLEL constructs"
                    )
                }
            }
        }
    }

    pub(super) fn check_workdistribute(&self, block: &[Stmt]) {
        let loc = self.here().directive().loc;
        if let Some(advice) = self.too_early(60) {
            error!(self.cx, loc, "WORKDISTRIBUTE construct is not allowed {advice}");
        }
        for stmt in block {
            if matches!(stmt.kind, StmtKind::Assignment(_)) {
                self.check_work_units(stmt, Omp::Workdistribute);
            } else {
                error!(
                    self.cx,
                    loc,
                    "The structured block in a WORKDISTRIBUTE construct may consist of only SCALAR or ARRAY assignments"
                );
            }
        }
    }

    /// For flang, so is one that could be nothing else, though no procedure defines it.
    fn is_defined_assignment(&self, stmt: &Stmt, source: &Assignment) -> bool {
        use Category::*;
        let cx = self.cx;
        let is_defined = cx.assignment(stmt).is_some_and(|it| matches!(it.kind, AssignmentKind::Defined(_)));
        let [lhs, rhs] = [&source.target, &source.value].map(|side| cx.typed(side).and_then(|it| it.category()));
        let is_mismatch = matches!(
            lhs.zip(rhs),
            Some(
                (Real | Complex, Logical | Character | Derived)
                    | (Logical, Real | Complex | Character | Derived)
                    | (Integer, Character | Derived)
            )
        );
        let [to, from] = [&source.target, &source.value].map(|side| cx.typed(side).map(|it| it.rank()));
        let is_mismatch = is_mismatch || to.zip(from).is_some_and(|(to, from)| from > 0 && from != to);
        is_defined || is_mismatch && cx.allows(Liberty::FollowOnErrors)
    }

    /// Work can only be divided if the procedures in it are pure and elemental.
    fn check_work_units(&self, stmt: &Stmt, construct: Omp) {
        let cx = self.cx;
        stmt.walk(&mut |stmt| {
            if let StmtKind::Assignment(source) = &stmt.kind
                && self.is_defined_assignment(stmt, source)
            {
                error!(cx, source.value.loc, "Defined assignment statement is not allowed in a {construct} construct");
            }
            stmt.for_each_expr(&mut |source| {
                let Some(value) = cx.typed(source) else { return };
                value.walk(&mut |part| {
                    let Some(callee) =
                        part.call().map(|call| &call.callee).filter(|it| !matches!(it, Callee::Intrinsic(_)))
                    else {
                        return;
                    };
                    let is_elemental = cx.is_elemental_callee(callee);
                    let is_impure = callee.symbol().is_some_and(|it| cx.has(it, fastlit_fortran_sema::Attrs::IMPURE));
                    let faults = [(" IMPURE", is_impure), (" non-ELEMENTAL", !is_elemental)];
                    let faults: Vec<_> =
                        faults.into_iter().filter(|(_, applies)| *applies).map(|(fault, _)| fault).collect();
                    if !faults.is_empty() {
                        error!(
                            cx,
                            source.loc,
                            "User defined{} function '{}' is not allowed in a {construct} construct",
                            faults.join(","),
                            cx.callee_name(callee)
                        );
                    }
                });
            });
        });
    }

    pub(super) fn check_taskgraph(&self, block: &[Stmt]) {
        use Omp::*;
        let cx = self.cx;
        for stmt in block {
            let Some((id, construct)) = as_openmp(stmt) else {
                stmt.for_each_block(&mut |inner| self.check_taskgraph(inner));
                continue;
            };
            let directive = &construct.begin;
            let is = |clause: &Clause, truth| clause.value().and_then(|it| cx.typed(it)?.to_bool()) == Some(truth);
            if !matches!(
                id.outermost(),
                Task | Taskloop | Target | TargetData | TargetEnterData | TargetExitData | TargetUpdate | Taskwait
            ) || id == Taskwait && !directive.has(ClauseId::Depend)
            {
                error!(cx, directive.loc, "Only task-generating constructs are allowed inside TASKGRAPH region");
                continue;
            }
            if directive.clause(ClauseId::Replayable).is_some_and(|clause| is(clause, false)) {
                continue;
            }
            if (id.has(Taskloop) || id == TargetData) && !directive.has(ClauseId::Nogroup) {
                error!(
                    cx,
                    directive.loc,
                    "The NOGROUP clause must be specified on every construct in a TASKGRAPH region that could be enclosed in an implicit TASKGROUP"
                );
            }
            for clause in &directive.clauses {
                let kind = match clause.name {
                    ClauseId::Detach => "Detachable",
                    ClauseId::Transparent
                        if clause
                            .value()
                            .is_none_or(|it| cx.typed(it).and_then(|it| it.to_i64()).is_some_and(|it| it != 0)) =>
                    {
                        "Transparent"
                    }
                    ClauseId::If if is(clause, false) => "Undeferred",
                    _ => continue,
                };
                error!(cx, clause.loc, "{kind} replayable tasks are not allowed in a TASKGRAPH region");
            }
        }
    }
}
