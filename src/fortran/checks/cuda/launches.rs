//! `CALL kernel<<<grid, block>>>(…)`.

use fastlit_fortran_sema::*;

pub fn check(cx: &Context, stmt: &ast::Stmt, source: &ast::Call) {
    let has_sound_launch = source.chevrons.as_ref().is_none_or(|launch| cx.passes(|| check_chevrons(cx, launch)));
    let Some(callee) = cx.call(stmt).map(|call| &call.callee).filter(|_| has_sound_launch) else {
        return;
    };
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

fn check_chevrons(cx: &Context, launch: &ast::Chevrons) {
    for (role, source) in [("grid", launch.grid.as_ref()), ("block", Some(&launch.block))] {
        let Some((source, value)) = source.and_then(|source| Some((source, cx.expect(source, Want::SCALAR)?))) else {
            continue;
        };
        if value.category() != Some(Category::Integer) && !cx.is_builtin_type(value.ty.as_ref(), "dim3") {
            error!(cx, source.loc, "Kernel launch {role} parameter must be either integer or TYPE(dim3)");
            return;
        }
    }
    launch.bytes.as_ref().and_then(|bytes| cx.expect(bytes, Want::SCALAR));
    launch.stream.as_ref().and_then(|stream| cx.expect(stream, Want::SCALAR_INTEGER));
}
