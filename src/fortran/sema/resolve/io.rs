//! Names in input/output statements.

use super::Resolver;
use crate::*;

impl<'a> Resolver<'_, 'a> {
    pub(super) fn io_statement(&mut self, stmt: &'a ast::Stmt, io: &'a ast::Io) {
        let given = |keyword| io.specifiers.iter().find(|it| it.keyword == keyword).and_then(ast::Specifier::expr);
        let unknown =
            given(ast::Keyword::Nml).filter(|group| group.as_name().is_some_and(|name| self.find(name.name).is_none()));
        if let Some(group) = unknown.and_then(ast::Expr::as_name) {
            error!(self, group.loc, "Namelist group '{group}' not found");
        }
        stmt.for_each_expr(&mut |expr| {
            if unknown.is_none_or(|group| group.id != expr.id) {
                self.resolve(expr)
            }
        });
        let is_yes = |text: String| text.trim().eq_ignore_ascii_case("yes");
        if matches!(io.kind, ast::IoKind::Read | ast::IoKind::Write)
            && given(ast::Keyword::Asynchronous)
                .and_then(|value| self.expect(value, Want::CONSTANT)?.to_text())
                .is_some_and(is_yes)
        {
            io.items.iter().chain(given(ast::Keyword::Size)).for_each(|item| self.make_asynchronous(item));
        }
    }

    /// 12.6.2.5: a variable in an asynchronous transfer has the ASYNCHRONOUS attribute in that scoping unit.
    fn make_asynchronous(&mut self, item: &ast::Expr) {
        if let ast::ExprKind::ImpliedDo(implied) = &item.kind {
            return implied.values.iter().for_each(|inner| self.make_asynchronous(inner));
        }
        let Some(id) = item.first_name().and_then(|name| self.symbol_of(name)) else { return };
        let scope = self.scoping_unit(self.scope());
        if !self.is_variable_name(id) || self.selector(id).is_some() || self.has(id, Attrs::ASYNCHRONOUS) {
            return;
        }
        let local = if self.contains(scope, self[id].owner) {
            id
        } else {
            self.new_symbol(scope, self[id].name, self[id].loc, Class::Host(id))
        };
        self[local].attrs |= Attrs::ASYNCHRONOUS;
    }
}
