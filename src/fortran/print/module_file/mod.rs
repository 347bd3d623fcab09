//! flang's module files: a module's public face, as Fortran text.

mod directives;
mod entities;
mod intrinsic_specifics;
mod needs;
mod strangers;
pub(crate) mod uses;

use std::collections::HashMap;

use rustc_hash::{FxHashMap, FxHashSet};
use std::fmt::Write;

use fastlit_fortran_sema::*;
use itertools::Itertools;

use self::entities::generic_name;
use self::needs::Needs;
use self::uses::{Used, Uses};
use crate::declared::Declarations;

pub struct ModuleFile {
    /// The module's name, or `module:submodule`.
    pub key: Name,
    pub text: String,
}

/// The 64-bit FNV-1a hash, which the first line of a module file gives for the rest.
pub fn checksum(body: &[u8]) -> u64 {
    body.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// One for each module and submodule of a file. `loaded` has the modules that were read from files, less their first
/// lines. A `hermetic` file needs no others, since it goes on with their text.
pub fn module_files(cx: &Context, loaded: &HashMap<SymbolId, String>, hermetic: bool) -> Vec<ModuleFile> {
    let mut modules: Vec<_> =
        cx.parsed.units.iter().filter_map(|unit| module_key(unit).zip(cx.unit_scope(unit))).collect();
    if modules.is_empty() {
        return Vec::new();
    }
    modules.sort_by_key(|(_, scope)| *scope);
    let mut writer = Writer {
        cx,
        declarations: Declarations::new(cx),
        uses: Uses::default(),
        spellings: FxHashMap::default(),
        needed: Vec::new(),
    };
    let mut written: HashMap<SymbolId, String> = HashMap::new();
    let file = |(key, scope): (Name, ScopeId)| {
        let text = writer.module(scope, &|id| written.get(&id).or(loaded.get(&id)).map(String::as_str));
        let needed =
            std::mem::take(&mut writer.needed).into_iter().unique().sorted_by_key(|&id| (cx.file_rank(id), cx[id].loc));
        let body_of = |id| written.get(&id).or(loaded.get(&id));
        let need = |id| Some(format!("!need$ {:016x} n {}\n", checksum(body_of(id)?.as_bytes()), cx[id].name));
        let body = match hermetic {
            true => text + &dependences(cx, needed.collect(), &|id| body_of(id).cloned()),
            false => needed.filter_map(need).collect::<String>() + &text,
        };
        let sum = checksum(body.as_bytes());
        written.extend(cx[scope].symbol.map(|id| (id, body.clone())));
        ModuleFile { key, text: format!("\u{feff}!mod$ v1 sum:{sum:016x}\n{body}") }
    };
    modules.into_iter().map(file).collect()
}

/// The text of some modules and of all that they use, each once.
fn dependences(cx: &Context, mut modules: Vec<SymbolId>, body_of: &dyn Fn(SymbolId) -> Option<String>) -> String {
    let (mut text, mut next) = (String::new(), 0);
    while let Some(&module) = modules.get(next) {
        next += 1;
        let Some((body, scope)) = body_of(module).zip(cx[module].scope) else { continue };
        let mut lines = body.split_inclusive('\n').filter(|line| !line.starts_with("!need$"));
        text.extend(
            lines
                .next()
                .into_iter()
                .chain(lines.take_while(|line| line.strip_prefix("module ").is_none_or(|rest| rest.contains('(')))),
        );
        let used = cx[scope]
            .symbols
            .iter()
            .filter_map(|&id| if let Class::Use { module, .. } = cx[id].class { Some(module) } else { None });
        modules = modules.into_iter().chain(used).chain(cx[scope].uses.iter().map(|it| it.module)).unique().collect();
    }
    text
}

/// A section of a module file's declarations, and a position in the source.
type Place = (u8, u32);

const GENERICS: u8 = 2;

fn place(cx: &Context, id: SymbolId) -> Place {
    let section = match &cx[id].class {
        Class::Generic(_) => GENERICS,
        Class::Namelist(_) if !cx[id].is(Flags::GENERATED) => 3,
        Class::Common(_) => 4,
        _ => 0,
    };
    (section, cx[id].loc.start)
}

struct Writer<'c, 'a> {
    cx: &'c Context<'a>,
    declarations: Declarations<'c, 'a>,
    uses: Uses,
    /// Of the generics that USE statements merge in the module at hand.
    spellings: FxHashMap<Name, Name>,
    /// The modules that the text so far uses.
    needed: Vec<SymbolId>,
}

/// The text of one scope.
#[derive(Default)]
struct Parts {
    uses: String,
    use_attrs: String,
    declarations: String,
    contained: String,
}

/// Appends a line.
macro_rules! line {
    ($text:expr, $($format:tt)+) => { writeln!($text, $($format)+).expect("a string takes any text") };
}
use line;

impl Writer<'_, '_> {
    fn module<'t>(&mut self, scope: ScopeId, text_of: &dyn Fn(SymbolId) -> Option<&'t str>) -> String {
        let cx = self.cx;
        cx.set_scope(scope);
        let (mut parts, used, own) =
            (Parts::default(), self.uses.of(&self.declarations, scope), self.own_symbols(scope));
        self.spellings = used.iter().duplicates_by(|it| it.local).map(|it| (it.local, it.spelling)).collect();
        self.needed.extend(cx[scope].uses.iter().map(|it| it.module));
        let mut strangers = Parts::default();
        self.name_strangers(scope, &own, &used, &mut strangers, &mut parts);
        self.name_hidden_types(&own, &used, &mut parts);
        self.name_intrinsic_specifics(scope, &used, &mut strangers);
        let by_name = used.iter().into_group_map_by(|it| it.local);
        let generics = self.generics(&own, &used, &by_name);
        for it in &used {
            let is_merged = cx[scope].get(it.local).is_some_and(|id| cx[id].generic().is_some());
            if by_name[&it.local].len() > 1 || it.is_operator_reduction() {
            } else if it.renames_constructor(cx) {
                self.use_statement(it, &mut parts);
            } else if !is_merged {
                self.use_line(scope, it, &mut parts);
            }
        }
        parts.uses += &strangers.uses;
        parts.use_attrs += &strangers.use_attrs;
        let mut directives = self.definitions(scope).into_iter().peekable();
        let (early, late) = own.split_at(own.partition_point(|&id| place(cx, id).0 < GENERICS));
        for &id in early {
            parts.declarations.extend(directives.peeking_take_while(|it| it.0 < place(cx, id)).map(|it| it.1));
            self.symbol(id, &mut parts);
        }
        parts.declarations.extend(directives.map(|it| it.1));
        for name in generics {
            self.module_generic(scope, name, by_name.get(&name).map_or(&[], Vec::as_slice), &mut parts);
        }
        late.iter().filter(|&&id| cx[id].generic().is_none()).for_each(|&id| self.symbol(id, &mut parts));
        self.equivalences(scope, &mut parts);
        self.requirements(scope, self.needed.iter().filter_map(|&id| text_of(id)), &mut parts.declarations);
        let Parts { uses, use_attrs, declarations, contained } = parts;
        let contains = if contained.is_empty() { "" } else { "contains\n" };
        format!("{}\n{uses}{use_attrs}{declarations}{contains}{contained}end\n", self.heading(scope))
    }

    /// The names that get an interface block, in the order in which they came to the module: its own generics, those
    /// that merge though nothing in it asks for their name, and renamed ones that hide a type.
    fn generics(&self, own: &[SymbolId], used: &[Used], by_name: &HashMap<Name, Vec<&Used>>) -> Vec<Name> {
        let cx = self.cx;
        let is_merged = |it: &Used| {
            let all = &by_name[&it.local];
            all.len() > 1 && all.iter().any(|it| cx[it.entity].generic().is_some())
        };
        let by_use =
            used.iter().filter(|it| is_merged(it) || it.renames_constructor(cx)).map(|it| (it.position, it.local));
        let own = own.iter().filter(|&&id| cx[id].generic().is_some()).map(|&id| ((0, cx[id].loc.start), cx[id].name));
        by_use.chain(own).unique_by(|it| it.1).sorted_by_key(|it| it.0).map(|it| it.1).collect()
    }

    /// What a module declares, in order, with generics, namelists and common blocks last.
    fn own_symbols(&self, scope: ScopeId) -> Vec<SymbolId> {
        let cx = self.cx;
        let blocks = self.declarations.units[&scope]
            .body
            .iter()
            .filter_map(|stmt| if let ast::StmtKind::Common(blocks) = &stmt.kind { Some(blocks) } else { None });
        let blocks: FxHashMap<_, _> =
            blocks.flatten().filter_map(|it| it.name).rev().map(|it| (it.name, it.loc.start)).collect();
        let moved = self.moved(scope);
        let place = |&id: &SymbolId| match &cx[id].class {
            Class::Common(_) => (place(cx, id).0, blocks.get(&cx[id].name).copied().unwrap_or(u32::MAX)),
            _ => moved.get(&id).map_or(place(cx, id), |&start| (0, start)),
        };
        // MODULE PROCEDURE takes the place of its interface body.
        let bodies =
            self.declarations.units[&scope].subprograms.iter().filter(|it| it.kind == ast::UnitKind::ModuleProcedure);
        let replaced: FxHashSet<_> =
            bodies.filter_map(|it| cx.subprogram_of(cx.unit_scope(it)?)?.module_interface).collect();
        let is_shown = |&id: &SymbolId| {
            !matches!(cx[id].class, Class::Use { .. } | Class::Ambiguous(_) | Class::ScopeName)
                && !replaced.contains(&id)
        };
        cx[scope]
            .symbols
            .iter()
            .chain(&cx[scope].commons)
            .copied()
            .unique()
            .filter(is_shown)
            .sorted_by_cached_key(place)
            .collect()
    }

    /// An enumerator stands where an access statement first names it, an implicitly typed target at its TARGET
    /// statement, and an interface body where it is defined.
    fn moved(&self, scope: ScopeId) -> FxHashMap<SymbolId, u32> {
        let (cx, unit) = (self.cx, self.declarations.units[&scope]);
        let (mut mentions, mut moved) = (FxHashMap::default(), FxHashMap::default());
        for stmt in &unit.body {
            match &stmt.kind {
                ast::StmtKind::Access { specs, .. } => {
                    mentions.extend(specs.iter().map(|it| (it.ident.name, it.ident.loc.start)))
                }
                ast::StmtKind::Attribute(it) if matches!(it.attr.attr, ast::Attr::Target) => {
                    let named = it.entities.iter().filter_map(|it| Some((cx.symbol_of(&it.name)?, it.name.loc.start)));
                    moved.extend(named.filter(|it| cx[it.0].is(Flags::IMPLICITLY_TYPED)));
                }
                ast::StmtKind::Enum { body, .. } => {
                    let lists = body
                        .iter()
                        .filter_map(|it| if let ast::StmtKind::Enumerator(all) = &it.kind { Some(all) } else { None });
                    moved.extend(
                        lists.flatten().filter_map(|it| Some((cx.symbol_of(&it.name)?, *mentions.get(&it.name.name)?))),
                    );
                }
                _ => {}
            }
        }
        for body in &unit.subprograms {
            let Some(own) = cx.unit_scope(body).and_then(|it| cx[it].symbol) else { continue };
            let interface = cx[own].subprogram().and_then(|it| it.module_interface);
            moved.extend(interface.into_iter().flat_map(|id| [(id, body.loc.start), (own, body.loc.start)]));
        }
        moved
    }

    /// A generic, with the USE statements that give it specific procedures.
    fn module_generic(&mut self, scope: ScopeId, name: Name, merged: &[&Used], parts: &mut Parts) {
        let (cx, symbol) = (self.cx, self.cx[scope].get(name));
        merged
            .iter()
            .sorted_by_key(|it| cx[it.entity].generic().is_none())
            .for_each(|it| self.use_statement(it, parts));
        if let Some((id, generic)) = symbol.and_then(|id| Some((id, cx[id].generic()?))) {
            let specifics = merged.iter().filter_map(|it| cx[it.entity].generic()).flat_map(|it| &it.specifics);
            return self.generic(
                id,
                generic,
                &specifics.map(|it| cx.ultimate(it.0)).collect(),
                &mut parts.declarations,
            );
        }
        let name = generic_name(merged[0].spelling);
        line!(parts.declarations, "interface {name}\nend interface");
        if symbol.map_or(cx[scope].default_private, |id| self.declarations.attrs(id).contains(Attrs::PRIVATE)) {
            line!(parts.declarations, "private::{name}");
        }
    }

    fn heading(&self, scope: ScopeId) -> String {
        let (unit, name) = (self.declarations.units[&scope], self.cx.scope_name(scope));
        match unit.ancestor {
            Some(ancestor) => {
                format!("submodule({ancestor}{}) {name}", unit.parent.map(|it| format!(":{it}")).unwrap_or_default())
            }
            None => format!("module {name}"),
        }
    }

    fn use_statement(&mut self, used: &Used, parts: &mut Parts) {
        let cx = self.cx;
        let home = cx[cx[used.entity].owner].symbol.filter(|_| used.renames_constructor(cx));
        let used = &home.map_or(*used, |module| Used { module, remote: cx[used.entity].name, ..*used });
        let nature = if cx.is_bundled(used.module) { ",intrinsic::" } else { " " };
        let local = generic_name(used.reduction_identifier().unwrap_or(used.spelling));
        let remote = if used.local == used.remote { local.clone() } else { generic_name(used.remote) };
        let rename = if used.local == used.remote { String::new() } else { format!("{local}=>") };
        line!(parts.uses, "use{nature}{},only:{rename}{remote}", modules::public_name(&cx[used.module].name));
        self.needed.push(used.module);
    }

    /// A USE statement, with the attributes that the scope adds.
    fn use_line(&mut self, scope: ScopeId, used: &Used, parts: &mut Parts) {
        let (cx, local) = (self.cx, generic_name(used.spelling));
        self.use_statement(used, parts);
        let symbol = cx[scope].get(used.local);
        if symbol.is_some_and(|id| cx[id].generic().is_some()) {
            return;
        }
        let unmentioned = if cx[scope].default_private { Attrs::PRIVATE } else { Attrs::empty() };
        let attrs = symbol.map_or(unmentioned, |id| cx[id].attrs | (self.declarations.attrs(id) & Attrs::PRIVATE));
        for attr in
            [Attrs::VOLATILE, Attrs::ASYNCHRONOUS, Attrs::PRIVATE].into_iter().filter(|&attr| attrs.contains(attr))
        {
            line!(parts.use_attrs, "{}::{local}", attr.to_string().to_ascii_lowercase());
        }
    }

    fn subprogram(&mut self, id: SymbolId, details: &Subprogram, parts: &mut Parts) {
        let (cx, symbol) = (self.cx, &self.cx[id]);
        let Some(scope) = details.entry_of.or(symbol.scope) else { return };
        let attrs = self.declarations.attrs(id);
        for attr in (attrs & (Attrs::OPTIONAL | Attrs::POINTER | Attrs::PRIVATE | Attrs::PROTECTED)).iter() {
            line!(parts.declarations, "{}::{}", attr.to_string().to_ascii_lowercase(), symbol.name);
        }
        let (needs, mut inner) = (Needs::of(cx, id, scope), Parts::default());
        let specifics = if needs.outer.iter().any(|&id| cx.is_procedure(id)) {
            self.own_specifics(scope)
        } else {
            FxHashMap::default()
        };
        let outer_names = (!specifics.is_empty()).then(|| self.declarations.speller.names.clone());
        for specific in needs.outer.iter().filter_map(|id| specifics.get(id)) {
            self.use_statement(specific, &mut inner);
            self.declarations.speller.names.insert(specific.entity, specific.local);
        }
        let (by_use, own): (Vec<_>, Vec<_>) =
            needs.own.iter().partition(|&&id| matches!(cx[id].class, Class::Use { .. }));
        self.inner_uses(scope, &by_use, &mut inner);
        own.into_iter().for_each(|id| self.symbol(id, &mut inner));
        self.declarations.speller.names =
            outer_names.unwrap_or_else(|| std::mem::take(&mut self.declarations.speller.names));
        let mut text = format!("{}\n{}{}", self.signature(id, details), inner.uses, inner.use_attrs);
        if details.is_interface && !self.is_separate(id) {
            let imported = needs
                .outer
                .iter()
                .filter(|id| !specifics.contains_key(id))
                .map(|&id| self.declarations.speller.name(id));
            imported.sorted().dedup().for_each(|name| line!(text, "import::{name}"));
        }
        text += &inner.declarations;
        self.routine_directives(id, scope, &mut text);
        if details.is_interface {
            let prefix = if attrs.contains(Attrs::ABSTRACT) { "abstract " } else { "" };
            line!(parts.declarations, "{prefix}interface\n{text}end\nend interface");
        } else {
            line!(parts.contained, "{text}end");
        }
    }

    /// The USE lines of a subprogram. Types come last, by name.
    fn inner_uses(&mut self, scope: ScopeId, needed: &[SymbolId], parts: &mut Parts) {
        if needed.is_empty() {
            return;
        }
        let (cx, used) = (self.cx, self.uses.of(&self.declarations, scope));
        let is_type = |it: &Used| {
            cx[it.entity].derived_type().is_some()
                || cx[it.entity].generic().is_some_and(|it| it.derived_type.is_some())
        };
        let needed = needed.iter().filter_map(|&id| used.iter().find(|it| it.local == cx[id].name));
        needed.sorted_by_key(|it| is_type(it).then_some(it.local)).for_each(|it| self.use_line(scope, it, parts));
    }
}
