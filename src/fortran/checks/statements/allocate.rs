//! The ALLOCATE statement (9.7.1).

use super::deallocate::{check_repeats, check_status};
use super::*;

const NOT_ALLOCATABLE: &str = "Entity in ALLOCATE statement must have the ALLOCATABLE or POINTER attribute";

/// What a statement says of the type and shape of all its objects.
struct Source<'s> {
    type_spec: Option<&'s Type>,
    /// SOURCE= or MOLD=.
    value: Option<(&'s Expr, Loc)>,
    is_mold: bool,
}

pub(super) fn check(cx: &Context, statement: &ast::Allocate) {
    let Some(source) = source(cx, statement) else { return };
    for allocation in &statement.allocations {
        check_object(cx, allocation, &source, &statement.specifiers);
    }
}

/// `None` if the objects cannot be checked against it.
fn source<'s>(cx: &'s Context, statement: &ast::Allocate) -> Option<Source<'s>> {
    let (loc, specifiers) = (cx.statement(), &statement.specifiers);
    let type_spec = statement.ty.as_ref().map_or(Some(None), |spec| cx.type_spec(spec).map(Some))?;
    if let Some(path) = cx.coarray_component(type_spec, Components::Ultimate) {
        error!(cx, loc, "Type-spec in ALLOCATE must not specify a type with a coarray ultimate component")
            .declared(path.symbol);
    }
    if type_spec.is_some_and(Type::has_deferred_param) {
        error!(cx, loc, "Type-spec in ALLOCATE must not have a deferred type parameter");
    }
    check_repeats(cx, specifiers, "ALLOCATE");
    let (sources, molds) = (values(specifiers, Keyword::Source), values(specifiers, Keyword::Mold));
    let given: Vec<_> = sources.map(|value| (value, false)).chain(molds.map(|value| (value, true))).collect();
    if given.iter().any(|(_, is_mold)| type_spec.is_some() || *is_mold != given[0].1) {
        error!(cx, loc, "At most one of source-expr and type-spec may appear in a ALLOCATE statement");
        return None;
    }
    let (written, is_mold) = match given[..] {
        [] => return Some(Source { type_spec, value: None, is_mold: false }),
        [only] => only,
        _ => return None,
    };
    let (value, at) = (cx.typed(written)?, written.loc);
    let Some(ty) = value.data_type() else {
        error!(cx, at, "Typeless item not allowed as SOURCE or MOLD in ALLOCATE");
        return None;
    };
    if let Some(path) = cx.coarray_component(Some(ty), Components::Ultimate) {
        error!(cx, at, "SOURCE or MOLD expression must not have a type with a coarray ultimate component")
            .declared(path.symbol);
    }
    if !is_mold {
        check_source_has_no_event(cx, ty, at);
        crate::assignments::check_pure_copy(cx, value, at);
    }
    Some(Source { type_spec, value: Some((value, at)), is_mold })
}

/// C951
fn check_source_has_no_event(cx: &Context, ty: &Type, at: Loc) {
    if cx.is_event_or_lock(Some(ty)) {
        error!(cx, at, "SOURCE expression type must not be EVENT_TYPE or LOCK_TYPE from ISO_FORTRAN_ENV");
    } else if cx.event_or_lock_component(Some(ty)).is_some() {
        error!(
            cx,
            at,
            "SOURCE expression type must not have potential subobject component of type EVENT_TYPE or LOCK_TYPE from ISO_FORTRAN_ENV"
        );
    }
}

