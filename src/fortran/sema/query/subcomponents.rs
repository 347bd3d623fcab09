//! Searches through the components of a derived type, and theirs.

use rustc_hash::FxHashSet;

use crate::*;

/// Which subcomponents a search reaches (7.5.1).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Components {
    /// The components, and those of each that is neither allocatable nor a pointer.
    Direct,
    /// The direct ones that are of intrinsic type, allocatable or pointers.
    Ultimate,
    /// The nonpointer components, and theirs.
    Potential,
    /// The potential ones, and the pointers among their components.
    PotentialAndPointer,
}

/// A subcomponent, from the outermost component down.
#[derive(Clone)]
pub struct ComponentPath {
    pub symbol: SymbolId,
    /// `%a%b`
    pub designator: String,
}

/// A type, the subcomponents that count, and the name of a test.
pub(crate) type ComponentSearch = (SymbolId, Components, &'static str);

impl Context<'_> {
    /// The first subcomponent that passes `test`.
    pub fn find_component(
        &self,
        ty: SymbolId,
        which: Components,
        test: impl Fn(SymbolId) -> bool,
    ) -> Option<ComponentPath> {
        let mut searched = FxHashSet::default();
        self.search_components(ty, which, &test, &mut |inner| searched.insert(inner))
    }

    /// `find_component_of`, once for each type. `topic` names the test, which depends on the component alone.
    pub fn recall_component(
        &self,
        ty: Option<&Type>,
        which: Components,
        topic: &'static str,
        test: impl Fn(SymbolId) -> bool,
    ) -> Option<ComponentPath> {
        self.recall_search((ty?.derived()?.symbol, which, topic), &test)
    }

    pub(super) fn recall_search(
        &self,
        search @ (ty, which, topic): ComponentSearch,
        test: &dyn Fn(SymbolId) -> bool,
    ) -> Option<ComponentPath> {
        if let Some(known) = self.memo.found_components.borrow().get(&search) {
            return known.clone();
        }
        let mut searched = FxHashSet::default();
        let lacks = |inner| matches!(self.memo.found_components.borrow().get(&(inner, which, topic)), Some(None));
        let found = self.search_components(ty, which, test, &mut |inner| !lacks(inner) && searched.insert(inner));
        if self.model.is_resolved {
            let mut known = self.memo.found_components.borrow_mut();
            known.extend(searched.into_iter().filter(|_| found.is_none()).map(|inner| ((inner, which, topic), None)));
            known.insert(search, found.clone());
        }
        found
    }

    fn search_components(
        &self,
        ty: SymbolId,
        which: Components,
        test: &dyn Fn(SymbolId) -> bool,
        is_new: &mut dyn FnMut(SymbolId) -> bool,
    ) -> Option<ComponentPath> {
        self.own_components(ty).iter().find_map(|&id| {
            let component = &self[id];
            let barrier = match which {
                Components::Direct | Components::Ultimate => Attrs::ALLOCATABLE_OR_POINTER,
                Components::Potential | Components::PotentialAndPointer => Attrs::POINTER,
            };
            let inner = component
                .object()
                .and(component.ty.as_ref())
                .and_then(Type::derived)
                .filter(|_| !component.has(barrier));

            let counts = match which {
                Components::Ultimate => inner.is_none(),
                Components::Potential => !component.has(Attrs::POINTER),
                Components::Direct | Components::PotentialAndPointer => true,
            };
            if counts && test(id) {
                return Some(ComponentPath { symbol: id, designator: format!("%{}", component.name) });
            }
            let inner = inner.filter(|inner| is_new(inner.symbol))?;
            let mut path = self.search_components(inner.symbol, which, test, is_new)?;
            path.designator = format!("%{}{}", component.name, path.designator);
            Some(path)
        })
    }

    /// The first subcomponent of a type that passes `test`; nothing for an intrinsic type.
    pub fn find_component_of(
        &self,
        ty: Option<&Type>,
        which: Components,
        test: impl Fn(SymbolId) -> bool,
    ) -> Option<ComponentPath> {
        self.find_component(ty?.derived()?.symbol, which, test)
    }

    pub fn coarray_component(&self, ty: Option<&Type>, which: Components) -> Option<ComponentPath> {
        self.recall_component(ty, which, "coarray", |component| self.corank_of(component) > 0)
    }

    pub fn allocatable_ultimate_component(&self, ty: Option<&Type>) -> Option<ComponentPath> {
        self.recall_component(ty, Components::Ultimate, "allocatable", |component| {
            self[component].has(Attrs::ALLOCATABLE)
        })
    }

    pub fn pointer_component(&self, ty: Option<&Type>, which: Components) -> Option<ComponentPath> {
        self.recall_component(ty, which, "pointer", |component| self[component].has(Attrs::POINTER))
    }

    pub fn polymorphic_allocatable_component(&self, ty: Option<&Type>, which: Components) -> Option<ComponentPath> {
        self.recall_component(ty, which, "polymorphic allocatable", |id| {
            self[id].has(Attrs::ALLOCATABLE) && self[id].ty.as_ref().is_some_and(Type::is_polymorphic)
        })
    }

    pub fn event_or_lock_component(&self, ty: Option<&Type>) -> Option<ComponentPath> {
        self.recall_component(ty, Components::Potential, "event or lock", |component| {
            self.is_event_or_lock(self[component].ty.as_ref())
        })
    }

    pub fn has_default_initialization(&self, ty: SymbolId) -> bool {
        self.recall_search((ty, Components::Direct, "initialized"), &|component| self[component].is(Flags::INITIALIZED))
            .is_some()
    }
}
