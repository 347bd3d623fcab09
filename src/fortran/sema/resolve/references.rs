//! Names in expressions and procedure references.

use crate::Liberty;
use ast::{ArgValue, ExprKind};

use super::*;

pub(super) fn has_triplet(args: &[ast::Arg]) -> bool {
    args.iter().any(|arg| matches!(arg.value, ArgValue::Triplet(_)))
}

fn is_intrinsic(name: &ast::Ident, flag: Flags) -> bool {
    if flag == Flags::FUNCTION { intrinsics::is_function(name.name) } else { intrinsics::is_subroutine(name.name) }
}

impl<'a> Resolver<'_, 'a> {
    /// Whether a file that this one takes names from has `name` too.
    fn is_in_a_used_file(&self, name: Name) -> bool {
        let used = self.model.unit.symbols.iter().filter_map(|symbol| match symbol.class {
            Class::Use { symbol, .. } => Some(symbol.unit),
            _ => None,
        });
        let mut units: Vec<_> = used.filter(|&unit| unit != self.model.unit.number).collect();
        units.sort_unstable();
        units.dedup();
        units.into_iter().any(|unit| self.library.unit(unit).scopes.iter().any(|scope| scope.get(name).is_some()))
    }

    pub(super) fn resolve(&mut self, expr: &'a ast::Expr) {
        self.doubts.at.set(expr.loc);
        self.place_operands(expr);
        match &expr.kind {
            ExprKind::Integer { kind: Some(kind), .. }
            | ExprKind::Real { kind: Some(kind), .. }
            | ExprKind::Character { kind: Some(kind), .. }
            | ExprKind::Logical { kind: Some(kind), .. } => self.kind_parameter(kind),
            ExprKind::Name(name) => _ = self.data_name(name),
            ExprKind::Apply { base, args } if !has_triplet(args) && base.as_name().is_some() => {
                let callee = base.as_name().and_then(|name| self.procedure_name(name, Flags::FUNCTION));
                self.resolve_arguments(args);
                if self.part.is_open && callee.is_some_and(|id| self.is_procedure(id)) {
                    self.note_scalar_arguments(args);
                }
            }
            ExprKind::Apply { base, args } | ExprKind::Coindex { base, args } => {
                self.resolve_base(base);
                self.resolve_arguments(args);
                if self.part.is_open && matches!(base.kind, ExprKind::Component { .. }) {
                    self.prepare_binding(base);
                }
            }
            ExprKind::Component { base, .. } => {
                self.resolve_base(base);
                let array = if let ExprKind::Apply { base, .. } = &base.kind { base } else { base };
                array.as_name().inspect(|name| self.check_has_members(name));
            }
            ExprKind::Array { ty, values } => {
                ty.as_ref().map(|spec| self.record_type_spec(spec));
                values.iter().for_each(|value| self.array_value(value));
            }
            ExprKind::Complex(real, imaginary) => self.complex_parts([real, imaginary]),
            ExprKind::Binary(..) => self.operator_chain(expr),
            ExprKind::DefinedUnary(operator, _) | ExprKind::DefinedBinary(operator, ..) => {
                if let Some(id) = self.known_name(operator).map(|id| self.ultimate(id)).filter(|_| self.part.is_open) {
                    self.prepare_generic(id);
                }
                expr.for_each_child(&mut |child| self.resolve(child));
            }
            _ => expr.for_each_child(&mut |child| self.resolve(child)),
        }
    }

    /// A specification expression may call a binding, whose procedures must be known by then.
    fn prepare_binding(&mut self, designator: &ast::Expr) {
        let Some((ty, member)) = self.named_member(designator) else { return };
        let bindings = if self[member].generic().is_some() {
            self.generic_bindings(ty, self[member].name).to_vec()
        } else {
            vec![member]
        };
        bindings.into_iter().for_each(|binding| self.resolve_forward(self.interface_of(binding)));
    }

    /// What the last name of `a%b` stands for, and the type that it is found in.
    fn named_member(&self, designator: &ast::Expr) -> Option<(SymbolId, SymbolId)> {
        let ExprKind::Component { base, name } = &designator.kind else { return None };
        let mut base = &**base;
        while let ExprKind::Apply { base: inner, .. } | ExprKind::Coindex { base: inner, .. } = &base.kind {
            base = inner;
        }
        let object = base.as_name().map_or_else(|| Some(self.named_member(base)?.1), |name| self.symbol_of(name))?;
        let ty = self.type_of(object)?.derived()?.symbol;
        Some((ty, self.find_member(ty, name.name)?))
    }

    /// R709: the kind of a literal is a number, or the name of a constant.
    fn kind_parameter(&mut self, kind: &'a ast::Expr) {
        match kind.as_name() {
            Some(name) if self.find(name.name).is_none() => {
                error!(self, name.loc, "Parameter '{name}' not found")
                    .unless_if(self.is_in_a_used_file(name.name), Liberty::UnseenKindName);
            }
            _ => self.resolve(kind),
        }
    }

    /// A long chain of operators leans left, so this needs no stack for it.
    fn operator_chain(&mut self, expr: &'a ast::Expr) {
        let mut operands = smallvec::SmallVec::<[_; 8]>::new();
        let mut leftmost = expr;
        while let ExprKind::Binary(_, left, right) = &leftmost.kind {
            self.place_operands(leftmost);
            operands.push(&**right);
            leftmost = left;
        }
        self.resolve(leftmost);
        operands.into_iter().rev().for_each(|operand| self.resolve(operand));
    }

    /// R720: a name in a complex literal is that of a constant.
    fn complex_parts(&mut self, parts: [&'a ast::Expr; 2]) {
        let is_constant = self.part.is_open || parts.into_iter().all(analyze::is_literal_part);
        for part in parts {
            match part.as_name() {
                Some(name) if is_constant && self.find(name.name).is_none() => {
                    _ = error!(self, name.loc, "Named constant '{name}' not found")
                }
                _ => self.resolve(part),
            }
        }
    }

    /// 10.1.11 (6): a specification expression has read these as scalars, so they should stay so.
    fn note_scalar_arguments(&mut self, args: &[ast::Arg]) {
        for name in args.iter().filter_map(|arg| arg.expr()?.as_name()) {
            if let Some(id) = self.symbol_of(name).filter(|&id| {
                self[id].owner == self.scope() && self[id].object().is_some_and(|it| !it.array.is_array())
            }) {
                self[id].flags |= Flags::USED_IN_SPECIFICATION;
            }
        }
    }

    /// What a component, subscript or substring is applied to: data, unless it is a type with its parameters.
    fn resolve_base(&mut self, base: &'a ast::Expr) {
        match &base.kind {
            ExprKind::Name(name) => {
                if let Some(id) = self.data_name(name) {
                    self.make_object(id);
                }
            }
            ExprKind::Apply { base: inner, args } if inner.as_name().is_some() => {
                // Inside a type's definition, its parameter's name may also be that of a type.
                let ty = inner
                    .as_name()
                    .filter(|_| self[self.scope()].kind == ScopeKind::DerivedType)
                    .and_then(|name| Some((name, self.find_from(self.scoping_unit(self.scope()), name.name)?)));
                match ty.filter(|&(_, id)| self.declaration(id).derived_type().is_some()) {
                    Some((name, id)) => self.bind(name, id),
                    None => self.resolve_base(inner),
                }
                self.resolve_arguments(args);
            }
            _ => self.resolve(base),
        }
    }

    /// C913: what `%` follows is a data object.
    fn check_has_members(&self, name: &ast::Ident) {
        let Some(id) = self.symbol_of(name).filter(|&id| !self.is_poisoned(id)) else { return };
        if matches!(self.declaration(id).class, Class::DerivedType(_) | Class::Namelist(_) | Class::Generic(_)) {
            error!(self, name.loc, "'{name}' is not an object and may not be used as the base of a component reference or type parameter inquiry").declared(id).poison(id);
        }
    }

    /// Resolves all of a designator but its first name.
    pub(super) fn resolve_subscripts(&mut self, designator: &'a ast::Expr) {
        match &designator.kind {
            ExprKind::Apply { base, args } | ExprKind::Coindex { base, args } => {
                self.resolve_subscripts(base);
                self.resolve_arguments(args);
            }
            ExprKind::Component { base, .. } => self.resolve_subscripts(base),
            _ => {}
        }
    }

    pub(super) fn resolve_arguments(&mut self, args: &'a [ast::Arg]) {
        for arg in args {
            self.place_argument(arg);
            arg.for_each_expr(&mut |expr| self.resolve(expr));
        }
    }

    /// The target of a procedure pointer, which may be an intrinsic that nothing has declared.
    pub(super) fn procedure_designator(&mut self, name: &ast::Ident) -> Option<SymbolId> {
        if self.find(name.name).is_none() && intrinsics::specific(self, name.name).is_some() {
            let id = self.new_symbol(self.inclusive_scope(), name.name, name.loc, Class::Procedure(Box::default()));
            self.mark_intrinsic(id);
        }
        self.data_name(name)
    }

    /// A name with no arguments after it: a variable, a constant, or a procedure as an argument.
    pub(super) fn data_name(&mut self, name: &ast::Ident) -> Option<SymbolId> {
        let id = match self.find(name.name) {
            Some(id) if self.is_ambiguous(name, id) => return None,
            Some(id) => id,
            None => self.undeclared_name(name)?,
        };
        self.bind(name, id);
        let ultimate = self.ultimate(id);
        self.note_reference(name, id);
        match self[ultimate].class {
            // A dummy argument may still be declared a procedure, or be called, further on.
            Class::Unknown | Class::Entity if self.part.is_open || !self[ultimate].is(Flags::DUMMY) => {
                if self.part.is_open || self[ultimate].ty.is_none() {
                    self.make_object(ultimate);
                }
                self.require_type_for_reference(name, ultimate);
            }
            Class::Object(_) => self.require_type_for_reference(name, ultimate),
            Class::TypeParam(ref param) if param.is_kind.is_none() && !self.is_poisoned(id) => {
                error!(self, name.loc, "Type parameter '{name}' was referenced before being declared")
                    .unless(Liberty::LaxDeclarations)
                    .poison(id);
            }
            Class::Forward { .. } if self.part.is_open => self.resolve_forward(ultimate),
            _ => {}
        }
        Some(id)
    }

    fn note_reference(&mut self, name: &ast::Ident, id: SymbolId) {
        if self.part.is_open {
            let unit = self.scoping_unit(self.scope());
            if !self.contains(unit, self[id].owner) {
                if self[self.scope()].kind != ScopeKind::DerivedType {
                    self.part.host_references.entry(name.name).or_insert(name.loc);
                }
                let is_typeless_here =
                    !self.presumed_in_host.is_empty() && self.implicit_type(name.name, unit).is_none();
                self.presumed_in_host.entry(id).and_modify(|places| places.push((name.loc, is_typeless_here)));
            }
        } else if self[self.scope()].kind != ScopeKind::DerivedType {
            if !self.presumed_in_host.is_empty() && self[id].owner == self.inclusive_scope() {
                self.presumed_in_host.remove(&id);
            }
            if !self.unreached_dummies.is_empty()
                && !self.is_statement_function(self.scope())
                && self.unreached_dummies.remove(&id)
            {
                error!(self, name.loc, "Dummy argument '{name}' may not be used before its ENTRY statement");
            }
        }
    }

    fn undeclared_name(&mut self, name: &ast::Ident) -> Option<SymbolId> {
        let mut owner = self.inclusive_scope();
        if self
            .ancestors(self.scope())
            .take_while(|&scope| scope != owner)
            .any(|scope| !self.can_import(scope, name.name))
        {
            return error!(self, name.loc, "'{name}' from host scoping unit is not accessible due to IMPORT").fail();
        }
        // In an internal subprogram's specification part it can only be a variable of the host, implicitly declared in
        // an execution part that is still to come.
        let host = self[owner]
            .parent
            .filter(|&host| matches!(self[host].kind, ScopeKind::Subprogram | ScopeKind::MainProgram));
        let host = host.filter(|_| {
            self.part.is_open && self.scoping_unit(self.scope()) == owner && !self.is_interface_body(owner)
        });
        let is_declared_later = host.is_some() && self.outline().entities.contains_key(&name.name);
        if is_declared_later && !self.part.in_data && self.implicit_type(name.name, owner).is_some() {
            return error!(
                self,
                name.loc, "Forward reference to '{name}' is not allowed in the same specification part"
            )
            .fail();
        }
        let host = host.filter(|&host| !is_declared_later && self.implicit_type(name.name, host).is_some());
        if host.is_none() && self.implicit_type(name.name, self.scope()).is_none() && !self.part.in_data {
            let comes_later = self.part.is_open && self.outline().entities.contains_key(&name.name);
            return error!(self, name.loc, "No explicit type declared for '{name}'")
                .unless_if(comes_later, Liberty::LaxDeclarations)
                .fail();
        }
        owner = host.unwrap_or(owner);
        let id = self.new_symbol(owner, name.name, name.loc, Class::Object(Box::default()));
        if host.is_some() {
            self.presumed_in_host.insert(id, Vec::new());
        }
        Some(id)
    }

    /// A name with arguments after it, in an expression (`Flags::FUNCTION`) or a CALL (`Flags::SUBROUTINE`).
    pub(super) fn procedure_name(&mut self, name: &ast::Ident, flag: Flags) -> Option<SymbolId> {
        let id = self.find_or_imply_procedure(name, flag)?;
        self.bind(name, id);
        self.note_reference(name, id);
        self.use_as_procedure(name, id, flag);
        Some(id)
    }

    fn find_or_imply_procedure(&mut self, name: &ast::Ident, flag: Flags) -> Option<SymbolId> {
        Some(match self.find(name.name) {
            Some(id) if self.is_ambiguous(name, id) => return None,
            Some(id) => id,
            None if is_intrinsic(name, flag) => {
                let id = self.new_symbol(self.inclusive_scope(), name.name, name.loc, Class::Procedure(Box::default()));
                self[id].attrs |= Attrs::INTRINSIC;
                self[id].flags |= Flags::GENERATED;
                id
            }
            None if self.is_other_intrinsic(name.name) => {
                let id = self.new_symbol(self.inclusive_scope(), name.name, name.loc, Class::Procedure(Box::default()));
                self.doubt_symbol(id, Loc::default());
                id
            }
            None => self.undeclared_procedure(name, flag)?,
        })
    }

    /// Settles what an undecided name with arguments is, and reports one that can take none.
    fn use_as_procedure(&mut self, name: &ast::Ident, id: SymbolId, flag: Flags) {
        let ultimate = self.ultimate(id);
        if self[ultimate].generic().is_some() {
            self.fetch_from_hosts(id);
        }
        let is_procedure_entity = self.make_procedure(ultimate);
        match self[ultimate].class {
            Class::Object(_) if flag == Flags::FUNCTION => self.require_type_for_reference(name, ultimate),
            _ if is_procedure_entity => {
                let is_plain =
                    !self[ultimate].has(Attrs::EXTERNAL | Attrs::INTRINSIC | Attrs::POINTER) && self.is_local(ultimate);
                if is_plain && !self[ultimate].is(Flags::DUMMY) && is_intrinsic(name, flag) {
                    self.mark_intrinsic(ultimate);
                } else if is_plain && self.check_implicit_external(name) {
                    self[ultimate].attrs |= Attrs::EXTERNAL;
                    self[ultimate].flags |= Flags::IMPLIED_EXTERNAL;
                }
                self.call_as(name, id, flag);
            }
            Class::Entity if flag == Flags::FUNCTION => {
                self.make_object(ultimate);
                self.require_type_for_reference(name, ultimate);
            }
            Class::Forward { .. } | Class::Subprogram(_) => {
                if self.part.is_open {
                    self.resolve_forward(ultimate);
                }
                self.call_as(name, id, flag);
            }
            Class::Generic(_) if self.part.is_open => self.prepare_generic(ultimate),
            Class::Generic(ref generic) if !is_intrinsic(name, flag) => self.check_generic_use(name, id, generic, flag),
            Class::Module(_) if flag == Flags::SUBROUTINE => {}
            Class::Program
            | Class::Generic(_)
            | Class::DerivedType(_)
            | Class::Associate(_)
            | Class::Object(_)
            | Class::Entity => {}
            _ => {
                _ = error!(self, name.loc, "Use of '{name}' as a procedure conflicts with its declaration").declared(id)
            }
        }
    }

    /// A generic of functions is not called, and one of subroutines gives no value.
    fn check_generic_use(&self, name: &ast::Ident, id: SymbolId, generic: &Generic, flag: Flags) {
        let is_other = |&(specific, _): &(SymbolId, Loc)| {
            if flag == Flags::FUNCTION { self.is_subroutine(specific) } else { self.is_function(specific) }
        };
        if generic.derived_type.is_none() && !generic.specifics.is_empty() && generic.specifics.iter().all(is_other) {
            let (is, like) =
                if flag == Flags::FUNCTION { ("subroutine", "function") } else { ("function", "subroutine") };
            error!(self, name.loc, "Cannot call {is} '{name}' like a {like}").declared(id).poison(id);
        }
    }

    /// A generic that has no procedure for a reference leaves it to its host's, which a USE may have yet to fetch.
    fn fetch_from_hosts(&mut self, mut generic: SymbolId) {
        while let (owner, name) = (self[generic].owner, self[generic].name)
            && let Some(host) = self[owner].parent.filter(|_| self.can_import(owner, name))
            && let Some(outer) = self.find_from(host, name).filter(|&outer| self[outer].owner != owner)
        {
            generic = outer;
        }
    }

    fn check_implicit_external(&self, name: &ast::Ident) -> bool {
        let forbidden = self.is_implicit_none_external();
        if forbidden {
            error!(
                self,
                name.loc,
                "'{name}' is an external procedure without the EXTERNAL attribute in a scope with IMPLICIT NONE(EXTERNAL)"
            );
        }
        !forbidden
    }

    pub(super) fn is_other_intrinsic(&self, name: Name) -> bool {
        self.allows(Liberty::OtherIntrinsics)
            && (intrinsics::is_of_other_compiler(name) || self.features.cuda && name.starts_with("__"))
    }

    /// An external procedure that only references mention is one symbol for the whole file.
    fn undeclared_procedure(&mut self, name: &ast::Ident, flag: Flags) -> Option<SymbolId> {
        let (global, local) = (self.global_scope(), self.inclusive_scope());
        self.check_implicit_external(name);
        let id = self[global].get(name.name).unwrap_or_else(|| {
            let id = self.new_symbol(global, name.name, name.loc, Class::Procedure(Box::default()));
            self[id].attrs |= Attrs::EXTERNAL;
            id
        });
        if flag == Flags::FUNCTION
            && self[id].is(Flags::FUNCTION)
            && let Some(known) = self.type_of(id)
            && let Some(implicit) = self.implicit_type(name.name, self.scope())
            && !self.same_type_and_kind(&implicit, known)
        {
            error!(
                self,
                name.loc,
                "Implicit declaration of function '{name}' has a different result type than in previous declaration"
            )
            .declared(id);
        }
        Some(self.new_symbol(local, name.name, name.loc, Class::Host(id)))
    }

    fn call_as(&mut self, name: &ast::Ident, local: SymbolId, flag: Flags) {
        let id = self.ultimate(local);
        let has_both_forms = || intrinsics::is_function(self[id].name) && intrinsics::is_subroutine(self[id].name);
        if self[id].has(Attrs::INTRINSIC) && !self[id].is(Flags::FUNCTION | Flags::SUBROUTINE) {
            // An intrinsic that has both forms, or that a reference declared, keeps to one form in each scope.
            if self.is_local(id) && (self[id].is(Flags::GENERATED) || has_both_forms()) {
                self[id].flags |= flag;
            }
        } else if flag == Flags::FUNCTION && self.is_subroutine(id) {
            error!(self, name.loc, "Cannot call subroutine '{name}' like a function").declared(id);
            // flang goes on to check the reference to one from a module, and to an entry.
            if !matches!(self[local].class, Class::Use { .. })
                && self[id].subprogram().is_none_or(|it| it.entry_of.is_none())
            {
                self.poison(id);
            }
        } else if flag == Flags::SUBROUTINE
            && (self[id].is(Flags::FUNCTION) || self[self.interface_of(id)].is(Flags::FUNCTION))
        {
            error!(self, name.loc, "Cannot call function '{name}' like a subroutine").declared(id).poison(id);
        } else if self.is_local(id) && self[id].procedure().is_some() && !self[id].has(Attrs::INTRINSIC) {
            self.set_procedure_flag(id, flag);
        }
    }

    pub(super) fn set_procedure_flag(&mut self, id: SymbolId, flag: Flags) {
        self[id].flags |= flag;
        if flag == Flags::FUNCTION {
            self.require_type(id);
        } else if self[id].is(Flags::IMPLICITLY_TYPED) {
            self[id].ty = None;
        }
    }

    fn array_value(&mut self, value: &'a ast::Expr) {
        match &value.kind {
            ExprKind::ImpliedDo(implied) => self.implied_do(implied, Self::array_value),
            _ => self.resolve(value),
        }
    }

    /// An implied DO of an array constructor or a DATA statement, whose index is a name of its own (19.4).
    pub(super) fn implied_do(&mut self, implied: &'a ast::ImpliedDo, item: fn(&mut Self, &'a ast::Expr)) {
        let bounds = &implied.bounds;
        let ty = implied.ty.as_ref().and_then(|spec| self.record_type_spec(spec));
        let index = bounds.variable.as_name();
        self.set_place(&bounds.variable, analyze::Allow::OBJECT);
        let has_homonym = index.is_some_and(|index| self.find(index.name).is_some());
        for bound in [&bounds.lower, &bounds.upper].into_iter().chain(&bounds.step) {
            self.resolve(bound);
            bound.walk(&mut |part| {
                let Some(name) = part.as_name().filter(|name| index.is_some_and(|index| index.name == name.name))
                else {
                    return;
                };
                if has_homonym {
                    portability!(
                        self,
                        "implied-do-index-scope",
                        name.loc,
                        "Implied DO index '{name}' uses an object of the same name in its bounds expressions"
                    );
                } else {
                    error!(self, name.loc, "Implied DO index '{name}' uses itself in its own bounds expressions");
                }
            });
        }
        // The index that stands for a triplet has the greatest kind of its bounds.
        let is_triplet = index.is_some_and(|name| name.name == "%index");
        let types = [&bounds.lower, &bounds.upper].into_iter().chain(&bounds.step).filter(|_| is_triplet);
        let ty = types.filter_map(|bound| self.typed(bound)?.ty.clone()).max_by_key(Type::kind).or(ty);
        self.nested(ScopeKind::ImpliedDo, |this| {
            if let Some(name) = index {
                let id = this.declare_index(name, ty);
                this[id].flags |= Flags::IMPLIED_INDEX;
            }
            implied.values.iter().for_each(|value| item(this, value));
        });
    }

    /// 19.4: what the index of a FORALL or a DO CONCURRENT may hide.
    fn check_hidden_by_index(&self, name: &ast::Ident, outer: SymbolId) {
        let is_data = self.is_variable_name(outer)
            || self.is_named_constant(outer)
            || matches!(self[outer].class, Class::Unknown);
        let rule = if self[outer].associate().is_some() || !is_data {
            "be a scalar object or common block if it is present in the enclosing scope"
        } else if self.rank_of(outer) > 0 {
            "be scalar in the enclosing scope"
        } else if self[self.scope()].kind == ScopeKind::Forall
            && self[self[outer].owner].kind == ScopeKind::Forall
            && !self[outer].is(Flags::SHARED)
        {
            "not also be an index in an enclosing FORALL or DO CONCURRENT"
        } else {
            return;
        };
        portability!(self, "odd-index-variable-restrictions", name.loc, "Index variable '{name}' should {rule}")
            .declared(outer);
    }

    /// The index of an implied DO, a FORALL or a DO CONCURRENT. Without a type it has that of its name outside.
    pub(super) fn declare_index(&mut self, name: &ast::Ident, ty: Option<Type>) -> SymbolId {
        let scope = self.scope();
        let outer = self.find(name.name);
        if let Some(outer) = outer {
            if self[outer].owner == scope {
                self.already_declared(name, outer);
                self.bind(name, outer);
                return outer;
            } else if self[scope].kind != ScopeKind::ImpliedDo {
                self.check_hidden_by_index(name, outer);
            }
        }
        let ty = ty.or_else(|| self.type_of(outer.filter(|&outer| !self.is_procedure(outer))?).cloned());
        let id = self.introduce(name, Class::Object(Box::default()));
        self[id].ty = ty;
        if self.part.is_open && self.lacks_type(id) && self.implicit_type(name.name, scope).is_none() {
            self[id].ty = self.later_integer_type(name.name);
        }
        self.require_type(id);
        id
    }
}
