//! What the rules of OpenMP, OpenACC and CUDA's kernel loops share.

pub(crate) mod atomic;
pub(crate) mod branching;
pub(crate) mod items;
pub(crate) mod table;

use fastlit_fortran_sema::{Context, Message, Severity};
use fastlit_fortran_syntax::ast::{Do, Ident, Loc, LoopBounds, LoopControl, Name, Stmt, StmtKind};

pub(crate) fn as_do(stmt: &Stmt) -> Option<&Do> {
    if let StmtKind::Do(construct) = &stmt.kind { Some(construct) } else { None }
}

pub(crate) fn counted(construct: &Do) -> Option<&LoopBounds> {
    if let LoopControl::Counted(bounds) = &construct.control { Some(bounds) } else { None }
}

/// The iteration variable of a counted loop.
pub(crate) fn index_of(construct: &Do) -> Option<&Ident> {
    counted(construct)?.variable.as_name()
}

/// A loop, then the loop that starts its body, and so on.
pub(crate) fn loop_nest(outermost: Option<&Stmt>) -> impl Iterator<Item = (&Stmt, &Do)> {
    fn first_loop(block: &[Stmt]) -> Option<(&Stmt, &Do)> {
        let first = block.iter().find(|stmt| !matches!(stmt.kind, StmtKind::CompilerDirective(_)))?;
        Some((first, as_do(first)?))
    }
    std::iter::successors(outermost.and_then(|stmt| Some((stmt, as_do(stmt)?))), |(_, outer)| first_loop(&outer.body))
}

pub(crate) fn upper(text: &str) -> String {
    text.to_ascii_uppercase()
}

/// A portability message that no flag names.
pub(crate) fn not_portable(cx: &Context, loc: Loc, text: &str) {
    if !cx.features.warnings.are_all_off() {
        cx.say(Message::new(Severity::Portability, loc, text.into()));
    }
}

/// Whether a loop's bounds or step name any of `indices`.
pub(crate) fn bounds_use(bounds: &LoopBounds, indices: &[Name]) -> bool {
    let mut found = false;
    for bound in [&bounds.lower, &bounds.upper].into_iter().chain(&bounds.step) {
        bound.walk(&mut |part| found |= part.as_name().is_some_and(|name| indices.contains(&name.name)));
    }
    found
}
