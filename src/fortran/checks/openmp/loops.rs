//! Loop-associated constructs (4.4).

use fastlit_fortran_sema::Liberty;
use fastlit_fortran_sema::{Category, Type, error, warn_always};
use fastlit_fortran_syntax::ast::*;

use super::{Checker, Region, as_openmp};
use crate::directives::branching::Confinement;
use crate::directives::items::{Form, constant, items};
use crate::directives::{as_do, bounds_use, counted, index_of, loop_nest};

/// The DO loop of a construct, through any loop constructs in it.
fn outermost_loop(construct: &DirectiveConstruct) -> Option<&Stmt> {
    construct.body.iter().find_map(|stmt| match as_openmp(stmt) {
        Some((id, inner)) => outermost_loop(inner).filter(|_| id.applies_to_loop()),
        None => as_do(stmt).map(|_| stmt),
    })
}

/// How deep the loops in a block are nested, with those that TILE adds.
fn generated_depth(block: &[Stmt]) -> usize {
    let depth = |stmt: &Stmt| {
        let mut inner = 0;
        stmt.for_each_block(&mut |block| inner = inner.max(generated_depth(block)));
        let tiles = as_openmp(stmt).and_then(|(_, it)| it.begin.clause(ClauseId::Sizes)).map(|sizes| sizes.args.len());
        inner + tiles.unwrap_or(usize::from(as_do(stmt).is_some()))
    };
    block.iter().map(depth).max().unwrap_or(0)
}

