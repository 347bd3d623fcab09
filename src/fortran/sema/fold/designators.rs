//! Named constants and their parts.

use fastlit_fortran_syntax::Loc;

use super::{element_count, elementwise, initializer, trip_count};
use crate::constant::Scalar;
use crate::*;

pub(super) fn fold(cx: &Context, expr: &Expr, loc: Loc) -> Option<Expr> {
    let base = match &expr.kind {
        Kind::Constant(_) => return Some(expr.clone()),
        Kind::Object(symbol) => {
            let declared = cx.declaration(*symbol);
            return declared.object().filter(|_| declared.has(Attrs::PARAMETER))?.init.as_ref()?.without_parentheses();
        }
        // In `a(:)%b(1)` the subscripts apply to each element's component.
        Kind::Subscripted { base, subscripts } => {
            return match &base.kind {
                Kind::Component { base: parent, symbol } => {
                    component(cx, expr, &fold(cx, parent, loc)?, *symbol, &|value| section(cx, &value, subscripts, loc))
                }
                _ => section(cx, &fold(cx, base, loc)?, subscripts, loc),
            };
        }
        _ => fold(cx, expr.base()?, loc)?,
    };
    match &expr.kind {
        Kind::Component { symbol, .. } => component(cx, expr, &base, *symbol, &Some),
        Kind::ComplexPart { imaginary, .. } => elementwise([&base], expr.ty.as_ref()?, |[value]| match *value {
            Scalar::Complex(re, im) => Some(Scalar::Real(if *imaginary { im } else { re })),
            _ => None,
        }),
        Kind::Substring { base: written, lower, upper } => substring(cx, &base, written, [lower, upper], loc),
        _ => None,
    }
}

/// `base` is the value of what was `written`.
fn substring(cx: &Context, base: &Expr, written: &Expr, [lower, upper]: [&Option<Expr>; 2], loc: Loc) -> Option<Expr> {
    let (ty, bound) =
        (base.ty.as_ref()?, |bound: &Option<Expr>, default| bound.as_ref().map_or(Some(default), Expr::to_i64));
    let length = ty.known_length()?;
    let (mut lower, mut upper) = (bound(lower, 1)?, bound(upper, length)?);
    if lower > upper {
        (lower, upper) = (1, 0);
    } else if lower < 1 || upper > length {
        written.constant()?;
        if lower < 1 {
            warn!(cx, "bounds", loc, "Lower bound ({lower}) on substring is less than one");
        }
        if upper > length {
            warn!(cx, "bounds", loc, "Upper bound ({upper}) on substring is greater than character length ({length})");
        }
        (lower, upper) = (lower.clamp(1, length + 1), upper.clamp(0, length));
    }
    elementwise([base], &Type::character(ty.kind(), upper - lower + 1), |[value]| {
        Some(Scalar::Character(value.chars()?.get(lower as usize - 1..upper as usize)?.into()))
    })
}

/// The component of each element of `parent`, passed through `select`.
fn component(
    cx: &Context,
    expr: &Expr,
    parent: &Expr,
    symbol: SymbolId,
    select: &dyn Fn(Expr) -> Option<Expr>,
) -> Option<Expr> {
    let of = |element: &Scalar| {
        let Scalar::Derived(structure) = element else { return None };
        let value = component_value(cx, structure, symbol).filter(|value| value.constant().is_some())?;
        select(initializer(cx, &value, &cx.component_array(symbol, structure.ty.as_ref()?.derived()?)))
    };
    match parent.to_scalar() {
        Some(element) => of(element),
        None => elementwise([parent], expr.ty.as_ref()?, |[element]| of(element)?.to_scalar().cloned()),
    }
}

