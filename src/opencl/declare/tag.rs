//! Structs, unions and enums.

use std::cell::Cell;

use fastlit_source::Span;
use rustc_hash::FxHashMap;

use super::{Attribute, Declarator, Naming, Place};
use crate::MAX_NESTING;
use crate::checker::{Checker, Failed, Parse};
use crate::cursor::{END, NAME, Stop, Token};
use crate::expr::{Expr, Value};
use crate::scope::{Decl, DeclKind};
use crate::types::{Body, Field, Kind, Scalar, Space, Tag, Type};

/// A record's fields, as they are read.
#[derive(Default)]
struct Members<'a> {
    /// Each with its `aligned` and whether it is `packed`.
    fields: Vec<(Field<'a>, u64, bool)>,
    names: FxHashMap<&'a str, (usize, Span)>,
    /// How many of the fields are unnamed bit-fields, which only take up room.
    paddings: usize,
    is_invalid: bool,
}

fn requested_alignment(attributes: &[Attribute]) -> u64 {
    let aligned = attributes.iter().filter(|attribute| attribute.name == "aligned");
    let value = |attribute: &Attribute| {
        attribute.arguments.first().map_or(Some(16), |argument| u32::try_from(argument.integer()?).ok())
    };
    aligned.filter_map(value).fold(1, u32::max).into()
}

fn is_padding(field: &Field) -> bool {
    field.name.is_empty() && field.bits.is_some()
}

fn is_packed(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| attribute.name == "packed")
}

