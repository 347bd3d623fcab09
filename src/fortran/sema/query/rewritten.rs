//! The forms in which flang prints conversions and inquiries that do not fold to constants.

use crate::characteristics::DummyKind;
use crate::*;

/// `text` is of kind 8.
fn narrowed(text: String, kind: u8) -> String {
    if kind == 8 { text } else { format!("int({text},kind={kind})") }
}

impl Speller<'_, '_> {
    pub(super) fn conversion(&self, operand: &Expr, to: &Type) -> String {
        let (text, kind, from) = (self.expr(operand), to.kind(), operand.ty.as_ref());
        let is_same = from.is_some_and(|from| (from.category(), from.kind()) == (to.category(), kind));
        match (to, from) {
            (Type::Character(_, length), _) => {
                let text = if is_same { text } else { format!("achar(iachar({text}),kind={kind})") };
                length.constant().map_or(text.clone(), |length| format!("%SET_LENGTH({text},{length}_8)"))
            }
            _ if is_same => text,
            (Type::Real(_), Some(Type::Complex(own))) if *own == kind => format!("real({text})"),
            (Type::Integer(_), Some(Type::Complex(_))) => format!("int(real({text}),kind={kind})"),
            (Type::Real(_), Some(Type::Complex(_))) => format!("real(real({text}),kind={kind})"),
            (Type::Complex(_), Some(Type::Complex(_))) => format!("cmplx({text},kind={kind})"),
            (Type::Complex(_), _) => format!("({},0._{kind})", self.conversion(operand, &Type::Real(kind))),
            (Type::Integer(8), Some(Type::Integer(_)))
                if matches!(operand.kind, Kind::TypeParam { .. } | Kind::ImpliedIndex(_)) =>
            {
                self.converted(operand, 8)
            }
            (Type::Integer(_), _) => format!("int({text},kind={kind})"),
            (Type::Unsigned(_), _) => format!("uint({text},kind={kind})"),
            (Type::Real(_), _) => format!("real({text},kind={kind})"),
            _ => format!("logical({text},kind={kind})"),
        }
    }

    /// A value of another kind than its dummy argument is converted.
    pub(super) fn argument(&self, value: &Expr, call: &Call, position: usize) -> String {
        match (call.callee.intrinsic().map(|it| it.name()), position) {
            (Some("lshift" | "rshift" | "shifta" | "shiftl" | "shiftr"), 1) => return self.converted(value, 4),
            (Some("repeat"), 1) | (Some("achar" | "char"), 0) => return self.converted(value, 8),
            (Some("max" | "min"), _) if value.category().is_some_and(Category::is_numeric) => {
                let widest = call.exprs().max_by_key(|it| (it.category(), it.ty.as_ref().map(Type::kind)));
                return self.assigned(value, widest.unwrap_or(value));
            }
            _ => {}
        }
        if let (Kind::Binary(operator, ..), Some(Type::Logical(kind @ 8))) = (&value.kind, &value.ty)
            && operator.is_relational()
        {
            return format!("logical({},kind={kind})", self.expr(value));
        }
        let interface = call
            .callee
            .symbol()
            .filter(|&id| {
                !self.is_variable(value)
                    && self.has_explicit_interface(id)
                    && self[self.ultimate(id)].owner != self.global_scope()
            })
            .and_then(|id| self.characterize(id));
        let dummy = interface
            .as_ref()
            .and_then(|it| if let DummyKind::Data(data) = &it.dummies.get(position)?.kind { Some(data) } else { None });
        let is_converted =
            |ty: &&Type| matches!(ty, Type::Integer(_) | Type::Logical(_)) && value.category() == Some(ty.category());
        match dummy.filter(|it| it.ignore_tkr.is_empty()).map(|it| &it.ty).filter(is_converted) {
            Some(ty) => self.expr(&self.quietly(|| fold::convert(self.cx, value.clone(), ty, Loc::default()))),
            None => self.expr(value),
        }
    }

    /// As an actual argument it fills a whole number of words.
    pub(super) fn padded_hollerith(&self, value: &Expr) -> String {
        let length = value.ty.as_ref().and_then(Type::known_length).unwrap_or(0);
        self.expr(&fold::convert(self.cx, value.clone(), &Type::character(1, (length + 7) / 8 * 8), Loc::default()))
    }

