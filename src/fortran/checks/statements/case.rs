//! The SELECT CASE construct (11.1.9).

use std::cmp::Ordering;

use fastlit_fortran_sema::ast::{CaseValue, Guard};

use super::*;

/// A conflict points at no more earlier cases than this.
const MAX_NOTES: usize = 8;

/// The values that one item of a CASE statement selects. With no bounds it is DEFAULT.
struct Range {
    loc: Loc,
    lower: Option<Expr>,
    upper: Option<Expr>,
}

fn order(one: &Expr, other: &Expr) -> Option<Ordering> {
    fold::compare(one.to_scalar()?, other.to_scalar()?)
}

impl Range {
    fn is_default(&self) -> bool {
        self.lower.is_none() && self.upper.is_none()
    }

    /// Whether all its values are less than the other's. DEFAULT comes first.
    fn precedes(&self, other: &Range) -> bool {
        match (&self.upper, &other.lower) {
            _ if self.is_default() => !other.is_default(),
            (Some(upper), Some(lower)) => order(upper, lower) == Some(Ordering::Less),
            _ => false,
        }
    }

    fn spell(&self, cx: &Context) -> String {
        let [lower, upper] =
            [&self.lower, &self.upper].map(|bound| bound.as_ref().map(|bound| cx.spell(bound)).unwrap_or_default());
        match lower == upper {
            _ if self.is_default() => "DEFAULT".to_owned(),
            true => format!("({lower})"),
            false => format!("({lower}:{upper})"),
        }
    }
}

pub(super) fn check(cx: &Context, construct: &ast::Select) {
    let Some(selector) = cx.typed(&construct.selector) else { return };
    let ty = match selector.data_type() {
        Some(ty @ (Type::Integer(_) | Type::Unsigned(_) | Type::Character(..) | Type::Logical(_))) => ty,
        _ => {
            let unsigned = if cx.features.unsigned { " unsigned," } else { "" };
            error!(
                cx,
                construct.selector.loc, "SELECT CASE expression must be integer,{unsigned} logical, or character"
            );
            return;
        }
    };
    let (mut ranges, mut is_sound) = (Vec::new(), true);
    for case in &construct.cases {
        let loc = case.marker.loc;
        let Guard::Values(values) = &case.guard else {
            ranges.push(Range { loc, lower: None, upper: None });
            continue;
        };
        for value in values {
            let mut bound = |written: &ast::Expr| case_value(cx, written, ty, &mut is_sound);
            let (lower, upper) = match value {
                CaseValue::One(value) => bound(value).map(|value| (value.clone(), value)).unzip(),
                CaseValue::Range(lower, upper) => {
                    match (lower.as_ref().map(&mut bound), upper.as_ref().map(&mut bound)) {
                        (Some(None), _) | (_, Some(None)) => (None, None),
                        (lower, upper) => (lower.flatten(), upper.flatten()),
                    }
                }
            };
            if lower
                .as_ref()
                .zip(upper.as_ref())
                .is_some_and(|(lower, upper)| order(lower, upper) == Some(Ordering::Greater))
            {
                warn!(cx, "empty-case", loc, "CASE has lower bound greater than upper bound");
                continue;
            } else if ty.category() == Category::Logical && lower != upper {
                error!(cx, loc, "CASE range is not allowed for LOGICAL");
            }
            ranges.push(Range { loc, lower, upper });
        }
    }
    if is_sound {
        check_overlap(cx, ranges);
    }
}

/// C1148
fn case_value(cx: &Context, written: &ast::Expr, ty: &Type, is_sound: &mut bool) -> Option<Expr> {
    let (value, loc) = (cx.typed(written)?, written.loc);
    let fits = |own: &Type| own.category() == ty.category() && (ty.length().is_none() || own.kind() == ty.kind());
    if !value.data_type().is_some_and(fits) {
        let wanted = ty.category();
        let (own, ty) =
            (value.data_type().map_or_else(|| "typeless".to_owned(), |own| cx.spell_type(own)), cx.spell_type(ty));
        error!(
            cx,
            loc, "CASE value has type '{own}' which is not compatible with the SELECT CASE expression's type '{ty}'"
        )
        .unless_if(
            [value.category(), Some(wanted)].iter().all(|it| matches!(it, Some(Category::Integer | Category::Logical))),
            Liberty::LogicalAsInteger,
        );
    } else if value.to_scalar().is_none() {
        error!(cx, loc, "CASE value ({}) must be a constant scalar", cx.spell(value));
    } else {
        let converted = match ty {
            Type::Character(..) => value.clone(),
            Type::Logical(_) => fold::convert(cx, value.clone(), &Type::Logical(1), loc),
            _ => cx.quietly(|| fold::convert(cx, value.clone(), ty, loc)),
        };
        if order(&converted, value) == Some(Ordering::Equal) {
            return Some(converted);
        }
        warn!(
            cx,
            "case-overflow",
            loc,
            "CASE value ({}) overflows type ({}) of SELECT CASE expression",
            cx.spell(value),
            cx.spell_type(ty)
        );
    }
    *is_sound = false;
    None
}

/// C1149, C1150
fn check_overlap(cx: &Context, ranges: Vec<Range>) {
    let mut sorted: Vec<_> = (0..ranges.len()).collect();
    sorted.sort_by(|&one, &other| match (&ranges[one].lower, &ranges[other].lower) {
        (Some(one), Some(other)) => order(one, other).unwrap_or(Ordering::Equal),
        (first, second) => {
            (first.is_some(), !ranges[one].is_default()).cmp(&(second.is_some(), !ranges[other].is_default()))
        }
    });
    // A sweep, with the ranges that may still reach the next one.
    let (mut open, mut conflicts): (Vec<usize>, Vec<Vec<usize>>) = (Vec::new(), vec![Vec::new(); ranges.len()]);
    for next in sorted {
        open.retain(|&earlier| !ranges[earlier].precedes(&ranges[next]));
        for &other in open.iter().filter(|&&other| ranges[other].loc != ranges[next].loc) {
            let found = &mut conflicts[other.max(next)];
            found.extend((found.len() < MAX_NOTES).then_some(other.min(next)));
        }
        open.push(next);
    }
    for (range, conflicts) in ranges.iter().zip(conflicts) {
        if !conflicts.is_empty() {
            let said = error!(cx, range.loc, "CASE {} conflicts with previous cases", range.spell(cx));
            conflicts
                .into_iter()
                .map(|earlier| &ranges[earlier])
                .fold(said, |said, earlier| said.note(earlier.loc, format!("Conflicting CASE {}", earlier.spell(cx))));
        }
    }
}
