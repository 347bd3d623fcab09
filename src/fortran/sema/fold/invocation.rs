//! A reference to an intrinsic function, as the folders of each family see it.

use fastlit_fortran_syntax::Loc;

use super::*;
use crate::constant::{Real, wrap};
use crate::intrinsics::IntrinsicRef;

pub(super) struct Invocation<'i, 'a> {
    pub cx: &'i Context<'a>,
    /// The generic name, without `__builtin_`.
    pub name: &'static str,
    pub call: &'i Call,
    /// The result's type.
    pub ty: &'i Type,
    pub shape: &'i Shape,
    pub loc: Loc,
    intrinsic: IntrinsicRef,
}

/// A reference whose KIND= depends on an implied DO index or a type parameter has no type until that has a value.
fn has_open_kind(expr: &Expr) -> bool {
    expr.call()
        .and_then(|call| call.arg(call.callee.intrinsic()?.position("kind")?))
        .is_some_and(|kind| kind.constant().is_none())
}

pub(super) fn fold(cx: &Context, expr: &Expr, call: &Call, loc: Loc) -> Option<Expr> {
    let intrinsic = *call.callee.intrinsic()?;
    let name = intrinsic.name().trim_start_matches("__builtin_");
    let it = Invocation { cx, name, call, ty: expr.ty.as_ref()?, shape: &expr.shape, loc, intrinsic };
    if has_open_kind(expr)
        || (intrinsic.is_inquiry()
            && call.exprs().any(|arg| arg.find_map(&mut |part| has_open_kind(part).then_some(())).is_some()))
    {
        return None;
    }
    let mut folded = None;
    if cx.passes(|| folded = by_family(&it)) || folded.is_some() || name == "repeat" || intrinsic.is_elemental() {
        return folded;
    }
    Some(Expr::new(
        Kind::Call(Call { callee: call.callee.clone(), args: vec![None] }),
        expr.ty.clone(),
        expr.shape.clone(),
    ))
}

impl Expr {
    /// Whether it holds a reference to an intrinsic that folding found to be wrong, of which no more is to be said.
    pub fn has_invalid_call(&self) -> bool {
        self.find_map(&mut |part| {
            part.call()
                .filter(|call| call.callee.intrinsic().is_some_and(|form| form.needs_argument()) && call.args == [None])
        })
        .is_some()
    }
}

fn by_family(it: &Invocation) -> Option<Expr> {
    let call = it.call;
    if it.intrinsic.is_inquiry() {
        inquiries::fold(it).or_else(|| bounds::fold(it))
    } else if !call.exprs().all(|argument| argument.constant().is_some() || argument.is_boz()) {
        let with_variables = [bits::check, numeric::check, characters::fold, inquiries::fold, arrays::fold];
        with_variables.iter().find_map(|fold| fold(it))
    } else {
        let mut shapes = call.exprs().map(|argument| &argument.shape).filter(|shape| shape.rank() > 0);
        if it.intrinsic.is_elemental()
            && !matches!(it.name, "max" | "min" | "out_of_range")
            && shapes.next().is_some_and(|first| shapes.any(|shape| shape != first))
        {
            error!(it.cx, it.loc, "Arguments in elemental intrinsic function are not conformable");
        }
        let families =
            [numeric::fold, bits::fold, characters::fold, math::fold, inquiries::fold, arrays::fold, reductions::fold];
        families.iter().find_map(|fold| fold(it))
    }
}

impl Invocation<'_, '_> {
    pub fn arg(&self, index: usize) -> Option<&Expr> {
        self.call.arg(index)
    }

    pub fn named(&self, keyword: &str) -> Option<&Expr> {
        self.arg(self.intrinsic.position(keyword)?)
    }

    /// The kind of an argument.
    pub fn kind_of(&self, index: usize) -> Option<u8> {
        Some(self.arg(index)?.ty.as_ref()?.kind())
    }

    /// An optional argument, or the constant that its absence means.
    pub fn flag(&self, keyword: &str, default: bool) -> Expr {
        self.named(keyword).cloned().unwrap_or_else(|| Expr::logical(default, 4))
    }

    /// An argument converted to the result's type.
    pub fn converted(&self, index: usize) -> Option<Expr> {
        Some(convert(self.cx, self.arg(index)?.clone(), self.ty, self.loc))
    }

    /// Applies an elemental function to the first arguments.
    pub fn map<const N: usize>(&self, apply: impl FnMut([&Scalar; N]) -> Option<Scalar>) -> Option<Expr> {
        (0..N).try_for_each(|index| self.arg(index).map(drop))?;
        elementwise(std::array::from_fn(|index| self.arg(index).expect("checked above")), self.ty, apply)
    }

    pub fn map_real(&self, mut apply: impl FnMut(Real) -> Real) -> Option<Expr> {
        self.map(|[value]| Some(Scalar::Real(apply(value.real()?))))
    }

    /// A value of the integer result type, with a warning if it does not fit.
    pub fn fitted(&self, value: i64) -> Scalar {
        let result = wrap(value as u128, self.ty.kind());
        if result != value.into() {
            warn!(
                self.cx,
                "folding-exception",
                self.loc,
                "Result of intrinsic function '{}' ({value}) overflows its result type",
                self.name
            );
        }
        Scalar::Integer(result)
    }

    pub fn result(&self, value: Scalar) -> Option<Expr> {
        Some(Expr::scalar(value, self.ty.clone()))
    }

    pub fn integer(&self, value: impl Into<i128>) -> Option<Expr> {
        Some(Expr::integer(value.into(), self.ty.kind()))
    }

    /// A bound or a length in the result's kind, with a warning if that cannot hold it.
    pub fn narrowed(&self, value: i64) -> Option<Scalar> {
        super::conversion::scalar(self.cx, &Scalar::Integer(value.into()), 8, self.ty, self.loc)
    }

    /// The elements of an integer argument, if it is a constant.
    pub fn known(&self, index: usize) -> impl Iterator<Item = i64> {
        let stored = self.arg(index).and_then(Expr::constant).map_or(&[][..], |constant| constant.stored());
        stored.iter().filter_map(Scalar::to_i64)
    }
}
