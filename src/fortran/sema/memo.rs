//! Answers that are kept because they are slow to find. Each could be found again from the model, with the same result.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::characteristics::Procedure;
use crate::*;

pub(crate) type Specifics = Rc<[SymbolId]>;

type Answers<Question, Answer> = RefCell<FxHashMap<Question, Answer>>;

#[derive(Default)]
pub(crate) struct Memo {
    /// Spares every other file the search for a division that could not be folded.
    pub has_division_by_zero: std::cell::Cell<bool>,
    pub characteristics: Answers<SymbolId, Option<Rc<Procedure>>>,
    /// By generic interface and an empty name, or by type and generic binding.
    pub generic_indexes: Answers<(SymbolId, Name), specifics::Index>,
    pub generic_bindings: Answers<(SymbolId, Name), Specifics>,
    pub layouts: Answers<SymbolId, Option<constant::Layout>>,
    pub offsets: Answers<SymbolId, i64>,
    pub found_components: Answers<query::ComponentSearch, Option<ComponentPath>>,
    pub pure_statement_functions: Answers<SymbolId, bool>,
    /// By symbol, once names are resolved: the one value that all references to the whole object share.
    pub whole_objects: Vec<OnceCell<Expr>>,
}
