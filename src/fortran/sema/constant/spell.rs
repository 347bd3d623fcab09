//! Constants as messages print them.

use std::fmt::Write;

use super::{Real, Scalar};
use crate::*;

/// A `Kind::Constant` as Fortran: `1_4`, `[INTEGER(4)::1_4,2_4]`, `"ab"`.
pub fn spell(cx: &Context, expr: &Expr) -> String {
    let Some(ty) = &expr.ty else { return String::new() };
    if let Some(value) = expr.to_scalar() {
        return scalar(cx, value, ty.kind());
    }
    let values: Vec<_> = expr.elements().into_iter().flatten().map(|value| scalar(cx, value, ty.kind())).collect();
    let type_name = match ty {
        Type::Character(kind, length) => format!("CHARACTER(KIND={kind},LEN={})", length.constant().unwrap_or(0)),
        Type::Derived(_) => cx.spell_type(ty),
        _ => format!("{}({})", ty.category(), ty.kind()),
    };
    let vector = format!("[{type_name}::{}]", values.join(","));
    if expr.rank() == 1 {
        return vector;
    }
    let extents: Vec<_> = expr.shape.extents.iter().flatten().map(i64::to_string).collect();
    format!("reshape({vector},shape=[{}])", extents.join(","))
}

fn scalar(cx: &Context, value: &Scalar, kind: u8) -> String {
    match value {
        Scalar::Integer(value) => format!("{value}_{kind}"),
        Scalar::Unsigned(value) => format!("{value}U_{kind}"),
        Scalar::Real(value) => real(*value, kind),
        Scalar::Complex(re, im) => format!("({},{})", real(*re, kind), real(*im, kind)),
        Scalar::Logical(value) => format!(".{value}._{kind}"),
        Scalar::Character(chars) => {
            let mut text = if kind == 1 { "\"".to_owned() } else { format!("{kind}_\"") };
            for character in chars.iter().filter_map(|&code| char::from_u32(code)) {
                match character {
                    '"' => text.push_str("\"\""),
                    '\n' => text.push_str("\\n"),
                    '\t' => text.push_str("\\t"),
                    '\0'..' ' => write!(text, "\\{:03o}", character as u32).expect("a string takes any text"),
                    _ => text.push(character),
                }
            }
            text + "\""
        }
        Scalar::Derived(structure) => cx.spell(structure),
    }
}

/// With every digit of its exact value, which a double has fewer than 800 of.
fn real(value: Real, kind: u8) -> String {
    if value.is_nan() {
        return format!("(0._{kind}/0.)");
    } else if !value.is_finite() {
        return format!("({}1._{kind}/0.)", if value.is_negative() { "-" } else { "" });
    }
    let exact = format!("{:.800e}", value.to_f64());
    let (digits, exponent) = exact.split_once('e').unwrap_or((&exact, "0"));
    match (digits.trim_end_matches('0'), exponent) {
        (digits, "0") => format!("{digits}_{kind}"),
        (digits, _) => format!("{digits}e{exponent}_{kind}"),
    }
}
