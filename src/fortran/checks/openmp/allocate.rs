//! Memory management directives (6.5 to 6.7).

use fastlit_fortran_sema::Liberty;
use fastlit_fortran_sema::{Attrs, SymbolId, error, warn};
use fastlit_fortran_syntax::ast::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::surroundings::Listing;
use super::{Checker, as_openmp};
use crate::directives::items::{Form, Item, constant, items};

/// An ALLOCATE directive and those that follow it.
fn chain(first: &DirectiveConstruct) -> impl Iterator<Item = &DirectiveConstruct> {
    std::iter::successors(Some(first), |it| as_openmp(it.body.first()?).map(|(_, next)| next))
}

impl Checker<'_, '_> {
    fn lacks_allocator_in_target(&self) -> bool {
        self.enclosing().any(|region| region.id.has(Omp::Target)) && !self.requirements.has_dynamic_allocators
    }

    pub(super) fn check_allocate(&self) {
        let (cx, construct) = (self.cx, self.here().construct);
        let directive = &construct.begin;
        self.check_objects(&directive.args, None);
        self.require_whole(&directive.args, directive.loc, None);
        if !directive.has(ClauseId::Allocator) && self.lacks_allocator_in_target() {
            error!(
                cx,
                directive.loc,
                "An ALLOCATE directive in a TARGET region must specify an ALLOCATOR clause or REQUIRES(DYNAMIC_ALLOCATORS) must be specified"
            );
        }
        for argument in directive.args.iter().filter(|it| matches!(it.kind, TermKind::Declared(_))) {
            error!(cx, argument.loc, "An argument to ALLOCATE directive must be a variable list item");
        }
        // Directives that lead to no statement declare, but for the last.
        let leads_nowhere =
            !construct.body.is_empty() && chain(construct).last().is_some_and(|last| last.body.is_empty());
        for item in items(cx, &directive.args).filter(|item| item.form != Form::Part) {
            if construct.in_specification || leads_nowhere {
                self.check_declarative_item(item);
                self.check_static_item(item, matches!(self.version, 50 | 51));
            } else {
                cx.excusing(Liberty::UnenforcedRestrictions, || self.check_static_item(item, false));
            }
        }
        if !construct.in_specification && self.enclosing().next().is_none_or(|parent| parent.id != Omp::Allocate) {
            self.check_executable_allocate(construct);
        }
    }

    fn check_declarative_item(&self, Item { loc, symbol, .. }: Item) {
        let cx = self.cx;
        if self.here().construct.in_specification && cx[symbol].owner != cx.scope() {
            error!(
                cx,
                loc,
                "A list item on a declarative ALLOCATE must be declared in the same scope in which the directive appears"
            );
        }
        if cx.is_allocatable_or_pointer(symbol) {
            error!(cx, loc, "A list item in a declarative ALLOCATE cannot have the ALLOCATABLE or POINTER attribute");
        }
        if cx[symbol].associate().is_some() {
            error!(cx, loc, "A list item in a declarative ALLOCATE cannot be an associate name");
        }
        if cx[symbol].common().is_some() {
            error!(
                cx,
                loc,
                "A variable that is part of a common block may not be specified as a list item in an ALLOCATE directive, except implicitly via the named common block"
            );
        }
    }

    /// 6.5: what lives as long as the program has a predefined allocator.
    fn check_static_item(&self, Item { form, loc, symbol, .. }: Item, counts_modules: bool) {
        let cx = self.cx;
        let is_in_module = counts_modules && cx.is_module(cx[symbol].owner) && !cx.is_named_constant(symbol);
        if form != Form::CommonBlock && !cx.has(symbol, Attrs::SAVE) && !is_in_module {
            return;
        }
        let what = if counts_modules {
            "a named common block, has SAVE attribute or is declared in the scope of a module"
        } else {
            "a named common block or has SAVE attribute"
        };
        match self.here().directive().clause(ClauseId::Allocator).map(|clause| constant(cx, &clause.args[0])) {
            None => {
                _ = error!(
                    cx,
                    loc, "If a list item is {what}, an ALLOCATOR clause must be present with a predefined allocator"
                )
            }
            Some(None | Some(1..=8)) => {}
            Some(_) => {
                _ = error!(
                    cx,
                    loc, "If a list item is {what}, only a predefined allocator may be used on the ALLOCATOR clause"
                )
            }
        }
    }

    /// What an ALLOCATE statement allocates.
    fn allocated(&self, stmt: &Stmt) -> Option<FxHashSet<SymbolId>> {
        let StmtKind::Allocate(allocate) = &stmt.kind else { return None };
        let symbol =
            |object: &Expr| self.cx.symbol_of(object.last_name()?).or_else(|| self.cx.typed(object)?.last_symbol());
        Some(allocate.allocations.iter().filter_map(|it| symbol(&it.object)).map(|it| self.cx.ultimate(it)).collect())
    }

