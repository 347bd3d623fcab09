//! The extents, bounds and lengths of values, as far as flang can tell them without running the program.

use super::term::{Form, Term};
use crate::query::spell::precedence;
use crate::*;

/// The number of values that `lower, upper, stride` takes.
fn trips(lower: Term, upper: Term, stride: Term) -> Term {
    ((upper - lower + stride.clone()) / stride).max(0.into())
}

impl Speller<'_, '_> {
    /// An integer, converted to kind 8.
    pub(in crate::query) fn term(&self, value: &Expr) -> Term {
        let (kind, is_invariant) = (value.ty.as_ref().map_or(8, Type::kind), self.is_invariant(value));
        let inquiry = value.call().filter(|_| value.rank() == 0).and_then(|call| self.inquiry(call));
        let term = match &value.kind {
            _ if let Some(constant) = value.to_i64() => constant.into(),
            _ if let Some(wide) = inquiry.filter(|it| kind == 8 || it.form == Form::Descriptor) => wide,
            Kind::TypeParam { .. } => Term::descriptor(self.parameter_or_index(value), true),
            _ if kind == 8 => Term::new(self.expr(value), precedence(value)),
            _ => Term { form: Form::Widened(self.expr(value), kind), ..self.conversion(value, &Type::INDEX) },
        };
        Term { is_invariant, ..term }
    }

    fn term_or(&self, value: &Option<Expr>, default: impl FnOnce() -> Option<Term>) -> Option<Term> {
        value.as_ref().map_or_else(default, |value| Some(self.term(value)))
    }

    /// A declared bound or length, unless its variables may have changed since.
    fn declared(&self, value: &Param) -> Option<Term> {
        match value {
            Param::Constant(value) => Some((*value).into()),
            Param::Explicit(value) => self.is_invariant(value).then(|| self.term(value)),
            _ => None,
        }
    }

    /// Whether a specification expression keeps its value throughout its scope.
    fn is_invariant(&self, expr: &Expr) -> bool {
        match &expr.kind {
            Kind::Object(id) => {
                self.has(*id, Attrs::INTENT_IN | Attrs::PARAMETER) && !self.has(*id, Attrs::VALUE | Attrs::OPTIONAL)
            }
            Kind::Call(call) => call.callee.intrinsic().is_some_and(|it| {
                let is_fixed =
                    || !call.arg(0).is_some_and(|array| it.name() == "lbound" && self.has_open_lower_bounds(array));
                it.is_inquiry() && it.name() != "rank" && is_fixed() || call.exprs().all(|arg| self.is_invariant(arg))
            }),
            _ => {
                let mut all = true;
                expr.for_each_child(&mut |operand| all &= self.is_invariant(operand));
                all
            }
        }
    }

    /// What the descriptor of a whole object or component says.
    fn field(&self, text: String, of: &Expr) -> Term {
        let may_change = of.symbol().is_some_and(|id| self.is_allocatable_or_pointer(id));
        Term::descriptor(text, !may_change && self.is_invariant(of))
    }

    /// A scalar LEN, RANK, SIZE, SIZEOF, LBOUND or UBOUND.
    pub(super) fn inquiry(&self, call: &Call) -> Option<Term> {
        let (name, array) = (call.callee.intrinsic()?.name(), call.arg(0)?);
        let dim = || usize::try_from(call.arg(1)?.to_i64()? - 1).ok().filter(|&dim| dim < array.rank());
        match name {
            "len" => self.length(array).filter(|it| it.is_invariant),
            "rank" => Some(Term::descriptor(format!("int(rank({}),kind=8)", self.expr(array)), false)),
            "sizeof" => self.bytes(array),
            _ if array.rank() == 0 => None,
            "size" if call.arg(1).is_none() => self.size(array),
            "size" => self.extent(array, dim()?),
            "lbound" if array.ty != Some(Type::Assumed) => self.lower_bound(array, dim()?),
            "ubound" => self.upper_bound(array, dim()?),
            _ => None,
        }
    }

