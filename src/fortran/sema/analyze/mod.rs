//! Expression analysis: gives each expression its meaning, type and shape, and folds it.

mod array_constructors;
mod assignments;
mod designators;
mod generics;
mod literals;
mod operators;
mod references;
mod statements;
mod structure_constructors;
mod subscripts;
mod type_params;

use ast::ExprKind;
use bitflags::bitflags;

pub(crate) use self::assignments::pointer_and_bounds;
pub(crate) use self::literals::is_literal_part;
pub(crate) use self::statements::analyze_units;
use crate::*;

bitflags! {
    /// What the grammar asks of an expression in some place.
    #[derive(Clone, Copy, Debug)]
    pub struct Want: u8 {
        const SCALAR = 1;
        const INTEGER = 2;
        const LOGICAL = 4;
        const DEFAULT_CHARACTER = 8;
        const CONSTANT = 16;

        /// Since Fortran 2023, a vector may give the bounds of all dimensions.
        const BOUND = 32;
        const SCALAR_INTEGER = 1 | 2;
        const SCALAR_LOGICAL = 1 | 4;
    }

    /// What may stand only in certain places.
    #[derive(Clone, Copy)]
    pub(crate) struct Allow: u8 {
        const ASSUMED_SIZE = 1;
        const ASSUMED_TYPE = 2;
        const NULL = 4;
        /// A designator stays one, even of a named constant.
        const UNFOLDED = 8;
        /// Subscripts out of bounds, which a DATA statement reports in its own way.
        const DATA_OBJECT = 16;
        /// The sign of a part of a complex literal belongs to it, so the most negative integer is nothing special there.
        const MOST_NEGATIVE = 32;
        /// An object that is allocated or nullified and not referenced, whose statement has its own rules on its parts.
        const ALLOCATED = 64;
        /// An object of an implied DO in a DATA statement, where R841 has no function reference.
        const ELEMENT = 128;
        const ARGUMENT = 1 | 2 | 4;
        /// A list item of a directive, and the like.
        const OBJECT = 1 | 2 | 4 | 8;
    }
}

