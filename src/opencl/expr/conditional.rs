//! The `?:` operator, whose condition may be a vector (OpenCL C 3.0, 6.5.9).

use fastlit_source::Span;

use super::{Expr, Value};
use crate::checker::{Checker, Parse};
use crate::cursor::Token;
use crate::types::{Kind, Qualifiers, Type};

impl<'a> Checker<'a> {
    pub fn conditional(&mut self) -> Parse<Expr<'a>> {
        let test = self.binary(None)?;
        if self.key() != "?" {
            return Ok(test);
        }
        let (operator, truth) = (self.advance(), test.truth());
        self.check_condition_precedence(operator, &test);
        self.check_is_set(&test);
        self.in_branch(|this| this.alternatives(test, operator, truth))
    }

    /// What follows `?`.
    fn alternatives(&mut self, test: Expr<'a>, operator: Token<'a>, truth: Option<bool>) -> Parse<Expr<'a>> {
        let yes = if self.key() == ":" {
            self.warn(
                "gnu-conditional-omitted-operand",
                self.span(),
                "use of GNU ?: conditional expression extension, omitting middle operand",
            );
            test
        } else {
            self.skipped_if(truth == Some(false), |this| this.nested(Self::expression))?
        };
        if !self.eat(":") {
            self.error(self.span(), "expected ':'");
            self.note(operator.span, "to match this '?'");
        }
        let no = self.skipped_if(truth == Some(true), |this| this.nested(Self::conditional))?;
        self.test_truth(test);
        let [test, yes, no] = [test, yes, no].map(|operand| self.value_of(operand));
        let ty = self.choice_type(test, yes, no, operator.span);
        let value = match truth {
            Some(truth) => if truth { yes } else { no }.value.map(|value| value.to(ty)),
            None => test.value.and(yes.value).and(no.value).map(|_| Value::Other),
        };
        let reads_variable = test.reads_variable || yes.reads_variable || no.reads_variable;
        Ok(Expr { reads_variable, has_effect: yes.has_effect || no.has_effect, ..test.operated(operator, ty, value) })
    }

    fn choice_type(&mut self, test: Expr<'a>, yes: Expr<'a>, no: Expr<'a>, span: Span) -> Type<'a> {
        let (a, b) = (yes.ty, no.ty);
        let (first, second) = (a.promoted(), b.promoted());
        let uses_block = |expr: &&Expr| {
            expr.ty.is_block() || matches!(expr.shape, super::Shape::Call(Some(decl)) if decl.ty.get().is_block())
        };
        let problem = match (a.kind(), b.kind()) {
            _ if test.ty.is_error() || a.is_error() || b.is_error() => return Type::error(),
            _ if test.ty.lane().is_floating() => {
                format!("used type {} where floating point type is not allowed", test.ty)
            }
            _ if test.ty.is_vector() => return self.selection_type(test.ty, a, b, span),
            _ if !test.ty.is_scalar() => format!("used type {} where arithmetic or pointer type is required", test.ty),
            _ if a.is_vector() || b.is_vector() => return self.common_vector(a, b, span),
            _ if [yes, no].iter().any(|expr| uses_block(&expr)) => {
                for expr in [yes, no].iter().filter(uses_block) {
                    self.error(expr.at, "block type cannot be used as expression in ternary expression in OpenCL");
                }
                return Type::error();
            }
            _ if a.is_arithmetic() && b.is_arithmetic() => return first.wider(second),
            (Kind::Void, _) | (_, Kind::Void) => return Type::void(),
            (Kind::Pointer(_), _) if self.is_null(&no) => return a,
            (_, Kind::Pointer(_)) if self.is_null(&yes) => return b,
            (Kind::Pointer(one), Kind::Pointer(other)) => return self.common_pointer((a, one), (b, other), span),
            _ if a.matches(b) => return a,
            (Kind::Pointer(_), _) | (_, Kind::Pointer(_)) if a.is_integer() || b.is_integer() => {
                self.warn(
                    "conditional-type-mismatch",
                    span,
                    format!("pointer/integer type mismatch in conditional expression ({first} and {second})"),
                );
                return if a.is_pointer() { a } else { b };
            }
            _ => format!("incompatible operand types ({first} and {second})"),
        };
        self.invalid(span, problem).ty
    }

    /// Each side is a pointer and its pointee.
    fn common_pointer(
        &mut self,
        (a, first): (Type<'a>, Type<'a>),
        (b, second): (Type<'a>, Type<'a>),
        span: Span,
    ) -> Type<'a> {
        if !first.space().overlaps(second.space()) {
            return self.disjoint_spaces("conditional operator with the second and third operands of type", a, b, span);
        }
        let space = if first.space().contains(second.space()) { first.space() } else { second.space() };
        if !first.matches(second) && !first.is_void() && !second.is_void() {
            self.warn("pointer-type-mismatch", span, format!("pointer type mismatch ({a} and {b})"));
        }
        let pointee = if first.matches(second) { first.unqualified() } else { Type::void() };
        let flags = first.qualifiers().flags | second.qualifiers().flags;
        if a.matches(b) { a } else { self.make(Kind::Pointer(pointee.qualified(Qualifiers { flags, space }))) }
    }

    /// With a vector as its condition, it selects lane by lane.
    fn selection_type(&mut self, test: Type<'a>, a: Type<'a>, b: Type<'a>, span: Span) -> Type<'a> {
        let lanes = test.vector().map_or(0, |vector| vector.1);
        let (result, shown) = if a.is_vector() || b.is_vector() {
            let result = self.common_vector(a, b, span);
            (result, result.to_string())
        } else if let Some(wrong) = [a, b].into_iter().find(|ty| !ty.is_arithmetic()) {
            return self
                .invalid(span, format!("used type {wrong} where integer or floating point type is required"))
                .ty;
        } else {
            let element = a.wider(b).resolved();
            (self.make_vector(element, lanes), format!("(vector of {lanes} '{}' values)", element.spell()))
        };
        let difference = match result.vector() {
            Some((_, count)) if count != lanes => "the same number of elements",
            Some((element, _)) if self.size_of(element) != self.size_of(test.lane()) => "elements of the same size",
            _ => return result,
        };
        self.invalid(span, format!("vector condition type {test} and result type {shown} do not have {difference}")).ty
    }
}
