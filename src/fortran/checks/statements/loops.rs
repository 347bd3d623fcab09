//! Counted DO loops, and the rule that nothing redefines an active index (11.1.7.4.3).

use fastlit_fortran_sema::ast::{ExprKind, IoKind};

use super::*;

/// The variable of an enclosing loop.
pub(super) struct Index {
    symbol: SymbolId,
    loc: Loc,
    /// DO or FORALL.
    construct: &'static str,
}

impl<'a> Walk<'_, 'a> {
    pub(super) fn enter_do(&mut self, stmt: &Stmt, construct: &ast::Do) {
        match &construct.control {
            LoopControl::Counted(bounds) => {
                check_bounds(self.cx, bounds);
                self.activate(&bounds.variable, "DO");
            }
            LoopControl::Concurrent(header, localities) => {
                self.enter_concurrent(stmt, header, "DO CONCURRENT");
                self.check_localities(header, localities, &construct.body);
            }
            LoopControl::Forever | LoopControl::While(_) => {}
        }
    }

    pub(super) fn activate(&mut self, variable: &ast::Expr, construct: &'static str) {
        self.check_redefinition(variable);
        if let Some(symbol) = variable.as_name().and_then(|name| self.cx.symbol_of(name)) {
            self.indices.push(Index { symbol: self.cx.resolve_associations(symbol), loc: variable.loc, construct });
        }
    }

    /// Ends all but the first `kept` indices. A loop that wrongly reused an outer one's ends that too, as in flang.
    pub(super) fn deactivate(&mut self, kept: usize) {
        let ended = self.indices.split_off(kept.min(self.indices.len()));
        self.indices.retain(|index| ended.iter().all(|ended| ended.symbol != index.symbol));
    }

    /// The indices of the enclosing FORALLs.
    pub(super) fn forall_indices(&self) -> impl Iterator<Item = SymbolId> {
        self.indices.iter().filter(|index| index.construct == "FORALL").map(|index| index.symbol)
    }

    fn active(&self, symbol: SymbolId) -> Option<&Index> {
        let symbol = self.cx.resolve_associations(symbol);
        self.indices.iter().find(|index| index.symbol == symbol)
    }

    fn redefine(&self, symbol: SymbolId, loc: Loc, is_certain: bool) {
        let Some(&Index { construct, loc: enclosing, .. }) = self.active(symbol) else { return };
        let name = self.cx[self.cx.resolve_associations(symbol)].name;
        let said = match is_certain {
            true => error!(self.cx, loc, "Cannot redefine {construct} variable '{name}'"),
            false => {
                warn!(self.cx, "index-var-redefinition", loc, "Possible redefinition of {construct} variable '{name}'")
            }
        };
        said.note(enclosing, format!("Enclosing {construct} construct"));
    }

    fn check_redefinition(&self, variable: &ast::Expr) {
        if let Some(symbol) = variable.as_name().and_then(|name| self.cx.symbol_of(name)) {
            self.redefine(symbol, variable.loc, true);
        }
    }

    pub(super) fn check_redefinitions(&self, stmt: &Stmt) {
        if self.indices.is_empty() {
            return;
        }
        let cx = self.cx;
        let check_specifiers = |specifiers: &[Specifier], defines: &dyn Fn(Keyword) -> bool| {
            let defined = specifiers.iter().filter(|specifier| defines(specifier.keyword));
            defined.filter_map(Specifier::expr).for_each(|variable| self.check_redefinition(variable));
        };
        match &stmt.kind {
            StmtKind::Assignment(assignment) => self.check_redefinition(&assignment.target),
            StmtKind::Allocate(allocate) => check_specifiers(&allocate.specifiers, &|keyword| keyword == Keyword::Stat),
            StmtKind::Deallocate { specifiers, .. } => {
                check_specifiers(specifiers, &|keyword| keyword == Keyword::Stat)
            }
            StmtKind::ImageControl(control) => {
                check_specifiers(&control.specifiers, &|keyword| keyword == Keyword::Stat)
            }
            StmtKind::Call(_) => cx.call(stmt).into_iter().for_each(|call| self.check_arguments(call)),
            StmtKind::Io(io) => {
                check_specifiers(&io.specifiers, &|keyword| match keyword {
                    Keyword::Iostat | Keyword::Newunit | Keyword::Size | Keyword::Nextrec | Keyword::Number => true,
                    Keyword::Pos | Keyword::Recl => io.kind == IoKind::Inquire,
                    _ => false,
                });
                io.items.iter().for_each(|item| self.check_io_item(item, io.kind == IoKind::Read));
                if io.kind == IoKind::Read {
                    io.specifiers.iter().filter_map(Specifier::expr).for_each(|group| self.check_namelist_input(group));
                }
            }
            _ => {}
        }
        each_value(cx, stmt, &mut |value| {
            value.walk(&mut |part| part.call().into_iter().for_each(|call| self.check_arguments(call)))
        });
    }

    fn check_namelist_input(&self, group: &ast::Expr) {
        let named = group.as_name().and_then(|name| self.cx.symbol_of(name));
        if let Some(Class::Namelist(members)) = named.map(|id| &self.cx.declaration(id).class) {
            members.iter().for_each(|&member| self.redefine(member, group.loc, true));
        }
    }

    fn check_io_item(&self, item: &ast::Expr, is_input: bool) {
        if let ExprKind::ImpliedDo(implied) = &item.kind {
            self.check_redefinition(&implied.bounds.variable);
            implied.values.iter().for_each(|item| self.check_io_item(item, is_input));
        } else if is_input {
            self.check_redefinition(item);
        }
    }

    fn check_arguments(&self, call: &Call) {
        for (position, argument) in call.args.iter().enumerate() {
            let Some((symbol, loc)) =
                argument.as_ref().and_then(|argument| Some((argument.expr()?.whole_object()?, argument.loc)))
            else {
                continue;
            };
            if self.active(symbol).is_none() {
                continue;
            }
            let attrs = match call.callee.intrinsic() {
                Some(intrinsic) => Some(intrinsic.intent(position)),
                None => self
                    .cx
                    .characterize_callee(&call.callee)
                    .and_then(|procedure| Some(procedure.dummies.get(position)?.attrs())),
            };
            if let Some(attrs) = attrs.filter(|attrs| attrs.intersects(Attrs::INTENT_OUT | Attrs::INTENT_INOUT)) {
                self.redefine(symbol, loc, attrs.contains(Attrs::INTENT_OUT));
            }
        }
    }
}

