//! Subscripts, substrings and image selectors (9.4.1, 9.5.3, 9.6).

use super::Allow;
use crate::Liberty;
use ast::ArgValue;

use super::*;

impl Context<'_> {
    /// `base(args)`, where the base is data: an element, a section or a substring.
    pub(super) fn subscripted(
        &self,
        base: Expr,
        source: &ast::Expr,
        args: &[ast::Arg],
        loc: Loc,
        allow: Allow,
    ) -> Option<Expr> {
        let named = base.whole_object_or_component();
        // flang lets an assumed-rank array have one subscript.
        let rank = named.map_or(0, |id| self.rank_of(id)).max(usize::from(base.shape.assumed_rank));
        if let Kind::Procedure(callee) = &base.kind {
            let (name, id) = (source.last_name()?, callee.symbol()?);
            error!(self, name.loc, "Cannot reference function '{name}' as data").declared(id).poison(id);
            return None;
        } else if rank == 0 && !base.shape.assumed_rank {
            return self.subscripted_scalar(base, args, loc, allow);
        }
        let (id, subscripts) = (named?, args.iter().map(|arg| self.subscript(arg, allow)).collect::<Vec<_>>());
        let (name, subscripts) = (self[id].name, subscripts.into_iter().collect::<Option<Vec<_>>>()?);
        if subscripts.is_empty() {
            error!(self, loc, "Reference to array '{name}' with empty subscript list").declared(id);
            return None;
        } else if base.shape.assumed_rank && !self.allows(Liberty::SubscriptedAssumedRank) {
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
        self.section(base, id, subscripts, loc, allow)
    }

    /// After a scalar, parentheses can only hold a substring's range.
    fn subscripted_scalar(&self, base: Expr, args: &[ast::Arg], loc: Loc, allow: Allow) -> Option<Expr> {
        let (named, is_character) = (base.whole_object_or_component(), base.category() == Some(Category::Character));
        match (args, named) {
            _ if let Kind::Substring { base: parent, .. } = &base.kind
                && let Some(id) = parent.whole_object_or_component() =>
            {
                error!(self, loc, "'{}' is not an array", self[id].name).fail()
            }
            // R910 has no stride, so this is a section, unless it is an item of a directive.
            ([ast::Arg { value: ArgValue::Triplet(range), .. }], Some(id))
                if range.stride.is_some() && (!allow.contains(Allow::OBJECT) || allow.contains(Allow::DATA_OBJECT)) =>
            {
                error!(self, loc, "'{}' is not an array", self[id].name).poison(id).fail()
            }
            ([ast::Arg { value: ArgValue::Triplet(range), .. }], _) if is_character || named.is_none() => {
                self.substring(base, range, loc)
            }
            _ if is_character && named.is_some() && args.len() == 1 => {
                error!(self, loc, "Substrings must be in the form parent-string(lb:ub)").fail()
            }
            (_, Some(id)) => error!(self, loc, "'{}' is not an array", self[id].name).poison(id).fail(),
            (_, None) => {
                error!(self, loc, "Subscripts may be applied only to an object, component, or array constant").fail()
            }
        }
    }

    /// An element or a section of the array `id`, with the right number of subscripts.
    fn section(&self, base: Expr, id: SymbolId, subscripts: Vec<Subscript>, loc: Loc, allow: Allow) -> Option<Expr> {
        let instance =
            base.base().and_then(|outer| outer.ty.as_ref()?.derived()).filter(|derived| !derived.params().is_empty());
        let instantiated =
            instance.map(|derived| self.component_array(id, derived)).or_else(|| self.associated_array(id));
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
        if let Some(array) = declared.filter(|_| shape.size() != Some(0) && !self.is_checked_elsewhere(&base, allow)) {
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

    fn subscript(&self, arg: &ast::Arg, allow: Allow) -> Option<Subscript> {
        let part = |part: &Option<ast::Expr>| {
            part.as_ref().map_or(Some(None), |part| self.expect(part, Want::SCALAR_INTEGER).cloned().map(Some))
        };
        match &arg.value {
            ArgValue::Triplet(triplet) => {
                let (lower, upper, stride) = (part(&triplet.lower), part(&triplet.upper), part(&triplet.stride));
                Some(Subscript::Triplet { lower: lower?, upper: upper?, stride: stride? })
            }
            ArgValue::Expr(source) => {
                self.narrowed(source, allow & Allow::NULL)?;
                let index = self.expect(source, Want::INTEGER)?;
                if index.rank() > 1 {
                    error!(self, source.loc, "Subscript expression has rank {} greater than 1", index.rank());
                }
                Some(Subscript::Index(index.clone()))
            }
            _ => error!(self, arg.loc, "Subscript expression is not INTEGER").fail(),
        }
    }

    /// 11.1.3.3: an associate name has the bounds of a whole array, and counts from 1 in any other. They are given only
    /// where all are constants.
    fn associated_array(&self, id: SymbolId) -> Option<ArraySpec> {
        let selector = self.declaration(id).associate().filter(|it| it.rank.is_none())?.selector.as_ref()?;
        let extents = selector.shape.constant()?;
        match selector.whole_object_or_component().filter(|&whole| self.rank_of(whole) > 0) {
            Some(whole) => self
                .associated_array(whole)
                .or_else(|| self.object(whole).map(|it| it.array.clone()).filter(|it| it.shape().constant().is_some())),
            None => {
                let dimensions = extents
                    .into_iter()
                    .map(|extent| Dimension { lower: Bound::Constant(1), upper: Bound::Constant(extent) });
                Some(ArraySpec { dimensions: dimensions.collect(), assumed_rank: false })
            }
        }
    }

    /// Folding finds the bad subscripts of a named constant, and the DATA statement those of its objects.
    fn is_checked_elsewhere(&self, array: &Expr, allow: Allow) -> bool {
        allow.contains(Allow::DATA_OBJECT)
            || array.first_symbol().is_some_and(|id| {
                self.is_named_constant(id) && (array.last_symbol() == Some(id) || !self.allows(Liberty::FollowOnErrors))
            })
    }

    fn check_bounds(&self, id: SymbolId, array: &ArraySpec, subscripts: &[Subscript], loc: Loc) {
        for (number, (subscript, dimension)) in (1..).zip(subscripts.iter().zip(&array.dimensions)) {
            let reached = match subscript {
                // A vector subscript may be empty itself.
                Subscript::Index(index) if index.rank() > 0 => continue,
                Subscript::Index(index) => [index.to_i64(), None],
                Subscript::Triplet { lower, upper, stride } => {
                    let range = Range::of(lower, upper, stride, Some(dimension));
                    if let Some(only) = range
                        .first
                        .filter(|_| range.first == range.last && !self.is_dummy(id) && dimension.extent() != Some(0))
                    {
                        self.check_bound(only, dimension, "", number, loc);
                        continue;
                    }
                    let Some(((count, first), stride)) = range.extent().zip(range.first).zip(range.stride) else {
                        return;
                    };
                    [Some(first), (count - 1).checked_mul(stride).and_then(|distance| distance.checked_add(first))]
                }
            };
            if dimension.extent() == Some(0) {
                self.say_if(Severity::Error, "subscripted-empty-array", loc, || {
                    format!("Empty array dimension {number} should not be subscripted as an element or non-empty array section")
                })
                .declared(id);
                return;
            }
            // `a(1)` is how FORTRAN 66 declared an assumed-size array.
            let is_open = number == array.rank() && self.is_dummy(id) && dimension.upper.constant() == Some(1);
            for value in reached.into_iter().flatten() {
                if is_open && value > 1 {
                    warn!(
                        self,
                        "bounds",
                        loc,
                        "subscript {value} is greater than upper bound 1 for dimension {number} of array"
                    )
                    .unnamed();
                } else {
                    self.check_bound(value, dimension, "", number, loc);
                }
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
        )
        .unless_if(co.is_empty() && !self.model.dead_code.holds(loc), Liberty::SubscriptOutOfBounds);
    }

    /// An error about a constant's value, which is only a warning in code that constants keep from running.
    pub fn bad_value(&self, loc: Loc, text: String) -> Said<'_, '_> {
        if self.model.dead_code.holds(loc) {
            warn!(self, "bad-value-in-dead-code", loc, "{text}")
        } else {
            error!(self, loc, "{text}")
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
        }
        // Folding warns of a literal's bounds. flang takes a substring that is not known to be empty for one that is not,
        // unless both its end and the string's are variable.
        let is_presumed = self.allows(Liberty::UnprovenSubstring) && (length.is_some() || upper.is_none());
        let is_nonempty = first.zip(last).map_or(is_presumed, |(first, last)| first <= last);
        if is_nonempty && base.constant().is_none() {
            if let Some(first) = first.filter(|&first| first < 1) {
                return self.bad_value(loc, format!("Substring must begin at 1 or later, not {first}")).fail();
            } else if let Some((last, length)) = last.zip(length).filter(|(last, length)| last > length) {
                return self.bad_value(loc, format!("Substring must end at {length} or earlier, not {last}")).fail();
            }
        }
        let shape = base.shape.clone();
        Some(Expr::new(Kind::Substring { base, lower, upper }, ty, shape))
    }

    pub(super) fn coindexed(&self, base: Expr, args: &[ast::Arg], loc: Loc) -> Option<Expr> {
        let (mut cosubscripts, mut seen) = (Vec::new(), Vec::new());
        for (keyword, source) in args.iter().filter_map(|arg| Some((arg.keyword.as_ref(), arg.expr()?))) {
            self.narrowed(source, Allow::empty());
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
