//! Function references and CALL statements: which procedure is meant, and with what arguments (15.5.1).

use crate::Liberty;
use ast::ArgValue;

use super::generics::Choice;
use super::*;
use crate::characteristics::FunctionResult;

impl Context<'_> {
    /// `base(args)`
    pub(super) fn application(&self, base: &ast::Expr, args: &[ast::Arg], loc: Loc, allow: Allow) -> Option<Expr> {
        let has_triplet = args.iter().any(|arg| matches!(arg.value, ArgValue::Triplet(_)));
        match &base.kind {
            ExprKind::Name(name) if !has_triplet => {
                let id =
                    self.symbol_of(name).filter(|&id| !self.is_poisoned(id) && !self.is_poisoned(self.ultimate(id)))?;
                let symbol = self.declaration(id);
                if symbol.derived_type().is_some() {
                    return self.structure_constructor(id, None, args, loc);
                } else if self.is_procedure(id) {
                    return self.named_call(name, id, args, false, loc);
                } else if self.shape_of(id).is_scalar()
                    && symbol.is(Flags::RESULT)
                    && self.scope_name(symbol.owner) == name.name
                    && self.program_unit(self.scope()) == symbol.owner
                {
                    return error!(
                        self,
                        loc, "Recursive call to '{name}' requires a distinct RESULT in its declaration"
                    )
                    .declared(id)
                    .fail();
                } else if self.shape_of(id).is_scalar() && allow.contains(Allow::OBJECT) {
                } else if self.shape_of(id).is_scalar() || args.iter().any(|arg| arg.keyword.is_some()) {
                    return error!(self, name.loc, "'{name}' is not a callable procedure").declared(id).fail();
                }
            }
            ExprKind::Component { base: object, name } if !has_triplet => {
                let value = self.structure(object, name, allow)?;
                let member = self.member(&value, object, name)?;
                if self.is_procedure(member) {
                    return self.bound_call(value, member, name, args, false, loc);
                } else if self.rank_of(member) == 0 && !allow.contains(Allow::ELEMENT) {
                    return error!(self, name.loc, "'{name}' is not a procedure").declared(member).fail();
                }
                return self.subscripted(self.select_member(value, member, name)?, base, args, loc, allow);
            }
            ExprKind::Apply { base: inner, args: params } => {
                let id = inner.as_name().and_then(|name| self.symbol_of(name)).map(|id| self.ultimate(id));
                let ty = id.and_then(|id| self[id].generic().map_or(Some(id), |generic| generic.derived_type));
                if let Some(ty) = ty.filter(|&ty| self[ty].derived_type().is_some()) {
                    return self.structure_constructor(ty, Some(params), args, loc);
                }
            }
            _ => {}
        }
        self.subscripted(self.base(base, allow)?, base, args, loc, allow)
    }

    fn arguments(&self, args: &[ast::Arg], is_subroutine: bool) -> Option<Vec<Argument>> {
        let mut list = Vec::with_capacity(args.len());
        for arg in args {
            let value = |source| self.typed(source).cloned().map(Actual::Expr);
            let (value, passing) = match &arg.value {
                ArgValue::Expr(source) => (value(source), Passing::Normal),
                ArgValue::PercentVal(source) => (value(source), Passing::Value),
                ArgValue::PercentRef(source) => (value(source), Passing::Reference),
                ArgValue::AlternateReturn(label) if is_subroutine => {
                    (Some(Actual::AlternateReturn(label.value.into())), Passing::Normal)
                }
                _ => (
                    error!(self, arg.loc, "alternate return specification may not appear on function reference").fail(),
                    Passing::Normal,
                ),
            };
            let loc = arg.expr().map_or(arg.loc, |source| source.loc);
            list.extend(value.map(|value| Argument {
                keyword: arg.keyword.map(|keyword| keyword.name),
                value,
                loc,
                passing,
                origin: arg.expr().map_or(Origin::Other, |source| self.origin(source)),
            }));
        }
        (list.len() == args.len()).then_some(list)
    }

    fn origin(&self, source: &ast::Expr) -> Origin {
        let is_constant_array =
            |name| self.symbol_of(name).is_some_and(|id| self.is_named_constant(id) && self.rank_of(id) > 0);
        match &source.kind {
            ExprKind::Hollerith(_) => Origin::Hollerith,
            ExprKind::Apply { .. } if source.first_name().is_some_and(is_constant_array) => Origin::PartOfConstantArray,
            _ => Origin::Other,
        }
    }

    fn named_call(
        &self,
        name: &ast::Ident,
        id: SymbolId,
        sources: &[ast::Arg],
        is_subroutine: bool,
        loc: Loc,
    ) -> Option<Expr> {
        let symbol = self.declaration(id);
        let is_type = |arg: &ast::Arg| {
            self.symbol_of(arg.expr()?.as_name()?).and_then(|it| self.declaration(it).derived_type()).map(drop)
        };
        if symbol.name == "sizeof" && self.allows(Liberty::SizeOfType) && sources.first().and_then(is_type).is_some() {
            self.doubt(loc, unknown::Doubt::Total);
            return None;
        }
        let args = self.arguments(sources, is_subroutine)?;
        if self.defaults.integer != 4 && symbol.name.starts_with("mpi_") && self.is_library_name(id) {
            // The library may have been built with the same default kind, or not.
            return None;
        } else if self.allows(Liberty::GnuIntrinsicKinds) && self.is_wide_omp_call(id, sources) {
            return None;
        } else if !self.allows(Liberty::LibraryArguments)
            || !self.is_library_name(id)
            || symbol.name.starts_with("mpi_")
        {
            return self.call_with(name, id, args, sources, is_subroutine, loc);
        } else if args.iter().any(|arg| arg.keyword.is_some()) {
            // The keywords differ between releases, and from those of the documents.
            return None;
        }
        self.excusing(Liberty::LibraryArguments, || self.call_with(name, id, args, sources, is_subroutine, loc))
    }

    /// Whether a call is of the second form, for arguments of kind 8, that gfortran's `omp_lib` gives some routines.
    fn is_wide_omp_call(&self, id: SymbolId, sources: &[ast::Arg]) -> bool {
        const ROUTINES: &str = "display_env get_ancestor_thread_num get_partition_place_nums get_place_num_procs \
            get_place_proc_ids get_schedule get_team_size set_default_device set_dynamic set_max_active_levels \
            set_nested set_num_teams set_num_threads set_schedule set_teams_thread_limit";
        let is_wide = |value: &Expr| matches!(value.ty, Some(Type::Integer(8) | Type::Logical(8)));
        self.declaration(id).name.strip_prefix("omp_").is_some_and(|name| ROUTINES.split(' ').any(|it| it == name))
            && self.is_bundled(self.ultimate(id))
            && sources.iter().filter_map(|arg| self.typed(arg.expr()?)).any(is_wide)
    }

    fn call_with(
        &self,
        name: &ast::Ident,
        id: SymbolId,
        args: Vec<Argument>,
        sources: &[ast::Arg],
        is_subroutine: bool,
        loc: Loc,
    ) -> Option<Expr> {
        let symbol = self.declaration(id);
        let choice = if symbol.generic().is_some() {
            self.choose_by_name(name, id, &args, is_subroutine, loc)?
        } else if symbol.has(Attrs::INTRINSIC) {
            Choice::Intrinsic(intrinsics::resolve(self, symbol.name, is_subroutine, &args, loc)?)
        } else {
            Choice::Procedure(id)
        };
        match choice {
            Choice::Procedure(id) => {
                self.check_callable(id, name.loc)?;
                let value = self.call_of(Callee::Symbol(id), args, loc);
                if !is_subroutine && self.is_subroutine(id) {
                    return error!(self, loc, "Function result characteristics are not known").fail();
                }
                Some(value)
            }
            Choice::Intrinsic(value) => {
                // A specific name may convert the result of its generic.
                let unconverted = if let Kind::Convert(inner) = &value.kind { inner } else { &value };
                unconverted.call().inspect(|call| {
                    intrinsics::check_call(self, call, loc);
                    if !self.is_pure_callee(&call.callee) {
                        let own =
                            if self.allows(Liberty::BuiltinTypeNames) { self.declaration(id).name } else { name.name };
                        self.report_impure_reference(own, loc);
                    }
                });
                self.check_declared_result(name, id, &value, loc);
                Some(value)
            }
            Choice::Constructor(ty) => self.structure_constructor(ty, None, sources, loc),
        }
    }

    /// 8.2 (3): a type declaration has no effect on an intrinsic function.
    fn check_declared_result(&self, name: &ast::Ident, id: SymbolId, value: &Expr, loc: Loc) {
        let symbol = self.declaration(id);
        if let Some((declared, actual)) = symbol.ty.as_ref().zip(value.ty.as_ref()).filter(|(declared, actual)| {
            !self.same_type_and_kind(declared, actual) && !symbol.is(Flags::IMPLICITLY_TYPED)
        }) {
            let (actual, declared) = (self.spell_type(actual), self.spell_type(declared));
            let said = warn!(
                self,
                "ignored-intrinsic-function-type",
                loc,
                "The result type '{actual}' of the intrinsic function '{name}' is not the explicit declared type '{declared}'"
            );
            if self.is_local(self.ultimate(id)) {
                said.note(symbol.loc, format!("Ignored declaration of intrinsic function '{name}'"));
            }
        }
    }

    /// The rules on which procedures may be referenced from where.
    pub(super) fn check_callable(&self, id: SymbolId, loc: Loc) -> Option<()> {
        let (ultimate, name) = (self.ultimate(id), self[id].name);
        let symbol = &self[ultimate];
        if symbol.has(Attrs::ABSTRACT) {
            return error!(self, loc, "Abstract procedure interface '{name}' may not be referenced").fail();
        }
        let is_inside = symbol.scope.is_some_and(|scope| self.contains(scope, self.scope()));
        if matches!(symbol.class, Class::Forward { internal: true }) {
            return error!(
                self,
                loc, "The internal function '{name}' may not be referenced in a specification expression"
            )
            .poison(id)
            .fail();
        } else if matches!(symbol.class, Class::Forward { .. })
            || (!is_inside
                && self.function_result(id).is_some_and(|result| self[result].ty.is_none())
                && !self.model.is_resolved)
        {
            return self.report_insufficient(id, loc).fail();
        } else if !is_inside {
            return Some(());
        } else if symbol.is(Flags::STATEMENT_FUNCTION) {
            error!(self, loc, "Recursive call to statement function '{name}' is not allowed");
        } else if let Some(result) =
            self.function_result(id).filter(|&result| !self.model.is_resolved && self[result].object().is_none())
        {
            return self.report_insufficient(result, loc).fail();
        } else if symbol.has(Attrs::NON_RECURSIVE) {
            error!(self, loc, "NON_RECURSIVE procedure '{name}' cannot call itself").declared(id);
        } else if self.type_of(id).is_some_and(Type::is_assumed_length) {
            error!(self, loc, "Assumed-length CHARACTER(*) function '{name}' cannot call itself").declared(id);
        } else if symbol.scope.is_some_and(|scope| self.device_subprogram(scope).is_some())
            && !self.allows(Liberty::DeviceRecursion)
        {
            error!(self, loc, "Device subprogram '{name}' cannot call itself").declared(id);
        }
        Some(())
    }

    pub fn report_insufficient(&self, id: SymbolId, loc: Loc) -> Said<'_, '_> {
        error!(
            self,
            loc,
            "Procedure '{}' is referenced before being sufficiently defined in a context where it must be so",
            self[id].name
        )
    }

    /// `object%name(args)`, through a binding or a procedure pointer component.
    fn bound_call(
        &self,
        object: Expr,
        member: SymbolId,
        name: &ast::Ident,
        sources: &[ast::Arg],
        is_subroutine: bool,
        loc: Loc,
    ) -> Option<Expr> {
        let args = self.arguments(sources, is_subroutine)?;
        if !object.is_coindexed() {
            self.check_polymorphic_part(&object, loc);
        }
        self.check_ranks(&object, loc)?;
        let member = if self[member].generic().is_some() {
            self.choose_binding(name, &object, &args, is_subroutine)?
        } else {
            member
        };
        let is_binding = self[member].binding().is_some();
        self.check_bound_object(&object, member, loc);
        if is_subroutine && self.is_function(member) {
            return error!(self, name.loc, "Cannot call function '{name}' like a subroutine").declared(member).fail();
        }
        if !is_subroutine && !self.is_function(member) {
            return error!(self, loc, "Function result characteristics are not known").fail();
        }
        let args = self.with_passed_object(member, &object, args, loc);
        // The binding of an object whose dynamic type is its declared type is known now.
        let is_static = object.ty.as_ref().is_some_and(|ty| !ty.is_polymorphic()) && !self[member].has(Attrs::DEFERRED);
        let member = self[member]
            .binding()
            .filter(|binding| is_static && self.is_module_procedure(binding.target))
            .map_or(member, |binding| binding.target);
        let callee = if is_binding && !(self[member].binding().is_some() && self[member].has(Attrs::NOPASS)) {
            Callee::Symbol(member)
        } else {
            Callee::Component { base: object, symbol: member }
        };
        Some(self.call_of(callee, args, loc))
    }

    /// C1527 to C1530
    fn check_bound_object(&self, object: &Expr, member: SymbolId, loc: Loc) {
        let is_binding = self[member].binding().is_some();
        if object.rank() > 0 && !is_binding {
            error!(self, loc, "Base of procedure component reference must be scalar");
        } else if object.rank() > 0 && self[member].has(Attrs::NOPASS) {
            portability!(
                self,
                "nopass-scalar-base",
                loc,
                "Base of NOPASS type-bound procedure reference should be scalar"
            );
        }
        if object.is_coindexed() && !is_binding {
            error!(self, loc, "Base of procedure component reference may not be coindexed");
        } else if object.is_coindexed()
            && object.ty.as_ref().is_some_and(Type::is_polymorphic)
            && !self[member].has(Attrs::NON_OVERRIDABLE)
        {
            error!(self, loc, "A procedure binding may not be coindexed unless it can be resolved at compilation time");
        }
    }

    /// The position and the name of a binding's or component's passed-object dummy argument.
    pub(crate) fn passed_object(&self, member: SymbolId) -> Option<(usize, Option<Name>)> {
        if self[member].has(Attrs::NOPASS) {
            return None;
        }
        let pass = self[member].binding().map_or_else(|| self[member].procedure()?.pass, |binding| binding.pass);
        let interface = self.characterize(member)?;
        let index = interface.pass_index(pass)?;
        Some((index, interface.dummies[index].name))
    }

    pub(super) fn with_passed_object(
        &self,
        member: SymbolId,
        object: &Expr,
        mut args: Vec<Argument>,
        loc: Loc,
    ) -> Vec<Argument> {
        if let Some((index, name)) = self.passed_object(member) {
            let positional = args.iter().take_while(|arg| arg.keyword.is_none()).count();
            let keyword = name.filter(|_| index > positional);
            args.insert(
                index.min(positional),
                Argument { keyword, passing: Passing::PassedObject, ..Argument::new(object.clone(), loc) },
            );
        }
        args
    }

    /// Checks a reference to a specific procedure, and gives it the type and shape of its result.
    pub(super) fn call_of(&self, callee: Callee, args: Vec<Argument>, loc: Loc) -> Expr {
        let interface = self.characterize_callee(&callee);
        let args = match &interface {
            Some(interface) => self.check_call(&callee, interface, args, loc),
            None => args.into_iter().map(Some).collect(),
        };
        let call = Call { callee, args };
        let (ty, mut shape) = match interface.as_ref().and_then(|interface| interface.result.as_ref()) {
            Some(FunctionResult::Data(result)) => (Some(self.result_type(&result.ty)), result.shape.clone()),
            Some(FunctionResult::ProcedurePointer(_)) => (None, Shape::scalar()),
            None => (call.callee.symbol().and_then(|id| self.type_of(id)).cloned(), Shape::scalar()),
        };
        if interface.is_some_and(|interface| interface.is_elemental()) {
            shape = call.exprs().fold(shape, |shape, arg| shape.merge(&arg.shape));
        }
        Expr::new(Kind::Call(call), ty, shape)
    }

    /// A length that depends on the function's own dummy arguments means nothing to its caller.
    fn result_type(&self, declared: &Type) -> Type {
        match declared {
            Type::Character(kind, Param::Explicit(_)) => Type::Character(*kind, Param::Unknown),
            other => other.clone(),
        }
    }

    pub(super) fn call_statement(&self, call: &ast::Call) -> Option<Call> {
        let value = match &call.procedure.kind {
            ExprKind::Component { base, name } => {
                let object = self.structure(base, name, Allow::empty())?;
                if object.data_type().is_some_and(|ty| ty.derived().is_none())
                    && matches!(&*name.name, "re" | "im" | "kind" | "len")
                {
                    return error!(self, name.loc, "'{name}' is not a procedure").fail();
                }
                let member = self.member(&object, base, name)?;
                if !self.is_procedure(member) {
                    return error!(self, name.loc, "'{name}' is not a procedure").declared(member).fail();
                }
                self.bound_call(object, member, name, &call.args, true, call.loc)
            }
            _ => {
                let name = call.procedure.as_name()?;
                let id =
                    self.symbol_of(name).filter(|&id| !self.is_poisoned(id) && !self.is_poisoned(self.ultimate(id)))?;
                if !self.is_procedure(id) {
                    let message = if self.type_of(id).is_some() {
                        format!("Cannot call function '{name}' like a subroutine")
                    } else {
                        format!("'{name}' is not a callable procedure")
                    };
                    return error!(self, name.loc, "{message}").declared(id).fail();
                }
                self.named_call(name, id, &call.args, true, call.loc)
            }
        };
        value?.call().cloned()
    }
}
