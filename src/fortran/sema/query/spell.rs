//! Types and typed expressions as flang's messages print them.

use crate::Liberty;
use itertools::Itertools;

use crate::*;

impl Context<'_> {
    /// `INTEGER(4)`, `CHARACTER(KIND=1,LEN=3_8)`, `t(k=4_4)`, `CLASS(t)`.
    pub fn spell_type(&self, ty: &Type) -> String {
        match ty {
            Type::Character(kind, Param::Unknown) => format!("CHARACTER({kind})"),
            Type::Character(kind, length) => format!("CHARACTER(KIND={kind},LEN={})", self.spell_param(length, 8)),
            Type::Derived(derived) if derived.polymorphic => format!("CLASS({})", self.spell_derived(derived)),
            Type::Derived(derived) => self.spell_derived(derived),
            Type::Unlimited => "CLASS(*)".to_owned(),
            Type::Assumed => "TYPE(*)".to_owned(),
            _ => format!("{}({})", ty.category(), ty.kind()),
        }
    }

    /// As a declaration would have it: `CHARACTER(3_4,1)`, `TYPE(t)`.
    pub fn spell_declared_type(&self, ty: &Type) -> String {
        match ty {
            Type::Character(kind, length) => format!(
                "CHARACTER({},{kind})",
                self.spell_param(length, if length.constant() == Some(1) { 8 } else { 4 })
            ),
            Type::Derived(derived) if !derived.polymorphic => format!("TYPE({})", self.spell_derived(derived)),
            _ => self.spell_type(ty),
        }
    }

    /// The type of a value, in which a length that is assumed or deferred is an inquiry.
    pub fn spell_type_of(&self, value: &Expr) -> String {
        match &value.ty {
            Some(Type::Character(kind, Param::Assumed | Param::Deferred)) if value.is_designator() => {
                format!("CHARACTER(KIND={kind},LEN=int({}%len,kind=8))", self.spell(value))
            }
            ty => ty.as_ref().map(|ty| self.spell_type(ty)).unwrap_or_default(),
        }
    }

    /// The type of a value, without the length of a substring.
    pub fn spell_value_type(&self, value: &Expr) -> String {
        match (&value.kind, &value.ty) {
            (Kind::Substring { .. }, Some(ty)) => format!("CHARACTER({})", ty.kind()),
            (_, ty) => ty.as_ref().map(|ty| self.spell_type(ty)).unwrap_or_default(),
        }
    }

    pub fn spell_derived(&self, derived: &Derived) -> String {
        let name = self[derived.alias.unwrap_or(derived.symbol)].name;
        // flang calls an intrinsic's result by the type's public name only where the program has mentioned that.
        let is_known = |public: &&str| {
            derived.alias.is_some()
                || !self.allows(Liberty::BuiltinTypeNames)
                || self
                    .lookup(self.scope(), Name::new(public))
                    .is_some_and(|id| self.declaration(id).derived_type().is_some())
        };
        let name = name
            .strip_prefix("__builtin_")
            .filter(|_| self.is_bundled(derived.symbol))
            .filter(is_known)
            .unwrap_or(&name);
        if derived.params().iter().all(|param| param.value == Param::Unknown) {
            return name.to_string();
        }
        let params = derived.params().iter().sorted_by_key(|param| param.name).map(|param| {
            let declared = self.find_member(derived.symbol, param.name).and_then(|symbol| self[symbol].ty.as_ref());
            format!("{}={}", param.name, self.spell_param(&param.value, declared.map_or(4, Type::kind)))
        });
        format!("{name}({})", params.format(","))
    }

    fn spell_param(&self, param: &Param, kind: u8) -> String {
        match param {
            Param::Constant(value) => format!("{value}_{kind}"),
            Param::Explicit(expr) => self.spell_as(expr, kind),
            Param::Assumed => "*".to_owned(),
            Param::Deferred => ":".to_owned(),
            Param::Unknown => String::new(),
        }
    }

    /// An integer, converted to a kind as subscripts and lengths are.
    pub(crate) fn spell_as(&self, expr: &Expr, kind: u8) -> String {
        self.spell(&self.quietly(|| fold::convert(self, expr.clone(), &Type::Integer(kind), Loc::default())))
    }

    fn spell_index(&self, index: &Option<Expr>) -> String {
        index.as_ref().map(|index| self.spell_as(index, 8)).unwrap_or_default()
    }

    pub fn spell(&self, expr: &Expr) -> String {
        let kind = expr.ty.as_ref().map_or(0, Type::kind);
        match &expr.kind {
            Kind::Constant(_) => constant::spell(self, expr),
            Kind::Boz(bits) => format!("z'{bits:x}'"),
            Kind::Null(None) => "NULL()".to_owned(),
            Kind::Null(Some(mold)) => {
                format!("null({}{})", if mold.has_keyword { "mold=" } else { "" }, self.spell(mold))
            }
            Kind::ImpliedIndex(symbol) if kind != 8 => format!("int({},kind={kind})", self[*symbol].name),
            Kind::Object(symbol) | Kind::ImpliedIndex(symbol) | Kind::TypeParam { base: None, symbol } => {
                self[*symbol].name.to_string()
            }
            Kind::Component { base, symbol } | Kind::TypeParam { base: Some(base), symbol } => {
                format!("{}%{}", self.spell(base), self[*symbol].name)
            }
            Kind::Subscripted { base, subscripts } => {
                let subscripts = subscripts.iter().map(|subscript| match subscript {
                    Subscript::Index(index) => self.spell_as(index, 8),
                    Subscript::Triplet { lower, upper, stride } => {
                        let stride = stride.as_ref().map_or("1_8".to_owned(), |stride| self.spell_as(stride, 8));
                        format!("{}:{}:{stride}", self.spell_index(lower), self.spell_index(upper))
                    }
                });
                format!("{}({})", self.spell(base), subscripts.format(","))
            }
            Kind::Coindexed { base, cosubscripts } => {
                format!(
                    "{}[{}]",
                    self.spell(base),
                    cosubscripts.iter().map(|index| self.spell_as(index, 8)).format(",")
                )
            }
            Kind::Substring { base, lower, upper } => {
                format!("{}({}:{})", self.spell(base), self.spell_index(lower), self.spell_index(upper))
            }
            Kind::ComplexPart { base, imaginary } => {
                format!("{}%{}", self.spell(base), if *imaginary { "IM" } else { "RE" })
            }
            Kind::Procedure(callee) => self.spell_callee(callee),
            Kind::Call(call) => {
                let args = call.args.iter().flatten().filter(|arg| arg.passing != Passing::PassedObject).map(|arg| {
                    let keyword = arg.keyword.map(|keyword| format!("{keyword}=")).unwrap_or_default();
                    keyword + &arg.expr().map_or("*".to_owned(), |value| self.spell(value))
                });
                format!("{}({})", self.spell_callee(&call.callee), args.format(","))
            }
            Kind::Parenthesized(operand) => format!("({})", self.spell(operand)),
            Kind::Negate(operand) => format!("-{}", self.spell_operand(operand, precedence(expr))),
            Kind::Not(operand) => format!(".NOT.{}", self.spell_operand(operand, precedence(expr))),
            Kind::Convert(operand) => match expr.category() {
                Some(Category::Character) => self.spell(operand),
                Some(Category::Integer) => format!("int({},kind={kind})", self.spell(operand)),
                Some(Category::Unsigned) => format!("uint({},kind={kind})", self.spell(operand)),
                Some(Category::Real) => format!("real({},kind={kind})", self.spell(operand)),
                Some(Category::Complex) => format!("cmplx({},kind={kind})", self.spell(operand)),
                _ => format!("logical({},kind={kind})", self.spell(operand)),
            },
            Kind::Binary(operator, left, right) => {
                let level = precedence(expr);
                format!("{}{}{}", self.spell_operand(left, level), operator.text(), self.spell_operand(right, level))
            }
            Kind::Complex(real, imaginary) => format!("({},{})", self.spell(real), self.spell(imaginary)),
            Kind::Array(items) => format!(
                "[{}::{}]",
                expr.ty.as_ref().map(|ty| self.spell_type(ty)).unwrap_or_default(),
                self.spell_items(items)
            ),
            Kind::Structure(components) => {
                let values = components
                    .iter()
                    .map(|(component, value)| format!("{}={}", self[*component].name, self.spell(value)));
                format!(
                    "{}({})",
                    expr.ty.as_ref().map(|ty| self.spell_type(ty)).unwrap_or_default(),
                    values.format(",")
                )
            }
        }
    }

    fn spell_operand(&self, operand: &Expr, outer: u8) -> String {
        if precedence(operand) < outer { format!("({})", self.spell(operand)) } else { self.spell(operand) }
    }

    fn spell_callee(&self, callee: &Callee) -> String {
        match callee {
            Callee::Component { base, symbol } => format!("{}%{}", self.spell(base), self[*symbol].name),
            _ => self.callee_name(callee),
        }
    }

    fn spell_items(&self, items: &[ArrayItem]) -> String {
        let spell = |item: &ArrayItem| match item {
            ArrayItem::Value(value) => self.spell(value),
            ArrayItem::Loop { index, lower, upper, stride, items } => {
                let stride = stride.as_ref().map_or("1_8".to_owned(), |stride| self.spell_as(stride, 8));
                let (lower, upper) = (self.spell_as(lower, 8), self.spell_as(upper, 8));
                format!("({},INTEGER(8)::{}={lower},{upper},{stride})", self.spell_items(items), self[*index].name)
            }
        };
        items.iter().map(spell).join(",")
    }
}

fn precedence(expr: &Expr) -> u8 {
    match &expr.kind {
        Kind::Binary(Operator::Eqv | Operator::Neqv, ..) => 0,
        Kind::Binary(Operator::Or, ..) => 1,
        Kind::Binary(Operator::And, ..) => 2,
        Kind::Not(_) => 3,
        Kind::Binary(Operator::Concat, ..) => 5,
        Kind::Binary(Operator::Add | Operator::Subtract, ..) | Kind::Negate(_) => 6,
        Kind::Binary(Operator::Multiply | Operator::Divide, ..) => 7,
        Kind::Binary(Operator::Power, ..) => 8,
        Kind::Binary(..) => 4,
        _ => 9,
    }
}
