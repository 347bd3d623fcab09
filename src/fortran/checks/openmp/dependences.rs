//! Dependences (15.9), ORDERED (15.10) and array sections (3.2.5).

use fastlit_fortran_sema::{Liberty, Want, error, warn_always};
use fastlit_fortran_syntax::ast::*;
use fastlit_fortran_syntax::modifiers::TASK_DEPENDENCE_TYPES;

use super::{Checker, Version};
use crate::directives::items::{Item, constant, items};
use crate::directives::{not_portable, upper};

fn is_doacross(kind: &str) -> bool {
    matches!(kind, "sink" | "source")
}

fn is_coindexed(designator: &Expr) -> bool {
    match &designator.kind {
        ExprKind::Component { base, .. } | ExprKind::Apply { base, .. } => is_coindexed(base),
        kind => matches!(kind, ExprKind::Coindex { .. }),
    }
}

fn dependence_type(clause: &Clause) -> Option<&str> {
    clause
        .modifiers
        .iter()
        .filter_map(Term::word)
        .find(|&word| is_doacross(word) || TASK_DEPENDENCE_TYPES.contains(&word))
}

impl Checker<'_, '_> {
    pub(super) fn check_array_section(&self, item: Item, clause: &Clause) {
        let (cx, loc, name, clause_name) = (self.cx, clause.loc, item.name, clause.name.to_string());
        let is_substring =
            cx.rank_of(item.symbol) == 0 && cx.type_of(item.symbol).is_some_and(|ty| ty.length().is_some());
        if is_substring && !item.subscripts().is_empty() {
            not_portable(
                cx,
                loc,
                "The use of substrings in OpenMP argument lists has been disallowed since OpenMP 5.2.",
            );
        }
        for subscript in item.subscripts() {
            let ArgValue::Triplet(triplet) = &subscript.value else {
                if is_substring {
                    error!(cx, loc, "Substrings must be in the form parent-string(lb:ub)");
                }
                continue;
            };
            let [lower, upper, stride] =
                [&triplet.lower, &triplet.upper, &triplet.stride].map(|it| cx.typed(it.as_ref()?)?.to_i64());
            if stride.is_some_and(|stride| stride <= 0) {
                error!(cx, loc, "'{name}' in {clause_name} clause must have a positive stride");
            }
            if is_substring && triplet.stride.is_some() {
                error!(cx, loc, "Cannot specify a step for a substring");
            }
            let is_empty =
                |(lower, upper)| if stride.is_some_and(|stride| stride < 0) { upper > lower } else { upper < lower };
            let is_overstepped = |(lower, upper): (i64, i64)| {
                stride.is_some_and(|stride| stride > 1 && stride > upper.saturating_sub(lower))
                    && clause.name == ClauseId::Depend
                    && !cx.allows(Liberty::OmpLongStride)
            };
            if lower.zip(upper).is_some_and(|bounds| is_empty(bounds) || is_overstepped(bounds)) {
                error!(cx, loc, "'{name}' in {clause_name} clause is a zero size array section");
            }
        }
    }

    fn check_dependence_version(&self, kind: &str, loc: Loc) {
        let first = match kind {
            "mutexinoutset" | "depobj" => 50,
            "inoutset" => 52,
            _ => 0,
        };
        if let Some(advice) = self.too_early(first) {
            warn_always!(self.cx, loc, "{} task dependence type is not supported {advice}", upper(kind));
        } else if is_doacross(kind) && self.version >= 52 {
            warn_always!(self.cx, loc, "{} dependence type is deprecated in {}", upper(kind), Version(52));
        }
    }

