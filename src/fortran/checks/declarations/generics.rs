//! Generic interfaces and bindings: their specific procedures, and those of operators and assignment (15.4.3.4).

use fastlit_fortran_sema::limit::{Limit, MAX_CLASHES};
use std::rc::Rc;

use fastlit_fortran_sema::characteristics::{Data, Procedure};
use fastlit_fortran_sema::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::defined_io;
use super::distinguishability::{Distinction, distinction};

const FLAG: &str = "defined-operator-args";

pub fn check(cx: &Context, id: SymbolId, generic: &Generic) {
    let symbol = &cx[id];
    let ty = cx[symbol.owner].symbol.filter(|&ty| cx[ty].derived_type().is_some());
    let name = if symbol.is(Flags::DECLARED_GENERIC) || ty.is_some() {
        Name::new(&cx.text(symbol.loc).replace(' ', ""))
    } else {
        symbol.name
    };
    let name = cx.spell_generic_name(name);
    let specifics = ty.map_or_else(
        || generic.specifics.iter().map(|&(specific, _)| specific).collect(),
        |ty| cx.generic_bindings(ty, symbol.name),
    );
    let own: FxHashMap<_, _> = generic.specifics.iter().copied().collect();
    let mut seen = FxHashSet::default();
    let mut sound: Vec<(SymbolId, Rc<Procedure>)> = Vec::new();
    for &specific in specifics.iter() {
        warn_of_generic_intrinsic(cx, id, specific);
        let Some(procedure) = cx.characterize(specific).filter(|_| ty.is_none() || seen.insert(specific)) else {
            continue;
        };
        let place = own.get(&specific).filter(|_| symbol.generic().is_some() && cx.is_local(specific));
        if check_specific(cx, id, specific, &procedure, place.copied().unwrap_or(symbol.loc)) {
            // Each is checked where it is named for the generic, so not again where the generic is inherited.
            let named = place.filter(|&&loc| cx[symbol.owner].loc < loc);
            named.inspect(|&&loc| check_signature(cx, generic.kind, &name, specific, &procedure, loc));
            if !cx.is_poisoned(specific) {
                sound.push((specific, procedure));
            }
        }
    }
    if generic.kind.is_operator() || generic.kind == GenericKind::Assignment {
        sound.extend(
            rival_bindings(cx, id, &sound).into_iter().filter_map(|binding| Some((binding, cx.characterize(binding)?))),
        );
    }
    check_distinguishable(cx, id, generic.kind, &name, &sound);
}

/// The bindings for the same operator in the types of the operands, which an operation may equally mean. Each pair is
/// the business of one generic: the interface's, or the earlier type's.
fn rival_bindings(cx: &Context, id: SymbolId, specifics: &[(SymbolId, Rc<Procedure>)]) -> Vec<SymbolId> {
    let (owner, key) = (cx[id].owner, cx[id].name);
    let own_type = cx[owner].symbol.filter(|_| cx[owner].kind == ScopeKind::DerivedType);
    let operands =
        specifics.iter().flat_map(|(_, procedure)| &procedure.dummies).filter_map(|dummy| dummy.data()?.ty.derived());
    let mut types: Vec<_> = operands.map(|operand| operand.symbol).collect();
    types.sort_unstable();
    types.dedup();
    types.retain(|&ty| own_type.is_none_or(|own| ty > own && !cx.extends(ty, own) && !cx.extends(own, ty)));
    types.retain(|&ty| cx.find_member(ty, key).is_some_and(|generic| cx.inaccessible_from(generic, owner).is_none()));
    types
        .into_iter()
        .flat_map(|ty| cx.generic_bindings(ty, key).to_vec())
        .filter(|&binding| !cx[binding].has(Attrs::NOPASS))
        .collect()
}

fn check_specific(cx: &Context, generic: SymbolId, specific: SymbolId, procedure: &Procedure, loc: Loc) -> bool {
    let (name, declared, own) = (cx[generic].name, cx.declaration(specific), cx[specific].name);
    if declared.has(Attrs::ABSTRACT) {
        error!(
            cx,
            cx[generic].loc,
            "Generic interface '{name}' must not use abstract interface '{own}' as a specific procedure"
        );
    } else if declared.is(Flags::STATEMENT_FUNCTION) {
        error!(
            cx,
            declared.loc, "Specific procedure '{own}' of generic interface '{name}' may not be a statement function"
        );
    } else if declared.has(Attrs::INTRINSIC) {
        portability!(
            cx,
            "intrinsic-as-specific",
            if cx.is_local(cx.ultimate(specific)) { declared.loc } else { loc },
            "Specific procedure '{own}' of generic interface '{name}' should not be INTRINSIC"
        );
        return true;
    } else if procedure.implicit_interface {
        error!(
            cx,
            if cx.is_local(cx.ultimate(specific)) { declared.loc } else { loc },
            "Specific procedure '{own}' of generic interface '{name}' must have an explicit interface"
        );
    } else if cx[generic].has(Attrs::INTRINSIC) && procedure.is_function() != intrinsics::is_function(name) {
        let (intrinsic, other) =
            if procedure.is_function() { ("subroutine", "function") } else { ("function", "subroutine") };
        error!(
            cx,
            cx[generic].loc,
            "Generic interface '{name}' with explicit intrinsic {intrinsic} of the same name may not have specific procedure '{own}' that is a {other}"
        );
    } else {
        return true;
    }
    false
}

