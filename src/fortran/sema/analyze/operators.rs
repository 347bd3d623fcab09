//! Intrinsic and defined operations (10.1.5, 10.1.6).

use super::generics::Match;
use super::*;

/// Why an intrinsic binary operator does not take operands of these `types`.
fn operand_complaint(operator: Operator, left: &Expr, right: &Expr, types: &str) -> String {
    let both = |category| left.category() == Some(category) && right.category() == Some(category);
    let incomparable = |types: &str| {
        format!("Operands of .{}. must have comparable types; have {types}", format!("{operator:?}").to_uppercase())
    };
    match operator {
        _ if operator.is_numeric() => format!("Operands of {operator} must be numeric; have {types}"),
        _ if operator.is_logical() => format!("Operands of {operator} must be LOGICAL; have {types}"),
        Operator::Concat => format!("Operands of // must be CHARACTER with the same kind; have {types}"),
        _ if both(Category::Character) => "CHARACTER operands do not have same KIND".to_owned(),
        _ if left.is_boz() != right.is_boz() => incomparable(&types.replace("untyped", "INTEGER(4)")),
        _ if both(Category::Logical) => "LOGICAL operands must be compared using .EQV. or .NEQV.".to_owned(),
        _ => incomparable(types),
    }
}

/// An operator as messages have it, from the name that scopes hold it under.
pub(super) fn spelling(key: Name) -> String {
    use Operator::*;
    let written = key.trim_start_matches("operator(").trim_end_matches(')');
    [Eq, Ne, Lt, Le, Gt, Ge]
        .into_iter()
        .find(|it| it.text() == written)
        .map_or_else(|| written.to_owned(), |it| format!(".{it:?}."))
        .to_uppercase()
}

fn generic_spelling(key: Name) -> String {
    if key.starts_with("operator(") { format!("OPERATOR({})", spelling(key)) } else { key.to_uppercase() }
}

/// Both are arrays, of different ranks.
fn forget_extent(operand: &mut Argument) {
    if let Actual::Expr(value) = &mut operand.value
        && value.rank() == 1
    {
        *value = Expr::new(Kind::Array(vec![ArrayItem::Value(value.clone())]), value.ty.clone(), Shape::of_rank(1));
    }
}

fn ranks_clash(left: &Expr, right: &Expr) -> bool {
    left.rank() != right.rank() && left.rank().min(right.rank()) > 0
}

