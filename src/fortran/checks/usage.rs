//! Warnings on what a file without errors never defines or never uses.

use fastlit_fortran_sema::*;
use rustc_hash::FxHashSet;

use crate::walk;

const UNUSED: &str = "unused-variable";
const UNDEFINED: &str = "used-undefined-variable";

pub fn check(cx: &Context) {
    let scopes = || cx.scopes().filter(|&scope| !cx.is_interface_body(scope) && !cx.is_statement_function(scope));
    scopes().for_each(|scope| check_result(cx, scope));
    // A directive may define a variable in ways that nothing notes.
    if (cx.features.warns(UNUSED) || cx.features.warns(UNDEFINED))
        && cx.features.openmp.is_none()
        && !cx.features.openacc
    {
        let mentions = Mentions::of(cx);
        let has_locals = |&scope: &ScopeId| {
            matches!(cx[scope].kind, ScopeKind::Subprogram | ScopeKind::MainProgram | ScopeKind::Block)
        };
        scopes()
            .filter(has_locals)
            .flat_map(|scope| &cx[scope].symbols)
            .for_each(|&id| check_variable(cx, id, &mentions));
    }
}

fn has_value(cx: &Context, id: SymbolId) -> bool {
    let has_allocatable_component =
        !cx[id].has(Attrs::ALLOCATABLE_OR_POINTER) && cx.allocatable_ultimate_component(cx[id].ty.as_ref()).is_some();
    cx.is_ever_defined(id) || cx.is_initialized(id) || cx[id].is(Flags::IN_NAMELIST) || has_allocatable_component
}

fn check_result(cx: &Context, scope: ScopeId) {
    let Some(function) = cx[scope].symbol.filter(|&id| cx[id].subprogram().is_some_and(|body| body.result.is_some()))
    else {
        return;
    };
    if !cx[scope].symbols.iter().any(|&id| cx[id].is(Flags::RESULT) && has_value(cx, id)) {
        warn!(cx, "undefined-function-result", cx[function].loc, "Function result is never defined");
    }
}

fn check_variable(cx: &Context, id: SymbolId, mentions: &Mentions) {
    let symbol = &cx[id];
    let is_shared = Flags::DUMMY
        | Flags::RESULT
        | Flags::IN_COMMON
        | Flags::IN_EQUIVALENCE
        | Flags::CRAY_POINTER
        | Flags::CRAY_POINTEE;
    if symbol.object().is_none()
        || symbol.has(Attrs::PARAMETER)
        || symbol.is(is_shared)
        || symbol.common().is_some()
        || cx.is_ever_defined(id)
    {
    } else if !mentions.named.contains(&(cx.program_unit(symbol.owner), symbol.name)) && !mentions.reached.contains(&id)
    {
        if symbol.is(Flags::IN_DATA) || (symbol.has(Attrs::POINTER) && symbol.is(Flags::INITIALIZED)) {
            return;
        }
        warn!(cx, UNUSED, symbol.loc, "Value of local variable '{}' is never used", symbol.name);
    } else if mentions.read.contains(&id) && !has_value(cx, id) && !symbol.has(Attrs::TARGET) {
        warn!(
            cx,
            UNDEFINED, symbol.loc, "Value of uninitialized local variable '{}' is used but never defined", symbol.name
        );
    }
}

/// Where variables are named in expressions.
#[derive(Default)]
struct Mentions {
    /// By program unit, so that an index of that name counts too.
    named: FxHashSet<(ScopeId, Name)>,
    reached: FxHashSet<SymbolId>,
    /// In an assignment, a call or an output statement, which is where flang looks for a use.
    read: FxHashSet<SymbolId>,
}

impl Mentions {
    fn of(cx: &Context) -> Mentions {
        let mut mentions = Mentions::default();
        walk::each_statement(cx, &mut |stmt, _| {
            let reads = matches!(&stmt.kind, ast::StmtKind::Assignment(_) | ast::StmtKind::Call(_))
                || matches!(&stmt.kind, ast::StmtKind::Io(io) if matches!(io.kind, ast::IoKind::Print | ast::IoKind::Write));
            stmt.for_each_expr(&mut |expr| mentions.collect(cx, expr, reads));
        });
        mentions
    }

    fn collect(&mut self, cx: &Context, expr: &ast::Expr, reads: bool) {
        let is_inquiry = |id: SymbolId| {
            cx.has(id, Attrs::INTRINSIC) && matches!(&*cx.declaration(id).name, "size" | "len" | "kind" | "null")
        };
        match &expr.kind {
            ast::ExprKind::Name(name) => {
                let root = cx.symbol_of(name).map(|id| cx.association_root(id));
                self.named.insert((cx.program_unit(cx.scope()), name.name));
                self.reached.extend(root);
                self.read.extend(root.filter(|_| reads));
            }
            ast::ExprKind::Apply { base, .. }
                if base.as_name().and_then(|name| cx.symbol_of(name)).is_some_and(is_inquiry) =>
            {
                expr.for_each_child(&mut |child| self.collect(cx, child, false));
            }
            _ => expr.for_each_child(&mut |child| {
                self.collect(cx, child, reads && !matches!(expr.kind, ast::ExprKind::ImpliedDo(_)))
            }),
        }
    }
}