/// C1508
fn warn_of_generic_intrinsic(cx: &Context, generic: SymbolId, specific: SymbolId) {
    let declared = cx.declaration(specific);
    if declared.has(Attrs::INTRINSIC) && cx.is_local(cx.ultimate(specific)) && cx.characterize(specific).is_none() {
        portability!(
            cx,
            "intrinsic-as-specific",
            declared.loc,
            "Procedure '{}' of generic interface '{}' is INTRINSIC but not an unrestricted specific intrinsic function",
            declared.name,
            cx[generic].name
        );
    }
}

fn check_signature(
    cx: &Context,
    kind: GenericKind,
    generic: &str,
    specific: SymbolId,
    procedure: &Procedure,
    loc: Loc,
) {
    if cx.is_poisoned(specific) {
        return;
    }
    match kind {
        GenericKind::Name => {}
        GenericKind::Assignment => check_assignment(cx, specific, procedure, loc),
        GenericKind::Io { write, formatted } => defined_io::check_procedure(
            cx,
            specific,
            write,
            formatted,
            if cx[specific].binding().is_some() { loc } else { cx.statement() },
        ),
        _ => check_operator(cx, kind, generic, specific, procedure, loc),
    }
}

fn check_operator(
    cx: &Context,
    kind: GenericKind,
    operator: &str,
    specific: SymbolId,
    procedure: &Procedure,
    loc: Loc,
) {
    let (name, count) = (cx[specific].name, procedure.dummies.len());
    let (allowed, words) = match kind {
        GenericKind::Not => (1..=1, "one dummy argument"),
        GenericKind::Operator(Operator::Add | Operator::Subtract) | GenericKind::DefinedOperator => {
            (1..=2, "one or two dummy arguments")
        }
        _ => (2..=2, "two dummy arguments"),
    };
    if cx[specific].has(Attrs::NOPASS) {
        error!(cx, loc, "{operator} procedure '{name}' may not have NOPASS attribute");
    } else if !procedure.is_function() {
        error!(cx, loc, "{operator} procedure '{name}' must be a function");
    } else if procedure.result_data().is_some_and(|result| result.ty.is_assumed_length()) {
        if cx.is_dummy(specific) || !cx.find_subprogram(specific).is_some_and(|body| body.is_interface) {
            error!(cx, loc, "{operator} function '{name}' may not have assumed-length CHARACTER(*) result");
        }
    } else if !allowed.contains(&count) && kind == GenericKind::DefinedOperator {
        let loc = if cx.is_local(cx.ultimate(specific)) { cx.declaration(specific).loc } else { loc };
        warn!(cx, FLAG, loc, "{operator} function '{name}' should have 1 or 2 dummy arguments");
    } else if !allowed.contains(&count) {
        error!(cx, loc, "{operator} function '{name}' must have {words}");
    } else if cx
        .passes(|| procedure.dummies.iter().for_each(|dummy| check_operand(cx, kind, operator, name, dummy, loc)))
        && redefines_intrinsic(cx, kind, procedure)
    {
        error!(cx, loc, "{operator} function '{name}' conflicts with intrinsic operator");
    }
}

/// 15.4.3.4.2 (1)
fn check_operand(
    cx: &Context,
    kind: GenericKind,
    operator: &str,
    function: Name,
    dummy: &characteristics::Dummy,
    loc: Loc,
) {
    let subject = || {
        let operator = if kind == GenericKind::DefinedOperator {
            operator.trim_start_matches("OPERATOR(").trim_end_matches(')').to_uppercase()
        } else {
            operator.to_owned()
        };
        format!("In {operator} function '{function}', dummy argument '{}'", dummy.name.unwrap_or_default())
    };
    match dummy.data() {
        _ if dummy.is_optional() => error!(cx, loc, "{} may not be OPTIONAL", subject()),
        None => error!(cx, loc, "{} must be a data object", subject()),
        Some(data) if data.has(Attrs::INTENT_OUT) => error!(cx, loc, "{} may not be INTENT(OUT)", subject()),
        Some(data) if !data.has(Attrs::INTENT_IN | Attrs::VALUE) => {
            warn!(cx, FLAG, loc, "{} should have INTENT(IN) or VALUE attribute", subject())
        }
        Some(_) => return,
    };
}

