//! Assignments in host code that move data to or from the device (section 3.4 of the guide).

use fastlit_fortran_sema::*;

pub fn check(cx: &Context, stmt: &ast::Stmt) {
    let Some(Assignment { lhs, rhs, kind: AssignmentKind::Intrinsic }) = cx.assignment(stmt) else { return };
    let (written, read) = (objects(cx, lhs), objects(cx, rhs));
    let on_device = |objects: &[(SymbolId, Option<CudaData>)]| {
        objects.iter().filter(|(_, attr)| attr.is_some_and(|attr| attr != CudaData::Pinned)).count()
    };
    let is_shared_memory =
        |(_, attr): &&(SymbolId, Option<CudaData>)| matches!(attr, Some(CudaData::Managed | CudaData::Unified));
    let device_reads =
        on_device(&read) - if cx.is_guide_dialect() { read.iter().filter(is_shared_memory).count() } else { 0 };
    if device_reads > 1 && device_reads > read.iter().filter(is_shared_memory).count() {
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
                .is_some_and(|intrinsic| !intrinsic.is_inquiry() && !runs_on_device(cx, intrinsic.name()))
        }) {
            expr.for_each_child(&mut |child| collect(cx, child, found));
        }
    }
    let mut found = Vec::new();
    collect(cx, expr, &mut found);
    found
}

/// The reductions that `cudafor` overloads for device arrays, which copy nothing but their result.
fn runs_on_device(cx: &Context, intrinsic: &str) -> bool {
    cx.is_guide_dialect() && matches!(intrinsic, "sum" | "maxval" | "minval" | "maxloc" | "minloc")
}