    /// An operation on two array constructors, as a constructor of operations, where their values conform in pairs.
    pub(super) fn mapped(&self, operation: &Expr) -> Option<Expr> {
        let Kind::Binary(operator, left, right) = &operation.kind else { return None };
        let (Kind::Array(left), Kind::Array(right)) = (&left.kind, &right.kind) else { return None };
        let pair = |pair| match pair {
            (ArrayItem::Value(left), ArrayItem::Value(right)) if left.shape == right.shape => {
                let kind = Kind::Binary(*operator, Expr::clone(&left), Expr::clone(&right));
                left.shape.size().map(|_| ArrayItem::Value(Expr::new(kind, operation.ty.clone(), left.shape.clone())))
            }
            _ => None,
        };
        let items = left.iter().cloned().zip(right.iter().cloned()).map(pair).collect::<Option<_>>()?;
        (left.len() == right.len())
            .then(|| Expr::new(Kind::Array(items), operation.ty.clone(), operation.shape.clone()))
    }

    /// A reference to an intrinsic function, if flang turns it into something else.
    pub(super) fn rewritten(&self, expr: &Expr, call: &Call) -> Option<String> {
        let (name, first, ty) = (call.callee.intrinsic()?.name(), call.arg(0)?, expr.ty.as_ref()?);
        let each_dimension = |value: &dyn Fn(usize) -> Option<String>| {
            let values: Option<Vec<_>> =
                (0..first.rank()).map(|dim| Some(self.of_kind(value(dim)?, ty.kind()))).collect();
            Some(format!("[INTEGER({})::{}]", ty.kind(), values.filter(|_| !first.shape.assumed_rank)?.join(",")))
        };
        match name {
            "int" | "real" | "dble" | "logical" | "uint" if !first.is_boz() => Some(self.conversion(first, ty)),
            "cmplx" => match call.arg(1) {
                Some(second) if second.symbol().is_none_or(|id| !self.has(id, Attrs::OPTIONAL)) => Some(format!(
                    "({})",
                    [first, second]
                        .map(|part| self
                            .assigned(part, &Expr::new(Kind::Boz(0), Type::Real(ty.kind()), Shape::scalar())))
                        .join(",")
                )),
                Some(_) => None,
                None => Some(self.conversion(first, ty)),
            },
            "dprod" => Some([first, call.arg(1)?].map(|it| self.conversion(it, ty)).join("*")),
            "shape" => each_dimension(&|dim| self.extent(first, dim)),
            "lbound" if expr.rank() == 1 => each_dimension(&|dim| self.lower_bound(first, dim)),
            "ubound" if expr.rank() == 1 => each_dimension(&|dim| self.upper_bound(first, dim)),
            _ => Some(self.of_kind(self.inquiry(call)?, ty.kind())),
        }
    }

    fn of_kind(&self, text: String, kind: u8) -> String {
        text.strip_suffix("_8")
            .and_then(|digits| digits.parse::<i64>().ok())
            .map_or_else(|| narrowed(text.clone(), kind), |value| format!("{value}_{kind}"))
    }

    /// A scalar LEN, RANK, SIZE, LBOUND or UBOUND, of kind 8.
    pub(super) fn inquiry(&self, call: &Call) -> Option<String> {
        let (name, array) = (call.callee.intrinsic()?.name(), call.arg(0)?);
        let dim = || usize::try_from(call.arg(1)?.to_i64()? - 1).ok().filter(|&dim| dim < array.rank());
        match name {
            "len" if self.has_varying_length(array) => None,
            "len" => self.length(array),
            "rank" => Some(format!("int(rank({}),kind=8)", self.expr(array))),
            _ if array.rank() == 0 => None,
            "size" if call.arg(1).is_none() => self.size(array),
            "size" => self.extent(array, dim()?),
            "lbound" => self.lower_bound(array, dim()?),
            "ubound" => self.upper_bound(array, dim()?),
            _ => None,
        }
    }

