//! `__attribute__((…))`: which there are, what they apply to, and their arguments.

use fastlit_source::Span;

use crate::checker::{Checker, Parse};
use crate::cursor::{NAME, PRAGMA, Stop, Token};
use crate::expr::Expr;
use crate::scope::{Decl, DeclKind};
use crate::types::{Access, Kind, Scalar};

#[derive(Clone, Copy)]
pub struct Attribute<'a> {
    /// Without surrounding underscores.
    pub name: &'a str,
    pub written: &'a str,
    pub span: Span,
    /// A type is given as an expression of that type, and a bare word as an erroneous one.
    pub arguments: &'a [Expr<'a>],
}

impl<'a> Attribute<'a> {
    /// The attribute that a keyword stands for.
    pub fn keyword(name: &'a str, token: Token<'a>) -> Self {
        Attribute { name, written: token.text, span: token.span, arguments: &[] }
    }

    pub fn access(&self) -> Option<Access> {
        [Access::ReadOnly, Access::WriteOnly, Access::ReadWrite].into_iter().find(|access| access.name() == self.name)
    }

    pub fn changes_type(&self) -> bool {
        rule(self.name).is_some_and(|rule| rule.0 == Subject::Type)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Type,
    Anything,
    /// Elsewhere it is ignored, with a warning.
    FunctionOrIgnored,
    Function,
    Kernel,
    AmdKernel,
    Variable,
    ParameterOrTypedef,
    Statement,
}

/// The attributes whose subject and number of arguments are not checked.
const UNRESTRICTED: &str = "alias align_value aligned alloc_size always_inline annotate assume_aligned blocks cdecl \
    cleanup common const constructor deprecated destructor diagnose_if enable_if error \
    flag_enum format format_arg internal_linkage loader_uninitialized may_alias maybe_undef \
    minsize mode no_builtin no_sanitize nocommon noconvergent nodebug noescape noinline \
    nomerge nonnull noreturn optnone packed pure retain returns_nonnull section target \
    transparent_union unavailable uninitialized unused used visibility warn_unused_result \
    warning weak weakref";

/// What an attribute applies to, and the least and most arguments that it takes.
fn rule(name: &str) -> Option<(Subject, usize, usize)> {
    Some(match name {
        "ext_vector_type" | "vector_size" | "address_space" => (Subject::Type, 1, 1),
        "opencl_global"
        | "opencl_local"
        | "opencl_constant"
        | "opencl_private"
        | "opencl_generic"
        | "opencl_global_device"
        | "opencl_global_host" => (Subject::Type, 0, 0),
        "read_only" | "write_only" | "read_write" => (Subject::ParameterOrTypedef, 0, 0),
        "kernel" | "overloadable" => (Subject::Function, 0, 0),
        "reqd_work_group_size" | "work_group_size_hint" => (Subject::Kernel, 3, 3),
        "vec_type_hint" | "intel_reqd_sub_group_size" => (Subject::Kernel, 1, 1),
        "amdgpu_num_sgpr" | "amdgpu_num_vgpr" => (Subject::AmdKernel, 1, 1),
        "amdgpu_flat_work_group_size" => (Subject::AmdKernel, 2, 2),
        "amdgpu_waves_per_eu" => (Subject::AmdKernel, 1, 2),
        "amdgpu_max_num_work_groups" => (Subject::AmdKernel, 1, 3),
        "nosvm" => (Subject::Variable, 0, 0),
        "opencl_unroll_hint" => (Subject::Statement, 0, 1),
        "fallthrough" => (Subject::Statement, 0, 0),
        "convergent" | "noduplicate" | "hot" | "cold" | "flatten" | "malloc" | "nothrow" | "leaf" | "gnu_inline"
        | "naked" | "returns_twice" | "artificial" | "device_kernel" => (Subject::FunctionOrIgnored, 0, 0),
        _ if UNRESTRICTED.split(' ').any(|known| known == name) => (Subject::Anything, 0, usize::MAX),
        _ => return None,
    })
}

/// What is wrong with `count` arguments.
fn wanted_count(least: usize, most: usize, count: usize) -> String {
    let plural = |count: usize| if count == 1 { "" } else { "s" };
    match (least, most) {
        (0, 0) => "takes no arguments".into(),
        (1, 1) => "takes one argument".into(),
        _ if least == most => format!("requires exactly {least} arguments"),
        _ if count < least => format!("takes at least {least} argument{}", plural(least)),
        _ => format!("takes no more than {most} argument{}", plural(most)),
    }
}

/// `__name__` is `name`.
fn plain(written: &str) -> &str {
    written.strip_prefix("__").and_then(|rest| rest.strip_suffix("__")).unwrap_or(written)
}

pub fn is_known_attribute(written: &str) -> bool {
    rule(plain(written)).is_some()
}

impl<'a> Checker<'a> {
    pub fn starts_attributes(&self) -> bool {
        self.key() == "attribute" || self.key() == "[" && self.ahead(1).key == "["
    }

