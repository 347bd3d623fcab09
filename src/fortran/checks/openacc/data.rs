//! Data clauses (2.7), private and reduction variables, DECLARE (2.13) and CACHE (2.10).

use fastlit_fortran_sema::{Attrs, Category, Class, Flags, Liberty, ScopeKind, SymbolId, Want, error, warn};
use fastlit_fortran_syntax::ast::*;
use rustc_hash::FxHashSet;

use super::{Checker, Region};
use crate::directives::items::{Form, Item, for_each_name, items, variables};
use crate::directives::{as_do, index_of};

impl<'a> Checker<'_, 'a> {
    pub(super) fn check_data(&mut self) {
        let (cx, id, construct) = (self.cx, self.here().id, self.here().construct);
        let (mut listed, mut private) = (FxHashSet::default(), FxHashSet::default());
        let is_lax = cx.allows(Liberty::AccListedInPart);
        for clause in &construct.begin.clauses {
            self.check_modifier(clause);
            self.check_common_blocks(clause);
            for term in clause.args.iter().filter(|term| Item::is_type_parameter(cx, term)) {
                error!(cx, term.loc, "Only variables are allowed in data clauses on the {id} directive");
            }
            let counts = |item: &&Item| {
                is_lax || item.form != Form::Part && !matches!(clause.name, ClauseId::Attach | ClauseId::NoCreate)
            };
            listed.extend(variables(cx, &clause.args).iter().filter(counts).map(|item| item.base(cx)));
            for item in items(cx, &clause.args) {
                let is_private =
                    matches!(clause.name, ClauseId::Private | ClauseId::Firstprivate | ClauseId::Reduction);
                if is_private && item.form == Form::Whole && !private.insert(item.symbol) {
                    error!(
                        cx,
                        item.loc,
                        "'{}' appears in more than one data-sharing clause on the same OpenACC directive",
                        item.name
                    );
                }
                self.check_item(clause, item);
                if id == Acc::Declare {
                    self.check_declared(clause, item);
                }
            }
        }
        for stmt in construct.body.iter().filter(|_| is_lax) {
            let index = |stmt: &Stmt| cx.symbol_of(index_of(as_do(stmt)?)?);
            stmt.walk(&mut |stmt| listed.extend(index(stmt).map(|it| cx.ultimate(it))));
        }
        self.regions.last_mut().into_iter().for_each(|here| here.listed = std::mem::take(&mut listed));
    }

    /// 2.6.1: a loop's index is private to the innermost construct.
    pub(super) fn list_index(&mut self, stmt: &Stmt) {
        let cx = self.cx;
        if let Some(here) = self.regions.last_mut() {
            here.listed
                .extend(as_do(stmt).and_then(index_of).and_then(|it| cx.symbol_of(it)).map(|it| cx.ultimate(it)));
        }
    }

    fn check_common_blocks(&self, clause: &Clause) {
        for term in &clause.args {
            let TermKind::CommonBlock(name) = &term.kind else { continue };
            if clause.name == ClauseId::Attach || clause.name == ClauseId::Detach {
                error!(
                    self.cx,
                    name.loc,
                    "Argument on the {} clause must be a variable or array with the POINTER or ALLOCATABLE attribute",
                    clause.name
                );
            } else if self.cx.symbol_of(name).is_none() {
                error!(self.cx, name.loc, "Could not find COMMON block '{name}' used in OpenACC directive");
            }
        }
    }

    fn check_modifier(&self, clause: &Clause) {
        let (cx, id, loc, name) = (self.cx, self.here().id, clause.loc, clause.name.to_string());
        let is_in_module = cx[cx.program_unit(cx.scope())].kind == ScopeKind::Module;
        if id == Acc::Declare
            && is_in_module
            && matches!(clause.name, ClauseId::Copy | ClauseId::Copyout | ClauseId::Deviceptr | ClauseId::Present)
        {
            error!(
                cx,
                self.here().construct.begin.loc,
                "{name} clause is not allowed on the {id} directive in module declaration section"
            );
        }
        let problem = match (clause.name, clause.modifiers.first().and_then(Term::word), id) {
            (ClauseId::Copyin, Some(_), Acc::EnterData) | (ClauseId::Copyout, Some(_), Acc::ExitData) => {
                "Modifier is not allowed"
            }
            (ClauseId::Copyin, Some("zero"), _) => "Only the READONLY modifier is allowed",
            (ClauseId::Copyout | ClauseId::Create, Some("readonly"), _) => "Only the ZERO modifier is allowed",
            (ClauseId::Copyout | ClauseId::Create, Some(_), Acc::Declare) => "The ZERO modifier is not allowed",
            _ => return,
        };
        let is_tolerated =
            id == Acc::EnterData && clause.modifier("readonly").is_some() && clause.name == ClauseId::Copyin;
        error!(cx, loc, "{problem} for the {name} clause on the {id} directive")
            .unless_if(is_tolerated, Liberty::UnenforcedRestrictions);
    }

    fn check_item(&self, clause: &Clause, item: Item) {
        let (cx, id, name) = (self.cx, self.here().id, clause.name);
        item.check_subscripts(cx);
        item.check_substring(cx);
        if item.is_substring(cx) && !matches!(name, ClauseId::Delete | ClauseId::Detach | ClauseId::NoCreate) {
            error!(cx, item.loc, "Substrings are not allowed on OpenACC directives or clauses");
        }
        let is_data = match cx[item.symbol].class {
            Class::Binding(_) | Class::Namelist(_) | Class::DerivedType(_) => false,
            _ => !cx.is_procedure(item.symbol) || cx.is_procedure_pointer(item.symbol),
        };
        if !is_data || item.is_complex_part(cx) {
            error!(cx, item.loc, "Only variables are allowed in data clauses on the {id} directive");
        }
        match name {
            ClauseId::Attach | ClauseId::Detach
                if item.form != Form::CommonBlock && !cx.is_allocatable_or_pointer(item.symbol) =>
            {
                error!(
                    cx,
                    item.loc,
                    "Argument `{}` on the {} clause must be a variable or array with the POINTER or ALLOCATABLE attribute",
                    item.name,
                    name
                );
            }
            ClauseId::Reduction if item.form == Form::Whole => {
                let operator = clause.modifiers.first().and_then(Term::word).unwrap_or_default();
                let (ty, allowed) = match cx.type_of(item.symbol).map(|ty| ty.category()) {
                    Some(Category::Integer) => ("integer", !operator.starts_with('.')),
                    Some(Category::Real) => ("real", matches!(operator, "+" | "-" | "*" | "max" | "min")),
                    Some(Category::Complex) => ("complex", matches!(operator, "+" | "-" | "*")),
                    Some(Category::Logical) => ("logical", operator.starts_with('.')),
                    _ => return,
                };
                if !allowed {
                    error!(cx, clause.loc, "reduction operator not supported for {ty} type");
                }
            }
            _ => {}
        }
    }

    fn check_declared(&mut self, clause: &Clause, Item { form, name, loc, symbol, .. }: Item) {
        let (cx, title) = (self.cx, clause.name.to_string());
        if cx.is_assumed_size(symbol) && !matches!(clause.name, ClauseId::Present | ClauseId::Deviceptr) {
            error!(cx, loc, "Assumed-size dummy arrays may not appear on the DECLARE directive");
        }
        let earlier = self.declared.get(&symbol).copied().filter(|_| form == Form::Whole);
        match earlier {
            Some(earlier) if earlier == clause.name => {
                warn!(
                    cx,
                    "open-acc-usage",
                    clause.loc,
                    "'{name}' in the {title} clause is already present in the same clause in this module"
                );
            }
            Some(earlier) => {
                _ = error!(
                    cx,
                    clause.loc,
                    "'{name}' in the {title} clause is already present in another {} clause in this module",
                    earlier
                )
            }
            None => self.declared.extend((form == Form::Whole).then_some((symbol, clause.name))),
        }
    }

    pub(super) fn check_cache(&self, directive: &Directive) {
        let cx = self.cx;
        if self.loop_depth == 0 {
            error!(cx, directive.name_loc, "The CACHE directive must be inside a loop");
        }
        for term in &directive.args {
            let base = term.expr().map(|it| if let ExprKind::Apply { base, .. } = &it.kind { base } else { it });
            let symbol = base.and_then(|it| cx.symbol_of(it.as_name()?));
            if symbol.is_some_and(|it| {
                cx.rank_of(it) == 0 && cx.type_of(it).is_some_and(|ty| ty.category() == Category::Character)
            }) {
                error!(cx, term.loc, "Only array element or subarray are allowed in CACHE directive");
            }
            let Some(ExprKind::Apply { args, .. }) = term.expr().map(|it| &it.kind) else {
                let name = term.expr().and_then(Expr::as_name);
                if term.expr().is_none()
                    || name.and_then(|it| cx.type_of(cx.symbol_of(it)?)).is_some_and(|ty| ty.derived().is_some())
                {
                    error!(cx, term.loc, "Only array element or subarray are allowed in CACHE directive")
                        .unless_if(name.is_some(), Liberty::UnenforcedRestrictions);
                }
                continue;
            };
            for arg in args {
                arg.expr().map(|index| cx.expect(index, Want::INTEGER));
                let ArgValue::Triplet(triplet) = &arg.value else { continue };
                if triplet.lower.is_none() && triplet.upper.is_none() {
                    error!(
                        cx,
                        term.loc,
                        "The CACHE directive requires at least one of the bounds in the array section subscript triplet to be specified"
                    ).unless(Liberty::UnenforcedRestrictions);
                }
                if triplet.stride.as_ref().and_then(|it| cx.typed(it)?.to_i64()).is_some_and(|stride| stride != 1) {
                    error!(cx, term.loc, "The CACHE directive does not support strided array sections");
                }
            }
        }
    }

    /// 2.6.2: under DEFAULT(NONE), each variable is in a data clause.
    pub(super) fn check_references(&self, stmt: &'a Stmt) {
        if let Some(strict) = self.strict_region() {
            for_each_name(stmt, &mut |name| self.check_reference(name, strict));
        }
    }

    /// The values in the clauses of a directive are those of the region around it.
    pub(super) fn check_clause_references(&self, directive: &Directive) {
        let Some(strict) = self.strict_region() else { return };
        let terms = directive.clauses.iter().flat_map(|clause| &clause.args);
        for term in terms.filter(|it| !matches!(it.kind, TermKind::Object(_))) {
            term.for_each_expr(&mut |value| {
                value.walk(&mut |part| _ = part.as_name().map(|name| self.check_reference(name, strict)))
            });
        }
    }

    fn strict_region(&self) -> Option<&Region<'a>> {
        self.regions.iter().rfind(|it| it.default.is_some()).filter(|it| it.default == Some("none"))
    }

    fn check_reference(&self, name: &Ident, strict: &Region) {
        let cx = self.cx;
        // As for flang, a variable that comes by USE, or from an internal subprogram's host, needs no clause.
        let is_of_host = |unit| unit != cx.program_unit(strict.scope) && !cx.is_module(unit);
        let is_checked = |&it: &SymbolId| cx.ultimate(it) == it && !is_of_host(cx.program_unit(cx[it].owner));
        let Some(symbol) = cx.symbol_of(name).filter(is_checked) else { return };
        let is_local = cx[symbol].owner != strict.scope && cx.contains(strict.scope, cx[symbol].owner);
        let is_listed = self.regions.iter().any(|region| region.listed.contains(&symbol))
            || self.declared.contains_key(&symbol) && cx.allows(Liberty::AccListedInPart);
        let is_constant = cx.has(symbol, Attrs::PARAMETER) && !cx.allows(Liberty::AccUnlistedConstant);
        let is_data = cx.is_variable_name(symbol) || is_constant;
        if is_data && !is_local && !is_listed && !cx[symbol].is(Flags::IMPLIED_INDEX) {
            error!(
                cx,
                name.loc, "The DEFAULT(NONE) clause requires that '{name}' must be listed in a data-mapping clause"
            )
            .unless_if(cx.rank_of(symbol) == 0, Liberty::AccUnlistedScalar);
        }
    }
}
