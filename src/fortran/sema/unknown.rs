//! Names that may come from what the checker cannot see: a module or an included file that was not found, or a later
//! release of a bundled library.
//!
//! Such a name is resolved and analysed as any undeclared name is. Afterwards the doubt is spread from the statements
//! that have one to what they declare, and on to the statements that mention that, and their messages are taken back.

use std::cell::{Cell, RefCell};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::*;

/// The names that a scope may have besides those that the checker knows of.
#[derive(Clone, Debug, Default)]
pub(crate) struct Unseen {
    pub any: bool,
    pub names: FxHashSet<Name>,
    /// Bundled modules, for the names with their prefixes.
    pub libraries: Vec<SymbolId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Doubt {
    /// Messages on it may be wrong.
    Partial,
    /// So may those on whatever is declared with it.
    Total,
}

struct Mention {
    at: u32,
    symbol: SymbolId,
    declares: bool,
}

/// What resolution and analysis note, from the first doubt on.
#[derive(Default)]
pub(crate) struct Doubts {
    is_any: Cell<bool>,
    /// The statement or the expression at hand. An ELSE IF or a CASE is on another line than its construct.
    pub at: Cell<Loc>,
    mentions: RefCell<Vec<Mention>>,
    /// The first line of a SELECT or WHERE construct, and that of one of its cases or masked statements.
    cases: RefCell<Vec<(u32, u32)>>,
    /// Where each scope's IMPLICIT statements start.
    implicits: RefCell<FxHashMap<ScopeId, Vec<u32>>>,
    places: RefCell<Vec<(u32, Doubt)>>,
    /// Symbols with faults that the dialect excuses, and the places of the warnings on those.
    excused: RefCell<Vec<(SymbolId, Loc)>>,
    /// The names that only a bundled library may have, with that.
    library_names: RefCell<Vec<(u32, Name, SymbolId)>>,
}

/// The doubt on each line and each symbol of a file.
pub struct Spread {
    line_ends: Vec<u32>,
    lines: FxHashMap<usize, Doubt>,
    symbols: FxHashMap<u32, Doubt>,
}

impl Spread {
    fn line(&self, at: u32) -> usize {
        self.line_ends.partition_point(|&end| end < at)
    }

    pub fn covers(&self, loc: Loc) -> bool {
        self.lines.contains_key(&self.line(loc.start))
    }

    fn raise_line(&mut self, line: usize, doubt: Doubt) -> bool {
        raise(&mut self.lines, line, doubt)
    }
}

/// Whether it was lower.
fn raise<K: std::hash::Hash + Eq>(doubts: &mut FxHashMap<K, Doubt>, key: K, doubt: Doubt) -> bool {
    let is_lower = doubts.get(&key) < Some(&doubt);
    if is_lower {
        doubts.insert(key, doubt);
    }
    is_lower
}

impl Context<'_> {
    pub(crate) fn begin_doubting(&self) {
        self.doubts.is_any.set(true);
    }

    pub(crate) fn doubt(&self, loc: Loc, doubt: Doubt) {
        self.begin_doubting();
        self.doubts.places.borrow_mut().push((loc.start, doubt));
    }

    /// The checker does not model what a compiler makes of a symbol. A message at `loc` is still sound.
    pub(crate) fn doubt_symbol(&self, symbol: SymbolId, loc: Loc) {
        self.begin_doubting();
        self.doubts.excused.borrow_mut().extend(self.is_local(symbol).then_some((symbol, loc)));
    }

    #[inline]
    pub(crate) fn note_mention(&self, loc: Loc, symbol: SymbolId, declares: bool) {
        if self.doubts.is_any.get() {
            self.doubts.mentions.borrow_mut().push(Mention { at: loc.start, symbol, declares });
        }
    }

    pub(crate) fn note_case(&self, selector: Loc, case: Loc) {
        self.doubts.cases.borrow_mut().extend(self.doubts.is_any.get().then_some((selector.start, case.start)));
    }

    pub(crate) fn note_implicit(&self, scope: ScopeId, statement: Loc) {
        if self.doubts.is_any.get() {
            self.doubts.implicits.borrow_mut().entry(scope).or_default().push(statement.start);
        }
    }

