//! The values of C's integer, character and string literals.

/// An integer literal, split up.
pub struct Integer<'a> {
    /// Nothing if it needs more than 64 bits.
    pub value: Option<u64>,
    pub radix: u32,
    /// Whatever follows the digits, valid or not.
    pub suffix: &'a [u8],
}

pub fn parse_integer(text: &[u8]) -> Integer<'_> {
    let (radix, digits) = match text {
        [b'0', b'x' | b'X', first, ..] if first.is_ascii_hexdigit() => (16, &text[2..]),
        [b'0', b'b' | b'B', b'0' | b'1', ..] => (2, &text[2..]),
        [b'0', ..] => (8, text),
        _ => (10, text),
    };
    let (mut value, mut length) = (Some(0_u64), 0);
    for digit in digits.iter().map_while(|&byte| char::from(byte).to_digit(radix)) {
        value = value.and_then(|value| value.checked_mul(radix.into())?.checked_add(digit.into()));
        length += 1;
    }
    Integer { value, radix, suffix: &digits[length..] }
}

/// The code units of a character or string literal, given with its quotes.
pub fn unescape(literal: &[u8]) -> Vec<u32> {
    let literal = literal.strip_prefix(b"L").unwrap_or(literal);
    let mut rest = literal.get(1..literal.len().saturating_sub(1)).unwrap_or_default();
    let mut units = Vec::with_capacity(rest.len());
    let digits = |rest: &mut &[u8], radix: u32, most: usize| {
        let digits = rest.iter().take(most).map_while(|&byte| char::from(byte).to_digit(radix));
        let (count, value) =
            digits.fold((0, 0_u32), |(count, value), digit| (count + 1, value.wrapping_mul(radix) | digit));
        *rest = &rest[count..];
        value
    };
    while let Some(&byte) = rest.split_off_first() {
        if byte != b'\\' || rest.is_empty() {
            units.push(byte.into());
        } else if matches!(rest[0], b'0'..=b'7') {
            units.push(digits(&mut rest, 8, 3));
        } else {
            let letter = rest[0];
            rest = &rest[1..];
            match letter {
                b'x' => units.push(digits(&mut rest, 16, usize::MAX)),
                b'u' | b'U' => {
                    let code = char::from_u32(digits(&mut rest, 16, if letter == b'u' { 4 } else { 8 }));
                    units.extend(code.unwrap_or('?').encode_utf8(&mut [0; 4]).bytes().map(u32::from));
                }
                _ => {
                    let control = b"abtnvfr".iter().position(|&known| known == letter).map(|index| index as u32 + 7);
                    units.push(control.unwrap_or(if letter == b'e' { 27 } else { letter.into() }));
                }
            }
        }
    }
    units
}