    pub(super) fn check_depend(&self, clause: &Clause) {
        let (cx, id, loc) = (self.cx, self.here().id, clause.loc);
        let Some(kind) = dependence_type(clause) else {
            if clause.name == ClauseId::Depend {
                error!(cx, loc, "A DEPEND clause on a TASK construct must have a valid task dependence type");
            }
            return;
        };
        if clause.name == ClauseId::Depend {
            self.check_dependence_version(kind, loc);
        }
        if id == Omp::Depobj && (is_doacross(kind) || kind == "depobj" && self.version < 52) {
            let kinds = if self.version < 52 { "SINK, SOURCE or DEPOBJ" } else { "SINK or SOURCE" };
            error!(cx, loc, "A DEPEND clause on a DEPOBJ construct must not have {kinds} as dependence type");
        } else if is_doacross(kind) && id != Omp::Ordered && clause.name == ClauseId::Depend {
            error!(
                cx,
                loc,
                "The SINK and SOURCE dependence types can only be used with the ORDERED directive, used here in the {} construct",
                self.title(id)
            );
        }
        if kind == "sink" {
            return self.check_iteration_vector(clause);
        }
        if id == Omp::Depobj && clause.args.len() > 1 {
            error!(cx, loc, "A DEPEND clause on a DEPOBJ construct must only specify one locator");
        }
        if id == Omp::Depobj && clause.modifier("iterator").is_some() {
            warn_always!(
                cx,
                loc,
                "An iterator-modifier may specify multiple locators, a DEPEND clause on a DEPOBJ construct must only specify one locator"
            );
        }
        for term in &clause.args {
            if let TermKind::CommonBlock(name) = &term.kind {
                error!(cx, loc, "Common block name ('{name}') cannot appear in a DEPEND clause");
            }
        }
        for item in items(cx, &clause.args) {
            if item.source.is_some_and(is_coindexed) {
                error!(cx, loc, "Coarrays are not supported in DEPEND clause");
            }
            self.check_array_section(item, clause);
        }
    }

    fn check_iteration_vector(&self, clause: &Clause) {
        let cx = self.cx;
        let variables: Vec<_> = clause
            .args
            .iter()
            .filter_map(Term::expr)
            .filter_map(|element| match &element.kind {
                ExprKind::Binary(_, variable, offset) => {
                    cx.expect(offset, Want::SCALAR_INTEGER | Want::CONSTANT);
                    variable.as_name()
                }
                _ => element.as_name(),
            })
            .collect();
        let ordered =
            self.enclosing().find(|region| region.id.applies_to_loop() && region.directive().has(ClauseId::Ordered));
        let indices = ordered.map(|region| self.loop_indices(region));
        for (position, variable) in variables.iter().enumerate() {
            if variables[..position].iter().any(|earlier| earlier.name == variable.name) {
                error!(cx, variable.loc, "Duplicate variable '{variable}' in the iteration vector");
            } else if !indices
                .map_or_else(|| self.do_variables.contains(&variable.name), |it| it.contains(&variable.name))
            {
                error!(
                    cx,
                    variable.loc,
                    "The iteration vector element '{variable}' is not an induction variable within the ORDERED loop nest"
                );
            }
        }
    }

    pub(super) fn check_ordered(&self, directive: &Directive) {
        let cx = self.cx;
        let dependences: Vec<_> = directive
            .clauses
            .iter()
            .filter(|it| it.name == ClauseId::Depend || it.name == ClauseId::Doacross)
            .collect();
        if !dependences.is_empty() && (directive.has(ClauseId::Threads) || directive.has(ClauseId::Simd)) {
            error!(
                cx,
                directive.loc,
                "THREADS and SIMD clauses are not allowed when ORDERED construct is a standalone construct with no ORDERED region"
            );
        }
        let depth = self
            .enclosing()
            .next()
            .and_then(|parent| constant(cx, parent.directive().clause(ClauseId::Ordered)?.args.first()?));
        let (mut sinks, mut sources) = (0, 0);
        for clause in dependences {
            let was_mixed = sinks > 0 && sources > 0;
            match dependence_type(clause) {
                Some("sink") => {
                    sinks += 1;
                    let is_vector = clause.value().is_some();
                    if is_vector && depth.is_some_and(|depth| depth > 0 && depth != clause.args.len() as i64) {
                        error!(
                            cx,
                            clause.loc,
                            "The number of variables in the SINK iteration vector does not match the parameter specified in ORDERED clause"
                        );
                    }
                }
                Some("source") => sources += 1,
                _ => {
                    _ = error!(
                        cx,
                        clause.loc,
                        "Only SINK or SOURCE dependence types are allowed when ORDERED construct is a standalone construct with no ORDERED region"
                    )
                }
            }
            if sinks > 0 && sources > 0 && !was_mixed {
                error!(cx, clause.loc, "The SINK and SOURCE dependence types are mutually exclusive");
            }
            if sources == 2 && dependence_type(clause) == Some("source") {
                error!(cx, clause.loc, "At most one SOURCE dependence type can appear on the ORDERED directive");
            }
        }
    }

