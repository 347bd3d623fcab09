//! `!$cuf kernel do`: its loop nest and its reductions.

use ast::{LoopControl, ReduceOp};
use fastlit_fortran_sema::*;

use crate::directives::as_do;

pub fn check(cx: &Context, stmt: &ast::Stmt, kernel: &ast::CufKernel) {
    let depth = depth(cx, kernel);
    if depth <= 0 {
        error!(cx, stmt.loc, "!$CUF KERNEL DO ({depth}): loop nesting depth must be positive");
    }
    let outermost = kernel.body.as_ref().and_then(as_do);
    match outermost.map(|outermost| &outermost.control) {
        Some(LoopControl::Concurrent(header, _)) if (header.controls.len() as i64) < depth => {
            error!(
                cx,
                stmt.loc,
                "!$CUF KERNEL DO ({depth}) must be followed by a DO CONCURRENT construct with at least {depth} indices"
            );
        }
        Some(LoopControl::Concurrent(..)) => {}
        _ if nest_depth(outermost, cx.allows(Liberty::LooseKernelLoop)) < depth.max(1) => {
            error!(
                cx,
                stmt.loc,
                "!$CUF KERNEL DO ({}) must be followed by a DO construct with tightly nested outer levels of counted DO loops",
                depth.max(1)
            );
        }
        _ => {}
    }
    for reduction in &kernel.reductions {
        reduction.variables.iter().for_each(|variable| check_reduction(cx, reduction.op, variable));
    }
}

/// How many loops the directive asks for.
pub fn depth(cx: &Context, kernel: &ast::CufKernel) -> i64 {
    kernel.depth.as_ref().and_then(|depth| cx.typed(depth)?.to_i64()).unwrap_or(1)
}

/// Whether the directive has a loop that can become a kernel.
pub fn has_body(kernel: &ast::CufKernel) -> bool {
    kernel
        .body
        .as_ref()
        .and_then(as_do)
        .is_some_and(|outermost| matches!(outermost.control, LoopControl::Counted(_) | LoopControl::Concurrent(..)))
}

/// How many counted loops there are, each in the one before, and its only statement unless `is_loose`.
fn nest_depth(outermost: Option<&ast::Do>, is_loose: bool) -> i64 {
    let Some(outer) = outermost else { return 0 };
    match &outer.control {
        LoopControl::Counted(_) => {}
        LoopControl::Concurrent(header, _) => return header.controls.len() as i64,
        _ => return 0,
    }
    let inner = outer.body.iter().filter(|_| is_loose || outer.body.len() == 1);
    1 + inner.map(|stmt| nest_depth(as_do(stmt), is_loose)).max().unwrap_or(0)
}

/// The variable of a `reduce(op:var)` clause has a type that `op` is defined for.
fn check_reduction(cx: &Context, op: ReduceOp, variable: &ast::Expr) {
    let Some(ty) = cx.typed(variable).and_then(Expr::data_type) else { return };
    let accepted: &[Category] = match op {
        ReduceOp::Add | ReduceOp::Multiply | ReduceOp::Max | ReduceOp::Min => {
            &[Category::Integer, Category::Real, Category::Complex]
        }
        ReduceOp::Iand | ReduceOp::Ior | ReduceOp::Ieor => &[Category::Integer],
        ReduceOp::And | ReduceOp::Or | ReduceOp::Eqv | ReduceOp::Neqv => &[Category::Logical],
    };
    if !accepted.contains(&ty.category()) {
        error!(
            cx,
            variable.loc,
            "!$CUF KERNEL DO REDUCE operation is not acceptable for a variable with type {}",
            cx.spell_type(ty)
        );
    }
}
