//! Primary expressions: names, literals, blocks, `_Generic` and statement expressions.

use super::{Expr, Shape, Value};
use crate::checker::{Checker, Failed, Parse};
use crate::cursor::{CHARACTER, NAME, NUMBER, STRING, Token};
use crate::declare::{Naming, Place};
use crate::scope::{Decl, DeclKind};
use crate::types::{CONST, Kind, Scalar, Signature, Space, Type};

impl<'a> Checker<'a> {
    pub fn primary(&mut self) -> Parse<Expr<'a>> {
        let token = self.token();
        let expr = match token.key {
            NAME => return self.name(),
            STRING => return Ok(self.string()),
            "^" => return self.block_literal(),
            "_Generic" => return self.generic_selection(),
            NUMBER => self.number(token),
            CHARACTER => self.character(token),
            "true" | "false" => {
                Expr::constant(Type::of(Scalar::Bool), token.span, Value::of_truth(Some(token.key == "true")))
            }
            "__func__" => {
                let name = self.routines.first().and_then(|routine| routine.function).map_or("", |decl| decl.name);
                self.constant_text(Type::of(Scalar::Char).with_flags(CONST), name.len(), token)
            }
            _ => {
                if let Some(quote) = token.text.chars().next().filter(|first| matches!(first, '"' | '\'')) {
                    let quote = if quote == '"' { "'\"'" } else { "'" };
                    self.warn("invalid-pp-token", token.span, format!("missing terminating {quote} character"));
                }
                return self.fail(token.span, "expected expression");
            }
        };
        self.advance();
        Ok(expr)
    }

    /// What a name means here: a declaration, or else a function of the standard library.
    pub fn resolve(&mut self, name: Token<'a>) -> Option<&'a Decl<'a>> {
        self.names.get(name.text).or_else(|| self.library_function(name))
    }

    fn name(&mut self) -> Parse<Expr<'a>> {
        let is_called = self.ahead(1).key == "(";
        if self.resolve(self.token()).is_none() {
            if self.is_parsed_builtin(self.token().text) {
                return self.parsed_builtin();
            }
            let fits = |decl: &Decl| decl.kind != DeclKind::Typedef && (decl.kind == DeclKind::Function) == is_called;
            if !self.correct("use of undeclared identifier", &[], fits) {
                let token = self.advance();
                self.report.undeclared.insert(token.text.into());
                return Ok(self.invalid(token.span, format!("use of undeclared identifier '{}'", token.text)));
            }
        }
        let token = self.advance();
        let decl = self.resolve(token).ok_or(Failed)?;
        self.note_use(decl, token);
        self.check_deprecated(decl, token.span);
        let is_object = matches!(decl.kind, DeclKind::Variable | DeclKind::Parameter);
        let mut ty = decl.ty.get();
        if decl.kind == DeclKind::Typedef {
            return self.fail(token.span, format!("unexpected type name '{}': expected expression", token.text));
        } else if decl.is_invalid.get() {
            return Ok(Expr::error(token.span));
        } else if self.is_captured(decl) {
            if ty.is_block() {
                return Ok(self.invalid(token.span, "cannot refer to a block inside block"));
            }
            ty = ty.with_flags(CONST);
        }
        Ok(Expr {
            shape: Shape::Name(decl),
            value: decl.value.get(),
            is_lvalue: is_object,
            is_static: decl.has_static_storage() || decl.kind == DeclKind::Variable && ty.space() == Space::Constant,
            reads_variable: is_object,
            from_macro: token.from_macro,
            ..Expr::new(ty, token.span)
        })
    }

    /// Whether it is a local of a function that encloses the block literal being read.
    pub fn is_captured(&self, decl: &Decl) -> bool {
        let is_local = matches!(decl.kind, DeclKind::Variable | DeclKind::Parameter) && !decl.has_static_storage();
        is_local
            && decl.level < self.routines.len()
            && decl.ty.get().space() != Space::Constant
            && self.unevaluated == 0
    }

    /// `^ [result] [( parameters )] { body }`
    fn block_literal(&mut self) -> Parse<Expr<'a>> {
        let caret = self.advance();
        let (mut parameters, mut result, mut is_invalid) = (&[][..], None, false);
        if self.key() != "{" {
            let has_result = self.key() != "(";
            let specifiers = if has_result { self.specifiers(Place::Field, Vec::new()) } else { self.implied_void() };
            let declarator = self.declarator(&specifiers, Naming::Abstract)?;
            (parameters, is_invalid) = (declarator.parameters.unwrap_or_default(), declarator.is_invalid);
            let returned = declarator.ty.signature().map_or(declarator.ty, |signature| signature.result);
            result = has_result.then_some(returned);
            self.attributes();
        }
        if self.key() != "{" {
            return self.fail(self.span(), "expected expression");
        }
        let result = self.in_scope(|this| {
            this.enter_parameters(parameters);
            this.body(None, result)
        });
        self.require_blocks(caret.span);
        let types = self.arena.alloc_slice_fill_iter(parameters.iter().map(|decl| decl.ty.get()));
        let function =
            self.make(Kind::Function(self.arena.alloc(Signature { result, parameters: types, variadic: false })));
        let ty = if is_invalid || result.is_error() { Type::error() } else { self.make(Kind::Block(function)) };
        Ok(Expr { shape: Shape::Block(parameters), ..Expr::constant(ty, caret.span, Value::Other) })
    }

    /// `_Generic ( expression {, (type | default) : expression} )`
    fn generic_selection(&mut self) -> Parse<Expr<'a>> {
        let word = self.advance();
        self.warn_of_c11(word);
        self.in_parentheses("", |this| {
            let control = this.skipped_if(true, Self::assignment)?;
            let (ty, mut chosen, mut default) = (this.value_of(control).ty, None, None);
            while this.eat(",") {
                let candidate = if this.eat("default") { None } else { Some(this.type_name()?) };
                this.expect(":", "")?;
                let is_match = candidate.is_some_and(|candidate| candidate.equals(ty));
                let value = this.skipped_if(!is_match, Self::assignment)?;
                chosen = chosen.or(is_match.then_some(value));
                default = default.or(candidate.is_none().then_some(value));
            }
            Ok(match chosen.or(default) {
                _ if ty.is_error() => control,
                Some(value) => value,
                None => this.invalid(
                    control.span,
                    format!("controlling expression type {ty} not compatible with any generic association type"),
                ),
            })
        })
    }

    /// The braces of `({ … })`.
    pub fn statement_expression(&mut self, opener: Token<'a>) -> Parse<Expr<'a>> {
        self.warn("gnu-statement-expression", opener.span, "use of GNU statement expression extension");
        if self.routines.is_empty() {
            return self.fail(opener.span, "statement expression not allowed at file scope");
        }
        let depth = self.names.depth() + 1;
        let outer = self.routine().value_depth.replace(depth);
        self.in_scope(Self::braced_items);
        self.routine().value_depth = outer;
        let last = self.routine().last_expression.take();
        Ok(Expr {
            has_effect: true,
            ..Expr::new(last.map_or(Type::void(), |last| self.value_of(last).ty), opener.span)
        })
    }
}
