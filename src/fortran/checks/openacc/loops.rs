//! The LOOP construct (2.9).

use fastlit_fortran_sema::{Message, Severity, error};
use fastlit_fortran_syntax::ast::*;
use fastlit_fortran_syntax::{Features, Liberty, Parsed};

use super::{Checker, Region, as_openacc};
use crate::directives::items::constant;
use crate::directives::{as_do, bounds_use, counted, loop_nest};

/// Whether each loop directive has a fitting loop. This needs only the syntax, and an error here ends the checking.
pub(crate) fn check_association(parsed: &Parsed, features: &Features) -> Vec<Message> {
    fn visit(unit: &Unit, features: &Features, messages: &mut Vec<Message>) {
        let mut check = |stmt: &Stmt| {
            if let Some((id, construct)) = as_openacc(stmt).filter(|(id, it)| id.applies_to_loop() && !it.begin.is_end)
            {
                messages.extend(
                    association_problem(id, construct, features)
                        .map(|text| Message::new(Severity::Error, construct.begin.loc, text)),
                );
            }
        };
        unit.body.iter().for_each(|stmt| stmt.walk(&mut check));
        unit.subprograms.iter().for_each(|subprogram| visit(subprogram, features, messages));
    }
    let mut messages = Vec::new();
    parsed.units.iter().for_each(|unit| visit(unit, features, &mut messages));
    messages
}

fn association_problem(id: Acc, construct: &DirectiveConstruct, features: &Features) -> Option<String> {
    let directive = &construct.begin;
    let Some(outer) = construct.body.first().and_then(as_do) else {
        return Some(format!("A DO loop must follow the {id} directive"));
    };
    let tiles = directive.clause(ClauseId::Tile).map_or(0, |tile| tile.args.len());
    Some(match outer.control {
        LoopControl::Forever => format!("DO loop after the {id} directive must have loop control"),
        LoopControl::Concurrent(..) if features.allows(Liberty::AccCollapseConcurrent) => return None,
        LoopControl::Concurrent(..) if tiles > 0 || directive.has(ClauseId::Collapse) => {
            "TILE and COLLAPSE clause may not appear on loop construct associated with DO CONCURRENT".into()
        }
        _ if tight_loops(outer, features) < tiles => {
            format!("The loop construct with the TILE clause must be followed by {tiles} tightly-nested loops")
        }
        _ => return None,
    })
}

/// How many loops start one another. For flang, a compiler directive parts two.
fn tight_loops(outer: &Do, features: &Features) -> usize {
    let is_advice =
        |it: &&Stmt| matches!(it.kind, StmtKind::CompilerDirective(_)) && features.allows(Liberty::NoAdvice);
    std::iter::successors(Some(outer), |outer| as_do(outer.body.iter().find(|it| !is_advice(it))?)).count()
}

fn level_of(clause: ClauseId) -> Option<usize> {
    [ClauseId::Gang, ClauseId::Worker, ClauseId::Vector].iter().position(|&level| level == clause)
}

/// Each index of a DO CONCURRENT counts as a loop.
fn deepest_nest(body: &[Stmt]) -> usize {
    let depth = |stmt: &Stmt| {
        let mut inner = 0;
        stmt.for_each_block(&mut |block| inner = inner.max(deepest_nest(block)));
        inner
            + as_do(stmt).map_or(0, |it| {
                if let LoopControl::Concurrent(header, _) = &it.control { header.controls.len() } else { 1 }
            })
    };
    body.iter().map(depth).max().unwrap_or(0)
}

impl Checker<'_, '_> {
    pub(super) fn check_loop(&self) {
        self.check_collapsed_loops();
        self.check_levels();
    }

