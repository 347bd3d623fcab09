//! `CALL kernel<<<grid, block>>>(…)`.

use fastlit_fortran_sema::*;

pub fn check(cx: &Context, stmt: &ast::Stmt, source: &ast::Call) {
    let Some(callee) = cx.call(stmt).map(|call| &call.callee) else { return };
    let is_kernel = callee.symbol().and_then(|id| cx.characterize(id)?.cuda).is_some_and(CudaProcedure::is_kernel);
    if is_kernel && source.chevrons.is_none() {
        error!(
            cx,
            source.loc,
            "'{}' is a kernel subroutine and must be called with kernel launch parameters in chevrons",
            cx.callee_name(callee)
        );
    } else if !is_kernel && source.chevrons.is_some() {
        error!(
            cx,
            source.loc, "Kernel launch parameters in chevrons may not be used unless calling a kernel subroutine"
        )
        .unless_if(callee.symbol().is_some_and(|id| !cx.has_explicit_interface(id)), Liberty::ImplicitKernel);
    }
}
