//! The forms in which flang prints conversions, operations and intrinsic functions that do not fold to constants.

mod inquiries;
mod ranges;
mod term;

use term::Form;
pub(super) use term::Term;

use super::spell::Precedence;
use crate::characteristics::DummyKind;
use crate::*;

/// The operand of a conversion, whether or not that was written.
fn conversion_operand(expr: &Expr) -> Option<&Expr> {
    const NAMES: [&str; 7] = ["int", "int2", "int8", "real", "dble", "logical", "uint"];
    match &expr.kind {
        Kind::Convert(operand) => Some(operand),
        Kind::Call(call) if NAMES.contains(&call.callee.intrinsic()?.name()) => call.arg(0).filter(|it| !it.is_boz()),
        _ => None,
    }
}

/// The type that flang gives an argument of an intrinsic function, whatever kind it has.
fn argument_type(name: &str, position: usize, result: &Type) -> Option<Type> {
    match (name, position) {
        ("lshift" | "rshift" | "shifta" | "shiftl" | "shiftr" | "ishft" | "ishftc", 1..)
        | ("btest" | "ibclr" | "ibset" | "ibits", 1..)
        | ("dshiftl" | "dshiftr", 2)
        | ("maskl" | "maskr" | "bessel_jn" | "bessel_yn", 0) => Some(Type::Integer(4)),
        ("repeat", 1) | ("achar" | "char", 0) => Some(Type::INDEX),
        ("merge" | "index" | "scan" | "verify", 2) => Some(Type::Logical(4)),
        ("max" | "min" | "mod" | "modulo" | "dim" | "sign" | "hypot" | "atan2" | "iand" | "ior" | "ieor", _)
        | ("aint" | "anint", 0) => result.category().is_numeric().then(|| result.clone()),
        _ => None,
    }
}

impl Speller<'_, '_> {
    pub(super) fn convert(&self, value: &Expr, to: &Type) -> Expr {
        self.quietly(|| fold::convert(self.cx, value.clone(), to, Loc::default()))
    }

    pub(super) fn conversion(&self, operand: &Expr, to: &Type) -> Term {
        let (kind, from) = (to.kind(), operand.ty.as_ref());
        let is_same = from.is_some_and(|from| (from.category(), from.kind()) == (to.category(), kind));
        let is_widened = from.is_some_and(|from| from.category() == to.category() && from.kind() > kind);
        let text = || self.expr(operand);
        Term::primary(match (to, from) {
            (Type::Character(_, length), _) => {
                let text = if is_same { text() } else { format!("achar(iachar({}),kind={kind})", text()) };
                length.constant().map_or(text.clone(), |length| format!("%SET_LENGTH({text},{length}_8)"))
            }
            _ if is_same => return self.spelt(operand),
            (Type::Integer(_) | Type::Logical(_), _)
                if let Some(own) = conversion_operand(operand)
                    .filter(|it| (is_widened || to.category() == Category::Logical) && it.ty.as_ref() == Some(to)) =>
            {
                return self.spelt(own);
            }
            (Type::Integer(8), _) if matches!(operand.kind, Kind::TypeParam { .. }) => self.parameter_or_index(operand),
            (Type::Integer(8), _)
                if let Some(wide) =
                    operand.call().and_then(|it| self.inquiry(it)).filter(|it| it.form == Form::Descriptor) =>
            {
                return wide;
            }
            (Type::Real(_), Some(Type::Complex(own))) if *own == kind => format!("real({})", text()),
            (Type::Integer(_), Some(Type::Complex(_))) => format!("int(real({}),kind={kind})", text()),
            (Type::Real(_), Some(Type::Complex(_))) => format!("real(real({}),kind={kind})", text()),
            (Type::Complex(_), Some(Type::Complex(_))) => format!("cmplx({},kind={kind})", text()),
            (Type::Complex(_), _) => format!("({},0._{kind})", self.conversion(operand, &Type::Real(kind)).text),
            (Type::Integer(_), _) => format!("int({},kind={kind})", text()),
            (Type::Unsigned(_), _) => format!("uint({},kind={kind})", text()),
            (Type::Real(_), _) => format!("real({},kind={kind})", text()),
            _ => format!("logical({},kind={kind})", text()),
        })
    }

