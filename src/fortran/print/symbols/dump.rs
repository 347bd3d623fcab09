//! `-fdebug-dump-symbols`, for the file's own scopes. flang's runtime type tables and its own modules are left out.

use super::sharing::Sharing;
use std::fmt::Write;

use fastlit_fortran_sema::*;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::storage::{Placement, Storage};
use super::{class_name, scope_kind_name};
use crate::declared::Declarations;
use crate::module_file::generic_name;

pub fn dump_symbols(cx: &Context) -> String {
    let mut dump = Dump {
        cx,
        declarations: Declarations::new(cx).with_references(),
        sharing: Sharing::of(cx),
        places: FxHashMap::default(),
        text: String::new(),
    };
    dump.scope(cx.global_scope(), 0);
    dump.text
}

struct Dump<'c, 'a> {
    cx: &'c Context<'a>,
    declarations: Declarations<'c, 'a>,
    sharing: Sharing,
    /// In the scopes so far.
    places: FxHashMap<SymbolId, Placement>,
    text: String,
}

impl Dump<'_, '_> {
    fn line(&mut self, depth: usize, text: std::fmt::Arguments) {
        writeln!(self.text, "{:width$}{text}", "", width = 2 * depth).expect("a string takes any text");
    }

    fn scope(&mut self, scope: ScopeId, depth: usize) {
        let cx = self.cx;
        cx.set_scope(scope);
        let storage = Storage::of(&self.declarations, scope);
        let heading = self.heading(scope, &storage);
        self.line(depth, format_args!("{heading}"));
        self.places.extend(storage.places);
        let mut lines: Vec<_> = cx[scope].names.values().filter_map(|&id| self.symbol(id)).collect();
        let own = cx[scope].symbol.filter(|&id| cx[id].subprogram().is_some() && cx[scope].get(cx[id].name).is_none());
        lines.extend(
            own.map(|id| self.host_associated(cx[id].name, &self.declarations.shown_flags(id), self.symbol(id))),
        );
        lines.extend(
            self.sharing.copies.keys().filter(|(home, _)| *home == scope).filter_map(|&(_, id)| self.copy(scope, id)),
        );
        let programs = cx[scope].children.iter().filter(|&&it| cx[it].kind == ScopeKind::MainProgram);
        lines.extend(programs.map(|&it| format!("{}: MainProgram", self.scope_name(it))));
        lines.extend(self.combined_initializers(scope));
        lines.sort_by_key(|line| line.split([' ', ',', ':']).next().map(str::to_owned));
        lines.dedup();
        lines.extend(self.equivalence_sets(scope));
        lines.extend(cx[scope].commons.iter().sorted_by_key(|&&id| cx[id].name).filter_map(|&id| self.symbol(id)));
        lines.iter().for_each(|line| self.line(depth + 1, format_args!("{line}")));
        self.sharing.children(cx, scope).into_iter().for_each(|child| self.scope(child, depth + 1));
        let types = cx[scope].symbols.iter().filter_map(|&id| cx[id].object().and(cx[id].ty.as_ref())?.derived());
        let instances = types.filter(|it| !it.params().is_empty() && cx[scope].kind != ScopeKind::DerivedType);
        instances.unique_by(|it| cx.spell_derived(it)).for_each(|it| self.instance(it, depth + 1));
    }

    fn scope_name(&self, scope: ScopeId) -> String {
        self.cx[scope].symbol.map(|id| self.declarations.shown_name(id)).unwrap_or_default()
    }

    fn heading(&self, scope: ScopeId, storage: &Storage) -> String {
        let (cx, name) = (self.cx, self.scope_name(scope));
        let layout = format!(" size={} alignment={}", storage.size, storage.alignment);
        let layout = match cx[scope].symbol.and_then(|id| cx[id].derived_type()) {
            Some(it) if it.params.iter().any(|&it| cx[it].type_param().is_some_and(|it| it.is_kind == Some(true))) => {
                String::new()
            }
            Some(it) if !it.params.is_empty() => layout,
            Some(_) => format!("{layout} instantiation of {name}"),
            None => layout,
        };
        let length = self.declarations.units.get(&scope).map_or(0, |unit| unit.extent().end - unit.extent().start);
        let blank = if name.is_empty() && cx[scope].kind != ScopeKind::MainProgram { "" } else { " " };
        format!("{} scope:{blank}{name}{layout} sourceRange={length} bytes", scope_kind_name(cx[scope].kind))
    }

