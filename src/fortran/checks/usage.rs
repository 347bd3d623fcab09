//! Warnings on what a file without errors never defines or never uses.

use fastlit_fortran_sema::*;
use rustc_hash::FxHashSet;

use crate::walk;

const UNUSED: &str = "unused-variable";
const UNDEFINED: &str = "used-undefined-variable";

pub fn check(cx: &Context) {
    let scopes = || cx.scopes().filter(|&scope| !cx.is_interface_body(scope) && !cx.is_statement_function(scope));
    scopes().for_each(|scope| check_result(cx, scope));
    // Other compilers' directives may define a variable in ways that nothing notes.
    let has_directives = cx.features.openmp.is_some() || cx.features.openacc;
    if (cx.features.warns(UNUSED) || cx.features.warns(UNDEFINED))
        && (!has_directives || cx.allows(Liberty::UseOnlyInValues))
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

/// For flang, the default initialization of an allocatable counts, and an unallocated component does not.
fn has_value(cx: &Context, id: SymbolId) -> bool {
    let symbol = &cx[id];
    let has_default = if cx.allows(Liberty::UseOnlyInValues) {
        !symbol.has(Attrs::POINTER)
            && symbol.ty.as_ref().and_then(Type::derived).is_some_and(|ty| cx.has_default_initialization(ty.symbol))
    } else {
        !symbol.has(Attrs::ALLOCATABLE_OR_POINTER) && cx.allocatable_ultimate_component(symbol.ty.as_ref()).is_some()
    };
    cx.is_ever_defined(id) || cx.is_initialized(id) || symbol.is(Flags::IN_NAMELIST) || has_default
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
    // flang looks before it has applied the DATA statements.
    let is_data_unseen =
        symbol.is(Flags::IN_DATA) && !symbol.has(Attrs::POINTER) && cx.allows(Liberty::UseOnlyInValues);
    let is_like_flang = cx.allows(Liberty::UseOnlyInValues);
    let mut is_shared = Flags::DUMMY | Flags::RESULT | Flags::IN_COMMON | Flags::IN_EQUIVALENCE;
    is_shared.set(Flags::CRAY_POINTER | Flags::CRAY_POINTEE, !is_like_flang);
    let is_variable =
        symbol.object().is_some() || (is_like_flang && symbol.procedure().is_some() && symbol.has(Attrs::POINTER));
    if !is_variable
        || symbol.has(Attrs::PARAMETER)
        || symbol.is(is_shared)
        || symbol.common().is_some()
        || cx.is_ever_defined(id)
    {
    } else if !mentions.read.contains(&id) && !mentions.named.contains(&(cx.program_unit(symbol.owner), symbol.name)) {
        if (symbol.is(Flags::IN_DATA) && !is_data_unseen)
            || (symbol.has(Attrs::POINTER)
                && symbol.is(Flags::INITIALIZED)
                && symbol.procedure().is_none_or(|it| it.init != Some(None)))
        {
            return;
        }
        warn!(cx, UNUSED, symbol.loc, "Value of local variable '{}' is never used", symbol.name);
    } else if mentions.read.contains(&id) && (is_data_unseen || !has_value(cx, id)) {
        warn!(
            cx,
            UNDEFINED, symbol.loc, "Value of uninitialized local variable '{}' is used but never defined", symbol.name
        );
    }
}

/// What the statements do with variables, short of defining them.
#[derive(Default)]
struct Mentions {
    /// The names that appear, by program unit, where that keeps a variable from being unused.
    named: FxHashSet<(ScopeId, Name)>,
    /// Those whose values an assignment, a call, an output list or an allocation needs, once it is folded.
    read: FxHashSet<SymbolId>,
}

impl Mentions {
    fn of(cx: &Context) -> Mentions {
        let mut mentions = Mentions::default();
        walk::each_statement(cx, &mut |stmt, _| {
            mentions.collect_reads(cx, stmt);
            stmt.for_each_expr(&mut |expr| expr.walk(&mut |part| mentions.collect_name(cx, part)));
        });
        mentions
    }

    fn collect_name(&mut self, cx: &Context, part: &ast::Expr) {
        let name = match &part.kind {
            ast::ExprKind::Name(name)
                if !cx.allows(Liberty::UseOnlyInValues)
                    || cx.symbol_of(name).is_some_and(|id| cx[id].is(Flags::IMPLIED_INDEX)) =>
            {
                name
            }
            _ => return,
        };
        self.named.insert((cx.program_unit(cx.scope()), name.name));
        self.named.extend(
            cx.symbol_of(name)
                .map(|id| &cx[cx.association_root(id)])
                .map(|root| (cx.program_unit(root.owner), root.name)),
        );
    }

    fn collect_reads(&mut self, cx: &Context, stmt: &ast::Stmt) {
        use ast::{IoKind, Keyword, StmtKind};
        let mut read = |value: &Expr| each_read(cx, value, &mut |id| _ = self.read.insert(cx.association_root(id)));
        let given = |specifiers: &'_ [ast::Specifier], wanted: &[Keyword], read: &mut dyn FnMut(&Expr)| {
            specifiers
                .iter()
                .filter(|it| wanted.contains(&it.keyword))
                .filter_map(ast::Specifier::expr)
                .for_each(|value| cx.each_analyzed(value, read));
        };
        match &stmt.kind {
            StmtKind::Assignment(_) | StmtKind::PointerAssignment(_) => {
                if let Some(Assignment { lhs, rhs, kind }) = cx.assignment(stmt) {
                    read(lhs);
                    read(rhs);
                    if let AssignmentKind::Pointer(bounds) = kind {
                        bounds.iter().flat_map(|(lower, upper)| upper.iter().chain([lower])).for_each(read);
                    }
                }
            }
            StmtKind::Call(_) => {
                if let Some(call) = cx.call(stmt) {
                    read(&Expr::new(Kind::Call(call.clone()), None, Shape::scalar()))
                }
            }
            StmtKind::ArithmeticIf { value, .. } => cx.each_analyzed(value, &mut read),
            StmtKind::Data(sets) if cx.allows(Liberty::UseOnlyInValues) => {
                let objects = sets.iter().flat_map(|set| &set.objects);
                objects
                    .filter(|it| !matches!(it.kind, ast::ExprKind::ImpliedDo(_)))
                    .for_each(|it| cx.each_analyzed(it, &mut read));
            }
            StmtKind::Io(io) => {
                if matches!(io.kind, IoKind::Read | IoKind::Write | IoKind::Print) {
                    given(&io.specifiers, &[Keyword::Unit, Keyword::Fmt], &mut read);
                }
                io.items.iter().for_each(|item| each_item(cx, item, &mut read));
            }
            StmtKind::Allocate(allocate) => {
                given(&allocate.specifiers, &[Keyword::Source, Keyword::Mold], &mut read);
                allocate.allocations.iter().for_each(|it| cx.each_analyzed(&it.object, &mut read));
            }
            _ => {}
        }
    }
}

/// The variables whose values an expression needs. To name a binding takes only its object's type.
fn each_read(cx: &Context, value: &Expr, visit: &mut impl FnMut(SymbolId)) {
    if let Some(Callee::Symbol(id)) = value.call().map(|call| &call.callee) {
        visit(*id);
    }
    match value.symbol() {
        Some(id) if value.base().is_none() => {
            visit(id);
            cx.object(id).and_then(|object| object.cray_pointer).inspect(|&pointer| visit(pointer));
        }
        Some(id) if cx[id].binding().is_some() => {}
        _ => value.for_each_child(&mut |child| each_read(cx, child, visit)),
    }
}

/// The values in an input/output list, without the bounds of its implied DOs.
fn each_item(cx: &Context, item: &ast::Expr, visit: &mut dyn FnMut(&Expr)) {
    match &item.kind {
        ast::ExprKind::ImpliedDo(implied) => implied.values.iter().for_each(|inner| each_item(cx, inner, visit)),
        _ => cx.each_analyzed(item, visit),
    }
}
