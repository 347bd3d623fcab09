//! What the expression of a statement function may contain (C1577).

use fastlit_fortran_sema::*;

const FLAG: &str = "statement-function-extensions";

pub fn check(cx: &Context, id: SymbolId, subprogram: &Subprogram) {
    let symbol = &cx[id];
    let (name, loc) = (symbol.name, symbol.loc);
    if !symbol.is(Flags::STATEMENT_FUNCTION) {
        return;
    }
    if symbol.has(Attrs::POINTER) {
        error!(cx, loc, "A statement function must not have the POINTER attribute");
    }
    let hides_host = cx.can_import(symbol.owner, name)
        && cx[symbol.owner].parent.is_some_and(|host| cx.lookup(host, name).is_some());
    if hides_host && subprogram.result.is_some_and(|result| cx[result].is(Flags::IMPLICITLY_TYPED)) {
        portability!(
            cx,
            FLAG,
            loc,
            "An implicitly typed statement function should not appear when the same symbol is available in its host scope"
        );
    }
    let Some(body) = &subprogram.body else { return };
    let is_later = |other: SymbolId| {
        cx[other].is(Flags::STATEMENT_FUNCTION) && cx[other].owner == symbol.owner && cx[other].loc > loc
    };
    if let Some(later) = cx.find_symbol(body, is_later) {
        error!(
            cx,
            loc,
            "Statement function '{name}' may not reference another statement function '{}' that is defined later",
            cx[later].name
        );
    } else if let Some(what) = innermost_extension(cx, body) {
        portability!(cx, FLAG, loc, "Statement function '{name}' should not {what}");
    }
}

/// What is in the arguments of a reference comes before the reference.
fn innermost_extension(cx: &Context, part: &Expr) -> Option<String> {
    let mut found = None;
    part.for_each_child(&mut |child| found = found.take().or_else(|| innermost_extension(cx, child)));
    if part.call().is_some() { found.or_else(|| extension(cx, part)) } else { extension(cx, part).or(found) }
}

fn extension(cx: &Context, part: &Expr) -> Option<String> {
    Some(match &part.kind {
        Kind::Array(_) => "contain an array constructor".to_owned(),
        Kind::Structure(_) => "contain a structure constructor".to_owned(),

        Kind::TypeParam { .. } => "contain a type parameter inquiry".to_owned(),
        Kind::Call(call) => {
            let interface = call.callee.symbol().and_then(|callee| cx.characterize(callee));
            if interface.is_some_and(|interface| interface.why_explicit(cx).is_some()) {
                format!("reference function '{}' that requires an explicit interface", cx.callee_name(&call.callee))
            } else if part.rank() > 0 {
                "reference a function that returns an array".to_owned()
            } else if call.exprs().any(|arg| {
                arg.rank() > 0 && arg.whole_object_or_component().is_none() && !matches!(arg.kind, Kind::Array(_))
            }) {
                "pass an array argument that is not a whole array".to_owned()
            } else {
                return None;
            }
        }
        _ => return None,
    })
}
