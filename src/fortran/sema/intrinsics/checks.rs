//! The rules on an intrinsic's arguments that go beyond their types and ranks.

use super::{IntrinsicRef, argument, c_interop, pointers};
use crate::characteristics::{Data, Procedure};
use crate::*;

/// An argument whose value may be missing at run time.
fn may_be_absent(cx: &Context, value: &Expr) -> bool {
    cx.is_whole_with(value, Attrs::OPTIONAL | Attrs::ALLOCATABLE_OR_POINTER)
}

/// DIM= of the functions whose result's rank it decides.
pub(super) fn check_dimension(cx: &Context, call: &Call, loc: Loc) -> Option<()> {
    let (form, (dim, _)) = (call.callee.intrinsic()?, argument(call, "dim")?);
    let (rank, shape) = (call.arg(0)?.rank(), form.form().signature().result.rank);
    let reduces = matches!(shape, "dim" | "loc");
    if may_be_absent(cx, dim) && (reduces || form.name().ends_with("bound")) {
        let prefix = "The actual argument for DIM= is optional, pointer, or allocatable, and";
        if shape == "bounds" || (reduces && rank == 1) {
            warn!(
                cx,
                "optional-must-be-present",
                loc,
                "{prefix} it is assumed to be present and equal to 1 at execution time"
            );
        } else {
            warn!(
                cx,
                "optional-must-be-present",
                loc,
                "{prefix} may not be absent during execution; parenthesize to silence this warning"
            );
        }
    }
    match dim.to_i64().filter(|_| reduces || shape == "=")? {
        dim @ ..1 => drop(error!(cx, loc, "The value of DIM= ({dim}) may not be less than 1")),
        dim if dim > rank as i64 => drop(error!(cx, loc, "The value of DIM= ({dim}) may not be greater than {rank}")),
        _ => {}
    }
    None
}

/// The rules whose breach leaves a reference without a value.
pub(super) fn check_reference(cx: &Context, call: &Call, loc: Loc) -> Option<()> {
    let (name, first) = (call.callee.intrinsic()?.name(), call.args.iter().flatten().next()?);
    let (value, at) = (first.expr()?, first.loc);
    let is_assumed_size = cx.is_whole_assumed_size(value);
    match name {
        "shape" if is_assumed_size => {
            error!(cx, at, "The 'source=' argument to the intrinsic function 'shape' may not be assumed-size")
        }
        "size" | "ubound" if is_assumed_size && argument(call, "dim").is_none() => {
            error!(cx, at, "A dim= argument is required for '{name}' when the array is assumed-size")
        }
        "random_number" | "spread" if is_assumed_size => {
            let keyword = call.callee.intrinsic()?.dummy(0).keyword;
            error!(cx, at, "The '{keyword}=' argument to the intrinsic procedure '{name}' may not be assumed-size")
        }
        "loc" if !cx.is_variable(value) && !cx.is_procedure_expr(value) && !value.is_designator() => {
            error!(cx, at, "Argument of LOC() must be an object or procedure")
        }
        "atomic_define" | "atomic_ref" => {
            let ((atom, _), (value, at)) = (argument(call, "atom")?, argument(call, "value")?);
            let ty = cx.spell_type(value.ty.as_ref().filter(|_| value.category() != atom.category())?);
            error!(cx, at, "'value=' argument to '{name}' must have same type as 'atom=', but is '{ty}'")
        }
        "random_seed" if call.exprs().filter(|value| !may_be_absent(cx, value)).count() > 1 => {
            error!(cx, loc, "RANDOM_SEED must have either 1 or no arguments")
        }
        _ => return None,
    };
    None
}

/// The remaining rules for a call that has been resolved.
pub fn check_call(cx: &Context, call: &Call, loc: Loc) {
    let Some(&form) = call.callee.intrinsic() else { return };
    check_association(cx, form, call);
    if form.is_elemental() {
        check_elemental(cx, form, call, loc);
    } else {
        check_conformable(cx, form, call, loc);
    }
    let name = form.name();
    let local_arguments: &[&str] = match name {
        "move_alloc" => &["from", "to", "stat", "errmsg"],
        "co_reduce" => &["a", "stat"],
        _ if name.starts_with("co_") => &["a", "stat", "errmsg"],
        _ if name.starts_with("atomic_") => &["stat"],
        "event_query" => &["stat"],
        _ => &[],
    };
    for keyword in local_arguments {
        if let Some((_, at)) = argument(call, keyword).filter(|(value, _)| value.is_coindexed()) {
            // flang misnames this one.
            let keyword = if name == "co_reduce" && *keyword == "stat" { "errmsg" } else { keyword };
            error!(cx, at, "'{keyword}' argument to '{name}' may not be a coindexed object");
        }
    }
    match name {
        "associated" => pointers::check_associated(cx, call, loc),
        "move_alloc" => pointers::check_move_alloc(cx, call, loc),
        "max" | "min" => check_extremum(cx, call),
        "reduce" | "co_reduce" => check_reduce(cx, call, name == "co_reduce", loc),
        "transfer" => check_transfer(cx, call, loc),
        "event_query" => check_event_query(cx, call),
        _ => check_first_argument(cx, name, call, loc),
    };
}

