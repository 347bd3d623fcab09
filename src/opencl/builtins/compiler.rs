//! `as_TYPE`, and the `__builtin_…` functions that do not depend on the target.

use super::Call;
use crate::checker::{Checker, Parse};
use crate::cursor::Token;
use crate::expr::{Expr, Value};
use crate::types::{Kind, Scalar, Space, Type};

const WITH_RULES: &str = "astype convertvector offsetof types_compatible_p choose_expr constant_p expect assume trap unreachable \
    shufflevector load_half load_halff store_half store_halff";
const BIT_COUNTS: &str = "clz ctz popcount parity ffs";
/// Each also has a `float` form, whose name ends in `f`.
const MATH: [&str; 3] = [
    "fabs sqrt floor ceil trunc round rint sin cos tan exp exp2 log log2 log10",
    "fmax fmin pow fmod copysign atan2",
    "fma",
];

const COPIES: &str = "memcpy memmove memset";
/// After `elementwise_`, by their number of operands.
const ELEMENTWISE: [&str; 3] = [
    "abs bitreverse ceil cos exp exp2 floor log log2 log10 popcount rint round roundeven sin sqrt tan trunc",
    "add_sat copysign max min pow sub_sat",
    "fma",
];
const REDUCTIONS: &str = "add and max min mul or xor";

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

/// The result, the type of every parameter, and their number.
fn plain_signature(name: &str) -> Option<(Scalar, Scalar, usize)> {
    let math =
        |name, scalar| MATH.iter().position(|names| is_among(names, name)).map(|index| (scalar, scalar, index + 1));
    let stem = name.trim_end_matches('l');
    let bits = is_among(BIT_COUNTS, stem)
        .then(|| (Scalar::Int, Scalar::integer(4 << (name.len() - stem.len()).min(2), false), 1));
    let swap = name.strip_prefix("bswap").and_then(|bits| ["16", "32", "64"].iter().position(|it| *it == bits));
    let swap = swap.map(|index| Scalar::integer(2 << index, false)).map(|scalar| (scalar, scalar, 1));
    bits.or(swap).or(math(name, Scalar::Double)).or_else(|| math(name.strip_suffix('f')?, Scalar::Float))
}

fn special_value(name: &str) -> Option<(Scalar, f64)> {
    let scalar = if matches!(name, "inf" | "huge_val" | "nan") { Scalar::Double } else { Scalar::Float };
    match name {
        "inf" | "inff" | "huge_val" | "huge_valf" => Some((scalar, f64::INFINITY)),
        "nan" | "nanf" => Some((scalar, f64::NAN)),
        _ => None,
    }
}

/// Such as `add_overflow` and `umull_overflow`.
fn is_checked_arithmetic(name: &str) -> bool {
    name.strip_suffix("_overflow").is_some_and(|stem| ["add", "sub", "mul"].iter().any(|it| stem.contains(it)))
}

/// Of `alloca` and its variants.
fn allocation_operands(name: &str) -> Option<usize> {
    match name.trim_end_matches("_uninitialized") {
        "alloca" => Some(1),
        "alloca_with_align" => Some(2),
        _ => None,
    }
}

/// Of a function whose result has the type of its first operand, or of that one's lanes.
fn lanewise_operands(name: &str) -> Option<usize> {
    match name.split_once('_')? {
        ("elementwise", operation) => Some(1 + ELEMENTWISE.iter().position(|names| is_among(names, operation))?),
        ("reduce", operation) => is_among(REDUCTIONS, operation).then_some(1),
        _ => None,
    }
}

pub fn is_compiler_builtin(name: &str) -> bool {
    name.strip_prefix("__builtin_").is_some_and(|name| {
        is_among(WITH_RULES, name)
            || is_among(COPIES, name)
            || is_checked_arithmetic(name)
            || plain_signature(name).is_some()
            || special_value(name).is_some()
            || allocation_operands(name).or(lanewise_operands(name)).is_some()
    })
}

