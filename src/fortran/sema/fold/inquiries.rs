//! The functions that ask about types and kinds, and need no value of their first argument.

use rustc_apfloat::Round;

use super::elementwise;
use super::invocation::Invocation;
use crate::constant::{Arithmetic, Format, Real, Scalar, Status, mask};
use crate::*;

pub(super) fn fold(it: &Invocation) -> Option<Expr> {
    [of_processor, of_type, of_object, selected_kind].iter().find_map(|family| family(it))
}

fn of_processor(it: &Invocation) -> Option<Expr> {
    let text = |text: &str| Some(Expr::character(text.chars().map(u32::from).collect(), 1));
    let logical = |value: bool| it.result(Scalar::Logical(value));
    match it.name {
        "compiler_version" => text(concat!("fastlit version ", env!("CARGO_PKG_VERSION"))),
        "int_ptr_kind" => it.integer(8),
        "compiler_options" => text("-fsyntax-only"),
        "ieee_support_standard" | "ieee_support_underflow_control" => {
            let kinds: &[u8] = if it.name == "ieee_support_standard" { &[2, 3, 4, 8, 10, 16] } else { &[3, 4, 8] };
            logical(it.kind_of(0).map_or(kinds.len() > 3, |kind| kinds.contains(&kind)))
        }
        "ieee_support_rounding" => logical(first_component(it.arg(0)?)? != 4),
        // Only some kinds signal a subnormal operand.
        "ieee_support_flag" if first_component(it.arg(0)?)? == 2 => logical(matches!(it.kind_of(1), Some(3 | 4 | 8))),
        name if name.starts_with("ieee_support_") => logical(true),
        _ => None,
    }
}

/// The number behind a constant flag or rounding mode.
fn first_component(value: &Expr) -> Option<i64> {
    let Scalar::Derived(structure) = value.to_scalar()? else { return None };
    let Kind::Structure(components) = &structure.kind else { return None };
    components.first()?.1.to_i64()
}

fn of_type(it: &Invocation) -> Option<Expr> {
    let (cx, ty) = (it.cx, it.arg(0)?.ty.as_ref()?);
    let (kind, is_integer) = (ty.kind(), matches!(ty, Type::Integer(_) | Type::Unsigned(_)));
    let format = Format::of(kind);
    match it.name {
        "kind" => it.integer(kind),
        "len" => it.result(it.narrowed(ty.known_length()?)?),
        "bit_size" => it.result(Scalar::from_bits(8 * u128::from(kind), it.ty)),
        "radix" => it.integer(2),
        "digits" if is_integer => it.integer(largest(ty).count_ones()),
        "digits" => it.integer(format.digits),
        "range" if is_integer => it.integer(largest(ty).ilog10()),
        "range" => it.integer(format.range),
        "precision" => it.integer(format.precision),
        "maxexponent" => it.integer(format.max_exponent),
        "minexponent" => it.integer(format.min_exponent()),
        "huge" if is_integer => it.result(Scalar::from_bits(largest(ty), ty)),
        "huge" => it.result(Scalar::Real(format.huge())),
        "tiny" => it.result(Scalar::Real(format.tiny())),
        "epsilon" => it.result(Scalar::Real(format.epsilon())),
        "new_line" => Some(Expr::character(vec![b'\n'.into()], kind)),
        "storage_size" => it.integer(8 * i128::from(cx.size_of(ty)?)),
        "sizeof" | "c_sizeof" => it.integer(cx.size_of(ty)?.checked_mul(it.arg(0)?.shape.size()?)?),
        "same_type_as" | "extends_type_of" => {
            it.result(Scalar::Logical(type_relation(cx, ty, it.arg(1)?.ty.as_ref()?, it.name == "same_type_as")?))
        }
        _ => None,
    }
}

fn of_object(it: &Invocation) -> Option<Expr> {
    let (cx, first, logical) = (it.cx, it.arg(0)?, |value: bool| it.result(Scalar::Logical(value)));
    match it.name {
        "allocated" | "associated" if matches!(first.kind, Kind::Null(_)) => logical(false),
        "associated" if matches!(it.arg(1)?.kind, Kind::Null(_)) => logical(false),
        "rank" if !first.shape.assumed_rank => it.integer(first.rank() as i64),
        "is_contiguous" => {
            let is_constant =
                first.constant().is_some() || first.first_symbol().is_some_and(|base| cx.is_named_constant(base));
            // flang says so of whatever it finds to be contiguous.
            if is_constant || (cx.is_simply_contiguous(first) && cx.allows(Liberty::FollowOnErrors)) {
                warn!(
                    cx,
                    "constant-is-contiguous",
                    it.loc,
                    "is_contiguous() is always true for named constants and subobjects of named constants"
                );
            }
            logical(is_constant || cx.is_contiguous(first)?)
        }
        "out_of_range" => {
            let mold = it.arg(1)?.ty.as_ref()?;
            elementwise([first, &it.flag("round", false)], it.ty, |[x, round]| {
                Some(Scalar::Logical(out_of_range(x, mold, round.logical()?)?))
            })
        }
        _ => None,
    }
}