    fn check_executable_allocate(&self, first: &DirectiveConstruct) {
        let (cx, loc) = (self.cx, first.begin.loc);
        let chain: Vec<_> = chain(first).collect();
        if self.version >= 52 {
            warn!(
                cx,
                "open-mp-usage",
                loc,
                "The executable form of the OpenMP ALLOCATE directive has been deprecated, please use ALLOCATORS instead"
            ).unless(Liberty::NoAdvice);
        }
        if let Some(second) = chain.iter().filter(|it| it.begin.args.is_empty()).nth(1) {
            error!(
                cx,
                second.begin.loc,
                "If multiple directives are present in an executable ALLOCATE directive, at most one of them may specify no list items"
            );
        }
        let Some(stmt) = chain.last().and_then(|last| last.body.first()) else {
            let loc = chain.last().map_or(loc, |last| last.begin.loc);
            error!(cx, loc, "An executable ALLOCATE directive must be associated with an ALLOCATE statement");
            return;
        };
        let Some(allocated) = self.allocated(stmt) else {
            error!(
                cx,
                stmt.loc, "The statement associated with executable ALLOCATE directive must be an ALLOCATE statement"
            );
            return;
        };
        let mut listed = FxHashMap::default();
        for item in chain.iter().flat_map(|it| items(cx, &it.begin.args)).filter(|it| it.form != Form::Part) {
            let first = *listed.entry(item.symbol).or_insert(item.loc);
            if first != item.loc {
                error!(cx, item.loc, "A list item on an executable ALLOCATE may only be specified once")
                    .note(first, "The list item was specified here");
            }
            if !allocated.contains(&item.symbol) {
                error!(
                    cx,
                    item.loc,
                    "A list item on an executable ALLOCATE must be specified on the associated ALLOCATE statement"
                )
                .note(stmt.loc, "The ALLOCATE statement");
            }
        }
    }

    pub(super) fn check_allocators(&self) {
        let (cx, construct) = (self.cx, self.here().construct);
        let Some((stmt, allocated)) = construct.body.first().and_then(|stmt| Some((stmt, self.allocated(stmt)?)))
        else {
            let loc = construct.body.first().map_or(construct.begin.loc, |stmt| stmt.loc);
            error!(cx, loc, "The body of an ALLOCATORS construct should be an ALLOCATE statement");
            return;
        };
        for clause in construct.begin.all(ClauseId::Allocate) {
            if clause.modifiers.iter().all(|it| it.word() == Some("align")) && self.lacks_allocator_in_target() {
                error!(
                    cx,
                    clause.loc,
                    "An ALLOCATE clause in a TARGET region must specify an allocator or REQUIRES(DYNAMIC_ALLOCATORS) must be specified"
                );
            }
            if !self.cx.allows(Liberty::OmpPartInAllocators) {
                self.require_whole(&clause.args, construct.begin.loc, None);
            }
            for item in items(cx, &clause.args).filter(|it| it.form != Form::Part && !allocated.contains(&it.symbol)) {
                error!(
                    cx,
                    item.loc,
                    "A list item in an ALLOCATORS construct must be specified on the associated ALLOCATE statement"
                )
                .note(stmt.loc, "The ALLOCATE statement");
            }
        }
    }

    /// 6.6
    pub(super) fn check_allocate_clause(&self, clause: &Clause, has_valid_modifiers: bool) {
        let (cx, here) = (self.cx, self.here());
        if let Some(align) = clause
            .modifier("align")
            .filter(|_| has_valid_modifiers)
            .filter(|it| it.args().first().and_then(|it| constant(cx, it)).is_none_or(|it| it <= 0))
        {
            error!(cx, align.loc, "The alignment value should be a constant positive integer");
        }
        let privatizes = |it: &Listing| {
            matches!(
                it.clause,
                ClauseId::Private
                    | ClauseId::Firstprivate
                    | ClauseId::Lastprivate
                    | ClauseId::Linear
                    | ClauseId::Reduction
                    | ClauseId::InReduction
                    | ClauseId::TaskReduction
            )
        };
        let is_private = |symbol| self.listings(here, symbol).iter().any(privatizes);
        let is_checked = here.id.applies_to_block()
            && !here.is_variant()
            && !matches!(here.id.innermost(), Omp::Sections | Omp::Taskgroup | Omp::TargetData);
        for item in
            items(cx, &clause.args).filter(|item| is_checked && item.form == Form::Whole && !is_private(item.symbol))
        {
            error!(
                cx,
                item.loc,
                "The ALLOCATE clause requires that '{}' must be listed in a private data-sharing attribute clause on the same directive",
                item.name
            );
        }
    }
}
