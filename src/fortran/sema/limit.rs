//! The places where checking stops short. A file that reaches one is not fully checked, and so has no verdict.

use std::fmt;

use crate::constant::MAX_ELEMENTS;

/// The longest chain of extended types, of submodules, of interfaces, or of units resolved ahead of their turn.
pub(crate) const LONGEST_CHAIN: usize = 1000;
/// Large constants are folded until a file's hold this many elements together.
pub(crate) const FOLDING_BUDGET: i64 = 4 * MAX_ELEMENTS;
/// How deep in one another types are laid out.
pub(crate) const MAX_TYPE_NESTING: usize = 200;
/// How many instances of parameterized types one declaration may lead to.
pub const MAX_INSTANCES: usize = 256;
pub(crate) const MAX_BESSEL_ORDER: u64 = 100_000;
/// The highest `n` in a keyword `An=` of MIN and MAX.
pub(crate) const MAX_ARGUMENTS: usize = 1 << 16;
/// The iterations of implied DOs that are followed in one set of a DATA statement.
pub const MAX_DATA_ITERATIONS: i64 = MAX_ELEMENTS / 2;
/// How many earlier specific procedures one is reported as indistinguishable from.
pub const MAX_CLASHES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    ExtendedTypes,
    Submodules,
    LaterModules,
    LaterProcedures,
    Interfaces,
    NestedTypes,
    Instances,
    ConstantSize,
    ConstantsTogether,
    BesselOrder,
    ArgumentNumber,
    DataIterations,
    DataElements,
    Clashes,
}

impl Limit {
    /// Whether it leaves a name or a constant without its meaning, so that errors may follow that are not the file's.
    pub fn spoils_analysis(self) -> bool {
        !matches!(self, Limit::Instances | Limit::DataIterations | Limit::DataElements | Limit::Clashes)
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Limit::ExtendedTypes => write!(f, "derived types are extended more than {LONGEST_CHAIN} deep"),
            Limit::Submodules => write!(f, "submodules are nested more than {LONGEST_CHAIN} deep"),
            Limit::LaterModules => write!(f, "modules use later modules of the file more than {LONGEST_CHAIN} deep"),
            Limit::LaterProcedures => {
                write!(f, "specification expressions call later procedures more than {LONGEST_CHAIN} deep")
            }
            Limit::Interfaces => {
                write!(f, "procedures take their interfaces from others more than {LONGEST_CHAIN} deep")
            }
            Limit::NestedTypes => write!(f, "derived types contain one another more than {MAX_TYPE_NESTING} deep"),
            Limit::Instances => {
                write!(f, "a parameterized type has components of more than {MAX_INSTANCES} such types")
            }
            Limit::ConstantSize => {
                write!(f, "a constant takes more than {MAX_ELEMENTS} elements, characters or steps to fold")
            }
            Limit::ConstantsTogether => {
                write!(f, "the large constants have more than {FOLDING_BUDGET} elements together")
            }
            Limit::BesselOrder => write!(f, "a constant Bessel function has an order above {MAX_BESSEL_ORDER}"),
            Limit::ArgumentNumber => write!(f, "an argument keyword has a number above {MAX_ARGUMENTS}"),
            Limit::DataIterations => {
                write!(f, "the implied DOs of a DATA statement have more than {MAX_DATA_ITERATIONS} iterations")
            }
            Limit::DataElements => {
                write!(f, "a DATA statement object selects more than {MAX_ELEMENTS} separate elements")
            }
            Limit::Clashes => {
                write!(f, "a specific procedure is indistinguishable from more than {MAX_CLASHES} others")
            }
        }
    }
}