impl<'a> Checker<'a> {
    /// `(struct | union | enum) [name] [{ body }]`. Attributes after the body that change a type go to `outer`.
    pub fn tag_specifier(&mut self, place: Place, outer: &mut Vec<Attribute<'a>>) -> Parse<Type<'a>> {
        let word = self.advance();
        let mut attributes = self.attributes();
        let name = (self.key() == NAME).then(|| self.advance());
        let fixed = if word.key == "enum" { self.underlying_type()? } else { None };
        let is_definition = self.key() == "{";
        if name.is_none() && !is_definition {
            let anonymous = format!("declaration of anonymous {} must be a definition", word.key);
            return if word.key == "enum" {
                self.fail(self.span(), "expected identifier or '{'")
            } else {
                self.error(word.span, anonymous);
                if self.key() == ";" {
                    self.warn("missing-declarations", word.span, "declaration does not declare anything");
                }
                Err(Failed)
            };
        }
        let declares_here = is_definition || self.key() == ";" && place == Place::Declaration;
        let earlier =
            name.and_then(
                |name| if declares_here { self.tags.get_in_innermost(name.text) } else { self.tags.get(name.text) },
            );
        let span = name.unwrap_or(word).span;
        let tag = match earlier {
            Some(tag) => self.redeclared_tag(tag, word, span, is_definition),
            None => self.new_tag(word.key, name.map(|name| name.text), span),
        };
        let is_redefinition = name.is_some() && tag.name.is_none();
        let ty = if is_redefinition { Type::error() } else { self.make(Kind::Tag(tag)) };
        if earlier.is_none()
            && (name.is_some() || word.key == "enum")
            && self.parameter_scope == Some(self.names.depth())
        {
            self.warn("visibility", span, format!("declaration of {ty} will not be visible outside of this function"));
        }
        if is_definition {
            tag.span.set(span);
            self.tag_body(tag, fixed, &mut attributes);
            outer.extend(attributes.iter().filter(|attribute| attribute.changes_type()));
            self.check_semicolon_after_tag(word.key, place);
        }
        Ok(ty)
    }

    /// `[: type]` after an enum's name.
    fn underlying_type(&mut self) -> Parse<Option<Scalar>> {
        if self.key() != ":" || !self.is_type_start(self.ahead(1)) {
            return Ok(None);
        }
        let colon = self.advance();
        self.warn("c23-extensions", colon.span, "enumeration types with a fixed underlying type are a C23 extension");
        let ty = self.type_name()?;
        if !ty.is_integer() && !ty.is_error() {
            self.error(colon.span, format!("non-integral type {ty} is an invalid underlying type"));
        }
        Ok(ty.scalar().filter(|_| ty.is_integer()))
    }

    /// The earlier tag of this name or, for a definition that clashes with it, a nameless one.
    fn redeclared_tag(&mut self, tag: &'a Tag<'a>, word: Token<'a>, span: Span, is_definition: bool) -> &'a Tag<'a> {
        let name = tag.label.get();
        if tag.keyword != word.key {
            self.error(word.span, format!("use of '{name}' with tag type that does not match previous declaration"));
            self.note(tag.span.get(), "previous use is here");
        } else if is_definition && (tag.body.get().is_some() || tag.is_open.get()) {
            self.error(span, format!("{}redefinition of '{name}'", if tag.is_open.get() { "nested " } else { "" }));
            self.note(tag.span.get(), "previous definition is here");
        } else {
            return tag;
        }
        if is_definition { self.new_tag(word.key, None, span) } else { tag }
    }

    /// `{ body } [attributes]`
    fn tag_body(&mut self, tag: &'a Tag<'a>, fixed: Option<Scalar>, attributes: &mut Vec<Attribute<'a>>) {
        tag.is_open.set(true);
        let body = if tag.keyword == "enum" { Err(self.enumerators(fixed)) } else { Ok(self.members(tag)) };
        attributes.extend(self.attributes());
        tag.body.set(Some(body.map_or_else(
            |values| enum_body(values, fixed, attributes),
            |members| self.lay_out(tag, members, attributes),
        )));
        tag.is_open.set(false);
    }

    fn new_tag(&mut self, keyword: &'a str, name: Option<&'a str>, span: Span) -> &'a Tag<'a> {
        let label = name.unwrap_or_else(|| {
            let (file, (line, column)) = (&self.sources[span.file], self.sources[span.file].position(span.start));
            self.arena.alloc_str(&format!("(unnamed at {}:{line}:{column})", file.path.display()))
        });
        let tag = &*self.arena.alloc(Tag {
            keyword,
            name,
            label: Cell::new(label),
            span: Cell::new(span),
            is_open: Cell::new(false),
            body: Cell::new(None),
        });
        name.into_iter().for_each(|name| self.tags.insert(name, tag));
        tag
    }

    /// Another type after a definition means that its semicolon is missing; one is put in.
    fn check_semicolon_after_tag(&mut self, keyword: &str, place: Place) {
        let starts_type = matches!(
            self.key(),
            "void"
                | "char"
                | "short"
                | "int"
                | "long"
                | "float"
                | "double"
                | "signed"
                | "unsigned"
                | "struct"
                | "union"
                | "enum"
                | "kernel"
                | "}"
                | END
        );
        if starts_type && place == Place::Declaration {
            self.error(self.after_previous(), format!("expected ';' after {keyword}"));
            self.at -= 1;
            self.tokens[self.at].key = ";";
        }
    }

    /// `{ name [= constant] {, …} [,] }`. Gives the names and values.
    fn enumerators(&mut self, fixed: Option<Scalar>) -> &'a [(&'a str, i128)] {
        let opener = self.advance();
        let (mut next, mut values) = (0, Vec::new());
        if self.key() == "}" {
            self.error(self.span(), "use of empty enum");
        }
        while !matches!(self.key(), "}" | END) {
            let name = self.token().text;
            if self.enumerator(&mut next, fixed).is_err() {
                self.skip_until(&[",", "}"], Stop::Before);
            }
            values.extend(self.names.get(name).map(|_| (name, next)));
            next = next.saturating_add(1);
            if self.key() == NAME {
                self.error(self.after_previous(), "missing ',' between enumerators");
            } else if !self.eat(",") {
                break;
            }
        }
        let _ = self.close(opener);
        values.sort_by_key(|&(_, value)| value);
        values.dedup_by_key(|&mut (_, value)| value);
        self.arena.alloc_slice_copy(&values)
    }

    fn enumerator(&mut self, value: &mut i128, fixed: Option<Scalar>) -> Parse<()> {
        let name = self.expect_name()?;
        self.attributes();
        if self.eat("=") {
            let given = self.conditional()?;
            *value = self.integer_constant(given).unwrap_or(*value);
        }
        let scalar =
            [Scalar::Int, Scalar::UnsignedInt, Scalar::Long].into_iter().find(|scalar| scalar.wrap(*value) == *value);
        let decl = Decl::new(
            DeclKind::Enumerator,
            name.text,
            Some(name.span),
            Type::of(fixed.or(scalar).unwrap_or(Scalar::UnsignedLong)),
        );
        decl.value.set(Some(Value::Integer(*value)));
        match self.names.get_in_innermost(name.text) {
            Some(previous) => {
                let what = if previous.kind == DeclKind::Enumerator { "enumerator " } else { "" };
                self.conflict(&decl, previous, format!("redefinition of {what}'{}'", name.text), "definition");
            }
            None => drop(self.declare(decl)),
        }
        Ok(())
    }

    fn members(&mut self, tag: &'a Tag<'a>) -> Members<'a> {
        let (opener, mut members) = (self.advance(), Members::default());
        while !matches!(self.key(), "}" | END) {
            let start = self.at;
            if self.key() == ";" {
                self.warn("extra-semi", self.span(), format!("extra ';' inside a {}", tag.keyword));
            } else if self.key() == "_Static_assert" {
                let _ = self.static_assertion();
            } else if self.member_declaration(&mut members).is_err() {
                members.is_invalid = true;
                self.skip_statement();
            }
            if self.at == start {
                self.advance();
            }
        }
        let _ = self.close(opener);
        if members.fields.is_empty() && !members.is_invalid {
            self.warn("gnu-empty-struct", tag.span.get(), format!("empty {} is a GNU extension", tag.keyword));
        }
        for pair in members.fields.windows(2).filter(|pair| !pair[0].0.ty.is_complete()) {
            let Field { name, span, ty, .. } = pair[0].0;
            self.error(
                span,
                format!("flexible array member '{name}' with type {ty} is not at the end of {}", tag.keyword),
            );
            self.note(pair[1].0.span, "next field declaration is here");
        }
        members
    }

    /// `specifiers [declarator] [: width] {, …} ;`
    fn member_declaration(&mut self, members: &mut Members<'a>) -> Parse<()> {
        self.eat("__extension__");
        let specifiers = self.specifiers(Place::Field, Vec::new());
        if self.eat(";") {
            match *specifiers.ty.node {
                Kind::Tag(tag) if tag.name.is_none() && tag.keyword != "enum" => {
                    self.warn(
                        "c11-extensions",
                        tag.span.get(),
                        format!("anonymous {}s are a C11 extension", tag.keyword),
                    );
                    let field = Field { name: "", span: tag.span.get(), ty: specifiers.ty, bits: None, offset: 0 };
                    self.add_field(members, field, &[]);
                }
                Kind::Tag(_) | Kind::Error => {}
                _ => self.warn("missing-declarations", specifiers.span, "declaration does not declare anything"),
            }
            return Ok(());
        }
        loop {
            if !matches!(self.key(), NAME | "*" | "(" | "^" | ":" | "attribute") {
                return self.fail(self.span(), "expected member name or ';' after declaration specifiers");
            }
            let mut declarator =
                self.declarator(&specifiers, if self.key() == ":" { Naming::Abstract } else { Naming::Required })?;
            let width = if self.eat(":") { Some(self.conditional()?) } else { None };
            declarator.attributes.extend(self.attributes());
            let field = self.field(&declarator, width);
            members.is_invalid |= field.ty.is_error();
            self.add_field(members, field, &declarator.attributes);
            if !self.eat(",") {
                break;
            }
        }
        if self.key() == "}" {
            self.warn("", self.after_previous(), "expected ';' at end of declaration list");
            return Ok(());
        }
        self.expect(";", "at end of declaration list")
    }

    fn field(&mut self, declarator: &Declarator<'a>, width: Option<Expr<'a>>) -> Field<'a> {
        let Declarator { name, span, ty, .. } = *declarator;
        self.apply_attributes(&mut Decl::new(DeclKind::Enumerator, name, Some(span), ty), &declarator.attributes);
        let checked = self.check_field(name, span, ty, width);
        Field {
            name,
            span,
            ty: if checked.is_ok() { ty } else { Type::error() },
            bits: checked.unwrap_or(None),
            offset: 0,
        }
    }

    /// Gives the width of a bit-field.
    fn check_field(&mut self, name: &str, span: Span, ty: Type<'a>, width: Option<Expr<'a>>) -> Parse<Option<u64>> {
        if ty.is_function() {
            return self.fail(span, format!("field '{name}' declared as a function"));
        } else if !ty.is_array() && !self.require_complete(ty, span, || format!("field has incomplete type {ty}")) {
            return Err(Failed);
        } else if ty.space() != Space::None {
            return self.fail(span, "field may not be qualified with an address space");
        } else if ty.is_special() && !matches!(ty.kind(), Kind::Pipe(..)) || ty.is_opaque("event_t") {
            // The field keeps its type, by which a kernel's parameter is judged.
            self.error(span, format!("the {ty} type cannot be used to declare a structure or union field"));
        }
        let Some(width) = width.filter(|_| !ty.is_error()) else { return Ok(None) };
        let subject = if name.is_empty() { "anonymous bit-field".into() } else { format!("bit-field '{name}'") };
        if !self.target.allows("__cl_clang_bitfields") {
            return self.fail(span, "bit-fields are not supported in OpenCL");
        } else if !ty.is_integer() {
            return self.fail(span, format!("{subject} has non-integral type {ty}"));
        }
        let most = i128::from(8 * self.size_of(ty));
        match self.integer_constant(width).ok_or(Failed)? {
            bits @ ..0 => self.fail(span, format!("{subject} has negative width ({bits})")),
            0 if !name.is_empty() => self.fail(span, format!("named {subject} has zero width")),
            bits if bits > most => {
                self.fail(span, format!("width of {subject} ({bits} bits) exceeds the width of its type ({most} bits)"))
            }
            bits => Ok(Some(bits as u64)),
        }
    }

    fn add_field(&mut self, members: &mut Members<'a>, field: Field<'a>, attributes: &[Attribute]) {
        let inner = field.ty.record().and_then(|tag| tag.body.get()).filter(|_| field.name.is_empty());
        let inner_names = inner.iter().flat_map(|body| body.by_name).map(|named| named.0);
        for name in inner_names.chain(Some(field.name).filter(|name| !name.is_empty())) {
            if let Some((_, previous)) =
                members.names.insert(name, (members.fields.len() - members.paddings, field.span))
            {
                self.error(field.span, format!("duplicate member '{name}'"));
                self.note(previous, "previous declaration is here");
            }
        }
        members.paddings += usize::from(is_padding(&field));
        members.fields.push((field, requested_alignment(attributes), is_packed(attributes)));
    }

    fn lay_out(&mut self, tag: &Tag, mut members: Members<'a>, attributes: &[Attribute]) -> Body<'a> {
        let limit = self.packing.last().copied().flatten().unwrap_or(u64::MAX);
        let (mut bits, mut alignment, mut depth) = (0_u128, requested_alignment(attributes), 0);
        for (field, requested, packed) in &mut members.fields {
            let (size, natural) = field.ty.layout(self.target.pointer_bytes);
            let own = if *packed || is_packed(attributes) { 1 } else { natural }.max(*requested).min(limit);
            let (unit, width) = (8 * u128::from(own), field.bits.map_or(8 * u128::from(size), u128::from));
            let start = match field.bits {
                _ if tag.keyword == "union" => 0,
                Some(1..) if bits % unit + width <= 8 * u128::from(size) => bits,
                _ => bits.next_multiple_of(unit),
            };
            (field.offset, bits, alignment) = ((start / 8) as u64, bits.max(start + width), alignment.max(own));
            depth = depth.max(
                field.ty.base_element().record().and_then(|inner| inner.body.get()).map_or(0, |body| body.depth + 1),
            );
        }
        if depth > MAX_NESTING {
            self.give_up(tag.span.get(), format!("records are nested more than {MAX_NESTING} deep"));
        }
        let by_name = self.arena.alloc_slice_fill_iter(members.names.iter().map(|(name, place)| (*name, place.0)));
        by_name.sort_unstable();
        members.fields.retain(|field| !is_padding(&field.0));
        let fields = &*self.arena.alloc_slice_fill_iter(members.fields.iter().map(|field| field.0));
        let size = u64::try_from(bits.div_ceil(8).next_multiple_of(alignment.into())).unwrap_or(u64::MAX);
        Body {
            fields,
            by_name,
            const_field: fields.iter().find(|field| field.ty.is_const()),
            enumerators: &[],
            underlying: None,
            size,
            alignment,
            depth,
            is_invalid: members.is_invalid,
        }
    }
}

