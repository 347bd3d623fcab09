//! Typed expressions. An erroneous expression has no value of this type: it is `None`, which silences what follows.

use std::ops::Deref;
use std::sync::Arc;

use fastlit_fortran_syntax::{Loc, Name};

use crate::constant::Constant;
use crate::intrinsics::IntrinsicRef;
use crate::{Category, Shape, SymbolId, Type};

/// A shared, immutable expression. Two are equal when they compute the same thing in the same way.
#[derive(Clone, Debug, PartialEq)]
pub struct Expr(Arc<Node>);

#[derive(Debug, PartialEq)]
pub struct Node {
    pub kind: Kind,
    /// `None` for a BOZ literal, `NULL()` and a subroutine. A function designator has its result's type.
    pub ty: Option<Type>,
    pub shape: Shape,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Constant(Constant),
    Boz(u128),
    /// `NULL()`, with its MOLD=.
    Null(Option<Mold>),
    /// A whole object, by its local name: pass the symbol through `Context::ultimate` for its declaration.
    Object(SymbolId),
    Component {
        base: Expr,
        symbol: SymbolId,
    },
    Subscripted {
        base: Expr,
        subscripts: Vec<Subscript>,
    },
    Coindexed {
        base: Expr,
        cosubscripts: Vec<Expr>,
    },
    /// The base is a designator or a literal.
    Substring {
        base: Expr,
        lower: Option<Expr>,
        upper: Option<Expr>,
    },
    /// `%re` or `%im` of a designator.
    ComplexPart {
        base: Expr,
        imaginary: bool,
    },
    /// `base%param`, or a type parameter named inside its type's definition.
    TypeParam {
        base: Option<Expr>,
        symbol: SymbolId,
    },
    /// The index of an implied DO in an array constructor or a DATA statement.
    ImpliedIndex(SymbolId),
    /// A procedure as an actual argument or in a pointer assignment.
    Procedure(Callee),
    Call(Call),
    Parenthesized(Expr),
    Negate(Expr),
    Not(Expr),
    /// To the node's type, and to its length if that is a constant.
    Convert(Expr),
    /// The operands have one type and kind, but for an integer exponent.
    Binary(Operator, Expr, Expr),
    /// `(re, im)`; both parts are real, of the node's kind.
    Complex(Expr, Expr),
    /// The values have the node's type.
    Array(Vec<ArrayItem>),
    /// A structure constructor: components with their values, the parent component flattened away unless it was given.
    Structure(Vec<(SymbolId, Expr)>),
}

pub use fastlit_fortran_syntax::ast::BinaryOp as Operator;

