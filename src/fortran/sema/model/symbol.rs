//! Symbols: what a name stands for in a scope.

use std::fmt;
use std::sync::Arc;

use bitflags::bitflags;
use fastlit_fortran_syntax::{Loc, Name};

use crate::{ArraySpec, Expr, Operator, ScopeId, Type};

/// A symbol of this file or of one whose modules it uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SymbolId {
    pub(crate) unit: u32,
    pub(crate) index: u32,
}

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Attrs: u32 {
        const ABSTRACT = 1 << 0;
        const ALLOCATABLE = 1 << 1;
        const ASYNCHRONOUS = 1 << 2;
        const BIND_C = 1 << 3;
        const CONTIGUOUS = 1 << 4;
        const DEFERRED = 1 << 5;
        const ELEMENTAL = 1 << 6;
        const EXTERNAL = 1 << 7;
        const IMPURE = 1 << 8;
        const INTENT_IN = 1 << 9;
        const INTENT_INOUT = 1 << 10;
        const INTENT_OUT = 1 << 11;
        const INTRINSIC = 1 << 12;
        const MODULE = 1 << 13;
        const NON_OVERRIDABLE = 1 << 14;
        const NON_RECURSIVE = 1 << 15;
        const NOPASS = 1 << 16;
        const OPTIONAL = 1 << 17;
        const PARAMETER = 1 << 18;
        const PASS = 1 << 19;
        const POINTER = 1 << 20;
        const PRIVATE = 1 << 21;
        const PROTECTED = 1 << 22;
        const PUBLIC = 1 << 23;
        const PURE = 1 << 24;
        const RECURSIVE = 1 << 25;
        const SAVE = 1 << 26;
        const TARGET = 1 << 27;
        const VALUE = 1 << 28;
        const VOLATILE = 1 << 29;
    }

    /// What is known of a symbol beyond its attributes.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Flags: u32 {
        const DUMMY = 1 << 0;
        const RESULT = 1 << 1;
        const FUNCTION = 1 << 2;
        const SUBROUTINE = 1 << 3;
        const STATEMENT_FUNCTION = 1 << 4;
        const IMPLICITLY_TYPED = 1 << 5;
        const PARENT_COMPONENT = 1 << 6;
        const CRAY_POINTER = 1 << 7;
        const CRAY_POINTEE = 1 << 8;
        const IN_DATA = 1 << 9;
        const IN_NAMELIST = 1 << 10;
        const IN_EQUIVALENCE = 1 << 11;
        const LOCAL = 1 << 12;
        const LOCAL_INIT = 1 << 13;
        const SHARED = 1 << 14;
        const REDUCE = 1 << 15;
        /// The index of an implied DO in an array constructor or a DATA statement.
        const IMPLIED_INDEX = 1 << 16;
        /// A dummy argument of an ENTRY statement alone.
        const ENTRY_DUMMY = 1 << 17;
        /// It has an initializer, even an erroneous one.
        const INITIALIZED = 1 << 18;
        /// The SAVE attribute was written, in a declaration or a SAVE statement.
        const EXPLICIT_SAVE = 1 << 19;
        /// BIND(C) came with NAME=.
        const EXPLICIT_BIND_NAME = 1 << 20;
        /// A specification expression read it while it was still a scalar, or had no type.
        const USED_IN_SPECIFICATION = 1 << 21;
        /// The checker made it; no statement declares it.
        const GENERATED = 1 << 22;
        /// A generic that a statement of its scope declares, not one that USE statements merged.
        const DECLARED_GENERIC = 1 << 23;
        /// A COMMON statement names it, even one that is still to be resolved.
        const IN_COMMON = 1 << 24;
        /// `BIND(C, CDEFINED)`: C code defines it.
        const CDEFINED = 1 << 25;
        /// An error has left it without a kind, or an associate name without a type.