impl Context<'_> {
    /// The meaning of an expression, worked out on first demand. `None` if it is erroneous, which has been reported.
    pub fn typed(&self, expr: &ast::Expr) -> Option<&Expr> {
        let slot = &self.model.exprs[expr.id.index()];
        if slot.get().is_none() {
            let value = self.analyze(expr, self.model.places[expr.id.index()]);
            return slot.get_or_init(|| value).as_ref();
        }
        let misfits = self.sink.misfits.borrow();
        slot.get()?.as_ref().filter(|_| misfits.is_empty() || !misfits.contains(&expr.id))
    }

    /// Whether something has asked for the meaning of this very expression.
    pub fn is_analyzed(&self, expr: &ast::Expr) -> bool {
        self.model.exprs[expr.id.index()].get().is_some()
    }

    /// Visits the values that analysis has already found for an expression, or else for its outermost parts.
    pub fn each_analyzed(&self, expr: &ast::Expr, visit: &mut dyn FnMut(&Expr)) {
        match self.model.exprs[expr.id.index()].get() {
            Some(value) => value.iter().for_each(visit),
            None => expr.for_each_child(&mut |child| self.each_analyzed(child, visit)),
        }
    }

    /// What has the place of an argument, and turns out to be a subscript or the like, where only `allow` may stand.
    fn narrowed(&self, expr: &ast::Expr, allow: Allow) -> Option<&Expr> {
        let value = self.typed(expr)?;
        if !matches!(expr.kind, ExprKind::Parentheses(_)) && self.check_form(value, allow, expr.loc).is_none() {
            self.sink.misfits.borrow_mut().insert(expr.id);
            return None;
        }
        Some(value)
    }

    /// An expression that must be of some sort. One that is not counts as erroneous from then on.
    pub fn expect(&self, expr: &ast::Expr, want: Want) -> Option<&Expr> {
        let value = self.typed(expr)?;
        let category = [
            (Want::INTEGER, Category::Integer),
            (Want::LOGICAL, Category::Logical),
            (Want::DEFAULT_CHARACTER, Category::Character),
        ];
        let category = category.into_iter().find(|(flag, _)| want.contains(*flag)).map(|(_, category)| category);
        let problem = match (category, value.data_type()) {
            _ if want.contains(Want::CONSTANT) && !self.is_constant(value) => "Must be a constant value".to_owned(),
            (Some(category), None) => format!("Must have {category} type, but is typeless"),
            (Some(category), Some(ty)) if ty.category() != category => {
                format!("Must have {category} type, but is {}", self.spell_value_type(value).to_uppercase())
            }
            (Some(Category::Character), Some(ty)) if ty.kind() != 1 => {
                format!("Must have default kind(1) of CHARACTER type, but is {}", self.spell_type(ty).to_uppercase())
            }

            _ if want.contains(Want::SCALAR) && !value.shape.is_scalar() => {
                format!("Must be a scalar value, but is a rank-{} array", value.nominal_rank())
            }
            _ => return Some(value),
        };
        let said = error!(self, expr.loc, "{problem}");
        match (category, value.category()) {
            (Some(Category::Integer), Some(Category::Integer))
                if want.contains(Want::BOUND) && value.rank() == 1 && self.allows(Liberty::Fortran2023) =>
            {
                self.doubt(expr.loc, unknown::Doubt::Total)
            }
            (Some(Category::Logical), Some(Category::Integer)) | (Some(Category::Integer), Some(Category::Logical)) => {
                _ = said.unless(Liberty::LogicalAsInteger)
            }
            (Some(Category::Integer), Some(Category::Real)) if !want.contains(Want::SCALAR) => {
                _ = said.unless(Liberty::RealSubscript)
            }
            (Some(Category::Integer), Some(Category::Real)) => _ = said.unless(Liberty::RealAsInteger),
            _ => {}
        }
        self.sink.misfits.borrow_mut().insert(expr.id);
        None
    }

    fn analyze(&self, expr: &ast::Expr, allow: Allow) -> Option<Expr> {
        let loc = expr.loc;
        let value = match &expr.kind {
            ExprKind::Name(_) | ExprKind::Component { .. } | ExprKind::Apply { .. } | ExprKind::Coindex { .. } => {
                return self.primary(expr, allow);
            }
            ExprKind::Array { ty, values } => self.array_constructor(ty.as_deref(), values, loc)?,
            ExprKind::Parentheses(operand) => self.parenthesized(operand, loc)?,
            ExprKind::Unary(operator, operand) => return self.unary(*operator, operand, allow, loc),
            ExprKind::Binary(..) => return self.operator_chain(expr),
            ExprKind::DefinedUnary(operator, operand) => return self.defined_operation(operator, &[operand], loc),
            ExprKind::DefinedBinary(operator, left, right) => {
                return self.defined_operation(operator, &[left, right], loc);
            }
            ExprKind::Complex(real, imaginary) => self.complex(real, imaginary, loc)?,
            ExprKind::PercentLoc(operand) => {
                let argument = Argument::new(self.typed(operand)?.clone(), operand.loc);
                argument.expr().inspect(|it| self.note_passed(it));
                intrinsics::resolve(self, Name::new("loc"), false, &[argument], loc)?
            }
            ExprKind::ImpliedDo(_) => return None,
            _ => return self.literal(expr, false, allow),
        };
        Some(fold::fold(self, value, loc))
    }

    /// A designator, function reference or structure constructor.
    fn primary(&self, expr: &ast::Expr, allow: Allow) -> Option<Expr> {
        let (value, loc) = (self.reference(expr, allow)?, expr.loc);
        if !allow.contains(Allow::ALLOCATED) {
            self.check_coindexed_type(&value, expr);
            self.check_polymorphic_part(&value, loc);
            self.check_ranks(&value, loc)?;
        }
        self.check_form(&value, allow, loc)?;
        Some(if allow.contains(Allow::UNFOLDED) && value.is_designator() {
            value
        } else {
            fold::fold(self, value, loc)
        })
    }

    /// C715, C713, 9.5.2: what may stand only in certain places.
    fn check_form(&self, value: &Expr, allow: Allow, loc: Loc) -> Option<()> {
        if !allow.contains(Allow::ASSUMED_TYPE)
            && value.ty == Some(Type::Assumed)
            && (value.base().is_none() && value.call().is_none() || !self.allows(Liberty::FollowOnErrors))
        {
            return error!(self, loc, "TYPE(*) dummy argument may only be used as an actual argument").fail();
        } else if !allow.contains(Allow::ASSUMED_SIZE) {
            self.check_not_assumed_size(value, loc)?;
        }
        if !allow.contains(Allow::NULL) && matches!(value.kind, Kind::Null(_)) {
            error!(self, loc, "NULL() may not be used as an expression in this context");
        }
        Some(())
    }

    fn check_not_assumed_size(&self, value: &Expr, loc: Loc) -> Option<()> {
        let Some(id) = value.whole_object().filter(|&id| value.rank() > 0 && self.is_assumed_size(id)) else {
            return Some(());
        };
        error!(self, loc, "Whole assumed-size array '{}' may not appear here without subscripts", self[id].name)
            .declared(id);
        Some(())
    }
}
