//! Procedure entities (15.4.3.6), subprograms and their entries (15.6).

use fastlit_fortran_sema::*;

use super::{bindings, is_component};

pub fn check_entity(cx: &Context, id: SymbolId, entity: &ProcedureEntity) {
    let symbol = &cx[id];
    if symbol.has(Attrs::INTRINSIC) {
        return;
    }
    if cx.is_procedure(cx.interface_of(id)) && symbol.has(Attrs::POINTER) && !symbol.has(Attrs::NOPASS) {
        cx.characterize(id);
    }
    let interface = entity.interface.map(|interface| cx.declaration(interface));
    let is_intrinsic = interface.is_some_and(|interface| interface.has(Attrs::INTRINSIC));
    check_interface_is_no_array(cx, symbol, interface);
    if symbol.is(Flags::DUMMY) {
        check_dummy_intent(cx, symbol);
        check_dummy_procedure(cx, id, is_intrinsic);
    } else if is_component(cx, symbol) {
        check_component_is_pointer(cx, symbol);
        bindings::check_passed_object(cx, id, entity.interface, entity.pass);
    }

    check_not_allocatable(cx, symbol);
    check_result_is_pointer(cx, symbol);
    if symbol.has(Attrs::POINTER) {
        check_pointer_interface(cx, id, interface, is_intrinsic);
        check_pointer_binding(cx, symbol);
        check_pointer_is_not_saved_in_pure(cx, id);
        entity.init.flatten().inspect(|&target| check_initial_target(cx, id, target));
    }
    check_no_event_or_lock(cx, symbol);
    check_result_type(cx, id);
}

/// C1589
fn check_pointer_is_not_saved_in_pure(cx: &Context, id: SymbolId) {
    let symbol = &cx[id];
    if symbol.has(Attrs::SAVE) && cx.pure_subprogram(symbol.owner).is_some_and(|pure| !cx.is_interface_body(pure)) {
        error!(cx, symbol.loc, "A pure subprogram may not have a variable with the SAVE attribute");
    }
}

/// 15.4.3.6
fn check_interface_is_no_array(cx: &Context, &Symbol { name, loc, .. }: &Symbol, interface: Option<&Symbol>) {
    if interface.and_then(Symbol::object).is_some_and(|object| object.array.is_array()) {
        error!(cx, loc, "Procedure '{name}' may not be an array without an explicit interface");
    }
}

/// 8.5.10
fn check_dummy_intent(cx: &Context, symbol @ &Symbol { loc, .. }: &Symbol) {
    if symbol.has(Attrs::INTENT) && !symbol.has(Attrs::POINTER) {
        error!(cx, loc, "A dummy procedure without the POINTER attribute may not have an INTENT attribute");
    }
}

/// 7.5.4.1
fn check_component_is_pointer(cx: &Context, symbol @ &Symbol { name, loc, .. }: &Symbol) {
    if !symbol.has(Attrs::POINTER) {
        error!(cx, loc, "Procedure component '{name}' must have POINTER attribute");
    }
}

/// 8.5.3
fn check_not_allocatable(cx: &Context, symbol @ &Symbol { name, loc, .. }: &Symbol) {
    if symbol.has(Attrs::ALLOCATABLE) {
        error!(cx, loc, "Procedure '{name}' may not be ALLOCATABLE");
    }
}

/// 15.3.3
fn check_result_is_pointer(cx: &Context, symbol @ &Symbol { loc, .. }: &Symbol) {
    if symbol.is(Flags::RESULT) && !symbol.has(Attrs::POINTER) {
        error!(cx, loc, "A function result may not be a procedure unless it is a procedure pointer");
    }
}

/// 15.4.3.6
fn check_pointer_interface(cx: &Context, id: SymbolId, interface: Option<&Symbol>, is_intrinsic: bool) {
    let symbol @ &Symbol { name, loc, .. } = &cx[id];
    match interface {
        Some(interface)
            if is_intrinsic && intrinsics::specific(cx, interface.name).is_none_or(|specific| specific.restricted) =>
        {
            error!(
                cx,
                loc,
                "Intrinsic procedure '{}' is not an unrestricted specific intrinsic permitted for use as the definition of the interface to procedure pointer '{name}'",
                interface.name
            );
        }
        Some(_) if is_intrinsic && symbol.is(Flags::DUMMY) => {}
        Some(_) if is_intrinsic => {
            portability!(
                cx,
                "portability",
                loc,
                "Procedure pointer '{name}' should not have an ELEMENTAL intrinsic as its interface"
            );
        }
        Some(_) if cx.is_elemental(id) && !symbol.is(Flags::DUMMY) => {
            _ = error!(cx, loc, "Procedure pointer '{name}' may not be ELEMENTAL")
        }
        _ => {}
    }
}

