//! Rebuilds an expression with some of its leaves replaced.

use fastlit_fortran_syntax::Loc;

use super::fold;
use crate::*;

struct Substitution<'s, 'a> {
    cx: &'s Context<'a>,
    replace: &'s dyn Fn(&Expr) -> Option<Expr>,
    loc: Loc,
}

/// Replaces each part that `replace` gives a value for, and folds again.
pub fn substitute(cx: &Context, expr: &Expr, replace: &dyn Fn(&Expr) -> Option<Expr>, loc: Loc) -> Expr {
    Substitution { cx, replace, loc }.value(expr)
}

impl Substitution<'_, '_> {
    fn value(&self, expr: &Expr) -> Expr {
        fold(self.cx, self.rebuild(expr), self.loc)
    }

    fn optional(&self, expr: &Option<Expr>) -> Option<Expr> {
        expr.as_ref().map(|expr| self.value(expr))
    }

    fn items(&self, items: &[ArrayItem]) -> Vec<ArrayItem> {
        let item = |item: &ArrayItem| match item {
            ArrayItem::Value(value) => ArrayItem::Value(self.value(value)),
            ArrayItem::Loop { index, lower, upper, stride, items } => ArrayItem::Loop {
                index: *index,
                lower: self.value(lower),
                upper: self.value(upper),
                stride: self.optional(stride),
                items: self.items(items),
            },
        };
        items.iter().map(item).collect()
    }

    fn subscript(&self, subscript: &Subscript) -> Subscript {
        match subscript {
            Subscript::Index(index) => Subscript::Index(self.value(index)),
            Subscript::Triplet { lower, upper, stride } => Subscript::Triplet {
                lower: self.optional(lower),
                upper: self.optional(upper),
                stride: self.optional(stride),
            },
        }
    }

    /// The parameters of its type may have values now, and so its components their kinds.
    fn structure(&self, constructor: &Expr, components: &[(SymbolId, Expr)]) -> Expr {
        let is_open = |it: &&Derived| it.params().iter().any(|it| matches!(it.value, Param::Explicit(_)));
        let instance = constructor.ty.as_ref().and_then(Type::derived).filter(is_open).map(|ty| {
            let param = |it: &TypeParamValue| match &it.value {
                Param::Explicit(value) => TypeParamValue { value: Param::from_expr(Some(self.value(value))), ..*it },
                _ => it.clone(),
            };
            Derived::new(ty.symbol, ty.params().iter().map(param).collect())
        });
        let component = |(id, value): &(SymbolId, Expr)| match &instance {
            Some(instance) => (*id, self.cx.as_component(self.value(value), *id, instance, self.loc)),
            None => (*id, self.value(value)),
        };
        let kind = Kind::Structure(components.iter().map(component).collect());
        Expr::new(kind, instance.map(Type::Derived).or(constructor.ty.clone()), Shape::scalar())
    }

    /// Leaves the top node unfolded, as the base of a designator has to be.
    fn rebuild(&self, expr: &Expr) -> Expr {
        if let Some(replacement) = (self.replace)(expr) {
            return replacement;
        }
        let kind = match &expr.kind {
            Kind::Component { base, symbol } => Kind::Component { base: self.rebuild(base), symbol: *symbol },
            Kind::Subscripted { base, subscripts } => Kind::Subscripted {
                base: self.rebuild(base),
                subscripts: subscripts.iter().map(|subscript| self.subscript(subscript)).collect(),
            },
            Kind::Coindexed { base, cosubscripts } => Kind::Coindexed {
                base: self.rebuild(base),
                cosubscripts: cosubscripts.iter().map(|value| self.value(value)).collect(),
            },
            Kind::Substring { base, lower, upper } => {
                Kind::Substring { base: self.rebuild(base), lower: self.optional(lower), upper: self.optional(upper) }
            }
            Kind::ComplexPart { base, imaginary } => {
                Kind::ComplexPart { base: self.rebuild(base), imaginary: *imaginary }
            }
            Kind::TypeParam { base: Some(base), symbol } => {
                Kind::TypeParam { base: Some(self.rebuild(base)), symbol: *symbol }
            }
            Kind::Call(call) => {
                let mut call = call.clone();
                for argument in call.args.iter_mut().flatten() {
                    if let Actual::Expr(value) = &mut argument.value {
                        *value = self.value(value);
                    }
                }
                if let Some(retyped) = intrinsics::retype(self.cx, &call) {
                    return retyped;
                }
                Kind::Call(call)
            }
            Kind::Parenthesized(operand) => Kind::Parenthesized(self.value(operand)),
            Kind::Negate(operand) => Kind::Negate(self.value(operand)),
            Kind::Not(operand) => Kind::Not(self.value(operand)),
            Kind::Convert(operand) => Kind::Convert(self.value(operand)),
            Kind::Binary(operator, left, right) => Kind::Binary(*operator, self.value(left), self.value(right)),
            Kind::Complex(re, im) => Kind::Complex(self.value(re), self.value(im)),
            Kind::Array(items) => Kind::Array(self.items(items)),
            Kind::Structure(components) => return self.structure(expr, components),
            _ => return expr.clone(),
        };
        Expr::new(kind, expr.ty.clone(), expr.shape.clone())
    }
}

/// An expression inside implied DOs whose indices have these values, innermost last.
pub fn with_indices(cx: &Context, expr: &Expr, indices: &[(SymbolId, i64)], loc: Loc) -> Expr {
    let value = |part: &Expr| {
        let (_, value) =
            indices.iter().rfind(|(index, _)| matches!(part.kind, Kind::ImpliedIndex(it) if it == *index))?;
        Some(Expr::integer((*value).into(), part.ty.as_ref()?.kind()))
    };
    if indices.is_empty() { expr.clone() } else { substitute(cx, expr, &value, loc) }
}
