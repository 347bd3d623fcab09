//! The NAMELIST statement (8.9).

use super::*;

/// C8107, C8108
pub(super) fn check(cx: &Context, group: &ast::NamelistGroup) {
    let Some(id) = cx.symbol_of(&group.name).filter(|&id| matches!(cx[id].class, Class::Namelist(_))) else { return };
    let owner = cx[id].owner;
    let is_private =
        |id: SymbolId| cx[id].has(Attrs::PRIVATE) || (cx[owner].default_private && !cx[id].has(Attrs::PUBLIC));
    let is_public = cx.is_module(owner) && !is_private(id);
    for (name, object) in group.objects.iter().filter_map(|name| Some((name, cx.symbol_of(name)?))) {
        if cx.is_assumed_size(object) {
            error!(cx, name.loc, "A namelist group object '{name}' must not be assumed-size");
        }
        if is_public && is_private(object) {
            error!(cx, name.loc, "A PRIVATE namelist group object '{name}' must not be in a PUBLIC namelist")
                .unless(Liberty::Fortran2023);
        }
    }
}
