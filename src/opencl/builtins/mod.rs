//! Built-in functions: the standard library, and those whose arguments no signature can describe.

mod atomics;
mod compiler;
mod enqueue;
mod format;
mod images;
mod library;
mod pipes;

use fastlit_source::Span;

use crate::checker::{Checker, Parse};
use crate::cursor::Token;
use crate::expr::Expr;
use crate::types::{Kind, Qualifiers, Space, Type};

pub use compiler::is_compiler_builtin;

/// A call whose arguments are all sound.
pub struct Call<'a> {
    name: Token<'a>,
    arguments: Vec<Expr<'a>>,
    /// The closing parenthesis.
    end: Span,
}

impl<'a> Checker<'a> {
    /// Whether `name` is a built-in that has rules in place of a signature.
    pub fn is_parsed_builtin(&self, name: &str) -> bool {
        name.starts_with("__builtin_")
            || name.starts_with("__opencl_atomic_")
            || name.starts_with("__sync_")
            || name.starts_with("__atomic_")
            || name.starts_with("__nvvm_")
            || self.reinterpreted_type(name).is_some()
            || self.target.generic_space && matches!(name, "to_global" | "to_local" | "to_private")
            || self.target.pipes && pipes::is_pipe_function(name)
            || self.target.blocks && self.target.version >= 200 && enqueue::is_enqueue_function(name)
    }

    pub fn parsed_builtin(&mut self) -> Parse<Expr<'a>> {
        let name = self.advance();
        if let Some(result) = self.builtin_with_type_operand(name) {
            return result;
        }
        let (arguments, end) = self.arguments()?;
        if arguments.iter().any(|argument| argument.ty.is_error()) {
            return Ok(Expr::error(name.span));
        }
        let call = Call { name, arguments, end };
        let ty = match name.text {
            "to_global" | "to_local" | "to_private" => self.space_conversion(&call),
            text if pipes::is_pipe_function(text) => self.pipe_function(&call),
            text if enqueue::is_enqueue_function(text) => self.enqueue_function(&call),
            text if text.starts_with("__opencl_atomic_") => self.atomic_builtin(&call),
            _ => return Ok(self.compiler_builtin(&call).unwrap_or(Expr::error(name.span))),
        };
        Ok(Expr { has_effect: true, ..Expr::new(ty.unwrap_or(Type::error()), name.span) })
    }

    fn require_count(&mut self, call: &Call<'a>, wanted: usize) -> Parse<()> {
        let have = call.arguments.len();
        let (amount, span) = call.arguments.get(wanted).map_or(("few", call.end), |extra| ("many", extra.span));
        if have == wanted {
            Ok(())
        } else {
            self.fail(span, format!("too {amount} arguments to function call, expected {wanted}, have {have}"))
        }
    }

    fn require_subgroups(&mut self, call: &Call<'a>) -> Parse<()> {
        if call.name.text.contains("sub_group")
            && !self.target.supports("cl_khr_subgroups")
            && !self.target.supports("__opencl_c_subgroups")
        {
            let message = format!(
                "use of declaration '{}' requires cl_khr_subgroups or __opencl_c_subgroups support",
                call.name.text
            );
            return self.fail(call.name.span, message);
        }
        Ok(())
    }

    /// `to_global`, `to_local` and `to_private` (OpenCL C 3.0, 6.15.10).
    fn space_conversion(&mut self, call: &Call<'a>) -> Parse<Type<'a>> {
        self.require_count(call, 1)?;
        let (argument, name) = (call.arguments[0], call.name.text);
        let Some(pointee) = argument.ty.pointee().filter(|pointee| pointee.space() != Space::Constant) else {
            let text = &self.sources[argument.span.file].bytes[argument.span.start as usize..];
            let text = String::from_utf8_lossy(
                text.get(..call.end.start.saturating_sub(argument.span.start) as usize).unwrap_or_default(),
            );
            return self.fail(
                call.name.span,
                format!(
                    "invalid argument '{}' to function: '{name}', expecting a generic pointer argument",
                    text.trim()
                ),
            );
        };
        if pointee.space() != Space::Generic {
            self.warn("conversion", argument.span, format!("passing non-generic address space pointer to {name} may cause dynamic conversion affecting performance"));
        }
        let space = [("to_global", Space::Global), ("to_local", Space::Local)]
            .iter()
            .find(|known| known.0 == name)
            .map_or(Space::Private, |known| known.1);
        Ok(self.make(Kind::Pointer(pointee.unqualified().qualified(Qualifiers { space, ..pointee.qualifiers() }))))
    }
}
