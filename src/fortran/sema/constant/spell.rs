//! Constants as messages print them.

use super::{Real, Scalar};
use crate::*;

/// A `Kind::Constant` as Fortran: `1_4`, `[INTEGER(4)::1_4,2_4]`, `"ab"`.
pub fn spell(cx: &Speller, expr: &Expr) -> String {
    if expr.constant().is_some_and(|it| it.is_parenthesized) {
        format!("({})", value(cx, expr))
    } else {
        value(cx, expr)
    }
}

fn value(cx: &Speller, expr: &Expr) -> String {
    let Some(ty) = &expr.ty else { return String::new() };
    if let Some(value) = expr.to_scalar() {
        return scalar(cx, value, ty.kind());
    }
    let values: Vec<_> = expr.elements().into_iter().flatten().map(|value| scalar(cx, value, ty.kind())).collect();
    let type_name = match ty {
        Type::Character(kind, length) => format!("CHARACTER(KIND={kind},LEN={})", length.constant().unwrap_or(0)),
        Type::Derived(_) => cx.type_of_value(ty),
        _ => format!("{}({})", ty.category(), ty.kind()),
    };
    let vector = format!("[{type_name}::{}]", values.join(","));
    if expr.rank() == 1 {
        return vector;
    }
    let extents: Vec<_> = expr.shape.extents.iter().flatten().map(i64::to_string).collect();
    format!("reshape({vector},shape=[{}])", extents.join(","))
}

fn scalar(cx: &Speller, value: &Scalar, kind: u8) -> String {
    match value {
        Scalar::Integer(value) => format!("{value}_{kind}"),
        Scalar::Unsigned(value) => format!("{value}U_{kind}"),
        Scalar::Real(value) => real(*value, kind),
        Scalar::Complex(re, im) => format!("({},{})", real(*re, kind), real(*im, kind)),
        Scalar::Logical(value) => format!(".{value}._{kind}"),
        Scalar::OddLogical(bits) => format!("transfer({bits}_8,.false._{kind})"),
        Scalar::Character(chars) if kind == 1 => quoted(chars.iter().copied(), true),
        Scalar::Character(chars) => {
            format!("{kind}_{}", quoted(chars.iter().flat_map(|&code| ast::encode_wide(code)).map(u32::from), true))
        }
        Scalar::Derived(structure) => cx.expr(structure),
    }
}

/// A character literal of these bytes. Only with `backslash` does it escape any but control characters.
pub fn quoted(bytes: impl Iterator<Item = u32>, backslash: bool) -> String {
    let mut text = vec![b'"'];
    for byte in bytes.map(|code| code as u8) {
        match byte {
            b'"' => text.extend(b"\"\""),
            b'\\' if backslash => text.extend(b"\\\\"),
            8..=13 if backslash || byte == b'\n' => text.extend([b'\\', b"btnvfr"[usize::from(byte) - 8]]),
            0..b' ' | 0x7f.. if backslash => text.extend(format!("\\{byte:03o}").bytes()),
            _ => text.push(byte),
        }
    }
    text.push(b'"');
    String::from_utf8(text).unwrap_or_else(|error| error.as_bytes().iter().map(|&byte| char::from(byte)).collect())
}

/// With every digit of its exact value.
fn real(value: Real, kind: u8) -> String {
    let sign = if value.is_negative() { "-" } else { "" };
    if value.is_nan() {
        return format!("(0._{kind}/0.)");
    } else if !value.is_finite() {
        return format!("({sign}1._{kind}/0.)");
    } else if value.is_zero() {
        return format!("{sign}0._{kind}");
    }
    let bits = value.to_bits(16);
    let (biased, fraction) = ((bits >> 112) as i32 & 0x7fff, bits & ((1 << 112) - 1));
    let significand = fraction | u128::from(biased > 0) << 112;
    let power = biased.max(1) - 16383 - 112 + significand.trailing_zeros() as i32;
    // m / 2^n is m * 5^n / 10^n.
    let digits =
        decimal(significand >> significand.trailing_zeros(), if power < 0 { 5 } else { 2 }, power.unsigned_abs());
    let (first, rest) = digits.trim_end_matches('0').split_at(1);
    match digits.len() as i32 - 1 + power.min(0) {
        0 => format!("{sign}{first}.{rest}_{kind}"),
        exponent => format!("{sign}{first}.{rest}e{exponent}_{kind}"),
    }
}

/// The digits of `number * base^power`.
fn decimal(mut number: u128, base: u64, power: u32) -> String {
    const LIMB: u64 = 10u64.pow(9);
    let mut limbs = Vec::with_capacity(4 + power as usize / 12);
    while number > 0 {
        limbs.push((number % u128::from(LIMB)) as u64);
        number /= u128::from(LIMB);
    }
    for done in (0..power).step_by(12) {
        let (factor, mut carry) = (base.pow((power - done).min(12)), 0);
        for limb in &mut limbs {
            let product = *limb * factor + carry;
            (*limb, carry) = (product % LIMB, product / LIMB);
        }
        limbs.extend(Some(carry).filter(|&carry| carry > 0));
    }
    let mut digits = vec![b'0'; 9 * limbs.len()];
    for (places, &(mut limb)) in digits.rchunks_mut(9).zip(&limbs) {
        for digit in places.iter_mut().rev() {
            *digit += (limb % 10) as u8;
            limb /= 10;
        }
    }
    String::from_utf8_lossy(&digits).trim_start_matches('0').to_owned()
}
