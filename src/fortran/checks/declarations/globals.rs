//! Global identifiers (19.2): binding labels, and local declarations of what the file defines elsewhere.

use std::sync::Arc;

use fastlit_fortran_sema::*;
use rustc_hash::FxHashMap;

const MISMATCH: &str = "external-interface-mismatch";

/// The first entity seen under each global name.
#[derive(Default)]
pub struct Labels {
    entities: FxHashMap<Arc<str>, SymbolId>,
    declarations: FxHashMap<Arc<str>, SymbolId>,
}

fn is_external_definition(cx: &Context, symbol: &Symbol) -> bool {
    cx[symbol.owner].kind == ScopeKind::Global && symbol.subprogram().is_some()
}

impl Labels {
    pub fn check(&mut self, cx: &Context, id: SymbolId) {
        let symbol = &cx[id];
        let is_declaration = matches!(symbol.class, Class::Procedure(_) | Class::Subprogram(_))
            && cx.is_external(id)
            && cx[symbol.owner].kind != ScopeKind::Global;
        let is_named = match &symbol.class {
            Class::Common(_) => !symbol.name.is_empty(),
            Class::Module(module) => module.ancestor.is_none(),
            Class::Program => {
                symbol.scope.is_some_and(|scope| cx[scope].kind == ScopeKind::BlockData) && !symbol.name.is_empty()
            }
            Class::Procedure(_) if cx[symbol.owner].kind == ScopeKind::Global => true,
            _ => is_declaration || is_external_definition(cx, symbol),
        };
        let Some(label) = symbol
            .bind_name
            .clone()
            .or_else(|| (is_named && !symbol.has(Attrs::BIND_C)).then(|| symbol.name.as_str().into()))
        else {
            return;
        };
        if is_declaration {
            return self.check_declaration(cx, id, label);
        } else if symbol.subprogram().is_some_and(|body| body.is_interface) {
            return;
        }
        self.check_assembly_name(cx, id, &label);
        self.check_distinct(cx, id, &label);
    }

    /// 19.2
    fn check_distinct(&mut self, cx: &Context, id: SymbolId, label: &Arc<str>) {
        let first = *self.entities.entry(label.clone()).or_insert(id);
        let (id, other) = if is_blamed(cx, &cx[first], &cx[id]) { (first, id) } else { (id, first) };
        let symbol = &cx[id];
        let both = |test: fn(&Symbol) -> bool| test(symbol) && test(&cx[other]);
        let either = |test: fn(&Symbol) -> bool| test(symbol) || test(&cx[other]);
        if other == id
            || (both(|it| matches!(it.class, Class::Common(_))) && symbol.name == cx[other].name)
            || cx.is_poisoned(other)
        {
        } else if either(|it| it.module().is_some()) {
            // flang enters the modules before the subprograms.
            let later = if symbol.module().is_some() && cx[other].subprogram().is_some() { &cx[other] } else { symbol };
            let text = if later.module().is_some() {
                format!("Module '{label}' conflicts with a global name")
            } else {
                format!("Global name '{label}' conflicts with a module")
            };
            portability!(cx, "benign-name-clash", later.loc, "{text}");
        } else if !both(|it| !it.has(Attrs::BIND_C) && !matches!(it.class, Class::Common(_))) {
            if is_external_definition(cx, symbol) && is_external_definition(cx, &cx[other]) {
                warn_of_mismatch(cx, id, other);
            }
            error!(cx, symbol.loc, "Two entities have the same global name '{label}'")
                .note(cx[other].loc, "Conflicting declaration")
                .poison(id)
                .poison(other);
        }
    }

    /// A procedure without a binding label is linked under its name and an underscore.
    fn check_assembly_name(&self, cx: &Context, id: SymbolId, label: &str) {
        let is_labelled = |id: SymbolId| cx[id].has(Attrs::BIND_C);
        let rival =
            if is_labelled(id) { label.strip_suffix('_').map(str::to_owned) } else { Some(format!("{label}_")) };
        let Some(&other) = rival.and_then(|rival| self.entities.get(rival.as_str())) else { return };
        let (labelled, plain) = if is_labelled(id) { (id, other) } else { (other, id) };
        if is_labelled(labelled) && !is_labelled(plain) && [id, other].iter().all(|&it| cx[it].subprogram().is_some()) {
            error!(
                cx,
                cx[labelled].loc, "BIND(C) procedure assembly name conflicts with non BIND(C) procedure assembly name"
            )
            .note(cx[plain].loc, "Conflicting declaration");
        }
    }