/// Looks through a parent component that was given whole, and makes one that was not.
pub(super) fn component_value(cx: &Context, structure: &Expr, symbol: SymbolId) -> Option<Expr> {
    let Kind::Structure(components) = &structure.kind else { return None };
    // They usually stand in the order of their declarations.
    if let Ok(index) = components.binary_search_by_key(&symbol, |&(component, _)| component) {
        return Some(components[index].1.clone());
    }
    let given = components.iter().find_map(|(component, value)| match value.to_scalar() {
        _ if *component == symbol => Some(value.clone()),
        Some(Scalar::Derived(parent)) if cx[*component].is(Flags::PARENT_COMPONENT) => {
            cx.find_member(parent.ty.as_ref()?.derived()?.symbol, cx[symbol].name)?;
            component_value(cx, parent, symbol)
        }
        _ => None,
    });
    if given.is_some() || !cx[symbol].is(Flags::PARENT_COMPONENT) {
        return given.or_else(|| cx[symbol].object()?.init.clone());
    }
    let ty = cx.component_type(symbol, structure.ty.as_ref()?.derived()?)?;
    let inherited = cx.ordered_components(ty.derived()?.symbol).into_iter();
    let values =
        inherited.filter_map(|component| Some((component, component_value(cx, structure, component)?))).collect();
    Some(Expr::scalar(Scalar::Derived(Expr::new(Kind::Structure(values), ty.clone(), Shape::scalar())), ty))
}

/// The indices that a constant subscript selects in a dimension that starts at `first`.
pub fn selected_indices(subscript: &Subscript, first: i64, extent: i64) -> Option<Vec<i64>> {
    match subscript {
        Subscript::Index(index) => index.to_i64s(),
        Subscript::Triplet { lower, upper, stride } => {
            let value = |part: &Option<Expr>, default| part.as_ref().map_or(Some(default), Expr::to_i64);
            let (lower, stride) = (value(lower, first)?, value(stride, 1)?);
            let count = trip_count(lower, value(upper, first.checked_add(extent - 1)?)?, stride)?;
            Some(
                (0..element_count(&[count])? as i64)
                    .map(|step| lower.wrapping_add(step.wrapping_mul(stride)))
                    .collect(),
            )
        }
    }
}

fn section(cx: &Context, array: &Expr, subscripts: &[Subscript], loc: Loc) -> Option<Expr> {
    let (constant, extents) =
        (array.constant()?, array.shape.constant().filter(|extents| extents.len() == subscripts.len())?);
    let (mut selected, mut shape) = (Vec::new(), Vec::new());
    for (dimension, subscript) in subscripts.iter().enumerate() {
        let first = constant.lower_bound(dimension);
        let indices = selected_indices(subscript, first, extents[dimension])?;
        if !matches!(subscript, Subscript::Index(index) if index.rank() == 0) {
            shape.push(indices.len() as i64);
        }
        selected.push(indices);
    }
    let mut elements = Vec::new();
    for position in 0..element_count(&shape)? {
        let (mut rest, mut offset, mut stride) = (position, 0i64, 1i64);
        for (dimension, indices) in selected.iter().enumerate() {
            let index = indices[rest % indices.len()];
            let from_start = index.saturating_sub(constant.lower_bound(dimension));
            if !(0..extents[dimension]).contains(&from_start) {
                let dimension = dimension + 1;
                error!(
                    cx,
                    loc,
                    "Subscript value ({index}) is out of range on dimension {dimension} in reference to a constant array value"
                );
                return None;
            }
            rest /= indices.len();
            offset = offset.wrapping_add(from_start.wrapping_mul(stride));
            stride = stride.wrapping_mul(extents[dimension]);
        }
        elements.push(constant.at(offset as usize).clone());
    }
    Some(Expr::array(elements, array.ty.clone()?, &shape))
}

pub(super) fn type_param(cx: &Context, expr: &Expr, base: &Expr, symbol: SymbolId) -> Option<Expr> {
    let value = base.ty.as_ref()?.derived()?.param(cx[symbol].name)?.constant()?;
    Some(Expr::integer(value.into(), expr.ty.as_ref()?.kind()))
}
