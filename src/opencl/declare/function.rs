//! Functions and their parameters.

use fastlit_source::Span;
use rustc_hash::FxHashMap;

use super::{Declarator, Naming, Place, Specifiers};
use crate::checker::{Checker, Parse};
use crate::cursor::END;
use crate::scope::{Decl, DeclKind};
use crate::types::{Kind, Signature, Space, Type};

impl<'a> Checker<'a> {
    pub fn declare_parameter(&mut self, declarator: &Declarator<'a>) -> &'a Decl<'a> {
        let Declarator { mut name, span, ty: written, .. } = *declarator;
        let ty = match written.element() {
            Some(element) => self.make(Kind::Pointer(element.or_in(Space::Private))),
            None if written.is_function() => self.make(Kind::Pointer(written)),
            None => written,
        };
        if let Some(previous) = self.names.get_in_innermost(name) {
            self.error(span, format!("redefinition of parameter '{name}'"));
            self.note(previous.span, "previous declaration is here");
            name = "";
        }
        let placed = if ty.is_void() || ty.is_opaque("sampler_t") { ty } else { ty.or_in(Space::Private) };
        let mut decl =
            Decl { level: self.routines.len() + 1, ..Decl::new(DeclKind::Parameter, name, Some(span), placed) };
        decl.written_array = written.is_array().then(|| &*self.arena.alloc(written));
        decl.is_invalid.set(declarator.is_invalid || ty.is_error());
        if !matches!(ty.space(), Space::None | Space::Private) {
            self.error(span, "parameter may not be qualified with an address space");
            decl.is_invalid.set(true);
        }
        self.apply_attributes(&mut decl, &declarator.attributes);
        self.declare(decl)
    }

    /// A name in an old-style parameter list.
    pub fn bare_parameter(&mut self) -> &'a Decl<'a> {
        let name = self.advance();
        let ty = Type::int().or_in(Space::Private);
        if self.names.get_in_innermost(name.text).is_some() {
            self.error(name.span, format!("redefinition of parameter '{}'", name.text));
        }
        self.declare(Decl {
            level: self.routines.len() + 1,
            ..Decl::new(DeclKind::Parameter, name.text, Some(name.span), ty)
        })
    }

    /// `(void)` is no parameters, and `void` is no other parameter's type.
    pub fn check_void_parameters(&mut self, parameters: &mut Vec<&'a Decl<'a>>) {
        for decl in parameters.iter().filter(|decl| decl.ty.get().is_void()) {
            let span = decl.span.unwrap_or(self.span());
            if parameters.len() > 1 {
                self.error(span, "'void' must be the first and only parameter if specified");
            } else if !decl.name.is_empty() {
                self.error(span, "argument may not have 'void' type");
            } else if decl.ty.get().qualifiers().flags != 0 {
                self.error(span, "'void' as parameter must not have type qualifiers");
                return parameters.clear();
            } else {
                return parameters.clear();
            }
            decl.ty.set(Type::error());
        }
    }

    pub fn declare_function(
        &mut self,
        specifiers: &Specifiers<'a>,
        declarator: &Declarator<'a>,
        is_definition: bool,
    ) -> &'a Decl<'a> {
        let Declarator { name, span, ty, .. } = *declarator;
        let storage = if specifiers.storage_is("static") { "static" } else { "" };
        let parameters = declarator.parameters.unwrap_or_default();
        let mut decl = Decl {
            storage,
            parameters,
            level: self.routines.len(),
            ..Decl::new(DeclKind::Function, name, Some(span), ty)
        };
        decl.is_invalid.set(declarator.is_invalid);
        decl.is_old_style = declarator.is_old_style;
        decl.is_defined.set(is_definition);
        self.apply_attributes(&mut decl, &declarator.attributes);
        if let Some(word) = specifiers.function_word.filter(|word| word.key == "_Noreturn") {
            decl.attributes = self
                .arena
                .alloc_slice_copy(&[decl.attributes, &[super::Attribute::keyword("noreturn", word)]].concat());
        }
        self.check_function_declarator(&decl, specifiers, declarator);
        decl.is_overloaded = decl.is_overloadable() || self.overloads.contains_key(name);
        let has_prototype = self.merge_function(&mut decl);
        self.check_signature(&decl, span);
        if is_definition && !has_prototype && storage.is_empty() {
            self.check_missing_prototype(&decl, specifiers, span);
        }
        let decl = self.declare_or_keep(decl);
        if !decl.is_invalid.get() {
            let earlier = self.externals.insert(name, decl);
            if decl.is_overloaded {
                let overloads = self.overloads.entry(name).or_default();
                let unmarked = earlier.filter(|earlier| !earlier.is_overloaded);
                unmarked.into_iter().chain([decl]).for_each(|function| overloads.insert(self.arena, function));
            }
        }
        decl
    }

