//! The declaration of each kind of symbol.

use rustc_hash::FxHashSet;
use std::fmt::Write;

use fastlit_fortran_sema::*;
use itertools::Itertools;

use super::{Parts, Writer, line};
use crate::declared::PREFIXES;

/// A name or a generic specification, as statements have it.
pub(crate) fn generic_name(name: Name) -> String {
    if name.starts_with('.') { format!("operator({name})") } else { name.to_string() }
}

fn words(attrs: Attrs) -> impl Iterator<Item = String> {
    attrs.words().map(str::to_ascii_lowercase)
}

impl Writer<'_, '_> {
    pub(super) fn symbol(&mut self, id: SymbolId, parts: &mut Parts) {
        let (cx, symbol) = (self.cx, &self.cx[id]);
        let (name, text) = (symbol.name, &mut parts.declarations);
        let names = |members: &[SymbolId]| members.iter().map(|&id| cx[id].name).join(",");
        match &symbol.class {
            Class::Subprogram(details) => return self.subprogram(id, details, parts),
            Class::DerivedType(details) if details.is_structure && self.is_nested(id) => return,
            Class::DerivedType(details) if details.is_structure => return self.structure(id, "", text),
            Class::DerivedType(details) => return self.derived_type(id, details, text),
            Class::Object(_) | Class::Entity | Class::Unknown => return self.object(id, text),
            Class::Procedure(entity) if !symbol.has(Attrs::INTRINSIC) => return self.procedure(id, entity, text),
            Class::Common(members) => {
                line!(text, "common/{name}/{}", names(members));
                if symbol.has(Attrs::BIND_C) {
                    line!(text, "{}::/{name}/", self.binding(id));
                }
                return;
            }
            Class::Procedure(_) => line!(text, "intrinsic::{name}"),
            Class::Namelist(members) if !symbol.is(Flags::GENERATED) => {
                line!(text, "namelist/{name}/{}", names(members))
            }
            Class::Generic(generic) => return self.generic(id, generic, &FxHashSet::default(), text),
            _ => return,
        }
        if self.declarations.attrs(id).contains(Attrs::PRIVATE) {
            line!(text, "private::{}", self.spelling(id));
        }
    }

    /// Leaves out the specific procedures that USE statements give it.
    pub(super) fn generic(&self, id: SymbolId, generic: &Generic, inherited: &FxHashSet<SymbolId>, text: &mut String) {
        line!(text, "interface {}", self.spelling(id));
        let all = self.declarations.specifics(id, generic);
        for specific in all.filter(|&it| !inherited.contains(&self.cx.ultimate(it))) {
            let is_stranger = self.cx[specific].owner != self.cx[id].owner;
            let hides_it =
                |it: &&SymbolId| self.cx.declaration(**it).generic().is_some_and(|it| it.specific == Some(specific));
            let visible = is_stranger.then(|| self.cx[self.cx[id].owner].symbols.iter().find(hides_it)).flatten();
            line!(text, "procedure::{}", self.cx[visible.copied().unwrap_or(specific)].name);
        }
        line!(text, "end interface");
        if self.declarations.attrs(id).contains(Attrs::PRIVATE) {
            line!(text, "private::{}", self.spelling(id));
        }
    }

    /// Whether a subprogram, or the interface body that it defines, has the MODULE prefix.
    pub(super) fn is_separate(&self, id: SymbolId) -> bool {
        self.declarations.attrs(id).contains(Attrs::MODULE)
            || self.cx[id].subprogram().is_some_and(|it| it.module_interface.is_some())
    }

    /// An operator keeps the spelling that first gave it to its scope.
    pub(super) fn spelling(&self, id: SymbolId) -> String {
        let first =
            self.spellings.get(&self.cx[id].name).filter(|_| self.cx[self.cx[id].owner].kind == ScopeKind::Module);
        generic_name(first.copied().unwrap_or_else(|| super::uses::declared_spelling(self.cx, id)))
    }

    /// `bind(c,name="label")`
    fn binding(&self, id: SymbolId) -> String {
        let symbol = &self.cx[id];
        let label = symbol
            .is(Flags::EXPLICIT_BIND_NAME)
            .then(|| format!(",name=\"{}\"", symbol.bind_name.as_deref().unwrap_or("")));
        format!("bind(c{})", label.unwrap_or_default())
    }

    /// Each with a comma before it.
    fn attributes(&self, id: SymbolId, hidden: Attrs) -> String {
        let mut attrs = self.declarations.attrs(id) - hidden - Attrs::PUBLIC - Attrs::EXTERNAL;
        attrs.set(Attrs::SAVE, self.cx[id].is(Flags::EXPLICIT_SAVE));
        let binding = attrs.contains(Attrs::BIND_C).then(|| self.binding(id));
        binding.into_iter().chain(words(attrs - Attrs::BIND_C)).map(|word| format!(",{word}")).collect()
    }

    fn type_of(&self, id: SymbolId) -> String {
        self.declarations.type_of(id).unwrap_or_default().to_ascii_lowercase()
    }

