//! Image control statements: synchronization, events, locks and teams (11.7).

use fastlit_fortran_sema::ast::{ImageControl, ImageControlKind};

use super::*;

/// 11.7.1
fn is_image_control(cx: &Context, stmt: &Stmt) -> bool {
    let is_coarray =
        |written: &ast::Expr| cx.typed(written).and_then(Expr::last_symbol).is_some_and(|it| cx.corank_of(it) > 0);
    match &stmt.kind {
        StmtKind::ImageControl(control) => control.kind != ImageControlKind::NotifyWait,
        StmtKind::Critical(_) | StmtKind::ChangeTeam(_) | StmtKind::Stop { error: false, .. } => true,
        StmtKind::Allocate(allocate) => allocate.allocations.iter().any(|allocation| is_coarray(&allocation.object)),
        StmtKind::Deallocate { objects, .. } => objects.iter().any(is_coarray),
        StmtKind::Call(_) => cx.call(stmt).is_some_and(|call| {
            call.callee.intrinsic().is_some_and(|intrinsic| intrinsic.name() == "move_alloc")
                && call.arg(0).is_some_and(|from| cx.corank(from) > 0)
        }),
        _ => false,
    }
}

impl Walk<'_, '_> {
    /// C1118, C1137, C1599
    pub(super) fn check_image_control(&self, stmt: &Stmt) {
        let (cx, loc) = (self.cx, stmt.loc);
        if !is_image_control(cx, stmt) {
            return;
        }
        for outer in &self.constructs {
            if is_concurrent(outer) {
                error!(cx, loc, "An image control statement is not allowed in DO CONCURRENT")
                    .note(outer.loc, "Enclosing DO CONCURRENT statement");
            } else if matches!(outer.kind, StmtKind::Critical(_)) {
                error!(
                    cx,
                    stmt.end().map_or(loc, |end| end.loc),
                    "An image control statement is not allowed in a CRITICAL construct"
                )
                .note(outer.loc, "Enclosing CRITICAL statement");
            }
        }
        if cx.pure_subprogram(cx.scope()).is_some() {
            error!(cx, loc, "An image control statement may not appear in a pure subprogram");
        }
    }
}

pub(super) fn check(cx: &Context, control: &ImageControl) {
    use ImageControlKind::*;
    if let Some((value, loc)) = control.operands.last().and_then(|operand| Some((cx.typed(operand)?, operand.loc))) {
        let has_type = |name: &str| cx.is_builtin_type(value.data_type(), name);
        let problem = match control.kind {
            SyncImages => image_set_problem(value),
            SyncTeam | FormTeam if !has_type("team_type") => Some(NOT_A_TEAM.to_owned()),
            FormTeam if !cx.is_variable(value) => Some("Team must be a variable in this context".to_owned()),
            EventWait if value.is_coindexed() => {
                Some("A event-variable in a EVENT WAIT statement may not be a coindexed object".to_owned())
            }
            EventPost | EventWait if !has_type("event_type") => {
                Some("The event-variable must be of type EVENT_TYPE from module ISO_FORTRAN_ENV".to_owned())
            }
            NotifyWait if value.is_coindexed() => {
                Some("A notify-variable in a NOTIFY WAIT statement may not be a coindexed object".to_owned())
            }
            NotifyWait if !has_type("notify_type") => {
                Some("The notify-variable must be of type NOTIFY_TYPE from module ISO_FORTRAN_ENV".to_owned())
            }
            NotifyWait if cx.corank(value) == 0 => Some("The notify-variable must be a coarray".to_owned()),
            Lock | Unlock if !has_type("lock_type") => {
                Some("Lock variable must have type LOCK_TYPE from ISO_FORTRAN_ENV".to_owned())
            }
            Lock | Unlock
                if let Some(why) = cx.why_not_definable(value, Defining::EVENT_OR_LOCK | cx.overlooked(), loc) =>
            {
                error!(cx, loc, "Lock variable is not definable").because(why);
                None
            }
            _ => None,
        };
        if let Some(problem) = problem {
            error!(cx, loc, "{problem}");
        }
    }
    let list = match control.kind {
        EventWait | NotifyWait => "event-wait-spec-list",
        FormTeam => "form-team-spec-list",
        _ => "sync-stat-list",
    };
    check_status(cx, &control.specifiers, list);
}