    fn check_function_declarator(&mut self, decl: &Decl<'a>, specifiers: &Specifiers<'a>, declarator: &Declarator<'a>) {
        let Declarator { span, ty, .. } = *declarator;
        if declarator.is_old_style && !decl.is_defined.get() {
            self.error(
                decl.parameters.first().and_then(|first| first.span).unwrap_or(span),
                "a parameter list without types is only allowed in a function definition",
            );
        }
        if let (Some(word), "static", false) = (specifiers.storage, decl.storage, self.routines.is_empty()) {
            self.error(word.span, "function declared in block scope cannot have 'static' storage class");
        }
        if ty.signature().is_some_and(|signature| signature.result.space() != Space::None) {
            self.error(span, "return type cannot be qualified with address space");
            decl.is_invalid.set(true);
        }
    }

    /// What OpenCL C asks of a function's name, of a kernel and of pipes.
    fn check_signature(&mut self, decl: &Decl<'a>, span: Span) {
        if decl.name == "main" {
            self.error(
                span,
                format!("{} cannot be called 'main'", if decl.is_kernel() { "kernel" } else { "function" }),
            );
            decl.is_invalid.set(true);
        }
        if decl.is_kernel() {
            self.check_kernel(decl);
        }
        for decl in decl.parameters {
            if matches!(decl.ty.get().kind(), Kind::Pipe(packet, _) if packet.is_pointer()) {
                self.error(decl.span.unwrap_or(span), "pipes packet types cannot be of reference type");
            }
        }
    }

    fn check_missing_prototype(&mut self, decl: &Decl<'a>, specifiers: &Specifiers<'a>, span: Span) {
        if !decl.is_kernel() && !decl.is_invalid.get() && specifiers.function_word.is_none() {
            self.warn("missing-prototypes", span, format!("no previous prototype for function '{}'", decl.name));
            self.note(
                specifiers.span,
                "declare 'static' if the function is not intended to be used outside of this translation unit",
            );
        }
    }

    /// Reconciles `decl` with the earlier declarations of its name, and says whether one declared this function.
    fn merge_function(&mut self, decl: &mut Decl<'a>) -> bool {
        let (name, ty) = (decl.name, decl.ty.get());
        let earlier = self.previous_declaration(decl).or_else(|| self.externals.get(name).copied());
        let Some(earlier) = earlier.filter(|_| !decl.is_invalid.get()) else { return false };
        let takes_the_same = ty.signature().zip(earlier.ty.get().signature()).is_some_and(|(a, b)| a.takes_the_same(b));
        let (same, unmarked) = match self.overloads.get(name) {
            Some(overloads) => (overloads.same_as(decl), overloads.unmarked()),
            None => (takes_the_same.then_some(earlier), Some(earlier)),
        };
        let marking = match (same, unmarked) {
            (None, Some(other)) if !decl.is_overloadable() && earlier.is_overloaded => {
                Some((other, "at most one overload for a given name may lack the 'overloadable' attribute".into()))
            }
            (None, _) if decl.is_overloadable() || unmarked.is_none() => return false,
            (Some(other), _) if other.is_overloadable() != decl.is_overloadable() => Some((
                other,
                format!(
                    "redeclaration of '{name}' must {}have the 'overloadable' attribute",
                    if decl.is_overloadable() { "not " } else { "" }
                ),
            )),
            _ => None,
        };
        if let Some((other, message)) = marking {
            self.conflict(
                decl,
                other,
                message,
                if other.is_overloadable() { "overload of function" } else { "unmarked overload of function" },
            );
            return true;
        }
        self.redeclare_function(decl, same.unwrap_or(earlier));
        true
    }

    /// A later declaration must agree with the one before, and inherits from it.
    fn redeclare_function(&mut self, decl: &mut Decl<'a>, previous: &'a Decl<'a>) {
        let (name, ty) = (decl.name, decl.ty.get());
        let what = if previous.is_defined.get() { "definition" } else { "declaration" };
        if !previous.ty.get().matches(ty) {
            self.conflict(decl, previous, format!("conflicting types for '{name}'"), what);
        } else if decl.storage == "static" && previous.storage != "static" {
            self.conflict(
                decl,
                previous,
                format!("static declaration of '{name}' follows non-static declaration"),
                what,
            );
        } else if decl.is_defined.get() && previous.is_defined.get() {
            self.conflict(decl, previous, format!("redefinition of '{name}'"), what);
        } else {
            let inherited = previous.attributes.iter().filter(|attribute| decl.attribute(attribute.name).is_none());
            decl.attributes =
                self.arena.alloc_slice_copy(&inherited.chain(decl.attributes).copied().collect::<Vec<_>>());
            decl.storage = previous.storage;
            decl.is_defined.set(decl.is_defined.get() || previous.is_defined.get());
            decl.level = decl.level.min(previous.level);
        }
    }

