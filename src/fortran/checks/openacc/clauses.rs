//! Whether a directive allows a clause, and the rules of the clauses that take values.

use fastlit_fortran_sema::{Category, Want, error, portability, warn};
use fastlit_fortran_syntax::ast::*;

use super::{CLAUSES, Checker};
use crate::directives::items::constant;
use crate::directives::upper;

/// 2.4: the clauses that may follow DEVICE_TYPE.
fn is_device_specific(id: Acc, clause: ClauseId) -> bool {
    let on_loop = matches!(
        clause,
        ClauseId::Auto
            | ClauseId::Collapse
            | ClauseId::Gang
            | ClauseId::Independent
            | ClauseId::Seq
            | ClauseId::Tile
            | ClauseId::Vector
            | ClauseId::Worker
    );
    let on_compute = matches!(
        clause,
        ClauseId::Async | ClauseId::NumGangs | ClauseId::NumWorkers | ClauseId::VectorLength | ClauseId::Wait
    );
    match id {
        _ if clause == ClauseId::DeviceType => true,
        Acc::Data | Acc::Update => matches!(clause, ClauseId::Async | ClauseId::Wait),
        Acc::Routine => {
            matches!(clause, ClauseId::Bind | ClauseId::Gang | ClauseId::Seq | ClauseId::Vector | ClauseId::Worker)
        }
        Acc::Init | Acc::Set | Acc::Shutdown => true,
        _ => on_loop && id.applies_to_loop() || on_compute && id.is_compute(),
    }
}

impl Checker<'_, '_> {
    pub(super) fn check_clauses(&self, directive: &Directive) {
        let (cx, id) = (self.cx, self.here().id);
        let mut group = 0;
        for (index, clause) in directive.clauses.iter().enumerate() {
            let (loc, name) = (clause.loc, clause.name.to_string());
            self.check_values(clause);
            if id == Acc::Atomic {
                self.check_atomic_clause(directive, index);
                continue;
            }
            let is_ignored = matches!(id, Acc::Serial | Acc::SerialLoop)
                && matches!(clause.name, ClauseId::NumGangs | ClauseId::NumWorkers | ClauseId::VectorLength);
            if is_ignored {
                portability!(
                    cx,
                    "portability",
                    loc,
                    "{name} clause is not allowed on the {id} directive and will be ignored"
                );
                continue;
            }
            self.check_group(directive, group, index);
            if clause.name == ClauseId::DeviceType {
                group = index;
            }
            self.check_clause(clause);
        }
        directive
            .args
            .iter()
            .filter(|_| id == Acc::Wait)
            .flat_map(|term| std::iter::once(term).chain(term.args()))
            .filter_map(Term::expr)
            .for_each(|it| _ = cx.expect(it, Want::SCALAR_INTEGER));
    }

    /// 2.4: a clause against the others of the group that the clause at `group` starts.
    fn check_group(&self, directive: &Directive, group: usize, index: usize) {
        let (cx, id, clause) = (self.cx, self.here().id, &directive.clauses[index]);
        let (loc, name, peers) = (clause.loc, clause.name, &directive.clauses[group..index]);
        let title = if id == Acc::Routine { upper(cx.text(directive.loc)) } else { id.to_string() };
        let entry = CLAUSES.check_clause(cx, (id.text(), &title), &directive.clauses[..index], clause);
        if entry.is_some_and(|it| it.is_once_per_group()) && peers.iter().any(|peer| peer.name == name) {
            error!(
                cx,
                loc,
                "At most one {name} clause can appear on the {id} directive or in group separated by the DEVICE_TYPE clause"
            );
        }
        let is_parallel = |name| matches!(name, ClauseId::Gang | ClauseId::Vector | ClauseId::Worker);
        let is_level = |name| id == Acc::Routine && (is_parallel(name) || name == ClauseId::Seq);
        // A level that comes before any DEVICE_TYPE holds for every device.
        let for_all = directive.clauses[..group].iter().take_while(|it| it.name != ClauseId::DeviceType);
        for peer in for_all.chain(peers).take_while(|_| is_level(name)).filter(|peer| is_level(peer.name)) {
            error!(cx, loc, "Clause {name} is not allowed if clause {} appears on the {id} directive", peer.name);
        }
        if id == Acc::Loop && is_parallel(name) && directive.has(ClauseId::Seq) {
            error!(cx, loc, "Clause {name} is not allowed if clause SEQ appears on the {id} directive");
        }
        if directive.clauses[group].name == ClauseId::DeviceType && !is_device_specific(id, name) {
            error!(cx, loc, "Clause {name} is not allowed after clause DEVICE_TYPE on the {id} directive");
        }
    }

    fn check_values(&self, clause: &Clause) {
        let want = match clause.name {
            ClauseId::Bind => Want::SCALAR | Want::DEFAULT_CHARACTER,
            ClauseId::Collapse | ClauseId::Tile => Want::SCALAR_INTEGER | Want::CONSTANT,
            ClauseId::If => Want::SCALAR,
            ClauseId::OnSelf => Want::SCALAR_LOGICAL,
            _ => Want::SCALAR_INTEGER,
        };
        for term in clause.args.iter().flat_map(|term| std::iter::once(term).chain(term.args())) {
            let TermKind::Value(value) = &term.kind else { continue };
            let is_condition = |value: &fastlit_fortran_sema::Expr| {
                value.rank() == 0 && matches!(value.category(), Some(Category::Logical | Category::Integer))
            };
            let is_misfit =
                clause.name == ClauseId::If && self.cx.typed(value).is_some_and(|value| !is_condition(value));
            self.cx.expect(value, want);
            if is_misfit {
                error!(self.cx, clause.loc, "Must have LOGICAL or INTEGER type");
            }
        }
    }

    fn check_clause(&self, clause: &Clause) {
        let (cx, id, loc) = (self.cx, self.here().id, clause.loc);
        let has = |word| clause.args.iter().any(|it| it.word() == Some(word));
        match clause.name {
            ClauseId::Collapse if constant(cx, &clause.args[0]).is_some_and(|count| count <= 0) => {
                error!(cx, loc, "The parameter of the COLLAPSE clause must be a constant positive integer expression");
            }
            ClauseId::DeviceType if id == Acc::Set && clause.args.len() > 1 => {
                _ = error!(cx, loc, "The DEVICE_TYPE clause on the SET directive accepts only one value")
            }
            ClauseId::Gang if id == Acc::Routine && (has("num") || has("static")) => {
                error!(cx, loc, "Only the dim argument is allowed on the GANG clause on the ROUTINE directive");
            }
            ClauseId::Gang if has("dim") && has("num") => {
                _ = error!(cx, loc, "The num argument is not allowed when dim is specified")
            }
            ClauseId::NumGangs if clause.args.len() > 3 => {
                _ = error!(cx, loc, "NUM_GANGS clause accepts a maximum of 3 arguments")
            }
            ClauseId::OnSelf
                if id == Acc::Update
                    && !matches!(
                        clause.args.first().map(|it| &it.kind),
                        Some(TermKind::Object(_) | TermKind::CommonBlock(_))
                    ) =>
            {
                error!(cx, loc, "SELF clause on the {id} directive must have a var-list");
            }
            ClauseId::OnSelf if id != Acc::Update && clause.args.len() > 1 => {
                _ = error!(cx, loc, "SELF clause on the {id} directive only accepts optional scalar logical expression")
            }
            ClauseId::Shortloop if id.applies_to_loop() => {
                _ = warn!(cx, "open-acc-usage", loc, "Non-standard shortloop clause ignored")
            }
            _ => {}
        }
    }
}
