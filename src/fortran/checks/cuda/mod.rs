//! CUDA Fortran, by NVIDIA's programming guide. Definability and argument association are with their kin in `sema`.

mod declarations;
mod device_code;
mod host_intrinsics;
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
        ast::StmtKind::CufKernel(kernel) => kernel_loops::check(cx, stmt, kernel),
        _ => {}
    }
    if in_kernel_loop || subprogram.is_some() {
        device_code::check(cx, stmt, place, subprogram);
    } else if !uses_bundled(cx, "cutensorex") {
        // That module evaluates array expressions on the device.
        if !place.constructs.iter().any(|outer| may_run_on_device(cx, outer)) {
            transfers::check(cx, stmt);
        }
        if !cx.allows(Liberty::DeviceDataInIntrinsic) && !place.constructs.iter().any(|outer| maps_data(outer)) {
            host_intrinsics::check(cx, stmt);
        }
    }
}

fn may_run_on_device(cx: &Context, construct: &ast::Stmt) -> bool {
    match &construct.kind {
        ast::StmtKind::Directive(region) => match region.begin.id {
            ast::DirectiveId::Omp(id) => id.has(ast::Omp::Target) && cx.allows(Liberty::ImplicitDeviceData),
            id => id.is_device_region(),
        },
        ast::StmtKind::Do(construct) => matches!(construct.control, ast::LoopControl::Concurrent(..)),
        _ => false,
    }
}

fn maps_data(construct: &ast::Stmt) -> bool {
    let ast::StmtKind::Directive(region) = &construct.kind else { return false };
    matches!(region.begin.id, ast::DirectiveId::Acc(id) if id != ast::Acc::Loop)
}

fn uses_bundled(cx: &Context, module: &str) -> bool {
    let mut used = cx.ancestors(cx.scope()).flat_map(|scope| &cx[scope].uses);
    used.any(|used| cx.is_bundled(used.module) && cx[used.module].name == module)
}