    pub(in crate::query) fn length(&self, value: &Expr) -> Option<Term> {
        let length = value.ty.as_ref()?.length()?;
        let is_resized = |item: &ArrayItem| matches!(item, ArrayItem::Value(it) if it.ty != value.ty);
        match &value.kind {
            _ if let Some(length) = length.constant() => Some(length.into()),
            Kind::Substring { base, lower, upper } => {
                let upper = self.term_or(upper, || self.length(base))?;
                Some((upper - self.term_or(lower, || Some(1.into()))? + 1.into()).at_least_zero())
            }
            Kind::Subscripted { base, .. } | Kind::Parenthesized(base) => self.length(base),
            Kind::Binary(Operator::Concat, left, right) => Some(self.length(left)? + self.length(right)?),
            Kind::Object(id)
                if let Some(own) = self.selector(*id).and_then(|it| self.length(it)).filter(|it| it.is_invariant) =>
            {
                Some(own)
            }
            Kind::Array(items)
                if let Param::Explicit(given) = length
                    && items.iter().any(is_resized) =>
            {
                Some(self.term(given).at_least_zero())
            }
            Kind::Object(_) | Kind::Array(_) if let Some(length) = self.declared(length) => {
                Some(length.at_least_zero())
            }
            Kind::Object(_) | Kind::Component { .. } => {
                Some(self.field(format!("int({}%len,kind=8)", self.expr(value)), value))
            }
            Kind::Call(call) if call.callee.intrinsic()?.name() == "repeat" => {
                Some(self.length(call.arg(0)?)? * self.term(call.arg(1)?))
            }
            _ => None,
        }
    }

    /// The bytes of one element.
    pub(super) fn element_bytes(&self, value: &Expr) -> Option<Term> {
        match value.ty.as_ref().filter(|ty| !ty.is_polymorphic())? {
            Type::Character(kind, _) => Some(Term::from(i64::from(*kind)) * self.length(value)?),
            ty => self.size_of(ty).map(Term::from),
        }
    }

    fn bytes(&self, value: &Expr) -> Option<Term> {
        Some(self.element_bytes(value)? * self.size(value)?)
    }

    fn size(&self, array: &Expr) -> Option<Term> {
        let one = (!array.shape.assumed_rank).then(|| Term::from(1))?;
        (0..array.rank()).try_fold(one, |size, dim| Some(size * self.extent(array, dim)?))
    }

    /// The number of an array constructor's values.
    fn count(&self, items: &[ArrayItem]) -> Option<Term> {
        let term = |item: &ArrayItem| match item {
            ArrayItem::Value(value) => self.size(value),
            ArrayItem::Loop { index, lower, upper, stride, items } => {
                let is_index = &mut |part: &Expr| (part.kind == Kind::ImpliedIndex(*index)).then_some(());
                let mut varies = |item: &ArrayItem| match item {
                    ArrayItem::Value(value) => value.rank() > 0 && value.find_map(is_index).is_some(),
                    ArrayItem::Loop { lower, upper, .. } => {
                        lower.find_map(is_index).or(upper.find_map(is_index)).is_some()
                    }
                };
                let each = self.count(items).filter(|_| !items.iter().any(&mut varies))?;
                Some(each * trips(self.term(lower), self.term(upper), self.term_or(stride, || Some(1.into()))?))
            }
        };
        items.iter().try_fold(Term::from(0), |sum, item| Some(sum + term(item)?))
    }

    fn section_extent(&self, array: &Expr, subscripts: &[Subscript], dim: usize) -> Option<Term> {
        let is_ranged = |(_, it): &(_, &Subscript)| !matches!(it, Subscript::Index(index) if index.rank() == 0);
        match subscripts.iter().enumerate().filter(is_ranged).nth(dim) {
            None => self.extent(array.base()?, dim),
            Some((_, Subscript::Index(vector))) => self.extent(vector, 0),
            Some((dim, Subscript::Triplet { lower, upper, stride })) => Some(trips(
                self.term_or(lower, || self.lower_bound(array, dim))?,
                self.term_or(upper, || self.upper_bound(array, dim))?,
                self.term_or(stride, || Some(1.into()))?,
            )),
        }
    }

    fn dimension(&self, array: &Expr, dim: usize) -> Option<&Dimension> {
        self.object(array.whole_object_or_component()?)?.array.dimensions.get(dim)
    }

    fn declared_extent(&self, Dimension { lower, upper }: &Dimension) -> Option<Term> {
        let (lower, upper) = (self.declared(lower)?, self.declared(upper)?);
        Some(if lower.constant() == Some(1) { upper } else { upper - lower + 1.into() }.at_least_zero())
    }

