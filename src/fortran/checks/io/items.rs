//! Input and output list items (12.6.3).

use fastlit_fortran_sema::{Attrs, Components, Defining, GenericKind, Kind, SymbolId, Type, error};
use fastlit_fortran_syntax::ast::{Expr, ExprKind, IoKind, Keyword, Loc};
use rustc_hash::FxHashSet;

use super::Statement;

impl Statement<'_, '_> {
    pub(super) fn check_items(&self) {
        self.io.items.iter().for_each(|item| self.check_item(item));
    }

    fn check_item(&self, item: &Expr) {
        let cx = self.cx;
        if let ExprKind::ImpliedDo(implied) = &item.kind {
            let index = &implied.bounds.variable;
            if let Some(why) =
                cx.typed(index).and_then(|value| cx.why_not_definable(value, Defining::empty(), index.loc))
            {
                error!(cx, index.loc, "{}", why.text);
            }
            return implied.values.iter().for_each(|value| self.check_item(value));
        }
        if cx.is_namelist(item) && self.io.kind == IoKind::Print {
            error!(cx, item.loc, "'{}' is not an object that can appear in an expression", cx.text(item.loc));
            return;
        } else if cx.is_namelist(item) {
            return self.check_namelist(item);
        }
        let Some(value) = cx.typed(item) else { return };
        if self.io.kind == IoKind::Read {
            self.require_definable(item, "Input");
        } else if value.is_boz() {
            error!(cx, item.loc, "Output item must not be a BOZ literal constant");
        } else if cx.is_procedure_expr(value) || matches!(value.kind, Kind::Null(None)) {
            error!(cx, item.loc, "Output item must not be a procedure");
        }
        value.data_type().inspect(|ty| self.check_type(ty, item.loc));
    }

    /// Whether a defined input/output procedure takes the type in this statement.
    fn has_defined_io(&self, ty: SymbolId) -> bool {
        let cx = self.cx;
        let formatted = self.io.specifiers.iter().any(|it| matches!(it.keyword, Keyword::Fmt | Keyword::Nml));
        let Some(key) = GenericKind::Io { write: self.io.kind != IoKind::Read, formatted }.key() else { return false };
        let takes_it = |specific: SymbolId| {
            let dummy = cx.find_subprogram(specific).and_then(|it| cx.type_of((*it.dummies.first()?)?)?.derived());
            dummy.is_some_and(|it| {
                if it.polymorphic { cx.extends(ty, it.symbol) } else { cx.same_definition(ty, it.symbol) }
            })
        };
        let takes = |generic| cx.specifics_for_type(generic, ty).into_iter().any(takes_it);
        cx.find_member(ty, key).is_some()
            || cx.ancestors(cx.scope()).filter_map(|scope| cx.lookup(scope, key)).any(takes)
    }

    /// The first direct component that passes `test`, outside the components that have defined input/output.
    fn exposed_component(
        &self,
        ty: SymbolId,
        test: &dyn Fn(SymbolId) -> bool,
        seen: &mut FxHashSet<SymbolId>,
    ) -> Option<SymbolId> {
        let cx = self.cx;
        if !seen.insert(ty) || self.has_defined_io(ty) {
            return None;
        }
        let mut components = cx.own_components(ty).to_vec();
        components.sort_by_key(|&component| cx[component].name);
        components.iter().find_map(|&component| {
            let inner = || cx.type_of(component).filter(|_| !cx.is_allocatable_or_pointer(component))?.derived();
            Some(component).filter(|&it| test(it)).or_else(|| self.exposed_component(inner()?.symbol, test, seen))
        })
    }

    pub(super) fn check_type(&self, ty: &Type, loc: Loc) {
        let cx = self.cx;
        if ty.is_unlimited_polymorphic() {
            error!(cx, loc, "I/O list item may not be unlimited polymorphic");
        }
        let Some(derived) = ty.derived().filter(|derived| !self.has_defined_io(derived.symbol)) else { return };
        let name = cx[derived.symbol].name;
        let find = |topic, attrs, test: &dyn Fn(SymbolId) -> bool| {
            cx.recall_component(Some(ty), Components::Direct, topic, |it| cx.has(it, attrs))?;
            self.exposed_component(derived.symbol, test, &mut FxHashSet::default()).map(|it| cx[it].name)
        };
        let is_hidden = |it| cx.has(it, Attrs::PRIVATE) && cx.inaccessible_from(it, cx.scope()).is_some();
        if let Some(component) =
            find("allocatable or pointer", Attrs::ALLOCATABLE_OR_POINTER, &|it| cx.is_allocatable_or_pointer(it))
        {
            error!(
                cx,
                loc,
                "Derived type '{name}' in I/O cannot have an allocatable or pointer direct component '{component}' unless using defined I/O"
            );
        } else if derived.polymorphic {
            error!(cx, loc, "Derived type '{name}' in I/O may not be polymorphic unless using defined I/O");
        } else if (cx.is_c_pointer(Some(ty)) || cx.is_builtin_type(Some(ty), "c_devptr"))
            && !cx.features.warns("print-cptr")
        {
        } else if let Some(component) = find("private", Attrs::PRIVATE, &is_hidden) {
            let name = if cx.is_bundled(derived.symbol) { cx.spell_derived(derived) } else { name.to_string() };
            error!(
                cx,
                loc,
                "I/O of the derived type '{name}' may not be performed without defined I/O in a scope in which a direct component like '{component}' is inaccessible"
            );
        }
    }
}