    /// 15.9.4
    pub(super) fn check_depobj(&self) {
        let (cx, directive) = (self.cx, self.here().directive());
        let loc = directive.loc;
        match (directive.args.len(), directive.clause(ClauseId::Init)) {
            (0, _) if self.version >= 60 => {
                error!(cx, loc, "DEPOBJ syntax with no argument is not handled yet");
                directive.clause(ClauseId::Init).inspect(|init| self.check_depobj_init(init));
                return;
            }
            (1, Some(init)) => {
                self.check_depobj_init(init);
                _ = error!(cx, init.loc, "The INIT clause is not allowed when the DEPOBJ directive has an argument")
            }
            (1, None) => {}
            _ => _ = error!(cx, loc, "The DEPOBJ directive requires a single argument"),
        }
        if directive.clauses.len() != 1 {
            error!(cx, loc, "The DEPOBJ construct requires a single clause");
        }
        for destroy in directive.all(ClauseId::Destroy) {
            let [object, named] =
                [&directive.args, &destroy.args].map(|terms| items(cx, terms).next().map(|item| item.symbol));
            if object.zip(named).is_some_and(|(object, named)| object != named) {
                error!(cx, loc, "The DESTROY clause must refer to the same object as the DEPOBJ construct")
                    .unless(Liberty::UnenforcedRestrictions);
            }
            match self.too_early(52) {
                Some(advice) if named.is_some() => {
                    _ = warn_always!(
                        cx,
                        destroy.loc,
                        "The object parameter in DESTROY clause on DEPOPJ construct is not allowed {advice}"
                    )
                }
                None if named.is_none() => {
                    _ = warn_always!(
                        cx,
                        destroy.loc,
                        "The DESTROY clause without argument on DEPOBJ construct is deprecated in {}",
                        Version(52)
                    )
                }
                _ => {}
            }
        }
    }

    fn check_depobj_init(&self, init: &Clause) {
        if let Some(preference) = init.modifier("prefer_type") {
            error!(self.cx, preference.loc, "The 'prefer-type' modifier is not allowed on a DEPOBJ construct");
        }
        match init.modifiers.iter().find(|it| it.word().is_some_and(|word| TASK_DEPENDENCE_TYPES.contains(&word))) {
            Some(kind) if kind.word() == Some("depobj") => {
                _ = error!(self.cx, kind.loc, "'DEPOBJ' is not an allowed value of the 'depinfo-modifier' modifier")
            }
            None if self.version >= 52 => {
                _ = error!(self.cx, init.loc, "The 'depinfo-modifier' modifier is required on a DEPOBJ construct")
            }
            _ => {}
        }
    }

    pub(super) fn check_depobj_update(&self, clause: &Clause) {
        let Some(kind) = clause.word() else { return };
        self.check_dependence_version(kind, clause.loc);
        if self.version >= 51 && (is_doacross(kind) || kind == "depobj") {
            error!(
                self.cx,
                clause.loc,
                "An UPDATE clause on a DEPOBJ construct must not have SINK, SOURCE or DEPOBJ as dependence type"
            );
        }
    }
}