fn check_association(cx: &Context, form: IntrinsicRef, call: &Call) {
    for (position, argument) in call.args.iter().enumerate() {
        let Some((value, at)) = argument.as_ref().and_then(|argument| Some((argument.expr()?, argument.loc))) else {
            continue;
        };
        let (dummy, keyword) = (form.dummy(position), form.dummy(position).keyword);
        if !dummy.attrs.intersects(Attrs::INTENT) {
            if matches!(form.name(), "loc" | "__builtin_c_loc" | "__builtin_c_devloc") {
                value.first_symbol().into_iter().for_each(|symbol| cx.note_defined(symbol));
            }
            continue;
        }
        let how = match keyword {
            "fptr" if c_interop::is_device_form(cx, call) => Defining::POINTER | Defining::ALLOCATABLE,
            "fptr" if !cx.is_data_pointer(value) => {
                error!(
                    cx,
                    at,
                    "Actual argument associated with POINTER dummy argument 'fptr=' must also be POINTER unless INTENT(IN)"
                );
                Defining::empty()
            }
            "fptr" => Defining::POINTER,
            _ if form.is_elemental() => Defining::VECTOR_SUBSCRIPT,
            _ => Defining::POLYMORPHIC_IN_PURE | Defining::EVENT_OR_LOCK,
        };
        if let Some(reason) = cx.why_not_definable(value, how, at) {
            let intent = dummy.attrs & Attrs::INTENT;
            let intent = if intent == Attrs::INTENT_OUT { "OUT" } else { "IN OUT" };
            error!(
                cx,
                at, "Actual argument associated with INTENT({intent}) dummy argument '{keyword}=' is not definable"
            )
            .because(reason);
        }
    }
}

fn check_elemental(cx: &Context, form: IntrinsicRef, call: &Call, loc: Loc) {
    let describe = |position: usize, value: &Expr| {
        let keyword = if form.dummy(position).keyword == "a3" {
            &format!("a{}", position + 1)
        } else {
            form.dummy(position).keyword
        };
        format!("actual argument ({}) corresponding to dummy argument #{} ('{keyword}')", cx.spell(value), position + 1)
    };
    let mut first: Option<(usize, &Expr)> = None;
    for (position, value) in (0..call.args.len()).filter_map(|position| Some((position, call.arg(position)?))) {
        if cx.is_whole_assumed_size(value) {
            error!(
                cx,
                loc,
                "Whole assumed-size array '{}' may not be used as an argument to an elemental procedure",
                cx.spell(value)
            );
        } else if value.rank() > 0 {
            let (earlier, other) = *first.get_or_insert((position, value));
            if other.shape != value.shape {
                cx.check_conformance(
                    &other.shape,
                    &value.shape,
                    [&describe(earlier, other), &describe(position, value)],
                    loc,
                );
            }
        }
    }
    if let Some((to, _)) = argument(call, "to").filter(|(to, _)| to.rank() == 0 && first.is_some()) {
        error!(
            cx,
            loc,
            "In an elemental procedure reference with at least one array argument, actual argument {} that corresponds to an INTENT(OUT) or INTENT(INOUT) dummy argument must be an array",
            cx.spell(to)
        );
    }
}

/// MASK= and FIELD= have the shape of the array, unless they are scalars.
fn check_conformable(cx: &Context, form: IntrinsicRef, call: &Call, loc: Loc) -> Option<()> {
    let with_rank = |code: &str| {
        form.dummies()
            .iter()
            .find(|dummy| dummy.rank == code)
            .and_then(|dummy| Some((dummy.keyword, argument(call, dummy.keyword)?.0)))
    };
    let ((keyword, value), (array_keyword, array)) = (with_rank("c")?, with_rank("a")?);
    if value.rank() > 0 && value.shape != array.shape {
        cx.check_conformance(
            &array.shape,
            &value.shape,
            [&format!("'{array_keyword}=' argument"), &format!("'{keyword}=' argument")],
            loc,
        );
    }
    None
}

