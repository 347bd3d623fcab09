//! The components of each instance of a parameterized derived type (7.5.3, 7.5.9).

use fastlit_fortran_sema::limit::MAX_INSTANCES;
use fastlit_fortran_sema::*;

/// A chain of instances, each the type of a component of the one before, that is taken to have no end.
const ENDLESS: usize = 100;

pub fn check(cx: &Context) {
    let mut seen = InstanceSet::default();
    for instance in cx.instances() {
        cx.set_statement(instance.loc);
        let mut walk = Walk { cx, budget: MAX_INSTANCES, seen: &mut seen, instance: &instance };
        walk.visit(&instance.ty, 0);
    }
}

struct Walk<'w, 'a> {
    cx: &'w Context<'a>,
    /// The instance that the source names.
    instance: &'w Instance,
    seen: &'w mut InstanceSet,
    /// How many more instances it may lead to.
    budget: usize,
}

impl Walk<'_, '_> {
    fn visit(&mut self, ty: &Derived, depth: usize) -> Option<()> {
        let (cx, &Instance { scope, loc, .. }) = (self.cx, self.instance);
        if !self.seen.insert(cx, scope, ty) {
            return Some(());
        } else if depth == ENDLESS {
            return error!(cx, loc, "Too many recursive parameterized derived type instantiations").fail();
        } else if self.budget == 0 {
            return cx.give_up(Limit::Instances, loc);
        }
        self.budget -= 1;
        for &id in cx.own_components(ty.symbol).iter().filter(|&&id| cx.is_local(id) && !cx.is_poisoned(id)) {
            let (_, messages) = cx.capture(|| self.check_component(id, ty));
            for message in messages {
                let name = cx.spell_derived(ty);
                cx.say(message)
                    .note(loc, format!("in the context: instantiation of parameterized derived type '{name}'"));
            }
            if let Some(Type::Derived(inner)) = cx.component_type(id, ty).filter(|inner| inner.params().count() > 0) {
                self.visit(&Derived::new(inner.symbol, inner.params().to_vec()), depth + 1)?;
            }
        }
        Some(())
    }

    fn check_component(&self, id: SymbolId, ty: &Derived) {
        let cx = self.cx;
        // Inside a type's definition, a kind may still stand for one of that type's parameters.
        let is_open = |param: &TypeParamValue| match &param.value {
            Param::Explicit(value) => cx.is_constant(value),
            value => *value == Param::Unknown,
        };
        if ty.params().iter().any(|param| param.is_kind && is_open(param)) {
            return;
        }
        check_kind(cx, id, ty);
        match cx[id].object().and_then(|object| object.init.as_ref()) {
            Some(init) if !cx[id].has(Attrs::POINTER) => self.check_initializer(id, init, ty),
            Some(target) if cx.allows(Liberty::InitializersByInstance) => cx.check_initial_target(id, target),
            _ => {}
        }
    }

    /// C764
    fn check_initializer(&self, id: SymbolId, init: &Expr, ty: &Derived) {
        let (cx, &Symbol { name, loc, .. }) = (self.cx, &self.cx[id]);
        let (shape, init) = (cx.component_array(id, ty).shape(), cx.instantiate(init, ty, loc));
        let has_open_length =
            cx.component_type(id, ty).is_some_and(|it| it.length().is_some() && it.known_length().is_none());
        let is_strict =
            cx[self.instance.scope].kind != ScopeKind::DerivedType && !cx.allows(Liberty::InitializedLengthComponent);
        if is_strict && (has_open_length || !cx.is_constant(&init)) {
            let value = cx.spell(if let Kind::Convert(value) = &init.kind { value } else { &init });
            error!(cx, loc, "Initialization expression for '{name}' ({value}) cannot be computed as a constant value");
        } else if shape.constant().is_none() {
            if is_strict {
                error!(cx, loc, "Shape of initialized object '{name}' must be constant");
            }
        } else if init.rank() > 0 {
            cx.check_conformance(&shape, &init.shape, ["initialized object", "initialization expression"], loc);
        }
    }
}

/// C720
fn check_kind(cx: &Context, id: SymbolId, ty: &Derived) -> Option<()> {
    let (symbol, category) = (&cx[id], cx[id].ty.as_ref()?.category());
    let declared =
        symbol.object().map_or_else(|| symbol.procedure()?.kind_expr.as_ref(), |it| it.kind_expr.as_ref())?;
    let value = cx.instantiate(declared, ty, cx.statement());
    match value.to_i64() {
        Some(kind) if category.has_kind(kind) => None,
        Some(kind) => error!(
            cx,
            symbol.loc,
            "KIND parameter value ({kind}) of intrinsic type {category} did not resolve to a supported value"
        )
        .fail(),
        None => {
            let given = if let Kind::TypeParam { symbol, .. } = value.kind { ty.param(cx[symbol].name) } else { None };
            let value = cx.spell_as(if let Some(Param::Explicit(given)) = given { given } else { &value }, 8);
            error!(
                cx,
                symbol.loc,
                "KIND parameter expression ({value}) of intrinsic type {category} did not resolve to a constant value"
            )
            .fail()
        }
    }
}
