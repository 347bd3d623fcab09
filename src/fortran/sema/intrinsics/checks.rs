//! The rules on an intrinsic's arguments that go beyond their types and ranks.

use super::{IntrinsicRef, argument, c_interop, pointers, reduce, transfer};
use crate::Liberty;
use crate::*;

/// An argument whose value may be missing at run time.
pub(super) fn may_be_absent(cx: &Context, value: &Expr) -> bool {
    cx.is_whole_with(value, Attrs::OPTIONAL | Attrs::ALLOCATABLE_OR_POINTER)
}

/// DIM= of the functions whose result's rank it decides.
pub(super) fn check_dimension(cx: &Context, call: &Call, loc: Loc) -> Option<()> {
    let (form, (dim, _)) = (call.callee.intrinsic()?, argument(call, "dim")?);
    let (rank, shape) = (call.arg(0)?.rank(), form.form().signature().result.rank);
    let reduces = matches!(shape, "dim" | "loc");
    if reduces && may_be_absent(cx, dim) && !matches!(form.name(), "all" | "any" | "count" | "parity") {
        let prefix = "The actual argument for DIM= is optional, pointer, or allocatable, and";
        if rank == 1 {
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
        "getuid" | "getgid" if cx.features.targets_windows => {
            let whose = if name == "getuid" { "User" } else { "Group" };
            warn_always!(cx, loc, "{whose} IDs do not exist on Windows. This function will always return 1");
            None
        }
        "associated" => pointers::check_associated(cx, call, loc),
        "move_alloc" => pointers::check_move_alloc(cx, call, loc),
        "max" | "min" => check_extremum(cx, call),
        "reduce" | "co_reduce" => reduce::check(cx, call, name == "co_reduce", loc),
        "transfer" => transfer::check(cx, call, loc),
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
            if (form.name() == "loc" && (value.base().is_none() || cx.overlooked().is_empty()))
                || (matches!(form.name(), "__builtin_c_loc" | "__builtin_c_devloc") && cx.overlooked().is_empty())
            {
                value.first_symbol().into_iter().for_each(|symbol| cx.note_defined(symbol));
            }
            continue;
        }
        cx.warn_of_reallocation(value, at, &format!("dummy argument '{keyword}='"));
        let how = match keyword {
            "fptr" if c_interop::is_device_form(cx, call) => Defining::POINTER | Defining::ALLOCATABLE,
            "fptr" if cx.is_procedure_expr(value) || value.ty.is_none() => continue,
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
    if let Some((to, _)) = first.and(argument(call, "to")) {
        cx.check_elemental_output(Attrs::INTENT_INOUT, to, loc);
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
        "allocated" if cx.allows(Liberty::AllocatedPointer) && cx.is_data_pointer(value) => return None,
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
