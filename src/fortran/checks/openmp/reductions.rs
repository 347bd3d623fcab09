//! Reductions (5.5) and scans (5.6).

use fastlit_fortran_sema::Liberty;
use fastlit_fortran_sema::{Attrs, Category, Type, error};
use fastlit_fortran_syntax::ast::*;

use super::Checker;
use crate::directives::items::{Form, Item, items, variables};

/// The types that a reduction identifier of the language itself is defined for.
fn built_in(identifier: &str) -> Option<&'static [Category]> {
    use Category::*;
    Some(match identifier {
        "+" | "-" | "*" => &[Integer, Unsigned, Real, Complex],
        ".and." | ".or." | ".eqv." | ".neqv." => &[Logical],
        "max" | "min" => &[Integer, Unsigned, Real, Character],
        "iand" | "ior" | "ieor" => &[Integer, Unsigned],
        _ => return None,
    })
}

impl Checker<'_, '_> {
    pub(super) fn check_reduction(&self, clause: &Clause, has_valid_modifiers: bool) {
        let (cx, name) = (self.cx, clause.name.to_string());
        if let Some(identifier) = clause.modifiers.last().filter(|_| has_valid_modifiers) {
            self.check_reduction_types(clause, identifier);
            self.check_reduction_modifier(clause);
        }
        self.reject_intent_in_pointers(clause);
        self.require_definable(clause);
        for term in clause.args.iter().filter(|term| self.version >= 50 && Item::is_type_parameter(cx, term)) {
            error!(cx, term.loc, "Type parameter inquiry is not permitted in {name} clause");
        }
        for term in clause.args.iter().filter(|term| matches!(term.kind, TermKind::CommonBlock(_))) {
            if clause.name == ClauseId::TaskReduction || Item::new(cx, term).is_some() {
                error!(cx, term.loc, "Common block names are not allowed in {name} clause");
            }
        }
        for item in items(cx, &clause.args) {
            if cx.rank_of(item.symbol) > 0
                || cx.type_of(item.symbol).is_none_or(|ty| ty.category() != Category::Character)
            {
                self.check_array_section(item, clause);
            }
            if item.has_component() && !item.is_complex_part(cx) {
                error!(cx, item.loc, "A variable that is part of another variable cannot appear on the {name} clause");
            } else if item.form == Form::Whole && cx.is_assumed_size(item.symbol) {
                error!(cx, item.loc, "Whole assumed-size array '{}' may not appear here without subscripts", item.name);
            }
            if cx.is_procedure_pointer(item.symbol) {
                error!(cx, item.loc, "Procedure pointer '{}' may not appear in a {name} clause", item.name);
            } else if item.has_component() && !item.subscripts().is_empty() && self.version >= 50 {
                error!(
                    cx,
                    item.loc,
                    "The base expression of an array element or section in {name} clause must be an identifier"
                );
            } else if item.form == Form::Whole && clause.name == ClauseId::Reduction && self.is_in_namelist(item.symbol)
            {
                error!(cx, item.loc, "Variable '{}' in NAMELIST cannot be in a REDUCTION clause", item.name);
            }
            if !item.subscripts().is_empty() && item.value(cx).and_then(|it| cx.is_contiguous(it)) == Some(false) {
                error!(cx, item.loc, "Reference to '{}' must be a contiguous object", item.name);
            }
        }
        if clause.name == ClauseId::Reduction {
            self.check_shared_outside(clause);
        }
    }

    fn check_reduction_types(&self, clause: &Clause, identifier: &Term) {
        let (cx, name) = (self.cx, clause.name.to_string());
        let written = identifier.word().unwrap_or_default();
        let is_operator = !written.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_');
        // An intrinsic procedure may have been renamed.
        let procedure = cx.lookup(cx.scope(), Name::new(written)).map(|it| cx.declaration(it)).filter(|_| !is_operator);
        let categories = match procedure {
            Some(symbol) if symbol.has(Attrs::INTRINSIC) => built_in(&symbol.name),
            _ => built_in(written),
        };
        let declared = cx.declared_reductions(Name::new(written));
        if written == "-" && !self.cx.allows(Liberty::OmpMinusReduction) {
            error!(
                cx,
                clause.loc,
                "The minus reduction operator is deprecated since OpenMP 5.2 and is not supported in the REDUCTION clause."
            );
            return;
        }
        let lacks_interface = is_operator && cx.lookup(cx.scope(), Name::new(written)).is_none();
        if categories.is_none() && (declared.is_empty() || lacks_interface) {
            let what = if is_operator { "operator" } else { "identifier" };
            error!(cx, identifier.loc, "Invalid reduction {what} in {name} clause.");
            return;
        }
        // The types of an operator that USE has renamed or merged are not all known.
        if is_operator
            && (!declared.is_empty() || cx.lookup(cx.scope(), Name::new(&format!("operator({written})"))).is_some())
            && self.cx.allows(Liberty::OmpRenamedReductionOperator)
        {
            return;
        }
        for item in variables(cx, &clause.args).into_iter().filter(|item| item.form != Form::Part) {
            let Some(ty) = cx.type_of(item.symbol).filter(|_| !cx.is_procedure_pointer(item.symbol)) else { continue };
            let is_declared = |it: &&Type| cx.same_type_and_kind(it, &ty.monomorphic());
            if !categories.is_some_and(|it| it.contains(&ty.category())) && !declared.iter().any(is_declared) {
                error!(cx, item.loc, "The type of '{}' is incompatible with the reduction operator.", item.name);
            }
        }
    }

