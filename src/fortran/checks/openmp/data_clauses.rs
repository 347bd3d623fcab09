//! The list items of data-sharing and related clauses (5.3 to 5.7).

use fastlit_fortran_sema::Liberty;
use fastlit_fortran_sema::{Attrs, Category, Defining, Flags, SymbolId, Type, error, portability, warn, warn_always};
use fastlit_fortran_syntax::ast::*;
use rustc_hash::FxHashSet;

use super::{Checker, Version};
use crate::directives::items::{Form, Item, constant, items, variables};

impl Checker<'_, '_> {
    /// What holds of the items of every clause.
    pub(super) fn check_list_items(&self, clause: &Clause) {
        use ClauseId::*;
        let (cx, name) = (self.cx, clause.name);
        if matches!(name, Destroy | Init | Nontemporal | Uniform | Use) {
            return;
        }
        self.check_objects(&clause.args, Some(name));
        for item in items(cx, &clause.args).filter(|item| item.form != Form::Part) {
            if item.form == Form::Whole && !cx.is_poisoned(item.symbol) {
                self.require_variable(item, name);
            }
            if !matches!(name, Copyin | Copyprivate | Detach) && self.is_threadprivate(item.symbol) {
                error!(cx, item.loc, "A THREADPRIVATE variable cannot be in {name} clause");
            }
        }
    }

    /// 3.2.1
    fn require_variable(&self, item: Item, clause: ClauseId) {
        use ClauseId::*;
        let (cx, symbol) = (self.cx, item.symbol);
        if cx.is_variable_name(symbol)
            || cx.is_procedure_pointer(symbol)
            || cx.is_named_constant(symbol) && matches!(clause, Firstprivate | Shared)
        {
            return;
        }
        if !matches!(clause, Detach | Enter | Lastprivate | Linear | To) {
            item.check_name(cx);
        }
        if clause == Enter {
            if cx[symbol].subprogram().is_none() && cx[symbol].generic().is_none() && cx[symbol].loc != item.loc {
                error!(cx, item.loc, "'{}' must be a variable or a procedure", item.name)
                    .unless_if(cx.is_procedure(symbol), Liberty::OmpDeclareTargetProcedure);
            }
        } else if !matches!(clause, Detach | Lastprivate | Reduction)
            && (clause == Link
                || !matches!(self.here().id, Omp::DeclareSimd | Omp::DeclareTarget | Omp::DeclareVariant))
        {
            error!(cx, item.loc, "'{}' must be a variable", item.name)
                .unless_if(clause == Link, Liberty::UnenforcedRestrictions);
        }
    }

    pub(super) fn check_common_blocks(&self, terms: &[Term]) {
        for term in terms {
            match &term.kind {
                TermKind::CommonBlock(name) if name.name.is_empty() => {
                    error!(self.cx, term.loc, "Blank common blocks are not allowed as directive or clause arguments");
                }
                TermKind::CommonBlock(name) if self.cx.symbol_of(name).is_none() => {
                    error!(
                        self.cx,
                        name.loc,
                        "COMMON block must be declared in the same scoping unit in which the OpenMP directive or clause appears"
                    );
                }
                _ => {}
            }
        }
    }

    pub(super) fn check_objects(&self, terms: &[Term], clause: Option<ClauseId>) {
        use ClauseId::*;
        let cx = self.cx;
        let takes_substrings = matches!(clause, Some(Affinity | Depend | Detach | From | TaskReduction | To));
        if !matches!(clause, Some(Depend | TaskReduction)) {
            self.check_common_blocks(terms);
        }
        for item in items(cx, terms) {
            item.check_subscripts(cx);
            if takes_substrings {
            } else if item.is_substring(cx) {
                error!(cx, item.loc, "Substrings are not allowed on OpenMP directives or clauses");
            } else {
                item.check_substring(cx);
            }
        }
    }

    /// Reports the items that are parts of variables.
    pub(super) fn require_whole(&self, terms: &[Term], loc: Loc, clause: Option<ClauseId>) {
        let (cx, id, title) = (self.cx, self.here().id, self.title(self.here().id));
        for term in terms {
            let is_inquiry = Item::is_type_parameter(cx, term);
            let is_substring = Item::new(cx, term).is_some_and(|item| item.is_substring(cx));
            let is_whole = |it: &Expr| {
                it.as_name().is_some() || matches!(&it.kind, ExprKind::Coindex { base, .. } if base.as_name().is_some())
            };
            if is_substring || !is_inquiry && term.expr().is_none_or(is_whole) {
            } else if is_inquiry {
                error!(cx, loc, "A type parameter inquiry cannot appear on the {title} directive");
            } else if matches!(id, Omp::Allocate | Omp::Allocators | Omp::Threadprivate | Omp::DeclareTarget) {
                error!(
                    cx,
                    loc,
                    "A variable that is part of another variable (as an array or structure element) cannot appear on the {title} directive"
                );
            } else {
                error!(
                    cx,
                    loc,
                    "A variable that is part of another variable (as an array or structure element) cannot appear in a {} clause",
                    clause.map(|it| it.to_string()).unwrap_or_default()
                );
            }
        }
    }

