//! Whether the elements of a variable lie next to each other (8.5.7, 9.5.4).

use crate::*;

impl Context<'_> {
    pub fn is_simply_contiguous(&self, expr: &Expr) -> bool {
        self.is_contiguous(expr) == Some(true)
    }

    /// `None` where only the run can tell.
    pub fn is_contiguous(&self, expr: &Expr) -> Option<bool> {
        if expr.shape.is_scalar() || expr.shape.size().is_some_and(|size| size <= 1) {
            return Some(true);
        }
        match &expr.kind {
            Kind::Object(symbol) => self.is_contiguous_object(*symbol),
            Kind::Component { base, symbol } if base.rank() == 0 => self.is_contiguous_object(*symbol),
            Kind::Component { base, .. } => {
                let is_all_of_type = self.ordered_components(base.ty.as_ref()?.derived()?.symbol).len() == 1;
                if is_all_of_type {
                    self.is_contiguous(base).filter(|is| !is)
                } else {
                    has_several(expr).then_some(false)
                }
            }
            Kind::ComplexPart { .. } => Some(false),
            Kind::Coindexed { base, .. } => self.is_contiguous(base),
            Kind::Substring { base, .. } => {
                match (expr.ty.as_ref()?.known_length(), base.ty.as_ref()?.known_length()) {
                    (Some(0), _) | (_, Some(0)) => Some(true),
                    (_, Some(1)) => self.is_contiguous(base),
                    (Some(part), Some(whole)) if part == whole => self.is_contiguous(base),
                    (Some(_), Some(_)) => has_several(expr).then_some(false),
                    _ if matches!(&expr.kind, Kind::Substring { lower, upper: None, .. } if lower.as_ref().is_none_or(|lower| lower.to_i64() == Some(1))) => {
                        self.is_contiguous(base)
                    }
                    _ => None,
                }
            }
            Kind::Subscripted { base, subscripts } => {
                if subscripts.iter().all(|subscript| matches!(subscript, Subscript::Index(index) if index.rank() == 0))
                {
                    // `a(:)%b(1)`
                    return has_several(expr).then_some(false);
                }
                match self.is_contiguous_section(base, subscripts, &expr.shape) {
                    Some(true) => self.is_contiguous_object(base.last_symbol()?),
                    other => other,
                }
            }
            Kind::Call(_) => match self.result_of(expr) {
                Some(result) if self[result].has(Attrs::POINTER) => self[result].has(Attrs::CONTIGUOUS).then_some(true),
                _ => Some(true),
            },
            Kind::Null(mold) => mold.as_ref().map_or(Some(true), |mold| self.is_contiguous(mold)),
            _ => Some(true),
        }
    }

    fn is_contiguous_object(&self, symbol: SymbolId) -> Option<bool> {
        if self.has(symbol, Attrs::CONTIGUOUS | Attrs::ALLOCATABLE) || self.is_assumed_size(symbol) {
            Some(true)
        } else if let Some(selector) = self.selector(symbol) {
            self.is_contiguous(selector)
        } else {
            let unknown =
                self.has(symbol, Attrs::POINTER) || self.is_assumed_shape(symbol) || self.is_assumed_rank(symbol);
            (!unknown).then_some(true)
        }
    }

    /// Whether a section of a contiguous array is contiguous.
    fn is_contiguous_section(&self, base: &Expr, subscripts: &[Subscript], shape: &Shape) -> Option<bool> {
        let mut section_extents = shape.extents.iter();
        // Whether the dimensions so far take all their elements.
        let mut whole = Some(true);
        let mut answer = Some(true);
        for (dimension, subscript) in subscripts.iter().enumerate() {
            let declared = base.shape.extents.get(dimension).copied().flatten();
            let (extent, unit_stride, complete) = match subscript {
                Subscript::Index(index) if index.rank() > 0 => return Some(false),
                Subscript::Index(_) => (Some(1), Some(true), Some(declared == Some(1))),
                Subscript::Triplet { lower, upper, stride } => {
                    let extent = section_extents.next().copied().flatten();
                    let unit_stride = stride.as_ref().map_or(Some(true), |stride| Some(stride.to_i64()? == 1));
                    let bare = lower.is_none() && upper.is_none() && unit_stride == Some(true);
                    (
                        extent,
                        unit_stride,
                        if bare { Some(true) } else { extent.zip(declared).map(|(part, all)| part == all) },
                    )
                }
            };
            if extent != Some(1) {
                match (whole, unit_stride) {
                    (Some(true), Some(true)) => {}
                    (Some(false), _) | (_, Some(false)) if extent.is_some() => return Some(false),
                    _ => answer = None,
                }
            }
            whole = match (whole, complete) {
                (Some(false), _) | (_, Some(false)) => Some(false),
                (whole, complete) => whole.and(complete),
            };
        }
        answer
    }
}

fn has_several(expr: &Expr) -> bool {
    expr.shape.size().is_some_and(|size| size > 1)
}
