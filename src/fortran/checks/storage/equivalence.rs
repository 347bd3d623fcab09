//! The EQUIVALENCE statement (8.10.1).

use fastlit_fortran_sema::ast::{ArgValue, ExprKind};

use super::*;

/// An object of a set, with how many bytes into it the shared storage starts.
struct Member {
    symbol: SymbolId,
    offset: i64,
    loc: Loc,
    is_sound: bool,
}

/// The sets of a file. Those that name the same part of an object are one.
#[derive(Default)]
pub(super) struct Sets {
    sets: Vec<Vec<Member>>,
    set_of: FxHashMap<(SymbolId, i64), usize>,
}

impl Sets {
    pub fn add(&mut self, cx: &Context, set: &[ast::Expr]) {
        if let [only] = set {
            error!(cx, only.loc, "Equivalence set must have more than one object");
        }
        let mut members: Vec<_> = set.iter().filter_map(|object| member(cx, object)).collect();
        for member in members.iter().skip(1) {
            check_protection(cx, members[0].symbol, member).and_then(|()| check_types(cx, members[0].symbol, member));
        }
        let is_bound = |member: &Member| cx[member.symbol].common().is_some_and(|common| cx[common].has(Attrs::BIND_C));
        for member in members
            .iter()
            .skip_while(|member| !is_bound(member))
            .filter(|member| member.is_sound && cx[member.symbol].common().is_none())
        {
            error!(
                cx,
                member.loc,
                "Variable '{}' in common block with BIND attribute is not allowed in an equivalence set",
                cx[member.symbol].name
            );
        }
        members.retain(|member| member.is_sound);
        let earlier = members.iter().find_map(|member| self.set_of.get(&(member.symbol, member.offset)).copied());
        let index = earlier.unwrap_or(self.sets.len());
        self.sets.resize_with(self.sets.len().max(index + 1), Vec::new);
        for member in members {
            if self.set_of.insert((member.symbol, member.offset), index) != Some(index) {
                self.sets[index].push(member);
            }
        }
    }
}

impl Storage {
    pub(super) fn associate(&mut self, cx: &Context, sets: Sets) {
        sets.sets.into_iter().for_each(|members| self.anchor(cx, members));
    }

    fn anchor(&mut self, cx: &Context, mut members: Vec<Member>) {
        for member in &mut members {
            self.equivalenced.push(member.symbol);
            (member.symbol, member.offset) = self.locate(member.symbol, member.offset);
        }
        // The one that reaches furthest back holds the others.
        let Some(base) = members.iter().max_by_key(|member| member.offset) else { return };
        for member in &members {
            if member.symbol != base.symbol {
                self.anchors.entry(member.symbol).or_insert((base.symbol, base.offset - member.offset));
            } else if member.offset != base.offset && [base, member].iter().any(|it| is_inside_element(cx, it)) {
                let (name, one, other) = (cx[base.symbol].name, base.offset, member.offset);
                error!(
                    cx,
                    base.loc, "'{name}' (offset {one} bytes and {other} bytes) cannot have the same first storage unit"
                );
            } else if member.offset != base.offset {
                let [one, other] = [base, member].map(|member| offsets::describe(cx, member.symbol, member.offset, 1));
                error!(cx, base.loc, "'{one}' and '{other}' cannot have the same first storage unit")
                    .note(member.loc, format!("Incompatible reference to '{other}'"));
            }
        }
    }

    /// The object that all those equivalenced with this one are placed in, and where a byte of this one is there.
    pub(super) fn locate(&self, mut symbol: SymbolId, mut offset: i64) -> (SymbolId, i64) {
        while let Some(&(anchor, start)) = self.anchors.get(&symbol) {
            (symbol, offset) = (anchor, offset.saturating_add(start));
        }
        (symbol, offset)
    }
}

/// Whether the shared storage starts in the middle of a number, where no designator does.
fn is_inside_element(cx: &Context, member: &Member) -> bool {
    let ty = cx.type_of(member.symbol).filter(|ty| matches!(ty, Type::Integer(_) | Type::Real(_) | Type::Logical(_)));
    ty.and_then(|ty| member.offset.checked_rem(cx.size_of(ty)?)).is_some_and(|rest| rest != 0)
}

