//! Initializers, with designators and omitted braces (C99 6.7.8), and OpenCL's vector literals.

use fastlit_source::Span;
use rustc_hash::FxHashMap;

use crate::checker::{Checker, Failed, Parse};
use crate::cursor::{NAME, Stop, Token};
use crate::expr::{Expr, Purpose, Value};
use crate::types::{Field, Kind, Scalar, Space, Type};

pub enum Initializer<'a> {
    Expr(Expr<'a>),
    List(Span, Vec<Item<'a>>),
}

pub struct Item<'a> {
    designators: Vec<Designator<'a>>,
    value: Initializer<'a>,
}

#[derive(Clone, Copy)]
enum Designator<'a> {
    Field(Token<'a>),
    /// An index, or the end of a range of them.
    Index(Span, i128),
}

impl<'a> Initializer<'a> {
    pub fn list(span: Span, values: Vec<Expr<'a>>) -> Self {
        Initializer::List(
            span,
            values.into_iter().map(|value| Item { designators: Vec::new(), value: Initializer::Expr(value) }).collect(),
        )
    }

    pub fn span(&self) -> Span {
        match self {
            Initializer::Expr(expr) => expr.span,
            Initializer::List(span, _) => *span,
        }
    }
}

pub struct Initialized<'a> {
    /// With an array's length filled in.
    pub ty: Type<'a>,
    pub value: Option<Value>,
    /// The first part that is not a constant.
    pub first_variable: Option<Span>,
}

/// The items of one pair of braces that are still to be placed.
struct Items<'i, 'a> {
    rest: &'i [Item<'a>],
    /// How many of the first item's designators have been followed.
    followed: usize,
}

impl Items<'_, '_> {
    fn skip(&mut self) {
        self.rest.split_off_first();
        self.followed = 0;
    }
}

#[derive(Default)]
struct Findings {
    last_value: Option<Value>,
    first_variable: Option<Span>,
    has_error: bool,
}

