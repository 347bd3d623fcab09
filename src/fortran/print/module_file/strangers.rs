//! The entities of other modules that a module's text must name, though the module cannot see them.

use std::fmt::Write;

use fastlit_fortran_sema::*;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::uses::Used;
use super::{Parts, Writer, intrinsic_specifics, line, needs};

impl Writer<'_, '_> {
    /// The specific procedures that a module has only through generics, each with the module that gives it the generic.
    fn hidden_specifics(&self, scope: ScopeId, used: &[Used]) -> FxHashMap<SymbolId, SymbolId> {
        let cx = self.cx;
        let merged: FxHashSet<_> = used.iter().map(|it| it.local).duplicates().collect();
        let is_plain = |it: &&Used| {
            !merged.contains(&it.local) && cx[scope].get(it.local).is_none_or(|id| cx[id].generic().is_none())
        };
        // Of two generics with one specific, the one whose name is referenced gives it.
        let plain = used.iter().filter(is_plain).sorted_by_key(|it| cx[scope].get(it.local).is_some());
        let generics = plain.filter_map(|it| Some((it.module, cx[it.entity].generic()?)));
        generics
            .flat_map(|(module, generic)| generic.specifics.iter().map(move |it| (cx.ultimate(it.0), module)))
            .collect()
    }

    /// Those that a subprogram's own USE statements give it, each under the name that it gets there.
    pub(super) fn own_specifics(&mut self, scope: ScopeId) -> FxHashMap<SymbolId, Used> {
        let (cx, used) = (self.cx, self.uses.of(&self.declarations, scope));
        let visible = self.visible(&used);
        let renamed = |(entity, giver): (SymbolId, SymbolId)| {
            let (module, remote) = (cx[cx[entity].owner].symbol?, cx[entity].name);
            let local = Name::new(&format!("{}${}${remote}", cx[giver].name, cx[module].name));
            Some((entity, Used { local, remote, module, entity, position: (0, 0), spelling: local }))
        };
        self.hidden_specifics(scope, &used)
            .into_iter()
            .filter(|it| visible.get(&it.0).is_none_or(|used| used.local != cx[it.0].name) && !cx.is_bundled(it.0))
            .filter_map(renamed)
            .collect()
    }

