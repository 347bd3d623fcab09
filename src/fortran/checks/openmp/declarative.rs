//! Declarative and informational directives.

use fastlit_fortran_sema::Liberty;
use fastlit_fortran_sema::{Attrs, Class, Flags, ScopeKind, SymbolId, error, warn, warn_always};
use fastlit_fortran_syntax::ast::*;

use super::{CLAUSES, Checker};
use crate::directives::items::{Form, Item, items};

/// What REQUIRES directives have said so far, and what they must come before.
#[derive(Default)]
pub(super) struct Requirements {
    pub has_dynamic_allocators: bool,
    has_device_construct: bool,
    /// The clauses that came before any device construct.
    timely: Vec<ClauseId>,
    unordered_atomic: Option<Loc>,
}

impl Checker<'_, '_> {
    pub(super) fn note_requirements(&mut self) {
        use Omp::*;
        let (id, directive) = (self.here().id, self.here().directive());
        let is_for_device = id == DeclareTarget
            && !(directive.args.is_empty() && directive.clauses.is_empty())
            && directive.clause(ClauseId::DeviceType).and_then(Clause::word) != Some("host");
        self.requirements.has_device_construct |= is_for_device
            || id.has(Target)
            || matches!(id, TargetData | TargetEnterData | TargetExitData | TargetUpdate);
        if id == Atomic && !super::atomic::MEMORY_ORDERS.iter().any(|&order| directive.has(order)) {
            self.requirements.unordered_atomic.get_or_insert(directive.loc);
        }
    }

    pub(super) fn check_declarative(&mut self) {
        let (cx, directive) = (self.cx, self.here().directive());
        match self.here().id {
            Omp::Threadprivate => self.check_static_arguments(directive),
            Omp::Groupprivate => {
                self.check_objects(&directive.args, None);
                directive.args.iter().for_each(|term| self.check_groupprivate(term))
            }
            Omp::DeclareTarget => self.check_declare_target(directive),
            Omp::DeclareSimd => self.check_declare_simd(directive),
            Omp::DeclareVariant => self.check_declare_variant(directive),
            Omp::DeclareMapper => self.check_declare_mapper(directive),
            Omp::DeclareReduction => match &directive.args[..] {
                [identifier, ..] if identifier.word().is_some() => {}
                [only] => {
                    _ = error!(
                        cx,
                        only.loc, "The argument to the DECLARE_REDUCTION directive should be a reduction-specifier"
                    )
                }
                _ => _ = error!(cx, directive.loc, "DECLARE_REDUCTION directive should have a single argument"),
            },
            Omp::Requires => directive
                .clauses
                .iter()
                .filter(|it| CLAUSES.entry("requires", it.name).is_some())
                .for_each(|clause| self.check_requirement(clause)),
            _ => {}
        }
    }

    /// 7.5.4
    fn check_declare_variant(&self, directive: &Directive) {
        let cx = self.cx;
        let [argument] = &directive.args[..] else {
            error!(cx, directive.loc, "DECLARE_VARIANT directive should have a single argument");
            return;
        };
        if matches!(argument.kind, TermKind::CommonBlock(_) | TermKind::Declared(_)) {
            error!(
                cx,
                argument.loc, "The argument to the DECLARE_VARIANT directive should be [base-name:]variant-name"
            );
        }
        for item in items(cx, &directive.args)
            .chain(items(cx, argument.args()))
            .filter(|it| cx.is_variable_name(it.symbol) || cx.is_named_constant(it.symbol))
        {
            // A procedure that has only a type, or that comes later in the file, looks like a variable.
            if !cx.allows(Liberty::OmpDeclareTargetProcedure) && !cx[item.symbol].is(Flags::RESULT) {
                error!(cx, item.loc, "The name '{}' should refer to a procedure", item.name);
            }
        }
    }

