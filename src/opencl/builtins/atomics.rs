//! clang's `__opencl_atomic_…` built-ins, on which the standard atomic functions rest.

use super::Call;
use crate::checker::{Checker, Failed, Parse};
use crate::expr::{Expr, Purpose};
use crate::types::{Kind, Qualifiers, Scalar, Space, Type};

const CONSUME: i128 = 1;
const ACQUIRE: i128 = 2;
const RELEASE: i128 = 3;
const ACQUIRE_RELEASE: i128 = 4;

impl<'a> Checker<'a> {
    pub fn atomic_builtin(&mut self, call: &Call<'a>) -> Parse<Type<'a>> {
        let operation = call.name.text.trim_start_matches("__opencl_atomic_");
        let is_comparison = matches!(operation, "compare_exchange_strong" | "compare_exchange_weak");
        // How many values follow the pointer, and then the orders that are wrong for each ordering argument.
        let (values, wrong_orders): (usize, &[&[i128]]) = match operation {
            "init" => (1, &[]),
            "load" => (0, &[&[RELEASE, ACQUIRE_RELEASE]]),
            "store" => (1, &[&[CONSUME, ACQUIRE, ACQUIRE_RELEASE]]),
            "exchange" | "fetch_add" | "fetch_sub" | "fetch_and" | "fetch_or" | "fetch_xor" | "fetch_min"
            | "fetch_max" => (1, &[&[]]),
            _ if is_comparison => (2, &[&[], &[RELEASE, ACQUIRE_RELEASE]]),
            _ => return self.fail(call.name.span, format!("use of undeclared identifier '{}'", call.name.text)),
        };
        self.require_count(call, 1 + values + wrong_orders.len() + usize::from(operation != "init"))?;
        let value = self.atomic_operand(call, operation)?;
        for pointer in
            call.arguments[..1 + usize::from(is_comparison)].iter().filter(|pointer| pointer.truth() == Some(false))
        {
            self.warn("nonnull", pointer.span, "null passed to a callee that requires a non-null argument");
        }
        for (index, &argument) in call.arguments.iter().enumerate().skip(1) {
            let wanted = match index {
                1 if is_comparison => {
                    let space = argument.ty.pointee().map_or(Space::None, Type::space);
                    self.make(Kind::Pointer(value.qualified(Qualifiers { flags: 0, space })))
                }
                1 if value.is_pointer() && operation.starts_with("fetch") => self.size_type(true),
                _ if index <= values => value,
                _ => Type::int(),
            };
            if self.convert(argument, wanted, Purpose::Argument(None)).ty.is_error() {
                return Err(Failed);
            }
        }
        self.check_orders(&call.arguments[1 + values..], wrong_orders);
        if let Some(scope) = call
            .arguments
            .last()
            .filter(|scope| operation != "init" && scope.integer().is_some_and(|scope| !(1..=4).contains(&scope)))
        {
            self.error(scope.span, "synchronization scope argument to atomic operation is invalid");
        }
        Ok(match operation {
            "init" | "store" => Type::void(),
            _ if is_comparison => Type::of(Scalar::Bool),
            _ => value,
        })
    }

    /// A comparison has two orders, for its success and its failure.
    fn check_orders(&mut self, orders: &[Expr<'a>], wrong_orders: &[&[i128]]) {
        for (index, (order, wrong)) in orders.iter().zip(wrong_orders).enumerate() {
            if order.integer().is_some_and(|order| wrong.contains(&order) || !(0..=5).contains(&order)) {
                let which = if wrong_orders.len() == 2 { ["success ", "failure "][index] } else { "" };
                self.warn(
                    "atomic-memory-ordering",
                    order.span,
                    format!("{which}memory order argument to atomic operation is invalid"),
                );
            }
        }
    }

    /// The type of the value that the first argument points to.
    fn atomic_operand(&mut self, call: &Call<'a>, operation: &str) -> Parse<Type<'a>> {
        let (pointer, span) = (self.value_of(call.arguments[0]).ty, call.name.span);
        let Some(object) = pointer.pointee() else {
            return self
                .fail(span, format!("address argument to atomic builtin must be a pointer ({pointer} invalid)"));
        };
        let wanted = match (object.kind(), operation) {
            (Kind::Atomic(_), _) if object.space() == Space::Constant => "non-constant _Atomic type",
            (Kind::Atomic(_), _) if object.is_const() && operation != "load" => "non-const _Atomic type",
            (Kind::Atomic(value), "fetch_and" | "fetch_or" | "fetch_xor") if !value.is_integer() => "atomic integer",
            (Kind::Atomic(value), _) => return Ok(value),
            _ => "_Atomic type",
        };
        self.fail(
            span,
            format!("address argument to atomic operation must be a pointer to {wanted} ({pointer} invalid)"),
        )
    }
}
