//! Names in OpenMP and OpenACC directives.

use crate::Liberty;
use crate::analyze::Allow;
use crate::ast::ClauseId;
use ast::{Acc, DirectiveId, Omp, Term, TermKind};

use super::*;

/// The name under which a scope holds the types of a user-defined reduction.
pub(super) fn reduction_key(identifier: Name) -> Name {
    Name::new(&format!("reduction({identifier})"))
}

impl Context<'_> {
    /// The types for which DECLARE REDUCTION has defined an identifier, as the scope at hand sees them.
    pub fn declared_reductions(&self, identifier: Name) -> Vec<&Type> {
        // A USE statement may have renamed the procedure or the operator that it is named after.
        let original = self.lookup(self.scope(), identifier).map(|symbol| self.declaration(symbol));
        let renamed = original.and_then(|symbol| self.lookup(symbol.owner, reduction_key(symbol.name)));
        let holders = self.ancestors(self.scope()).filter_map(|scope| self.lookup(scope, reduction_key(identifier)));
        let members = holders.chain(renamed).flat_map(|holder| match &self.declaration(holder).class {
            Class::Namelist(members) => &members[..],
            _ => &[],
        });
        members.filter_map(|&member| self[member].ty.as_ref()).collect()
    }
}

impl<'a> Resolver<'_, 'a> {
    pub(super) fn directive_construct(&mut self, construct: &'a ast::DirectiveConstruct) {
        let directives =
            |this: &mut Self| [&construct.begin].into_iter().chain(&construct.end).for_each(|it| this.directive(it));
        if construct.body.is_empty() && construct.end.is_none() {
            return directives(self);
        }
        self.nested(ScopeKind::Construct, |this| {
            let outer = this.directive_scope.replace(this.scope());
            if matches!(construct.begin.id, DirectiveId::Acc(_)) {
                directives(this);
                this.block(&construct.body);
            } else {
                this.block(&construct.body);
                directives(this);
            }
            this.directive_scope = outer;
        });
    }

    fn directive(&mut self, directive: &'a ast::Directive) {
        let (id, args) = (directive.id, &directive.args);
        let lists = directive
            .clauses
            .iter()
            .filter(|it| matches!(it.name, ClauseId::Enter | ClauseId::Link | ClauseId::To))
            .flat_map(|it| &it.args);
        match id {
            DirectiveId::Omp(Omp::DeclareReduction) => self.declare_reduction(directive),
            DirectiveId::Omp(Omp::DeclareTarget) if self[self.scope()].kind != ScopeKind::Module => {
                // What nothing declares may be an external procedure that the execution part calls.
                for name in args.iter().chain(lists.clone()).filter_map(|it| it.expr()?.as_name()) {
                    let is_external = self.allows(Liberty::OmpDeclareTargetProcedure)
                        || self[self.global_scope()].get(name.name).is_some();
                    if is_external && self.find(name.name).is_none() {
                        self.introduce(name, Class::Entity);
                    }
                }
            }
            DirectiveId::Omp(Omp::DeclareMapper) => {
                if let Some((term, name)) = args.first().and_then(|term| Some((term, Name::new(term.word()?))))
                    && self.find_here(name).is_none()
                {
                    self.new_symbol(self.scope(), name, term.loc, Class::ConstructName);
                }
                return self.nested(ScopeKind::Construct, |this| this.directive_terms(directive));
            }
            DirectiveId::Omp(Omp::Requires) => {
                let orders = directive.all(ClauseId::AtomicDefaultMemOrder).filter_map(ast::Clause::word);
                orders.for_each(|order| self.require_memory_order(Name::new(order)));
            }
            DirectiveId::Acc(Acc::Routine) => self.routine(directive),
            _ => {}
        }
        self.directive_terms(directive);
        match id {
            DirectiveId::Omp(Omp::Threadprivate) => args.iter().for_each(|term| self.mark(term, Flags::THREADPRIVATE)),
            DirectiveId::Omp(Omp::DeclareTarget) => {
                args.iter().chain(lists).for_each(|term| self.mark(term, Flags::DECLARE_TARGET))
            }
            DirectiveId::Acc(ast::Acc::Declare) if self.allows(Liberty::ImplicitDeviceData) => {
                let terms = directive.clauses.iter().flat_map(|clause| &clause.args);
                terms.for_each(|term| self.mark(term, Flags::DECLARE_TARGET))
            }
            _ => {}
        }
    }

    fn require_memory_order(&mut self, order: Name) {
        let outermost =
            self.ancestors(self.scope()).take_while(|&it| self.is_local_scope(it) && it != self.global_scope()).last();
        if let Some(unit) = outermost.filter(|&unit| !self[unit].memory_orders.contains(&order)) {
            self[unit].memory_orders.push(order);
        }
    }

    /// OpenMP 5.2, 8.2: what a module requires, so do its users.
    pub(super) fn inherit_requirements(&mut self, module: SymbolId) {
        let orders = self[module].scope.map(|scope| self[scope].memory_orders.clone());
        orders.into_iter().flatten().for_each(|order| self.require_memory_order(order));
    }

    fn routine(&mut self, directive: &ast::Directive) {
        let args = &directive.args;
        args.iter().filter_map(|it| it.expr()?.as_name()).for_each(|name| _ = self.known_name(name));
        let named = args.first().map_or(self[self.scope()].symbol, |it| self.symbol_of(it.expr()?.as_name()?));
        let mut levels = directive.clauses.iter().map(|it| it.name);
        if let Some(id) = named.map(|id| self.ultimate(id)).filter(|&id| self.is_local(id))
            && let Some(it) = self[id].subprogram_mut()
        {
            it.routine_level = levels.find(|it| matches!(it, ClauseId::Gang | ClauseId::Worker | ClauseId::Vector));
        }
    }

    fn directive_terms(&mut self, directive: &'a ast::Directive) {
        if !matches!(directive.id, DirectiveId::Acc(Acc::Routine) | DirectiveId::Omp(Omp::DeclareReduction)) {
            directive.args.iter().for_each(|term| self.term(term));
        }
        directive.clauses.iter().for_each(|clause| self.clause(clause));
    }

    fn clause(&mut self, clause: &'a ast::Clause) {
        if matches!(clause.name, ClauseId::Reduction | ClauseId::InReduction | ClauseId::TaskReduction)
            && self.allows(Liberty::OmpReductionFromModule)
            && let Some(identifier) = clause.modifiers.last().and_then(Term::word)
        {
            // A USE fetches a module's reductions only when something asks for them.
            let keys = [reduction_key(Name::new(identifier)), Name::new(identifier)];
            let scopes: Vec<_> = self.ancestors(self.scope()).collect();
            scopes.into_iter().for_each(|scope| keys.into_iter().for_each(|key| _ = self.find_in(scope, key)));
        }
        let terms = |this: &mut Self| clause.modifiers.iter().chain(&clause.args).for_each(|term| this.term(term));
        if clause.modifier("iterator").is_some() { self.nested(ScopeKind::Construct, terms) } else { terms(self) }
    }

    fn term(&mut self, term: &'a Term) {
        if let TermKind::Object(object) = &term.kind {
            self.set_place(object, Allow::OBJECT);
        }
        match &term.kind {
            TermKind::Object(object) => match object.first_name() {
                // Naming something in a list does not make it an object.
                Some(name) if object.as_name().is_some() => _ = self.known_name(name).or_else(|| self.data_name(name)),
                Some(name) => {
                    self.data_name(name).map(|id| self.make_object(id));
                    self.resolve_subscripts(object);
                }
                None => self.resolve(object),
            },
            TermKind::Value(value) => self.resolve(value),
            TermKind::CommonBlock(name) => {
                let common = self.common_blocks.get(&(self.scoping_unit(self.scope()), name.name));
                common.copied().inspect(|&common| self.bind(name, common));
            }
            TermKind::Word(word, args) if *word == "mapper" => args.iter().for_each(|name| self.mapper_name(name)),
            TermKind::Word(_, args) => args.iter().for_each(|arg| self.term(arg)),
            TermKind::Type(spec) => _ = self.record_type_spec(spec),
            TermKind::Declared(declared) => {
                let range = &declared.range;
                [&range.lower, &range.upper, &range.stride].into_iter().flatten().for_each(|bound| self.resolve(bound));
                let ty = declared
                    .ty
                    .as_ref()
                    .map_or(Some(Type::Integer(self.defaults.integer)), |spec| self.record_type_spec(spec));
                let id = self.introduce(&declared.name, Class::Object(Box::default()));
                self[id].flags |= Flags::GENERATED;
                if ty.is_none() {
                    self.poison(id);
                }
                self[id].ty = ty;
            }
            TermKind::Directive(directive) => self.directive_terms(directive),
            TermKind::Clause(clause) => self.clause(clause),
            TermKind::Statement(_) => {}
        }
    }

    fn mapper_name(&mut self, term: &Term) {
        let Some(name) = term.word().filter(|&name| name != "default") else { return };
        match self.find(Name::new(name)) {
            Some(id) if matches!(self.declaration(id).class, Class::ConstructName) => {}
            Some(_) => _ = error!(self, term.loc, "Name '{name}' should be a mapper name"),
            None => _ = error!(self, term.loc, "'{name}' not declared"),
        }
    }

    fn mark(&mut self, term: &Term, flag: Flags) {
        let name = if let TermKind::CommonBlock(name) = &term.kind {
            Some(name)
        } else {
            term.expr().and_then(ast::Expr::as_name)
        };
        // It has been reported as undeclared, and once is enough.
        if let Some(name) = name.filter(|name| term.expr().is_some() && self.symbol_of(name).is_none()) {
            let id = self.introduce(name, Class::Object(Box::default()));
            self.poison(id);
        }
        if let Some(id) =
            name.and_then(|name| self.symbol_of(name)).filter(|&id| self.is_local(id) && self.ultimate(id) == id)
        {
            self[id].flags |= flag;
        }
    }

    /// Directives wait for the execution part, but an access statement may name a reduction before that.
    pub(super) fn announce_reduction(&mut self, directive: &ast::Directive) {
        if let Some(first) = directive.args.first().filter(|_| directive.id == DirectiveId::Omp(Omp::DeclareReduction))
        {
            self.reduction_holder(first, reduction_key(Name::new(first.word().unwrap_or_default())));
        }
    }

    /// A USE statement may list a module's reduction by its identifier. Says whether there is one.
    pub(super) fn use_reduction(&mut self, module: SymbolId, identifier: Name, local: &ast::Ident) -> bool {
        let holder = self.exports_of(module, reduction_key(identifier)).first().copied();
        holder.map(|holder| self.add_use(self.scope(), reduction_key(local.name), local.loc, holder, module)).is_some()
    }

    fn reduction_holder(&mut self, identifier: &Term, key: Name) -> SymbolId {
        let scope = self.scope();
        let holder = self[scope].get(key).filter(|&id| matches!(self[id].class, Class::Namelist(_)));
        let holder = holder.unwrap_or_else(|| self.new_symbol(scope, key, identifier.loc, Class::Namelist(Vec::new())));
        self[holder].flags |= Flags::GENERATED;
        self[holder].attrs |= Attrs::PUBLIC;
        holder
    }

    fn is_taken_for_reduction(&self, id: SymbolId) -> bool {
        let symbol = &self[id];
        symbol.generic().is_none() && !symbol.has(Attrs::INTRINSIC) && !matches!(symbol.class, Class::Use { .. })
    }

    /// The variables of a combiner or an initializer are scalars, unless the reduction is only used on arrays.
    fn check_scalar_reference(&self, expr: &ast::Expr) {
        if let ast::ExprKind::Apply { base, args } = &expr.kind
            && let Some(name) = base.as_name().filter(|name| self[self.scope()].get(name.name).is_some())
            && !references::has_triplet(args)
        {
            error!(self, name.loc, "'{name}' is a scalar, and has no subscripts")
                .unless(Liberty::OmpSubscriptedCombiner);
        }
    }

    /// The combiner and the initializer, each in a scope that gives its two variables the type.
    fn reduction_statements(&mut self, directive: &'a ast::Directive, index: usize, ty: &Type) {
        let clauses = directive.clauses.iter().map(|clause| (clause.name == ClauseId::Initializer, &clause.args));
        for (is_initializer, terms) in clauses.chain([(false, &directive.args)]) {
            let Some(Term { loc, kind: TermKind::Statement(copies) }) = terms.last() else { continue };
            let Some(stmt) = copies.get(index) else { continue };
            self.nested(ScopeKind::Construct, |this| {
                for name in if is_initializer { ["omp_priv", "omp_orig"] } else { ["omp_out", "omp_in"] } {
                    let id = this.new_symbol(this.scope(), Name::new(name), *loc, Class::Object(Box::default()));
                    this[id].flags |= Flags::GENERATED;
                    this[id].ty = Some(ty.clone());
                }
                this.block(std::slice::from_ref(stmt));
                stmt.for_each_expr(&mut |expr| expr.walk(&mut |part| this.check_scalar_reference(part)));
            });
        }
    }

    /// The identifier becomes a group of nameless objects, one of each type, so that USE passes it on.
    fn declare_reduction(&mut self, directive: &'a ast::Directive) {
        let args = &directive.args;
        let Some((first, identifier)) = args.first().and_then(|first| Some((first, first.word()?))) else {
            return;
        };
        if matches!(identifier, "/" | "**" | "//" | "==" | "/=" | "<" | "<=" | ">" | ">=" | ".not.")
            || matches!(identifier, ".eq." | ".ne." | ".lt." | ".le." | ".gt." | ".ge.")
        {
            error!(self, first.loc, "Unsupported operator in DECLARE REDUCTION");
        }
        let (scope, key) = (self.scope(), reduction_key(Name::new(identifier)));
        let is_intrinsic = matches!(identifier, "max" | "min" | "iand" | "ior" | "ieor");
        if self[scope].get(Name::new(identifier)).is_some_and(|id| {
            !is_intrinsic
                && !self.allows(Liberty::OmpReductionNamedAsEntity)
                && self.is_taken_for_reduction(id)
                && !self.is_poisoned(id)
                && (self[id].loc < first.loc || self.is_procedure(id))
        }) {
            error!(self, self.statement(), "Duplicate definition of '{identifier}' in DECLARE REDUCTION");
        }
        let holder = self.reduction_holder(first, key);
        for (index, term) in args[1..].iter().enumerate() {
            let TermKind::Type(spec) = &term.kind else { continue };
            let Some(ty) = self.record_type_spec(spec) else { continue };
            let member = self.new_hidden(scope, key, spec.loc, Class::ScopeName);
            self[member].ty = Some(ty.monomorphic());
            self.reduction_statements(directive, index, &ty);
            if let Class::Namelist(members) = &mut self[holder].class {
                members.push(member);
            }
        }
    }
}
