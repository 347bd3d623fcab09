//! Types and typed expressions as flang prints them, in messages and elsewhere.

use crate::Liberty;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::rewritten::Term;
use crate::*;

/// The one printer of typed expressions.
pub struct Speller<'c, 'a> {
    pub(super) cx: &'c Context<'a>,
    /// What to call some symbols, in place of their own names.
    pub names: FxHashMap<SymbolId, Name>,
    /// Likewise for some derived types, but only in values.
    pub value_names: FxHashMap<SymbolId, Name>,
}

impl<'a> std::ops::Deref for Speller<'_, 'a> {
    type Target = Context<'a>;

    fn deref(&self) -> &Context<'a> {
        self.cx
    }
}

impl<'a> Context<'a> {
    pub fn speller(&self) -> Speller<'_, 'a> {
        Speller { cx: self, names: FxHashMap::default(), value_names: FxHashMap::default() }
    }

    pub fn spell(&self, expr: &Expr) -> String {
        self.speller().expr(expr)
    }

    pub fn spell_type(&self, ty: &Type) -> String {
        match ty {
            Type::Character(kind, Param::Explicit(length)) => {
                format!("CHARACTER(KIND={kind},LEN={})", self.spell(length))
            }
            _ => self.speller().ty(ty),
        }
    }

    pub fn spell_derived(&self, derived: &Derived) -> String {
        self.speller().derived(derived)
    }

    /// What flang calls a module's specific procedure that the scope at hand reaches only through a generic name,
    /// and the scope that has that name by USE.
    pub fn hidden_specific_name(&self, procedure: SymbolId) -> Option<(String, ScopeId)> {
        let (name, owner) = (self[procedure].name, self[procedure].owner);
        if !self.is_module(owner) || self.is_bundled(procedure) || self.contains(owner, self.scope()) {
            return None;
        }
        let has_it = |id: &&SymbolId| {
            let generic = self.declaration(**id).generic();
            generic.is_some_and(|it| it.specifics.iter().any(|it| self.ultimate(it.0) == procedure))
        };
        let generic = self.ancestors(self.scope()).find_map(|scope| self[scope].symbols.iter().rfind(has_it))?;
        // Generics that merge have their specifics under their own names.
        let (&Class::Use { module, .. }, home) = (&self[*generic].class, self[*generic].owner) else { return None };
        let is_it = |id: SymbolId| {
            self.ultimate(id) == procedure
                || self.declaration(id).generic().is_some_and(|it| it.specific == Some(procedure))
        };
        let is_visible = self[home].get(name).map_or_else(|| self.comes_by_use(home, name, &is_it), is_it);
        (!is_visible).then(|| (format!("{}${}${name}", self[module].name, self.scope_name(owner)), home))
    }

    /// Whether USE statements without ONLY would give a scope a certain entity, if something asked for its name.
    fn comes_by_use(&self, scope: ScopeId, name: Name, is_it: &dyn Fn(SymbolId) -> bool) -> bool {
        let uses = &self[scope].uses;
        let (mut pending, mut seen) = (uses.iter().collect_vec(), FxHashSet::default());
        // For flang, one statement's renaming hides the name from all the others.
        pending.retain(|_| uses.iter().all(|it| !it.renamed.contains(&name)));
        while let Some(whole) = pending.pop() {
            let Some(inside) = self[whole.module].scope.filter(|&it| seen.insert(it)) else { continue };
            match self[inside].get(name) {
                Some(id) if self[inside].exports(&self[id]) && is_it(id) => return true,
                Some(_) => {}
                None => pending.extend(self[inside].passed_on().iter().filter(|it| !it.renamed.contains(&name))),
            }
        }
        false
    }

    pub fn spell_as(&self, expr: &Expr, kind: u8) -> String {
        self.speller().converted(expr, kind)
    }

