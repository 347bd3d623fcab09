//! Whether a directive allows a clause, and the rules of the clauses that take values.

use fastlit_fortran_sema::Liberty;
use fastlit_fortran_sema::{Category, Want, error, warn_always};
use fastlit_fortran_syntax::ast::*;
use rustc_hash::FxHashMap;

use super::{CLAUSES, Checker, Version};
use crate::directives::items::constant;
use crate::directives::upper;

/// The specification allows these clauses, which flang's table lacks on some compound and END directives.
fn only_flang_refuses(directive: &Directive, clause: &Clause) -> bool {
    let DirectiveId::Omp(id) = directive.id else { return false };
    match clause.name {
        ClauseId::Nowait => directive.is_end && (id.has(Omp::Target) || id == Omp::Dispatch),
        _ if directive.is_end => false,
        ClauseId::Absent | ClauseId::Contains | ClauseId::Holds => matches!(id, Omp::Assume | Omp::Assumes),
        ClauseId::Allocate => id.has(Omp::Do),
        ClauseId::Copyin => id == Omp::TeamsDistributeParallelDoSimd,
        ClauseId::Default => id == Omp::TargetTeamsDistributeSimd,
        ClauseId::Defaultmap | ClauseId::InReduction | ClauseId::ThreadLimit => id.has(Omp::Target),
        ClauseId::Nontemporal => id.has(Omp::Simd),
        _ => false,
    }
}

