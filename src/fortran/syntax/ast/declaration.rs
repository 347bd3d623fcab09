//! Types, attributes and the parts of specification statements.

use super::{BinaryOp, Block, Expr, Ident, Loc, Marker, UnaryOp};

#[derive(Clone, Debug)]
pub struct TypeSpec {
    pub loc: Loc,
    pub kind: TypeKind,
}

/// `TYPE(INTEGER)` is `Intrinsic`, and `BYTE` is `INTEGER*1`.
#[derive(Clone, Debug)]
pub enum TypeKind {
    Intrinsic(IntrinsicType, Option<KindSelector>),
    DoublePrecision,
    DoubleComplex,
    Character {
        length: Option<ParamValue>,
        form: LengthForm,
        kind: Option<Box<Expr>>,
    },
    /// `TYPE(t)`, and a bare `t` where the grammar has a type-spec.
    Type(DerivedSpec),
    Class(DerivedSpec),
    /// `TYPE(*)`.
    TypeStar,
    /// `CLASS(*)`.
    ClassStar,
    /// `RECORD /name/`.
    Record(Ident),
    /// PowerPC's `VECTOR(element)`; `__VECTOR_PAIR` and `__VECTOR_QUAD` have no element.
    Vector(Option<Box<TypeSpec>>),
}

/// How a character length is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LengthForm {
    /// `(LEN=n)` or `(n)`.
    Selector,
    /// `*5`.
    Digits,
    /// `*(n)`.
    Starred,
}

keywords!(IntrinsicType {
    Integer = "integer", Unsigned = "unsigned", Real = "real", Complex = "complex", Logical = "logical",
});

#[derive(Clone, Debug)]
pub enum KindSelector {
    Kind(Box<Expr>),
    /// `*8`: a size in bytes.
    Star(u64),
}

#[derive(Clone, Debug)]
pub struct DerivedSpec {
    pub name: Ident,
    pub params: Vec<(Option<Ident>, ParamValue)>,
}

/// A type parameter's value, a character length or an array bound.
#[derive(Clone, Debug)]
pub enum ParamValue {
    Expr(Box<Expr>),
    Star,
    Colon,
}

/// The bounds of an array or a coarray.
#[derive(Clone, Debug)]
pub struct ArraySpec {
    pub loc: Loc,
    /// Empty for the assumed rank `(..)`.
    pub dims: Vec<Dimension>,
}

/// `n` is (None, Expr), `1:n` (Some, Expr), `:` (None, Colon), `1:` (Some, Colon), `*` (None, Star).
#[derive(Clone, Debug)]
pub struct Dimension {
    pub lower: Option<Box<Expr>>,
    pub upper: ParamValue,
}

#[derive(Clone, Debug)]
pub struct Attribute {
    pub loc: Loc,
    pub attr: Attr,
}

/// An attribute of an entity, component, binding or derived type, or a prefix of a subprogram.
#[derive(Clone, Debug)]
pub enum Attr {
    Abstract,
    Allocatable,
    Asynchronous,
    /// DEC's word for what a local variable is anyway.
    Automatic,
    Bind(Bind),
    /// The attribute of a CODIMENSION statement has no dimensions; its entities do.
    Codimension(ArraySpec),
    Contiguous,
    Cuda(CudaDataAttr),
    CudaProcedure(Vec<CudaProcedureAttr>),
    ClusterDims(Vec<Expr>),
    Deferred,
    /// The attribute of a DIMENSION statement has no dimensions; its entities do.
    Dimension(ArraySpec),
    Elemental,
    Extends(Ident),
    External,
    Impure,
    Intent(Intent),
    Intrinsic,
    /// Of a type parameter.
    Kind,
    LaunchBounds(Vec<Expr>),
    /// Of a type parameter.
    Len,
    Module,
    NonOverridable,
    NonRecursive,
    NoPass,
    Optional,
    Parameter,
    Pass(Option<Ident>),
    Pointer,
    Private,
    Protected,
    Public,
    Pure,
    Recursive,
    Save,
    Target,
    Value,
    Volatile,
}

/// `BIND(C, NAME=name, CDEFINED)`.
#[derive(Clone, Debug)]
pub struct Bind {
    pub name: Option<Box<Expr>>,
    pub cdefined: bool,
}

keywords!(Intent { In = "in", Out = "out", InOut = "inout" });

keywords!(CudaDataAttr {
    Constant = "constant", Device = "device", Managed = "managed", Pinned = "pinned", Shared = "shared",
    Texture = "texture", Unified = "unified",
});

keywords!(CudaProcedureAttr { Host = "host", Device = "device", Global = "global", GridGlobal = "grid_global" });

/// `name(dimensions)[codimensions]*length = init`, wherever a statement declares a list of names.
#[derive(Clone, Debug)]
pub struct Entity {
    pub loc: Loc,
    /// `%fill` for the filler in a STRUCTURE.
    pub name: Ident,
    pub dimensions: Option<ArraySpec>,
    pub codimensions: Option<ArraySpec>,
    pub length: Option<ParamValue>,
    pub length_form: LengthForm,
    pub init: Option<Initializer>,
}

#[derive(Clone, Debug)]
pub enum Initializer {
    /// `= value`.
    Value(Box<Expr>),
    /// `=> null()`, `=> target` or `=> procedure`; and a specific binding's `=> procedure`.
    Pointer(Box<Expr>),
    /// `/1, 2*3/`.
    Data(Vec<DataValue>),
}

