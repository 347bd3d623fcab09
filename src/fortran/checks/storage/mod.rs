//! Storage association and initial values: EQUIVALENCE, COMMON, DATA and NAMELIST (8.6.7, 8.9, 8.10).

mod common;
mod data;
mod data_objects;
mod equivalence;
mod namelist;
mod offsets;
mod overlap;

use std::ops::Range;

use fastlit_fortran_sema::ast::StmtKind;
use fastlit_fortran_sema::*;
use rustc_hash::FxHashMap;

use crate::walk::each_statement;

/// What the statements of one file have said of storage.
#[derive(Default)]
pub struct Storage {
    /// For an equivalenced object, another one and how many bytes into that it starts.
    anchors: FxHashMap<SymbolId, (SymbolId, i64)>,
    /// The objects in EQUIVALENCE statements, in order.
    equivalenced: Vec<SymbolId>,
    /// The bytes of each object that DATA statements initialize.
    initialized: FxHashMap<SymbolId, Vec<Range<i64>>>,
}

impl Storage {
    /// Lays out what EQUIVALENCE and COMMON associate. Declarations are checked after this.
    pub fn lay_out(cx: &Context) -> Storage {
        let (mut storage, mut all) = (Storage::default(), equivalence::Sets::default());
        each_statement(cx, &mut |stmt, _| {
            if let StmtKind::Equivalence(sets) = &stmt.kind {
                sets.iter().for_each(|set| all.add(cx, set));
            }
        });
        storage.associate(cx, all);
        storage.equivalenced.iter().for_each(|&object| cx.note_equivalence(object, storage.locate(object, 0)));
        storage.place_commons(cx);
        storage
    }

    /// Checks the DATA and NAMELIST statements.
    pub fn check_statements(&mut self, cx: &Context) {
        each_statement(cx, &mut |stmt, _| match &stmt.kind {
            StmtKind::Data(sets) => {
                sets.iter().for_each(|set| self.data_set(cx, set));
            }
            StmtKind::Declaration(declaration) => {
                for entity in &declaration.entities {
                    if let Some(ast::Initializer::Data(values)) = &entity.init {
                        self.slash_initializer(cx, &entity.name, values);
                    }
                }
            }
            StmtKind::Namelist(groups) => groups.iter().for_each(|group| namelist::check(cx, group)),
            _ => {}
        });
    }
}
