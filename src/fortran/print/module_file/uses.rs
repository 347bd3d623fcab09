//! The names that a module has by USE. The model fetches them on demand; a module file lists them all.

use itertools::Itertools;
use std::rc::Rc;

use fastlit_fortran_sema::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::declared::Declarations;

/// Where a name is first written: which file, counting this one as 0, and where in that.
pub(crate) type Position = (u32, u32);

/// `use module, only: local => remote`
#[derive(Clone, Copy)]
pub(crate) struct Used {
    pub local: Name,
    pub remote: Name,
    pub module: SymbolId,
    /// What it finally stands for.
    pub entity: SymbolId,
    pub position: Position,
    /// The local name, or an operator as it was first written.
    pub spelling: Name,
}

pub(crate) fn declared_spelling(cx: &Context, id: SymbolId) -> Name {
    let symbol = &cx[id];
    let is_written = symbol.is(Flags::DECLARED_GENERIC) || cx[symbol.owner].kind == ScopeKind::DerivedType;
    if is_written && cx.is_local(id) { spelling(cx, symbol.name, symbol.loc) } else { symbol.name }
}

fn spelling(cx: &Context, key: Name, loc: Loc) -> Name {
    if key.ends_with(')') { Name::new(&cx.text(loc).replace(' ', "")) } else { key }
}

impl Used {
    /// What DECLARE REDUCTION defines, if this is a reduction.
    pub fn reduction_identifier(&self) -> Option<Name> {
        Some(Name::new(self.local.strip_prefix("reduction(")?.strip_suffix(')')?))
    }

    /// Whether it gives another name to a generic that hides a type.
    pub fn renames_constructor(&self, cx: &Context) -> bool {
        self.local != self.remote && cx[self.entity].generic().is_some_and(|it| it.derived_type.is_some())
    }

    /// No USE statement can name such a one.
    pub fn is_operator_reduction(&self) -> bool {
        self.reduction_identifier().is_some() && crate::symbols::directive_name(self.local).contains('.')
    }

    /// The bundled modules' own names do not come with a USE that has no ONLY.
    fn comes_with(&self, cx: &Context, whole: &WholeUse) -> bool {
        !(whole.renamed.contains(&self.remote) || cx.is_bundled(self.module) && self.remote.starts_with("__"))
    }
}

/// A name that only flang's module has stands for the module itself.
fn intrinsic_exports(cx: &Context, module: SymbolId, scope: ScopeId) -> Option<Rc<[Used]>> {
    let heading = cx.is_bundled(module).then(|| format!("\n{}:", cx[module].name))?;
    let names = include_str!("intrinsic_names.txt").split_once(&heading)?.1.split_ascii_whitespace();
    let export = |(spelling, index): (&str, u32)| {
        let name = Name::new(spelling);
        let entity = cx.lookup(scope, name).map_or(module, |id| cx.ultimate(id));
        Used { local: name, remote: name, module, entity, position: (cx.file_rank(module), index), spelling: name }
    };
    Some(names.take_while(|word| !word.ends_with(':')).zip(0..).map(export).collect())
}

#[derive(Default)]
pub(crate) struct Uses {
    exports: FxHashMap<SymbolId, Rc<[Used]>>,
    by_name: FxHashMap<SymbolId, std::collections::HashMap<Name, Vec<Used>>>,
}

impl Uses {
    /// The public names of a module, in order.
    fn exports(&mut self, declarations: &Declarations, module: SymbolId) -> Rc<[Used]> {
        if let Some(known) = self.exports.get(&module) {
            return known.clone();
        }
        let cx = declarations.cx;
        let Some(scope) = cx[module].scope else { return Rc::default() };
        if let Some(listed) = intrinsic_exports(cx, module, scope) {
            return self.exports.entry(module).or_insert(listed).clone();
        }
        let used = self.of(declarations, scope);
        let spellings: FxHashMap<_, _> = used.iter().map(|it| (it.local, it.spelling)).collect();
        let export = |name, entity, position| {
            let spelling = spellings.get(&name).copied().or(cx[scope].get(name).map(|id| declared_spelling(cx, id)));
            Used { local: name, remote: name, module, entity, position, spelling: spelling.unwrap_or(name) }
        };
        let mut all: Vec<Used> = used.iter().map(|it| export(it.local, it.entity, it.position)).collect();
        let own = cx[scope].names.iter().filter(|&(_, &id)| {
            !declarations.units.contains_key(&scope) || !matches!(cx[id].class, Class::Use { .. } | Class::Ambiguous(_))
        });
        let own: Vec<_> =
            own.map(|(&name, &id)| export(name, cx.ultimate(id), (cx.file_rank(id), cx[id].loc.start))).collect();
        all.retain(|it| {
            cx[scope].get(it.local).is_none_or(|id| {
                matches!(cx[id].class, Class::Use { .. } | Class::Ambiguous(_))
                    && declarations.units.contains_key(&scope)
            })
        });
        all.extend(own);
        all.retain(|it| {
            let is_public = cx[scope]
                .get(it.local)
                .map_or(!cx[scope].default_private, |id| !declarations.attrs(id).contains(Attrs::PRIVATE));
            let is_intrinsic = cx[it.entity].has(Attrs::INTRINSIC) && cx[it.entity].is(Flags::GENERATED)
                || declarations.is_unsaid_intrinsic(it.entity);
            is_public && !is_intrinsic
        });
        all.sort_by_key(|it| it.position);
        let all: Vec<_> = all.into_iter().unique_by(|it| it.local).collect();
        self.exports.entry(module).or_insert(all.into()).clone()
    }