    /// The type of a value, in which a length that is assumed or deferred is an inquiry.
    pub fn spell_type_of(&self, value: &Expr) -> String {
        match &value.ty {
            Some(Type::Character(kind, _)) if let Some(length) = self.speller().length(value) => {
                format!("CHARACTER(KIND={kind},LEN={})", length.text)
            }
            ty => ty.as_ref().map(|ty| self.speller().ty(ty)).unwrap_or_default(),
        }
    }

    /// The type of a value, without the length of a substring.
    pub fn spell_value_type(&self, value: &Expr) -> String {
        match (&value.kind, &value.ty) {
            (Kind::Substring { .. }, Some(ty)) => format!("CHARACTER({})", ty.kind()),
            (_, ty) => ty.as_ref().map(|ty| self.spell_type(ty)).unwrap_or_default(),
        }
    }

    /// As a declaration would have it: `CHARACTER(3_4,1)`, `TYPE(t)`.
    pub fn spell_declared_type(&self, ty: &Type) -> String {
        match ty {
            Type::Character(kind, length) => format!(
                "CHARACTER({},{kind})",
                self.speller().param(length, if length.constant() == Some(1) { 8 } else { 4 })
            ),
            Type::Derived(derived) if !derived.polymorphic => format!("TYPE({})", self.spell_derived(derived)),
            _ => self.spell_type(ty),
        }
    }
}

impl Speller<'_, '_> {
    pub fn name(&self, symbol: SymbolId) -> Name {
        self.names.get(&symbol).copied().unwrap_or(self[symbol].name)
    }

    /// The right side of an intrinsic assignment, in the type of the left.
    pub fn assigned(&self, value: &Expr, variable: &Expr) -> String {
        let Some(to) = variable.ty.as_ref().filter(|ty| ty.category() != Category::Derived) else {
            return self.expr(value);
        };
        let Some(from) = &value.ty else { return self.expr(&self.convert(value, to)) };
        // An extension assigns between INTEGER and LOGICAL, with no conversion to show.
        let converts = match (from.category(), to.category()) {
            (one, other) if one == other => from.kind() != to.kind(),
            (one, other) => one.is_numeric() && other.is_numeric(),
        };
        if converts { self.expr(&self.convert(value, to)) } else { self.expr(value) }
    }

    /// `launch` stands between the procedure and its arguments.
    pub fn call(&self, call: &Call, launch: &str) -> String {
        let symbol = call.callee.symbol().map(|id| &self[id]);
        let is_dynamic = symbol.is_some_and(|it| it.binding().is_some() && !it.has(Attrs::NON_OVERRIDABLE));
        let is_component = matches!(call.callee, Callee::Component { .. });
        let passed = call
            .callee
            .symbol()
            .filter(|_| is_dynamic || is_component)
            .and_then(|id| self.passed_object(id))
            .map(|it| it.0);
        let args = call.args.iter().enumerate().filter(|(position, _)| passed != Some(*position));
        let args = args.filter_map(|(position, arg)| Some(self.actual(arg.as_ref()?, call, position)));
        let callee = match (&call.callee, passed.and_then(|position| Some((position, call.arg(position)?)))) {
            (Callee::Component { base, symbol }, Some(_)) => format!("{}%{}", self.expr(base), self.name(*symbol)),
            (callee, Some((position, object))) => {
                format!("{}{}%{}", self.pass_keyword(call, position), self.expr(object), self.callee(callee))
            }
            (callee, None) => self.callee(callee),
        };
        format!("{callee}{launch}({})", args.format(","))
    }

    fn actual(&self, arg: &Argument, call: &Call, position: usize) -> String {
        let value = match &arg.value {
            Actual::Expr(value) if arg.origin == Origin::Hollerith => self.padded_hollerith(value),
            Actual::Expr(value) => self.argument(value, call, position),
            Actual::AlternateReturn(label) => format!("*{label}"),
        };
        match (arg.keyword, arg.passing) {
            (Some(keyword), _) => format!("{keyword}={value}"),
            (_, Passing::Value) => format!("%VAL({value})"),
            (_, Passing::Reference) => format!("%REF({value})"),
            (_, Passing::PassedObject) => self.pass_keyword(call, position) + &value,
            _ => value,
        }
    }