fn check_object(cx: &Context, allocation: &ast::Allocation, source: &Source, specifiers: &[Specifier]) -> Option<()> {
    let name = allocation.object.last_name()?;
    let (loc, named) = (name.loc, allocation.object.as_name().and_then(|name| cx.symbol_of(name)));
    if named.is_some_and(|symbol| !cx.is_poisoned(symbol) && !cx.is_variable_name(symbol)) {
        error!(cx, loc, "Name in ALLOCATE statement must be a variable name");
        return None;
    }
    let is_static =
        |id: SymbolId| cx.is_variable_name(id) && cx.type_of(id).is_some() && !cx.is_allocatable_or_pointer(id);
    if named.is_some_and(|id| is_static(id) && (!cx.is_poisoned(id) || cx.allows(Liberty::FollowOnErrors))) {
        return error!(cx, loc, "{NOT_ALLOCATABLE}").fail();
    }
    let object = cx.typed(&allocation.object)?;
    let Some(symbol) = object.whole_object_or_component() else {
        error!(cx, loc, "Name in ALLOCATE statement must be a variable name");
        return None;
    };
    if !cx.is_allocatable_or_pointer(symbol) {
        error!(cx, loc, "{NOT_ALLOCATABLE}");
        return None;
    } else if cx.is_whole_assumed_size(object) {
        return None;
    }
    let problem = type_problem(cx, object.ty.as_ref()?, source, loc)
        .map(str::to_owned)
        .or_else(|| shape_problem(cx, allocation, symbol, source, loc))
        .or_else(|| coarray_problem(cx, allocation, cx.corank_of(symbol), source));
    if let Some(problem) = problem {
        error!(cx, loc, "{problem}");
        return None;
    }
    let mut how = Defining::POINTER | Defining::ALLOCATABLE | Defining::POLYMORPHIC_IN_PURE;
    how.set(Defining::SOURCED, values(specifiers, Keyword::Source).next().is_some());
    if let Some(why) = cx.why_not_definable(object, how, loc) {
        error!(cx, loc, "Name in ALLOCATE statement is not definable").because(why);
        return None;
    }
    if object.is_coindexed() {
        return error!(cx, loc, "Allocatable object must not be coindexed in ALLOCATE").fail();
    }
    check_cuda_options(cx, symbol, specifiers, loc);
    check_status(cx, object, specifiers, "ALLOCATE");
    None
}

/// PINNED= is for pinned data, and STREAM= for data on the device.
fn check_cuda_options(cx: &Context, symbol: SymbolId, specifiers: &[Specifier], loc: Loc) {
    if values(specifiers, Keyword::Pinned).next().is_some() && cx.cuda_of(symbol) != Some(CudaData::Pinned) {
        warn!(cx, "cuda-usage", loc, "Object in ALLOCATE should have PINNED attribute when PINNED option is specified")
            .unnamed();
    }
    if values(specifiers, Keyword::Stream).next().is_some() && cx.cuda_of(symbol) != Some(CudaData::Device) {
        error!(cx, loc, "Object in ALLOCATE must have DEVICE attribute when STREAM option is specified");
    }
}

/// C933
fn type_problem(cx: &Context, ty: &Type, source: &Source, loc: Loc) -> Option<&'static str> {
    let Some(given) = source.type_spec.or_else(|| source.value?.0.ty.as_ref()) else {
        return if ty.has_deferred_param() {
            Some(
                "Either type-spec or source-expr must appear in ALLOCATE when allocatable object has a deferred type parameters",
            )
        } else if *ty == Type::Unlimited {
            Some(
                "Either type-spec or source-expr must appear in ALLOCATE when allocatable object is unlimited polymorphic",
            )
        } else if ty.derived().is_some_and(|derived| cx[derived.symbol].has(Attrs::ABSTRACT)) {
            Some("Either type-spec or source-expr must appear in ALLOCATE when allocatable object is of abstract type")
        } else {
            None
        };
    };
    given_type_problem(cx, ty, given, source, loc)
}

/// C934, C938 to C940, C942
fn given_type_problem(cx: &Context, ty: &Type, given: &Type, source: &Source, loc: Loc) -> Option<&'static str> {
    let (is_compatible, same_kinds) = match (ty, given) {
        (Type::Unlimited, _) => (true, true),
        (Type::Derived(own), Type::Derived(given)) => {
            let extends = if own.polymorphic {
                cx.extends(given.symbol, own.symbol)
            } else {
                cx.same_definition(given.symbol, own.symbol)
            };
            (extends, cx.params_agree(own, given, true))
        }
        _ => (ty.category() == given.category() && ty.category() != Category::Derived, ty.kind() == given.kind()),
    };
    let lengths_differ = ty.known_length().zip(given.known_length()).is_some_and(|(own, given)| own != given);
    let assumed = |ty: &Type| match ty.derived() {
        Some(derived) => {
            derived.params().iter().filter(|param| param.value == Param::Assumed).map(|param| param.name).collect()
        }
        None => Vec::from_iter(ty.is_assumed_length().then_some(Name::EMPTY)),
    };
    match source.type_spec {
        Some(_) if !is_compatible => Some("Allocatable object in ALLOCATE must be type compatible with type-spec"),
        Some(_) if !same_kinds => Some(
            "Type parameters of allocatable object in ALLOCATE must be the same as the corresponding ones in type-spec",
        ),
        Some(_) if lengths_differ => {
            Some("Character length of allocatable object in ALLOCATE must be the same as the type-spec")
        }
        Some(_) if assumed(ty) != assumed(given) => Some(
            "Type parameters in type-spec must be assumed if and only if they are assumed for allocatable object in ALLOCATE",
        ),
        None if !is_compatible => {
            Some("Allocatable object in ALLOCATE must be type compatible with source expression from MOLD or SOURCE")
        }
        None if !same_kinds => Some(
            "Derived type parameters of allocatable object must be the same as the corresponding ones of SOURCE or MOLD expression",
        ),
        None if lengths_differ => {
            portability!(
                cx,
                "allocate-to-other-length",
                loc,
                "Character length of allocatable object in ALLOCATE should be the same as the SOURCE or MOLD"
            );
            None
        }
        _ => None,
    }
}