impl<'a> Checker<'a> {
    /// The type that a name such as `as_float4` reinterprets as.
    pub fn reinterpreted_type(&self, name: &str) -> Option<Type<'a>> {
        let name = name.strip_prefix("as_").filter(|_| self.header.is_some())?;
        let keywords =
            [Scalar::Char, Scalar::Short, Scalar::Int, Scalar::Long, Scalar::Half, Scalar::Float, Scalar::Double];
        let named = || {
            self.typedef_named(name)
                .filter(|decl| decl.span.map(|span| span.file) == self.header)
                .map(|decl| decl.ty.get())
        };
        keywords.into_iter().find(|scalar| scalar.name() == name).map(Type::of).or_else(named)
    }

    /// Reads the operands of a built-in that takes or names a type, if `name` is one.
    pub fn builtin_with_type_operand(&mut self, name: Token<'a>) -> Option<Parse<Expr<'a>>> {
        let (named, span) = (self.reinterpreted_type(name.text), name.span);
        let second_type = |this: &mut Self| this.expect(",", "").and_then(|()| this.type_name());
        Some(match name.text {
            "__builtin_offsetof" => self.in_parentheses("", |this| this.offset_of(name)),
            "__builtin_types_compatible_p" => self.in_parentheses("", |this| {
                let is_compatible = this.type_name()?.matches(second_type(this)?);
                Ok(Expr::constant(Type::int(), span, Value::of_truth(Some(is_compatible))))
            }),
            text if named.is_some() || matches!(text, "__builtin_astype" | "__builtin_convertvector") => self
                .in_parentheses("", |this| {
                    let operand = this.assignment()?;
                    let (from, to) = (operand.ty, named.map_or_else(|| second_type(this), Ok)?);
                    Ok(match (text.ends_with("vector"), from.vector(), to.vector()) {
                        _ if from.is_error() || to.is_error() => Expr::error(span),
                        (false, ..) if this.size_of(from) != this.size_of(to) => {
                            this.invalid(span, format!("invalid reinterpretation: sizes of {to} and {from} must match"))
                        }
                        (true, None, _) => {
                            this.invalid(span, "first argument to __builtin_convertvector must be a vector")
                        }
                        (true, _, None) => {
                            this.invalid(span, "second argument to __builtin_convertvector must be of vector type")
                        }
                        (true, Some(a), Some(b)) if a.1 != b.1 => this.invalid(
                            span,
                            "first two arguments to __builtin_convertvector must have the same number of elements",
                        ),
                        _ => Expr {
                            value: operand.value.map(|_| Value::Other),
                            from_macro: named.is_some(),
                            ..Expr::new(to, span)
                        },
                    })
                }),
            _ => return None,
        })
    }

    /// `type , name {. name | [ index ]}`
    fn offset_of(&mut self, word: Token<'a>) -> Parse<Expr<'a>> {
        let (mut ty, mut offset) = (self.type_name()?, Some(0_i128));
        self.expect(",", "")?;
        loop {
            let name = self.expect_name()?;
            let Some(field) = ty.record().and_then(|tag| tag.body.get()?.field(name.text)) else {
                return self.fail(word.span, format!("no member named '{}' in {ty}", name.text));
            };
            (ty, offset) = (field.ty, offset.map(|offset| offset.wrapping_add(field.offset.into())));
            while self.eat("[") {
                let index = self.expression()?.integer();
                self.expect("]", "")?;
                ty = ty.element().unwrap_or(Type::error());
                offset = offset
                    .zip(index)
                    .map(|(offset, index)| offset.wrapping_add(index.wrapping_mul(self.size_of(ty).into())));
            }
            if !self.eat(".") {
                return Ok(Expr { value: offset.map(Value::Integer), ..Expr::new(self.size_type(false), word.span) });
            }
        }
    }

    pub fn compiler_builtin(&mut self, call: &Call<'a>) -> Parse<Expr<'a>> {
        let (name, span, arguments) =
            (call.name.text.trim_start_matches("__builtin_"), call.name.span, &call.arguments);
        let effect = |ty| Expr { has_effect: true, ..Expr::new(ty, span) };
        if let Some((result, parameter, count)) = plain_signature(name) {
            return self.plain_builtin(call, result, parameter, count);
        }
        match name {
            _ if let Some((scalar, value)) = special_value(name) => {
                Ok(Expr::constant(Type::of(scalar), span, Value::Floating(value)))
            }
            "constant_p" => self
                .require_count(call, 1)
                .map(|()| Expr::constant(Type::int(), span, Value::of_truth(Some(arguments[0].value.is_some())))),
            "expect" => self
                .require_count(call, 2)
                .map(|()| Expr { value: arguments[0].value, ..effect(Type::of(Scalar::Long)) }),
            _ if let Some(count) = allocation_operands(name) => {
                self.require_count(call, count)?;
                Ok(effect(self.make(Kind::Pointer(Type::void().or_in(Space::Private)))))
            }
            _ if is_among(COPIES, name) => self.require_count(call, 3).map(|()| effect(self.value_of(arguments[0]).ty)),
            _ if let Some(count) = lanewise_operands(name) => {
                self.require_count(call, count)?;
                let ty = self.value_of(arguments[0]).ty;
                Ok(effect(if name.starts_with("reduce") { ty.lane() } else { ty }))
            }
            "load_half" | "load_halff" => self
                .require_count(call, 1)
                .map(|()| effect(Type::of(if name == "load_half" { Scalar::Double } else { Scalar::Float }))),
            "store_half" | "store_halff" => self.require_count(call, 2).map(|()| effect(Type::void())),
            _ if is_checked_arithmetic(name) => self.require_count(call, 3).map(|()| effect(Type::of(Scalar::Bool))),
            "assume" => self.require_count(call, 1).map(|()| effect(Type::void())),
            "choose_expr" => self
                .require_count(call, 3)
                .map(|()| arguments[if self.integer_constant(arguments[0]) == Some(0) { 2 } else { 1 }]),
            "trap" | "unreachable" => {
                self.routines.last_mut().into_iter().for_each(|routine| routine.is_reachable = false);
                Ok(effect(Type::void()))
            }
            "shufflevector" if arguments.len() > 2 && arguments[0].ty.is_vector() => self.shuffle(call),
            _ => {
                self.lacks(call.name);
                Ok(Expr::error(span))
            }
        }
    }

    fn plain_builtin(&mut self, call: &Call<'a>, result: Scalar, parameter: Scalar, count: usize) -> Parse<Expr<'a>> {
        self.require_count(call, count)?;
        let values: Vec<_> = call
            .arguments
            .iter()
            .map(|&argument| self.convert(argument, Type::of(parameter), crate::expr::Purpose::Argument(None)))
            .collect();
        Ok(Expr {
            has_effect: true,
            value: values.iter().all(|value| value.value.is_some()).then_some(Value::Other),
            ..Expr::new(Type::of(result), call.name.span)
        })
    }

    /// `__builtin_shufflevector`
    fn shuffle(&mut self, call: &Call<'a>) -> Parse<Expr<'a>> {
        let (span, arguments) = (call.name.span, &call.arguments);
        let lanes = arguments[0].ty.vector().map_or(0, |vector| vector.1);
        if arguments[1].ty.is_vector() && !arguments[0].ty.unqualified().matches(arguments[1].ty.unqualified()) {
            return self.fail(span, "first two arguments to '__builtin_shufflevector' must have the same type");
        } else if arguments[2..].iter().any(|index| index.integer().is_none() && !index.ty.is_error()) {
            return self.fail(span, "index for __builtin_shufflevector must be a constant integer");
        } else if arguments[2..].iter().filter_map(Expr::integer).any(|index| index >= (2 * lanes).into()) {
            return self
                .fail(span, "index for __builtin_shufflevector must be less than the total number of vector elements");
        }
        Ok(Expr::new(self.make_vector(arguments[0].ty.lane(), arguments.len() as u64 - 2), span))
    }
}
