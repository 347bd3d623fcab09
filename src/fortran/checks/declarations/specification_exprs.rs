//! Specification expressions (10.1.11): what bounds and type parameters may refer to.

use fastlit_fortran_sema::Liberty;
use fastlit_fortran_sema::*;

pub fn check(cx: &Context, id: SymbolId, object: &Object) {
    let symbol = &cx[id];
    if symbol.is(Flags::PARENT_COMPONENT)
        || cx.is_statement_function(symbol.owner)
        || matches!(cx[symbol.owner].kind, ScopeKind::Forall | ScopeKind::ImpliedDo)
    {
        return;
    }
    let is_elemental_result =
        symbol.is(Flags::RESULT) && cx[symbol.owner].symbol.is_some_and(|function| cx[function].has(Attrs::ELEMENTAL));
    let bounds = object.array.bounds().chain(object.coarray.bounds()).map(|bound| (bound, false));
    for (param, is_param) in bounds.chain(symbol.ty.iter().flat_map(Type::params).map(|param| (param, true))) {
        let is_elemental_result = is_elemental_result && is_param;
        check_still_scalar(cx, param, symbol.loc);
        let rules = Rules { cx, scope: symbol.owner, loc: symbol.loc, is_elemental_result };
        if let Param::Explicit(value) = param
            && let Some(why) = rules.problem(value, false)
        {
            let what = if is_elemental_result { " for elemental function result" } else { "" };
            error!(cx, symbol.loc, "Invalid specification expression{what}: {why}").unless(Liberty::LaxDeclarations);
            // flang judges a function's type as well as its result's.
            let function =
                cx[symbol.owner].symbol.filter(|_| is_param && symbol.is(Flags::RESULT) && !is_elemental_result);
            if let Some(function) = function.filter(|&it| {
                cx[it].loc != symbol.loc
                    && cx.find_symbol(value, |it| cx.has(it, Attrs::OPTIONAL)).is_some()
                    && cx.allows(Liberty::FollowOnErrors)
            }) {
                error!(cx, cx[function].loc, "Invalid specification expression: {why}");
            }
        }
    }
}

/// A name that was read as a scalar may have been given dimensions since.
fn check_still_scalar(cx: &Context, param: &Param, loc: Loc) {
    if let Param::Explicit(value) = param
        && let Some(rank @ 1..) = value.whole_object().map(|id| cx.rank_of(id))
    {
        error!(cx, loc, "Must be a scalar value, but is a rank-{rank} array");
    }
}

/// An inquiry whose answer is in the descriptor of a whole object.
fn reads_descriptor(call: &Call) -> bool {
    call.callee
        .intrinsic()
        .is_some_and(|it| matches!(it.name(), "size" | "lbound" | "rank" | "storage_size" | "sizeof"))
        && call.arg(0).is_some_and(|it| {
            it.whole_object_or_component().is_some() && !it.ty.as_ref().is_some_and(Type::is_polymorphic)
        })
}

struct Rules<'c, 'a> {
    cx: &'c Context<'a>,
    scope: ScopeId,
    loc: Loc,
    is_elemental_result: bool,
}

impl Rules<'_, '_> {
    fn in_type(&self) -> bool {
        self.cx[self.scope].kind == ScopeKind::DerivedType
    }

    /// `inquired` is set for the argument of an inquiry function, whose value is not needed.
    fn problem(&self, expr: &Expr, inquired: bool) -> Option<String> {
        let cx = self.cx;
        match &expr.kind {
            Kind::Object(id) => self.object_problem(*id, inquired),
            Kind::Coindexed { .. } => Some("coindexed reference".to_owned()),
            Kind::Procedure(_) => Some("dummy procedure argument".to_owned()),
            Kind::TypeParam { base: Some(_), .. } if cx.is_constant(expr) => None,
            Kind::TypeParam { base: Some(_), .. } if self.in_type() => Some("non-constant reference to a type parameter inquiry not allowed for derived type components or type parameter values".to_owned()),
            Kind::TypeParam { base: Some(base), .. } if self.is_unknowable(base) => Some("non-constant type parameter inquiry not allowed for local object".to_owned()),
            Kind::TypeParam { base: Some(base), .. } => self.problem(base, true),
            Kind::Call(call) => self.call_problem(expr, call),
            _ => {
                let mut found = None;
                expr.for_each_child(&mut |child| found = found.take().or_else(|| self.problem(child, inquired && (Some(child) == expr.base() || matches!(expr.kind, Kind::Binary(Operator::Concat, ..))))));
                found
            }
        }
    }

    fn is_local(&self, id: SymbolId) -> bool {
        let symbol = self.cx.declaration(id);
        self.cx.scoping_unit(symbol.owner) == self.cx.scoping_unit(self.scope)
            && !symbol.is(Flags::DUMMY)
            && symbol.common().is_none()
            && symbol.associate().is_none()
    }

