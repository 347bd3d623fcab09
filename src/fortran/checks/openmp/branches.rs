//! A branch neither enters nor leaves a structured block.

use fastlit_fortran_sema::{Context, error};
use fastlit_fortran_syntax::ast::*;
use rustc_hash::FxHashMap;

use super::as_openmp;

/// The innermost construct around a statement: its directive, and all that it covers.
type Place<'a> = Option<(&'a Directive, Loc)>;

#[derive(Default)]
struct Labels<'a> {
    targets: FxHashMap<u32, (Loc, Place<'a>)>,
    branches: Vec<(u32, Loc, Place<'a>)>,
}

impl<'a> Labels<'a> {
    fn collect(&mut self, block: &'a [Stmt], place: Place<'a>) {
        for stmt in block {
            let labels = stmt.label.into_iter().chain(stmt.end().and_then(|end| end.label));
            self.targets.extend(labels.map(|label| (label.value, (stmt.loc, place))));
            stmt.for_each_label(&mut |label, usage| {
                self.branches.extend((usage == LabelUse::Branch).then_some((label.value, stmt.loc, place)));
            });
            // The first section of a SECTIONS needs no directive of its own.
            let extent = |construct: &DirectiveConstruct| {
                let second = construct.body.iter().find(|it| matches!(as_openmp(it), Some((Omp::Section, _))));
                second.map_or(stmt.extent(), |second| Loc { start: stmt.loc.start, end: second.loc.start })
            };
            let inner = as_openmp(stmt).map(|(_, construct)| (&construct.begin, extent(construct))).or(place);
            stmt.for_each_block(&mut |block| self.collect(block, inner));
        }
    }
}

pub(super) fn check(cx: &Context, body: &[Stmt]) {
    let mut labels = Labels::default();
    labels.collect(body, None);
    for (label, loc, source) in labels.branches {
        let Some(&(destination, target)) = labels.targets.get(&label) else { continue };
        if let Some((directive, _)) = target.filter(|(_, extent)| !extent.contains(loc)) {
            error!(cx, loc, "invalid branch into an OpenMP structured block")
                .note(destination, format!("In the enclosing {} directive branched into", directive.id));
        }
        if let Some((directive, _)) = source.filter(|(_, extent)| target.is_none_or(|(_, to)| !extent.contains(to))) {
            error!(cx, loc, "invalid branch leaving an OpenMP structured block")
                .note(destination, format!("Outside the enclosing {} directive", directive.id));
        }
    }
}
