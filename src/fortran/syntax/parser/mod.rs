//! A recursive-descent parser over the normalised text.

mod action;
mod block;
mod compiler_directive;
mod construct;
mod cursor;
mod declaration;
mod definition;
mod directive;
mod expectations;
mod expression;
mod format;
mod io;
mod literal;
mod recovery;
mod types;
mod unit;

use fastlit_source::Severity;
use rustc_hash::FxHashSet;

use crate::ast::*;
use crate::{Features, Liberty};
pub(crate) use cursor::is_name_byte;

#[derive(Clone)]
pub(crate) struct Message {
    pub severity: Severity,
    pub loc: Loc,
    pub text: String,
    /// What flang says that a syntax error lies in, innermost first.
    pub context: Vec<(Loc, &'static str)>,
    pub flag: Option<&'static str>,
}

pub(crate) struct Tree {
    pub units: Vec<Unit>,
    pub directives: Block,
    pub counts: Counts,
    pub messages: Vec<Message>,
    pub unchecked: Vec<u32>,
    /// Where the tree grew deeper than the limit.
    pub too_deep: Option<usize>,
}

struct Parser<'a> {
    text: &'a str,
    pos: usize,
    features: &'a Features,
    free_form: bool,
    counts: Counts,
    messages: Vec<Message>,
    /// Where the tree holds a stand-in for syntax that it has no node for.
    unchecked: Vec<u32>,
    /// The furthest that the current statement got.
    failure: Option<(usize, cursor::Expected)>,
    /// Set by an error in the nesting of constructs, after which nothing more is parsed.
    abandoned: bool,
    depth: usize,
    max_depth: usize,
    too_deep: Option<usize>,
    statement_start: usize,
    /// Where the program unit at hand starts, and its execution part.
    unit_start: (usize, UnitKind),
    execution_start: usize,
    /// The first statements of the constructs that are open.
    header_ends: Vec<Loc>,
    /// The statements of the blocks that are open, so that each block is allocated once, at its size.
    open_statements: Vec<Stmt>,
    /// The label of the latest statement, which may end a label DO.
    last_label: Option<u32>,
    do_labels: Vec<u32>,
    /// The fields of DEC structures, which may follow a dot.
    fields: FxHashSet<Name>,
    /// Each statement is matched against flang's grammar too, which takes less and says more.
    is_strict: bool,
    budget: expectations::Budget,
    in_implicit: bool,
    /// How many types the latest DECLARE REDUCTION has.
    reduction_types: usize,
    directives: Block,
}

/// The rules reject what this parser takes and flang's does not. They never see a file with a syntax error, though, so
/// such a file is parsed again, strictly.
pub(crate) fn parse(text: &str, features: &Features, free_form: bool, max_depth: usize) -> Tree {
    let tree = parse_once(text, features, free_form, max_depth, false);
    let has_failed = tree.too_deep.is_none() && tree.messages.iter().any(|it| it.severity == Severity::Error);
    if !has_failed || !features.allows(Liberty::EveryExpectation) {
        return tree;
    }
    let mut tree = parse_once(text, features, free_form, max_depth, true);
    tree.messages.sort_by_key(|it| it.loc.start);
    tree
}

fn parse_once(text: &str, features: &Features, free_form: bool, max_depth: usize, is_strict: bool) -> Tree {
    let mut parser = Parser {
        text,
        pos: 0,
        features,
        free_form,
        counts: Counts::default(),
        messages: Vec::new(),
        unchecked: Vec::new(),
        failure: None,
        abandoned: false,
        depth: 0,
        max_depth,
        too_deep: None,
        statement_start: 0,
        unit_start: (0, UnitKind::Program),
        execution_start: 0,
        header_ends: Vec::new(),
        open_statements: Vec::new(),
        last_label: None,
        do_labels: Vec::new(),
        fields: FxHashSet::default(),
        is_strict,
        budget: if is_strict { expectations::Budget::of(text) } else { expectations::Budget::default() },
        in_implicit: false,
        reduction_types: 1,
        directives: Vec::new(),
    };
    let units = parser.file();
    let Parser { directives, counts, messages, unchecked, too_deep, .. } = parser;
    Tree { units, directives, counts, messages, unchecked, too_deep }
}
