//! Whether a variable or a pointer may appear in a definition context (19.6.7, 19.6.8).

use bitflags::bitflags;

use crate::*;

bitflags! {
    /// What is being defined, and what the context tolerates.
    #[derive(Clone, Copy, Debug, Default)]
    pub struct Defining: u8 {
        /// A pointer's association, not its target.
        const POINTER = 1;
        /// With `POINTER`: an allocatable will do as well.
        const ALLOCATABLE = 2;
        const VECTOR_SUBSCRIPT = 4;
        const DUPLICATE_SUBSCRIPTS = 8;
        const POLYMORPHIC_IN_PURE = 16;
        const EVENT_OR_LOCK = 32;
        /// Only a question: the variable is not noted as defined.
        const HYPOTHETICAL = 64;
        /// With `ALLOCATABLE`: the allocation gives it a value too.
        const SOURCED = 128;
    }
}

impl Context<'_> {
    /// A procedure may define an argument of unknown intent. flang notes that only of a whole object or component.
    pub(crate) fn note_passed(&self, actual: &Expr) {
        let is_noted = actual.symbol().is_some() || !self.allows(Liberty::UseOnlyInValues);
        if let Some(id) = actual.first_symbol().filter(|_| is_noted) {
            self.note_defined(id);
        }
    }

    /// For a statement that defines a variable, where flang overlooks that when it warns of undefined ones.
    pub fn overlooked(&self) -> Defining {
        if self.allows(Liberty::UseOnlyInValues) { Defining::HYPOTHETICAL } else { Defining::empty() }
    }
    /// The reason, for `Said::because`, that an expression cannot be defined in the scope at hand.
    pub fn why_not_definable(&self, expr: &Expr, how: Defining, loc: Loc) -> Option<Message> {
        self.expr_obstacle(expr, how, loc).map(|text| Message::new(Severity::Because, loc, text))
    }

    pub fn why_not_definable_symbol(&self, symbol: SymbolId, how: Defining, loc: Loc) -> Option<Message> {
        let text = self.base_obstacle(symbol, how, true, false).or_else(|| self.last_obstacle(symbol, how));
        text.map(|text| Message::new(Severity::Because, loc, text))
    }

    fn expr_obstacle(&self, expr: &Expr, how: Defining, loc: Loc) -> Option<String> {
        let is_procedure_pointer = how.contains(Defining::POINTER) && matches!(expr.kind, Kind::Procedure(_));
        if expr.is_designator() || (is_procedure_pointer && expr.symbol().is_some()) {
            if expr.is_coindexed() && is_procedure_pointer {
                return Some(format!(
                    "Procedure pointer '{}' may not be a coindexed object",
                    self[expr.symbol()?].name
                ));
            } else if expr.is_coindexed() && self.pure_subprogram(self.scope()).is_some() {
                return Some(format!("A pure subprogram may not define the coindexed object '{}'", self.spell(expr)));
            }
            let through_association = expr
                .first_symbol()
                .and_then(|first| self.selector(first))
                .is_some_and(|selector| self.has_vector_subscript(selector));
            if self.has_vector_subscript(expr) && !through_association {
                if !how.contains(Defining::VECTOR_SUBSCRIPT) {
                    return Some(format!("Variable '{}' has a vector subscript", self.spell(expr)));
                } else if !how.contains(Defining::DUPLICATE_SUBSCRIPTS) && has_duplicate_subscript(expr) {
                    return Some("Variable has a vector subscript with a duplicated element".to_owned());
                }
                self.warn_of_section_finalization(expr, loc);
            }
            let whole =
                if expr.whole_object_or_component().is_some() { how } else { how | Defining::POLYMORPHIC_IN_PURE };
            self.designator_base_obstacle(expr, how).or_else(|| self.last_obstacle(expr.last_symbol()?, whole))
        } else if matches!(expr.kind, Kind::Null(_)) {
            Some(format!("'{}' is a null pointer", self.spell(expr)))
        } else if how.contains(Defining::POINTER) {
            Some(format!("'{}' is not a definable pointer", self.spell(expr)))
        } else {
            (!self.is_variable(expr)).then(|| format!("'{}' is not a variable or pointer", self.spell(expr)))
        }
    }

    fn warn_of_section_finalization(&self, expr: &Expr, loc: Loc) {
        let Some(ty) = expr.ty.as_ref().and_then(Type::derived) else { return };
        let suits = |&(id, _): &(SymbolId, Loc)| {
            self.final_dummy(id).is_some_and(|dummy| {
                (self.rank_of(dummy) == expr.rank() || self.is_assumed_rank(dummy))
                    && self.type_of(dummy).and_then(Type::derived).is_some_and(|own| self.params_agree(own, ty, false))
            })
        };
        let mut finals =
            self.lineage(ty.symbol).flat_map(|ty| self.finals(ty).iter().copied()).filter(suits).map(|(id, _)| id);
        if let Some(subroutine) = finals.find(|&subroutine| !self.is_elemental(subroutine)) {
            let (variable, name) = (self.spell(expr), self[subroutine].name);
            portability!(
                self,
                "vector-subscript-finalization",
                loc,
                "Variable '{variable}' has a vector subscript and will be finalized by non-elemental subroutine '{name}'"
            );
        }
    }

    /// What is defined belongs to the target of the last pointer on the way, or else to the base object.
    fn designator_base_obstacle(&self, expr: &Expr, how: Defining) -> Option<String> {
        let skipped = usize::from(how.contains(Defining::POINTER));
        let pointer = expr.symbols().skip(skipped).find(|&symbol| self.has(symbol, Attrs::POINTER));
        let first = expr.first_symbol()?;
        let is_whole = expr.base().is_none();
        match pointer {
            Some(pointer) if pointer != first => self.base_obstacle(first, how - Defining::POINTER, false, true),
            Some(_) => self.base_obstacle(
                first,
                how - Defining::POINTER,
                is_whole,
                how.contains(Defining::POINTER) && self.selector(first).is_none(),
            ),
            None => self.base_obstacle(first, how, is_whole, false),
        }
    }

    fn base_obstacle(&self, symbol: SymbolId, how: Defining, is_whole: bool, via_component: bool) -> Option<String> {
        let (scope, ultimate, name) = (self.scope(), self.ultimate(symbol), self[symbol].name);
        let declared = &self[ultimate];
        let defines_pointer = how.contains(Defining::POINTER);
        let defines_target = via_component || (!defines_pointer && declared.has(Attrs::POINTER));
        // Allocation alone gives an allocatable no value.
        let is_bare_allocation = how.contains(Defining::ALLOCATABLE)
            && !how.contains(Defining::SOURCED)
            && declared.has(Attrs::ALLOCATABLE)
            && ((is_whole && declared.ty.as_ref().and_then(Type::derived).is_none())
                || self.allows(Liberty::UseOnlyInValues));
        let is_beyond_pointer =
            declared.has(Attrs::POINTER) || (via_component && self.allows(Liberty::UseOnlyInValues));
        let leaves_pointer_alone = !defines_pointer && is_beyond_pointer;
        if !how.contains(Defining::HYPOTHETICAL) && !is_bare_allocation && !leaves_pointer_alone {
            self.note_defined(symbol);
        }
        if let Some(root) = self.selector(symbol).and_then(Expr::first_symbol).filter(|_| via_component) {
            return self.base_obstacle(root, how, false, true);
        } else if let Some(selector) = self.selector(symbol).filter(|_| !via_component) {
            return if self.has_vector_subscript(selector) {
                Some(format!("Construct association '{name}' has a vector subscript"))
            } else if !self.is_variable(selector) {
                Some(format!("'{name}' is construct associated with an expression"))
            } else {
                selector.is_designator().then(|| self.designator_base_obstacle(selector, how))?
            };
        }
        if !defines_target {
            if !defines_pointer && !self.is_variable_name(symbol) {
                return Some(format!("'{name}' is not a variable"));
            } else if declared.has(Attrs::PROTECTED) && self.is_use_associated(symbol, scope) {
                return Some(format!("'{name}' is protected in this scope"));
            } else if declared.has(Attrs::INTENT_IN) && (is_whole || !declared.has(Attrs::POINTER)) {
                return Some(format!("'{name}' is an INTENT(IN) dummy argument"));
            }
        }
        if let Some(pure) = self.pure_subprogram(scope) {
            if let Some(why) = self.why_external_to_pure(symbol, scope).filter(|_| via_component || !defines_target) {
                return Some(format!(
                    "'{name}' may not be defined in pure subprogram '{}' because it is {why}",
                    self.scope_name(pure)
                ));
            } else if let Some(visible) = self.externally_visible(ultimate, pure, defines_pointer) {
                return Some(format!(
                    "'{name}' is externally visible via '{}' and not definable in a pure subprogram",
                    self[visible].name
                ));
            }
        }
        self.device_obstacle(symbol, how)
    }

    /// What keeps device code from defining a variable.
    fn device_obstacle(&self, symbol: SymbolId, how: Defining) -> Option<String> {
        let device = self.device_subprogram(self.scope()).filter(|_| self.features.cuda)?;
        let declared = self.declaration(symbol);
        let is_own = self.contains(device, declared.owner);
        let holds_device_data = || {
            let has_attribute = |component: SymbolId| self[component].cuda().is_some();
            self.recall_component(declared.ty.as_ref(), Components::Ultimate, "CUDA", has_attribute).is_some()
        };
        let attr = declared.cuda().or_else(|| holds_device_data().then_some(CudaData::Device));
        let problem = match attr {
            _ if how.contains(Defining::POINTER) && !how.contains(Defining::ALLOCATABLE) => {
                "is a pointer and may not be associated"
            }
            Some(CudaData::Constant) => "has ATTRIBUTES(CONSTANT) and is not definable",
            Some(_) if how.contains(Defining::ALLOCATABLE) && !is_own => {
                "is a host-associated allocatable and is not definable"
            }
            Some(CudaData::Pinned | CudaData::Texture | CudaData::Unified) => {
                "is not device or managed or shared data and is not definable"
            }
            None if !is_own => "is a host variable and is not definable",
            _ => return None,
        };
        Some(format!("'{}' {problem} in a device subprogram", self[symbol].name))
    }

    fn last_obstacle(&self, symbol: SymbolId, how: Defining) -> Option<String> {
        let (name, ty) = (self[symbol].name, self.type_of(symbol));
        if how.contains(Defining::POINTER | Defining::ALLOCATABLE) {
            if !self.is_allocatable_or_pointer(symbol) {
                return Some(format!("'{name}' is neither a pointer nor an allocatable"));
            }
            let is_barred = !how.contains(Defining::POLYMORPHIC_IN_PURE) && ty.is_some_and(Type::is_polymorphic);
            return self
                .pure_subprogram(self.scope())
                .filter(|_| is_barred)
                .map(|_| format!("'{name}' is a whole polymorphic object in a pure subprogram"));
        } else if how.contains(Defining::POINTER) {
            return (!self.has(symbol, Attrs::POINTER)).then(|| format!("'{name}' is not a pointer"));
        }
        ty.filter(|ty| ty.category() == Category::Derived)?;
        if !how.contains(Defining::EVENT_OR_LOCK)
            && (self.is_event_or_lock(ty) || self.event_or_lock_component(ty).is_some())
        {
            return Some(format!("'{name}' is an entity with either an EVENT_TYPE or LOCK_TYPE"));
        }
        self.pure_subprogram(self.scope())?;
        let polymorphic_ok = how.contains(Defining::POLYMORPHIC_IN_PURE);
        if !polymorphic_ok && ty.is_some_and(Type::is_polymorphic) {
            Some(format!("'{name}' is a whole polymorphic object in a pure subprogram"))
        } else if let Some(subroutine) =
            self.impure_final(symbol, None).filter(|_| !self.allows(Liberty::ImpureFinalInPure))
        {
            Some(format!("'{name}' has an impure FINAL procedure '{}'", self[subroutine].name))
        } else {
            let component =
                self.polymorphic_allocatable_component(ty, Components::Potential).filter(|_| !polymorphic_ok)?;
            Some(format!("'{name}' has polymorphic component '{}' in a pure subprogram", component.designator))
        }
    }
}

fn has_duplicate_subscript(expr: &Expr) -> bool {
    let repeats = |subscript: &Subscript| {
        let Subscript::Index(index) = subscript else { return false };
        let mut values = index.to_i64s().unwrap_or_default();
        values.sort_unstable();
        values.windows(2).any(|pair| pair[0] == pair[1])
    };
    expr.parts()
        .any(|part| matches!(&part.kind, Kind::Subscripted { subscripts, .. } if subscripts.iter().any(repeats)))
}
