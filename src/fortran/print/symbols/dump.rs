//! `-fdebug-dump-symbols`, for the file's own scopes. flang's runtime type tables and its own modules are left out.

use std::fmt::Write;

use fastlit_fortran_sema::ast::{DirectiveId, Omp, TermKind};
use fastlit_fortran_sema::*;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Instances;
use super::sharing::Sharing;
use super::storage::{Placement, Storage};
use crate::declared::Declarations;
use crate::module_file::uses::{Used, Uses};

pub fn dump_symbols(cx: &Context) -> String {
    let mut dump = Dump {
        cx,
        declarations: Declarations::new(cx).with_references(),
        sharing: Sharing::of(cx),
        places: FxHashMap::default(),
        instantiated: FxHashSet::default(),
        uses: Uses::default(),
        instances: Instances::of(cx).all.into_iter().into_group_map_by(|it| it.scope),
        used: Vec::new(),
        text: String::new(),
    };
    dump.note_types(cx.global_scope());
    dump.scope(cx.global_scope(), 0);
    dump.text
}

pub(super) struct Dump<'c, 'a> {
    pub cx: &'c Context<'a>,
    pub declarations: Declarations<'c, 'a>,
    pub sharing: Sharing,
    /// In the scopes so far.
    pub places: FxHashMap<SymbolId, Placement>,
    /// The derived types that some entity has.
    instantiated: FxHashSet<SymbolId>,
    uses: Uses,
    instances: std::collections::HashMap<ScopeId, Vec<Instance>>,
    /// What USE statements give the scope at hand.
    pub used: Vec<Used>,
    text: String,
}

/// What flang lists under a scope, after its symbols.
enum Child<'c> {
    Scope(ScopeId),
    Instance(Derived),
    Reduction(&'c ast::Directive),
}