    /// Whether a symbol may have its type from an IMPLICIT statement that names something unknown.
    fn has_unknown_implicit_type(&self, spread: &Spread, id: SymbolId) -> bool {
        let implicits = self.doubts.implicits.borrow();
        let mut statements = self.ancestors(self[id].owner).filter_map(|scope| implicits.get(&scope)).flatten();
        self[id].is(Flags::IMPLICITLY_TYPED)
            && statements.any(|&at| spread.lines.get(&spread.line(at)) == Some(&Doubt::Total))
    }

    /// Whether a symbol is one of a bundled library's own.
    pub(crate) fn is_library_name(&self, id: SymbolId) -> bool {
        let id = self.ultimate(id);
        let has_prefix =
            || modules::NAMES.iter().flat_map(|it| modules::prefixes(it)).any(|it| self[id].name.starts_with(it));
        self.is_bundled(id) && (modules::prefixes(&self.scope_name(self[id].owner)).next().is_some() || has_prefix())
    }

    /// The bundled library that may have a name which the checker's copy lacks.
    fn library_with(&self, unseen: &Unseen, name: Name) -> Option<SymbolId> {
        let has_prefix = |module: &SymbolId| modules::prefixes(&self[*module].name).any(|it| name.starts_with(it));
        let module = unseen.libraries.iter().copied().find(has_prefix)?;
        let (mut scopes, mut is_misspelt) = (Vec::from_iter(self[module].scope), false);
        while let Some(scope) = scopes.pop() {
            is_misspelt |=
                self[scope].names.keys().any(|known| known.len() != name.len() && typos::is_misspelling(&name, known));
            scopes.extend(self[scope].uses.iter().filter_map(|whole| self[whole.module].scope));
        }
        (!is_misspelt).then_some(module)
    }

    /// Whether a scope may have a name unseen. If so, the statement at hand is in doubt.
    pub(crate) fn doubts_name(&self, scope: ScopeId, name: Name) -> bool {
        if matches!(&*name, "c_devptr" | "c_devloc" | "c_null_devptr" | "dim3")
            && self.allows(Liberty::DeviceTypesAnywhere)
        {
            self.doubt(self.doubts.at.get(), Doubt::Total);
            return true;
        }
        let Some(unseen) = &self[scope].unseen else { return false };
        if unseen.names.contains(&name) {
            self.doubt(self.doubts.at.get(), Doubt::Total);
        } else if unseen.any {
            let is_intrinsic = intrinsics::is_function(name) || intrinsics::is_subroutine(name);
            self.doubt(self.doubts.at.get(), if is_intrinsic { Doubt::Partial } else { Doubt::Total });
        } else if let Some(module) = self.library_with(unseen, name) {
            self.doubt(self.doubts.at.get(), Doubt::Total);
            self.doubts.library_names.borrow_mut().push((self.doubts.at.get().start, name, module));
        } else {
            return false;
        }
        true
    }

    /// No procedure was found for an operation or an assignment. One that the checker cannot see may define it.
    pub(crate) fn doubt_operation(&self, key: Name, operands: &[Argument]) {
        if !self.doubts.is_any.get() {
            return;
        }
        let types = operands.iter().filter_map(|operand| Some(operand.expr()?.data_type()?.derived()?.symbol));
        let is_usual = types.clone().next().is_some() || key.starts_with('.') || key == "operator(//)";
        let mut unseen = self.ancestors(self.scope()).filter_map(|scope| self[scope].unseen.as_ref());
        if unseen.any(|unseen| unseen.any && is_usual || unseen.names.contains(&key)) {
            self.doubt(operands[0].loc, Doubt::Partial);
        }
        let interfaces = self.lookup(self.scope(), key).filter(|_| is_usual || key != "assignment(=)");
        for generic in types.filter_map(|ty| self.find_member(ty, key)).chain(interfaces) {
            self.note_mention(operands[0].loc, generic, false);
        }
    }

    /// Whether the checker knows less of a symbol than a compiler would. Of this file's, only `spread` can tell.
    fn doubt_of(&self, spread: &Spread, id: SymbolId) -> Option<Doubt> {
        let own = |id: SymbolId| match self.is_local(id) {
            true => spread.symbols.get(&id.index).copied(),
            false => self.library.unit(id.unit).doubts.get(&id.index).copied(),
        };
        own(id).max(own(self.ultimate(id)))
    }