    /// Of kind 8.
    pub(super) fn length(&self, value: &Expr) -> Option<String> {
        match (&value.kind, value.ty.as_ref()?.length()?) {
            (_, Param::Constant(length)) => Some(format!("{length}_8")),
            (Kind::Substring { base, lower, upper }, _) => {
                let upper = upper.as_ref().map_or_else(|| self.length(base), |upper| Some(self.converted(upper, 8)))?;
                Some(format!(
                    "max(0_8,{upper}-{}+1_8)",
                    lower.as_ref().map_or("1_8".to_owned(), |lower| self.converted(lower, 8))
                ))
            }
            (Kind::Subscripted { base, .. } | Kind::Parenthesized(base), _) => self.length(base),
            (Kind::Binary(Operator::Concat, left, right), _) => {
                Some(format!("{}+{}", self.length(left)?, self.length(right)?))
            }
            (Kind::Object(_), Param::Explicit(length)) if self.is_invariant(length) => {
                Some(format!("max(0_8,{})", self.converted(length, 8)))
            }
            (Kind::Object(_) | Kind::Component { .. }, _) => Some(format!("int({}%len,kind=8)", self.expr(value))),
            _ => None,
        }
    }

    fn has_varying_length(&self, value: &Expr) -> bool {
        match &value.kind {
            Kind::Substring { base, lower, upper } => {
                !lower.iter().chain(upper).all(|it| self.is_invariant(it))
                    || upper.is_none() && self.has_varying_length(base)
            }
            _ if value.ty.as_ref().and_then(Type::known_length).is_some() => false,
            Kind::Subscripted { base, .. } | Kind::Parenthesized(base) => self.has_varying_length(base),
            Kind::Binary(_, left, right) => self.has_varying_length(left) || self.has_varying_length(right),
            Kind::Component { base, symbol } => !self.is_invariant(base) || self.is_allocatable_or_pointer(*symbol),
            Kind::Object(_)
                if let Some(Param::Explicit(length)) = value.ty.as_ref().and_then(Type::length)
                    && self.is_invariant(length) =>
            {
                false
            }
            Kind::Object(id) => !self.is_invariant(value) || self.is_allocatable_or_pointer(*id),
            _ => false,
        }
    }

    /// The number of an array constructor's values.
    fn count(&self, items: &[ArrayItem]) -> Option<String> {
        let term = |item: &ArrayItem| match item {
            ArrayItem::Value(value) => self.size(value),
            ArrayItem::Loop { index, lower, upper, stride, items } => {
                let step = stride.as_ref().map_or(Some(1), Expr::to_i64);
                let trips = step.and_then(|step| fold::trip_count(lower.to_i64()?, upper.to_i64()?, step));
                let Some(trips) = trips else {
                    let is_single = matches!(&items[..], [ArrayItem::Value(value)] if value.rank() == 0);
                    return is_single.then(|| self.trips(self.converted(lower, 8), self.converted(upper, 8), stride));
                };
                let is_index = &mut |part: &Expr| (part.kind == Kind::ImpliedIndex(*index)).then_some(());
                let is_fixed =
                    |it: &ArrayItem| matches!(it, ArrayItem::Value(value) if value.find_map(is_index).is_none());
                items.iter().all(is_fixed).then(|| Some(format!("{trips}_8*({})", self.count(items)?)))?
            }
        };
        items.iter().try_fold("0_8".to_owned(), |sum, item| Some(format!("{sum}+{}", term(item)?)))
    }

    fn trips(&self, lower: String, upper: String, stride: &Option<Expr>) -> String {
        let stride = stride.as_ref().map_or("1_8".to_owned(), |it| self.converted(it, 8));
        format!("max(({upper}-{lower}+{stride})/{stride},0_8)")
    }

    fn section_extent(&self, array: &Expr, subscripts: &[Subscript], dim: usize) -> Option<String> {
        let is_ranged = |(_, it): &(_, &Subscript)| !matches!(it, Subscript::Index(index) if index.rank() == 0);
        match subscripts.iter().enumerate().filter(is_ranged).nth(dim)? {
            (_, Subscript::Index(vector)) => self.extent(vector, 0),
            (dim, Subscript::Triplet { lower, upper, stride }) => {
                let given = |bound: &Option<Expr>| bound.as_ref().map(|it| self.converted(it, 8));
                let known = |bound: Option<i64>| bound.map(|it| format!("{it}_8"));
                let lower = given(lower).or(known(self.cx.lower_bound(array, dim))).or(self.lower_bound(array, dim))?;
                let upper = given(upper).or(known(self.cx.upper_bound(array, dim))).or(self.upper_bound(array, dim))?;
                Some(self.trips(lower, upper, stride))
            }
        }
    }

