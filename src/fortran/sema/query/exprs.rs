//! What an expression designates.

use crate::*;

impl Context<'_> {
    /// The result symbol of the function that an expression references.
    pub fn result_of(&self, expr: &Expr) -> Option<SymbolId> {
        self.function_result(expr.call()?.callee.symbol()?)
    }

    /// A reference to a function whose result is a data pointer.
    pub fn is_pointer_function_reference(&self, expr: &Expr) -> bool {
        self.result_of(expr).is_some_and(|result| self.is_object_pointer(result))
    }

    /// A designator that is no part of a constant or of a value, or a reference to a pointer function (R902).
    pub fn is_variable(&self, expr: &Expr) -> bool {
        match &expr.kind {
            Kind::Object(symbol) => match &self.declaration(*symbol).class {
                Class::Associate(associate) => associate
                    .selector
                    .as_ref()
                    .is_some_and(|selector| self.is_variable(selector) && !self.has_vector_subscript(selector)),
                Class::Object(_) | Class::Entity => !self.is_named_constant(*symbol),
                _ => false,
            },
            Kind::Component { base, symbol } => self[*symbol].has(Attrs::POINTER) || self.is_variable(base),
            Kind::Procedure(_) => false,
            Kind::Call(_) => self.is_pointer_function_reference(expr),
            _ => expr.base().is_some_and(|base| self.is_variable(base)),
        }
    }

    pub fn has_vector_subscript(&self, expr: &Expr) -> bool {
        expr.parts().any(|part| match &part.kind {
            Kind::Subscripted { subscripts, .. } => {
                subscripts.iter().any(|subscript| matches!(subscript, Subscript::Index(index) if index.rank() > 0))
            }
            Kind::Object(symbol) => self.selector(*symbol).is_some_and(|selector| self.has_vector_subscript(selector)),
            _ => false,
        })
    }

    /// The corank of a coarray, or of a subobject that is one (5.4.7).
    pub fn corank(&self, expr: &Expr) -> usize {
        match &expr.kind {
            Kind::Object(symbol) => self.corank_of(*symbol),
            Kind::Component { symbol, .. }
                if self.corank_of(*symbol) > 0 || self.is_allocatable_or_pointer(*symbol) =>
            {
                self.corank_of(*symbol)
            }
            Kind::Coindexed { .. } | Kind::Procedure(_) => 0,
            Kind::Subscripted { .. } if self.has_vector_subscript(expr) => 0,
            _ => expr.base().map_or(0, |base| self.corank(base)),
        }
    }

    /// A whole object or component, also a coindexed one, with any of these attributes.
    pub fn is_whole_with(&self, expr: &Expr, attrs: Attrs) -> bool {
        let whole = if let Kind::Coindexed { base, .. } = &expr.kind { base } else { expr };
        whole.whole_object_or_component().is_some_and(|symbol| self.has(symbol, attrs))
    }

    pub fn is_allocatable(&self, expr: &Expr) -> bool {
        self.is_whole_with(expr, Attrs::ALLOCATABLE) || self.is_null_allocatable(expr)
    }

    /// A data pointer: a whole one, a function's result, or `NULL()` that is not of a procedure or an allocatable.
    pub fn is_data_pointer(&self, expr: &Expr) -> bool {
        match &expr.kind {
            Kind::Null(mold) => mold.as_ref().is_none_or(|mold| self.is_data_pointer(mold)),
            _ => self.is_whole_with(expr, Attrs::POINTER) || self.is_pointer_function_reference(expr),
        }
    }

    /// A procedure pointer: a named one, a function's result, or `NULL()` of one.
    pub fn is_procedure_pointer_expr(&self, expr: &Expr) -> bool {
        match &expr.kind {
            Kind::Procedure(callee) => callee.symbol().is_some_and(|symbol| self.has(symbol, Attrs::POINTER)),
            Kind::Null(Some(mold)) => self.is_procedure_pointer_expr(mold),
            _ => self.result_of(expr).is_some_and(|result| self.is_procedure_pointer(result)),
        }
    }

    /// A procedure designator, or a value that is a procedure pointer.
    pub fn is_procedure_expr(&self, expr: &Expr) -> bool {
        matches!(expr.kind, Kind::Procedure(_)) || self.is_procedure_pointer_expr(expr)
    }

    /// `NULL()`, unless its mold is an allocatable.
    pub fn is_null_pointer(&self, expr: &Expr) -> bool {
        matches!(expr.kind, Kind::Null(_)) && !self.is_null_allocatable(expr)
    }

    pub fn is_null_allocatable(&self, expr: &Expr) -> bool {
        matches!(&expr.kind, Kind::Null(Some(mold)) if self.is_allocatable(mold))
    }

    /// Whether a designator is, or is part of, a target or a pointer's target.
    pub fn is_target(&self, expr: &Expr) -> bool {
        self.is_pointer_function_reference(expr)
            || expr.symbols().any(|symbol| {
                self.has(symbol, Attrs::POINTER | Attrs::TARGET) || self.declaration(symbol).is(Flags::CRAY_POINTEE)
            })
    }

    /// A whole assumed-size array.
    pub fn is_whole_assumed_size(&self, expr: &Expr) -> bool {
        expr.whole_object().is_some_and(|symbol| self.is_assumed_size(symbol))
    }

    /// A scalar that is an element of an array, or a part of one.
    pub fn is_array_element(&self, expr: &Expr) -> bool {
        expr.shape.is_scalar()
            && expr
                .parts()
                .find(|part| {
                    matches!(part.kind, Kind::Subscripted { .. })
                        || self.is_whole_with(part, Attrs::ALLOCATABLE_OR_POINTER)
                })
                .is_some_and(|part| matches!(part.kind, Kind::Subscripted { .. }))
    }

    /// The first object, component or procedure named anywhere in an expression that passes `test`.
    pub fn find_symbol(&self, expr: &Expr, test: impl Fn(SymbolId) -> bool) -> Option<SymbolId> {
        expr.find_map(&mut |part| part.symbol().or_else(|| part.call()?.callee.symbol()).filter(|&symbol| test(symbol)))
    }

    pub fn callee_name(&self, callee: &Callee) -> String {
        match callee {
            Callee::Intrinsic(intrinsic) => intrinsic.name().to_owned(),
            Callee::Symbol(symbol) | Callee::Component { symbol, .. } => self[*symbol].name.to_string(),
        }
    }

    pub fn is_pure_callee(&self, callee: &Callee) -> bool {
        match callee {
            Callee::Intrinsic(intrinsic) => intrinsic.is_pure(),
            Callee::Symbol(symbol) | Callee::Component { symbol, .. } => self.is_pure(*symbol),
        }
    }

    pub fn is_elemental_callee(&self, callee: &Callee) -> bool {
        match callee {
            Callee::Intrinsic(intrinsic) => intrinsic.is_elemental(),
            Callee::Symbol(symbol) | Callee::Component { symbol, .. } => self.is_elemental(*symbol),
        }
    }

    /// The name of the first impure procedure that an expression calls.
    pub fn find_impure_call(&self, expr: &Expr) -> Option<String> {
        expr.find_map(&mut |part| {
            part.call().filter(|call| !self.is_pure_callee(&call.callee)).map(|call| self.callee_name(&call.callee))
        })
    }

    /// The object through which a pure subprogram could change what others see (C1594).
    pub fn externally_visible(&self, symbol: SymbolId, scope: ScopeId, defining_pointer: bool) -> Option<SymbolId> {
        let root = self.association_root(symbol);
        let (declared, unit) = (&self[root], self.program_unit(scope));
        if declared.is(Flags::DUMMY)
            && (self.program_unit(declared.owner) == unit || self.pure_subprogram(declared.owner).is_some())
        {
            let in_function = self[declared.owner].symbol.is_some_and(|unit| self.is_function(unit));
            (declared.has(Attrs::INTENT_IN) || (!defining_pointer && declared.has(Attrs::POINTER) && in_function))
                .then_some(root)
        } else if self[declared.owner].kind == ScopeKind::DerivedType || declared.has(Attrs::PARAMETER) {
            None
        } else if self.program_unit(declared.owner) != unit {
            Some(root)
        } else {
            declared.common()
        }
    }

    /// Reports arrays that cannot have the same shape. `None` if that cannot be known yet.
    pub fn check_conformance(&self, left: &Shape, right: &Shape, names: [&str; 2], loc: Loc) -> Option<bool> {
        let [left_name, right_name] = names;
        if left.rank() != right.rank() {
            error!(self, loc, "Rank of {left_name} is {}, but {right_name} has rank {}", left.rank(), right.rank());
            return Some(false);
        }
        for (dimension, (left, right)) in (1..).zip(left.extents.iter().zip(&right.extents)) {
            let (left, right) = ((*left)?, (*right)?);
            if left != right {
                error!(
                    self,
                    loc, "Dimension {dimension} of {left_name} has extent {left}, but {right_name} has extent {right}"
                );
                return Some(false);
            }
        }
        Some(true)
    }
}
