//! Declarations, from the top of the file down to each declarator.

mod attributes;
mod declarator;
mod function;
mod initializer;
mod kernel;
mod qualifiers;
mod specifiers;
mod tag;
mod variable;

pub use attributes::{Attribute, is_known_attribute};
pub use declarator::{Declarator, Naming};
pub use initializer::Initializer;
pub use specifiers::{Place, Specifiers};

use crate::checker::{Checker, Failed, Parse};
use crate::cursor::{END, PRAGMA, PRAGMA_END, Stop};
use crate::scope::{Decl, DeclKind};
use crate::types::{Kind, Type};

impl<'a> Checker<'a> {
    pub fn translation_unit(&mut self) {
        self.declare_builtin_types();
        while self.key() != END {
            let token = self.token();
            let start = self.at;
            match token.key {
                ";" => self.warn("extra-semi", token.span, "extra ';' outside of a function"),
                "}" => self.error(token.span, "extraneous closing brace ('}')"),
                "__extension__" => {}
                "asm" => self.skip_statement(),
                PRAGMA => {
                    self.error(token.span, "expected identifier or '('");
                    self.skip_until(&[PRAGMA_END], Stop::Only);
                }
                _ => drop(self.declaration(Vec::new())),
            }
            if self.at == start {
                self.advance();
            }
        }
        self.check_statics();
    }

    /// `attributes` are those already read at its start.
    pub fn declaration(&mut self, attributes: Vec<Attribute<'a>>) -> Parse<()> {
        if self.key() == "_Static_assert" {
            return self.static_assertion().inspect_err(|_| self.skip_statement());
        }
        let specifiers = self.specifiers(Place::Declaration, attributes);
        if self.eat(";") {
            self.check_empty_declaration(&specifiers);
            return Ok(());
        }
        let is_file_scope = self.routines.is_empty();
        let declarator =
            self.declarator(&specifiers, Naming::Required).inspect_err(|_| self.skip_malformed_declaration())?;
        if declarator.parameters.is_some()
            && (self.key() == "{" || declarator.is_old_style && self.starts_declaration())
        {
            if is_file_scope {
                return self.function_definition(&specifiers, declarator);
            }
            self.error(self.span(), "function definition is not allowed here");
            self.skip_malformed_declaration();
            return Err(Failed);
        }
        if is_file_scope && declarator.parameters.is_some() && !matches!(self.key(), ";" | "," | "=") {
            self.error(self.span(), "expected function body after function declarator");
            self.skip_malformed_declaration();
            return Err(Failed);
        }
        self.init_declarators(&specifiers, declarator).inspect_err(|_| self.skip_statement())?;
        let ended =
            self.expect(";", if is_file_scope { "after top level declarator" } else { "at end of declaration" });
        ended.inspect_err(|_| {
            if !self.starts_declaration() {
                self.skip_malformed_declaration();
            }
        })
    }

    pub fn declaration_without_semicolon(&mut self) -> Parse<()> {
        let specifiers = self.specifiers(Place::Declaration, Vec::new());
        let declarator =
            self.declarator(&specifiers, Naming::Required).inspect_err(|_| self.skip_malformed_declaration())?;
        self.init_declarators(&specifiers, declarator)
    }

    /// Skips to after a semicolon or a braced body, or to the end of the enclosing block.
    fn skip_malformed_declaration(&mut self) {
        while !matches!(self.key(), "}" | END) {
            match self.advance().key {
                ";" => return,
                "(" => self.skip_until(&[")"], Stop::Only),
                "[" => self.skip_until(&["]"], Stop::Only),
                "{" => {
                    self.skip_until(&["}"], Stop::Only);
                    if !matches!(self.key(), "," | "{") {
                        self.eat(";");
                        return;
                    }
                }
                _ => {}
            }
        }
    }

    /// `declarator [= initializer] {, declarator [= initializer]}`, with the first declarator read.
    fn init_declarators(&mut self, specifiers: &Specifiers<'a>, mut declarator: Declarator<'a>) -> Parse<()> {
        loop {
            let decl = if specifiers.storage_is("typedef") {
                self.declare_typedef(&declarator)
            } else if declarator.ty.is_function() {
                self.declare_function(specifiers, &declarator, false)
            } else {
                self.declare_variable(specifiers, &declarator)
            };
            if let (Some(word), false) = (specifiers.function_word, decl.kind == DeclKind::Function) {
                self.error(word.span, format!("'{}' can only appear on functions", word.key));
            }
            if self.key() == "==" {
                self.error(self.span(), "invalid '==' at end of declaration; did you mean '='?");
            }
            if self.eat("=") || self.eat("==") {
                if self.initialize_variable(decl).is_err() {
                    self.skip_until(&[","], Stop::Before);
                }
            } else if decl.kind == DeclKind::Variable {
                self.check_uninitialized(decl);
            }
            if !self.eat(",") {
                return Ok(());
            }
            declarator = self.declarator(specifiers, Naming::Required)?;
        }
    }

