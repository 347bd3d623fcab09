//! The directives of clang's `-verify`, such as `expected-error {{text}}`.

use crate::comment::is_word_byte;
use crate::usage::{Usage, mentioned_words};
use crate::{Finding, Problem, is_slip, is_turned_off};
use bstr::ByteSlice;
use rustc_hash::FxHashMap;
use std::ops::Range;

const SEVERITIES: [&str; 4] = ["error", "warning", "note", "remark"];

/// The word that the `{{` at this offset belongs to, past any `@place` and count, if a blank or a comment's mark is
/// before it.
fn word_before(text: &[u8], braces: usize) -> Option<Range<usize>> {
    let start = braces.saturating_sub(120);
    let line = text[start..braces].rsplit(|&byte| byte == b'\n').next()?;
    let mut head = line.trim_end_with(|it| it.is_ascii_digit() || matches!(it, ' ' | '\t' | '+' | '-'));
    if let Some(at) = head.rfind_byte(b'@').filter(|&at| !head[at..].contains(&b' ')) {
        head = head[..at].trim_ascii_end();
    }
    let (before, word) = head.split_at(head.iter().rposition(|&byte| !is_word_byte(byte))? + 1);
    let offset = braces - line.len() + before.len();
    (b" \t/*".contains(before.last()?) && !word.is_empty()).then(|| offset..offset + word.len())
}

pub(crate) fn lint(text: &[u8], usage: &Usage) -> Vec<Finding> {
    let (mut findings, mut strays) = (Vec::new(), FxHashMap::<&str, Vec<Range<usize>>>::default());
    let prefixes = &usage.verify_prefixes;
    if prefixes.is_empty() && text.find("expected-").is_none() {
        return findings;
    }
    for place in text.find_iter("{{").filter_map(|braces| word_before(text, braces)) {
        let word = text[place.clone()].to_str().unwrap_or_default();
        let Some((prefix, kind)) = word.strip_suffix("-re").unwrap_or(word).rsplit_once(['-', '_']) else { continue };
        let line = text[..place.start].rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        let (is_used, has_hyphen) = (prefixes.contains(&prefix), word.as_bytes()[prefix.len()] == b'-');
        let is_near = |meant: &&str| {
            kind.eq_ignore_ascii_case(meant) || is_slip(kind, meant) || *meant == "warning" && kind == "warn"
        };
        let Some(severity) = SEVERITIES.into_iter().find(is_near) else { continue };
        let is_well_formed = has_hyphen && severity == kind;
        // `no-warning` is a remark to the reader, and an `x` in front turns a directive off.
        let is_inert = !is_used && (prefix == "no" || prefix.starts_with(['x', 'X']));
        if is_well_formed && is_used
            || is_inert
            || is_turned_off(prefix)
            || ["FIXME", "TODO", "CHECK"].iter().any(|it| line.contains_str(it))
        {
            continue;
        }
        match prefixes.iter().find(|used| {
            is_used && **used == prefix
                || **used == "expected" && strsim::osa_distance(prefix, used) <= 2 && !prefix.ends_with(**used)
        }) {
            Some(used) => {
                let problem = Problem::Misspelt { written: word.into(), meant: format!("{used}-{severity}") };
                findings.push(Finding { place, problem });
            }
            None if is_well_formed && !usage.is_opaque => strays.entry(prefix).or_default().push(place),
            None => {}
        }
    }
    let mentioned = if strays.is_empty() { Default::default() } else { mentioned_words(text) };
    for (prefix, places) in strays.into_iter().filter(|(prefix, _)| !mentioned.contains(prefix.as_bytes())) {
        let nearest = prefixes.iter().find(|used| is_slip(prefix, used)).map(|used| used.to_string());
        let problem = match prefixes.is_empty() {
            true => Problem::NoTool { tool: "-verify", prefix: prefix.into(), lines: places.len() },
            false => Problem::UnusedPrefix { prefix: prefix.into(), lines: places.len(), nearest },
        };
        findings.push(Finding { place: places[0].clone(), problem });
    }
    findings
}