/// 15.4.3.6
fn check_pointer_binding(cx: &Context, symbol @ &Symbol { loc, .. }: &Symbol) {
    if symbol.is(Flags::EXPLICIT_BIND_NAME) {
        error!(cx, loc, "A procedure pointer may not have a BIND attribute with a name");
    }
}

/// 16.10.2.10, 16.10.2.19
fn check_no_event_or_lock(cx: &Context, symbol @ &Symbol { name, loc, .. }: &Symbol) {
    if cx.is_event_or_lock(symbol.ty.as_ref()) {
        error!(cx, loc, "Entity '{name}' with EVENT_TYPE or LOCK_TYPE must be an object");
    } else if let Some(path) = cx.event_or_lock_component(symbol.ty.as_ref()) {
        error!(
            cx,
            loc,
            "Entity '{name}' with EVENT_TYPE or LOCK_TYPE potential subobject component '{}' must be an object",
            path.designator
        );
    }
}

/// 7.2, 7.3.2.3
fn check_result_type(cx: &Context, id: SymbolId) {
    let symbol @ &Symbol { name, loc, .. } = &cx[id];
    // flang finds the faults of an interface's result again in each procedure that has the interface.
    let result = cx
        .function_result(id)
        .filter(|&it| !cx[it].has(Attrs::ALLOCATABLE_OR_POINTER) && cx.allows(Liberty::FollowOnErrors));
    let inherited = result.and_then(|it| cx[it].ty.as_ref()).filter(|ty| !ty.has_assumed_param());
    let (Some(ty), is_pointer) = (symbol.ty.as_ref().or(inherited), symbol.has(Attrs::POINTER)) else { return };
    if ty.is_assumed_length() && is_pointer && symbol.is(Flags::DUMMY) {
        portability!(
            cx,
            "portability",
            loc,
            "A dummy procedure pointer should not have assumed-length CHARACTER(*) result type"
        );
    } else if ty.has_assumed_param()
        && (is_pointer || ty.length().is_none() || symbol.is(Flags::IMPLIED_EXTERNAL))
        && !symbol.is(Flags::DUMMY)
    {
        error!(cx, loc, "{}", super::objects::MISPLACED_ASSUMED_PARAM);
    } else if ty.has_deferred_param() {
        error!(
            cx,
            loc,
            "'{name}' has a type {} with a deferred type parameter but is neither an allocatable nor an object pointer",
            cx.spell_type(ty)
        );
    } else if ty.is_polymorphic() && *ty != Type::Assumed && (symbol.ty.is_some() || !symbol.is(Flags::DUMMY)) {
        error!(cx, loc, "CLASS entity '{name}' must be a dummy argument, allocatable, or object pointer");
    }
}

fn check_dummy_procedure(cx: &Context, id: SymbolId, has_intrinsic_interface: bool) {
    let (loc, owner) = (cx[id].loc, cx[id].owner);
    if cx[owner].symbol.is_some_and(|procedure| cx[procedure].has(Attrs::ELEMENTAL)) {
        error!(cx, loc, "An ELEMENTAL subprogram may not have a dummy procedure");
    }
    if has_intrinsic_interface {
        portability!(
            cx,
            "portability",
            loc,
            "A dummy procedure should not have an ELEMENTAL intrinsic as its interface"
        );
    } else if cx.is_elemental(id) {
        error!(cx, loc, "A dummy procedure may not be ELEMENTAL");
    }
    if cx.pure_subprogram(owner).is_some() && !cx.is_pure(id) {
        error!(cx, loc, "A dummy procedure of a pure subprogram must be pure");
    }
}