    /// What the USE statements of a scope give it, in order. A name comes twice only if it means two things.
    pub fn of(&mut self, declarations: &Declarations, scope: ScopeId) -> Vec<Used> {
        let cx = declarations.cx;
        let (mut all, mut earlier) = (Vec::new(), Vec::new());
        let mut whole = cx[scope].uses.iter().peekable();
        let statements = declarations.units.get(&scope).map_or(&[][..], |unit| &unit.body);
        for stmt in statements {
            let ast::StmtKind::Use(statement) = &stmt.kind else { continue };
            let Some(module) = cx.symbol_of(&statement.module) else { continue };
            let exports = self.exports(declarations, module);
            let by_name = (!statement.items.is_empty()).then(|| {
                self.by_name.entry(module).or_insert_with(|| exports.iter().map(|it| (it.remote, *it)).into_group_map())
            });
            for item in &statement.items {
                let local = item.local.as_ref().unwrap_or(&item.remote);
                let named = by_name.as_ref().and_then(|it| it.get(&generic_key(&item.remote))).into_iter().flatten();
                // One that flang's intrinsic module lacks.
                let entity = cx[module]
                    .scope
                    .and_then(|it| cx.lookup(it, generic_key(&item.remote)))
                    .filter(|_| cx.is_bundled(module));
                let (remote, position) = (generic_key(&item.remote), (0, 0));
                let unlisted = entity.map(|id| Used {
                    local: remote,
                    remote,
                    module,
                    entity: cx.ultimate(id),
                    position,
                    spelling: remote,
                });
                all.extend(named.chain(&unlisted).map(|it| Used {
                    local: generic_key(local),
                    position: (0, local.ident.loc.start),
                    spelling: spelling(cx, generic_key(local), local.ident.loc),
                    ..*it
                }));
            }
            if let Some(whole) = whole.next_if(|it| it.loc == statement.module.loc) {
                let start = cx.is_bundled(module).then(|| first_read(cx, module, &earlier)).flatten();
                let placed =
                    |it: &Used| Used { position: start.map_or(it.position, |at| (at.0, at.1 + it.position.1)), ..*it };
                all.extend(exports.iter().filter(|it| it.comes_with(cx, whole)).map(placed));
            }
            earlier.push(module);
        }
        for whole in whole {
            all.extend(self.exports(declarations, whole.module).iter().filter(|it| it.comes_with(cx, whole)));
        }
        without_repeats(cx, all)
    }
}

/// Where an intrinsic module's names start if none of the `earlier` modules, or those that they use, has read it.
fn first_read(cx: &Context, intrinsic: SymbolId, earlier: &[SymbolId]) -> Option<Position> {
    let (mut read, mut pending) = (FxHashSet::default(), earlier.to_vec());
    while let Some(module) = pending.pop() {
        let Some(scope) = cx[module].scope.filter(|_| read.insert(module) && !cx.is_bundled(module)) else { continue };
        let source = |&id: &SymbolId| if let Class::Use { module, .. } = cx[id].class { Some(module) } else { None };
        pending.extend(
            cx[scope].symbols.iter().filter_map(source).chain(cx[scope].uses.iter().map(|it| it.module)).dedup(),
        );
    }
    let last = read.iter().map(|&id| cx.file_rank(id)).max().filter(|&rank| rank > 0 && !read.contains(&intrinsic))?;
    Some((last, (1 << 31) + ((earlier.len() as u32) << 12)))
}

/// In order, with each name at its first place and in its first spelling.
fn without_repeats(cx: &Context, mut all: Vec<Used>) -> Vec<Used> {
    let mut first: FxHashMap<Name, (Position, Name, Vec<SymbolId>)> = FxHashMap::default();
    all.retain_mut(|it| {
        let (position, spelling, meanings) = first.entry(it.local).or_insert((it.position, it.spelling, Vec::new()));
        (it.position, it.spelling) = (*position, *spelling);
        let is_same = |&other: &SymbolId| {
            other == it.entity
                || [other, it.entity].iter().any(|&id| {
                    cx[id].module().is_some() || cx[id].ty.is_none() && matches!(cx[id].class, Class::Unknown)
                })
                || (cx[other].has(Attrs::INTRINSIC) && cx[it.entity].has(Attrs::INTRINSIC))
                || cx.are_interchangeable(other, it.entity)
        };
        !meanings.iter().any(is_same) && {
            meanings.push(it.entity);
            true
        }
    });
    all.sort_by_key(|it| it.position);
    all
}