    /// 5.8.8
    fn check_declare_mapper(&self, directive: &Directive) {
        let cx = self.cx;
        let unnamed = directive.args.iter().filter(|it| it.word().is_none()).collect::<Vec<_>>();
        match unnamed[..] {
            [Term { loc, kind: TermKind::Declared(variable) }] => {
                let Some(symbol) = cx.symbol_of(&variable.name) else { return };
                match cx.type_of(symbol).map(|ty| ty.derived()) {
                    Some(None) => _ = error!(cx, *loc, "Type is not a derived type"),
                    Some(Some(ty)) if !ty.polymorphic && cx.has(ty.symbol, Attrs::ABSTRACT) => {
                        let (name, mapped) = (cx[ty.symbol].name, directive.all(ClauseId::Map));
                        for item in mapped.flat_map(|it| items(cx, &it.args)) {
                            if item.symbol == symbol && item.form == Form::Whole {
                                error!(
                                    cx,
                                    item.loc,
                                    "Reference to object with abstract derived type '{name}' must be polymorphic"
                                );
                            }
                        }
                    }
                    _ => {}
                }
            }
            [other] => {
                _ = error!(cx, other.loc, "The argument to the DECLARE_MAPPER directive should be a mapper-specifier")
            }
            _ => _ = error!(cx, directive.loc, "DECLARE_MAPPER directive should have a single argument"),
        }
    }

    /// Once a program unit and all that it contains have been seen.
    pub(super) fn check_memory_orders(&self, unit: &Unit) {
        if self.cx.unit_scope(unit).is_some_and(|scope| self.cx[scope].memory_orders.len() > 1) {
            error!(
                self.cx,
                unit.loc, "Conflicting 'ATOMIC_DEFAULT_MEM_ORDER' REQUIRES clauses found in compilation unit"
            );
        }
    }

    /// 8.2
    fn check_requirement(&mut self, clause: &Clause) {
        let (cx, loc, name) = (self.cx, clause.loc, clause.name.to_string());
        if clause.name == ClauseId::AtomicDefaultMemOrder {
            if let Some(atomic) = self.requirements.unordered_atomic {
                error!(cx, loc, "REQUIRES directive with '{name}' clause found lexically after atomic operation without a memory order clause").note(atomic, "Previous atomic construct");
            }
            return;
        }
        self.requirements.has_dynamic_allocators |= clause.name == ClauseId::DynamicAllocators;
        if self.requirements.has_device_construct {
            error!(cx, loc, "REQUIRES directive with '{name}' clause found lexically after device construct")
                .unless_if(
                    clause.name == ClauseId::DynamicAllocators || self.requirements.timely.contains(&clause.name),
                    Liberty::OmpLateRequires,
                );
        } else {
            self.requirements.timely.push(clause.name);
        }
        if self.version < 60 && !clause.args.is_empty() {
            warn_always!(cx, loc, "An argument to {name} is an OpenMP v6.0 feature, try -fopenmp-version=60");
        }
    }

    fn is_unknown_block(&self, term: &Term) -> bool {
        matches!(&term.kind, TermKind::CommonBlock(name) if self.cx.symbol_of(name).is_none())
    }

    fn check_static_arguments(&self, directive: &Directive) {
        if directive.args.iter().any(|term| self.is_unknown_block(term)) {
            let id = self.title(self.here().id);
            error!(self.cx, directive.loc, "The given {id} directive clause has an invalid argument");
        }
        self.check_static_list(&directive.args, directive.loc);
    }

    /// The list of THREADPRIVATE (5.2) or DECLARE TARGET (7.8).
    fn check_static_list(&self, terms: &[Term], loc: Loc) {
        let cx = self.cx;
        self.check_objects(terms, None);
        self.require_whole(terms, loc, None);
        for item in items(cx, terms) {
            match &cx[item.symbol].class {
                Class::Common(members) => self.check_static_block(item, members),
                _ if item.form != Form::Whole => {}
                _ if cx.is_poisoned(item.symbol)
                    && (cx[item.symbol].loc != item.loc
                        || self.here().id != Omp::Threadprivate
                        || !cx.allows(Liberty::FollowOnErrors)) => {}
                _ if self.check_static_non_variable(item) => {}
                _ => self.check_static_variable(item),
            }
        }
    }

    fn check_static_block(&self, Item { name, loc, .. }: Item, members: &[SymbolId]) {
        let (cx, id) = (self.cx, self.title(self.here().id));
        for member in members.iter().map(|&member| &cx[member]).filter(|member| member.is(Flags::IN_EQUIVALENCE)) {
            error!(
                cx,
                loc,
                "A variable in a {id} directive cannot appear in an EQUIVALENCE statement (variable '{}' from common block '/{name}/')",
                member.name
            );
        }
    }