fn enum_body<'a>(enumerators: &'a [(&'a str, i128)], fixed: Option<Scalar>, attributes: &[Attribute]) -> Body<'a> {
    let (least, most) =
        enumerators.iter().fold((0, 0), |(least, most), &(_, value)| (value.min(least), value.max(most)));
    let sizes = [1, 2, 4, 8].into_iter().skip(if is_packed(attributes) { 0 } else { 2 });
    let fits = |scalar: &Scalar| scalar.wrap(least) == least && scalar.wrap(most) == most;
    let scalar = fixed.or(sizes.map(|bytes| Scalar::integer(bytes, least < 0)).find(fits)).unwrap_or(Scalar::Long);
    Body {
        fields: &[],
        by_name: &[],
        const_field: None,
        // Flags combine into values that have no name.
        enumerators: if attributes.iter().any(|attribute| attribute.name == "flag_enum") { &[] } else { enumerators },
        underlying: Some(scalar),
        size: scalar.bytes(),
        alignment: scalar.bytes(),
        depth: 0,
        is_invalid: false,
    }
}

impl<'a> Body<'a> {
    /// The index of the field that has this name, or of the anonymous member that holds it.
    pub fn position(&self, name: &str) -> Option<usize> {
        self.by_name.binary_search_by_key(&name, |named| named.0).ok().map(|found| self.by_name[found].1)
    }

    /// The field, with its offset from the start of this record.
    pub fn field(&self, name: &str) -> Option<Field<'a>> {
        let outer = self.fields[self.position(name)?];
        if outer.name == name {
            return Some(outer);
        }
        let inner = outer.ty.record()?.body.get()?.field(name)?;
        Some(Field { offset: outer.offset.wrapping_add(inner.offset), ..inner })
    }
}
