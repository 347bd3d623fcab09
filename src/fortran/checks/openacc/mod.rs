//! The rules of OpenACC. Section numbers are those of version 3.3.

mod atomic;
mod clauses;
mod data;
mod loops;

use std::sync::LazyLock;

use fastlit_fortran_sema::{Context, Liberty, ScopeId, ScopeKind, SymbolId, error, portability, warn};
use fastlit_fortran_syntax::ast::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::directives::branching::Confinement;
use crate::directives::table::Table;
pub(crate) use loops::check_association;

static CLAUSES: LazyLock<Table> = LazyLock::new(|| Table::new(include_str!("clauses.txt")));

/// A construct that is being checked.
struct Region<'a> {
    id: Acc,
    construct: &'a DirectiveConstruct,
    scope: ScopeId,
    /// The variables that its clauses name, and its loop indices.
    listed: FxHashSet<SymbolId>,
    /// The argument of its DEFAULT clause.
    default: Option<&'a str>,
}

struct Checker<'c, 'a> {
    cx: &'c Context<'a>,
    /// The construct at hand, last, and those around it.
    regions: Vec<Region<'a>>,
    construct_names: Vec<Name>,
    loop_depth: usize,
    /// The variables of the unit's DECLARE directives, each with its clause.
    declared: FxHashMap<SymbolId, ClauseId>,
}

pub(crate) fn check(cx: &Context) {
    if cx.features.openacc {
        let mut checker = Checker {
            cx,
            regions: Vec::new(),
            construct_names: Vec::new(),
            loop_depth: 0,
            declared: FxHashMap::default(),
        };
        cx.parsed.units.iter().for_each(|unit| checker.unit(unit));
        for (_, routine) in
            cx.parsed.directives.iter().filter_map(as_openacc).filter(|(_, it)| it.begin.args.is_empty())
        {
            checker.reject_unnamed_routine(&routine.begin);
        }
    }
}

/// The OpenACC construct that a statement is.
fn as_openacc(stmt: &Stmt) -> Option<(Acc, &DirectiveConstruct)> {
    let StmtKind::Directive(construct) = &stmt.kind else { return None };
    if let DirectiveId::Acc(id) = construct.begin.id { Some((id, construct)) } else { None }
}

impl<'a> Checker<'_, 'a> {
    fn unit(&mut self, unit: &'a Unit) {
        self.block(&unit.body);
        self.declared.clear();
        unit.subprograms.iter().for_each(|subprogram| self.unit(subprogram));
    }

    fn block(&mut self, block: &'a [Stmt]) {
        for stmt in block {
            self.cx.enter(stmt);
            if let Some((id, construct)) = as_openacc(stmt) {
                self.check_clause_references(&construct.begin);
                let default = construct.begin.all(ClauseId::Default).last().and_then(Clause::word);
                self.regions.push(Region {
                    id,
                    construct,
                    scope: self.cx.scope(),
                    listed: FxHashSet::default(),
                    default,
                });
                self.construct(id, construct);
                self.regions.pop();
            } else if let StmtKind::InterfaceBody(unit) = &stmt.kind {
                self.block(&unit.body);
            } else {
                self.list_index(stmt);
                self.check_references(stmt);
                self.check_routine_level(stmt);
                let (names, loops) = (self.construct_names.len(), self.loop_depth);
                self.construct_names.extend(stmt.construct_name().map(|name| name.name));
                self.loop_depth += usize::from(matches!(stmt.kind, StmtKind::Do(_)));
                stmt.for_each_block(&mut |inner| self.block(inner));
                self.construct_names.truncate(names);
                self.loop_depth = loops;
            }
        }
    }

    fn here(&self) -> &Region<'a> {
        self.regions.last().expect("a construct is being checked")
    }

    /// The constructs around the one at hand, innermost first.
    fn enclosing(&self) -> impl Iterator<Item = &Region<'a>> {
        self.regions.iter().rev().skip(1)
    }

    fn construct(&mut self, id: Acc, construct: &'a DirectiveConstruct) {
        let (cx, directive) = (self.cx, &construct.begin);
        let loc = directive.loc;
        if directive.is_end {
            warn!(cx, "open-acc-usage", loc, "Misplaced OpenACC end directive");
            return;
        }
        if let Some(end) = construct.end.as_ref().filter(|end| {
            end.id != directive.id && id.applies_to_block()
                || end.id.text().split(' ').next() != id.text().split(' ').next()
        }) {
            error!(cx, end.loc, "Unmatched {}{} directive", if id.applies_to_loop() { "END " } else { "" }, end.id)
                .note(loc, "Does not match directive");
        }
        self.check_data();
        self.check_clauses(directive);
        self.check_directive(id, construct);
        self.check_required_clauses(id, directive);
        self.block(&construct.body);
    }

    fn check_directive(&self, id: Acc, construct: &'a DirectiveConstruct) {
        let (cx, directive, loc) = (self.cx, &construct.begin, construct.begin.loc);
        let confinement =
            Confinement { cx, directive, outer_names: &self.construct_names, is_loop_body: id.applies_to_loop() };
        match id {
            _ if id.applies_to_loop() => {
                self.check_loop();
                if id != Acc::Loop {
                    construct.body.iter().for_each(|stmt| stmt.for_each_block(&mut |body| confinement.check(body)));
                }
            }
            _ if id.applies_to_block() && id != Acc::HostData => confinement.check(&construct.body),
            Acc::Atomic => self.check_atomic(construct),
            Acc::Cache => self.check_cache(directive),
            Acc::Declare if directive.clauses.iter().all(|it| CLAUSES.entry("declare", it.name).is_none()) => {
                _ = error!(cx, loc, "At least one clause is required on the DECLARE directive")
            }
            Acc::Init | Acc::Set | Acc::Shutdown if self.enclosing().any(|region| region.id.is_compute()) => {
                error!(cx, loc, "Directive {id} may not be called within a compute region");
            }
            Acc::Routine
                if directive.args.is_empty()
                    && !matches!(
                        cx[cx.program_unit(cx.scope())].kind,
                        ScopeKind::Subprogram | ScopeKind::MainProgram
                    ) =>
            {
                self.reject_unnamed_routine(directive)
            }
            _ => {}
        }
    }

    fn check_required_clauses(&self, id: Acc, directive: &Directive) {
        let (cx, loc) = (self.cx, directive.loc);
        let data = [
            ClauseId::Attach,
            ClauseId::Copy,
            ClauseId::Copyin,
            ClauseId::Copyout,
            ClauseId::Create,
            ClauseId::Default,
            ClauseId::Deviceptr,
            ClauseId::NoCreate,
            ClauseId::Present,
        ];
        if id == Acc::Data && !data.iter().any(|&clause| directive.has(clause)) {
            portability!(
                cx,
                "portability",
                loc,
                "At least one of {} clause should appear on the DATA directive",
                data.map(|it| it.to_string()).join(", ")
            );
        }
        if let Some(names) = CLAUSES.missing(directive) {
            error!(cx, loc, "At least one of {names} clause must appear on the {id} directive")
                .unless_if(matches!(id, Acc::EnterData | Acc::ExitData), Liberty::UnenforcedRestrictions);
        }
    }

    fn reject_unnamed_routine(&self, directive: &Directive) {
        error!(
            self.cx,
            directive.loc,
            "ROUTINE directive without name must appear within the specification part of a subroutine or function definition, or within an interface body for a subroutine or function in an interface block"
        );
    }
}