    fn check_declaration(&mut self, cx: &Context, id: SymbolId, label: Arc<str>) {
        let is_overlooked = cx[id].is(Flags::IMPLIED_EXTERNAL) && !cx.allows(Liberty::CallsAcrossFiles);
        if is_overlooked
            || cx[cx.global_scope()].get(cx[id].name).is_some_and(|global| cx[global].subprogram().is_some())
        {
            return;
        }
        let first = *self.declarations.entry(label.clone()).or_insert(id);
        // flang takes the names of one scope in alphabetical order.
        if cx[first].owner == cx[id].owner && cx[id].name.as_str() < cx[first].name.as_str() {
            self.declarations.insert(label, id);
            warn_of_mismatch(cx, first, id);
        } else if first != id {
            warn_of_mismatch(cx, id, first);
        }
    }
}

/// Whether a clash of global names is reported at the entity that was entered first.
fn is_blamed(cx: &Context, first: &Symbol, second: &Symbol) -> bool {
    let is_common = |symbol: &Symbol| matches!(symbol.class, Class::Common(_));
    if !first.has(Attrs::BIND_C) {
        false
    } else if is_external_definition(cx, first) && second.owner == first.owner && !is_common(second) {
        second.module().is_none() && second.bind_name.as_deref().is_none_or(|label| label == second.name.as_str())
    } else if !second.has(Attrs::BIND_C) {
        false
    } else if first.owner == second.owner && !is_common(first) && !is_common(second) {
        first.name.as_str() > second.name.as_str()
    } else {
        first.loc > second.loc
    }
}

fn warn_of_mismatch(cx: &Context, id: SymbolId, earlier: SymbolId) {
    if let Some(own) = cx.characterize(id)
        && let Some(why) = cx.characterize(earlier).and_then(|earlier| cx.why_declarations_differ(&own, &earlier))
    {
        let name = cx[id].name;
        warn!(
            cx,
            MISMATCH,
            cx[id].loc,
            "The external interface '{name}' is not compatible with an earlier definition ({why})"
        )
        .declared(earlier);
    }
}

pub fn check(cx: &Context, id: SymbolId) {
    let symbol = &cx[id];
    let (name, loc, owner) = (symbol.name, symbol.loc, &cx[symbol.owner]);
    if owner.symbol.is_some_and(|unit| cx[unit].name == name) && !matches!(symbol.class, Class::Common(_)) {
        let unit = match owner.kind {
            ScopeKind::Module if cx.is_submodule(symbol.owner) => "submodule",
            ScopeKind::Module => "module",
            ScopeKind::BlockData => "BLOCK DATA subprogram",
            _ => "",
        };
        if !unit.is_empty() {
            portability!(
                cx,
                "benign-name-clash",
                loc,
                "Name '{name}' declared in a {unit} should not have the same name as the {unit}"
            );
        }
    }
    check_against_definition(cx, id);
}

/// 15.4.3.2: a local declaration agrees with the subprogram of that name.
fn check_against_definition(cx: &Context, id: SymbolId) {
    let symbol = &cx[id];
    let (name, loc, owner) = (symbol.name, symbol.loc, &cx[symbol.owner]);
    if !matches!(symbol.class, Class::Procedure(_) | Class::Subprogram(_))
        || owner.kind == ScopeKind::Global
        || !cx.is_external(id)
    {
        return;
    }
    let key = symbol.bind_name.as_deref().map_or(name, Name::new);
    let Some(global) = cx[cx.global_scope()].get(key).filter(|&global| cx[global].bind_name == symbol.bind_name) else {
        return;
    };
    if cx[global].subprogram().is_none() && cx[global].procedure().is_none() {
        // `EXTERNAL name` is how a program asks for a BLOCK DATA to be linked.
        if cx[global].module().is_some() || symbol.is(Flags::FUNCTION | Flags::SUBROUTINE) {
            warn!(
                cx,
                "external-name-conflict",
                loc,
                "The global entity '{key}' corresponding to the local procedure '{name}' is not a callable subprogram"
            )
            .declared(global);
        }
    } else if let Some((local, defined)) = cx.characterize(id).zip(cx.characterize(global)) {
        if !local.implicit_interface {
            if let Some(why) = cx.why_incompatible(&local, &defined) {
                warn!(
                    cx,
                    MISMATCH,
                    loc,
                    "The global subprogram '{key}' is not compatible with its local procedure declaration ({why})"
                )
                .declared(global);
            }
        } else if !defined.implicit_interface && defined.why_explicit(cx).is_some() {
            warn!(
                cx,
                MISMATCH,
                loc,
                "The global subprogram '{key}' should not be referenced via the implicit interface '{name}'"
            )
            .declared(global);
        }
    }
}
