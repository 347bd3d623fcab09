//! All that is known of one file: its tree, its symbols, and what each name and expression turned out to be.

use std::cell::Cell;
use std::ops::{Index, IndexMut};

use fastlit_fortran_syntax::{Features, Parsed};

use crate::library::BUNDLED_SLOTS;
use crate::memo::Memo;
use crate::message::Sink;
use crate::*;

/// The kinds of the default types.
#[derive(Clone, Copy)]
pub struct Defaults {
    pub integer: u8,
    pub real: u8,
    pub double: u8,
    pub logical: u8,
}

impl Defaults {
    pub fn kind(self, category: Category) -> u8 {
        match category {
            Category::Integer | Category::Unsigned => self.integer,
            Category::Real | Category::Complex => self.real,
            Category::Logical => self.logical,
            Category::Character | Category::Derived => 1,
        }
    }
}

/// What the rules read, and where they report. Indexing by a `SymbolId` or a `ScopeId` reaches those of other files too.
pub struct Context<'a> {
    pub parsed: &'a Parsed,
    pub features: &'a Features,
    pub defaults: Defaults,
    pub(crate) library: &'a Library,
    pub(crate) model: Model,
    pub(crate) memo: Memo,
    pub(crate) sink: Sink,
    pub(crate) doubts: unknown::Doubts,
    scope: Cell<ScopeId>,
    statement: Cell<Loc>,
}

impl<'a> Context<'a> {
    pub(crate) fn new(parsed: &'a Parsed, features: &'a Features, library: &'a Library, number: u32) -> Self {
        let (integer, real, double) = (features.integer_kind, features.real_kind, features.double_kind);
        Context {
            parsed,
            features,
            defaults: Defaults { integer, real, double, logical: integer },
            library,
            model: Model::new(number, &parsed.counts),
            memo: Memo::default(),
            sink: Sink::default(),
            doubts: unknown::Doubts::default(),
            scope: Cell::new(ScopeId { unit: number, index: 0 }),
            statement: Cell::default(),
        }
    }

    /// Whether the dialect accepts an extension or has a quirk. See `tolerates` for one that may come with a warning.
    pub fn allows(&self, liberty: Liberty) -> bool {
        self.features.allows(liberty)
    }

    /// The USE statements whose modules could not be loaded.
    pub fn missing_modules(&self) -> &[MissingModule] {
        &self.model.missing_modules
    }

    /// Resolves the names of a file. Its expressions are analysed on demand, or all by `analyze_statements`.
    pub fn resolve(
        parsed: &'a Parsed,
        features: &'a Features,
        library: &'a Library,
        modules: &dyn ModuleSource,
    ) -> Self {
        let mut cx = Context::new(parsed, features, library, library.reserve());
        resolve::resolve(&mut cx, modules);
        cx
    }

    pub fn analyze_statements(&self) {
        analyze::analyze_units(self, &self.parsed.units);
    }

    /// The messages so far, and the symbols that other files may use.
    pub fn finish(self) -> (Vec<Message>, Unit) {
        (self.sink.messages.into_inner(), self.model.unit)
    }