    fn object(&self, id: SymbolId, text: &mut String) {
        let (cx, symbol, declarations) = (self.cx, &self.cx[id], &self.declarations);
        if symbol.ty.is_none() || symbol.is(Flags::PARENT_COMPONENT) {
            return;
        }
        let (name, default) = (symbol.name, Object::default());
        let object = symbol.object().unwrap_or(&default);
        let ty = self.type_of(id);
        *text += &format!("{ty}{}::{}", self.attributes(id, Attrs::empty()), self.declarator(id));
        let from_data = (cx[symbol.owner].kind == ScopeKind::DerivedType).then(|| cx.data_value(id)).flatten();
        if let Some(init) = declarations.open_initializers.get(&id) {
            *text += &format!("={}", crate::unparse::expression(cx, init));
        } else if let Some(init) = object
            .init
            .as_ref()
            .or(from_data.as_ref())
            .filter(|_| symbol.has(Attrs::PARAMETER) || cx[symbol.owner].kind == ScopeKind::DerivedType)
        {
            *text +=
                &format!("{}{}", if symbol.has(Attrs::POINTER) { "=>" } else { "=" }, declarations.speller.expr(init));
        }
        text.push('\n');
        if !object.ignore_tkr.is_empty() {
            let letters = "tkrdmcp".chars().enumerate().filter(|(bit, _)| object.ignore_tkr.bits() >> bit & 1 == 1);
            line!(text, "!dir$ ignore_tkr({}) {name}", letters.map(|(_, letter)| letter).collect::<String>());
        }
        self.object_directives(id, text);
        self.declarations
            .cuda(id)
            .inspect(|cuda| line!(text, "attributes({}) {name}", cuda.to_string().to_ascii_lowercase()));
        if symbol.is(Flags::CRAY_POINTER) {
            super::needs::pointees(cx, id)
                .map(|it| cx[it].name)
                .sorted()
                .for_each(|pointee| line!(text, "pointer({name},{pointee})"));
        }
    }

    fn procedure(&self, id: SymbolId, entity: &ProcedureEntity, text: &mut String) {
        let (cx, speller) = (self.cx, &self.declarations.speller);
        let interface =
            entity.interface.map_or_else(|| self.type_of(id), |interface| speller.name(interface).to_string());
        let pass = entity.pass.map(|name| format!(",pass({name})"));
        let hidden = Attrs::PURE | Attrs::ELEMENTAL | if pass.is_some() { Attrs::PASS } else { Attrs::empty() };
        let init = match entity.init.filter(|_| cx[cx[id].owner].kind == ScopeKind::DerivedType) {
            Some(Some(target)) => format!("=>{}", speller.name(target)),
            Some(None) => "=>NULL()".to_owned(),
            None => String::new(),
        };
        line!(
            text,
            "procedure({interface}){}{}::{}{init}",
            pass.unwrap_or_default(),
            self.attributes(id, hidden),
            cx[id].name
        );
    }

    fn structure_of(&self, entity: SymbolId) -> Option<SymbolId> {
        let ty = self.cx[entity].ty.as_ref()?.derived()?.symbol;
        self.cx[ty].derived_type()?.is_structure.then_some(ty)
    }

    /// Whether a DEC structure is defined inside another.
    fn is_nested(&self, id: SymbolId) -> bool {
        let cx = self.cx;
        let holds_it = |outer: &&SymbolId| {
            **outer != id
                && cx[**outer].loc < cx[id].loc
                && cx
                    .own_components(**outer)
                    .iter()
                    .any(|&it| self.structure_of(it) == Some(id) && cx[it].loc > cx[id].loc)
        };
        cx[cx[id].owner]
            .symbols
            .iter()
            .filter(|&&it| cx[it].derived_type().is_some_and(|it| it.is_structure))
            .any(|it| holds_it(&it))
    }

    /// `entities` are the fields that a nested one declares.
    fn structure(&self, id: SymbolId, entities: &str, text: &mut String) {
        let cx = self.cx;
        line!(text, "structure {}{entities}", if cx[id].name.starts_with('/') { &cx[id].name } else { "" });
        let defined_here = |&field: &SymbolId| self.structure_of(field).filter(|&inner| cx[inner].loc > cx[id].loc);
        let mut defined = FxHashSet::default();
        for (inner, fields) in &cx.own_components(id).iter().copied().chunk_by(defined_here) {
            match inner.filter(|&inner| defined.insert(inner)) {
                Some(inner) => self.structure(inner, &fields.map(|field| self.declarator(field)).join(","), text),
                None => fields.for_each(|field| self.object(field, text)),
            }
        }
        line!(text, "end structure");
    }

