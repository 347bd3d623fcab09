//! Which clauses a directive allows, allows once, requires or excludes.
//!
//! A table has a line `directive: entries` for each directive; an indented line continues it. An entry is a clause's
//! name, then `@version` if earlier versions lack it, and then any of these marks:
//!
//! - `?` at most once;
//! - `%` at most once in each group that DEVICE_TYPE starts;
//! - `^` at most once, and not with another that has this mark;
//! - `!` one of those with this mark is required.
//!
//! A compound directive may start with `*`, for the entries of its leaves. Later entries replace those, and `-name`
//! removes one.

use fastlit_fortran_sema::ast::ClauseId;
use std::sync::OnceLock;

use fastlit_fortran_sema::{Context, error};
use fastlit_fortran_syntax::ast::{Clause, Directive};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub name: ClauseId,
    pub first: u32,
    marks: &'static str,
}

impl Entry {
    fn parse(text: &'static str) -> Entry {
        let (rest, marks) = text.split_at(text.trim_end_matches(['?', '%', '^', '!']).len());
        let (name, first) = rest.split_once('@').unwrap_or((rest, ""));
        Entry {
            name: ClauseId::from_text(name).expect("a table names clauses"),
            first: first.parse().unwrap_or(0),
            marks,
        }
    }

    pub fn is_once_per_group(&self) -> bool {
        self.marks.contains('%')
    }
}

/// The text of each directive's entries, and those by clause once they are needed. A removed one is `None`.
pub(crate) struct Table(FxHashMap<&'static str, (&'static str, OnceLock<Entries>)>);

type Entries = FxHashMap<ClauseId, Option<Entry>>;

impl Table {
    pub fn new(text: &'static str) -> Table {
        let starts = text.match_indices('\n').map(|(at, _)| at + 1).filter(|&at| !text[at..].starts_with(' '));
        let starts: Vec<usize> = starts.collect();
        let lines = starts.windows(2).filter_map(|pair| text[pair[0]..pair[1]].split_once(':'));
        Table(lines.map(|(directive, entries)| (directive, (entries, OnceLock::new()))).collect())
    }

    pub fn entry(&self, directive: &str, clause: ClauseId) -> Option<Entry> {
        let (text, entries) = self.0.get(directive)?;
        let parse = |text: &'static str| {
            let entry = Entry::parse(text.trim_start_matches('-'));
            (entry.name, Some(entry).filter(|_| !text.starts_with('-')))
        };
        match entries
            .get_or_init(|| text.trim_start_matches(" *").split_ascii_whitespace().rev().map(parse).collect())
            .get(&clause)
        {
            Some(&entry) => entry,
            None if text.starts_with(" *") => directive.rsplit(' ').find_map(|leaf| self.entry(leaf, clause)),
            None => None,
        }
    }

    /// Checks a clause against those before it, and gives its entry if it may stand there. Messages give the
    /// directive its `title`.
    pub fn check_clause(
        &self,
        cx: &Context,
        (directive, title): (&str, &str),
        earlier: &[Clause],
        clause: &Clause,
    ) -> Option<Entry> {
        let name = || clause.name.to_string();
        let Some(entry) = self.entry(directive, clause.name) else {
            error!(cx, clause.loc, "{} clause is not allowed on the {title} directive", name());
            return None;
        };
        if entry.marks.contains(['?', '^']) && earlier.iter().any(|other| other.name == clause.name) {
            error!(cx, clause.loc, "At most one {} clause can appear on the {title} directive", name());
            return None;
        }
        let excludes = |other: &&Clause| self.entry(directive, other.name).is_some_and(|it| it.marks.contains('^'));
        if let Some(other) = entry.marks.contains('^').then(|| earlier.iter().find(excludes)).flatten() {
            let (name, other) = (name(), other.name.to_string());
            error!(
                cx,
                clause.loc,
                "{name} and {other} clauses are mutually exclusive and may not appear on the same {title} directive"
            );
            return None;
        }
        Some(entry)
    }

    /// The clauses of which `directive` needs one and has none, as a message lists them.
    pub fn missing(&self, directive: &Directive) -> Option<String> {
        let entries =
            self.0.get(directive.id.text()).filter(|(text, _)| text.contains('!'))?.0.split_ascii_whitespace();
        let required: Vec<_> =
            entries.filter(|entry| entry.ends_with('!')).map(|entry| Entry::parse(entry).name).collect();
        (!required.iter().any(|&name| directive.has(name)))
            .then(|| required.iter().map(ClauseId::to_string).collect::<Vec<_>>().join(", "))
    }
}
