//! The instances of parameterized derived types (7.5.9).

use rustc_hash::FxHashMap;

use crate::*;

/// A parameterized type with values for its parameters, where a scope first names it so.
#[derive(Clone)]
pub struct Instance {
    pub ty: Derived,
    pub scope: ScopeId,
    pub loc: Loc,
}

/// Instances, each of which serves its scope and those inside it.
#[derive(Default)]
pub struct InstanceSet(FxHashMap<String, FxHashMap<ScopeId, Vec<Derived>>>);

impl InstanceSet {
    /// Tells whether the instance is new to the scope.
    pub fn insert(&mut self, cx: &Context, scope: ScopeId, ty: &Derived) -> bool {
        let alike = self.0.entry(cx.spell_derived(&Derived::new(ty.symbol, ty.params().to_vec()))).or_default();
        let is_new = !cx.ancestors(scope).any(|outer| alike.get(&outer).is_some_and(|known| known.contains(ty)));
        if is_new {
            alike.entry(scope).or_default().push(ty.clone());
        }
        is_new
    }
}