    /// A name with its bounds.
    fn declarator(&self, id: SymbolId) -> String {
        let symbol = &self.cx[id];
        let mut text = if symbol.name.starts_with("%fill") { "%FILL".to_owned() } else { symbol.name.to_string() };
        for (spec, before, behind) in
            symbol.object().into_iter().flat_map(|it| [(&it.array, '(', ')'), (&it.coarray, '[', ']')])
        {
            text.extend(spec.is_array().then(|| format!("{before}{}{behind}", self.declarations.bounds(id, spec))));
        }
        text
    }

    fn derived_type(&self, id: SymbolId, details: &DerivedType, text: &mut String) {
        let (cx, speller) = (self.cx, &self.declarations.speller);
        let Some(scope) = cx[id].scope else { return };
        let parent = cx.parent_component(id).and_then(|it| cx[it].ty.as_ref()?.derived());
        let extends =
            parent.map(|it| format!(",extends({})", speller.name(it.alias.unwrap_or(it.symbol)))).unwrap_or_default();
        let params = details.params.iter().filter(|&&it| cx[it].owner == scope).map(|&it| cx[it].name).join(",");
        let params = if params.is_empty() { params } else { format!("({params})") };
        line!(text, "type{}{extends}::{}{params}", self.attributes(id, Attrs::empty()), cx[id].name);
        if details.sequence {
            line!(text, "sequence");
        }
        let mut bindings = String::new();
        for &member in cx[scope].symbols.iter().sorted_by_key(|&&it| cx[it].loc) {
            match &cx[member].class {
                Class::TypeParam(param) => {
                    let default =
                        param.default.as_ref().map(|value| format!("={}", speller.expr(value))).unwrap_or_default();
                    let sort = if param.is_kind == Some(true) { "kind" } else { "len" };
                    line!(text, "{},{sort}::{}{default}", self.type_of(member), cx[member].name);
                }
                Class::Procedure(entity) => self.procedure(member, entity, text),
                Class::Binding(binding) => self.specific_binding(member, binding, &mut bindings),
                Class::Generic(generic) => {
                    // flang leaves out PRIVATE.
                    generic
                        .specifics
                        .iter()
                        .for_each(|&(it, _)| line!(bindings, "generic::{}=>{}", self.spelling(member), cx[it].name));
                }
                _ => self.object(member, text),
            }
        }
        if !details.finals.is_empty() {
            line!(bindings, "final::{}", details.finals.iter().map(|&(it, _)| cx[it].name).sorted().join(","));
        }
        line!(text, "{}{bindings}end type", if bindings.is_empty() { "" } else { "contains\n" });
    }

    fn specific_binding(&self, id: SymbolId, binding: &Binding, text: &mut String) {
        let (symbol, target) = (&self.cx[id], self.declarations.speller.name(binding.target));
        let pass = binding.pass.map(|name| format!(",pass({name})"));
        let attrs = self.attributes(id, if pass.is_some() { Attrs::PASS } else { Attrs::empty() });
        let (name, pass) = (symbol.name, pass.unwrap_or_default());
        match symbol.has(Attrs::DEFERRED) {
            true => line!(text, "procedure({target}){pass}{attrs}::{name}"),
            false if name == target => line!(text, "procedure{pass}{attrs}::{name}"),
            false => line!(text, "procedure{pass}{attrs}::{name}=>{target}"),
        }
    }

    /// A SUBROUTINE or FUNCTION statement.
    pub(super) fn signature(&self, id: SymbolId, details: &Subprogram) -> String {
        let (cx, symbol) = (self.cx, &self.cx[id]);
        let own = if details.entry_of.is_some() { Attrs::empty() } else { symbol.attrs & PREFIXES };
        let mut text: String =
            words(own | (symbol.attrs | self.declarations.attrs(id)) & Attrs::MODULE).map(|word| word + " ").collect();
        if let Some(cuda) = details.cuda {
            let word = if cuda == CudaProcedure::HostDevice {
                "host,device".to_owned()
            } else {
                cuda.to_string().to_ascii_lowercase()
            };
            text += &format!("attributes({word}) ");
        }
        for (word, values) in [("launch_bounds", &details.launch_bounds), ("cluster_dims", &details.cluster_dims)] {
            text.extend((!values.is_empty()).then(|| format!("{word}({}) ", values.iter().join(","))));
        }
        let dummies = details.dummies.iter().map(|dummy| dummy.map_or(Name::new("*"), |it| cx[it].name)).join(",");
        text +=
            &format!("{} {}({dummies})", if details.result.is_some() { "function" } else { "subroutine" }, symbol.name);
        let is_bound = symbol.has(Attrs::BIND_C) || self.declarations.attrs(id).contains(Attrs::BIND_C);
        text.extend(is_bound.then(|| format!(" {}", self.binding(id))));
        text.extend(
            details
                .result
                .map(|it| cx[it].name)
                .filter(|&name| name != symbol.name)
                .map(|name| format!(" result({name})")),
        );
        text
    }

    pub(super) fn equivalences(&self, scope: ScopeId, parts: &mut Parts) {
        self.declarations
            .equivalence_sets(scope)
            .iter()
            .for_each(|set| line!(parts.declarations, "equivalence({set})"));
    }
}
