//! Data mapping and motion (5.8, 5.9), and device pointers (5.4.7 to 5.4.10).

use fastlit_fortran_sema::Liberty;
use fastlit_fortran_sema::{Attrs, Message, Severity, error, warn, warn_always};
use fastlit_fortran_syntax::ast::*;
use fastlit_fortran_syntax::modifiers::Modifier;

use super::Checker;
use crate::directives::items::{Form, Item, items, variables};
use crate::directives::{not_portable, upper};

impl Checker<'_, '_> {
    pub(super) fn check_mapping(&self, clause: &Clause, has_valid_modifiers: bool) {
        let cx = self.cx;
        if self.here().id == Omp::DeclareTarget || !has_valid_modifiers {
            return;
        }
        if clause.name == ClauseId::Map {
            self.check_map_modifiers(clause);
        }
        for item in items(cx, &clause.args) {
            if clause.name == ClauseId::Map && item.form == Form::Whole && cx.is_assumed_size(item.symbol) {
                error!(cx, item.loc, "Whole assumed-size arrays are not allowed on MAP clause");
            }
            if clause.name != ClauseId::Map
                && self.version < 50
                && item.form == Form::Whole
                && cx.is_assumed_size(item.symbol)
            {
                error!(cx, item.loc, "Whole assumed-size array '{}' may not appear here without subscripts", item.name);
            }
            // Before 5.0, what is moved has contiguous storage.
            if clause.name != ClauseId::Map
                && self.version < 50
                && item.value(cx).and_then(|it| cx.is_contiguous(it)) == Some(false)
            {
                error!(cx, item.loc, "Reference to '{}' must be a contiguous object", item.name);
            }
        }
    }

