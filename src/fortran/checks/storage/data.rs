//! Pairs the objects of a DATA statement with its values (8.6.7).

use fastlit_fortran_sema::ast::{DataValue, ExprKind};
use fastlit_fortran_sema::limit::{Limit, MAX_DATA_ITERATIONS};

use super::*;

struct Pairing<'p, 'a> {
    cx: &'p Context<'a>,
    storage: &'p mut Storage,
    /// The values still to be used, the next one last, each with how many times.
    values: Vec<(&'p ast::Expr, i64)>,
    indices: Vec<(SymbolId, i64)>,
    /// The iterations of implied DOs that may still be followed.
    budget: i64,
}

impl Storage {
    pub(super) fn data_set(&mut self, cx: &Context, set: &ast::DataSet) {
        if set.objects.iter().filter(|object| !data_objects::check(cx, object, false)).count() == 0 {
            self.pair(cx, &set.values, &mut |pairing| set.objects.iter().try_for_each(|object| pairing.object(object)));
        } else {
            set.values.iter().for_each(|value| _ = repeat_count(cx, value));
        }
    }

    /// `integer n /1/`
    pub(super) fn slash_initializer(&mut self, cx: &Context, name: &ast::Ident, values: &[DataValue]) {
        if let Some(symbol) =
            cx.symbol_of(name).filter(|&symbol| cx[symbol].object().is_some() && !cx.is_poisoned(symbol))
        {
            if cx[cx[symbol].owner]
                .symbol
                .and_then(|owner| cx[owner].derived_type())
                .is_some_and(|ty| !ty.params.is_empty())
            {
                error!(
                    cx,
                    name.loc,
                    "Component '{name}' in a parameterized data type may not be initialized with a legacy DATA-style value list"
                );
                return;
            }
            let object = Expr::new(Kind::Object(symbol), cx[symbol].ty.clone(), cx.shape_of(symbol));
            self.pair(cx, values, &mut |pairing| pairing.designator(&object));
        }
    }

    fn pair(&mut self, cx: &Context, values: &[DataValue], objects: &mut dyn FnMut(&mut Pairing) -> Option<()>) {
        let counts: Vec<_> =
            values.iter().map(|value| repeat_count(cx, value).filter(|_| is_analyzable(cx, &value.value))).collect();
        let Some(counts) = counts.into_iter().collect::<Option<Vec<_>>>() else { return };
        let values =
            values.iter().map(|value| &value.value).zip(counts).filter(|&(_, count)| count > 0).rev().collect();
        let mut pairing = Pairing { cx, storage: self, values, indices: Vec::new(), budget: MAX_DATA_ITERATIONS };
        if objects(&mut pairing).is_some() && !pairing.values.is_empty() {
            error!(cx, cx.statement(), "DATA statement set has more values than objects");
        }
    }
}

/// R848
fn is_analyzable(cx: &Context, value: &ast::Expr) -> bool {
    if let ExprKind::Apply { base, args } = &value.kind
        && let Some((name, symbol)) = base.as_name().and_then(|name| Some((name, cx.symbol_of(name)?)))
        && cx.is_procedure(symbol)
        && cx.declaration(symbol).generic().is_none()
        && !args.is_empty()
    {
        error!(
            cx,
            name.loc,
            "'{name}' must be an array or structure constructor if used with non-empty parentheses as a DATA statement constant"
        );
        return false;
    }
    cx.typed(value).is_some()
}

/// C886
fn repeat_count(cx: &Context, value: &DataValue) -> Option<i64> {
    let Some(written) = &value.repeat else { return Some(1) };
    let count = cx.typed(written)?.to_i64()?;
    if count < 0 {
        error!(cx, written.loc, "Repeat count ({count}) for data value must not be negative");
    }
    (count >= 0).then_some(count)
}

impl Pairing<'_, '_> {
    fn evaluate(&self, written: &ast::Expr) -> Option<Expr> {
        Some(fold::with_indices(self.cx, self.cx.typed(written)?, &self.indices, written.loc))
    }

    fn object(&mut self, object: &ast::Expr) -> Option<()> {
        let ExprKind::ImpliedDo(implied) = &object.kind else { return self.designator(&self.evaluate(object)?) };
        let (cx, bounds) = (self.cx, &implied.bounds);
        let bound = |written: &ast::Expr| {
            cx.expect(written, Want::SCALAR_INTEGER | Want::CONSTANT).and(self.evaluate(written))?.to_i64()
        };
        let (lower, upper, step) =
            (bound(&bounds.lower)?, bound(&bounds.upper)?, bounds.step.as_ref().map_or(Some(1), bound)?);
        let Some(count) = fold::trip_count(lower, upper, step) else {
            error!(cx, bounds.variable.loc, "DATA statement implied DO loop has a step value of zero");
            return None;
        };
        let index = cx.symbol_of(bounds.variable.as_name()?)?;
        self.budget -= count.max(1);
        if self.budget < 0 {
            return cx.give_up(Limit::DataIterations, object.loc);
        }
        let mut outcome = Some(());
        for iteration in 0..count {
            self.indices.push((index, lower.wrapping_add(iteration.wrapping_mul(step))));
            outcome = implied.values.iter().try_for_each(|inner| self.object(inner)).and(outcome);
            self.indices.pop();
            // flang goes on with the next iteration.
            if outcome.is_none() && (!cx.allows(Liberty::FollowOnErrors) || cx.limit_reached().is_some()) {
                break;
            }
        }
        outcome
    }