    /// The scope of one instance of a parameterized type.
    fn instance(&mut self, instance: &Derived, depth: usize) {
        let cx = self.cx;
        let (Some(layout), Some(scope)) =
            (cx.layout_of(&Type::Derived(instance.clone()).monomorphic()), cx[instance.symbol].scope)
        else {
            return;
        };
        let (size, alignment, name) = (layout.size, layout.alignment, cx.spell_derived(instance));
        self.line(
            depth,
            format_args!(
                "DerivedType scope: size={size} alignment={alignment} instantiation of {name} sourceRange=0 bytes"
            ),
        );
        let members = cx[scope].names.values().sorted_by_key(|&&id| cx[id].name);
        let lines: Vec<_> = members.filter_map(|&id| self.member(id, instance)).collect();
        lines.iter().for_each(|line| self.line(depth + 1, format_args!("{line}")));
    }

    fn member(&self, id: SymbolId, instance: &Derived) -> Option<String> {
        let (cx, speller) = (self.cx, &self.declarations.speller);
        let Some(ty) = cx.component_type(id, instance).filter(|_| !cx.is_procedure(id)) else { return self.symbol(id) };
        let (name, shown) = (self.name_and_marks(id), cx.spell_declared_type(&ty));
        if let Some(param) = cx[id].type_param() {
            let sort = if param.is_kind == Some(true) { "Kind" } else { "Len" };
            let value = speller.param(instance.param(cx[id].name)?, ty.kind());
            return Some(format!("{name}: TypeParam type:{shown} {sort} init:{value}"));
        }
        let (size, offset) = (cx.component_layout(id, instance)?.size, cx.component_offset(id, instance)?);
        let init = cx[id].object()?.init.as_ref().map(|it| cx.quietly(|| cx.instantiate(it, instance, Loc::default())));
        let object = Object { array: cx.component_array(id, instance), init, ..Object::default() };
        Some(format!("{name} size={size} offset={offset}: ObjectEntity type: {shown}{}", self.object(id, &object)))
    }

    fn host_associated(&self, name: Name, marks: &[&str], outer: Option<String>) -> String {
        let marks = if marks.is_empty() { String::new() } else { format!(" ({})", marks.join(", ")) };
        format!("{name}{marks}: HostAssoc => {}", outer.unwrap_or_default())
    }

    /// A construct's copy of a variable. One without attributes of its own stands for the copy around it.
    fn copy(&self, scope: ScopeId, id: SymbolId) -> Option<String> {
        let marks = self.sharing.copies.get(&(scope, id))?;
        let around = self.cx.ancestors(scope).skip(1).filter(|_| marks.is_empty()).find_map(|it| self.copy(it, id));
        Some(self.host_associated(self.cx[id].name, marks, around.or_else(|| self.symbol(self.cx.ultimate(id)))))
    }

    fn equivalence_sets(&self, scope: ScopeId) -> Option<String> {
        let sets = self.declarations.equivalence_sets(scope);
        (!sets.is_empty())
            .then(|| format!("Equivalence Sets: {}", sets.iter().map(|set| format!("({set})")).format(" ")))
    }

