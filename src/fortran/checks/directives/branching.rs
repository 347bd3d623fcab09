//! RETURN, EXIT and CYCLE do not leave a directive's construct.

use fastlit_fortran_sema::{Context, error};
use fastlit_fortran_syntax::ast::{Directive, Name, Stmt, StmtKind};

pub(crate) struct Confinement<'c, 'a> {
    pub cx: &'c Context<'a>,
    pub directive: &'c Directive,
    /// The names of the constructs around the directive.
    pub outer_names: &'c [Name],
    /// Whether the block is the body of the directive's loop, which CYCLE may go on with.
    pub is_loop_body: bool,
}

impl Confinement<'_, '_> {
    pub fn check(&self, block: &[Stmt]) {
        self.block(block, false);
    }

    fn block(&self, block: &[Stmt], in_loop: bool) {
        let id = self.directive.id;
        for stmt in block {
            let keyword = if matches!(stmt.kind, StmtKind::Exit(_)) { "EXIT" } else { "CYCLE" };
            let text = match &stmt.kind {
                StmtKind::Return(_) => format!("RETURN statement is not allowed in a {id} construct"),
                StmtKind::Exit(Some(name)) | StmtKind::Cycle(Some(name)) if self.outer_names.contains(&name.name) => {
                    format!("{keyword} to construct '{name}' outside of {id} construct is not allowed")
                }
                StmtKind::Cycle(None) if self.is_loop_body => continue,
                StmtKind::Exit(None) | StmtKind::Cycle(None) if !in_loop => {
                    format!("{keyword} to construct outside of {id} construct is not allowed")
                }
                kind => {
                    stmt.for_each_block(&mut |inner| self.block(inner, in_loop || matches!(kind, StmtKind::Do(_))));
                    continue;
                }
            };
            error!(self.cx, stmt.loc, "{text}").note(self.directive.loc, format!("Enclosing {id} construct"));
        }
    }
}
