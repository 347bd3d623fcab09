//! Expressions. Each is checked as it is read, and reduced to an [`Expr`].

mod binary;
mod call;
mod cast;
mod conditional;
mod convert;
mod fold;
mod literal;
mod losses;
mod member;
mod overload;
mod precedence;
mod primary;
mod suspicious;
mod unary;

use fastlit_source::Span;

pub use binary::is_assignment;
pub use convert::Purpose;
pub use fold::Value;

use crate::checker::{Checker, Parse};
use crate::cursor::Token;
use crate::scope::Decl;
use crate::types::{Field, Kind, Scalar, Type};

/// As much of an expression's form as some rule asks about.
#[derive(Clone, Copy)]
pub enum Shape<'a> {
    Other,
    Name(&'a Decl<'a>),
    Literal,
    String(&'a [u8]),
    /// A binary or prefix operator.
    Operator(&'a str),
    /// What it takes the address of, if that is a name, and where that is.
    AddressOf(Option<&'a Decl<'a>>, Span),
    /// A field, or an element of an array, and the variable that it is part of.
    Part {
        whole: Option<&'a Decl<'a>>,
        field: Option<&'a Field<'a>>,
    },
    Swizzle {
        has_repeats: bool,
    },
    Call(Option<&'a Decl<'a>>),
    Cast {
        of_lvalue: bool,
    },
    Block(&'a [&'a Decl<'a>]),
    /// `sizeof`, with its operand's type, and its operand if that is a name.
    Size(&'a Type<'a>, Option<&'a Decl<'a>>),
}

/// What some warning asks about an operator's operands.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    None,
    AssignableLeft,
    TestOnRight,
    ParenthesisedOperand,
}

#[derive(Clone, Copy)]
pub struct Expr<'a> {
    pub ty: Type<'a>,
    /// Where it starts.
    pub span: Span,
    /// Where messages about it point: its operator, or else its start.
    pub at: Span,
    pub shape: Shape<'a>,
    pub detail: Detail,
    /// Its value, if that is known before the program runs.
    pub value: Option<Value>,
    pub is_lvalue: bool,
    /// It is an lvalue whose address is a constant.
    pub is_static: bool,
    /// It reads a variable, so that it is at best folded, not a constant expression in C's sense.
    pub reads_variable: bool,
    /// It does something besides giving a value.
    pub has_effect: bool,
    pub is_parenthesised: bool,
    pub from_macro: bool,
}

impl<'a> Expr<'a> {
    pub fn new(ty: Type<'a>, span: Span) -> Self {
        let (shape, value) = (Shape::Other, None);
        Expr {
            ty,
            span,
            at: span,
            shape,
            detail: Detail::None,
            value,
            is_lvalue: false,
            is_static: false,
            reads_variable: false,
            has_effect: false,
            is_parenthesised: false,
            from_macro: false,
        }
    }

    pub fn error(span: Span) -> Self {
        Expr::new(Type::error(), span)
    }

    pub fn constant(ty: Type<'a>, span: Span, value: Value) -> Self {
        Expr { value: Some(value), ..Expr::new(ty, span) }
    }

    /// The result of applying `operator` to this, its first operand.
    fn operated(self, operator: Token<'a>, ty: Type<'a>, value: Option<Value>) -> Self {
        let (reads_variable, from_macro) = (self.reads_variable, operator.from_macro);
        Expr {
            at: operator.span,
            shape: Shape::Operator(operator.key),
            value,
            reads_variable,
            from_macro,
            ..Expr::new(ty, self.span)
        }
    }

    pub fn integer(&self) -> Option<i128> {
        if let (Some(Value::Integer(value)), true) = (self.value, self.ty.is_integer()) { Some(value) } else { None }
    }

    pub fn truth(&self) -> Option<bool> {
        self.value?.truth()
    }

    pub fn string(&self) -> Option<&'a [u8]> {
        if let Shape::String(text) = self.shape { Some(text) } else { None }
    }

    pub fn decl(&self) -> Option<&'a Decl<'a>> {
        if let Shape::Name(decl) = self.shape { Some(decl) } else { None }
    }
}

