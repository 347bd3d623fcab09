//! The formats of numeric variables: `%u`, `%d`, `%x` and `%X`, with `#` and a precision.

use std::fmt;

use bstr::ByteSlice;
use num_bigint::{BigInt, Sign};

use crate::messages::{Parsed, fail};
use crate::variables::{trim, trim_start};

/// The most digits that a number may have, or be padded to.
pub const MAX_DIGITS: usize = 100_000;

#[derive(Clone, Copy, PartialEq)]
pub struct Format {
    letter: u8,
    precision: usize,
    /// Has `0x` before it.
    prefixed: bool,
}

impl Format {
    pub const UNSIGNED: Format = Format { letter: b'u', precision: 0, prefixed: false };

    /// `%[#][.N][letter]`. Gives the format, and whether its letter was written.
    pub fn parse(text: &[u8]) -> Parsed<'_, (Format, bool)> {
        let malformed = |place| fail(place, "invalid matching format specification in expression");
        let Some(flags) = trim(text).strip_prefix(b"%") else { return malformed(trim(text)) };
        let mut format = Format { prefixed: flags.starts_with(b"#"), ..Format::UNSIGNED };
        let mut rest = &flags[usize::from(format.prefixed)..];
        if let Some(digits) = rest.strip_prefix(b".") {
            let length = digits.iter().take_while(|byte| byte.is_ascii_digit()).count();
            match digits[..length].to_str_lossy().parse() {
                Ok(precision @ ..=MAX_DIGITS) => format.precision = precision,
                _ => return fail(digits, "invalid precision in format specifier"),
            }
            rest = &digits[length..];
        }
        let has_letter = !rest.is_empty();
        if has_letter && !b"udxX".contains(&rest[0]) {
            return fail(rest, "invalid format specifier in expression");
        }
        format.letter = rest.split_off_first().map_or(b'u', |letter| *letter);
        if format.prefixed && format.radix() != 16 {
            return fail(flags, "alternate form only supported for hex values");
        }
        if rest.is_empty() { Ok((format, has_letter)) } else { malformed(trim_start(rest)) }
    }

    fn radix(self) -> u32 {
        if self.letter.eq_ignore_ascii_case(&b'x') { 16 } else { 10 }
    }

    /// A regular expression for any number in this format.
    pub fn wildcard(self) -> String {
        let sign = if self.letter == b'd' {
            "-?"
        } else if self.prefixed {
            "0x"
        } else {
            ""
        };
        let letters = match self.letter {
            b'x' => "a-f",
            b'X' => "A-F",
            _ => "",
        };
        match self.precision {
            0 => format!("{sign}[0-9{letters}]+"),
            width => format!("{sign}([1-9{letters}][0-9{letters}]*)?[0-9{letters}]{{{width}}}"),
        }
    }

    /// Nothing, if the format cannot show a negative value.
    pub fn show(self, value: &BigInt) -> Option<String> {
        let sign = match value.sign() {
            Sign::Minus => (self.letter == b'd').then_some("-")?,
            _ if self.prefixed => "0x",
            _ => "",
        };
        let mut digits = match u64::try_from(value.magnitude()) {
            Ok(small) if self.radix() == 10 => small.to_string(),
            _ => value.magnitude().to_str_radix(self.radix()),
        };
        if self.letter == b'X' {
            digits.make_ascii_uppercase();
        }
        let padding = self.precision.saturating_sub(digits.len());
        Some(if sign.is_empty() && padding == 0 { digits } else { [sign, &"0".repeat(padding), &digits].concat() })
    }

    /// The value of text that this format matched, unless it is too long.
    pub fn read(self, text: &[u8]) -> Option<BigInt> {
        let digits = text.get(if self.prefixed { 2 } else { 0 }..).filter(|digits| digits.len() <= MAX_DIGITS)?;
        let small = i64::from_str_radix(digits.to_str().ok()?, self.radix());
        small.map(BigInt::from).ok().or_else(|| BigInt::parse_bytes(digits, self.radix()))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "%{}", char::from(self.letter))
    }
}
