//! Whether the elements of a variable lie next to each other (8.5.7, 9.5.4).

use crate::*;

impl Context<'_> {
    pub fn is_simply_contiguous(&self, expr: &Expr) -> bool {
        self.is_contiguous(expr) == Some(true)
    }

    /// `None` where only the run can tell.
    pub fn is_contiguous(&self, expr: &Expr) -> Option<bool> {
        let is_part =
            matches!(&expr.kind, Kind::Component { base, .. } | Kind::ComplexPart { base, .. } if base.rank() > 0);
        if expr.shape.is_scalar() || expr.shape.size().is_some_and(|size| size <= i64::from(!is_part)) {
            return Some(true);
        }
        match &expr.kind {
            Kind::Object(symbol) => self.is_contiguous_object(*symbol),
            Kind::Component { base, symbol } if base.rank() == 0 => self.is_contiguous_object(*symbol),
            Kind::Component { base, .. } => {
                let is_all_of_type = self.ordered_components(base.ty.as_ref()?.derived()?.symbol).len() == 1;
                if is_all_of_type { self.is_contiguous(base) } else { has_several(expr).then_some(false) }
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
                    return None;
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

    /// 9.5.4: a section of a contiguous array is simply contiguous if only its last triplet has bounds. Of the others,
    /// only those with a stride, or with a subscript before a triplet, are known not to be contiguous.
    fn is_contiguous_section(&self, base: &Expr, subscripts: &[Subscript], shape: &Shape) -> Option<bool> {
        let mut extents = shape.extents.iter();
        let (mut answer, mut may_skip, mut skips) = (Some(true), false, false);
        for (dimension, subscript) in subscripts.iter().enumerate() {
            match subscript {
                Subscript::Index(index) if index.rank() > 0 => return Some(false),
                Subscript::Index(_) => {
                    may_skip = true;
                    skips |= base.shape.extents.get(dimension) != Some(&Some(1));
                }
                Subscript::Triplet { lower, upper, stride } => {
                    let has_several = extents.next().copied().flatten().is_some_and(|extent| extent > 1);
                    let stride = stride.as_ref().map_or(Some(1), Expr::to_i64);
                    if has_several && (skips || stride.is_some_and(|stride| stride != 1)) {
                        return Some(false);
                    } else if may_skip || stride != Some(1) {
                        answer = None;
                    }
                    may_skip |= lower.is_some() || upper.is_some();
                }
            }
        }
        answer
    }
}

fn has_several(expr: &Expr) -> bool {
    expr.shape.size().is_some_and(|size| size > 1)
}