    /// The entities that USE statements give a name, with those that a generic of theirs hides.
    fn visible<'u>(&self, used: &'u [Used]) -> FxHashMap<SymbolId, &'u Used> {
        let cx = self.cx;
        let hidden = |it: &Used| {
            let is_direct = cx[cx[it.entity].owner].symbol == Some(it.module);
            cx[it.entity]
                .generic()
                .map_or([None; 2], |generic| [generic.derived_type, generic.specific.filter(|_| is_direct)])
        };
        used.iter()
            .rev()
            .flat_map(|it| hidden(it).into_iter().flatten().chain([it.entity]).map(move |id| (id, it)))
            .collect()
    }

    /// Declarations and calls may name entities of other modules that this one cannot see. Each gets a private name.
    pub(super) fn name_strangers(
        &mut self,
        scope: ScopeId,
        own: &[SymbolId],
        used: &[Used],
        specifics: &mut Parts,
        others: &mut Parts,
    ) {
        let (cx, givers, visible) = (self.cx, self.hidden_specifics(scope, used), self.visible(used));
        let named = self.strangers(scope, own, &givers);
        self.declarations.speller.names.clear();
        let mut taken: FxHashSet<_> = used.iter().map(|it| it.local).collect();
        let mangled = |id: SymbolId| {
            Some(format!("{}${}${}", cx[*givers.get(&id)?].name, cx.scope_name(cx[id].owner), cx[id].name))
        };
        // A name that another module gave an entity says more than the entity's own.
        let best = named.iter().copied().sorted_by_key(|&id| cx.ultimate(id) == id).unique_by(|&id| cx.ultimate(id));
        for id in best.sorted_by_cached_key(|&id| (mangled(id), cx.file_rank(cx.ultimate(id)), cx[cx.ultimate(id)].loc))
        {
            // flang has this type in IEEE_ARITHMETIC itself.
            let is_class = cx.is_bundled(id) && cx[id].name == "__builtin_ieee_class_type";
            let known = visible
                .get(&cx.ultimate(id))
                .filter(|it| it.local == cx[id].name || !givers.contains_key(&id))
                .filter(|_| is_class || !(cx.is_bundled(id) && cx[id].name.starts_with("__")));
            if is_class && known.is_none() {
                self.name_ieee_class_type(id, others);
                continue;
            }
            let (Some(module), remote) = (cx[cx[id].owner].symbol, cx[id].name) else { continue };
            let local = known.map(|it| it.local).or(mangled(id).as_deref().map(Name::new)).unwrap_or_else(|| {
                let is_taken = cx[scope].get(remote).is_some() || taken.contains(&remote);
                if is_taken { Name::new(&format!("{}${remote}", cx[module].name)) } else { remote }
            });
            if known.is_none() {
                taken.insert(local);
                let parts = if givers.contains_key(&id) { &mut *specifics } else { &mut *others };
                self.use_statement(
                    &Used { local, remote, module, entity: id, position: (0, 0), spelling: local },
                    parts,
                );
                let is_private = !givers.contains_key(&id) || self.declarations.attrs(id).contains(Attrs::PRIVATE);
                if is_private && !cx.is_submodule(scope) {
                    line!(parts.use_attrs, "private::{local}");
                }
            }
            self.declarations.speller.names.extend([(id, local), (cx.ultimate(id), local)]);
        }
    }

    fn name_ieee_class_type(&mut self, id: SymbolId, parts: &mut Parts) {
        let local = Name::new("ieee_arithmetic$ieee_class_type");
        line!(parts.uses, "use,intrinsic::ieee_arithmetic,only:{local}=>ieee_class_type");
        line!(parts.use_attrs, "private::{local}");
        self.declarations.speller.names.insert(id, local);
    }

    /// The entities of other modules that a module's declarations name, and the hidden specifics that it calls.
    fn strangers(&mut self, scope: ScopeId, own: &[SymbolId], givers: &FxHashMap<SymbolId, SymbolId>) -> Vec<SymbolId> {
        let (cx, mut named) = (self.cx, Vec::new());
        for &id in own {
            let inner =
                cx[id].subprogram().and_then(|it| it.entry_of.or(cx[id].scope)).map(|it| self.own_specifics(it));
            needs::in_declaration(cx, id, &mut |id| {
                named.extend(Some(id).filter(|id| !inner.as_ref().is_some_and(|it| it.contains_key(id))))
            });
        }
        if !givers.is_empty() {
            self.called_specifics(scope, givers, &mut named);
        }
        named.retain(|&id| cx[cx[id].owner].kind == ScopeKind::Module && !cx.contains(cx[id].owner, scope));
        named
    }

    /// Those of `hidden` that a unit and its subprograms call, but not as bindings or through USE statements of their own.
    fn called_specifics(&mut self, scope: ScopeId, hidden: &FxHashMap<SymbolId, SymbolId>, called: &mut Vec<SymbolId>) {
        let (cx, unit) = (self.cx, self.declarations.units[&scope]);
        needs::in_calls(cx, unit, &mut |call| {
            let is_bound = call.args.iter().flatten().any(|it| it.passing == Passing::PassedObject);
            called.extend(call.callee.symbol().filter(|id| !is_bound && hidden.contains_key(id) && !cx.is_bundled(*id)))
        });
        for inner in unit.subprograms.iter().filter_map(|it| cx.unit_scope(it)) {
            let (used, start) = (self.uses.of(&self.declarations, inner), called.len());
            self.called_specifics(inner, hidden, called);
            let own = self.hidden_specifics(inner, &used);
            called.extract_if(start.., |id| own.contains_key(id)).for_each(drop);
        }
    }

    /// A type that a generic of its name hides gets another name, which its values then have.
    pub(super) fn name_hidden_types(&mut self, own: &[SymbolId], used: &[Used], parts: &mut Parts) {
        let (cx, mut types) = (self.cx, Vec::new());
        self.declarations.speller.value_names.clear();
        own.iter().for_each(|&id| needs::in_values(cx, id, &mut |ty| types.push(ty)));
        for ty in types.into_iter().unique() {
            let hider = used.iter().find(|it| cx[it.entity].generic().is_some_and(|it| it.derived_type == Some(ty)));
            let Some((hider, module)) = hider.zip(cx[cx[ty].owner].symbol) else { continue };
            let remote = cx[ty].name;
            let local =
                if hider.local == remote { Name::new(&format!("{}${remote}", cx[module].name)) } else { remote };
            self.use_statement(&Used { local, remote, module, entity: ty, position: (0, 0), spelling: local }, parts);
            line!(parts.use_attrs, "private::{local}");
            self.declarations.speller.value_names.extend((local != remote).then_some((ty, local)));
        }
    }

    /// Adds the specifics of flang's intrinsic modules that a module's generics call, and sorts all by name.
    pub(super) fn name_intrinsic_specifics(&self, scope: ScopeId, used: &[Used], specifics: &mut Parts) {
        let cx = self.cx;
        let generics: FxHashMap<_, _> = used
            .iter()
            .filter(|it| cx.is_bundled(it.entity) && !cx[it.entity].has(Attrs::PARAMETER))
            .map(|it| (it.remote, it.module))
            .collect();
        if generics.is_empty() {
            return;
        }
        needs::in_all_calls(cx, self.declarations.units[&scope], &mut |call| {
            let Some(it) = intrinsic_specifics::called(cx, call) else { return };
            let Some(local) =
                generics.get(&it.generic).map(|&giver| format!("{}${}${}", cx[giver].name, it.home, it.name))
            else {
                return;
            };
            line!(specifics.uses, "use,intrinsic::{},only:{local}=>{}", it.home, it.name);
            line!(specifics.use_attrs, "private::{local}");
        });
        for text in [&mut specifics.uses, &mut specifics.use_attrs] {
            *text = text
                .split_inclusive('\n')
                .sorted_by_key(|line| line.rsplit(':').next()?.split(['=', '\n']).next())
                .dedup()
                .collect();
        }
    }
}