/// A type declaration, a component definition, or (with `Attr::Kind` or `Attr::Len`) a type parameter definition.
#[derive(Clone, Debug)]
pub struct Declaration {
    pub ty: TypeSpec,
    pub attrs: Vec<Attribute>,
    pub entities: Vec<Entity>,
}

/// `PROCEDURE(interface), attrs :: entities`: procedures, procedure components, or bindings after CONTAINS.
#[derive(Clone, Debug)]
pub struct ProcedureDeclaration {
    pub interface: Option<ProcedureInterface>,
    pub attrs: Vec<Attribute>,
    pub entities: Vec<Entity>,
}

#[derive(Clone, Debug)]
pub enum ProcedureInterface {
    Name(Ident),
    Type(TypeSpec),
}

/// A statement that gives one attribute to some names, such as `SAVE a, /b/` or `ATTRIBUTES(DEVICE) x`.
#[derive(Clone, Debug)]
pub struct AttributeStmt {
    pub attr: Attribute,
    pub entities: Vec<Entity>,
    /// Only in SAVE and BIND statements.
    pub common_blocks: Vec<Ident>,
}

/// A generic identifier or, in ONLY lists and access statements, any name.
#[derive(Clone, Copy, Debug)]
pub struct GenericSpec {
    /// For a name or a defined operator, that name (`.op.`). Otherwise the whole spec, as written but without
    /// blanks: `operator(.lt.)`, `assignment(=)`, `read(formatted)`.
    pub ident: Ident,
    /// The whole spec.
    pub loc: Loc,
    pub kind: GenericKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GenericKind {
    Name,
    DefinedOperator,
    /// `+` and `-` are the binary ones here, though they also name the unary operators.
    Operator(BinaryOp),
    Not,
    Assignment,
    ReadFormatted,
    ReadUnformatted,
    WriteFormatted,
    WriteUnformatted,
}

impl From<UnaryOp> for GenericKind {
    fn from(op: UnaryOp) -> GenericKind {
        match op {
            UnaryOp::Plus => GenericKind::Operator(BinaryOp::Add),
            UnaryOp::Minus => GenericKind::Operator(BinaryOp::Subtract),
            UnaryOp::Not => GenericKind::Not,
        }
    }
}

/// `GENERIC, access :: spec => specifics`, in a specification part or after a type's CONTAINS.
#[derive(Clone, Debug)]
pub struct Generic {
    pub access: Option<Attribute>,
    pub spec: GenericSpec,
    pub specifics: Vec<Ident>,
}

#[derive(Clone, Debug)]
pub struct Use {
    /// `Some(true)` for INTRINSIC, `Some(false)` for NON_INTRINSIC.
    pub intrinsic: Option<bool>,
    pub module: Ident,
    pub only: bool,
    pub items: Vec<UseItem>,
}

/// `local => remote`, or just `remote`.
#[derive(Clone, Copy, Debug)]
pub struct UseItem {
    pub local: Option<GenericSpec>,
    pub remote: GenericSpec,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportKind {
    Default,
    Only,
    None,
    All,
}

#[derive(Clone, Debug)]
pub struct ImplicitSpec {
    pub ty: TypeSpec,
    pub letters: Vec<LetterRange>,
}

/// Lower-case letters; `last` is `first` for a single one.
#[derive(Clone, Copy, Debug)]
pub struct LetterRange {
    pub loc: Loc,
    pub first: u8,
    pub last: u8,
}

keywords!(ImplicitNone { Type = "type", External = "external" });

/// `objects / values /`. An object is a variable or an `ImpliedDo`.
#[derive(Clone, Debug)]
pub struct DataSet {
    pub objects: Vec<Expr>,
    pub values: Vec<DataValue>,
}

/// `repeat * value`.
#[derive(Clone, Debug)]
pub struct DataValue {
    pub repeat: Option<Expr>,
    pub value: Expr,
}

/// `/name/ objects`.
#[derive(Clone, Debug)]
pub struct CommonBlock {
    pub loc: Loc,
    pub name: Option<Ident>,
    pub objects: Vec<Entity>,
}

#[derive(Clone, Debug)]
pub struct NamelistGroup {
    pub name: Ident,
    pub objects: Vec<Ident>,
}

/// `(pointer, pointee(dimensions))`.
#[derive(Clone, Debug)]
pub struct CrayPointer {
    pub pointer: Ident,
    pub pointee: Entity,
}

/// A derived type definition.
#[derive(Clone, Debug)]
pub struct DerivedType {
    pub name: Ident,
    pub attrs: Vec<Attribute>,
    pub params: Vec<Ident>,
    /// `Declaration`, `Procedure`, `Sequence`, an `Access` with no list, and compiler directives.
    pub components: Block,
    pub contains: Option<Marker>,
    /// `Procedure`, `Generic`, `Final`, and an `Access` with no list.
    pub bindings: Block,
    pub end: Marker,
}

/// DEC's `STRUCTURE /name/ entities`.
#[derive(Clone, Debug)]
pub struct Structure {
    pub name: Option<Ident>,
    pub entities: Vec<Entity>,
    /// `Declaration`, `Procedure`, `Structure` and `Union`.
    pub fields: Block,
    pub end: Marker,
}

#[derive(Clone, Debug)]
pub struct Interface {
    pub is_abstract: bool,
    pub spec: Option<GenericSpec>,
    /// `InterfaceBody` and `ModuleProcedure`.
    pub body: Block,
    pub end: Marker,
    pub end_spec: Option<GenericSpec>,
}
