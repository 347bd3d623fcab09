//! Which regions may be nested in which (17.1).

use fastlit_fortran_sema::Liberty;
use fastlit_fortran_sema::ast::ClauseId;
use fastlit_fortran_sema::{error, portability, warn_always};
use fastlit_fortran_syntax::ast::Omp::*;
use fastlit_fortran_syntax::ast::{Clause, Omp, StmtKind};

use super::{Checker, as_openmp};
use crate::directives::items::constant;
use crate::directives::upper;

fn shares_work(id: Omp) -> bool {
    matches!(id.innermost(), Sections | Single | Workshare | Scope) || id.has(Do)
}

fn generates_tasks(id: Omp) -> bool {
    id == Task || id == Taskloop
}

impl Checker<'_, '_> {
    /// Whether such a region is around the one at hand, with no parallel region between them.
    fn is_closely_nested(&self, test: impl Fn(Omp) -> bool) -> bool {
        self.enclosing().map(|region| region.id).find(|&id| test(id) || id.has(Parallel)).is_some_and(test)
    }

    fn parent(&self) -> Option<Omp> {
        self.enclosing().next().map(|region| region.id)
    }

    /// The same, where the TASKLOOP of a compound construct counts too.
    fn is_in_task_or(&self, test: impl Fn(Omp) -> bool) -> bool {
        self.is_closely_nested(|outer| test(outer) || outer.innermost() == Taskloop)
    }

    pub(super) fn check_nesting(&self) {
        let (cx, id, loc) = (self.cx, self.here().id, self.here().directive().loc);
        if self.here().construct.in_specification {
            return;
        }
        self.check_in_simd();
        if id == Section {
            return;
        }
        self.check_in_target();
        self.check_close_nesting();
        match id {
            Workdistribute if self.parent().is_none_or(|parent| parent.innermost() != Teams) => {
                match self.parent() {
                    Some(_) => error!(cx, loc, "{id} region can only be strictly nested within TEAMS region"),
                    None => error!(cx, loc, "A WORKDISTRIBUTE region must be nested inside TEAMS region only."),
                };
            }
            Ordered => self.check_ordered_nesting(),
            Cancel | CancellationPoint => self.check_cancellation(),
            Scan if self.parent().is_none_or(|parent| !parent.has(Do) && !parent.has(Simd)) => {
                error!(
                    cx,
                    loc,
                    "Orphaned SCAN directives are prohibited; perhaps you forgot to enclose the directive in to a WORKSHARING LOOP, a WORKSHARING LOOP SIMD or a SIMD directive."
                );
            }
            _ => {}
        }
        self.check_in_teams();
        self.check_teams();
        self.check_binding();
    }

    /// 17.1: what a whole team must meet does not stand where only some of its threads come.
    fn check_close_nesting(&self) {
        let (cx, id, loc) = (self.cx, self.here().id, self.here().directive().loc);
        let is_serial = |outer| match outer {
            Scope => !self.cx.allows(Liberty::OmpNestedWorksharing),
            _ => shares_work(outer) || generates_tasks(outer) || matches!(outer, Critical | Ordered | Atomic | Master),
        };
        let counts_as_worksharing = matches!(id, Do | Sections | Single | Workshare | Scope)
            || matches!(id, ParallelSections | ParallelWorkshare) && !self.cx.allows(Liberty::OmpNestedWorksharing);
        match id {
            _ if counts_as_worksharing && self.is_closely_nested(is_serial) => {
                error!(
                    cx,
                    loc,
                    "A worksharing region may not be closely nested inside a worksharing, explicit task, taskloop, critical, ordered, atomic, or master region"
                );
            }
            Barrier if self.is_in_task_or(is_serial) => {
                error!(
                    cx,
                    loc,
                    "`BARRIER` region may not be closely nested inside of `WORKSHARING`, `LOOP`, `TASK`, `TASKLOOP`,`CRITICAL`, `ORDERED`, `ATOMIC` or `MASTER` region."
                );
            }
            Master if self.is_in_task_or(|outer| shares_work(outer) || generates_tasks(outer) || outer == Atomic) => {
                error!(
                    cx,
                    loc,
                    "`MASTER` region may not be closely nested inside of `WORKSHARING`, `LOOP`, `TASK`, `TASKLOOP`, or `ATOMIC` region."
                );
            }
            _ => {}
        }
    }

    fn check_in_simd(&self) {
        let (id, directive) = (self.here().id, self.here().directive());
        let is_allowed = matches!(id, Atomic | Loop | Simd | DoSimd | Scan)
            || id.transforms_loops()
            || id == Ordered && directive.has(ClauseId::Simd)
            || matches!(id, Assume | Error | Metadirective | Nothing) && self.cx.allows(Liberty::OmpNewSyntax);
        if !is_allowed && self.enclosing().any(|region| region.id.has(Simd)) {
            error!(
                self.cx,
                directive.loc,
                "The only OpenMP constructs that can be encountered during execution of a 'SIMD' region are the `ATOMIC` construct, the `LOOP` construct, the `SIMD` construct, the `SCAN` construct and the `ORDERED` construct with the `SIMD` clause."
            ).unless_if(id == Flush, Liberty::UnenforcedRestrictions);
        }
    }

