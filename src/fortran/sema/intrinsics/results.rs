//! The type and shape of an intrinsic function's result.

use super::{Pattern, argument, c_interop, checks, pointers};
use crate::*;

/// The type of a pattern that does not depend on the arguments.
pub(super) fn fixed_type(cx: &Context, pattern: &Pattern) -> Option<Type> {
    let category = pattern.category()?;
    let kind = match pattern.kind {
        name if category == Category::Derived => return cx.builtin_type(name),
        "d" | "d|4" | "d|*" | "" => cx.defaults.kind(category),
        "D" => cx.defaults.double,
        number => number.parse().ok()?,
    };
    Some(Type::intrinsic(category, kind))
}

/// Whether a value can be known only for an instance of a parameterized type, or an iteration of an implied DO.
pub(super) fn depends_on_parameter(value: &Expr) -> bool {
    value
        .find_map(&mut |part| {
            matches!(part.kind, Kind::TypeParam { base: None, .. } | Kind::ImpliedIndex(_)).then_some(())
        })
        .is_some()
}

fn kind_value(cx: &Context, kind: &Expr, result: &Pattern) -> Option<u8> {
    let category = result.category()?;
    match kind.to_i64() {
        Some(kind) => category.has_kind(kind).then_some(kind as u8),
        None => (depends_on_parameter(kind) && (cx.is_constant(kind) || cx[cx.scope()].kind == ScopeKind::DerivedType))
            .then(|| cx.defaults.kind(category)),
    }
}

/// The type of an intrinsic operation on two intrinsic types.
pub(crate) fn promoted(one: &Type, other: &Type) -> Option<Type> {
    let is_whole = |ty: &Type| matches!(ty, Type::Integer(_) | Type::Unsigned(_));
    let category = one.category().max(other.category());
    let kind = match (is_whole(one), is_whole(other)) {
        (true, false) => other.kind(),
        (false, true) => one.kind(),
        _ => one.kind().max(other.kind()),
    };
    (category != Category::Derived).then(|| Type::intrinsic(category, kind))
}

/// Makes the call of a form that fits, unless one of the rules that reject a call outright is broken.
pub(super) fn finish(cx: &Context, mut call: Call, loc: Loc) -> Option<Expr> {
    let form = *call.callee.intrinsic()?;
    if form.name() == "null" {
        return pointers::null(cx, &call);
    }
    checks::check_dimension(cx, &call, loc);
    if let Some((_, at)) =
        argument(&call, "kind").filter(|(kind, _)| kind_value(cx, kind, &form.form().signature().result).is_none())
    {
        error!(
            cx,
            at,
            "'kind=' argument must be a constant scalar integer whose value is a supported kind for the intrinsic result type"
        );
    }
    cx.passes(|| _ = checks::check_reference(cx, &call, loc)).then_some(())?;
    c_interop::check_pointer(cx, &call);
    // A BOZ literal takes the type of its partner, and operands that may be absent stay as they are.
    let partner = call.exprs().find_map(|value| value.ty.clone());
    let common = operand_type(&call).filter(|_| form.is_elemental());
    for (position, argument) in call.args.iter_mut().enumerate() {
        let (dummy, Some(Argument { value: Actual::Expr(value), loc, .. })) = (form.dummy(position), argument) else {
            continue;
        };
        if let Some(to) =
            common.as_ref().filter(|_| dummy.kind == "~" && (value.is_boz() || value.constant().is_some()))
        {
            *value = fold::convert(cx, value.clone(), to, *loc);
        } else if value.is_boz() && (dummy.kind == "=" || dummy.types == "b") {
            *value = fold::convert(cx, value.clone(), partner.as_ref()?, *loc);
        } else if value.is_boz() && matches!(form.name(), "achar" | "char" | "btest") {
            *value = fold::convert(cx, value.clone(), &Type::Integer(16), *loc);
        }
    }
    typed(cx, call)
}

/// The types of the arguments whose kind has this mark.
fn marked<'c>(call: &'c Call, mark: &'c str) -> impl Iterator<Item = &'c Type> {
    let is_marked =
        move |position: &usize| call.callee.intrinsic().is_some_and(|form| form.dummy(*position).kind == mark);
    (0..call.args.len()).filter(is_marked).filter_map(|position| call.arg(position)?.ty.as_ref())
}

fn operand_type(call: &Call) -> Option<Type> {
    let mut types = marked(call, "~");
    let first = types.next()?.clone();
    types.try_fold(first, |common, ty| promoted(&common, ty))
}

pub(super) fn typed(cx: &Context, call: Call) -> Option<Expr> {
    let form = *call.callee.intrinsic()?;
    if form.is_subroutine() {
        return Some(Expr::new(Kind::Call(call), None, Shape::scalar()));
    }
    let (ty, shape) = (result_type(cx, form, &call)?, result_shape(cx, form, &call)?);
    Some(Expr::new(Kind::Call(call), ty, shape))
}

fn result_type(cx: &Context, form: super::IntrinsicRef, call: &Call) -> Option<Type> {
    let result = &form.form().signature().result;
    let same = marked(call, "=").next();
    let ty = match (result.kind, result.category()) {
        ("~", _) => operand_type(call)?,
        ("=", None | Some(Category::Character)) => same?.clone(),
        ("=", Some(category)) => Type::intrinsic(category, same?.kind()),
        ("K", Some(category)) => Type::intrinsic(
            category,
            match argument(call, "kind") {
                Some((kind, _)) => kind_value(cx, kind, result).unwrap_or(cx.defaults.kind(category)),
                None => same.filter(|_| category == Category::Real).map_or(cx.defaults.kind(category), Type::kind),
            },
        ),
        _ => fixed_type(cx, result)?,
    };
    Some(match ty {
        Type::Character(kind, length) => Type::Character(kind, result_length(call, form.name(), length)),
        // The result is polymorphic only if both sources are.
        Type::Derived(_) if form.name() == "merge" && !marked(call, "=").all(Type::is_polymorphic) => ty.monomorphic(),
        _ => ty,
    })
}