    fn check_map_modifiers(&self, clause: &Clause) {
        let cx = self.cx;
        if self.version >= 52 && clause.lacks_comma {
            not_portable(
                cx,
                clause.loc,
                "The specification of modifiers without comma separators for the 'MAP' clause has been deprecated in OpenMP 5.2",
            );
        }
        let of_kind = |kind: &'static str| {
            clause.modifiers.iter().filter(move |it| Modifier::of(ClauseId::Map, it).is_some_and(|it| it.name == kind))
        };
        of_kind("map-type")
            .filter_map(Term::word)
            .find(|&kind| kind != "delete" || self.version < 60)
            .inspect(|kind| self.check_map_type(clause, kind));
        let mut seen = rustc_hash::FxHashSet::default();
        for (loc, word) in of_kind("map-type-modifier")
            .chain(of_kind("map-type").filter(|it| self.is_delete_modifier(it)))
            .filter_map(|it| Some((it.loc, it.word()?)))
        {
            if seen.insert(word) {
            } else if self.version >= 60 {
                error!(cx, loc, "'{}-modifier' modifier cannot occur multiple times", word.replace('_', "-"));
            } else {
                warn_always!(cx, clause.loc, "Duplicate map-type-modifier entry '{}' will be ignored", upper(word));
            }
        }
        clause.modifier("attach").inspect(|attach| self.check_attach(clause, attach));
    }

    /// Since 6.0, DELETE is no map type.
    pub(super) fn is_delete_modifier(&self, term: &Term) -> bool {
        self.version >= 60 && term.word() == Some("delete")
    }

    /// 5.8.3
    fn check_map_type(&self, clause: &Clause, kind: &str) {
        let id = self.here().id;
        let allowed: &[&str] = match (id, self.version) {
            (Omp::TargetEnterData, 61..) => &["storage", "to", "tofrom"],
            (Omp::TargetEnterData, 60) => &["alloc", "storage", "to", "tofrom"],
            (Omp::TargetEnterData, _) => &["alloc", "to", "tofrom"],
            (Omp::TargetExitData, 61..) => &["from", "storage", "tofrom"],
            (Omp::TargetExitData, 60) => &["from", "release", "storage", "tofrom"],
            (Omp::TargetExitData, _) => &["delete", "from", "release", "tofrom"],
            (_, 60..) => return,
            _ if id.has(Omp::Target) || id == Omp::TargetData => &["alloc", "from", "to", "tofrom"],
            _ => return,
        };
        let is_new = kind == "storage" || self.version >= 60 && matches!(kind, "alloc" | "release");
        if !(allowed.contains(&kind) || is_new && self.cx.allows(Liberty::OmpNewSyntax)) {
            let (allowed, title) = (upper(&allowed.join(", ")), self.title(id));
            error!(
                self.cx,
                clause.loc, "Only the {allowed} map types are permitted for MAP clauses on the {title} directive"
            );
        }
    }

    fn check_attach(&self, clause: &Clause, attach: &Term) {
        let (cx, id) = (self.cx, self.here().id);
        if !id.has(Omp::Target) && !matches!(id, Omp::TargetData | Omp::TargetEnterData | Omp::DeclareMapper) {
            error!(
                cx,
                attach.loc,
                "The 'attach-modifier' modifier can only appear on a map-entering construct or on a DECLARE_MAPPER directive"
            );
        }
        let has_pointer =
            |item: &Item| item.value(cx).is_none_or(|it| it.symbols().any(|part| cx.is_allocatable_or_pointer(part)));
        for item in items(cx, &clause.args).filter(|item| !has_pointer(item)) {
            error!(
                cx,
                item.loc, "A list-item that appears in a map clause with the ATTACH modifier must have a base-pointer"
            );
        }
    }

    /// 5.8.7
    pub(super) fn check_defaultmap(&self, clause: &Clause) {
        for term in clause.args.iter().chain(&clause.modifiers) {
            let word = term.word().unwrap_or_default();
            let first = match word {
                "tofrom" | "scalar" => 0,
                "all" => 52,
                _ => 50,
            };
            if let Some(advice) = self.too_early(first) {
                warn_always!(self.cx, clause.loc, "{} is not allowed {advice}", upper(word));
            }
        }
    }

    /// 13.9
    pub(super) fn check_target_update(&self, directive: &Directive) {
        let cx = self.cx;
        if !directive.has(ClauseId::To) && !directive.has(ClauseId::From) {
            error!(
                cx,
                directive.loc, "At least one motion-clause (TO/FROM) must be specified on TARGET UPDATE construct."
            );
        }
        let moved = |name| {
            directive.all(name).flat_map(|clause| variables(cx, &clause.args)).filter(|it| it.form != Form::Part)
        };
        let mut froms = rustc_hash::FxHashMap::default();
        moved(ClauseId::From).for_each(|from| _ = froms.entry(from.symbol).or_insert(from));
        for to in moved(ClauseId::To) {
            if let Some(from) = froms.remove(&to.symbol) {
                let name = to.name;
                error!(cx, to.loc, "A list item ('{name}') can only appear in a TO or FROM clause, but not in both.")
                    .because(Message::new(Severity::Because, to.loc, format!("'{name}' appears in the TO clause.")))
                    .because(Message::new(
                        Severity::Because,
                        from.loc,
                        format!("'{name}' appears in the FROM clause."),
                    ));
            }
        }
    }

    pub(super) fn check_device_pointers(&self, clause: &Clause) {
        let (cx, loc) = (self.cx, clause.loc);
        for item in items(cx, &clause.args) {
            let (name, symbol) = (item.name, item.symbol);
            let is_c_ptr = cx.is_builtin_type(cx.type_of(symbol), "c_ptr");
            match clause.name {
                ClauseId::UseDevicePtr | ClauseId::UseDeviceAddr
                    if item.has_component() && !item.is_complex_part(cx) =>
                {
                    error!(
                        cx,
                        item.loc,
                        "A variable that is part of another variable cannot appear on the {} clause",
                        clause.name
                    );
                }
                ClauseId::UseDevicePtr if !is_c_ptr && item.form == Form::Whole => {
                    warn!(
                        cx,
                        "open-mp-usage",
                        loc,
                        "Use of non-C_PTR type '{name}' in USE_DEVICE_PTR is deprecated, use USE_DEVICE_ADDR instead"
                    );
                }
                ClauseId::IsDevicePtr
                    if item.form == Form::Part || !is_c_ptr && self.cx.allows(Liberty::OmpAnyDevicePointer) => {}
                ClauseId::IsDevicePtr if !is_c_ptr => {
                    _ = error!(cx, loc, "Variable '{name}' in IS_DEVICE_PTR clause must be of type C_PTR")
                }
                ClauseId::IsDevicePtr if !cx.is_dummy(symbol) => {
                    warn!(
                        cx,
                        "open-mp-usage",
                        loc,
                        "Variable '{name}' in IS_DEVICE_PTR clause must be a dummy argument. This semantic check is deprecated from OpenMP 5.2 and later."
                    );
                }
                ClauseId::IsDevicePtr if cx.has(symbol, Attrs::ALLOCATABLE_OR_POINTER | Attrs::VALUE) => {
                    warn!(
                        cx,
                        "open-mp-usage",
                        loc,
                        "Variable '{name}' in IS_DEVICE_PTR clause must be a dummy argument that does not have the ALLOCATABLE, POINTER or VALUE attribute. This semantic check is deprecated from OpenMP 5.2 and later."
                    );
                }
                _ => {}
            }
        }
    }
}
