//! The sizes, bounds and lengths that flang puts in the place of an inquiry: integers of kind 8, folded as it folds them.

use std::ops::{Add, Div, Mul, Sub};

use super::super::spell::Precedence;

#[derive(Clone)]
pub struct Term {
    pub text: String,
    pub level: Precedence,
    pub form: Form,
    /// It has one value throughout its scope.
    pub is_invariant: bool,
}

#[derive(Clone, PartialEq)]
pub enum Form {
    Constant(i64),
    /// One field of a descriptor, which a conversion there and back leaves as it is.
    Descriptor,
    /// This text, which has this kind, converted.
    Widened(String, u8),
    Other,
}

impl From<i64> for Term {
    fn from(value: i64) -> Term {
        let level = if value < 0 { Precedence::Sum } else { Precedence::Primary };
        Term { text: format!("{value}_8"), level, form: Form::Constant(value), is_invariant: true }
    }
}

impl Term {
    pub fn new(text: String, level: Precedence) -> Term {
        Term { text, level, form: Form::Other, is_invariant: false }
    }

    pub fn primary(text: String) -> Term {
        Term::new(text, Precedence::Primary)
    }

    pub fn descriptor(text: String, is_invariant: bool) -> Term {
        Term { form: Form::Descriptor, is_invariant, ..Term::primary(text) }
    }

    pub fn constant(&self) -> Option<i64> {
        if let Form::Constant(value) = self.form { Some(value) } else { None }
    }

    /// As the operand of an operation.
    pub fn under(self, outer: Precedence) -> String {
        if self.level < outer { format!("({})", self.text) } else { self.text }
    }

    pub fn of_kind(self, kind: u8) -> Term {
        match self.form {
            _ if kind == 8 => self,
            Form::Constant(value) => Term::new(format!("{value}_{kind}"), self.level),
            Form::Widened(text, own) if own == kind => Term::primary(text),
            _ => Term::primary(format!("int({},kind={kind})", self.text)),
        }
    }

    pub fn max(self, other: Term) -> Term {
        let is_invariant = self.is_invariant && other.is_invariant;
        match self.constant().zip(other.constant()) {
            Some((left, right)) => left.max(right).into(),
            None => Term { is_invariant, ..Term::primary(format!("max({},{})", self.text, other.text)) },
        }
    }

    pub fn at_least_zero(self) -> Term {
        Term::from(0).max(self)
    }

    fn operation(self, sign: char, other: Term, level: Precedence, fold: fn(i64, i64) -> Option<i64>) -> Term {
        let is_invariant = self.is_invariant && other.is_invariant;
        match self.constant().zip(other.constant()).and_then(|(left, right)| fold(left, right)) {
            Some(value) => value.into(),
            None => {
                Term { is_invariant, ..Term::new(format!("{}{sign}{}", self.under(level), other.under(level)), level) }
            }
        }
    }
}

impl Add for Term {
    type Output = Term;

    fn add(self, other: Term) -> Term {
        self.operation('+', other, Precedence::Sum, i64::checked_add)
    }
}

impl Sub for Term {
    type Output = Term;

    fn sub(self, other: Term) -> Term {
        self.operation('-', other, Precedence::Sum, i64::checked_sub)
    }
}

impl Mul for Term {
    type Output = Term;

    /// A constant factor comes first.
    fn mul(self, other: Term) -> Term {
        let (first, second) = if other.constant().is_some() { (other, self) } else { (self, other) };
        match first.constant() {
            Some(0) => first,
            Some(1) => second,
            _ => first.operation('*', second, Precedence::Product, i64::checked_mul),
        }
    }
}

impl Div for Term {
    type Output = Term;

    fn div(self, other: Term) -> Term {
        self.operation('/', other, Precedence::Product, i64::checked_div)
    }
}
