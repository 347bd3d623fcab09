//! What may be a member of a COMMON block (C8122 to C8124).

use fastlit_fortran_sema::*;

pub fn check(cx: &Context, common: SymbolId, members: &[SymbolId]) {
    let (block, loc) = (cx[common].name, cx[common].loc);
    for &id in members.iter().filter(|&&id| !cx.is_poisoned(id) || cx[id].has(Attrs::BIND_C | Attrs::PARAMETER)) {
        let (symbol, name) = (&cx[id], cx[id].name);
        let forbidden = [
            (symbol.has(Attrs::ALLOCATABLE), "ALLOCATABLE object"),
            (symbol.has(Attrs::BIND_C), "BIND(C) object"),
            (symbol.has(Attrs::PARAMETER), "Named constant"),
            (symbol.is(Flags::DUMMY), "Dummy argument"),
            (symbol.is(Flags::RESULT), "Function result"),
            (symbol.ty == Some(Type::Unlimited), "Unlimited polymorphic pointer"),
        ];
        for (_, what) in forbidden.into_iter().filter(|(applies, _)| *applies) {
            error!(cx, loc, "{what} '{name}' may not appear in COMMON block /{block}/").declared(id);
        }
        let Some(ty) = symbol.ty.as_ref().and_then(Type::derived).map(|derived| derived.symbol) else {
            continue;
        };
        let type_name = cx[ty].name;
        let is_unfit =
            |component: SymbolId| cx[component].has(Attrs::ALLOCATABLE) || cx[component].is(Flags::INITIALIZED);
        if cx.is_extensible(ty) {
            error!(
                cx,
                loc, "Object '{name}' whose derived type '{type_name}' is neither SEQUENCE nor BIND(C) may not appear in COMMON block /{block}/"
            )
            .declared(id);
        } else if let Some(path) = cx.find_component(ty, Components::Direct, is_unfit).filter(|_| {
            !(cx.is_bundled(ty) || (symbol.has(Attrs::POINTER) && cx.allows(Liberty::InitializedTypePointerInCommon)))
        }) {
            error!(
                cx,
                loc, "COMMON block /{block}/ may not have the member '{name}' whose derived type '{type_name}' has a component '{}' that is ALLOCATABLE or has default initialization", path.designator
            )
            .declared(id);
        }
    }
}