/// C943 to C947
fn shape_problem(
    cx: &Context,
    allocation: &ast::Allocation,
    symbol: SymbolId,
    source: &Source,
    loc: Loc,
) -> Option<String> {
    let (rank, dimensions) = (cx.rank_of(symbol), allocation.dimensions.as_ref().map_or(&[][..], |spec| &spec.dims));
    let value = source.value.map(|(value, _)| value);
    let problem = match dimensions.len() {
        _ if cx.is_assumed_rank(symbol) => "An assumed-rank dummy argument may not appear in an ALLOCATE statement",
        0 if rank > 0 && value.is_none_or(|value| value.rank() != rank) => {
            "Arrays in ALLOCATE must have a shape specification or an expression of the same rank must appear in SOURCE or MOLD"
        }
        1.. if rank == 0 => "Shape specifications must not appear when allocatable object is scalar",
        given @ 1.. if given != rank => {
            "The number of shape specifications, when they appear, must match the rank of allocatable object"
        }
        _ => {
            let value = value.filter(|value| !source.is_mold && value.rank() > 0)?;
            if value.rank() == rank {
                for (number, (dimension, extent)) in (1..).zip(dimensions.iter().zip(&value.shape.extents)) {
                    let own = bounds(cx, dimension).and_then(|(lower, upper)| fold::trip_count(lower, upper, 1));
                    if let Some((own, extent)) = own.zip(*extent).filter(|(own, extent)| own != extent) {
                        error!(
                            cx,
                            loc, "Allocation has extent {own} on dimension {number}, but SOURCE= has extent {extent}"
                        );
                    }
                }
                return None;
            }
            "If SOURCE appears, the related expression must be scalar or have the same rank as each allocatable object in ALLOCATE"
        }
    };
    Some(problem.to_owned()).filter(|_| !cx.is_poisoned(symbol))
}

fn bounds(cx: &Context, dimension: &ast::Dimension) -> Option<(i64, i64)> {
    let value = |bound: &ast::Expr| cx.typed(bound)?.to_i64();
    Some((dimension.lower.as_deref().map_or(Some(1), value)?, value(dimension.upper.expr()?)?))
}

/// C941, C948, C950
fn coarray_problem(cx: &Context, allocation: &ast::Allocation, corank: usize, source: &Source) -> Option<String> {
    let given = source.type_spec.or_else(|| source.value?.0.ty.as_ref());
    let subject = if source.type_spec.is_some() { "Type-Spec in ALLOCATE" } else { "SOURCE or MOLD expression type" };
    Some(match &allocation.codimensions {
        Some(_) if corank == 0 => {
            "Coarray specification must not appear in ALLOCATE when allocatable object is not a coarray".to_owned()
        }
        _ if corank > 0 && cx.is_builtin_type(given, "team_type") => {
            format!("{subject} must not be TEAM_TYPE from ISO_FORTRAN_ENV when an allocatable object is a coarray")
        }
        _ if corank > 0 && cx.is_c_pointer(given) => {
            format!(
                "{subject} must not be C_PTR or C_FUNPTR from ISO_C_BINDING when an allocatable object is a coarray"
            )
        }
        None if corank > 0 => {
            "Coarray specification must appear in ALLOCATE when allocatable object is a coarray".to_owned()
        }
        Some(spec) if spec.dims.len() != corank => {
            "Corank of coarray specification in ALLOCATE must match corank of alloctable coarray".to_owned()
        }
        Some(spec)
            if let Some(empty) =
                (1..).zip(&spec.dims).find_map(|(number, dimension)| empty_codimension(cx, number, dimension)) =>
        {
            empty
        }

        _ => return None,
    })
}

fn empty_codimension(cx: &Context, number: usize, dimension: &ast::Dimension) -> Option<String> {
    let (lower, upper) = bounds(cx, dimension).filter(|(lower, upper)| upper < lower)?;
    Some(match dimension.lower {
        Some(_) => format!("Upper cobound {upper} is less than lower cobound {lower} of codimension {number}"),
        None => format!("Upper cobound {upper} of codimension {number} is less than 1"),
    })
}
