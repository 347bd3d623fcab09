//! Expressions, which include variables and designators.

use super::{ExprId, Ident, Label, Loc, TypeSpec};

#[derive(Clone, Debug)]
pub struct Expr {
    pub id: ExprId,
    pub loc: Loc,
    pub kind: ExprKind,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    /// The digits are `Parsed::text(digits)`; `value` saturates. A sign is always a `Unary`.
    Integer {
        value: u64,
        digits: Loc,
        kind: Option<Box<Expr>>,
    },
    /// `1u`, `1u_8`.
    Unsigned {
        value: u64,
        digits: Loc,
        kind: Option<Box<Expr>>,
    },
    /// `digits` covers the significand and any exponent (`1.5d-3`), without blanks.
    Real {
        digits: Loc,
        kind: Option<Box<Expr>>,
    },
    /// `(re, im)`, with any expressions as the parts. It is a literal if each is a signed number or a name.
    Complex(Box<Expr>, Box<Expr>),
    /// The value, with doubled quotes and any backslash escapes undone. Source bytes that are not UTF-8 are Latin-1.
    Character {
        value: Box<str>,
        kind: Option<Box<Expr>>,
    },
    Hollerith(Box<str>),
    Logical {
        value: bool,
        kind: Option<Box<Expr>>,
    },
    /// `radix` is 2, 8 or 16.
    Boz {
        radix: u32,
        digits: Loc,
    },
    Name(Ident),
    /// `base%name`: a component, binding, type parameter or complex part.
    Component {
        base: Box<Expr>,
        name: Ident,
    },
    /// `base(args)`: an element, section, substring (also of a literal), function reference or structure constructor.
    /// `t(k=4)(1)` is an `Apply` of an `Apply`.
    Apply {
        base: Box<Expr>,
        args: Vec<Arg>,
    },
    /// `base[args]`, where `STAT=`, `TEAM=`, `TEAM_NUMBER=` and `NOTIFY=` are keyword arguments.
    Coindex {
        base: Box<Expr>,
        args: Vec<Arg>,
    },
    Array {
        ty: Option<Box<TypeSpec>>,
        values: Vec<Expr>,
    },
    /// Only in array constructors, I/O lists and DATA object lists.
    ImpliedDo(Box<ImpliedDo>),
    Parentheses(Box<Expr>),
    Unary(UnaryOp, Box<Expr>),
    Binary(BinaryOp, Box<Expr>, Box<Expr>),
    DefinedUnary(Ident, Box<Expr>),
    DefinedBinary(Ident, Box<Expr>, Box<Expr>),
    /// `%LOC(x)`.
    PercentLoc(Box<Expr>),
}

impl Expr {
    /// The name, if that is all there is.
    pub fn as_name(&self) -> Option<&Ident> {
        match &self.kind {
            ExprKind::Name(name) => Some(name),
            _ => None,
        }
    }

    /// The `a` of `a(i)%b[j]`.
    pub fn first_name(&self) -> Option<&Ident> {
        match &self.kind {
            ExprKind::Component { base, .. } | ExprKind::Apply { base, .. } | ExprKind::Coindex { base, .. } => {
                base.first_name()
            }
            _ => self.as_name(),
        }
    }

    /// The `b` of `a(i)%b[j]`.
    pub fn last_name(&self) -> Option<&Ident> {
        match &self.kind {
            ExprKind::Component { name, .. } => Some(name),
            ExprKind::Apply { base, .. } | ExprKind::Coindex { base, .. } => base.last_name(),
            _ => self.as_name(),
        }
    }
}

keywords!(UnaryOp { Plus = "+", Minus = "-", Not = ".not." });

keywords!(
    /// `.lt.` and `<` are one operator, and `.xor.` is `Neqv` where that extension is on.
    BinaryOp {
        Power = "**", Multiply = "*", Divide = "/", Add = "+", Subtract = "-", Concat = "//",
        Lt = "<", Le = "<=", Eq = "==", Ne = "/=", Ge = ">=", Gt = ">",
        And = ".and.", Or = ".or.", Eqv = ".eqv.", Neqv = ".neqv.",
    }
);

