//! What a DATA statement may initialize (C874 to C883).

use fastlit_fortran_sema::ast::ExprKind;

use super::*;

/// Whether the object, or every one of an implied DO, may be initialized.
pub(super) fn check(cx: &Context, object: &ast::Expr, is_implied: bool) -> bool {
    if let ExprKind::ImpliedDo(implied) = &object.kind {
        return implied.values.iter().filter(|inner| !check(cx, inner, true)).count() == 0;
    }
    let loc = object.loc;
    let named = object.first_name().and_then(|name| cx.symbol_of(name));
    if let Some(procedure) =
        named.filter(|&symbol| object.as_name().is_some() && cx.is_procedure(symbol) && !cx.has(symbol, Attrs::POINTER))
    {
        error!(cx, loc, "Procedure '{}' must not be initialized in a DATA statement", cx[procedure].name);
        return false;
    }
    if !is_implied && !cx.passes(|| check_not_called(cx, object)) {
        return false;
    }
    let Some(designator) = cx.typed(object) else { return false };
    let problem = match &designator.kind {
        Kind::Call(_) => Some("Data object variable must not be a function reference".to_owned()),
        _ if designator.first_symbol().is_none_or(|base| cx.is_named_constant(base)) => Some(format!(
            "Data {} must be a variable",
            if is_implied { "implied do object" } else { "statement object" }
        )),
        _ if designator.is_coindexed() => Some("Data object must not be a coindexed variable".to_owned()),
        _ => part_problem(cx, designator, is_implied, loc),
    };
    problem.map(|problem| error!(cx, loc, "{problem}")).is_none()
}

/// C875: a scalar with arguments after it reads as a reference to a function.
fn check_not_called(cx: &Context, object: &ast::Expr) {
    let ExprKind::Apply { base, args } = &object.kind else { return };
    let is_scalar = |&id: &SymbolId| cx.object(id).is_some() && cx.shape_of(id).is_scalar() && !cx.is_poisoned(id);
    let Some(symbol) =
        base.as_name().and_then(|name| cx.symbol_of(name)).filter(is_scalar).map(|id| cx.declaration(id))
    else {
        return;
    };
    if args.iter().any(|arg| arg.expr().is_none()) {
    } else if symbol.attrs.is_empty()
        && symbol.common().is_none()
        && !symbol.is(Flags::INITIALIZED | Flags::CRAY_POINTEE)
    {
        error!(cx, object.loc, "Data object variable must not be a function reference");
    } else {
        error!(cx, base.loc, "'{}' is not a callable procedure", symbol.name);
    }
}

fn part_problem(cx: &Context, designator: &Expr, is_implied: bool, loc: Loc) -> Option<String> {
    let mut parts: Vec<_> = designator.parts().collect();
    parts.reverse();
    for (index, part) in parts.iter().enumerate() {
        let Some(symbol) = part.symbol() else {
            let mut is_constant = true;
            part.for_each_child(&mut |child| is_constant &= Some(child) == part.base() || cx.is_constant(child));
            if is_constant {
                continue;
            }
            return Some("Data object must have constant subscripts".to_owned());
        };
        let (name, later) = (cx[symbol].name, &parts[index + 1..]);
        let is_subscripted = cx.has(symbol, Attrs::POINTER) && !later.is_empty();
        if let Some(what) = obstacle(cx, symbol, index == 0, is_subscripted && index == 0) {
            return Some(format!("{what} '{name}' must not be initialized in a DATA statement"));
        } else if is_subscripted && later.iter().any(|part| part.symbol().is_some()) {
            return Some(format!("Data object must not contain pointer '{name}' as a non-rightmost part"));
        } else if is_subscripted {
            return Some(format!("Rightmost data object pointer '{name}' must not be subscripted"));
        }
        if cx.is_procedure_pointer(symbol) {
            portability!(
                cx,
                "data-stmt-extensions",
                loc,
                "Procedure pointer '{name}' in a DATA statement is not standard"
            );
        } else if cx.declaration(symbol).common().is_some_and(|common| cx[common].name.is_empty()) {
            portability!(
                cx,
                "data-stmt-extensions",
                loc,
                "Blank COMMON object '{name}' in a DATA statement is not standard"
            );
        }
    }
    let is_subscripted =
        parts.iter().any(|part| matches!(part.kind, Kind::Subscripted { .. } | Kind::Substring { .. }));
    if is_implied && designator.rank() > 0 {
        return Some(format!("Must be a scalar value, but is a rank-{} array", designator.rank()));
    }
    (is_implied && !is_subscripted && parts.len() > 1)
        .then(|| "Data implied do structure component must be subscripted".to_owned())
}

fn obstacle(cx: &Context, symbol: SymbolId, is_base: bool, is_dereferenced: bool) -> Option<&'static str> {
    let (declared, unit) = (cx.declaration(symbol), cx.program_unit(cx.scope()));
    let has_default = |ty: &Derived| cx.has_default_initialization(ty.symbol);
    Some(match () {
        _ if is_base && cx.is_host_associated(symbol, unit) => "Host-associated object",
        _ if is_base && cx.is_use_associated(symbol, unit) => "USE-associated object",
        _ if declared.is(Flags::DUMMY) => "Dummy argument",
        _ if declared.is(Flags::RESULT) => "Function result",
        _ if is_base && cx.is_automatic(symbol) => "Automatic variable",
        _ if declared.has(Attrs::ALLOCATABLE) => "Allocatable",
        _ if is_base && declared.object().is_some_and(|object| object.init.is_some()) => "Default-initialized",
        _ if is_base
            && !declared.has(Attrs::POINTER)
            && declared.ty.as_ref().and_then(Type::derived).is_some_and(has_default) =>
        {
            "Default-initialized"
        }
        _ if declared.associate().is_some() => "Construct association",

        _ if is_dereferenced => "Target of pointer",
        _ => return None,
    })
}
