//! What an assignment or a pointer assignment is (10.2). The rules on it are among the checks.

use super::generics::Match;
use super::*;

/// The pointer of a pointer assignment, and its bounds if it has any.
pub(crate) fn pointer_and_bounds(target: &ast::Expr) -> (&ast::Expr, &[ast::Arg]) {
    match &target.kind {
        ExprKind::Apply { base, args } if args.iter().all(|arg| matches!(arg.value, ast::ArgValue::Triplet(_))) => {
            (base, args)
        }
        _ => (target, &[]),
    }
}

impl Context<'_> {
    pub(super) fn analyze_assignment(&self, source: &ast::Assignment) -> Option<Assignment> {
        let lhs = self.assigned_variable(&source.target);
        let rhs = self.typed(&source.value);
        if rhs.is_none() && lhs.is_some_and(|lhs| lhs.shape.assumed_rank) {
            error!(self, source.target.loc, "An assumed-rank dummy argument is not allowed in an assignment statement");
        }
        let (lhs, rhs, loc) = (lhs?.clone(), rhs?.clone(), source.target.loc.to(source.value.loc));
        let is_intrinsic = self.is_intrinsic_assignment(&lhs, &rhs);
        let may_be_defined = !is_intrinsic
            || lhs.category() == Some(Category::Derived)
            || self.is_device_data(&lhs)
            || self.is_device_data(&rhs);
        let operands = [Argument::new(lhs.clone(), source.target.loc), Argument::new(rhs.clone(), source.value.loc)];
        if rhs.is_boz() && !is_intrinsic {
            return error!(self, source.value.loc, "Right-hand side of this assignment may not be BOZ").fail();
        } else if may_be_defined {
            let key = GenericKind::Assignment.key()?;
            match self.choose_for_operands(key, &operands, true).0 {
                Match::None if is_intrinsic || self.is_logical_integer_mix(&lhs, &rhs, loc) => {}
                Match::None
                    if matches!(source.value.kind, ast::ExprKind::Hollerith(_))
                        && lhs.category() != Some(Category::Derived)
                        && self.tolerates(Liberty::HollerithAsNumber, source.value.loc) =>
                {
                    return None;
                }

                Match::None if self.is_openacc_address(&lhs, &rhs) => {}
                Match::None => {
                    self.report_no_operation("ASSIGNMENT(=)", &[&lhs, &rhs], loc);
                }
                found => {
                    let call = self.chosen_operation(found, key, &operands, loc)?.call()?.clone();
                    return Some(Assignment { lhs, rhs, kind: AssignmentKind::Defined(call) });
                }
            }
        }
        let place = if matches!(rhs.kind, Kind::Null(_)) {
            "in a non-pointer intrinsic assignment statement"
        } else {
            "in an assignment statement"
        };
        self.check_operands(&operands, place, loc)?;
        self.check_assigned_constant(&lhs, &rhs, is_intrinsic, source.value.loc);
        self.check_is_data(&rhs, source.value.loc)?;
        self.check_polymorphic_variable(&lhs, loc);
        self.check_coindexed_variable(&lhs, loc);
        Some(Assignment { lhs, rhs, kind: AssignmentKind::Intrinsic })
    }

    /// Converting a constant warns if it does not fit.
    fn check_assigned_constant(&self, lhs: &Expr, rhs: &Expr, is_intrinsic: bool, loc: Loc) {
        let Some(ty) = &lhs.ty else { return };
        if matches!(rhs.ty, Some(Type::Real(kind) | Type::Complex(kind)) if kind < ty.kind()) {
            rhs.walk(&mut |part| fold::check_widening(self, part, ty, loc));
        }
        if is_intrinsic
            && ty.category().is_numeric()
            && rhs.ty.as_ref() != Some(ty)
            && rhs.constant().is_some()
            && rhs.rank() == 0
        {
            let (_, messages) = self.capture(|| fold::convert(self, rhs.clone(), ty, loc));
            self.say_all(messages.into_iter().filter(|message| message.flag == Some("folding-exception")).collect());
        }
    }

    /// 10.2.1.2 (1)
    fn check_polymorphic_variable(&self, lhs: &Expr, loc: Loc) {
        if !lhs.ty.as_ref().is_some_and(Type::is_polymorphic) {
        } else if matches!(lhs.kind, Kind::Coindexed { .. })
            || !self.is_allocatable(lhs)
                && !lhs.whole_object().is_some_and(|id| self.has(self.resolve_associations(id), Attrs::ALLOCATABLE))
        {
            error!(
                self,
                loc,
                "Left-hand side of intrinsic assignment may not be polymorphic unless assignment is to an entire allocatable"
            );
        } else if self.corank(lhs) > 0 {
            error!(self, loc, "Left-hand side of intrinsic assignment may not be polymorphic if it is a coarray");
        }
    }

    /// 10.2.1.2 (2)
    fn check_coindexed_variable(&self, lhs: &Expr, loc: Loc) {
        if lhs.is_coindexed()
            && let Some(path) = self.allocatable_ultimate_component(lhs.ty.as_ref())
        {
            error!(
                self,
                loc,
                "Left-hand side of intrinsic assignment must not be coindexed due to allocatable ultimate component '{}'",
                path.designator
            );
        }
    }

    /// nvfortran's `acc_malloc` and `acc_deviceptr` give a `c_devptr`, where the specification has a `c_ptr`.
    fn is_openacc_address(&self, lhs: &Expr, rhs: &Expr) -> bool {
        let function = rhs.call().and_then(|call| call.callee.symbol());
        self.allows(Liberty::DeviceTypesAnywhere)
            && function.is_some_and(|id| self.is_bundled(self.ultimate(id)))
            && self.is_builtin_type(rhs.ty.as_ref(), "c_ptr")
            && self.is_builtin_type(lhs.ty.as_ref(), "c_devptr")
    }

    fn assigned_variable(&self, target: &ast::Expr) -> Option<&Expr> {
        let is_type =
            |name: &&ast::Ident| self.symbol_of(name).is_some_and(|id| self.declaration(id).derived_type().is_some());
        if let ExprKind::Apply { base, .. } = &target.kind
            && let Some(ty) = base.as_name().filter(is_type)
        {
            return error!(self, ty.loc, "'{ty}' is not a callable procedure").fail();
        }
        let (value, text) = (self.typed(target)?, self.text(target.loc));
        if let Kind::Procedure(callee) = &value.kind
            && (self.is_constant(value)
                || callee.symbol().is_some_and(|id| {
                    self.declaration(id)
                        .subprogram()
                        .is_some_and(|it| it.is_interface && !self.is_dummy(id) || self.is_module_procedure(id))
                }))
        {
            let said = error!(self, target.loc, "Assignment to procedure '{text}' is not allowed");
            return callee.symbol().map_or(said, |id| said.declared(id)).fail();
        } else if self.is_constant(value) && value.first_symbol().is_none_or(|id| self.selector(id).is_none()) {
            let lacks_value = value.first_symbol().and_then(|id| self.object(id)).is_some_and(|it| it.init.is_none());
            let what = match value.last_symbol().filter(|_| lacks_value) {
                Some(id) => format!("'{}'", self[id].name),
                None => format!("constant '{text}'"),
            };
            return error!(self, target.loc, "Assignment to {what} is not allowed").fail();
        } else if matches!(value.kind, Kind::Structure(_)) {
            return error!(self, target.loc, "Assignment to '{text}' is not allowed").fail();
        }
        Some(value)
    }

    /// Table 10.8, and the ranks conform.
    pub fn is_intrinsic_assignment(&self, lhs: &Expr, rhs: &Expr) -> bool {
        let Some(to) = lhs.data_type() else { return true };
        let Some(from) = rhs.data_type() else {
            return !rhs.is_boz() || to.category() <= Category::Real;
        };
        (rhs.nominal_rank() == 0 || lhs.nominal_rank() == rhs.nominal_rank() || lhs.shape.assumed_rank)
            && match (to.category(), from.category()) {
                (Category::Derived, _) | (_, Category::Derived) => self.is_type_and_length_compatible(to, from),
                (to, from) if to == Category::Unsigned || from == Category::Unsigned => to == from,
                (to, from) => to == from || (to.is_numeric() && from.is_numeric()),
            }
    }

    fn is_logical_integer_mix(&self, lhs: &Expr, rhs: &Expr, loc: Loc) -> bool {
        let (Some(to), Some(from)) = (lhs.category(), rhs.category()) else { return false };
        let is_mix =
            matches!((to, from), (Category::Integer, Category::Logical) | (Category::Logical, Category::Integer))
                && (rhs.rank() == 0 || lhs.rank() == rhs.rank());
        if is_mix {
            portability!(self, "logical-integer-assignment", loc, "assignment of {from} to {to}");
        }
        is_mix
    }

    /// An initial value in the type of its object, with the extensions that DATA and initializers allow.
    pub fn convert_initial_value(&self, value: &Expr, ty: &Type, loc: Loc) -> Option<Expr> {
        if let Some(converted) = self.convert_for_assignment(value, ty, loc) {
            return Some(converted);
        }
        let from = value.data_type()?;
        matches!((ty, from), (Type::Integer(_), Type::Logical(_)) | (Type::Logical(_), Type::Integer(_))).then(|| {
            portability!(
                self,
                "logical-integer-assignment",
                loc,
                "nonstandard usage: initialization of {} with {}",
                self.spell_type(ty),
                self.spell_type(from)
            );
            fold::convert(self, value.clone(), ty, loc)
        })
    }

    pub(super) fn analyze_pointer_assignment(&self, source: &ast::Assignment) -> Option<Assignment> {
        let (pointer, specs) = pointer_and_bounds(&source.target);
        let (lhs, rhs) = (self.typed(pointer), self.typed(&source.value));
        let bound = |bound: &ast::Expr| self.expect(bound, Want::SCALAR_INTEGER | Want::BOUND).cloned();
        let bounds = specs.iter().filter_map(|spec| match &spec.value {
            ast::ArgValue::Triplet(range) => Some((bound(range.lower.as_ref()?), range.upper.as_ref().and_then(bound))),
            _ => None,
        });
        let bounds = bounds.filter_map(|(lower, upper)| Some((lower?, upper))).collect();
        Some(Assignment { lhs: lhs?.clone(), rhs: rhs?.clone(), kind: AssignmentKind::Pointer(bounds) })
    }
}
