//! What a symbol is, seen through association.

use crate::limit::{LONGEST_CHAIN, Limit};
use crate::*;

impl Context<'_> {
    /// The declaration behind use and host association.
    pub fn ultimate(&self, mut symbol: SymbolId) -> SymbolId {
        while let Class::Use { symbol: next, .. } | Class::Host(next) = self[symbol].class {
            symbol = next;
        }
        symbol
    }

    /// `&cx[cx.ultimate(symbol)]`
    pub fn declaration(&self, symbol: SymbolId) -> &Symbol {
        &self[self.ultimate(symbol)]
    }

    pub(crate) fn past_hosts(&self, mut symbol: SymbolId) -> SymbolId {
        while let Class::Host(next) = self[symbol].class {
            symbol = next;
        }
        symbol
    }

    /// The selector of an associate name.
    pub fn selector(&self, symbol: SymbolId) -> Option<&Expr> {
        self.declaration(symbol).associate()?.selector.as_ref()
    }

    /// The declaration, also behind an associate name whose selector is a whole object.
    pub fn resolve_associations(&self, symbol: SymbolId) -> SymbolId {
        match self.selector(symbol).and_then(Expr::whole_object) {
            Some(whole) => self.resolve_associations(whole),
            None => self.ultimate(symbol),
        }
    }

    /// The declaration of the base object that an associate name designates part of.
    pub fn association_root(&self, symbol: SymbolId) -> SymbolId {
        match self.selector(symbol).and_then(Expr::first_symbol) {
            Some(root) => self.association_root(root),
            None => self.ultimate(symbol),
        }
    }

    /// The declaration's attributes, with those that the local name adds.
    pub fn attrs(&self, symbol: SymbolId) -> Attrs {
        let local = &self[symbol];
        match &local.class {
            Class::Use { symbol, .. } | Class::Host(symbol) => (self.attrs(*symbol) - Attrs::ACCESS) | local.attrs,
            _ => local.attrs,
        }
    }

    /// Whether it has any of these attributes.
    pub fn has(&self, symbol: SymbolId, attrs: Attrs) -> bool {
        self.attrs(symbol).intersects(attrs)
    }

    pub fn object(&self, symbol: SymbolId) -> Option<&Object> {
        self.declaration(symbol).object()
    }

    /// The symbol that gives a procedure its characteristics: a subprogram, or a procedure without an interface.
    pub fn interface_of(&self, symbol: SymbolId) -> SymbolId {
        let mut symbol = self.ultimate(symbol);
        let mut halfway = None;
        for step in 0..LONGEST_CHAIN {
            let next = match &self[symbol].class {
                Class::Procedure(entity) => entity.interface,
                Class::Binding(binding) => Some(binding.target),
                Class::Generic(generic) => generic.specific,
                _ => None,
            };
            let Some(next) = next else { return symbol };
            symbol = self.ultimate(next);
            // An erroneous chain of interfaces may be a cycle.
            if halfway == Some(symbol) {
                return symbol;
            } else if step.is_power_of_two() {
                halfway = Some(symbol);
            }
        }
        self.give_up(Limit::Interfaces, self.statement()).unwrap_or(symbol)
    }

    pub fn find_subprogram(&self, symbol: SymbolId) -> Option<&Subprogram> {
        self[self.interface_of(symbol)].subprogram()
    }

    pub fn function_result(&self, symbol: SymbolId) -> Option<SymbolId> {
        self.find_subprogram(symbol)?.result
    }

    /// The type of an object, or of a function's result.
    pub fn type_of(&self, symbol: SymbolId) -> Option<&Type> {
        let declared = self.declaration(symbol);
        match &declared.class {
            Class::Subprogram(_) | Class::Procedure(_) | Class::Binding(_) => {
                let interface = &self[self.interface_of(symbol)];
                match interface.subprogram() {
                    Some(subprogram) => self[subprogram.result?].ty.as_ref(),
                    None => interface.ty.as_ref(),
                }
            }
            _ => declared.ty.as_ref(),
        }
    }

    /// The shape of an object, or of a function's result.
    pub fn shape_of(&self, symbol: SymbolId) -> Shape {
        match &self.declaration(symbol).class {
            // Only a dummy argument can take its rank from elsewhere.
            Class::Object(object) if object.array.assumed_rank && !self.declaration(symbol).is(Flags::DUMMY) => {
                Shape::of_rank(1)
            }
            Class::Object(object) => object.array.shape(),
            Class::Associate(associate) => match associate.rank {
                Some(RankCase::Rank(rank)) => Shape::of_rank(rank),
                Some(RankCase::AssumedSize) => Shape::of_rank(1),
                Some(RankCase::Default) => Shape::assumed_rank(),
                None => associate.selector.as_ref().map(|selector| selector.shape.clone()).unwrap_or_default(),
            },
            _ => {
                let result = self.function_result(symbol).and_then(|result| self[result].object());
                result.map(|object| object.array.shape()).unwrap_or_default()
            }
        }
    }

    pub fn rank_of(&self, symbol: SymbolId) -> usize {
        self.object(symbol)
            .filter(|object| !object.array.assumed_rank)
            .map_or_else(|| self.shape_of(symbol).rank(), |object| object.array.rank())
    }

    pub fn corank_of(&self, symbol: SymbolId) -> usize {
        match (self.object(symbol), self.selector(symbol)) {
            (Some(object), _) => object.coarray.rank(),
            (_, Some(selector)) => self.corank(selector),
            _ => 0,
        }
    }

    pub fn is_procedure(&self, symbol: SymbolId) -> bool {
        use Class::*;
        matches!(
            self.declaration(symbol).class,
            Subprogram(_) | Forward { .. } | Procedure(_) | Generic(_) | Binding(_)
        )
    }

    pub fn is_function(&self, symbol: SymbolId) -> bool {
        let interface = &self[self.interface_of(symbol)];
        self.declaration(symbol).is(Flags::FUNCTION)
            || interface.is(Flags::FUNCTION)
            || (!interface.is(Flags::SUBROUTINE) && interface.procedure().is_some() && interface.ty.is_some())
    }

    pub fn is_subroutine(&self, symbol: SymbolId) -> bool {
        self.declaration(symbol).is(Flags::SUBROUTINE) || self[self.interface_of(symbol)].is(Flags::SUBROUTINE)
    }

    pub fn has_explicit_interface(&self, symbol: SymbolId) -> bool {
        let interface = &self[self.interface_of(symbol)];
        interface.has(Attrs::INTRINSIC) || matches!(interface.class, Class::Subprogram(_) | Class::Forward { .. })
    }

    pub fn is_procedure_pointer(&self, symbol: SymbolId) -> bool {
        self.has(symbol, Attrs::POINTER) && self.is_procedure(symbol)
    }

    pub fn is_object_pointer(&self, symbol: SymbolId) -> bool {
        self.has(symbol, Attrs::POINTER) && !self.is_procedure(symbol)
    }

    pub fn is_pure(&self, symbol: SymbolId) -> bool {
        let own = self.interface_of(symbol);
        let mut interface = &self[own];
        if let Some(subprogram) = interface.subprogram() {
            if interface.is(Flags::STATEMENT_FUNCTION) {
                if let Some(&known) = self.memo.pure_statement_functions.borrow().get(&own) {
                    return known;
                }
                let Some(body) = &subprogram.body else { return true };
                // 15.7: pure if all that it references is pure, and no variable in it is VOLATILE.
                let spoils = |id: SymbolId| {
                    let recursive = self.declaration(id).is(Flags::STATEMENT_FUNCTION) && self.ultimate(id) >= own;
                    self.has(id, Attrs::VOLATILE) || (self.is_procedure(id) && !recursive && !self.is_pure(id))
                };
                let is_pure = self.find_symbol(body, spoils).is_none();
                self.memo.pure_statement_functions.borrow_mut().insert(own, is_pure);
                return is_pure;
            }
            if let Some(host) = subprogram.entry_of.and_then(|scope| self[scope].symbol) {
                interface = &self[host];
            }
        }
        interface.has(Attrs::PURE) || (interface.has(Attrs::ELEMENTAL) && !interface.has(Attrs::IMPURE))
    }

    pub fn is_elemental(&self, symbol: SymbolId) -> bool {
        self[self.interface_of(symbol)].has(Attrs::ELEMENTAL)
    }

    /// A procedure that is defined outside any module, and is neither a dummy, a pointer nor an intrinsic.
    pub fn is_external(&self, symbol: SymbolId) -> bool {
        let declared = self.declaration(symbol);
        if declared.is(Flags::DUMMY | Flags::STATEMENT_FUNCTION) || declared.has(Attrs::POINTER | Attrs::INTRINSIC) {
            return false;
        }
        match &declared.class {
            Class::Procedure(_) => true,
            Class::Subprogram(subprogram) if subprogram.is_interface => !declared.has(Attrs::MODULE | Attrs::ABSTRACT),
            Class::Subprogram(_) => self[declared.owner].kind == ScopeKind::Global,
            _ => false,
        }
    }

    pub fn is_module_procedure(&self, symbol: SymbolId) -> bool {
        let declared = self.declaration(symbol);
        match &declared.class {
            Class::Forward { internal } => !internal,
            Class::Subprogram(subprogram) if subprogram.is_interface => declared.has(Attrs::MODULE),
            Class::Subprogram(_) => {
                self[declared.owner].kind == ScopeKind::Module && !declared.is(Flags::STATEMENT_FUNCTION)
            }
            Class::Generic(generic) => generic.specific.is_some_and(|specific| self.is_module_procedure(specific)),
            _ => false,
        }
    }

    pub fn is_internal_procedure(&self, symbol: SymbolId) -> bool {
        let declared = self.declaration(symbol);
        match &declared.class {
            Class::Forward { internal } => *internal,
            Class::Subprogram(subprogram) => {
                !subprogram.is_interface
                    && !declared.is(Flags::STATEMENT_FUNCTION)
                    && matches!(self[declared.owner].kind, ScopeKind::Subprogram | ScopeKind::MainProgram)
            }
            _ => false,
        }
    }

    pub fn is_dummy(&self, symbol: SymbolId) -> bool {
        self[self.resolve_associations(symbol)].is(Flags::DUMMY)
    }

    pub fn is_named_constant(&self, symbol: SymbolId) -> bool {
        self.declaration(symbol).has(Attrs::PARAMETER)
    }

    pub fn is_variable_name(&self, symbol: SymbolId) -> bool {
        let declared = self.declaration(symbol);
        !declared.has(Attrs::PARAMETER)
            && matches!(declared.class, Class::Object(_) | Class::Entity | Class::Associate(_))
    }

    /// ALLOCATABLE or POINTER, which the associate name of SELECT RANK takes from its selector (11.1.10.3).
    pub fn is_allocatable_or_pointer(&self, symbol: SymbolId) -> bool {
        self.has(symbol, Attrs::ALLOCATABLE_OR_POINTER)
    }

    pub fn is_assumed_size(&self, symbol: SymbolId) -> bool {
        let declared = self.declaration(symbol);
        match &declared.class {
            Class::Object(object) => {
                object.array.can_be_assumed_size()
                    && (declared.is(Flags::DUMMY | Flags::CRAY_POINTEE) || object.cuda.is_some())
            }
            Class::Associate(associate) => match associate.rank {
                Some(case) => case == RankCase::AssumedSize,
                None => associate.selector.as_ref().is_some_and(|selector| self.is_whole_assumed_size(selector)),
            },
            _ => false,
        }
    }

    pub fn is_assumed_shape(&self, symbol: SymbolId) -> bool {
        let declared = self.declaration(symbol);
        declared.is(Flags::DUMMY)
            && !declared.has(Attrs::ALLOCATABLE_OR_POINTER)
            && declared.object().is_some_and(|object| object.array.can_be_assumed_shape())
    }

    pub fn is_assumed_rank(&self, symbol: SymbolId) -> bool {
        self.shape_of(symbol).assumed_rank
    }

    /// A local object whose bounds or type parameters are not constant (8.3).
    pub fn is_automatic(&self, symbol: SymbolId) -> bool {
        let declared = self.declaration(symbol);
        let Some(object) = declared.object() else { return false };
        let varies = |param: &Param| matches!(param, Param::Explicit(value) if !self.is_constant(value));
        !declared.is(Flags::DUMMY | Flags::CRAY_POINTEE)
            && !declared.has(Attrs::ALLOCATABLE_OR_POINTER)
            && (object.array.bounds().any(varies) || declared.ty.as_ref().is_some_and(|ty| ty.params().any(varies)))
    }

    /// Whether it has the SAVE attribute, explicitly or not (8.5.16).
    pub fn is_saved(&self, symbol: SymbolId) -> bool {
        let id = self.association_root(symbol);
        let (declared, owner) = (&self[id], &self[self[id].owner]);
        if declared.associate().is_some() || owner.kind == ScopeKind::DerivedType {
            false
        } else if declared.has(Attrs::SAVE) {
            true
        } else if declared.is(Flags::DUMMY | Flags::RESULT) || declared.has(Attrs::PARAMETER) || self.is_automatic(id) {
            false
        } else {
            matches!(owner.kind, ScopeKind::Module | ScopeKind::MainProgram)
                || declared.is(Flags::IN_DATA | Flags::INITIALIZED)
                || owner.saves_all
                || (self.features.default_save
                    && !self[self.program_unit(declared.owner)]
                        .symbol
                        .is_some_and(|unit| self[unit].has(Attrs::RECURSIVE)))
                || declared.common().is_some_and(|common| self[common].has(Attrs::SAVE))
        }
    }

    /// Whether it has an initial value of its own, or from its type's default initialization.
    pub fn is_initialized(&self, symbol: SymbolId) -> bool {
        let declared = self.declaration(symbol);
        declared.is(Flags::IN_DATA | Flags::INITIALIZED)
            || (!declared.has(Attrs::ALLOCATABLE_OR_POINTER)
                && declared.object().is_some()
                && declared
                    .ty
                    .as_ref()
                    .and_then(Type::derived)
                    .is_some_and(|ty| self.has_default_initialization(ty.symbol)))
    }

    /// The COMMON block that holds it, directly or through EQUIVALENCE.
    pub fn common_of(&self, symbol: SymbolId) -> Option<SymbolId> {
        self.declaration(symbol)
            .common()
            .or_else(|| self.model.equivalenced_commons.borrow().get(&self.ultimate(symbol)).copied())
    }

    pub fn note_in_common(&self, equivalenced: SymbolId, common: SymbolId) {
        self.model.equivalenced_commons.borrow_mut().insert(equivalenced, common);
    }

    pub fn cuda_of(&self, symbol: SymbolId) -> Option<CudaData> {
        match self.selector(symbol) {
            Some(selector) => selector.symbols().find_map(|part| self.cuda_of(part)),
            None => self.declaration(symbol).cuda(),
        }
    }

    /// Why a pure subprogram may not define this base object (C1594), as the end of "… because it is".
    pub fn why_external_to_pure(&self, symbol: SymbolId, scope: ScopeId) -> Option<&'static str> {
        let declared = self.declaration(symbol);
        let unit = self[self.program_unit(scope)].symbol;
        if self.is_use_associated(symbol, scope) {
            Some("USE-associated")
        } else if self.is_host_associated(symbol, scope) {
            Some("host-associated")
        } else if declared.is(Flags::DUMMY)
            && declared.has(Attrs::POINTER)
            && unit.is_some_and(|unit| self.is_function(unit))
        {
            Some("a POINTER dummy argument of a pure function")
        } else if declared.has(Attrs::INTENT_IN) {
            Some("an INTENT(IN) dummy argument")
        } else if self.common_of(self.ultimate(symbol)).is_some() {
            Some("in a COMMON block")
        } else {
            None
        }
    }
}
