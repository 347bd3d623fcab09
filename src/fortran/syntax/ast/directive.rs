//! OpenMP and OpenACC directives, which share one shape.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::*;

/// A directive with whatever it governs.
#[derive(Clone, Debug)]
pub struct DirectiveConstruct {
    pub begin: Directive,
    /// The associated block, loop or statements. Empty for a standalone or declarative directive.
    pub body: Block,
    pub end: Option<Directive>,
    /// Whether it stands among the specification statements, and does not end them.
    pub in_specification: bool,
}

#[derive(Clone, Debug)]
pub struct Directive {
    pub id: DirectiveId,
    /// From the directive's name to the end of its clauses.
    pub loc: Loc,
    pub name_loc: Loc,
    /// An END directive. One that ends nothing is the `begin` of a construct of its own.
    pub is_end: bool,
    /// Underscores join the words of its name.
    pub has_underscores: bool,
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
    pub name: ClauseId,
    pub loc: Loc,
    pub modifiers: Vec<Term>,
    /// Only a blank stands between two of its modifiers.
    pub lacks_comma: bool,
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
    /// An iterator with its range, or a mapper's variable.
    Declared(Box<Declared>),
    /// In a metadirective.
    Directive(Box<Directive>),
    /// In a context selector.
    Clause(Box<Clause>),
    /// The combiner or the initializer of a reduction: an assignment or a call. It means something else for each of the
    /// reduction's types, so each has a copy.
    Statement(Vec<Stmt>),
}

keywords!(Omp {
    Allocate = "allocate", Allocators = "allocators", Assume = "assume", Assumes = "assumes", Atomic = "atomic",
    Barrier = "barrier", Cancel = "cancel", CancellationPoint = "cancellation point", Critical = "critical",
    DeclareMapper = "declare mapper", DeclareReduction = "declare reduction", DeclareSimd = "declare simd",
    DeclareTarget = "declare target", DeclareVariant = "declare variant", Depobj = "depobj", Dispatch = "dispatch",
    Distribute = "distribute", DistributeParallelDo = "distribute parallel do",
    DistributeParallelDoSimd = "distribute parallel do simd", DistributeSimd = "distribute simd", Do = "do",
    DoSimd = "do simd", Error = "error", Flush = "flush", Fuse = "fuse", Groupprivate = "groupprivate",
    Interop = "interop", Loop = "loop", Masked = "masked", MaskedTaskloop = "masked taskloop",
    MaskedTaskloopSimd = "masked taskloop simd", Master = "master", MasterTaskloop = "master taskloop",
    MasterTaskloopSimd = "master taskloop simd", Metadirective = "metadirective", Nothing = "nothing",
    Ordered = "ordered", Parallel = "parallel", ParallelDo = "parallel do", ParallelDoSimd = "parallel do simd",
    ParallelLoop = "parallel loop", ParallelMasked = "parallel masked", ParallelMaskedTaskloop = "parallel masked taskloop",
    ParallelMaskedTaskloopSimd = "parallel masked taskloop simd", ParallelMaster = "parallel master",
    ParallelMasterTaskloop = "parallel master taskloop", ParallelMasterTaskloopSimd = "parallel master taskloop simd",
    ParallelSections = "parallel sections", ParallelWorkshare = "parallel workshare", Requires = "requires",
    Scan = "scan", Scope = "scope", Section = "section", Sections = "sections", Simd = "simd", Single = "single",
    Target = "target", TargetData = "target data", TargetEnterData = "target enter data",
    TargetExitData = "target exit data", TargetLoop = "target loop", TargetParallel = "target parallel",
    TargetParallelDo = "target parallel do", TargetParallelDoSimd = "target parallel do simd",
    TargetParallelLoop = "target parallel loop", TargetSimd = "target simd", TargetTeams = "target teams",
    TargetTeamsDistribute = "target teams distribute",
    TargetTeamsDistributeParallelDo = "target teams distribute parallel do",
    TargetTeamsDistributeParallelDoSimd = "target teams distribute parallel do simd",
    TargetTeamsDistributeSimd = "target teams distribute simd", TargetTeamsLoop = "target teams loop",
    TargetTeamsWorkdistribute = "target teams workdistribute", TargetUpdate = "target update", Task = "task",
    Taskgraph = "taskgraph", Taskgroup = "taskgroup", Taskloop = "taskloop", TaskloopSimd = "taskloop simd",
    Taskwait = "taskwait", Taskyield = "taskyield", Teams = "teams", TeamsDistribute = "teams distribute",
    TeamsDistributeParallelDo = "teams distribute parallel do",
    TeamsDistributeParallelDoSimd = "teams distribute parallel do simd",
    TeamsDistributeSimd = "teams distribute simd", TeamsLoop = "teams loop",
    TeamsWorkdistribute = "teams workdistribute", Threadprivate = "threadprivate", Tile = "tile", Unknown = "?", Unroll = "unroll",
    Workdistribute = "workdistribute", Workshare = "workshare",
});

keywords!(Acc {
    Atomic = "atomic", Cache = "cache", Data = "data", Declare = "declare", EnterData = "enter data",
    ExitData = "exit data", HostData = "host_data", Init = "init", Kernels = "kernels", KernelsLoop = "kernels loop",
    Loop = "loop", Parallel = "parallel", ParallelLoop = "parallel loop", Routine = "routine", Serial = "serial",
    SerialLoop = "serial loop", Set = "set", Shutdown = "shutdown", Update = "update", Wait = "wait",
});