/// An actual argument, subscript, component value or type parameter value.
#[derive(Clone, Debug)]
pub struct Arg {
    /// With the keyword.
    pub loc: Loc,
    pub keyword: Option<Ident>,
    pub value: ArgValue,
}

#[derive(Clone, Debug)]
pub enum ArgValue {
    Expr(Expr),
    /// Also a substring range, a bound of a pointer assignment or an allocation, and a bare `:`.
    Triplet(Box<Triplet>),
    /// `*10` or `&10`.
    AlternateReturn(Label),
    Star,
    PercentVal(Expr),
    PercentRef(Expr),
}

impl Arg {
    /// The value, if it is a plain expression.
    pub fn expr(&self) -> Option<&Expr> {
        match &self.value {
            ArgValue::Expr(expr) => Some(expr),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Triplet {
    pub lower: Option<Expr>,
    pub upper: Option<Expr>,
    pub stride: Option<Expr>,
}

/// `variable = lower, upper, step`, or with colons in a concurrent header.
#[derive(Clone, Debug)]
pub struct LoopBounds {
    /// Always a `Name`, except in an I/O implied DO, where it may be any variable.
    pub variable: Expr,
    pub lower: Expr,
    pub upper: Expr,
    pub step: Option<Expr>,
}

/// `(values, ty :: bounds)`.
#[derive(Clone, Debug)]
pub struct ImpliedDo {
    pub values: Vec<Expr>,
    pub ty: Option<TypeSpec>,
    pub bounds: LoopBounds,
}

impl BinaryOp {
    pub fn is_numeric(self) -> bool {
        self <= BinaryOp::Subtract
    }

    pub fn is_logical(self) -> bool {
        self >= BinaryOp::And
    }

    pub fn is_relational(self) -> bool {
        (BinaryOp::Lt..=BinaryOp::Gt).contains(&self)
    }
}

/// In a character literal's value, an escape for a byte that is no character stands as this private-use code plus it.
pub(crate) const RAW_BYTES: u32 = 0x10_fe00;

/// The bytes that a character literal's value stands for.
pub fn literal_bytes(value: &str) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(value.len());
    for letter in value.chars() {
        match u32::from(letter).checked_sub(RAW_BYTES).and_then(|code| u8::try_from(code).ok()) {
            Some(byte) => bytes.push(byte),
            None => bytes.extend_from_slice(letter.encode_utf8(&mut [0; 4]).as_bytes()),
        }
    }
    bytes
}

/// UTF-8 in its first form, which reaches the 31 bits that a character of kind 4 may have.
pub fn encode_wide(code: u32) -> Vec<u8> {
    let followers = [0x80, 0x800, 0x1_0000, 0x20_0000, 0x400_0000].iter().filter(|&&least| code >= least).count();
    let lead = if followers == 0 { 0 } else { 0xff << (7 - followers) };
    let rest = (0..followers).rev().map(|index| 0x80 | (code >> (6 * index)) as u8 & 0x3f);
    [lead | (code >> (6 * followers)) as u8].into_iter().chain(rest).collect()
}

/// The inverse of `encode_wide`.
pub fn decode_wide(mut bytes: &[u8]) -> Option<Vec<u32>> {
    let mut codes = Vec::with_capacity(bytes.len());
    while let Some(&lead) = bytes.split_off_first() {
        let ones = Some(lead.leading_ones() as usize).filter(|&ones| ones != 1 && ones <= 6)?;
        let followers = bytes.split_off(..ones.saturating_sub(1))?;
        let append = |code: u32, &byte: &u8| (byte & 0xc0 == 0x80).then(|| code << 6 | u32::from(byte & 0x3f));
        codes.push(followers.iter().try_fold(u32::from(lead & 0x7f >> ones), append)?);
    }
    Some(codes)
}
