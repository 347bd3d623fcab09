//! The SELECT RANK construct (11.1.10).

use fastlit_fortran_sema::ast::Guard;

use super::*;

pub(super) fn check(cx: &Context, construct: &ast::Select) {
    let written = &construct.selector;
    let selector = cx.typed(written);
    if selector.is_some_and(|selector| !selector.shape.assumed_rank || selector.whole_object().is_none()) {
        error!(cx, written.loc, "Selector '{}' is not an assumed-rank array variable", cx.text(written.loc));
    }
    let mut seen: Vec<(RankCase, Loc)> = Vec::new();
    for case in &construct.cases {
        let loc = case.marker.loc;
        let (which, repeated) = match &case.guard {
            Guard::Rank(rank) => match cx.typed(rank).and_then(Expr::to_i64) {
                Some(rank) if (0..=MAX_RANK as i64).contains(&rank) => {
                    (RankCase::Rank(rank as usize), format!("Same rank value ({rank}) not allowed more than once"))
                }
                Some(_) => {
                    error!(cx, loc, "The value of the selector must be between zero and {MAX_RANK}");
                    continue;
                }
                None => continue,
            },
            Guard::RankStar => (
                RankCase::AssumedSize,
                "Not more than one of the selectors of SELECT RANK statement may be '*'".to_owned(),
            ),
            _ => (
                RankCase::Default,
                "Not more than one of the selectors of SELECT RANK statement may be DEFAULT".to_owned(),
            ),
        };
        match seen.iter().find(|(earlier, _)| *earlier == which) {
            Some((_, earlier)) => drop(error!(cx, loc, "{repeated}").note(*earlier, "Previous use")),
            None => seen.push((which, loc)),
        }
        let is_deferred =
            |selector: &Expr| selector.shape.assumed_rank && cx.is_whole_with(selector, Attrs::ALLOCATABLE_OR_POINTER);
        if which == RankCase::AssumedSize && selector.is_some_and(is_deferred) {
            error!(cx, loc, "RANK (*) cannot be used when selector is POINTER or ALLOCATABLE");
        }
    }
}
