//! Assignment (10.2.1) and pointer assignment (10.2.2). WHERE and FORALL have their own rules.

use fastlit_fortran_sema::*;

use crate::Place;

pub fn check(cx: &Context, stmt: &ast::Stmt, _: &Place) {
    let (ast::StmtKind::Assignment(source) | ast::StmtKind::PointerAssignment(source)) = &stmt.kind else {
        return;
    };
    let Some(assignment) = cx.assignment(stmt) else { return };
    match &assignment.kind {
        AssignmentKind::Pointer(bounds) => check_pointer(cx, assignment, bounds, source),
        kind => check_value(cx, assignment, matches!(kind, AssignmentKind::Defined(_)), source),
    }
}

fn check_value(cx: &Context, Assignment { lhs, rhs, .. }: &Assignment, is_defined: bool, source: &ast::Assignment) {
    let loc = source.target.loc;
    let mut how = Defining::VECTOR_SUBSCRIPT;
    how.set(Defining::EVENT_OR_LOCK, is_defined);
    how.set(
        Defining::POLYMORPHIC_IN_PURE,
        is_defined || (lhs.ty.as_ref().is_some_and(Type::is_polymorphic) && !cx.is_allocatable(lhs)),
    );
    if let Some(why) = cx.why_not_definable(lhs, how, loc) {
        let is_shared =
            |id: SymbolId| cx.cuda_of(id).is_some() && cx[cx.declaration(id).owner].kind == ScopeKind::Module;
        let is_module_data = cx.device_subprogram(cx.scope()).is_none()
            && cx.pure_subprogram(cx.scope()).is_some()
            && lhs.first_symbol().is_some_and(is_shared);
        let is_allocated_part = lhs.first_symbol().is_some_and(|id| cx.has(id, Attrs::INTENT_IN))
            && lhs.symbols().any(|id| Some(id) != lhs.first_symbol() && cx.has(id, Attrs::ALLOCATABLE));
        let is_transfer = cx.device_subprogram(cx.scope()).is_none()
            && lhs.first_symbol().is_some_and(|id| cx.has(id, Attrs::INTENT_IN))
            && rhs.symbols().any(|id| cx.cuda_of(id) == Some(CudaData::Device));
        error!(cx, loc, "Left-hand side of assignment is not definable")
            .unless_if(is_transfer && !is_allocated_part, Liberty::TransferToIntentIn)
            .unless_if(is_module_data, Liberty::LaxPurity)
            .unless_if(is_allocated_part && !is_module_data, Liberty::AllocatableOfIntentIn)
            .because(why);
    }
    if is_defined {
        return;
    }
    if lhs.rank() > 0 && rhs.rank() > 0 && !cx.is_allocatable(lhs) && cx.is_intrinsic_assignment(lhs, rhs) {
        let shape = if has_compilers_extent(cx, rhs) { Shape::of_rank(1) } else { section_shape(rhs) };
        cx.check_conformance(&lhs.shape, &shape, ["left-hand side", "right-hand side"], loc);
    }
    check_pure_copy(cx, rhs, source.value.loc);
}

/// Whether it is a TRANSFER whose extent follows from the size of a descriptor, which each compiler chooses.
fn has_compilers_extent(cx: &Context, value: &Expr) -> bool {
    let Kind::Call(call) = &value.kind else { return false };
    let has_descriptor = |arg: &Expr| {
        cx.pointer_component(arg.ty.as_ref(), Components::Ultimate).is_some()
            || cx.allocatable_ultimate_component(arg.ty.as_ref()).is_some()
    };
    call.callee.intrinsic().is_some_and(|it| it.name() == "transfer")
        && call.arg(2).is_none()
        && [0, 1].into_iter().filter_map(|position| call.arg(position)).any(has_descriptor)
        && cx.allows(Liberty::AnyDescriptorSize)
}

