//! Declarators: the pointers, arrays and parameter lists around a name, and the type that they build.

use fastlit_source::Span;

use super::{Attribute, Place, Specifiers};
use crate::MAX_ATTRIBUTES;
use crate::checker::{Checker, Failed, Parse};
use crate::cursor::{NAME, Stop, Token};
use crate::expr::{Expr, Value};
use crate::scope::Decl;
use crate::types::{Access, CONST, Kind, Scalar, Signature, Type};

#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    Required,
    Optional,
    Abstract,
}

const IMPLICIT_INT: &str = "type specifier missing, defaults to 'int'; ISO C99 and later do not support implicit int";

pub struct Declarator<'a> {
    /// Empty if there is none.
    pub name: &'a str,
    /// The name's place, or where it would stand.
    pub span: Span,
    pub ty: Type<'a>,
    /// Those of the specifiers too.
    pub attributes: Vec<Attribute<'a>>,
    /// The parameters, if a list of them follows the name.
    pub parameters: Option<&'a [&'a Decl<'a>]>,
    /// They are bare names, with their types still to come.
    pub is_old_style: bool,
    /// An error has been reported in it.
    pub is_invalid: bool,
}

enum Layer<'a> {
    Pointer {
        sign: Token<'a>,
        flags: u8,
        attributes: Vec<Attribute<'a>>,
    },
    /// With the first `static` or qualifier in its brackets.
    Array(Span, Option<Expr<'a>>, Option<Token<'a>>),
    Function {
        parameters: &'a [&'a Decl<'a>],
        ellipsis: Option<Span>,
    },
}

impl<'a> Checker<'a> {
    pub fn declarator(&mut self, specifiers: &Specifiers<'a>, naming: Naming) -> Parse<Declarator<'a>> {
        let (span, ty) = (self.span(), specifiers.ty);
        if specifiers.attributes.len() > MAX_ATTRIBUTES {
            self.give_up(span, format!("declaration has more than {MAX_ATTRIBUTES} attributes"));
        }
        let mut result = Declarator {
            name: "",
            span,
            ty,
            attributes: self.attributes(),
            parameters: None,
            is_old_style: false,
            is_invalid: false,
        };
        // The layer nearest the name comes first.
        let mut layers = Vec::new();
        self.layers(naming, &mut result, &mut layers)?;
        if naming != Naming::Abstract {
            if self.eat("asm") {
                self.in_parentheses("after 'asm'", Self::expression)?;
            }
            result.attributes.extend(self.attributes());
        }
        if specifiers.is_implicit && !ty.is_error() {
            let is_prefixed = specifiers.storage.is_some() || !specifiers.attributes.is_empty();
            self.warn("implicit-int", if is_prefixed { result.span } else { span }, IMPLICIT_INT);
        }
        if let Some(Layer::Function { parameters, .. }) = layers.first() {
            result.parameters = Some(parameters);
        }
        if !specifiers.is_pipe {
            self.check_access_qualifiers(ty, &specifiers.attributes);
        }
        for (index, layer) in layers.iter().enumerate().rev() {
            self.check_array_modifier(layer, index == 0, specifiers.place);
            result.ty = self.apply_layer(layer, &mut result);
        }
        result.ty = self.qualify(result.ty, 0, &result.attributes, result.span);
        if specifiers.is_pipe && !result.ty.is_error() {
            let access = specifiers.attributes.iter().find_map(Attribute::access).unwrap_or(Access::ReadOnly);
            let (packet, space) =
                if layers.is_empty() { (ty.unqualified(), ty.space()) } else { (result.ty, Default::default()) };
            result.ty = self.make(Kind::Pipe(packet, access)).or_in(space);
        }
        result.attributes.splice(0..0, specifiers.attributes.iter().copied());
        result.is_invalid |= result.ty.is_error();
        Ok(result)
    }

    /// `static` and qualifiers stand only in a parameter's outermost brackets (C99 6.7.5.2).
    fn check_array_modifier(&mut self, layer: &Layer<'a>, is_outermost: bool, place: Place) {
        if let Layer::Array(bracket, _, Some(word)) = *layer
            && (!is_outermost || place != Place::Parameter)
        {
            let what = if word.key == "static" { "'static'" } else { "type qualifier" };
            let place = if place == Place::Parameter {
                "non-outermost array type derivation"
            } else {
                "array declarator outside of function prototype"
            };
            self.error(bracket, format!("{what} used in {place}"));
        }
    }

    /// `{* qualifiers} (name | "(" declarator ")") {[bound] | (parameters)}`
    fn layers(&mut self, naming: Naming, result: &mut Declarator<'a>, layers: &mut Vec<Layer<'a>>) -> Parse<()> {
        let mut pointers = Vec::new();
        while matches!(self.key(), "*" | "^") {
            let (sign, mut flags, mut attributes) = (self.advance(), 0, Vec::new());
            while self.qualifier(&mut flags, &mut attributes) {}
            result.attributes.extend(attributes.extract_if(.., |attribute| !attribute.changes_type()));
            pointers.push(Layer::Pointer { sign, flags, attributes });
        }
        result.span = self.span();
        let next = self.ahead(1);
        let opens_parameters = matches!(next.key, ")" | "...")
            || next.key != "attribute" && self.is_type_start(next)
            || next.key == "kernel";
        match self.key() {
            NAME if naming != Naming::Abstract => result.name = self.advance().text,
            "(" if naming == Naming::Required || !opens_parameters => {
                let opener = self.advance();
                result.attributes.extend(self.attributes());
                let inner = self.layers(naming, result, layers);
                if inner.is_err() && self.key() != ")" {
                    return inner;
                }
                self.close(opener).and(inner)?;
            }
            _ if naming == Naming::Required => return self.fail(self.span(), "expected identifier or '('"),
            _ => {}
        }
        loop {
            match self.key() {
                "[" if self.ahead(1).key == "[" => result.attributes.extend(self.attributes()),
                "[" => layers.push(self.array_layer()),
                "(" => layers.push(self.in_scope(|this| this.function_layer(result))),
                _ => break,
            }
        }
        layers.extend(pointers.into_iter().rev());
        Ok(())
    }

    fn array_layer(&mut self) -> Layer<'a> {
        let opener = self.advance();
        let (first, start) = (self.token(), self.at);
        while self.eat("static") || self.qualifier(&mut 0, &mut Vec::new()) {}
        let modifier = (self.at > start).then_some(first);
        let bound = (self.key() != "]").then(|| self.assignment().unwrap_or(Expr::error(opener.span)));
        if bound.is_some_and(|bound| bound.ty.is_error()) {
            self.skip_until(&["]"], Stop::After);
        } else {
            let _ = self.close(opener);
        }
        Layer::Array(opener.span, bound, modifier)
    }

