//! Initializers (8.4), and the other things that wait until every specification part of a unit is resolved.

use super::*;

pub(super) enum Deferred<'a> {
    Value(SymbolId, &'a ast::Expr),
    Target(SymbolId, &'a ast::Expr),
    /// A name that must turn out to have an explicit interface.
    Interface(&'a ast::Ident),
    /// A binding, and the name of its procedure.
    Binding(SymbolId, &'a ast::Ident),
    Final(SymbolId, &'a ast::Ident),
    StatementFunction(SymbolId, &'a ast::Expr),
}

impl<'a> Resolver<'_, 'a> {
    pub(super) fn defer(&mut self, work: Deferred<'a>) {
        self.deferred.push((self.scope(), self.statement(), work));
    }

    pub(super) fn run_deferred(&mut self) {
        for (scope, statement, work) in std::mem::take(&mut self.deferred) {
            self.within(scope, |this| {
                this.set_statement(statement);
                match work {
                    // A later statement may have made it a pointer or allocatable.
                    Deferred::Value(id, _) if !this.can_take_value(id, this[id].loc) => {}
                    Deferred::Value(id, value) => this.initial_value(id, value),
                    Deferred::Target(id, target) => this.initial_target(id, target),
                    Deferred::Interface(name) => this.check_interface_name(name),
                    Deferred::Binding(id, name) => this.bind_procedure(id, name),
                    Deferred::StatementFunction(id, value) => this.statement_function_body(id, value),
                    Deferred::Final(ty, name) => this.add_final(ty, name),
                }
            });
        }
    }

    fn check_interface_name(&mut self, name: &ast::Ident) {
        let Some(id) = self.symbol_of(name).filter(|&id| {
            !self.is_poisoned(id) && (self.allows(Liberty::FollowOnErrors) || !self.is_ambiguous(name, id))
        }) else {
            return;
        };
        if !self.has_explicit_interface(id) {
            error!(self, name.loc, "'{name}' must be an abstract interface or a procedure with an explicit interface");
            if matches!(self[id].class, Class::Unknown) || self[id].is(Flags::IMPLICITLY_TYPED) {
                self.poison(id);
            }
        }
    }

    pub(super) fn initializer(&mut self, id: SymbolId, name: &ast::Ident, init: &'a ast::Initializer) {
        if self.ultimate(id) != id
            || self.is_poisoned(id) && !matches!(self[id].class, Class::Object(_) | Class::Entity)
        {
            return;
        }
        if self[id].is(Flags::INITIALIZED) && self.is_poisoned(id) {
            return;
        } else if self[id].is(Flags::INITIALIZED) {
            error!(
                self,
                name.loc,
                "'{name}' {}",
                if self[id].procedure().is_some() {
                    "was previously initialized"
                } else {
                    "has already been initialized"
                }
            )
            .declared(id);
            return;
        }
        self.make_object(id);
        match init {
            ast::Initializer::Value(value) => self.value_initializer(id, name, value),
            ast::Initializer::Pointer(target) => {
                self.set_place(target, analyze::Allow::UNFOLDED | analyze::Allow::NULL);
                self[id].flags |= Flags::INITIALIZED;
                if let ast::ExprKind::Apply { base, args } = &target.kind
                    && args.is_empty()
                    && base.as_name().is_some()
                {
                    self.null_initializer(id, name, target);
                } else {
                    self.defer(Deferred::Target(id, target));
                }
            }

            ast::Initializer::Data(values) => {
                self[id].flags |= Flags::IN_DATA;
                self.data_values(values);
            }
        }
    }

    fn value_initializer(&mut self, id: SymbolId, name: &ast::Ident, value: &'a ast::Expr) {
        if self[self[id].owner].kind == ScopeKind::DerivedType && self[id].has(Attrs::POINTER) {
            self.set_place(value, analyze::Allow::NULL);
        }
        self.resolve(value);
        if self.can_take_value(id, name.loc) {
            self[id].flags |= Flags::INITIALIZED;
            if self[id].has(Attrs::PARAMETER) || self[self[id].owner].kind == ScopeKind::DerivedType {
                self.initial_value(id, value);
            } else {
                self.defer(Deferred::Value(id, value));
            }
        } else if self[id].has(Attrs::POINTER) {
            self.expect(value, Want::CONSTANT);
        }
    }

    /// C808, C810
    fn can_take_value(&self, id: SymbolId, loc: Loc) -> bool {
        let name = self[id].name;
        self.passes(|| {
            if self[id].has(Attrs::POINTER) {
                error!(self, loc, "'{name}' is a pointer but is not initialized like one");
            } else if self[id].object().is_none() {
                error!(self, loc, "'{name}' is not an object that can be initialized");
            } else if self[id].has(Attrs::ALLOCATABLE) {
                error!(self, loc, "Allocatable object '{name}' cannot be initialized");
            }
        })
    }

    fn null_initializer(&mut self, id: SymbolId, name: &ast::Ident, call: &'a ast::Expr) {
        self.resolve(call);
        let Some(value) = self.typed(call).cloned() else { return };
        if !matches!(value.kind, Kind::Null(_)) {
            let what = if self[id].procedure().is_some() {
                "Procedure pointer initializer must be a name or"
            } else {
                "Pointer initializer must be"
            };
            error!(self, name.loc, "{what} intrinsic NULL()");
        } else if !self[id].has(Attrs::POINTER) && self[id].procedure().is_some() {
            error!(self, name.loc, "'{name}' is not a procedure pointer but is initialized like one");
        } else if !self[id].has(Attrs::POINTER) {
            error!(self, name.loc, "Non-pointer component '{name}' initialized with null pointer");
        } else if let Some(entity) = self[id].procedure_mut() {
            entity.init = Some(None);
        } else if let Some(object) = self[id].object_mut() {
            object.init = Some(value);
        }
    }

    fn initial_target(&mut self, id: SymbolId, target: &'a ast::Expr) {
        let (name, loc) = (self[id].name, self[id].loc);
        if self[id].procedure().is_some() {
            if let Some(name) = target.first_name().filter(|_| target.as_name().is_none()) {
                self.data_name(name).map(|id| self.make_object(id));
                self.resolve_subscripts(target);
            }
            if !self[id].has(Attrs::POINTER) {
                let kind = if self.procedure_statements.contains(&self.statement()) { "procedure " } else { "" };
                error!(self, loc, "'{name}' is not a {kind}pointer but is initialized like one").poison(id);
            } else if let Some(ident) = target.as_name() {
                let unclear = self.find(ident.name).filter(|&it| self.hides_ambiguity(it));
                let procedure = unclear.or_else(|| self.procedure_designator(ident));
                self[id].procedure_mut().expect("checked above").init = procedure.map(Some);
            } else if self.passes(|| _ = self.typed(target)) {
                error!(self, loc, "Procedure pointer '{name}' must be initialized with a procedure name or NULL()");
            }
            return;
        }
        self.resolve(target);
        if !self[id].has(Attrs::POINTER) {
            error!(self, loc, "'{name}' is not a pointer but is initialized like one").poison(id);
        } else if let Some(value) = self.typed(target).cloned()
            && let Some(object) = self[id].object_mut()
        {
            object.init = Some(value);
        }
    }

    /// Gives an object its initial value, and a named constant its implied shape and length.
    pub(super) fn initial_value(&mut self, id: SymbolId, value: &ast::Expr) {
        let Some(init) = self.converted_initializer(id, value) else {
            if self[id].has(Attrs::PARAMETER) && !self.allows(Liberty::FollowOnErrors) {
                self.poison(id);
            }
            return;
        };
        if self[id].has(Attrs::PARAMETER) && self[id].ty.as_ref().is_some_and(Type::is_assumed_length) {
            self[id].ty = init.ty.clone();
            self[id].flags |= Flags::IMPLIED_LENGTH;
        }
        let is_constant = self[id].has(Attrs::PARAMETER);
        if is_constant && self[id].object().is_some_and(|object| object.array.can_be_implied()) {
            self[id].flags |= Flags::IMPLIED_SHAPE;
        }
        let Some(object) = self[id].object_mut() else { return };
        if is_constant && object.array.can_be_implied() {
            for (dimension, extent) in object.array.dimensions.iter_mut().zip(&init.shape.extents) {
                dimension.upper = dimension
                    .lower
                    .constant()
                    .zip(*extent)
                    .map_or(Bound::Unknown, |(lower, extent)| Bound::Constant(lower.saturating_add(extent - 1)));
            }
        }
        let (array, has_open_kind) = (object.array.clone(), object.kind_expr.is_some());
        // Each instance converts it to its own kind.
        let init =
            self.typed(value).filter(|it| has_open_kind && it.category() == init.category()).cloned().unwrap_or(init);
        let conforms = init.rank() == 0 || init.shape == array.shape();
        let init = if init.constant().is_some() && array.shape().constant().is_some() && conforms {
            fold::initializer(self, &init, &array)
        } else {
            init
        };
        self[id].object_mut().expect("checked above").init = Some(init);
    }

    fn converted_initializer(&self, id: SymbolId, source: &ast::Expr) -> Option<Expr> {
        let (symbol, loc) = (&self[id], source.loc);
        let is_length = |part: &Expr| matches!(part.kind, Kind::TypeParam { base: None, .. }).then_some(());
        let varies_by_instance = self[symbol.owner].kind == ScopeKind::DerivedType
            && self.typed(source)?.find_map(&mut |part| is_length(part)).is_some();
        let value = self.expect(source, if varies_by_instance { Want::empty() } else { Want::CONSTANT })?;
        let (name, ty, object) = (symbol.name, symbol.ty.as_ref()?, symbol.object()?);
        let is_constant = symbol.has(Attrs::PARAMETER);
        let Some(converted) = self.convert_initial_value(value, ty, loc) else {
            let from = value.data_type().map(|ty| format!(" from {}", self.spell_type(ty))).unwrap_or_default();
            error!(self, loc, "Initialization expression cannot be converted to declared type of '{name}'{from}");
            return None;
        };
        let in_type = self[symbol.owner].symbol.and_then(|ty| self[ty].derived_type());
        if in_type.is_some_and(|ty| !ty.params.is_empty())
            && (converted.constant().is_none()
                || object.array.shape().constant().is_none()
                || self.allows(Liberty::InitializersByInstance))
        {
            // Its value and its shape are those of each instance.
            return Some(converted);
        }
        let varies = in_type.is_none()
            && matches!(ty.length(), Some(Param::Explicit(_)))
            && !symbol.is(Flags::DUMMY | Flags::RESULT);
        if converted.has_invalid_call() {
            return None;
        } else if converted.constant().is_none() || varies {
            if varies {
                self.poison(id);
            }
            let what = if is_constant { "Value of named constant" } else { "Initialization expression for" };

            let spelled = match ty.length() {
                Some(Param::Explicit(length)) if varies && is_constant => {
                    format!("%SET_LENGTH({},{})", self.spell(&converted), self.spell_as(length, 8))
                }
                _ => self.spell(&converted),
            };
            return error!(self, loc, "{what} '{name}' ({spelled}) cannot be computed as a constant value").fail();
        }
        self.passes(|| self.check_initial_shape(id, &object.array, &converted, loc))
            .then_some(converted)
            .filter(|_| object.array.shape().constant().is_some() || (is_constant && object.array.can_be_implied()))
    }

    /// C808, C837
    fn check_initial_shape(&self, id: SymbolId, array: &ArraySpec, converted: &Expr, loc: Loc) {
        let (symbol, name, shape, is_constant) =
            (&self[id], self[id].name, array.shape(), self[id].has(Attrs::PARAMETER));
        if is_constant && array.can_be_implied() {
            if converted.rank() == shape.rank() {
                return;
            }
            error!(
                self,
                loc,
                "Implied-shape parameter '{name}' has rank {} but its initializer has rank {}",
                shape.rank(),
                converted.rank()
            );
        } else if is_constant && array.assumed_rank { // The rules for arrays reject it.
        } else if is_constant && array.can_be_deferred() && self.allows(Liberty::FollowOnErrors) {
            // Likewise, and flang goes on to check its uses.
        } else if shape.constant().is_none() {
            if is_constant && array.can_be_assumed_size() {
                error!(self, loc, "Assumed-size array '{name}' must be a dummy argument");
            } else if is_constant {
                let implied = if array.is_explicit() { "" } else { " or implied" };
                error!(self, loc, "Named constant '{name}' array must have constant{implied} shape").poison(id);
            } else if !symbol.is(Flags::DUMMY) {
                error!(self, loc, "Shape of initialized object '{name}' must be constant");
                if array.is_explicit() {
                    self.poison(id);
                }
            }
        } else if converted.rank() > 0 {
            self.check_conformance(&shape, &converted.shape, ["initialized object", "initialization expression"], loc);
        }
    }
}