    pub fn text(&self, loc: Loc) -> &'a str {
        self.parsed.text(loc)
    }

    pub fn global_scope(&self) -> ScopeId {
        ScopeId { unit: self.model.unit.number, index: 0 }
    }

    /// Every scope of this file, parents first.
    pub fn scopes(&self) -> impl Iterator<Item = ScopeId> + use<> {
        let unit = self.model.unit.number;
        (0..self.model.unit.scopes.len() as u32).map(move |index| ScopeId { unit, index })
    }

    /// The scope of the statement or declaration at hand.
    pub fn scope(&self) -> ScopeId {
        self.scope.get()
    }

    pub fn set_scope(&self, scope: ScopeId) {
        self.scope.set(scope);
    }

    /// The statement at hand.
    pub fn statement(&self) -> Loc {
        self.statement.get()
    }

    pub fn set_statement(&self, loc: Loc) {
        self.doubts.at.set(loc);
        self.statement.set(loc);
    }

    /// Makes a statement the one at hand.
    pub fn enter(&self, stmt: &ast::Stmt) {
        self.statement.set(stmt.loc);
        if let Some(scope) = self.model.stmt_scopes[stmt.id.index()] {
            self.scope.set(scope);
        }
    }

    /// The scope that a statement stands in; a construct stands outside its own.
    pub fn scope_of(&self, stmt: &ast::Stmt) -> Option<ScopeId> {
        self.model.stmt_scopes[stmt.id.index()]
    }

    pub fn unit_scope(&self, unit: &ast::Unit) -> Option<ScopeId> {
        self.model.unit_scopes[unit.id.index()]
    }

    /// Whether a symbol is declared in this file, so that its `loc` is a place here.
    pub fn is_local(&self, symbol: SymbolId) -> bool {
        symbol.unit == self.model.unit.number
    }

    pub fn is_local_scope(&self, scope: ScopeId) -> bool {
        scope.unit == self.model.unit.number
    }

    /// Whether a symbol comes from one of the modules that the checker carries.
    pub fn is_bundled(&self, symbol: SymbolId) -> bool {
        symbol.unit < BUNDLED_SLOTS
    }

    /// What one appearance of a name stands for.
    pub fn symbol_of(&self, ident: &ast::Ident) -> Option<SymbolId> {
        self.model.ident_symbols[ident.id.index()].get()
    }

    pub(crate) fn bind(&self, ident: &ast::Ident, symbol: SymbolId) {
        self.model.ident_symbols[ident.id.index()].set(Some(symbol));
        self.note_mention(ident.loc, symbol, false);
    }

    fn action(&self, stmt: &ast::Stmt) -> Option<&Action> {
        self.model.actions[stmt.id.index()].get().map(Box::as_ref)
    }

    pub(crate) fn record(&self, stmt: &ast::Stmt, action: Action) {
        self.model.actions[stmt.id.index()].get_or_init(|| Box::new(action));
    }

    /// An assignment or pointer assignment; `None` if it is erroneous, or a statement function.
    pub fn assignment(&self, stmt: &ast::Stmt) -> Option<&Assignment> {
        if let Action::Assignment(assignment) = self.action(stmt)? { Some(assignment) } else { None }
    }

    /// A CALL statement, unless it is erroneous.
    pub fn call(&self, stmt: &ast::Stmt) -> Option<&Call> {
        if let Action::Call(call) = self.action(stmt)? { Some(call) } else { None }
    }

    /// The statement function that what looks like an assignment defines.
    pub fn statement_function(&self, stmt: &ast::Stmt) -> Option<SymbolId> {
        if let Action::StatementFunction(symbol) = self.action(stmt)? { Some(*symbol) } else { None }
    }

    /// The type that a type-spec names in ALLOCATE, a type guard, an array constructor or a concurrent header.
    pub fn type_spec(&self, spec: &ast::TypeSpec) -> Option<&Type> {
        self.model.type_specs.get(&spec.loc.start)
    }

    /// Records that the statement at hand may give a variable a value.
    pub fn note_defined(&self, symbol: SymbolId) {
        self.model.defined.borrow_mut().insert(self.association_root(symbol));
    }

    pub fn is_ever_defined(&self, symbol: SymbolId) -> bool {
        self.model.defined.borrow().contains(&symbol)
    }
}

macro_rules! index_by {
    ($id:ty, $output:ty, $list:ident) => {
        impl Index<$id> for Context<'_> {
            type Output = $output;

            #[inline]
            fn index(&self, id: $id) -> &$output {
                let unit =
                    if id.unit == self.model.unit.number { &self.model.unit } else { self.library.unit(id.unit) };
                &unit.$list[id.index as usize]
            }
        }

        impl IndexMut<$id> for Context<'_> {
            fn index_mut(&mut self, id: $id) -> &mut $output {
                assert_eq!(id.unit, self.model.unit.number, "another file's symbols are read-only");
                &mut self.model.unit.$list[id.index as usize]
            }
        }
    };
}

index_by!(SymbolId, Symbol, symbols);
index_by!(ScopeId, Scope, scopes);