    /// A value of another kind than its dummy argument is converted, and a shorter string is padded.
    pub(super) fn argument(&self, value: &Expr, call: &Call, position: usize) -> String {
        if let (Kind::Binary(operator, ..), Some(Type::Logical(kind @ 8))) = (&value.kind, &value.ty)
            && operator.is_relational()
        {
            return format!("logical({},kind={kind})", self.expr(value));
        }
        let is_checked = |&id: &SymbolId| {
            !self.is_variable(value)
                && self.has_explicit_interface(id)
                && self[self.ultimate(id)].owner != self.global_scope()
        };
        let interface = call.callee.symbol().filter(is_checked).and_then(|id| self.characterize(id));
        let dummy = interface
            .as_ref()
            .and_then(|it| if let DummyKind::Data(data) = &it.dummies.get(position)?.kind { Some(data) } else { None });
        let is_converted = |ty: &&Type| match (ty, &value.ty) {
            (Type::Character(..), Some(own)) => {
                own.known_length().zip(ty.known_length()).is_some_and(|(own, wanted)| own < wanted)
            }
            _ => matches!(ty, Type::Integer(_) | Type::Logical(_)) && value.category() == Some(ty.category()),
        };
        match dummy.filter(|it| it.ignore_tkr.is_empty()).map(|it| &it.ty).filter(is_converted) {
            Some(ty @ Type::Character(..)) if dummy.is_some_and(|it| it.rank() == 0) => self.conversion(value, ty).text,
            Some(Type::Character(..)) | None => self.expr(value),
            Some(ty) => self.conversion(value, ty).text,
        }
    }

    /// As an actual argument it fills a whole number of words.
    pub(super) fn padded_hollerith(&self, value: &Expr) -> String {
        let length = value.ty.as_ref().and_then(Type::known_length).unwrap_or(0);
        self.expr(&self.convert(value, &Type::character(1, (length + 7) / 8 * 8)))
    }

    /// The values of a vector that is a constant, a constructor without loops, or an operation on such.
    fn values(&self, vector: &Expr) -> Option<Vec<Expr>> {
        let ty = vector.ty.as_ref().filter(|_| vector.rank() == 1)?;
        let value = |item: &ArrayItem| if let ArrayItem::Value(value) = item { Some(value.clone()) } else { None };
        match &vector.kind {
            Kind::Constant(_) => Some(vector.elements()?.map(|it| Expr::scalar(it.clone(), ty.clone())).collect()),
            Kind::Array(items) => items.iter().map(value).collect(),
            _ if let Some(operand) = conversion_operand(vector) => {
                Some(self.values(operand)?.iter().map(|it| self.convert(it, ty)).collect())
            }
            Kind::Negate(operand) => self.each([operand], ty, |[it]| Kind::Negate(it)),
            Kind::Not(operand) => self.each([operand], ty, |[it]| Kind::Not(it)),
            Kind::Binary(operator, left, right) => self.each([left, right], ty, |[a, b]| Kind::Binary(*operator, a, b)),
            Kind::Call(call)
                if matches!(call.callee.intrinsic()?.name(), "max" | "min") && call.exprs().count() == 2 =>
            {
                self.each([call.arg(0)?, call.arg(1)?], ty, |pair| {
                    let args = pair.map(|it| Some(Argument::new(it, Loc::default()))).into();
                    Kind::Call(Call { callee: call.callee.clone(), args })
                })
            }
            _ => None,
        }
    }

    /// An operation on each value of its vectors. A scalar is repeated, unless it calls a procedure.
    fn each<const N: usize>(
        &self,
        operands: [&Expr; N],
        ty: &Type,
        make: impl Fn([Expr; N]) -> Kind,
    ) -> Option<Vec<Expr>> {
        let mut vectors = Vec::new();
        for operand in operands {
            let calls = || operand.find_map(&mut |part| part.call()?.callee.symbol()).is_some();
            vectors.push(if operand.rank() > 0 { Some(self.values(operand)?) } else { (!calls()).then_some(None)? });
        }
        let first = vectors.iter().flatten().next()?;
        let conforms = |other: &Vec<Expr>| {
            other
                .iter()
                .map(|it| it.shape.constant().ok_or(()))
                .eq(first.iter().map(|it| Ok(it.shape.constant().unwrap_or_default())))
        };
        vectors.iter().flatten().all(conforms).then_some(())?;
        let element = |(index, model): (usize, &Expr)| {
            let kind =
                make(std::array::from_fn(|at| vectors[at].as_ref().map_or(operands[at], |it| &it[index]).clone()));
            self.quietly(|| fold::fold(self.cx, Expr::new(kind, ty.clone(), model.shape.clone()), Loc::default()))
        };
        Some(first.iter().enumerate().map(element).collect())
    }

