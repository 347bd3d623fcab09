//! IMPLICIT statements and implicit typing (8.7).

use super::*;

#[derive(Default)]
pub(super) struct Rules {
    /// Sets of letters, a bit each, with their types.
    types: Vec<(u32, Type)>,
    none_type: bool,
    none_external: bool,
}

impl<'a> Resolver<'_, 'a> {
    pub(super) fn implicit_statement(&mut self, specs: &'a [ast::ImplicitSpec]) {
        let (scope, statement) = (self.scope(), self.statement());
        if self.implicit.get(&scope).is_some_and(|rules| rules.none_type) {
            error!(self, statement, "IMPLICIT statement after IMPLICIT NONE or IMPLICIT NONE(TYPE) statement");
            return;
        }
        self[scope].implicit_none = false;
        self.note_implicit(scope, statement);
        for spec in specs {
            let Some(ty) = self.declaration_type(&spec.ty, true) else { continue };
            for range in &spec.letters {
                let (first, last) = (range.first as char, range.last as char);
                if last < first {
                    error!(self, range.loc, "'{last}' does not follow '{first}' alphabetically");
                    continue;
                }
                let rules = self.implicit.entry(scope).or_default();
                let taken = rules.types.iter().fold(0, |taken, (letters, _)| taken | letters);
                let letters = (range.first..=range.last).fold(0, |letters, letter| letters | letter_bit(letter));
                rules.types.push((letters & !taken, ty.clone()));
                for letter in (range.first..=range.last).filter(|&letter| taken & letter_bit(letter) != 0) {
                    error!(self, range.loc, "More than one implicit type specified for '{}'", letter as char);
                }
            }
        }
    }

    pub(super) fn implicit_none(&mut self, specs: &[ast::ImplicitNone]) {
        let (scope, loc) = (self.scope(), self.statement());
        let count = |spec| specs.iter().filter(|&&given| given == spec).count();
        let (types, externals) = (count(ast::ImplicitNone::Type), count(ast::ImplicitNone::External));
        let has_rules = self.implicit.get(&scope).is_some_and(|rules| !rules.types.is_empty());
        if let Some(previous) = self.part.implicit_none {
            error!(self, loc, "More than one IMPLICIT NONE statement")
                .note(previous, "Previous IMPLICIT NONE statement");
            return;
        } else if self.part.has_parameter_statement {
            error!(self, loc, "IMPLICIT NONE statement after PARAMETER statement");
            return;
        }
        self.part.implicit_none = Some(loc);
        let none_type = specs.is_empty() || types > 0;
        let rules = self.implicit.entry(scope).or_default();
        (rules.none_type, rules.none_external) = (none_type, externals > 0);
        self[scope].implicit_none |= none_type;
        if has_rules && none_type {
            let what = if specs.is_empty() { "NONE statement" } else { "NONE(TYPE)" };
            error!(self, loc, "IMPLICIT {what} after IMPLICIT statement");
        } else if externals > 1 || types > 1 {
            error!(
                self,
                loc,
                "{} specified more than once in IMPLICIT NONE statement",
                if types > 1 { "TYPE" } else { "EXTERNAL" }
            );
        }
    }

    /// The rules that hold in a scope, innermost first. An interface body and a submodule inherit none.
    fn rules_from(&self, scope: ScopeId) -> impl Iterator<Item = &Rules> {
        let host = |&scope: &ScopeId| {
            self[scope].parent.filter(|_| !self.is_interface_body(scope) && self[scope].kind != ScopeKind::Module)
        };
        std::iter::successors(Some(scope), host).filter_map(|scope| self.implicit.get(&scope))
    }

    pub(super) fn implicit_type(&self, name: Name, scope: ScopeId) -> Option<Type> {
        let letter = name.as_bytes().first().copied().unwrap_or_default();
        for rules in self.rules_from(scope) {
            if let Some((_, ty)) = rules.types.iter().find(|(letters, _)| letters & letter_bit(letter) != 0) {
                return Some(ty.clone());
            } else if rules.none_type {
                return None;
            }
        }
        (!self.features.implicit_none && letter != b'_').then(|| self.default_implicit_type(name))
    }

    fn default_implicit_type(&self, name: Name) -> Type {
        if name.starts_with(['i', 'j', 'k', 'l', 'm', 'n']) {
            Type::Integer(self.defaults.integer)
        } else {
            Type::Real(self.defaults.real)
        }
    }

    pub(super) fn is_implicit_none_external(&self) -> bool {
        self.features.implicit_none_external || self.rules_from(self.scope()).any(|rules| rules.none_external)
    }

    pub(super) fn lacks_type(&self, id: SymbolId) -> bool {
        let symbol = &self[id];
        symbol.ty.is_none()
            && self.is_local(id)
            && match &symbol.class {
                Class::Unknown | Class::Entity | Class::Object(_) => !symbol.has(Attrs::INTRINSIC | Attrs::EXTERNAL),
                Class::Procedure(entity) => {
                    symbol.is(Flags::FUNCTION) && !symbol.has(Attrs::INTRINSIC) && entity.interface.is_none()
                }
                _ => false,
            }
    }

    /// Gives a symbol that needs a type its implicit one, if there is one.
    pub(super) fn try_implicit_type(&mut self, id: SymbolId) -> bool {
        if !self.lacks_type(id) {
            return true;
        }
        let owner = self[id].owner;
        let scope = if self[owner].kind == ScopeKind::Global { self.scope() } else { owner };
        let Some(ty) = self.implicit_type(self[id].name, scope) else { return false };
        self.set_implicit_type(id, ty);
        true
    }

    fn set_implicit_type(&mut self, id: SymbolId, ty: Type) {
        self[id].ty = Some(ty);
        self[id].flags |= Flags::IMPLICITLY_TYPED;
    }

    pub(super) fn require_type(&mut self, id: SymbolId) {
        let is_reduction = || self[self[id].owner].get(super::directives::reduction_key(self[id].name)).is_some();
        if self.features.openmp.is_some() && self.lacks_type(id) && self[id].has(Attrs::ACCESS) && is_reduction() {
            // An access statement has named an OpenMP reduction, which is no variable.
            self.poison(id);
        } else if !self.try_implicit_type(id) && !self.is_poisoned(id) {
            error!(self, self[id].loc, "No explicit type declared for '{}'", self[id].name)
                .unless_if(self[id].cuda().is_some() && !self[id].is(Flags::DUMMY), Liberty::LaxDeclarations)
                .poison(id);
        }
    }

    /// Types a name that an expression reads. In a specification part its declaration may still follow.
    pub(super) fn require_type_for_reference(&mut self, ident: &ast::Ident, id: SymbolId) {
        if !self.lacks_type(id) {
            return;
        }
        if self.part.result == Some(id) {
            self.type_result();
        }
        if self.part.is_open && self[id].owner == self.scoping_unit(self.scope()) {
            let implicit = self.implicit_type(ident.name, self[id].owner);
            if self.part.in_data {
                if implicit.is_none() {
                    // The type comes later, or the end of the part reports that it does not.
                    self.part.typed_late.push(id);
                }
                return;
            } else if self[id].is(Flags::DUMMY | Flags::IN_COMMON)
                && let Some(ty) = self.type_ahead_of_declaration(ident, id, implicit)
            {
                return self.set_implicit_type(id, ty);
            }
        }
        self.require_type(id);
    }

    /// An extension to 10.1.11 (2): a bound may read an integer that is declared further on.
    fn type_ahead_of_declaration(&mut self, ident: &ast::Ident, id: SymbolId, implicit: Option<Type>) -> Option<Type> {
        let later = self
            .later_integer_type(ident.name)
            .filter(|ty| self[id].is(Flags::DUMMY) || *ty != self.default_implicit_type(ident.name));
        match (&implicit, &later) {
            (None, Some(_)) => {
                warn!(
                    self,
                    "forward-ref-implicit-none",
                    ident.loc,
                    "'{ident}' was used under IMPLICIT NONE(TYPE) before being explicitly typed"
                );
            }
            (Some(implicit), Some(later)) if implicit != later => {
                warn!(
                    self,
                    "forward-ref-explicit-type-dummy",
                    ident.loc,
                    "'{ident}' was used before being explicitly typed (and its implicit type would differ)"
                );
            }
            (None, None) if self[id].object().is_none_or(|object| !object.array.is_array()) => {
                let ty = self.default_implicit_type(ident.name);
                if ty.category() == Category::Integer {
                    warn!(
                        self,
                        "forward-ref-implicit-none",
                        self[id].loc,
                        "'{ident}' was used without (or before) being explicitly typed"
                    );
                    self.part.presumed_integers.push(id);
                    return Some(ty);
                }
            }
            _ => {}
        }
        later
    }

    /// The type in a later `INTEGER :: name` of this part, if its kind is known by now.
    pub(super) fn later_integer_type(&mut self, name: Name) -> Option<Type> {
        let (spec, _) = self.outline().entities.get(&name).copied().filter(|(_, is_array)| !is_array)?;
        let mut known = matches!(spec.kind, ast::TypeKind::Intrinsic(ast::IntrinsicType::Integer, _));
        spec.for_each_expr(&mut |kind| {
            known &= match &kind.kind {
                ast::ExprKind::Name(ident) => self.find(ident.name).is_some_and(|id| self.is_named_constant(id)),
                other => matches!(other, ast::ExprKind::Integer { .. }),
            };
        });
        known.then(|| self.type_spec_of(spec, false))?
    }
}

fn letter_bit(letter: u8) -> u32 {
    if letter.is_ascii_lowercase() { 1 << (letter - b'a') } else { 0 }
}