fn member(cx: &Context, object: &ast::Expr) -> Option<Member> {
    let (name, loc) = (object.first_name()?, object.loc);
    let symbol = cx.symbol_of(name)?;
    let designator = cx.typed(object)?;
    if !cx.passes(|| check_designator(cx, object, object)) {
        return None;
    } else if let Some(problem) = object_problem(cx, symbol, name.name) {
        error!(cx, name.loc, "{problem}");
        return Some(Member { symbol, offset: 0, loc, is_sound: false });
    }
    if matches!(designator.kind, Kind::Substring { .. }) && designator.ty.as_ref()?.known_length() == Some(0) {
        error!(cx, loc, "Substring with zero length is not allowed in an equivalence set");
        return None;
    }
    let offset = offsets::runs(cx, designator).and_then(|runs| Some(runs.first()?.offset)).unwrap_or(0);
    Some(Member { symbol, offset, loc, is_sound: true })
}

/// C8112 to C8114
fn check_designator(cx: &Context, part: &ast::Expr, whole: &ast::Expr) {
    let text = cx.text(whole.loc);
    match &part.kind {
        ExprKind::Component { .. } => {
            error!(cx, whole.loc, "Derived type component '{text}' is not allowed in an equivalence set");
        }
        ExprKind::Coindex { .. } => {
            error!(cx, whole.loc, "Coindexed object '{text}' is not allowed in an equivalence set");
        }
        ExprKind::Apply { base, args } => {
            check_designator(cx, base, whole);
            let is_array =
                base.as_name().and_then(|name| cx.symbol_of(name)).is_some_and(|symbol| cx.rank_of(symbol) > 0);
            for arg in args {
                let is_range = matches!(arg.value, ArgValue::Triplet(_));
                if is_range && is_array {
                    error!(cx, whole.loc, "Array section '{text}' is not allowed in an equivalence set");
                    return;
                }
                arg.for_each_expr(&mut |written| {
                    let problem = match cx.typed(written) {
                        Some(value) if value.rank() > 0 => "Array with vector subscript",
                        Some(value) if value.to_i64().is_none() && is_range => "Substring with nonconstant bound",
                        Some(value) if value.to_i64().is_none() => "Array with nonconstant subscript",
                        _ => return,
                    };
                    error!(
                        cx,
                        written.loc,
                        "{problem} '{}' is not allowed in an equivalence set",
                        cx.text(written.loc)
                    );
                });
            }
        }
        _ => {}
    }
}

/// C8110, C8111
fn object_problem(cx: &Context, symbol: SymbolId, name: Name) -> Option<String> {
    let declared = &cx[symbol];
    let (ty, derived) = (declared.ty.as_ref(), declared.ty.as_ref().and_then(Type::derived));
    let (what, why) = match () {
        _ if declared.is(Flags::DUMMY) => ("Dummy argument", ""),
        _ if declared.is(Flags::RESULT) => {
            return Some(format!("Function result '{name}' is not allow in an equivalence set"));
        }
        _ if matches!(declared.class, Class::Use { .. }) => ("Use-associated variable", ""),
        _ if declared.has(Attrs::POINTER) => ("Pointer", ""),
        _ if declared.has(Attrs::ALLOCATABLE) => ("Allocatable variable", ""),
        _ if cx.corank_of(symbol) > 0 => ("Coarray", ""),
        _ if declared.has(Attrs::BIND_C) => ("Variable", " with BIND attribute"),
        _ if declared.has(Attrs::TARGET) => ("Variable", " with TARGET attribute"),
        _ if declared.has(Attrs::PARAMETER) => ("Named constant", ""),
        _ if declared.common().is_some_and(|common| cx[common].has(Attrs::BIND_C)) => {
            ("Variable", " in common block with BIND attribute")
        }
        _ if declared.object().is_none() => return Some(format!("'{name}' in equivalence set is not a data object")),

        _ if cx.pointer_component(ty, Components::Ultimate).is_some() => {
            ("Derived type object", " with pointer ultimate component")
        }
        _ if cx.allocatable_ultimate_component(ty).is_some() => {
            ("Derived type object", " with allocatable ultimate component")
        }
        _ if derived.is_some_and(|derived| !cx.is_sequence(derived.symbol)) => ("Nonsequence derived type object", ""),
        _ if cx.is_automatic(symbol) => ("Automatic object", ""),
        _ => return None,
    };
    Some(format!("{what} '{name}'{why} is not allowed in an equivalence set"))
}

