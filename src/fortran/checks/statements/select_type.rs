//! The SELECT TYPE construct (11.1.11).

use fastlit_fortran_sema::ast::Guard;

use super::*;

pub(super) fn check(cx: &Context, construct: &ast::Select) {
    let Some(selector) = cx.typed(&construct.selector) else { return };
    if selector.shape.assumed_rank {
        error!(cx, cx.statement(), "Assumed-rank variable may only be used as actual argument");
        return;
    }
    let Some(declared) = selector.data_type() else { return };
    // Each guard's type, with whether it is CLASS IS; DEFAULT has none.
    let mut guards = Vec::new();
    let is_sound = cx.passes(|| {
        for case in &construct.cases {
            match &case.guard {
                Guard::TypeIs(spec) | Guard::ClassIs(spec) => {
                    let Some(ty) = cx.type_spec(spec) else { continue };
                    check_guard(cx, ty, declared, spec.loc);
                    guards.push((Some((ty.monomorphic(), matches!(case.guard, Guard::ClassIs(_)))), case.marker.loc));
                }
                _ => guards.push((None, case.marker.loc)),
            }
        }
    });
    let spell =
        |guard: &Option<(Type, bool)>| guard.as_ref().map_or_else(|| "DEFAULT".to_owned(), |(ty, _)| cx.spell_type(ty));
    let mut by_name = rustc_hash::FxHashMap::<_, Vec<_>>::default();
    for entry @ (guard, loc) in guards.iter().filter(|_| is_sound) {
        let namesakes =
            by_name.entry(guard.as_ref().and_then(|(ty, _)| Some(cx[ty.derived()?.symbol].name))).or_default();
        namesakes.push(entry);
        let mut conflicts = namesakes[..namesakes.len() - 1].iter().filter(|(earlier, _)| match (earlier, guard) {
            (Some(earlier), Some(guard)) => earlier.1 == guard.1 && cx.same_type_and_kind(&earlier.0, &guard.0),
            _ => earlier == guard,
        });
        if let Some((earlier, at)) = conflicts.next() {
            error!(cx, *loc, "Type specification '{}' conflicts with previous type specification", spell(guard))
                .note(*at, format!("Conflicting type specification '{}'", spell(earlier)));
        }
    }
}

/// C1165 to C1167
fn check_guard(cx: &Context, ty: &Type, declared: &Type, loc: Loc) {
    let unassumed = "The type specification statement must have LEN type parameter as assumed";
    let Some(derived) = ty.derived() else {
        if !declared.is_unlimited_polymorphic() {
            error!(
                cx,
                loc,
                "If selector is not unlimited polymorphic, an intrinsic type specification must not be specified in the type guard statement"
            );
        }
        if ty.length().is_some() && !ty.is_assumed_length() {
            error!(cx, loc, "{unassumed}");
        }
        return;
    };
    if derived.params().iter().any(|param| !param.is_kind && param.value != Param::Assumed) {
        error!(cx, loc, "{unassumed}");
    } else if !cx.is_extensible(derived.symbol) {
        error!(
            cx,
            loc,
            "The type specification statement must not specify a type with a SEQUENCE attribute or a BIND attribute"
        );
    } else if let Some(base) = declared.derived() {
        let same_kinds =
            base.params().iter().all(|param| !param.is_kind || derived.param(param.name) == Some(&param.value));
        if !cx.extends(derived.symbol, base.symbol) || !same_kinds {
            error!(
                cx,
                loc,
                "Type specification '{}' must be an extension of TYPE '{}'",
                cx.spell_derived(derived),
                cx.spell_derived(base)
            );
        }
    }
}