    /// Constant extents come first, as one factor.
    fn size(&self, array: &Expr) -> Option<String> {
        let known = array.shape.extents.iter().flatten().try_fold(1i64, |size, &extent| size.checked_mul(extent))?;
        let others =
            (0..array.rank()).filter(|&dim| array.shape.extents[dim].is_none()).map(|dim| self.extent(array, dim));
        let known = (known != 1 || array.shape.size().is_some()).then(|| Some(format!("{known}_8")));
        Some(known.into_iter().chain(others).collect::<Option<Vec<_>>>()?.join("*"))
    }

    /// Whether a specification expression keeps its value throughout its scope.
    fn is_invariant(&self, expr: &Expr) -> bool {
        match &expr.kind {
            Kind::Object(id) => {
                self.has(*id, Attrs::INTENT_IN | Attrs::PARAMETER) && !self.has(*id, Attrs::VALUE | Attrs::OPTIONAL)
            }
            Kind::Call(call) => call.callee.intrinsic().is_some_and(|it| {
                it.is_inquiry() && it.name() != "rank" || call.exprs().all(|arg| self.is_invariant(arg))
            }),
            _ => {
                let mut all = true;
                expr.for_each_child(&mut |operand| all &= self.is_invariant(operand));
                all
            }
        }
    }

    fn dimension(&self, array: &Expr, dim: usize) -> Option<&Dimension> {
        self.object(array.whole_object_or_component()?)?.array.dimensions.get(dim)
    }

    fn extent(&self, array: &Expr, dim: usize) -> Option<String> {
        if let Some(extent) = array.shape.extents.get(dim)? {
            return Some(format!("{extent}_8"));
        }
        match &array.kind {
            Kind::Component { base, symbol } if self.rank_of(*symbol) == 0 => self.extent(base, dim),
            Kind::Object(_) | Kind::Component { .. } => match self.dimension(array, dim) {
                Some(Dimension { upper: Bound::Assumed, .. }) => None,
                Some(Dimension { lower: Bound::Constant(1), upper: Bound::Explicit(upper) })
                    if self.is_invariant(upper) =>
                {
                    Some(format!("max(0_8,{})", self.converted(upper, 8)))
                }
                _ => Some(format!("size({},dim={},kind=8)", self.expr(array), dim + 1)),
            },
            Kind::Array(items) => self.count(items),
            Kind::Subscripted { base, subscripts } => self.section_extent(base, subscripts, dim),
            Kind::Call(call) if !self.is_elemental_callee(&call.callee) => None,
            Kind::Call(call) => self.extent(
                call.exprs()
                    .find(|arg| arg.rank() > 0 && arg.symbol().is_none_or(|id| !self.has(id, Attrs::OPTIONAL)))?,
                dim,
            ),
            Kind::Parenthesized(operand) | Kind::Negate(operand) | Kind::Not(operand) | Kind::Convert(operand) => {
                self.extent(operand, dim)
            }
            Kind::Binary(_, left, right) => self.extent(if left.rank() > 0 { left } else { right }, dim),
            _ => None,
        }
    }

    fn lower_bound(&self, array: &Expr, dim: usize) -> Option<String> {
        // Within a specification part, flang does not yet take `(:)` for an assumed shape.
        let has_only_colons = |it: &Object| it.array.dimensions.iter().all(|it| it.lower == Bound::Deferred);
        let is_deferred = |id| {
            self.is_allocatable_or_pointer(id) || self.in_specification && self.object(id).is_some_and(has_only_colons)
        };
        match (array.whole_object_or_component(), self.dimension(array, dim)) {
            (None, _) => Some("1_8".to_owned()),
            (Some(id), _) if self.selector(id).is_some_and(|it| it.whole_object_or_component().is_none()) => {
                Some("1_8".to_owned())
            }
            (Some(id), Some(Dimension { lower: Bound::Deferred | Bound::Constant(1), .. })) if !is_deferred(id) => {
                Some("1_8".to_owned())
            }
            (Some(id), _) if is_deferred(id) || self.selector(id).is_some() => {
                Some(format!("lbound({},dim={},kind=8)", self.expr(array), dim + 1))
            }
            _ => None,
        }
    }

    fn upper_bound(&self, array: &Expr, dim: usize) -> Option<String> {
        let (extent, lower) = (self.extent(array, dim)?, self.lower_bound(array, dim)?);
        Some(if lower == "1_8" { extent } else { format!("{extent}+{lower}-1_8") })
    }
}