impl<'c> Dump<'c, '_> {
    fn note_types(&mut self, scope: ScopeId) {
        let cx = self.cx;
        self.instantiated
            .extend(cx[scope].symbols.iter().filter_map(|&id| Some(cx[id].ty.as_ref()?.derived()?.symbol)));
        cx[scope].children.iter().for_each(|&child| self.note_types(child));
    }

    fn line(&mut self, depth: usize, text: &str) {
        self.text.extend(std::iter::repeat_n("  ", depth).chain([text, "\n"]));
    }

    fn scope(&mut self, scope: ScopeId, depth: usize) {
        let cx = self.cx;
        cx.set_scope(scope);
        let storage = Storage::of(&self.declarations, scope);
        self.line(depth, &self.heading(scope, &storage));
        if !self.has_kind_parameter(scope) {
            self.places.extend(storage.places);
        }
        self.used = self.uses.of(&self.declarations, scope);
        let mut lines = self.symbols(scope);
        lines.sort_by_cached_key(|line| line[..line.find([' ', ',', ':']).unwrap_or(0)].to_owned());
        lines.dedup();
        lines.extend(self.equivalence_sets(scope).into_iter().chain(self.cray_pointers(scope)));
        lines.extend(cx[scope].commons.iter().sorted_by_key(|&&id| cx[id].name).filter_map(|&id| self.symbol(id)));
        lines.iter().for_each(|line| self.line(depth + 1, line));
        for _ in 0..self.sharing.clause_scopes.get(&scope).copied().unwrap_or(0) {
            self.line(depth + 1, "OtherClause scope: size=0 alignment=1 sourceRange=0 bytes");
        }
        for child in self.children(scope) {
            match child {
                Child::Scope(child) => self.scope(child, depth + 1),
                Child::Instance(instance) => self.instance(&instance, depth + 1),
                Child::Reduction(directive) => self.reduction(scope, directive, depth + 1),
            }
        }
    }

    /// A line for each, in no order.
    fn symbols(&self, scope: ScopeId) -> Vec<String> {
        let cx = self.cx;
        let used: FxHashSet<_> = self.used.iter().map(|it| it.local).collect();
        let is_own = |id: SymbolId| !(matches!(cx[id].class, Class::Use { .. }) && used.contains(&cx[id].name));
        let is_listed = |&id: &SymbolId| is_own(id) && cx[id].module().is_none_or(|it| it.ancestor.is_none());
        let hidden_type = |id: SymbolId| cx[id].generic()?.derived_type;
        let own = cx[scope].names.values().copied().filter(is_listed).flat_map(|id| [Some(id), hidden_type(id)]);
        let mut lines: Vec<_> = own.flatten().filter_map(|id| self.symbol(id)).collect();
        let subprograms = cx[scope].children.iter().filter_map(|&it| cx[it].symbol);
        let separate = subprograms.filter(|&id| cx[id].subprogram().is_some_and(|it| it.module_interface.is_some()));
        lines.extend(separate.filter(|&id| cx[scope].get(cx[id].name).is_none()).filter_map(|id| self.symbol(id)));
        let by_use = self.used.iter().filter(|it| !cx[scope].get(it.local).is_some_and(is_own));
        lines.extend(by_use.unique_by(|it| it.local).map(|it| self.used(scope, it)));
        let itself =
            cx[scope].symbol.filter(|&id| cx[id].subprogram().is_some() && cx[scope].get(cx[id].name).is_none());
        let result = self.declarations.statement_result(scope).and_then(|id| self.symbol(id));
        lines.extend(result.or_else(|| itself.map(|id| self.procedure_name(id, scope))));
        let copies = self.sharing.copies.keys().filter(|(home, _)| *home == scope);
        lines.extend(copies.filter_map(|&(_, id)| self.copy(scope, id)));
        for &id in self.declarations.from_hosts.get(&scope).into_iter().flatten() {
            lines.push(format!("{}: HostAssoc => {}", self.name_and_marks(id), self.symbol(id).unwrap_or_default()));
        }
        let programs = cx[scope].children.iter().filter(|&&it| cx[it].kind == ScopeKind::MainProgram);
        lines.extend(programs.map(|&it| format!("{}: MainProgram{}", self.scope_name(it), self.requirements(it))));
        lines.extend(self.default_mappers(scope));
        let locks = self.sharing.critical_names.iter().filter(|_| scope == cx.global_scope());
        lines.extend(locks.map(|name| format!("{name} (OmpCriticalLock): Unknown")));
        lines.extend(self.combined_initializers(scope).into_iter().map(|it| it.1));
        lines
    }

    /// In the order that flang makes them: the constructs of an execution part come after all subprograms.
    fn children(&self, scope: ScopeId) -> Vec<Child<'c>> {
        let cx = self.cx;
        let child = |it: ScopeId| {
            let first = cx[it].symbols.first().filter(|_| cx[it].kind == ScopeKind::Construct);
            let directive = first.and_then(|&id| self.declarations.directive_at(scope, cx[id].loc));
            let is_construct = !cx[it].is_program_unit() && cx[it].kind != ScopeKind::DerivedType;
            match directive.filter(|it| it.id == DirectiveId::Omp(Omp::DeclareReduction)) {
                Some(directive) => ((false, directive.loc), Child::Reduction(directive)),
                None => ((is_construct && directive.is_none(), cx[it].loc), Child::Scope(it)),
            }
        };
        let instances = self.instances.get(&scope).into_iter().flatten();
        let mut all: Vec<_> = self.sharing.children(cx, scope).into_iter().map(child).collect();
        all.dedup_by(|one, other| matches!(one.1, Child::Reduction(_)) && one.0 == other.0);
        all.extend(instances.map(|it| ((false, it.loc), Child::Instance(it.ty.clone()))));
        all.into_iter().sorted_by_key(|it| it.0).map(|it| it.1).collect()
    }

    fn scope_name(&self, scope: ScopeId) -> String {
        self.cx[scope].symbol.map(|id| self.declarations.shown_name(id)).unwrap_or_default()
    }

    /// Only an instance of such a type has a layout.
    fn has_kind_parameter(&self, scope: ScopeId) -> bool {
        let (cx, is_kind) = (self.cx, |it: &TypeParam| it.is_kind == Some(true));
        let params = cx[scope].symbol.and_then(|id| cx[id].derived_type()).map_or(&[][..], |it| &it.params);
        params.iter().any(|&id| cx[id].type_param().is_some_and(is_kind))
    }

    fn heading(&self, scope: ScopeId, storage: &Storage) -> String {
        let (cx, name) = (self.cx, self.scope_name(scope));
        let blank = if name.is_empty() && cx[scope].kind != ScopeKind::MainProgram { "" } else { " " };
        let mut text = format!("{} scope:{blank}{name}", self.sharing.kind_name(cx, scope));
        if !self.has_kind_parameter(scope) {
            text += &format!(" size={} alignment={}", storage.size, storage.alignment);
        }
        let is_own_instance =
            |id| self.instantiated.contains(&id) && cx[id].derived_type().is_some_and(|it| it.params.is_empty());
        text.extend(cx[scope].symbol.is_some_and(is_own_instance).then(|| format!(" instantiation of {name}")));
        let length = self.declarations.units.get(&scope).map_or(0, |unit| unit.extent().end - unit.extent().start);
        format!("{text} sourceRange={length} bytes")
    }

    /// The scope of one instance of a parameterized type.
    fn instance(&mut self, instance: &Derived, depth: usize) {
        let cx = self.cx;
        let layout = cx.layout_of(&Type::Derived(instance.clone()).monomorphic());
        let Some((layout, scope)) = layout.zip(cx[instance.symbol].scope) else { return };
        let (size, alignment, name) = (layout.size, layout.alignment, cx.spell_derived(instance));
        self.line(
            depth,
            &format!(
                "DerivedType scope: size={size} alignment={alignment} instantiation of {name} sourceRange=0 bytes"
            ),
        );
        let members = cx[scope].names.values().sorted_by_key(|&&id| cx[id].name);
        let lines: Vec<_> = members.filter_map(|&id| self.member(id, instance)).collect();
        lines.iter().for_each(|line| self.line(depth + 1, line));
    }

    /// A bound that is no constant stays in terms of the length parameters.
    fn member(&self, id: SymbolId, instance: &Derived) -> Option<String> {
        let (cx, speller) = (self.cx, &self.declarations.speller);
        let Some(ty) = cx.component_type(id, instance).filter(|_| !cx.is_procedure(id)) else { return self.symbol(id) };
        let name = self.name_and_marks(id);
        if let Some(param) = cx[id].type_param() {
            let sort = if param.is_kind == Some(true) { "Kind" } else { "Len" };
            let value = instance.param(cx[id].name).filter(|it| matches!(it, Param::Constant(_) | Param::Explicit(_)));
            let init = value.map(|it| format!(" init:{}", speller.param(it, ty.kind()))).unwrap_or_default();
            return Some(format!("{name}: TypeParam type:{} {sort}{init}", cx.spell_declared_type(&ty)));
        }
        let (layout, offset) = (cx.component_layout(id, instance)?, cx.component_offset(id, instance)?);
        let shown = self.declarations.member_type(id, instance)?;
        let (declared, array) = (cx[id].object()?, cx.component_array(id, instance));
        let value = |it| {
            cx.quietly(|| cx.as_component(cx.instantiate(it, instance, Loc::default()), id, instance, Loc::default()))
        };
        let init = declared.init.as_ref().map(value);
        let array = if array.shape().size().is_some() { array } else { declared.array.clone() };
        let details = self.object(id, &Object { array, init, ..Object::default() });
        Some(format!("{name} size={} offset={offset}: ObjectEntity type: {shown}{details}", layout.size))
    }

    /// For each type of a DECLARE REDUCTION, a scope for the combiner, and then for each one for the initializer.
    fn reduction(&mut self, scope: ScopeId, directive: &ast::Directive, depth: usize) {
        let cx = self.cx;
        let is_type = |&&id: &&SymbolId| {
            directive.args.iter().any(|it| matches!(&it.kind, TermKind::Type(ty) if ty.loc == cx[id].loc))
        };
        let types: Vec<_> = cx[scope].symbols.iter().filter(is_type).filter_map(|&id| cx[id].ty.as_ref()).collect();
        let pairs = [["omp_in", "omp_out"], ["omp_orig", "omp_priv"]];
        for ([first, second], ty) in
            pairs[..1 + usize::from(!directive.clauses.is_empty())].iter().cartesian_product(types)
        {
            let Some(constant::Layout { size, alignment }) = cx.layout_of(ty) else { continue };
            let heading = format!("OtherConstruct scope: size={} alignment={alignment} sourceRange=0 bytes", 2 * size);
            self.line(depth, &heading);
            for (name, offset) in [(first, 0), (second, size)] {
                let shown = cx.spell_declared_type(ty);
                self.line(depth + 1, &format!("{name} size={size} offset={offset}: ObjectEntity type: {shown}"));
            }
        }
    }

    fn default_mappers(&self, scope: ScopeId) -> impl Iterator<Item = String> {
        let (cx, directives) = (self.cx, self.declarations.directives_of(scope));
        let access = if cx[scope].kind == ScopeKind::Module { ", PUBLIC" } else { "" };
        directives.filter(|it| it.id == DirectiveId::Omp(Omp::DeclareMapper)).filter_map(move |it| {
            let first = it.args.iter().find(|it| it.word() != Some("default"))?;
            let TermKind::Declared(variable) = &first.kind else { return None };
            let ty = cx[cx.symbol_of(&variable.name)?].ty.as_ref()?.derived()?;
            Some(format!("{}_omp_default_mapper{access}: MapperDetails", cx[ty.symbol].name))
        })
    }

    /// A construct's copy of a variable stands for the one around it, unless a clause or a rule makes it a new one.
    fn copy(&self, scope: ScopeId, id: SymbolId) -> Option<String> {
        let marks = self.sharing.copy_flags(self.cx, scope, id)?;
        let is_implied = !marks.contains(&"OmpPreDetermined");
        let has_marks =
            |it: &ScopeId| is_implied && self.sharing.copies.get(&(*it, id)).is_some_and(|it| !it.is_empty());
        let around = self.cx.ancestors(scope).skip(1).find(has_marks).and_then(|it| self.copy(it, id));
        Some(self.host_associated(self.cx[id].name, &marks, around.or_else(|| self.symbol(id))))
    }

    fn equivalence_sets(&self, scope: ScopeId) -> Option<String> {
        let mut text = String::new();
        let combined = self.combined_initializers(scope).into_iter().enumerate();
        let combined = combined.map(|(number, (base, _))| format!(".F18.{number},{}", self.cx[base].name));
        for set in self.declarations.equivalence_sets(scope).into_iter().chain(combined) {
            write!(text, " ({set})").expect("a string takes any text");
        }
        (!text.is_empty()).then(|| format!("Equivalence Sets:{text}"))
    }

    fn cray_pointers(&self, scope: ScopeId) -> Option<String> {
        let cx = self.cx;
        let pairs =
            cx[scope].symbols.iter().filter_map(|&id| Some((cx[id].name, cx[cx[id].object()?.cray_pointer?].name)));
        let text = pairs.sorted().map(|(pointee, pointer)| format!("({pointer},{pointee})")).join(" ");
        (!text.is_empty()).then(|| format!("Cray Pointers: {text}"))
    }

    /// flang gives the objects that EQUIVALENCE joins one initializer, of integers as wide as their narrowest element.
    /// Each line comes with the object that holds the others.
    fn combined_initializers(&self, scope: ScopeId) -> Vec<(SymbolId, String)> {
        let cx = self.cx;
        let joined = cx[scope].symbols.iter().filter_map(|&id| Some((cx.equivalence_base(id)?, id)));
        let groups = joined.into_group_map_by(|it| it.0.0).into_iter().sorted_by_key(|it| it.0);
        let combined = groups.filter_map(|(base, members)| {
            let value = cx.combined_value(&members.iter().map(|it| (it.1, it.0.1)).collect::<Vec<_>>())?;
            let (ty, count) = (value.ty.as_ref()?, value.shape.size()?);
            let place = format!("size={} offset={}", count * i64::from(ty.kind()), self.places.get(&base)?.offset);
            let (ty, value) = (cx.spell_type(ty), cx.spell(&value));
            Some((base, format!("{place}: ObjectEntity type: {ty} shape: 1_8:{count}_8 init:{value}")))
        });
        let named = |(number, (base, text))| (base, format!(".F18.{number}, SAVE (CompilerCreated) {text}"));
        combined.enumerate().map(named).collect()
    }
}
