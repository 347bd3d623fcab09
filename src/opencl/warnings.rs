//! Which warnings are on, and which are errors, after `-W` flags and diagnostic pragmas.

use fastlit_source::Severity;
use rustc_hash::FxHashMap;

use crate::Options;

/// Extensions to C99, which only `-pedantic` reports.
const PEDANTIC: &[&str] = &[
    "pedantic",
    "c11-extensions",
    "c23-extensions",
    "gnu-empty-struct",
    "zero-length-array",
    "gnu-statement-expression",
    "gnu-pointer-arith",
    "gnu-conditional-omitted-operand",
    "gnu-case-range",
    "extra-semi",
    "gnu-designator",
    "language-extension-token",
    "pointer-arith",
    "empty-translation-unit",
];
/// Extensions that are reported by default, and that `-pedantic-errors` makes errors.
const EXTENSIONS: &[&str] = &[
    "excess-initializers",
    "pointer-sign",
    "incompatible-pointer-types-discards-qualifiers",
    "pointer-type-mismatch",
    "compare-distinct-pointer-types",
    "pointer-integer-compare",
    "conditional-type-mismatch",
    "gnu-folding-constant",
    "duplicate-decl-specifier",
    "missing-declarations",
    "typedef-redefinition",
    "macro-redefined",
    "extra-tokens",
    "opencl-unsupported-rgba",
    "implicitly-unsigned-literal",
    "void-ptr-dereference",
];
const OFF: &[&str] = &[
    "undef",
    "missing-prototypes",
    "spir-compat",
    "pedantic-core-features",
    "unknown-pragmas",
    "unused-variable",
    "unused-parameter",
    "unused-label",
    "unused-but-set-variable",
    "unused-function",
    "uninitialized",
    "char-subscripts",
    "sign-compare",
    "logical-op-parentheses",
    "bitwise-op-parentheses",
    "conversion",
    "sign-conversion",
    "shorten-64-to-32",
    "implicit-int-conversion",
    "float-conversion",
    "implicit-float-conversion",
    "implicit-int-float-conversion",
];
pub const ERRORS: &[&str] = &[
    "int-conversion",
    "incompatible-pointer-types",
    "implicit-int",
    "return-mismatch",
    "incompatible-function-pointer-types",
    "chained-comparison",
];

/// Each group, and the warnings in it.
const GROUPS: &[(&str, &[&str])] = &[
    ("all", &["most", "parentheses", "switch", "switch-bool"]),
    (
        "most",
        &[
            "unused",
            "format",
            "return-type",
            "unknown-pragmas",
            "implicit-int",
            "multichar",
            "uninitialized",
            "char-subscripts",
            "comment",
            "string-plus-int",
            "tautological-compare",
            "sizeof-array-argument",
        ],
    ),
    ("extra", &["unused-parameter", "sign-compare", "initializer-overrides"]),
    ("tautological-compare", &["tautological-constant-compare", "tautological-pointer-compare"]),
    ("tautological-constant-compare", &["tautological-constant-out-of-range-compare"]),
    ("address", &["pointer-bool-conversion", "string-compare", "tautological-pointer-compare"]),
    ("enum-conversion", &["implicit-enum-enum-cast"]),
    ("unused", &["unused-variable", "unused-label", "unused-value", "unused-but-set-variable", "unused-function"]),
    ("unused-value", &["unused-comparison", "unused-result", "unevaluated-expression"]),
    ("return-type", &["return-mismatch"]),
    (
        "format",
        &[
            "format-extra-args",
            "format-insufficient-args",
            "format-invalid-specifier",
            "format-security",
            "format-zero-length",
        ],
    ),
    (
        "parentheses",
        &[
            "chained-comparison",
            "shift-op-parentheses",
            "logical-not-parentheses",
            "logical-op-parentheses",
            "bitwise-op-parentheses",
            "parentheses-equality",
            "dangling-else",
        ],
    ),
    (
        "conversion",
        &[
            "sign-conversion",
            "implicit-int-conversion",
            "float-conversion",
            "implicit-float-conversion",
            "constant-conversion",
            "literal-conversion",
            "int-conversion",
            "enum-conversion",
            "pointer-bool-conversion",
        ],
    ),
    ("implicit-int-conversion", &["shorten-64-to-32"]),
    ("implicit-float-conversion", &["implicit-int-float-conversion"]),
    (
        "incompatible-pointer-types",
        &["incompatible-pointer-types-discards-qualifiers", "incompatible-function-pointer-types"],
    ),
    ("attributes", &["unknown-attributes", "ignored-attributes"]),
    ("pragmas", &["unknown-pragmas", "ignored-pragmas"]),
    ("deprecated", &["deprecated-declarations"]),
    ("cpp", &["#warnings"]),
];

