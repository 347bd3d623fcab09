//! The bit manipulation functions.

use super::elementwise;
use super::invocation::Invocation;
use crate::constant::{Scalar, mask};
use crate::*;

fn shift_left(bits: u128, count: i128) -> u128 {
    u32::try_from(count).ok().and_then(|count| bits.checked_shl(count)).unwrap_or(0)
}

fn shift_right(bits: u128, count: i128) -> u128 {
    u32::try_from(count).ok().and_then(|count| bits.checked_shr(count)).unwrap_or(0)
}

fn ones(count: i128) -> u128 {
    if count <= 0 { 0 } else { !shift_left(u128::MAX, count) }
}

/// The first fault among the constant positions and lengths of IBITS.
fn bad_field(it: &Invocation, width: i64) -> Option<String> {
    let (positions, lengths): (Vec<_>, Vec<_>) = (it.known(1).collect(), it.known(2).collect());
    let at = |values: &[i64], index: usize| values.get(index % values.len().max(1)).copied().unwrap_or(0);
    (0..positions.len().max(lengths.len())).find_map(|index| match (at(&positions, index), at(&lengths, index)) {
        (position @ ..0, _) => Some(format!("bit position for IBITS(POS={position}) is negative")),
        (_, length @ ..0) => Some(format!("bit length for IBITS(LEN={length}) is negative")),
        (position, length) => {
            let end = position.saturating_add(length);
            (end > width).then(|| format!("IBITS() must have POS+LEN (>={end}) no greater than {width}"))
        }
    })
}

/// Reports constant positions and counts that are out of range. It folds nothing.
pub(super) fn check(it: &Invocation) -> Option<Expr> {
    let (cx, name) = (it.cx, it.name);
    let width = 8 * i64::from(it.kind_of(0).filter(|_| it.shape.size() != Some(0))?);
    let shift = |index: usize, least: i64| {
        it.known(index).find_map(|count| match count {
            _ if count > width => Some(format!("SHIFT={count} count for {name} is greater than {width}")),
            _ if count >= least => None,
            _ if least == 0 => Some(format!("SHIFT={count} count for {name} is negative")),
            _ => Some(format!("SHIFT={count} count for {name} is less than {least}")),
        })
    };
    let mut problems = Vec::new();
    match name {
        "btest" if it.arg(0).and_then(Expr::constant).is_some() => problems.extend(
            it.known(1).find(|at| !(0..width).contains(at)).map(|at| format!("POS={at} out of range for BTEST")),
        ),
        "ibclr" | "ibset" => problems.extend(it.known(1).find_map(|at| match at {
            ..0 => Some(format!("bit position for {name} ({at}) is negative")),
            _ => (at >= width).then(|| format!("bit position for {name} ({at}) is not less than {width}")),
        })),
        "ibits" => problems.extend(bad_field(it, width)),
        "shifta" | "shiftl" | "shiftr" => problems.extend(shift(1, 0)),
        "dshiftl" | "dshiftr" => problems.extend(shift(2, 0)),
        "ishft" => problems.extend(shift(1, -width)),
        "ishftc" => {
            problems.extend(shift(1, -width));
            problems.extend(it.known(2).find_map(|size| match size {
                ..=0 => Some(format!("SIZE={size} count for ishftc is not positive")),
                _ => (size > width).then(|| format!("SIZE={size} count for ishftc is greater than {width}")),
            }));
            let (counts, sizes): (Vec<_>, Vec<_>) = (it.known(1).collect(), it.known(2).collect());
            let mut pairs = counts.iter().cycle().zip(sizes.iter().cycle()).take(counts.len().max(sizes.len()));
            let excess = pairs.find(|&(count, &size)| size > 0 && count.saturating_abs() > size);
            problems.extend(excess.map(|(count, size)| {
                format!("SHIFT={count} count for ishftc is greater in magnitude than SIZE={size}")
            }));
        }
        _ => {}
    }
    for problem in problems {
        cx.bad_value(it.loc, problem);
    }
    None
}