    pub(super) fn require_definable(&self, clause: &Clause) {
        let cx = self.cx;
        let is_call = |it: &Item| it.form == Form::Part && cx.is_procedure(it.symbol);
        for Item { name, loc, symbol, .. } in variables(cx, &clause.args).into_iter().filter(|it| !is_call(it)) {
            if let Some(why) = cx.why_not_definable_symbol(symbol, Defining::empty(), loc) {
                error!(cx, loc, "Variable '{name}' on the {} clause is not definable", clause.name.to_string())
                    .because(why);
            }
        }
    }

    pub(super) fn reject_intent_in_pointers(&self, clause: &Clause) {
        let cx = self.cx;
        for item in items(cx, &clause.args).filter(|it| cx.attrs(it.symbol).contains(Attrs::POINTER | Attrs::INTENT_IN))
        {
            error!(
                cx,
                item.loc,
                "Pointer '{}' with the INTENT(IN) attribute may not appear in a {} clause",
                item.name,
                clause.name
            );
        }
    }

    pub(super) fn reject_cray_pointees(&self, clause: &Clause) {
        let cx = self.cx;
        for item in items(cx, &clause.args) {
            if let Some(pointer) = cx[item.symbol].object().and_then(|object| object.cray_pointer) {
                let advice = if clause.name == ClauseId::Linear {
                    String::new()
                } else {
                    format!(", use Cray Pointer '{}' instead", cx[pointer].name)
                };
                error!(cx, item.loc, "Cray Pointee '{}' may not appear in {} clause{advice}", item.name, clause.name);
            }
        }
    }

    fn warn_of_polymorphic_allocatables(&self, clause: &Clause) {
        let cx = self.cx;
        for item in variables(cx, &clause.args).into_iter().filter(|it| cx.has(it.symbol, Attrs::ALLOCATABLE)) {
            if cx.type_of(item.symbol).is_some_and(Type::is_polymorphic) {
                portability!(
                    cx,
                    "portability",
                    item.loc,
                    "If a polymorphic variable with allocatable attribute '{}' is in {} clause, the behavior is unspecified",
                    item.name,
                    clause.name
                );
            }
        }
    }

    pub(super) fn check_data_clause(&self, clause: &Clause, has_valid_modifiers: bool) {
        let (cx, name) = (self.cx, clause.name);
        if matches!(name, ClauseId::Private | ClauseId::Firstprivate | ClauseId::Lastprivate | ClauseId::Shared) {
            self.require_whole(&clause.args, clause.loc, Some(name));
        }
        if matches!(
            name,
            ClauseId::Private | ClauseId::Firstprivate | ClauseId::Lastprivate | ClauseId::Shared | ClauseId::Linear
        ) {
            self.reject_cray_pointees(clause);
        }
        if matches!(name, ClauseId::Private | ClauseId::Copyprivate) {
            self.reject_intent_in_pointers(clause);
        }
        if matches!(name, ClauseId::Firstprivate | ClauseId::Lastprivate | ClauseId::Copyin | ClauseId::Copyprivate) {
            self.warn_of_polymorphic_allocatables(clause);
        }
        match name {
            ClauseId::Firstprivate => self.check_not_private_outside(clause),
            ClauseId::Lastprivate => {
                self.require_definable(clause);
                self.check_not_private_outside(clause);
                if has_valid_modifiers && clause.modifier("conditional").is_some() && self.here().id == Omp::Taskloop {
                    error!(
                        cx,
                        clause.loc,
                        "'CONDITIONAL' modifier on lastprivate clause with TASKLOOP directive is not allowed"
                    );
                }
            }
            ClauseId::Linear => self.check_linear(clause, has_valid_modifiers),
            ClauseId::Aligned => self.check_aligned(clause),
            _ => {}
        }
    }