    /// Says whether the item is a module, a procedure or a constant.
    fn check_static_non_variable(&self, Item { name, loc, symbol, .. }: Item) -> bool {
        let (cx, id, declared) = (self.cx, self.title(self.here().id), &self.cx[symbol]);
        let is_threadprivate = self.here().id == Omp::Threadprivate;
        let is_used_module =
            declared.is(Flags::IMPLICITLY_TYPED) && cx[declared.owner].uses.iter().any(|it| cx[it.module].name == name);
        let is_module_name = declared.module().is_some()
            || is_used_module
            || cx.is_module(declared.owner) && cx[declared.owner].symbol.is_some_and(|it| cx[it].name == name);
        // flang takes a subprogram's own external procedure for a variable.
        let is_local_external =
            declared.subprogram().is_none() && declared.loc != loc && !cx.allows(Liberty::OmpDeclareTargetProcedure);
        let is_procedure = cx.is_procedure(symbol) && !cx.is_procedure_pointer(symbol) && !is_local_external
            || declared.generic().is_some()
            || !is_threadprivate && declared.loc == loc && self.global_names.contains(&name)
            || matches!(declared.class, Class::ScopeName);
        if is_module_name {
            if is_threadprivate || is_used_module || declared.owner != cx.scope() {
                error!(cx, loc, "The module name cannot be in a {id} directive");
            }
        } else if is_procedure && is_threadprivate {
            error!(cx, loc, "The procedure name cannot be in a {id} directive");
        } else if declared.has(Attrs::PARAMETER) && is_threadprivate {
            error!(cx, loc, "The entity with PARAMETER attribute cannot be in a {id} directive");
        } else if declared.has(Attrs::PARAMETER) {
            warn!(cx, "open-mp-usage", loc, "The entity with PARAMETER attribute is used in a {id} directive");
        }
        is_module_name || is_procedure || declared.has(Attrs::PARAMETER)
    }

    fn is_static(&self, symbol: SymbolId) -> bool {
        let cx = self.cx;
        cx.is_saved(symbol) || matches!(cx[cx[symbol].owner].kind, ScopeKind::Module | ScopeKind::MainProgram)
    }

    fn check_static_variable(&self, Item { loc, symbol, .. }: Item) {
        let (cx, id, declared) = (self.cx, self.title(self.here().id), &self.cx[symbol]);
        let is_for_device = self.here().id == Omp::DeclareTarget;
        if declared.is(Flags::RESULT) && is_for_device {
            return;
        }
        if declared.common().is_some() {
            error!(cx, loc, "A variable in a {id} directive cannot be an element of a common block")
                .unless_if(is_for_device, Liberty::UnenforcedRestrictions);
        } else if declared.is(Flags::IN_EQUIVALENCE) {
            error!(cx, loc, "A variable in a {id} directive cannot appear in an EQUIVALENCE statement")
                .unless_if(is_for_device, Liberty::UnenforcedRestrictions);
        } else if self.here().id != Omp::Threadprivate && self.is_threadprivate(symbol) {
            error!(cx, loc, "A THREADPRIVATE variable cannot appear in a {id} directive");
        } else if !self.is_static(symbol) {
            error!(
                cx,
                loc,
                "A variable that appears in a {id} directive must be declared in the scope of a module or have the SAVE attribute, either explicitly or implicitly"
            );
        } else if cx.program_unit(declared.owner) != cx.program_unit(cx.scope())
            || cx[cx.scope()].kind == ScopeKind::Block && declared.owner != cx.scope()
        {
            error!(
                cx,
                loc,
                "The {id} directive and the common block or variable in it must appear in the same declaration section of a scoping unit"
            );
        }
    }