/// The innermost SIZES clause of the constructs that transform a construct's loop.
fn inner_sizes(construct: &DirectiveConstruct) -> Option<&Clause> {
    let (_, inner) = construct.body.iter().find_map(as_openmp)?;
    inner_sizes(inner).or_else(|| inner.begin.clause(ClauseId::Sizes))
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn clause_value(&self, name: ClauseId) -> Option<i64> {
        constant(self.cx, self.here().directive().clause(name)?.args.first()?)
    }

    /// How many loops COLLAPSE or ORDERED associates, and the clause that says so.
    fn collapsed(&self) -> (usize, Option<&'a Clause>) {
        let count = |name| (self.clause_value(name).unwrap_or(0).max(0) as usize, self.here().directive().clause(name));
        let counts = [ClauseId::Ordered, ClauseId::Collapse].map(count).into_iter();
        counts.filter(|(count, _)| *count > 0).max_by_key(|(count, _)| *count).unwrap_or((1, None))
    }

    /// The same, or what the directive's own SIZES says.
    fn own_depth(&self) -> (usize, Option<&'a Clause>) {
        let sizes = self.here().directive().clause(ClauseId::Sizes);
        sizes.map_or_else(|| self.collapsed(), |sizes| (sizes.args.len(), Some(sizes)))
    }

    /// How many DO loops the construct affects, through any that transform them, and the clause that says so.
    fn depth(&self) -> (usize, Option<&'a Clause>) {
        let (own, clause) = self.own_depth();
        match inner_sizes(self.here().construct) {
            Some(sizes) if own > sizes.args.len() => (1, None),
            Some(sizes) if own < sizes.args.len() || clause.is_none() => (sizes.args.len(), Some(sizes)),
            _ => (own, clause),
        }
    }

    /// The iteration variables of the loops that are associated with the construct at hand.
    pub(super) fn associated_indices(&self) -> Vec<&'a Ident> {
        if !self.here().id.applies_to_loop() {
            return Vec::new();
        }
        let nest = loop_nest(outermost_loop(self.here().construct)).take(self.depth().0);
        nest.filter_map(|(_, construct)| index_of(construct)).collect()
    }

    pub(super) fn check_loop_construct(&self) {
        let (cx, construct) = (self.cx, self.here().construct);
        self.check_loop_sequence();
        self.check_depth();
        for (stmt, outer) in construct.body.iter().filter_map(|stmt| Some((stmt, as_do(stmt)?))) {
            let confinement = Confinement {
                cx,
                directive: &construct.begin,
                outer_names: &self.construct_names,
                is_loop_body: self.here().id.has(Omp::Do)
                    || self.here().id.has(Omp::Simd)
                    || cx.allows(Liberty::OmpUsesOfTheSpecification),
            };
            confinement.check(&outer.body);
            for index in loop_nest(Some(stmt)).filter_map(|(_, inner)| index_of(inner)) {
                if cx
                    .symbol_of(index)
                    .and_then(|it| cx.type_of(it))
                    .map(Type::category)
                    .is_some_and(|it| it != Category::Integer)
                {
                    error!(cx, index.loc, "The DO loop iteration variable must be of the type integer.");
                }
            }
            self.check_shared_terminal(outer);
        }
        for (stmt, inner) in loop_nest(outermost_loop(construct)).take(self.depth().0) {
            self.check_loop_form(stmt, inner);
        }
        for stmt in &construct.body {
            let outer = as_openmp(stmt).map_or(as_do(stmt).map(|_| stmt), |(_, inner)| outermost_loop(inner));
            self.check_jumps(outer.map_or(&[], std::slice::from_ref), self.collapsed().0 as isize, &mut Vec::new());
        }
        self.check_index_clauses();
    }

    /// 6.0 lets LOOP apply to DO CONCURRENT. flang knows that only of the directive alone.
    fn takes_concurrent_loop(&self) -> bool {
        let id = self.here().id;
        id == Omp::Loop || id.has(Omp::Loop) && self.cx.allows(Liberty::OmpNewSyntax)
    }

    fn check_loop_form(&self, stmt: &Stmt, construct: &Do) {
        let (cx, loc) = (self.cx, stmt.loc);
        match construct.control {
            LoopControl::Forever => {
                error!(cx, loc, "Loop control is not present in the DO LOOP")
                    .note(self.here().directive().loc, "associated with the enclosing LOOP construct");
            }
            LoopControl::Concurrent(..) if !self.takes_concurrent_loop() => {
                _ = error!(cx, loc, "DO CONCURRENT loops cannot form part of a loop nest.")
            }
            _ => {}
        }
    }

    /// 4.4.1: an associated loop has a count.
    fn require_count(&self, stmt: &Stmt, construct: &Do) {
        let form = match construct.control {
            LoopControl::While(_) => "WHILE",
            LoopControl::Forever => "without control",
            _ => return,
        };
        error!(self.cx, stmt.loc, "The associated loop of a loop-associated directive cannot be a DO {form}.");
    }

    /// An END directive cannot come after a terminal statement that also ends a loop outside the construct.
    fn check_shared_terminal(&self, outer: &Do) {
        let Some((end, terminal)) = self.here().construct.end.as_ref().zip(outer.terminal) else { return };
        let begin = self.here().directive().loc;
        if self.unit.first_loop_to(terminal.value).is_some_and(|first| first < begin) {
            error!(self.cx, end.loc, "END {} directive is not allowed when the construct does not contain all loops that share a loop-terminating statement", end.id)
                .note(begin, "The construct starts here");
        }
    }

    /// How many loops a statement stands for, once it is transformed.
    fn sequence_length(&self, block: &[Stmt]) -> usize {
        let length = |stmt: &Stmt| match as_openmp(stmt) {
            Some((Omp::Fuse, fuse)) => {
                let count =
                    fuse.begin.clause(ClauseId::Looprange).and_then(|range| constant(self.cx, range.args.get(1)?));
                count.map_or(1, |count| {
                    (self.sequence_length(&fuse.body) + 1).saturating_sub(count.max(1) as usize).max(1)
                })
            }
            Some(_) => 1,
            None => usize::from(as_do(stmt).is_some()),
        };
        block.iter().map(length).sum()
    }

    fn check_loop_sequence(&self) {
        let (cx, id, construct) = (self.cx, self.here().id, self.here().construct);
        let loc = construct.begin.loc;
        for stmt in &construct.body {
            let (at, text) = match as_openmp(stmt) {
                Some((Omp::Unroll, inner)) if !inner.begin.has(ClauseId::Partial) => {
                    (loc, "OpenMP loop construct cannot apply to a fully unrolled loop")
                }
                Some((inner, _)) if inner.transforms_loops() => continue,
                Some((inner, _)) if inner.applies_to_loop() => {
                    (stmt.loc, "Only loop-transforming OpenMP constructs are allowed inside OpenMP loop constructs")
                }
                _ if as_do(stmt).is_some() => continue,
                _ if matches!(stmt.kind, StmtKind::CompilerDirective(_)) => {
                    warn_always!(cx, stmt.loc, "Compiler directives are not allowed inside OpenMP loop constructs")
                        .unless(Liberty::NoAdvice);
                    continue;
                }
                _ => (
                    stmt.loc,
                    "OpenMP loop construct can only contain DO loops or loop-nest-generating OpenMP constructs",
                ),
            };
            error!(cx, at, "{text}");
        }
        let length = self.sequence_length(&construct.body);
        if length == 0 {
            error!(cx, loc, "This construct should contain a DO-loop or a loop-nest-generating OpenMP construct");
        } else if length > 1 && id != Omp::Fuse {
            error!(cx, loc, "This construct applies to a loop nest, but has a loop sequence of length {length}");
        }
        if let Some(range) = construct.begin.clause(ClauseId::Looprange)
            && let [Some(first @ 1..), Some(count @ 1..)] = [0, 1].map(|index| constant(cx, range.args.get(index)?))
            && let needed = first.saturating_add(count - 1)
            && needed > length as i64
        {
            error!(
                cx,
                range.loc,
                "The specified loop range requires {needed} loops, but the loop sequence has a length of {length}"
            );
        }
    }

    fn check_depth(&self) {
        let (cx, construct) = (self.cx, self.here().construct);
        // Since 5.0, collapsed loops may have code between them, and bounds that use the outer indices.
        let (own, clause) = self.own_depth();
        if cx.allows(Liberty::OmpImperfectCollapse) && (clause.is_none() || generated_depth(&construct.body) >= own) {
            return self.check_concurrent_nest();
        }
        if let Some((clause, sizes)) = clause.zip(inner_sizes(construct))
            && own > sizes.args.len()
        {
            error!(
                cx,
                clause.loc,
                "The value of the parameter in the COLLAPSE clause must not be larger than the number of the number of tiled loops because collapse currently is limited to independent loop iterations."
            );
        }
        let (depth, Some(clause)) = self.depth() else { return };
        let nest: Vec<_> = loop_nest(outermost_loop(construct)).take(depth).collect();
        if nest.is_empty() || nest.iter().any(|(_, it)| counted(it).is_none()) {
        } else if nest.len() < depth && clause.name == ClauseId::Sizes {
            error!(cx, clause.loc, "The SIZES clause has more entries than there are nested canonical loops.");
        } else if nest.len() < depth {
            error!(
                cx,
                clause.loc,
                "The value of the parameter in the COLLAPSE or ORDERED clause must not be larger than the number of nested loops following the construct."
            );
        }
        self.check_concurrent_nest();
        self.check_canonical_nest(&nest);
    }

    fn check_concurrent_nest(&self) {
        let (depth @ 2.., Some(clause)) = self.depth() else { return };
        let nest: Vec<_> = loop_nest(outermost_loop(self.here().construct)).take(depth).collect();
        let is_concurrent = |(_, it): &(&Stmt, &Do)| matches!(it.control, LoopControl::Concurrent(..));
        if self.takes_concurrent_loop() && nest.iter().any(is_concurrent) {
            error!(self.cx, clause.loc, "DO CONCURRENT loops cannot be used with the COLLAPSE clause.");
        }
    }

    /// 4.4.1
    fn check_canonical_nest(&self, nest: &[(&Stmt, &Do)]) {
        let (cx, construct, mut indices) = (self.cx, self.here().construct, Vec::new());
        let transforms_for = |outer: &Region| {
            outer.id.applies_to_loop()
                && outer.construct.body.iter().filter_map(as_openmp).any(|(_, it)| std::ptr::eq(it, construct))
        };
        let is_outermost = !self.enclosing().next().is_some_and(transforms_for);
        for (level, (stmt, inner)) in nest.iter().enumerate() {
            let is_work = |it: &&Stmt| !matches!(it.kind, StmtKind::Continue | StmtKind::CompilerDirective(_));
            if level + 1 < nest.len() && inner.body.iter().filter(is_work).count() > 1 {
                error!(cx, construct.begin.loc, "Canonical loop nest must be perfectly nested.");
            }
            let Some(bounds) = counted(inner) else { continue };
            if is_outermost && bounds_use(bounds, &indices) {
                error!(cx, construct.begin.loc, "Trip count must be computable and invariant")
                    .note(stmt.loc, "The loop");
                return;
            }
            indices.extend(bounds.variable.as_name().map(|name| name.name));
        }
    }

    /// `level` counts the associated loops that are still to come, and `names` has that count for each named loop.
    fn check_jumps(&self, block: &[Stmt], level: isize, names: &mut Vec<(Name, isize)>) {
        for stmt in block {
            let level_of = |name: &Option<Ident>| match name {
                Some(name) => names.iter().rfind(|(known, _)| *known == name.name).map(|(_, level)| *level),
                None => Some(level),
            };
            match &stmt.kind {
                StmtKind::Cycle(name) if level_of(name).is_some_and(|level| level > 0) => {
                    error!(
                        self.cx,
                        stmt.loc, "CYCLE statement to non-innermost associated loop of an OpenMP DO construct"
                    );
                }
                StmtKind::Exit(name) if level_of(name).is_some_and(|level| level >= 0) => {
                    error!(self.cx, stmt.loc, "EXIT statement terminates associated loop of an OpenMP DO construct");
                }
                StmtKind::Do(inner) => {
                    if level > 0 {
                        self.require_count(stmt, inner);
                    }
                    names.extend(inner.name.map(|name| (name.name, level - 1)));
                    self.check_jumps(&inner.body, level - 1, names);
                }
                _ => stmt.for_each_block(&mut |inner| self.check_jumps(inner, level, names)),
            }
        }
    }

    /// 5.1.1
    fn check_index_clauses(&self) {
        let (cx, id, directive) = (self.cx, self.here().id, self.here().directive());
        let indices: Vec<_> =
            self.associated_indices().into_iter().filter_map(|it| cx.symbol_of(it)).map(|it| cx.ultimate(it)).collect();
        for clause in &directive.clauses {
            for item in items(cx, &clause.args) {
                let is_index = indices.contains(&item.symbol);
                if clause.name == ClauseId::Firstprivate && is_index {
                    error!(
                        cx,
                        item.loc, "DO iteration variable {} is not allowed in {} clause.", item.name, clause.name
                    );
                } else if clause.name == ClauseId::Linear
                    && id.outermost() == Omp::Distribute
                    && id.has(Omp::Simd)
                    && item.form != Form::Part
                    && !is_index
                {
                    error!(
                        cx,
                        item.loc,
                        "Variable '{}' not allowed in LINEAR clause, only loop iterator can be specified in LINEAR clause of a construct combined with DISTRIBUTE",
                        item.name
                    );
                }
            }
        }
    }
}
