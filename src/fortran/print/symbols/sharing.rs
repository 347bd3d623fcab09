//! The copies of variables that flang gives each OpenMP construct, with their data-sharing attributes.

use crate::declared::Declarations;
use fastlit_fortran_sema::ast::{
    Acc, ClauseId, DirectiveConstruct, DirectiveId, Ident, IdentId, LoopControl, Omp, Stmt, StmtKind, TermKind,
};
use fastlit_fortran_sema::*;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

/// flang's flags, in its order.
pub(super) type Marks = Vec<&'static str>;

#[derive(Default)]
pub(super) struct Sharing {
    pub critical_names: Vec<String>,
    pub copies: FxHashMap<(ScopeId, SymbolId), Marks>,
    /// The construct whose copy each name means.
    pub homes: FxHashMap<IdentId, ScopeId>,
    /// The scopes that flang does not have.
    pub hidden: FxHashSet<ScopeId>,
    /// Those of OpenACC's constructs.
    offloaded: FxHashSet<ScopeId>,
    /// How many of a construct's clauses have a scope, as those do that may have an iterator.
    pub clause_scopes: FxHashMap<ScopeId, usize>,
    /// What declarative directives say of the variables themselves.
    pub marks: FxHashMap<SymbolId, Marks>,
}

struct Region<'a> {
    id: Omp,
    scope: ScopeId,
    default: Option<&'a str>,
    /// The variables of its IN_REDUCTION clauses, which get no copy.
    reduced: Vec<SymbolId>,
}

struct Walk<'c, 'a> {
    cx: &'c Context<'a>,
    found: Sharing,
    regions: Vec<Region<'a>>,
}

const SHARED: &str = "OmpShared";
const PRIVATE: &str = "OmpPrivate";
const FIRST_PRIVATE: &str = "OmpFirstPrivate";

const PREDETERMINED: &str = "OmpPreDetermined";

/// The order in which flang prints OpenMP's flags.
const ORDER: &str = "OmpShared OmpPrivate OmpLinear OmpFirstPrivate OmpLastPrivate OmpMapTo OmpMapFrom OmpMapToFrom \
    OmpMapStorage OmpMapDelete OmpUseDevicePtr OmpUseDeviceAddr OmpIsDevicePtr OmpHasDeviceAddr OmpCopyIn OmpReduction \
    OmpThreadprivate OmpPreDetermined OmpExplicit OmpImplicit OmpInclusiveScan OmpExclusiveScan OmpInScanReduction OmpUniform";

fn add(marks: &mut Marks, more: impl IntoIterator<Item = &'static str>) {
    marks.extend(more);
    marks.sort_by_key(|mark| ORDER.split(' ').position(|it| it == *mark));
    marks.dedup();
}

/// What a MAP clause says of the variables themselves.
fn map_mark(id: Omp, clause: &ast::Clause) -> &'static str {
    let types = [
        ("to", "OmpMapTo"),
        ("from", "OmpMapFrom"),
        ("tofrom", "OmpMapToFrom"),
        ("alloc", "OmpMapStorage"),
        ("release", "OmpMapStorage"),
        ("storage", "OmpMapStorage"),
        ("delete", "OmpMapDelete"),
    ];
    types
        .iter()
        .find(|(word, _)| clause.modifier(word).is_some())
        .map_or(if id == Omp::TargetExitData { "OmpMapFrom" } else { "OmpMapToFrom" }, |it| it.1)
}

fn clause_marks(id: ClauseId) -> Option<Marks> {
    let explicit = |mark| Some(vec![mark, "OmpExplicit"]);
    match id {
        ClauseId::Shared => explicit(SHARED),
        ClauseId::Private => explicit(PRIVATE),
        ClauseId::Linear => explicit("OmpLinear"),
        ClauseId::Firstprivate => explicit(FIRST_PRIVATE),
        ClauseId::Lastprivate => explicit("OmpLastPrivate"),
        ClauseId::Reduction => explicit("OmpReduction"),
        ClauseId::Copyin => Some(vec!["OmpCopyIn", "OmpThreadprivate"]),
        ClauseId::UseDevicePtr => Some(vec!["OmpUseDevicePtr"]),
        ClauseId::UseDeviceAddr => Some(vec!["OmpUseDeviceAddr"]),
        ClauseId::IsDevicePtr => Some(vec!["OmpIsDevicePtr"]),
        ClauseId::HasDeviceAddr => Some(vec!["OmpHasDeviceAddr"]),
        _ => None,
    }
}

fn makes_tasks(id: Omp) -> bool {
    id == Omp::Task || id.has(Omp::Taskloop)
}

