//! DO CONCURRENT and FORALL (11.1.7, 10.2.4).

use fastlit_fortran_sema::ast::{ConcurrentHeader, Locality, ReduceOp};

use super::*;

/// Which of them a CALL statement calls, or names if it is in error.
fn ordered_procedure(cx: &Context, stmt: &ast::Stmt, written: &ast::Call) -> Option<&'static str> {
    let symbol = match cx.call(stmt) {
        Some(call) => call.callee.symbol()?,
        None => cx.symbol_of(written.procedure.as_name()?)?,
    };
    let symbol = Some(cx.ultimate(symbol)).filter(|&symbol| cx.is_bundled(symbol))?;
    ORDERED_PROCEDURES.into_iter().find(|generic| cx[symbol].name.starts_with(generic))
}

/// C1146: the procedures of IEEE_EXCEPTIONS whose effect depends on the order of the iterations.
const ORDERED_PROCEDURES: [&str; 8] = [
    "ieee_get_flag",
    "ieee_set_flag",
    "ieee_get_halting_mode",
    "ieee_set_halting_mode",
    "ieee_get_status",
    "ieee_set_status",
    "ieee_get_modes",
    "ieee_set_modes",
];

impl Walk<'_, '_> {
    /// C1121 to C1124
    pub(super) fn enter_concurrent(&mut self, stmt: &Stmt, header: &ConcurrentHeader, kind: &'static str) {
        let (cx, loc) = (self.cx, stmt.loc);
        let indices: Vec<_> =
            header.controls.iter().filter_map(|control| cx.symbol_of(control.variable.as_name()?)).collect();
        let outer = match self.constructs.iter().any(|outer| is_concurrent(outer)) {
            true => Some("DO CONCURRENT"),
            false => self.forall_indices().next().map(|_| "FORALL"),
        };
        if let Some(name) = header.mask.as_ref().and_then(|mask| cx.find_impure_call(cx.typed(mask)?)) {
            error!(cx, loc, "{kind} mask expression may not reference impure procedure '{name}'");
        }
        for control in &header.controls {
            let limits = [(&control.lower, "limit"), (&control.upper, "limit")];
            for (written, what) in limits.into_iter().chain(control.step.iter().map(|step| (step, "step"))) {
                let Some(value) = cx.typed(written) else { continue };
                if let Some(index) = cx.find_symbol(value, |symbol| indices.contains(&symbol)) {
                    error!(
                        cx,
                        written.loc, "{kind} {what} expression may not reference index variable '{}'", cx[index].name
                    )
                    .declared(index);
                }
                if what == "step" && value.to_i64() == Some(0) {
                    error!(cx, written.loc, "{kind} step expression may not be zero");
                }
                match (cx.find_impure_call(value), outer) {
                    (Some(name), Some(outer)) => {
                        error!(cx, loc, "Impure procedure '{name}' may not be referenced in a {outer}");
                    }
                    (Some(name), None) => drop(warn_always!(
                        cx,
                        loc,
                        "Impure procedure '{name}' should not be referenced in a {kind} header"
                    )),
                    _ => {}
                }
            }
        }
        header
            .controls
            .iter()
            .for_each(|control| self.activate(&control.variable, if kind == "FORALL" { kind } else { "DO" }));
    }

    pub(super) fn check_localities(&self, header: &ConcurrentHeader, localities: &[Locality], body: &[Stmt]) {
        check_header_has_no_local(self.cx, header, localities);
        check_default_none(self.cx, localities, body);
        check_reductions(self.cx, localities);
    }
}

/// C1129
fn check_header_has_no_local(cx: &Context, header: &ConcurrentHeader, localities: &[Locality]) {
    let locals =
        localities.iter().filter_map(|locality| if let Locality::Local(names) = locality { Some(names) } else { None });
    let locals: Vec<_> =
        locals.flatten().filter_map(|name| Some(cx.resolve_associations(cx.symbol_of(name)?))).collect();
    let bounds =
        header.controls.iter().flat_map(|control| [&control.lower, &control.upper].into_iter().chain(&control.step));
    for (written, what) in bounds.map(|bound| (bound, "")).chain(header.mask.as_deref().map(|mask| (mask, "mask "))) {
        if let Some(local) = cx
            .typed(written)
            .and_then(|value| cx.find_symbol(value, |symbol| locals.contains(&cx.resolve_associations(symbol))))
        {
            let local = cx.resolve_associations(local);
            error!(
                cx,
                written.loc,
                "DO CONCURRENT {what}expression references variable '{}' in LOCAL locality-spec",
                cx[local].name
            )
            .declared(local);
        }
    }
}

