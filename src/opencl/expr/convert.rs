//! Implicit conversion, as if by assignment (C99 6.5.16.1, OpenCL C 3.0 6.4.1 and 6.7.9).

use fastlit_source::Span;

use super::{Expr, Shape};
use crate::checker::Checker;
use crate::scope::Decl;
use crate::types::{Kind, Scalar, Type};

#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    /// With the place of its operator.
    Assignment(Span),
    Initialization,
    /// With the parameter, if it was declared.
    Argument(Option<&'a Decl<'a>>),
    Return,
}

/// How well a value fits a type.
#[derive(Clone, Copy, PartialEq)]
pub enum Fit {
    Good,
    DropsQualifiers,
    DropsNestedQualifiers,
    BlockType,
    PointerSign,
    PointerType,
    IntegerToPointer,
    PointerToInteger,
    ChangesSpace,
    ChangesNestedSpace,
    None,
}

fn pointer_fit<'a>(to: Type<'a>, from: Type<'a>) -> Fit {
    let drops = from.qualifiers().flags & !to.qualifiers().flags != 0;
    let nested = || std::iter::successors(Some((to, from)), |(a, b)| a.pointee().zip(b.pointee())).skip(1);
    if !to.space().contains(from.space()) {
        Fit::ChangesSpace
    } else if to.is_void() || from.is_void() || to.matches(from) {
        if drops { Fit::DropsQualifiers } else { Fit::Good }
    } else if to.is_integer() && from.is_integer() && to.scalar().map(Scalar::rank) == from.scalar().map(Scalar::rank) {
        if drops { Fit::DropsQualifiers } else { Fit::PointerSign }
    } else if nested().any(|(a, b)| a.space() != b.space()) {
        Fit::ChangesNestedSpace
    } else if nested().last().is_some_and(|(a, b)| a.matches(b)) {
        Fit::DropsNestedQualifiers
    } else {
        Fit::PointerType
    }
}

/// What was being done with the value.
fn describe(fit: Fit, from: Type, to: Type, purpose: Purpose) -> String {
    let bad = if fit == Fit::None { "incompatible " } else { "" };
    match purpose {
        Purpose::Assignment(_) if fit == Fit::None => format!("assigning to {to} from incompatible type {from}"),
        Purpose::Assignment(_) if matches!(fit, Fit::ChangesSpace | Fit::ChangesNestedSpace) => {
            format!("assigning {from} to {to}")
        }
        Purpose::Assignment(_) => format!("assigning to {to} from {from}"),
        Purpose::Initialization => format!("initializing {to} with an expression of {bad}type {from}"),
        Purpose::Argument(_) => format!("passing {from} to parameter of {bad}type {to}"),
        Purpose::Return => format!("returning {from} from a function with {bad}result type {to}"),
    }
}

/// The `*` or `&` that would make a value fit, as the end of a message.
fn repair<'a>(expr: Expr<'a>, to: Type<'a>, purpose: Purpose) -> &'static str {
    let from = expr.ty;
    match expr.shape {
        Shape::AddressOf(..) if from.pointee().is_some_and(|inner| inner.matches(to)) => "; remove &",
        _ if from.pointee().is_some_and(|inner| inner.equals(to)) => "; dereference with *",
        // An object's type has an address space, which no pointer value matches.
        _ if !matches!(purpose, Purpose::Argument(_) | Purpose::Return) => "",
        Shape::Operator("*") if to.pointee().is_some_and(|inner| inner.matches(from)) => "; remove *",
        _ if expr.is_lvalue
            && to.pointee().is_some_and(|inner| inner.matches(from) && inner.space().contains(from.space())) =>
        {
            "; take the address with &"
        }
        _ => "",
    }
}

impl<'a> Checker<'a> {
    /// `source` is a value, not an lvalue. Zero makes an event or the like only where something `is_new`.
    pub fn fit(&self, source: &Expr<'a>, to: Type<'a>, is_new: bool) -> Fit {
        let from = source.ty;
        match (to.kind(), from.kind()) {
            (Kind::Atomic(value), _) => self.fit(source, value, is_new),
            _ if to.matches(from) || from.is_arithmetic() && (to.is_arithmetic() || to.is_extended_vector()) => {
                Fit::Good
            }
            (Kind::Pointer(_) | Kind::Block(_) | Kind::Opaque("queue_t"), _) if self.is_null(source) => Fit::Good,
            (Kind::Opaque("sampler_t"), _) if from.is_integer() => Fit::Good,
            (Kind::Opaque(name), _)
                if is_new
                    && source.integer() == Some(0)
                    && (name == "event_t"
                        || name.contains("avc")
                            && !name.contains("mce")
                            && self.target.allows("cl_intel_device_side_avc_motion_estimation")) =>
            {
                Fit::Good
            }
            (Kind::Pointer(a), Kind::Pointer(b)) => pointer_fit(a, b),
            (Kind::Pointer(a), Kind::Block(_)) if a.is_void() && is_new => Fit::Good,
            (Kind::Block(_), Kind::Block(_)) => Fit::BlockType,
            (Kind::Pointer(_), _) if from.is_integer() => Fit::IntegerToPointer,
            (Kind::Scalar(Scalar::Bool), Kind::Pointer(_)) => Fit::Good,
            (_, Kind::Pointer(_)) if to.is_integer() => Fit::PointerToInteger,
            _ => Fit::None,
        }
    }

