//! Names, components, subscripts, substrings and image selectors (9.4 to 9.6).

use ast::ArgValue;

use super::*;

impl Context<'_> {
    /// A designator, function reference or structure constructor, not folded at the top.
    pub(super) fn reference(&self, expr: &ast::Expr) -> Option<Expr> {
        match &expr.kind {
            ExprKind::Name(name) => self.name(name),
            ExprKind::Component { base, name } => self.component(self.structure(base, name)?, base, name),
            ExprKind::Apply { base, args } => self.application(base, args, expr.loc),
            ExprKind::Coindex { base, args } => self.coindexed(self.base(base)?, args, expr.loc),
            _ => self.typed(expr).cloned(),
        }
    }

    /// The unfolded designator that an expression is.
    pub(crate) fn designate(&self, expr: &ast::Expr) -> Option<Expr> {
        self.typed_allowing(expr, Allow::UNFOLDED | Allow::NULL).cloned()
    }

    /// What `%name` is applied to. That it has no members at all comes before any other complaint.
    pub(super) fn structure(&self, source: &ast::Expr, name: &ast::Ident) -> Option<Expr> {
        let object = source
            .last_name()
            .and_then(|last| self.symbol_of(last))
            .filter(|&id| self.object(id).is_some() && !self.is_poisoned(id));
        let is_intrinsic = object.and_then(|id| Some((id, self.type_of(id)?))).filter(|(_, ty)| ty.derived().is_none());
        match is_intrinsic.filter(|_| !matches!(&*name.name, "re" | "im" | "kind" | "len")) {
            Some((id, ty)) => {
                self.member(&Expr::new(Kind::Object(id), ty.clone(), Shape::scalar()), source, name).and(None)
            }
            None => self.base(source),
        }
    }

    /// What a further part is applied to, which must be data.
    pub(super) fn base(&self, expr: &ast::Expr) -> Option<Expr> {
        let ExprKind::Apply { base, args } = &expr.kind else { return self.reference(expr) };
        self.subscripted(self.base(base)?, base, args, expr.loc)
    }

    fn name(&self, name: &ast::Ident) -> Option<Expr> {
        let id = self.symbol_of(name)?;
        let (ultimate, loc) = (self.ultimate(id), name.loc);
        if self.is_poisoned(id) || self.is_poisoned(ultimate) {
            return None;
        }
        let symbol = &self[ultimate];
        match &symbol.class {
            Class::Object(_) | Class::Entity | Class::Unknown | Class::Associate(_) => {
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
                Some(Expr::new(kind, symbol.ty.clone()?, self.shape_of(ultimate)))
            }
            Class::TypeParam(_) => {
                Some(Expr::new(Kind::TypeParam { base: None, symbol: ultimate }, symbol.ty.clone()?, Shape::scalar()))
            }
            _ if self.is_procedure(id) => self.procedure_designator(id, loc),
            _ => {
                error!(self, loc, "'{name}' is not an object that can appear in an expression").declared(id).poison(id);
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
            if matches!(base.kind, Kind::Procedure(_)) {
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
            (Some(ty), "kind") if ty.category() != Category::Derived => {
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
            return Some(Expr::new(
                Kind::TypeParam { base: Some(base), symbol },
                self[symbol].ty.clone()?,
                Shape::scalar(),
            ));
        } else if self.is_procedure(symbol) {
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
        if base.is_coindexed()
            && let Some(path) = self
                .polymorphic_allocatable_component(Some(&ty), Components::Potential)
                .filter(|_| !self.is_inner_part(name))
        {
            error!(
                self,
                name.loc,
                "A coindexed designator may not have a type with the polymorphic potential subobject component '{}'",
                path.designator
            );
        }
        let shape = if own.rank() == 0 { base.shape.clone() } else { own };
        Some(Expr::new(Kind::Component { base, symbol }, ty, shape))
    }

    /// Whether more of a designator follows this name.
    fn is_inner_part(&self, name: &ast::Ident) -> bool {
        self.text(Loc { start: name.loc.end, end: name.loc.end + 1 }) == "%"
    }

    /// C919: at most one part has a rank. An array component of an array is right only once it is subscripted.
    pub(super) fn check_ranks(&self, designator: &Expr, loc: Loc) -> Option<()> {
        if let (Kind::Component { base, .. }, Some(Type::Derived(ty))) = (&designator.kind, &designator.ty) {
            // C911, C917
            if !ty.polymorphic && self[ty.symbol].has(Attrs::ABSTRACT) {
                error!(
                    self,
                    loc,
                    "Reference to object with abstract derived type '{}' must be polymorphic",
                    self[ty.symbol].name
                );
            } else if ty.polymorphic && base.is_coindexed() {
                error!(self, loc, "The base of a polymorphic object may not be coindexed");
            }
        }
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
                        Some(rank) => return error!(self, loc, "Subscripts of component '{name}' of rank-{outer} derived type array have rank {rank} but must all be scalar").fail(),
                        None if own > 0 => return error!(self, loc, "Reference to whole rank-{own} component '{name}' of rank-{outer} array of derived type is not allowed").fail(),
                        None => {}
                    }
                }
                _ => {}
            }
            subscripted_rank = None;
        }
        Some(())
    }

    /// `base(args)`, where the base is data: an element, a section or a substring.
    pub(super) fn subscripted(&self, base: Expr, source: &ast::Expr, args: &[ast::Arg], loc: Loc) -> Option<Expr> {
        let named = base.whole_object_or_component();
        // flang lets an assumed-rank array have one subscript.
        let rank = named.map_or(0, |id| self.rank_of(id)).max(usize::from(base.shape.assumed_rank));
        if let Kind::Procedure(callee) = &base.kind {
            let (name, id) = (source.last_name()?, callee.symbol()?);
            error!(self, name.loc, "Cannot reference function '{name}' as data").declared(id).poison(id);
            return None;
        } else if rank == 0 && !base.shape.assumed_rank {
            let is_character = base.category() == Some(Category::Character);
            match (args, named) {
                ([ast::Arg { value: ArgValue::Triplet(range), .. }], _) if is_character || named.is_none() => {
                    return self.substring(base, range, loc);
                }
                _ if is_character && named.is_some() && args.len() == 1 => {
                    _ = error!(self, loc, "Substrings must be in the form parent-string(lb:ub)")
                }
                (_, Some(id)) => _ = error!(self, loc, "'{}' is not an array", self[id].name).poison(id),
                (_, None) => {
                    _ = error!(self, loc, "Subscripts may be applied only to an object, component, or array constant")
                }
            }
            return None;
        }
        let (id, subscripts) = (named?, args.iter().map(|arg| self.subscript(arg)).collect::<Vec<_>>());
        let (name, subscripts) = (self[id].name, subscripts.into_iter().collect::<Option<Vec<_>>>()?);
        if subscripts.is_empty() {
            error!(self, loc, "Reference to array '{name}' with empty subscript list").declared(id);
            return None;
        } else if base.shape.assumed_rank && self.is_guide_dialect() {
            error!(self, loc, "Assumed-rank variable may only be used as actual argument");
            return None;
        } else if subscripts.len() != rank {
            error!(self, loc, "Reference to rank-{rank} object '{name}' has {} subscripts", subscripts.len());
            return None;
        } else if self.is_assumed_size(id) && matches!(subscripts.last(), Some(Subscript::Triplet { upper: None, .. }))
        {
            error!(self, loc, "Assumed-size array '{name}' must have explicit final subscript upper bound value");
            return None;
        }
        let instance =
            base.base().and_then(|outer| outer.ty.as_ref()?.derived()).filter(|derived| !derived.params().is_empty());
        let instantiated = instance.map(|derived| self.component_array(id, derived));
        let declared = instantiated.as_ref().or(self.object(id).map(|object| &object.array));
        let mut shape = Shape::scalar();
        for (index, subscript) in subscripts.iter().enumerate() {
            let dimension = declared.and_then(|array| array.dimensions.get(index));
            match subscript {
                Subscript::Index(value) => shape.extents.extend(value.shape.extents.iter().copied()),
                Subscript::Triplet { lower: None, upper: None, stride: None } if dimension.is_none() => {
                    shape.extents.push(base.shape.extents.get(index).copied().flatten())
                }
                Subscript::Triplet { lower, upper, stride } => {
                    let range = Range::of(lower, upper, stride, dimension);
                    if range.stride == Some(0) {
                        error!(self, loc, "Stride of triplet must not be zero");
                        return None;
                    }
                    shape.extents.push(range.extent());
                }
            }
        }
        if let Some(array) = declared.filter(|_| shape.size() != Some(0) && !self.is_checked_elsewhere(&base)) {
            self.check_bounds(id, array, &subscripts, loc);
        }
        if shape.rank() == 0
            && let Some(outer) = base.base()
        {
            shape = outer.shape.clone();
        }
        let ty = base.ty.clone();
        Some(Expr::new(Kind::Subscripted { base, subscripts }, ty, shape))
    }

    fn subscript(&self, arg: &ast::Arg) -> Option<Subscript> {
        let part = |part: &Option<ast::Expr>| {
            part.as_ref().map_or(Some(None), |part| self.expect(part, Want::SCALAR_INTEGER).cloned().map(Some))
        };
        match &arg.value {
            ArgValue::Triplet(triplet) => {
                let (lower, upper, stride) = (part(&triplet.lower), part(&triplet.upper), part(&triplet.stride));
                Some(Subscript::Triplet { lower: lower?, upper: upper?, stride: stride? })
            }
            ArgValue::Expr(source) => {
                let index = self.expect(source, Want::INTEGER)?;
                if index.rank() > 1 {
                    error!(self, source.loc, "Subscript expression has rank {} greater than 1", index.rank());
                    return None;
                }
                Some(Subscript::Index(index.clone()))
            }
            _ => error!(self, arg.loc, "Subscript expression is not INTEGER").fail(),
        }
    }

    /// Folding finds the bad subscripts of a named constant, and the DATA statement those of its objects.
    fn is_checked_elsewhere(&self, array: &Expr) -> bool {
        self.in_data_object.get() || array.first_symbol().is_some_and(|id| self.is_named_constant(id))
    }

    fn check_bounds(&self, id: SymbolId, array: &ArraySpec, subscripts: &[Subscript], loc: Loc) {
        for (number, (subscript, dimension)) in (1..).zip(subscripts.iter().zip(&array.dimensions)) {
            let reached = match subscript {
                Subscript::Index(index) => [index.to_i64(), None],
                Subscript::Triplet { lower, upper, stride } => {
                    let range = Range::of(lower, upper, stride, Some(dimension));
                    if range.first.is_some() && range.first == range.last {
                        self.check_bound(range.first.unwrap_or_default(), dimension, "", number, loc);
                        continue;
                    }
                    let Some(((count, first), stride)) = range.extent().zip(range.first).zip(range.stride) else {
                        return;
                    };
                    [Some(first), (count - 1).checked_mul(stride).and_then(|distance| distance.checked_add(first))]
                }
            };
            if dimension.extent() == Some(0) {
                self.say_if(Severity::Error, "subscripted-empty-array", loc, || format!("Empty array dimension {number} should not be subscripted as an element or non-empty array section")).declared(id);
                return;
            }
            for value in reached.into_iter().flatten() {
                self.check_bound(value, dimension, "", number, loc);
            }
        }
    }

    /// `co` is the prefix that turns the words into those for a coarray.
    fn check_bound(&self, value: i64, dimension: &Dimension, co: &str, number: usize, loc: Loc) {
        let (relation, bound) = match (dimension.lower.constant(), dimension.upper.constant()) {
            (Some(lower), _) if value < lower => ("less than lower", lower),
            (_, Some(upper)) if value > upper => ("greater than upper", upper),
            _ => return,
        };
        self.bad_value(
            loc,
            format!("{co}subscript {value} is {relation} {co}bound {bound} for {co}dimension {number} of array"),
        );
    }

    /// An error about a constant's value, which is only a warning in code that constants keep from running.
    pub fn bad_value(&self, loc: Loc, text: String) {
        if self.in_dead_code.get() {
            warn!(self, "bad-value-in-dead-code", loc, "{text}");
        } else {
            error!(self, loc, "{text}");
        }
    }

    fn substring(&self, base: Expr, range: &ast::Triplet, loc: Loc) -> Option<Expr> {
        let bound = |bound: &Option<ast::Expr>| {
            bound.as_ref().map_or(Some(None), |bound| self.expect(bound, Want::SCALAR_INTEGER).cloned().map(Some))
        };
        let (lower, upper) = (bound(&range.lower), bound(&range.upper));
        let Some(Type::Character(kind, length)) = &base.ty else {
            error!(self, loc, "substring may apply only to CHARACTER");
            return None;
        };
        if range.stride.is_some() {
            error!(self, loc, "Cannot specify a step for a substring");
            return None;
        }
        let (lower, upper, length) = (lower?, upper?, length.constant());
        let first = lower.as_ref().map_or(Some(1), Expr::to_i64);
        let last = upper.as_ref().map_or(length, Expr::to_i64);
        let mut ty = Type::Character(*kind, Param::Unknown);
        if let Some((first, last)) = first.zip(last) {
            ty = Type::character(*kind, last.saturating_sub(first).saturating_add(1));
            if base.constant().is_some() {
                // Folding warns of a literal's bounds.
            } else if first <= last && first < 1 {
                self.bad_value(loc, format!("Substring must begin at 1 or later, not {first}"));
                return None;
            } else if let Some(length) = length.filter(|&length| first <= last && last > length) {
                self.bad_value(loc, format!("Substring must end at {length} or earlier, not {last}"));
                return None;
            }
        }
        let shape = base.shape.clone();
        Some(Expr::new(Kind::Substring { base, lower, upper }, ty, shape))
    }

    fn coindexed(&self, base: Expr, args: &[ast::Arg], loc: Loc) -> Option<Expr> {
        let (mut cosubscripts, mut seen) = (Vec::new(), Vec::new());
        for (keyword, source) in args.iter().filter_map(|arg| Some((arg.keyword.as_ref(), arg.expr()?))) {
            let Some(keyword) = keyword else {
                cosubscripts.push(self.expect(source, Want::SCALAR_INTEGER).cloned());
                continue;
            };
            let group = if keyword.name.starts_with("team") {
                "TEAM= or TEAM_NUMBER=".to_owned()
            } else {
                format!("{}=", keyword.name.to_uppercase())
            };
            if seen.contains(&group) {
                error!(self, loc, "coindexed reference has multiple {group} specifiers");
            }
            seen.push(group);
            self.image_selector_specifier(&keyword.name, source);
        }
        let id = base.last_symbol()?;
        let (name, corank) = (self[id].name, self.corank_of(id));
        if base.whole_object_or_component().is_some() && self.rank_of(id) > 0 {
            error!(self, loc, "Subscripts must appear in a coindexed reference when its base is an array");
        }
        if corank != cosubscripts.len() && cosubscripts.iter().all(Option::is_some) {
            error!(
                self,
                loc,
                "'{name}' has corank {corank}, but coindexed reference has {} cosubscripts",
                cosubscripts.len()
            );
        }
        let cosubscripts: Vec<_> = cosubscripts.into_iter().collect::<Option<_>>()?;
        for (number, (value, dimension)) in
            (1..).zip(cosubscripts.iter().zip(self.object(id).iter().flat_map(|object| &object.coarray.dimensions)))
        {
            value.to_i64().inspect(|&value| self.check_bound(value, dimension, "co", number, loc));
        }
        let (ty, shape) = (base.ty.clone(), base.shape.clone());
        Some(Expr::new(Kind::Coindexed { base, cosubscripts }, ty, shape))
    }

    fn image_selector_specifier(&self, keyword: &str, source: &ast::Expr) {
        let want = if matches!(keyword, "team" | "notify") { Want::SCALAR } else { Want::SCALAR_INTEGER };
        let Some(value) = self.expect(source, want) else { return };
        let is = |name: &str| self.is_builtin_type(value.ty.as_ref(), name);
        match keyword {
            "team" if !is("team_type") => {
                _ = error!(self, source.loc, "TEAM= specifier must have type TEAM_TYPE from ISO_FORTRAN_ENV")
            }
            "notify" if !is("notify_type") => {
                _ = error!(self, source.loc, "NOTIFY= specifier must have type NOTIFY_TYPE from ISO_FORTRAN_ENV")
            }
            "stat" if value.is_coindexed() => {
                _ = error!(self, source.loc, "Image selector STAT variable must not be a coindexed object")
            }
            "stat" => value.first_symbol().into_iter().for_each(|id| self.note_defined(id)),
            _ => {}
        }
    }
}

/// What is constant of a triplet.
struct Range {
    first: Option<i64>,
    last: Option<i64>,
    stride: Option<i64>,
}

impl Range {
    fn of(lower: &Option<Expr>, upper: &Option<Expr>, stride: &Option<Expr>, dimension: Option<&Dimension>) -> Range {
        Range {
            first: lower.as_ref().map_or_else(|| dimension?.lower.constant(), Expr::to_i64),
            last: upper.as_ref().map_or_else(|| dimension?.upper.constant(), Expr::to_i64),
            stride: stride.as_ref().map_or(Some(1), Expr::to_i64),
        }
    }

    fn extent(&self) -> Extent {
        Some(self.last?.checked_sub(self.first?)?.checked_add(self.stride?)?.checked_div(self.stride?)?.max(0))
    }
}