    /// `{__attribute__ (( list )) | [[ list ]]}`. Those that are unknown or malformed are left out.
    pub fn attributes(&mut self) -> Vec<Attribute<'a>> {
        let mut list = Vec::new();
        while self.starts_attributes() {
            if self.eat("attribute") {
                let _ = self.in_parentheses("after 'attribute'", |this| {
                    this.in_parentheses("after '('", |this| this.attribute_list(false, &mut list))
                });
                continue;
            }
            let openers = [self.advance(), self.advance()];
            self.warn("c23-extensions", openers[0].span, "[[]] attributes are a C23 extension");
            let _ = self
                .attribute_list(true, &mut list)
                .and_then(|()| self.close(openers[1]))
                .and_then(|()| self.close(openers[0]));
        }
        list
    }

    /// `[attribute] {, [attribute]}`. In C23's form, a name may have a vendor's before it.
    fn attribute_list(&mut self, is_c23: bool, list: &mut Vec<Attribute<'a>>) -> Parse<()> {
        while self.eat(",")
            || self.token().text.starts_with(|first: char| first.is_alphabetic() || first == '_') && {
                if is_c23 && self.ahead(1).key == ":" && self.ahead(2).key == ":" {
                    (0..3).for_each(|_| _ = self.advance());
                }
                list.extend(self.attribute(is_c23)?);
                self.key() == ","
            }
        {}
        Ok(())
    }

