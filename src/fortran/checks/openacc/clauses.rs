//! Whether a directive allows a clause, and the rules of the clauses that take values.

use fastlit_fortran_sema::{Category, Want, error, portability, warn};
use fastlit_fortran_syntax::ast::*;

use super::{CLAUSES, Checker};
use crate::directives::items::constant;
use crate::directives::upper;

/// 2.4: the clauses that may follow DEVICE_TYPE.
fn is_device_specific(id: Acc, clause: &str) -> bool {
    let on_loop = matches!(clause, "auto" | "collapse" | "gang" | "independent" | "seq" | "tile" | "vector" | "worker");
    let on_compute = matches!(clause, "async" | "num_gangs" | "num_workers" | "vector_length" | "wait");
    match id {
        _ if clause == "device_type" => true,
        Acc::Data | Acc::Update => matches!(clause, "async" | "wait"),
        Acc::Routine => matches!(clause, "bind" | "gang" | "seq" | "vector" | "worker"),
        Acc::Init | Acc::Set | Acc::Shutdown => true,
        _ => on_loop && id.applies_to_loop() || on_compute && id.is_compute(),
    }
}

impl Checker<'_, '_> {
    pub(super) fn check_clauses(&self, directive: &Directive) {
        let (cx, id) = (self.cx, self.here().id);
        let mut group = 0;
        for (index, clause) in directive.clauses.iter().enumerate() {
            let (loc, name) = (clause.loc, upper(&clause.name));
            self.check_values(clause);
            if id == Acc::Atomic {
                self.check_atomic_clause(directive, index);
                continue;
            }
            let is_ignored = matches!(id, Acc::Serial | Acc::SerialLoop)
                && matches!(clause.name.as_str(), "num_gangs" | "num_workers" | "vector_length");
            if is_ignored {
                portability!(
                    cx,
                    "portability",
                    loc,
                    "{name} clause is not allowed on the {id} directive and will be ignored"
                );
                continue;
            }
            let entry = CLAUSES.check_clause(cx, (id.text(), &id.to_string()), &directive.clauses[..index], clause);
            let peers = &directive.clauses[group..index];
            let is_level = |name: &str| id == Acc::Routine && matches!(name, "gang" | "seq" | "vector" | "worker");
            if entry.is_some_and(|it| it.is_once_per_group()) && peers.iter().any(|peer| peer.name == clause.name) {
                error!(
                    cx,
                    loc,
                    "At most one {name} clause can appear on the {id} directive or in group separated by the DEVICE_TYPE clause"
                );
            }
            // A level that comes before any DEVICE_TYPE holds for every device.
            let for_all = directive.clauses[..group].iter().take_while(|it| it.name != "device_type");
            for peer in for_all.chain(peers).take_while(|_| is_level(&clause.name)).filter(|peer| is_level(&peer.name))
            {
                error!(
                    cx,
                    loc,
                    "Clause {name} is not allowed if clause {} appears on the {id} directive",
                    upper(&peer.name)
                );
            }
            if id == Acc::Loop && matches!(clause.name.as_str(), "gang" | "vector" | "worker") && directive.has("seq") {
                error!(cx, loc, "Clause {name} is not allowed if clause SEQ appears on the {id} directive");
            }
            if directive.clauses[group].name == "device_type" && !is_device_specific(id, &clause.name) {
                error!(cx, loc, "Clause {name} is not allowed after clause DEVICE_TYPE on the {id} directive");
            }
            if clause.name == "device_type" {
                group = index;
            }
            self.check_clause(clause);
        }
        directive
            .args
            .iter()
            .filter(|_| id == Acc::Wait)
            .filter_map(Term::expr)
            .for_each(|it| _ = cx.expect(it, Want::SCALAR_INTEGER));
    }

    fn check_values(&self, clause: &Clause) {
        let want = match clause.name.as_str() {
            "bind" => Want::SCALAR | Want::DEFAULT_CHARACTER,
            "collapse" | "tile" => Want::SCALAR_INTEGER | Want::CONSTANT,
            "if" => Want::SCALAR,
            "self" => Want::SCALAR_LOGICAL,
            _ => Want::SCALAR_INTEGER,
        };
        for term in clause.args.iter().flat_map(|term| std::iter::once(term).chain(term.args())) {
            let TermKind::Value(value) = &term.kind else { continue };
            let is_condition = |value: &fastlit_fortran_sema::Expr| {
                value.rank() == 0 && matches!(value.category(), Some(Category::Logical | Category::Integer))
            };
            let is_misfit = clause.name == "if" && self.cx.typed(value).is_some_and(|value| !is_condition(value));
            self.cx.expect(value, want);
            if is_misfit {
                error!(self.cx, clause.loc, "Must have LOGICAL or INTEGER type");
            }
        }
    }

    fn check_clause(&self, clause: &Clause) {
        let (cx, id, loc) = (self.cx, self.here().id, clause.loc);
        let has = |word| clause.args.iter().any(|it| it.word() == Some(word));
        match clause.name.as_str() {
            "collapse" if constant(cx, &clause.args[0]).is_some_and(|count| count <= 0) => {
                error!(cx, loc, "The parameter of the COLLAPSE clause must be a constant positive integer expression");
            }
            "device_type" if id == Acc::Set && clause.args.len() > 1 => {
                _ = error!(cx, loc, "The DEVICE_TYPE clause on the SET directive accepts only one value")
            }
            "gang" if id == Acc::Routine && (has("num") || has("static")) => {
                error!(cx, loc, "Only the dim argument is allowed on the GANG clause on the ROUTINE directive");
            }
            "gang" if has("dim") && has("num") => {
                _ = error!(cx, loc, "The num argument is not allowed when dim is specified")
            }
            "num_gangs" if clause.args.len() > 3 => {
                _ = error!(cx, loc, "NUM_GANGS clause accepts a maximum of 3 arguments")
            }
            "self"
                if id == Acc::Update
                    && !matches!(
                        clause.args.first().map(|it| &it.kind),
                        Some(TermKind::Object(_) | TermKind::CommonBlock(_))
                    ) =>
            {
                error!(cx, loc, "SELF clause on the {id} directive must have a var-list");
            }
            "self" if id != Acc::Update && clause.args.len() > 1 => {
                _ = error!(cx, loc, "SELF clause on the {id} directive only accepts optional scalar logical expression")
            }
            "shortloop" if id.applies_to_loop() => {
                _ = warn!(cx, "open-acc-usage", loc, "Non-standard shortloop clause ignored")
            }
            _ => {}
        }
    }
}