/// Whether a type is one that passes `test`, or a SEQUENCE of only such.
fn consists_of(cx: &Context, ty: &Type, test: &dyn Fn(&Type) -> bool) -> bool {
    let Some(derived) = ty.derived() else { return test(ty) };
    let differs = |component: SymbolId| {
        cx[component].has(Attrs::ALLOCATABLE_OR_POINTER) || cx[component].ty.as_ref().is_none_or(|ty| !test(ty))
    };
    !cx.is_extensible(derived.symbol) && cx.find_component(derived.symbol, Components::Ultimate, differs).is_none()
}

/// C8120
fn check_protection(cx: &Context, first: SymbolId, other: &Member) -> Option<()> {
    let (with, without) = match [first, other.symbol].map(|id| cx[id].has(Attrs::PROTECTED)) {
        [true, false] => (cx[first].name, cx[other.symbol].name),
        [false, true] => (cx[other.symbol].name, cx[first].name),
        _ => return Some(()),
    };
    error!(cx, other.loc, "Equivalence set cannot contain '{with}' with PROTECTED attribute and '{without}' without")
        .fail()
}

/// The kinds of storage unit that a type consists of (19.5.3.2).
#[derive(Clone, Copy, PartialEq)]
enum Units {
    DefaultNumeric,
    OtherNumeric,
    Character,
    Unspecified,
}

fn units(cx: &Context, ty: &Type) -> Units {
    let is_default = |ty: &Type| {
        ty.kind() == cx.defaults.kind(ty.category())
            || (matches!(ty, Type::Real(_) | Type::Complex(_)) && ty.kind() == cx.defaults.double)
    };
    let is_number = |ty: &Type| ty.category().is_numeric() || ty.category() == Category::Logical;
    if consists_of(cx, ty, &|ty| is_number(ty) && is_default(ty)) {
        Units::DefaultNumeric
    } else if consists_of(cx, ty, &is_number) {
        Units::OtherNumeric
    } else if consists_of(cx, ty, &|ty| matches!(ty, Type::Character(1, _))) {
        Units::Character
    } else {
        Units::Unspecified
    }
}

/// C8115 to C8119. As an extension, an object of unspecified storage units may share them with one of any other kind.
fn check_types(cx: &Context, first: SymbolId, &Member { symbol, loc, .. }: &Member) -> Option<()> {
    let (a, b, a_type, b_type) = (cx[first].name, cx[symbol].name, cx.type_of(first)?, cx.type_of(symbol)?);
    let (a_units, b_units) = (units(cx, a_type), units(cx, b_type));
    let [a_number, b_number] = [a_units, b_units].map(|it| matches!(it, Units::DefaultNumeric | Units::OtherNumeric));
    let ordered = |first_is_a: bool| if first_is_a { (a, b) } else { (b, a) };
    let contains = "nonstandard: Equivalence set contains";
    if (a_units == b_units && matches!(a_units, Units::DefaultNumeric | Units::Character))
        || (a_units == Units::Unspecified) != (b_units == Units::Unspecified)
    {
    } else if a_number != b_number {
        let (number, text) = ordered(a_number);
        portability!(
            cx,
            "equivalence-numeric-with-character",
            loc,
            "{contains} '{number}' that is numeric sequence type and '{text}' that is character"
        );
    } else if a_units != b_units {
        let (default, other) = ordered(a_units == Units::DefaultNumeric);
        portability!(
            cx,
            "equivalence-non-default-numeric",
            loc,
            "{contains} '{default}' that is a default numeric sequence type and '{other}' that is numeric with non-default kind"
        );
    } else if a_number {
        portability!(
            cx,
            "equivalence-non-default-numeric",
            loc,
            "{contains} '{a}' and '{b}' that are numeric sequence types with non-default kinds"
        );
    } else if a_type.derived().is_some_and(|it| cx.is_extensible(it.symbol)) && cx.same_type_and_kind(a_type, b_type) {
        // Neither is allowed in a set at all.
    } else if cx.same_type_and_kind(a_type, b_type) {
        portability!(
            cx,
            "equivalence-same-non-sequence",
            loc,
            "{contains} '{a}' and '{b}' with same type that is neither numeric nor character sequence type"
        );
    } else {
        error!(
            cx,
            loc,
            "Equivalence set cannot contain '{a}' and '{b}' with distinct types that are not both numeric or character sequence types"
        );
    }
    None
}
