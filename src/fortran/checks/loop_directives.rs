//! The `!DIR$` directives that are about the next loop.

use ast::{CompilerDirective, Hint, StmtKind};
use fastlit_fortran_sema::*;

use crate::{Place, walk};

pub fn check(cx: &Context) {
    if cx.parsed.counts.hints > 0 {
        walk::each_statement(cx, &mut |stmt, place| check_hint(cx, stmt, place));
    }
}

fn check_hint(cx: &Context, stmt: &ast::Stmt, place: &Place) {
    let StmtKind::CompilerDirective(directive) = &stmt.kind else { return };
    let CompilerDirective::Hint(hint, _) = **directive else { return };
    let next = place.following.iter().find(|next| !matches!(next.kind, StmtKind::CompilerDirective(_)));
    let is_loop =
        next.is_some_and(|next| matches!(next.kind, StmtKind::Do(_) | StmtKind::Directive(_) | StmtKind::CufKernel(_)));
    if !is_loop && !matches!(hint, Hint::ForceInline | Hint::Inline | Hint::NoInline) {
        let written = cx.text(stmt.loc).trim_start_matches("!dir$").trim().to_uppercase();
        warn_always!(cx, stmt.loc, "A DO loop must follow the {written} directive").unless(Liberty::NoAdvice);
    }
}
