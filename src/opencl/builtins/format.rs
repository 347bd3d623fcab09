//! Checks a `printf` format against its arguments (OpenCL C 3.0, 6.15.14).

use crate::checker::Checker;
use crate::expr::Expr;
use crate::scope::Decl;
use crate::types::{Kind, Scalar, Type};

/// `% [flags] [width] [.precision] [vN] [length] letter`
struct Conversion<'f> {
    /// How many `*` it has, each of which takes an `int`.
    stars: usize,
    lanes: Option<u64>,
    length: &'f str,
    letter: char,
}

/// Reads what follows a `%`. Gives nothing if it is incomplete.
fn parse<'f>(text: &mut &'f str) -> Option<Conversion<'f>> {
    let mut rest = text.trim_start_matches(|byte: char| "-+ #.*'".contains(byte) || byte.is_ascii_digit());
    let (stars, mut lanes) = (text[..text.len() - rest.len()].matches('*').count(), None);
    if let Some(digits) = rest.strip_prefix('v') {
        rest = digits.trim_start_matches(|byte: char| byte.is_ascii_digit());
        lanes = Some(digits[..digits.len() - rest.len()].parse().ok()?);
    }
    let length = ["hh", "hl", "ll", "h", "l", "z", "t", "j", "L"]
        .into_iter()
        .find(|length| rest.starts_with(length))
        .unwrap_or_default();
    let mut letters = rest[length.len()..].chars();
    let letter = letters.next()?;
    *text = letters.as_str();
    Some(Conversion { stars, lanes, length, letter })
}

impl<'a> Checker<'a> {
    pub fn check_format(&mut self, decl: &Decl<'a>, arguments: &[Expr<'a>]) {
        let position = |index: usize| {
            usize::try_from(decl.attribute("format")?.arguments.get(index)?.integer()?).ok()?.checked_sub(1)
        };
        let (format, first) = match (position(1), position(2)) {
            (Some(format), Some(first)) => (format, first),
            _ => return,
        };
        let (Some(format), Some(mut values)) = (arguments.get(format), arguments.get(first..)) else { return };
        let Some(text) = format.string().map(String::from_utf8_lossy) else { return };
        let mut rest = &*text;
        while let Some((_, after)) = rest.split_once('%') {
            rest = after;
            let Some(conversion) = parse(&mut rest) else {
                return self.warn("format", format.span, "incomplete format specifier");
            };
            if conversion.letter == '%' {
                continue;
            } else if !"diouxXfFeEgGaAcsp".contains(conversion.letter) {
                return self.warn(
                    "format-invalid-specifier",
                    format.span,
                    format!("invalid conversion specifier '{}'", conversion.letter),
                );
            }
            let Some([.., value]) = values.split_off(..=conversion.stars) else {
                return self.warn("format-insufficient-args", format.span, "more '%' conversions than data arguments");
            };
            self.check_conversion(&conversion, format, value);
        }
        if let Some(extra) = values.first() {
            self.warn("format-extra-args", extra.span, "data argument not used by format string");
        }
    }

    fn check_conversion(&mut self, conversion: &Conversion, format: &Expr<'a>, value: &Expr<'a>) {
        let Conversion { lanes, length, letter, .. } = *conversion;
        let (ty, is_real) = (self.decayed(value.ty).unqualified(), "fFeEgGaA".contains(letter));
        if lanes.is_none()
            && (length == "hl" || letter == 's' && length == "h" || is_real && matches!(length, "h" | "hh" | "l"))
        {
            let message = format!(
                "length modifier '{length}' results in undefined behavior or no effect with '{letter}' conversion specifier"
            );
            return self.warn("format", format.span, message);
        }
        let scalar = match (length, "dic".contains(letter)) {
            ("h", _) if is_real => Scalar::Half,
            ("hl", _) if is_real => Scalar::Float,
            _ if is_real => Scalar::Double,
            ("hh", signed) => Scalar::integer(1, signed),
            ("h", signed) => Scalar::integer(2, signed),
            ("l", signed) => Scalar::integer(8, signed),
            ("ll" | "j" | "L", signed) => Scalar::integer(16, signed),
            ("z" | "t", signed) => Scalar::integer(self.target.pointer_bytes, signed),
            (_, signed) => Scalar::integer(4, signed),
        };
        let rank = |ty: Type| ty.scalar().map(Scalar::rank);
        let (wanted, fits) = match (letter, lanes) {
            ('s' | 'p' | 'c', Some(_)) => return,
            ('s', None) => (
                self.make(Kind::Pointer(Type::of(Scalar::Char))),
                ty.pointee().is_some_and(|pointee| rank(pointee) == Some(1) || pointee.is_void()),
            ),
            ('p', None) => (self.make(Kind::Pointer(Type::void())), ty.is_pointer()),
            (_, Some(_)) if scalar == Scalar::Char => return,
            (_, Some(lanes)) => {
                let wanted = self.make_vector(Type::of(scalar), lanes);
                let message = format!("format specifies type '{}' but the argument has type {ty}", wanted.spell());
                return if wanted.matches(ty) {
                } else {
                    self.warn("format", value.span, message)
                };
            }
            (_, None) if is_real => (Type::of(scalar), ty.is_floating()),
            (_, None) => (Type::of(scalar), rank(ty.promoted()) == rank(Type::of(scalar).promoted())),
        };
        if !fits {
            self.warn("format", value.span, format!("format specifies type {wanted} but the argument has type {ty}"));
        }
    }
}