    fn designator(&mut self, designator: &Expr) -> Option<()> {
        let cx = self.cx;
        let (symbol, size) = (cx.ultimate(designator.first_symbol()?), offsets::element_size(cx, designator)?);
        for mut run in offsets::runs(cx, designator)? {
            while run.count > 0 {
                let describe = || offsets::describe(cx, symbol, run.offset, size);
                if !run.is_in_bounds {
                    let name = if designator.rank() == 0 && designator.symbols().count() > 1 {
                        cx.spell(designator)
                    } else {
                        describe()
                    };
                    error!(cx, cx.statement(), "DATA statement designator '{name}' is out of range");
                    return None;
                }
                let Some((written, left)) = self.values.last_mut() else {
                    error!(cx, cx.statement(), "DATA statement set has no value for '{}'", describe());
                    return None;
                };
                let value = &fold::fold(cx, cx.typed(written)?.clone(), written.loc);
                cx.passes(|| check_value(cx, designator, value, written.loc, &describe)).then_some(())?;
                let used = run.count.min(*left);
                *left -= used;
                let is_pointer = designator.last_symbol().is_some_and(|it| cx.has(it, Attrs::POINTER));
                let ty = designator.ty.clone().filter(|_| !is_pointer);
                cx.note_data(symbol, constant::DataRun { offset: run.offset, count: used, ty, value: value.clone() });
                self.values.pop_if(|(_, left)| *left == 0);
                let (ranges, end) = (
                    self.storage.initialized.entry(symbol).or_default(),
                    run.offset.saturating_add(used.saturating_mul(size)),
                );
                match ranges.last_mut() {
                    Some(last) if last.end == run.offset => last.end = end,
                    _ => ranges.push(run.offset..end),
                }
                (run.offset, run.count) = (end, run.count - used);
            }
        }
        Some(())
    }
}

fn check_value(cx: &Context, object: &Expr, value: &Expr, loc: Loc, describe: &dyn Fn() -> String) {
    let pointer = object.symbol().filter(|&symbol| cx.has(symbol, Attrs::POINTER));
    let (is_null, is_procedure) = (matches!(value.kind, Kind::Null(_)), matches!(value.kind, Kind::Procedure(_)));
    match pointer.map(|pointer| cx.is_procedure(pointer)) {
        Some(_) if is_null => {}
        Some(true) if !is_procedure => {
            error!(
                cx,
                loc,
                "Data object '{}' may not be used to initialize '{}', which is a procedure pointer",
                cx.spell(value),
                describe()
            );
        }
        Some(false) if is_procedure => {
            error!(
                cx,
                loc,
                "Procedure '{}' may not be used to initialize '{}', which is not a procedure pointer",
                cx.spell(value),
                describe()
            );
        }
        Some(_) => check_target(cx, object, value, loc),
        None if is_null => drop(error!(cx, loc, "Initializer for '{}' must not be a pointer", describe())),
        None if is_procedure => drop(error!(cx, loc, "Initializer for '{}' must not be a procedure", describe())),
        None if value.rank() > 0 => {
            error!(cx, loc, "DATA statement value initializes '{}' with an array", describe());
        }
        None => {
            let lengths = [object, value].map(|side| side.ty.as_ref().and_then(Type::known_length));
            if matches!(object.kind, Kind::Substring { .. }) && lengths[1].is_some() && lengths[0] != lengths[1] {
                warn!(
                    cx,
                    "data-length",
                    loc,
                    "DATA statement value '{}' for '{}' has the wrong length",
                    cx.spell(value),
                    describe()
                );
            }
            check_conversion(cx, object, value, loc, describe);
        }
    }
}

fn check_target(cx: &Context, pointer: &Expr, target: &Expr, loc: Loc) {
    match cx.why_not_initial_target(target).filter(|_| !cx.is_procedure_expr(target)) {
        Some(problem) => drop(error!(cx, loc, "{problem}")),
        None => pointer
            .symbol()
            .into_iter()
            .for_each(|pointer| cx.check_pointer_target(&Pointer::of_symbol(cx, pointer), target, loc)),
    }
}

fn check_conversion(cx: &Context, object: &Expr, value: &Expr, loc: Loc, describe: &dyn Fn() -> String) {
    use Category::*;
    let (Some(ty), spelled) = (&object.ty, || cx.spell_value_type(object)) else { return };
    let takes_text = ty.category() <= Real || cx.allows(Liberty::TextInAnyData);
    match (ty.category(), value.category()) {
        (Integer, None) => {}
        (Unsigned | Real, None) => {
            let (name, ty) = (describe(), spelled());
            portability!(
                cx,
                "data-stmt-extensions",
                loc,
                "BOZ literal should appear in a DATA statement only as a value for an integer object, but '{name}' is '{ty}'"
            );
        }
        (Integer | Unsigned | Real | Complex | Logical, Some(Character))
            if value.constant().is_some() && takes_text =>
        {
            portability!(
                cx,
                "data-stmt-extensions",
                loc,
                "DATA statement value initializes '{}' of type '{}' with CHARACTER",
                describe(),
                spelled()
            );
        }
        _ => match cx.convert_initial_value(value, ty, loc) {
            None => {
                error!(
                    cx,
                    cx.statement(),
                    "DATA statement value could not be converted to the type '{}' of the object '{}'",
                    spelled(),
                    describe()
                );
            }
            Some(converted) if converted.constant().is_none() => {
                error!(
                    cx,
                    loc,
                    "DATA statement value '{}' for '{}' is not a constant",
                    cx.spell(&converted),
                    describe()
                );
            }
            Some(_) => {}
        },
    }
}