    pub fn function_definition(&mut self, specifiers: &Specifiers<'a>, mut declarator: Declarator<'a>) -> Parse<()> {
        if declarator.is_old_style {
            self.old_style_parameters(&mut declarator)?;
        }
        if let Some(word) = specifiers.storage.filter(|word| word.key == "typedef") {
            self.error(word.span, "function definition declared 'typedef'");
        }
        let decl = self.declare_function(specifiers, &declarator, true);
        self.note_definition(decl, specifiers.function_word);
        if declarator.is_old_style && !decl.is_invalid.get() {
            let message = "a function definition without a prototype is deprecated in all versions of C and is not supported in C23";
            self.warn("deprecated-non-prototype", declarator.span, message);
        }
        let mut result = declarator.ty.signature().map_or(Type::error(), |signature| signature.result);
        if !result.is_void()
            && !self.require_complete(result, declarator.span, || {
                format!("incomplete result type {result} in function definition")
            })
        {
            result = Type::error();
        }
        self.in_scope(|this| {
            this.enter_parameters(decl.parameters);
            this.body(Some(decl), Some(result));
        });
        for parameter in
            decl.parameters.iter().filter(|parameter| !parameter.is_used.get() && !parameter.name.is_empty())
        {
            if parameter.attribute("unused").is_none() && !decl.is_invalid.get() {
                self.warn(
                    "unused-parameter",
                    parameter.span.unwrap_or(declarator.span),
                    format!("unused parameter '{}'", parameter.name),
                );
            }
        }
        Ok(())
    }

    /// Brings a definition's parameters into its body's scope.
    pub fn enter_parameters(&mut self, parameters: &[&'a Decl<'a>]) {
        for decl in parameters {
            let (ty, span) = (decl.ty.get(), decl.span.unwrap_or(self.span()));
            if !self.require_complete(ty, span, || format!("variable has incomplete type {ty}")) {
                decl.is_invalid.set(true);
            }
            if !decl.name.is_empty() {
                self.names.insert(decl.name, decl);
            } else if !decl.is_invalid.get() {
                self.warn(
                    "c23-labels",
                    span,
                    "omitting the parameter name in a function definition is a C23 extension",
                );
            }
        }
    }

    /// The declarations between an old-style parameter list and the body.
    fn old_style_parameters(&mut self, function: &mut Declarator<'a>) -> Parse<()> {
        let parameters = function.parameters.unwrap_or_default();
        let mut untyped: FxHashMap<_, _> = parameters.iter().map(|&decl| (decl.name, decl)).collect();
        let mut typed = FxHashMap::default();
        while !matches!(self.key(), "{" | END) {
            let specifiers = self.specifiers(Place::Parameter, Vec::new());
            loop {
                let declarator = self.declarator(&specifiers, Naming::Required)?;
                let ty = self.in_scope(|this| this.declare_parameter(&declarator)).ty.get();
                match (untyped.remove(declarator.name), typed.insert(declarator.name, declarator.span)) {
                    (Some(parameter), _) => parameter.ty.set(ty),
                    (None, Some(previous)) => {
                        self.error(declarator.span, format!("redefinition of parameter '{}'", declarator.name));
                        self.note(previous, "previous declaration is here");
                    }
                    (None, None) => {
                        self.error(declarator.span, format!("parameter named '{}' is missing", declarator.name))
                    }
                }
                if !self.eat(",") {
                    break;
                }
            }
            self.expect(";", "at end of declaration")?;
        }
        for decl in parameters.iter().filter(|decl| untyped.contains_key(decl.name)) {
            let problem = "was not declared, defaults to 'int'; ISO C99 and later do not support implicit int";
            self.warn(
                "implicit-int",
                decl.span.unwrap_or(function.span),
                format!("parameter '{}' {problem}", decl.name),
            );
        }
        let result = function.ty.signature().map_or(Type::error(), |signature| signature.result);
        let parameters = self.arena.alloc_slice_fill_iter(parameters.iter().map(|decl| decl.ty.get()));
        function.ty = self.make(Kind::Function(self.arena.alloc(Signature { result, parameters, variadic: false })));
        Ok(())
    }
}
