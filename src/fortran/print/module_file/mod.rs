//! flang's module files: a module's public face, as Fortran text.

mod directives;
mod entities;
mod needs;
pub(crate) mod uses;

use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::HashMap;
use std::fmt::Write;

use fastlit_fortran_sema::*;
use itertools::Itertools;

pub(crate) use self::entities::generic_name;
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
        let text = writer.module(scope);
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
    fn module(&mut self, scope: ScopeId) -> String {
        let cx = self.cx;
        cx.set_scope(scope);
        let (mut parts, used, own) =
            (Parts::default(), self.uses.of(&self.declarations, scope), self.own_symbols(scope));
        self.spellings = used.iter().duplicates_by(|it| it.local).map(|it| (it.local, it.spelling)).collect();
        self.needed.extend(cx[scope].uses.iter().map(|it| it.module));
        let mut strangers = Parts::default();
        self.name_strangers(scope, &own, &used, &mut strangers, &mut parts);
        let by_name = used.iter().into_group_map_by(|it| it.local);
        let unmerged = used.iter().filter(|it| cx[scope].get(it.local).is_none_or(|id| cx[id].generic().is_none()));
        unmerged
            .clone()
            .filter(|it| by_name[&it.local].len() == 1 || cx[it.entity].generic().is_none())
            .for_each(|it| self.use_line(scope, it, &mut parts));
        parts.uses += &strangers.uses;
        parts.use_attrs += &strangers.use_attrs;
        for &id in &own {
            match cx[id].generic() {
                Some(generic) => {
                    self.merged_generic(id, generic, by_name.get(&cx[id].name).map_or(&[], Vec::as_slice), &mut parts)
                }
                None => self.symbol(id, &mut parts),
            }
        }
        // Generics that merge, though nothing in the module has asked for their name.
        for first in unmerged.clone().filter(|it| cx[it.entity].generic().is_some()).duplicates_by(|it| it.local) {
            by_name[&first.local].iter().for_each(|it| self.use_line(scope, it, &mut parts));
            line!(parts.declarations, "interface {}\nend interface", generic_name(first.spelling));
        }
        for it in unmerged
            .filter(|it| it.local != it.remote && cx[it.entity].generic().is_some_and(|it| it.derived_type.is_some()))
        {
            self.use_line(scope, it, &mut parts);
            line!(parts.declarations, "interface {}\nend interface", it.local);
        }
        self.equivalences(scope, &mut parts);
        self.directives(scope, &mut parts);
        let Parts { uses, use_attrs, declarations, contained } = parts;
        let contains = if contained.is_empty() { "" } else { "contains\n" };
        format!("{}\n{uses}{use_attrs}{declarations}{contains}{contained}end\n", self.heading(scope))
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
        let place = |&id: &SymbolId| match &cx[id].class {
            Class::Generic(_) => (1, cx[id].loc.start),
            Class::Namelist(_) if !cx[id].is(Flags::GENERATED) => (2, cx[id].loc.start),
            Class::Common(_) => (3, blocks.get(&cx[id].name).copied().unwrap_or(u32::MAX)),
            _ => (0, cx[id].loc.start),
        };
        let is_shown =
            |&id: &SymbolId| !matches!(cx[id].class, Class::Use { .. } | Class::Ambiguous(_) | Class::ScopeName);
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

    /// A generic of the module's own, with the USE statements that give it more specific procedures.
    fn merged_generic(&mut self, id: SymbolId, generic: &Generic, merged: &[&Used], parts: &mut Parts) {
        let cx = self.cx;
        merged.iter().for_each(|it| self.use_line(cx[id].owner, it, parts));
        let specifics = merged.iter().filter_map(|it| cx[it.entity].generic()).flat_map(|it| &it.specifics);
        self.generic(id, generic, &specifics.map(|it| cx.ultimate(it.0)).collect(), &mut parts.declarations);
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

    /// The specific procedures that a module has only through generics, each with the module that gives it the generic.
    fn hidden_specifics(&self, scope: ScopeId, used: &[Used]) -> FxHashMap<SymbolId, SymbolId> {
        let cx = self.cx;
        let merged: FxHashSet<_> = used.iter().map(|it| it.local).duplicates().collect();
        let is_plain = |it: &&Used| {
            !merged.contains(&it.local) && cx[scope].get(it.local).is_none_or(|id| cx[id].generic().is_none())
        };
        let generics = used.iter().filter(is_plain).filter_map(|it| Some((it.module, cx[it.entity].generic()?)));
        generics
            .flat_map(|(module, generic)| generic.specifics.iter().map(move |it| (cx.ultimate(it.0), module)))
            .collect()
    }

    /// The entities that USE statements give a name, with those that a generic of theirs hides.
    fn visible<'u>(&self, used: &'u [Used]) -> FxHashMap<SymbolId, &'u Used> {
        let cx = self.cx;
        let hidden = |it: &Used| {
            let is_direct = cx[cx[it.entity].owner].symbol == Some(it.module);
            cx[it.entity]
                .generic()
                .map_or([None; 2], |generic| [generic.derived_type, generic.specific.filter(|_| is_direct)])
        };
        used.iter()
            .rev()
            .flat_map(|it| hidden(it).into_iter().flatten().chain([it.entity]).map(move |id| (id, it)))
            .collect()
    }

    /// Declarations and calls may name entities of other modules that this one cannot see. Each gets a private name.
    fn name_strangers(
        &mut self,
        scope: ScopeId,
        own: &[SymbolId],
        used: &[Used],
        specifics: &mut Parts,
        others: &mut Parts,
    ) {
        let (cx, mut named) = (self.cx, Vec::new());
        own.iter().for_each(|&id| needs::in_declaration(cx, id, &mut |id| named.push(id)));
        let (givers, visible) = (self.hidden_specifics(scope, used), self.visible(used));
        if !givers.is_empty() {
            needs::in_calls(cx, self.declarations.units[&scope], &mut |id| {
                named.extend(Some(id).filter(|id| givers.contains_key(id) && !cx.is_bundled(*id)))
            });
        }
        named.retain(|&id| cx[cx[id].owner].kind == ScopeKind::Module && !cx.contains(cx[id].owner, scope));
        self.declarations.speller.names.clear();
        let mut taken: FxHashSet<_> = used.iter().map(|it| it.local).collect();
        let mangled = |id: SymbolId| {
            Some(format!("{}${}${}", cx[*givers.get(&id)?].name, cx.scope_name(cx[id].owner), cx[id].name))
        };
        // A name that another module gave an entity says more than the entity's own.
        let best = named.iter().copied().sorted_by_key(|&id| cx.ultimate(id) == id).unique_by(|&id| cx.ultimate(id));
        for id in best.sorted_by_cached_key(|&id| (mangled(id), cx.file_rank(cx.ultimate(id)), cx[cx.ultimate(id)].loc))
        {
            let known = visible.get(&cx.ultimate(id)).filter(|_| !(cx.is_bundled(id) && cx[id].name.starts_with("__")));
            let (Some(module), remote) = (cx[cx[id].owner].symbol, cx[id].name) else { continue };
            let local = known.map(|it| it.local).or(mangled(id).as_deref().map(Name::new)).unwrap_or_else(|| {
                let is_taken = cx[scope].get(remote).is_some() || taken.contains(&remote);
                if is_taken { Name::new(&format!("{}${remote}", cx[module].name)) } else { remote }
            });
            if known.is_none() {
                taken.insert(local);
                let parts = if givers.contains_key(&id) { &mut *specifics } else { &mut *others };
                self.use_statement(
                    &Used { local, remote, module, entity: id, position: (0, 0), spelling: local },
                    parts,
                );
                let is_private = !givers.contains_key(&id)
                    || cx[scope].default_private
                    || self.declarations.attrs(id).contains(Attrs::PRIVATE);
                if is_private && !cx.is_submodule(scope) {
                    line!(parts.use_attrs, "private::{local}");
                }
            }
            self.declarations.speller.names.extend([(id, local), (cx.ultimate(id), local)]);
        }
    }

    fn use_statement(&mut self, used: &Used, parts: &mut Parts) {
        let cx = self.cx;
        let nature = if cx.is_bundled(used.module) { ",intrinsic::" } else { " " };
        let local = generic_name(used.spelling);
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
        let used = if needs.own.iter().any(|&id| matches!(cx[id].class, Class::Use { .. })) {
            self.uses.of(&self.declarations, scope)
        } else {
            Vec::new()
        };
        for &own in &needs.own {
            match used.iter().find(|it| it.local == cx[own].name && matches!(cx[own].class, Class::Use { .. })) {
                Some(used) => self.use_line(scope, used, &mut inner),
                None => self.symbol(own, &mut inner),
            }
        }
        let mut text = format!("{}\n{}{}", self.signature(id, details), inner.uses, inner.use_attrs);
        if details.is_interface && !self.is_separate(id) {
            let imported = needs.outer.iter().map(|&id| self.declarations.speller.name(id));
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
}
