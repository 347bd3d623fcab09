//! The rules on declarations, applied to each symbol once all names are resolved.

mod arrays;
mod attributes;
mod bindings;
mod common_blocks;
mod defined_io;
mod derived_types;
mod distinguishability;
mod dummy_objects;
mod generics;
mod globals;
pub mod instances;
mod interoperability;
mod objects;
mod procedures;
mod separate_procedures;
mod specification_exprs;
mod statement_functions;

use fastlit_fortran_sema::*;

pub fn check(cx: &Context) {
    let mut labels = globals::Labels::default();
    for scope in cx
        .scopes()
        .filter(|&scope| cx[scope].parent.is_none_or(|parent| cx.is_local_scope(parent) || cx[scope].symbol.is_some()))
    {
        cx.set_scope(scope);
        for &id in &cx[scope].symbols {
            cx.set_statement(cx[id].loc);
            // A named constant without a value is no use in an expression, but its declaration can be judged.
            if !cx.is_poisoned(id)
                || cx[id].has(Attrs::PARAMETER)
                    && cx[id].object().is_some_and(|it| {
                        it.init.is_none() && !(it.array.can_be_deferred() && cx[id].is(Flags::INITIALIZED))
                    })
            {
                check_symbol(cx, id);
                labels.check(cx, id);
            }
        }
    }
    separate_procedures::check_single_definitions(cx);
    defined_io::check_conflicts(cx);
}

fn check_symbol(cx: &Context, id: SymbolId) {
    let symbol = &cx[id];
    // The dummy arguments of `MODULE PROCEDURE` were checked in its interface.
    if symbol.is(Flags::GENERATED) {
        return;
    }
    attributes::check(cx, id);
    match &symbol.class {
        Class::Object(object) => {
            arrays::check(cx, id, object);
            objects::check(cx, id, object);
            specification_exprs::check(cx, id, object);
            crate::cuda::check_object(cx, id, object);
        }
        Class::Procedure(entity) => procedures::check_entity(cx, id, entity),
        Class::Subprogram(subprogram) => {
            procedures::check_subprogram(cx, id, subprogram);
            statement_functions::check(cx, id, subprogram);
            cx.excusing(Liberty::LaxInterfaces, || separate_procedures::check(cx, id, subprogram));
            crate::cuda::check_subprogram(cx, id, subprogram);
        }
        Class::DerivedType(details) => derived_types::check(cx, id, details),
        Class::Common(members) => common_blocks::check(cx, id, members),
        Class::Binding(binding) => bindings::check(cx, id, binding),
        Class::Generic(generic) => generics::check(cx, id, generic),
        // Under another name an operator has other rivals.
        Class::Use { .. } if symbol.name.starts_with('.') && cx.declaration(id).name != symbol.name => {
            cx.declaration(id).generic().inspect(|generic| generics::check(cx, id, generic));
        }
        _ => {}
    }
    if symbol.has(Attrs::BIND_C) {
        cx.excusing(Liberty::LaxInteroperability, || interoperability::check(cx, id));
    }
    globals::check(cx, id);
    check_in_block_data(cx, symbol);
}

/// C1415. As an extension, it may declare external procedures.
fn check_in_block_data(cx: &Context, symbol: &Symbol) {
    let is_barred = match symbol.class {
        Class::Namelist(_) | Class::Generic(_) => true,
        Class::Procedure(_) | Class::Subprogram(_) => {
            symbol.has(Attrs::POINTER) || !symbol.has(Attrs::EXTERNAL | Attrs::INTRINSIC)
        }
        _ => false,
    };
    if is_barred && cx[symbol.owner].kind == ScopeKind::BlockData {
        error!(cx, symbol.loc, "'{}' may not appear in a BLOCK DATA subprogram", symbol.name);
    }
}

/// Whether a symbol is a member of a derived type.
fn is_component(cx: &Context, symbol: &Symbol) -> bool {
    cx[symbol.owner].kind == ScopeKind::DerivedType
}