    /// 5.4.4, 5.4.5: the original of a worksharing construct's copy is shared among the threads.
    fn check_not_private_outside(&self, clause: &Clause) {
        use Omp::*;
        let (cx, id) = (self.cx, self.here().id);
        let (binding, privatizing): (&[Omp], &[ClauseId]) = match id {
            Do | Sections => (&[Parallel], &[ClauseId::Private, ClauseId::Firstprivate, ClauseId::Reduction]),
            _ if clause.name == ClauseId::Lastprivate => return,
            Single => (&[Parallel], &[ClauseId::Private, ClauseId::Firstprivate, ClauseId::Reduction]),
            Distribute => (&[Teams, TargetTeams], &[ClauseId::Private, ClauseId::Firstprivate, ClauseId::Reduction]),
            Task | Taskloop => (&[Parallel, ParallelDo, Do, Sections, ParallelSections], &[ClauseId::Reduction]),
            _ => return,
        };
        let Some(outer) = self.enclosing().find(|region| binding.contains(&region.id)) else { return };
        let is_private = |symbol| self.listings(outer, symbol).iter().any(|it| privatizing.contains(&it.clause));
        for item in variables(cx, &clause.args).into_iter().filter(|item| is_private(item.symbol)) {
            error!(cx, item.loc, "{} variable '{}' is PRIVATE in outer context", clause.name, item.name);
        }
    }

    /// 5.4.6
    fn check_linear(&self, clause: &Clause, has_valid_modifiers: bool) {
        let (cx, id) = (self.cx, self.here().id);
        if id.has(Omp::Do) && self.here().directive().clause(ClauseId::Ordered).is_some_and(|it| !it.args.is_empty()) {
            // The clause is refused as a whole.
            return;
        }
        let modifier =
            clause.modifiers.iter().find(|it| has_valid_modifiers && matches!(it.word(), Some("ref" | "uval" | "val")));
        if let Some(modifier) = modifier {
            if id.has(Omp::Do) || id.has(Omp::Simd) {
                error!(cx, clause.loc, "A modifier may not be specified in a LINEAR clause on the {id} directive")
                    .unless_if(modifier.word() == Some("val"), Liberty::OmpClausesOfTheSpecification);
                return;
            }
            if self.version >= 52 && clause.modifiers.len() == 1 && modifier.loc < clause.args[0].loc {
                warn_always!(
                    cx,
                    modifier.loc,
                    "The 'modifier(<list>)' syntax is deprecated in {}, use '<list> : modifier' instead",
                    Version(self.version)
                );
            }
        }
        for item in variables(cx, &clause.args).into_iter().filter(|it| it.form != Form::Part) {
            self.check_linear_variable(item);
            self.check_linear_modifier(item, modifier.and_then(Term::word));
        }
    }

    fn check_linear_variable(&self, Item { form, name, loc, symbol, .. }: Item) {
        let cx = self.cx;
        if cx[symbol].common().is_some() && (form == Form::CommonBlock || !cx.allows(Liberty::OmpLinearCommonMember)) {
            error!(cx, loc, "'{}' is a common block name and must not appear in an LINEAR clause", cx[symbol].name);
        }
        if self.here().id == Omp::DeclareSimd && !cx.is_dummy(symbol) {
            error!(cx, loc, "The list item `{name}` must be a dummy argument");
        }
        if cx.has(symbol, Attrs::POINTER) || cx[symbol].is(Flags::CRAY_POINTER) {
            error!(
                cx,
                loc,
                "The list item `{name}` in a LINEAR clause must not be Cray Pointer or a variable with POINTER attribute"
            ).unless(Liberty::UnenforcedRestrictions);
        }
    }

    fn check_linear_modifier(&self, Item { name, loc, symbol, .. }: Item, kind: Option<&str>) {
        let (cx, ty) = (self.cx, self.cx.type_of(symbol));
        if kind != Some("ref") && ty.is_some_and(|ty| ty.category() != Category::Integer) {
            error!(
                cx,
                loc, "The list item '{name}' specified without the REF 'linear-modifier' must be of INTEGER type"
            );
        }
        let may_be_ref =
            cx.has(symbol, Attrs::ALLOCATABLE) || cx.is_assumed_shape(symbol) || ty.is_some_and(Type::is_polymorphic);
        if kind == Some("ref") && !may_be_ref && !cx.allows(Liberty::OmpLinearRef) {
            error!(
                cx,
                loc,
                "The list item `{name}` specified with the REF 'linear-modifier' must be polymorphic variable, assumed-shape array, or a variable with the `ALLOCATABLE` attribute"
            );
        }
        if matches!(kind, Some("ref" | "uval")) && (!cx.is_dummy(symbol) || cx.has(symbol, Attrs::VALUE)) {
            error!(
                cx,
                loc,
                "If the `linear-modifier` is REF or UVAL, the list item '{name}' must be a dummy argument without the VALUE attribute"
            );
        }
        if kind != Some("ref") && (cx.rank_of(symbol) > 0 || cx.is_assumed_rank(symbol)) {
            error!(cx, loc, "List item '{name}' in LINEAR clause must be a scalar variable")
                .unless(Liberty::UnenforcedRestrictions);
        }
    }

