//! The modules that a file defines and needs. They are read off its normalised text, so that no syntax tree has to wait
//! in memory for other files, and so that a file with a syntax error still owns its modules.

use std::collections::HashSet;

use fastlit_fortran_sema::{Loc, Name};

/// Each key is there once. A submodule's is `ancestor:name`.
#[derive(Default)]
pub struct Outline {
    pub provides: Vec<Name>,
    /// Those of other files, each with its first mention.
    pub needs: Vec<(Name, Loc)>,
}

impl Outline {
    /// `text` is in lower case, with no comments or continuations, and with single blanks or none.
    pub fn of(text: &str) -> Outline {
        let mut outline = Outline::default();
        let loc = |part: &str| {
            let start = (part.as_ptr().addr() - text.as_ptr().addr()) as u32;
            Loc { start, end: start + part.len() as u32 }
        };
        for statement in text.lines().flat_map(statements) {
            let statement = statement.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
            if let Some(module) = statement.strip_prefix("use").and_then(used_module) {
                outline.needs.push((Name::new(module), loc(module)));
            } else if let Some(module) = statement.strip_prefix("module").and_then(name) {
                outline.provides.push(Name::new(module));
            } else if let Some((ancestor, parent, own)) = statement.strip_prefix("submodule").and_then(submodule) {
                let key = |name| Name::new(&format!("{ancestor}:{name}"));
                outline.needs.push((Name::new(ancestor), loc(ancestor)));
                outline.needs.extend(parent.map(|parent| (key(parent), loc(parent))));
                outline.provides.push(key(own));
            }
        }
        let mut known = HashSet::new();
        outline.provides.retain(|&key| known.insert(key));
        outline.needs.retain(|&(key, _)| known.insert(key));
        outline
    }
}

/// Splits at the semicolons outside character literals.
fn statements(line: &str) -> impl Iterator<Item = &str> {
    let (has_several, mut quote) = (line.contains(';'), None);
    let is_separator = move |c: char| {
        match c {
            _ if quote == Some(c) => quote = None,
            '"' | '\'' if quote.is_none() => quote = Some(c),
            _ => {}
        }
        c == ';' && quote.is_none()
    };
    line.splitn(if has_several { usize::MAX } else { 1 }, is_separator)
}

/// The text without its outer blanks, if that is a name.
fn name(text: &str) -> Option<&str> {
    let is_name_byte = |byte: u8| byte.is_ascii_alphanumeric() || b"_$@".contains(&byte);
    Some(text.trim()).filter(|name| !name.is_empty() && name.bytes().all(is_name_byte))
}

/// [[, NON_INTRINSIC] ::] name [, …]
fn used_module(text: &str) -> Option<&str> {
    let rest = match text.split_once("::") {
        Some((nature, rest)) if matches!(nature.trim_matches([' ', ',']), "" | "non_intrinsic") => rest,
        _ => text,
    };
    name(rest.split(',').next()?)
}

/// ( ancestor [: parent] ) name
fn submodule(text: &str) -> Option<(&str, Option<&str>, &str)> {
    let (inside, own) = text.trim().strip_prefix('(')?.split_once(')')?;
    let mut parts = inside.split(':');
    Some((name(parts.next()?)?, parts.next().and_then(name), name(own)?))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_module_statements_count() {
        let outline = super::Outline::of(
            "module a;use a\nprint*,';use z;';useb,only:x\n10 use :: c\nuse , non_intrinsic :: d, x=>y\nuse, intrinsic :: e\nused = 1\n\
             user(1,2)=3\nuses: do\nmodule procedure p\nmodules=1\nsubmodule (f : g) h\n",
        );
        assert_eq!(outline.provides, ["a", "f:h"]);
        assert_eq!(Vec::from_iter(outline.needs.iter().map(|need| need.0)), ["b", "c", "d", "f", "f:g"]);
    }
}
