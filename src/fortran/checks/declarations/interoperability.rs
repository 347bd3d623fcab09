//! BIND(C): interoperable types, variables and procedures (18.3, 18.9, 18.10).

use fastlit_fortran_sema::*;

pub fn check(cx: &Context, id: SymbolId) {
    let symbol = &cx[id];
    let loc = symbol.loc;
    if let Some(label) = &symbol.bind_name {
        let is_identifier = !label.starts_with(|first: char| first.is_ascii_digit())
            && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        if !is_identifier && symbol.is(Flags::EXPLICIT_BIND_NAME) {
            error!(cx, loc, "Symbol has a BIND(C) name that is not a valid C language identifier").poison(id);
        }
    }
    match &symbol.class {
        Class::Object(object) => {
            if !cx.passes(|| check_variable(cx, id, object)) && cx.allows(Liberty::FollowOnErrors) {
                cx.poison(id);
            }
            check_object(cx, id);
        }
        Class::Procedure(entity)
            if entity.interface.is_none_or(|interface| {
                !cx.has(interface, Attrs::BIND_C) && !cx[cx.interface_of(interface)].has(Attrs::BIND_C)
            }) =>
        {
            error!(
                cx,
                loc, "An interface name with the BIND attribute must appear if the BIND attribute appears in a procedure declaration"
            )
            .poison(id);
        }
        Class::Subprogram(subprogram) => check_subprogram(cx, id, subprogram),
        Class::DerivedType(_) => cx.say_all(type_problems(cx, id, &mut Vec::new())),
        Class::Common(members) => members.iter().for_each(|&member| check_common_member(cx, id, member)),
        _ => {}
    }
    if symbol.is(Flags::EXPLICIT_BIND_NAME) && cx.is_procedure(id) {
        if symbol.has(Attrs::ABSTRACT) {
            error!(cx, loc, "An ABSTRACT interface may not have a BIND attribute with a name");
        } else if cx.is_internal_procedure(id) || symbol.is(Flags::DUMMY) {
            error!(cx, loc, "An internal or dummy procedure may not have a BIND(C,NAME=) binding label").poison(id);
        }
    }
}

const EXPLICIT_SHAPE: &str =
    "BIND(C) array must have explicit shape or be assumed-size unless a dummy argument without the VALUE attribute";

/// C819, C820
fn check_variable(cx: &Context, id: SymbolId, object: &Object) {
    let symbol @ &Symbol { loc, .. } = &cx[id];
    if !cx.is_module(symbol.owner) {
        error!(cx, loc, "A variable with BIND(C) attribute may only appear in the specification part of a module");
    }
    if !symbol.is(Flags::DUMMY) {
        check_shape(cx, symbol, object);
    }
}

/// 18.3.5, 18.3.6
fn check_shape(cx: &Context, symbol @ &Symbol { loc, .. }: &Symbol, object: &Object) {
    if symbol.has(Attrs::ALLOCATABLE_OR_POINTER) && !object.array.is_array() {
        error!(cx, loc, "A scalar interoperable variable may not be ALLOCATABLE or POINTER");
    } else if object.array.is_array() && !object.array.is_explicit() {
        error!(cx, loc, "{EXPLICIT_SHAPE}");
    } else {
        check_not_empty(cx, symbol);
    }
}

/// 18.3.6
fn check_not_empty(cx: &Context, symbol: &Symbol) {
    if symbol.object().is_some_and(|object| object.array.shape().size() == Some(0)) {
        error!(cx, symbol.loc, "Interoperable array must have at least one element");
    }
}

/// Table 18.2
fn is_interoperable_intrinsic(cx: &Context, ty: &Type) -> bool {
    match ty {
        Type::Integer(_) | Type::Unsigned(_) => true,
        Type::Real(kind) | Type::Complex(kind) => *kind >= 4 || cx.features.cuda,
        Type::Logical(kind) => *kind == 1,
        Type::Character(kind, length) => *kind == 1 && length.constant() == Some(1),
        _ => false,
    }
}

/// What keeps a type from being interoperable. The warnings stand for a type with BIND(C) alone.
fn type_problems(cx: &Context, id: SymbolId, open: &mut Vec<SymbolId>) -> Vec<Message> {
    let (symbol, Some(details)) =
        (&cx[id], cx[id].derived_type().filter(|_| !open.contains(&id) && !cx.is_bundled(id)))
    else {
        return Vec::new();
    };
    open.push(id);
    let place = |member: SymbolId| if cx.is_local(member) { cx[member].loc } else { cx.statement() };
    let (_, messages) = cx.capture(|| {
        let loc = place(id);
        if details.sequence {
            error!(cx, loc, "An interoperable derived type cannot have the SEQUENCE attribute");
        } else if !details.params.is_empty() {
            error!(cx, loc, "An interoperable derived type cannot have a type parameter");
        } else if let Some(parent) = cx.parent_type(id) {
            if symbol.has(Attrs::BIND_C) {
                error!(cx, loc, "A derived type with the BIND attribute cannot be an extended derived type");
            } else if type_problems(cx, parent, open).iter().any(Message::is_error) {
                error!(cx, loc, "The parent of an interoperable type is not interoperable");
            }
        }
        for &member in symbol
            .scope
            .iter()
            .flat_map(|&scope| &cx[scope].symbols)
            .filter(|&&member| !cx[member].is(Flags::PARENT_COMPONENT))
        {
            check_member(cx, member, place(member), open);
        }
        if details.components.is_empty() && symbol.has(Attrs::BIND_C) {
            warn!(cx, "empty-bind-c-derived-type", loc, "A derived type with the BIND attribute should not be empty");
        }
    });
    open.pop();
    messages
}

