//! The LOOP construct (2.9).

use fastlit_fortran_sema::{Message, Severity, error};
use fastlit_fortran_syntax::Parsed;
use fastlit_fortran_syntax::ast::*;

use super::{Checker, Region, as_openacc};
use crate::directives::items::constant;
use crate::directives::{as_do, bounds_use, counted, loop_nest};

/// Whether each loop directive has a fitting loop. This needs only the syntax, and an error here ends the checking.
pub(crate) fn check_association(parsed: &Parsed) -> Vec<Message> {
    fn visit(unit: &Unit, messages: &mut Vec<Message>) {
        let mut check = |stmt: &Stmt| {
            if let Some((id, construct)) = as_openacc(stmt).filter(|(id, it)| id.applies_to_loop() && !it.begin.is_end)
            {
                messages.extend(
                    association_problem(id, construct)
                        .map(|text| Message::new(Severity::Error, construct.begin.loc, text)),
                );
            }
        };
        unit.body.iter().for_each(|stmt| stmt.walk(&mut check));
        unit.subprograms.iter().for_each(|subprogram| visit(subprogram, messages));
    }
    let mut messages = Vec::new();
    parsed.units.iter().for_each(|unit| visit(unit, &mut messages));
    messages
}

fn association_problem(id: Acc, construct: &DirectiveConstruct) -> Option<String> {
    let directive = &construct.begin;
    let Some(outer) = construct.body.first().and_then(as_do) else {
        return Some(format!("A DO loop must follow the {id} directive"));
    };
    let tiles = directive.clause(ClauseId::Tile).map_or(0, |tile| tile.args.len());
    Some(match outer.control {
        LoopControl::Forever => format!("DO loop after the {id} directive must have loop control"),
        LoopControl::Concurrent(..) if tiles > 0 || directive.has(ClauseId::Collapse) => {
            "TILE and COLLAPSE clause may not appear on loop construct associated with DO CONCURRENT".into()
        }
        _ if loop_nest(construct.body.first()).count() < tiles => {
            format!("The loop construct with the TILE clause must be followed by {tiles} tightly-nested loops")
        }
        _ => return None,
    })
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
            indices.extend(bounds.variable.as_name().map(|name| name.name));
            if bounds_use(bounds, &indices) {
                error!(cx, construct.begin.loc, "Trip count must be computable and invariant");
            }
        }
    }

    /// The `dim` argument of a GANG clause.
    fn gang_dimension(&self, clause: &Clause) -> Option<i64> {
        constant(self.cx, clause.args.iter().find(|it| it.word() == Some("dim"))?.args().first()?)
    }

    /// 2.9.2 to 2.9.4: gangs hold workers, and workers hold vector lanes.
    fn check_levels(&self) {
        let (cx, directive) = (self.cx, &self.here().construct.begin);
        let level = |clause: &Clause| {
            [ClauseId::Gang, ClauseId::Worker, ClauseId::Vector].iter().position(|level| clause.name == *level)
        };
        let is_in_kernels = self.enclosing().any(|region| matches!(region.id, Acc::Kernels | Acc::KernelsLoop));
        let loops = || self.enclosing().filter(|region: &&Region| region.id.applies_to_loop());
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