fn result_shape(cx: &Context, form: super::IntrinsicRef, call: &Call) -> Option<Shape> {
    let array =
        (0..call.args.len()).find(|&position| form.dummy(position).rank == "a").and_then(|position| call.arg(position));
    let dim = argument(call, "dim").map(|(dim, _)| dim);
    Some(match (form.form().signature().result.rank, dim) {
        ("", _) if form.is_elemental() => {
            let operands = (0..call.args.len()).filter(|&position| form.dummy(position).rank.is_empty());
            operands
                .filter_map(|position| call.arg(position))
                .fold(Shape::scalar(), |shape, value| shape.merge(&value.shape))
        }
        ("=", _) => array?.shape.clone(),
        ("dim" | "loc", Some(dim)) => {
            let mut shape = array?.shape.clone();
            match dim.to_i64().filter(|&dim| (1..=shape.rank() as i64).contains(&dim)) {
                Some(dim) => drop(shape.extents.remove(dim as usize - 1)),
                None => shape = Shape::of_rank(shape.rank() - 1),
            }
            shape
        }
        ("loc", None) => Shape::new([Some(array?.rank() as i64)]),
        ("bounds", None) if form.dummy(0).rank == "co" => Shape::new([Some(cx.corank(call.arg(0)?) as i64)]),
        ("bounds", None) => {
            Shape::new([call.arg(0).filter(|array| !array.shape.assumed_rank).map(|array| array.rank() as i64)])
        }
        ("own", _) => own_shape(cx, call, form.name())?,
        _ => Shape::scalar(),
    })
}

fn result_length(call: &Call, name: &str, own: Param) -> Param {
    let mut lengths = call.exprs().map(|value| value.ty.as_ref()?.known_length());
    let length = match name {
        "achar" | "char" | "new_line" => Some(1),
        "max" | "min" => lengths.try_fold(0, |longest, length| Some(longest.max(length?))),
        "repeat" => own
            .constant()
            .zip(call.arg(1).and_then(Expr::to_i64))
            .and_then(|(length, copies)| length.checked_mul(copies.max(0))),
        "trim" => None,
        "merge" => lengths.flatten().next(),
        _ if matches!(own, Param::Explicit(_)) => return own,
        _ => own.constant(),
    };
    length.map_or(Param::Unknown, Param::Constant)
}

fn own_shape(cx: &Context, call: &Call, name: &str) -> Option<Shape> {
    let number = |position: usize| call.arg(position)?.to_i64();
    Some(match name {
        "bessel_jn" | "bessel_yn" => {
            Shape::new([number(0).zip(number(1)).and_then(|(first, last)| fold::trip_count(first, last, 1))])
        }
        "matmul" => {
            let (left, right) = (&call.arg(0)?.shape.extents, &call.arg(1)?.shape.extents);
            Shape::new(left[..left.len() - 1].iter().chain(&right[1..]).copied())
        }
        "transpose" => Shape::new(call.arg(0)?.shape.extents.iter().rev().copied()),
        "pack" => match (call.arg(2), call.arg(1)?) {
            (Some(vector), _) => vector.shape.clone(),
            (None, mask) if mask.rank() == 0 => {
                Shape::new([mask.to_bool().and_then(|all| if all { call.arg(0)?.shape.size() } else { Some(0) })])
            }
            (None, mask) => Shape::new([mask
                .elements()
                .map(|mask| mask.filter(|selects| selects.logical() == Some(true)).count() as i64)]),
        },
        "reshape" => match call.arg(1)?.to_i64s() {
            Some(extents) => Shape::new(extents.into_iter().map(|extent| (extent >= 0).then_some(extent))),
            None => Shape::of_rank(call.arg(1)?.shape.size().unwrap_or(1) as usize),
        },
        "spread" => {
            let mut shape = call.arg(0)?.shape.clone();
            match number(1).filter(|&dim| (1..=shape.rank() as i64 + 1).contains(&dim)) {
                Some(dim) => shape.extents.insert(dim as usize - 1, number(2).map(|copies| copies.max(0))),
                None => shape = Shape::of_rank(shape.rank() + 1),
            }
            shape
        }
        "transfer" if call.arg(2).is_some() => Shape::new([number(2).map(|size| size.max(0))]),
        "transfer" if call.arg(1)?.rank() == 0 => Shape::scalar(),
        "transfer" => Shape::new([transferred_extent(cx, call)]),
        _ => Shape::of_rank(1),
    })
}

/// 16.9.212: the fewest elements of the mold's type that hold the source.
fn transferred_extent(cx: &Context, call: &Call) -> Extent {
    let (source, element) = (call.arg(0)?, cx.size_of(call.arg(1)?.ty.as_ref()?)?);
    match source.ty.as_ref().map_or(Some(element), |ty| cx.size_of(ty))?.checked_mul(source.shape.size()?)? {
        0 => Some(0),
        bytes => Some((bytes - 1).checked_div(element)? + 1),
    }
}