fn check_assignment(cx: &Context, specific: SymbolId, procedure: &Procedure, loc: Loc) {
    let name = cx[specific].name;
    if cx[specific].has(Attrs::NOPASS) {
        error!(cx, loc, "Defined assignment procedure '{name}' may not have NOPASS attribute");
    } else if procedure.is_function() {
        error!(cx, loc, "Defined assignment procedure '{name}' must be a subroutine");
    } else if procedure.dummies.len() != 2 {
        error!(cx, loc, "Defined assignment subroutine '{name}' must have two dummy arguments");
    } else if cx.passes(|| {
        for (dummy, is_first) in procedure.dummies.iter().zip([true, false]) {
            let (place, problem, is_error) = match (dummy.data(), is_first) {
                _ if dummy.is_optional() => ("", "may not be OPTIONAL", true),
                (None, _) => ("", "must be a data object", true),
                (Some(data), true) if data.has(Attrs::INTENT_IN) => ("first ", "may not have INTENT(IN)", true),
                (Some(data), true) if !data.has(Attrs::INTENT) => {
                    ("first ", "should have INTENT(OUT) or INTENT(INOUT)", false)
                }
                (Some(data), false) if data.has(Attrs::INTENT_OUT) => ("second ", "may not have INTENT(OUT)", true),
                (Some(data), false) if !data.has(Attrs::INTENT_IN | Attrs::VALUE) => {
                    ("second ", "should have INTENT(IN) or VALUE attribute", false)
                }
                (Some(data), false) if data.has(Attrs::POINTER) => ("second ", "must not be a pointer", true),
                (Some(data), false) if data.has(Attrs::ALLOCATABLE) => ("second ", "must not be an allocatable", true),
                _ => continue,
            };
            let text = format!(
                "In defined assignment subroutine '{name}', {place}dummy argument '{}' {problem}",
                dummy.name.unwrap_or_default()
            );
            if is_error {
                error!(cx, loc, "{text}")
            } else {
                warn!(cx, FLAG, loc, "{text}")
            };
        }
    }) && redefines_intrinsic(cx, GenericKind::Assignment, procedure)
    {
        error!(cx, loc, "Defined assignment subroutine '{name}' conflicts with intrinsic assignment");
    }
}

/// Whether the operation is an intrinsic one for these operands. Host code may define any for data on the device.
fn redefines_intrinsic(cx: &Context, kind: GenericKind, procedure: &Procedure) -> bool {
    let operands: Vec<&Data> = procedure.dummies.iter().filter_map(|dummy| dummy.data()).collect();
    if procedure.cuda.is_none_or(|cuda| cuda == CudaProcedure::Host)
        && operands.iter().any(|data| data.cuda == Some(CudaData::Device))
    {
        return false;
    }
    let value = |data: &Data| Expr::new(Kind::Array(Vec::new()), data.ty.clone(), data.shape.clone());
    match (kind, operands.as_slice()) {
        (GenericKind::Not, [only]) => only.ty.category() == Category::Logical,
        (GenericKind::Operator(_), [only]) => only.ty.category().is_numeric(),
        (GenericKind::Operator(operator), [left, right]) => {
            cx.intrinsic_operand_type(operator, &value(left), &value(right)).is_some()
        }
        (GenericKind::Assignment, [to, from]) => {
            to.ty.category() != Category::Derived && cx.is_intrinsic_assignment(&value(to), &value(from))
        }
        _ => false,
    }
}

fn check_distinguishable(
    cx: &Context,
    id: SymbolId,
    kind: GenericKind,
    name: &str,
    specifics: &[(SymbolId, Rc<Procedure>)],
) {
    let symbol = &cx[id];
    let procedures: Vec<_> = specifics.iter().map(|(_, procedure)| procedure.clone()).collect();
    let clash = |(one, a): &(SymbolId, Rc<Procedure>), (other, b): &(SymbolId, Rc<Procedure>)| {
        let verdict = Some(distinction(cx, kind, a, b)).filter(|verdict| *verdict != Distinction::Clear)?;
        let is_used = |id: SymbolId| cx[id].binding().is_none() && !cx.contains(cx[id].owner, symbol.owner);
        let is_merged = if symbol.is(Flags::DECLARED_GENERIC) {
            kind == GenericKind::Name && is_used(*one) && is_used(*other) && cx[*one].owner != cx[*other].owner
        } else {
            cx[symbol.owner].uses.iter().any(|used| used.loc == symbol.loc)
        };
        let (one, other) = (cx.ultimate(*one), cx.ultimate(*other));
        let are_rivals = cx[one].owner != symbol.owner
            && cx[other].owner != symbol.owner
            && cx[one].binding().is_some()
            && cx[other].binding().is_some()
            && !(kind == GenericKind::Name && cx.allows(Liberty::FollowOnErrors));
        let is_one_procedure = cx.interface_of(one) == cx.interface_of(other)
            && (one == other
                || (cx[one].has(Attrs::NOPASS) && cx[other].has(Attrs::NOPASS) && cx[one].owner != cx[other].owner));
        let is_one_external = cx[one].name == cx[other].name && cx.is_external(one) && cx.is_external(other);
        (!is_one_procedure && !are_rivals && !is_one_external).then_some(Clash {
            pair: [one, other],
            verdict,
            is_merged,
        })
    };
    let clashes = cx.similar_specifics(kind, &procedures).zip(specifics).flat_map(|(earlier, second)| {
        let clashes = earlier.into_iter().filter_map(move |first| clash(&specifics[first], second)).enumerate();
        clashes.map_while(
            |(count, clash)| if count < MAX_CLASHES { Some(clash) } else { cx.give_up(Limit::Clashes, symbol.loc) },
        )
    });
    for clash in clashes {
        report_clash(cx, symbol, kind, name, clash);
        repeat_at_inherited(cx, symbol, kind, name, clash);
    }
}

