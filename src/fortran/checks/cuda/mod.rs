//! CUDA Fortran, by NVIDIA's programming guide. Definability and argument association are with their kin in `sema`.

mod declarations;
mod device_code;
mod kernel_loops;
mod launches;
mod transfers;

use fastlit_fortran_sema::Liberty;
use fastlit_fortran_sema::{Context, ast};

pub use self::declarations::{check_object, check_subprogram};
use crate::Place;

pub fn check(cx: &Context, stmt: &ast::Stmt, place: &Place) {
    if !cx.features.cuda {
        return;
    }
    let in_kernel_loop = place
        .constructs
        .iter()
        .any(|outer| matches!(&outer.kind, ast::StmtKind::CufKernel(kernel) if kernel_loops::has_body(kernel)));
    let subprogram = cx.device_subprogram(cx.scope());
    match &stmt.kind {
        ast::StmtKind::Call(call) => launches::check(cx, stmt, call),
        ast::StmtKind::CufKernel(kernel) if subprogram.is_none() && !in_kernel_loop => {
            kernel_loops::check(cx, stmt, kernel)
        }
        _ => {}
    }
    if in_kernel_loop || subprogram.is_some() {
        device_code::check(cx, stmt, place, subprogram);
    } else if !place.constructs.iter().any(|outer| may_run_on_device(outer)) {
        transfers::check(cx, stmt);
    }
}

fn may_run_on_device(construct: &ast::Stmt) -> bool {
    match &construct.kind {
        ast::StmtKind::Directive(region) => region.begin.id.is_device_region(),
        ast::StmtKind::Do(construct) => matches!(construct.control, ast::LoopControl::Concurrent(..)),
        _ => false,
    }
}

/// The reductions that `cudafor` overloads for device arrays, which copy nothing but their result.
fn runs_on_device(cx: &Context, intrinsic: &str) -> bool {
    matches!(intrinsic, "sum" | "maxval" | "minval" | "maxloc" | "minloc")
        && (cx.allows(Liberty::DeviceReductionWithoutModule) || uses_bundled(cx, "cudafor"))
}

fn uses_bundled(cx: &Context, module: &str) -> bool {
    let mut used = cx.ancestors(cx.scope()).flat_map(|scope| &cx[scope].uses);
    used.any(|used| cx.is_bundled(used.module) && cx[used.module].name == module)
}
