//! IF, STOP, and the statements that transfer control out of a construct.

use fastlit_fortran_sema::ast::{ArgValue, Ident, Label, SpecifierValue, UnitKind};
use rustc_hash::FxHashSet;

use super::*;

/// C1143
pub(super) fn check_if(cx: &Context, construct: &ast::Conditional) {
    let inner = construct.branches[0].body.first().filter(|_| construct.end.is_none());
    if let Some(inner) = inner.filter(|inner| matches!(inner.kind, StmtKind::If(_))) {
        error!(cx, inner.loc, "IF statement is not allowed in IF statement");
    }
}

pub(super) fn check_arithmetic_if(cx: &Context, written: &ast::Expr) {
    let Some(value) = cx.typed(written) else { return };
    let requirement = match value.category() {
        _ if value.rank() > 0 => "be a scalar",
        Some(Category::Integer | Category::Real) => return,
        Some(Category::Complex) => "not be a COMPLEX",
        Some(Category::Unsigned) => "not be an UNSIGNED",
        _ => "be a numeric",
    };
    error!(cx, written.loc, "ARITHMETIC IF expression must {requirement} expression");
}

/// C1171
pub(super) fn check_stop_code(cx: &Context, written: &ast::Expr) {
    let Some(code) = cx.typed(written) else { return };
    match code.data_type() {
        Some(ty @ (Type::Integer(_) | Type::Character(..))) if ty.kind() == cx.defaults.kind(ty.category()) => {}
        Some(ty @ (Type::Integer(_) | Type::Character(..))) => {
            error!(cx, written.loc, "{} stop code must be of default kind", ty.category());
        }
        _ => drop(error!(cx, written.loc, "Stop code must be of INTEGER or CHARACTER type")),
    }
}

/// The name of a construct that only its end may leave.
fn sealed(stmt: &Stmt) -> Option<&'static str> {
    match stmt.kind {
        StmtKind::Critical(_) => Some("CRITICAL"),
        StmtKind::ChangeTeam(_) => Some("CHANGE TEAM"),
        _ => is_concurrent(stmt).then_some("DO CONCURRENT"),
    }
}

fn branch_targets(stmt: &Stmt) -> Vec<Label> {
    match &stmt.kind {
        StmtKind::Goto(label) => vec![*label],
        StmtKind::ComputedGoto { labels, .. } | StmtKind::AssignedGoto { labels, .. } => labels.clone(),
        StmtKind::ArithmeticIf { labels, .. } => labels.to_vec(),
        StmtKind::Call(call) => call
            .args
            .iter()
            .filter_map(|arg| if let ArgValue::AlternateReturn(label) = arg.value { Some(label) } else { None })
            .collect(),
        StmtKind::Io(io) => {
            let branches = io.specifiers.iter().filter(|specifier| specifier.keyword != Keyword::Fmt);
            branches
                .filter_map(
                    |specifier| if let SpecifierValue::Label(label) = specifier.value { Some(label) } else { None },
                )
                .collect()
        }
        _ => Vec::new(),
    }
}

impl Walk<'_, '_> {
    pub(super) fn check_transfer(&self, stmt: &Stmt) {
        match &stmt.kind {
            StmtKind::Cycle(name) => self.check_leave("CYCLE", name.as_ref()),
            StmtKind::Exit(name) => self.check_leave("EXIT", name.as_ref()),
            StmtKind::Return(alternate) => self.check_return(alternate.is_some()),
            _ => sealed(stmt).into_iter().for_each(|kind| self.check_escapes(stmt, kind)),
        }
    }

    /// C1134, C1135, C1166, C1167
    fn check_leave(&self, verb: &str, name: Option<&Ident>) {
        let (cx, loc) = (self.cx, self.cx.statement());
        for construct in self.constructs.iter().rev() {
            let is_loop = matches!(construct.kind, StmtKind::Do(_));
            let is_target = match name {
                Some(name) => {
                    construct.construct_name().is_some_and(|own| own.name == name.name) && (is_loop || verb == "EXIT")
                }
                None => is_loop,
            };
            if let Some(kind) = sealed(construct).filter(|_| !is_target || (is_loop && verb == "EXIT")) {
                error!(cx, loc, "{verb} must not leave a {kind} statement")
                    .note(construct.loc, "The construct that was left");
            }
            if is_target {
                return;
            }
        }
        error!(cx, loc, "No matching {}construct for {verb} statement", if verb == "CYCLE" { "DO " } else { "" });
    }

    /// C1109, C1118, C1137, C1575
    fn check_return(&self, is_alternate: bool) {
        let (cx, loc) = (self.cx, self.cx.statement());
        for (construct, kind) in self.constructs.iter().filter_map(|construct| Some((construct, sealed(construct)?))) {
            let said = match kind {
                "DO CONCURRENT" => error!(cx, loc, "RETURN is not allowed in DO CONCURRENT"),
                _ => error!(cx, loc, "RETURN statement is not allowed in a {kind} construct"),
            };
            said.note(construct.loc, format!("Enclosing {kind} statement"));
        }
        let is_function =
            cx.subprogram_of(cx.program_unit(cx.scope())).is_some_and(|subprogram| subprogram.result.is_some());
        if is_alternate && (is_function || self.unit.kind == UnitKind::Program) {
            error!(cx, loc, "RETURN with expression is only allowed in SUBROUTINE subprogram");
        } else if self.unit.kind == UnitKind::Program {
            portability!(cx, "program-return", loc, "RETURN should not appear in a main program");
        }
    }

    /// C1110, C1119, C1138
    fn check_escapes(&self, construct: &Stmt, kind: &str) {
        let (mut inside, mut branches) = (FxHashSet::default(), Vec::new());
        construct.walk(&mut |stmt| {
            let dividers = match &stmt.kind {
                StmtKind::If(inner) => inner.branches.iter().filter_map(|branch| branch.marker.label).collect(),
                _ => Vec::new(),
            };
            let own = stmt.label.filter(|_| stmt.id != construct.id);
            inside.extend(
                own.into_iter().chain(dividers).chain(stmt.end().and_then(|end| end.label)).map(|label| label.value),
            );
            branches.extend(branch_targets(stmt).into_iter().map(|label| (stmt.loc, label.value)));
        });
        for (loc, _) in branches.into_iter().filter(|(_, label)| !inside.contains(label)) {
            error!(self.cx, loc, "Control flow escapes from {kind}")
                .note(construct.loc, format!("Enclosing {kind} statement"));
        }
    }
}