    /// A local allocatable or pointer has no bounds or lengths yet.
    fn is_unknowable(&self, designator: &Expr) -> bool {
        designator.first_symbol().is_some_and(|id| {
            (self.is_local(id) || self.is_elemental_result) && self.cx[self.scope].kind != ScopeKind::Module
        }) && designator.symbols().any(|id| self.cx.is_allocatable_or_pointer(id))
    }

    fn object_problem(&self, id: SymbolId, inquired: bool) -> Option<String> {
        let cx = self.cx;
        let (symbol, name) = (cx.declaration(id), cx.declaration(id).name);
        if symbol.has(Attrs::PARAMETER) || symbol.associate().is_some() {
            None
        } else if self.in_type() {
            Some(format!("derived type component or type parameter value not allowed to reference variable '{name}'"))
        } else if symbol.is(Flags::DUMMY) {
            let is_own = symbol.owner == self.scope;
            if !inquired && self.is_elemental_result {
                Some(format!("dependence on value of dummy argument '{name}'"))
            } else if symbol.has(Attrs::OPTIONAL) && (is_own || !cx.allows(Liberty::HostOptionalInSpecification)) {
                Some(format!("reference to OPTIONAL dummy argument '{name}'"))
            } else if !inquired && symbol.has(Attrs::INTENT_OUT) && is_own {
                Some(format!("reference to INTENT(OUT) dummy argument '{name}'"))
            } else {
                if !inquired && symbol.has(Attrs::INTENT_OUT) {
                    portability!(
                        cx,
                        "host-associated-intent-out-in-spec-expr",
                        self.loc,
                        "specification expression refers to host-associated INTENT(OUT) dummy argument '{name}'"
                    );
                }
                None
            }
        } else if !inquired && cx[self.scope].kind == ScopeKind::BlockData && cx.is_initialized(id) {
            self.report_saved_local(id);
            None
        } else if inquired
            || !self.is_local(id)
            || cx[symbol.owner].kind == ScopeKind::Module
            || symbol.is(Flags::IN_EQUIVALENCE)
        {
            None
        } else if cx.is_saved(id) && cx.is_initialized(id) {
            self.report_saved_local(id);
            None
        } else {
            Some(format!("reference to local entity '{name}'"))
        }
    }

    fn report_saved_local(&self, id: SymbolId) {
        let name = self.cx.declaration(id).name;
        portability!(
            self.cx,
            "saved-local-in-spec-expr",
            self.loc,
            "specification expression refers to local object '{name}' (initialized and saved)"
        );
    }

    /// 10.1.11 (5): a specification function.
    fn function_problem(&self, callee: &Callee, name: &str) -> Option<String> {
        let cx = self.cx;
        if !cx.is_pure_callee(callee) {
            return Some(format!("reference to impure function '{name}'"));
        } else if cx.declaration(callee.symbol()?).is(Flags::STATEMENT_FUNCTION) {
            return Some(format!("reference to statement function '{name}'"));
        } else if self.in_type() {
            return Some(format!(
                "reference to function '{name}' not allowed for derived type components or type parameter values"
            ));
        }
        let interface = cx.characterize_callee(callee)?;
        let dummy =
            interface.dummies.iter().find(|dummy| matches!(dummy.kind, characteristics::DummyKind::Procedure(..)))?;
        Some(format!(
            "reference to function '{name}' with dummy procedure argument '{}'",
            dummy.name.unwrap_or_default()
        ))
    }

    fn call_problem(&self, expr: &Expr, call: &Call) -> Option<String> {
        let (cx, name) = (self.cx, self.cx.callee_name(&call.callee));
        let in_type = |what: &str| {
            Some(format!("{what} '{name}' not allowed for derived type components or type parameter values"))
        };
        let mut is_inquiry = false;
        match call.callee.intrinsic() {
            Some(intrinsic) => {
                is_inquiry = intrinsic.is_inquiry();
                if self.in_type()
                    && ["allocated", "associated", "extends_type_of", "present", "same_type_as"]
                        .contains(&intrinsic.name())
                {
                    return in_type("reference to intrinsic");
                } else if cx.is_constant(expr) || intrinsic.name() == "present" {
                    return None;
                } else if self.in_type() && is_inquiry && !reads_descriptor(call) {
                    return in_type("non-constant reference to inquiry intrinsic");
                } else if is_inquiry
                    && !matches!(&*name, "allocated" | "associated" | "storage_size")
                    && call.arg(0).is_some_and(|subject| {
                        self.is_unknowable(subject)
                            && (subject.whole_object_or_component().is_some()
                                || subject.ty.as_ref().is_some_and(Type::has_deferred_param))
                    })
                {
                    let what = if matches!(&*name, "size" | "lbound" | "ubound" | "shape") {
                        "descriptor inquiry".to_owned()
                    } else {
                        format!("inquiry function '{name}'")
                    };
                    return Some(format!("non-constant {what} not allowed for local object"));
                }
            }
            None if let Some(problem) = self.function_problem(&call.callee, &name) => return Some(problem),
            None => {}
        }
        call.exprs().enumerate().find_map(|(position, arg)| self.problem(arg, is_inquiry && position == 0))
    }
}