/// A section has one dimension for each subscript that is not a scalar, even one of the wrong rank.
fn section_shape(value: &Expr) -> Shape {
    let Kind::Subscripted { subscripts, .. } = &value.kind else { return value.shape.clone() };
    let rank = subscripts.iter().filter(|it| !matches!(it, Subscript::Index(index) if index.rank() == 0)).count();
    if (1..value.rank()).contains(&rank) { Shape::of_rank(rank) } else { value.shape.clone() }
}

/// C1594 (6)
pub fn check_pure_copy(cx: &Context, rhs: &Expr, loc: Loc) {
    let Some(path) = cx
        .pure_subprogram(cx.scope())
        .and_then(|_| cx.pointer_component(rhs.ty.as_ref(), Components::PotentialAndPointer))
    else {
        return;
    };
    if let Some((base, why)) = rhs.first_symbol().and_then(|base| {
        Some((base, cx.why_external_to_pure(base, cx.scope()).or(rhs.is_coindexed().then_some("coindexed"))?))
    }) {
        error!(
            cx,
            loc,
            "A pure subprogram may not copy the value of '{}' because it is {why} and has the POINTER potential subobject component '{}'",
            cx[base].name,
            path.designator
        );
    }
}

fn check_pointer(
    cx: &Context,
    Assignment { lhs, rhs, .. }: &Assignment,
    bounds: &[(Expr, Option<Expr>)],
    source: &ast::Assignment,
) {
    let loc = source.target.loc.to(source.value.loc);
    if let Some(why) = cx.why_not_definable(lhs, Defining::POINTER, loc) {
        error!(cx, loc, "The left-hand side of a pointer assignment is not definable").because(why);
        if lhs.symbol().is_none() || (lhs.is_coindexed() && cx.is_procedure_expr(lhs)) {
            return;
        }
    } else if lhs.shape.assumed_rank {
        error!(cx, loc, "The left-hand side of a pointer assignment must not be an assumed-rank dummy argument");
        if let Some((pointer, target)) = lhs
            .last_symbol()
            .zip(rhs.last_symbol())
            .filter(|&(pointer, _)| !rhs.shape.assumed_rank && cx.selector(pointer).is_some())
        {
            error!(
                cx,
                loc,
                "pointer '{}' associated with object '{}' with incompatible type or shape",
                cx[pointer].name,
                cx[target].name
            );
        }
        return;
    } else if lhs.is_coindexed() {
        error!(cx, loc, "The left-hand side of a pointer assignment must not be coindexed");
    }
    check_pointer_target(cx, lhs, rhs, bounds, loc);
}

/// C1017, C1018
fn check_pointer_target(cx: &Context, lhs: &Expr, rhs: &Expr, bounds: &[(Expr, Option<Expr>)], loc: Loc) {
    let Some(id) = lhs.last_symbol() else { return };
    if !bounds.is_empty() && bounds.len() != lhs.rank() {
        error!(
            cx,
            loc,
            "Pointer '{}' has rank {} but the number of bounds specified is {}",
            cx[id].name,
            lhs.rank(),
            bounds.len()
        );
    }
    let extent = |(lower, upper): &(Expr, Option<Expr>)| {
        Some(upper.as_ref()?.to_i64()?.checked_sub(lower.to_i64()?)?.saturating_add(1).max(0))
    };
    let remapping =
        bounds.iter().any(|(_, upper)| upper.is_some()).then(|| Shape::new(bounds.iter().map(extent)).size());
    let mut pointer = Pointer { ty: lhs.ty.clone(), bounds: remapping, ..Pointer::of_symbol(cx, id) };
    lhs.symbols().for_each(|part| pointer.attrs |= cx.attrs(part) & Attrs::VOLATILE);
    if !cx.passes(|| cx.check_pointer_target(&pointer, rhs, loc)) {
        return;
    }
    if !rhs.is_designator() || cx.check_target_in_pure(rhs, loc) {
        cx.warn_of_undefinable_target(rhs, loc);
    }
}
