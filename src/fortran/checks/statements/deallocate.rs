//! The DEALLOCATE and NULLIFY statements (9.7.2, 9.7.3), and the specifiers that ALLOCATE shares.

use super::*;

pub(super) fn check(cx: &Context, objects: &[ast::Expr], specifiers: &[Specifier]) {
    for object in objects {
        check_object(cx, object, specifiers);
    }
    check_repeats(cx, specifiers, "DEALLOCATE");
}

fn check_object(cx: &Context, written: &ast::Expr, specifiers: &[Specifier]) -> Option<()> {
    let (loc, named) = (written.last_name()?.loc, written.as_name().and_then(|name| cx.symbol_of(name)));
    let what = if written.as_name().is_some() { "Name" } else { "Component" };
    if named.is_some_and(|symbol| !cx.is_poisoned(symbol) && !cx.is_variable_name(symbol)) {
        error!(cx, loc, "Name in DEALLOCATE statement must be a variable name");
        return None;
    }
    let object = cx.typed(written)?;
    if !object.whole_object_or_component().is_some_and(|symbol| cx.is_allocatable_or_pointer(symbol)) {
        error!(cx, loc, "{what} in DEALLOCATE statement must have the ALLOCATABLE or POINTER attribute");
    } else if let Some(why) = cx.why_not_definable(object, Defining::POINTER | Defining::ALLOCATABLE, loc) {
        error!(cx, loc, "Name in DEALLOCATE statement is not definable").because(why);
    } else if let Some(why) = cx.why_not_definable(object, Defining::EVENT_OR_LOCK, loc) {
        error!(cx, loc, "Object in DEALLOCATE statement is not deallocatable").because(why);
    } else if object.is_coindexed() {
        error!(cx, loc, "Component in DEALLOCATE statement may not be coindexed");
    }
    check_status(cx, object, specifiers, "DEALLOCATE");
    None
}

/// Also checks that the STAT= and ERRMSG= variables may be defined.
pub(super) fn check_repeats(cx: &Context, specifiers: &[Specifier], statement: &str) {
    for (index, specifier) in specifiers.iter().enumerate() {
        let keyword = specifier.keyword;
        if specifiers[..index].iter().any(|earlier| earlier.keyword == keyword) {
            error!(cx, cx.statement(), "{keyword} may not be duplicated in a {statement} statement");
        }
        if let Some(written) = specifier.expr().filter(|_| matches!(keyword, Keyword::Stat | Keyword::Errmsg)) {
            check_status_variable(cx, keyword, written);
        }
    }
}

fn check_status_variable(cx: &Context, keyword: Keyword, written: &ast::Expr) -> Option<()> {
    let variable = cx.typed(written)?;
    if keyword == Keyword::Errmsg {
        cx.warn_of_reallocation(variable, written.loc, "ERRMSG=");
    }
    let why = cx.why_not_definable(&fold::fold(cx, variable.clone(), written.loc), Defining::empty(), written.loc)?;
    let name =
        variable.first_symbol().map_or_else(|| cx.text(written.loc).to_owned(), |symbol| cx[symbol].name.to_string());
    error!(cx, written.loc, "{keyword} variable '{name}' is not definable").because(why);
    None
}

/// 9.7.4, 9.7.5
pub(super) fn check_status(cx: &Context, object: &Expr, specifiers: &[Specifier], statement: &str) {
    for keyword in [Keyword::Stat, Keyword::Errmsg] {
        if let Some(written) = values(specifiers, keyword).find(|written| cx.typed(written) == Some(object)) {
            error!(
                cx,
                written.loc,
                "{keyword} variable in {statement} must not be the variable being {}d",
                statement.to_lowercase()
            );
        }
    }
}

pub(super) fn check_nullify(cx: &Context, pointers: &[ast::Expr]) {
    for (written, name) in pointers.iter().filter_map(|written| Some((written, written.last_name()?))) {
        let why = match written.as_name() {
            Some(name) => cx
                .symbol_of(name)
                .filter(|&symbol| !cx.is_poisoned(symbol) || cx.allows(Liberty::FollowOnErrors))
                .and_then(|symbol| {
                    cx.note_defined(symbol);
                    cx.why_not_definable_symbol(symbol, Defining::POINTER, name.loc)
                }),
            None => cx.typed(written).and_then(|pointer| cx.why_not_definable(pointer, Defining::POINTER, name.loc)),
        };
        if let Some(why) = why {
            error!(cx, name.loc, "'{name}' may not appear in NULLIFY").because(why);
        }
    }
}