const NOT_A_TEAM: &str = "Team value must be of type TEAM_TYPE from module ISO_FORTRAN_ENV";

/// C1174, C1175
fn image_set_problem(images: &Expr) -> Option<String> {
    if images.rank() > 1 {
        return Some("An image-set that is an int-expr must be a scalar or a rank-one array".to_owned());
    }
    let invalid = images.to_i64s()?.into_iter().find(|&image| image < 1)?;
    Some(format!("Image number {invalid} in the image-set is not valid"))
}

/// C1172, C1173, C1178
pub(super) fn check_status(cx: &Context, specifiers: &[Specifier], list: &str) {
    for (index, specifier) in specifiers.iter().enumerate() {
        let (keyword, loc) = (specifier.keyword, cx.statement());
        if list != "form-team-spec-list" && specifiers[..index].iter().any(|earlier| earlier.keyword == keyword) {
            match keyword {
                Keyword::AcquiredLock => error!(cx, loc, "Multiple ACQUIRED_LOCK specifiers"),
                Keyword::UntilCount => error!(cx, loc, "Until-spec in a event-wait-spec-list may not be repeated"),
                _ => error!(
                    cx,
                    loc,
                    "{} {}-variable in a {list} may not be repeated",
                    if list == "sync-stat-list" { "The" } else { "A" },
                    keyword.text()
                ),
            };
        }
        let Some((variable, at)) = specifier.expr().and_then(|written| Some((cx.typed(written)?, written.loc))) else {
            continue;
        };
        if matches!(keyword, Keyword::Stat | Keyword::Errmsg | Keyword::AcquiredLock) {
            let how = if keyword == Keyword::AcquiredLock { cx.overlooked() } else { Defining::empty() };
            if let Some(why) = cx
                .why_not_definable(&fold::fold(cx, variable.clone(), at), how, at)
                .filter(|_| keyword != Keyword::AcquiredLock)
            {
                let text = cx.text(at);
                error!(cx, at, "{} variable '{text}' is not definable", keyword.text().to_uppercase()).because(why);
            }
            cx.warn_of_reallocation(variable, at, "ERRMSG=");
        }
        if matches!(keyword, Keyword::Stat | Keyword::Errmsg) && variable.is_coindexed() {
            error!(cx, at, "The stat-variable or errmsg-variable in a {list} may not be a coindexed object");
        }
    }
}

/// C1113 to C1116
pub(super) fn check_change_team(cx: &Context, construct: &ast::ChangeTeam) {
    if cx.typed(&construct.team).is_some_and(|team| !cx.is_builtin_type(team.data_type(), "team_type")) {
        error!(cx, construct.team.loc, "{NOT_A_TEAM}");
    }
    let mut used: Vec<&ast::Ident> = Vec::new();
    for (coarray, selector) in &construct.associations {
        if let Some(name) = selector.as_name().filter(|name| name.name == coarray.name.name) {
            error!(cx, name.loc, "'{name}' is not an object that can appear in an expression");
            continue;
        }
        let is_sound = |name: &ast::Ident| cx.symbol_of(name).is_some_and(|symbol| !cx.is_poisoned(symbol));
        for (name, what) in
            [(&coarray.name, "Coarray")].into_iter().chain(selector.as_name().map(|name| (name, "Selector")))
        {
            if let Some(earlier) = used.iter().find(|earlier| earlier.name == name.name).filter(|_| is_sound(name)) {
                error!(cx, name.loc, "{what} '{name}' was already used as a selector or coarray in this statement")
                    .note(earlier.loc, format!("Previous use of '{name}'"));
            }
            used.push(name);
        }
    }
    check_status(cx, &construct.specifiers, "sync-stat-list");
    cx.set_statement(construct.end.loc);
    check_status(cx, &construct.end_specifiers, "sync-stat-list");
}