    /// flang gives the objects that EQUIVALENCE joins one initializer, of integers as wide as their narrowest element.
    fn combined_initializers(&self, scope: ScopeId) -> Vec<String> {
        let cx = self.cx;
        let joined = cx[scope].symbols.iter().filter_map(|&id| Some((cx.equivalence_base(id)?, id)));
        let groups = joined.into_group_map_by(|it| it.0.0).into_iter().sorted_by_key(|it| it.0);
        let combined = groups.filter_map(|(base, members)| {
            let value = cx.combined_value(&members.iter().map(|it| (it.1, it.0.1)).collect::<Vec<_>>())?;
            let (ty, count) = (value.ty.as_ref()?, value.shape.size()?);
            let place = format!("size={} offset={}", count * i64::from(ty.kind()), self.places.get(&base)?.offset);
            Some(format!(
                "{place}: ObjectEntity type: {} shape: 1_8:{count}_8 init:{}",
                cx.spell_type(ty),
                cx.spell(&value)
            ))
        });
        combined.enumerate().map(|(number, text)| format!(".F18.{number}, SAVE (CompilerCreated) {text}")).collect()
    }

    fn name_and_marks(&self, id: SymbolId) -> String {
        let (attrs, flags) = (self.declarations.shown_attrs(id), self.sharing.flags(&self.declarations, id));
        let mut text = self.declarations.shown_name(id);
        text.extend((!attrs.is_empty()).then(|| format!(", {attrs}")));
        text.extend((!flags.is_empty()).then(|| format!(" ({})", flags.join(", "))));
        text
    }

    fn binding_label(&self, id: SymbolId) -> String {
        let symbol = &self.cx[id];
        let is_implied = symbol.procedure().is_some()
            && self.declarations.attrs(id).contains(Attrs::BIND_C)
            && !symbol.is(Flags::EXPLICIT_BIND_NAME);
        let label = symbol.bind_name.as_deref().or(is_implied.then_some(&symbol.name));
        label.map(|label| format!(" bindName:{label}")).unwrap_or_default()
    }

    /// What an external procedure's name stands for, where nothing but a directive declares it.
    fn global_behind(&self, id: SymbolId) -> Option<SymbolId> {
        let (cx, symbol) = (self.cx, &self.cx[id]);
        let is_bare = symbol.is(Flags::DECLARE_TARGET) && self.declarations.is_implied_procedure(id);
        cx[cx.global_scope()].get(symbol.name).filter(|_| is_bare)
    }

    fn symbol(&self, id: SymbolId) -> Option<String> {
        let (cx, place) = (self.cx, self.places.get(&id).copied());
        if let Some(global) = self.global_behind(id) {
            let marks = [self.declarations.shown_flags(global), vec!["OmpDeclareTarget"]].concat();
            return Some(self.host_associated(cx[id].name, &marks, self.symbol(global)));
        }
        let mut text = self.name_and_marks(id);
        text.extend(place.filter(|it| it.size > 0).map(|it| format!(" size={} offset={}", it.size, it.offset)));
        let label = if cx[id].subprogram().is_some() { String::new() } else { self.binding_label(id) };
        let suffix = if cx[id].is(Flags::CDEFINED) { " CDEFINED" } else { "" };
        Some(format!("{text}: {}{}{label}{suffix}", class_name(cx, id)?, self.details(id, place)))
    }