    /// A name that nothing declares, or that a USE also gives, is likely one of the unseen.
    fn may_be_unseen(&self, id: SymbolId) -> bool {
        let symbol = &self[id];
        let is_undeclared = matches!(
            symbol.class,
            Class::Unknown | Class::Entity | Class::Object(_) | Class::Procedure(_)
        ) && (symbol.ty.is_none() || symbol.is(Flags::IMPLICITLY_TYPED))
            && !symbol.has(Attrs::INTRINSIC | Attrs::EXTERNAL)
            || matches!(symbol.class, Class::Host(global) if self[self[global].owner].kind == ScopeKind::Global && self[symbol.owner].symbol != Some(global))
            || symbol.derived_type().is_some_and(|ty| ty.is_forward);
        let is_own = symbol.is(Flags::DUMMY | Flags::RESULT | Flags::IN_COMMON) && !self[symbol.owner].has_gap;
        let mut unseen = self.ancestors(symbol.owner).filter_map(|scope| self[scope].unseen.as_ref());
        self[symbol.owner].unseen.as_ref().is_some_and(|unseen| unseen.names.contains(&symbol.name))
            || is_undeclared
                && !is_own
                && unseen
                    .any(|it| it.any || it.names.contains(&symbol.name) || self.library_with(it, symbol.name).is_some())
    }

    /// A name that was taken for an intrinsic's is unseen if a USE lists it, or if it makes no sense as that intrinsic
    /// where a whole module is unseen. `failed` holds the lines with errors.
    fn hides_intrinsic(&self, spread: &Spread, failed: &FxHashSet<usize>, id: SymbolId) -> bool {
        let symbol = &self[id];
        let mut unseen = self.ancestors(symbol.owner).filter_map(|scope| self[scope].unseen.as_ref());
        symbol.has(Attrs::INTRINSIC)
            && unseen
                .any(|it| it.names.contains(&symbol.name) || it.any && failed.contains(&spread.line(symbol.loc.start)))
    }

    /// The names that stand in their own declarations, as in `n = N`, where a missing header may have such a macro.
    fn named_as_macros(&self, spread: &Spread, failed: &FxHashSet<usize>) -> Vec<SymbolId> {
        let mentions = self.doubts.mentions.borrow();
        let mut suspects: Vec<_> = mentions.iter().filter(|it| failed.contains(&spread.line(it.at))).collect();
        suspects.sort_by_key(|it| (it.at, !it.declares));
        let (mut declared, mut found) = (None::<&Mention>, Vec::new());
        for mention in suspects {
            if mention.declares {
                declared = Some(mention);
            } else if let Some(own) = declared.filter(|it| it.symbol == mention.symbol && it.at < mention.at)
                && spread.line(own.at) == spread.line(mention.at)
                && self.is_local(own.symbol)
                && self.ancestors(self[own.symbol].owner).any(|scope| self[scope].has_gap)
            {
                found.push(own.symbol);
            }
        }
        found
    }

    /// The lines with errors.
    fn failed_lines(&self, spread: &Spread) -> FxHashSet<usize> {
        self.sink.messages.borrow().iter().filter(|it| it.is_error()).map(|it| spread.line(it.loc.start)).collect()
    }

    /// The doubt that a symbol takes from those that it is made of.
    fn inherited_doubt(&self, spread: &Spread, id: SymbolId) -> Option<Doubt> {
        let most = |parts: &mut dyn Iterator<Item = SymbolId>| parts.map(|part| self.doubt_of(spread, part)).max()?;
        let partial = |doubt: Option<Doubt>| doubt.and(Some(Doubt::Partial));
        match &self[id].class {
            _ if self.has_unknown_implicit_type(spread, id) => Some(Doubt::Total),
            Class::Subprogram(it) => {
                partial(most(&mut it.dummies.iter().flatten().copied())).max(most(&mut it.result.into_iter()))
            }
            Class::Generic(it) => most(&mut it.specifics.iter().map(|it| it.0).chain(it.derived_type)),
            Class::Ambiguous(uses) => most(&mut uses.iter().map(|it| it.0)),
            Class::Associate(it) => most(&mut it.selector.iter().flat_map(Expr::symbols)),
            // The dummy arguments of a separate module procedure have no declaration to take it from.
            Class::Object(_) => {
                self.doubt_of(spread, self[id].ty.as_ref()?.derived()?.symbol).filter(|&it| it == Doubt::Total)
            }
            Class::Binding(it) => self.doubt_of(spread, it.target),
            Class::Procedure(it) => self.doubt_of(spread, it.interface?),
            Class::DerivedType(it) => partial(most(&mut it.components.iter().copied())),
            Class::Namelist(members) | Class::Common(members) => partial(most(&mut members.iter().copied())),
            _ => None,
        }
    }

