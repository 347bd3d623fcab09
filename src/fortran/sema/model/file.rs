//! What each name, expression and statement of one file turned out to be. Only this crate writes it.

use crate::constant::DataRun;
use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::analyze::Allow;
use crate::*;

/// What analysis found a statement to be.
#[derive(Clone)]
pub(crate) enum Action {
    Assignment(Assignment),
    Call(Call),
    StatementFunction(SymbolId),
}

/// A USE statement's module that could not be loaded.
#[derive(Clone, Copy, Debug)]
pub struct MissingModule {
    pub loc: Loc,
    /// There is no file for it, as opposed to one that cannot be used.
    pub is_absent: bool,
}

/// Stretches of the source, by where they start. One inside another is left out.
#[derive(Default)]
pub(crate) struct Regions(RefCell<BTreeMap<u32, Loc>>);

impl Regions {
    /// Outer blocks are added before those inside them.
    pub fn add(&self, block: &[ast::Stmt]) {
        if let Some((first, last)) = block.first().zip(block.last()).filter(|(first, _)| !self.holds(first.loc)) {
            self.0.borrow_mut().insert(first.loc.start, first.loc.to(last.extent()));
        }
    }

    pub fn holds(&self, loc: Loc) -> bool {
        self.0.borrow().range(..=loc.start).next_back().is_some_and(|(_, region)| loc.start < region.end)
    }
}

pub(crate) struct Model {
    pub unit: Unit,
    /// Name resolution is over, so symbols no longer change.
    pub is_resolved: bool,
    pub missing_modules: Vec<MissingModule>,
    pub ident_symbols: Vec<Cell<Option<SymbolId>>>,
    pub stmt_scopes: Vec<Option<ScopeId>>,
    pub unit_scopes: Vec<Option<ScopeId>>,
    /// The types of type-specs in expressions and executable statements, by where they start.
    pub type_specs: FxHashMap<u32, Type>,
    /// What may stand in the place of each expression.
    pub places: Vec<Allow>,
    pub exprs: Vec<OnceCell<Option<Expr>>>,
    pub actions: Vec<OnceCell<Box<Action>>>,
    /// The blocks that a constant condition keeps from running.
    pub dead_code: Regions,
    /// Kernel loops and OpenACC compute constructs, where data is wherever it has to be.
    pub compute_constructs: Regions,
    /// Those in which a variable's name may stand for its copy on the device.
    pub data_constructs: Regions,
    /// For each name in a `USE_DEVICE` clause, the constructs in which it stands for the copy.
    pub device_addresses: RefCell<FxHashMap<Name, Regions>>,
    /// How many elements the large constants that have been folded hold together.
    pub folded_elements: Cell<i64>,
    pub instances: RefCell<Vec<Instance>>,
    pub known_instances: RefCell<InstanceSet>,
    /// The variables that some statement may define.
    pub defined: RefCell<FxHashSet<SymbolId>>,
    /// For an equivalenced object, the one that holds it and how many bytes into that it starts.
    pub equivalence_bases: RefCell<FxHashMap<SymbolId, (SymbolId, i64)>>,
    /// What DATA statements give each object.
    pub data: RefCell<FxHashMap<SymbolId, Vec<DataRun>>>,
    /// The COMMON blocks that EQUIVALENCE puts objects in.
    pub equivalenced_commons: RefCell<FxHashMap<SymbolId, SymbolId>>,
    /// The first reference to each external procedure through an implicit interface.
    pub implicit_calls: RefCell<FxHashMap<Name, (Loc, std::rc::Rc<characteristics::Procedure>)>>,
}

impl Model {
    pub fn new(number: u32, counts: &ast::Counts) -> Model {
        let mut scopes = Vec::with_capacity(2 * counts.units as usize + 1);
        scopes.push(Scope::new(ScopeKind::Global, None, Loc::default()));
        Model {
            unit: Unit { number, scopes, symbols: Vec::with_capacity(counts.idents as usize / 4), ..Unit::default() },
            is_resolved: false,
            missing_modules: Vec::new(),
            ident_symbols: vec![Cell::new(None); counts.idents as usize],
            stmt_scopes: vec![None; counts.stmts as usize],
            unit_scopes: vec![None; counts.units as usize],
            type_specs: FxHashMap::default(),
            places: vec![Allow::empty(); counts.exprs as usize],
            exprs: vec![OnceCell::new(); counts.exprs as usize],
            actions: vec![OnceCell::new(); counts.stmts as usize],
            dead_code: Regions::default(),
            compute_constructs: Regions::default(),
            data_constructs: Regions::default(),
            device_addresses: RefCell::default(),
            folded_elements: Cell::default(),
            instances: RefCell::default(),
            known_instances: RefCell::default(),
            defined: RefCell::default(),
            equivalence_bases: RefCell::default(),
            data: RefCell::default(),
            equivalenced_commons: RefCell::default(),
            implicit_calls: RefCell::default(),
        }
    }
}