const UNKNOWN_KIND = 1 << 26;
/// Only a reference shows that it is an external procedure.
        const IMPLIED_EXTERNAL = 1 << 27;
        /// A named constant that took its shape from its value.
        const IMPLIED_SHAPE = 1 << 28;
        /// A named constant that took its length from its value.
        const IMPLIED_LENGTH = 1 << 29;
        /// In an OpenMP THREADPRIVATE directive.
        const THREADPRIVATE = 1 << 30;
        /// In an OpenMP DECLARE TARGET directive, or for nvfortran in OpenACC's DECLARE.
        const DECLARE_TARGET = 1 << 31;
    }

    /// The letters of `!DIR$ IGNORE_TKR`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct IgnoreTkr: u8 {
        const TYPE = 1;
        const KIND = 2;
        const RANK = 4;
        const DEVICE = 8;
        const MANAGED = 16;
        const CONTIGUOUS = 32;
        const POINTER = 64;
    }
}

impl Attrs {
    pub const INTENT: Attrs = Attrs::INTENT_IN.union(Attrs::INTENT_INOUT).union(Attrs::INTENT_OUT);
    pub const ACCESS: Attrs = Attrs::PUBLIC.union(Attrs::PRIVATE);
    pub const ALLOCATABLE_OR_POINTER: Attrs = Attrs::ALLOCATABLE.union(Attrs::POINTER);

    /// Each as Fortran spells it, in alphabetical order.
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        let rests = std::iter::successors(Some(self.bits()), |bits| Some(bits & bits.wrapping_sub(1)));
        rests.take_while(|&bits| bits != 0).map(|bits| {
            match <Attrs as bitflags::Flags>::FLAGS[bits.trailing_zeros() as usize].name() {
                "BIND_C" => "BIND(C)",
                "INTENT_IN" => "INTENT(IN)",
                "INTENT_INOUT" => "INTENT(INOUT)",
                "INTENT_OUT" => "INTENT(OUT)",
                name => name,
            }
        })
    }
}

/// The first attribute, as Fortran spells it.
impl fmt::Display for Attrs {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.words().next().unwrap_or(""))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CudaData {
    Constant,
    Device,
    Managed,
    Pinned,
    Shared,
    Texture,
    Unified,
}

impl fmt::Display for CudaData {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_uppercase())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CudaProcedure {
    Host,
    Device,
    HostDevice,
    Global,
    GridGlobal,
}

impl CudaProcedure {
    pub fn is_kernel(self) -> bool {
        matches!(self, CudaProcedure::Global | CudaProcedure::GridGlobal)
    }
}

impl fmt::Display for CudaProcedure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["Host", "Device", "HostDevice", "Global", "Grid_Global"][*self as usize])
    }
}

#[derive(Clone, Debug)]
pub struct Symbol {
    pub name: Name,
    /// Where it is declared, in the file that declares it.
    pub loc: Loc,
    pub owner: ScopeId,
    /// The scope that it names: a module's, a subprogram's or a derived type's.
    pub scope: Option<ScopeId>,
    pub attrs: Attrs,
    pub flags: Flags,
    /// The declared or implicit type. `Context::type_of` also sees through association and interfaces.
    pub ty: Option<Type>,
    pub bind_name: Option<Arc<str>>,
    pub class: Class,
}

#[derive(Clone, Debug)]
pub enum Class {
    /// Only attributes are known.
    Unknown,
    /// An object or a function, which the rest of the scope will decide.
    Entity,
    /// A variable, named constant or data component.
    Object(Box<Object>),
    /// An external, dummy or intrinsic procedure without an interface body, or a procedure pointer.
    Procedure(Box<ProcedureEntity>),
    /// A subprogram, ENTRY, interface body or statement function.
    Subprogram(Box<Subprogram>),
    /// A contained subprogram whose own declarations are still to come.
    Forward {
        internal: bool,
    },
    Associate(Box<Associate>),
    /// Use-associated from `module`, where it is `symbol`.
    Use {
        symbol: SymbolId,
        module: SymbolId,
    },
    /// Use-associated with several things: each with its module and its USE statement.
    Ambiguous(Vec<(SymbolId, SymbolId, Loc)>),
    /// A host's entity under local attributes: VOLATILE, ASYNCHRONOUS, or a locality.
    Host(SymbolId),
    Generic(Box<Generic>),
    DerivedType(Box<DerivedType>),
    TypeParam(Box<TypeParam>),
    Binding(Binding),
    Namelist(Vec<SymbolId>),
    /// A COMMON block, with its members; the blank one has an empty name.
    Common(Vec<SymbolId>),
    Module(Module),
    /// A main program or a BLOCK DATA.
    Program,
    ConstructName,
    /// A subprogram's own name inside it, where nothing else took that.
    ScopeName,
}

