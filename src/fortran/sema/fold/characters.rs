//! The character functions.

use super::elementwise;
use super::invocation::Invocation;
use crate::constant::{MAX_ELEMENTS, Scalar, mask, padded};
use crate::*;

const BLANK: u32 = b' ' as u32;

fn trimmed(chars: &[u32]) -> &[u32] {
    &chars[..chars.iter().rposition(|&code| code != BLANK).map_or(0, |last| last + 1)]
}

pub(super) fn fold(it: &Invocation) -> Option<Expr> {
    let (cx, loc, name, kind) = (it.cx, it.loc, it.name, it.ty.kind());
    match name {
        "achar" | "char" => it.map(|[code]| {
            let code = code.integer()?;
            if code as u128 > mask(kind) {
                warn!(
                    cx,
                    "folding-value-checks",
                    loc,
                    "{}(I={code}) is out of range for CHARACTER(KIND={kind})",
                    name.to_uppercase()
                );
            }
            Some(Scalar::Character([(code as u128 & mask(kind)) as u32].into()))
        }),
        "iachar" | "ichar" => code(it),
        "adjustl" => it.map(|[text]| {
            let chars = text.chars()?;
            let blanks = chars.iter().take_while(|&&code| code == BLANK).count();
            Some(Scalar::Character(padded(&chars[blanks..], chars.len() as i64)?))
        }),
        "adjustr" => it.map(|[text]| {
            let (kept, blanks) = text.chars()?.split_at(trimmed(text.chars()?).len());
            Some(Scalar::Character([blanks, kept].concat().into()))
        }),
        "trim" => it.map(|[text]| Some(Scalar::Character(trimmed(text.chars()?).into()))),
        "len_trim" | "lnblnk" => it.map(|[text]| Some(it.fitted(trimmed(text.chars()?).len() as i64))),
        "repeat" => it.map(|[text, copies]| repeated(it, text.chars()?, copies.to_i64()?)),
        "index" | "scan" | "verify" => {
            elementwise([it.arg(0)?, it.arg(1)?, &it.flag("back", false)], it.ty, |[text, other, back]| {
                let (text, other) = (text.chars()?, other.chars()?);
                let matches = |&start: &usize| match name {
                    "index" => text[start..].starts_with(other),
                    _ => text.get(start).is_some_and(|code| other.contains(code) == (name == "scan")),
                };
                let found =
                    if back.logical()? { (0..=text.len()).rfind(matches) } else { (0..=text.len()).find(matches) };
                Some(it.fitted(found.map_or(0, |start| start as i64 + 1)))
            })
        }
        _ => None,
    }
}

fn code(it: &Invocation) -> Option<Expr> {
    let (cx, loc, name) = (it.cx, it.loc, it.name);
    let length = it.arg(0)?.ty.as_ref()?.known_length()?;
    if length == 0 {
        error!(cx, loc, "Character in intrinsic function {name} must have length one");
    } else if length > 1 {
        portability!(cx, "portability", loc, "Character in intrinsic function {name} should have length one");
    }
    it.map(|[text]| Some(it.fitted((*text.chars()?.first()?).into())))
}

fn repeated(it: &Invocation, chars: &[u32], copies: i64) -> Option<Scalar> {
    let length = chars.len() as f64 * copies as f64;
    if copies < 0 {
        error!(it.cx, it.loc, "NCOPIES= argument to REPEAT() should be nonnegative, but is {copies}").fail()
    } else if length > (MAX_ELEMENTS / 2) as f64 {
        let length = format!("{length:.5e}");
        let (digits, exponent) = length.split_once('e')?;
        let length = format!("{}e+{exponent:0>2}", digits.trim_end_matches('0').trim_end_matches('.'));
        portability!(
            it.cx,
            "folding-limit",
            it.loc,
            "Result of REPEAT() is too large to compute at compilation time ({length} characters)"
        );
        None
    } else {
        Some(Scalar::Character(chars.repeat(if chars.is_empty() { 0 } else { copies as usize }).into()))
    }
}