    /// 5.5.8
    fn check_reduction_modifier(&self, clause: &Clause) {
        use Omp::*;
        let id = self.here().id;
        let text = match clause.modifiers.first().filter(|_| clause.modifiers.len() > 1).and_then(Term::word) {
            None | Some("default") => return,
            Some(_) if matches!(id, Loop | Taskloop) => format!("REDUCTION modifier on {id} directive must be DEFAULT"),
            Some("task") if id.has(Simd) || !(matches!(id, Parallel | Do | Scope | Sections) || id.has(Parallel) && self.cx.allows(Liberty::OmpTaskReductionOnCompound)) => {
                "Modifier 'TASK' on REDUCTION clause is only allowed with PARALLEL or worksharing directive".into()
            }
            Some("inscan") if !id.has(Do) && !id.has(Simd) => {
                "Modifier 'INSCAN' on REDUCTION clause is only allowed with WORKSHARING LOOP, WORKSHARING LOOP SIMD, or SIMD directive".into()
            }
            Some(_) => return,
        };
        error!(self.cx, clause.loc, "{text}");
    }

    /// 5.5.8: a worksharing construct's reduction variable is shared in the parallel region that it binds to.
    fn check_shared_outside(&self, clause: &Clause) {
        let (cx, id) = (self.cx, self.here().id);
        let Some(outer) =
            self.enclosing().next().filter(|_| matches!(id.outermost(), Omp::Do | Omp::Sections | Omp::Scope))
        else {
            return;
        };
        for item in items(cx, &clause.args) {
            let listings = self.listings(outer, item.symbol).iter().filter(|it| !it.in_block).map(|it| it.clause);
            for private in listings.filter(|it| {
                matches!(it, ClauseId::Private | ClauseId::Firstprivate | ClauseId::Lastprivate | ClauseId::Reduction)
            }) {
                error!(
                    cx,
                    clause.loc,
                    "REDUCTION variable '{}' is {} in outer context must be shared in the parallel regions to which any of the worksharing regions arising from the worksharing construct bind.",
                    item.name,
                    private
                ).unless_if(self.version >= 60, Liberty::OmpPrivateReduction);
            }
        }
    }

    pub(super) fn check_scan(&mut self, directive: &Directive) {
        let cx = self.cx;
        if directive.clauses.len() != 1 {
            error!(cx, directive.loc, "Exactly one of EXCLUSIVE or INCLUSIVE clause is expected");
        }
        let inscan = self
            .enclosing()
            .flat_map(|region| region.directive().all(ClauseId::Reduction))
            .filter(|it| it.modifier("inscan").is_some());
        let reduced: rustc_hash::FxHashSet<_> =
            inscan.flat_map(|clause| items(cx, &clause.args)).map(|item| item.symbol).collect();
        for item in directive.clauses.iter().flat_map(|clause| items(cx, &clause.args)) {
            if item.form == Form::Whole && !reduced.contains(&item.symbol) {
                error!(
                    cx,
                    item.loc,
                    "List item {} must appear in REDUCTION clause with the INSCAN modifier of the parent directive",
                    item.name
                );
            }
            let whole = (item.form != Form::Part).then_some(item.symbol);
            self.regions.iter_mut().for_each(|region| region.scanned.extend(whole));
        }
    }

    /// Once the body of a loop construct has been seen.
    pub(super) fn check_scan_reductions(&self) {
        let here = self.here();
        for clause in here
            .directive()
            .all(ClauseId::Reduction)
            .filter(|it| here.id.applies_to_loop() && it.modifier("inscan").is_some())
        {
            for item in items(self.cx, &clause.args)
                .filter(|item| item.form == Form::Whole && !here.scanned.contains(&item.symbol))
            {
                error!(
                    self.cx,
                    item.loc,
                    "List item {} must appear in EXCLUSIVE or INCLUSIVE clause of an enclosed SCAN directive",
                    item.name
                );
            }
        }
    }
}
