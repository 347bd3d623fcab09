//! Masked array assignment: WHERE (10.2.3).

use super::*;

impl<'a> Walk<'_, 'a> {
    pub(super) fn where_construct(&mut self, stmt: &'a Stmt, construct: &'a ast::Conditional) {
        let is_outermost = self.mask.is_none();
        self.constructs.push(stmt);
        for branch in &construct.branches {
            if let Some((mask, loc)) = branch.condition.as_ref().and_then(|mask| Some((self.cx.typed(mask)?, mask.loc)))
            {
                self.conform(&mask.shape, loc);
            }
            self.mask.get_or_insert_default();
            self.block(&branch.body);
        }
        self.constructs.pop();
        if is_outermost {
            self.mask = None;
        }
    }

    /// C1032
    pub(super) fn check_masked_assignment(&mut self, stmt: &Stmt) {
        let cx = self.cx;
        let (Some(_), StmtKind::Assignment(written), Some(assignment)) = (&self.mask, &stmt.kind, cx.assignment(stmt))
        else {
            return;
        };
        self.conform(&assignment.lhs.shape, written.target.loc);
        match (&assignment.kind, assignment.lhs.whole_object_or_component()) {
            (AssignmentKind::Defined(call), _) if !cx.is_elemental_callee(&call.callee) => {
                error!(
                    cx,
                    stmt.loc,
                    "Defined assignment in WHERE must be elemental, but '{}' is not",
                    cx.callee_name(&call.callee)
                );
            }
            (AssignmentKind::Intrinsic, Some(symbol))
                if cx.has(symbol, Attrs::ALLOCATABLE) && cx.type_of(symbol).is_some_and(Type::is_polymorphic) =>
            {
                error!(
                    cx,
                    stmt.loc,
                    "Assignment to whole polymorphic allocatable '{}' may not be nested in a WHERE statement or construct",
                    cx[symbol].name
                );
            }
            _ => {}
        }
    }

    fn conform(&mut self, shape: &Shape, loc: Loc) {
        let cx = self.cx;
        if shape.is_scalar() {
            error!(cx, loc, "The mask or variable must not be scalar");
        }
        let prior = self.mask.get_or_insert_with(|| shape.clone());
        if prior.rank() != shape.rank() {
            error!(cx, loc, "Must have rank {} to match prior mask or assignment of WHERE construct", prior.rank());
            return;
        }
        for (number, (prior, extent)) in (1..).zip(prior.extents.iter().zip(&shape.extents)) {
            if let Some((prior, _)) = prior.zip(*extent).filter(|(prior, extent)| prior != extent) {
                error!(
                    cx,
                    loc,
                    "Dimension {number} must have extent {prior} to match prior mask or assignment of WHERE construct"
                );
            }
        }
        *prior = prior.merge(shape);
    }
}
