//! All that is known of one file: its tree, its symbols, and what each name and expression turned out to be.

use std::cell::{Cell, OnceCell, RefCell};
use std::ops::{Index, IndexMut};
use std::rc::Rc;

use fastlit_fortran_syntax::{Features, Parsed};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::characteristics::Procedure;
use crate::library::BUNDLED_SLOTS;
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

/// What analysis found a statement to be.
#[derive(Clone, Debug)]
pub(crate) enum Action {
    Assignment(Assignment),
    Call(Call),
    StatementFunction(SymbolId),
}

pub(crate) type Specifics = Rc<[SymbolId]>;

/// Indexing by a `SymbolId` or a `ScopeId` reaches those of other files too.
pub struct Context<'a> {
    pub parsed: &'a Parsed,
    pub features: &'a Features,
    pub defaults: Defaults,
    pub(crate) library: &'a Library,
    pub(crate) unit: Unit,
    /// Name resolution is over, so symbols no longer change.
    pub(crate) is_resolved: bool,
    scope: Cell<ScopeId>,
    statement: Cell<Loc>,
    pub(crate) in_dead_code: Cell<bool>,
    pub(crate) in_data_object: Cell<bool>,
    /// The statement at hand is in a kernel loop or an OpenACC compute construct, where data is wherever it has to be.
    pub(crate) in_compute_construct: Cell<bool>,
    /// Where a USE names a module that could not be found.
    pub missing_modules: Vec<Loc>,

    pub(crate) messages: RefCell<Vec<Message>>,
    pub(crate) errors: Cell<usize>,
    pub(crate) limit: Cell<Option<(Limit, Loc)>>,
    /// How many elements the large constants that have been folded hold together.
    pub(crate) folded_elements: Cell<i64>,
    pub(crate) poisoned: RefCell<FxHashSet<SymbolId>>,
    pub(crate) characteristics: RefCell<FxHashMap<SymbolId, Option<Rc<Procedure>>>>,
    /// By generic interface and an empty name, or by type and generic binding.
    pub(crate) generic_indexes: RefCell<FxHashMap<(SymbolId, Name), specifics::Index>>,
    pub(crate) generic_bindings: RefCell<FxHashMap<(SymbolId, Name), Specifics>>,
    /// The first reference to each external procedure through an implicit interface.
    pub(crate) implicit_calls: RefCell<FxHashMap<Name, (Loc, Rc<Procedure>)>>,
    pub(crate) layouts: RefCell<FxHashMap<SymbolId, Option<constant::Layout>>>,
    pub(crate) offsets: RefCell<FxHashMap<SymbolId, i64>>,
    /// The answers of `recall_component`.
    pub(crate) found_components: RefCell<FxHashMap<query::ComponentSearch, Option<ComponentPath>>>,
    pub(crate) pure_statement_functions: RefCell<FxHashMap<SymbolId, bool>>,
    /// The variables that some statement may define.
    pub(crate) defined: RefCell<FxHashSet<SymbolId>>,
    /// The COMMON blocks that EQUIVALENCE puts objects in.
    pub(crate) equivalenced_commons: RefCell<FxHashMap<SymbolId, SymbolId>>,

    pub(crate) ident_symbols: Vec<Cell<Option<SymbolId>>>,
    pub(crate) exprs: Vec<OnceCell<Option<Expr>>>,
    /// By symbol, once names are resolved: the one value that all references to the whole object share.
    pub(crate) whole_objects: Vec<OnceCell<Expr>>,
    /// Expressions that are well formed, but not of the type or rank that their place needs.
    pub(crate) misfits: RefCell<FxHashSet<ast::ExprId>>,
    pub(crate) actions: Vec<OnceCell<Box<Action>>>,
    pub(crate) stmt_scopes: Vec<Option<ScopeId>>,
    pub(crate) unit_scopes: Vec<Option<ScopeId>>,
    /// The types of type-specs in expressions and executable statements, by where they start.
    pub(crate) type_specs: FxHashMap<u32, Type>,
}

