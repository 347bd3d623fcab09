//! What the rules ask of a whole program unit or construct, worked out once and when first needed.

use std::cell::OnceCell;

use fastlit_fortran_sema::{Flags, SymbolId};
use fastlit_fortran_syntax::ast::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Checker, Region, as_openmp};
use crate::directives::items::{Form, for_each_name, variables};
use crate::directives::{as_do, index_of};

#[derive(Default)]
pub(super) struct UnitFacts<'a> {
    body: &'a [Stmt],
    in_statement_functions: OnceCell<FxHashSet<SymbolId>>,
    equivalent_to_namelists: OnceCell<FxHashSet<SymbolId>>,
    first_loops: OnceCell<FxHashMap<u32, Loc>>,
    last_declaration: OnceCell<Option<Loc>>,
}

impl<'a> UnitFacts<'a> {
    pub fn new(body: &'a [Stmt]) -> Self {
        UnitFacts { body, ..Self::default() }
    }

    /// The first DO statement whose loop ends at a label.
    pub fn first_loop_to(&self, label: u32) -> Option<Loc> {
        let loops = self.first_loops.get_or_init(|| {
            let mut loops = FxHashMap::default();
            for stmt in self.body {
                stmt.walk(&mut |stmt| {
                    if let Some(terminal) = as_do(stmt).and_then(|it| it.terminal) {
                        loops.entry(terminal.value).or_insert(stmt.loc);
                    }
                });
            }
            loops
        });
        loops.get(&label).copied()
    }

    pub fn last_declaration(&self) -> Option<Loc> {
        let is_declaration = |it: &&Stmt| !it.is_executable() && !matches!(it.kind, StmtKind::Directive(_));
        *self.last_declaration.get_or_init(|| Some(self.body.iter().rfind(is_declaration)?.loc))
    }
}

/// A variable's appearance in a clause.
#[derive(Clone, Copy)]
pub(super) struct Listing {
    pub clause: ClauseId,
    /// It is there as a member of a common block.
    pub in_block: bool,
}

#[derive(Default)]
pub(super) struct RegionFacts {
    listings: OnceCell<FxHashMap<SymbolId, Vec<Listing>>>,
    first_uses: OnceCell<FxHashMap<SymbolId, Loc>>,
    indices: OnceCell<FxHashSet<Name>>,
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn is_in_statement_function(&self, symbol: SymbolId) -> bool {
        self.hosts.iter().chain([&self.unit]).any(|unit| self.used_by_statement_functions(unit).contains(&symbol))
    }

    fn used_by_statement_functions<'u>(&self, unit: &'u UnitFacts) -> &'u FxHashSet<SymbolId> {
        let cx = self.cx;
        unit.in_statement_functions.get_or_init(|| {
            let functions = unit.body.iter().filter_map(|stmt| cx.statement_function(stmt));
            let used = std::cell::RefCell::new(FxHashSet::default());
            for body in functions.filter_map(|function| cx[function].subprogram()?.body.as_ref()) {
                cx.find_symbol(body, |symbol| {
                    used.borrow_mut().insert(cx.ultimate(symbol));
                    false
                });
            }
            used.into_inner()
        })
    }

    /// Whether a variable, or one that is equivalenced with it, is in a namelist group.
    pub(super) fn is_in_namelist(&self, symbol: SymbolId) -> bool {
        let cx = self.cx;
        let equivalent = || {
            let symbols = |set: &'a Vec<Expr>| set.iter().filter_map(|object| cx.symbol_of(object.first_name()?));
            let sets = |stmt: &'a Stmt| if let StmtKind::Equivalence(sets) = &stmt.kind { &sets[..] } else { &[] };
            let has_member = |set: &&'a Vec<Expr>| symbols(set).any(|it| cx[it].is(Flags::IN_NAMELIST));
            self.unit.body.iter().flat_map(sets).filter(has_member).flat_map(symbols).collect()
        };
        cx[symbol].is(Flags::IN_NAMELIST) || self.unit.equivalent_to_namelists.get_or_init(equivalent).contains(&symbol)
    }

    /// The clauses of a construct that name a variable, in order.
    pub(super) fn listings<'r>(&self, region: &'r Region, symbol: SymbolId) -> &'r [Listing] {
        let listings = region.facts.listings.get_or_init(|| {
            let mut listings: FxHashMap<_, Vec<_>> = FxHashMap::default();
            for clause in region.clauses() {
                for item in variables(self.cx, &clause.args) {
                    let in_block = item.form == Form::CommonBlock;
                    listings.entry(item.symbol).or_default().push(Listing { clause: clause.name, in_block });
                }
            }
            listings
        });
        listings.get(&symbol).map_or(&[], Vec::as_slice)
    }

    /// The iteration variables of all the loops in a construct.
    pub(super) fn loop_indices<'r>(&self, region: &'r Region) -> &'r FxHashSet<Name> {
        region.facts.indices.get_or_init(|| {
            let mut indices = FxHashSet::default();
            let mut note = |stmt: &Stmt| indices.extend(as_do(stmt).and_then(index_of).map(|index| index.name));
            region.construct.body.iter().for_each(|stmt| stmt.walk(&mut note));
            indices
        })
    }

    /// Whether a statement of the construct uses a variable before `loc`.
    pub(super) fn is_used_in(&self, symbol: SymbolId, region: &Region, loc: Loc) -> bool {
        let used = region.facts.first_uses.get_or_init(|| {
            let mut used = FxHashMap::default();
            let mut note = |name: &Ident| {
                self.cx.symbol_of(name).inspect(|&it| _ = used.entry(self.cx.ultimate(it)).or_insert(name.loc));
            };
            for stmt in &region.construct.body {
                stmt.walk(&mut |stmt| {
                    if as_openmp(stmt).is_none() {
                        for_each_name(stmt, &mut note)
                    }
                });
            }
            used
        });
        used.get(&symbol).is_some_and(|&first| first < loc)
    }
}