    pub fn convert(&mut self, expr: Expr<'a>, to: Type<'a>, purpose: Purpose<'a>) -> Expr<'a> {
        let source = self.value_of(expr);
        if source.ty.is_error() || to.is_error() {
            return Expr::error(expr.span);
        }
        let converted = Expr { ty: to.unqualified(), value: source.value.map(|value| value.to(to)), ..source };
        match self.fit(&source, to, !matches!(purpose, Purpose::Assignment(_))) {
            Fit::Good if to.is_opaque("sampler_t") && source.ty.is_integer() => self.check_sampler(source, purpose),
            Fit::Good if to.is(Scalar::Bool) && !source.ty.is_floating() => self.test_truth(expr),
            Fit::Good => self.check_value_change(source, to.unqualified()),
            fit => {
                let from = if fit == Fit::ChangesSpace && (!expr.is_lvalue || expr.ty.is_array()) {
                    source.ty
                } else {
                    expr.ty
                };
                self.report_misfit(fit, Expr { ty: from, ..expr }, to, purpose);
                if matches!(fit, Fit::None | Fit::ChangesSpace | Fit::ChangesNestedSpace) {
                    return Expr::error(expr.span);
                }
            }
        }
        converted
    }

    fn report_misfit(&mut self, fit: Fit, expr: Expr<'a>, to: Type<'a>, purpose: Purpose<'a>) {
        let (from, action) = (expr.ty, describe(fit, expr.ty, to, purpose));
        let span = match purpose {
            Purpose::Assignment(span) => span,
            Purpose::Initialization => self.initialized_name.unwrap_or(expr.span),
            _ => expr.span,
        };
        let hint = repair(expr, to, purpose);
        let is_plain_char = |ty: Type<'a>| ty.pointee().or(ty.element()).is_some_and(|inner| inner.is(Scalar::Char));
        let drops = "incompatible-pointer-types-discards-qualifiers";
        match fit {
            Fit::Good => {}
            Fit::BlockType => self.error(span, format!("incompatible block pointer types {action}")),
            Fit::DropsQualifiers => self.warn(drops, span, format!("{action} discards qualifiers")),
            Fit::DropsNestedQualifiers => {
                self.warn(drops, span, format!("{action} discards qualifiers in nested pointer types"))
            }
            Fit::PointerSign => {
                let how = if is_plain_char(to) || is_plain_char(from) {
                    "where one is of the unique plain 'char' type and the other is not"
                } else {
                    "with different sign"
                };
                self.warn("pointer-sign", span, format!("{action} converts between pointers to integer types {how}"));
            }
            Fit::PointerType if to.signature().is_some() && from.signature().is_some() => self.warn(
                "incompatible-function-pointer-types",
                span,
                format!("incompatible function pointer types {action}"),
            ),
            Fit::PointerType => {
                self.warn("incompatible-pointer-types", span, format!("incompatible pointer types {action}{hint}"))
            }
            Fit::IntegerToPointer => {
                self.warn("int-conversion", span, format!("incompatible integer to pointer conversion {action}{hint}"))
            }
            Fit::PointerToInteger => {
                self.warn("int-conversion", span, format!("incompatible pointer to integer conversion {action}{hint}"))
            }
            Fit::ChangesSpace => self.error(span, format!("{action} changes address space of pointer")),
            Fit::ChangesNestedSpace => self.error(span, format!("{action} changes address space of nested pointer")),
            Fit::None if hint == "; remove &" => self.error(span, action),
            Fit::None => self.error(span, format!("{action}{hint}")),
        }
        if let Purpose::Argument(Some(parameter)) = purpose {
            let name = if parameter.name.is_empty() { String::new() } else { format!("'{}' ", parameter.name) };
            self.note(parameter.span, format!("passing argument to parameter {name}here"));
        }
    }

    /// A sampler made from an integer holds a filter mode and an addressing mode.
    fn check_sampler(&mut self, source: Expr<'a>, purpose: Purpose) {
        let (Some(bits), Purpose::Initialization | Purpose::Argument(_)) = (source.integer(), purpose) else { return };
        let span = self.initialized_name.filter(|_| matches!(purpose, Purpose::Initialization)).unwrap_or(source.span);
        if self.size_of(source.ty) != 4 {
            return self.error(span, format!("sampler_t initialization requires 32-bit integer, not {}", source.ty));
        }
        if !matches!(bits >> 4 & 3, 1 | 2) && !self.target.allows("cl_intel_device_side_avc_motion_estimation") {
            self.warn("spir-compat", span, "sampler initializer has invalid Filter Mode bits");
        }
        if bits >> 1 & 7 > 4 {
            self.warn("spir-compat", span, "sampler initializer has invalid Addressing Mode bits");
        }
    }
}