    fn attribute(&mut self, is_c23: bool) -> Parse<Option<Attribute<'a>>> {
        let word = self.advance();
        let name = match plain(word.text) {
            "maybe_unused" if is_c23 => "unused",
            "nodiscard" if is_c23 => "warn_unused_result",
            name => name,
        };
        let mut arguments = Vec::new();
        let found = rule(name).filter(|rule| rule.0 != Subject::ParameterOrTypedef && name != "kernel");
        if found.is_none() || matches!(name, "enable_if" | "diagnose_if" | "cleanup") {
            if self.eat("(") {
                self.skip_until(&[")"], Stop::After);
            }
        } else if self.key() == "(" {
            let _ = self.in_parentheses("", |this| {
                while this.key() != ")" && (arguments.is_empty() || this.eat(",")) {
                    arguments.push(match name {
                        "vec_type_hint" => Expr::new(this.type_name()?, word.span),
                        "format" | "mode" | "blocks" if arguments.is_empty() && this.key() == NAME => {
                            Expr::error(this.advance().span)
                        }
                        _ => this.assignment().unwrap_or(Expr::error(word.span)),
                    });
                }
                Ok(())
            });
        }
        let Some((_, least, most)) = found else {
            self.warn("unknown-attributes", word.span, format!("unknown attribute '{}' ignored", word.text));
            return Ok(None);
        };
        if (least..=most).contains(&arguments.len()) {
            let arguments = self.arena.alloc_slice_copy(&arguments);
            return Ok(Some(Attribute { name, written: word.text, span: word.span, arguments }));
        } else if arguments.iter().any(|argument| argument.ty.is_error()) {
            return Ok(None);
        }
        let problem = wanted_count(least, most, arguments.len());
        self.error(word.span, format!("'{}' attribute {problem}", word.text));
        Ok(None)
    }

    pub fn integer_argument(&mut self, attribute: &Attribute<'a>, index: usize) -> Option<i128> {
        let argument = attribute.arguments.get(index).filter(|argument| !argument.ty.is_error())?;
        if argument.integer().is_none() {
            let is_one_of_several = rule(attribute.name).is_some_and(|rule| rule.2 > 1 && rule.0 != Subject::Anything);
            let what = if is_one_of_several {
                format!("parameter {index} to be an integer constant")
            } else {
                "an integer constant".into()
            };
            let quote = if attribute.name == "ext_vector_type" { "" } else { "'" };
            self.error(attribute.span, format!("{quote}{}{quote} attribute requires {what}", attribute.written));
        }
        argument.integer()
    }

    /// The values of arguments that must each fit 32 bits.
    fn size_arguments(&mut self, attribute: &Attribute<'a>) -> Option<Vec<u32>> {
        let size = |(index, argument): (usize, &Expr)| {
            let value = self.integer_argument(attribute, index)?;
            let is_wide = argument.ty.scalar().is_some_and(|scalar| scalar.bytes() > 4);
            if value > u32::MAX.into() || value < 0 && is_wide {
                let problem = "that cannot be represented in a 32-bit unsigned integer type";
                self.error(argument.at, format!("integer constant expression evaluates to value {value} {problem}"));
                return None;
            } else if value < 0
                && matches!(
                    attribute.name,
                    "reqd_work_group_size" | "work_group_size_hint" | "amdgpu_max_num_work_groups"
                )
            {
                let problem = "requires a non-negative integral compile time constant expression";
                self.error(attribute.span, format!("'{}' attribute {problem}", attribute.written));
                return None;
            }
            Some(value as u32)
        };
        attribute.arguments.iter().enumerate().map(size).collect()
    }

    /// Checks each attribute against the declaration, and gives it the sound ones.
    pub fn apply_attributes(&mut self, decl: &mut Decl<'a>, attributes: &[Attribute<'a>]) {
        let mut kept: Vec<Attribute> = Vec::new();
        for attribute in attributes.iter().filter(|attribute| !attribute.changes_type()) {
            if self.check_subject(attribute, decl) && self.check_meaning(attribute, decl, &kept).is_some() {
                kept.push(*attribute);
            }
        }
        if !kept.iter().any(|attribute| attribute.name == "kernel") {
            let span = decl.span.unwrap_or(self.span());
            let of_kernels = |attribute: &&Attribute| {
                matches!(rule(attribute.name), Some((Subject::Kernel | Subject::AmdKernel, ..)))
                    && attribute.name != "amdgpu_max_num_work_groups"
            };
            if let Some(Attribute { name, written, .. }) = kept.iter().find(of_kernels) {
                let amd = format!("'{written}' attribute only applies to kernel functions");
                self.error(
                    span,
                    if name.starts_with("amdgpu") {
                        amd
                    } else {
                        format!("attribute '{written}' can only be applied to an OpenCL kernel function")
                    },
                );
                decl.is_invalid.set(true);
            }
        }
        decl.attributes = self.arena.alloc_slice_copy(&kept);
    }

    fn check_subject(&mut self, attribute: &Attribute<'a>, decl: &Decl<'a>) -> bool {
        let subject = rule(attribute.name).map_or(Subject::Anything, |rule| rule.0);
        let wanted = match (subject, decl.kind) {
            (Subject::Statement, _) => {
                self.error(
                    attribute.span,
                    format!("'{}' attribute cannot be applied to a declaration", attribute.written),
                );
                return false;
            }
            (Subject::Type | Subject::Anything, _)
            | (Subject::ParameterOrTypedef, DeclKind::Parameter | DeclKind::Typedef)
            | (Subject::Variable, DeclKind::Variable | DeclKind::Parameter) => return true,
            (Subject::ParameterOrTypedef, _) => "parameters and typedefs",
            (Subject::Variable, _) => "variables",
            (_, DeclKind::Function) => return true,
            (Subject::AmdKernel, _) => "kernel functions",
            _ => "functions",
        };
        let message = format!("'{}' attribute only applies to {wanted}", attribute.written);
        match subject {
            Subject::FunctionOrIgnored | Subject::Variable => self.warn("ignored-attributes", attribute.span, message),
            _ => self.error(attribute.span, message),
        }
        false
    }

    /// Gives nothing if the attribute is to be dropped. `earlier` holds those kept so far.
    fn check_meaning(&mut self, attribute: &Attribute<'a>, decl: &Decl<'a>, earlier: &[Attribute<'a>]) -> Option<()> {
        let Attribute { name, written, span, arguments } = *attribute;
        let problem = match name {
            "read_only" | "write_only" | "read_write" => return self.check_access(attribute, decl, earlier),
            "nosvm" if self.target.version < 200 => {
                format!("attribute '{written}' is supported in the OpenCL version 2.0 onwards")
            }
            "nosvm" => {
                return self.ignore(
                    span,
                    format!("'{written}' attribute is deprecated and ignored in {}", self.target.language()),
                );
            }
            "aligned" if !arguments.is_empty() => match self.integer_argument(attribute, 0)? {
                alignment @ 1..=0x1_0000_0000 if alignment.count_ones() == 1 => return Some(()),
                _ => "requested alignment is not a power of 2".into(),
            },
            "const" | "pure"
                if decl.ty.get().signature().is_some_and(|signature| signature.result.is_void())
                    && decl.kind == DeclKind::Function
                    && decl.span.is_some() =>
            {
                let message = format!("'{name}' attribute on function returning 'void'; attribute ignored");
                return self.ignore(span, message);
            }
            "section" | "annotate" | "alias" | "visibility" | "target"
                if arguments.first().is_some_and(|first| first.string().is_none() && !first.ty.is_error()) =>
            {
                format!("expected string literal as argument of '{written}' attribute")
            }
            "hot" | "cold" => return self.check_temperature(attribute, earlier),
            "packed" if matches!(decl.kind, DeclKind::Variable | DeclKind::Parameter | DeclKind::Function) => {
                return self.ignore(span, format!("'{written}' attribute ignored"));
            }
            "vec_type_hint" if arguments[0].ty.is_error() => return None,
            "vec_type_hint" if !arguments[0].ty.lane().is_arithmetic() || arguments[0].ty.is(Scalar::Bool) => {
                format!("a non-vector or non-vectorizable scalar type is an invalid argument to attribute '{written}'")
            }
            "vec_type_hint" => return self.check_repeat(attribute, earlier),
            _ if matches!(rule(name), Some((Subject::Kernel | Subject::AmdKernel, ..))) => {
                return self.check_sizes(attribute, earlier);
            }
            _ => return Some(()),
        };
        self.error(span, problem);
        None
    }

    /// Drops an attribute, with a warning.
    fn ignore(&mut self, span: fastlit_source::Span, message: String) -> Option<()> {
        self.warn("ignored-attributes", span, message);
        None
    }

    /// The sizes of work-groups and sub-groups, and AMD's limits.
    fn check_sizes(&mut self, attribute: &Attribute<'a>, earlier: &[Attribute<'a>]) -> Option<()> {
        let Attribute { name, written, span, .. } = *attribute;
        let problem = match (name, &self.size_arguments(attribute)?[..]) {
            ("amdgpu_flat_work_group_size" | "amdgpu_waves_per_eu", [0, max]) if *max > 0 => {
                format!("'{written}' attribute argument is invalid: max must be 0 since min is 0")
            }
            ("amdgpu_flat_work_group_size" | "amdgpu_waves_per_eu", [min, max])
                if min > max && (*max != 0 || name.ends_with("size")) =>
            {
                format!("'{written}' attribute argument is invalid: min must not be greater than max")
            }
            (_, sizes)
                if sizes.contains(&0)
                    && sizes != [0; 3]
                    && (!name.starts_with("amdgpu") || name.ends_with("groups")) =>
            {
                format!("'{written}' attribute must be greater than 0")
            }
            _ if name.starts_with("amdgpu") => return Some(()),
            _ => return self.check_repeat(attribute, earlier),
        };
        self.error(span, problem);
        None
    }

    /// `hot` and `cold` exclude each other.
    fn check_temperature(&mut self, attribute: &Attribute<'a>, earlier: &[Attribute<'a>]) -> Option<()> {
        let Attribute { name, written, span, .. } = *attribute;
        let Some(other) = earlier.iter().find(|it| matches!(it.name, "hot" | "cold") && it.name != name) else {
            return Some(());
        };
        self.error(span, format!("'{written}' and '{}' attributes are not compatible", other.written));
        self.note(other.span, "conflicting attribute is here");
        None
    }

    fn check_repeat(&mut self, attribute: &Attribute<'a>, earlier: &[Attribute<'a>]) -> Option<()> {
        let Some(first) = earlier.iter().find(|first| first.name == attribute.name) else { return Some(()) };
        let differ =
            |(a, b): (&Expr<'a>, &Expr<'a>)| a.integer() != b.integer() || a.value.is_none() && !a.ty.matches(b.ty);
        if first.arguments.iter().zip(attribute.arguments).any(differ) {
            self.warn(
                "ignored-attributes",
                attribute.span,
                format!("attribute '{}' is already applied with different arguments", attribute.written),
            );
        }
        None
    }

    fn check_access(&mut self, attribute: &Attribute<'a>, decl: &Decl<'a>, earlier: &[Attribute<'a>]) -> Option<()> {
        let ty = decl.ty.get();
        if decl.is_invalid.get() || !matches!(ty.kind(), Kind::Image(..) | Kind::Pipe(..)) {
            return None;
        }
        if let Some(first) = earlier.iter().find_map(Attribute::access) {
            self.repeated_access(attribute, Some(first) == attribute.access());
            decl.is_invalid.set(Some(first) != attribute.access());
            return None;
        }
        let is_image = matches!(ty.kind(), Kind::Image(..));
        let has_feature = self.target.version == 200
            || self.target.version == 300 && self.target.supports("__opencl_c_read_write_images");
        if decl.kind == DeclKind::Parameter && attribute.name == "read_write" && !(is_image && has_feature) {
            let when =
                "prior to OpenCL C version 2.0 or in version 3.0 and without __opencl_c_read_write_images feature";
            let ty = match ty.kind() {
                Kind::Pipe(packet, _) => self.make(Kind::Pipe(packet, Access::ReadOnly)),
                _ => ty.resolved().unqualified(),
            };
            self.error(
                attribute.span,
                format!(
                    "access qualifier '{}' cannot be used for {ty} {}",
                    attribute.written,
                    if is_image { when } else { "" }
                ),
            );
            decl.is_invalid.set(true);
        }
        Some(())
    }

    /// Checks the attributes before the statement at the cursor.
    pub fn statement_attributes(&mut self, attributes: &[Attribute<'a>]) {
        for attribute in attributes {
            let problem = match attribute.name {
                "opencl_unroll_hint" if !matches!(self.key(), "for" | "while" | "do" | PRAGMA) => {
                    "only applies to 'for', 'while', and 'do' statements"
                }
                "opencl_unroll_hint" if self.integer_argument(attribute, 0).is_some_and(|count| count as i32 <= 0) => {
                    "requires a positive integral compile time constant expression"
                }
                "opencl_unroll_hint" | "fallthrough" | "noinline" | "always_inline" | "nomerge" | "noconvergent" => {
                    continue;
                }
                _ => "cannot be applied to a statement",
            };
            self.error(attribute.span, format!("'{}' attribute {problem}", attribute.written));
        }
    }

    pub fn check_deprecated(&mut self, decl: &Decl<'a>, span: Span) {
        let Some(attribute) = decl.attribute("deprecated").or(decl.attribute("unavailable")) else { return };
        let reason = attribute.arguments.first().and_then(|argument| argument.string());
        let reason = reason.map(|text| format!(": {}", String::from_utf8_lossy(text))).unwrap_or_default();
        let message = format!("'{}' is {}{reason}", decl.name, attribute.name);
        if attribute.name == "deprecated" {
            self.warn("deprecated-declarations", span, message)
        } else {
            self.error(span, message)
        }
        self.note(attribute.span, format!("'{}' has been explicitly marked {} here", decl.name, attribute.name));
    }
}
