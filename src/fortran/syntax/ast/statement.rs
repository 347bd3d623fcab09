//! Statements. A construct is one statement that holds others.

use super::*;

/// Specification and executable statements, in source order.
pub type Block = Vec<Stmt>;

#[derive(Clone, Debug)]
pub struct Stmt {
    pub id: StmtId,
    /// The statement with its label; for a construct, its first statement.
    pub loc: Loc,
    pub label: Option<Label>,
    pub kind: StmtKind,
}

#[derive(Clone, Debug)]
pub enum StmtKind {
    // Specification statements.
    Use(Box<Use>),
    Import(ImportKind, Vec<Ident>),
    Implicit(Vec<ImplicitSpec>),
    ImplicitNone(Vec<ImplicitNone>),
    /// `old_style` has no parentheses: `PARAMETER n = 1`.
    Parameter {
        old_style: bool,
        constants: Vec<(Ident, Expr)>,
    },
    Declaration(Box<Declaration>),
    Procedure(Box<ProcedureDeclaration>),
    Attribute(Box<AttributeStmt>),
    /// PUBLIC or PRIVATE, perhaps with no list.
    Access {
        public: bool,
        specs: Vec<GenericSpec>,
    },
    Common(Vec<CommonBlock>),
    Equivalence(Vec<Vec<Expr>>),
    Namelist(Vec<NamelistGroup>),
    CrayPointer(Vec<CrayPointer>),
    Generic(Box<Generic>),
    DerivedType(Box<DerivedType>),
    Sequence,
    Final(Vec<Ident>),
    Structure(Box<Structure>),
    /// The fields of each MAP.
    Union(Vec<Block>),
    /// `ENUM, BIND(C)`, whose body has `Enumerator` statements.
    Enum {
        body: Block,
        end: Box<Marker>,
    },
    Enumerator(Vec<Entity>),
    Interface(Box<Interface>),
    InterfaceBody(Box<Unit>),
    /// `[MODULE] PROCEDURE names` in an interface block.
    ModuleProcedure {
        module: bool,
        names: Vec<Ident>,
    },

    // Statements that may stand among either sort.
    Data(Vec<DataSet>),
    /// The parenthesised format specification.
    Format(Loc),
    Entry(Box<Signature>),
    CompilerDirective(Box<CompilerDirective>),
    /// OpenMP or OpenACC.
    Directive(Box<DirectiveConstruct>),

    // Action statements.
    /// Also a statement function, which only the names tell from an assignment.
    Assignment(Box<Assignment>),
    /// Bounds are the triplets of an `Apply` on the left.
    PointerAssignment(Box<Assignment>),
    Call(Box<Call>),
    Allocate(Box<Allocate>),
    Deallocate {
        objects: Vec<Expr>,
        specifiers: Vec<Specifier>,
    },
    Nullify(Vec<Expr>),
    Io(Box<Io>),
    ImageControl(Box<ImageControl>),
    Continue,
    Cycle(Option<Ident>),
    Exit(Option<Ident>),
    Goto(Label),
    ComputedGoto {
        labels: Vec<Label>,
        selector: Box<Expr>,
    },
    /// `ASSIGN label TO variable`.
    Assign {
        label: Label,
        variable: Box<Expr>,
    },
    AssignedGoto {
        variable: Box<Expr>,
        labels: Vec<Label>,
    },
    ArithmeticIf {
        value: Box<Expr>,
        labels: [Label; 3],
    },
    Return(Option<Box<Expr>>),
    /// STOP or ERROR STOP. The only specifier is QUIET=.
    Stop {
        error: bool,
        code: Option<Box<Expr>>,
        specifiers: Vec<Specifier>,
    },
    Pause(Option<Box<Expr>>),
    FailImage,

    // Constructs, and their one-statement forms.
    If(Box<Conditional>),
    Where(Box<Conditional>),
    Do(Box<Do>),
    Forall(Box<Forall>),
    Select(Box<Select>),
    Associate(Box<Associate>),
    Block(Box<BlockConstruct>),
    Critical(Box<Critical>),
    ChangeTeam(Box<ChangeTeam>),
    CufKernel(Box<CufKernel>),
}

#[derive(Clone, Debug)]
pub struct Assignment {
    pub target: Expr,
    pub value: Expr,
}

#[derive(Clone, Debug)]
pub struct Call {
    /// From CALL to the end, without any label.
    pub loc: Loc,
    /// A `Name` or a `Component`.
    pub procedure: Expr,
    pub chevrons: Option<Box<Chevrons>>,
    pub args: Vec<Arg>,
}

/// `<<<grid, block, bytes, stream>>>`.
#[derive(Clone, Debug)]
pub struct Chevrons {
    /// `None` for `*`.
    pub grid: Option<Expr>,
    pub block: Expr,
    pub bytes: Option<Expr>,
    pub stream: Option<Expr>,
}

#[derive(Clone, Debug)]
pub struct Allocate {
    pub ty: Option<TypeSpec>,
    pub allocations: Vec<Allocation>,
    pub specifiers: Vec<Specifier>,
}

#[derive(Clone, Debug)]
pub struct Allocation {
    pub loc: Loc,
    /// A `Name` or a `Component`.
    pub object: Expr,
    pub dimensions: Option<ArraySpec>,
    pub codimensions: Option<ArraySpec>,
}

/// A `!dir$` line.
#[derive(Clone, Debug)]
pub enum CompilerDirective {
    IgnoreTkr(Vec<IgnoreTkr>),
    /// `ASSUME_ALIGNED x:64, …`.
    AssumeAligned(Vec<(Expr, u64)>),
    Prefetch(Vec<Expr>),
    LoopCount(Vec<u64>),
    /// A directive about the next loop or statement, with any count.
    Hint(Hint, Option<u64>),
    /// `name [=|: value], …`, which flang parses and ignores.
    NameValues(Vec<(Ident, Option<u64>)>),
    Unrecognized,
}

keywords!(Hint {
    VectorAlways = "vector always", VectorLength = "vector vectorlength", NoVector = "novector",
    UnrollAndJam = "unroll_and_jam", Unroll = "unroll", NoUnrollAndJam = "nounroll_and_jam", NoUnroll = "nounroll",
    Ivdep = "ivdep", ForceInline = "forceinline", Inline = "inline", NoInline = "noinline",
});

/// `(letters) name`.
#[derive(Clone, Debug)]
pub struct IgnoreTkr {
    /// What stands between the parentheses.
    pub letters: Option<Loc>,
    pub name: Ident,
}