fn check_member(cx: &Context, id: SymbolId, loc: Loc, open: &mut Vec<SymbolId>) {
    let symbol = &cx[id];
    let name = symbol.name;
    if cx.is_procedure(id) {
        error!(cx, loc, "An interoperable derived type cannot have a type bound procedure");
    } else if symbol.has(Attrs::ALLOCATABLE_OR_POINTER) {
        error!(cx, loc, "An interoperable derived type cannot have a pointer or allocatable component");
    } else if let Some(ty) = symbol.ty.as_ref().filter(|_| symbol.object().is_some()) {
        match ty {
            Type::Derived(inner) if cx[inner.symbol].has(Attrs::BIND_C) => {}
            Type::Derived(inner) if type_problems(cx, inner.symbol, open).iter().any(Message::is_error) => {
                error!(
                    cx,
                    loc,
                    "Component '{name}' of an interoperable derived type must have an interoperable type but does not"
                );
            }
            Type::Derived(_) => {
                _ = warn!(
                    cx,
                    "non-bind-c-interoperability",
                    loc,
                    "Derived type of component '{name}' of an interoperable derived type should have the BIND attribute"
                )
                .unnamed()
            }
            _ if is_interoperable_intrinsic(cx, ty) => {}
            Type::Logical(_) => {
                _ = portability!(
                    cx,
                    "logical-vs-c-bool",
                    loc,
                    "A LOGICAL component of an interoperable type should have the interoperable KIND=C_BOOL"
                )
            }
            Type::Character(1, _) => {
                _ = portability!(
                    cx,
                    "bind-c-char-length",
                    loc,
                    "A CHARACTER component of an interoperable type should have length 1"
                )
            }
            _ => _ = error!(cx, loc, "Each component of an interoperable derived type must have an interoperable type"),
        }
        if cx.shape_of(id).size() == Some(0) {
            error!(cx, loc, "An array component of an interoperable type must have at least one element");
        }
    }
}

/// The type of a variable, a dummy argument or a result.
fn check_object(cx: &Context, id: SymbolId) {
    let symbol = &cx[id];
    let (loc, is_dummy, Some(ty)) = (symbol.loc, symbol.is(Flags::DUMMY), &symbol.ty) else {
        return;
    };
    let is_described = |data: characteristics::Data| {
        data.is_passed_by_descriptor(true)
            || (data.form == characteristics::ArrayForm::Explicit && data.shape.constant().is_none())
    };
    let has_descriptor =
        if symbol.has(Attrs::ALLOCATABLE_OR_POINTER) { ty.has_deferred_param() } else { ty.is_assumed_length() };
    match ty {
        Type::Derived(derived) if cx[derived.symbol].has(Attrs::BIND_C) => {}
        Type::Derived(derived)
            if is_dummy
                && !symbol.has(Attrs::VALUE | Attrs::BIND_C)
                && cx.characterize_data(id).is_some_and(is_described) =>
        {
            portability!(cx, "portability", loc, "The derived type of this interoperable object should be BIND(C)")
                .declared(derived.symbol);
        }

        Type::Derived(derived) if type_problems(cx, derived.symbol, &mut Vec::new()).iter().any(Message::is_error) => {
            error!(cx, loc, "The derived type of an interoperable object must be interoperable, but is not")
                .declared(derived.symbol);
        }

        Type::Derived(derived) => {
            _ = warn_always!(cx, loc, "The derived type of an interoperable object should be BIND(C)")
                .declared(derived.symbol)
        }
        Type::Assumed => {}
        Type::Character(..) if has_descriptor => {}
        _ if is_interoperable_intrinsic(cx, ty) => {}
        Type::Logical(_) => {
            _ = portability!(
                cx,
                "logical-vs-c-bool",
                loc,
                "A BIND(C) LOGICAL {} should have the interoperable KIND=C_BOOL",
                if is_dummy { "dummy argument" } else { "object" }
            )
        }
        _ if symbol.has(Attrs::VALUE) => {
            _ = error!(cx, loc, "A BIND(C) VALUE dummy argument must have an interoperable type")
        }
        _ => _ = error!(cx, loc, "A BIND(C) object must have an interoperable type"),
    }
    check_attributes(cx, id);
}

