//! The rules of OpenMP. Section numbers are those of version 5.2.

mod allocate;
mod atomic;
mod branches;
mod clauses;
mod constructs;
mod data_clauses;
mod declarative;
mod dependences;
mod loops;
mod mapping;
mod modifiers;
mod nesting;
mod reductions;
mod selectors;
mod sharing;
mod surroundings;
mod workshare;

use std::fmt;
use std::sync::LazyLock;

use fastlit_fortran_sema::{Context, Liberty, ScopeId, SymbolId, error};
use fastlit_fortran_syntax::ast::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::directives::table::Table;
use crate::directives::{as_do, index_of};
use sharing::Sharing;
use surroundings::{RegionFacts, UnitFacts};

static CLAUSES: LazyLock<Table> = LazyLock::new(|| Table::new(include_str!("clauses.txt")));

/// A version, such as 52, which shows as `OpenMP v5.2`.
#[derive(Clone, Copy)]
struct Version(u32);

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "OpenMP v{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// A construct that is being checked.
struct Region<'a> {
    id: Omp,
    construct: &'a DirectiveConstruct,
    /// The construct's own, or one that a metadirective may turn into.
    directive: &'a Directive,
    /// The scope that it stands in.
    scope: ScopeId,
    /// The attributes that its clauses give, and the predetermined ones.
    sharing: FxHashMap<SymbolId, Sharing>,
    /// The variables that have been reported for lacking an attribute.
    reported: FxHashSet<SymbolId>,
    /// The variables of the SCAN directives in it.
    scanned: FxHashSet<SymbolId>,
    /// It has a clause that restricts the variables which its statements may use.
    is_strict: bool,
    facts: RegionFacts,
}

impl<'a> Region<'a> {
    fn directive(&self) -> &'a Directive {
        self.directive
    }

    fn is_variant(&self) -> bool {
        !std::ptr::eq(self.directive, &self.construct.begin)
    }

    /// The clauses of the directive and of its END directive.
    fn clauses(&self) -> impl Iterator<Item = &'a Clause> + use<'a> {
        self.directive.clauses.iter().chain(self.construct.end.iter().flat_map(|end| &end.clauses))
    }
}

struct Checker<'c, 'a> {
    cx: &'c Context<'a>,
    version: u32,
    /// The construct at hand, last, and those around it.
    regions: Vec<Region<'a>>,
    construct_names: Vec<Name>,
    /// The variables of the DO loops around the statement at hand.
    do_variables: Vec<Name>,
    unit: UnitFacts<'a>,
    /// The units around it.
    hosts: Vec<UnitFacts<'a>>,
    requirements: declarative::Requirements,
    /// The modules and external subprograms so far.
    global_names: FxHashSet<Name>,
    /// The names that a CRITICAL construct had before any program unit.
    critical_names: FxHashSet<Name>,
}

pub(crate) fn check(cx: &Context) {
    let Some(version) = cx.features.openmp else { return };
    let mut checker = Checker {
        cx,
        version,
        regions: Vec::new(),
        construct_names: Vec::new(),
        do_variables: Vec::new(),
        unit: UnitFacts::default(),
        hosts: Vec::new(),
        requirements: declarative::Requirements::default(),
        global_names: FxHashSet::default(),
        critical_names: FxHashSet::default(),
    };
    for unit in &cx.parsed.units {
        checker.global_names.extend(unit.name.filter(|_| unit.kind != UnitKind::Program).map(|name| name.name));
        checker.unit(unit);
        checker.check_memory_orders(unit);
    }
}

/// The OpenMP construct that a statement is.
fn as_openmp(stmt: &Stmt) -> Option<(Omp, &DirectiveConstruct)> {
    let StmtKind::Directive(construct) = &stmt.kind else { return None };
    if let DirectiveId::Omp(id) = construct.begin.id { Some((id, construct)) } else { None }
}