fn check_first_argument(cx: &Context, name: &str, call: &Call, loc: Loc) -> Option<()> {
    let (value, at) = call.args.first()?.as_ref().and_then(|first| Some((first.expr()?, first.loc)))?;
    let whole = value.symbol().filter(|_| value.base().is_none());
    match name {
        "allocated" if !cx.is_allocatable(value) => {
            error!(cx, at, "Argument of ALLOCATED() must be an ALLOCATABLE object or component")
        }
        "present" if !whole.is_some_and(|symbol| cx.has(symbol, Attrs::OPTIONAL)) => {
            error!(cx, at, "Argument of PRESENT() must be the name of a whole OPTIONAL dummy argument")
        }
        "free" if !whole.is_some_and(|symbol| cx.declaration(symbol).is(Flags::CRAY_POINTER)) => {
            warn_always!(cx, loc, "FREE should only be used with Cray pointers")
        }
        "image_status" if value.rank() > 0 => {
            value.to_i64s()?.into_iter().find(|&image| image < 1)?;
            error!(cx, at, "'image=' argument for intrinsic '{name}' must contain all positive values")
        }
        "image_status" => error!(
            cx,
            at,
            "'image=' argument for intrinsic '{name}' must be a positive value, but is {}",
            value.to_i64().filter(|&image| image < 1)?
        ),
        "image_index" => {
            let ((sub, at), corank) = (argument(call, "sub")?, cx.corank(value));
            let size = sub.shape.size().filter(|&size| size != corank as i64)?;
            error!(
                cx,
                at,
                "The size of 'SUB=' ({size}) for intrinsic 'image_index' must be equal to the corank of 'COARRAY=' ({corank})"
            )
        }
        "out_of_range" => {
            let (_, at) = argument(call, "round").filter(|(round, _)| cx.is_whole_with(round, Attrs::OPTIONAL))?;
            warn!(
                cx,
                "optional-must-be-present",
                at,
                "ROUND= argument to OUT_OF_RANGE() is an optional dummy argument that must be present at execution"
            )
        }
        _ => return None,
    };
    None
}

fn check_extremum(cx: &Context, call: &Call) -> Option<()> {
    let first = call.arg(0)?.ty.as_ref()?;
    let common = call.exprs().try_fold(first.clone(), |common, value| super::promoted(&common, value.ty.as_ref()?))?;
    for argument in call.args.iter().skip(2).flatten() {
        let value = argument.expr()?;
        if !cx.same_type_and_kind(&common, value.ty.as_ref()?) && may_be_absent(cx, value) {
            error!(
                cx,
                argument.loc,
                "An actual argument to MAX/MIN requiring data conversion may not be OPTIONAL, POINTER, or ALLOCATABLE"
            );
        }
    }
    None
}

fn check_event_query(cx: &Context, call: &Call) -> Option<()> {
    let ((event, event_at), (count, count_at)) = (argument(call, "event")?, argument(call, "count")?);
    if event.is_coindexed() {
        error!(cx, event_at, "EVENT= argument to EVENT_QUERY must not be coindexed");
    }
    if count.ty.as_ref()?.kind() < cx.defaults.integer {
        error!(cx, count_at, "COUNT= argument to EVENT_QUERY must be an integer with kind >= {}", cx.defaults.integer);
    }
    let (_, at) = argument(call, "stat").filter(|(stat, _)| stat.ty == Some(Type::Integer(1)))?;
    error!(cx, at, "STAT= argument to EVENT_QUERY must be an integer with kind >= 2 when present");
    None
}

fn check_transfer(cx: &Context, call: &Call, loc: Loc) -> Option<()> {
    let (source, mold) = (call.arg(0)?, call.arg(1)?);
    if source.is_boz() {
        portability!(cx, "transfer-boz", loc, "TRANSFER(BOZ literal) is not standard");
    }
    for (which, value) in [("Source", source), ("Mold", mold)] {
        let ty = value.ty.as_ref();
        if ty.is_some_and(Type::is_polymorphic) {
            warn!(cx, "polymorphic-transfer-arg", loc, "{which} of TRANSFER is polymorphic");
        } else if let Some(path) =
            cx.find_component_of(ty, Components::Direct, |component| cx[component].has(Attrs::ALLOCATABLE_OR_POINTER))
        {
            warn!(
                cx,
                "pointer-component-transfer-arg",
                loc,
                "{which} of TRANSFER contains allocatable or pointer component {}",
                path.designator
            );
        }
    }
    if mold.rank() > 0 && cx.size_of(mold.ty.as_ref()?) == Some(0) {
        match source.ty.as_ref().and_then(|ty| cx.size_of(ty)?.checked_mul(source.shape.size()?)) {
            Some(0) => {}
            Some(_) => drop(error!(cx, loc, "Element size of MOLD= array may not be zero when SOURCE= is not empty")),
            None => {
                warn!(cx, "void-mold", loc, "Element size of MOLD= array may not be zero unless SOURCE= is empty");
            }
        }
    }
    let size = call.arg(2)?;
    if cx.is_whole_with(size, Attrs::OPTIONAL) {
        error!(cx, loc, "SIZE= argument may not be the optional dummy argument '{}'", cx.spell(size));
    } else if may_be_absent(cx, size) {
        let text = "SIZE= argument that is allocatable or pointer must be present at execution; parenthesize to silence this warning";
        warn!(cx, "transfer-size-presence", loc, "{text}");
    }
    None
}