    /// `self=`, for an object that PASS(self) passes to a subroutine after all that is written without a keyword.
    fn pass_keyword(&self, call: &Call, position: usize) -> String {
        let (before, rest) = call.args.split_at(position);
        let is_last = rest.iter().flatten().count() == 1 || before.iter().flatten().any(|it| it.keyword.is_some());
        let is_passed = rest[0].as_ref().is_some_and(|it| it.passing == Passing::PassedObject);
        let callee = call.callee.symbol().filter(|&id| is_last && is_passed && !self.is_function(id));
        let name = callee.and_then(|id| match self[id].binding() {
            Some(binding) => binding.pass,
            None => Some(self[(*self.find_subprogram(id)?.dummies.get(position).filter(|_| position > 0)?)?].name),
        });
        name.map(|it| format!("{it}=")).unwrap_or_default()
    }

    /// `INTEGER(4)`, `CHARACTER(KIND=1,LEN=3_8)`, `t(k=4_4)`, `CLASS(t)`.
    pub fn ty(&self, ty: &Type) -> String {
        match ty {
            Type::Character(kind, Param::Unknown) => format!("CHARACTER({kind})"),
            Type::Character(kind, length) => format!("CHARACTER(KIND={kind},LEN={})", self.param(length, 8)),
            Type::Derived(derived) if derived.polymorphic => format!("CLASS({})", self.derived(derived)),
            Type::Derived(derived) => self.derived(derived),
            Type::Unlimited => "CLASS(*)".to_owned(),
            Type::Assumed => "TYPE(*)".to_owned(),
            _ => format!("{}({})", ty.category(), ty.kind()),
        }
    }

    pub fn derived(&self, derived: &Derived) -> String {
        let alias = derived.alias.or_else(|| self.first_alias(derived.symbol));
        let name = self.name(alias.unwrap_or(derived.symbol));
        let name =
            self.names.get(&derived.symbol).copied().filter(|_| !self.is_bundled(derived.symbol)).unwrap_or(name);
        let is_known = |_: &&str| alias.is_some() || !self.allows(Liberty::BuiltinTypeNames);
        let name = name
            .strip_prefix("__builtin_")
            .filter(|_| self.is_bundled(derived.symbol))
            .filter(is_known)
            .unwrap_or(&name);
        if derived.params().iter().all(|param| param.value == Param::Unknown) {
            return name.to_string();
        }
        let params = derived.params().iter().sorted_by_key(|param| param.name).map(|param| {
            let declared = self.find_member(derived.symbol, param.name).and_then(|it| self.component_type(it, derived));
            format!("{}={}", param.name, self.param(&param.value, declared.map_or(4, |ty| ty.kind())))
        });
        format!("{name}({})", params.format(","))
    }

    /// flang calls the type of an intrinsic's result by the name in the file's first declaration with that type.
    /// `C_FUNLOC` is no intrinsic to it.
    fn first_alias(&self, ty: SymbolId) -> Option<SymbolId> {
        let is_named_so =
            self.is_bundled(ty) && self[ty].name != "__builtin_c_funptr" && self.allows(Liberty::BuiltinTypeNames);
        let symbols = self.scopes().take_while(|_| is_named_so).flat_map(|scope| &self[scope].symbols);
        symbols.filter_map(|&id| self[id].ty.as_ref()?.derived()).filter(|it| it.symbol == ty).find_map(|it| it.alias)
    }

    pub fn param(&self, param: &Param, kind: u8) -> String {
        match param {
            Param::Constant(value) => format!("{value}_{kind}"),
            Param::Explicit(expr) => self.converted(expr, kind),
            Param::Assumed => "*".to_owned(),
            Param::Deferred => ":".to_owned(),
            Param::Unknown => String::new(),
        }
    }