    fn function_layer(&mut self, result: &mut Declarator<'a>) -> Layer<'a> {
        let opener = self.advance();
        let (mut parameters, mut ellipsis) = (Vec::new(), None);
        let is_old_style =
            self.key() == NAME && !self.is_type_start(self.token()) && matches!(self.ahead(1).key, "," | ")");
        result.is_old_style |= is_old_style;
        let outer = self.parameter_scope.replace(self.names.depth());
        while self.key() != ")" || !parameters.is_empty() {
            if self.key() == "..." {
                ellipsis = Some(self.advance().span);
                break;
            }
            match if is_old_style && self.key() == NAME { Ok(self.bare_parameter()) } else { self.parameter() } {
                Ok(parameter) => parameters.push(parameter),
                Err(Failed) => {
                    result.is_invalid = true;
                    self.skip_until(&[",", ")"], Stop::Before);
                }
            }
            if !self.eat(",") {
                break;
            }
        }
        let _ = self.close(opener);
        self.parameter_scope = outer;
        self.check_void_parameters(&mut parameters);
        Layer::Function { parameters: self.arena.alloc_slice_copy(&parameters), ellipsis }
    }

    fn parameter(&mut self) -> Parse<&'a Decl<'a>> {
        if self.key() != NAME && !self.starts_attributes() && !self.starts_declaration() {
            return self.fail(self.span(), "expected parameter declarator");
        }
        let specifiers = self.specifiers(Place::Parameter, Vec::new());
        let declarator = self.declarator(&specifiers, Naming::Optional)?;
        if self.key() == "=" {
            self.error(self.span(), "C does not support default arguments");
            self.skip_until(&[",", ")"], Stop::Before);
        }
        Ok(self.declare_parameter(&declarator))
    }

    fn apply_layer(&mut self, layer: &Layer<'a>, result: &mut Declarator<'a>) -> Type<'a> {
        let (ty, span) = (result.ty, result.span);
        match *layer {
            Layer::Function { parameters, ellipsis } => self.function_type(parameters, ellipsis, result),
            _ if ty.is_error() => ty,
            Layer::Pointer { sign, flags, ref attributes } => {
                let pointer = if sign.key == "*" { self.pointer_to(ty, span) } else { self.block_of(ty, sign.span) };
                self.qualify(pointer, flags, attributes, span)
            }
            Layer::Array(bracket, bound, _) => self.array_of(ty, bound, bracket, result.name).unwrap_or(Type::error()),
        }
    }

