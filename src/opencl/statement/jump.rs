//! `goto`, `break`, `continue` and `return`.

use crate::checker::{Checker, Parse};
use crate::expr::{Expr, Purpose, Shape};
use crate::scope::DeclKind;
use crate::types::{Space, Type};

impl<'a> Checker<'a> {
    pub(super) fn jump(&mut self) -> Parse<()> {
        let word = self.advance();
        self.flow.jumps += u32::from(word.key != "break");
        if word.key == "goto" {
            let label = self.expect_name()?;
            self.routine().labels.entry(label.text).or_default().1.get_or_insert(label.span);
        }
        let routine = self.routine();
        let was_reachable = std::mem::take(&mut routine.is_reachable);
        match (
            word.key,
            routine.enclosing.iter_mut().rfind(|enclosing| word.key == "break" || enclosing.switch.is_none()),
        ) {
            ("break", Some(target)) => target.is_broken |= was_reachable,
            ("continue", Some(target)) => target.is_continued |= was_reachable,
            ("break", None) => self.error(word.span, "'break' statement not in loop or switch statement"),
            ("continue", None) => self.error(word.span, "'continue' statement not in loop statement"),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn return_statement(&mut self) -> Parse<()> {
        let word = self.advance();
        let value = if self.key() == ";" { None } else { Some(self.expression()?) };
        let inferred = value.map_or(Type::void(), |value| self.decayed(value.ty).unqualified());
        let routine = self.routine();
        let (result, function) = (*routine.result.get_or_insert(inferred), routine.function);
        let is_inferred = routine.is_inferred;
        routine.has_return |= routine.is_reachable;
        if let Some(decl) = function.filter(|decl| decl.attribute("noreturn").is_some()) {
            self.warn(
                "invalid-noreturn",
                word.span,
                format!("function '{}' declared 'noreturn' should not return", decl.name),
            );
        }
        match (value, function.map(|decl| decl.name)) {
            _ if result.is_error() || inferred.is_error() => {}
            (None, _) if result.is_void() => {}
            (None, Some(name)) => {
                self.warn("return-mismatch", word.span, format!("non-void function '{name}' should return a value"))
            }
            (None, None) => self.error(word.span, "non-void block should return a value"),
            (Some(_), Some(name)) if result.is_void() && inferred.is_void() => {
                self.warn("pedantic", word.span, format!("void function '{name}' should not return void expression"));
            }
            (Some(_), Some(name)) if result.is_void() => {
                self.warn("return-mismatch", word.span, format!("void function '{name}' should not return a value"));
            }
            (Some(_), None) if result.is_void() && !inferred.is_void() => {
                self.error(word.span, "void block should not return a value")
            }
            (Some(_), None) if is_inferred && !result.matches(inferred) => {
                let reason = "when block literal has unspecified explicit return type";
                self.error(
                    word.span,
                    format!("return type {inferred} must match previous return type {result} {reason}"),
                );
            }
            (Some(value), _) => {
                self.convert(value, result.unqualified(), Purpose::Return);
                self.check_returned_address(value, result);
            }
        }
        self.routine().is_reachable = false;
        Ok(())
    }

    fn check_returned_address(&mut self, value: Expr<'a>, result: Type<'a>) {
        let (decl, span) = match value.shape {
            Shape::AddressOf(Some(decl), span) => (decl, span),
            Shape::Name(decl) if value.ty.is_array() => (decl, value.at),
            _ => return,
        };
        if result.is_pointer() && !decl.has_static_storage() && decl.ty.get().space() == Space::Private {
            let what = if decl.kind == DeclKind::Parameter { "parameter" } else { "local variable" };
            self.warn(
                "return-stack-address",
                span,
                format!("address of stack memory associated with {what} '{}' returned", decl.name),
            );
        }
    }
}
