//! Function calls.

use fastlit_source::Span;

use super::{Expr, Purpose, Shape};
use crate::checker::{Checker, Parse};
use crate::cursor::Stop;
use crate::scope::{Decl, DeclKind};
use crate::types::{Signature, Type};

impl<'a> Checker<'a> {
    /// `( [assignment {, assignment}] )`. Also gives the place of the closing parenthesis.
    pub fn arguments(&mut self) -> Parse<(Vec<Expr<'a>>, Span)> {
        let (opener, mut arguments) = (self.token(), Vec::new());
        self.expect("(", "")?;
        while self.key() != ")" && arguments.is_empty() || self.eat(",") {
            arguments.push(self.assignment().inspect_err(|_| self.skip_until(&[")"], Stop::After))?);
        }
        let end = self.span();
        if self.key() != ")" && arguments.iter().any(|argument| argument.ty.is_error()) {
            self.skip_until(&[")"], Stop::After);
            return Ok((arguments, end));
        }
        self.close(opener).map(|()| (arguments, end))
    }

    pub fn call(&mut self, callee: Expr<'a>) -> Parse<Expr<'a>> {
        let opener = self.span();
        let (arguments, end) = self.arguments()?;
        let mut decl = callee.decl();
        let takes_address = callee.is_parenthesised && callee.ty.is_function();
        if callee.ty.is_error()
            || arguments.iter().any(|argument| argument.ty.is_error())
            || takes_address && self.value_of(callee).ty.is_error()
        {
            return Ok(Expr::error(callee.span));
        } else if let Some(first) = decl.filter(|decl| self.has_rivals(decl)) {
            decl = self.choose_overload(first, &arguments, callee.at);
            if decl.is_none() {
                return Ok(Expr::error(callee.span));
            }
        }
        let Some(signature) = decl.map_or(callee.ty, |decl| decl.ty.get()).signature() else {
            let ty = self.value_of(callee).ty;
            return Ok(self.invalid(opener, format!("called object type {ty} is not a function or function pointer")));
        };
        if !self.check_count(signature, decl, &arguments, end, callee.ty.is_block()) {
            return Ok(Expr::error(callee.span));
        }
        let are_sound = self.pass_arguments(signature, decl, &arguments);
        let result = if are_sound { signature.result.unqualified() } else { Type::error() };
        if let Some(decl) = decl.filter(|_| !result.is_error()) {
            self.check_format(decl, &arguments);
            self.check_nonnull(decl, signature, &arguments);
            if let (Some(_), Some(routine), 0) =
                (decl.attribute("noreturn"), self.routines.last_mut(), self.unevaluated)
            {
                routine.is_reachable = false;
            }
        }
        Ok(Expr {
            shape: Shape::Call(decl),
            has_effect: true,
            from_macro: callee.from_macro,
            ..Expr::new(result, callee.span)
        })
    }

    /// Stops at the first argument that does not fit, and says whether all do.
    fn pass_arguments(
        &mut self,
        signature: &Signature<'a>,
        decl: Option<&'a Decl<'a>>,
        arguments: &[Expr<'a>],
    ) -> bool {
        for (index, &argument) in arguments.iter().enumerate() {
            let passed = match signature.parameters.get(index) {
                Some(ty) => self.convert(
                    argument,
                    ty.unqualified(),
                    Purpose::Argument(decl.and_then(|decl| decl.parameters.get(index).copied())),
                ),
                None => self.value_of(argument),
            };
            if passed.ty.is_error()
                || !self
                    .require_complete(passed.ty, argument.span, || format!("argument type {} is incomplete", passed.ty))
            {
                return false;
            }
        }
        true
    }

    /// `nonnull` names parameters by number, or else means all that are pointers.
    fn check_nonnull(&mut self, decl: &Decl<'a>, signature: &Signature<'a>, arguments: &[Expr<'a>]) {
        let Some(listed) = decl.attribute("nonnull").map(|attribute| attribute.arguments) else { return };
        for (number, (ty, argument)) in (1..).zip(signature.parameters.iter().zip(arguments)) {
            let is_meant = listed.is_empty() || listed.iter().any(|it| it.integer() == Some(number));
            if is_meant && ty.is_pointer() && argument.truth() == Some(false) {
                self.warn("nonnull", argument.span, "null passed to a callee that requires a non-null argument");
            }
        }
    }

    fn check_count(
        &mut self,
        signature: &Signature,
        decl: Option<&Decl<'a>>,
        arguments: &[Expr],
        end: Span,
        is_block: bool,
    ) -> bool {
        let (wanted, have) = (signature.parameters.len(), arguments.len());
        if have == wanted || have > wanted && signature.variadic {
            return true;
        }
        if let Some(decl) = decl.filter(|decl| decl.is_old_style) {
            let amount = if have < wanted { "few" } else { "many" };
            self.warn("", end, format!("too {amount} arguments in call to '{}'", decl.name));
            return true;
        }
        let only = decl
            .and_then(|decl| decl.parameters.first())
            .map(|first| first.name)
            .filter(|name| wanted == 1 && !name.is_empty());
        let detail = match (only, have < wanted, signature.variadic) {
            (Some(name), true, false) => format!("single argument '{name}' was not specified"),
            (Some(name), true, true) => format!("at least argument '{name}' must be specified"),
            (Some(name), false, _) => format!("expected single argument '{name}', have {have} arguments"),
            (None, _, variadic) => format!("expected {}{wanted}, have {have}", if variadic { "at least " } else { "" }),
        };
        let (amount, span) = arguments.get(wanted).map_or(("few", end), |extra| ("many", extra.span));
        self.error(
            span,
            format!("too {amount} arguments to {} call, {detail}", if is_block { "block" } else { "function" }),
        );
        decl.filter(|decl| decl.kind == DeclKind::Function)
            .into_iter()
            .for_each(|decl| self.note(decl.span.unwrap_or(end), format!("'{}' declared here", decl.name)));
        false
    }
}
