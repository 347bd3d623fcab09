//! Which warnings are on, and which are errors, after `-W` flags and diagnostic pragmas.

use fastlit_source::Severity;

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
    ("all", &["most", "parentheses", "switch"]),
    ("most", &["unused", "format", "return-type", "unknown-pragmas", "implicit-int", "multichar"]),
    ("extra", &["unused-parameter"]),
    ("unused", &["unused-variable", "unused-label", "unused-value"]),
    ("unused-value", &["unused-comparison", "unused-result"]),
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
    ("parentheses", &["chained-comparison", "shift-op-parentheses", "logical-not-parentheses"]),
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

/// `pragmas` holds what diagnostic pragmas have added, in the form of `-W` flags. Gives nothing if the warning is off.
pub fn severity(flag: &str, options: &Options, pragmas: &[String]) -> Option<Severity> {
    let is_pedantic = PEDANTIC.contains(&flag);
    let mut is_on = !OFF.contains(&flag) && (!is_pedantic || options.pedantic_errors);
    let mut is_error = (ERRORS.contains(&flag)
        || options.pedantic_errors && (is_pedantic || EXTENSIONS.contains(&flag)))
    .then_some(true);
    let mut all_errors = false;
    for setting in options.warnings.iter().chain(pragmas) {
        let (on, name) = setting.strip_prefix("no-").map_or((true, setting.as_str()), |name| (false, name));
        match name.strip_prefix("error=") {
            Some(group) if covers(group, flag) => (is_on, is_error) = (is_on || on, Some(on)),
            None if name == "error" => all_errors = on,
            None if name == "everything" || covers(name, flag) => is_on = on,
            _ => {}
        }
    }
    match is_error.unwrap_or(all_errors) {
        _ if !is_on || options.no_warnings && !ERRORS.contains(&flag) => None,
        true => Some(Severity::Error),
        false => Some(Severity::Warning),
    }
}