    /// An integer, converted to a kind as subscripts and lengths are.
    pub fn converted(&self, expr: &Expr, kind: u8) -> String {
        self.expr(&self.convert(expr, &Type::Integer(kind)))
    }

    fn index(&self, index: &Option<Expr>) -> String {
        index.as_ref().map(|index| self.converted(index, 8)).unwrap_or_default()
    }

    pub fn expr(&self, expr: &Expr) -> String {
        self.spelt(expr).text
    }

    /// With the precedence of what is printed, which need not be the expression's own.
    pub(super) fn spelt(&self, expr: &Expr) -> Term {
        let level = precedence(expr);
        let text = match &expr.kind {
            _ if let Some(mapped) = self.mapped(expr) => return self.spelt(&mapped),
            Kind::Constant(_) => {
                let text = constant::spell(self, expr);
                let level = if text.starts_with('-') { Precedence::Sum } else { level };
                return Term::new(text, level);
            }
            Kind::Boz(bits) => format!("z'{bits:x}'"),
            Kind::Null(None) => "NULL()".to_owned(),
            Kind::Null(Some(mold)) => {
                format!("null({}{})", if mold.has_keyword { "mold=" } else { "" }, self.expr(mold))
            }
            Kind::Procedure(callee) => self.callee(callee),
            Kind::Call(call) if let Some(rewritten) = self.rewritten(expr, call) => return rewritten,
            Kind::Call(call) => self.call(call, ""),
            Kind::Parenthesized(operand) if matches!(operand.kind, Kind::Parenthesized(_)) => self.expr(operand),
            Kind::Parenthesized(operand) => format!("({})", self.expr(operand)),
            Kind::Negate(operand) if let Kind::Negate(inner) = &operand.kind => format!("({})", self.expr(inner)),
            Kind::Negate(operand) => format!("-{}", self.spelt(operand).under(level)),
            Kind::Not(operand) => format!(".NOT.{}", self.spelt(operand).under(level)),
            Kind::Convert(operand) if let Some(ty) = &expr.ty => return self.conversion(operand, ty),
            Kind::Binary(operator, left, right) => {
                self.spelt(left).under(level) + operator.text() + &self.spelt(right).under(level)
            }
            Kind::Complex(real, imaginary) => format!("({},{})", self.expr(real), self.expr(imaginary)),
            Kind::Array(items) => self.array(expr, items),
            Kind::Structure(components) => {
                expr.ty.as_ref().map(|ty| self.structure(ty, components)).unwrap_or_default()
            }
            _ => self.designator(expr),
        };
        Term::new(text, level)
    }

    /// The type is left out if its length may change.
    fn array(&self, array: &Expr, items: &[ArrayItem]) -> String {
        let ty = match (&array.ty, self.length(array)) {
            (Some(Type::Character(kind, _)), Some(length)) => format!("CHARACTER(KIND={kind},LEN={})::", length.text),
            (Some(Type::Character(..)) | None, _) => String::new(),
            (Some(ty), _) => self.ty(ty) + "::",
        };
        format!("[{ty}{}]", self.items(items, array.ty.as_ref().and_then(Type::length)))
    }

    /// A type parameter or the index of an implied DO, which flang holds at kind 8.
    pub(super) fn parameter_or_index(&self, expr: &Expr) -> String {
        match &expr.kind {
            Kind::TypeParam { base: Some(base), symbol } => format!("{}%{}", self.expr(base), self.name(*symbol)),
            Kind::TypeParam { symbol, .. } | Kind::ImpliedIndex(symbol) => self.name(*symbol).to_string(),
            _ => self.expr(expr),
        }
    }

