//! Whether two specific procedures of a generic can be told apart (15.4.3.4.5).

use fastlit_fortran_sema::characteristics::{Data, Dummy, DummyKind, FunctionResult, Procedure};
use fastlit_fortran_sema::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Distinction {
    Clear,
    /// Not by the standard's rules, though only optional arguments blur them.
    Doubtful,
    None,
}

pub fn distinction(cx: &Context, kind: GenericKind, one: &Procedure, other: &Procedure) -> Distinction {
    let place = |procedure: &Procedure| procedure.cuda.unwrap_or(CudaProcedure::Host);
    let is_clear = if one.is_function() != other.is_function() || place(one) != place(other) {
        true
    } else if matches!(kind, GenericKind::Name) {
        let is_plain = |procedure: &Procedure| procedure.dummies.iter().all(|dummy| !dummy.pass);
        // C1514, the cheaper rules first.
        by_position_and_name(cx, one, other)
            || by_position_and_name(cx, other, one)
            || (!is_plain(one) && by_passed_object(cx, one, other))
            || by_count(cx, one, other)
            || by_count(cx, other, one)
    } else if matches!(kind, GenericKind::Io { .. }) {
        one.dummies.first().zip(other.dummies.first()).is_none_or(|(a, b)| dummies_differ(cx, a, b))
    } else {
        one.dummies.len() != other.dummies.len()
            || one.dummies.iter().zip(&other.dummies).any(|(a, b)| dummies_differ(cx, a, b))
    };
    let is_blurred = |procedure: &Procedure| {
        procedure
            .dummies
            .iter()
            .any(|dummy| dummy.is_optional() || dummy.data().is_some_and(|data| data.ty.is_unlimited_polymorphic()))
    };
    match is_clear {
        true => Distinction::Clear,
        false if kind == GenericKind::Name && is_blurred(one) && is_blurred(other) => Distinction::Doubtful,
        false => Distinction::None,
    }
}

fn unpassed(procedure: &Procedure) -> impl Iterator<Item = &Dummy> + Clone {
    procedure.dummies.iter().filter(|dummy| !dummy.pass)
}

/// Rule 1: one has more required arguments of some type, kind and rank than the other could take.
fn by_count(cx: &Context, one: &Procedure, other: &Procedure) -> bool {
    unpassed(one).filter_map(Dummy::data).any(|data| {
        let is_alike = |dummy: &&Dummy| {
            !dummy.is_optional() && dummy.data().is_some_and(|alike| is_tkr_compatible(cx, data, alike))
        };
        let could_take = |dummy: &&Dummy| dummy.data().is_some_and(|alike| !data_differ(cx, data, alike));
        unpassed(one).filter(is_alike).count() > unpassed(other).filter(could_take).count()
    })
}

/// Rule 2
fn by_passed_object(cx: &Context, one: &Procedure, other: &Procedure) -> bool {
    let passed = |procedure: &'_ Procedure| procedure.dummies.iter().find(|dummy| dummy.pass).cloned();
    passed(one).zip(passed(other)).is_some_and(|(a, b)| dummies_differ(cx, &a, &b))
}

/// Rule 3: one required argument differs by position, and it or a later one by name.
fn by_position_and_name(cx: &Context, one: &Procedure, other: &Procedure) -> bool {
    let differs = |dummy: &Dummy, counterpart: Option<&Dummy>| {
        !dummy.is_optional() && counterpart.is_none_or(|counterpart| dummies_differ(cx, dummy, counterpart))
    };
    let mut counterparts = unpassed(other);
    unpassed(one).position(|dummy| differs(dummy, counterparts.next())).is_some_and(|first| {
        unpassed(one).skip(first).any(|dummy| differs(dummy, unpassed(other).find(|named| named.name == dummy.name)))
    })
}

fn dummies_differ(cx: &Context, one: &Dummy, other: &Dummy) -> bool {
    match (&one.kind, &other.kind) {
        (DummyKind::Data(one), DummyKind::Data(other)) => data_differ(cx, one, other),
        (DummyKind::Procedure(one, _), DummyKind::Procedure(other, _)) => procedures_differ(cx, one, other),
        (DummyKind::AlternateReturn, DummyKind::AlternateReturn) => false,
        _ => true,
    }
}

fn procedures_differ(cx: &Context, one: &Procedure, other: &Procedure) -> bool {
    match (&one.result, &other.result) {
        (Some(FunctionResult::Data(one)), Some(FunctionResult::Data(other))) => {
            !is_tkr_compatible(cx, one, other) && !is_tkr_compatible(cx, other, one)
        }
        (Some(FunctionResult::ProcedurePointer(one)), Some(FunctionResult::ProcedurePointer(other))) => {
            procedures_differ(cx, one, other)
        }
        (Some(_), Some(_)) => true,
        (Some(result), None) => other.is_subroutine || result.data().is_some_and(|data| data.rank() > 0),
        (None, Some(_)) => procedures_differ(cx, other, one),
        (None, None) => false,
    }
}

fn is_tkr_compatible(cx: &Context, one: &Data, other: &Data) -> bool {
    let ignored = one.ignore_tkr | other.ignore_tkr;
    let same_rank = one.rank() == other.rank()
        || one.shape.assumed_rank
        || other.shape.assumed_rank
        || ignored.contains(IgnoreTkr::RANK);
    let same_category = one.ty.category() == other.ty.category();
    same_rank
        && match (ignored.contains(IgnoreTkr::TYPE), ignored.contains(IgnoreTkr::KIND)) {
            (true, true) => true,
            (true, false) => one.ty.kind() == other.ty.kind() || one.ty.kind().min(other.ty.kind()) == 0,
            (false, true) if same_category && one.ty.kind() > 0 => true,
            _ => cx.is_type_compatible(&one.ty, &other.ty),
        }
}

fn data_differ(cx: &Context, one: &Data, other: &Data) -> bool {
    let must_match_exactly = |data: &Data| data.has(Attrs::ALLOCATABLE_OR_POINTER) && !data.has(Attrs::INTENT_IN);
    let allocatable_and_pointer =
        |a: &Data, b: &Data| a.has(Attrs::ALLOCATABLE) && b.has(Attrs::POINTER) && !b.has(Attrs::INTENT_IN);
    (!is_tkr_compatible(cx, one, other) && !is_tkr_compatible(cx, other, one))
        || (must_match_exactly(one)
            && must_match_exactly(other)
            && (one.ty.is_polymorphic() != other.ty.is_polymorphic()
                || one.ty.is_unlimited_polymorphic() != other.ty.is_unlimited_polymorphic()))
        || allocatable_and_pointer(one, other)
        || allocatable_and_pointer(other, one)
        || !cx.are_cuda_compatible(one.cuda, other.cuda, one.ignore_tkr | other.ignore_tkr)
}
