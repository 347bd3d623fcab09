//! Numbers, characters and strings.

use fastlit_preprocess::{parse_integer, unescape};

use super::{Expr, Shape, Value};
use crate::checker::{Checker, Parse};
use crate::cursor::{STRING, Token};
use crate::types::{Kind, Scalar, Space, Type};

fn literal<'a>(scalar: Scalar, token: Token, value: Value) -> Expr<'a> {
    let ty = Type::of(scalar);
    Expr { shape: Shape::Literal, from_macro: token.from_macro, ..Expr::constant(ty, token.span, value.to(ty)) }
}

impl<'a> Checker<'a> {
    pub fn number(&mut self, token: Token<'a>) -> Expr<'a> {
        let integer = parse_integer(token.bytes);
        let is_hex = token.text.starts_with("0x") || token.text.starts_with("0X");
        let past_digits = String::from_utf8_lossy(integer.suffix);
        if past_digits.trim_start_matches(|digit: char| digit.is_ascii_digit()).starts_with(if is_hex {
            ['.', 'p', 'P']
        } else {
            ['.', 'e', 'E']
        }) || token.text.starts_with("0x.")
        {
            return self.floating(token, is_hex);
        }
        let suffix = past_digits.to_ascii_lowercase();
        let (is_unsigned, longs) = (suffix.contains('u'), suffix.matches('l').count());
        if let Some(letter @ ('2'..='9' | 'a'..='f' | 'A'..='F')) = past_digits.chars().next() {
            return self.invalid(
                token.span,
                format!(
                    "invalid digit '{letter}' in {} constant",
                    match integer.radix {
                        2 => "binary",
                        8 => "octal",
                        _ => "decimal",
                    }
                ),
            );
        } else if !matches!(suffix.as_str(), "" | "u" | "l" | "ul" | "lu" | "ll" | "ull" | "llu") {
            return self.invalid(token.span, format!("invalid suffix '{past_digits}' on integer constant"));
        }
        // A number past 64 bits is a `long long`, whose value is not kept.
        let value = integer.value.map_or(i128::MAX, i128::from);
        let signs = [true, false]
            .into_iter()
            .filter(|&signed| if signed { !is_unsigned } else { is_unsigned || integer.radix != 10 });
        let mut candidates = [4, 8, 16]
            .into_iter()
            .skip(longs)
            .flat_map(|bytes| signs.clone().map(move |signed| Scalar::integer(bytes, signed)));
        let scalar = candidates.find(|scalar| scalar.wrap(value) == value).unwrap_or(Scalar::UnsignedLongLong);
        literal(scalar, token, integer.value.map_or(Value::Other, |_| Value::Integer(value)))
    }

    fn floating(&mut self, token: Token<'a>, is_hex: bool) -> Expr<'a> {
        let (text, radix) = if is_hex { (&token.text[2..], 16) } else { (token.text, 10) };
        let span_of = |text: &str, radix| text.find(|byte: char| !byte.is_digit(radix)).unwrap_or(text.len());
        let whole = span_of(text, radix);
        let (mantissa, rest) = text.split_at(if text[whole..].starts_with('.') {
            whole + 1 + span_of(&text[whole + 1..], radix)
        } else {
            whole
        });
        let (exponent, suffix) = match rest.strip_prefix(if is_hex { ['p', 'P'] } else { ['e', 'E'] }) {
            Some(signed) => match signed.strip_prefix(['+', '-']).unwrap_or(signed) {
                digits if span_of(digits, 10) == 0 => return self.invalid(token.span, "exponent has no digits"),
                digits => signed.split_at(signed.len() - digits.len() + span_of(digits, 10)),
            },
            None if is_hex => return self.invalid(token.span, "hexadecimal floating constant requires an exponent"),
            None => ("0", rest),
        };
        let value = if is_hex {
            let digits = mantissa
                .chars()
                .filter_map(|digit| digit.to_digit(16))
                .fold(0.0, |sum, digit| sum * 16.0 + f64::from(digit));
            let power = exponent.parse::<f64>().unwrap_or(0.0) - 4.0 * mantissa.len().saturating_sub(whole + 1) as f64;
            digits * (power / 2.0).floor().exp2() * (power / 2.0).ceil().exp2()
        } else {
            text[..text.len() - suffix.len()].parse().unwrap_or(0.0)
        };
        let Ok(scalar) = self.floating_type(suffix, token) else { return Expr::error(token.span) };
        self.check_floating_range(value, scalar, suffix, token);
        literal(scalar, token, Value::Floating(value))
    }

    fn floating_type(&mut self, suffix: &str, token: Token) -> Parse<Scalar> {
        Ok(match suffix {
            "f" | "F" => Scalar::Float,
            "l" | "L" | "q" | "Q" => Scalar::LongDouble,
            "f16" | "F16" => Scalar::Half,
            "h" | "H" if self.target.allows("cl_khr_fp16") => Scalar::Half,
            "h" | "H" => return self.fail(token.span, "half precision constant requires cl_khr_fp16"),
            "" if self.options.single_precision_constants => Scalar::Float,
            "" if self.target.allows("cl_khr_fp64") => Scalar::Double,
            "" => {
                let needed = self.target.requirement("cl_khr_fp64");
                self.warn(
                    "",
                    token.span,
                    format!("double precision constant requires {needed}, casting to single precision"),
                );
                Scalar::Float
            }
            _ => return self.fail(token.span, format!("invalid suffix '{suffix}' on floating constant")),
        })
    }

    fn check_floating_range(&mut self, value: f64, scalar: Scalar, suffix: &str, token: Token) {
        if suffix.eq_ignore_ascii_case("f") && (value as f32).is_infinite() {
            self.warn(
                "literal-range",
                token.span,
                "magnitude of floating-point constant too large for type 'float'; maximum is 3.40282347E+38",
            );
        }
        if scalar == Scalar::Float && value != 0.0 && value as f32 == 0.0 {
            let message = "magnitude of floating-point constant too small for type 'float'; minimum is 1.40129846E-45";
            self.warn("literal-range", token.span, message);
        } else if scalar == Scalar::Half && value >= 65520.0 {
            let message = "magnitude of floating-point constant too large for type 'half'; maximum is 65504";
            self.warn("literal-range", token.span, message);
        }
    }

    /// The code units of a character or string literal, whose escapes are checked.
    fn units(&mut self, token: Token) -> Vec<u32> {
        let is_wide = token.text.starts_with('L');
        let mut rest = token.text;
        while let Some((_, escape)) = rest.split_once('\\') {
            let mut letters = escape.chars();
            let letter = letters.next().unwrap_or('\\');
            rest = letters.as_str();
            let digits = &rest[..rest.find(|digit: char| !digit.is_ascii_hexdigit()).unwrap_or(rest.len())];
            match letter {
                'x' | 'u' | 'U' if rest.starts_with('{') => {}
                'x' | 'u' | 'U' if digits.is_empty() => {
                    self.error(token.span, format!("\\{letter} used with no following hex digits"))
                }
                'x' if digits.trim_start_matches('0').len() > if is_wide { 8 } else { 2 } => {
                    self.error(token.span, "hex escape sequence out of range")
                }
                'u' | 'U' if digits.len() < if letter == 'u' { 4 } else { 8 } => {
                    self.error(token.span, "incomplete universal character name")
                }
                '4'..='7' if !is_wide && matches!(rest.as_bytes(), [b'0'..=b'7', b'0'..=b'7', ..]) => {
                    self.error(token.span, "octal escape sequence out of range")
                }
                _ if "01234567xuUoNabefnrtvE\\'\"?([{%".contains(letter) || !letter.is_ascii_graphic() => {}
                _ => self.warn("unknown-escape-sequence", token.span, format!("unknown escape sequence '\\{letter}'")),
            }
        }
        unescape(token.bytes)
    }

    pub fn character(&mut self, token: Token<'a>) -> Expr<'a> {
        let value = match self.units(token)[..] {
            [] => {
                self.warn("invalid-pp-token", token.span, "empty character constant");
                return self.invalid(token.span, "expected expression");
            }
            [unit] if token.text.starts_with('L') => unit.into(),
            [unit] => Scalar::Char.wrap(unit.into()),
            ref units => {
                if units.len() != 4 {
                    self.warn("multichar", token.span, "multi-character character constant");
                }
                if units.len() > 4 {
                    self.warn("", token.span, "character constant too long for its type");
                }
                units.iter().fold(0, |value: i128, &unit| value << 8 | i128::from(unit as u8))
            }
        };
        literal(Scalar::Int, token, Value::Integer(value))
    }

    /// Adjacent string literals.
    pub fn string(&mut self) -> Expr<'a> {
        let (first, mut text, mut element) = (self.token(), Vec::new(), Scalar::Char);
        while self.key() == STRING {
            let token = self.advance();
            element = if token.text.starts_with('L') { Scalar::Int } else { element };
            text.extend(self.units(token).into_iter().map(|unit| unit as u8));
        }
        Expr {
            shape: Shape::String(self.arena.alloc_slice_copy(&text)),
            ..self.constant_text(Type::of(element), text.len(), first)
        }
    }

    /// An array of `length` characters and a null, in the constant address space.
    pub fn constant_text(&mut self, element: Type<'a>, length: usize, token: Token) -> Expr<'a> {
        let ty = self.make(Kind::Array(element.or_in(Space::Constant), Some(length as u64 + 1)));
        Expr {
            is_lvalue: true,
            is_static: true,
            from_macro: token.from_macro,
            ..Expr::constant(ty, token.span, Value::Other)
        }
    }
}
