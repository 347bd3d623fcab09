//! What host code can do with device data: above all, move it by assignment (section 3.4 of the guide).

use fastlit_fortran_sema::Liberty;
use fastlit_fortran_sema::*;

pub fn check(cx: &Context, stmt: &ast::Stmt) {
    use ast::StmtKind::*;
    if super::uses_bundled(cx, "cutensorex") {
        // It evaluates array expressions on the device.
        return;
    }
    match &stmt.kind {
        Io(io) if io.kind == ast::IoKind::Print && !cx.allows(Liberty::PrintDeviceData) => {
            for item in io
                .items
                .iter()
                .filter(|item| cx.is_analyzed(item) && cx.typed(item).is_some_and(|value| is_device_data(cx, value)))
            {
                error!(cx, item.loc, "device data not allowed in I/O statements");
            }
        }
        Assignment(_) => check_assignment(cx, stmt),
        Call(source) if !cx.allows(Liberty::DeviceDataInIntrinsic) => {
            _ = cx.call(stmt).inspect(|call| check_intrinsic_call(cx, call, source.loc))
        }
        _ => {}
    }
    if !cx.allows(Liberty::DeviceDataInIntrinsic) {
        stmt.for_each_expr(&mut |source| source.walk(&mut |part| check_intrinsic_arguments(cx, part)));
    }
}

fn is_device_data(cx: &Context, value: &Expr) -> bool {
    value.is_designator() && value.symbols().any(|id| cx.cuda_of(id) == Some(CudaData::Device))
}

/// The host cannot compute an intrinsic function of data that is on the device.
fn check_intrinsic_arguments(cx: &Context, source: &ast::Expr) {
    if let Some(call) = cx.is_analyzed(source).then(|| cx.typed(source)?.call()).flatten() {
        check_intrinsic_call(cx, call, source.loc);
    }
}

fn check_intrinsic_call(cx: &Context, call: &Call, loc: Loc) {
    let Some(name) = call
        .callee
        .intrinsic()
        .filter(|intrinsic| {
            !intrinsic.is_inquiry()
                && !matches!(intrinsic.name(), "loc" | "move_alloc")
                && !intrinsic.name().starts_with("__builtin")
        })
        .map(|intrinsic| intrinsic.name())
        .filter(|name| !super::runs_on_device(cx, name))
    else {
        return;
    };
    for id in call.exprs().filter(|arg| is_device_data(cx, arg)).filter_map(Expr::last_symbol) {
        error!(cx, loc, "Actual argument {} associated with host intrinsic {name} is on the device", cx[id].name);
    }
}

fn check_assignment(cx: &Context, stmt: &ast::Stmt) {
    let Some(Assignment { lhs, rhs, kind: AssignmentKind::Intrinsic }) = cx.assignment(stmt) else {
        return;
    };
    let (written, read) = (objects(cx, lhs), objects(cx, rhs));
    let on_device = |objects: &[(SymbolId, Option<CudaData>)]| {
        objects.iter().filter(|(_, attr)| attr.is_some_and(|attr| attr != CudaData::Pinned)).count()
    };
    let is_shared_memory =
        |(_, attr): &&(SymbolId, Option<CudaData>)| matches!(attr, Some(CudaData::Managed | CudaData::Unified));
    let device_reads = on_device(&read)
        - if cx.allows(Liberty::SeveralManagedOperands) { read.iter().filter(is_shared_memory).count() } else { 0 };
    if device_reads > 1 {
        error!(cx, stmt.loc, "More than one reference to a CUDA object on the right hand side of the assignment");
    }
    // Computing with device data takes a copy on the host, which cannot then be the source of another transfer.
    let is_computed = !rhs.is_designator()
        && rhs.call().is_none()
        && (read.len() > on_device(&read) || rhs.find_map(&mut |part| part.constant()).is_some());
    let is_all_shared =
        written.iter().chain(&read).filter(|(_, attr)| attr.is_some()).all(|object| is_shared_memory(&object));
    if on_device(&written) > 0 && device_reads > 0 && is_computed && !is_all_shared {
        error!(cx, stmt.loc, "Unsupported CUDA data transfer");
    }
}

/// The distinct variables whose values an expression takes, with their attributes.
fn objects(cx: &Context, expr: &Expr) -> Vec<(SymbolId, Option<CudaData>)> {
    fn collect(cx: &Context, expr: &Expr, found: &mut Vec<(SymbolId, Option<CudaData>)>) {
        if let Some(base) = expr.first_symbol().filter(|_| expr.is_designator()) {
            let id = expr.symbols().find(|&id| cx.cuda_of(id).is_some()).unwrap_or(base);
            if !found.iter().any(|&(known, _)| known == id) {
                found.push((id, cx.cuda_of(id)));
            }
        } else if expr.call().is_none_or(|call| {
            call.callee
                .intrinsic()
                .is_some_and(|intrinsic| !intrinsic.is_inquiry() && !super::runs_on_device(cx, intrinsic.name()))
        }) {
            expr.for_each_child(&mut |child| collect(cx, child, found));
        }
    }
    let mut found = Vec::new();
    collect(cx, expr, &mut found);
    found
}