fn selected_kind(it: &Invocation) -> Option<Expr> {
    let smallest = |category: Category, fits: &dyn Fn(u8, i64) -> bool| {
        let wanted = it.arg(0)?.to_scalar()?.integer()?.clamp(-1, 1000) as i64;
        it.integer(category.kinds().iter().find(|&&kind| fits(kind, wanted)).map_or(-1, |&kind| i32::from(kind)))
    };
    match it.name {
        "selected_real_kind" | "ieee_selected_real_kind" => selected_real_kind(it),
        "selected_int_kind" => {
            smallest(Category::Integer, &|kind, range| i64::from(largest(&Type::Integer(kind)).ilog10()) >= range)
        }
        "selected_unsigned_kind" => {
            smallest(Category::Unsigned, &|kind, range| i64::from(mask(kind).ilog10()) >= range)
        }
        "selected_logical_kind" => smallest(Category::Logical, &|kind, bits| 8 * i64::from(kind) >= bits),
        "selected_char_kind" => it.integer(match it.arg(0)?.to_text()?.trim().to_ascii_lowercase().as_str() {
            "ascii" | "default" => 1,
            "ucs-2" => 2,
            "iso_10646" | "ucs-4" => 4,
            _ => -1,
        }),
        _ => None,
    }
}

/// HUGE of an INTEGER or UNSIGNED type.
pub(super) fn largest(ty: &Type) -> u128 {
    mask(ty.kind()) >> u8::from(matches!(ty, Type::Integer(_)))
}

fn selected_real_kind(it: &Invocation) -> Option<Expr> {
    let value = |index: usize, default: i128| it.arg(index).map_or(Some(default), |value| value.to_scalar()?.integer());
    let (precision, range, radix) = (value(0, 0)?, value(1, 0)?, value(2, 2)?);
    let kinds: &[u8] = if it.cx.allows(Liberty::QuadPrecision) { &[4, 8, 10, 16] } else { &[2, 3, 4, 8, 10] };
    let meets = |precision: i128, range: i128| {
        kinds.iter().copied().find(|&kind| {
            i128::from(Format::of(kind).precision) >= precision && i128::from(Format::of(kind).range) >= range
        })
    };
    it.integer(match (meets(precision, range), meets(precision, 0), meets(0, range)) {
        _ if radix != 2 => -5,
        (Some(kind), ..) => i32::from(kind),
        (_, None, Some(_)) => -1,
        (_, Some(_), None) => -2,
        (_, None, None) => -3,
        _ => -4,
    })
}

/// SAME_TYPE_AS or EXTENDS_TYPE_OF, where the declared types decide it.
fn type_relation(cx: &Context, a: &Type, b: &Type, same: bool) -> Option<bool> {
    let (a, b) = (a.derived()?, b.derived()?);
    let (a_extends_b, b_extends_a) = (cx.extends(a.symbol, b.symbol), cx.extends(b.symbol, a.symbol));
    if same {
        let may_agree = (a_extends_b && (b_extends_a || b.polymorphic)) || (b_extends_a && a.polymorphic);
        if may_agree { (!a.polymorphic && !b.polymorphic).then_some(true) } else { Some(false) }
    } else if a_extends_b {
        (!b.polymorphic).then_some(true)
    } else {
        (!(b_extends_a && a.polymorphic)).then_some(false)
    }
}

fn out_of_range(x: &Scalar, mold: &Type, round: bool) -> Option<bool> {
    let (mut arithmetic, bits) = (Arithmetic::new(mold.kind()), 8 * usize::from(mold.kind()));
    let whole = |x: Real| x.whole(if round { Round::NearestTiesToAway } else { Round::TowardZero });
    match (x, mold) {
        (&Scalar::Integer(x), Type::Real(_)) => arithmetic.integer(x),
        (&Scalar::Unsigned(x), Type::Real(_)) => arithmetic.unsigned(x),
        (&Scalar::Real(x), Type::Real(_)) => arithmetic.round(x),
        (&Scalar::Real(x), Type::Integer(_)) => return Some(whole(x).to_integer(bits).is_none()),
        (&Scalar::Real(x), _) => return Some(whole(x).to_unsigned(bits).is_none()),
        (&Scalar::Integer(x), Type::Integer(kind)) => return Some(constant::wrap(x as u128, *kind) != x),
        (&Scalar::Integer(..0), _) => return Some(true),
        _ => return Some(x.integer()? as u128 > largest(mold)),
    };
    Some(arithmetic.status.contains(Status::OVERFLOW))
}