/// C1120
fn check_bounds(cx: &Context, bounds: &ast::LoopBounds) {
    let check_type = |ty: Option<&Type>, loc: Loc| match ty {
        Some(Type::Integer(_)) => {}
        Some(Type::Real(_)) => drop(portability!(cx, "real-do-controls", loc, "DO controls should be INTEGER")),
        _ => drop(error!(cx, loc, "DO controls should be INTEGER")),
    };
    if let Some((name, symbol)) = bounds.variable.as_name().and_then(|name| Some((name, cx.symbol_of(name)?))) {
        cx.note_defined(symbol);
        if !cx.is_variable_name(symbol) {
            error!(cx, name.loc, "DO control must be an INTEGER variable");
        } else if let Some(why) = cx.why_not_definable_symbol(symbol, Defining::empty(), name.loc) {
            error!(cx, name.loc, "'{name}' may not be used as a DO variable").because(why);
        } else {
            check_type(cx.type_of(symbol), name.loc);
        }
    }
    for bound in [&bounds.lower, &bounds.upper].into_iter().chain(&bounds.step) {
        cx.typed(bound).into_iter().for_each(|value| check_type(value.data_type(), bound.loc));
    }
    if let Some(step) = bounds.step.as_ref().filter(|step| cx.typed(step).and_then(Expr::to_i64) == Some(0)) {
        warn!(cx, "zero-do-step", step.loc, "DO step expression should not be zero");
    }
}