/// flang pools the operators of a scope's types, so it also blames the generic of the parent type.
fn repeat_at_inherited(cx: &Context, symbol: &Symbol, kind: GenericKind, name: &str, clash: Clash) {
    let Some(ty) = cx[symbol.owner].symbol.filter(|_| cx[symbol.owner].kind == ScopeKind::DerivedType) else { return };
    let is_inherited = |&id: &SymbolId| {
        cx[id].owner != symbol.owner
            && cx[cx[id].owner].symbol.is_some_and(|parent| cx[id].binding().is_some() && cx.extends(ty, parent))
    };
    if (kind.is_operator() || kind == GenericKind::Assignment)
        && cx.allows(Liberty::FollowOnErrors)
        && let Some(binding) = clash.pair.into_iter().find(is_inherited)
        && let Some(generic) = cx[cx[binding].owner].get(symbol.name)
    {
        let is_merged = cx.module_of(cx[binding].owner) != cx.module_of(symbol.owner);
        report_clash(cx, &cx[generic], kind, name, Clash { is_merged, ..clash });
    }
}

/// Two specific procedures that cannot be told apart.
#[derive(Clone, Copy)]
struct Clash {
    pair: [SymbolId; 2],
    verdict: Distinction,
    /// USE statements brought them together.
    is_merged: bool,
}

fn report_clash(
    cx: &Context,
    symbol: &Symbol,
    kind: GenericKind,
    name: &str,
    Clash { mut pair, verdict, is_merged }: Clash,
) {
    let qualified = |id: SymbolId| match cx[cx[id].owner].kind {
        ScopeKind::DerivedType if kind.is_operator() || kind == GenericKind::Assignment => {
            format!("{}%{}", cx.scope_name(cx[id].owner), cx[id].name)
        }
        _ => cx[id].name.to_string(),
    };

    // Of one module's specifics, its own procedures come first, and the bindings last.
    let stage = |id: SymbolId| {
        (
            cx[id].binding().is_some(),
            cx[id].subprogram().is_none_or(|it| it.is_interface) || cx[cx[id].owner].kind != ScopeKind::Module,
        )
    };
    let are_together = cx.module_of(cx[pair[0]].owner) == cx.module_of(cx[pair[1]].owner);
    pair.sort_by_key(|&id| (are_together.then(|| stage(id)), cx.is_local(id), cx[id].loc));

    let (subject, loc) = if is_merged {
        ("USE-associated generic", last_use(cx, pair[0]).unwrap_or(symbol.loc))
    } else {
        ("Generic", symbol.loc)
    };
    let rest = format!(
        "have specific procedures '{}' and '{}' as their interfaces are not distinguishable",
        qualified(pair[0]),
        qualified(pair[1])
    );
    match verdict {
        Distinction::Doubtful => portability!(
            cx,
            "indistinguishable-specifics",
            loc,
            "{subject} '{name}' should not {rest} by the rules in the standard"
        )
        .unnamed(),
        // A name that two whole modules happen to share is harmless until it is referenced.
        _ if is_merged && kind == GenericKind::Name => {
            warn!(cx, "indistinguishable-specifics", loc, "{subject} '{name}' should not {rest}").unnamed()
        }
        _ => error!(cx, loc, "{subject} '{name}' may not {rest}"),
    }
    .declared(pair[0])
    .declared(pair[1]);
}

/// Where the file last names, in a USE statement without ONLY, the module that holds a procedure.
fn last_use(cx: &Context, procedure: SymbolId) -> Option<Loc> {
    let module = cx[cx.module_of(cx[procedure].owner)?].symbol?;
    cx.scopes().flat_map(|scope| &cx[scope].uses).filter(|used| used.module == module).map(|used| used.loc).max()
}
