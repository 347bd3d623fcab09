//! The modifiers of OpenMP clauses.

use crate::ast::ClauseId;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::ast::{Term, TermKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Repeatable,
    Unique,
    /// Unique, and the last before the colon.
    Ultimate,
    /// Unique, and the clause's only modifier.
    Exclusive,
}

/// One kind of modifier.
#[derive(Debug, PartialEq, Eq)]
pub struct Modifier {
    pub name: &'static str,
    /// Its keywords. `EXPRESSION` and `IDENTIFIER` stand for themselves.
    words: &'static [&'static str],
    /// Each clause that takes it, with the first version in which it does.
    pub clauses: &'static [(ClauseId, u32)],
    pub rule: Rule,
}

const EXPRESSION: &[&str] = &["EXPRESSION"];
const IDENTIFIER: &[&str] = &["IDENTIFIER"];

const fn modifier(
    name: &'static str,
    rule: Rule,
    words: &'static [&'static str],
    clauses: &'static [(ClauseId, u32)],
) -> Modifier {
    Modifier { name, words, clauses, rule }
}

pub const TASK_DEPENDENCE_TYPES: &[&str] = &["depobj", "in", "inout", "inoutset", "mutexinoutset", "out"];

#[rustfmt::skip]
static MODIFIERS: &[Modifier] = {
    use ClauseId::*;
    use Rule::{Exclusive, Repeatable, Ultimate, Unique};
    &[
        modifier("access-group", Unique, &["cgroup"], &[(DynGroupprivate, 61)]),
        modifier("align-modifier", Unique, &["align"], &[(Allocate, 51)]),
        modifier("alignment", Ultimate, EXPRESSION, &[(Aligned, 0)]),
        modifier("allocator-complex-modifier", Unique, &["allocator"], &[(Allocate, 51)]),
        modifier("allocator-simple-modifier", Exclusive, EXPRESSION, &[(Allocate, 50)]),
        modifier("attach-modifier", Unique, &["attach"], &[(Map, 61)]),
        modifier("automap-modifier", Unique, &["automap"], &[(Enter, 60)]),
        modifier("chunk-modifier", Unique, &["simd"], &[(Schedule, 0)]),
        modifier("dependence-type", Ultimate, &["sink", "source"], &[(Depend, 0), (Doacross, 0)]),
        modifier("depinfo-modifier", Unique, TASK_DEPENDENCE_TYPES, &[(Init, 60)]),
        modifier("device-modifier", Unique, &["ancestor", "device_num"], &[(Device, 0)]),
        modifier("dims-modifier", Unique, &["dims"], &[(NumTeams, 61), (NumThreads, 61), (ThreadLimit, 61)]),
        modifier("directive-name-modifier", Unique, IDENTIFIER, &[(If, 0)]),
        modifier("expectation", Unique, &["present"], &[(From, 51), (To, 51)]),
        modifier("fallback-modifier", Unique, &["fallback"], &[(DynGroupprivate, 61)]),
        modifier("interop-type", Repeatable, &["target", "targetsync"], &[(Init, 52)]),
        modifier("iterator", Unique, &["iterator"], &[(Affinity, 50), (Depend, 50), (From, 51), (Map, 51), (To, 51)]),
        modifier("lastprivate-modifier", Unique, &["conditional"], &[(Lastprivate, 50)]),
        modifier("linear-modifier", Unique, &["ref", "uval", "val"], &[(Linear, 0)]),
        modifier("lower-bound", Ultimate, EXPRESSION, &[(NumTeams, 51)]),
        modifier("mapper", Unique, &["mapper"], &[(From, 50), (Map, 50), (To, 50)]),
        modifier("map-type", Ultimate, &["alloc", "delete", "from", "release", "storage", "to", "tofrom"], &[(Map, 0)]),
        modifier("map-type-modifier", Repeatable, &["always", "close", "ompx_hold", "present"], &[(Map, 0)]),
        modifier("order-modifier", Unique, &["reproducible", "unconstrained"], &[(Order, 51)]),
        modifier("ordering-modifier", Unique, &["monotonic", "nonmonotonic"], &[(Schedule, 0)]),
        modifier("prefer-type", Unique, &["prefer_type"], &[(Init, 52)]),
        modifier("prescriptiveness", Unique, &["strict"], &[(Grainsize, 51), (NumTasks, 51)]),
        modifier("reduction-modifier", Unique, &["default", "inscan", "task"], &[(Reduction, 0)]),
        modifier("reduction-identifier", Ultimate, IDENTIFIER, &[(InReduction, 50), (Reduction, 0), (TaskReduction, 50)]),
        modifier("ref-modifier", Unique, &["ref_ptee", "ref_ptr", "ref_ptr_ptee"], &[(Map, 60)]),
        modifier("self-modifier", Unique, &["self"], &[(Map, 60)]),
        modifier("step-complex-modifier", Unique, &["step"], &[(Linear, 52)]),
        modifier("step-simple-modifier", Exclusive, EXPRESSION, &[(Linear, 0)]),
        modifier("task-dependence-type", Ultimate, TASK_DEPENDENCE_TYPES, &[(Depend, 0)]),
        modifier("variable-category", Unique, &["aggregate", "all", "allocatable", "pointer", "scalar"], &[(Defaultmap, 0)]),
    ]
};

impl Modifier {
    pub(crate) fn all_for(clause: ClauseId) -> impl Iterator<Item = &'static Modifier> {
        static BY_CLAUSE: LazyLock<FxHashMap<ClauseId, Vec<&Modifier>>> = LazyLock::new(|| {
            let mut by_clause: FxHashMap<_, Vec<_>> = FxHashMap::default();
            for modifier in MODIFIERS {
                modifier.clauses.iter().for_each(|&(clause, _)| by_clause.entry(clause).or_default().push(modifier));
            }
            by_clause
        });
        BY_CLAUSE.get(&clause).map_or(&[][..], Vec::as_slice).iter().copied()
    }

    /// The kind that a modifier of `clause` is of.
    pub fn of(clause: ClauseId, term: &Term) -> Option<&'static Modifier> {
        Modifier::all_for(clause).find(|modifier| match &term.kind {
            TermKind::Word(word, _) => modifier.words == IDENTIFIER || modifier.words.contains(&word.as_str()),
            _ => modifier.is_expression(),
        })
    }

    pub fn since(&self, clause: ClauseId) -> Option<u32> {
        self.clauses.iter().find(|(name, _)| *name == clause).map(|(_, version)| *version)
    }

    pub(crate) fn is_expression(&self) -> bool {
        self.words == EXPRESSION
    }

    pub(crate) fn words(&self) -> &'static [&'static str] {
        self.words
    }
}
