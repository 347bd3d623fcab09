//! Array and structure constructors.

use fastlit_fortran_syntax::Loc;

use super::{convert, trip_count, with_indices};
use crate::constant::{MAX_ELEMENTS, Scalar, padded};
use crate::*;

struct Expansion<'c, 'a> {
    cx: &'c Context<'a>,
    loc: Loc,
    ty: Type,
    indices: Vec<(SymbolId, i64)>,
    elements: Vec<Scalar>,
    /// Of the values, where the type leaves their length open.
    longest: Option<i64>,
    /// Iterations left; a loop that yields nothing takes time too.
    budget: i64,
}

pub(super) fn array(cx: &Context, expr: &Expr, items: &[ArrayItem], loc: Loc) -> Option<Expr> {
    let ty = expr.ty.clone()?;
    let mut expansion =
        Expansion { cx, loc, ty, indices: Vec::new(), elements: Vec::new(), longest: None, budget: 2 * MAX_ELEMENTS };
    if expansion.expand(items).is_none() {
        let is_too_large = expansion.budget < 0 || expansion.elements.len() > MAX_ELEMENTS as usize;
        return if is_too_large && cx.is_constant(expr) { cx.give_up(Limit::ConstantSize, loc) } else { None };
    }
    if let Some(length) = expansion.longest {
        length.checked_mul(expansion.elements.len() as i64).filter(|&all| all <= 16 * MAX_ELEMENTS)?;
        expansion.ty = Type::character(expansion.ty.kind(), length);
        for element in &mut expansion.elements {
            *element = Scalar::Character(padded(element.chars()?, length)?);
        }
    }
    let is_rounded = items.iter().any(|item| matches!(item, ArrayItem::Value(value) if value.is_rounded_literal()));
    (expansion.ty.length().is_none() || expansion.ty.known_length().is_some())
        .then(|| Expr::vector(expansion.elements, expansion.ty).marked_rounded(is_rounded))
}

impl Expansion<'_, '_> {
    fn evaluate(&self, expr: &Expr) -> Expr {
        with_indices(self.cx, expr, &self.indices, self.loc)
    }

    fn expand(&mut self, items: &[ArrayItem]) -> Option<()> {
        for item in items {
            match item {
                ArrayItem::Value(value) => {
                    let mut value = self.evaluate(value);
                    value.constant()?;
                    if self.ty.known_length().is_some() {
                        value = convert(self.cx, value, &self.ty, self.loc);
                    } else if self.ty.length().is_some() {
                        self.longest = self.longest.max(Some(value.ty.as_ref()?.known_length()?));
                    } else if value.ty.as_ref().is_some_and(|ty| ty.kind() != self.ty.kind()) {
                        value = convert(self.cx, value, &self.ty, self.loc);
                    }
                    self.elements.extend(value.elements()?.cloned());
                    if self.elements.len() > MAX_ELEMENTS as usize {
                        return None;
                    }
                }
                ArrayItem::Loop { index, lower, upper, stride, items } => {
                    let bound = |bound: &Expr| self.evaluate(bound).to_i64();
                    let (lower, stride) = (bound(lower)?, stride.as_ref().map_or(Some(1), bound)?);
                    let count = trip_count(lower, bound(upper)?, stride)?;
                    self.budget -= count;
                    (self.budget >= 0).then_some(())?;
                    for step in 0..count {
                        self.indices.push((*index, lower.wrapping_add(step.wrapping_mul(stride))));
                        self.expand(items)?;
                        self.indices.pop();
                    }
                }
            }
        }
        Some(())
    }
}

pub(super) fn structure(cx: &Context, expr: &Expr, components: &[(SymbolId, Expr)]) -> Option<Expr> {
    let is_constant = |(component, value): &(SymbolId, Expr)| match &value.kind {
        Kind::Null(_) => true,
        Kind::Procedure(callee) => callee.symbol().is_none_or(|target| {
            cx.has(target, Attrs::INTRINSIC) || cx.is_external(target) || cx.is_module_procedure(target)
        }),
        _ if cx[*component].has(Attrs::POINTER) => is_initial_target(cx, value),
        Kind::Constant(_) => !cx[*component].has(Attrs::ALLOCATABLE),
        _ => false,
    };
    let ty = expr.ty.clone()?;
    components.iter().all(is_constant).then(|| Expr::scalar(Scalar::Derived(expr.clone()), ty))
}

/// A designator of a saved target, with constant subscripts (C770).
fn is_initial_target(cx: &Context, value: &Expr) -> bool {
    let is_fixed = |part: &Expr| {
        let mut fixed = !matches!(part.kind, Kind::Coindexed { .. });
        part.for_each_child(&mut |child| fixed &= child.constant().is_some() || Some(child) == part.base());
        fixed
    };
    value.first_symbol().is_some_and(|base| cx.has(base, Attrs::TARGET) && cx.is_saved(base))
        && !value.symbols().any(|symbol| cx.has(symbol, Attrs::ALLOCATABLE_OR_POINTER))
        && value.parts().all(is_fixed)
}