    fn check_collapsed_loops(&self) {
        let (cx, construct) = (self.cx, self.here().construct);
        let collapse = construct.begin.clause(ClauseId::Collapse);
        let depth = collapse.and_then(|clause| constant(cx, &clause.args[0])).unwrap_or(1).max(1) as usize;
        if let Some(clause) = collapse.filter(|_| deepest_nest(&construct.body) < depth) {
            error!(cx, clause.loc, "COLLAPSE({depth}) needs {depth} nested loops").unless(Liberty::AccShallowCollapse);
        }
        let mut indices = Vec::new();
        for (level, (stmt, inner)) in loop_nest(construct.body.first()).take(depth).enumerate() {
            if matches!(inner.control, LoopControl::Forever) && level > 0 {
                error!(cx, stmt.loc, "Loop control is not present in the DO LOOP")
                    .note(construct.begin.loc, "associated with the enclosing LOOP construct");
            }
            if let Some((Acc::Loop, nested)) = inner.body.first().and_then(as_openacc).filter(|_| level + 1 < depth) {
                error!(cx, nested.begin.loc, "LOOP directive not expected in COLLAPSE loop nest");
            }
            let Some(bounds) = counted(inner) else { continue };
            if bounds_use(bounds, &indices) {
                error!(cx, construct.begin.loc, "Trip count must be computable and invariant");
            }
            indices.extend(bounds.variable.as_name().map(|name| name.name));
        }
    }

    /// 2.15.1: a routine shares out its loops at its own level, which a loop around the call must have left free.
    pub(super) fn check_routine_level(&self, stmt: &Stmt) -> Option<()> {
        let cx = self.cx;
        let id = cx.call(stmt)?.callee.symbol()?;
        let own = cx.find_subprogram(id)?.routine_level?;
        let clauses =
            self.regions.iter().filter(|it| it.id.applies_to_loop()).flat_map(|it| &it.construct.begin.clauses);
        let outer =
            clauses.filter(|it| self.gang_dimension(it).is_none()).find(|it| level_of(it.name) >= level_of(own))?;
        error!(cx, stmt.loc, "The {own} routine '{}' may not be called in a {} loop", cx[id].name, outer.name)
            .unless(Liberty::AccRoutineInFinerLoop);
        None
    }

    /// The `dim` argument of a GANG clause.
    fn gang_dimension(&self, clause: &Clause) -> Option<i64> {
        constant(self.cx, clause.args.iter().find(|it| it.word() == Some("dim"))?.args().first()?)
    }

    /// 2.9.2 to 2.9.4: gangs hold workers, and workers hold vector lanes.
    fn check_levels(&self) {
        let (cx, directive) = (self.cx, &self.here().construct.begin);
        let level = |clause: &Clause| level_of(clause.name);
        let compute = self.enclosing().position(|region| region.id.is_compute());
        let around = || self.enclosing().take(compute.map_or(usize::MAX, |index| index + 1));
        let is_in_kernels = around().any(|region| matches!(region.id, Acc::Kernels | Acc::KernelsLoop));
        let loops = || around().filter(|region: &&Region| region.id.applies_to_loop());
        for inner in directive.clauses.iter().filter(|it| level(it).is_some() && self.here().id == Acc::Loop) {
            for outer in
                loops().flat_map(|region| &region.construct.begin.clauses).filter(|it| level(it) >= level(inner))
            {
                let [inner_dim, outer_dim] = [inner, outer].map(|it| self.gang_dimension(it));
                let spell = |dim: Option<i64>| dim.map(|dim| format!("(dim:{dim})")).unwrap_or_default();
                if outer.name != ClauseId::Gang {
                    error!(
                        cx,
                        directive.loc,
                        "{} clause is not allowed in the region of a loop with the {} clause",
                        inner.name,
                        outer.name
                    );
                } else if is_in_kernels {
                    error!(cx, directive.loc, "Nested GANG loops are not allowed in the region of a KERNELS construct");
                } else if inner_dim.unwrap_or(1) >= outer_dim.unwrap_or(1) {
                    error!(
                        cx,
                        directive.loc,
                        "GANG{} clause is not allowed in the region of a loop with the GANG{} clause",
                        spell(inner_dim),
                        spell(outer_dim)
                    );
                }
            }
        }
    }
}
