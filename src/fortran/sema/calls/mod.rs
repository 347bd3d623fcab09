//! Argument association (15.5.2), and the pointer association that shares its rules.

mod compatibility;
mod cuda;
mod data_arguments;
mod implicit_interfaces;
mod indirect_arguments;
mod pointers;
mod procedure_arguments;
mod shapes;

use rustc_hash::FxHashMap;

pub use self::compatibility::Leniency;
pub use self::pointers::Pointer;
use crate::characteristics::*;
use crate::*;

/// One actual argument with its dummy argument.
struct Association<'c> {
    procedure: &'c Procedure,
    dummy: &'c Dummy,
    arg: &'c Argument,
    /// The call is being matched against a generic: extents and definability play no part.
    for_generic: bool,
    /// The procedure is defined in this file, but referenced without its interface.
    is_implicit: bool,
}

impl std::fmt::Display for Association<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.dummy.name {
            Some(name) => write!(f, "dummy argument '{name}='"),
            None => f.write_str("dummy argument"),
        }
    }
}

/// For each dummy argument, the position of its actual argument.
type Arrangement = smallvec::SmallVec<[Option<usize>; 8]>;

impl Context<'_> {
    /// Checks a procedure reference, and puts its arguments in the order of the dummy arguments.
    pub(crate) fn check_call(
        &self,
        callee: &Callee,
        procedure: &Procedure,
        args: Vec<Argument>,
        loc: Loc,
    ) -> Vec<Option<Argument>> {
        let Some(id) = callee.symbol() else { return args.into_iter().map(Some).collect() };
        if !procedure.is_pure()
            && let Some(said) = self.report_impure_reference(self[id].name, loc)
        {
            said.unless_if(self.is_bundled(self.ultimate(id)) && procedure.cuda.is_some(), Liberty::PureKernel);
        }
        if procedure.result_data().is_some_and(|result| result.ty.is_assumed_length())
            && !self.is_dummy(id)
            && (self.allows(Liberty::FollowOnErrors) || !self.has(id, Attrs::POINTER))
            && !self.is_elsewhere(id)
        {
            error!(self, loc, "Assumed-length character function must be defined with a length to be called");
        }
        if procedure.implicit_interface || self.is_elsewhere(id) {
            self.check_implicit_call(id, procedure, &args, loc);
            return args.into_iter().map(Some).collect();
        }
        let Some(order) = self.check_arguments(procedure, &args, false, loc) else {
            return args.into_iter().map(Some).collect();
        };
        let mut args: Vec<_> = args.into_iter().map(Some).collect();
        order.into_iter().map(|position| args[position?].take()).collect()
    }

    /// C1595: a pure subprogram references no impure procedure.
    pub(crate) fn report_impure_reference(&self, name: Name, loc: Loc) -> Option<Said<'_, '_>> {
        let pure = self.scope_name(self.pure_subprogram(self.scope())?);
        Some(error!(self, loc, "Procedure '{name}' referenced in pure subprogram '{pure}' must be pure too"))
    }

    /// An external subprogram of this file, named where nothing declares its interface.
    fn is_elsewhere(&self, id: SymbolId) -> bool {
        let symbol = self.declaration(id);
        let body = symbol.subprogram().and_then(|subprogram| subprogram.entry_of.or(symbol.scope));
        self[symbol.owner].kind == ScopeKind::Global && body.is_some_and(|body| !self.contains(body, self.scope()))
    }

    pub(crate) fn check_arguments(
        &self,
        procedure: &Procedure,
        args: &[Argument],
        is_implicit: bool,
        loc: Loc,
    ) -> Option<Arrangement> {
        let (given, count) = (args.len(), procedure.dummies.len());
        if given > count {
            error!(self, loc, "Too many actual arguments ({given}) passed to procedure that expects only {count}");
        }
        let order = arrange(procedure, args)
            .map_err(|(at, text)| error!(self, at, "{text}"))
            .ok()
            .filter(|_| given <= count)?;
        let is_sound = self.passes(|| self.check_associations(procedure, args, &order, is_implicit, loc));
        if procedure.is_elemental() && is_sound {
            self.check_elemental(procedure, args, &order, loc);
        }
        Some(order)
    }

    /// 15.5.2.1: each dummy argument that is not optional has an actual argument, which suits it.
    fn check_associations(
        &self,
        procedure: &Procedure,
        args: &[Argument],
        order: &Arrangement,
        is_implicit: bool,
        loc: Loc,
    ) {
        for (number, (dummy, position)) in (1..).zip(procedure.dummies.iter().zip(order)) {
            match (position, dummy.name) {
                (Some(position), _) => self.check_association(&Association {
                    procedure,
                    dummy,
                    arg: &args[*position],
                    for_generic: false,
                    is_implicit,
                }),
                _ if dummy.is_optional() => {}
                (_, Some(name)) => {
                    _ = error!(
                        self,
                        loc,
                        "Dummy argument '{name}=' (#{number}) is not OPTIONAL and is not associated with an actual argument in this procedure reference"
                    )
                }
                (_, None) => {
                    _ = error!(
                        self,
                        loc,
                        "Dummy argument #{number} is not OPTIONAL and is not associated with an actual argument in this procedure reference"
                    )
                }
            }
        }
    }

    fn check_association(&self, pair: &Association) {
        let loc = pair.arg.loc;
        match (&pair.dummy.kind, &pair.arg.value) {
            (DummyKind::AlternateReturn, _) => {}
            (_, Actual::AlternateReturn(label)) => {
                _ = error!(self, loc, "Alternate return label '{label}' cannot be associated with {pair}")
            }
            (DummyKind::Data(dummy), Actual::Expr(actual)) => self.check_data_argument(pair, dummy, actual),
            (DummyKind::Procedure(interface, attrs), Actual::Expr(actual)) => {
                self.check_procedure_argument(pair, interface, *attrs, actual)
            }
        }
    }

    /// Fortran 2023 gives such a variable the length of what a statement or an intrinsic stores in it.
    pub fn warn_of_reallocation(&self, variable: &Expr, loc: Loc, what: &str) {
        if variable.ty.as_ref().and_then(Type::length) == Some(&Param::Deferred)
            && variable.rank() == 0
            && self.is_allocatable(variable)
        {
            let name = variable.last_symbol().map(|symbol| self[symbol].name).unwrap_or_default();
            portability!(
            self,
            "f202-x-allocatable-breaking-change",
            loc,
            "The deferred length allocatable character scalar variable '{name}' may be reallocated to a different length under the new Fortran 202X standard semantics for {what}"
        )
        .unnamed();
        }
    }

    /// 15.9.2, 15.9.3
    fn check_elemental(&self, procedure: &Procedure, args: &[Argument], order: &Arrangement, loc: Loc) {
        let pairs = || {
            procedure
                .dummies
                .iter()
                .zip(order)
                .filter_map(|(dummy, position)| Some((dummy, &args[(*position)?], args[(*position)?].expr()?)))
        };
        let mut first: Option<(&Dummy, &Expr)> = None;
        for (dummy, _, actual) in pairs() {
            if let Some(id) = actual.whole_object().filter(|&id| self.is_assumed_size(id) || actual.shape.assumed_rank)
            {
                let what = if actual.shape.assumed_rank { "Assumed-rank" } else { "Whole assumed-size" };
                error!(
                    self,
                    loc, "{what} array '{}' may not be used as an argument to an elemental procedure", self[id].name
                );
            }
            if actual.rank() > 0 {
                let (model_dummy, model) = *first.get_or_insert((dummy, actual));
                let describe = |dummy: &Dummy, actual: &Expr| {
                    format!(
                        "actual argument ({}) corresponding to dummy argument #{} ('{}')",
                        self.spell(actual),
                        procedure.dummies.iter().position(|other| std::ptr::eq(other, dummy)).unwrap_or(0) + 1,
                        dummy.name.unwrap_or_default()
                    )
                };
                if model.shape != actual.shape
                    && self.quietly(|| self.check_conformance(&model.shape, &actual.shape, ["", ""], loc))
                        == Some(false)
                {
                    self.check_conformance(
                        &model.shape,
                        &actual.shape,
                        [&describe(model_dummy, model), &describe(dummy, actual)],
                        loc,
                    );
                }
            }
        }
        pairs()
            .filter(|_| first.is_some())
            .for_each(|(dummy, _, actual)| self.check_elemental_output(dummy.attrs(), actual, loc));
    }

    /// 15.9.3: beside an array argument, one that is defined is an array too.
    pub(crate) fn check_elemental_output(&self, dummy: Attrs, actual: &Expr, loc: Loc) {
        if actual.rank() == 0 && dummy.intersects(Attrs::INTENT_OUT | Attrs::INTENT_INOUT) {
            error!(
                self,
                loc,
                "In an elemental procedure reference with at least one array argument, actual argument {} that corresponds to an INTENT(OUT) or INTENT(INOUT) dummy argument must be an array",
                self.spell(actual)
            );
        }
    }

    /// How well a specific procedure suits a generic reference: `None` if not at all, else 0 unless CUDA attributes
    /// make it a less close fit.
    pub(crate) fn match_distance(&self, procedure: &Procedure, args: &[Argument]) -> Option<u32> {
        if args.len() > procedure.dummies.len() {
            return None;
        }
        let order = arrange(procedure, args).ok()?;
        let pairs = || procedure.dummies.iter().zip(&order);
        let is_plausible = |(dummy, position): (&Dummy, &Option<usize>)| match (
            position.map(|position| &args[position].value),
            &dummy.kind,
        ) {
            (None, _) => dummy.is_optional(),
            (Some(Actual::Expr(actual)), DummyKind::Data(data)) => {
                self.agrees_in_type_and_rank(data, actual, procedure.is_elemental())
            }
            (Some(Actual::Expr(actual)), DummyKind::Procedure(..)) => {
                self.is_procedure_expr(actual) || matches!(actual.kind, Kind::Null(None))
            }
            (Some(value), kind) => matches!((value, kind), (Actual::AlternateReturn(_), DummyKind::AlternateReturn)),
        };
        if !pairs().all(is_plausible) {
            return None;
        }
        let present = || {
            pairs().filter_map(|(dummy, position)| {
                Some(Association { procedure, dummy, arg: &args[(*position)?], for_generic: true, is_implicit: false })
            })
        };
        let check = || {
            present().for_each(|pair| self.check_association(&pair));
            if procedure.is_elemental() {
                self.check_elemental(procedure, args, &order, Loc::default());
            }
        };
        if !self.quietly(|| self.passes(check)) {
            return None;
        }
        Some(if self.features.cuda { present().map(|pair| self.cuda_distance(&pair)).sum() } else { 0 })
    }

    fn agrees_in_type_and_rank(&self, dummy: &Data, actual: &Expr, is_elemental: bool) -> bool {
        let Some(ty) = actual.data_type() else {
            let takes_null = dummy.has(Attrs::ALLOCATABLE_OR_POINTER)
                || !dummy.ignore_tkr.is_empty()
                || self.allows(Liberty::GnuArguments);
            return actual.is_boz() || (actual.kind == Kind::Null(None) && takes_null);
        };
        self.agrees_in_type(dummy, ty)
            && (is_elemental
                || dummy.shape.assumed_rank
                || dummy.ignore_tkr.contains(IgnoreTkr::RANK)
                || (dummy.rank() == actual.rank() && !actual.shape.assumed_rank))
    }

    pub(super) fn agrees_in_type(&self, dummy: &Data, actual: &Type) -> bool {
        let ignores = |letter| dummy.ignore_tkr.contains(letter);
        self.is_type_compatible(&dummy.ty, actual)
            || (ignores(IgnoreTkr::TYPE)
                && (ignores(IgnoreTkr::KIND)
                    || dummy.ty.kind() == actual.kind()
                    || dummy.ty.kind().min(actual.kind()) == 0
                    || actual.length().is_some()))
            || (ignores(IgnoreTkr::KIND) && dummy.ty.category() == actual.category())
    }
}

