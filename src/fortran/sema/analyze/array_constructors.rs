//! Array constructors (7.8).

use super::*;

/// The type of a constructor's values, which its first value sets if no type-spec does.
struct Element {
    ty: Option<Type>,
    is_explicit: bool,
    /// One message of a kind is enough for a constructor.
    has_mismatch: bool,
    has_other_length: bool,
    /// A value could not be analysed, so the size is unknown.
    has_error: bool,
    /// Or it was left out, as flang does.
    has_gap: bool,
}

impl Context<'_> {
    pub(super) fn array_constructor(
        &self,
        spec: Option<&ast::TypeSpec>,
        values: &[ast::Expr],
        loc: Loc,
    ) -> Option<Expr> {
        let ty = spec.map_or(Some(None), |spec| self.type_spec(spec).cloned().map(Some))?;
        if ty.as_ref().is_some_and(|ty| ty.has_assumed_param() || ty.has_deferred_param()) {
            return error!(
                self,
                loc, "A length specifier of '*' or ':' may not appear in the type of an array constructor"
            )
            .fail();
        }
        let mut element = Element {
            is_explicit: ty.is_some(),
            ty,
            has_mismatch: false,
            has_other_length: false,
            has_error: false,
            has_gap: false,
        };
        let items = self.array_items(values, &mut element, &mut Vec::new());
        let (ty, size) = (element.ty.filter(|_| !element.has_error)?, count(&items));
        let has_loop = items.iter().any(|item| matches!(item, ArrayItem::Loop { .. }));
        if !element.is_explicit
            && !element.has_gap
            && has_loop
            && size == Some(0)
            && ty.length().is_some()
            && ty.known_length().is_none()
        {
            error!(self, loc, "Array constructor implied DO loop has no iterations and indeterminate character length");
        }
        Some(Expr::new(Kind::Array(items), ty, Shape::new([size])))
    }

    fn array_items(&self, values: &[ast::Expr], element: &mut Element, active: &mut Vec<Name>) -> Vec<ArrayItem> {
        let mut items = Vec::with_capacity(values.len());
        for value in values {
            items.extend(match &value.kind {
                ExprKind::ImpliedDo(implied) => {
                    let item = self.array_loop(implied, element, active);
                    element.has_error |= item.is_none();
                    item
                }
                _ if self.typed(value).is_none() => {
                    element.has_error |= !self.allows(Liberty::FollowOnErrors);
                    element.has_gap = true;
                    None
                }
                // As in flang, a value that does not belong is left out.
                _ => self.array_value(value, element).map(ArrayItem::Value),
            });
        }
        items
    }

    fn array_loop(&self, implied: &ast::ImpliedDo, element: &mut Element, active: &mut Vec<Name>) -> Option<ArrayItem> {
        let (bounds, name) = (&implied.bounds, implied.bounds.variable.as_name()?);
        if active.contains(&name.name) {
            return error!(
                self,
                name.loc,
                "Implied DO index '{name}' is active in a surrounding implied DO loop and may not have the same name"
            )
            .fail();
        }
        let index = self.expect(&bounds.variable, Want::SCALAR_INTEGER).and(self.symbol_of(name));
        if let Some(id) = self.symbol_of(name).filter(|&id| index.is_none() && self[id].ty != Some(Type::Assumed)) {
            self.poison(id);
        }
        let bound = |bound: &ast::Expr| self.expect(bound, Want::SCALAR_INTEGER).cloned();
        let (lower, upper, stride) = (bound(&bounds.lower), bound(&bounds.upper), bounds.step.as_ref().map(bound));
        if let Some((step, Some(Some(value)))) = bounds.step.as_ref().map(|step| (step, &stride))
            && value.to_i64() == Some(0)
        {
            error!(self, step.loc, "The stride of an implied DO loop must not be zero");
        }
        active.push(name.name);
        let items = self.array_items(&implied.values, element, active);
        active.pop();
        Some(ArrayItem::Loop {
            index: index?,
            lower: lower?,
            upper: upper?,
            stride: stride.map_or(Some(None), |stride| stride.map(Some))?,
            items,
        })
    }

    fn array_value(&self, source: &ast::Expr, element: &mut Element) -> Option<Expr> {
        let (mut value, loc) = (self.typed(source)?.clone(), source.loc);
        if value.is_boz() {
            let ty = element.ty.clone().unwrap_or_else(|| {
                portability!(
                    self,
                    "boz-as-default-integer",
                    loc,
                    "BOZ literal in array constructor without explicit type is assumed to be default INTEGER"
                );
                Type::Integer(self.defaults.integer)
            });
            let Some(converted) = self.convert_for_assignment(&value, &ty, loc) else {
                return error!(self, loc, "BOZ literal is not suitable for use in this array constructor").fail();
            };
            value = converted;
        }
        let Some(own) = value.data_type().filter(|_| !value.shape.assumed_rank) else {
            return error!(self, loc, "Item is not suitable for use in an array constructor").fail();
        };
        if own.is_unlimited_polymorphic() {
            return error!(self, loc, "Cannot have an unlimited polymorphic value in an array constructor").fail();
        } else if own.derived().is_some_and(|derived| self[derived.symbol].has(Attrs::ABSTRACT)) {
            error!(self, loc, "An item whose declared type is ABSTRACT may not appear in an array constructor");
        }
        if element.is_explicit {
            self.convert_array_value(&value, element, loc)
        } else {
            self.fit_array_value(&value, own, element, loc)
        }
    }

    /// C7111, C7112: each value can be assigned to the type of the type-spec.
    fn convert_array_value(&self, value: &Expr, element: &mut Element, loc: Loc) -> Option<Expr> {
        let ty = element.ty.as_ref()?;
        let converted = self.convert_for_assignment(value, ty, loc);
        if converted.is_none() && !std::mem::replace(&mut element.has_mismatch, true) {
            error!(
                self,
                loc,
                "Value in array constructor of type '{}' could not be converted to the type of the array '{}'",
                self.spell_value_type(value),
                self.spell_type(ty)
            );
        }
        converted
    }

    /// C7110: without a type-spec, the values have one type.
    fn fit_array_value(&self, value: &Expr, own: &Type, element: &mut Element, loc: Loc) -> Option<Expr> {
        let ty = element.ty.get_or_insert_with(|| match own {
            Type::Character(kind, length) if length.constant().is_none() => Type::Character(*kind, Param::Unknown),
            other => other.monomorphic(),
        });
        if ty.category().is_numeric() && own.category().is_numeric() && ty != own && self.allows(Liberty::MixedKinds) {
            error!(self, loc, "The values of an array constructor should have one type and kind")
                .unless(Liberty::MixedKinds);
            return self.convert_for_assignment(value, ty, loc);
        } else if !self.same_type_and_kind(ty, own)
            || ty.derived().zip(own.derived()).is_some_and(|(first, own)| !self.params_agree(first, own, true))
        {
            if !std::mem::replace(&mut element.has_mismatch, true) {
                error!(
                    self,
                    loc, "Values in array constructor must have the same declared type when no explicit type appears"
                );
            }
            return None;
        }
        if let Some((known, length)) =
            ty.known_length().zip(own.known_length()).filter(|(known, length)| known != length)
        {
            if !std::mem::replace(&mut element.has_other_length, true) {
                portability!(
                    self,
                    "distinct-array-constructor-lengths",
                    loc,
                    "Character literal in array constructor without explicit type has different length than earlier elements"
                );
            }
            *ty = Type::character(ty.kind(), known.max(length));
        }
        Some(value.clone())
    }
}

/// The number of elements, where the bounds of every loop are constants.
fn count(items: &[ArrayItem]) -> Extent {
    items.iter().try_fold(0i64, |total, item| {
        total.checked_add(match item {
            ArrayItem::Value(value) => value.shape.size()?,
            ArrayItem::Loop { lower, upper, stride, items, .. } => {
                let stride = stride.as_ref().map_or(Some(1), Expr::to_i64)?;
                let trips = upper.to_i64()?.checked_sub(lower.to_i64()?)?.checked_add(stride)?.checked_div(stride)?;
                if trips > 0 { trips.checked_mul(count(items)?)? } else { 0 }
            }
        })
    })
}