#[derive(Clone, Debug)]
pub struct Declared {
    pub ty: Option<TypeSpec>,
    pub name: Ident,
    pub range: Triplet,
}

impl DirectiveId {
    /// An OpenACC compute construct or loop, whose statements run on the device.
    pub fn is_device_region(self) -> bool {
        use Acc::*;
        matches!(self, DirectiveId::Acc(Kernels | KernelsLoop | Loop | Parallel | ParallelLoop | Serial | SerialLoop))
    }

    /// The spelling in lower case.
    pub fn text(self) -> &'static str {
        match self {
            DirectiveId::Omp(id) => id.text(),
            DirectiveId::Acc(id) => id.text(),
        }
    }
}

impl std::fmt::Display for DirectiveId {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.text().to_ascii_uppercase())
    }
}

impl Omp {
    /// The directives that a compound one is made of, outermost first; for any other, itself.
    pub fn leaves(self) -> &'static [Omp] {
        static LEAVES: LazyLock<Vec<Vec<Omp>>> = LazyLock::new(|| {
            let split = |id: &Omp| id.text().split(' ').map(Omp::from_text).collect::<Option<_>>().unwrap_or(vec![*id]);
            Omp::ALL.iter().map(split).collect()
        });
        &LEAVES[self as usize]
    }

    /// The directives whose names start with these two letters.
    pub fn starting_with(letters: [u8; 2]) -> &'static [Omp] {
        static BY_LETTERS: LazyLock<FxHashMap<[u8; 2], Vec<Omp>>> = LazyLock::new(|| {
            let mut groups = FxHashMap::<_, Vec<_>>::default();
            for (&letters, &id) in Omp::ALL.iter().filter_map(|id| Some((id.text().as_bytes().first_chunk()?, id))) {
                groups.entry(letters).or_default().push(id);
            }
            groups
        });
        BY_LETTERS.get(&letters).map_or(&[], Vec::as_slice)
    }

    pub fn has(self, leaf: Omp) -> bool {
        self.leaves().contains(&leaf)
    }

    pub fn outermost(self) -> Omp {
        self.leaves()[0]
    }

    pub fn innermost(self) -> Omp {
        self.leaves()[self.leaves().len() - 1]
    }

    /// Whether it may only stand in a specification part.
    pub fn is_declarative(self) -> bool {
        use Omp::*;
        matches!(
            self,
            Assumes
                | DeclareMapper
                | DeclareReduction
                | DeclareSimd
                | DeclareTarget
                | DeclareVariant
                | Groupprivate
                | Requires
                | Threadprivate
        )
    }

    pub fn transforms_loops(self) -> bool {
        matches!(self, Omp::Fuse | Omp::Tile | Omp::Unroll)
    }

    pub fn applies_to_loop(self) -> bool {
        self.transforms_loops()
            || matches!(self.innermost(), Omp::Distribute | Omp::Do | Omp::Loop | Omp::Simd | Omp::Taskloop)
    }

    pub fn applies_to_block(self) -> bool {
        use Omp::*;
        matches!(
            self.innermost(),
            Assume
                | Critical
                | Masked
                | Master
                | Ordered
                | Parallel
                | Scope
                | Sections
                | Single
                | Target
                | TargetData
                | Task
                | Taskgraph
                | Taskgroup
                | Teams
                | Workdistribute
                | Workshare
        )
    }
}

impl Acc {
    pub fn applies_to_loop(self) -> bool {
        matches!(self, Acc::Loop | Acc::KernelsLoop | Acc::ParallelLoop | Acc::SerialLoop)
    }

    pub fn applies_to_block(self) -> bool {
        matches!(self, Acc::Data | Acc::HostData | Acc::Kernels | Acc::Parallel | Acc::Serial)
    }

    pub fn is_compute(self) -> bool {
        matches!(self, Acc::Kernels | Acc::Parallel | Acc::Serial) || self.applies_to_loop() && self != Acc::Loop
    }
}

impl DirectiveConstruct {
    /// Whether it belongs in a specification part.
    pub fn is_declarative(&self) -> bool {
        self.in_specification
    }
}

impl Directive {
    pub fn all(&self, name: ClauseId) -> impl Iterator<Item = &Clause> {
        self.clauses.iter().filter(move |clause| clause.name == name)
    }

    pub fn clause(&self, name: ClauseId) -> Option<&Clause> {
        self.clauses.iter().find(|clause| clause.name == name)
    }

    pub fn has(&self, name: ClauseId) -> bool {
        self.clause(name).is_some()
    }
}

impl Clause {
    /// The first argument, if it is an expression.
    pub fn value(&self) -> Option<&Expr> {
        self.args.first()?.expr()
    }

    /// The first argument, if it is a keyword.
    pub fn word(&self) -> Option<&str> {
        self.args.first()?.word()
    }

    pub fn modifier(&self, word: &str) -> Option<&Term> {
        self.modifiers.iter().find(|modifier| modifier.word() == Some(word))
    }
}

impl Term {
    pub fn word(&self) -> Option<&str> {
        if let TermKind::Word(word, _) = &self.kind { Some(word) } else { None }
    }

    /// What follows a keyword.
    pub fn args(&self) -> &[Term] {
        if let TermKind::Word(_, args) = &self.kind { args } else { &[] }
    }

    pub fn expr(&self) -> Option<&Expr> {
        if let TermKind::Value(expr) | TermKind::Object(expr) = &self.kind { Some(expr) } else { None }
    }
}
