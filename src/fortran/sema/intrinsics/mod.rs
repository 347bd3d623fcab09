//! The intrinsic procedures: which there are, and what their arguments and results must be.

mod c_interop;
mod checks;
mod keywords;
mod matching;
mod pointers;
mod reduce;
mod results;
mod table;
mod transfer;

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use self::table::{IntrinsicClass, SpecificUse};
pub use checks::check_call;
pub(crate) use results::promoted;
use table::{Form, Pattern, TABLE};

use crate::characteristics::{Data, Dummy, DummyKind, FunctionResult, Procedure};
use crate::*;

/// One form of an intrinsic procedure. In a call it is always that of a generic name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IntrinsicRef(u16);

impl IntrinsicRef {
    fn form(self) -> &'static Form {
        &TABLE.forms[usize::from(self.0)]
    }

    fn dummies(self) -> &'static [Pattern] {
        &self.form().signature().dummies
    }

    /// The dummy argument at a position; the last of MAX and MIN repeats.
    fn dummy(self, position: usize) -> &'static Pattern {
        &self.dummies()[position.min(self.dummies().len() - 1)]
    }

    fn is_specific(self) -> bool {
        self.form().generic().is_some()
    }

    pub fn name(self) -> &'static str {
        self.form().name
    }

    /// Where an argument stands in a resolved call.
    pub fn position(self, keyword: &str) -> Option<usize> {
        self.dummies().iter().position(|dummy| dummy.keyword == keyword)
    }

    /// The INTENT(OUT) or INTENT(INOUT) of a dummy argument, if it has either.
    pub fn intent(self, position: usize) -> Attrs {
        self.dummy(position).attrs & Attrs::INTENT
    }

    pub fn is_elemental(self) -> bool {
        matches!(self.form().class, IntrinsicClass::Elemental | IntrinsicClass::ElementalSubroutine)
            || self.is_specific()
    }

    pub(crate) fn needs_argument(self) -> bool {
        self.dummies().first().is_some_and(|first| !first.attrs.contains(Attrs::OPTIONAL))
    }

    pub fn is_inquiry(self) -> bool {
        self.form().class == IntrinsicClass::Inquiry
    }

    pub fn is_transformational(self) -> bool {
        self.form().class == IntrinsicClass::Transformational
    }

    pub fn is_pure(self) -> bool {
        !matches!(self.form().class, IntrinsicClass::ImpureFunction | IntrinsicClass::ImpureSubroutine)
    }

    pub fn is_subroutine(self) -> bool {
        matches!(
            self.form().class,
            IntrinsicClass::ImpureSubroutine | IntrinsicClass::PureSubroutine | IntrinsicClass::ElementalSubroutine
        )
    }
}

fn forms(name: &str) -> impl Iterator<Item = IntrinsicRef> + use<> {
    TABLE.find(name).iter().copied().map(IntrinsicRef)
}

pub fn is_function(name: Name) -> bool {
    forms(&name).any(|form| !form.is_subroutine())
}

/// gfortran, nvfortran or Fortran 2023 has it, and the table does not.
pub(crate) fn is_of_other_compiler(name: Name) -> bool {
    static NAMES: LazyLock<FxHashSet<&str>> = LazyLock::new(|| include_str!("others.txt").split_whitespace().collect());
    NAMES.contains(name.as_str())
}

/// ELEMENTAL and PURE, as the first form of an intrinsic procedure has them.
pub fn attributes(name: Name) -> Attrs {
    let (mut attrs, first) = (Attrs::empty(), forms(&name).next());
    attrs.set(Attrs::ELEMENTAL, first.is_some_and(IntrinsicRef::is_elemental));
    attrs.set(Attrs::PURE, first.is_some_and(IntrinsicRef::is_pure));
    attrs
}

pub fn is_subroutine(name: Name) -> bool {
    forms(&name).any(IntrinsicRef::is_subroutine)
}

/// An unfolded call with its arguments in the order of the dummies, or `NULL()`.
pub fn resolve(cx: &Context, name: Name, subroutine: bool, args: &[Argument], loc: Loc) -> Option<Expr> {
    let candidates = || forms(&name).filter(|form| form.is_subroutine() == subroutine);
    let Some(last) = candidates().last() else {
        match subroutine {
            true if is_function(name) => error!(cx, loc, "Cannot use intrinsic function '{name}' as a subroutine"),
            false if is_subroutine(name) => error!(cx, loc, "Cannot use intrinsic subroutine '{name}' as a function"),
            _ => return None,
        };
        return None;
    };
    let mut first_failure = None;
    for form in candidates() {
        let failure = match matching::arguments(cx, form, args, loc) {
            Ok(call) if form.is_specific() => {
                return through_generic(cx, form, call.args.into_iter().flatten().collect(), loc);
            }
            Ok(call) => return results::finish(cx, call, loc),
            Err(failure) => failure,
        };
        // A form that has too few dummies, or wants a DIM= that the call plainly lacks, says little about the call.
        let has_dim = args.iter().any(|arg| arg.keyword == Some(Name::new("dim")));
        let misleads =
            |earlier: &Mismatch| earlier.cause == Cause::TooManyArguments || (earlier.cause == Cause::Dim && !has_dim);
        if first_failure.as_ref().is_none_or(|earlier| misleads(earlier) && !form.is_specific()) {
            first_failure = Some(failure);
        }
    }
    if matches!(last.form().class, IntrinsicClass::Specific(_, SpecificUse::Converting))
        && args.iter().all(|arg| arg.expr().and_then(Expr::category) != Some(Category::Character))
        && let Some(converted) = cx
            .quietly(|| through_generic(cx, last, args.to_vec(), loc))
            .filter(|call| call.category().is_some_and(Category::is_numeric))
    {
        let (generic, ty) = (last.form().generic()?, cx.spell_type(converted.ty.as_ref()?));
        portability!(
            cx,
            "use-generic-intrinsic-when-specific-doesnt-match",
            loc,
            "Argument types do not match specific intrinsic '{name}' requirements; using '{generic}' generic instead and converting the result to {ty} if needed"
        );
        return Some(converted);
    }
    report_mismatch(cx, name, first_failure?, args, loc);
    None
}

