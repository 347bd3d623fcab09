//! Which modifiers a clause takes, how often, and in what order (3.2).

use fastlit_fortran_sema::Liberty;
use fastlit_fortran_sema::ast::ClauseId;
use fastlit_fortran_sema::{error, warn_always};
use fastlit_fortran_syntax::ast::Clause;
use fastlit_fortran_syntax::modifiers::{Modifier, Rule};

use super::Checker;

impl Checker<'_, '_> {
    /// Says whether the modifiers are in order.
    pub(super) fn check_modifiers(&self, clause: &Clause) -> bool {
        let cx = self.cx;
        let kinds: Vec<_> = clause
            .modifiers
            .iter()
            .filter(|it| !self.is_delete_modifier(it))
            .filter_map(|term| Some((Modifier::of(clause.name, term)?, term.loc)))
            .collect();
        let mut is_valid = true;
        // These do not look at their modifiers' versions.
        let has_versions =
            !matches!(clause.name, ClauseId::Affinity | ClauseId::Grainsize | ClauseId::NumTasks | ClauseId::Order);
        for (index, &(kind, loc)) in kinds.iter().enumerate() {
            let name = kind.name;
            if let Some(advice) =
                kind.since(clause.name).and_then(|first| self.too_early(first)).filter(|_| has_versions)
            {
                warn_always!(cx, loc, "'{name}' modifier is not supported {advice}");
                is_valid = false;
            }
            let is_repeat = kinds[..index].iter().any(|(earlier, _)| *earlier == kind);
            let other = kinds.iter().find(|(other, _)| *other != kind);
            // Since 6.0 the map type may stand anywhere.
            let must_be_last = kind.rule == Rule::Ultimate && (clause.name != ClauseId::Map || self.version < 60);
            // `linear(ref(list): step)` is the older form of two modifiers.
            let is_exclusive = kind.rule == Rule::Exclusive
                && (clause.name != ClauseId::Linear
                    || !self.cx.allows(Liberty::OmpOlderLinearForm)
                    || kinds[0].1 > clause.args[0].loc);
            is_valid &= cx.passes(|| {
                if is_repeat && kind.rule != Rule::Repeatable {
                    error!(cx, loc, "'{name}' modifier cannot occur multiple times").unless_if(clause.name == ClauseId::Schedule && !mixes_orderings(clause), Liberty::UnenforcedRestrictions);
                } else if must_be_last && index + 1 < kinds.len() {
                    error!(cx, loc, "'{name}' should be the last modifier");
                } else if let Some((other, at)) = other.filter(|_| is_exclusive) {
                    error!(cx, loc, "An exclusive '{name}' modifier cannot be specified together with a modifier of a different type")
                        .note(*at, format!("'{}' provided here", other.name));
                }
            });
        }
        self.check_required_modifier(clause) && is_valid
    }

    /// Says whether the clause has the modifier that it needs, if any.
    fn check_required_modifier(&self, clause: &Clause) -> bool {
        let required = match clause.name {
            ClauseId::InReduction | ClauseId::Reduction | ClauseId::TaskReduction => "reduction-identifier",
            ClauseId::Defaultmap if self.version < 50 => "variable-category",
            ClauseId::Doacross => "dependence-type",
            ClauseId::Init if self.version <= 52 => "interop-type",
            _ => return true,
        };
        let is_present =
            clause.modifiers.iter().any(|term| Modifier::of(clause.name, term).is_some_and(|it| it.name == required));
        if !is_present {
            error!(self.cx, clause.loc, "'{required}' modifier is required");
        }
        is_present
    }
}

fn mixes_orderings(schedule: &Clause) -> bool {
    schedule.modifier("monotonic").is_some() && schedule.modifier("nonmonotonic").is_some()
}
