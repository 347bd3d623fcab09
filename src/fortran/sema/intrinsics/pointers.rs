//! NULL, ASSOCIATED and MOVE_ALLOC.

use super::argument;
use crate::*;

pub(super) fn null(cx: &Context, call: &Call) -> Option<Expr> {
    let Some((mold, at)) = argument(call, "mold").filter(|(mold, _)| mold.kind != Kind::Null(None)) else {
        return Some(Expr::new(Kind::Null(None), None, Shape::scalar()));
    };
    if mold.shape.assumed_rank {
        error!(cx, at, "MOLD= argument to NULL() must not be assumed-rank");
        return None;
    }
    if !cx.is_data_pointer(mold) && !cx.is_procedure_pointer_expr(mold) && !cx.is_allocatable(mold) {
        error!(cx, at, "MOLD= argument to NULL() must be a pointer or allocatable");
        return cx.allows(Liberty::FollowOnErrors).then(|| Expr::new(Kind::Null(None), None, Shape::scalar()));
    }
    let has_keyword = call.args.iter().flatten().any(|arg| arg.keyword.is_some());
    Some(Expr::new(
        Kind::Null(Some(Mold { value: mold.clone(), has_keyword })),
        mold.ty.clone(),
        Shape::of_rank(mold.rank()),
    ))
}

pub(super) fn check_associated(cx: &Context, call: &Call, loc: Loc) -> Option<()> {
    let (pointer, at) = argument(call, "pointer")?;
    let is_procedure = cx.is_procedure_pointer_expr(pointer);
    for keyword in ["pointer", "target"] {
        if let Some((_, at)) = argument(call, keyword).filter(|(value, _)| cx.is_null_allocatable(value)) {
            return error!(cx, at, "A NULL() allocatable is not allowed for '{keyword}=' intrinsic argument").fail();
        }
    }
    if !is_procedure && !cx.is_data_pointer(pointer) {
        error!(cx, at, "POINTER= argument of ASSOCIATED() must be a pointer");
        return None;
    }
    if let Some(interface) =
        pointer.symbol().map(|id| cx.interface_of(id)).filter(|&id| is_procedure && !cx.is_procedure(id))
    {
        error!(cx, at, "'{}' is not a procedure", cx[interface].name);
        return error!(cx, at, "Could not characterize intrinsic function actual argument '{}'", cx.spell(pointer))
            .fail();
    }
    let (target, target_at) = argument(call, "target")?;
    warn_of_unusual_pointer(cx, pointer, at);
    if target.kind == Kind::Null(None) || target.ty == Some(Type::Assumed) {
        return None;
    }
    if is_procedure {
        check_associated_procedure(cx, pointer, (target, target_at), loc);
    } else {
        check_associated_object(cx, pointer, (target, target_at), loc);
    }
    check_associated_rank_and_type(cx, pointer, (target, target_at), loc);
    None
}

fn warn_of_unusual_pointer(cx: &Context, pointer: &Expr, at: Loc) {
    let (is_bare, is_procedure) = (pointer.kind == Kind::Null(None), cx.is_procedure_pointer_expr(pointer));
    if !pointer.is_designator() && !is_procedure && !is_bare {
        portability!(
            cx,
            "portability",
            at,
            "POINTER= argument of ASSOCIATED() is required by some other compilers to be a pointer"
        );
    } else if (is_bare || pointer.symbol().is_some())
        && cx.features.warns("portability")
        && let Some(reason) = cx.why_not_definable(pointer, Defining::POINTER | Defining::HYPOTHETICAL, at)
    {
        let text = "POINTER= argument of ASSOCIATED() is required by some other compilers to be a valid left-hand side of a pointer assignment statement";
        portability!(cx, "portability", at, "{text}").because(reason);
    }
}

/// 16.9.20, for a procedure pointer.
fn check_associated_procedure(cx: &Context, pointer: &Expr, (target, target_at): (&Expr, Loc), loc: Loc) {
    if !cx.is_procedure_expr(target) {
        let (pointer, target) = (cx.spell(pointer), cx.spell(target));
        error!(
            cx,
            loc,
            "POINTER= argument '{pointer}' is a procedure pointer but the TARGET= argument '{target}' is not a procedure or procedure pointer"
        );
        return;
    }
    cx.check_passable(target, target_at);
    if let Some(interface) = cx.characterize_expr(pointer) {
        cx.check_procedure_target(&format!("pointer '{}'", cx.spell(pointer)), &interface, target, true, loc);
    }
}

/// 16.9.20, for a data pointer.
fn check_associated_object(cx: &Context, pointer: &Expr, (target, target_at): (&Expr, Loc), loc: Loc) {
    if cx.is_procedure_expr(target) || !(cx.is_variable(target) || cx.is_null_pointer(target)) {
        let (pointer, target) = (cx.spell(pointer), cx.spell(target));
        error!(
            cx,
            loc,
            "POINTER= argument '{pointer}' is an object pointer but the TARGET= argument '{target}' is not a variable"
        );
    } else if target.is_designator() && !cx.is_target(target) {
        error!(
            cx,
            target_at,
            "TARGET= argument '{}' must have either the POINTER or the TARGET attribute",
            cx.spell(target)
        );
    } else if cx.has_vector_subscript(target) || target.is_coindexed() {
        error!(cx, target_at, "TARGET= argument '{}' may not have a vector subscript or coindexing", cx.spell(target));
    }
}

fn check_associated_rank_and_type(cx: &Context, pointer: &Expr, (target, target_at): (&Expr, Loc), loc: Loc) {
    if pointer.shape.assumed_rank || (pointer.kind == Kind::Null(None) && !cx.allows(Liberty::FollowOnErrors)) {
    } else if target.shape.assumed_rank {
        error!(
            cx,
            target_at,
            "TARGET= argument '{}' may not be assumed-rank when POINTER= argument is not",
            cx.spell(pointer)
        );
    } else if pointer.rank() != target.rank() {
        error!(
            cx,
            loc,
            "POINTER= argument and TARGET= argument have incompatible ranks {} and {}",
            pointer.rank(),
            target.rank()
        );
    }
    if let Some((pointer_type, target_type)) = pointer.data_type().zip(target.data_type())
        && (cx.is_variable(target) || cx.is_null_pointer(target))
        && !cx.is_procedure_expr(pointer)
        && !cx.is_type_compatible(pointer_type, target_type)
        && !cx.is_type_compatible(target_type, pointer_type)
    {
        error!(cx, loc, "Arguments of ASSOCIATED() must be a pointer and an optional valid target");
    }
}

pub(super) fn check_move_alloc(cx: &Context, call: &Call, loc: Loc) -> Option<()> {
    let ((from, from_at), (to, to_at)) = (argument(call, "from")?, argument(call, "to")?);
    for (number, value, at) in [(1, from, from_at), (2, to, to_at)] {
        if !cx.is_allocatable(value) || (value.is_coindexed() && value.symbol().is_none()) {
            error!(cx, at, "Argument #{number} to MOVE_ALLOC must be allocatable");
        }
    }
    if from.ty.as_ref()?.is_polymorphic() && !to.ty.as_ref()?.is_polymorphic() {
        error!(cx, to_at, "When MOVE_ALLOC(FROM=) is polymorphic, TO= must also be polymorphic");
    }
    let (from_corank, to_corank) = (cx.corank(from), cx.corank(to));
    if from_corank != to_corank {
        error!(
            cx,
            loc, "FROM= argument to MOVE_ALLOC has corank {from_corank}, but TO= argument has corank {to_corank}"
        );
    }
    None
}