/// C1127, C1130
fn check_default_none(cx: &Context, localities: &[Locality], body: &[Stmt]) {
    let defaults = localities.iter().filter(|locality| matches!(locality, Locality::DefaultNone)).count();
    if defaults > 1 {
        portability!(cx, "benign-redundancy", cx.statement(), "Only one DEFAULT(NONE) may appear");
    }
    if let Some(scope) = inner_scope(cx, body).filter(|_| defaults > 0) {
        body.iter().for_each(|stmt| {
            stmt.walk(&mut |stmt| stmt.for_each_expr(&mut |written| check_has_locality(cx, written, scope)))
        });
    }
}

/// C1132
fn check_reductions(cx: &Context, localities: &[Locality]) {
    for locality in localities {
        let Locality::Reduce(operator, names) = locality else { continue };
        for (name, ty) in names.iter().filter_map(|name| Some((name, cx.type_of(cx.symbol_of(name)?)?))) {
            let (fits, wanted) = match operator {
                ReduceOp::Add | ReduceOp::Multiply => (ty.category().is_numeric(), "COMPLEX', 'INTEGER', or 'REAL"),
                ReduceOp::Max | ReduceOp::Min => (matches!(ty, Type::Integer(_) | Type::Real(_)), "INTEGER', or 'REAL"),
                ReduceOp::Iand | ReduceOp::Ior | ReduceOp::Ieor => (matches!(ty, Type::Integer(_)), "INTEGER"),
                _ => (matches!(ty, Type::Logical(_)), "LOGICAL"),
            };
            if !fits {
                error!(
                    cx,
                    cx.statement(),
                    "Reduction variable '{name}' ('{}') does not have a suitable type ('{wanted}').",
                    cx.spell_declared_type(ty)
                );
            }
        }
    }
}

impl Walk<'_, '_> {
    /// C1139 to C1146: what the body of DO CONCURRENT may not do.
    pub(super) fn check_in_concurrent(&self, stmt: &Stmt) {
        let loops = || self.constructs.iter().filter(|outer| is_concurrent(outer));
        let (cx, loc) = (self.cx, stmt.loc);
        if loops().next().is_none() {
            return;
        }
        let forbid = |text: &str| {
            for outer in loops() {
                error!(cx, loc, "{text}").note(outer.loc, "Enclosing DO CONCURRENT statement");
            }
        };
        let mut impure = Vec::new();
        each_value(cx, stmt, &mut |value| impure.extend(cx.find_impure_call(value)));
        match &stmt.kind {
            StmtKind::Forall(_) => impure.clear(),
            StmtKind::Do(_) if is_concurrent(stmt) => impure.clear(),
            StmtKind::Io(io) if values(&io.specifiers, Keyword::Advance).next().is_some() => {
                forbid("ADVANCE specifier is not allowed in DO CONCURRENT")
            }
            StmtKind::Call(written) if let Some(generic) = ordered_procedure(cx, stmt, written) => {
                forbid(&format!("'{generic}' may not be called in DO CONCURRENT"))
            }
            StmtKind::Call(_) if let Some(call) = cx.call(stmt) => {
                if !cx.is_pure_callee(&call.callee) {
                    impure = vec![cx.callee_name(&call.callee)];
                }
            }
            _ => check_finalization(cx, stmt),
        }
        impure.dedup();
        for name in impure {
            error!(cx, loc, "Impure procedure '{name}' may not be referenced in DO CONCURRENT");
        }
    }

    /// C1037, and 10.2.4.2.4
    pub(super) fn check_forall_assignment(&self, stmt: &Stmt) -> Option<()> {
        self.constructs.last().filter(|outer| matches!(outer.kind, StmtKind::Forall(_)))?;
        let (cx, loc, assignment) = (self.cx, stmt.loc, self.cx.assignment(stmt)?);
        let (mut targets, mut impure) = (vec![&assignment.lhs], Vec::new());
        match &assignment.kind {
            AssignmentKind::Pointer(bounds) => {
                targets.extend(bounds.iter().flat_map(|(lower, upper)| [lower].into_iter().chain(upper)))
            }
            AssignmentKind::Defined(call) => {
                impure.extend((!cx.is_pure_callee(&call.callee)).then(|| cx.callee_name(&call.callee)))
            }
            AssignmentKind::Intrinsic => {
                if let Some(subroutine) =
                    assignment.lhs.last_symbol().and_then(|symbol| cx.impure_final(symbol, Some(assignment.lhs.rank())))
                {
                    error!(
                        cx,
                        loc, "Impure procedure '{}' is referenced by finalization in a FORALL", cx[subroutine].name
                    );
                }
            }
        }
        for index in self
            .forall_indices()
            .filter(|&index| targets.iter().all(|target| cx.find_symbol(target, |symbol| symbol == index).is_none()))
        {
            warn!(
                cx,
                "unused-forall-index",
                loc,
                "FORALL index variable '{}' not used on left-hand side of assignment",
                cx[index].name
            );
        }
        impure.extend(targets.into_iter().chain([&assignment.rhs]).filter_map(|value| cx.find_impure_call(value)));
        for name in impure {
            error!(cx, loc, "Impure procedure '{name}' may not be referenced in a FORALL");
        }
        None
    }
}