impl Context<'_> {
    fn operand(&self, source: &ast::Expr) -> Option<Argument> {
        // A statement function's own name means its result inside it, which has no value yet.
        let is_own_name = |value: &&Expr| {
            value
                .symbol()
                .is_some_and(|id| self[id].is(Flags::STATEMENT_FUNCTION) && self[id].scope == Some(self.scope()))
        };
        let value = self.typed(source).filter(|value| !is_own_name(value))?;
        self.check_is_data(value, source.loc)?;
        let origin = if let ast::ExprKind::Hollerith(_) = source.kind { Origin::Hollerith } else { Origin::Other };
        Some(Argument { origin, ..Argument::new(value.clone(), source.loc) })
    }

    /// R1001: the name of a procedure is no primary.
    pub(super) fn check_is_data(&self, value: &Expr, loc: Loc) -> Option<()> {
        let Kind::Procedure(callee) = &value.kind else { return Some(()) };
        if value.ty.is_some() || callee.symbol().is_some_and(|id| self.is_function(id)) {
            error!(self, loc, "Function call must have argument list").unless(Liberty::CallWithoutParentheses).fail()
        } else {
            error!(self, loc, "Subroutine name is not allowed here").fail()
        }
    }

    pub(super) fn parenthesized(&self, source: &ast::Expr, loc: Loc) -> Option<Expr> {
        let value = self.typed(source)?;
        if matches!(value.kind, Kind::Null(_)) {
            error!(self, loc, "NULL() may not be parenthesized");
        } else if value.call().is_some() && self.is_procedure_pointer_expr(value) {
            error!(self, loc, "A function reference that returns a procedure pointer may not be parenthesized");
        } else if value.shape.assumed_rank {
            error!(self, loc, "An assumed-rank dummy argument may not be parenthesized");
        } else if value.data_type().is_some() {
            self.warn_again_of_division(value, loc);
            return Some(Expr::new(Kind::Parenthesized(value.clone()), value.ty.clone(), value.shape.clone()));
        }
        Some(value.clone())
    }

    pub(super) fn unary(&self, operator: ast::UnaryOp, source: &ast::Expr, allow: Allow, loc: Loc) -> Option<Expr> {
        if operator == ast::UnaryOp::Minus && matches!(source.kind, ExprKind::Integer { .. }) {
            let value = self.literal(source, true, allow);
            self.model.exprs[source.id.index()].get_or_init(|| value.clone());
            return value;
        }
        let operands = [self.operand(source)?];
        let value = operands[0].expr()?;
        let (kind, applies) = match operator {
            ast::UnaryOp::Not => (GenericKind::Not, value.category() == Some(Category::Logical)),
            ast::UnaryOp::Plus => (
                GenericKind::Operator(Operator::Add),
                value.is_boz() || value.category().is_some_and(Category::is_numeric),
            ),
            ast::UnaryOp::Minus => {
                (GenericKind::Operator(Operator::Subtract), value.category().is_some_and(Category::is_numeric))
            }
        };
        if !applies || self.is_device_data(value) {
            let complaint = |types: &str| match operator {
                ast::UnaryOp::Not => format!("Operand of .NOT. must be LOGICAL; have {types}"),
                _ => format!("Operand of unary {operator} must be numeric; have {types}"),
            };
            if let Some(defined) = self.extended_operation(kind, &operands, (!applies).then_some(&complaint), loc) {
                return defined;
            }
        }
        self.check_operands(&operands, "as an operand here", loc)?;
        let kind = match operator {
            ast::UnaryOp::Plus => Kind::Parenthesized(value.clone()),
            ast::UnaryOp::Minus => Kind::Negate(value.clone()),
            ast::UnaryOp::Not => Kind::Not(value.clone()),
        };
        Some(if value.is_boz() {
            value.clone()
        } else {
            fold::fold(self, Expr::new(kind, value.ty.clone(), value.shape.clone()), loc)
        })
    }

    /// A long chain of operators leans left, so analysing it from the far end needs no stack.
    pub(super) fn operator_chain(&self, expr: &ast::Expr) -> Option<Expr> {
        let ExprKind::Binary(operator, left, right) = &expr.kind else { return None };
        let is_open = |link: &&ast::Expr| {
            matches!(link.kind, ExprKind::Binary(..)) && self.model.exprs[link.id.index()].get().is_none()
        };
        let mut links = smallvec::SmallVec::<[&ast::Expr; 8]>::new();
        let mut link = &**left;
        while is_open(&link)
            && let ExprKind::Binary(_, further, _) = &link.kind
        {
            links.push(link);
            link = further;
        }
        links.into_iter().rev().for_each(|link| _ = self.typed(link));
        let mut operands = (None, None);
        let is_sound = self.passes(|| operands = (self.operand(left), self.operand(right)));
        let mut operands = [operands.0?, operands.1?];
        if !is_sound && operator.is_relational() {
            // A faulty array constructor has lost some of its values.
            operands.iter_mut().for_each(forget_extent);
        }
        operands.iter().filter_map(Argument::expr).for_each(|operand| self.warn_again_of_division(operand, expr.loc));
        self.binary(*operator, operands, expr.loc)
    }

    /// flang tries anew, for each operation around it, to fold a constant that is divided by zero.
    fn warn_again_of_division(&self, operand: &Expr, loc: Loc) {
        fn stuck(value: &Expr) -> Option<u8> {
            match &value.kind {
                Kind::Binary(Operator::Divide, left, right)
                    if left.constant().is_some() && right.to_i64() == Some(0) =>
                {
                    value.ty.as_ref().map(Type::kind)
                }
                Kind::Binary(_, inner, other) | Kind::Binary(_, other, inner) if other.constant().is_some() => {
                    stuck(inner)
                }
                Kind::Parenthesized(inner) => stuck(inner),
                _ => None,
            }
        }
        if self.memo.has_division_by_zero.get()
            && let Some(kind) = stuck(operand)
        {
            warn!(self, "folding-exception", loc, "INTEGER({kind}) division by zero");
        }
    }

    fn binary(&self, operator: Operator, operands: [Argument; 2], loc: Loc) -> Option<Expr> {
        let (left, right) = (operands[0].expr()?, operands[1].expr()?);
        let common = self.intrinsic_operand_type(operator, left, right);
        if common.is_none() || self.is_device_data(left) || self.is_device_data(right) {
            let complaint = |types: &str| operand_complaint(operator, left, right, types);
            if let Some(defined) = self.extended_operation(
                GenericKind::Operator(operator),
                &operands,
                common.is_none().then_some(&complaint),
                loc,
            ) {
                return defined;
            }
        }
        let common = common?;
        let place = match operator {
            _ if operator.is_relational() => "as a relational operand",
            _ if operator.is_logical() => "as a logical operand",
            _ => "as an operand here",
        };
        self.check_operands(&operands, place, loc)?;
        if left.rank() > 0
            && right.rank() > 0
            && self.check_conformance(&left.shape, &right.shape, ["left operand", "right operand"], loc) == Some(false)
        {
            let ty = if operator.is_relational() { Type::Logical(self.defaults.logical) } else { common };
            let (kind, is_constant) =
                (Kind::Binary(operator, left.clone(), right.clone()), left.constant().or(right.constant()).is_some());
            return (self.allows(Liberty::FollowOnErrors) && !is_constant)
                .then(|| Expr::new(kind, ty, right.shape.clone()));
        }
        if (left.category() == Some(Category::Unsigned)) != (right.category() == Some(Category::Unsigned))
            && !left.is_boz()
            && !right.is_boz()
        {
            return error!(self, loc, "Both operands must be UNSIGNED").fail();
        }
        Some(self.intrinsic_operation(operator, [left, right], common, loc))
    }

    /// 10.1.9.3: an operation on valid operands, which are converted to their common type.
    fn intrinsic_operation(&self, operator: Operator, [left, right]: [&Expr; 2], common: Type, loc: Loc) -> Expr {
        let convert = |value: &Expr| {
            if common.length().is_some() { value.clone() } else { fold::convert(self, value.clone(), &common, loc) }
        };
        let is_integer_power = operator == Operator::Power
            && right.category() == Some(Category::Integer)
            && common.category() != Category::Integer;
        let ty = match (
            operator,
            left.ty.as_ref().and_then(Type::known_length).zip(right.ty.as_ref().and_then(Type::known_length)),
        ) {
            (Operator::Concat, Some((left, right))) => Type::character(common.kind(), left.saturating_add(right)),
            _ if operator.is_relational() => Type::Logical(self.defaults.logical),
            _ => common.clone(),
        };
        let kind = Kind::Binary(operator, convert(left), if is_integer_power { right.clone() } else { convert(right) });
        fold::fold(self, Expr::new(kind, ty, left.shape.merge(&right.shape)), loc)
    }

    /// The type that both operands take, if the operation is an intrinsic one (Table 10.2).
    pub fn intrinsic_operand_type(&self, operator: Operator, left: &Expr, right: &Expr) -> Option<Type> {
        use Category::*;
        if ranks_clash(left, right) {
            return None;
        }
        let is_numeric = operator.is_numeric() || operator.is_relational();
        let (left, right) = match (left.data_type(), right.data_type()) {
            (Some(left), Some(right)) => (left, right),
            (Some(ty), None) if right.is_boz() && is_numeric && ty.category() <= Real => (ty, ty),
            (None, Some(ty)) if left.is_boz() && is_numeric && ty.category() <= Real => (ty, ty),
            (None, None) if left.is_boz() && right.is_boz() && operator.is_relational() => {
                return Some(Type::Integer(self.defaults.integer));
            }
            _ => return None,
        };
        let (low, high) = if left.category() <= right.category() { (left, right) } else { (right, left) };
        let is_ordering = operator.is_relational() && !matches!(operator, Operator::Eq | Operator::Ne);
        match (low.category(), high.category()) {
            (Logical, Logical) if operator.is_logical() => Some(Type::Logical(low.kind().max(high.kind()))),
            (Character, Character) if operator == Operator::Concat || operator.is_relational() => {
                (low.kind() == high.kind()).then(|| Type::intrinsic(Character, low.kind()))
            }
            (_, Complex) if is_ordering => None,
            (Integer, Unsigned) | (Unsigned, Real | Complex) if operator.is_relational() => None,
            (Integer | Unsigned, Real | Complex) if is_numeric => Some(high.clone()),
            (_, category) if is_numeric && category.is_numeric() => {
                Some(Type::intrinsic(category, low.kind().max(high.kind())))
            }
            _ => None,
        }
    }

    pub(super) fn check_operands(&self, operands: &[Argument], place: &str, loc: Loc) -> Option<()> {
        for value in operands.iter().filter_map(Argument::expr) {
            if matches!(value.kind, Kind::Null(_)) {
                return error!(self, loc, "A NULL() pointer is not allowed {place}").fail();
            } else if value.shape.assumed_rank {
                return error!(self, loc, "An assumed-rank dummy argument is not allowed {place}").fail();
            }
        }
        Some(())
    }

    /// Data in device memory may have its own meaning for an intrinsic operator.
    pub(super) fn is_device_data(&self, value: &Expr) -> bool {
        self.features.cuda && value.symbols().any(|id| self.cuda_of(id) == Some(CudaData::Device))
    }

    /// An intrinsic operator under a meaning that the program gives it. With a `complaint` there is no intrinsic
    /// meaning to fall back on, so the result is final.
    fn extended_operation(
        &self,
        kind: GenericKind,
        operands: &[Argument],
        complaint: Option<&dyn Fn(&str) -> String>,
        loc: Loc,
    ) -> Option<Option<Expr>> {
        let key = kind.key()?;
        let (found, any) = self.choose_for_operands(key, operands, false);
        if !matches!(found, Match::None) {
            return Some(self.chosen_operation(found, key, operands, loc));
        }
        let (complaint, values) = (complaint?, operands.iter().filter_map(Argument::expr).collect::<Vec<_>>());

        // Of an operator that has several spellings, flang mentions only the interfaces for the one with dots.
        let is_dotted =
            |id| self.generic_chain(id).any(|id| self.declaration(id).generic().is_some_and(|it| it.is_dotted));
        let has_variants = matches!(kind, GenericKind::Operator(operator) if (operator.is_relational() && !self.lookup(self.scope(), key).is_some_and(is_dotted)) || (operator.is_logical() && self.features.logical_abbreviations));
        let is_lax = self.allows(Liberty::LogicalAsInteger)
            && values.iter().all(|it| matches!(it.category(), Some(Category::Logical | Category::Integer)));
        if any && !has_variants && !is_lax {
            self.report_no_operation(&generic_spelling(key), &values, loc);
        } else if let [left, right] = values[..]
            && ranks_clash(left, right)
        {
            let operator = spelling(key);
            error!(
                self,
                loc,
                "Operands of {operator} are not conformable; have rank {} and rank {}",
                left.rank(),
                right.rank()
            );
        } else if self.check_operands(operands, "as an operand here", loc).is_some() {
            error!(
                self,
                loc,
                "{}",
                complaint(&values.iter().map(|value| self.operand_type(value)).collect::<Vec<_>>().join(" and "))
            )
            .unless_if(is_lax, Liberty::LogicalAsInteger)
            .unless_if(operands.iter().any(|it| it.origin == Origin::Hollerith), Liberty::HollerithAsNumber);
        }
        Some(None)
    }

    pub(super) fn chosen_operation(&self, found: Match, key: Name, operands: &[Argument], loc: Loc) -> Option<Expr> {
        let Match::One(id) = found else {
            let name = generic_spelling(key);
            return self
                .report_no_operation(&name, &operands.iter().filter_map(Argument::expr).collect::<Vec<_>>(), loc)
                .fail();
        };
        self.check_callable(id, loc)?;
        let object =
            self[id].binding().and_then(|_| self.passed_object(id)).and_then(|(index, _)| operands.get(index)?.expr());
        let is_static = !object.and_then(Expr::data_type).is_some_and(Type::is_polymorphic);
        let id = self[id].binding().filter(|_| is_static).map_or(id, |binding| binding.target);
        Some(self.call_of(Callee::Symbol(id), operands.to_vec(), loc))
    }

    pub(super) fn defined_operation(&self, operator: &ast::Ident, sources: &[&ast::Expr], loc: Loc) -> Option<Expr> {
        let operands: Vec<_> = sources
            .iter()
            .map(|source| self.typed(source).map(|value| Argument::new(value.clone(), source.loc)))
            .collect();
        let operands: Vec<_> = operands.into_iter().collect::<Option<_>>()?;
        let values: Vec<_> = operands.iter().filter_map(Argument::expr).collect();
        let spelling = operator.name.to_uppercase();
        match self.choose_for_operands(operator.name, &operands, false) {
            (Match::None, _) if self.lookup(self.scope(), operator.name).is_some() => {
                self.report_no_operation(&spelling, &values, loc);
            }
            (Match::None, _) => {
                self.check_operands(&operands, "as an operand here", loc)?;
                _ = error!(
                    self,
                    operator.loc,
                    "No operator {spelling} defined for {}",
                    values.iter().map(|value| self.operand_type(value)).collect::<Vec<_>>().join(" and ")
                )
            }
            (found, _) => return self.chosen_operation(found, operator.name, &operands, loc),
        }
        None
    }

    pub(super) fn report_no_operation(&self, operator: &str, values: &[&Expr], loc: Loc) -> Said<'_, '_> {
        let ranked = |value: &Expr| match value.nominal_rank() {
            0 => format!("scalar {}", self.operand_type(value)),
            rank => format!("rank {rank} array of {}", self.operand_type(value)),
        };
        let operands = match values {
            [only] if only.rank() == 0 => format!("operand type {}", self.operand_type(only)),
            [left, right]
                if left.nominal_rank() == right.nominal_rank()
                    || (left.rank().min(right.rank()) == 0 && !operator.starts_with("ASSIGNMENT")) =>
            {
                format!("operand types {} and {}", self.operand_type(left), self.operand_type(right))
            }
            _ => values.iter().map(|value| ranked(value)).collect::<Vec<_>>().join(" and "),
        };
        error!(self, loc, "No intrinsic or user-defined {operator} matches {operands}")
    }

    fn operand_type(&self, value: &Expr) -> String {
        match value.data_type() {
            None => "untyped".to_owned(),
            Some(Type::Character(kind, _)) => format!("CHARACTER(KIND={kind})"),
            Some(ty) => self.spell_declared_type(ty),
        }
    }
}
