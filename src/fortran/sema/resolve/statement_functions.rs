//! Statement functions (15.6.4), which look like assignments to array elements.

use super::*;

/// The name and the dummy arguments, if an assignment has the form of a statement function.
pub(super) fn shape(assignment: &ast::Assignment) -> Option<(&ast::Ident, impl Iterator<Item = &ast::Ident>)> {
    let ast::ExprKind::Apply { base, args } = &assignment.target.kind else { return None };
    fn dummy(arg: &ast::Arg) -> Option<&ast::Ident> {
        arg.expr().filter(|_| arg.keyword.is_none())?.as_name()
    }
    args.iter().all(|arg| dummy(arg).is_some()).then_some((base.as_name()?, args.iter().filter_map(dummy)))
}

impl<'a> Resolver<'_, 'a> {
    /// Declares the statement function that an assignment in a specification part is, or tells that it is none.
    pub(super) fn statement_function(&mut self, stmt: &'a ast::Stmt, assignment: &'a ast::Assignment) -> bool {
        let (Some((name, dummies)), scope) = (shape(assignment), self.scope()) else {
            return false;
        };
        let found = self.find(name.name);
        if let Some(id) = found {
            let declared = self.declaration(id);
            let is_variable = matches!(declared.class, Class::Object(_) | Class::Associate(_) | Class::Ambiguous(_))
                || (declared.is(Flags::RESULT) && declared.owner == scope);
            let may_return_pointer = matches!(declared.class, Class::Generic(_))
                || (matches!(declared.class, Class::Forward { .. }) && declared.is(Flags::FUNCTION))
                || self.function_result(id).is_some_and(|result| self[result].has(Attrs::POINTER));
            if is_variable
                && declared.owner != scope
                && declared.object().is_some()
                && self.rank_of(id) == 0
                && !self.is_use_associated(id, scope)
            {
                self.warn_of_host_name(name);
            }
            if is_variable || may_return_pointer {
                self.part.has_ended = true;
                return false;
            }
        }
        if self.part.has_ended
            || found.is_some_and(|id| {
                self[id].owner == scope
                    && (self.is_procedure(id)
                        || matches!(
                            self.declaration(id).class,
                            Class::DerivedType(_) | Class::Namelist(_) | Class::Unknown
                        ))
                    && !matches!(self[id].class, Class::Host(_))
            })
        {
            error!(self, name.loc, "'{name}' has not been declared as an array or pointer-valued function");
            if found.is_some_and(|id| matches!(self[id].class, Class::Unknown)) {
                error!(self, name.loc, "'{name}' is not a callable procedure");
            }
            return true;
        }
        if self[scope].kind == ScopeKind::Block {
            error!(self, stmt.loc, "A statement function definition may not appear in a BLOCK construct");
        }
        if found.is_some_and(|id| self.declaration(id).owner != scope) {
            self.warn_of_host_name(name);
        }
        let ty = found
            .filter(|&id| {
                self[id].owner == scope && matches!(self[id].class, Class::Entity) && !self[id].is(Flags::DUMMY)
            })
            .and_then(|id| self[id].ty.take());
        self.declare_statement_function(stmt, name, dummies, ty);
        true
    }

    fn declare_statement_function(
        &mut self,
        stmt: &ast::Stmt,
        name: &ast::Ident,
        dummies: impl Iterator<Item = &'a ast::Ident>,
        ty: Option<Type>,
    ) {
        let scope = self.scope();
        let id = self.declare(name, Class::Subprogram(Box::default()));
        self[id].flags |= Flags::FUNCTION | Flags::STATEMENT_FUNCTION;
        let inner = self.open_scope(ScopeKind::Subprogram, scope, id, stmt.loc);
        let mut details = Subprogram::default();
        for dummy in dummies {
            let outer = self
                .find_in(scope, dummy.name)
                .filter(|&outer| self.is_variable_name(outer))
                .and_then(|outer| self.type_of(outer).cloned());
            let dummy = self.within(inner, |this| this.declare(dummy, Class::Object(Box::default())));
            self[dummy].flags |= Flags::DUMMY;
            self[dummy].ty = outer;
            self.require_type(dummy);
            details.dummies.push(Some(dummy));
        }
        let result = self.new_hidden(inner, name.name, name.loc, Class::Object(Box::default()));
        self[result].flags |= Flags::RESULT;
        self[result].ty = ty;
        self.require_type(result);
        details.result = Some(result);
        self[id].class = Class::Subprogram(Box::new(details));
        self.record(stmt, Action::StatementFunction(id));
    }

    fn warn_of_host_name(&self, name: &ast::Ident) {
        portability!(
            self,
            "statement-function-extensions",
            name.loc,
            "Name '{name}' from host scope should have a type declaration before its local statement function definition"
        );
    }

    /// Resolves the expressions, which may use what the rest of the part declares.
    pub(super) fn analyze_statement_functions(&mut self) {
        self.part.is_open = false;
        for stmt in self.part.statements {
            let (Some(id), ast::StmtKind::Assignment(assignment)) = (self.cx.statement_function(stmt), &stmt.kind)
            else {
                continue;
            };
            let Some(inner) = self[id].scope else { continue };
            self.within(inner, |this| this.resolve(&assignment.value));
            self.deferred.push((inner, stmt.loc, initializers::Deferred::StatementFunction(id, &assignment.value)));
        }
    }

    pub(super) fn statement_function_body(&mut self, id: SymbolId, value: &ast::Expr) {
        let body = self.expect(value, Want::SCALAR).cloned();
        if let Some((body, ty)) = body.as_ref().zip(self.type_of(id))
            && self.convert_for_assignment(body, ty, value.loc).is_none()
        {
            error!(
                self,
                self[id].loc,
                "Defining expression of statement function '{}' cannot be converted to its result type {}",
                self[id].name,
                self.spell_type(ty)
            );
        }
        if let Some(details) = self[id].subprogram_mut() {
            details.body = body;
        }
    }
}
