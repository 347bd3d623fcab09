//! Variables: where each address space and each special type may be used (OpenCL C 3.0, 6.7 and 6.11).

use super::{Declarator, Specifiers};
use crate::checker::{Checker, Parse};
use crate::cursor::Stop;
use crate::scope::{Decl, DeclKind};
use crate::types::{Kind, Scalar, Space, Type};

impl<'a> Checker<'a> {
    pub fn declare_variable(&mut self, specifiers: &Specifiers<'a>, declarator: &Declarator<'a>) -> &'a Decl<'a> {
        let Declarator { name, span, ty, .. } = *declarator;
        let storage = specifiers
            .storage
            .map(|word| word.key)
            .filter(|key| matches!(*key, "static" | "extern"))
            .unwrap_or_default();
        let mut decl =
            Decl { storage, level: self.routines.len(), ..Decl::new(DeclKind::Variable, name, Some(span), ty) };
        if !ty.is_opaque("sampler_t") && !ty.is_void() {
            let is_global = decl.has_static_storage() && self.target.program_scope_variables;
            decl.ty.set(ty.or_in(if is_global { Space::Global } else { Space::Private }));
        }
        decl.is_internal = storage == "static";
        if let Some(word) = specifiers.thread_word {
            if !decl.has_static_storage() {
                self.error(word.span, format!("'{}' variables must have global storage", word.text));
            }
            self.unsupported_word(word, "storage class specifier");
        }
        self.apply_attributes(&mut decl, &declarator.attributes);
        let mut problems = self.type_problems(&decl);
        if problems.is_empty() && !declarator.is_invalid {
            problems.extend(self.placement_problem(&decl));
        }
        decl.is_invalid.set(declarator.is_invalid || !problems.is_empty());
        problems.into_iter().for_each(|problem| self.error(span, problem));
        let has_linkage = decl.level == 0 || storage == "extern";
        if let Some(previous) = self.previous_declaration(&decl) {
            let (new, old) = (decl.ty.get(), previous.ty.get());
            let earlier = if previous.storage == "extern" { "declaration" } else { "definition" };
            if !new.equals(old) {
                let what = if storage == "extern" { "redeclaration" } else { "redefinition" };
                let message = format!("{what} of '{name}' with a different type: {new} vs {old}");
                self.conflict(&decl, previous, message, earlier);
            } else if storage == "static" && has_linkage && !previous.is_internal {
                let message = format!("static declaration of '{name}' follows non-static declaration");
                self.conflict(&decl, previous, message, earlier);
            } else if !has_linkage || previous.is_defined.get() && self.key() == "=" {
                self.conflict(&decl, previous, format!("redefinition of '{name}'"), "definition");
            } else {
                decl.ty.set(if new.is_complete() { new } else { old });
                decl.is_internal = previous.is_internal;
                decl.is_defined.set(previous.is_defined.get());
                decl.value.set(previous.value.get());
            }
        }
        self.declare_or_keep(decl)
    }

    /// What the variable's type rules out, wherever its address space is allowed.
    fn type_problems(&self, decl: &Decl<'a>) -> Vec<String> {
        let (ty, space) = (decl.ty.get(), decl.ty.get().space());
        let problem = match ty.kind() {
            Kind::Image(..) | Kind::Pipe(..) => format!("type {ty} can only be used as a function parameter in OpenCL"),
            Kind::Opaque("event_t" | "clk_event_t" | "reserve_id_t")
                if decl.level == 0 || decl.storage == "extern" || space == Space::Constant =>
            {
                format!("the {ty} type cannot be used to declare a program scope variable")
            }
            Kind::Opaque("event_t") if space != Space::Private => {
                "the event_t type can only be used with __private address space qualifier".into()
            }
            Kind::Opaque("sampler_t") => {
                let rules = [
                    (
                        matches!(space, Space::Local | Space::Global),
                        "sampler type cannot be used with the __local and __global address space qualifiers",
                    ),
                    (
                        decl.level == 0 && space != Space::Constant && !ty.is_const(),
                        "global sampler requires a const or constant address space qualifier",
                    ),
                ];
                return rules.iter().filter(|rule| rule.0).map(|rule| rule.1.to_owned()).collect();
            }
            _ if ty.base_element().is(Scalar::Half) && !self.target.allows("cl_khr_fp16") => {
                format!("declaring variable of type {ty} is not allowed")
            }
            _ => return Vec::new(),
        };
        vec![problem]
    }