/// C1140: nothing impure runs behind an assignment, a deallocation or the end of a BLOCK.
fn check_finalization(cx: &Context, stmt: &Stmt) {
    let loc = stmt.loc;
    match &stmt.kind {
        StmtKind::Assignment(_) if let Some(assignment) = cx.assignment(stmt) => match &assignment.kind {
            AssignmentKind::Defined(call) if !cx.is_pure_callee(&call.callee) => {
                error!(cx, loc, "The defined assignment subroutine '{}' is not pure", cx.callee_name(&call.callee));
            }
            AssignmentKind::Defined(_) => {}
            _ => check_deallocation(cx, &assignment.lhs, "assignment", loc),
        },
        StmtKind::Deallocate { objects, .. } => {
            objects
                .iter()
                .filter_map(|object| cx.typed(object))
                .for_each(|object| check_deallocation(cx, object, "a DEALLOCATE statement", loc));
        }
        StmtKind::Block(construct) if let Some(scope) = inner_scope(cx, &construct.body) => {
            let locals = cx[scope]
                .symbols
                .iter()
                .copied()
                .filter(|&symbol| cx[symbol].object().is_some() && !cx[symbol].has(Attrs::POINTER));
            for symbol in locals.filter(|&symbol| !cx.is_saved(symbol) && !cx.is_named_constant(symbol)) {
                let object = Expr::new(Kind::Object(symbol), cx[symbol].ty.clone(), cx.shape_of(symbol));
                check_deallocation(cx, &object, "block exit", construct.end.loc);
            }
        }
        _ => {}
    }
}

fn check_has_locality(cx: &Context, written: &ast::Expr, construct: ScopeId) {
    written.walk(&mut |part| {
        let Some((name, symbol)) = part.as_name().and_then(|name| Some((name, cx.symbol_of(name)?))) else { return };
        let owner = cx[symbol].owner;
        if cx.is_variable_name(symbol) && (!cx.is_local(symbol) || !cx.contains(construct, owner)) {
            error!(cx, name.loc, "Variable '{name}' from an enclosing scope referenced in DO CONCURRENT with DEFAULT(NONE) must appear in a locality-spec")
                .declared(symbol);
        }
    });
}

fn check_deallocation(cx: &Context, object: &Expr, cause: &str, loc: Loc) {
    let Some(symbol) = object.last_symbol() else { return };
    let (ty, is_explicit) = (object.ty.as_ref(), cause.contains("DEALLOCATE"));
    let is_allocatable = object
        .whole_object_or_component()
        .is_some_and(|whole| cx.has(cx.resolve_associations(whole), Attrs::ALLOCATABLE));
    let is_polymorphic = ty.is_some_and(Type::is_polymorphic) && (is_explicit || is_allocatable);
    let holds_polymorphic = |component: SymbolId| {
        let declared = &cx[component];
        let is_kept = cause == "assignment" && cx.corank_of(component) > 0;
        declared.has(Attrs::ALLOCATABLE) && declared.ty.as_ref().is_some_and(Type::is_polymorphic) && !is_kept
    };
    let frees_components = is_allocatable || cause != "block exit";
    if is_polymorphic
        || (frees_components && cx.find_component_of(ty, Components::Ultimate, holds_polymorphic).is_some())
    {
        error!(cx, loc, "Deallocation of a polymorphic entity caused by {cause} not allowed in DO CONCURRENT")
            .declared(symbol);
    }
    if let Some(subroutine) = cx.impure_final(symbol, Some(object.rank())) {
        let name = cx[subroutine].name;
        error!(cx, loc, "Deallocation of an entity with an IMPURE FINAL procedure '{name}' caused by {cause} not allowed in DO CONCURRENT").declared(symbol);
    }
}
