//! `%if CONDITION %{ … %} %else %{ … %}`

use super::{ScriptError, evaluate};
use rustc_hash::FxHashSet;

/// Deeper nesting is refused.
const MOST_NESTING: usize = 200;

pub fn choose(text: &str, features: &FxHashSet<String>) -> Result<String, ScriptError> {
    branch(text, features, 0).map(|(chosen, _)| chosen)
}

/// Reads to the `%}` that ends a branch, or at the top to the end, and gives the chosen text and what follows.
fn branch<'a>(mut text: &'a str, features: &FxHashSet<String>, depth: usize) -> Result<(String, &'a str), ScriptError> {
    if depth > MOST_NESTING {
        return Err(ScriptError::DeepIf(MOST_NESTING));
    }
    let mut chosen = String::new();
    loop {
        let is_mark = |rest: &str| rest.starts_with("%if ") || (depth > 0 && rest.starts_with("%}"));
        let Some((start, _)) = text.match_indices('%').find(|&(start, _)| is_mark(&text[start..])) else {
            return if depth == 0 {
                Ok((chosen + text, ""))
            } else {
                Err(ScriptError::MissingMark { mark: "%}", keyword: "%if" })
            };
        };
        chosen += &text[..start];
        let Some(after) = text[start..].strip_prefix("%if ") else { return Ok((chosen, &text[start + 2..])) };
        let (condition, after) =
            after.split_once("%{").ok_or(ScriptError::MissingMark { mark: "%{", keyword: "%if" })?;
        let (then, mut after) = branch(after, features, depth + 1)?;
        let mut otherwise = String::new();
        if let Some(tail) = after.trim_start().strip_prefix("%else") {
            let tail = tail
                .trim_start()
                .strip_prefix("%{")
                .ok_or(ScriptError::MissingMark { mark: "%{", keyword: "%else" })?;
            (otherwise, after) = branch(tail, features, depth + 1)?;
        }
        chosen += if evaluate(condition, features)? { &then } else { &otherwise };
        text = after;
    }
}
