//! The specific procedures of flang's intrinsic modules, which its module files name when a generic calls one.

use fastlit_fortran_sema::*;
use itertools::Itertools;

/// The IEEE functions, less their `ieee_`, that have a specific for each kind of their first argument.
const BY_ONE_KIND: &str = "class is_finite logb max max_mag max_num max_num_mag min min_mag min_num min_num_mag rint \
    signbit value";
const BY_TWO_KINDS: &str = "copy_sign rem unordered";

pub(super) struct Specific {
    pub generic: Name,
    pub home: &'static str,
    pub name: String,
}

/// `_a8`, `_l4`, `_i2`
fn suffix(argument: &Expr) -> Option<String> {
    let ty = argument.ty.as_ref()?;
    let letter = match ty {
        Type::Real(_) => 'a',
        Type::Logical(_) => 'l',
        Type::Integer(_) => 'i',
        _ => return None,
    };
    Some(format!("_{letter}{}", ty.kind()))
}

pub(super) fn called(cx: &Context, call: &Call) -> Option<Specific> {
    let suffixes = |count: usize| call.exprs().filter_map(suffix).take(count).join("");
    let (generic, home, name) = match &call.callee {
        Callee::Intrinsic(it) => {
            let name = it.name().strip_prefix("__builtin_ieee_")?;
            let is_in = |list: &str| list.split(' ').contains(&name);
            let is_comparison = name.starts_with("quiet_") || name.starts_with("signaling_");
            let count = if is_in(BY_TWO_KINDS) { 2 } else { (is_comparison || is_in(BY_ONE_KIND)).then_some(1)? };
            (format!("ieee_{name}"), "ieee_arithmetic", format!("ieee_{name}{}", suffixes(count)))
        }
        Callee::Symbol(id) if cx.is_bundled(cx.ultimate(*id)) => {
            let symbol = cx.declaration(*id);
            let home = match cx.scope_name(symbol.owner).as_str() {
                "ieee_arithmetic" => "ieee_arithmetic",
                "ieee_exceptions" => "__fortran_ieee_exceptions",
                _ => symbol.name.starts_with("c_associated_").then_some("__fortran_builtins")?,
            };
            match (symbol.name.strip_suffix("_0"), suffixes(1)) {
                (Some(generic), suffix) if !suffix.is_empty() => {
                    (generic.to_owned(), home, format!("{generic}{suffix}"))
                }
                (Some(generic), _) => (generic.to_owned(), home, symbol.name.to_string()),
                (None, _) => (home == "__fortran_builtins")
                    .then(|| ("c_associated".to_owned(), home, symbol.name.to_string()))?,
            }
        }
        _ => return None,
    };
    Some(Specific { generic: Name::new(&generic), home, name })
}