/// flang leaves out two.
fn makes_team(id: Omp) -> bool {
    id.has(Omp::Parallel) && !matches!(id, Omp::ParallelMasked | Omp::ParallelMaster)
}

fn makes_threads(id: Omp) -> bool {
    makes_team(id) || makes_tasks(id)
}

impl Sharing {
    pub fn of(cx: &Context) -> Sharing {
        let mut walk = Walk { cx, found: Sharing::default(), regions: Vec::new() };
        if cx.features.openmp.is_some() || cx.features.openacc {
            cx.parsed.units.iter().for_each(|unit| walk.unit(unit));
        }
        walk.found
    }

    pub fn flags(&self, declarations: &Declarations, id: SymbolId) -> Marks {
        [
            declarations.shown_flags(id),
            self.marks.get(&id).or(self.marks.get(&declarations.cx.ultimate(id))).cloned().unwrap_or_default(),
        ]
        .concat()
    }

    /// Of a construct's copy of a variable.
    pub fn copy_flags(&self, cx: &Context, scope: ScopeId, id: SymbolId) -> Option<Marks> {
        let implicit = cx.declaration(id).is(Flags::IMPLICITLY_TYPED)
            && !cx.contains(cx.program_unit(scope), cx[id].owner)
            && !cx.is_module(cx.declaration(id).owner);
        Some(implicit.then_some("Implicit").iter().chain(self.copies.get(&(scope, id))?).copied().collect())
    }

    pub fn kind_name(&self, cx: &Context, scope: ScopeId) -> &'static str {
        if self.offloaded.contains(&scope) { "OpenACCConstruct" } else { super::scope_kind_name(cx[scope].kind) }
    }

    /// The scopes that flang has directly inside one, in order.
    pub fn children(&self, cx: &Context, scope: ScopeId) -> Vec<ScopeId> {
        let mut own = cx[scope].children.clone();
        own.sort_by_key(|&it| cx[it].loc);
        own.into_iter()
            .flat_map(|it| if self.hidden.contains(&it) { self.children(cx, it) } else { vec![it] })
            .collect()
    }
}

