//! The modifiers of OpenMP clauses.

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
    pub clauses: &'static [(&'static str, u32)],
    pub rule: Rule,
}

const EXPRESSION: &[&str] = &["EXPRESSION"];
const IDENTIFIER: &[&str] = &["IDENTIFIER"];

const fn modifier(
    name: &'static str,
    rule: Rule,
    words: &'static [&'static str],
    clauses: &'static [(&'static str, u32)],
) -> Modifier {
    Modifier { name, words, clauses, rule }
}

pub const TASK_DEPENDENCE_TYPES: &[&str] = &["depobj", "in", "inout", "inoutset", "mutexinoutset", "out"];

#[rustfmt::skip]
static MODIFIERS: &[Modifier] = {
    use Rule::*;
    &[
        modifier("access-group", Unique, &["cgroup"], &[("dyn_groupprivate", 61)]),
        modifier("align-modifier", Unique, &["align"], &[("allocate", 51)]),
        modifier("alignment", Ultimate, EXPRESSION, &[("aligned", 0)]),
        modifier("allocator-complex-modifier", Unique, &["allocator"], &[("allocate", 51)]),
        modifier("allocator-simple-modifier", Exclusive, EXPRESSION, &[("allocate", 50)]),
        modifier("attach-modifier", Unique, &["attach"], &[("map", 61)]),
        modifier("automap-modifier", Unique, &["automap"], &[("enter", 60)]),
        modifier("chunk-modifier", Unique, &["simd"], &[("schedule", 0)]),
        modifier("dependence-type", Ultimate, &["sink", "source"], &[("depend", 0), ("doacross", 0)]),
        modifier("depinfo-modifier", Unique, TASK_DEPENDENCE_TYPES, &[("init", 60)]),
        modifier("device-modifier", Unique, &["ancestor", "device_num"], &[("device", 0)]),
        modifier("dims-modifier", Unique, &["dims"], &[("num_teams", 61), ("num_threads", 61), ("thread_limit", 61)]),
        modifier("directive-name-modifier", Unique, IDENTIFIER, &[("if", 0)]),
        modifier("expectation", Unique, &["present"], &[("from", 51), ("to", 51)]),
        modifier("fallback-modifier", Unique, &["fallback"], &[("dyn_groupprivate", 61)]),
        modifier("interop-type", Repeatable, &["target", "targetsync"], &[("init", 52)]),
        modifier("iterator", Unique, &["iterator"], &[("affinity", 50), ("depend", 50), ("from", 51), ("map", 51), ("to", 51)]),
        modifier("lastprivate-modifier", Unique, &["conditional"], &[("lastprivate", 50)]),
        modifier("linear-modifier", Unique, &["ref", "uval", "val"], &[("linear", 0)]),
        modifier("lower-bound", Ultimate, EXPRESSION, &[("num_teams", 51)]),
        modifier("mapper", Unique, &["mapper"], &[("from", 50), ("map", 50), ("to", 50)]),
        modifier("map-type", Ultimate, &["alloc", "delete", "from", "release", "storage", "to", "tofrom"], &[("map", 0)]),
        modifier("map-type-modifier", Repeatable, &["always", "close", "ompx_hold", "present"], &[("map", 0)]),
        modifier("order-modifier", Unique, &["reproducible", "unconstrained"], &[("order", 51)]),
        modifier("ordering-modifier", Unique, &["monotonic", "nonmonotonic"], &[("schedule", 0)]),
        modifier("prefer-type", Unique, &["prefer_type"], &[("init", 52)]),
        modifier("prescriptiveness", Unique, &["strict"], &[("grainsize", 51), ("num_tasks", 51)]),
        modifier("reduction-modifier", Unique, &["default", "inscan", "task"], &[("reduction", 0)]),
        modifier("reduction-identifier", Ultimate, IDENTIFIER, &[("in_reduction", 50), ("reduction", 0), ("task_reduction", 50)]),
        modifier("ref-modifier", Unique, &["ref_ptee", "ref_ptr", "ref_ptr_ptee"], &[("map", 60)]),
        modifier("self-modifier", Unique, &["self"], &[("map", 60)]),
        modifier("step-complex-modifier", Unique, &["step"], &[("linear", 52)]),
        modifier("step-simple-modifier", Exclusive, EXPRESSION, &[("linear", 0)]),
        modifier("task-dependence-type", Ultimate, TASK_DEPENDENCE_TYPES, &[("depend", 0)]),
        modifier("variable-category", Unique, &["aggregate", "all", "allocatable", "pointer", "scalar"], &[("defaultmap", 0)]),
    ]
};

impl Modifier {
    pub(crate) fn all_for(clause: &str) -> impl Iterator<Item = &'static Modifier> {
        static BY_CLAUSE: LazyLock<FxHashMap<&str, Vec<&Modifier>>> = LazyLock::new(|| {
            let mut by_clause: FxHashMap<_, Vec<_>> = FxHashMap::default();
            for modifier in MODIFIERS {
                modifier.clauses.iter().for_each(|&(clause, _)| by_clause.entry(clause).or_default().push(modifier));
            }
            by_clause
        });
        BY_CLAUSE.get(clause).map_or(&[][..], Vec::as_slice).iter().copied()
    }

    /// The kind that a modifier of `clause` is of.
    pub fn of(clause: &str, term: &Term) -> Option<&'static Modifier> {
        Modifier::all_for(clause).find(|modifier| match &term.kind {
            TermKind::Word(word, _) => modifier.words == IDENTIFIER || modifier.words.contains(&word.as_str()),
            _ => modifier.is_expression(),
        })
    }

    pub fn since(&self, clause: &str) -> Option<u32> {
        self.clauses.iter().find(|(name, _)| *name == clause).map(|(_, version)| *version)
    }

    pub(crate) fn is_expression(&self) -> bool {
        self.words == EXPRESSION
    }

    pub(crate) fn words(&self) -> &'static [&'static str] {
        self.words
    }
}
