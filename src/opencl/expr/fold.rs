//! Constant folding.

use crate::types::{Scalar, Type};

#[derive(Clone, Copy, PartialEq)]
pub enum Value {
    /// Also a pointer made from an integer.
    Integer(i128),
    Floating(f64),
    /// A constant whose value is not kept: an address, a vector or an aggregate, or a part of one.
    Other,
}

impl Value {
    pub fn truth(self) -> Option<bool> {
        match self {
            Value::Integer(value) => Some(value != 0),
            Value::Floating(value) => Some(value != 0.0),
            Value::Other => None,
        }
    }

    pub fn of_truth(truth: Option<bool>) -> Value {
        truth.map_or(Value::Other, |truth| Value::Integer(truth.into()))
    }

    pub fn to(self, ty: Type) -> Value {
        match (self, ty.scalar()) {
            (_, Some(Scalar::Bool)) => Value::of_truth(self.truth()),
            (Value::Integer(value), Some(scalar)) if scalar.is_floating() => Value::Floating(value as f64).to(ty),
            (Value::Integer(value), Some(scalar)) => Value::Integer(scalar.wrap(value)),
            (Value::Floating(value), Some(Scalar::Float | Scalar::Half)) => Value::Floating(f64::from(value as f32)),
            (Value::Floating(value), Some(scalar)) if !scalar.is_floating() => {
                Value::Integer(scalar.wrap(value as i128))
            }
            (Value::Floating(_), Some(_)) => self,
            (Value::Integer(_), None) if ty.is_pointer() => self,
            _ => Value::Other,
        }
    }
}

/// Applies an operator to operands of the common type `ty`. An integer result is exact, and yet to be wrapped.
/// Gives nothing for a division by zero.
pub fn binary(operator: &str, left: Value, right: Value, ty: Type) -> Option<Value> {
    let is_shift = matches!(operator, "<<" | ">>");
    let order = match (left.to(ty), if is_shift { right } else { right.to(ty) }) {
        (Value::Integer(a), Value::Integer(b)) => {
            // OpenCL takes a shift's count modulo the width.
            let count = (b & (8 * i128::from(ty.scalar().map_or(8, Scalar::bytes)) - 1)) as u32;
            let exact = match operator {
                "+" => a.wrapping_add(b),
                "-" => a.wrapping_sub(b),
                "*" => a.wrapping_mul(b),
                "/" => a.checked_div(b)?,
                "%" => a.checked_rem(b)?,
                "&" => a & b,
                "|" => a | b,
                "^" => a ^ b,
                "<<" => a << count,
                ">>" => a >> count,
                _ => return Some(compare(operator, a.partial_cmp(&b))),
            };
            return Some(Value::Integer(exact));
        }
        (Value::Floating(a), Value::Floating(b)) => match operator {
            "+" => return Some(Value::Floating(a + b)),
            "-" => return Some(Value::Floating(a - b)),
            "*" => return Some(Value::Floating(a * b)),
            "/" => return Some(Value::Floating(a / b)),
            _ => a.partial_cmp(&b),
        },
        _ => return Some(Value::Other),
    };
    Some(compare(operator, order))
}

fn compare(operator: &str, order: Option<std::cmp::Ordering>) -> Value {
    Value::of_truth(Some(holds(operator, order)))
}

/// Whether a comparison holds of operands in this order, or in none.
pub fn holds(operator: &str, order: Option<std::cmp::Ordering>) -> bool {
    order.map_or(operator == "!=", |order| match operator {
        "<" => order.is_lt(),
        "<=" => order.is_le(),
        ">" => order.is_gt(),
        ">=" => order.is_ge(),
        "==" => order.is_eq(),
        _ => order.is_ne(),
    })
}