impl<'a> Checker<'_, 'a> {
    fn unit(&mut self, unit: &'a Unit) {
        self.hosts.push(std::mem::replace(&mut self.unit, UnitFacts::new(&unit.body)));
        self.block(&unit.body);
        branches::check(self.cx, &unit.body);
        unit.subprograms.iter().for_each(|subprogram| self.unit(subprogram));
        self.unit = self.hosts.pop().unwrap_or_default();
    }

    fn block(&mut self, block: &'a [Stmt]) {
        for stmt in block {
            self.cx.enter(stmt);
            if let Some((id, construct)) = as_openmp(stmt) {
                self.construct(id, construct);
            } else if let StmtKind::InterfaceBody(unit) = &stmt.kind {
                self.unit(unit);
            } else {
                if !self.regions.is_empty() {
                    self.check_references(stmt);
                }
                let (depth, loops) = (self.construct_names.len(), self.do_variables.len());
                self.do_variables.extend(as_do(stmt).and_then(index_of).map(|index| index.name));
                self.construct_names.extend(stmt.construct_name().map(|name| name.name));
                stmt.for_each_block(&mut |inner| self.block(inner));
                self.construct_names.truncate(depth);
                self.do_variables.truncate(loops);
            }
        }
    }

    fn construct(&mut self, id: Omp, construct: &'a DirectiveConstruct) {
        if id == Omp::Unknown {
            error!(self.cx, construct.begin.loc, "Invalid OpenMP directive");
            return;
        } else if construct.begin.is_end {
            error!(self.cx, construct.begin.loc, "Misplaced OpenMP end-directive");
            for clause in &construct.begin.clauses {
                match clause.word().filter(|_| clause.name == ClauseId::CancellationConstructType) {
                    Some(name) => error!(self.cx, clause.loc, "{} cannot follow UNKNOWN", name.to_ascii_uppercase()),
                    None => {
                        error!(self.cx, clause.loc, "{} clause is not allowed on the END {id} directive", clause.name)
                    }
                };
            }
            return;
        }
        self.within(id, construct, &construct.begin, |this| {
            this.check_deprecation();
            [&construct.begin].into_iter().chain(&construct.end).for_each(|directive| this.check_spelling(directive));
            this.assign_sharing();
            this.check_nesting();
            this.check_directive();
            this.check_clauses(&construct.begin);
            construct.end.iter().for_each(|end| this.check_clauses(end));
            this.block(&construct.body);
            this.check_scan_reductions();
        });
    }

    fn within(
        &mut self,
        id: Omp,
        construct: &'a DirectiveConstruct,
        directive: &'a Directive,
        action: impl FnOnce(&mut Self),
    ) {
        let (sharing, reported, scanned, facts) = Default::default();
        let is_strict = sharing::is_strict(directive);
        self.regions.push(Region {
            id,
            construct,
            directive,
            scope: self.cx.scope(),
            sharing,
            reported,
            scanned,
            is_strict,
            facts,
        });
        action(self);
        self.regions.pop();
    }

    /// Applies a rule, of which flang takes no notice if it `is_overlooked`.
    fn overlooking(&self, is_overlooked: bool, rule: impl FnOnce()) {
        if is_overlooked { self.cx.excusing(Liberty::OmpOverlookedRestrictions, rule) } else { rule() }
    }

    fn here(&self) -> &Region<'a> {
        self.regions.last().expect("a construct is being checked")
    }

    /// The constructs around the one at hand, innermost first. A SECTION counts as part of its SECTIONS.
    fn enclosing(&self) -> impl Iterator<Item = &Region<'a>> + Clone {
        self.regions.iter().rev().skip(1).filter(|region| region.id != Omp::Section)
    }

    /// A directive's name in a message. Version 6.0 joins the words of a leaf with underscores.
    fn title(&self, id: Omp) -> String {
        if self.version >= 60 && id.leaves().len() == 1 { id.to_string().replace(' ', "_") } else { id.to_string() }
    }

    /// `in OpenMP v4.5, try -fopenmp-version=50`, if the version at hand is before `first`.
    fn too_early(&self, first: u32) -> Option<String> {
        (self.version < first).then(|| format!("in {}, try -fopenmp-version={first}", Version(self.version)))
    }
}