fn covers(group: &str, flag: &str) -> bool {
    group == flag
        || group == "pedantic" && PEDANTIC.contains(&flag)
        || GROUPS.iter().any(|(name, members)| *name == group && members.iter().any(|member| covers(member, flag)))
}

/// What the settings up to some point say of one warning.
#[derive(Clone, Copy)]
struct State {
    is_on: bool,
    is_error: Option<bool>,
    all_errors: bool,
}

impl State {
    fn initial(flag: &str, options: &Options) -> Self {
        let is_pedantic = PEDANTIC.contains(&flag);
        let is_error = ERRORS.contains(&flag) || options.pedantic_errors && (is_pedantic || EXTENSIONS.contains(&flag));
        State {
            is_on: !OFF.contains(&flag) && (!is_pedantic || options.pedantic_errors),
            is_error: is_error.then_some(true),
            all_errors: false,
        }
    }

    fn after(self, setting: &str, flag: &str) -> Self {
        let (on, name) = setting.strip_prefix("no-").map_or((true, setting), |name| (false, name));
        match name.strip_prefix("error=") {
            Some(group) if covers(group, flag) => State { is_on: self.is_on || on, is_error: Some(on), ..self },
            None if name == "error" => State { all_errors: on, ..self },
            None if name == "everything" || covers(name, flag) => State { is_on: on, ..self },
            _ => self,
        }
    }
}

pub struct Warnings<'a> {
    options: &'a Options,
    /// The `-W` flags, and then what diagnostic pragmas have set, in the same form.
    settings: Vec<String>,
    /// The number of settings at each `push`.
    marks: Vec<usize>,
    /// For each warning that has been asked about, its first state and that after each setting up to then.
    states: FxHashMap<&'static str, Vec<State>>,
}

impl<'a> Warnings<'a> {
    pub fn new(options: &'a Options) -> Self {
        Warnings { options, settings: options.warnings.clone(), marks: Vec::new(), states: FxHashMap::default() }
    }

    pub fn set(&mut self, setting: String) {
        self.settings.push(setting);
    }

    pub fn covers_system_headers(&self) -> bool {
        let last =
            self.options.warnings.iter().rfind(|flag| matches!(&***flag, "system-headers" | "no-system-headers"));
        last.is_some_and(|flag| flag == "system-headers")
    }

    pub fn push(&mut self) {
        self.marks.push(self.settings.len());
    }

    /// Says whether there was a `push` to go back to.
    pub fn pop(&mut self) -> bool {
        let Some(length) = self.marks.pop() else { return false };
        self.settings.truncate(length);
        self.states.values_mut().for_each(|states| states.truncate(length + 1));
        true
    }

    /// Gives nothing if the warning is off.
    pub fn severity(&mut self, flag: &'static str) -> Option<Severity> {
        let states = self.states.entry(flag).or_insert_with(|| vec![State::initial(flag, self.options)]);
        for setting in &self.settings[states.len() - 1..] {
            states.push(states.last()?.after(setting, flag));
        }
        let state = states.last()?;
        match state.is_error.unwrap_or(state.all_errors) {
            _ if !state.is_on || self.options.no_warnings && !ERRORS.contains(&flag) => None,
            true => Some(Severity::Error),
            false => Some(Severity::Warning),
        }
    }
}
