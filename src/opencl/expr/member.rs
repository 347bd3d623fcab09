//! Subscripts, fields and vector components.

use super::{Expr, Shape, Value};
use crate::checker::{Checker, Parse};
use crate::cursor::{Stop, Token};
use crate::types::{Kind, Scalar, Type};
use crate::typo::nearest;

impl<'a> Expr<'a> {
    /// A part of this object, which is as constant and as assignable as the whole.
    fn part(self, ty: Type<'a>, shape: Shape<'a>, at: fastlit_source::Span) -> Self {
        Expr {
            ty,
            at,
            shape,
            value: self.value.map(|_| Value::Other),
            has_effect: false,
            is_parenthesised: false,
            ..self
        }
    }

    /// The variable that this is, or is a field of.
    fn whole(&self) -> Option<&'a crate::scope::Decl<'a>> {
        if let Shape::Part { whole, .. } = self.shape { whole } else { self.decl() }
    }
}

impl<'a> Checker<'a> {
    pub fn subscript(&mut self, left: Expr<'a>) -> Parse<Expr<'a>> {
        let opener = self.advance();
        let right = self.expression().inspect_err(|_| self.skip_until(&["]"], Stop::After))?;
        self.close(opener)?;
        let is_swapped = left.ty.is_integer() && (right.ty.is_pointer() || right.ty.is_array());
        let (base, index) = if is_swapped { (right, left) } else { (left, right) };
        let (pointer, index) = (if base.ty.is_vector() { base } else { self.value_of(base) }, self.value_of(index));
        if pointer.ty.is_error() || index.ty.is_error() {
            return Ok(Expr::error(left.span));
        } else if !pointer.ty.is_pointer() && !base.ty.is_vector() {
            return Ok(self.invalid(opener.span, "subscripted value is not an array, pointer, or vector"));
        } else if !index.ty.is_integer() {
            return Ok(self.invalid(opener.span, "array subscript is not an integer"));
        }
        if index.ty.is(Scalar::Char) && index.value.is_none() {
            self.warn("char-subscripts", opener.span, "array subscript is of type 'char'");
        }
        let Some(ty) = pointer.ty.pointee() else {
            let element = base.part(
                base.ty.lane().qualified(base.ty.qualifiers()),
                Shape::Swizzle { has_repeats: matches!(base.shape, Shape::Swizzle { has_repeats: true }) },
                left.at,
            );
            return Ok(Expr { value: element.value.filter(|_| index.value.is_some()), ..element });
        };
        if ty.is_void() {
            self.warn("gnu-pointer-arith", opener.span, "subscript of a pointer to void is a GNU extension");
        } else if !self.require_complete(ty, opener.span, || format!("subscript of pointer to incomplete type {ty}")) {
            return Ok(Expr::error(left.span));
        }
        self.check_bounds(base, index);
        let value = base.value.and(index.value).filter(|_| base.ty.is_array()).map(|_| Value::Other);
        let is_static = pointer.value.and(index.value).is_some();
        let shape = Shape::Part { whole: None, field: None };
        Ok(Expr {
            value,
            is_lvalue: true,
            is_static,
            reads_variable: true,
            span: left.span,
            from_macro: opener.from_macro,
            ..base.part(ty, shape, left.span)
        })
    }

    fn check_bounds(&mut self, base: Expr<'a>, index: Expr<'a>) {
        let (Kind::Array(_, Some(length)), Some(index)) = (base.ty.kind(), index.integer()) else { return };
        let (name, declared) = match base.shape {
            Shape::Name(decl) if length > 0 => (decl.name, decl.span),
            // A field of one element may stand for a longer array at the end of its record.
            Shape::Part { field: Some(field), .. } if length > 1 => (field.name, Some(field.span)),
            _ => return,
        };
        // The address of the element after the last may be taken.
        let is_addressed = index == i128::from(length)
            && self.tokens[..self.at]
                .iter()
                .rev()
                .take(64)
                .skip_while(|token| token.span != base.span)
                .nth(1)
                .is_some_and(|token| token.key == "&");
        let problem = match index {
            ..0 => "is before the beginning of the array".into(),
            _ if index >= i128::from(length) + i128::from(is_addressed) => {
                format!("is past the end of the array (that has type {})", base.ty)
            }
            _ => return,
        };
        self.warn_at_run_time("array-bounds", base.span, format!("array index {index} {problem}"));
        self.note(declared, format!("array '{name}' declared here"));
    }

    /// `. name` or `-> name`
    pub fn member(&mut self, base: Expr<'a>) -> Parse<Expr<'a>> {
        let operator = self.advance();
        let name = self.expect_name()?;
        let is_pointer = base.ty.is_pointer() || base.ty.is_array();
        let has_members = |ty: Type| ty.record().is_some() || ty.is_extended_vector();
        let mut object = base;
        if is_pointer {
            let pointer = self.value_of(base);
            let pointee = pointer.ty.pointee().unwrap_or(Type::error());
            if operator.key == "." && pointee.record().is_none() {
                return Ok(self.invalid(
                    operator.span,
                    format!("member reference base type {} is not a structure or union", base.ty),
                ));
            } else if operator.key == "." {
                self.error(
                    operator.span,
                    format!("member reference type {} is a pointer; did you mean to use '->'?", base.ty),
                );
            }
            object = Expr { ty: pointee, value: None, is_lvalue: true, is_static: pointer.value.is_some(), ..base };
        } else if operator.key == "->" && base.ty.record().is_some() {
            self.error(
                operator.span,
                format!("member reference type {} is not a pointer; did you mean to use '.'?", base.ty.unqualified()),
            );
        } else if operator.key == "->" && !base.ty.is_error() {
            return Ok(
                self.invalid(name.span, format!("member reference type {} is not a pointer", base.ty.unqualified()))
            );
        }
        let ty = object.ty;
        Ok(match ty.record() {
            _ if ty.is_error() => object,
            _ if !has_members(ty) => {
                self.invalid(operator.span, format!("member reference base type {ty} is not a structure or union"))
            }
            None => self.swizzle(object, name),
            Some(_) => self.field_of(object, name, operator),
        })
    }

    fn field_of(&mut self, object: Expr<'a>, name: Token<'a>, operator: Token) -> Expr<'a> {
        let record = Type::new(object.ty.resolved().node);
        self.require_complete(object.ty, operator.span, || format!("incomplete definition of type {}", object.ty));
        let Some(body) = record.record().and_then(|tag| tag.body.get()) else { return Expr::error(name.span) };
        let field = body.field(name.text).or_else(|| {
            let guess = nearest(name.text, if self.may_guess() { body.by_name } else { &[] }.iter().copied())
                .and_then(|(guess, _)| body.field(guess));
            let advice = guess.map(|field| format!("; did you mean '{}'?", field.name)).unwrap_or_default();
            if !body.is_invalid {
                self.error(name.span, format!("no member named '{}' in {record}{advice}", name.text));
                guess.into_iter().for_each(|field| self.note(field.span, format!("'{}' declared here", field.name)));
            }
            guess
        });
        let Some(field) = field else { return Expr::error(name.span) };
        let shape = Shape::Part { whole: object.whole(), field: Some(self.arena.alloc(field)) };
        Expr {
            from_macro: name.from_macro,
            ..object.part(field.ty.qualified(object.ty.qualifiers()), shape, name.span)
        }
    }

    /// `.xyzw`, `.rgba`, `.s0123`, `.lo`, `.hi`, `.even` and `.odd` (OpenCL C 3.0, 6.3.7).
    fn swizzle(&mut self, vector: Expr<'a>, name: Token<'a>) -> Expr<'a> {
        let Some((element, lanes)) = vector.ty.vector() else { return vector };
        let indices = match name.text {
            "lo" | "hi" | "even" | "odd" => (0..lanes.div_ceil(2).min(1 << 12) as usize).collect(),
            _ => match self.components(name) {
                Some(indices) if indices.iter().any(|&index| index as u64 >= lanes) => {
                    return self.invalid(name.span, format!("vector component access exceeds type {}", vector.ty));
                }
                Some(indices) if !matches!(indices.len(), 1..=4 | 8 | 16) => {
                    let supported = "supported lengths are: 1,2,3,4,8,16";
                    return self.invalid(
                        name.span,
                        format!("vector component access has invalid length {}; {supported}", indices.len()),
                    );
                }
                Some(indices) => indices,
                None => return Expr::error(name.span),
            },
        };
        let count = indices.len() as u64;
        let named = element.scalar().and_then(|scalar| self.vector_names.get(&(scalar, count)).copied());
        let ty = if count == 1 { element } else { named.unwrap_or_else(|| self.make_vector(element, count)) };
        let has_repeats = indices.len() <= 16 && (1..indices.len()).any(|at| indices[..at].contains(&indices[at]));
        let part = vector.part(ty.qualified(vector.ty.qualifiers()), Shape::Swizzle { has_repeats }, name.span);
        Expr { from_macro: name.from_macro, ..part }
    }

    fn components(&mut self, name: Token<'a>) -> Option<Vec<usize>> {
        let (letters, alphabet) = match name.text.strip_prefix(['s', 'S']) {
            Some(digits) if !digits.is_empty() => (digits, "0123456789abcdef"),
            _ if name.text.starts_with(['r', 'g', 'b', 'a']) => (name.text, "rgba"),
            _ => (name.text, "xyzw"),
        };
        let is_numeric = alphabet.len() > 4;
        let index = |letter: char| alphabet.find(if is_numeric { letter.to_ascii_lowercase() } else { letter });
        let indices: Vec<_> = letters.chars().map_while(index).collect();
        let colour = letters.chars().take(indices.len() + 1).find(|letter| "rgba".contains(*letter));
        if let Some(colour) = colour.filter(|_| !is_numeric && self.target.version < 300) {
            let message = format!("vector component name '{colour}' is a feature from OpenCL version 3.0 onwards");
            self.warn("opencl-unsupported-rgba", name.span, message);
        }
        if let Some(wrong) = letters.chars().nth(indices.len()) {
            self.error(name.span, format!("illegal vector component name '{wrong}'"));
            return None;
        }
        Some(indices)
    }
}
