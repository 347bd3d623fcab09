//! Program units, subprograms and interface bodies.

use super::*;

keywords!(UnitKind {
    Program = "program", Module = "module", Submodule = "submodule", BlockData = "block data",
    Function = "function", Subroutine = "subroutine", ModuleProcedure = "module procedure",
});

#[derive(Clone, Debug)]
pub struct Unit {
    pub id: UnitId,
    pub kind: UnitKind,
    /// The first statement. For a main program with no PROGRAM statement, that of the body, or END.
    pub loc: Loc,
    pub label: Option<Label>,
    /// `None` for an unnamed main program or BLOCK DATA.
    pub name: Option<Ident>,
    /// A submodule's `(ancestor:parent)`.
    pub ancestor: Option<Ident>,
    pub parent: Option<Ident>,
    pub prefixes: Vec<Attribute>,
    /// The types among the prefixes. More than one is an error.
    pub types: Vec<TypeSpec>,
    pub dummies: Vec<Dummy>,
    pub result: Option<Ident>,
    pub bind: Option<Bind>,
    pub body: Block,
    pub contains: Option<Marker>,
    pub subprograms: Vec<Unit>,
    pub end: Marker,
}

impl Unit {
    /// From the first statement to the END statement.
    pub fn extent(&self) -> Loc {
        self.loc.to(self.end.loc)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Dummy {
    Name(Ident),
    /// An alternate return.
    Star(Loc),
}

/// What an ENTRY statement says.
#[derive(Clone, Debug)]
pub struct Signature {
    pub name: Ident,
    pub dummies: Vec<Dummy>,
    pub result: Option<Ident>,
    pub bind: Option<Bind>,
}
