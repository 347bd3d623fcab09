//! The arithmetic types.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scalar {
    Bool,
    Char,
    SignedChar,
    UnsignedChar,
    Short,
    UnsignedShort,
    Int,
    UnsignedInt,
    Long,
    UnsignedLong,
    LongLong,
    UnsignedLongLong,
    Half,
    Float,
    Double,
    LongDouble,
}

/// For each scalar: its name, its size, whether it is signed, and its conversion rank.
const SCALARS: [(&str, u64, bool, u8); 16] = [
    ("bool", 1, false, 0),
    ("char", 1, true, 1),
    ("signed char", 1, true, 1),
    ("unsigned char", 1, false, 1),
    ("short", 2, true, 2),
    ("unsigned short", 2, false, 2),
    ("int", 4, true, 3),
    ("unsigned int", 4, false, 3),
    ("long", 8, true, 4),
    ("unsigned long", 8, false, 4),
    ("long long", 16, true, 5),
    ("unsigned long long", 16, false, 5),
    ("half", 2, true, 6),
    ("float", 4, true, 7),
    ("double", 8, true, 8),
    ("long double", 16, true, 9),
];

impl Scalar {
    pub fn name(self) -> &'static str {
        SCALARS[self as usize].0
    }

    pub fn bytes(self) -> u64 {
        SCALARS[self as usize].1
    }

    pub fn is_signed(self) -> bool {
        SCALARS[self as usize].2
    }

    pub fn rank(self) -> u8 {
        SCALARS[self as usize].3
    }

    pub fn is_floating(self) -> bool {
        self >= Scalar::Half
    }

    pub fn integer(bytes: u64, signed: bool) -> Scalar {
        use Scalar::*;
        let pairs = [
            [UnsignedChar, Char],
            [UnsignedShort, Short],
            [UnsignedInt, Int],
            [UnsignedLong, Long],
            [UnsignedLongLong, LongLong],
        ];
        pairs[(bytes.max(1).ilog2() as usize).min(4)][usize::from(signed)]
    }

    /// `value`, as this integer type would hold it.
    pub fn wrap(self, value: i128) -> i128 {
        let unused = 128 - 8 * self.bytes() as u32;
        match self {
            Scalar::Bool => (value != 0).into(),
            _ if self.is_signed() => value << unused >> unused,
            _ => ((value as u128) << unused >> unused) as i128,
        }
    }
}
