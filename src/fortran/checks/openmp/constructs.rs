//! The rules of each directive as a whole.

use fastlit_fortran_sema::Liberty;
use fastlit_fortran_sema::ast::ClauseId;
use fastlit_fortran_sema::{ScopeKind, error, warn, warn_always};
use fastlit_fortran_syntax::ast::Omp::*;
use fastlit_fortran_syntax::ast::{Clause, Directive, DirectiveId, ExprKind, Name, Stmt, StmtKind, Term, TermKind};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{CLAUSES, Checker};
use crate::directives::branching::Confinement;
use crate::directives::items::{Form, Item, constant, items};
use crate::directives::upper;

impl<'a> Checker<'_, 'a> {
    pub(super) fn check_directive(&mut self) {
        let (id, construct) = (self.here().id, self.here().construct);
        let directive = &construct.begin;
        self.note_requirements();
        if id.applies_to_loop() {
            self.check_loop_construct();
        } else if id.applies_to_block()
            && !(id == Ordered && (directive.has(ClauseId::Depend) || directive.has(ClauseId::Doacross)))
        {
            self.check_block_construct();
        }
        self.check_required_clauses();
        match id.innermost() {
            Allocate => self.check_allocate(),
            Allocators => self.check_allocators(),
            Atomic => self.check_atomic(),
            Critical => self.check_critical(),
            Depobj => self.check_depobj(),
            Dispatch => self.check_dispatch(&construct.body),
            Error => self.check_error(directive),
            Flush => self.check_flush(directive),
            Interop => self.check_interop(directive),
            Ordered => self.check_ordered(directive),
            Scan => self.check_scan(directive),
            Single => self.check_single(),
            TargetUpdate => self.check_target_update(directive),
            Taskgraph => self.check_taskgraph(&construct.body),
            Workdistribute => self.check_workdistribute(&construct.body),
            Workshare => self.check_workshare(&construct.body),
            _ => self.check_declarative(),
        }
    }

    fn check_required_clauses(&self) {
        let (id, directive) = (self.title(self.here().id), self.here().directive());
        if let Some(names) = CLAUSES.missing(directive) {
            error!(self.cx, directive.loc, "At least one of {names} clause must appear on the {id} directive");
        }
    }

    /// 8.5
    fn check_error(&self, directive: &Directive) {
        let at = directive.clause(ClauseId::At).filter(|at| at.word() == Some("execution"));
        if let Some(at) = at.filter(|_| self.precedes_declaration()) {
            error!(self.cx, at.loc, "The ERROR directive with AT(EXECUTION) cannot appear in the specification part");
        }
    }

    pub(super) fn check_spelling(&self, directive: &Directive) {
        let cx = self.cx;
        let written = cx.text(directive.name_loc);
        if directive.has_underscores && self.version < 60 {
            warn_always!(
                cx,
                directive.name_loc,
                "Directive spelling '{}' is introduced in a later OpenMP version, try -fopenmp-version=60",
                upper(written)
            );
        }
    }

    pub(super) fn check_deprecation(&self) {
        let (cx, id, directive) = (self.cx, self.here().id, self.here().directive());
        if id.has(Master) && (self.version >= 52 || id.applies_to_loop() && !self.cx.allows(Liberty::OmpMasterTaskloop))
        {
            let successor = match id {
                ParallelMasterTaskloopSimd => "PARALLEL_MASKED TASKLOOP SIMD".into(),
                _ => id.to_string().replace("MASTER", "MASKED"),
            };
            warn!(
                cx,
                "open-mp-usage",
                directive.loc,
                "OpenMP directive {id} has been deprecated, please use {successor} instead."
            )
            .unless(Liberty::NoAdvice);
        }
    }

    /// A directive after the last declaration of a subprogram belongs to its execution part.
    fn precedes_declaration(&self) -> bool {
        let is_later = || self.unit.last_declaration().is_some_and(|last| last >= self.here().directive().loc);
        let (cx, scope) = (self.cx, self.cx.scope());
        let may_execute = matches!(cx[scope].kind, ScopeKind::MainProgram | ScopeKind::Subprogram | ScopeKind::Block)
            && !cx.is_interface_body(scope);
        self.here().construct.in_specification && (!may_execute || is_later())
    }

    fn check_block_construct(&self) {
        let (cx, id, construct) = (self.cx, self.here().id, self.here().construct);
        let is_strict = matches!(construct.body.first(), Some(Stmt { kind: StmtKind::Block(_), .. }));
        if construct.end.is_none() && !is_strict && id != Assume {
            let id = if id.innermost() == Sections { Sections } else { id };
            let said = error!(cx, construct.begin.loc, "Expected OpenMP END {id} directive");
            if id == Ordered {
                said.note(construct.begin.loc, "The ORDERED directive is block-associated");
            }
        }
        if let Some(end) = construct.end.as_ref().filter(|end| end.id != construct.begin.id) {
            error!(cx, end.loc, "Unmatched END {} directive", end.id.text().to_ascii_uppercase());
        }
        let confinement =
            Confinement { cx, directive: &construct.begin, outer_names: &self.construct_names, is_loop_body: false };
        self.overlooking(id == Assume, || confinement.check(&construct.body));
    }

    /// 15.2
    fn check_critical(&mut self) {
        let (cx, construct) = (self.cx, self.here().construct);
        let begin = &construct.begin;
        for directive in [begin].into_iter().chain(&construct.end).filter(|it| it.args.len() > 1) {
            error!(cx, directive.args[1].loc, "Only a single argument is allowed in CRITICAL directive");
        }
        for name in [begin].into_iter().chain(&construct.end).filter_map(|it| it.args.first()) {
            match name.word().map(Name::new) {
                None => _ = error!(cx, name.loc, "CRITICAL argument should be a name"),
                Some(word) if self.global_names.contains(&word) && !self.critical_names.contains(&word) => {
                    warn_always!(
                        cx,
                        name.loc,
                        "CRITICAL construct name '{word}' conflicts with a previous declaration"
                    );
                }
                Some(word) => _ = self.critical_names.insert(word),
            }
        }
        if let Some(end) = &construct.end {
            match (begin.args.first(), end.args.first()) {
                (Some(one), Some(other)) if one.word() != other.word() => {
                    _ = error!(cx, other.loc, "The names on CRITICAL and END CRITICAL must match")
                }
                (Some(only), None) | (None, Some(only)) => {
                    _ = error!(
                        cx,
                        only.loc,
                        "Either both CRITICAL and END CRITICAL should have an argument, or none of them should"
                    )
                }
                _ => {}
            }
        }
        for hint in begin
            .all(ClauseId::Hint)
            .take(1)
            .filter(|hint| begin.args.is_empty() && constant(cx, &hint.args[0]).is_some_and(|it| it != 0))
        {
            error!(
                cx,
                hint.loc, "When HINT other than 'omp_sync_hint_none' is present, CRITICAL directive should have a name"
            );
        }
    }

    /// 7.6
    fn check_dispatch(&self, body: &[Stmt]) {
        let (cx, loc) = (self.cx, self.here().directive().loc);
        let Some(stmt) = body.first() else {
            error!(cx, loc, "The DISPATCH construct should contain a single function or subroutine call");
            return;
        };
        let is_call = match &stmt.kind {
            StmtKind::Call(_) => true,
            StmtKind::Assignment(x) => {
                matches!(x.value.kind, ExprKind::Apply { .. })
                    && cx.typed(&x.value).is_none_or(|it| !it.is_designator())
            }
            _ => false,
        };
        if !is_call {
            error!(cx, stmt.loc, "The body of the DISPATCH construct should be a function or a subroutine call");
        }
    }

    /// 15.8.5
    fn check_flush(&self, directive: &Directive) {
        let cx = self.cx;
        self.check_common_blocks(&directive.args);
        let is_variable = |it: Item| {
            it.form == Form::CommonBlock || cx.is_variable_name(it.symbol) || cx.is_procedure_pointer(it.symbol)
        };
        let is_misfit = |term: &&Term| {
            Item::is_type_parameter(cx, term)
                || Item::new(cx, term).is_some_and(|it| !is_variable(it) || it.is_complex_part(cx))
        };
        for item in directive.args.iter().filter(is_misfit) {
            error!(cx, item.loc, "FLUSH argument must be a variable list item");
        }
        let is_in_new_order =
            directive.args.first().is_some_and(|first| directive.clauses.iter().all(|it| first.loc < it.loc));
        if self.version >= 52 && !is_in_new_order {
            warn_always!(
                cx,
                directive.loc,
                "The syntax \"FLUSH clause (object, ...)\" has been deprecated, use \"FLUSH(object, ...) clause\" instead"
            ).unless(Liberty::NoAdvice);
        }
        let Some(first) = directive.args.first() else { return };
        if [ClauseId::Acquire, ClauseId::Release, ClauseId::AcqRel].iter().any(|&order| directive.has(order)) {
            error!(
                cx,
                first.loc,
                "If memory-order-clause is RELEASE, ACQUIRE, or ACQ_REL, list items must not be specified on the FLUSH directive"
            );
        }
    }

    /// 14.1
    fn check_interop(&self, directive: &Directive) {
        let (cx, loc) = (self.cx, directive.loc);
        let mut seen = FxHashSet::default();
        for clause in
            directive.clauses.iter().filter(|it| matches!(it.name, ClauseId::Init | ClauseId::Use | ClauseId::Destroy))
        {
            let count = |kind| clause.modifiers.iter().filter(|it| it.word() == Some(kind)).count();
            if self.version >= 52 && (count("target") > 1 || count("targetsync") > 1) {
                error!(cx, loc, "Each interop-type may be specified at most once.");
            }
            if let Some(modifier) = clause
                .modifiers
                .iter()
                .find(|it| !it.args().is_empty() && it.word() != Some("prefer_type"))
                .filter(|_| self.version >= 60)
            {
                error!(cx, modifier.loc, "The 'depinfo-modifier' is not allowed on INTEROP construct");
            }
            for item in items(cx, &clause.args) {
                if !seen.insert(item.symbol) {
                    error!(
                        cx,
                        loc,
                        "Each interop-var may be specified for at most one action-clause of each INTEROP construct."
                    );
                }
            }
        }
        if directive.has(ClauseId::Depend)
            && directive.all(ClauseId::Init).all(|it| it.modifier("targetsync").is_none())
        {
            error!(cx, loc, "A DEPEND clause can only appear on the directive if the interop-type includes TARGETSYNC");
        }
    }

    /// 11.1
    fn check_single(&self) {
        let (cx, construct) = (self.cx, self.here().construct);
        let mut seen = FxHashMap::default();
        for directive in [&construct.begin].into_iter().chain(&construct.end) {
            let which = if directive.is_end { "END SINGLE" } else { "SINGLE" };
            for item in directive.all(ClauseId::Copyprivate).flat_map(|clause| items(cx, &clause.args)) {
                let name = item.name;
                let earlier = seen.insert(item.symbol, which);
                if earlier == Some(which) {
                    error!(
                        cx,
                        item.loc, "'{name}' appears in more than one COPYPRIVATE clause on the {which} directive"
                    );
                } else if earlier.is_some() {
                    warn!(
                        cx,
                        "open-mp-usage",
                        item.loc,
                        "The COPYPRIVATE clause with '{name}' is already used on the SINGLE directive"
                    );
                }
            }
        }
        let closing = construct.end.iter().flat_map(|end| end.all(ClauseId::Nowait));
        for second in closing.filter(|_| construct.begin.has(ClauseId::Nowait)) {
            error!(cx, second.loc, "At most one NOWAIT clause can appear on the SINGLE directive");
        }
        if let Some(nowait) = self
            .here()
            .clauses()
            .find(|it| it.name == ClauseId::Nowait)
            .filter(|_| !seen.is_empty() && self.version <= 52)
        {
            error!(cx, nowait.loc, "NOWAIT clause must not be used with COPYPRIVATE clause on the SINGLE directive");
        }
    }

    /// The directives that a metadirective may turn into have their clauses checked as usual.
    pub(super) fn check_variants(&mut self, clause: &'a Clause) {
        for variant in &clause.args {
            let TermKind::Directive(directive) = &variant.kind else { continue };
            let DirectiveId::Omp(id) = directive.id else { continue };
            self.within(id, self.here().construct, directive, |this| {
                this.assign_sharing();
                this.check_required_clauses();
                this.check_clauses(directive);
                if id == Error {
                    this.check_error(directive);
                }
            });
        }
    }
}