/// C1519
fn check_initial_target(cx: &Context, id: SymbolId, target: SymbolId) {
    let (name, loc, given) = (cx[id].name, cx[id].loc, cx.declaration(target));
    let target = given.generic().and_then(|generic| generic.specific).unwrap_or(target);
    let is_unclear = matches!(cx.declaration(target).class, Class::Ambiguous(_) | Class::Generic(_));
    if given.has(Attrs::INTRINSIC) && intrinsics::specific(cx, given.name).is_none_or(|specific| specific.restricted) {
        error!(
            cx,
            loc,
            "Intrinsic procedure '{}' is not an unrestricted specific intrinsic permitted for use as the initializer for procedure pointer '{name}'",
            given.name
        );
    } else if is_unclear && !cx.is_procedure(cx.interface_of(id)) {
        error!(
            cx,
            loc, "In assignment to object pointer '{name}', the target '{}' is a procedure designator", given.name
        );
    } else if is_unclear
        || !cx.is_procedure(target) && cx[given.owner].kind == ScopeKind::Module && !given.has(Attrs::POINTER)
    {
        if !is_unclear {
            error!(cx, loc, "'{}' is not a procedure", given.name);
        }
        error!(
            cx,
            loc,
            "In assignment to procedure pointer '{name}', the characteristics of the target procedure '{}' could not be determined",
            given.name
        );
    } else if !given.has(Attrs::INTRINSIC) && !cx.is_external(target) && !cx.is_module_procedure(target) {
        error!(
            cx,
            loc,
            "Procedure pointer '{name}' initializer '{}' is neither an external nor a module procedure",
            given.name
        );
    } else if !cx.is_initial_procedure_target(target) {
        error!(
            cx,
            loc, "Procedure pointer '{name}' cannot be initialized with the elemental procedure '{}'", given.name
        );
    } else {
        let designator =
            Expr::new(Kind::Procedure(Callee::Symbol(target)), cx.type_of(target).cloned(), Shape::scalar());
        cx.check_pointer_target(&Pointer::of_symbol(cx, id), &designator, loc);
    }
}

pub fn check_subprogram(cx: &Context, id: SymbolId, subprogram: &Subprogram) {
    let symbol = &cx[id];
    let (name, loc) = (symbol.name, symbol.loc);
    if symbol.is(Flags::STATEMENT_FUNCTION) {
        return;
    }
    // An interface body may name itself, as long as nothing needs its characteristics.
    if !subprogram.is_interface {
        cx.characterize(id);
    }
    if symbol.is(Flags::DUMMY) {
        check_dummy_procedure(cx, id, false);
    } else if symbol.is(Flags::RESULT) && !symbol.has(Attrs::POINTER) {
        error!(cx, loc, "A function result may not be a procedure unless it is a procedure pointer");
    } else if symbol.has(Attrs::POINTER) && symbol.has(Attrs::ELEMENTAL) {
        error!(cx, loc, "Procedure pointer '{name}' may not be ELEMENTAL");
    }
    if symbol.has(Attrs::ABSTRACT)
        && matches!(
            &*name,
            "integer" | "unsigned" | "real" | "complex" | "logical" | "character" | "doubleprecision" | "doublecomplex"
        )
    {
        error!(cx, loc, "An ABSTRACT interface may not have the same name as an intrinsic type");
    }
    if cx.is_internal_procedure(id) && subprogram.entry_of.is_none() {
        if cx[symbol.owner]
            .symbol
            .is_some_and(|host| cx.is_internal_procedure(host) && cx[cx[host].owner].kind != ScopeKind::MainProgram)
        {
            error!(cx, loc, "An internal subprogram may not contain an internal subprogram");
        }
        if cx.pure_subprogram(symbol.owner).is_some() && !cx.is_pure(id) {
            error!(cx, loc, "An internal subprogram of a pure subprogram must also be pure");
        }
    }
    if symbol.has(Attrs::ELEMENTAL) && subprogram.dummies.contains(&None) {
        error!(cx, loc, "An ELEMENTAL subroutine may not have an alternate return dummy argument");
    }
    if let Some(result) = subprogram.result {
        check_result(cx, id, result);
    }
    check_entry(cx, id, subprogram);
}

/// C1571, 15.6.2.6
fn check_entry(cx: &Context, id: SymbolId, entry: &Subprogram) {
    let (loc, Some(host)) = (cx[id].loc, entry.entry_of.and_then(|scope| cx[scope].symbol)) else { return };
    let is_displaced = |&result: &SymbolId| {
        cx.is_poisoned(result)
            && cx[cx[result].owner].get(cx[result].name).is_some_and(|other| cx[other].derived_type().is_some())
    };
    if let Some(result) = entry.result.filter(is_displaced).filter(|_| cx.allows(Liberty::FollowOnErrors)) {
        cx.report_insufficient(result, loc);
    } else if cx.is_internal_procedure(host) {
        error!(cx, loc, "ENTRY may not appear in an internal subprogram");
    } else if let Some((own, hosts)) = entry.result.zip(cx.function_result(host))
        && !can_share_storage(cx, own, hosts, true)
    {
        error!(cx, loc, "Result of ENTRY is not compatible with result of containing function")
            .unless_if(can_share_storage(cx, own, hosts, false), Liberty::LaxDeclarations)
            .declared(host);
    }
}