    /// An operation on array constructors, as a constructor of operations.
    pub(super) fn mapped(&self, operation: &Expr) -> Option<Expr> {
        let values =
            self.values(Some(operation).filter(|it| !matches!(it.kind, Kind::Constant(_) | Kind::Array(_)))?)?;
        let items = values.into_iter().map(ArrayItem::Value).collect();
        Some(Expr::new(Kind::Array(items), operation.ty.clone(), operation.shape.clone()))
    }

    /// A reference to an intrinsic function, if flang turns it into something else.
    pub(super) fn rewritten(&self, expr: &Expr, call: &Call) -> Option<Term> {
        let (name, first, ty) = (call.callee.intrinsic()?.name(), call.arg(0)?, expr.ty.as_ref()?);
        let each_dimension = |value: &dyn Fn(usize) -> Option<Term>| {
            let values: Option<Vec<_>> =
                (0..first.rank()).map(|dim| Some(value(dim)?.of_kind(ty.kind()).text)).collect();
            let values = values.filter(|_| !first.shape.assumed_rank)?;
            Some(Term::primary(format!("[INTEGER({})::{}]", ty.kind(), values.join(","))))
        };
        let binary = |operator, left, right| {
            Some(self.spelt(&Expr::new(Kind::Binary(operator, left, right), ty.clone(), expr.shape.clone())))
        };
        match (name, call.arg(1)) {
            _ if let Some(operand) = conversion_operand(expr) => Some(self.conversion(operand, ty)),
            ("cmplx" | "dcmplx", Some(second)) if first.category() != Some(Category::Complex) => {
                let [re, im] = [first, second].map(|part| self.expr(&self.convert(part, &Type::Real(ty.kind()))));
                (!self.may_be_absent(second)).then(|| Term::primary(format!("({re},{im})")))
            }
            ("cmplx" | "dcmplx", _) => Some(self.conversion(first, ty)),
            ("dprod", Some(second)) => binary(Operator::Multiply, self.convert(first, ty), self.convert(second, ty)),
            ("lge", Some(second)) => binary(Operator::Ge, first.clone(), second.clone()),
            ("lgt", Some(second)) => binary(Operator::Gt, first.clone(), second.clone()),
            ("lle", Some(second)) => binary(Operator::Le, first.clone(), second.clone()),
            ("llt", Some(second)) => binary(Operator::Lt, first.clone(), second.clone()),
            ("out_of_range", _) => self.range_test(call).map(Term::primary),
            ("storage_size", _) => {
                let bytes = self.element_bytes(first)?.of_kind(ty.kind()).under(Precedence::Product);
                Some(Term::new(format!("8_{}*{bytes}", ty.kind()), Precedence::Product))
            }
            ("shape", _) => each_dimension(&|dim| self.extent(first, dim)),
            ("lbound", _) if expr.rank() == 1 => each_dimension(&|dim| self.lower_bound(first, dim)),
            ("ubound", _) if expr.rank() == 1 => each_dimension(&|dim| self.upper_bound(first, dim)),
            _ if let Some(value) = self.inquiry(call) => Some(value.of_kind(ty.kind())),
            _ => Some(Term::primary(self.call(&self.with_converted_arguments(name, call, ty), ""))),
        }
    }

    fn may_be_absent(&self, argument: &Expr) -> bool {
        argument.symbol().is_some_and(|id| self.has(id, Attrs::OPTIONAL | Attrs::ALLOCATABLE_OR_POINTER))
    }

    fn with_converted_arguments(&self, name: &str, call: &Call, result: &Type) -> Call {
        let mut call = call.clone();
        for (position, argument) in call.args.iter_mut().enumerate() {
            if let Some(Argument { value: Actual::Expr(value), .. }) = argument
                && let Some(ty) = argument_type(name, position, result)
                && !(position >= 2 && self.may_be_absent(value))
            {
                *value = self.convert(value, &ty);
            }
        }
        call
    }
}
