//! Warnings on arithmetic conversions that change a value or, under `-Wconversion`, may.

use super::{Expr, Shape, Value};
use crate::checker::Checker;
use crate::types::{Field, Kind, Scalar, Type};

/// The digits of a floating type's significand.
fn precision(scalar: Scalar) -> u64 {
    match scalar {
        Scalar::Half => 11,
        Scalar::Float => 24,
        Scalar::Double => 53,
        _ => 64,
    }
}

impl<'a> Checker<'a> {
    pub fn check_value_change(&mut self, source: Expr<'a>, to: Type<'a>) {
        let Some(scalars @ (a, b)) = source.ty.scalar().zip(to.lane().scalar()) else { return };
        self.check_enum_change(&source, to);
        match source.value {
            _ if a == b || a == Scalar::Bool => {}
            None => self.check_possible_loss(source, to, scalars),
            Some(_) if b == Scalar::Bool => {}
            Some(value) => self.check_constant_change(source, to, scalars, (value, value.to(to.lane()))),
        }
    }

    fn check_constant_change(
        &mut self,
        source: Expr<'a>,
        to: Type<'a>,
        (a, b): (Scalar, Scalar),
        values: (Value, Value),
    ) {
        let (from, is_literal) = (source.ty, matches!(source.shape, Shape::Literal));
        let changes = |old: String, new: i128| {
            format!("implicit conversion from {from} to {to} changes value from {old} to {new}")
        };
        let (flag, message) = match values {
            (Value::Integer(old), Value::Integer(new)) if old != new => {
                let loses_bits = Scalar::integer(b.bytes(), old < 0).wrap(old) != old;
                // A literal such as `0xff` is meant as a pattern of bits.
                let first_byte = self.sources[source.span.file].bytes.get(source.span.start as usize);
                let is_pattern = source.from_macro || is_literal && first_byte == Some(&b'0');
                if !loses_bits && (!a.is_signed() || !b.is_signed() || is_pattern) {
                    return self.warn_of_loss("sign-conversion", "changes signedness", source, to);
                }
                ("constant-conversion", changes(old.to_string(), new))
            }
            (Value::Floating(old), Value::Integer(new)) if old as i128 != new && is_literal => (
                "literal-conversion",
                format!("implicit conversion of out of range value from {from} to {to} is undefined"),
            ),
            (Value::Floating(old), Value::Integer(new)) if old.fract() != 0.0 && is_literal => {
                let old = if a == Scalar::Float { (old as f32).to_string() } else { old.to_string() };
                ("literal-conversion", changes(old, new))
            }
            (Value::Integer(old), Value::Floating(new)) if new as i128 != old => {
                ("implicit-const-int-float-conversion", changes(old.to_string(), new as i128))
            }
            _ => return,
        };
        self.warn_at_run_time(flag, source.at, message);
    }

    fn check_possible_loss(&mut self, source: Expr<'a>, to: Type<'a>, (a, b): (Scalar, Scalar)) {
        // Of anything but a plain value, the range may be narrower than the type's.
        let is_plain = matches!(
            source.shape,
            Shape::Name(_) | Shape::Call(_) | Shape::Part { field: None | Some(Field { bits: None, .. }), .. }
        );
        let (flag, what) = match (a.is_floating(), b.is_floating()) {
            (true, false) if matches!(to.kind(), Kind::Tag(_)) => return,
            (true, false) => ("float-conversion", "turns floating-point number into integer"),
            _ if !is_plain || b == Scalar::Bool => return,
            (true, true) if a > b => ("implicit-float-conversion", "loses floating-point precision"),
            (false, true) if 8 * a.bytes() > precision(b) => {
                if self.severity("implicit-int-float-conversion").is_some() {
                    let message = format!("implicit conversion from {} to {to} may lose precision", source.ty);
                    self.warn("implicit-int-float-conversion", source.at, message);
                }
                return;
            }
            (false, false) if (a.bytes(), b.bytes()) == (8, 4) => ("shorten-64-to-32", "loses integer precision"),
            (false, false) if a.bytes() > b.bytes() => ("implicit-int-conversion", "loses integer precision"),
            (false, false) if a.is_signed() != b.is_signed() && (a.is_signed() || a.bytes() == b.bytes()) => {
                ("sign-conversion", "changes signedness")
            }
            _ => return,
        };
        self.warn_of_loss(flag, what, source, to);
    }

    fn warn_of_loss(&mut self, flag: &'static str, what: &str, source: Expr<'a>, to: Type<'a>) {
        if self.severity(flag).is_some() {
            self.warn(flag, source.at, format!("implicit conversion {what}: {} to {to}", source.ty));
        }
    }
}