    fn may_be_aligned(&self, symbol: SymbolId) -> bool {
        self.cx.is_allocatable_or_pointer(symbol) || self.cx.is_builtin_type(self.cx.type_of(symbol), "c_ptr")
    }

    /// 5.11
    fn check_aligned(&self, clause: &Clause) {
        let cx = self.cx;
        for alignment in &clause.modifiers {
            if constant(cx, alignment).is_none_or(|bytes| bytes <= 0) {
                error!(cx, clause.loc, "The alignment value should be a constant positive integer");
            }
            if constant(cx, alignment).is_some_and(|bytes| bytes > 0 && bytes.count_ones() != 1) {
                warn!(cx, "open-mp-usage", clause.loc, "Alignment is not a power of 2, Aligned clause will be ignored");
            }
        }
        for Item { name, symbol, .. } in items(cx, &clause.args).filter(|it| it.form != Form::Part) {
            if self.cx.allows(Liberty::OmpAlignedArray)
                && (cx.rank_of(symbol) > 0 || cx[symbol].is(Flags::CRAY_POINTER))
            {
            } else if cx[symbol].common().is_some() && !self.cx.allows(Liberty::OmpAlignedArray) {
                error!(cx, clause.loc, "'{name}' is a common block name and can not appear in an ALIGNED clause");
            } else if !self.may_be_aligned(symbol) {
                error!(cx, clause.loc, "'{name}' in ALIGNED clause must be of type C_PTR, POINTER or ALLOCATABLE");
            }
        }
    }

    pub(super) fn check_repeated_items(&self, directive: &Directive) {
        for name in [
            ClauseId::Aligned,
            ClauseId::Linear,
            ClauseId::Nontemporal,
            ClauseId::UseDeviceAddr,
            ClauseId::UseDevicePtr,
        ] {
            let mut seen = FxHashSet::default();
            let is_checked = name != ClauseId::Aligned || self.here().id != Omp::DeclareSimd;
            for clause in directive.all(name).filter(|_| is_checked) {
                for item in items(self.cx, &clause.args).filter(|item| {
                    item.form == Form::Whole
                        && (name != ClauseId::Aligned || self.may_be_aligned(item.symbol))
                        && !seen.insert(item.symbol)
                }) {
                    let is_c_ptr = self.cx.is_builtin_type(self.cx.type_of(item.symbol), "c_ptr");
                    error!(self.cx, clause.loc, "List item '{}' present at multiple {} clauses", item.name, name)
                        .unless_if(name == ClauseId::UseDevicePtr && !is_c_ptr, Liberty::OmpOverlookedRestrictions);
                }
            }
        }
    }

    /// 12.5.2
    fn check_event_handle(&self, clause: &Clause, handle: Item) {
        let (cx, name) = (self.cx, handle.name);
        if self.version >= 52 && cx.has(handle.symbol, Attrs::POINTER) {
            error!(cx, clause.loc, "The event-handle: `{name}` must not have the POINTER attribute");
        }
        if cx.type_of(handle.symbol).is_some_and(|ty| ty.category() != Category::Integer) {
            error!(cx, clause.loc, "The event-handle: `{name}` must be of type integer(kind=omp_event_handle_kind)");
        }
    }

    pub(super) fn check_detach(&self, directive: &Directive) {
        let cx = self.cx;
        let Some(detach) = directive.clause(ClauseId::Detach) else { return };
        if self.version >= 52 {
            self.require_whole(&detach.args, detach.loc, Some(ClauseId::Detach));
        }
        for handle in items(cx, &detach.args) {
            if handle.form == Form::Whole {
                self.check_event_handle(detach, handle);
            }
            let sharing = |it: &&Clause| {
                matches!(it.name, ClauseId::Private | ClauseId::Firstprivate | ClauseId::Shared | ClauseId::InReduction)
            };
            for clause in directive.clauses.iter().filter(sharing).filter(|_| self.version >= 52) {
                for item in items(cx, &clause.args).filter(|item| item.symbol == handle.symbol) {
                    error!(
                        cx,
                        item.loc,
                        "A variable: `{}` that appears in a DETACH clause cannot appear on {} clause on the same construct",
                        item.name,
                        clause.name
                    );
                }
            }
        }
        if directive.has(ClauseId::Mergeable) && matches!(self.version, 50 | 51) {
            error!(
                cx,
                directive.loc,
                "Clause MERGEABLE is not allowed if clause DETACH appears on the {} directive",
                directive.id
            );
        }
        if self.version >= 52
            && directive.clause(ClauseId::Final).and_then(|it| cx.typed(it.value()?)?.to_bool()) == Some(true)
        {
            error!(
                cx,
                detach.loc,
                "If a DETACH clause appears on a directive, then the encountering task must not be a FINAL task"
            )
            .unless(Liberty::UnenforcedRestrictions);
        }
    }
}
