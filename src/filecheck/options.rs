//! FileCheck's options.

use bstr::ByteSlice;

use crate::arguments::{Arguments, Flag, Takes, Tool};
use crate::misuse::Misuse;

/// In these two, a later name takes precedence when the option is repeated.
const DUMP_NAMES: &[&str] = &["never", "fail", "always", "help"];
const FILTER_NAMES: &[&str] = &["error", "annotation", "annotation-full", "all"];

pub const TOOL: Tool = Tool {
    usage: "[options] <check-file>",
    operands: 1,
    flags: &[
        Flag::new("D", Takes::Joined("VAR=VALUE"), "Set a string variable; -D#VAR=EXPRESSION sets a numeric one"),
        Flag::switch("allow-deprecated-dag-overlap", "Let the matches of a CHECK-DAG group overlap"),
        Flag::switch("allow-empty", "Accept empty input"),
        Flag::switch("allow-unused-prefixes", "Accept a prefix that the check file never uses"),
        Flag::new("check-prefix", Takes::Text("prefix"), "Read the directives with this prefix (default: CHECK)"),
        Flag::new("check-prefixes", Takes::Text("prefix,..."), "The same, for several prefixes"),
        Flag::switch("color", "Colour the messages"),
        Flag::new("comment-prefixes", Takes::Text("prefix,..."), "Prefixes that start a comment (default: COM,RUN)"),
        Flag::new("dump-input", Takes::OneOf(DUMP_NAMES), "When to print the annotated input (default: fail)"),
        Flag::new("dump-input-context", Takes::Number, "Lines to print around those that are chosen (default: 5)"),
        Flag::new("dump-input-filter", Takes::OneOf(FILTER_NAMES), "Which input lines to print"),
        Flag::switch("enable-var-scope", "Forget variables at each CHECK-LABEL, unless their names start with $"),
        Flag::switch("ignore-case", "Match letters of either case"),
        Flag::new(
            "implicit-check-not",
            Takes::Text("pattern"),
            "Act as if this CHECK-NOT stood between all directives",
        ),
        Flag::new("input-file", Takes::Text("file"), "The text to check (default: standard input)"),
        Flag::switch("match-full-lines", "Make each positive match cover a whole line"),
        Flag::switch("strict-whitespace", "Tell spaces from tabs, and one from many"),
        Flag::switch("v", "Report the matches too"),
        Flag::switch("vv", "Also report discarded matches, and what CHECK-NOT did not find"),
    ],
};

#[derive(Clone, Copy, PartialEq)]
pub enum Dump {
    Never,
    Fail,
    Always,
    Help,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Filter {
    Error,
    Annotation,
    AnnotationFull,
    All,
}

pub struct Options<'a> {
    pub check_prefixes: Vec<&'a [u8]>,
    pub has_default_prefix: bool,
    pub comment_prefixes: Vec<&'a [u8]>,
    pub allow_dag_overlap: bool,
    pub allow_unused_prefixes: bool,
    pub scope_variables: bool,
    pub ignore_case: bool,
    pub full_lines: bool,
    pub strict_whitespace: bool,
    /// 1 for `-v`, 2 for `-vv`.
    pub verbosity: u8,
    pub dump: Dump,
    pub filter: Filter,
    pub context: usize,
}

pub fn is_prefix_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_'
}

impl<'a> Options<'a> {
    pub fn new(arguments: &'a Arguments) -> Self {
        let list = |name| arguments.values(name).flat_map(|list| list.split_str(","));
        let rank = |name, names: &[&str]| {
            arguments.values(name).filter_map(|value| names.iter().position(|name| name.as_bytes() == value)).max()
        };
        let or_default =
            |given: Vec<&'a [u8]>, default: &[&'a [u8]]| if given.is_empty() { default.to_vec() } else { given };
        let check_prefixes: Vec<_> = arguments.values("check-prefix").chain(list("check-prefixes")).collect();
        let dump = [Dump::Never, Dump::Fail, Dump::Always, Dump::Help][rank("dump-input", DUMP_NAMES).unwrap_or(1)];
        let filter = rank("dump-input-filter", FILTER_NAMES).unwrap_or(if dump == Dump::Always { 3 } else { 0 });
        Options {
            has_default_prefix: check_prefixes.is_empty(),
            check_prefixes: or_default(check_prefixes, &[b"CHECK"]),
            comment_prefixes: or_default(list("comment-prefixes").collect(), &[b"COM", b"RUN"]),
            allow_dag_overlap: arguments.is_on("allow-deprecated-dag-overlap"),
            allow_unused_prefixes: arguments.is_on("allow-unused-prefixes"),
            scope_variables: arguments.is_on("enable-var-scope"),
            ignore_case: arguments.is_on("ignore-case"),
            full_lines: arguments.is_on("match-full-lines"),
            strict_whitespace: arguments.is_on("strict-whitespace"),
            verbosity: if arguments.is_on("vv") { 2 } else { arguments.is_on("v").into() },
            dump,
            filter: [Filter::Error, Filter::Annotation, Filter::AnnotationFull, Filter::All][filter],
            context: arguments
                .values("dump-input-context")
                .filter_map(|n| n.to_str_lossy().parse().ok())
                .max()
                .unwrap_or(5),
        }
    }

    /// Blanks around a pattern belong to it only when both options ask for that.
    pub fn keeps_pattern_blanks(&self) -> bool {
        self.full_lines && self.strict_whitespace
    }

    pub fn validate_prefixes(&self) -> Result<(), Misuse> {
        let checks = self.check_prefixes.iter().map(|prefix| ("check", prefix));
        let comments = self.comment_prefixes.iter().map(|prefix| ("comment", prefix));
        let mut all: Vec<_> = checks.chain(comments).collect();
        // A clash with a default is blamed on the prefix that the user gave.
        if self.comment_prefixes == [b"COM", b"RUN"] {
            all.rotate_right(2);
        }
        let mut seen = rustc_hash::FxHashSet::default();
        for (kind, prefix) in all {
            let rule = if prefix.is_empty() {
                return Err(Misuse::EmptyPrefix(kind));
            } else if !prefix.iter().all(|&byte| is_prefix_byte(byte)) {
                "start with a letter and contain only alphanumeric characters, hyphens, and underscores"
            } else if !seen.insert(prefix) {
                "be unique among check and comment prefixes"
            } else {
                continue;
            };
            return Err(Misuse::BadPrefix { kind, rule, prefix: prefix.as_bstr().to_string() });
        }
        Ok(())
    }
}