fn check_reduce(cx: &Context, call: &Call, is_collective: bool, loc: Loc) -> Option<()> {
    let array = call.arg(0)?;
    if let Some(problem) =
        operation_problem(cx, cx.characterize_expr(call.arg(1)?).as_deref(), array.ty.as_ref()?, is_collective)
    {
        error!(cx, loc, "{problem}");
    }
    if is_collective || argument(call, "identity").is_some() {
        return None;
    }
    let empty = array.shape.extents.iter().filter(|&&extent| extent == Some(0)).count();
    match argument(call, "dim").filter(|_| array.rank() > 1).map(|(dim, _)| dim.to_i64()) {
        Some(Some(dim)) if empty == 1 && array.shape.extents.get((dim as usize).wrapping_sub(1)) == Some(&Some(0)) => {
            error!(cx, loc, "IDENTITY= must be present when DIM={dim} and the array has zero extent on that dimension");
        }
        None if empty > 0 => {
            error!(cx, loc, "IDENTITY= must be present when the array is empty and the result is scalar");
        }
        _ => {}
    }
    let mask = argument(call, "mask")?.0.constant()?;
    if mask.stored().iter().all(|selects| selects.logical() == Some(false)) {
        error!(cx, loc, "MASK= has no .TRUE. element, so IDENTITY= must be present");
    }
    None
}

fn operation_problem(cx: &Context, operation: Option<&Procedure>, ty: &Type, is_collective: bool) -> Option<String> {
    let (name, array) = if is_collective { ("CO_REDUCE()", "A=") } else { ("REDUCE()", "ARRAY=") };
    let Some(operation) =
        operation.filter(|operation| operation.is_pure() && operation.dummies.len() == 2 && operation.is_function())
    else {
        return Some(format!("OPERATION= argument of {name} must be a pure function of two data arguments"));
    };
    let is_plain =
        |data: &Data| !data.has(Attrs::ALLOCATABLE_OR_POINTER | Attrs::OPTIONAL) && !data.ty.is_polymorphic();
    let has_type = |data: &Data| cx.is_type_and_length_compatible(&data.ty, ty);
    let dummies = operation.dummies[0].data().zip(operation.dummies[1].data());
    Some(match (operation.result_data().filter(|result| result.rank() == 0), dummies) {
        _ if operation.is_bind_c() => format!("A BIND(C) OPERATION= argument of {name} is not supported"),
        (None, _) => format!("OPERATION= argument of {name} must be a scalar function"),
        (Some(result), _) if !has_type(result) || (!is_collective && result.ty.is_polymorphic()) => {
            format!("OPERATION= argument of {name} must have the same type as {array}")
        }
        (Some(result), _) if is_collective && !is_plain(result) => {
            format!(
                "Result of OPERATION= procedure of {name} must be scalar and neither allocatable, pointer, nor polymorphic"
            )
        }
        (_, None) => format!("OPERATION= argument of {name} may not have dummy procedure arguments"),
        (_, Some((x, y))) if ![x, y].iter().all(|data| data.shape.is_scalar() && is_plain(data) && has_type(data)) => {
            format!(
                "Arguments of OPERATION= procedure of {name} must be both scalar of the same type as {array}, and neither allocatable, pointer, polymorphic, nor optional"
            )
        }
        (_, Some((x, y))) if (x.attrs ^ y.attrs).intersects(Attrs::ASYNCHRONOUS | Attrs::TARGET | Attrs::VALUE) => {
            format!(
                "If either argument of the OPERATION= procedure of {name} has the ASYNCHRONOUS, TARGET, or VALUE attribute, both must have that attribute"
            )
        }
        _ => return None,
    })
}
