//! The scopes that flang gives the instances of parameterized derived types.

use fastlit_fortran_sema::*;
use rustc_hash::FxHashMap;

/// Each stands in the scope that first names it, unless a host has it already.
pub(crate) struct Instances {
    pub all: Vec<Instance>,
    by_name: FxHashMap<(ScopeId, SymbolId, String), usize>,
}

impl Instances {
    pub fn of(cx: &Context) -> Instances {
        let mut this = Instances { all: Vec::new(), by_name: FxHashMap::default() };
        for instance in cx.instances() {
            let is_open = |param: &TypeParamValue| param.is_kind && param.value.constant().is_none();
            if !instance.ty.params().iter().any(is_open) && this.seen_from(cx, instance.scope, &instance.ty).is_none() {
                this.by_name.insert((instance.scope, instance.ty.symbol, key(cx, &instance.ty)), this.all.len());
                this.all.push(instance);
            }
        }
        this
    }

    fn seen_from(&self, cx: &Context, scope: ScopeId, ty: &Derived) -> Option<usize> {
        let name = key(cx, ty);
        cx.ancestors(scope).find_map(|it| self.by_name.get(&(it, ty.symbol, name.clone())).copied())
    }

    /// The one that an expression in the scope at hand has, or else the first that is like it.
    pub fn find(&self, cx: &Context, ty: &Derived) -> Option<usize> {
        let like = || self.all.iter().position(|it| it.ty.symbol == ty.symbol && it.ty.params() == ty.params());
        self.seen_from(cx, cx.scope(), ty).or_else(like)
    }

    /// The kinds in a type's definition keep the meaning that they had in its last instance.
    pub fn last_of(&self, ty: SymbolId) -> Option<&Derived> {
        self.all.iter().rev().map(|it| &it.ty).find(|it| it.symbol == ty)
    }

    /// Its place among the derived types of its scope, from 1.
    pub fn number(&self, cx: &Context, index: usize) -> usize {
        let Instance { scope, loc, .. } = self.all[index];
        let is_earlier = |&&it: &&ScopeId| cx[it].kind == ScopeKind::DerivedType && cx[it].loc < loc;
        let instances = self.all[..=index].iter().filter(|it| it.scope == scope);
        cx[scope].children.iter().filter(is_earlier).count() + instances.count()
    }
}

fn key(cx: &Context, ty: &Derived) -> String {
    cx.spell_derived(&Derived::new(ty.symbol, ty.params().to_vec()))
}
