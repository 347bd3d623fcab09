//! Puts actual arguments in the order of an intrinsic's dummy arguments.

use super::{IntrinsicRef, mismatch};
use crate::Context;
use crate::limit::{Limit, MAX_ARGUMENTS};
use crate::*;

pub(super) fn arrange<'a>(
    cx: &Context,
    form: IntrinsicRef,
    args: &'a [Argument],
    loc: Loc,
) -> Result<Vec<Option<&'a Argument>>, super::Mismatch> {
    let (name, repeats) = (form.name(), form.position("a3").is_some());
    let (is_special, mut has_keyword) = (is_special(name), false);
    let mut arranged = vec![None; form.dummies().len()];
    if is_special && args.len() > arranged.len() {
        return Err(mismatch!(loc, "Too many actual arguments ({} > {})", args.len(), arranged.len()));
    }
    for (index, arg) in args.iter().enumerate() {
        if arg.expr().is_none() {
            return Err(mismatch!(arg.loc, "alternate return specifier not acceptable on call to intrinsic '{name}'"));
        }
        let position = match arg.keyword {
            None if has_keyword && is_special => {
                return Err(mismatch!(
                    arg.loc,
                    "A positional actual argument may not appear after any keyword arguments"
                ));
            }
            None if has_keyword => {
                let number = index + 1;
                return Err(mismatch!(
                    arg.loc,
                    "actual argument #{number} without a keyword may not follow an actual argument with a keyword"
                ));
            }
            None if repeats || index < arranged.len() => index,
            None => {
                return Err(mismatch!(loc, "too many actual arguments for intrinsic '{name}'")
                    .caused_by(super::Cause::TooManyArguments));
            }
            Some(keyword) if repeats => numbered_position(cx, name, keyword, arg.loc)?,
            Some(keyword) => form.position(&keyword).ok_or_else(|| match is_special {
                true => mismatch!(arg.loc, "Unknown argument keyword '{keyword}='"),
                false => mismatch!(arg.loc, "unknown keyword argument to intrinsic '{name}'"),
            })?,
        };
        has_keyword |= arg.keyword.is_some();
        arranged.resize(arranged.len().max(position + 1), None);
        if let Some(earlier) = arranged[position].replace(arg) {
            return Err(repetition(form, arg, earlier, position));
        }
    }
    Ok(arranged)
}

/// MAX and MIN take the keywords A1, A2 and so on.
fn numbered_position(cx: &Context, name: &str, keyword: Name, loc: Loc) -> Result<usize, super::Mismatch> {
    let number =
        keyword.strip_prefix('a').filter(|digits| !digits.starts_with('0')).and_then(|digits| digits.parse().ok());
    let number: Option<usize> =
        number.filter(|&number| number <= MAX_ARGUMENTS || cx.give_up(Limit::ArgumentNumber, loc).unwrap_or(false));
    number
        .map(|number| number - 1)
        .ok_or_else(|| mismatch!(loc, "argument keyword '{keyword}=' is not known in call to '{name}'"))
}

/// These have messages of their own.
fn is_special(name: &str) -> bool {
    name == "null" || name.starts_with("__builtin_c_")
}

/// Two arguments are for the dummy argument at one position.
fn repetition(form: IntrinsicRef, arg: &Argument, earlier: &Argument, position: usize) -> super::Mismatch {
    let (name, keyword) = (form.name(), arg.keyword.unwrap_or_default());
    match (form.position("a3").is_some(), earlier.keyword) {
        _ if is_special(name) => mismatch!(arg.loc, "Dummy argument '{keyword}=' appears more than once"),
        (true, Some(_)) => mismatch!(arg.loc, "argument keyword '{keyword}=' was repeated in call to '{name}'"),
        (true, None) if position > 1 => mismatch!(
            arg.loc,
            "Keyword argument '{keyword}=' has already been specified positionally (#{}) in this procedure reference",
            position + 1
        ),
        (true, None) => {
            mismatch!(
                arg.loc,
                "keyword argument '{keyword}=' to intrinsic '{name}' was supplied positionally by an earlier actual argument"
            )
        }
        (false, Some(_)) => mismatch!(arg.loc, "repeated keyword argument to intrinsic '{name}'"),
        (false, None) => mismatch!(
            arg.loc,
            "keyword argument to intrinsic '{name}' was supplied positionally by an earlier actual argument"
        ),
    }
}