    fn check_in_target(&self) {
        let (id, loc) = (self.here().id, self.here().directive().loc);
        let uses_device = matches!(id, TargetData | TargetEnterData | TargetExitData | TargetUpdate)
            || id.has(Target) && id.applies_to_loop() && id != TargetLoop;
        let is_in_target = |id: Omp| id.has(Target) && !id.applies_to_loop();
        if uses_device && self.enclosing().any(|region| is_in_target(region.id)) {
            portability!(
                self.cx,
                "open-mp-usage",
                loc,
                "If {} directive is nested inside TARGET region, the behaviour is unspecified",
                self.title(id)
            );
        }
    }

    /// 10.2, 11.6
    fn check_in_teams(&self) {
        let (cx, id, directive) = (self.cx, self.here().id, self.here().directive());
        let (loc, parent) = (directive.loc, self.enclosing().next());
        let is_in_teams = parent.is_some_and(|parent| parent.id.innermost() == Teams);
        if id.outermost() == Distribute && parent.is_some() && !is_in_teams {
            error!(cx, loc, "`DISTRIBUTE` region has to be strictly nested inside `TEAMS` region.");
        }
        if id.outermost() == Distribute && parent.is_none() {
            warn_always!(cx, loc, "`DISTRIBUTE` must be dynamically enclosed in a `TEAMS` region.");
        }
        let may_be_in_teams =
            matches!(id.outermost(), Distribute | Parallel | Loop | Workdistribute | Critical | Sections)
                || id == Ordered && self.here().construct.body.is_empty()
                || !id.applies_to_block() && !id.applies_to_loop();
        if is_in_teams && !may_be_in_teams {
            error!(
                cx,
                loc,
                "Only `DISTRIBUTE`, `PARALLEL`, or `LOOP` regions are allowed to be strictly nested inside `TEAMS` region."
            );
        }
    }

    /// 10.2
    fn check_teams(&self) {
        let (cx, id, loc, parent) = (self.cx, self.here().id, self.here().directive().loc, self.enclosing().next());
        if id == Teams && parent.is_some_and(|parent| parent.id != Target) {
            error!(
                cx,
                loc, "{id} region can only be strictly nested within the implicit parallel region or TARGET region"
            );
        }
        if let Some(target) = parent.filter(|parent| parent.id == Target && id.outermost() == Teams) {
            let mut body = &target.construct.body;
            if let [only] = &body[..]
                && let StmtKind::Block(block) = &only.kind
            {
                body = &block.body;
            }
            let mut statements =
                body.iter().filter(|stmt| !matches!(stmt.kind, StmtKind::CompilerDirective(_) | StmtKind::Format(_)));
            if statements.next().and_then(as_openmp).is_none() || statements.next().is_some() {
                error!(
                    cx,
                    target.directive().loc,
                    "TARGET construct with nested TEAMS region contains statements or directives outside of the TEAMS construct"
                );
            }
        }
    }

    /// 11.7.1
    fn check_binding(&self) {
        let (cx, id, directive) = (self.cx, self.here().id, self.here().directive());
        let (loc, is_in_teams) = (directive.loc, self.parent().is_some_and(|parent| parent.innermost() == Teams));
        match directive.clause(ClauseId::Bind).and_then(Clause::word) {
            Some("teams") if id == Loop && directive.has(ClauseId::Reduction) => {
                error!(
                    cx,
                    directive.clause(ClauseId::Reduction).map_or(loc, |it| it.loc),
                    "'REDUCTION' clause not allowed with '!$OMP LOOP BIND(TEAMS)'."
                )
                .unless(Liberty::UnenforcedRestrictions);
            }
            None | Some("teams") => {}
            Some(_) if id == Loop && is_in_teams => {
                error!(
                    cx,
                    loc,
                    "`BIND(TEAMS)` must be specified since the `LOOP` region is strictly nested inside a `TEAMS` region."
                ).unless(Liberty::OmpBindOnTeamsLoop);
            }
            Some(_) if matches!(id, TeamsLoop | TargetTeamsLoop) && !self.cx.allows(Liberty::OmpBindOnTeamsLoop) => {
                error!(
                    cx,
                    loc,
                    "`BIND(TEAMS)` must be specified since the `LOOP` directive is combined with a `TEAMS` construct."
                );
            }
            Some(_) => {}
        }
    }

    /// 15.10
    fn check_ordered_nesting(&self) {
        let (cx, directive) = (self.cx, self.here().directive());
        let parent = self.enclosing().next();
        let ordered = parent.and_then(|parent| parent.directive().clause(ClauseId::Ordered));
        let depth = ordered.and_then(|clause| constant(cx, clause.args.first()?));
        if let Some(&Clause { loc, .. }) = directive.clause(ClauseId::Depend).or(directive.clause(ClauseId::Doacross)) {
            let is_in_loop = parent.is_some_and(|it| matches!(it.id, Do | ParallelDo | TargetParallelDo));
            if directive.has(ClauseId::Depend) && (!is_in_loop || depth.is_none()) {
                error!(
                    cx,
                    loc,
                    "An ORDERED construct with the DEPEND clause must be closely nested in a worksharing-loop (or parallel worksharing-loop) construct with ORDERED clause with a parameter"
                );
            }
        } else {
            self.check_ordered_block_nesting();
        }
    }

