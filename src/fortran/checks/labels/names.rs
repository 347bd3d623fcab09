//! The names that END and other statements repeat from the start of their construct or unit.

use fastlit_fortran_sema::{Liberty, Severity, Treatment};
use fastlit_fortran_syntax::ast::*;

use super::Report;

pub(super) fn check_unit(unit: &Unit, report: &mut Report) {
    let Some(repeated) = unit.end.name else { return };
    match (unit.kind, unit.name) {
        (_, Some(name)) if name.name == repeated.name => {}
        (UnitKind::Program, None) => {
            report.error(repeated.loc, "END PROGRAM has name without PROGRAM statement".into(), None)
        }
        (UnitKind::Program, Some(name)) => {
            report.error(repeated.loc, "END PROGRAM name mismatch".into(), should_be(name))
        }
        (UnitKind::BlockData, name) => check_optional("BLOCK DATA subprogram", name, unit.loc, &unit.end, report),
        (kind, name) => check_optional(&kind.to_string(), name, unit.loc, &unit.end, report),
    }
}

fn should_be(name: Ident) -> Option<(Loc, String)> {
    Some((name.loc, "should be".into()))
}

/// A statement that may repeat the name.
fn check_optional(what: &str, name: Option<Ident>, first: Loc, marker: &Marker, report: &mut Report) {
    match (name, marker.name) {
        (Some(name), Some(repeated)) if name.name != repeated.name => {
            report.error(repeated.loc, format!("{what} name mismatch"), should_be(name));
        }
        (None, Some(repeated)) => {
            report.error(repeated.loc, format!("{what} name not allowed"), Some((first, format!("in unnamed {what}"))));
        }
        _ => {}
    }
}

pub(super) fn check_construct(stmt: &Stmt, report: &mut Report) {
    use StmtKind::*;
    let Some(end) = stmt.end() else { return };
    let name = stmt.construct_name().copied();
    let what = match &stmt.kind {
        DerivedType(x) => return check_optional("derived type definition", Some(x.name), stmt.loc, end, report),
        Interface(x) => return check_interface(x, stmt.loc, report),
        Do(x) if x.terminal.is_some() && name.is_none() => {
            end.name.inspect(|it| report.error(it.loc, format!("Unexpected DO construct name '{it}'"), None));
            return;
        }
        Do(x) => {
            if let Some(label) = x.terminal.filter(|label| end.label.is_none_or(|it| it.value != label.value)) {
                let text = format!("END DO statement must have the label '{}' matching its DO statement", label.value);
                report.error(end.loc, text, Some((stmt.loc, "corresponding DO statement".into())));
            }
            "DO"
        }
        If(x) | Where(x) => {
            let (what, title) =
                if matches!(stmt.kind, If(_)) { ("IF", "IF construct") } else { ("WHERE", "WHERE construct") };
            x.branches.iter().for_each(|branch| check_optional(title, name, stmt.loc, &branch.marker, report));
            what
        }
        Select(x) => {
            let what = ["SELECT CASE", "SELECT RANK", "SELECT TYPE"][x.kind as usize];
            x.cases.iter().for_each(|case| check_optional(what, name, stmt.loc, &case.marker, report));
            what
        }
        Associate(_) => "ASSOCIATE",
        Block(_) => "BLOCK",
        ChangeTeam(_) => "CHANGE TEAM",
        Critical(_) => "CRITICAL",
        Forall(_) => "FORALL",
        _ => return,
    };
    match (name, end.name) {
        (Some(name), Some(repeated)) if name.name != repeated.name => {
            report.error(repeated.loc, format!("{what} construct name mismatch"), should_be(name));
        }
        (Some(name), None) => {
            report.error(end.loc, format!("{what} construct name required but missing"), should_be(name))
        }
        (None, Some(repeated)) => {
            let note = Some((stmt.loc, format!("unnamed {what} statement")));
            report.error(repeated.loc, format!("{what} construct name unexpected"), note);
        }
        _ => {}
    }
}

/// C1502
fn check_interface(interface: &Interface, first: Loc, report: &mut Report) {
    let Some(repeated) = interface.end_spec else { return };
    let spell = |spec: GenericSpec| match spec.kind {
        GenericKind::DefinedOperator => format!("operator({})", spec.ident),
        _ => spec.ident.to_string(),
    };
    let is_named = matches!(repeated.kind, GenericKind::Name | GenericKind::DefinedOperator);
    let (problem, note) = match interface.spec {
        Some(spec) if spec.kind == repeated.kind && (!is_named || spec.ident.name == repeated.ident.name) => return,
        Some(spec) => {
            (format!("does not match generic INTERFACE ({})", spell(spec)), (spec.loc, "corresponding INTERFACE"))
        }
        None if interface.is_abstract => {
            ("may not appear for ABSTRACT INTERFACE".into(), (first, "corresponding ABSTRACT INTERFACE"))
        }
        None if let Treatment::Warn(flag) = report.features.treatment(Liberty::LaxInterfaces) => {
            return report.warn(
                Severity::Warning,
                flag,
                repeated.loc,
                "This interface has no name to repeat".into(),
                None,
            );
        }
        None => ("may not appear for non-generic INTERFACE".into(), (first, "corresponding INTERFACE")),
    };
    let text = format!("END INTERFACE generic name ({}) {problem}", spell(repeated));
    report.error(repeated.loc, text, Some((note.0, note.1.into())));
}