impl<'a> Checker<'a> {
    /// `assignment-expression`, or `{ [designators =] initializer {, …} [,] }`
    pub fn initializer(&mut self) -> Parse<Initializer<'a>> {
        if self.key() != "{" {
            return self.assignment().map(Initializer::Expr);
        }
        let (opener, mut items) = (self.advance(), Vec::new());
        if self.key() == "}" {
            self.warn("c23-extensions", opener.span, "use of an empty initializer is a C23 extension");
        }
        while self.key() != "}" {
            let item = self.designators().and_then(|designators| Ok(Item { designators, value: self.initializer()? }));
            items.push(item.inspect_err(|_| self.skip_until(&["}"], Stop::After))?);
            if !self.eat(",") {
                break;
            }
        }
        self.close(opener).map(|()| Initializer::List(opener.span, items))
    }

    fn designators(&mut self) -> Parse<Vec<Designator<'a>>> {
        if self.key() == NAME && self.ahead(1).key == ":" {
            let (name, _) = (self.advance(), self.advance());
            self.warn("gnu-field-designator", name.span, "use of GNU old-style field designator extension");
            return Ok(vec![Designator::Field(name)]);
        }
        let mut designators = Vec::new();
        while matches!(self.key(), "." | "[") {
            let opener = self.advance();
            if opener.key == "." {
                designators.push(Designator::Field(self.expect_name()?));
                continue;
            }
            let mut index = self.conditional()?;
            if self.eat("...") {
                index = self.conditional()?;
            }
            self.close(opener)?;
            match self.integer_constant(index).ok_or(Failed)? {
                negative @ ..0 => {
                    return self.fail(index.span, format!("array designator value '{negative}' is negative"));
                }
                value => designators.push(Designator::Index(index.span, value)),
            }
        }
        if !designators.is_empty() && !self.eat("=") {
            return self.fail(self.span(), "expected '=' or another designator");
        }
        Ok(designators)
    }

    pub fn initialize(&mut self, ty: Type<'a>, initializer: &Initializer<'a>) -> Initialized<'a> {
        let mut findings = Findings::default();
        let length = self.place(ty, initializer, &mut findings);
        let completed = match ty.element() {
            Some(_) if findings.has_error && !ty.is_complete() => Type::error(),
            Some(element) if !ty.is_complete() => self.make(Kind::Array(element, Some(length))),
            _ => ty,
        };
        let first_variable = findings.first_variable.filter(|_| !findings.has_error);
        let value = findings.last_value.filter(|_| ty.is_arithmetic()).unwrap_or(Value::Other);
        Initialized { ty: completed, value: first_variable.is_none().then_some(value), first_variable }
    }

    /// Initializes a whole object, and gives the number of elements that an array got.
    fn place(&mut self, ty: Type<'a>, initializer: &Initializer<'a>, findings: &mut Findings) -> u64 {
        let (span, list) = match initializer {
            Initializer::Expr(expr) => return self.place_expression(ty, *expr, findings),
            Initializer::List(span, list) => (*span, list),
        };
        let mut items = Items { rest: list, followed: 0 };
        let (length, what) = match (ty.kind(), &list[..]) {
            (Kind::Error, _) => return 0,
            (Kind::Opaque(_) | Kind::Atomic(_), _) => {
                self.error(span, format!("illegal initializer type {ty}"));
                findings.has_error = true;
                return 0;
            }
            (Kind::Array(..), [Item { value: Initializer::Expr(expr), .. }]) if takes_string(ty, expr) => {
                return self.place_expression(ty, *expr, findings);
            }
            (Kind::Vector { element, lanes, .. }, _) => {
                (self.place_lanes(element, lanes, span, &mut items, findings), "vector")
            }
            (Kind::Array(..), _) => (self.place_members(ty, &mut items, true, findings), "array"),
            (Kind::Tag(tag), _) if tag.keyword != "enum" => {
                (self.place_members(ty, &mut items, true, findings), tag.keyword)
            }
            (_, [Item { value: Initializer::List(inner, _), .. }, ..]) => {
                self.warn("many-braces-around-scalar-init", *inner, "too many braces around scalar initializer");
                (self.place_member(ty, &mut items, findings), "scalar")
            }
            _ => (self.place_member(ty, &mut items, findings), "scalar"),
        };
        if let Some(extra) = items.rest.first().filter(|_| !findings.has_error) {
            let message = format!("excess elements in {what} initializer");
            findings.has_error |= what == "vector";
            if what == "vector" {
                self.error(extra.value.span(), message)
            } else {
                self.warn("excess-initializers", extra.value.span(), message)
            }
        }
        length
    }

    fn place_expression(&mut self, ty: Type<'a>, expr: Expr<'a>, findings: &mut Findings) -> u64 {
        if let (Kind::Array(_, bound), false) = (ty.kind(), expr.ty.is_error()) {
            let Some(text) = expr.string().filter(|_| takes_string(ty, &expr)) else {
                let is_text = ty.element().and_then(Type::scalar).is_some_and(|scalar| scalar.bytes() == 1);
                self.error(
                    expr.span,
                    format!(
                        "array initializer must be an initializer list{}",
                        if is_text { " or string literal" } else { "" }
                    ),
                );
                findings.has_error = true;
                return 0;
            };
            if bound.is_some_and(|bound| bound < text.len() as u64) {
                self.warn("excess-initializers", expr.span, "initializer-string for char array is too long");
            }
            return text.len() as u64 + 1;
        }
        let converted = self.convert(expr, ty, Purpose::Initialization);
        findings.has_error |= converted.ty.is_error();
        findings.last_value = converted.value;
        if converted.value.is_none() {
            findings.first_variable.get_or_insert(expr.span);
        }
        0
    }

    /// A vector's parts may be smaller vectors, and must fill it exactly.
    fn place_lanes(
        &mut self,
        element: Type<'a>,
        lanes: u64,
        span: Span,
        items: &mut Items<'_, 'a>,
        findings: &mut Findings,
    ) -> u64 {
        let (mut filled, is_empty) = (0, items.rest.is_empty());
        for item in items.rest.iter().take(lanes as usize) {
            match item.value {
                Initializer::Expr(expr) if let Some((part, count)) = expr.ty.vector() => {
                    if !part.matches(element) {
                        self.error(
                            expr.span,
                            format!("initializing {element} with an expression of incompatible type {}", expr.ty),
                        );
                        findings.has_error = true;
                    }
                    self.place_expression(expr.ty, expr, findings);
                    filled += count;
                }
                _ => filled += 1 + self.place(element, &item.value, findings),
            }
            items.skip();
        }
        if filled != lanes && !is_empty && !findings.has_error {
            let amount = if filled < lanes { "few" } else { "many" };
            self.error(
                span,
                format!("too {amount} elements in vector initialization (expected {lanes} elements, have {filled})"),
            );
            findings.has_error = true;
        }
        0
    }

    /// Gives items to the members of an array or record. Without braces of its own it takes only what it needs, and
    /// follows only the designator that led into it.
    fn place_members(
        &mut self,
        ty: Type<'a>,
        items: &mut Items<'_, 'a>,
        is_braced: bool,
        findings: &mut Findings,
    ) -> u64 {
        let record = ty.record().and_then(|tag| Some((tag.body.get()?, tag.keyword == "union")));
        let (mut position, mut length, mut is_first) = (0, 0, true);
        // Where each member was given its value, in a list that can come back to one.
        let mut given =
            (is_braced && items.rest.iter().any(|item| !item.designators.is_empty())).then(FxHashMap::default);
        while let Some(item) = items.rest.first() {
            if let Some(&designator) = item.designators.get(items.followed) {
                if !is_braced && !is_first {
                    break;
                }
                let Ok((designated, is_followed)) = self.designate(ty, designator) else {
                    findings.has_error = true;
                    items.skip();
                    continue;
                };
                position = designated;
                items.followed += usize::from(is_followed);
            }
            let member = match (ty.kind(), record) {
                (Kind::Array(element, bound), _) if bound.is_none_or(|bound| position < bound) => {
                    element.qualified(ty.qualifiers())
                }
                (_, Some((body, _))) if let Some(field) = body.fields.get(position as usize) => self.initialized_field(
                    field,
                    &item.value,
                    is_braced && matches!(ty.space(), Space::None | Space::Private),
                ),
                _ => break,
            };
            if member.is_scalar() {
                let previous = given.as_mut().and_then(|given| given.insert(position, item.value.span()));
                self.check_scalar_member(&item.value, previous);
            }
            self.place_member(member, items, findings);
            position = if record.is_some_and(|record| record.1) { u64::MAX } else { position + 1 };
            (length, is_first) = (length.max(position), false);
        }
        length
    }

    /// The type that a field is initialized as. `is_automatic` tells of the whole record, in braces of its own.
    fn initialized_field(&mut self, field: &Field<'a>, value: &Initializer<'a>, is_automatic: bool) -> Type<'a> {
        let is_flexible = field.ty.is_array() && !field.ty.is_complete();
        let is_empty = matches!(value, Initializer::List(_, list) if list.is_empty());
        if is_flexible && is_automatic && !is_empty && !self.routines.is_empty() {
            self.error(value.span(), "initialization of flexible array member is not allowed");
            self.note(field.span, format!("initialized flexible array member '{}' is here", field.name));
            return Type::error();
        }
        if field.ty.is_special() || field.ty.is_opaque("event_t") { Type::error() } else { field.ty }
    }

    /// `previous` is where the same list gave this member a value before.
    fn check_scalar_member(&mut self, value: &Initializer<'a>, previous: Option<Span>) {
        if previous.is_some() {
            self.warn(
                "initializer-overrides",
                value.span(),
                "initializer overrides prior initialization of this subobject",
            );
            self.note(previous, "previous initialization is here");
        }
        if let Initializer::List(span, list) = value
            && matches!(list[..], [Item { value: Initializer::Expr(_), .. }])
        {
            self.warn("braced-scalar-init", *span, "braces around scalar initializer");
        }
    }

    /// The position that a designator picks, and whether that uses it up: it does not on entering an anonymous member.
    fn designate(&mut self, ty: Type<'a>, designator: Designator<'a>) -> Parse<(u64, bool)> {
        match (designator, ty.kind(), ty.record().and_then(|tag| tag.body.get())) {
            (Designator::Index(span, index), Kind::Array(_, bound), _) => match bound.unwrap_or(1 << 61) {
                bound if index >= bound.into() => {
                    self.fail(span, format!("array designator index ({index}) exceeds array bounds ({bound})"))
                }
                _ => Ok((index as u64, true)),
            },
            (Designator::Index(span, _), ..) => {
                self.fail(span, format!("array designator cannot initialize non-array type {ty}"))
            }
            (Designator::Field(name), _, Some(body)) => match body.position(name.text) {
                Some(position) => Ok((position as u64, body.fields[position].name == name.text)),
                None => self.fail(
                    name.span,
                    format!("field designator '{}' does not refer to any field in type {ty}", name.text),
                ),
            },
            (Designator::Field(name), ..) => {
                self.fail(name.span, format!("field designator cannot initialize a non-struct, non-union type {ty}"))
            }
        }
    }

    /// Initializes one member, from as many items as that takes, and at least one.
    fn place_member(&mut self, ty: Type<'a>, items: &mut Items<'_, 'a>, findings: &mut Findings) -> u64 {
        let Some(item) = items.rest.first() else { return 0 };
        let is_descent = match &item.value {
            _ if ty.is_error() => false,
            _ if item.designators.len() > items.followed => true,
            Initializer::Expr(expr) => {
                !expr.ty.is_error()
                    && (ty.is_array() && !takes_string(ty, expr) || ty.record().is_some() && !ty.matches(expr.ty))
            }
            Initializer::List(..) => false,
        };
        let before = items.rest.len();
        findings.has_error |= ty.is_error();
        let _ = self.nested(|this| {
            Ok(if is_descent {
                this.place_members(ty, items, false, findings)
            } else {
                this.place(ty, &item.value, findings)
            })
        });
        if items.rest.len() == before {
            items.skip();
        }
        0
    }
}

fn takes_string(ty: Type, expr: &Expr) -> bool {
    let rank = |array: Type| array.element()?.scalar().map(Scalar::rank);
    expr.string().is_some() && rank(ty) == rank(expr.ty)
}
