//! The rules of TRANSFER (16.9.212).

use super::checks::may_be_absent;
use crate::*;

pub(super) fn check(cx: &Context, call: &Call, loc: Loc) -> Option<()> {
    let (source, mold) = (call.arg(0)?, call.arg(1)?);
    if source.is_boz() {
        portability!(cx, "transfer-boz", loc, "TRANSFER(BOZ literal) is not standard");
    }
    for (which, value) in [("Source", source), ("Mold", mold)] {
        let ty = value.ty.as_ref();
        if ty.is_some_and(Type::is_polymorphic) {
            warn!(cx, "polymorphic-transfer-arg", loc, "{which} of TRANSFER is polymorphic");
        } else if let Some(path) =
            cx.find_component_of(ty, Components::Direct, |component| cx[component].has(Attrs::ALLOCATABLE_OR_POINTER))
        {
            warn!(
                cx,
                "pointer-component-transfer-arg",
                loc,
                "{which} of TRANSFER contains allocatable or pointer component {}",
                path.designator
            );
        }
    }
    if mold.rank() > 0 && cx.size_of(mold.ty.as_ref()?) == Some(0) {
        match source.ty.as_ref().and_then(|ty| cx.size_of(ty)?.checked_mul(source.shape.size()?)) {
            Some(0) => {}
            Some(_) => drop(error!(cx, loc, "Element size of MOLD= array may not be zero when SOURCE= is not empty")),
            None => {
                warn!(cx, "void-mold", loc, "Element size of MOLD= array may not be zero unless SOURCE= is empty");
            }
        }
    }
    let size = call.arg(2)?;
    if cx.is_whole_with(size, Attrs::OPTIONAL) {
        error!(cx, loc, "SIZE= argument may not be the optional dummy argument '{}'", cx.spell(size));
    } else if may_be_absent(cx, size) {
        let text = "SIZE= argument that is allocatable or pointer must be present at execution; parenthesize to silence this warning";
        warn!(cx, "transfer-size-presence", loc, "{text}");
    }
    None
}