    fn details(&self, id: SymbolId, place: Option<Placement>) -> String {
        let (cx, symbol, speller) = (self.cx, &self.cx[id], &self.declarations.speller);
        let names = |ids: &mut dyn Iterator<Item = SymbolId>, separator| ids.map(|it| cx[it].name).join(separator);
        let ty = || self.declarations.type_of(id).map(|ty| format!(" type: {ty}")).unwrap_or_default();
        let dummy = if symbol.is(Flags::DUMMY) {
            " dummy"
        } else if symbol.is(Flags::RESULT) {
            " funcResult"
        } else {
            ""
        };
        match &symbol.class {
            Class::Object(object) => format!("{dummy}{}{}", ty(), self.object(id, object)),
            Class::Unknown | Class::Entity => format!("{dummy}{}", ty()),
            Class::Associate(it) => format!(
                "{}{}",
                ty(),
                it.selector.as_ref().map(|it| format!(" expr:{}", speller.expr(it))).unwrap_or_default()
            ),
            Class::Procedure(_) if symbol.has(Attrs::INTRINSIC) => String::new(),
            Class::Procedure(it) => self.procedure(id, it),
            Class::Subprogram(it) => self.subprogram(id, it),
            Class::Host(outer) => format!(" => {}", self.symbol(*outer).unwrap_or_default()),
            Class::Use { symbol, module } => {
                format!(" from {} in {}", cx[*symbol].name, modules::public_name(&cx[*module].name))
            }
            Class::Generic(it) if it.kind == GenericKind::Name => {
                format!(" Name procs: {}", names(&mut it.specifics.iter().map(|it| it.0), ","))
            }
            Class::Generic(it) => {
                format!(" {} procs: {}", generic_name(symbol.name), names(&mut it.specifics.iter().map(|it| it.0), ","))
            }
            Class::DerivedType(it) => {
                let components = (!it.components.is_empty())
                    .then(|| format!(" components: {}", names(&mut it.components.iter().copied(), ",")));
                format!("{}{}", if it.sequence { " sequence" } else { "" }, components.unwrap_or_default())
            }
            Class::TypeParam(it) => ty().replace(": ", ":") + &self.type_param(it),
            Class::Binding(it) => format!(" => {}", cx[it.target].name),
            Class::Namelist(members) => format!(": {}", names(&mut members.iter().copied(), " ")),
            Class::Common(members) => format!(
                " alignment={}: {}",
                place.map_or(1, |it| it.alignment),
                names(&mut members.iter().copied(), " ")
            ),
            Class::Module(_) if symbol.scope.is_some_and(|it| cx[it].default_private) => " isDefaultPrivate".to_owned(),
            _ => String::new(),
        }
    }

    fn procedure(&self, id: SymbolId, entity: &ProcedureEntity) -> String {
        let name = |id: SymbolId| self.cx[id].name.to_string();
        let interface = entity.interface.map(name).or_else(|| self.declarations.type_of(id));
        let init = entity.init.map(|target| format!(" => {}", target.map_or("NULL()".to_owned(), name)));
        interface.map(|it| format!(" {it}")).into_iter().chain(init).collect()
    }

    fn type_param(&self, param: &TypeParam) -> String {
        let default = param.default.as_ref().map(|value| format!(" init:{}", self.declarations.speller.expr(value)));
        format!(" {}{}", if param.is_kind == Some(true) { "Kind" } else { "Len" }, default.unwrap_or_default())
    }

    fn object(&self, id: SymbolId, object: &Object) -> String {
        let mut text = String::new();
        for (word, spec) in [("shape", &object.array), ("coshape", &object.coarray)] {
            text.extend(spec.is_array().then(|| format!(" {word}: {}", self.declarations.bounds(id, spec))));
        }
        let from_data = self.cx.data_value(id);
        text.extend(
            from_data
                .as_ref()
                .or(object.init.as_ref())
                .map(|init| format!(" init:{}", self.declarations.speller.expr(init))),
        );
        text.extend(self.declarations.cuda(id).map(|cuda| format!(" cudaDataAttr: {cuda:?}")));
        text
    }

    fn subprogram(&self, id: SymbolId, details: &Subprogram) -> String {
        let typed =
            |id: SymbolId| self.declarations.type_of(id).into_iter().chain([self.cx[id].name.to_string()]).join(" ");
        let dummies = details.dummies.iter().map(|dummy| dummy.map_or("*".to_owned(), typed)).join(",");
        let result = details.result.map(|result| format!(" result:{}", typed(result))).unwrap_or_default();
        let entry = details.entry_of.map(|it| format!(" entry in {}", self.scope_name(it))).unwrap_or_default();
        let cuda = details.cuda.map(|it| format!(" cudaSubprogramAttrs: {it}")).unwrap_or_default();
        let (interface, label) = (if details.is_interface { " isInterface" } else { "" }, self.binding_label(id));
        format!("{interface}{label}{result}{entry} ({dummies}){cuda}")
    }
}