impl<'a> Context<'a> {
    pub(crate) fn new(parsed: &'a Parsed, features: &'a Features, library: &'a Library, number: u32) -> Self {
        let counts = &parsed.counts;
        let scopes = vec![Scope::new(ScopeKind::Global, None, Loc::default())];
        Context {
            parsed,
            features,
            defaults: Defaults {
                integer: features.integer_kind,
                real: features.real_kind,
                double: features.double_kind,
                logical: features.integer_kind,
            },
            library,
            unit: Unit { number, scopes, symbols: Vec::with_capacity(counts.idents as usize / 4) },
            is_resolved: false,
            scope: Cell::new(ScopeId { unit: number, index: 0 }),
            statement: Cell::default(),
            in_dead_code: Cell::default(),
            in_data_object: Cell::default(),
            in_compute_construct: Cell::default(),
            missing_modules: Vec::new(),
            messages: RefCell::default(),
            errors: Cell::default(),
            limit: Cell::default(),
            folded_elements: Cell::default(),
            poisoned: RefCell::default(),
            characteristics: RefCell::default(),
            generic_indexes: RefCell::default(),
            generic_bindings: RefCell::default(),
            implicit_calls: RefCell::default(),
            layouts: RefCell::default(),
            offsets: RefCell::default(),
            found_components: RefCell::default(),
            pure_statement_functions: RefCell::default(),
            defined: RefCell::default(),
            equivalenced_commons: RefCell::default(),
            ident_symbols: vec![Cell::new(None); counts.idents as usize],
            exprs: vec![OnceCell::new(); counts.exprs as usize],
            whole_objects: Vec::new(),
            misfits: RefCell::default(),
            actions: vec![OnceCell::new(); counts.stmts as usize],
            stmt_scopes: vec![None; counts.stmts as usize],
            unit_scopes: vec![None; counts.units as usize],
            type_specs: FxHashMap::default(),
        }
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

    /// Whether to accept what flang rejects, though NVIDIA's guide, a specification or other compilers allow it.
    pub fn goes_beyond_flang(&self) -> bool {
        self.features.goes_beyond_flang
    }

    /// The messages so far, and the symbols that other files may use.
    pub fn finish(self) -> (Vec<Message>, Unit) {
        (self.messages.into_inner(), self.unit)
    }

    pub fn text(&self, loc: Loc) -> &'a str {
        self.parsed.text(loc)
    }

    pub fn global_scope(&self) -> ScopeId {
        ScopeId { unit: self.unit.number, index: 0 }
    }

    /// Every scope of this file, parents first.
    pub fn scopes(&self) -> impl Iterator<Item = ScopeId> + use<> {
        let unit = self.unit.number;
        (0..self.unit.scopes.len() as u32).map(move |index| ScopeId { unit, index })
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
        self.statement.set(loc);
    }

    /// Makes a statement the one at hand.
    pub fn enter(&self, stmt: &ast::Stmt) {
        self.statement.set(stmt.loc);
        if let Some(scope) = self.stmt_scopes[stmt.id.index()] {
            self.scope.set(scope);
        }
    }

    /// The scope that a statement stands in; a construct stands outside its own.
    pub fn scope_of(&self, stmt: &ast::Stmt) -> Option<ScopeId> {
        self.stmt_scopes[stmt.id.index()]
    }

    pub fn unit_scope(&self, unit: &ast::Unit) -> Option<ScopeId> {
        self.unit_scopes[unit.id.index()]
    }

    /// Whether a symbol is declared in this file, so that its `loc` is a place here.
    pub fn is_local(&self, symbol: SymbolId) -> bool {
        symbol.unit == self.unit.number
    }

    pub fn is_local_scope(&self, scope: ScopeId) -> bool {
        scope.unit == self.unit.number
    }

    /// Whether a symbol comes from one of the modules that the checker carries.
    pub fn is_bundled(&self, symbol: SymbolId) -> bool {
        symbol.unit < BUNDLED_SLOTS
    }

    /// What one appearance of a name stands for.
    pub fn symbol_of(&self, ident: &ast::Ident) -> Option<SymbolId> {
        self.ident_symbols[ident.id.index()].get()
    }

    pub(crate) fn bind(&self, ident: &ast::Ident, symbol: SymbolId) {
        self.ident_symbols[ident.id.index()].set(Some(symbol));
    }

    fn action(&self, stmt: &ast::Stmt) -> Option<&Action> {
        self.actions[stmt.id.index()].get().map(Box::as_ref)
    }

    pub(crate) fn record(&self, stmt: &ast::Stmt, action: Action) {
        self.actions[stmt.id.index()].get_or_init(|| Box::new(action));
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
        self.type_specs.get(&spec.loc.start)
    }

    /// Records that the statement at hand may give a variable a value.
    pub fn note_defined(&self, symbol: SymbolId) {
        self.defined.borrow_mut().insert(self.association_root(symbol));
    }

    pub fn is_ever_defined(&self, symbol: SymbolId) -> bool {
        self.defined.borrow().contains(&symbol)
    }
}

macro_rules! index_by {
    ($id:ty, $output:ty, $list:ident) => {
        impl Index<$id> for Context<'_> {
            type Output = $output;

            #[inline]
            fn index(&self, id: $id) -> &$output {
                let unit = if id.unit == self.unit.number { &self.unit } else { self.library.unit(id.unit) };
                &unit.$list[id.index as usize]
            }
        }

        impl IndexMut<$id> for Context<'_> {
            fn index_mut(&mut self, id: $id) -> &mut $output {
                assert_eq!(id.unit, self.unit.number, "another file's symbols are read-only");
                &mut self.unit.$list[id.index as usize]
            }
        }
    };
}

index_by!(SymbolId, Symbol, symbols);
index_by!(ScopeId, Scope, scopes);