    fn designator(&self, expr: &Expr) -> String {
        match &expr.kind {
            Kind::ImpliedIndex(_) | Kind::TypeParam { .. } => {
                Term::primary(self.parameter_or_index(expr)).of_kind(expr.ty.as_ref().map_or(8, Type::kind)).text
            }
            Kind::Object(symbol) => self.name(*symbol).to_string(),
            Kind::Component { base, symbol } => self.component(base, *symbol),
            Kind::Subscripted { base, subscripts } => {
                format!("{}({})", self.expr(base), subscripts.iter().map(|it| self.subscript(it)).format(","))
            }
            Kind::Coindexed { base, cosubscripts } => {
                format!(
                    "{}[{}]",
                    self.expr(base),
                    cosubscripts.iter().map(|index| self.converted(index, 8)).format(",")
                )
            }
            Kind::Substring { base, lower, upper } => {
                let lower = lower.as_ref().map_or("1_8".to_owned(), |lower| self.converted(lower, 8));
                let upper = upper.as_ref().map_or_else(
                    || self.length(base).map(|it| it.text).unwrap_or_default(),
                    |upper| self.converted(upper, 8),
                );
                format!("{}({lower}:{upper})", self.expr(base))
            }
            Kind::ComplexPart { base, imaginary } => {
                format!("{}%{}", self.expr(base), if *imaginary { "IM" } else { "RE" })
            }
            _ => String::new(),
        }
    }

    fn subscript(&self, subscript: &Subscript) -> String {
        match subscript {
            Subscript::Index(index) => self.converted(index, 8),
            Subscript::Triplet { lower, upper, stride } => {
                let stride = stride.as_ref().map_or("1_8".to_owned(), |stride| self.converted(stride, 8));
                format!("{}:{}:{stride}", self.index(lower), self.index(upper))
            }
        }
    }

    /// A pointer's initial target, or a value between slashes, may not have been known when the constructor was analysed.
    fn structure(&self, ty: &Type, given: &[(SymbolId, Expr)]) -> String {
        let order = ty.derived().map(|ty| self.ordered_components(ty.symbol)).unwrap_or_default();
        let has_parent = given.iter().any(|it| self[it.0].is(Flags::PARENT_COMPONENT));
        let is_left_out = |id: &&SymbolId| !has_parent && given.iter().all(|it| it.0 != **id);
        let late = order
            .iter()
            .filter(is_left_out)
            .filter_map(|&id| Some((id, self[id].object()?.init.clone().or(self.data_value(id))?)));
        let all = given.iter().cloned().chain(late);
        let sorted = all.sorted_by_key(|(component, _)| order.iter().position(|it| it == component));
        let values = sorted
            .map(|(component, value)| format!("{}={}", self[component].name, self.component_value(component, &value)));
        format!("{}({})", self.type_of_value(ty), values.format(","))
    }

    /// A string that is no constant is set to its component's length, even if it has that.
    fn component_value(&self, component: SymbolId, value: &Expr) -> String {
        let is_bare = !matches!(value.kind, Kind::Constant(_) | Kind::Convert(_) | Kind::Null(_));
        match self[component].ty.as_ref().filter(|ty| is_bare && ty.known_length().is_some()) {
            Some(ty) if !self.is_allocatable_or_pointer(component) => self.conversion(value, ty).text,
            _ => self.expr(value),
        }
    }

    /// A value of an intrinsic module's type goes by that type's own name.
    pub fn type_of_value(&self, ty: &Type) -> String {
        match ty.derived().map(|it| it.symbol) {
            Some(id) if let Some(name) = self.value_names.get(&id) => name.to_string(),
            Some(id) if self.is_bundled(id) => self.name(id).replace("__builtin_ieee_class", "ieee_class"),
            _ => self.ty(ty),
        }
    }

