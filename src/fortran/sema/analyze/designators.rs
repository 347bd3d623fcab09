//! Names and structure components (9.4.2).

use super::*;

impl Context<'_> {
    /// A designator, function reference or structure constructor, not folded at the top.
    pub(super) fn reference(&self, expr: &ast::Expr, allow: Allow) -> Option<Expr> {
        match &expr.kind {
            ExprKind::Name(name) => self.name(name),
            ExprKind::Component { base, name } => self.component(self.structure(base, name, allow)?, base, name),
            ExprKind::Apply { base, args } => self.application(base, args, expr.loc, allow),
            ExprKind::Coindex { base, args } => self.coindexed(self.base(base, allow)?, args, expr.loc),
            _ => self.typed(expr).cloned(),
        }
    }

    /// What `%name` is applied to. That it has no members at all comes before any other complaint.
    pub(super) fn structure(&self, source: &ast::Expr, name: &ast::Ident, allow: Allow) -> Option<Expr> {
        let object = source
            .last_name()
            .and_then(|last| self.symbol_of(last))
            .filter(|&id| self.object(id).is_some() && !self.is_poisoned(id));
        let is_intrinsic = object.and_then(|id| Some((id, self.type_of(id)?))).filter(|(_, ty)| ty.derived().is_none());
        match is_intrinsic.filter(|_| !matches!(&*name.name, "re" | "im" | "kind" | "len")) {
            Some((id, ty)) => {
                self.member(&Expr::new(Kind::Object(id), ty.clone(), Shape::scalar()), source, name).and(None)
            }
            None => self.base(source, allow),
        }
    }

    /// What a further part is applied to, which must be data.
    pub(super) fn base(&self, expr: &ast::Expr, allow: Allow) -> Option<Expr> {
        let ExprKind::Apply { base, args } = &expr.kind else { return self.reference(expr, allow) };
        self.subscripted(self.base(base, allow)?, base, args, expr.loc, allow)
    }

    fn name(&self, name: &ast::Ident) -> Option<Expr> {
        let id = self.symbol_of(name)?;
        let (ultimate, loc) = (self.ultimate(id), name.loc);
        if self.is_poisoned(id) || self.is_poisoned(ultimate) {
            return None;
        }
        let symbol = &self[ultimate];
        match &symbol.class {
            Class::Object(_) | Class::Entity | Class::Unknown | Class::Associate(_)
                if !symbol.is(Flags::UNKNOWN_KIND) =>
            {
                if self.has(id, Attrs::VOLATILE)
                    && let Some(pure) = self.pure_subprogram(self.scope())
                {
                    error!(
                        self,
                        loc,
                        "VOLATILE variable '{name}' may not be referenced in pure subprogram '{}'",
                        self.scope_name(pure)
                    )
                    .poison(id);
                }
                let kind = if symbol.is(Flags::IMPLIED_INDEX) { Kind::ImpliedIndex(id) } else { Kind::Object(id) };
                let ty = symbol.ty.as_ref()?;
                let value = || Expr::new(kind, ty.clone(), self.shape_of(ultimate));
                Some(match self.memo.whole_objects.get(id.index as usize).filter(|_| self.is_local(id)) {
                    Some(shared) => shared.get_or_init(value).clone(),
                    None => value(),
                })
            }
            Class::TypeParam(_) => {
                Some(Expr::new(Kind::TypeParam { base: None, symbol: ultimate }, symbol.ty.clone()?, Shape::scalar()))
            }
            _ if self.is_procedure(id) => self.procedure_designator(id, loc),
            _ => {
                error!(self, loc, "'{name}' is not an object that can appear in an expression").declared(id);
                if symbol.is(Flags::UNKNOWN_KIND) {
                    self.poison(id);
                }
                None
            }
        }
    }
    fn procedure_designator(&self, id: SymbolId, loc: Loc) -> Option<Expr> {
        let (symbol, name) = (self.declaration(id), self[id].name);
        if symbol.has(Attrs::ABSTRACT) {
            error!(self, loc, "Abstract procedure interface '{name}' may not be used as a designator");
        }
        if symbol.has(Attrs::INTRINSIC) {
            let Some(specific) = intrinsics::specific(self, symbol.name).filter(|specific| !specific.restricted) else {
                error!(self, loc, "'{name}' is not an unrestricted specific intrinsic procedure");
                return None;
            };
            let ty = specific.interface.result_data().map(|result| result.ty.clone());
            return Some(Expr::new(Kind::Procedure(Callee::Intrinsic(specific.reference)), ty, Shape::scalar()));
        }
        let Some(id) = symbol.generic().map_or(Some(id), |generic| generic.specific) else {
            error!(self, loc, "'{name}' is not a specific procedure");
            return None;
        };
        Some(Expr::new(Kind::Procedure(Callee::Symbol(id)), self.type_of(id).cloned(), Shape::scalar()))
    }

    /// The member of a derived type that `base%name` names.
    pub(super) fn member(&self, base: &Expr, source: &ast::Expr, name: &ast::Ident) -> Option<SymbolId> {
        let last = source.last_name()?;
        let Some(derived) = base.data_type().and_then(Type::derived) else {
            if matches!(
                base.kind,
                Kind::Procedure(_) | Kind::ComplexPart { .. } | Kind::TypeParam { base: Some(_), .. }
            ) {
                error!(
                    self,
                    last.loc,
                    "'{last}' is not an object and may not be used as the base of a component reference or type parameter inquiry"
                );
            } else if base.last_symbol().is_some_and(|id| self.declaration(id).is(Flags::IMPLICITLY_TYPED)) {
                error!(self, last.loc, "'{last}' is not an object of derived type; it is implicitly typed");
            } else {
                error!(self, last.loc, "'{last}' is not an object of derived type");
            }
            return None;
        };
        let Some(member) = self.find_member(derived.symbol, name.name) else {
            if self[derived.symbol].derived_type().is_some_and(|details| !details.is_forward) {
                error!(self, name.loc, "Component '{name}' not found in derived type '{}'", self[derived.symbol].name)
                    .declared(derived.symbol);
            }
            return None;
        };
        self.check_accessible(member, name.loc)?;
        self.bind(name, member);
        (!self.is_poisoned(member)).then_some(member)
    }

    pub(super) fn check_accessible(&self, member: SymbolId, loc: Loc) -> Option<()> {
        let Some(module) = self.inaccessible_from(member, self.scope()) else { return Some(()) };
        error!(
            self,
            loc,
            "PRIVATE name '{}' is accessible only within module '{}'",
            self[member].name,
            self.scope_name(module)
        );
        None
    }

    fn component(&self, base: Expr, source: &ast::Expr, name: &ast::Ident) -> Option<Expr> {
        let default_integer = Type::Integer(self.defaults.integer);
        match (base.data_type(), &*name.name) {
            (Some(Type::Complex(kind)), part @ ("re" | "im")) => {
                let (ty, shape) = (Type::Real(*kind), base.shape.clone());
                return Some(Expr::new(Kind::ComplexPart { base, imaginary: part == "im" }, ty, shape));
            }
            // R916: what is inquired about is a designator, which an inquiry is not.
            (Some(ty), "kind")
                if ty.category() != Category::Derived
                    && !matches!(base.kind, Kind::TypeParam { base: Some(_), .. }) =>
            {
                return Some(Expr::integer(ty.kind().into(), default_integer.kind()));
            }
            (Some(Type::Character(..)), "len") => {
                return intrinsics::resolve(self, name.name, false, &[Argument::new(base, source.loc)], name.loc);
            }
            _ => {}
        }
        let member = self.member(&base, source, name)?;
        self.select_member(base, member, name)
    }

    pub(super) fn select_member(&self, base: Expr, symbol: SymbolId, name: &ast::Ident) -> Option<Expr> {
        let derived = base.ty.as_ref()?.derived()?;
        if self[symbol].type_param().is_some() {
            let ty = self.component_type(symbol, derived)?;
            return Some(Expr::new(Kind::TypeParam { base: Some(base), symbol }, ty, Shape::scalar()));
        } else if self.is_procedure(symbol) {
            if base.rank() > 0 && self[symbol].has(Attrs::POINTER) {
                error!(
                    self,
                    name.loc, "An allocatable or pointer component reference must be applied to a scalar base"
                );
            }
            return Some(Expr::new(
                Kind::Procedure(Callee::Component { base, symbol }),
                self.type_of(symbol).cloned(),
                Shape::scalar(),
            ));
        }
        let ty = self.component_type(symbol, derived)?;
        let own = if derived.params().is_empty() {
            self.shape_of(symbol)
        } else {
            self.component_array(symbol, derived).shape()
        };
        self.check_not_assumed_size(&base, name.loc);
        if base.rank() > 0 && self[symbol].has(Attrs::ALLOCATABLE_OR_POINTER) {
            error!(self, name.loc, "An allocatable or pointer component reference must be applied to a scalar base");
        }

        let shape = if own.rank() == 0 { base.shape.clone() } else { own };
        Some(Expr::new(Kind::Component { base, symbol }, ty, shape))
    }

    /// C918
    pub(super) fn check_coindexed_type(&self, designator: &Expr, source: &ast::Expr) {
        if designator.category() == Some(Category::Derived)
            && designator.is_coindexed()
            && let Some((path, name)) = self
                .polymorphic_allocatable_component(designator.ty.as_ref(), Components::Potential)
                .zip(source.last_name())
        {
            error!(
                self,
                name.loc,
                "A coindexed designator may not have a type with the polymorphic potential subobject component '{}'",
                path.designator
            );
        }
    }

    /// C911, C917
    pub(super) fn check_polymorphic_part(&self, designator: &Expr, loc: Loc) {
        let is_named = matches!(designator.kind, Kind::Component { .. })
            || (designator.whole_object().is_some() && self.allows(Liberty::FollowOnErrors));
        let Some(declared) = designator.ty.as_ref().filter(|_| is_named) else { return };
        if let Some(ty) = declared.derived().filter(|ty| !ty.polymorphic && self[ty.symbol].has(Attrs::ABSTRACT)) {
            error!(
                self,
                loc, "Reference to object with abstract derived type '{}' must be polymorphic", self[ty.symbol].name
            );
        } else if declared.is_polymorphic() && designator.is_coindexed() {
            error!(self, loc, "The base of a polymorphic object may not be coindexed");
        }
    }

    /// C919: at most one part has a rank. An array component of an array is right only once it is subscripted.
    pub(super) fn check_ranks(&self, designator: &Expr, loc: Loc) -> Option<()> {
        let mut subscripted_rank = None;
        for part in designator.parts() {
            match &part.kind {
                Kind::Subscripted { subscripts, .. } => {
                    subscripted_rank = Some(
                        subscripts
                            .iter()
                            .filter(|subscript| !matches!(subscript, Subscript::Index(index) if index.rank() == 0))
                            .count(),
                    );
                    continue;
                }
                Kind::Component { base, symbol } if base.rank() > 0 => {
                    let (name, outer, own) = (self[*symbol].name, base.rank(), self.rank_of(*symbol));
                    match subscripted_rank {
                        Some(0) => {}
                        Some(rank) => {
                            return error!(
                                self,
                                loc, "Subscripts of component '{name}' of rank-{outer} derived type array have rank {rank} but must all be scalar"
                            )
                            .fail();
                        }
                        None if own > 0 => {
                            return error!(
                                self,
                                loc, "Reference to whole rank-{own} component '{name}' of rank-{outer} array of derived type is not allowed"
                            )
                            .fail();
                        }
                        None => {}
                    }
                }
                _ => {}
            }
            subscripted_rank = None;
        }
        Some(())
    }
}
