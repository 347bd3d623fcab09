//! The host cannot compute an intrinsic procedure of data that is on the device.

use fastlit_fortran_sema::*;

/// Those that look only at where an argument is, or at its bounds.
const HARMLESS: [&str; 10] =
    ["allocated", "associated", "kind", "lbound", "loc", "present", "shape", "size", "sizeof", "ubound"];

/// `cudafor` overloads these for device arrays.
const REDUCTIONS: [&str; 5] = ["maxloc", "maxval", "minloc", "minval", "sum"];

pub fn check(cx: &Context, stmt: &ast::Stmt) {
    if let ast::StmtKind::Call(source) = &stmt.kind {
        cx.call(stmt).inspect(|call| check_call(cx, call, source.loc));
    }
    stmt.for_each_expr(&mut |source| {
        source.walk(&mut |part| {
            cx.is_analyzed(part).then(|| cx.typed(part)?.call()).flatten().inspect(|it| check_call(cx, it, part.loc));
        })
    });
}

fn check_call(cx: &Context, call: &Call, loc: Loc) {
    let Some(name) = call.callee.intrinsic().map(|intrinsic| intrinsic.name()) else { return };
    if HARMLESS.contains(&name)
        || name.starts_with("__builtin")
        || REDUCTIONS.contains(&name) && super::uses_bundled(cx, "cudafor")
    {
        return;
    }
    let variables = call.exprs().filter(|arg| arg.is_designator()).filter_map(Expr::last_symbol);
    for id in variables.filter(|&id| cx.cuda_of(id) == Some(CudaData::Device)) {
        error!(cx, loc, "Actual argument {} associated with host intrinsic {name} is on the device", cx[id].name);
    }
}