pub(super) fn fold(it: &Invocation) -> Option<Expr> {
    check(it);
    let name = it.name;
    let kind = it.kind_of(0).unwrap_or(16);
    let width = 8 * i128::from(kind);
    let bits = |value: &Scalar| Some(value.integer()? as u128 & mask(kind));
    let make = |bits: u128| Some(Scalar::from_bits(bits, it.ty));
    let unary = |apply: &dyn Fn(u128) -> u128| it.map(|[value]| make(apply(bits(value)?)));
    let counted =
        |apply: &dyn Fn(u128, i128) -> u128| it.map(|[value, count]| make(apply(bits(value)?, count.integer()?)));
    match name {
        "iand" | "ior" | "ieor" => {
            it.map(|[left, right]| make(combine(name, left.integer()? as u128, right.integer()? as u128)))
        }
        "not" => unary(&|bits| !bits),
        "izext" | "jzext" => unary(&|bits| bits & 0xff),
        "leadz" => unary(&|bits| u128::from(bits.leading_zeros()) - (128 - width as u128)),
        "trailz" => unary(&|bits| u128::from(bits.trailing_zeros()).min(width as u128)),
        "popcnt" => unary(&|bits| bits.count_ones().into()),
        "poppar" => unary(&|bits| (bits.count_ones() & 1).into()),
        "maskr" | "umaskr" => it.map(|[count]| make(ones(count.integer()?))),
        "maskl" | "umaskl" => {
            it.map(|[count]| make(!ones((8 * i128::from(it.ty.kind())).saturating_sub(count.integer()?))))
        }
        "ibset" => counted(&|bits, at| bits | shift_left(1, at)),
        "ibclr" => counted(&|bits, at| bits & !shift_left(1, at)),
        "shiftl" => counted(&shift_left),
        "shiftr" => counted(&shift_right),
        "shifta" => counted(&|bits, count| (constant::wrap(bits, kind) >> count.clamp(0, 127)) as u128),
        "ishft" => counted(&|bits, count| {
            if count < 0 { shift_right(bits, count.saturating_neg()) } else { shift_left(bits, count) }
        }),
        "btest" => it.map(|[value, at]| Some(Scalar::Logical(shift_right(bits(value)?, at.integer()?) & 1 == 1))),
        "ibits" => {
            it.map(|[value, at, length]| make(shift_right(bits(value)?, at.integer()?) & ones(length.integer()?)))
        }
        "merge_bits" => it.map(|[left, right, mask]| make(bits(left)? & bits(mask)? | bits(right)? & !bits(mask)?)),
        "dshiftl" | "dshiftr" => it.map(|[high, low, count]| {
            let count = count.integer()?.clamp(0, width);
            let count = if name == "dshiftl" { count } else { width - count };
            make(shift_left(bits(high)?, count) | shift_right(bits(low)?, width - count))
        }),
        "ishftc" => rotate(it, kind),
        "bge" | "bgt" | "ble" | "blt" => compare_bits(it),
        "lge" | "lgt" | "lle" | "llt" => it.map(|[left, right]| Some(ordered(name, left, right))),
        _ => None,
    }
}

fn rotate(it: &Invocation, kind: u8) -> Option<Expr> {
    let width = 8 * i128::from(kind);
    let size = it.arg(2).cloned().unwrap_or_else(|| Expr::integer(width, 4));
    elementwise([it.arg(0)?, it.arg(1)?, &size], it.ty, |[value, count, size]| {
        let (bits, size) = (value.integer()? as u128 & mask(kind), size.integer()?.clamp(1, width));
        let (field, count) = (bits & ones(size), count.integer()?.rem_euclid(size));
        let rotated = shift_left(field, count) | shift_right(field, size - count);
        Some(Scalar::from_bits(bits & !ones(size) | rotated & ones(size), it.ty))
    })
}

/// 16.3.2: as unsigned numbers, each of its own width.
fn compare_bits(it: &Invocation) -> Option<Expr> {
    let operand = |index: usize| match it.arg(index)?.kind {
        Kind::Boz(bits) => Some(Expr::unsigned(bits, 16)),
        _ => Some(fold::convert(it.cx, it.arg(index)?.clone(), &Type::Unsigned(it.kind_of(index)?), it.loc)),
    };
    elementwise([&operand(0)?, &operand(1)?], it.ty, |[left, right]| Some(ordered(it.name, left, right)))
}

/// The comparison that a name such as BGE or LLT ends with.
fn ordered(name: &str, left: &Scalar, right: &Scalar) -> Scalar {
    let operator = match &name[1..] {
        "ge" => Operator::Ge,
        "gt" => Operator::Gt,
        "le" => Operator::Le,
        _ => Operator::Lt,
    };
    Scalar::Logical(super::operators::relation(operator, fold::compare(left, right)))
}

pub(super) fn combine(name: &str, left: u128, right: u128) -> u128 {
    match name {
        "iand" | "iall" => left & right,
        "ior" | "iany" => left | right,
        _ => left ^ right,
    }
}
