//! From designators with constant subscripts to byte offsets in their base objects, and back.

use fastlit_fortran_sema::constant::MAX_ELEMENTS;

use super::*;

/// Adjacent elements that a designator selects.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub offset: i64,
    pub count: i64,
    pub is_in_bounds: bool,
}

/// The bytes that one element of a designator takes.
pub(super) fn element_size(cx: &Context, designator: &Expr) -> Option<i64> {
    match designator.symbol().filter(|&symbol| cx.has(symbol, Attrs::POINTER)) {
        Some(pointer) => Some(cx.storage_of(pointer)?.size),
        None => cx.size_of(designator.ty.as_ref()?),
    }
}

/// The elements of a designator, in array element order.
pub(super) fn runs(cx: &Context, designator: &Expr) -> Option<Vec<Run>> {
    let listed = if matches!(designator.kind, Kind::Subscripted { .. }) { Some(designator) } else { designator.base() };
    if listed.and_then(|it| it.shape.size()).is_some_and(|count| count > MAX_ELEMENTS) {
        return cx.give_up(Limit::DataElements, cx.statement());
    }
    let shifted = |base: &Expr, by: i64| {
        Some(singles(cx, base)?.into_iter().map(|run| Run { offset: run.offset.saturating_add(by), ..run }).collect())
    };
    match &designator.kind {
        Kind::Object(symbol) | Kind::Procedure(Callee::Symbol(symbol)) => {
            let count = if cx.has(*symbol, Attrs::POINTER) { 1 } else { designator.shape.size()? };
            Some(vec![Run { offset: 0, count, is_in_bounds: true }])
        }
        Kind::Component { base, symbol } | Kind::Procedure(Callee::Component { base, symbol }) => {
            let derived = base.ty.as_ref()?.derived()?;
            let count = if cx.has(*symbol, Attrs::POINTER) {
                1
            } else {
                cx.component_array(*symbol, derived).shape().size()?
            };
            let starts: Vec<_> = shifted(base, cx.component_offset(*symbol, derived)?)?;
            Some(starts.into_iter().map(|run| Run { count, ..run }).collect())
        }
        Kind::Subscripted { base, subscripts } => {
            let within = subscripted(&bounds(cx, base)?, subscripts, cx.size_of(base.ty.as_ref()?)?)?;
            let arrays = runs(cx, base)?;
            let place = |array: Run, run: &Run| Run {
                offset: array.offset.saturating_add(run.offset),
                count: 1,
                is_in_bounds: array.is_in_bounds && run.is_in_bounds,
            };
            Some(arrays.into_iter().flat_map(|array| within.iter().map(move |run| place(array, run))).collect())
        }
        Kind::Substring { base, lower, .. } => {
            let skipped = lower.as_ref().map_or(Some(1), Expr::to_i64)?.checked_sub(1)?;
            shifted(base, skipped.checked_mul(base.ty.as_ref()?.kind().into())?)
        }
        Kind::ComplexPart { base, imaginary } => {
            shifted(base, i64::from(*imaginary) * cx.size_of(designator.ty.as_ref()?)?)
        }
        _ => None,
    }
}

/// The same elements, one a run.
fn singles(cx: &Context, designator: &Expr) -> Option<Vec<Run>> {
    let size = designator.shape.size().and(element_size(cx, designator))?;
    let split = |run: Run| {
        (0..run.count).map(move |index| Run {
            offset: run.offset.saturating_add(index.saturating_mul(size)),
            count: 1,
            ..run
        })
    };
    Some(runs(cx, designator)?.into_iter().flat_map(split).collect())
}

/// The lower bounds and extents of a whole array or array component.
fn bounds(cx: &Context, array: &Expr) -> Option<Vec<(i64, i64)>> {
    let spec = match &array.kind {
        Kind::Component { base, symbol } => &cx.component_array(*symbol, base.ty.as_ref()?.derived()?),
        _ => &cx.object(array.whole_object()?)?.array,
    };
    spec.dimensions.iter().map(|dimension| dimension.lower.constant().zip(dimension.extent())).collect()
}

fn subscripted(bounds: &[(i64, i64)], subscripts: &[Subscript], size: i64) -> Option<Vec<Run>> {
    let (mut selected, mut stride) = (vec![Run { offset: 0, count: 1, is_in_bounds: true }], size);
    for (&(first, extent), subscript) in bounds.iter().zip(subscripts) {
        let indices = fold::selected_indices(subscript, first, extent)?;
        if selected.len().saturating_mul(indices.len()) > MAX_ELEMENTS as usize {
            return None;
        }
        let place = |index: i64, run: &Run| {
            let from_start = index.saturating_sub(first);
            Run {
                offset: run.offset.saturating_add(from_start.saturating_mul(stride)),
                count: 1,
                is_in_bounds: run.is_in_bounds && (0..extent).contains(&from_start),
            }
        };
        selected = indices
            .iter()
            .flat_map(|&index| selected.iter().map(move |run| (index, run)))
            .map(|(index, run)| place(index, run))
            .collect();
        stride = stride.checked_mul(extent)?;
    }
    Some(selected)
}

/// The designator of the smallest part of an object that holds these bytes.
pub(super) fn describe(cx: &Context, symbol: SymbolId, mut offset: i64, size: i64) -> String {
    let mut text = cx[symbol].name.to_string();
    let mut part = cx
        .type_of(symbol)
        .cloned()
        .zip(cx.object(symbol).map(|object| object.array.clone()))
        .filter(|_| !cx.has(symbol, Attrs::POINTER));
    while let Some((ty, array)) = part.take() {
        let element = cx.size_of(&ty).unwrap_or(1).max(1);
        let mut index = offset.div_euclid(element);
        for (number, dimension) in (1..).zip(&array.dimensions) {
            let extent = if number == array.rank() { i64::MAX } else { dimension.extent().unwrap_or(1).max(1) };
            let subscript = dimension.lower.constant().unwrap_or(1).saturating_add(index % extent);
            text += &format!(
                "{}{subscript}_8{}",
                if number == 1 { "(" } else { "," },
                if number == array.rank() { ")" } else { "" }
            );
            index /= extent;
        }
        offset = offset.rem_euclid(element);
        match &ty {
            Type::Character(kind, _) if size < element => {
                let kind = i64::from(*kind);
                text += &format!("({}_8:{}_8)", offset / kind + 1, (offset + size + kind - 1) / kind);
            }
            Type::Complex(_) if size == element / 2 => text += if offset == 0 { "%RE" } else { "%IM" },
            Type::Derived(derived) => {
                let placed = cx
                    .own_components(derived.symbol)
                    .iter()
                    .filter_map(|&component| Some((component, cx.component_offset(component, derived)?)));
                let Some((component, start)) = placed.take_while(|&(_, start)| start <= offset).last() else { break };
                text += &format!("%{}", cx[component].name);
                offset -= start;
                let is_inline = !cx[component].has(Attrs::ALLOCATABLE_OR_POINTER);
                part = cx
                    .component_type(component, derived)
                    .filter(|_| is_inline)
                    .map(|ty| (ty, cx.component_array(component, derived)));
            }
            _ => {}
        }
    }
    text
}