impl<'a> Walk<'_, 'a> {
    fn unit(&mut self, unit: &'a ast::Unit) {
        unit.body.iter().for_each(|stmt| self.statement(stmt));
        unit.subprograms.iter().for_each(|inner| self.unit(inner));
    }

    fn statement(&mut self, stmt: &'a Stmt) {
        if let StmtKind::Directive(construct) = &stmt.kind
            && let DirectiveId::Omp(id) = construct.begin.id
        {
            return self.construct(id, stmt, construct);
        }
        if let StmtKind::Directive(construct) = &stmt.kind {
            self.found.offloaded.extend(self.scope_of(stmt, construct));
            if construct.begin.id == DirectiveId::Acc(Acc::Declare) {
                self.declare(&construct.begin);
            }
        }
        if let Some(index) = self.index_of(stmt)
            && let Some(region) = self.regions.iter().rposition(|it| makes_threads(it.id))
        {
            let mut marks = self.regions[region..].iter().filter_map(|it| self.found.copies.get(&(it.scope, index)));
            let is_listed = marks.any(|marks| marks.len() > 1 && !marks.contains(&"OmpImplicit"));
            if !is_listed {
                self.found.copies.insert((self.regions[region].scope, index), vec![PRIVATE, PREDETERMINED]);
            }
        }
        if !self.regions.is_empty() {
            let is_implied = |id| {
                self.regions
                    .iter()
                    .filter_map(|it| self.found.copies.get(&(it.scope, id)))
                    .any(|it| it.contains(&PREDETERMINED))
            };
            let index = Self::index_name(stmt).filter(|_| self.index_of(stmt).is_some_and(is_implied)).map(|it| it.id);
            stmt.for_each_expr(&mut |expr| {
                expr.walk(&mut |part| {
                    part.as_name().into_iter().for_each(|name| self.reference(name, index == Some(name.id)))
                })
            });
        }
        stmt.for_each_block(&mut |block| block.iter().for_each(|inner| self.statement(inner)));
    }

    fn scope_of(&self, stmt: &Stmt, construct: &DirectiveConstruct) -> Option<ScopeId> {
        let cx = self.cx;
        let empty = || cx[cx.scope_of(stmt)?].children.iter().copied().find(|&it| cx[it].loc == stmt.loc);
        construct.body.iter().find_map(|stmt| cx.scope_of(stmt)).or_else(|| construct.end.as_ref().and(empty()))
    }

    fn declare(&mut self, directive: &ast::Directive) {
        for clause in &directive.clauses {
            let mark = match clause.name {
                ClauseId::Copy => "AccCopy",
                ClauseId::Copyin if clause.modifiers.is_empty() => "AccCopyIn",
                ClauseId::Copyin => "AccCopyInReadOnly",
                ClauseId::Copyout => "AccCopyOut",
                ClauseId::Create => "AccCreate",
                ClauseId::Deviceptr => "AccDevicePtr",
                ClauseId::DeviceResident => "AccDeviceResident",
                ClauseId::Link => "AccLink",
                _ => "AccPresent",
            };
            let parts = || clause.args.iter().filter_map(ast::Term::expr).filter(|it| it.as_name().is_none());
            let is_whole = |&id: &SymbolId| {
                !parts().any(|it| it.first_name().and_then(|name| self.cx.symbol_of(name)) == Some(id))
            };
            self.found
                .marks
                .extend(self.listed(clause).into_iter().filter(is_whole).map(|id| (id, vec![mark, "AccDeclare"])));
        }
    }

    fn index_of(&self, stmt: &Stmt) -> Option<SymbolId> {
        self.cx.symbol_of(Self::index_name(stmt)?)
    }

    fn index_name(stmt: &Stmt) -> Option<&Ident> {
        let StmtKind::Do(construct) = &stmt.kind else { return None };
        let LoopControl::Counted(bounds) = &construct.control else { return None };
        bounds.variable.as_name()
    }

    fn listed(&self, clause: &ast::Clause) -> Vec<SymbolId> {
        let symbols = clause.args.iter().filter_map(|term| {
            self.cx.symbol_of(if let TermKind::CommonBlock(name) = &term.kind {
                name
            } else {
                term.expr()?.first_name()?
            })
        });
        symbols
            .flat_map(|id| if let Class::Common(members) = &self.cx[id].class { members.clone() } else { vec![id] })
            .collect()
    }

    fn construct(&mut self, id: Omp, stmt: &Stmt, construct: &'a DirectiveConstruct) {
        let directive = &construct.begin;
        directive.clauses.iter().for_each(|clause| self.mark_originals(id, clause));
        let declared = directive.args.last().filter(|_| id == Omp::DeclareMapper).and_then(|it| match &it.kind {
            TermKind::Declared(variable) => Some(self.cx[self.cx.symbol_of(&variable.name)?].owner),
            _ => None,
        });
        let Some(scope) = self.scope_of(stmt, construct).or(declared) else { return };
        let has_scope = |it: &&ast::Clause| matches!(it.name, ClauseId::Map | ClauseId::Depend | ClauseId::Affinity);
        self.found.clause_scopes.insert(scope, directive.clauses.iter().filter(has_scope).count());
        if id == Omp::Critical {
            self.found.critical_names.extend(
                directive.args.iter().filter_map(|it| {
                    it.word().or_else(|| Some(it.expr()?.as_name()?.name.as_str())).map(str::to_owned)
                }),
            );
        }
        if matches!(
            id,
            Omp::Master | Omp::Critical | Omp::Ordered | Omp::Section | Omp::Atomic | Omp::Allocate | Omp::Allocators
        ) {
            self.found.hidden.insert(scope);
            return construct.body.iter().for_each(|stmt| self.statement(stmt));
        }
        for (clause, marks) in directive.clauses.iter().filter_map(|clause| Some((clause, clause_marks(clause.name)?)))
        {
            for variable in self.listed(clause) {
                let scans = clause.modifier("inscan").map(|_| "OmpInScanReduction");
                add(self.found.copies.entry((scope, variable)).or_default(), marks.iter().copied().chain(scans));
            }
        }
        if id.applies_to_loop() {
            self.predetermine_indices(id, construct, scope);
        }
        let reduced = directive
            .clauses
            .iter()
            .filter(|it| it.name == ClauseId::InReduction)
            .flat_map(|it| self.listed(it))
            .collect();
        self.regions.push(Region {
            id,
            scope,
            default: directive.clause(ClauseId::Default).and_then(|it| it.word()),
            reduced,
        });
        construct.body.iter().for_each(|stmt| self.statement(stmt));
        self.regions.pop();
    }

    /// For the clauses that mark a variable itself, and make no copy of it.
    fn mark_originals(&mut self, id: Omp, clause: &'a ast::Clause) {
        let marks = match clause.name {
            ClauseId::Uniform => vec!["OmpUniform"],
            ClauseId::Linear if id == Omp::DeclareSimd => vec!["OmpLinear", "OmpExplicit"],
            ClauseId::Inclusive | ClauseId::Exclusive => return self.mark_scanned(clause),
            ClauseId::Map => return self.mark_mapped(id, clause),
            _ => return,
        };
        self.listed(clause).into_iter().for_each(|it| add(self.found.marks.entry(it).or_default(), marks.clone()));
    }

    fn mark_scanned(&mut self, clause: &ast::Clause) {
        let mark = if clause.name == ClauseId::Inclusive { "OmpInclusiveScan" } else { "OmpExclusiveScan" };
        for (region, variable) in
            self.regions.last().map(|it| it.scope).into_iter().cartesian_product(self.listed(clause))
        {
            add(self.found.copies.entry((region, variable)).or_default(), [mark]);
        }
    }

    /// A part of a variable, or a common block, does not pass the mark on to the variable.
    fn mark_mapped(&mut self, id: Omp, clause: &ast::Clause) {
        for variable in clause.args.iter().filter_map(|it| self.cx.symbol_of(it.expr()?.as_name()?)) {
            add(self.found.marks.entry(variable).or_default(), [map_mark(id, clause)]);
        }
    }

    fn predetermine_indices(&mut self, id: Omp, construct: &DirectiveConstruct, scope: ScopeId) {
        let count = |clause| self.cx.typed(construct.begin.clause(clause)?.value()?)?.to_i64();
        let tiled = construct.begin.clause(ClauseId::Sizes).map(|it| it.args.len() as i64);
        let depth = count(ClauseId::Collapse).max(count(ClauseId::Ordered)).max(tiled).unwrap_or(1) as usize;
        let mark = if !id.has(Omp::Simd) {
            PRIVATE
        } else if depth == 1 && self.cx.features.openmp < Some(50) {
            "OmpLinear"
        } else {
            "OmpLastPrivate"
        };
        let nest = std::iter::successors(construct.body.last(), |stmt| {
            if let StmtKind::Do(it) = &stmt.kind { it.body.first() } else { None }
        });
        for index in nest.take(depth).filter_map(|stmt| self.index_of(stmt)).collect::<Vec<_>>() {
            add(self.found.copies.entry((scope, index)).or_default(), [mark, PREDETERMINED]);
        }
    }

    /// Gives a variable its implicit attribute in each construct around a reference to it, outermost first.
    /// One that `is_index` of a DO statement, and private for that, gets no copy that has no attribute.
    fn reference(&mut self, name: &Ident, is_index: bool) {
        let cx = self.cx;
        let Some(id) = cx.symbol_of(name).filter(|&id| cx.is_variable_name(id) && cx[id].associate().is_none()) else {
            return;
        };
        if matches!(cx[cx[id].owner].kind, ScopeKind::Forall | ScopeKind::ImpliedDo) {
            return;
        }
        let is_own_copy =
            cx.common_of(id).into_iter().chain([cx.ultimate(id)]).any(|it| cx[it].is(Flags::THREADPRIVATE));
        // Neither an initializer nor a SAVE statement without a list makes it so, for flang.
        let declared = cx.declaration(id);
        let is_static = declared.has(Attrs::SAVE)
            || declared.is(Flags::IN_DATA)
            || cx.is_module(declared.owner)
            || cx.common_of(id).is_some();
        let (mut outer, mut is_threaded) = (None, false);
        for region in self.regions.iter().filter(|it| !it.reduced.contains(&id)) {
            let is_shared = outer.map_or(is_static, |mark| mark == SHARED);
            let is_teams = region.id.has(Omp::Teams);
            let default = region.default.filter(|_| makes_threads(region.id) || is_teams);
            let implicit = match default {
                _ if is_own_copy || region.id.has(Omp::Target) && !is_teams => None,
                Some("private") => Some(vec![PRIVATE]),
                Some("firstprivate") => Some(vec![FIRST_PRIVATE]),
                Some("shared") => Some(vec![SHARED]),
                _ if region.id.has(Omp::Target) => None,
                _ if is_teams => outer.map(|mark| vec![mark]),
                _ if makes_team(region.id) => Some(vec![SHARED]),
                _ if makes_tasks(region.id) => {
                    Some(if is_shared { vec![SHARED] } else { vec![FIRST_PRIVATE, "OmpImplicit"] })
                }
                _ => outer.filter(|_| is_threaded).map(|_| Vec::new()),
            };
            if let Some(marks) = implicit {
                self.found.copies.entry((region.scope, id)).or_insert(marks);
            }
            if let Some(marks) = self.found.copies.get(&(region.scope, id)) {
                outer = marks.first().copied().or(outer);
                // A variable of a block inside the construct stays itself there.
                self.found.homes.extend((!cx.contains(region.scope, cx[id].owner)).then_some((name.id, region.scope)));
            }
            is_threaded |= (makes_threads(region.id) || is_teams) && !is_index;
        }
    }
}
