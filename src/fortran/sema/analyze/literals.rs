//! Literal constants, and the complex constructor.

use super::Allow;
use super::*;

/// R719, R720
pub(crate) fn is_literal_part(part: &ast::Expr) -> bool {
    match &part.kind {
        ExprKind::Unary(_, number) => matches!(number.kind, ExprKind::Integer { .. } | ExprKind::Real { .. }),
        other => matches!(other, ExprKind::Integer { .. } | ExprKind::Real { .. } | ExprKind::Name(_)),
    }
}

impl Context<'_> {
    /// `negated` literals are operands of a minus sign, which lets the most negative integer be written.
    pub(super) fn literal(&self, expr: &ast::Expr, negated: bool, allow: Allow) -> Option<Expr> {
        let loc = expr.loc;
        match &expr.kind {
            ExprKind::Integer { value, digits, kind } => {
                let value = if *value < u64::MAX { Some((*value).into()) } else { self.text(*digits).parse().ok() };
                self.integer_literal(value, kind.as_deref(), negated, allow, loc)
            }
            ExprKind::Unsigned { digits, kind, .. } => {
                if !self.features.unsigned && !self.has_errors() {
                    error!(self, loc, "-funsigned is required to enable UNSIGNED constants");
                }
                self.unsigned_literal(self.text(*digits).trim_end_matches('u').parse().ok(), kind.as_deref(), loc)
            }
            ExprKind::Real { digits, kind } => self.real_literal(self.text(*digits), kind.as_deref(), loc),
            ExprKind::Character { value, kind } => {
                let kind = self.literal_kind(Category::Character, kind.as_deref(), 1, loc)?;
                let bytes = ast::literal_bytes(value);
                let wide = (kind > 1).then(|| ast::decode_wide(&bytes)).flatten();
                Some(Expr::character(wide.unwrap_or_else(|| bytes.iter().copied().map(u32::from).collect()), kind))
            }
            ExprKind::Hollerith(value) => Some(Expr::character(value.bytes().map(u32::from).collect(), 1)),
            ExprKind::Logical { value, kind } => Some(Expr::logical(
                *value,
                self.literal_kind(Category::Logical, kind.as_deref(), self.defaults.logical, loc)?,
            )),
            ExprKind::Boz { radix, digits } => self.boz_literal(self.text(*digits), *radix, loc),
            _ => None,
        }
    }

    /// C7108, C7109
    fn boz_literal(&self, digits: &str, radix: u32, loc: Loc) -> Option<Expr> {
        let letter = match radix {
            2 => 'b',
            8 => 'o',
            _ => 'z',
        };
        if let Some(bad) = digits.chars().find(|digit| !digit.is_digit(radix)) {
            return error!(self, loc, "Invalid digit ('{bad}') in BOZ literal '{letter}\"{digits}\"'").fail();
        }
        let bits = u128::from_str_radix(digits, radix)
            .inspect_err(|_| _ = error!(self, loc, "BOZ literal '{letter}\"{digits}\"' too large"));
        Some(Expr::new(Kind::Boz(bits.ok()?), None, Shape::scalar()))
    }

    fn literal_kind(&self, category: Category, kind: Option<&ast::Expr>, default: u8, loc: Loc) -> Option<u8> {
        let Some(kind) = kind.and_then(|kind| self.expect(kind, Want::SCALAR_INTEGER | Want::CONSTANT)?.to_i64())
        else {
            return Some(default);
        };
        if !category.has_kind(kind) {
            match category {
                Category::Real => error!(self, loc, "Unsupported REAL(KIND={kind})"),
                Category::Logical => error!(self, loc, "unsupported LOGICAL(KIND={kind})"),
                _ => error!(self, loc, "{category}(KIND={kind}) is not a supported type"),
            };
            return None;
        }
        Some(kind as u8)
    }

    fn integer_literal(
        &self,
        magnitude: Option<u128>,
        given: Option<&ast::Expr>,
        negated: bool,
        allow: Allow,
        loc: Loc,
    ) -> Option<Expr> {
        let wanted = self.literal_kind(Category::Integer, given, self.defaults.integer, loc)?;
        let limit = |kind: u8| 1u128 << (8 * u32::from(kind) - 1);
        let kinds =
            Category::Integer.kinds().iter().filter(|&&kind| kind == wanted || (kind > wanted && given.is_none()));
        let fitting = magnitude
            .and_then(|value| Some((value, *kinds.clone().find(|&&kind| value < limit(kind) + u128::from(negated))?)));
        let Some((value, kind)) = fitting else {
            match given {
                Some(_) => error!(self, loc, "Integer literal is too large for INTEGER(KIND={wanted})"),
                None => error!(self, loc, "Integer literal is too large for any allowable kind of INTEGER"),
            };
            return None;
        };
        if kind > wanted {
            portability!(
                self,
                "big-int-literals",
                loc,
                "Integer literal is too large for default INTEGER(KIND={wanted}); assuming INTEGER(KIND={kind})"
            );
        }
        if value == limit(kind) && !allow.contains(Allow::MOST_NEGATIVE) {
            portability!(self, "big-int-literals", loc, "negated maximum INTEGER(KIND={kind}) literal");
        }
        Some(Expr::integer(if negated { (value as i128).wrapping_neg() } else { value as i128 }, kind))
    }

    fn unsigned_literal(&self, value: Option<u128>, given: Option<&ast::Expr>, loc: Loc) -> Option<Expr> {
        let wanted = self.literal_kind(Category::Unsigned, given, self.defaults.integer, loc)?;
        let mask = |kind: u8| u128::MAX >> (128 - 8 * u32::from(kind));
        let value = value.unwrap_or(u128::MAX);
        if value > mask(wanted) {
            warn!(
                self,
                "unsigned-literal-truncation", loc, "Unsigned literal too large for UNSIGNED(KIND={wanted}); truncated"
            );
        }
        Some(Expr::unsigned(value & mask(wanted), wanted))
    }

    fn real_literal(&self, digits: &str, given: Option<&ast::Expr>, loc: Loc) -> Option<Expr> {
        let letter = digits.chars().find(char::is_ascii_alphabetic).unwrap_or('e');
        let by_letter = match letter {
            'd' => self.defaults.double,
            'q' => 16,
            _ => self.defaults.real,
        };
        let kind = self.literal_kind(Category::Real, given, by_letter, loc)?;
        if letter != 'e' && kind != by_letter {
            warn!(
                self,
                "exponent-matching-kind-param",
                loc,
                "Explicit kind parameter on real constant disagrees with exponent letter '{letter}'"
            );
        } else if letter != 'e' && given.is_some() {
            portability!(
                self,
                "exponent-matching-kind-param",
                loc,
                "Explicit kind parameter together with non-'E' exponent letter is not standard"
            );
        }
        Some(constant::real_literal(self, digits, kind, !digits.contains(letter) && given.is_none(), loc))
    }

    pub(super) fn complex(&self, real: &ast::Expr, imaginary: &ast::Expr, loc: Loc) -> Option<Expr> {
        let is_literal = is_literal_part(real) && is_literal_part(imaginary);

        let parts = [real, imaginary].map(|part| {
            let value = self.typed(part)?;
            // R720: a name in a complex literal is that of a constant.
            if is_literal && !self.is_constant(value) {
                error!(self, part.loc, "must be a constant").fail()
            } else {
                Some(value)
            }
        });
        if !is_literal {
            portability!(self, "complex-constructor", loc, "nonstandard usage: generalized COMPLEX constructor");
        }
        let [real_value, imaginary_value] = [parts[0]?, parts[1]?];
        let what = if is_literal { "complex literal constant" } else { "complex constructor" };
        for (name, part) in [("Real", real_value), ("Imaginary", imaginary_value)] {
            if part.rank() > 0 {
                portability!(self, "complex-constructor", loc, "{name} part of {what} is not scalar");
            }
        }
        let is_number = |part: &Expr| {
            part.is_boz() || matches!(part.category(), Some(Category::Integer | Category::Unsigned | Category::Real))
        };
        if real_value.is_boz() && imaginary_value.is_boz() {
            return error!(self, loc, "operands cannot both be BOZ").fail();
        } else if !is_number(real_value) || !is_number(imaginary_value) {
            error!(self, loc, "operands must be INTEGER, UNSIGNED, REAL, or BOZ");
            return None;
        }
        let real_kind = |part: &Expr| if let Some(Type::Real(kind)) = part.ty { Some(kind) } else { None };
        let kind = real_kind(real_value).max(real_kind(imaginary_value)).unwrap_or(self.defaults.real);
        let convert = |part: &Expr| fold::convert(self, part.clone(), &Type::Real(kind), loc);
        let shape = real_value.shape.merge(&imaginary_value.shape);
        Some(Expr::new(Kind::Complex(convert(real_value), convert(imaginary_value)), Type::Complex(kind), shape))
    }
}