    pub(super) fn extent(&self, array: &Expr, dim: usize) -> Option<Term> {
        if let Some(extent) = *array.shape.extents.get(dim)? {
            return Some(extent.into());
        }
        match &array.kind {
            Kind::Component { base, .. } if base.rank() > 0 => self.extent(base, dim),
            Kind::Coindexed { base, .. } => self.extent(base, dim),
            Kind::Object(_) | Kind::Component { .. } => match self.dimension(array, dim) {
                Some(Dimension { upper: Bound::Assumed, .. }) => None,
                Some(declared) if let Some(extent) = self.declared_extent(declared) => Some(extent),
                _ => Some(self.field(format!("size({},dim={},kind=8)", self.expr(array), dim + 1), array)),
            },
            Kind::Array(items) => self.count(items),
            Kind::Subscripted { base, subscripts } => self.section_extent(base, subscripts, dim),
            Kind::Call(call) if !self.is_elemental_callee(&call.callee) => self.transformed_extent(call, dim),
            Kind::Call(call) => {
                let is_present = |arg: &Expr| arg.symbol().is_none_or(|id| !self.has(id, Attrs::OPTIONAL));
                self.extent(call.exprs().find(|arg| arg.rank() > 0 && is_present(arg))?, dim)
            }
            Kind::Substring { base, .. } | Kind::ComplexPart { base, .. } => self.extent(base, dim),
            Kind::Parenthesized(operand) | Kind::Negate(operand) | Kind::Not(operand) | Kind::Convert(operand) => {
                self.extent(operand, dim)
            }
            Kind::Binary(_, left, right) => self.extent(if right.rank() > 0 { right } else { left }, dim),
            _ => None,
        }
    }

    /// Of the result of a transformational intrinsic function.
    fn transformed_extent(&self, call: &Call, dim: usize) -> Option<Term> {
        let (intrinsic, first) = (call.callee.intrinsic()?, call.arg(0)?);
        let along = || usize::try_from(call.arg(intrinsic.position("dim")?)?.to_i64()? - 1).ok();
        match intrinsic.name() {
            "cshift" | "eoshift" => self.extent(first, dim),
            "transpose" => self.extent(first, 1 - dim),
            "matmul" if dim == 0 && first.rank() == 2 => self.extent(first, 0),
            "matmul" => self.extent(call.arg(1)?, 1),
            "unpack" => self.extent(call.arg(1)?, dim),
            "pack" => match (call.arg(2), call.arg(1)?) {
                (Some(vector), _) => self.extent(vector, 0),
                (None, mask) if mask.rank() > 0 => Some(Term::primary(format!("count({},kind=8_8)", self.expr(mask)))),
                (None, mask) => {
                    Some(Term::primary(format!("merge({},0_8,{})", self.size(first)?.text, self.expr(mask))))
                }
            },
            "reshape" => Some(self.term(self.values(call.arg(1)?)?.get(dim).filter(|it| it.rank() == 0)?)),
            "spread" if dim == along()? => Some(self.term(call.arg(2)?).at_least_zero()),
            "spread" => self.extent(first, dim - usize::from(dim > along()?)),
            "transfer" if let Some(size) = call.arg(2) => Some(self.term(size)),
            "transfer" => {
                let element = self.element_bytes(call.arg(1)?)?;
                Some((self.bytes(first)? + element.clone() - 1.into()) / element)
            }
            _ if intrinsic.is_transformational() => self.extent(first, dim + usize::from(dim >= along()?)),
            _ => None,
        }
    }

    pub(super) fn lower_bound(&self, array: &Expr, dim: usize) -> Option<Term> {
        let known = self.cx.lower_bound(array, dim).filter(|_| !self.has_open_lower_bounds(array));
        let id = array.whole_object_or_component();
        match (known, self.dimension(array, dim)) {
            (Some(lower), _) => Some(lower.into()),
            (_, Some(declared))
                if declared.lower != Bound::Deferred && id.is_some_and(|id| self.selector(id).is_none()) =>
            {
                None
            }
            _ => Some(self.field(format!("lbound({},dim={},kind=8)", self.expr(array), dim + 1), array)),
        }
    }

    pub(super) fn upper_bound(&self, array: &Expr, dim: usize) -> Option<Term> {
        let (extent, lower) = (self.extent(array, dim)?, self.lower_bound(array, dim)?);
        Some(if lower.constant() == Some(1) { extent } else { extent + lower - 1.into() })
    }
}