#[derive(Clone, Debug, Default)]
pub struct Object {
    pub array: ArraySpec,
    pub coarray: ArraySpec,
    /// Converted to the object's type and shape, and folded.
    pub init: Option<Expr>,
    pub common: Option<SymbolId>,
    pub cuda: Option<CudaData>,
    pub ignore_tkr: IgnoreTkr,
    /// The KIND of a component, where it depends on the type's parameters.
    pub kind_expr: Option<Expr>,
    /// The pointer of a Cray pointee.
    pub cray_pointer: Option<SymbolId>,
}

#[derive(Clone, Debug, Default)]
pub struct ProcedureEntity {
    pub interface: Option<SymbolId>,
    /// `=> target`, or `Some(None)` for `=> NULL()`.
    pub init: Option<Option<SymbolId>>,
    pub pass: Option<Name>,
    /// The KIND of a component's result, where it depends on the type's parameters.
    pub kind_expr: Option<Expr>,
    /// It was launched with chevrons, though it has no interface.
    pub is_kernel: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Subprogram {
    /// `None` is an alternate return.
    pub dummies: Vec<Option<SymbolId>>,
    pub result: Option<SymbolId>,
    pub is_interface: bool,
    /// The subprogram that an ENTRY statement stands in.
    pub entry_of: Option<ScopeId>,
    /// A statement function's expression.
    pub body: Option<Expr>,
    /// The interface body of a separate module procedure.
    pub module_interface: Option<SymbolId>,
    pub cuda: Option<CudaProcedure>,
    /// The GANG, WORKER or VECTOR clause of its OpenACC ROUTINE directive.
    pub routine_level: Option<crate::ast::ClauseId>,
    pub launch_bounds: Vec<i64>,
    pub cluster_dims: Vec<i64>,
}

/// The associate name of ASSOCIATE, SELECT TYPE, SELECT RANK or CHANGE TEAM.
#[derive(Clone, Debug, Default)]
pub struct Associate {
    pub selector: Option<Expr>,
    /// Under SELECT RANK, the case that it stands in.
    pub rank: Option<RankCase>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RankCase {
    Rank(usize),
    AssumedSize,
    Default,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GenericKind {
    Name,
    DefinedOperator,
    Operator(Operator),
    Not,
    Assignment,
    Io { write: bool, formatted: bool },
}

impl GenericKind {
    /// The name that scopes hold it under, where that does not depend on what the user wrote.
    pub fn key(self) -> Option<Name> {
        Some(match self {
            GenericKind::Name | GenericKind::DefinedOperator => return None,
            GenericKind::Operator(operator) => Name::new(&["operator(", operator.text(), ")"].concat()),
            GenericKind::Not => Name::new("operator(.not.)"),
            GenericKind::Assignment => Name::new("assignment(=)"),
            GenericKind::Io { write: false, formatted: true } => Name::new("read(formatted)"),
            GenericKind::Io { write: false, formatted: false } => Name::new("read(unformatted)"),
            GenericKind::Io { write: true, formatted: true } => Name::new("write(formatted)"),
            GenericKind::Io { write: true, formatted: false } => Name::new("write(unformatted)"),
        })
    }

    pub fn is_operator(self) -> bool {
        matches!(self, GenericKind::DefinedOperator | GenericKind::Operator(_) | GenericKind::Not)
    }
}

#[derive(Clone, Debug)]
pub struct Generic {
    pub kind: GenericKind,
    /// Procedures, or bindings in a derived type, each with the place that names it.
    pub specifics: Vec<(SymbolId, Loc)>,
    /// The procedure of the same name, which the generic hides.
    pub specific: Option<SymbolId>,
    /// The derived type of the same name, which the generic hides.
    pub derived_type: Option<SymbolId>,
    /// A relational operator that an interface has spelled with dots, such as `.EQ.`.
    pub is_dotted: bool,
}

impl Generic {
    pub(crate) fn new(kind: GenericKind) -> Generic {
        Generic { kind, specifics: Vec::new(), specific: None, derived_type: None, is_dotted: false }
    }
}

#[derive(Clone, Debug, Default)]
pub struct DerivedType {
    /// Its own components in order, the parent component first.
    pub components: Vec<SymbolId>,
    /// In type parameter order, the inherited ones first.
    pub params: Vec<SymbolId>,
    pub finals: Vec<(SymbolId, Loc)>,
    pub sequence: bool,
    /// A DEC STRUCTURE.
    pub is_structure: bool,
    /// Named, but not yet defined.
    pub is_forward: bool,
}

#[derive(Clone, Debug, Default)]
pub struct TypeParam {
    /// `None` until its declaration.
    pub is_kind: Option<bool>,
    pub default: Option<Expr>,
    /// Its own KIND, where that depends on earlier parameters.
    pub kind_expr: Option<Expr>,
}

#[derive(Clone, Debug)]
pub struct Binding {
    /// The procedure, or the interface of a DEFERRED binding.
    pub target: SymbolId,
    pub pass: Option<Name>,
}

#[derive(Clone, Debug, Default)]
pub struct Module {
    /// The module at the root of a submodule's tree.
    pub ancestor: Option<SymbolId>,
    pub is_intrinsic: bool,
}

macro_rules! class_accessors {
    ($($get:ident $get_mut:ident $variant:ident $details:ty;)*) => {$(
        pub fn $get(&self) -> Option<&$details> {
            if let Class::$variant(details) = &self.class { Some(details) } else { None }
        }

        pub fn $get_mut(&mut self) -> Option<&mut $details> {
            if let Class::$variant(details) = &mut self.class { Some(details) } else { None }
        }
    )*};
}

impl Symbol {
    class_accessors! {
        object object_mut Object Object;
        procedure procedure_mut Procedure ProcedureEntity;
        subprogram subprogram_mut Subprogram Subprogram;
        associate associate_mut Associate Associate;
        generic generic_mut Generic Generic;
        derived_type derived_type_mut DerivedType DerivedType;
        type_param type_param_mut TypeParam TypeParam;
        binding binding_mut Binding Binding;
        module module_mut Module Module;
    }

    /// Whether it has any of these attributes.
    pub fn has(&self, attrs: Attrs) -> bool {
        self.attrs.intersects(attrs)
    }

    /// Whether it has any of these flags.
    pub fn is(&self, flags: Flags) -> bool {
        self.flags.intersects(flags)
    }

    /// A use-associated name that adds nothing to its entity, except perhaps an accessibility.
    pub(crate) fn is_plain_use(&self) -> bool {
        matches!(self.class, Class::Use { .. }) && Attrs::ACCESS.contains(self.attrs) && self.flags.is_empty()
    }

    /// The KIND of a member of a type, where it depends on the type's parameters.
    pub fn kind_expr(&self) -> Option<&Expr> {
        match &self.class {
            Class::Object(it) => it.kind_expr.as_ref(),
            Class::Procedure(it) => it.kind_expr.as_ref(),
            Class::TypeParam(it) => it.kind_expr.as_ref(),
            _ => None,
        }
    }

    pub fn cuda(&self) -> Option<CudaData> {
        self.object()?.cuda
    }

    pub fn common(&self) -> Option<SymbolId> {
        self.object()?.common
    }
}