fn is_length(clause: &Clause) -> bool {
    matches!(clause.name, ClauseId::Safelen | ClauseId::Simdlen)
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn check_allowed(&self, directive: &Directive, index: usize) {
        let (clause, id) = (&directive.clauses[index], directive.id);
        let end = directive.is_end.then(|| format!("end {}", id.text()));
        let name = end.as_deref().unwrap_or(id.text());
        let title = match id {
            DirectiveId::Omp(id) if directive.is_end => format!("END {id}"),
            DirectiveId::Omp(id) => self.title(id),
            DirectiveId::Acc(_) => return,
        };
        if clause.name == ClauseId::CancellationConstructType && CLAUSES.entry(name, clause.name).is_none() {
            error!(self.cx, clause.loc, "{} cannot follow {id}", upper(clause.word().unwrap_or_default()));
            return;
        }
        if clause.name == ClauseId::OmpxBare
            || self.cx.allows(Liberty::OmpClausesOfTheSpecification) && only_flang_refuses(directive, clause)
        {
            return;
        }
        if let Some(advice) = CLAUSES.entry(name, clause.name).and_then(|entry| self.too_early(entry.first)) {
            error!(
                self.cx,
                clause.loc,
                "{} clause is not allowed on directive {title} {advice}",
                clause.name.to_string()
            );
        }
        let shown = if id == DirectiveId::Omp(Omp::Assumes) { directive.loc } else { directive.name_loc };
        let written = if directive.is_end { title } else { upper(self.cx.text(shown)) };
        let may_repeat = match id {
            DirectiveId::Omp(Omp::Task) => clause.name == ClauseId::Detach && self.version >= 52,
            DirectiveId::Omp(Omp::Interop) => matches!(clause.name, ClauseId::Device | ClauseId::Nowait),
            _ => false,
        };
        let earlier = &directive.clauses[..index];
        self.overlooking(may_repeat, || _ = CLAUSES.check_clause(self.cx, (name, &written), earlier, clause));
    }

    pub(super) fn check_clauses(&mut self, directive: &'a Directive) {
        for (index, clause) in directive.clauses.iter().enumerate() {
            self.check_allowed(directive, index);
            self.check_value_types(clause);
            self.check_list_items(clause);
            let has_valid_modifiers = self.check_modifiers(clause);
            if let Some(iterator) = clause.modifier("iterator") {
                self.check_iterator_types(clause);
                if has_valid_modifiers && !matches!(clause.name, ClauseId::Affinity | ClauseId::Depend) {
                    self.check_iterators(iterator);
                }
            }
            self.check_clause(clause, has_valid_modifiers);
        }
        if !directive.is_end {
            self.check_clause_pairs(directive);
        }
    }

    fn check_value_types(&self, clause: &Clause) {
        let wanted = match clause.name {
            ClauseId::Align
            | ClauseId::Collapse
            | ClauseId::Hint
            | ClauseId::Looprange
            | ClauseId::Ordered
            | ClauseId::Partial
            | ClauseId::Safelen
            | ClauseId::Simdlen => Want::SCALAR_INTEGER | Want::CONSTANT,
            ClauseId::Final | ClauseId::If | ClauseId::Nocontext | ClauseId::Novariants | ClauseId::GraphReset => {
                Want::SCALAR_LOGICAL
            }
            ClauseId::DeviceSafesync
            | ClauseId::DynamicAllocators
            | ClauseId::Indirect
            | ClauseId::Replayable
            | ClauseId::ReverseOffload
            | ClauseId::SelfMaps
            | ClauseId::UnifiedAddress
            | ClauseId::UnifiedSharedMemory => Want::SCALAR_LOGICAL | Want::CONSTANT,
            ClauseId::Holds | ClauseId::Message => Want::empty(),
            ClauseId::Depend | ClauseId::Doacross | ClauseId::Match | ClauseId::When => return,
            _ => Want::SCALAR_INTEGER,
        };
        let modifiers = clause
            .modifiers
            .iter()
            .flat_map(|it| std::iter::once(it).chain(it.args()))
            .map(|it| (it, Want::SCALAR_INTEGER));
        for (term, wanted) in clause.args.iter().map(|it| (it, wanted)).chain(modifiers) {
            if let TermKind::Value(value) = &term.kind {
                if is_length(clause) && self.cx.allows(Liberty::UnenforcedRestrictions) {
                    let check = || _ = self.cx.expect(value, wanted);
                    self.cx
                        .expect(value, Want::SCALAR_INTEGER)
                        .inspect(|_| self.cx.excusing(Liberty::UnenforcedRestrictions, check));
                } else {
                    self.cx.expect(value, wanted);
                }
            }
        }
    }

    pub(super) fn require_positive(&self, clause: &Clause, what: &str, term: &Term) {
        if constant(self.cx, term).is_some_and(|value| value < 0) {
            error!(
                self.cx,
                clause.loc, "The {what} of the {} clause must be a positive integer expression", clause.name
            )
            .unless(Liberty::UnenforcedRestrictions);
        }
    }

    pub(super) fn require_constant_positive(&self, clause: &Clause, term: &Term) {
        if constant(self.cx, term).is_some_and(|value| value <= 0) {
            error!(
                self.cx,
                clause.loc,
                "The parameter of the {} clause must be a constant positive integer expression",
                clause.name
            )
            .unless_if(is_length(clause), Liberty::UnenforcedRestrictions);
        }
    }

    fn check_clause(&mut self, clause: &'a Clause, has_valid_modifiers: bool) {
        use ClauseId::*;
        let (cx, id, loc) = (self.cx, self.here().id, clause.loc);
        match clause.name {
            Collapse | Looprange | Safelen | Simdlen => {
                clause.args.iter().for_each(|it| self.require_constant_positive(clause, it))
            }
            // flang takes any value for these. `fastlit check` warns.
            Grainsize | NumTasks if !cx.allows(Liberty::UnenforcedRestrictions) => {}
            Allocator | Grainsize | NumTasks | NumTeams | NumThreads | Priority | ThreadLimit => {
                clause.args.iter().for_each(|it| self.require_positive(clause, "parameter", it));
                clause.modifier("dims").filter(|_| has_valid_modifiers).inspect(|dims| self.check_dims(clause, dims));
            }
            Sizes if clause.args.iter().any(|it| constant(cx, it).is_some_and(|size| size <= 0)) => {
                error!(cx, loc, "The parameter of the SIZES clause must be a positive integer expression");
            }
            Ordered if !clause.args.is_empty() => self.check_ordered_clause(clause),
            Device => self.check_device(clause),
            Align => self.check_alignment(&clause.args[0], loc),
            Hint => self.check_hint(clause),
            If => self.check_if(clause),
            Schedule => self.check_schedule(clause, has_valid_modifiers),
            OmpxBare if id != Omp::TargetTeams => {
                _ = error!(cx, loc, "OMPX_BARE clause is only allowed on combined TARGET TEAMS")
            }
            Allocate => self.check_allocate_clause(clause, has_valid_modifiers),
            Defaultmap => self.check_defaultmap(clause),
            Map | To | From => self.check_mapping(clause, has_valid_modifiers),
            IsDevicePtr | HasDeviceAddr | UseDeviceAddr | UseDevicePtr => self.check_device_pointers(clause),
            Depend | Doacross => self.check_depend(clause),
            Update if id == Omp::Depobj => self.check_depobj_update(clause),
            InReduction | Reduction | TaskReduction => self.check_reduction(clause, has_valid_modifiers),
            Match => self.check_context_selectors(&clause.args),
            When | Otherwise | Default => {
                if let Some((first, advice)) = clause.modifiers.first().zip(self.too_early(50)) {
                    warn_always!(cx, first.loc, "'context-selector' modifier is not supported {advice}");
                }
                self.check_context_selectors(&clause.modifiers);
                self.check_variants(clause);
            }
            _ => self.check_data_clause(clause, has_valid_modifiers),
        }
    }

    fn check_dims(&self, clause: &Clause, dims: &Term) {
        let (cx, given) = (self.cx, clause.args.len());
        let count =
            dims.args().first().and_then(|it| cx.expect(it.expr()?, Want::SCALAR_INTEGER | Want::CONSTANT)?.to_i64());
        match count {
            Some(..=0) => _ = error!(cx, dims.loc, "The argument to the dims-modifier should be positive"),
            Some(count) if count < given as i64 => {
                _ = error!(
                    cx,
                    clause.loc, "The dims-modifier specifies {count} dimensions but {given} values were provided"
                )
            }
            _ => {}
        }
    }

    /// 4.4.4
    fn check_ordered_clause(&self, clause: &Clause) {
        let id = self.here().id;
        self.require_constant_positive(clause, &clause.args[0]);
        if id.has(Omp::Do) && id.has(Omp::Simd) {
            error!(self.cx, clause.loc, "No ORDERED clause with a parameter can be specified on the {id} directive")
                .unless(Liberty::UnenforcedRestrictions);
        }
    }

    /// 13.2
    fn check_device(&self, clause: &Clause) {
        let id = self.here().id;
        // Since 5.2, the initial device has a negative number.
        if !self.cx.allows(Liberty::OmpNewSyntax) {
            self.require_positive(clause, "device expression", &clause.args[0]);
        }
        if let Some(ancestor) = clause.modifier("ancestor").filter(|_| id != Omp::Target) {
            error!(
                self.cx,
                ancestor.loc,
                "The ANCESTOR device-modifier must not appear on the DEVICE clause on any directive other than the TARGET construct. Found on {} construct.",
                self.title(id)
            );
        }
    }

    pub(super) fn check_alignment(&self, value: &Term, loc: Loc) {
        match constant(self.cx, value) {
            Some(..=0) => _ = error!(self.cx, loc, "The alignment should be positive"),
            Some(bytes) if bytes.count_ones() != 1 => _ = error!(self.cx, loc, "The alignment should be a power of 2"),
            _ => {}
        }
    }

    /// 15.1
    fn check_hint(&self, clause: &Clause) {
        let text = match constant(self.cx, &clause.args[0]) {
            Some(..0) => "Synchronization hint must be non-negative",
            // Contended and uncontended, or speculative and nonspeculative.
            Some(hint) if hint & 0b11 == 0b11 || hint & 0b1100 == 0b1100 => "The synchronization hint is not valid",
            Some(_) => return,
            None => "Synchronization hint must be a constant integer value",
        };
        error!(self.cx, clause.loc, "{text}");
    }

    /// 3.4
    fn check_if(&self, clause: &Clause) {
        use Omp::*;
        let (cx, id) = (self.cx, self.here().id);
        let Some((modifier, named)) =
            clause.modifiers.first().and_then(|it| Some((it.loc, Omp::from_text(it.word()?)?)))
        else {
            return;
        };
        let first = match named {
            Cancel | Parallel | Target | TargetData | TargetEnterData | TargetExitData | TargetUpdate | Task
            | Taskloop => 45,
            Simd => 50,
            Teams => 52,
            _ if CLAUSES.entry(named.text(), ClauseId::If).is_some() && self.version >= 60 => 60,
            _ => u32::MAX,
        };
        let is_constituent = id.leaves().windows(named.leaves().len()).any(|leaves| leaves == named.leaves());
        let named = self.title(named);
        if !is_constituent {
            error!(cx, modifier, "{named} is not a constituent of the {} directive", self.title(id))
                .note(self.here().directive().loc, "Cannot apply to directive");
        } else if first == u32::MAX {
            error!(cx, modifier, "{named} is not allowed as 'directive-name-modifier' in {}", Version(self.version));
        } else if let Some(advice) = self.too_early(first).filter(|_| first > 45) {
            warn_always!(cx, modifier, "{named} is not allowed as 'directive-name-modifier' {advice}");
        }
    }

    /// 11.5.3
    fn check_schedule(&self, clause: &Clause, has_valid_modifiers: bool) {
        let (cx, kind) = (self.cx, clause.word().unwrap_or_default());
        if !self.here().id.has(Omp::Do) {
            return;
        }
        if let Some(chunk) = clause.args.get(1) {
            if matches!(kind, "auto" | "runtime") {
                error!(
                    cx,
                    clause.loc,
                    "When SCHEDULE clause has {} specified, it must not have chunk size specified",
                    upper(kind)
                );
            }
            self.require_positive(clause, "chunk size", chunk);
        }
        if clause.modifier("nonmonotonic").is_some() && has_valid_modifiers {
            if !matches!(kind, "dynamic" | "guided") && !self.cx.allows(Liberty::OmpNonmonotonicStatic) {
                error!(
                    cx,
                    clause.loc,
                    "The NONMONOTONIC modifier can only be specified with SCHEDULE(DYNAMIC) or SCHEDULE(GUIDED)"
                );
            }
            if self.here().directive().has(ClauseId::Ordered) {
                error!(
                    cx,
                    clause.loc, "The NONMONOTONIC modifier cannot be specified if an ORDERED clause is specified"
                );
            }
        }
    }

    fn check_iterator_types(&self, clause: &Clause) {
        let mut types = FxHashMap::default();
        for term in clause.modifiers.iter().flat_map(Term::args) {
            let TermKind::Declared(iterator) = &term.kind else { continue };
            let (name, range) = (iterator.name, &iterator.range);
            [&range.lower, &range.upper, &range.stride]
                .into_iter()
                .flatten()
                .for_each(|it| _ = self.cx.expect(it, Want::SCALAR_INTEGER));
            let ty = self.cx.symbol_of(&name).and_then(|it| self.cx.type_of(it));
            if let Some(earlier) = types.insert(name.name, ty).flatten() {
                error!(
                    self.cx,
                    name.loc,
                    "The type of '{name}' has already been declared as {}",
                    self.cx.spell_type(earlier)
                );
            }
        }
    }

    /// 3.2.6
    fn check_iterators(&self, modifier: &Term) {
        let cx = self.cx;
        for term in modifier.args() {
            let TermKind::Declared(iterator) = &term.kind else { continue };
            let (loc, range) = (term.loc, &iterator.range);
            if cx
                .symbol_of(&iterator.name)
                .and_then(|it| cx.type_of(it))
                .is_some_and(|ty| ty.category() != Category::Integer)
            {
                error!(cx, loc, "The iterator variable must be of integer type");
            }
            let [begin, end, step] = [&range.lower, &range.upper, &range.stride]
                .map(|it| cx.expect(it.as_ref()?, Want::SCALAR_INTEGER)?.to_i64());
            if range.lower.is_none() || range.upper.is_none() {
                error!(cx, loc, "The begin and end expressions in iterator range-specification are mandatory");
            }
            let text = match (begin.zip(end), if range.stride.is_some() { step } else { Some(1) }) {
                (_, Some(0)) => "The step value in the iterator range is 0",
                (Some((begin, end)), Some(1..)) if begin > end => {
                    "The begin value is greater than the end value in iterator range-specification with a positive step"
                }
                (Some((begin, end)), Some(..0)) if begin < end => {
                    "The begin value is less than the end value in iterator range-specification with a negative step"
                }
                _ => continue,
            };
            warn_always!(cx, loc, "{text}");
        }
    }

    /// The rules that relate two clauses.
    fn check_clause_pairs(&self, directive: &Directive) {
        let (cx, id) = (self.cx, self.here().id);
        let values =
            |one, other| Some((directive.clause(one)?.loc, self.clause_value(one)?, self.clause_value(other)?));
        if let Some((loc, ..)) = values(ClauseId::Ordered, ClauseId::Collapse)
            .filter(|(_, ordered, collapse)| 0 < *ordered && ordered < collapse)
        {
            error!(
                cx,
                loc,
                "The parameter of the ORDERED clause must be greater than or equal to the parameter of the COLLAPSE clause"
            );
        }
        if let Some((loc, ..)) = values(ClauseId::Simdlen, ClauseId::Safelen)
            .filter(|(_, simdlen, safelen)| 0 < *safelen && simdlen > safelen)
        {
            error!(
                cx,
                loc,
                "The parameter of the SIMDLEN clause must be less than or equal to the parameter of the SAFELEN clause"
            )
            .unless(Liberty::UnenforcedRestrictions);
        }
        if let Some(safelen) =
            directive.clause(ClauseId::Safelen).filter(|_| directive.has(ClauseId::Order) && id.has(Omp::Simd))
        {
            error!(
                cx,
                safelen.loc,
                "The `SAFELEN` clause cannot appear in the `SIMD` directive with `ORDER(CONCURRENT)` clause"
            )
            .unless(Liberty::UnenforcedRestrictions);
        }
        if id.has(Omp::Do) && directive.clause(ClauseId::Ordered).is_some_and(|it| !it.args.is_empty()) {
            for linear in directive.all(ClauseId::Linear).take(1) {
                error!(cx, linear.loc, "Clause LINEAR is not allowed if clause ORDERED appears on the {id} directive");
            }
        }
        for repeat in directive.all(ClauseId::DynGroupprivate).skip(1).take(1) {
            error!(cx, repeat.loc, "The access-group modifier can only occur on a single clause in a construct");
        }
        self.check_repeated_items(directive);
        self.check_detach(directive);
    }
}
