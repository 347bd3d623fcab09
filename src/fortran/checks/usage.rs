//! Warnings on what a file without errors never defines or never uses.

use fastlit_fortran_sema::*;

pub fn check(cx: &Context) {
    if cx.has_errors() {
        return;
    }
    for scope in cx.scopes().filter(|&scope| !cx.is_interface_body(scope) && !cx.is_statement_function(scope)) {
        let Some(function) =
            cx[scope].symbol.filter(|&id| cx[id].subprogram().is_some_and(|subprogram| subprogram.result.is_some()))
        else {
            continue;
        };
        let is_defined = |id: SymbolId| {
            cx.is_ever_defined(id)
                || cx.is_initialized(id)
                || cx[id].is(Flags::IN_NAMELIST)
                || has_allocatable_component(cx, id)
        };
        if !cx[scope].symbols.iter().any(|&id| cx[id].is(Flags::RESULT) && is_defined(id)) {
            warn!(cx, "undefined-function-result", cx[function].loc, "Function result is never defined");
        }
    }
}

fn has_allocatable_component(cx: &Context, id: SymbolId) -> bool {
    !cx[id].has(Attrs::ALLOCATABLE_OR_POINTER) && cx.allocatable_ultimate_component(cx[id].ty.as_ref()).is_some()
}