    fn spread(&self) -> Spread {
        let text = self.parsed.whole_text().bytes().enumerate();
        let line_ends = text.filter(|(_, byte)| *byte == b'\n').map(|(at, _)| at as u32).collect();
        let mut spread = Spread { line_ends, lines: FxHashMap::default(), symbols: FxHashMap::default() };
        for &(at, doubt) in self.doubts.places.borrow().iter() {
            spread.raise_line(spread.line(at), doubt);
        }
        let symbols: Vec<_> = self.scopes().flat_map(|scope| &self[scope].symbols).copied().collect();
        let failed = self.failed_lines(&spread);
        let is_unseen = |&&id: &&SymbolId| self.may_be_unseen(id) || self.hides_intrinsic(&spread, &failed, id);
        let unseen: Vec<_> = symbols.iter().filter(is_unseen).map(|id| (id.index, Doubt::Total)).collect();
        spread.symbols.extend(unseen);
        let macros = self.named_as_macros(&spread, &failed);
        spread.symbols.extend(macros.iter().map(|id| (id.index, Doubt::Total)));
        spread.symbols.extend(self.doubts.excused.borrow().iter().map(|(id, _)| (id.index, Doubt::Total)));
        let mentions = self.doubts.mentions.borrow();
        let lines: Vec<_> = mentions.iter().map(|mention| spread.line(mention.at)).collect();
        let declaring: FxHashSet<_> = mentions.iter().filter(|it| it.declares).map(|it| it.at).collect();
        // Mentions are in the order of resolution, so that a round or two usually settle all.
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for (mention, &line) in mentions.iter().zip(&lines) {
                if mention.declares && self.is_local(mention.symbol) && spread.lines.get(&line) == Some(&Doubt::Total) {
                    has_grown |= raise(&mut spread.symbols, mention.symbol.index, Doubt::Total);
                }
                if let Some(doubt) = self.doubt_of(&spread, mention.symbol) {
                    has_grown |=
                        spread.raise_line(line, if declaring.contains(&mention.at) { Doubt::Partial } else { doubt });
                }
            }
            for &(selector, case) in self.doubts.cases.borrow().iter() {
                let doubt = spread.lines.get(&spread.line(selector)).copied();
                has_grown |= doubt.is_some_and(|doubt| spread.raise_line(spread.line(case), doubt));
            }
            for &id in &symbols {
                has_grown |=
                    self.inherited_doubt(&spread, id).is_some_and(|it| raise(&mut spread.symbols, id.index, it));
            }
        }
        for id in symbols {
            if spread.symbols.contains_key(&id.index) {
                spread.raise_line(spread.line(self[id].loc.start), Doubt::Partial);
            }
        }
        spread
    }

    /// Takes back the messages that may follow from unseen names, and tells the file's users which symbols are in doubt.
    pub fn settle_doubts(&mut self) -> Option<Spread> {
        let is_reexported = |scope: ScopeId| {
            self.is_module(scope)
                && self[scope].unseen.is_some()
                && self[scope].symbols.iter().any(|&id| self.may_be_unseen(id))
        };
        if !self.doubts.is_any.get() && !self.scopes().any(is_reexported) {
            return None;
        }
        let spread = self.spread();
        let failed = self.failed_lines(&spread);
        let mut messages = self.sink.messages.take();
        let excused: FxHashSet<_> = self.doubts.excused.take().into_iter().map(|(_, loc)| loc).collect();
        messages.retain(|it| {
            it.flag == Some("missing-module")
                || !it.is_error() && excused.contains(&it.loc)
                || !spread.covers(it.loc) && !it.notes.iter().any(|note| spread.covers(note.loc))
        });
        self.sink.messages.replace(messages);
        let mut said = FxHashSet::default();
        for (at, name, module) in self.doubts.library_names.take() {
            if failed.contains(&spread.line(at)) && said.insert(name) {
                let (loc, module) = (Loc { start: at, end: at }, self[module].name);
                warn!(
                    self,
                    "unknown-library-name",
                    loc,
                    "'{name}' is not among the names that the checker knows in module '{module}'"
                );
            }
        }
        self.model.unit.doubts.clone_from(&spread.symbols);
        self.model.unit.has_doubts = true;
        Some(spread)
    }
}