impl<'a> Checker<'a> {
    /// `assignment {, assignment}`
    pub fn expression(&mut self) -> Parse<Expr<'a>> {
        let mut left = self.assignment()?;
        while self.key() == "," {
            let (comma, right) = (self.advance(), self.assignment()?);
            let is_barred = |ty: Type| ty.is_special() || ty.is_atomic();
            left = match is_barred(left.ty) || is_barred(right.ty) {
                true if !left.ty.is_error() && !right.ty.is_error() => {
                    Expr::new(self.invalid_operands(comma.span, left.ty, right.ty), left.span)
                }
                _ => self.comma(left, right),
            };
        }
        Ok(left)
    }

    fn comma(&mut self, left: Expr<'a>, right: Expr<'a>) -> Expr<'a> {
        self.discard(left, "left operand of comma operator has no effect");
        let right = self.value_of(right);
        let ty = if left.ty.is_error() { left.ty } else { right.ty };
        Expr {
            ty,
            span: left.span,
            value: left.value.and(right.value),
            reads_variable: true,
            shape: Shape::Other,
            ..right
        }
    }

    /// Reports an error in an expression.
    pub fn invalid(&mut self, span: Span, message: impl Into<String>) -> Expr<'a> {
        self.error(span, message);
        Expr::error(span)
    }

    /// The value that an operand yields: an array's address, or an lvalue's contents (C99 6.3.2.1).
    pub fn value_of(&mut self, expr: Expr<'a>) -> Expr<'a> {
        self.check_is_set(&expr);
        let (ty, value) = match expr.ty.kind() {
            Kind::Function(_) if !self.target.allows("__cl_clang_function_pointers") => {
                return self.invalid(expr.at, "taking address of function is not allowed");
            }
            Kind::Function(_) => (self.make(Kind::Pointer(expr.ty)), Some(Value::Other)),
            Kind::Array(..) => (self.decayed(expr.ty), expr.is_static.then_some(Value::Other)),
            Kind::Scalar(Scalar::Half) if expr.is_lvalue && !self.target.allows("cl_khr_fp16") => {
                let advice = "requires cl_khr_fp16. Use vector data load builtin functions instead";
                return self.invalid(expr.at, format!("loading directly from pointer to type {} {advice}", expr.ty));
            }
            Kind::Atomic(inner) => (inner, expr.value),
            _ if matches!(expr.shape, Shape::Swizzle { has_repeats: true }) => (expr.ty, expr.value),
            _ => (expr.ty.unqualified(), expr.value),
        };
        Expr { ty, value, is_lvalue: false, is_static: false, ..expr }
    }

    /// An array's pointer type; any other type as it is.
    pub fn decayed(&mut self, ty: Type<'a>) -> Type<'a> {
        ty.element().map_or(ty, |element| self.make(Kind::Pointer(element)))
    }

    /// The value of what must be an integer constant expression.
    pub fn integer_constant(&mut self, expr: Expr<'a>) -> Option<i128> {
        match expr.value {
            _ if expr.ty.is_error() => {}
            _ if !expr.ty.is_integer() => {
                self.error(expr.span, format!("integer constant expression must have integer type, not {}", expr.ty))
            }
            None => self.error(expr.span, "expression is not an integer constant expression"),
            Some(_) => {}
        }
        expr.integer()
    }

    /// Warns if an expression whose value is thrown away does nothing.
    pub fn discard(&mut self, expr: Expr<'a>, message: &str) {
        let attribute = |name| {
            if let Shape::Call(Some(decl)) = expr.shape {
                decl.attribute(name).map(|it| it.written.trim_matches('_'))
            } else {
                None
            }
        };
        if expr.ty.is_error() || expr.ty.is_void() {
            return;
        } else if let Some(name) = attribute("warn_unused_result") {
            return self.warn(
                "unused-result",
                expr.at,
                format!("ignoring return value of function declared with '{name}' attribute"),
            );
        }
        if self.value_of(expr).ty.is_error() || expr.from_macro {
            return;
        } else if let Some(name) = attribute("const").or(attribute("pure")) {
            return self.warn(
                "unused-value",
                expr.at,
                format!("ignoring return value of function declared with {name} attribute"),
            );
        }
        let (what, advice) = match expr.shape {
            _ if expr.has_effect || expr.ty.qualifiers().flags & crate::types::VOLATILE != 0 => return,
            Shape::Operator("==") => ("equality", Some("use '=' to turn this equality comparison into an assignment")),
            Shape::Operator("!=") => {
                ("inequality", Some("use '|=' to turn this inequality comparison into an or-assignment"))
            }
            Shape::Operator("<" | ">" | "<=" | ">=") => ("relational", None),
            _ => return self.warn_at_run_time("unused-value", expr.at, message),
        };
        self.warn("unused-comparison", expr.at, format!("{what} comparison result unused"));
        advice.filter(|_| expr.reads_variable).into_iter().for_each(|advice| self.note(expr.at, advice));
    }

    /// Warns of a test that an address always passes.
    pub fn test_truth(&mut self, expr: Expr<'a>) {
        let what = match expr.shape {
            Shape::AddressOf(Some(decl), _) => format!("'{}'", decl.name),
            Shape::Name(decl) if expr.ty.is_array() => format!("array '{}'", decl.name),
            _ => return,
        };
        if !expr.from_macro {
            self.warn("pointer-bool-conversion", expr.at, format!("address of {what} will always evaluate to 'true'"));
        }
    }

    /// A null pointer constant: zero, or zero cast to a plain `void *` (C99 6.3.2.3).
    pub fn is_null(&self, expr: &Expr) -> bool {
        let is_plain = |pointee: Type| {
            pointee.is_void() && pointee.qualifiers().flags == 0 && pointee.space() == self.default_pointee_space()
        };
        expr.value == Some(Value::Integer(0))
            && (expr.ty.is_integer() || expr.ty.pointee().is_some_and(is_plain) && !expr.reads_variable)
    }
}