#[derive(Clone, Debug, PartialEq)]
pub enum Subscript {
    /// A scalar, or a vector subscript.
    Index(Expr),
    Triplet {
        lower: Option<Expr>,
        upper: Option<Expr>,
        stride: Option<Expr>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum ArrayItem {
    Value(Expr),
    Loop { index: SymbolId, lower: Expr, upper: Expr, stride: Option<Expr>, items: Vec<ArrayItem> },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Callee {
    /// A specific procedure, a procedure pointer, or the binding of a type-bound call on a polymorphic object.
    Symbol(SymbolId),
    /// A procedure pointer component, a NOPASS binding, or a binding that is not called.
    Component {
        base: Expr,
        symbol: SymbolId,
    },
    Intrinsic(IntrinsicRef),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub callee: Callee,
    /// In the order of the dummy arguments where the interface is explicit, with `None` for those that are absent.
    pub args: Vec<Option<Argument>>,
}

#[derive(Clone, Debug)]
pub struct Argument {
    pub keyword: Option<Name>,
    pub value: Actual,
    pub loc: Loc,
    pub passing: Passing,
    pub origin: Origin,
}

/// How an argument was written, where folding hides that and a rule depends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Hollerith,
    /// An element of a named constant still starts a storage sequence.
    PartOfConstantArray,
    Other,
}

/// The MOLD= of `NULL()`.
#[derive(Clone, Debug, PartialEq)]
pub struct Mold {
    pub value: Expr,
    pub has_keyword: bool,
}

impl Deref for Mold {
    type Target = Expr;

    fn deref(&self) -> &Expr {
        &self.value
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Actual {
    Expr(Expr),
    AlternateReturn(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    Normal,
    PassedObject,
    /// `%VAL(x)`
    Value,
    /// `%REF(x)`
    Reference,
}

impl PartialEq for Argument {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Argument {
    pub fn new(expr: Expr, loc: Loc) -> Argument {
        Argument { keyword: None, value: Actual::Expr(expr), loc, passing: Passing::Normal, origin: Origin::Other }
    }

    pub fn expr(&self) -> Option<&Expr> {
        if let Actual::Expr(expr) = &self.value { Some(expr) } else { None }
    }
}

impl Callee {
    pub fn symbol(&self) -> Option<SymbolId> {
        match self {
            Callee::Symbol(symbol) | Callee::Component { symbol, .. } => Some(*symbol),
            Callee::Intrinsic(_) => None,
        }
    }

    pub fn intrinsic(&self) -> Option<&IntrinsicRef> {
        if let Callee::Intrinsic(intrinsic) = self { Some(intrinsic) } else { None }
    }
}

impl Call {
    pub fn arg(&self, index: usize) -> Option<&Expr> {
        self.args.get(index)?.as_ref()?.expr()
    }

    pub fn exprs(&self) -> impl Iterator<Item = &Expr> {
        self.args.iter().flatten().filter_map(Argument::expr)
    }
}

impl Deref for Expr {
    type Target = Node;

    fn deref(&self) -> &Node {
        &self.0
    }
}

impl Expr {
    pub fn new(kind: Kind, ty: impl Into<Option<Type>>, shape: Shape) -> Expr {
        Expr(Arc::new(Node { kind, ty: ty.into(), shape }))
    }

    pub fn rank(&self) -> usize {
        self.shape.rank()
    }

    /// The rank, with an assumed one counted as 1, as flang's messages do.
    pub fn nominal_rank(&self) -> usize {
        self.rank().max(self.shape.assumed_rank.into())
    }

    /// The type of a data value; a procedure designator has none.
    pub fn data_type(&self) -> Option<&Type> {
        if matches!(self.kind, Kind::Procedure(_)) { None } else { self.ty.as_ref() }
    }

    pub fn category(&self) -> Option<Category> {
        self.data_type().map(Type::category)
    }

    pub fn constant(&self) -> Option<&Constant> {
        if let Kind::Constant(constant) = &self.kind { Some(constant) } else { None }
    }

    pub fn call(&self) -> Option<&Call> {
        if let Kind::Call(call) = &self.kind { Some(call) } else { None }
    }

    pub fn is_boz(&self) -> bool {
        matches!(self.kind, Kind::Boz(_))
    }

    /// What one more part of a designator was applied to.
    pub fn base(&self) -> Option<&Expr> {
        match &self.kind {
            Kind::Component { base, .. }
            | Kind::Subscripted { base, .. }
            | Kind::Coindexed { base, .. }
            | Kind::Substring { base, .. }
            | Kind::ComplexPart { base, .. }
            | Kind::Procedure(Callee::Component { base, .. }) => Some(base),
            _ => None,
        }
    }

    /// A designator and each shorter one in it, from the whole down to the base object.
    pub fn parts(&self) -> impl Iterator<Item = &Expr> {
        std::iter::successors(Some(self), |expr| expr.base())
    }

    /// The object, component or procedure that this part of a designator names.
    pub fn symbol(&self) -> Option<SymbolId> {
        match &self.kind {
            Kind::Object(symbol) | Kind::Component { symbol, .. } => Some(*symbol),
            Kind::Procedure(callee) => callee.symbol(),
            _ => None,
        }
    }

    /// The named parts of a designator, from the last to the first.
    pub fn symbols(&self) -> impl Iterator<Item = SymbolId> {
        self.parts().filter_map(Expr::symbol)
    }

    pub fn first_symbol(&self) -> Option<SymbolId> {
        self.symbols().last()
    }

    pub fn last_symbol(&self) -> Option<SymbolId> {
        self.symbols().next()
    }

    /// `x`, but not `a%x` or `x(1)`.
    pub fn whole_object(&self) -> Option<SymbolId> {
        if let Kind::Object(symbol) = self.kind { Some(symbol) } else { None }
    }

    /// `x` or `a%x`, but not `x(1)`.
    pub fn whole_object_or_component(&self) -> Option<SymbolId> {
        if matches!(self.kind, Kind::Procedure(_)) { None } else { self.symbol() }
    }

    /// A data designator, whether or not it is a variable.
    pub fn is_designator(&self) -> bool {
        !matches!(self.kind, Kind::Procedure(_)) && self.parts().any(|part| matches!(part.kind, Kind::Object(_)))
    }

    pub fn is_coindexed(&self) -> bool {
        self.parts().any(|part| matches!(part.kind, Kind::Coindexed { .. }))
    }

    /// Calls `visit` on each direct operand, subscript, argument or value.
    pub fn for_each_child<'e>(&'e self, visit: &mut impl FnMut(&'e Expr)) {
        fn items<'e>(list: &'e [ArrayItem], visit: &mut impl FnMut(&'e Expr)) {
            for item in list {
                match item {
                    ArrayItem::Value(value) => visit(value),
                    ArrayItem::Loop { lower, upper, stride, items: inner, .. } => {
                        [lower, upper].into_iter().chain(stride).for_each(&mut *visit);
                        items(inner, visit);
                    }
                }
            }
        }
        self.base().into_iter().for_each(&mut *visit);
        match &self.kind {
            Kind::Subscripted { subscripts, .. } => {
                for subscript in subscripts {
                    match subscript {
                        Subscript::Index(index) => visit(index),
                        Subscript::Triplet { lower, upper, stride } => {
                            lower.iter().chain(upper).chain(stride).for_each(&mut *visit);
                        }
                    }
                }
            }
            Kind::Coindexed { cosubscripts, .. } => cosubscripts.iter().for_each(visit),
            Kind::Substring { lower, upper, .. } => lower.iter().chain(upper).for_each(visit),
            Kind::Null(Some(mold)) => visit(mold),
            Kind::TypeParam { base: operand, .. } => operand.iter().for_each(visit),
            Kind::Call(call) => {
                if let Callee::Component { base, .. } = &call.callee {
                    visit(base);
                }
                call.exprs().for_each(visit);
            }
            Kind::Parenthesized(operand) | Kind::Negate(operand) | Kind::Not(operand) | Kind::Convert(operand) => {
                visit(operand);
            }
            Kind::Binary(_, left, right) | Kind::Complex(left, right) => {
                visit(left);
                visit(right);
            }
            Kind::Array(list) => items(list, visit),
            Kind::Structure(components) => components.iter().for_each(|(_, value)| visit(value)),
            _ => {}
        }
    }

    /// The first result of `test` on this expression or any inside it, parents first and left to right.
    pub fn find_map<'e, T>(&'e self, test: &mut impl FnMut(&'e Expr) -> Option<T>) -> Option<T> {
        let mut found = test(self);
        if found.is_none() {
            self.for_each_child(&mut |child| {
                if found.is_none() {
                    found = child.find_map(test);
                }
            });
        }
        found
    }

    /// Calls `visit` on this expression and every one inside it.
    pub fn walk<'e>(&'e self, visit: &mut impl FnMut(&'e Expr)) {
        visit(self);
        self.for_each_child(&mut |child| child.walk(visit));
    }
}

/// What an assignment statement turned out to be.
#[derive(Clone, Debug)]
pub struct Assignment {
    pub lhs: Expr,
    /// As written: not converted to the type of `lhs`.
    pub rhs: Expr,
    pub kind: AssignmentKind,
}

#[derive(Clone, Debug)]
pub enum AssignmentKind {
    Intrinsic,
    Defined(Call),
    /// With its lower bounds, or with its lower and upper bounds for a remapping.
    Pointer(Vec<(Expr, Option<Expr>)>),
}
