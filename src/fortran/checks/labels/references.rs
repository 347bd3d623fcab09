//! Whether each use of a label reaches a fitting statement.

use fastlit_fortran_sema::Liberty;
use fastlit_fortran_sema::Severity::{Portability, Warning};
use fastlit_fortran_syntax::Loc;

use super::{Fitness, Labels, Purpose, Reference, Target};

const DO_TERMINAL: &str = "A DO loop should terminate with an END DO or CONTINUE";

/// One branch is reported for each loop that it enters, up to this many.
const MAX_LOOPS_ENTERED: usize = 16;

/// A label DO, from its DO statement to its terminal statement.
struct Loop {
    first: Loc,
    last: Loc,
}

impl Loop {
    fn holds(&self, loc: Loc) -> bool {
        (self.first.start..self.last.end).contains(&loc.start)
    }
}

impl Labels<'_, '_> {
    pub(super) fn check_references(&mut self) {
        let references = std::mem::take(&mut self.references);
        let mut loops = Vec::new();
        for reference in &references {
            let label = reference.label;
            match (self.targets.get(&label).copied(), reference.purpose) {
                (None, Purpose::DoTerminal) => {
                    self.report.error(reference.loc, format!("Label '{label}' cannot be found"), None)
                }
                (None, _) => self.report.error(reference.loc, format!("Label '{label}' was not found"), None),
                (Some(target), Purpose::DoTerminal) => loops.extend(self.check_do_terminal(reference, target)),
                (Some(target), _) => {
                    self.check_reach(reference, target);
                    self.check_target(reference, target);
                }
            }
        }
        let parents = self.check_nesting(&loops);
        for reference in references.iter().filter(|reference| reference.purpose == Purpose::Branch) {
            let Some(target) = self.targets.get(&reference.label) else { continue };
            let innermost = loops.partition_point(|it| it.first.start <= target.loc.start).checked_sub(1);
            let around = std::iter::successors(innermost, |&index| parents[index]).map(|index| &loops[index]);
            let entered: Vec<_> = around
                .filter(|it| it.holds(target.loc))
                .take_while(|it| !it.holds(reference.loc))
                .take(MAX_LOOPS_ENTERED)
                .collect();
            for entered in entered.into_iter().rev() {
                let note = Some((entered.first, "the loop branched into".into()));
                let text = "branch into loop body from outside".into();
                self.report.warn(Warning, "branch-into-construct", reference.loc, text, note);
            }
        }
    }

    /// A region and those around it.
    fn outwards(&self, region: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(region), |&region| (region > 0).then(|| self.regions[region].parent))
    }

    fn is_within(&self, inner: usize, outer: usize) -> bool {
        self.outwards(inner).take_while(|&region| region >= outer).any(|region| region == outer)
    }

    /// 11.1.2.1: control does not pass into a block from outside it.
    fn check_reach(&mut self, reference: &Reference, target: Target) {
        if target.is_format || self.is_within(reference.region, target.region) {
            return;
        }
        let label = reference.label;
        let entered = self.outwards(target.region).take_while(|&region| !self.is_within(reference.region, region));
        let is_lax = self.report.features.allows(Liberty::BranchIntoAnyConstruct);
        if entered.into_iter().any(|region| self.regions[region].is_sealed) && !is_lax {
            let text = format!("Label '{label}' is in a construct that prevents its use as a branch target here");
            self.report.error(reference.loc, text, None);
        } else {
            let text = format!("Label '{label}' is in a construct that should not be used as a branch target here");
            self.report.warn(Warning, "branch-into-construct", reference.loc, text, None);
        }
    }

    fn check_target(&mut self, reference: &Reference, target: Target) {
        let label = reference.label;
        let (fitness, text, usage) = match reference.purpose {
            Purpose::Format | Purpose::Assign if target.is_format => return,
            Purpose::Format => (Fitness::No, format!("'{label}' not a FORMAT"), "data transfer"),
            _ if target.branch == Fitness::Yes => return,
            Purpose::Assign => {
                (target.branch, format!("Label '{label}' is not a branch target or FORMAT"), "ASSIGN statement")
            }
            _ => (target.branch, format!("Label '{label}' is not a branch target"), "Control flow"),
        };
        let note = Some((reference.loc, format!("{usage} use of '{label}'")));
        if fitness == Fitness::No {
            self.report.error(target.loc, text, note);
        } else {
            self.report.warn(Warning, "bad-branch-target", target.loc, text, note);
        }
    }

    /// C1133
    fn check_do_terminal(&mut self, reference: &Reference, target: Target) -> Option<Loop> {
        let (label, loc) = (reference.label, reference.loc);
        let is_in_reach = self.is_within(reference.region, target.region);
        let ends_inner_construct = target.ends_construct && self.regions[target.region].parent == reference.region;
        if target.loc.start < loc.start {
            self.report.error(loc, format!("Label '{label}' doesn't lexically follow DO stmt"), None);
        } else if is_in_reach && target.do_terminal == Fitness::AsExtension || ends_inner_construct {
            let note = Some((target.loc, "DO loop currently ends at statement:".into()));
            self.report.warn(Portability, "old-label-do-end-statements", loc, DO_TERMINAL.into(), note);
        } else if !is_in_reach {
            self.report.error(loc, format!("Label '{label}' is not in DO loop scope"), None);
        } else if target.do_terminal == Fitness::No {
            self.report.error(target.loc, DO_TERMINAL.into(), None);
        } else {
            return Some(Loop { first: Loc { start: reference.unlabelled, end: loc.end }, last: target.loc });
        }
        None
    }

    /// Gives the loop that each one starts in.
    fn check_nesting(&mut self, loops: &[Loop]) -> Vec<Option<usize>> {
        let mut open: Vec<usize> = Vec::new();
        let mut parents = Vec::with_capacity(loops.len());
        for (index, inner) in loops.iter().enumerate() {
            open.retain(|&outer| loops[outer].holds(inner.first));
            for outer in open.iter().map(|&outer| &loops[outer]).filter(|outer| inner.last.start > outer.last.start) {
                let note = Some((inner.first, "DO loop conflicts".into()));
                self.report.error(outer.first, "DO loop doesn't properly nest".into(), note);
            }
            parents.push(open.last().copied());
            open.push(index);
        }
        parents
    }
}