    fn placement_problem(&self, decl: &Decl<'a>) -> Option<String> {
        let (ty, space, target) = (decl.ty.get(), decl.ty.get().space(), &self.target);
        let space_name = if space == Space::Constant { "constant" } else { "local" };
        let routine = self.routines.last();
        let is_static_local = decl.level > 0 && decl.storage == "static";
        Some(match space {
            _ if is_static_local && target.version <= 120 && !target.allows("cl_clang_storage_class_specifiers") => {
                "variables in function scope cannot be declared static".into()
            }
            _ if decl.attribute("blocks").is_some() => "the __block storage type is not permitted".into(),
            _ if ty.is_block() && decl.storage == "extern" => {
                "invalid block variable declaration - using 'extern' storage class is disallowed".into()
            }
            Space::None => return None,
            _ if decl.has_static_storage() => {
                if space == Space::Constant
                    || space == Space::Global && target.program_scope_variables
                    || ty.is_opaque("sampler_t")
                {
                    return None;
                }
                let what = if is_static_local {
                    "static local"
                } else if decl.storage == "extern" {
                    "extern"
                } else {
                    "program scope"
                };
                format!(
                    "{what} variable must reside in {}constant address space",
                    if target.program_scope_variables { "global or " } else { "" }
                )
            }
            Space::Private => return None,
            Space::Global => "function scope variable cannot be declared in global address space".into(),
            Space::Constant | Space::Local
                if self.routines.first()?.function.is_some_and(|function| !function.is_kernel()) =>
            {
                format!("non-kernel function variable cannot be declared in {space_name} address space")
            }
            Space::Constant | Space::Local if routine?.scope != self.names.depth() => {
                format!(
                    "variables in the {space_name} address space can only be declared in the outermost scope of a kernel function"
                )
            }
            Space::Constant | Space::Local => return None,
            _ => "automatic variable qualified with an invalid address space".into(),
        })
    }

    fn require_complete_variable(&mut self, decl: &Decl<'a>) -> bool {
        let ty = decl.ty.get();
        let is_complete = self
            .require_complete(ty, decl.span.unwrap_or(self.span()), || format!("variable has incomplete type {ty}"));
        decl.is_invalid.set(!is_complete);
        is_complete
    }

    /// Reads and checks what follows `=`.
    pub fn initialize_variable(&mut self, decl: &'a Decl<'a>) -> Parse<()> {
        let initializer = self.initializer()?;
        if matches!(initializer, super::Initializer::Expr(expr) if expr.ty.is_error()) {
            self.skip_until(&[",", ")"], Stop::Before);
        }
        let (ty, span) = (decl.ty.get(), decl.span.unwrap_or(self.span()));
        let problem = match ty.space() {
            _ if decl.is_invalid.get() => return Ok(()),
            _ if decl.kind != DeclKind::Variable => "illegal initializer (only variables can be initialized)",
            _ if !ty.is_array() && !self.require_complete_variable(decl) => return Ok(()),
            _ if decl.level > 0 && decl.storage == "extern" => {
                "declaration of block scope identifier with linkage cannot have an initializer"
            }
            Space::Local => "'__local' variable cannot have an initializer",
            space if ty.is_atomic() && space != Space::Global && self.target.version >= 200 => {
                self.error(
                    initializer.span(),
                    "atomic variable can be initialized to a variable only in global address space",
                );
                return Ok(());
            }
            space => {
                self.initialized_name = Some(span).filter(|_| matches!(initializer, super::Initializer::Expr(_)));
                let result = self.initialize(ty, &initializer);
                self.initialized_name = None;
                decl.ty.set(result.ty);
                decl.is_defined.set(true);
                decl.value.set(result.value.filter(|_| is_fixed(ty)));
                if let Some(culprit) =
                    result.first_variable.filter(|_| decl.has_static_storage() || space == Space::Constant)
                {
                    self.error(culprit, "initializer element is not a compile-time constant");
                }
                if decl.storage == "extern" && !ty.is_const() {
                    self.warn("extern-initializer", span, "'extern' variable has an initializer");
                }
                return Ok(());
            }
        };
        self.error(span, problem);
        decl.is_invalid.set(true);
        Ok(())
    }

    pub fn check_uninitialized(&mut self, decl: &Decl<'a>) {
        let (ty, span) = (decl.ty.get(), decl.span.unwrap_or(self.span()));
        if decl.is_invalid.get() || decl.storage == "extern" {
            return;
        } else if ty.space() == Space::Constant {
            self.error(span, "variable in constant address space must be initialized");
            return decl.is_invalid.set(true);
        } else if ty.is_array() && !ty.is_complete() && decl.level > 0 {
            self.error(span, "definition of variable with array type needs an explicit size or an initializer");
            return decl.is_invalid.set(true);
        } else if (decl.level > 0 || ty.is_void()) && !self.require_complete_variable(decl) {
            return;
        }
        self.note_unset(decl);
        if ty.is_const()
            && !((ty.is_block() || ty.is_opaque("sampler_t")) && decl.has_static_storage())
            && decl.attribute("loader_uninitialized").is_none()
        {
            let flag =
                if decl.has_static_storage() { "default-const-init-var" } else { "default-const-init-var-unsafe" };
            self.warn(
                flag,
                span,
                format!("default initialization of an object of type {ty} leaves the object uninitialized"),
            );
        }
        if ty.is_block() {
            self.error(span, "invalid block variable declaration - must be initialized");
        }
    }
}

/// Whether a variable of this type keeps the value that it starts with, so that reading it is a constant.
fn is_fixed(ty: Type) -> bool {
    let is_volatile = ty.qualifiers().flags & crate::types::VOLATILE != 0;
    (ty.is_const() || ty.space() == Space::Constant) && !is_volatile && !ty.is_opaque("sampler_t")
}