fn check_result(cx: &Context, function: SymbolId, result: SymbolId) {
    let (symbol, declared) = (&cx[function], &cx[result]);
    if cx[symbol.owner].kind == ScopeKind::Global
        && symbol
            .ty
            .as_ref()
            .zip(declared.ty.as_ref())
            .is_some_and(|(implicit, own)| !cx.same_type_and_kind(implicit, own))
    {
        error!(
            cx,
            declared.loc,
            "Function '{}' has a result type that differs from the implicit type it obtained in a previous reference",
            symbol.name
        );
    }
    if symbol.has(Attrs::ELEMENTAL) {
        let problems = [
            (cx.rank_of(result) > 0, "must be scalar"),
            (declared.has(Attrs::ALLOCATABLE), "may not be ALLOCATABLE"),
            (declared.has(Attrs::POINTER), "may not be a POINTER"),
        ];
        for (_, what) in problems.into_iter().filter(|(applies, _)| *applies) {
            error!(cx, declared.loc, "The result of an ELEMENTAL function {what}");
        }
    }
    if declared.ty.as_ref().is_some_and(Type::is_assumed_length)
        && symbol.subprogram().is_some_and(|body| body.is_interface)
        && !symbol.is(Flags::DUMMY)
    {
        error!(cx, declared.loc, "A function interface may not declare an assumed-length CHARACTER(*) result");
    }
    if declared.has(Attrs::CONTIGUOUS) && !declared.has(Attrs::POINTER) && declared.name != symbol.name {
        portability!(
            cx,
            "redundant-contiguous",
            symbol.loc,
            "CONTIGUOUS entity '{}' should be an array pointer, assumed-shape, or assumed-rank",
            symbol.name
        );
    }
    check_assumed_length_result(cx, symbol, result);
}

/// C723
fn check_assumed_length_result(cx: &Context, symbol: &Symbol, result: SymbolId) {
    let declared = &cx[result];
    if declared.ty.as_ref().is_some_and(Type::is_assumed_length) && declared.object().is_some() {
        let problems = [
            (symbol.has(Attrs::RECURSIVE), "be RECURSIVE"),
            (cx.rank_of(result) > 0, "return an array"),
            (symbol.has(Attrs::ELEMENTAL), "be ELEMENTAL"),
            (symbol.has(Attrs::PURE) && !symbol.has(Attrs::ELEMENTAL), "be PURE"),
            (declared.has(Attrs::POINTER), "return a POINTER"),
        ];
        for (_, what) in problems.into_iter().filter(|(applies, _)| *applies) {
            error!(cx, symbol.loc, "An assumed-length CHARACTER(*) function cannot {what}");
        }
    }
}

/// 15.6.2.6: the results of a function and its entries have one set of characteristics, or are plain scalars.
/// Strictly, those are of a default kind or double precision.
fn can_share_storage(cx: &Context, one: SymbolId, other: SymbolId, is_strict: bool) -> bool {
    let (Some(a), Some(b)) = (cx.characterize_data(one), cx.characterize_data(other)) else {
        return true;
    };
    let is_plain = |data: &characteristics::Data| {
        data.rank() == 0
            && !data.has(Attrs::ALLOCATABLE_OR_POINTER)
            && !matches!(data.ty.category(), Category::Character | Category::Derived)
            && (!is_strict
                || data.ty.kind() == cx.defaults.kind(data.ty.category())
                || data.ty == Type::Real(cx.defaults.double))
    };
    let indirection = |data: &characteristics::Data| data.attrs & Attrs::ALLOCATABLE_OR_POINTER;
    (is_plain(&a) && is_plain(&b))
        || (cx.same_type_and_kind(&a.ty, &b.ty)
            && a.ty.known_length() == b.ty.known_length()
            && (!is_strict || a.ty.is_assumed_length() == b.ty.is_assumed_length())
            && a.shape == b.shape
            && indirection(&a) == indirection(&b))
}
