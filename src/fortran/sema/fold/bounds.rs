//! The bounds and extents of arrays and coarrays.

use super::invocation::Invocation;
use crate::*;

impl Context<'_> {
    /// LBOUND of one dimension, counted from 0, where it is a constant.
    pub fn lower_bound(&self, array: &Expr, dimension: usize) -> Option<i64> {
        let extent = *array.shape.extents.get(dimension)?;
        if extent == Some(0) {
            return Some(1);
        } else if let Some(constant) = array.constant() {
            return Some(constant.lower_bound(dimension));
        }
        let declared = match &array.kind {
            Kind::Object(symbol) => match self.declaration(*symbol).associate() {
                Some(Associate { rank: Some(RankCase::AssumedSize), .. }) => return Some(1),
                Some(Associate { rank: Some(_), .. }) => return None,
                Some(associate) => return self.lower_bound(associate.selector.as_ref()?, dimension),
                None => self.object(*symbol)?.array.dimensions.get(dimension)?.clone(),
            },
            Kind::Component { base, symbol } if base.rank() == 0 => {
                self.component_array(*symbol, base.ty.as_ref()?.derived()?).dimensions.get(dimension)?.clone()
            }
            _ => return Some(1),
        };
        match declared.lower {
            _ if self.is_whole_with(array, Attrs::ALLOCATABLE_OR_POINTER) => None,
            Bound::Deferred | Bound::Constant(1) => Some(1),
            // The bound of a dimension that turns out to be empty is 1.
            Bound::Constant(lower) if extent.is_some() || declared.upper == Bound::Assumed => Some(lower),
            _ => None,
        }
    }

    /// Whether it is a dummy argument declared with colons alone, whose lower bounds flang leaves to the descriptor.
    pub(crate) fn has_open_lower_bounds(&self, array: &Expr) -> bool {
        let Kind::Object(symbol) = array.kind else { return false };
        match self.selector(symbol) {
            Some(selector) => self.has_open_lower_bounds(selector),
            None => self.object(symbol).is_some_and(|it| it.array.can_be_deferred()),
        }
    }

    /// UBOUND of one dimension, counted from 0, where it is a constant.
    pub fn upper_bound(&self, array: &Expr, dimension: usize) -> Option<i64> {
        self.lower_bound(array, dimension)?.checked_add((*array.shape.extents.get(dimension)?)? - 1)
    }
}

pub(super) fn fold(it: &Invocation) -> Option<Expr> {
    let (cx, array) = (it.cx, it.arg(0)?);
    let codimensions = || {
        array
            .symbols()
            .filter_map(|symbol| cx.object(symbol))
            .map(|object| &object.coarray)
            .find(|coarray| coarray.is_array())
    };
    let (rank, value): (usize, &dyn Fn(usize) -> Option<i64>) = match it.name {
        "lbound" if cx.has_open_lower_bounds(array) && !cx.allows(Liberty::AssumedShapeLowerBound) => {
            (array.rank(), &|_| None)
        }
        "lbound" => (array.rank(), &|dimension| cx.lower_bound(array, dimension)),
        "ubound" => (array.rank(), &|dimension| cx.upper_bound(array, dimension)),
        "size" | "shape" => (array.rank(), &|dimension| array.shape.extents[dimension]),
        "lcobound" => (cx.corank(array), &|dimension| codimensions()?.dimensions.get(dimension)?.lower.constant()),
        "ucobound" => (cx.corank(array), &|dimension| codimensions()?.dimensions.get(dimension)?.upper.constant()),
        _ => return None,
    };
    match it.named("dim") {
        Some(dim) => it.result(it.narrowed(value(checked_dimension(it, array, dim.to_i64()?, rank)?)?)?),
        None if array.shape.assumed_rank => None,
        None if it.name == "size" => it.integer(array.shape.size()?),
        None => {
            let values = (0..rank).map(|dimension| it.narrowed(value(dimension)?));
            Some(Expr::vector(values.collect::<Option<_>>()?, it.ty.clone()))
        }
    }
}

fn checked_dimension(it: &Invocation, array: &Expr, dim: i64, rank: usize) -> Option<usize> {
    let (cx, loc) = (it.cx, it.loc);
    if it.name.ends_with("cobound") && dim > 0 {
        if dim <= rank as i64 {
            return Some(dim as usize - 1);
        }
        error!(cx, loc, "DIM={dim} dimension is out of range for corank-{rank} coarray");
    } else if dim < 1 {
        error!(cx, loc, "DIM={dim} dimension must be positive");
    } else if array.shape.assumed_rank {
        if dim > MAX_RANK as i64 {
            error!(cx, loc, "DIM={dim} dimension is too large for any array (maximum rank {MAX_RANK})");
        }
    } else if dim > rank as i64 {
        error!(cx, loc, "DIM={dim} dimension is out of range for rank-{rank} array");
    } else if dim == rank as i64 && it.name != "lbound" && cx.is_whole_assumed_size(array) {
        error!(cx, loc, "DIM={dim} dimension is out of range for rank-{rank} assumed-size array");
    } else {
        return Some(dim as usize - 1);
    }
    None
}