/// C1555, 18.3.7
fn check_attributes(cx: &Context, id: SymbolId) {
    let symbol @ &Symbol { loc, .. } = &cx[id];
    if symbol.has(Attrs::VALUE) && cx.is_assumed_shape(id) {
        error!(cx, loc, "{EXPLICIT_SHAPE}");
    }
    if symbol.has(Attrs::OPTIONAL) && !symbol.has(Attrs::VALUE) {
        portability!(
            cx,
            "portability",
            loc,
            "An interoperable procedure with an OPTIONAL dummy argument might not be portable"
        )
        .unnamed();
    }
    if symbol.attrs.contains(Attrs::POINTER | Attrs::CONTIGUOUS) {
        error!(cx, loc, "An interoperable pointer must not be CONTIGUOUS");
    }
}

fn check_common_member(cx: &Context, common: SymbolId, member: SymbolId) {
    let (name, block) = (cx[member].name, cx[common].name);
    let (_, reasons) = cx.capture(|| {
        cx[member].object().inspect(|it| check_shape(cx, &cx[member], it));
        check_object(cx, member)
    });
    match reasons.iter().position(Message::is_error) {
        Some(first) => {
            _ = error!(cx, cx[common].loc, "'{name}' may not be a member of BIND(C) COMMON block /{block}/")
                .because(reasons[first].clone())
        }
        None => {
            for reason in reasons {
                if reason.severity == Severity::Warning {
                    warn_always!(
                        cx,
                        cx[common].loc,
                        "'{name}' should not be a member of BIND(C) COMMON block /{block}/"
                    )
                    .because(reason);
                } else {
                    cx.say(reason);
                }
            }
        }
    }
}

fn check_result(cx: &Context, subprogram: &Subprogram) {
    if let Some(result) = subprogram.result.filter(|&result| cx.is_local(result) && !cx[result].is(Flags::GENERATED)) {
        let (declared, loc) = (&cx[result], cx[result].loc);
        if declared.has(Attrs::ALLOCATABLE_OR_POINTER) && !cx.is_procedure(result) {
            error!(cx, loc, "Interoperable function result may not have ALLOCATABLE or POINTER attribute");
        }
        if cx.is_procedure(result) {
            error!(cx, loc, "The result of an interoperable function must be a data object");
        } else if !cx.shape_of(result).is_scalar() {
            error!(cx, loc, "Interoperable function result must be scalar");
        }
        if declared.ty.as_ref().and_then(Type::length).is_some_and(|length| length.constant() != Some(1)) {
            error!(cx, loc, "Interoperable character function result must have length one");
        }
    }
}

fn check_subprogram(cx: &Context, id: SymbolId, subprogram: &Subprogram) {
    check_result(cx, subprogram);
    for dummy in &subprogram.dummies {
        match *dummy {
            None => {
                _ = error!(
                    cx,
                    cx[id].loc,
                    "A subprogram interface with the BIND attribute may not have an alternate return argument"
                )
            }
            Some(dummy) if cx[dummy].is(Flags::GENERATED) => {}
            Some(dummy) if !cx.is_procedure(dummy) => {
                check_not_empty(cx, &cx[dummy]);
                check_object(cx, dummy);
            }
            Some(dummy) => check_dummy_procedure(cx, dummy),
        }
    }
}

/// C1554
fn check_dummy_procedure(cx: &Context, id: SymbolId) {
    const FLAG: &str = "non-bind-c-interoperability";
    let (loc, interface) = (cx[id].loc, cx.interface_of(id));
    if !cx.has_explicit_interface(id) {
        portability!(cx, FLAG, loc, "An interoperable procedure should have an interface").unnamed();
    }
    let Some(body) =
        cx[interface].subprogram().filter(|_| !cx.has(id, Attrs::BIND_C) && !cx[interface].has(Attrs::BIND_C))
    else {
        return;
    };
    // An interface that names itself for a dummy argument would be followed for ever.
    let is_judged =
        interface == id || (cx.is_local(interface) && body.dummies.iter().flatten().all(|&it| !cx.is_procedure(it)));
    let (_, problems) = cx.capture(|| is_judged.then(|| check_subprogram(cx, interface, body)));
    let is_sound = !problems.iter().any(Message::is_error);
    if interface == id {
        cx.say_all(problems);
        if is_sound {
            warn!(cx, FLAG, loc, "A dummy procedure of an interoperable procedure should be BIND(C)").unnamed();
        }
    } else if is_sound {
        warn!(cx, FLAG, loc, "An interoperable procedure should have an interface with the BIND attribute").unnamed();
    } else {
        problems
            .into_iter()
            .fold(error!(cx, loc, "An interoperable procedure must have an interoperable interface"), Said::attach);
    }
}
