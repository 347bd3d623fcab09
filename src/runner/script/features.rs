//! Boolean expressions over a suite's features.

use super::ScriptError;
use fancy_regex::Regex;
use rustc_hash::FxHashSet;
use std::collections::BTreeSet;

pub type UsedFeatures = BTreeSet<String>;

/// Deeper parentheses are refused.
const MOST_NESTING: usize = 200;

fn tokens(expression: &str) -> Result<Vec<&str>, ScriptError> {
    let (mut tokens, mut rest) = (Vec::new(), expression.trim());
    while !rest.is_empty() {
        let operator = ["(", ")", "&&", "||", "!"].into_iter().find(|operator| rest.starts_with(operator));
        let length = operator.map_or_else(|| name_length(rest), str::len);
        if length == 0 {
            return Err(ScriptError::NotToken(rest.into()));
        }
        tokens.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    Ok(tokens)
}

fn name_length(text: &str) -> usize {
    let mut length = 0;
    loop {
        let rest = &text[length..];
        length += match rest.strip_prefix("{{").and_then(|regex| regex.find("}}")) {
            Some(end) if end > 0 => end + 4,
            _ if rest.starts_with(|first: char| first.is_ascii_alphanumeric() || "-+=._".contains(first)) => 1,
            _ => return length,
        };
    }
}

/// The feature names in an expression.
pub(crate) fn names(expression: &str) -> impl Iterator<Item = &str> {
    tokens(expression).unwrap_or_default().into_iter().filter(|token| name_length(token) > 0)
}

pub(crate) fn evaluate(expression: &str, features: &FxHashSet<String>) -> Result<bool, ScriptError> {
    let evaluate = || {
        let mut parser = Parser { tokens: &tokens(expression)?, features };
        let value = parser.any(0)?;
        if parser.tokens.is_empty() { Ok(value) } else { Err(parser.expected("<end of expression>")) }
    };
    evaluate()
        .map_err(|cause| ScriptError::InExpression { cause: Box::new(cause), expression: expression.trim().into() })
}

struct Parser<'a> {
    tokens: &'a [&'a str],
    features: &'a FxHashSet<String>,
}

impl Parser<'_> {
    fn accept(&mut self, token: &str) -> bool {
        self.tokens.first() == Some(&token) && self.tokens.split_off_first().is_some()
    }

    fn expected(&self, expected: &'static str) -> ScriptError {
        let found = self.tokens.first().map_or("<end of expression>".into(), |token| format!("'{token}'"));
        ScriptError::Unexpected { expected, found }
    }

    /// any = all { "||" all }; all = operand { "&&" operand }
    fn any(&mut self, depth: usize) -> Result<bool, ScriptError> {
        let (mut any, mut all) = (false, self.operand(depth)?);
        loop {
            if self.accept("&&") {
                all &= self.operand(depth)?;
            } else if self.accept("||") {
                (any, all) = (any || all, self.operand(depth)?);
            } else {
                return Ok(any || all);
            }
        }
    }

    /// operand = "!" operand | "(" any ")" | name
    fn operand(&mut self, depth: usize) -> Result<bool, ScriptError> {
        if depth > MOST_NESTING {
            return Err(ScriptError::DeepExpression(MOST_NESTING));
        } else if self.accept("!") {
            return Ok(!self.operand(depth + 1)?);
        } else if self.accept("(") {
            let value = self.any(depth + 1)?;
            return if self.accept(")") { Ok(value) } else { Err(self.expected("')'")) };
        }
        let name = self.tokens.first().filter(|token| name_length(token) > 0);
        let name = *name.ok_or_else(|| self.expected("'!', '(', '{{', or identifier"))?;
        self.tokens = &self.tokens[1..];
        if !name.contains("{{") {
            return Ok(name == "true" || self.features.contains(name));
        }
        let (mut pattern, mut rest) = (String::new(), name);
        while let Some((text, (regex, after))) =
            rest.split_once("{{").and_then(|(text, after)| Some((text, after.split_once("}}")?)))
        {
            pattern += &format!("{}(?:{regex})", fancy_regex::escape(text));
            rest = after;
        }
        let regex = Regex::new(&format!("^{pattern}{}$", fancy_regex::escape(rest)))
            .map_err(|error| ScriptError::BadRegex(error.to_string()))?;
        Ok(self.features.iter().any(|feature| regex.is_match(feature).unwrap_or(false)))
    }
}

/// A name in the expression that is one letter away from a feature, and that feature.
pub(crate) fn misspelling(expression: &str, features: &FxHashSet<String>) -> Option<(String, String)> {
    let letters = |name: &str| name.replace(|character: char| character.is_ascii_digit(), "");
    names(expression)
        .filter(|name| *name != "true" && (4..200).contains(&name.len()) && !features.contains(*name))
        .find_map(|name| {
            let is_near =
                |feature: &&String| strsim::osa_distance(name, feature) == 1 && letters(name) != letters(feature);
            Some((name.to_owned(), features.iter().filter(is_near).min()?.clone()))
        })
}