    /// The parent components that lead to an inherited one, each with its `%`.
    fn parents(&self, base: &Expr, component: SymbolId) -> String {
        let lineage = base.ty.as_ref().and_then(Type::derived).into_iter().flat_map(|ty| self.lineage(ty.symbol));
        let heirs = lineage.take_while(|&ty| self[ty].scope != Some(self[component].owner));
        heirs.filter_map(|ty| self.parent_component(ty)).map(|parent| format!("{}%", self[parent].name)).collect()
    }

    fn component(&self, base: &Expr, component: SymbolId) -> String {
        format!("{}%{}{}", self.expr(base), self.parents(base, component), self.name(component))
    }

    fn callee(&self, callee: &Callee) -> String {
        match callee {
            Callee::Component { base, symbol } if self[*symbol].binding().is_none() => self.component(base, *symbol),
            Callee::Component { symbol, .. }
                if let Some(it) = self[*symbol].binding().filter(|_| self[*symbol].has(Attrs::NON_OVERRIDABLE)) =>
            {
                self.name(it.target).to_string()
            }
            Callee::Component { base, symbol } => format!("{}%{}", self.expr(base), self.name(*symbol)),
            Callee::Symbol(symbol)
                if let Some(binding) =
                    self[*symbol].binding().filter(|_| self[*symbol].has(Attrs::NON_OVERRIDABLE)) =>
            {
                self.name(binding.target).to_string()
            }
            Callee::Symbol(symbol)
                if !self.names.contains_key(symbol)
                    && let Some((name, _)) = self.hidden_specific_name(*symbol) =>
            {
                name
            }
            Callee::Symbol(symbol) => self.name(*symbol).to_string(),
            Callee::Intrinsic(it) if it.name() == "__builtin_c_funloc" => "c_funloc".to_owned(),
            Callee::Intrinsic(it) if it.name() == "lshift" => "shiftl".to_owned(),
            Callee::Intrinsic(it) if it.name() == "rshift" => "shifta".to_owned(),
            _ => self.callee_name(callee),
        }
    }

    /// `length` is the constructor's.
    fn items(&self, items: &[ArrayItem], length: Option<&Param>) -> String {
        let spell = |item: &ArrayItem| match item {
            ArrayItem::Value(value) => match length {
                Some(Param::Explicit(own)) if value.ty.as_ref().and_then(Type::length) != length => {
                    format!("%SET_LENGTH({},{})", self.expr(value), self.converted(own, 8))
                }
                _ => self.expr(value),
            },
            ArrayItem::Loop { index, lower, upper, stride, items } => {
                let stride = stride.as_ref().map_or("1_8".to_owned(), |stride| self.converted(stride, 8));
                let (lower, upper) = (self.converted(lower, 8), self.converted(upper, 8));
                format!("({},INTEGER(8)::{}={lower},{upper},{stride})", self.items(items, length), self[*index].name)
            }
        };
        items.iter().map(spell).join(",")
    }
}

/// How tightly an operation binds.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Precedence {
    Or,
    And,
    /// Higher than Fortran has it, as in flang. That only adds parentheses.
    Equivalence,
    Not,
    Relation,
    Concatenation,
    Sum,
    Product,
    Power,
    Primary,
}

pub(super) fn precedence(expr: &Expr) -> Precedence {
    match &expr.kind {
        Kind::Binary(Operator::Eqv | Operator::Neqv, ..) => Precedence::Equivalence,
        Kind::Binary(Operator::Or, ..) => Precedence::Or,
        Kind::Binary(Operator::And, ..) => Precedence::And,
        Kind::Not(_) => Precedence::Not,
        Kind::Binary(Operator::Concat, ..) => Precedence::Concatenation,
        Kind::Binary(Operator::Add | Operator::Subtract, ..) | Kind::Negate(_) => Precedence::Sum,
        Kind::Binary(Operator::Multiply | Operator::Divide, ..) => Precedence::Product,
        Kind::Binary(Operator::Power, ..) => Precedence::Power,
        Kind::Binary(..) => Precedence::Relation,
        _ => Precedence::Primary,
    }
}