/// Pairs actual arguments with dummy arguments by position and keyword (15.5.2.1).
fn arrange(procedure: &Procedure, args: &[Argument]) -> Result<Arrangement, (Loc, String)> {
    let count = procedure.dummies.len();
    let positions = std::cell::LazyCell::new(|| {
        procedure
            .dummies
            .iter()
            .enumerate()
            .rev()
            .map(|(index, dummy)| (dummy.name, index))
            .collect::<FxHashMap<_, _>>()
    });
    let position_of = |name| match args.len() {
        ..32 => procedure.dummies.iter().position(|dummy| dummy.name == name),
        _ => positions.get(&name).copied(),
    };
    let (mut order, mut has_keyword): (Arrangement, _) = (smallvec::smallvec![None; count], false);
    for (position, arg) in args.iter().enumerate() {
        let fail = |text| Err((arg.loc, text));
        let Some(keyword) = arg.keyword else {
            if has_keyword {
                return fail(format!(
                    "Actual argument #{} without a keyword may not follow any actual argument with a keyword",
                    position + 1
                ));
            }
            if let Some(slot) = order.get_mut(position) {
                *slot = Some(position);
            }
            continue;
        };
        has_keyword = true;
        let Some(index) = position_of(Some(keyword)) else {
            return fail(format!("Argument keyword '{keyword}=' is not recognized for this procedure reference"));
        };
        if let Some(earlier) = order[index].replace(position) {
            return fail(repetition(keyword, &args[earlier], index));
        }
    }
    Ok(order)
}

/// 15.5.2.1: a dummy argument, at `index`, has at most one actual argument.
fn repetition(keyword: Name, earlier: &Argument, index: usize) -> String {
    match earlier.keyword {
        Some(_) => format!(
            "Argument keyword '{keyword}=' appears on more than one effective argument in this procedure reference"
        ),
        None => format!(
            "Keyword argument '{keyword}=' has already been specified positionally (#{}) in this procedure reference",
            index + 1
        ),
    }
}
