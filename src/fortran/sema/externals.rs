//! What a file says of external procedures, in a form that outlives it, so that a project's files can be compared.

use std::fmt;

use crate::characteristics::{ArrayForm, Dummy, DummyKind, Procedure};
use crate::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Definition,
    InterfaceBody,
    /// A reference through an implicit interface.
    Call,
}

/// An intrinsic type, or any derived one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Outline(Category, u8);

impl Outline {
    fn of(ty: &Type) -> Option<Outline> {
        (!matches!(ty, Type::Assumed | Type::Unlimited))
            .then(|| Outline(ty.category(), if ty.derived().is_some() { 0 } else { ty.kind() }))
    }
}

impl fmt::Display for Outline {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Outline(Category::Derived, _) => f.write_str("of a derived type"),
            Outline(Category::Character, _) => f.write_str("CHARACTER"),
            Outline(category, kind) => write!(f, "{}({kind})", format!("{category:?}").to_uppercase()),
        }
    }
}

/// A dummy or an actual argument.
#[derive(Clone, Debug, Default)]
struct Slot {
    name: Option<Name>,
    /// None for a procedure, a label, and data that may have any type.
    ty: Option<Outline>,
    /// An array, or an element that may start one.
    is_sequence: bool,
    /// By descriptor or by value, as no implicit interface passes it.
    is_passed_specially: bool,
    /// INTENT(OUT), or an actual argument that is a variable.
    is_defined: bool,
    is_optional: bool,
}

#[derive(Clone, Debug)]
pub struct External {
    pub name: Name,
    pub role: Role,
    pub loc: Loc,
    is_function: bool,
    result: Option<Outline>,
    slots: Vec<Slot>,
}

impl Slot {
    fn of_dummy(dummy: &Dummy) -> Slot {
        let (name, is_optional) = (dummy.name, dummy.is_optional());
        let DummyKind::Data(data) = &dummy.kind else { return Slot { name, is_optional, ..Slot::default() } };
        Slot {
            name,
            ty: Outline::of(&data.ty).filter(|_| !data.ignore_tkr.intersects(IgnoreTkr::TYPE | IgnoreTkr::KIND)),
            is_sequence: data.rank() > 0 || data.form != ArrayForm::Explicit,
            is_passed_specially: data.is_passed_by_descriptor(false) || data.has(Attrs::VALUE),
            is_defined: data.has(Attrs::INTENT_OUT),
            is_optional,
        }
    }

    /// Code that passes one array for another of a different type, as work space or a complex one for a real one, does so
    /// on purpose.
    fn suits(&self, dummy: &Slot) -> bool {
        use Category::{Character, Complex, Real};
        let (Some(own), Some(wanted)) = (self.ty, dummy.ty) else { return true };
        match (own.0, wanted.0) {
            _ if own == wanted => true,
            (Character, _) | (_, Character) => false,
            (Real | Complex, Real | Complex) if own.1 != wanted.1 => false,
            (Complex, Real) if self.is_sequence => true,
            _ => dummy.is_sequence,
        }
    }
}

impl External {
    fn new(name: Name, role: Role, loc: Loc, procedure: &Procedure, slots: Vec<Slot>) -> External {
        let result = procedure.result.as_ref().and_then(|result| Outline::of(&result.data()?.ty));
        External { name, role, loc, is_function: procedure.is_function(), result, slots }
    }

    /// How a call or an interface body departs from a definition.
    pub fn mismatch(&self, definition: &External) -> Option<String> {
        let needed = definition.slots.iter().rposition(|slot| !slot.is_optional).map_or(0, |last| last + 1);
        if self.is_function != definition.is_function {
            return Some(format!("it is a {}", if definition.is_function { "function" } else { "subroutine" }));
        } else if let Some((own, real)) = self.result.zip(definition.result).filter(|(own, real)| own != real) {
            return Some(format!("its result is {real}, not {own}"));
        } else if !(needed..=definition.slots.len()).contains(&self.slots.len()) {
            let count = definition.slots.len();
            return Some(format!(
                "it has {count} argument{}, not {}",
                if count == 1 { "" } else { "s" },
                self.slots.len()
            ));
        }
        self.slots.iter().zip(&definition.slots).find_map(|(own, dummy)| {
            let why = match self.role {
                _ if !own.suits(dummy) => format!("is {}, not {}", dummy.ty?, own.ty?),
                Role::Call if dummy.is_passed_specially && !own.is_passed_specially => {
                    "needs an explicit interface".into()
                }
                Role::Call if dummy.is_defined && !own.is_defined => "is INTENT(OUT), and is given no variable".into(),
                Role::InterfaceBody
                    if dummy.is_passed_specially != own.is_passed_specially && dummy.ty.and(own.ty).is_some() =>
                {
                    "is passed in another way".into()
                }
                _ => return None,
            };
            Some(format!("its argument '{}' {why}", dummy.name?))
        })
    }
}

impl Context<'_> {
    /// Notes a reference to an external procedure that this file does not define.
    pub(crate) fn note_external_call(&self, name: Name, procedure: &Procedure, args: &[Argument], loc: Loc) {
        let slot = |arg: &Argument| {
            let Some(actual) = arg.expr().filter(|actual| !self.is_procedure_expr(actual)) else {
                return Slot::default();
            };
            Slot {
                // A Hollerith constant stands for any type, and %VAL for a pointer to any.
                ty: actual.data_type().and_then(Outline::of).filter(|_| arg.passing == Passing::Normal),
                is_sequence: actual.rank() > 0 || self.is_array_element(actual),
                is_passed_specially: arg.passing == Passing::Value,
                is_defined: self.is_variable(actual),
                ..Slot::default()
            }
        };
        let call = External::new(name, Role::Call, loc, procedure, args.iter().map(slot).collect());
        self.sink.external_calls.borrow_mut().push(call);
    }

    /// The file's definitions and interface bodies of external procedures without binding labels, and its calls.
    pub fn externals(&self) -> Vec<External> {
        let described = |id: SymbolId| {
            let (symbol, is_global) = (&self[id], self[self[id].owner].kind == ScopeKind::Global);
            let is_known = !self.model.unit.doubts.contains_key(&id.index) && !self.is_poisoned(id);
            symbol
                .subprogram()
                .filter(|_| is_known && (is_global || self.is_external(id)) && !symbol.has(Attrs::BIND_C))?;
            let (procedure, role) =
                (self.characterize(id)?, if is_global { Role::Definition } else { Role::InterfaceBody });
            let is_defined_here = !is_global
                && self[self.global_scope()].get(symbol.name).is_some_and(|it| self[it].subprogram().is_some());
            let slots = procedure.dummies.iter().map(Slot::of_dummy).collect();
            (!is_defined_here).then(|| External::new(symbol.name, role, symbol.loc, &procedure, slots))
        };
        let mut all = self.sink.external_calls.take();
        all.extend(self.scopes().flat_map(|scope| &self[scope].symbols).filter_map(|&id| described(id)));
        all
    }
}
