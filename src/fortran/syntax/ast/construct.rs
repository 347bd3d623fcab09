//! Executable constructs.

use super::*;

/// An IF or WHERE construct, or its one-statement form.
#[derive(Clone, Debug)]
pub struct Conditional {
    pub name: Option<Ident>,
    /// At least one.
    pub branches: Vec<Branch>,
    /// `None` for an IF or WHERE statement, whose one branch holds one statement.
    pub end: Option<Marker>,
}

#[derive(Clone, Debug)]
pub struct Branch {
    /// The ELSE IF, ELSE or ELSEWHERE statement. For the first branch, only `loc` is set: that of the construct.
    pub marker: Marker,
    pub condition: Option<Expr>,
    pub body: Block,
}

#[derive(Clone, Debug)]
pub struct Do {
    pub name: Option<Ident>,
    /// The `10` of `DO 10 i = …`.
    pub terminal: Option<Label>,
    pub control: LoopControl,
    /// With the terminal statement of a label DO, unless that is END DO. Loops that share one are nested.
    pub body: Block,
    /// `None` if a label DO ends on something other than END DO, or if its label never comes.
    pub end: Option<Marker>,
}

#[derive(Clone, Debug)]
pub enum LoopControl {
    Forever,
    Counted(Box<LoopBounds>),
    While(Expr),
    Concurrent(ConcurrentHeader, Vec<Locality>),
}

#[derive(Clone, Debug)]
pub struct ConcurrentHeader {
    pub ty: Option<TypeSpec>,
    pub controls: Vec<LoopBounds>,
    pub mask: Option<Box<Expr>>,
}

#[derive(Clone, Debug)]
pub enum Locality {
    Local(Vec<Ident>),
    LocalInit(Vec<Ident>),
    Reduce(ReduceOp, Vec<Ident>),
    Shared(Vec<Ident>),
    DefaultNone,
}

keywords!(ReduceOp {
    Add = "+", Multiply = "*", And = ".and.", Or = ".or.", Eqv = ".eqv.", Neqv = ".neqv.",
    Max = "max", Min = "min", Iand = "iand", Ior = "ior", Ieor = "ieor",
});

#[derive(Clone, Debug)]
pub struct Forall {
    pub name: Option<Ident>,
    pub header: ConcurrentHeader,
    pub body: Block,
    /// `None` for a FORALL statement.
    pub end: Option<Marker>,
}

keywords!(SelectKind { Case = "case", Rank = "rank", Type = "type" });

#[derive(Clone, Debug)]
pub struct Select {
    pub kind: SelectKind,
    pub name: Option<Ident>,
    /// The `a` of `a => selector`.
    pub associate: Option<Ident>,
    pub selector: Expr,
    pub cases: Vec<Case>,
    pub end: Marker,
}

#[derive(Clone, Debug)]
pub struct Case {
    pub marker: Marker,
    pub guard: Guard,
    pub body: Block,
}

#[derive(Clone, Debug)]
pub enum Guard {
    Default,
    Values(Vec<CaseValue>),
    Rank(Expr),
    RankStar,
    TypeIs(TypeSpec),
    /// The spec is a `TypeKind::Class`.
    ClassIs(TypeSpec),
}

#[derive(Clone, Debug)]
pub enum CaseValue {
    One(Expr),
    Range(Option<Expr>, Option<Expr>),
}

#[derive(Clone, Debug)]
pub struct Associate {
    pub name: Option<Ident>,
    pub associations: Vec<(Ident, Expr)>,
    pub body: Block,
    pub end: Marker,
}

#[derive(Clone, Debug)]
pub struct BlockConstruct {
    pub name: Option<Ident>,
    pub body: Block,
    pub end: Marker,
}

#[derive(Clone, Debug)]
pub struct Critical {
    pub name: Option<Ident>,
    pub specifiers: Vec<Specifier>,
    pub body: Block,
    pub end: Marker,
}

#[derive(Clone, Debug)]
pub struct ChangeTeam {
    pub name: Option<Ident>,
    pub team: Expr,
    /// `name[codimensions] => selector`.
    pub associations: Vec<(Entity, Expr)>,
    pub specifiers: Vec<Specifier>,
    pub body: Block,
    pub end: Marker,
    pub end_specifiers: Vec<Specifier>,
}

/// `!$cuf kernel do(depth) <<<grid, block, stream=…>>> reduce(…)`.
#[derive(Clone, Debug)]
pub struct CufKernel {
    pub depth: Option<Expr>,
    /// `None` for each `*`; empty with no chevrons.
    pub grid: Vec<Option<Expr>>,
    pub block: Vec<Option<Expr>>,
    pub stream: Option<Expr>,
    pub reductions: Vec<CufReduction>,
    /// The `Do` that follows, if one does.
    pub body: Option<Stmt>,
}

#[derive(Clone, Debug)]
pub struct CufReduction {
    pub op: ReduceOp,
    pub variables: Vec<Expr>,
}