/// The functions of IEEE_ARITHMETIC that are generic interfaces in flang's module, by how their names start.
const IEEE_GENERICS: [&str; 13] = [
    "class",
    "copy_sign",
    "is_finite",
    "logb",
    "max",
    "min",
    "quiet",
    "rem",
    "rint",
    "signaling",
    "signbit",
    "unordered",
    "value",
];

fn report_mismatch(cx: &Context, name: Name, mut failure: Mismatch, args: &[Argument], loc: Loc) {
    if let Some(rest) =
        name.strip_prefix("__builtin_ieee_").filter(|rest| IEEE_GENERICS.iter().any(|it| rest.starts_with(it)))
    {
        failure.message = Message::new(
            Severity::Error,
            loc,
            format!("No specific function of generic 'ieee_{rest}' matches the actual arguments"),
        );
    }
    let categories = || args.iter().filter_map(|arg| arg.expr()?.category());
    let has_stream = args.iter().any(|arg| arg.keyword.is_some_and(|it| it == "stream"));
    let said = cx.say(failure.message);
    match failure.cause {
        Cause::Logical if matches!(&*name, "and" | "or" | "xor") && categories().all(|it| it == Category::Logical) => {
            said.unless(Liberty::LogicalBits)
        }
        Cause::Logical => said.unless(Liberty::LogicalAsInteger),
        Cause::Kind => said.unless(Liberty::MixedKinds),
        _ => said.unless_if(has_stream, Liberty::CudaSyntax),
    };
}

fn through_generic(cx: &Context, specific: IntrinsicRef, args: Vec<Argument>, loc: Loc) -> Option<Expr> {
    let mut generics = forms(specific.form().generic()?).filter(|form| !form.is_specific());
    let call = results::finish(cx, generics.find_map(|form| matching::arguments(cx, form, &args, loc).ok())?, loc)?;
    let ty = results::fixed_type(cx, &specific.form().signature().result)?;
    Some(if call.ty.as_ref() == Some(&ty) { call } else { fold::convert(cx, fold::fold(cx, call, loc), &ty, loc) })
}

/// A resolved call whose arguments have changed, with the type and shape that they give it now.
pub(crate) fn retype(cx: &Context, call: &Call) -> Option<Expr> {
    call.callee.intrinsic()?;
    results::typed(cx, call.clone())
}

/// A specific name of an intrinsic function (16.8).
pub struct Specific {
    pub reference: IntrinsicRef,
    /// It may be neither an actual argument nor a pointer's target.
    pub restricted: bool,
    pub interface: Procedure,
}

pub fn specific(cx: &Context, name: Name) -> Option<Specific> {
    let reference = forms(&name).find(|form| form.is_specific())?;
    let data = |pattern: &Pattern, attrs: Attrs| {
        let ty = match results::fixed_type(cx, pattern)? {
            Type::Character(kind, _) => Type::Character(kind, Param::Assumed),
            ty => ty,
        };
        Some(Data::new(ty, Shape::scalar(), attrs))
    };
    let dummy = |pattern: &Pattern| {
        let kind = DummyKind::Data(data(pattern, pattern.attrs | Attrs::INTENT_IN)?);
        Some(Dummy { name: Some(Name::new(pattern.keyword)), pass: false, kind })
    };
    let interface = Procedure {
        attrs: Attrs::PURE | Attrs::ELEMENTAL,
        result: Some(FunctionResult::Data(data(&reference.form().signature().result, Attrs::empty())?)),
        dummies: reference.dummies().iter().map(dummy).collect::<Option<_>>()?,
        ..Procedure::default()
    };
    Some(Specific {
        reference,
        restricted: !matches!(reference.form().class, IntrinsicClass::Specific(_, SpecificUse::Unrestricted)),
        interface,
    })
}

/// The argument for a dummy of a resolved call.
fn argument<'c>(call: &'c Call, keyword: &str) -> Option<(&'c Expr, Loc)> {
    let argument = call.args.get(call.callee.intrinsic()?.position(keyword)?)?.as_ref()?;
    Some((argument.expr()?, argument.loc))
}

/// Why a form does not fit a call.
struct Mismatch {
    message: Message,
    cause: Cause,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    TooManyArguments,
    /// DIM= is missing, or does not fit.
    Dim,
    /// A logical value stands for an integer, or the reverse.
    Logical,
    /// A value has the wrong kind or length.
    Kind,
    Other,
}

impl Mismatch {
    fn caused_by(self, cause: Cause) -> Mismatch {
        Mismatch { cause, ..self }
    }

    fn about(self, keyword: &str) -> Mismatch {
        if keyword == "dim" { self.caused_by(Cause::Dim) } else { self }
    }
}

/// `Err(mismatch!(loc, "format…"))`
macro_rules! mismatch {
    ($loc:expr, $($format:tt)+) => {
        super::Mismatch { message: Message::new(Severity::Error, $loc, format!($($format)+)), cause: super::Cause::Other }
    };
}
use mismatch;