    fn check_empty_declaration(&mut self, specifiers: &Specifiers<'a>) {
        match specifiers.ty.node {
            Kind::Error => {}
            _ if specifiers.storage_is("typedef") => {
                self.warn("missing-declarations", specifiers.span, "typedef requires a name")
            }
            Kind::Tag(tag) if tag.name.is_some() || tag.keyword == "enum" => {}
            _ => self.warn("missing-declarations", specifiers.span, "declaration does not declare anything"),
        }
    }

    /// `_Static_assert ( constant [, string] ) ;`
    fn static_assertion(&mut self) -> Parse<()> {
        let word = self.advance();
        self.warn_of_c11(word);
        let (test, range, message) = self.in_parentheses("", |this| {
            let start = this.at;
            let test = this.conditional()?;
            Ok((test, start..this.at, if this.eat(",") { this.conditional()?.string() } else { None }))
        })?;
        let is_literal = range.len() == 1;
        let spelling = self.spell_tokens(range);
        match test.integer() {
            _ if test.ty.is_error() => {}
            Some(0) => {
                let requirement = if is_literal { String::new() } else { format!(" due to requirement '{spelling}'") };
                let message = message.map(|text| format!(": {}", String::from_utf8_lossy(text))).unwrap_or_default();
                self.error(test.span, format!("static assertion failed{requirement}{message}"));
            }
            None if test.value.is_none() => {
                self.error(test.span, "static assertion expression is not an integral constant expression")
            }
            _ => {}
        }
        self.expect(";", "after '_Static_assert'")
    }

    fn spell_tokens(&self, range: std::ops::Range<usize>) -> String {
        let tokens = &self.tokens[range];
        let is_tight = |index: usize| {
            index == 0
                || matches!(tokens[index].key, ")" | ",")
                || matches!(tokens[index - 1].key, "(" | "!" | "sizeof")
        };
        tokens
            .iter()
            .enumerate()
            .flat_map(|(index, token)| [if is_tight(index) { "" } else { " " }, token.text])
            .collect()
    }

    /// The earlier declaration of this name in the same scope, if it is of the same kind. Reports any other.
    fn previous_declaration(&mut self, decl: &Decl<'a>) -> Option<&'a Decl<'a>> {
        let previous = self
            .names
            .get_in_innermost(decl.name)
            .filter(|previous| !previous.is_invalid.get() && !decl.is_invalid.get())?;
        if previous.kind == decl.kind || previous.kind == DeclKind::Parameter && decl.kind == DeclKind::Variable {
            return Some(previous);
        }
        self.conflict(
            decl,
            previous,
            format!("redefinition of '{}' as different kind of symbol", decl.name),
            "definition",
        );
        None
    }

    /// Reports that `decl` clashes with the previous `what`.
    fn conflict(&mut self, decl: &Decl<'a>, previous: &Decl<'a>, message: String, what: &str) {
        self.error(decl.span.unwrap_or(self.span()), message);
        self.note(previous.span, format!("previous {what} is here"));
        decl.is_invalid.set(true);
    }

    /// Declares it, unless it is wrong and would hide a sound declaration in the same scope.
    fn declare_or_keep(&mut self, decl: Decl<'a>) -> &'a Decl<'a> {
        if decl.is_invalid.get() && self.names.get_in_innermost(decl.name).is_some() {
            self.arena.alloc(decl)
        } else {
            self.declare(decl)
        }
    }

    fn declare_typedef(&mut self, declarator: &Declarator<'a>) -> &'a Decl<'a> {
        let (name, span, written) = (declarator.name, declarator.span, declarator.ty);
        if let Kind::Tag(tag) = written.node
            && tag.label.get().starts_with('(')
        {
            tag.label.set(name);
        }
        let ty = if written.is_error() { written } else { self.make_typedef(name, Some(span), written) };
        let mut decl = Decl::new(DeclKind::Typedef, name, Some(span), ty);
        self.apply_attributes(&mut decl, &declarator.attributes);
        if let Some(previous) = self.previous_declaration(&decl) {
            let old = if let Kind::Typedef(old) = previous.ty.get().node { old.written } else { Type::error() };
            if !old.equals(written) {
                self.conflict(
                    &decl,
                    previous,
                    format!("typedef redefinition with different types ({written} vs {old})"),
                    "definition",
                );
            } else if previous.span.is_some_and(|span| Some(span.file) != self.header)
                || self.warnings.covers_system_headers()
            {
                self.warn("typedef-redefinition", span, format!("redefinition of typedef '{name}' is a C11 feature"));
                self.note(previous.span, "previous definition is here");
            }
        }
        // Without the header, this may be a type that a standard function was lacking.
        if std::mem::take(&mut self.library_lacks_type) {
            self.library.clear();
        }
        if let Kind::Vector { element, lanes, is_extended: true } = *written.node
            && let Some(scalar) = element.scalar()
        {
            self.vector_names.entry((scalar, lanes)).or_insert(ty);
        }
        self.declare_or_keep(decl)
    }
}
