//! Whether a procedure has the characteristics that an interface asks for.

use super::*;

/// The differences to overlook.
#[derive(Clone, Copy, Default)]
pub struct Leniency {
    /// The procedure is elemental, and the interface is not: it is a specific intrinsic.
    pub elemental: bool,
    /// Only one of the two has an implicit interface.
    pub implicit: bool,
}

/// Why two characteristics are incompatible, as a message goes on to say.
pub struct Incompatible(pub String);

/// Any doubt that they are compatible.
type Verdict = Result<Option<String>, Incompatible>;

impl Context<'_> {
    pub fn why_incompatible(&self, interface: &Procedure, procedure: &Procedure) -> Option<String> {
        self.compare_interfaces(interface, procedure, Leniency::default()).err().map(|why| why.0)
    }

    /// For two declarations of one external procedure, either of which may leave its interface implicit.
    pub fn why_declarations_differ(&self, one: &Procedure, other: &Procedure) -> Option<String> {
        let leniency = Leniency { implicit: true, ..Leniency::default() };
        let has_implicit = one.implicit_interface || other.implicit_interface;
        if has_implicit && !self.allows(Liberty::UnprovenMismatch) {
            return None;
        }
        match self.compare_interfaces(one, other, leniency) {
            Err(Incompatible(why)) => Some(why),
            Ok(_) => {
                (one.dummies.len() != other.dummies.len()).then(|| "distinct numbers of dummy arguments".to_owned())
            }
        }
    }

    pub fn compare_interfaces(&self, interface: &Procedure, procedure: &Procedure, leniency: Leniency) -> Verdict {
        let differences = [
            ("Pure", interface.is_pure() && !procedure.is_pure()),
            (
                "Elemental",
                interface.is_elemental() != procedure.is_elemental()
                    && !(leniency.elemental && procedure.is_elemental()),
            ),
            ("BindC", interface.is_bind_c() != procedure.is_bind_c()),
            ("ImplicitInterface", interface.implicit_interface != procedure.implicit_interface && !leniency.implicit),
        ];
        let differences: Vec<_> =
            differences.into_iter().filter(|(_, differs)| *differs).map(|(name, _)| name).collect();
        if !differences.is_empty() {
            return Err(Incompatible(format!("incompatible procedure attributes: {}", differences.join(", "))));
        } else if (interface.is_function() && procedure.is_subroutine)
            || (interface.is_subroutine && procedure.is_function())
        {
            return Err(Incompatible("incompatible procedures: one is a function, the other a subroutine".to_owned()));
        } else if let Some(why) = interface
            .result
            .as_ref()
            .zip(procedure.result.as_ref())
            .and_then(|(ours, theirs)| self.why_results_differ(ours, theirs))
        {
            return Err(Incompatible(why));
        } else if interface.cuda.unwrap_or(CudaProcedure::Host) != procedure.cuda.unwrap_or(CudaProcedure::Host) {
            return Err(Incompatible("incompatible CUDA subprogram attributes".to_owned()));
        } else if interface.implicit_interface != procedure.implicit_interface {
            return Ok(None);
        } else if interface.dummies.len() != procedure.dummies.len() {
            return Err(Incompatible("distinct numbers of dummy arguments".to_owned()));
        }
        let mut doubt = None;
        for (number, (ours, theirs)) in (1..).zip(interface.dummies.iter().zip(&procedure.dummies)) {
            let verdict = self
                .compare_dummies(theirs, ours)
                .map_err(|Incompatible(why)| Incompatible(format!("incompatible dummy argument #{number}: {why}")))?;
            doubt = doubt.or(verdict.map(|why| format!("possibly incompatible dummy argument #{number}: {why}")));
        }
        Ok(doubt)
    }

    pub fn compare_dummies(&self, one: &Dummy, other: &Dummy) -> Verdict {
        let why = match (&one.kind, &other.kind) {
            (DummyKind::Data(one), DummyKind::Data(other)) => return self.compare_data(one, other),
            (DummyKind::Procedure(_, one), DummyKind::Procedure(_, other))
                if *one - Attrs::INTENT != *other - Attrs::INTENT =>
            {
                "incompatible dummy procedure attributes"
            }
            (DummyKind::Procedure(_, one), DummyKind::Procedure(_, other)) if one != other => {
                "incompatible dummy procedure intents"
            }
            (DummyKind::Procedure(one, _), DummyKind::Procedure(other, _)) => {
                let verdict = self.compare_interfaces(one, other, Leniency { elemental: true, implicit: false });
                return verdict.map_err(|Incompatible(why)| {
                    Incompatible(format!("incompatible dummy procedure interfaces: {why}"))
                });
            }
            (DummyKind::AlternateReturn, DummyKind::AlternateReturn) => return Ok(None),
            (DummyKind::Data(_), _) => "one dummy argument is an object, the other is not",
            (DummyKind::Procedure(..), _) => "one dummy argument is a procedure, the other is not",
            (DummyKind::AlternateReturn, _) => "one dummy argument is an alternate return, the other is not",
        };
        Err(Incompatible(why.to_owned()))
    }

    fn compare_data(&self, one: &Data, other: &Data) -> Verdict {
        let types = || format!("{} vs {}", self.spell_type(&one.ty), self.spell_type(&other.ty));
        // One that an actual argument implies has no declaration, and may suit any rank.
        let suits_any = |data: &Data| data.shape.assumed_rank && data.symbol.is_none();
        let is_constant = |data: &Data| data.ty.known_length().is_some();
        let why = if ((one.rank() != other.rank() || one.shape.assumed_rank != other.shape.assumed_rank)
            && !suits_any(one)
            && !suits_any(other))
            || self.have_same_extents(one, other) == Some(false)
        {
            "incompatible dummy data object shapes"
        } else if suits_any(one) && suits_any(other) && self.is_type_compatible(&one.ty, &other.ty) {
            return Ok(None);
        } else if !self.is_type_and_length_compatible(&one.ty, &other.ty) {
            return Err(Incompatible(format!("incompatible dummy data object types: {}", types())));
        } else if one.ty.is_polymorphic() != other.ty.is_polymorphic() {
            return Err(Incompatible(format!("incompatible dummy data object polymorphism: {}", types())));
        } else if one.ty.is_assumed_length() != other.ty.is_assumed_length() {
            "assumed-length character vs explicit-length character"
        } else if is_constant(one) != is_constant(other) {
            "constant-length vs non-constant-length character dummy arguments"
        } else if one.attrs - Attrs::INTENT != other.attrs - Attrs::INTENT {
            let differing = (one.attrs ^ other.attrs) - Attrs::INTENT;
            let names =
                ["Optional", "Allocatable", "Asynchronous", "Contiguous", "Value", "Volatile", "Pointer", "Target"];
            let differs =
                |name: &&str| Attrs::from_name(&name.to_uppercase()).is_some_and(|attr| differing.contains(attr));
            let names: Vec<_> = names.into_iter().filter(differs).collect();
            return Err(Incompatible(format!("incompatible dummy data object attributes: {}", names.join(", "))));
        } else if one.form != other.form && [one.form, other.form].contains(&ArrayForm::AssumedShape) {
            "incompatible dummy data object shape attributes: AssumedShape"
        } else if one.form != other.form {
            "incompatible dummy data object shape attributes"
        } else if one.attrs != other.attrs {
            "incompatible dummy data object intents"
        } else if one.corank != other.corank {
            "incompatible dummy data object coshapes"
        } else if one.ignore_tkr != other.ignore_tkr {
            "incompatible !DIR$ IGNORE_TKR directives"
        } else if !one.has(Attrs::VALUE) && !self.are_cuda_compatible(one.cuda, other.cuda, one.ignore_tkr) {
            "incompatible CUDA data attributes"
        } else {
            return Ok((self.have_same_extents(one, other) != Some(true))
                .then(|| "distinct dummy data object shapes".to_owned()));
        };
        Err(Incompatible(why.to_owned()))
    }

    /// Whether two declarations of one rank give the same extents for the same arguments; `None` if unsure.
    pub fn have_same_extents(&self, one: &Data, other: &Data) -> Option<bool> {
        let dimensions =
            |data: &Data| data.symbol.and_then(|id| self.object(id)).map_or(&[][..], |object| &object.array.dimensions);
        let is_simple = |it: &Dimension| {
            it.extent().is_some()
                || (it.lower == Bound::Constant(1)
                    && matches!(&it.upper, Bound::Explicit(upper) if upper.whole_object().is_some()))
        };
        let mut answer = Some(true);
        for (ours, theirs) in dimensions(one).iter().zip(dimensions(other)) {
            match (ours.extent(), theirs.extent()) {
                (Some(ours), Some(theirs)) if ours != theirs => return Some(false),
                (Some(_), Some(_)) => {}
                _ if ours.upper == theirs.upper && matches!(ours.upper, Bound::Deferred | Bound::Assumed) => {}
                _ if (ours.upper == Bound::Assumed) != (theirs.upper == Bound::Assumed) => return Some(false),
                _ if self.allows(Liberty::UnprovenMismatch) && is_simple(ours) != is_simple(theirs) => {
                    return Some(false);
                }
                (None, Some(_)) if ours.upper == Bound::Deferred => return Some(false),
                (Some(_), None) if theirs.upper == Bound::Deferred => return Some(false),
                _ if self.are_equivalent(&ours.lower, &theirs.lower)
                    && self.are_equivalent(&ours.upper, &theirs.upper) => {}
                _ if self.allows(Liberty::UnprovenMismatch) && is_simple(ours) => return Some(false),
                _ if ours.lower == theirs.lower && self.differ_surely(&ours.upper, &theirs.upper) => {
                    return Some(false);
                }
                _ => answer = None,
            }
        }
        answer
    }

    /// Two different dummy arguments, or one and a sum with it, are never the same in every call.
    fn differ_surely(&self, one: &Param, other: &Param) -> bool {
        let is_dummy = |param: &Param| matches!(param, Param::Explicit(value) if value.whole_object().is_some_and(|id| self.is_dummy(id)));
        let is_sum = |param: &Param| matches!(param, Param::Explicit(value) if matches!(value.kind, Kind::Binary(Operator::Add | Operator::Subtract, ..)));
        (is_dummy(one) && (is_dummy(other) || is_sum(other))) || (is_sum(one) && is_dummy(other))
    }

    /// The same expression, of dummy arguments that stand in the same positions.
    pub fn are_equivalent(&self, one: &Param, other: &Param) -> bool {
        let (Param::Explicit(one), Param::Explicit(other)) = (one, other) else {
            return one == other;
        };
        let position =
            |id: SymbolId| self.subprogram_of(self[id].owner)?.dummies.iter().position(|&dummy| dummy == Some(id));
        let outline = |expr: &Expr| {
            let mut parts = Vec::new();
            expr.walk(&mut |part| {
                parts.push(match &part.kind {
                    Kind::Object(id) => position(*id)
                        .map_or_else(|| self.declaration(*id).name.to_string(), |position| format!("#{position}")),
                    Kind::Constant(_) => part.to_i64().map_or_else(|| self.spell(part), |value| value.to_string()),
                    Kind::Binary(operator, ..) => operator.to_string(),
                    Kind::Call(call) => self.callee_name(&call.callee),
                    Kind::Component { symbol, .. } => self[*symbol].name.to_string(),
                    _ => return,
                });
            });
            parts
        };
        outline(one) == outline(other)
    }

    pub fn why_results_differ(&self, one: &FunctionResult, other: &FunctionResult) -> Option<String> {
        let (one, other) = match (one, other) {
            (FunctionResult::Data(one), FunctionResult::Data(other)) => (one, other),
            (FunctionResult::ProcedurePointer(one), FunctionResult::ProcedurePointer(other)) => {
                return self
                    .why_incompatible(one, other)
                    .map(|why| format!("function results are incompatible procedure pointers: {why}"));
            }
            (FunctionResult::Data(data), _) | (_, FunctionResult::Data(data)) if data.attrs != Attrs::POINTER => {
                return Some("function results have incompatible attributes".to_owned());
            }
            (FunctionResult::Data(_), _) => return Some("function result type and shape are not known".to_owned()),
            _ => return Some("one function result is a procedure pointer, the other is not".to_owned()),
        };
        self.why_data_results_differ(one, other)
    }

    fn why_data_results_differ(&self, one: &Data, other: &Data) -> Option<String> {
        let extents = |data: &Data| {
            data.symbol
                .and_then(|id| self.object(id))
                .iter()
                .flat_map(|object| &object.array.dimensions)
                .map(|it| match (it.extent(), &it.upper) {
                    (Some(extent), _) => format!("{extent}_8"),
                    (_, Bound::Explicit(upper)) => format!("max(0_8,{})", self.spell_as(upper, 8)),
                    _ => "?".to_owned(),
                })
                .collect::<Vec<_>>()
                .join(",")
        };
        let lengths_agree = one.ty.is_assumed_length()
            || other.ty.is_assumed_length()
            || (one.ty.has_deferred_param() == other.ty.has_deferred_param()
                && (one.ty.known_length().is_some() == other.ty.known_length().is_some()
                    || !self.allows(Liberty::UnprovenMismatch))
                && self.is_type_and_length_compatible(&one.ty, &other.ty));
        Some(
            if one.attrs - Attrs::CONTIGUOUS != other.attrs - Attrs::CONTIGUOUS
                || (one.has(Attrs::CONTIGUOUS) && !other.has(Attrs::CONTIGUOUS))
            {
                "function results have incompatible attributes".to_owned()
            } else if one.cuda != other.cuda {
                "function results have incompatible CUDA data attributes".to_owned()
            } else if one.rank() != other.rank() {
                "function results have distinct ranks".to_owned()
            } else if self.have_same_extents(one, other) == Some(false) {
                format!("function results have distinct extents ({} vs {})", extents(one), extents(other))
            } else if !self.same_type_and_kind(&one.ty, &other.ty)
                || one.ty.is_polymorphic() != other.ty.is_polymorphic()
                || !lengths_agree
            {
                format!(
                    "function results have distinct types: {} vs {}",
                    self.spell_type(&one.ty),
                    self.spell_type(&other.ty)
                )
            } else {
                return None;
            },
        )
    }
}
