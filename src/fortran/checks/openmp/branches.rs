//! A branch neither enters nor leaves a structured block.

use fastlit_fortran_sema::{Context, error};
use fastlit_fortran_syntax::ast::*;
use rustc_hash::FxHashMap;

use super::as_openmp;

/// The innermost construct around a statement: its directive, and all that it covers.
type Place<'a> = Option<(&'a Directive, Loc)>;

#[derive(Default)]
struct Labels<'a> {
    targets: FxHashMap<u32, Place<'a>>,
    branches: Vec<(u32, Loc, Place<'a>)>,
}

impl<'a> Labels<'a> {
    fn collect(&mut self, block: &'a [Stmt], place: Place<'a>) {
        for stmt in block {
            let labels = stmt.label.into_iter().chain(stmt.end().and_then(|end| end.label));
            self.targets.extend(labels.map(|label| (label.value, place)));
            stmt.for_each_label(&mut |label, usage| {
                self.branches.extend((usage == LabelUse::Branch).then_some((label.value, stmt.loc, place)));
            });
            let inner = as_openmp(stmt).map(|(_, construct)| (&construct.begin, stmt.extent())).or(place);
            stmt.for_each_block(&mut |block| self.collect(block, inner));
        }
    }
}

pub(super) fn check(cx: &Context, body: &[Stmt]) {
    let mut labels = Labels::default();
    labels.collect(body, None);
    for (label, loc, source) in labels.branches {
        let target = labels.targets.get(&label).copied().flatten();
        if let Some((directive, _)) = target.filter(|(_, extent)| !extent.contains(loc)) {
            error!(cx, loc, "invalid branch into an OpenMP structured block")
                .note(directive.loc, format!("In the enclosing {} directive branched into", directive.id));
        }
        if let Some((directive, _)) = source.filter(|(_, extent)| target.is_none_or(|(_, to)| !extent.contains(to))) {
            error!(cx, loc, "invalid branch leaving an OpenMP structured block")
                .note(directive.loc, format!("Outside the enclosing {} directive", directive.id));
        }
    }
}