    pub fn pointer_to(&mut self, pointee: Type<'a>, span: Span) -> Type<'a> {
        if pointee.is_special() {
            self.error(span, format!("pointer to type {pointee} is invalid in OpenCL"));
        } else if pointee.is_function() && !self.target.allows("__cl_clang_function_pointers") {
            self.error(span, "pointers to functions are not allowed");
        } else {
            return self.make(Kind::Pointer(if pointee.is_function() {
                pointee
            } else {
                pointee.or_in(self.default_pointee_space())
            }));
        }
        Type::error()
    }

    fn block_of(&mut self, function: Type<'a>, span: Span) -> Type<'a> {
        self.require_blocks(span);
        if !function.is_function() {
            self.error(span, "block pointer to non-function type is invalid");
            return Type::error();
        }
        self.make(Kind::Block(function.or_in(self.default_pointee_space()))).with_flags(CONST)
    }

    pub fn require_blocks(&mut self, span: Span) {
        if !self.target.blocks {
            let needed = "for OpenCL C 2.0 or OpenCL C 3.0 with __opencl_c_device_enqueue feature";
            self.error(span, format!("blocks support disabled - compile with -fblocks or {needed}"));
        }
    }

    fn array_of(&mut self, element: Type<'a>, bound: Option<Expr<'a>>, bracket: Span, name: &str) -> Parse<Type<'a>> {
        let entity = if name.is_empty() { "type name" } else { name };
        if !self.require_complete(element, bracket, || format!("array has incomplete element type {element}")) {
            return Err(Failed);
        } else if element.is_function() {
            return self.fail(bracket, format!("'{entity}' declared as array of functions of type {element}"));
        }
        let length = match bound.map(|bound| (bound, bound.value)) {
            None => None,
            Some((bound, _)) if bound.ty.is_error() => return Err(Failed),
            Some((bound, _)) if !bound.ty.is_integer() => {
                return self.fail(bound.span, format!("size of array has non-integer type {}", bound.ty));
            }
            Some((_, None)) => return self.fail(bracket, "variable length arrays are not supported in OpenCL"),
            Some((bound, Some(Value::Integer(..0)))) if name.is_empty() => {
                return self.fail(bound.span, "array size is negative");
            }
            Some((bound, Some(Value::Integer(..0)))) => {
                return self.fail(bound.span, format!("'{name}' declared as an array with a negative size"));
            }
            Some((bound, Some(Value::Integer(length)))) => {
                let most = 1 << (8 * self.target.pointer_bytes).min(61);
                if length.saturating_mul(self.size_of(element).max(1).into()) >= most {
                    let digits = length.to_string();
                    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
                    return self.fail(bound.span, format!("array is too large ({} elements)", groups.join("'")));
                } else if length == 0 {
                    self.warn("zero-length-array", bound.span, "zero size arrays are an extension");
                }
                Some(length as u64)
            }
            // A constant whose value is not worked out: nothing more can be said of the array.
            Some(_) => return Err(Failed),
        };
        if element.base_element().is_special() {
            return self.fail(bracket, format!("array of {} type is invalid in OpenCL", element.base_element()));
        }
        Ok(self.make(Kind::Array(element, length)))
    }

    pub fn function_type(
        &mut self,
        parameters: &[&'a Decl<'a>],
        ellipsis: Option<Span>,
        result: &mut Declarator<'a>,
    ) -> Type<'a> {
        let (mut returned, span, said) = (result.ty, result.span, self.report.diagnostics.len());
        let is_bad_half = |ty: Type| ty.is(Scalar::Half) && !self.target.allows("cl_khr_fp16");
        let bad_parameters: Vec<_> =
            parameters.iter().filter(|decl| is_bad_half(decl.ty.get()) || decl.ty.get().is_block()).collect();
        let hint = |ty: Type| if ty.is(Scalar::Half) { "; did you forget * ?" } else { "" };
        if is_bad_half(returned) || returned.is_special() {
            self.error(
                span,
                format!("declaring function return value of type {returned} is not allowed {}", hint(returned)),
            );
        } else if returned.is_array() || returned.is_function() {
            self.error(
                span,
                format!(
                    "function cannot return {} type {returned}",
                    if returned.is_array() { "array" } else { "function" }
                ),
            );
            returned = Type::int();
        }
        let may_be_variadic = result.name == "printf" && self.target.version >= 120 || result.name.starts_with("__");
        if ellipsis.is_some() && !may_be_variadic && !self.target.allows("__cl_clang_variadic_functions") {
            self.error(span, "invalid prototype, variadic arguments are not allowed in OpenCL");
        }
        for decl in bad_parameters {
            let ty = decl.ty.get();
            self.error(
                decl.span.unwrap_or(span),
                format!("declaring function parameter of type {ty} is not allowed{}", hint(ty)),
            );
            decl.is_invalid.set(true);
        }
        result.is_invalid |= self.report.diagnostics.len() > said
            || returned.is_error()
            || parameters.iter().any(|decl| decl.is_invalid.get());
        let parameters = self.arena.alloc_slice_fill_iter(parameters.iter().map(|decl| decl.ty.get()));
        self.make(Kind::Function(self.arena.alloc(Signature {
            result: returned,
            parameters,
            variadic: ellipsis.is_some(),
        })))
    }
}
