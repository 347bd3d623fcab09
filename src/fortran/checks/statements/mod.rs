//! The rules of executable statements and constructs, other than assignment, calls and input/output.

mod allocate;
mod case;
mod concurrent;
mod control;
pub(crate) mod deallocate;
mod images;
mod loops;
mod masks;
mod select_rank;
mod select_type;

use fastlit_fortran_sema::ast::{Keyword, LoopControl, SelectKind, Specifier, Stmt, StmtKind};
use fastlit_fortran_sema::*;

/// A walk over one unit's statements, with what encloses the one at hand.
struct Walk<'w, 'a> {
    cx: &'w Context<'a>,
    unit: &'a ast::Unit,
    /// The enclosing constructs, outermost first.
    constructs: Vec<&'a Stmt>,
    indices: Vec<loops::Index>,
    /// The extents that the enclosing WHERE has fixed so far.
    mask: Option<Shape>,
}

pub fn check(cx: &Context) {
    crate::walk::each_unit(cx, &cx.parsed.units, &mut |unit| {
        Walk { cx, unit, constructs: Vec::new(), indices: Vec::new(), mask: None }.block(&unit.body)
    });
}

impl<'a> Walk<'_, 'a> {
    fn block(&mut self, body: &'a [Stmt]) {
        body.iter().for_each(|stmt| self.statement(stmt));
    }

    fn statement(&mut self, stmt: &'a Stmt) {
        let cx = self.cx;
        cx.enter(stmt);
        self.check_redefinitions(stmt);
        self.check_in_concurrent(stmt);
        self.check_image_control(stmt);
        self.check_transfer(stmt);
        let indices = self.indices.len();
        match &stmt.kind {
            StmtKind::Allocate(allocation) => allocate::check(cx, allocation),
            StmtKind::Deallocate { objects, specifiers } => deallocate::check(cx, objects, specifiers),
            StmtKind::Nullify(pointers) => deallocate::check_nullify(cx, pointers),
            StmtKind::ImageControl(control) => images::check(cx, control),
            StmtKind::Critical(construct) => images::check_status(cx, &construct.specifiers, "sync-stat-list"),
            StmtKind::ChangeTeam(construct) => images::check_change_team(cx, construct),
            StmtKind::Stop { code: Some(code), .. } => control::check_stop_code(cx, code),
            StmtKind::ArithmeticIf { value, .. } => control::check_arithmetic_if(cx, value),
            StmtKind::If(construct) => control::check_if(cx, construct),
            StmtKind::Select(construct) => match construct.kind {
                SelectKind::Case => case::check(cx, construct),
                SelectKind::Rank => select_rank::check(cx, construct),
                SelectKind::Type => select_type::check(cx, construct),
            },
            StmtKind::Do(construct) => self.enter_do(stmt, construct),
            StmtKind::Forall(construct) => self.enter_concurrent(stmt, &construct.header, "FORALL"),
            StmtKind::Where(construct) => return self.where_construct(stmt, construct),
            StmtKind::Assignment(_) | StmtKind::PointerAssignment(_) => {
                self.check_masked_assignment(stmt);
                self.check_forall_assignment(stmt);
            }
            StmtKind::DerivedType(_) | StmtKind::Interface(_) => return,
            _ => {}
        }
        self.constructs.push(stmt);
        stmt.for_each_block(&mut |body| self.block(body));
        self.constructs.pop();
        self.deactivate(indices);
    }
}

fn is_concurrent(stmt: &Stmt) -> bool {
    matches!(&stmt.kind, StmtKind::Do(construct) if matches!(construct.control, LoopControl::Concurrent(..)))
}

/// The values of the specifiers with one keyword.
fn values(specifiers: &[Specifier], keyword: Keyword) -> impl Iterator<Item = &ast::Expr> {
    specifiers.iter().filter(move |specifier| specifier.keyword == keyword).filter_map(Specifier::expr)
}

/// Visits the values of a statement's own expressions.
fn each_value(cx: &Context, stmt: &Stmt, visit: &mut dyn FnMut(&Expr)) {
    match cx.call(stmt) {
        Some(call) => call.exprs().for_each(visit),
        None => stmt.for_each_expr(&mut |written| cx.each_analyzed(written, visit)),
    }
}

/// The scope of a construct's own names, as its first statement has it.
fn inner_scope(cx: &Context, body: &[Stmt]) -> Option<ScopeId> {
    cx.scope_of(body.first()?)
}