    /// 15.10.2
    fn check_ordered_block_nesting(&self) {
        let (cx, directive) = (self.cx, self.here().directive());
        let (loc, parent) = (directive.loc, self.enclosing().next());
        let is_in_team = |id: Omp| id.has(Parallel) && !id.has(Do) && !id.has(Masked) && id != ParallelMaster;
        let is_bound = self.enclosing().any(|region| region.id.has(Simd) || is_in_team(region.id));
        let is_in_simd = directive.has(ClauseId::Simd) && self.parent().is_some_and(|parent| parent.has(Simd));
        let is_misplaced = !is_in_simd
            && self.is_closely_nested(|outer| matches!(outer, Critical | Ordered | Atomic) || generates_tasks(outer));
        if is_misplaced {
            error!(
                cx,
                loc,
                "`ORDERED` region may not be closely nested inside of `CRITICAL`, `ORDERED`, explicit `TASK` or `TASKLOOP` region."
            );
        }
        if directive.has(ClauseId::Simd) && parent.is_some() && !is_bound {
            error!(
                cx,
                loc,
                "An ORDERED directive with SIMD clause must be closely nested in a SIMD or worksharing-loop SIMD region"
            );
        }
        if is_misplaced {
            return;
        }

        let Some(binding) = self.enclosing().find(|it| it.id.has(Do) || it.id.has(Simd) || is_in_team(it.id)) else {
            return;
        };
        let ordered = binding.directive().clause(ClauseId::Ordered);
        if !binding.id.has(Do) && !binding.id.has(Simd) {
            error!(
                cx,
                loc,
                "An ORDERED directive without the DEPEND clause must be closely nested in a SIMD, worksharing-loop, or worksharing-loop SIMD region"
            );
        }
        if binding.id.has(Do) && ordered.is_none_or(|clause| !clause.args.is_empty()) {
            error!(
                cx,
                loc,
                "An ORDERED directive without the DEPEND clause must be closely nested in a worksharing-loop (or worksharing-loop SIMD) region with ORDERED clause without the parameter"
            );
        }
    }

    /// 16.1, 16.2
    fn check_cancellation(&self) {
        let (cx, id, directive) = (self.cx, self.title(self.here().id), self.here().directive());
        let loc = directive.loc;
        let mut named = directive.all(ClauseId::CancellationConstructType);
        let Some(first) = named.next() else {
            error!(cx, loc, "Missing cancel-directive-name clause on the {id} construct");
            return;
        };
        if named.next().is_some() {
            error!(cx, loc, "Multiple cancel-directive-name clauses are not allowed on the {id} construct");
            return;
        }
        let Some(kind @ (Do | Parallel | Sections | Taskgroup)) = first.word().and_then(Omp::from_text) else {
            error!(cx, first.loc, "{} is not a cancellable construct", upper(first.word().unwrap_or_default()));
            return;
        };
        self.check_cancelled_construct(kind);
    }

    fn check_cancelled_construct(&self, kind: Omp) {
        let (cx, id, loc) = (self.cx, self.title(self.here().id), self.here().directive().loc);
        let Some(parent) = self.enclosing().next() else {
            let place = match kind {
                Taskgroup => "TASK or TASKLOOP".into(),
                Sections => "SECTION or SECTIONS".into(),
                _ => format!("the construct that matches the {kind} clause type"),
            };
            error!(cx, loc, "{id} {kind} directive is not closely nested inside {place}");
            return;
        };
        if kind == Taskgroup {
            let group = self.enclosing().skip(1).find(|region| region.id == Taskgroup || region.id.has(Parallel));
            let is_own_group = parent.id == Taskloop && !parent.directive().has(ClauseId::Nogroup);
            if !matches!(parent.id, Task | Taskloop)
                || !is_own_group && group.is_some_and(|group| group.id != Taskgroup)
            {
                error!(
                    cx,
                    loc,
                    "With {kind} clause, {id} construct must be closely nested inside TASK or TASKLOOP construct and {id} region must be closely nested inside TASKGROUP region"
                );
            }
        } else if parent.id.innermost() != kind {
            error!(
                cx,
                loc,
                "With {kind} clause, {id} construct cannot be closely nested inside {} construct",
                self.title(parent.id)
            );
        } else if self.here().id == Cancel && kind != Parallel {
            for clause in
                parent.clauses().filter(|clause| clause.name == ClauseId::Nowait || clause.name == ClauseId::Ordered)
            {
                error!(
                    cx,
                    loc,
                    "The CANCEL construct cannot be nested inside of a worksharing construct with the {} clause",
                    clause.name
                )
                .unless(Liberty::UnenforcedRestrictions);
            }
        }
    }
}