    /// 7.8.1
    fn check_declare_target(&self, directive: &Directive) {
        let (cx, loc) = (self.cx, directive.loc);
        let lists =
            directive.clauses.iter().filter(|it| matches!(it.name, ClauseId::Enter | ClauseId::Link | ClauseId::To));
        for argument in
            directive.args.iter().filter(|it| matches!(it.kind, TermKind::Declared(_)) || self.is_unknown_block(it))
        {
            error!(cx, argument.loc, "An argument to the DECLARE TARGET directive should be an extended-list-item");
        }
        if !directive.args.is_empty() && !directive.clauses.is_empty() {
            error!(cx, loc, "DECLARE TARGET directive can have argument or clauses, but not both");
        }
        if !directive.clauses.is_empty() && lists.clone().next().is_none() {
            error!(
                cx,
                loc,
                "If the DECLARE TARGET directive has a clause, it must contain at least one ENTER clause or LINK clause"
            )
            .unless(Liberty::OmpLoneDeviceType);
        }
        if directive.has(ClauseId::Indirect) && !directive.has(ClauseId::Enter) {
            error!(
                cx,
                loc, "The INDIRECT clause cannot be used without the ENTER clause with the DECLARE TARGET directive."
            )
            .unless(Liberty::OmpLoneDeviceType);
        }
        if let Some(to) = directive.clause(ClauseId::To).filter(|_| self.version >= 52) {
            warn!(
                cx,
                "open-mp-usage",
                to.loc,
                "The usage of TO clause on DECLARE TARGET directive has been deprecated. Use ENTER clause instead."
            );
        }
        self.check_static_arguments(directive);
        lists.for_each(|clause| self.check_static_list(&clause.args, loc));
        items(cx, &directive.args).for_each(|item| self.check_target_procedure(item));
    }

    /// 7.8
    fn check_target_procedure(&self, Item { name, loc, symbol, .. }: Item) {
        let cx = self.cx;
        let what = match cx[symbol].subprogram() {
            _ if cx[symbol].generic().is_some() => "a generic name",
            _ if cx.is_procedure_pointer(symbol) => "a procedure pointer",
            Some(_) if cx[symbol].is(Flags::STATEMENT_FUNCTION) => "a statement function",
            Some(subprogram) if subprogram.entry_of.is_some() => "an entry name",
            _ => return,
        };
        error!(cx, loc, "The procedure '{name}' in DECLARE TARGET construct cannot be {what}.");
    }

    /// 7.7
    fn check_declare_simd(&self, directive: &Directive) {
        let cx = self.cx;
        self.check_objects(&directive.args, None);
        match &directive.args[..] {
            [] => {}
            [only] if matches!(only.kind, TermKind::Declared(_)) || self.is_unknown_block(only) => {
                error!(cx, only.loc, "The argument to the DECLARE_SIMD directive should be a procedure name");
            }
            [only] => {
                // The subprogram's own entities may look like data until it has been read to its end.
                let is_data = |it: &Item| {
                    (cx[it.symbol].owner != cx.scope() || cx[cx.scope()].kind != ScopeKind::Subprogram)
                        && cx[it.symbol].object().is_some()
                };
                if let Some(item) = Item::new(cx, only).filter(is_data) {
                    error!(cx, item.loc, "The name '{}' should refer to a procedure", item.name);
                }
            }
            [first, ..] => _ = error!(self.cx, first.loc, "DECLARE_SIMD directive should have at most one argument"),
        }
    }

    fn check_groupprivate(&self, term: &Term) {
        let cx = self.cx;
        let is_listable = |it: &Item| {
            it.form == Form::CommonBlock || cx.is_variable_name(it.symbol) || cx.is_procedure_pointer(it.symbol)
        };
        let item = Item::new(cx, term)
            .filter(|it| is_listable(it) && !Item::is_type_parameter(cx, term) && !it.is_complex_part(cx));
        let Some(Item { form, loc, symbol, .. }) = item else {
            error!(cx, term.loc, "GROUPPRIVATE argument should be a variable or a named common block");
            return;
        };
        let problem = match form {
            Form::CommonBlock => return,
            _ if cx[symbol].associate().is_some() => "cannot be an ASSOCIATE name",
            _ if cx.corank_of(symbol) > 0 => "cannot be a coarray",
            _ if cx[symbol].is(Flags::INITIALIZED) => "cannot be declared with an initializer",
            _ if cx[symbol].common().is_some() => "cannot be a member of a common block",
            _ if cx[symbol].owner != cx.scope() => {
                "variable must be declared in the same scope as the construct on which it appears"
            }
            _ if !cx.is_module(cx.scope()) && !cx.has(symbol, Attrs::SAVE) => {
                "variable must be declared in the module scope or have SAVE attribute"
            }
            _ => return,
        };
        error!(cx, loc, "GROUPPRIVATE argument {problem}");
    }
}
