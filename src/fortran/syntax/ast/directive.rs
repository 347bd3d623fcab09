//! OpenMP and OpenACC directives, which share one shape.

use super::*;

/// A directive with whatever it governs.
#[derive(Clone, Debug)]
pub struct DirectiveConstruct {
    pub begin: Directive,
    /// The associated block, loop or statements. Empty for a standalone or declarative directive.
    pub body: Block,
    pub end: Option<Directive>,
}

#[derive(Clone, Debug)]
pub struct Directive {
    pub id: DirectiveId,
    /// From the directive's name to the end of its clauses.
    pub loc: Loc,
    pub name_loc: Loc,
    /// What stands in parentheses right after the name.
    pub args: Vec<Term>,
    pub clauses: Vec<Clause>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DirectiveId {
    Omp(Omp),
    Acc(Acc),
}

/// `name(modifiers: args)`.
#[derive(Clone, Debug)]
pub struct Clause {
    pub name: Name,
    pub loc: Loc,
    pub modifiers: Vec<Term>,
    pub args: Vec<Term>,
}

/// An argument or a modifier.
#[derive(Clone, Debug)]
pub struct Term {
    pub loc: Loc,
    pub kind: TermKind,
}

#[derive(Clone, Debug)]
pub enum TermKind {
    /// An expression that is evaluated.
    Value(Expr),
    /// A list item: a designator, or the name of a procedure.
    Object(Expr),
    /// `/name/`.
    CommonBlock(Ident),
    /// A keyword, an operator or `*`, with anything that follows it in parentheses.
    Word(Name, Vec<Term>),
    Type(TypeSpec),
}

keywords!(Omp { Parallel = "parallel" });

keywords!(Acc {
    Atomic = "atomic", Cache = "cache", Data = "data", Declare = "declare", EnterData = "enter data",
    ExitData = "exit data", HostData = "host_data", Init = "init", Kernels = "kernels", KernelsLoop = "kernels loop",
    Loop = "loop", Parallel = "parallel", ParallelLoop = "parallel loop", Routine = "routine", Serial = "serial",
    SerialLoop = "serial loop", Set = "set", Shutdown = "shutdown", Update = "update", Wait = "wait",
});

impl DirectiveId {
    /// Whether it belongs in a specification part.
    pub fn is_declarative(self) -> bool {
        matches!(self, DirectiveId::Acc(Acc::Declare | Acc::Routine))
    }
}

impl DirectiveConstruct {
    /// Whether it belongs in a specification part.
    pub fn is_declarative(&self) -> bool {
        self.begin.id.is_declarative()
    }
}
